"""One weight for each winning line."""

from collections.abc import Mapping, Sequence
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from agents.models.model import Model
from agents.models.pictures import Picture, group_pictures
from engines.game import Position
from engines.support.tensor_file import Tensors, checked
from engines.two_player import LineGame


class LinearModel(Model[LineGame[Any]]):
    """The value of a move is tanh(weights · features of the board after it)."""

    algorithm = "linear"
    network = "lines"
    game: LineGame[Any]

    def __init__(self, game: LineGame[Any], weights: NDArray[Any] | None = None) -> None:
        self.game = game
        lines = len(game.encoding.patterns)
        self.weights = np.zeros(lines, np.float32) if weights is None else weights.copy()

    def features(self, position: Position, moves: Sequence[int]) -> NDArray[np.float64]:
        """[moves, lines]: my pieces squared in a line that only I can complete, minus theirs."""
        counts = np.array([self.game.line_counts(self.game.play(position, m)) for m in moves])
        theirs, mine = counts[:, 0], counts[:, 1]  # After my move, they are to move.
        squares: NDArray[np.int64] = mine**2 * (theirs == 0) - theirs**2 * (mine == 0)
        return squares / len(self.game.encoding.patterns[0]) ** 2

    def values(self, features: NDArray[np.float64]) -> NDArray[np.float64]:
        values: NDArray[np.float64] = np.tanh(features @ self.weights)
        return values

    def best_move(self, position: Position, rng: np.random.Generator) -> int:
        moves = rng.permutation(self.game.legal_moves(position)).tolist()  # Ties fall at random.
        return int(moves[self.values(self.features(position, moves)).argmax()])

    def pictures(self) -> list[Picture]:
        return group_pictures(self.game.encoding, self.game.encoding.patterns, self.weights)

    def pack(self) -> tuple[dict[str, int], Tensors]:
        return {"lines": len(self.weights)}, {"weights": self.weights}

    @classmethod
    def unpack(cls, game: LineGame[Any], sizes: Mapping[str, Any], tensors: Tensors) -> Self:
        return cls(game, checked(tensors, "weights", (len(game.encoding.patterns),)))
