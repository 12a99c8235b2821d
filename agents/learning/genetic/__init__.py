"""A genetic algorithm over the weights of features."""
