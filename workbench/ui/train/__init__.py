"""Training, its curves, and what a model has learned."""
