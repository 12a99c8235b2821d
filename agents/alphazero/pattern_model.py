"""The pattern network in compiled code, which plays without torch.

Each of the game's patterns (in Connect Four, the 69 lines) selects one row of an embedding table
by what is in its cells, and the side to move selects one more:

    sum of the rows → ReLU → hidden layer → ReLU → move logits, and a value through tanh
"""

import math
from collections.abc import Mapping
from typing import Any, NamedTuple, Self

import numpy as np
from numba import types
from numpy.typing import NDArray

from agents.models.model import CompiledModel, SearchModel
from agents.models.tensor_file import Tensors, checked
from agents.search.mcts_kernels import Selection
from engines.compiled import Buffer, helper
from engines.errors import SettingError
from engines.intrinsics import pointer_to
from engines.two_player import Encoding, TwoPlayerGame

MAX_EMBEDDING_WEIGHTS = 32_000_000
_floats, _integers = pointer_to(types.float32), pointer_to(types.int32)


class RowFinder(NamedTuple):
    """Pattern `p` selects row `starts[p] + cells · place_values[:, p]`."""

    starts: NDArray[np.int32]
    place_values: NDArray[np.int32]  # [cells + 1, patterns]
    row_count: int


def row_finder(encoding: Encoding) -> RowFinder:
    patterns = [*encoding.patterns, (encoding.cell_count,)]  # the side to move comes last
    place_values = np.zeros((encoding.cell_count + 1, len(patterns)), np.int32)
    for index, cells in enumerate(patterns):
        place_values[list(cells), index] = encoding.kind_count ** np.arange(len(cells))
    ends = np.cumsum([encoding.kind_count ** len(cells) for cells in patterns])
    return RowFinder(np.array([0, *ends[:-1]], np.int32), place_values, int(ends[-1]))


def tensor_shapes(game: TwoPlayerGame[Any], width: int, hidden: int) -> dict[str, tuple[int, ...]]:
    rows, outputs = row_finder(game.encoding).row_count, game.move_count + 1
    if rows * width > MAX_EMBEDDING_WEIGHTS or min(width, hidden) < 1:
        raise SettingError(
            f"a pattern network of width {width} does not fit {game.spec}: it may have "
            f"{MAX_EMBEDDING_WEIGHTS:,} weights at most. Use a smaller width, or network=resnet."
        )
    return {
        "embedding": (rows, width),
        "hidden.weight": (hidden, width),
        "hidden.bias": (hidden,),
        "heads.weight": (outputs, hidden),
        "heads.bias": (outputs,),
    }


@helper
def _dense(inputs: Buffer, size: int, weights: Buffer, bias: Buffer, output: int) -> Any:
    total = bias[output]
    for index in range(size):
        total += weights[output * size + index] * inputs[index]
    return total


def _evaluate(memory: Buffer, cells: Buffer, logits: Buffer) -> float:
    cell_count, patterns, width, hidden, moves = (
        memory[0],
        memory[1],
        memory[2],
        memory[3],
        memory[4],
    )
    place_values, rows, last_cells = (
        _integers(memory[5]),
        _integers(memory[6]),
        _integers(memory[7]),
    )
    embedding, summed, second = _floats(memory[8]), _floats(memory[9]), _floats(memory[10])
    hidden_weights, hidden_bias = _floats(memory[11]), _floats(memory[12])
    head_weights, head_bias = _floats(memory[13]), _floats(memory[14])

    for cell in range(cell_count):
        change = np.int32(cells[cell] - last_cells[cell])
        if change:
            last_cells[cell] = cells[cell]
            for pattern in range(patterns):
                rows[pattern] += change * place_values[cell * patterns + pattern]
    add_rows(embedding, rows, patterns, width, summed)
    for index in range(width):
        summed[index] = max(summed[index], np.float32(0))
    for output in range(hidden):
        total = _dense(summed, width, hidden_weights, hidden_bias, output)
        second[output] = max(total, np.float32(0))
    for move in range(moves):
        logits[move] = _dense(second, hidden, head_weights, head_bias, move)
    return math.tanh(_dense(second, hidden, head_weights, head_bias, moves))


@helper
def add_rows(table: Buffer, rows: Buffer, count: int, width: int, total: Buffer) -> None:
    """Sum rows of a flat table. Four at a time, so that `total` is seldom read and written."""
    for index in range(width):
        total[index] = 0
    in_fours = count - count % 4
    for at in range(0, in_fours, 4):
        first, second = np.uint64(rows[at] * width), np.uint64(rows[at + 1] * width)
        third, fourth = np.uint64(rows[at + 2] * width), np.uint64(rows[at + 3] * width)
        for lane in range(np.uint64(width)):
            pair = table[first + lane] + table[second + lane]
            total[lane] += pair + table[third + lane] + table[fourth + lane]
    for at in range(in_fours, count):
        first = np.uint64(rows[at] * width)
        for lane in range(np.uint64(width)):
            total[lane] += table[first + lane]


class PatternModel(SearchModel):
    algorithm = "alphazero"
    network = "pattern"
    has_policy = True
    selection = Selection(exploration=1.5, first_visit_bonus=0.0)

    def __init__(self, game: TwoPlayerGame[Any], tensors: Tensors) -> None:
        self.game, self.tensors = game, tensors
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
        return cls(game, tensors)

    def compiled(self) -> CompiledModel:
        finder, tensors = self._finder, self.tensors
        cell_count, patterns = finder.place_values.shape
        sizes = cell_count, patterns, self._width, self._hidden, self.game.move_count
        lookup = finder.place_values, finder.starts.copy(), np.zeros(cell_count, np.int32)
        layers = np.zeros(self._width, np.float32), np.zeros(self._hidden, np.float32)
        dense = (tensors[n] for n in ("hidden.weight", "hidden.bias", "heads.weight", "heads.bias"))
        return CompiledModel(
            _evaluate, True, *sizes, *lookup, tensors["embedding"], *layers, *dense
        )

    def pack(self) -> tuple[dict[str, int], Tensors]:
        halved = {name: tensor.astype(np.float16) for name, tensor in self.tensors.items()}
        return {"width": self._width, "hidden": self._hidden}, halved

    @classmethod
    def unpack(cls, game: Any, sizes: Mapping[str, Any], tensors: Tensors) -> Self:
        shapes = tensor_shapes(game, int(sizes["width"]), int(sizes["hidden"]))
        return cls(game, {name: checked(tensors, name, shape) for name, shape in shapes.items()})
