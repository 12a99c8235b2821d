"""A position: the field with its colours, the queue, and what a placement does to them."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache

from engines.blocks.garbage import holes, rows_to_rise
from engines.blocks.pieces import (
    FULL_SPIN,
    MINI,
    NO_SPIN,
    PIECES,
    SHAPES,
    cells_of,
    dealt_piece,
    parts_of,
    piece_of,
    spin_of,
    with_spin,
)
from engines.blocks.placements import (
    FIELD_SIZE,
    MAX_MOVES,
    TOP,
    WORK_SIZE,
    Well,
    list_moves,
    row_limit,
)
from engines.blocks.scoring import (
    Clear,
    attack_of,
    clear_of,
    plain_points,
    points_of,
    streaks_after,
)

EMPTY, GARBAGE = "_", "X"
_TO_DIGITS = str.maketrans(EMPTY + GARBAGE + PIECES, "0" + "1" * 8)


@dataclass(frozen=True)
class BlocksPosition:
    """Once the queue runs out, the seed deals. The tallies are not part of the position."""

    rows: tuple[str, ...]  # from the floor up to the highest that is filled
    queue: str  # the piece to place comes first
    hold: str = ""
    seed: int = 0
    placed: int = 0
    lines: int = field(default=0, compare=False)
    score: int = field(default=0, compare=False)
    attack: int = field(default=0, compare=False)
    combo: int = 0  # the pieces in a row that have cleared lines
    back_to_back: bool = False  # The last clear was a difficult one.
    dug: int = 0  # garbage lines cleared
    filled_in: int = field(default=0, compare=False)  # of a view's queue; see `known`

    @property
    def known(self) -> str:
        """A view's queue, without what the seed added to a typed one that was too short."""
        return self.queue[: len(self.queue) - self.filled_in]

    def is_known(self, move: int) -> bool:
        """False for a move that swaps in a piece which the seed added."""
        return piece_of(move) in (self.hold + self.known)[:2]

    @cached_property
    def bits(self) -> tuple[int, ...]:
        """The field in the form that `placements` takes."""
        words = [int(row[::-1].translate(_TO_DIGITS), 2) for row in self.rows]
        return (*words, *[0] * (TOP - len(words)), len(words))

    def upcoming(self, well: Well, count: int) -> str:
        """The queue, dealt on until it has `count` pieces at least."""
        first = self.placed + bool(self.hold)
        indices = range(first + len(self.queue), first + count)
        return self.queue + "".join(
            PIECES[dealt_piece(self.seed, i, well.from_bags)] for i in indices
        )

    def spare(self, well: Well) -> str:
        """The piece that holding would give; without hold, the piece itself."""
        return (self.hold or self.upcoming(well, 2)[1]) if well.has_hold else self.queue[0]

    def moves(self, well: Well) -> tuple[int, ...]:
        return _moves(well, self.bits, self.queue[0], self.spare(well))

    def legal_form(self, well: Well, move: int) -> int | None:
        """The move if it is legal, or else one that fills the same cells, the best spin first."""
        forms = (move, *(with_spin(move, spin) for spin in (FULL_SPIN, MINI, NO_SPIN)))
        return next(filter(self.moves(well).__contains__, forms), None)

    def with_piece(self, width: int, move: int) -> list[str]:
        """The rows with the piece in them, before any line clears."""
        rows = list(self.rows)
        for x, y in cells_of(*parts_of(move)):
            rows += [EMPTY * width] * (y + 1 - len(rows))
            rows[y] = rows[y][:x] + piece_of(move) + rows[y][x + 1 :]
        return rows

    def clear_by(self, well: Well, move: int) -> Clear:
        rows = self.with_piece(well.width, move)
        lines = sum(EMPTY not in row for row in rows)
        is_empty = not any(EMPTY in row and row.strip(EMPTY) for row in rows)
        streaks = (self.combo, self.back_to_back) if well.is_guideline else (0, False)
        return clear_of(lines, spin_of(move), *streaks, is_empty)

    def after(self, well: Well, move: int, shown: int) -> "BlocksPosition":
        """`move` is legal. The queue is kept at `shown` pieces or more."""
        rows = self.with_piece(well.width, move)
        kept = trimmed([row for row in rows if EMPTY in row])
        full = [row for row in rows if EMPTY not in row]
        swaps = piece_of(move) != self.queue[0]
        used = 2 if swaps and not self.hold else 1
        points = plain_points(len(full))
        attack = 0
        streaks = (0, False)
        if well.is_guideline:
            clear = self.clear_by(well, move)
            points, attack = points_of(clear), attack_of(clear)
            streaks = streaks_after(clear, self.back_to_back)
        following = BlocksPosition(
            kept,
            self.upcoming(well, used + shown)[used:],
            self.queue[0] if swaps else self.hold,
            self.seed,
            self.placed + 1,
            self.lines + len(full),
            self.score + points,
            self.attack + attack,
            *streaks,
            min(well.garbage, self.dug + garbage_count(full)),
        )
        return following.refilled(well, len(full))

    def refilled(self, well: Well, lines: int) -> "BlocksPosition":
        """With the garbage that rises after a placement that cleared `lines`."""
        if self.dug >= well.garbage:
            return self
        on_field = garbage_count(self.rows)
        count = rows_to_rise(on_field, lines, row_limit(well) - len(self.rows))
        if not count:
            return self
        columns = holes(self.seed, well.width, self.dug + on_field, count)
        risen = [GARBAGE * x + EMPTY + GARBAGE * (well.width - 1 - x) for x in reversed(columns)]
        return replace(self, rows=(*risen, *self.rows))


def garbage_count(rows: Sequence[str]) -> int:
    """A garbage row is one with a grey cell."""
    return sum(GARBAGE in row for row in rows)


def trimmed(rows: list[str]) -> tuple[str, ...]:
    height = max((y + 1 for y, row in enumerate(rows) if row.strip(EMPTY)), default=0)
    return tuple(rows[:height])


def grey_rows(width: int, bits: list[int]) -> tuple[str, ...]:
    """A kernel's field, which knows no colours."""
    assert len(bits) == FIELD_SIZE
    cells = (EMPTY, GARBAGE)
    return tuple("".join(cells[row >> x & 1] for x in range(width)) for row in bits[: bits[TOP]])


@lru_cache(maxsize=512)
def _moves(well: Well, bits: tuple[int, ...], piece: str, spare: str) -> tuple[int, ...]:
    moves = [0] * MAX_MOVES
    pieces = (PIECES.index(piece), PIECES.index(spare))
    return tuple(sorted(moves[: list_moves(well, SHAPES, bits, *pieces, [0] * WORK_SIZE, moves)]))
