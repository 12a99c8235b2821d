"""Debate's own controls: the three seats, and the table of lies."""
