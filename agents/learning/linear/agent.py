"""The `linear` agent, which plays what the learner of that name has learned."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from agents.agent import Agent, Analysis, Candidate, Meter, Score, ScoreKind
from agents.learning.agent import ModelSettings, named_model
from agents.learning.linear.model import LinearModel
from engines.game import Game, Position
from engines.two_player import LineGame


class LinearAgent(Agent):
    name = "linear"
    title = "Linear model"
    description = "Plays the move that its line weights like best, with no search."
    settings_type = ModelSettings
    needs = LineGame
    game: LineGame[Any]

    def __init__(
        self, game: Game[Any, Any], settings: ModelSettings, rng: np.random.Generator
    ) -> None:
        super().__init__(game, settings, rng)
        self._model: LinearModel = named_model(self, settings.model) or LinearModel(self.game)

    def search(self, position: Position, moves: Sequence[int], meter: Meter) -> Iterator[Analysis]:
        shuffled = self.rng.permutation(moves).tolist()  # Ties fall at random.
        values = self._model.values(self._model.features(position, shuffled)).tolist()
        player = self.game.player(position)
        candidates = tuple(
            Candidate(move, Score(ScoreKind.WIN_CHANCE, (value + 1) / 2, player), (move,))
            for value, move in sorted(zip(values, shuffled, strict=True), key=lambda pair: -pair[0])
        )
        yield Analysis(position, candidates, len(moves), meter.seconds)
