"""Where TD keeps the values of a plain game's afterstates: in tables, or in a network."""

import hashlib
from collections.abc import Callable, Hashable, Mapping, Sequence
from operator import itemgetter
from typing import Any, Self

import numpy as np

from agents.learning.td.plain import Example, options, td_update
from agents.models.model import PlainModel
from agents.models.move_model import MoveModel, forward
from agents.models.observer import FeatureObserver
from agents.models.pictures import Picture, value_histogram
from engines.game import ListableGame, Move, Position
from engines.grid_game import grid_symmetries, straight_lines
from engines.plain_game import PythonGame
from engines.support.errors import SettingError
from engines.support.tensor_file import Tensors
from engines.support.translation import tr

MAX_ENTRIES = 3_000_000  # Past this, what is in the tables still learns, and nothing is added.
_MOST_KEPT_KEYS = 500_000
_LINE = 4


_weight = itemgetter(0)


class Table(dict[Hashable, list[float]]):
    """Gives a key's entry, a list of one weight. Keys that are spelt alike share their entry.

    An entry is stored under a hash of that spelling, so that a file holds numbers alone.
    """

    def __init__(self, spelling: Callable[[Any], str], weights: Mapping[int, float]) -> None:
        self._spelling = spelling
        self._entries = {place: [weight] for place, weight in weights.items()}

    def __missing__(self, key: Hashable) -> list[float]:
        digest = hashlib.blake2b(
            self._spelling(key).encode(errors="replace"), digest_size=8
        ).digest()
        place = int.from_bytes(digest, "little", signed=True)
        if place not in self._entries and len(self._entries) >= MAX_ENTRIES:
            return [0.0]
        self[key] = entry = self._entries.setdefault(place, [0.0])
        return entry

    def tidy(self) -> None:
        """Forget the keys, and what was only looked at. No entry may be in use."""
        if len(self) > _MOST_KEPT_KEYS:
            self.clear()
            self._entries = {place: entry for place, entry in self._entries.items() if entry[0]}

    def weights(self) -> dict[int, float]:
        return {place: weight for place, (weight,) in self._entries.items() if weight}


class TableModel(PlainModel):
    """One number for each afterstate: the textbook's table. It knows only what it has met."""

    algorithm, network = "td", "table"
    game: PythonGame

    def __init__(self, game: PythonGame, weights: Mapping[int, float] | None = None) -> None:
        self.game = game
        self.table = Table(self._spelling, weights or {})

    def keys(self, afterstate: Position, player: int) -> Sequence[Hashable]:
        """The entries whose sum is its value."""
        return [(player, afterstate)]

    def _spelling(self, key: Any) -> str:
        return f"{key[0]} {self.game.key(key[1])}"

    def scores(self, position: Position, moves: Sequence[Move]) -> Sequence[float]:
        return [option.value for option in options(self.game, self, position, moves)]

    def values(self, afterstates: Sequence[Position], player: int) -> Sequence[float]:
        self.table.tidy()
        entry = self.table.__getitem__
        return [sum(map(_weight, map(entry, self.keys(each, player)))) for each in afterstates]

    def learn(self, examples: Sequence[Example], rate: float) -> float:
        """Returns the sum of the squared errors."""
        total = 0.0
        for afterstate, player, target in examples:
            entries = [self.table[key] for key in self.keys(afterstate, player)]
            value = sum(map(_weight, entries))
            change = td_update(value, target, rate) / len(entries)
            for entry in entries:
                entry[0] += change
            total += (target - value) ** 2
        return total

    def pictures(self) -> list[Picture]:
        return [value_histogram([*self.table.weights().values()])]

    def exact_tensors(self) -> Tensors:
        keys = sorted(weights := self.table.weights())
        return {
            "keys": np.array(keys, np.int64),
            "weights": np.array([weights[key] for key in keys], float),
        }

    def pack(self) -> tuple[dict[str, Any], Tensors]:
        tensors = self.exact_tensors()
        return {"entries": len(tensors["keys"])}, tensors | {
            "weights": tensors["weights"].astype(np.float32)
        }

    @classmethod
    def unpack(
        cls, game: ListableGame[Any, Any], sizes: Mapping[str, Any], tensors: Tensors
    ) -> Self:
        keys, weights = tensors["keys"], tensors["weights"]
        if keys.ndim != 1 or keys.shape != weights.shape or not np.isfinite(weights).all():
            raise ValueError(tr("{} holds numbers that are not finite", "weights"))
        if not isinstance(game, PythonGame):
            raise ValueError(tr("its network is of an unknown kind or size"))
        return cls(game, dict(zip(keys.tolist(), weights.tolist(), strict=True)))


class PatternTableModel(TableModel):
    """An n-tuple network on `grid`: a table for each line of four and each 2×2 square."""

    network = "grid_tuples"

    def __init__(self, game: PythonGame, weights: Mapping[int, float] | None = None) -> None:
        super().__init__(game, weights)
        if (shape := grid_shape(game)) is None:
            raise SettingError(
                "network=tuples needs a grid that is always one size, of 4×4 or more"
            )
        rows, columns = shape
        corners = [r * columns + c for r in range(rows - 1) for c in range(columns - 1)]
        squares = [(cell, cell + 1, cell + columns, cell + columns + 1) for cell in corners]
        groups = [*straight_lines(rows, columns, _LINE), *squares]
        self._groups = groups
        self._images = [s.cells for s in grid_symmetries(rows, columns)][
            : 8 if game.is_symmetric else 1
        ]
        # A key is the turn, the group's number and its cells, picked from one list of all these.
        self._numbers = list(range(len(groups)))
        first = 1 + len(groups)
        self._pickers = [
            itemgetter(0, 1 + n, *(first + c for c in cells)) for n, cells in enumerate(groups)
        ]

    def keys(self, afterstate: Position, player: int) -> Sequence[Hashable]:
        items: list[Any] = [3 * player + self.game.player(afterstate), *self._numbers]
        for row in self.game.grid(afterstate):
            items += row
        try:
            return [pick(items) for pick in self._pickers]
        except IndexError:
            raise self.game.fault(
                "grid", tr("network=tuples needs a grid that is always one size, of 4×4 or more")
            ) from None

    def _spelling(self, key: Any) -> str:
        """The text of an entry. In a symmetric game, a group and its mirror images share one."""
        turn, number, *contents = key
        cells = self._groups[number]
        return repr(
            (
                turn,
                min(
                    sorted(zip([image[c] for c in cells], contents, strict=True))
                    for image in self._images
                ),
            )
        )


def grid_shape(game: PythonGame) -> tuple[int, int] | None:
    """The rows and columns of a grid that tuples can be laid on."""
    if not game.has_grid:
        return None
    shapes = {tuple(map(len, game.grid(position))) for position in game.survey.positions[:50]}
    widths = shapes.pop() if len(shapes) == 1 else ()
    return (
        (len(widths), widths[0])
        if len(set(widths)) == 1 and min(len(widths), widths[0]) >= _LINE
        else None
    )


class NetworkModel(MoveModel):
    """A small network on the afterstate's `features`, as in TD-Gammon."""

    network = "afterstate_features"
    observer: FeatureObserver

    def values(self, afterstates: Sequence[Position], player: int) -> Sequence[float]:
        inputs = self.observer.afterstates(afterstates, [player] * len(afterstates))
        values: list[float] = (forward(self.tensors, inputs)[:, 0] * self.observer.scale).tolist()
        return values

    def scores(self, position: Position, moves: Sequence[Move]) -> Sequence[float]:
        return [option.value for option in options(self.game, self, position, moves)]
