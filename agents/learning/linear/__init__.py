"""The simplest learner: one weight for each winning line."""
