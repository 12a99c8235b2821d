"""The table that a user's `learn_table` fills, and the model that plays it."""

import hashlib
import math
from collections.abc import Iterator, Mapping, MutableMapping, Sequence
from typing import Any, Self

import numpy as np

from agents.models.model import PlainModel
from agents.models.pictures import Picture, value_histogram
from engines.game import ListableGame, Move, Position
from engines.plain_game import PythonGame
from engines.support.errors import UserCodeError, quoted
from engines.support.tensor_file import Tensors
from engines.support.translation import tr
from engines.two_player import TwoPlayerGame

MAX_ENTRIES = 3_000_000
_MOST_KEPT_KEYS = 1_000_000


def places_of(game: ListableGame[Any, Any], position: Position, moves: Sequence[Move]) -> list[int]:
    """An entry is stored under a hash of its position and move, so a file holds numbers alone."""
    if isinstance(game, TwoPlayerGame):
        key = game.cells(position).tobytes().hex()
    else:
        key = game.key(position) if isinstance(game, PythonGame) else game.text(position)
    texts = (f"{key}\n{game.move_text(move)}".encode(errors="replace") for move in moves)
    digests = (hashlib.blake2b(text, digest_size=8).digest() for text in texts)
    return [int.from_bytes(digest, "little", signed=True) for digest in digests]


def as_tensors(values: Mapping[int, float]) -> Tensors:
    count = len(values)
    return {
        "keys": np.fromiter(values, np.int64, count),
        "values": np.fromiter(values.values(), float, count),
    }


def from_tensors(tensors: Tensors) -> dict[int, float]:
    keys, values = tensors["keys"], tensors["values"]
    if keys.ndim != 1 or keys.shape != values.shape or not np.isfinite(values).all():
        raise ValueError(tr("{} holds numbers that are not finite", "values"))
    return dict(zip(keys.tolist(), values.tolist(), strict=True))


class QTable(MutableMapping[tuple[Position, Move], float]):
    """q[position, move] is 0 until it is set.

    After a resume it has all the old values, but lists only the keys that were set since.
    """

    def __init__(self, game: ListableGame[Any, Any], values: dict[int, float]) -> None:
        self._game = game
        self._values = values
        self._places: dict[object, int] = {}
        self._keys: dict[int, tuple[Position, Move]] = {}
        self._changed: dict[int, float] = {}

    def __getitem__(self, key: tuple[Position, Move]) -> float:
        return self._values.get(self._place(key), 0.0)

    def __setitem__(self, key: tuple[Position, Move], value: float) -> None:
        place = self._place(key)
        value = float(value)
        if not math.isfinite(value):
            raise UserCodeError(
                "q[position, move] was set to {}, which is not a finite number", value
            )
        if len(self._values) >= MAX_ENTRIES and place not in self._values:
            raise UserCodeError(
                "the table is full, at {:,} entries. A game this large needs a network", MAX_ENTRIES
            )
        self._values[place] = self._changed[place] = value
        self._keys[place] = key

    def __delitem__(self, key: tuple[Position, Move]) -> None:
        self[key] = 0.0
        del self._values[self._place(key)], self._keys[self._place(key)]

    def __contains__(self, key: Any) -> bool:
        return self._place(key) in self._values

    def __iter__(self) -> Iterator[tuple[Position, Move]]:
        return iter(self._keys.values())

    def __len__(self) -> int:
        return len(self._values)

    def get(self, key: Any, default: Any = 0.0) -> Any:
        return self._values.get(self._place(key), default)

    def setdefault(self, key: Any, default: Any = 0.0) -> Any:
        if key not in self:
            self[key] = default
        return self[key]

    def take_changes(self) -> Tensors:
        changed = self._changed
        self._changed = {}
        return as_tensors(changed)

    def _place(self, key: Any) -> int:
        if (place := self._places.get(key)) is not None:
            return place
        try:
            position, move = key
            is_legal = move in self._game.legal_moves(position)
        except (TypeError, ValueError, AttributeError, IndexError, UserCodeError):
            raise UserCodeError(
                "write q[position, move], with a position of the game, and not q[{}]", quoted(key)
            ) from None
        if self._game.is_chance(position):
            raise UserCodeError(
                "q[position, move]: chance decides there, so no player has a move. Where "
                "game.is_chance(position) is true, draw an outcome by game.chances(position)"
            )
        if not is_legal:
            raise UserCodeError("q[position, move]: {} is not a legal move there", quoted(move))
        if len(self._places) > _MOST_KEPT_KEYS:
            self._places.clear()
        place = self._places[key] = places_of(self._game, position, [move])[0]
        return place


class QTableModel(PlainModel):
    network = "q_table"

    def __init__(
        self, game: ListableGame[Any, Any], values: dict[int, float], algorithm: str = ""
    ) -> None:
        self.game = game
        self.values = values
        self.algorithm = algorithm

    @property
    def guides_search(self) -> bool:
        """The compiled search cannot ask a table in Python."""
        return isinstance(self.game, PythonGame)

    def scores(self, position: Position, moves: Sequence[Move]) -> Sequence[float]:
        return [self.values.get(place, 0.0) for place in places_of(self.game, position, moves)]

    def pictures(self) -> list[Picture]:
        return [value_histogram([*self.values.values()])]

    def pack(self) -> tuple[dict[str, Any], Tensors]:
        return {"entries": len(self.values)}, as_tensors(self.values)

    @classmethod
    def unpack(
        cls, game: ListableGame[Any, Any], sizes: Mapping[str, Any], tensors: Tensors
    ) -> Self:
        return cls(game, from_tensors(tensors))
