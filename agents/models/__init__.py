"""Trained models: what they can do, their file format, and where they are found."""
