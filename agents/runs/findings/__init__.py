"""What a run's tests say about it: whether it learns and, if not, what to try."""
