"""Thin commands over the same calls that the window makes."""
