"""Minimax with alpha-beta pruning. Read `plain.py` first."""
