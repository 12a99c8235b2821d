"""The settings of the linear learner."""

from agents.learning.trainer import WeakSpotSettings
from engines.support.settings import setting


class LinearSettings(WeakSpotSettings):
    games: int = setting(50, "Self-play games in each step.", 1, 10_000)
    learning_rate: float = setting(0.01, "How far each position moves the weights.", 1e-6, 1)
    exploration: float = setting(0.2, "The chance of a random move in self-play.", 0, 1)
