"""The levels of the Connect games, spaced on Connect Four by `benchmarks/levels.py`."""

from collections.abc import Sequence

from agents.knowledge.levels import LevelAgent, Rung, ahead, searching
from agents.models.store import shipped_file
from engines.connect.game import ConnectGame


def _by_model(plies: int, noise: float) -> Rung:
    return ahead(plies, noise, model="alphazero")


class ConnectLevelAgent(LevelAgent):
    """Boards that have no model use the general ladder."""

    needs = ConnectGame
    ladder = (
        ahead(1, 2.8),
        ahead(1.3, 1.4),
        ahead(1.8, 1.1),
        ahead(2.5, 0.45),
        _by_model(2, 0.21),
        _by_model(2, 0.115),
        _by_model(3, 0.05),
        searching(600, proves=True),
    )

    def rungs(self) -> Sequence[Rung]:
        return self.ladder if shipped_file(self.game, "alphazero") else LevelAgent.ladder
