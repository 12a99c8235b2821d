"""What the keys do to a falling piece: for a person in real time, and to find key paths."""

from collections import deque
from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property, lru_cache
from typing import NamedTuple

from engines.blocks.board import BlocksPosition
from engines.blocks.pieces import (
    FULL_SPIN,
    KICK,
    KICKS,
    NO_SPIN,
    PIECES,
    SHAPES,
    T_PIECE,
    canonical,
    cells_of,
    piece_of,
    with_spin,
)
from engines.blocks.placements import ROOM, Well, corner_spin, fitting, spawn_of
from engines.game import Controller, Key

_SHIFTS = {Key.LEFT: (-1, 0), Key.RIGHT: (1, 0), Key.DOWN: (0, -1)}
_TURNS = {Key.CLOCKWISE: 0, Key.ANTICLOCKWISE: 1}
_FIRST_FALL, _FASTEST_FALL, _SPEED_UP = 0.8, 0.06, 0.85  # seconds, and a factor
LINES_A_LEVEL = 10


class Falling(NamedTuple):
    shape: int
    x: int
    y: int
    spin: int = NO_SPIN  # what its last movement was

    @property
    def cells(self) -> list[tuple[int, int]]:
        return cells_of(self.shape, self.x, self.y)


class Shaft:
    """One position's field, in which pieces are moved."""

    def __init__(self, well: Well, position: BlocksPosition) -> None:
        self._well = well
        self._position = position
        # Pieces that drop are steered above the field, so the shaft is taller for them.
        self._space = well._replace(height=well.height + well.drops)
        self._counts_spins = well.is_guideline and not well.drops
        self._fits: dict[tuple[int, int], int] = {}

    @cached_property
    def legal(self) -> frozenset[int]:
        return frozenset(self._position.moves(self._well))

    def spawned(self, piece: str) -> Falling | None:
        return self._spawn(piece) if self._has_room(self._spawn(piece)) else None

    def pressed(self, falling: Falling, key: Key) -> Falling | None:
        """None if the piece cannot do that."""
        shape, x, y, _ = falling
        if key in _SHIFTS:
            tries = [Falling(shape, x + _SHIFTS[key][0], y + _SHIFTS[key][1])]
        else:
            turned = shape // 4 * 4 + (shape + 1 + 2 * _TURNS[key]) % 4
            kicks = SHAPES[shape][KICK + 2 * KICKS * _TURNS[key] :][: 2 * KICKS]
            pairs = zip(kicks[::2], kicks[1::2], strict=True)
            tries = [Falling(turned, x + dx, y + dy) for dx, dy in pairs]
        moved = next(filter(self._has_room, tries), None)
        is_inside = moved and min(moved.y, y) <= self._well.height
        if moved and self._well.drops and is_inside and self.landing(moved) not in self.legal:
            return None  # With moves=drop there are no tucks, and nothing may stick out.
        if moved and key in _TURNS and self._counts_spins and shape // 4 == T_PIECE:
            spin = corner_spin(self._well, self._position.bits, moved.shape % 4, moved.x, moved.y)
            return moved._replace(spin=FULL_SPIN if spin and moved == tries[-1] else spin)
        return moved

    def trail(self, piece: str, keys: Iterable[Key]) -> list[Falling]:
        """Where a piece is at its spawn, and after each key of a path."""
        places = [self._spawn(piece)]
        for key in keys:
            if key is Key.DROP:
                places.append(self.landed(places[-1]))
            elif key is Key.HOLD:
                places.append(places[-1])
            else:
                places.append(self.pressed(places[-1], key) or places[-1])
        return places

    def landed(self, falling: Falling) -> Falling:
        while self._has_room(lower := Falling(falling.shape, falling.x, falling.y - 1)):
            falling = lower
        return falling

    def landing(self, falling: Falling) -> int:
        shape, x, y, spin = self.landed(falling)
        return with_spin(canonical(SHAPES, shape, x, y), spin)

    def _spawn(self, piece: str) -> Falling:
        x, y = spawn_of(self._well)
        return Falling(4 * PIECES.index(piece), x, y + (ROOM - 1 if self._well.drops else 0))

    def _has_room(self, falling: Falling) -> bool:
        shape, x, y, _ = falling
        if (shape, y) not in self._fits:
            self._fits[shape, y] = fitting(self._space, SHAPES, self._position.bits, shape, y)
        return x >= 0 and bool(self._fits[shape, y] >> x & 1)


@lru_cache(maxsize=64)
def key_paths(well: Well, position: BlocksPosition, piece: str) -> dict[int, tuple[Key, ...]]:
    """A shortest way to each placement of one piece, by breadth-first search."""
    shaft = Shaft(well, position)
    found = dict[int, tuple[Key, ...]]()
    wanted = {move for move in shaft.legal if piece_of(move) == piece}
    start = shaft.spawned(piece)
    if start is None:
        return found
    paths = dict[Falling, tuple[Key, ...]]()
    paths[start] = () if piece == position.queue[0] else (Key.HOLD,)
    waiting = deque(paths)
    while waiting and len(found) < len(wanted):
        falling = waiting.popleft()
        if paths[falling][-1:] != (Key.DOWN,) and (move := shaft.landing(falling)) in wanted:
            found.setdefault(move, (*paths[falling], Key.DROP))
        for key in (*_TURNS, *_SHIFTS):
            if (moved := shaft.pressed(falling, key)) and moved not in paths:
                paths[moved] = (*paths[falling], key)
                waiting.append(moved)
    return found


class BlocksController(Controller):
    def __init__(self, well: Well, position: BlocksPosition) -> None:
        self._well = well
        self._position = position
        self._shaft = Shaft(well, position)
        falling = self._shaft.spawned(position.queue[0])
        assert falling is not None, "the game is over"
        self.falling = falling
        self.has_held = False

    @property
    def landed(self) -> Falling:
        return self._shaft.landed(self.falling)

    @property
    def position(self) -> BlocksPosition:
        """With the hold and the queue as a swap has left them."""
        before = self._position
        if not self.has_held:
            return before
        queue = (
            before.hold + before.queue[1:] if before.hold else before.upcoming(self._well, 2)[1:]
        )
        return replace(before, hold=before.queue[0], queue=queue)

    @property
    def place(self) -> Falling:
        return self.falling

    @property
    def height(self) -> int:
        return self.falling.y

    @property
    def is_resting(self) -> bool:
        return self.falling == self.landed

    @property
    def fall_seconds(self) -> float:
        fall: float = _FIRST_FALL * _SPEED_UP ** (self._position.lines // LINES_A_LEVEL)
        return max(fall, _FASTEST_FALL)

    def press(self, key: Key) -> int | None:
        if key is Key.DROP:
            self.falling = self.landed if self._landing() is not None else self.falling
            return self._landing()
        if key is not Key.HOLD:
            self.falling = self._shaft.pressed(self.falling, key) or self.falling
        elif self._well.has_hold and not self.has_held:
            spare = self._shaft.spawned(self._position.spare(self._well))
            self.falling = spare or self.falling
            self.has_held = spare is not None
        return None

    def _landing(self) -> int | None:
        move = self._shaft.landing(self.falling)
        return move if move in self._shaft.legal else None
