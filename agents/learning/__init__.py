"""The learning algorithms. Nothing here names a game."""
