"""Boards as pictures for a notebook. See docs/python.md."""
