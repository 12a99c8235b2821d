"""A backgammon network as a model: its shape, its file, and pictures of its hidden units."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from itertools import pairwise
from typing import Any, NamedTuple, Self

import numpy as np

from agents.knowledge.backgammon.inputs import ALL_INPUTS, POINT_COUNT, RAW_INPUTS, UNITS_A_POINT
from agents.knowledge.backgammon.network import OUTPUT_WIDTH, RESULTS, WIDEST, Network
from agents.knowledge.backgammon.search import Search
from agents.models.model import PlainModel
from agents.models.pictures import Picture
from agents.models.row_sums import aligned
from engines.backgammon.game import Backgammon
from engines.compiled import Buffer
from engines.compiled.vectors import NARROWEST
from engines.game import ListableGame, Move, Position
from engines.support.errors import SettingError
from engines.support.tensor_file import Tensors, checked
from engines.support.translation import tr

INPUTS = {"raw": RAW_INPUTS, "hand_made": ALL_INPUTS}
ACTIVATIONS = ("sigmoid", "relu", "squared_relu")
_FIRST_SPREAD = 0.08
_UNITS_SHOWN = 8


class Shape(NamedTuple):
    """Each field is the setting of the same name."""

    inputs: str
    hidden: int
    second_layer: int
    activation: str
    race_network: bool

    @classmethod
    def of(cls, values: Mapping[str, Any]) -> Self:
        shape = cls(*(values[name] for name in cls._fields))
        widths = range(0, WIDEST + 1, NARROWEST)
        if shape.hidden not in widths[1:] or shape.second_layer not in widths:
            raise SettingError("hidden and second_layer must be multiples of {}", NARROWEST)
        return shape

    @property
    def sizes(self) -> list[int]:
        return [INPUTS[self.inputs], *filter(None, (self.hidden, self.second_layer)), OUTPUT_WIDTH]


class BackgammonModel(PlainModel):
    algorithm = "td"
    network = "backgammon"
    game: Backgammon

    def __init__(self, game: Backgammon, shape: Shape, weights: Buffer | None = None) -> None:
        self.game = game
        self.shape = shape
        ends = np.cumsum([0, *((size + 1) * width for size, width in pairwise(shape.sizes))])
        self.weights = aligned(np.zeros((1 + bool(shape.race_network), ends[-1]), np.float32))
        if weights is not None:
            self.weights[:] = checked({"weights": weights}, "weights", self.weights.shape)
        activation = ACTIVATIONS.index(shape.activation)
        self.compiled = Network(self.weights, np.array(shape.sizes, int), ends[:-1], activation)

    @classmethod
    def untrained(cls, game: Backgammon, shape: Shape, rng: np.random.Generator) -> Self:
        model = cls(game, shape)
        for row in range(len(model.weights)):
            first, *later = model.layers(row)
            first[:] = rng.normal(0, _FIRST_SPREAD, first.shape)
            for layer in later:
                layer[:] = rng.normal(0, len(layer) ** -0.5, layer.shape)
        return model

    def layers(self, row: int = 0) -> list[Buffer]:
        """Views of the weights, each [input, unit], without the biases."""
        shapes = zip(self.compiled.starts, pairwise(self.shape.sizes), strict=True)
        return [self.weights[row, start:][: n * m].reshape(n, m) for start, (n, m) in shapes]

    @cached_property
    def _search(self) -> Search:
        return Search(self.game, self.compiled)

    def scores(self, position: Position, moves: Sequence[Move]) -> Sequence[float]:
        player = position.mover
        judged = self._search.judge(position, moves, 0)
        return [player * self.game.as_result(position, player * each.equity) for each in judged]

    def pictures(self) -> list[Picture]:
        """The first layer's units that weigh most on the next, each as [side, count, point]."""
        first, *later = self.layers()
        onward = later[0][:, : len(RESULTS)] if len(later) == 1 else later[0]
        on_board = first[: 2 * UNITS_A_POINT * POINT_COUNT]
        strengths = np.linalg.norm(onward, axis=1) * on_board.std(axis=0)
        return [
            Picture(
                tr("Hidden unit {}", unit + 1),
                on_board[:, unit].reshape(2, UNITS_A_POINT, POINT_COUNT).astype(float),
            )
            for unit in np.argsort(-strengths, kind="stable")[:_UNITS_SHOWN].tolist()
        ]

    def pack(self) -> tuple[dict[str, Any], Tensors]:
        return self.shape._asdict(), {"weights": self.weights}

    @classmethod
    def unpack(
        cls, game: ListableGame[Any, Any], sizes: Mapping[str, Any], tensors: Tensors
    ) -> Self:
        if not isinstance(game, Backgammon):
            raise ValueError("this network plays only backgammon")
        return cls(game, Shape.of(sizes), tensors["weights"])
