"""A model of after-states: weights on the features, or a small network over them."""

from collections.abc import Mapping, Sequence
from typing import Any, Self

import numpy as np

from agents.knowledge.blocks.kernels import Evaluator
from agents.models.model import Floats, Model
from agents.models.move_model import layer_shapes
from agents.models.pictures import Picture
from agents.models.row_sums import LANES, aligned
from engines.blocks.features import (
    FEATURE_NAMES,
    FEATURE_SETS,
    ROW_TRANSITIONS,
    measured_count,
)
from engines.blocks.game import Blocks
from engines.support.errors import SettingError
from engines.support.tensor_file import Tensors, checked
from engines.support.translation import tr

MAX_HIDDEN = 512
_HEADROOM = 4  # rows that a piece may need
# About how far each feature varies in play. Learners see the features divided by this.
SPREADS = np.array([2, 2, 5, 4, 2, 4, 3, 1.5, 1.5, 15, 1, 4, 2, 2, 2, 4, 2, 50, 2, 1], np.float32)


def feature_offsets(height: int, count: int) -> Floats:
    """A model sees each feature less this. Empty rows are left out, so any height will do."""
    offsets = np.zeros(count, np.float32)
    offsets[ROW_TRANSITIONS] = 2 * height
    return offsets


def require_whole_lanes(hidden: int) -> None:
    if hidden % LANES:
        raise SettingError("hidden must be a multiple of {}, not {}", LANES, hidden)


class AfterStateModel(Model[Blocks]):
    network = "afterstate"

    def __init__(
        self,
        game: Blocks,
        algorithm: str,
        feature_set: str,
        tensors: Tensors,
        practice_height: int = 0,
    ) -> None:
        """`practice_height` is for a network that knows nothing of higher stacks than that."""
        self.game = game
        self.algorithm = algorithm
        self._practice_height = practice_height
        self.feature_set = feature_set
        self.tensors = tensors
        self.hidden = len(tensors.get("first.bias", ()))

    @classmethod
    def linear(
        cls, game: Blocks, algorithm: str, feature_set: str, weights: Sequence[float] | Floats
    ) -> Self:
        """`weights` are for the inputs, not for the plain features."""
        layer = {
            "last.weight": np.array([weights], np.float32),
            "last.bias": np.zeros(1, np.float32),
        }
        return cls(game, algorithm, feature_set, layer)

    def evaluator(self, height: int) -> Evaluator:
        """For the kernels, which pass all the features as they are, on a field of `height`."""
        tensors, used = self.tensors, FEATURE_SETS[self.feature_set]
        entry = "first" if self.hidden else "last"
        count = measured_count(self.feature_set)
        weights = np.zeros((count, len(tensors[f"{entry}.bias"])), np.float32)
        weights[used] = tensors[f"{entry}.weight"].T / SPREADS[used, None]
        bias = tensors[f"{entry}.bias"] - feature_offsets(height, count) @ weights
        if not self.hidden:
            return linear_evaluator(weights[:, 0], float(bias[0]))
        second = aligned(tensors["second.weight"].T).ravel(), tensors["second.bias"]
        last = tensors["last.weight"][0], float(tensors["last.bias"][0])
        is_higher = 0 < self._practice_height < height
        depth = max(1, self._practice_height - _HEADROOM) if is_higher else 0
        return Evaluator(aligned(weights).ravel(), bias, *second, *last, depth)

    def pictures(self) -> list[Picture]:
        if self.hidden:
            return super().pictures()
        names = np.array(FEATURE_NAMES)[FEATURE_SETS[self.feature_set]]
        labels = [tr(name.replace("_", " ").capitalize()) for name in names]
        return [Picture(tr("The weight of each feature"), self.tensors["last.weight"][0], labels)]

    def pack(self) -> tuple[dict[str, int], Tensors]:
        sizes = {"features": len(FEATURE_SETS[self.feature_set]), "hidden": self.hidden}
        return sizes | {"practice_height": self._practice_height}, self.tensors

    @classmethod
    def unpack(cls, game: Blocks, sizes: Mapping[str, Any], tensors: Tensors) -> Self:
        inputs, hidden = int(sizes["features"]), int(sizes["hidden"])
        if hidden % LANES or not 0 <= hidden <= MAX_HIDDEN:
            raise ValueError(tr("its layers cannot have {} units", hidden))
        feature_set = {len(used): name for name, used in FEATURE_SETS.items()}[inputs]
        shapes = layer_shapes(inputs, hidden).items()
        weights = {name: checked(tensors, name, shape) for name, shape in shapes}
        return cls(game, "", feature_set, weights, int(sizes.get("practice_height", 0)))


def linear_evaluator(weights: Sequence[float] | Floats, bias: float = 0.0) -> Evaluator:
    nothing = np.zeros(0, np.float32)
    return Evaluator(nothing, nothing, nothing, nothing, np.array(weights, np.float32), bias)


def slopes(evaluator: Evaluator, features: Floats) -> Floats:
    """How the score changes with each feature, at each of `features` [n, features]."""
    hidden = len(evaluator.first_bias)
    if not hidden:
        return np.broadcast_to(evaluator.last, features.shape)
    first = evaluator.first.reshape(-1, hidden)
    second = evaluator.second.reshape(hidden, hidden)
    inner = np.maximum(features @ first + evaluator.first_bias, 0)
    is_on = inner @ second + evaluator.second_bias > 0
    result: Floats = ((is_on * evaluator.last) @ second.T * (inner > 0)) @ first.T
    return result
