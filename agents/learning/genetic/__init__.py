"""A genetic algorithm over the weights of features."""

from agents.learning.genetic.plain_games import PlainGenetic, PlainGeneticAgent

ENTRIES = (PlainGenetic, PlainGeneticAgent)
