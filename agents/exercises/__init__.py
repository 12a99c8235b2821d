"""Homework that marks itself: six algorithms, each tried on small examples."""
