"""The `ppo` agent: the move that the actor likes best, with no search."""

from agents.learning.plain_games import MoveModelAgent
from engines.two_player import TwoPlayerGame


class PlainPpoAgent(MoveModelAgent):
    name = "ppo"
    title = "PPO model"
    description = "Plays the move that a policy trained by PPO likes best."


class PpoAgent(PlainPpoAgent):
    needs = TwoPlayerGame
