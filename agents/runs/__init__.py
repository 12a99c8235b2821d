"""Training a learner in a folder: checkpoints, logs, tests and experiments."""
