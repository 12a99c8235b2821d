"""Training and matches for scripts and notebooks. See docs/python.md."""
