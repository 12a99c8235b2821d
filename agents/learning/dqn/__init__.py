"""Deep Q-learning: one core, and a environment for each kind of game."""
