"""The two-player `dqn` agent: the move with the highest Q, with no search."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from agents.agent import Agent, Analysis, Candidate, Meter, Score, ScoreKind
from agents.learning.agent import ModelSettings, named_model
from engines.game import Game, Position
from engines.two_player import TwoPlayerGame


class DqnAgent(Agent):
    name = "dqn"
    title = "DQN model"
    description = "Scores each move by the rewards that a network expects to follow it."
    settings_type = ModelSettings
    needs = TwoPlayerGame

    def __init__(
        self, game: Game[Any, Any], settings: ModelSettings, rng: np.random.Generator
    ) -> None:
        super().__init__(game, settings, rng)
        self._model = named_model(self, settings.model) or self._untrained()

    def _untrained(self) -> Any:
        from agents.learning.dqn.networks import QModel, QNetwork
        from agents.models.torch_support import seeded, tensors_of

        with seeded(self.rng):
            tensors = tensors_of(QNetwork(self.game, "mlp", 0))
        return QModel(self.game, "mlp", 0, tensors)

    def search(self, position: Position, moves: Sequence[int], meter: Meter) -> Iterator[Analysis]:
        """Q runs from −1 to 1 unless shaping has blown it up, so it is shown as a win chance."""
        values, player = self._model.values([position])[0].tolist(), self.game.player(position)
        candidates = tuple(
            Candidate(
                move,
                Score(ScoreKind.WIN_CHANCE, min(1, max(0, (values[move] + 1) / 2)), player),
                (move,),
                details={"Q": round(values[move], 3)},
            )
            for move in sorted(moves, key=lambda move: -values[move])
        )
        yield Analysis(position, candidates, len(moves), meter.seconds)
