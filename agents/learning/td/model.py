"""An n-tuple network: small groups of cells, each with a table of one weight per arrangement.

The value of a position is tanh of the sum of the weights that it selects, one for each tuple in
each symmetric image of the board. Each side to move has its own tables.

A look-up's place is a sum over cells of kind × place value. Neighbouring positions differ in few
cells, so the places of the last position are kept, and only the differences are added.
"""

import math
from collections.abc import Mapping
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from agents.models.evaluator import Selection
from agents.models.model import CompiledModel, SearchModel
from agents.models.pictures import Picture, group_pictures
from engines.board.game import BoardGame
from engines.compiled import Buffer
from engines.compiled.intrinsics import pointer_to
from engines.support.errors import SettingError
from engines.support.tensor_file import Tensors, checked
from engines.support.translation import tr
from engines.two_player import Encoding, TwoPlayerGame

MAX_WEIGHTS = 64_000_000
SIDES = 2
_floats, _integers, _bytes = map(pointer_to, ("float32", "int32", "uint8"))


def _evaluate(memory: Buffer, cells: Buffer, _logits: Buffer) -> float:
    cell_count, lookups = memory[0], memory[1]
    weights, place_values = _floats(memory[2]), _integers(memory[3])
    places, last_cells = _integers(memory[4]), _bytes(memory[5])
    first_place, first_cell = cells[cell_count] * lookups, cells[cell_count] * cell_count
    for cell in range(cell_count):
        change = np.int32(np.int32(cells[cell]) - np.int32(last_cells[first_cell + cell]))
        if change:
            last_cells[first_cell + cell] = cells[cell]
            for lookup in range(lookups):
                places[first_place + lookup] += change * place_values[cell * lookups + lookup]
    total = np.float32(0)
    for lookup in range(lookups):
        total += weights[places[first_place + lookup]]
    return math.tanh(total)


class CompiledNTuples(CompiledModel):
    """After an evaluation, `places[side to move]` says which weights it used."""

    def __init__(self, model: "NTupleModel") -> None:
        cell_count, lookups = model.place_values.shape
        self.places = model.table_starts.copy()
        last_cells = np.zeros((SIDES, cell_count), np.uint8)
        arrays = model.weights, model.place_values, self.places, last_cells
        super().__init__(_evaluate, False, cell_count, lookups, *arrays)


class NTupleModel(SearchModel):
    algorithm = "td"
    network = "ntuple"
    has_policy = False
    usual_selection = Selection(exploration=1.0, first_visit_bonus=2.0, minimax_share=0.5)

    def __init__(self, game: TwoPlayerGame[Any], tuples: NDArray[np.int64]) -> None:
        """`tuples` is [count, length] of cell numbers. All weights start at zero."""
        encoding = game.encoding
        count, length = tuples.shape
        table_size = encoding.kind_count**length
        if SIDES * count * table_size > MAX_WEIGHTS:
            raise SettingError(
                "{} tuples of length {} need more than {:,} weights; use fewer or shorter tuples",
                count,
                length,
                MAX_WEIGHTS,
            )
        self.game = game
        self.tuples = tuples
        self.weights = np.zeros(SIDES * count * table_size, np.float32)
        images = np.concatenate([np.array(s.cells)[tuples] for s in encoding.symmetries])
        self.place_values = np.zeros((encoding.cell_count, len(images)), np.int32)
        for lookup, cells in enumerate(images):
            self.place_values[cells, lookup] = encoding.kind_count ** np.arange(length)
        starts = np.arange(SIDES * count, dtype=np.int32).reshape(SIDES, count) * table_size
        self.table_starts = np.tile(starts, len(encoding.symmetries))

    @classmethod
    def untrained(
        cls, game: TwoPlayerGame[Any], count: int, length: int, rng: np.random.Generator
    ) -> Self:
        length = min(length, game.encoding.cell_count)
        # Nobody has told a user's board game what matters in it. In most, straight lines do.
        lines = _distinct_patterns(game.encoding) if isinstance(game, BoardGame) else []
        firsts = [*lines[: count * 2 // 3], *[()] * count][:count]
        return cls(game, np.array([_random_walk(game.encoding, length, rng, f) for f in firsts]))

    def compiled(self) -> CompiledNTuples:
        return CompiledNTuples(self)

    def copy(self) -> Self:
        twin = type(self)(self.game, self.tuples)
        twin.weights = self.weights.copy()
        return twin

    def pictures(self) -> list[Picture]:
        """Each tuple with the root mean square of the weights in its tables."""
        tables = self.weights.reshape(SIDES, len(self.tuples), -1)
        strengths = np.sqrt(np.einsum("stw,stw->t", tables, tables) / tables[:, 0].size)
        return group_pictures(self.game.encoding, self.tuples.tolist(), strengths)

    def exact_tensors(self) -> Tensors:
        """Sparse, since most arrangements of cells never occur."""
        places = np.flatnonzero(self.weights != 0).astype(np.int32)
        return {"tuples": self.tuples, "places": places, "weights": self.weights[places]}

    def pack(self) -> tuple[dict[str, int], Tensors]:
        tensors = self.exact_tensors()
        sizes = {"tuples": len(self.tuples), "length": self.tuples.shape[1]}
        return sizes, tensors | {"weights": tensors["weights"].astype(np.float16)}

    @classmethod
    def unpack(cls, game: TwoPlayerGame[Any], sizes: Mapping[str, Any], tensors: Tensors) -> Self:
        tuples, places = tensors["tuples"], tensors["places"]
        if tuples.ndim != 2 or tuples.size == 0 or tuples.min() < 0:
            raise ValueError(tr("its tuples are not groups of cells"))
        model = cls(game, tuples)
        model.weights[places] = checked(tensors, "weights", places.shape)
        return model


def _distinct_patterns(encoding: Encoding) -> list[tuple[int, ...]]:
    """The longest first, and none that is an image of another."""
    found = {
        min(tuple(sorted(each.cells[cell] for cell in cells)) for each in encoding.symmetries)
        for cells in encoding.patterns
    }
    return sorted(found, key=lambda cells: (-len(cells), cells))


def _random_walk(
    encoding: Encoding, length: int, rng: np.random.Generator, first: tuple[int, ...] = ()
) -> list[int]:
    """The `first` cells, and then those that a king visits, until there are `length` of them."""
    size = np.array([encoding.rows, encoding.columns])
    place = np.array(divmod(rng.choice(first), encoding.columns)) if first else rng.integers(size)
    seen = set(first[:length])
    while len(seen) < length:
        seen.add(int(place[0] * encoding.columns + place[1]))
        place = np.clip(place + rng.integers(-1, 2, 2), 0, size - 1)
    return sorted(seen)
