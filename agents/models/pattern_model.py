"""The pattern network in compiled code, which plays without torch.

Each of the game's patterns (in Connect Four, the 69 lines) selects one row of an embedding table
by what is in its cells, and the side to move selects one more:

    sum of the rows → ReLU → hidden layer → ReLU → move logits, and a value through tanh
"""

import math
from collections.abc import Mapping
from functools import cached_property
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from agents.models.evaluator import Selection
from agents.models.model import CompiledModel, SearchModel
from agents.models.pattern_rows import embedding_shape, row_finder
from agents.models.pictures import Picture, group_pictures
from agents.models.row_sums import LANES, aligned, sum_rows
from engines.compiled import Buffer, helper
from engines.compiled.intrinsics import pointer_to
from engines.support.errors import SettingError
from engines.support.tensor_file import Tensors, checked
from engines.two_player import TwoPlayerGame

_floats, _integers, _shorts = map(pointer_to, ("float32", "int32", "int16"))


def tensor_shapes(game: TwoPlayerGame[Any], width: int, hidden: int) -> dict[str, tuple[int, ...]]:
    outputs = game.move_count + 1
    if width % LANES or hidden % LANES or min(width, hidden) < 1:
        raise SettingError(
            "width and hidden must be multiples of {}, not {} and {}", LANES, width, hidden
        )
    return {
        "embedding": embedding_shape(game, width),
        "hidden.weight": (hidden, width),
        "hidden.bias": (hidden,),
        "heads.weight": (outputs, hidden),
        "heads.bias": (outputs,),
    }


@helper
def _head(inputs: Buffer, size: int, weights: Buffer, bias: Buffer, output: int) -> Any:
    total = bias[output]
    for index in range(size):
        total += weights[output * size + index] * inputs[index]
    return total


def _evaluate(memory: Buffer, cells: Buffer, logits: Buffer) -> float:
    cell_count, patterns, moves = memory[0], memory[1], memory[2]
    width, hidden = memory[3], memory[4]
    place_values, embedding = _integers(memory[5]), _shorts(memory[6])
    hidden_weights, hidden_bias = _floats(memory[7]), _floats(memory[8])
    head_weights, head_bias = _floats(memory[9]), _floats(memory[10])
    rows, last_cells, summed = _integers(memory[11]), _integers(memory[12]), _shorts(memory[13])
    active, activations, second = _integers(memory[14]), _floats(memory[15]), _floats(memory[16])

    # `rows` still holds the last position's, so only the cells that differ change it.
    for cell in range(cell_count):
        change = np.int32(cells[cell] - last_cells[cell])
        if change:
            last_cells[cell] = cells[cell]
            for pattern in range(patterns):
                rows[pattern] += change * place_values[cell * patterns + pattern]
    sum_rows(embedding, rows, None, patterns, width, summed)

    # ReLU makes many inputs of the hidden layer zero, and those are skipped.
    active_count = 0
    for index in range(width):
        active[active_count] = index
        activations[active_count] = summed[index]
        active_count += summed[index] > 0
    sum_rows(hidden_weights, active, activations, active_count, hidden, second)
    for index in range(hidden):
        second[index] = max(second[index] + hidden_bias[index], np.float32(0))

    for move in range(moves):
        logits[move] = _head(second, hidden, head_weights, head_bias, move)
    return math.tanh(_head(second, hidden, head_weights, head_bias, moves))


class PatternModel(SearchModel):
    network = "pattern"
    has_policy = True
    usual_selection = Selection(exploration=1.0, first_visit_bonus=0.0)

    def __init__(
        self,
        game: TwoPlayerGame[Any],
        tensors: Tensors,
        algorithm: str = "",
        gives_values: bool = False,
    ) -> None:
        self.game = game
        self.tensors = tensors
        self.algorithm = algorithm
        self.gives_values = gives_values
        self._finder = row_finder(game.encoding)
        self._hidden, self._width = tensors["hidden.weight"].shape

    @classmethod
    def untrained(
        cls, game: TwoPlayerGame[Any], width: int, hidden: int, rng: np.random.Generator
    ) -> Self:
        spread = {
            "embedding": 0.02,
            "hidden.weight": width**-0.5,
            "heads.weight": 0.3 * hidden**-0.5,
        }
        shapes = tensor_shapes(game, width, hidden).items()
        tensors = {n: rng.standard_normal(s, np.float32) * spread.get(n, 0.0) for n, s in shapes}
        return cls(game, tensors, "alphazero")

    def compiled(self) -> CompiledModel:
        cell_count, patterns = self._finder.place_values.shape
        width = self._width
        sizes = cell_count, patterns, self.game.move_count, width, self._hidden
        working_space = (
            self._finder.starts.copy(),
            np.zeros(cell_count, np.int32),
            np.zeros(width, np.int16),
            np.zeros(width, np.int32),
            np.zeros(width, np.float32),
            np.zeros(self._hidden, np.float32),
        )
        return CompiledModel(_evaluate, True, *sizes, *self._layers, *working_space)

    @cached_property
    def _layers(self) -> tuple[NDArray[Any], ...]:
        """The embedding becomes 16-bit integers, to halve the memory that an evaluation reads.

        Each lane is scaled so that no sum can overflow, and the next layer scales it back.
        """
        tensors = self.tensors
        tables = np.split(tensors["embedding"], self._finder.starts[1:])  # Each fits a CPU's cache.
        largest_sum = sum(np.abs(table).max(axis=0) for table in tables)
        scale = (np.iinfo(np.int16).max - len(tables)) / np.maximum(largest_sum, 1e-6)
        scaled = [np.rint(table * scale).astype(np.int16) for table in tables]
        embedding = aligned(np.concatenate(scaled))
        hidden_weights = aligned((tensors["hidden.weight"] / scale).T.astype(np.float32))
        rest = (tensors[name] for name in ("hidden.bias", "heads.weight", "heads.bias"))
        return self._finder.place_values, embedding, hidden_weights, *rest

    def pictures(self) -> list[Picture]:
        """Each pattern with the root mean square of its embeddings, and then the layers."""
        patterns = self.game.encoding.patterns
        tensors = self.pack()[1]
        sizes = [self.game.encoding.kind_count ** len(cells) for cells in patterns]
        tables = np.split(tensors["embedding"].astype(np.float32), np.cumsum(sizes))
        strengths = np.array([np.sqrt(np.mean(table**2)) for table in tables[: len(patterns)]])
        return [*group_pictures(self.game.encoding, patterns, strengths)[:6], *super().pictures()]

    def network_weights(self) -> Tensors:
        return self.tensors

    def pack(self) -> tuple[dict[str, int], Tensors]:
        halved = {name: tensor.astype(np.float16) for name, tensor in self.tensors.items()}
        return {"width": self._width, "hidden": self._hidden, "values": self.gives_values}, halved

    @classmethod
    def unpack(cls, game: TwoPlayerGame[Any], sizes: Mapping[str, Any], tensors: Tensors) -> Self:
        shapes = tensor_shapes(game, int(sizes["width"]), int(sizes["hidden"]))
        weights = {name: checked(tensors, name, shape) for name, shape in shapes.items()}
        return cls(game, weights, gives_values=bool(sizes.get("values")))
