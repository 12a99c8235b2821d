"""The genetic algorithm before it runs: the settings that every game shares."""

from agents.learning.trainer import RunSettings
from engines.support.settings import setting


class GeneticSettings(RunSettings):
    population: int = setting(200, "Individuals in each generation.", 4, 10_000)
    games: int = setting(5, "Games that each plays in a generation.", 1, 1_000)
    elite: float = setting(0.1, "The share that lives on unchanged.", 0.001, 1)
    tournament: int = setting(5, "A parent is the fittest of so many, drawn at random.", 1, 100)
    crossover: float = setting(0.8, "The chance that a child blends two parents.", 0, 1)
    mutation: float = setting(0.2, "The chance, for each weight, of a random change.", 0, 1)
    mutation_size: float = setting(0.15, "The size of such a change, at first.", 0, 10)
    halving_step: int = setting(15, "The generation at which it has halved. 0: never.", 0, 10**6)
