"""Backgammon for money, with the doubling cube."""
