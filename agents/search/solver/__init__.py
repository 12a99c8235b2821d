"""Exact answers, by searching to the end of the game."""
