"""Searches that serve every two-player game."""
