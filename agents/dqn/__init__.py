"""Deep Q-learning: one core, and a task for each kind of game."""
