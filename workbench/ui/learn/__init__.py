"""Stepping through an algorithm, and the lessons."""
