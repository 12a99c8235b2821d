"""A position: the field with its colours, the queue, and what a placement does to them."""

from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache

from engines.blocks.pieces import PIECES, SHAPES, cells_of, dealt_piece, parts_of, piece_of
from engines.blocks.placements import FIELD_SIZE, MAX_MOVES, TOP, WORK_SIZE, Well, list_moves

EMPTY, GARBAGE = "_", "X"
LINE_POINTS = (0, 100, 300, 500, 800)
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

    @cached_property
    def bits(self) -> tuple[int, ...]:
        """As `placements` has a field."""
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

    def with_piece(self, width: int, move: int) -> list[str]:
        """The rows with the piece in them, before any line clears."""
        rows = list(self.rows)
        for x, y in cells_of(*parts_of(move)):
            rows += [EMPTY * width] * (y + 1 - len(rows))
            rows[y] = rows[y][:x] + piece_of(move) + rows[y][x + 1 :]
        return rows

    def after(self, well: Well, move: int, shown: int) -> "BlocksPosition":
        """`move` is legal. The queue is kept at `shown` pieces or more."""
        rows = self.with_piece(well.width, move)
        kept = [row for row in rows if EMPTY in row]
        lines, swaps = len(rows) - len(kept), piece_of(move) != self.queue[0]
        used = 2 if swaps and not self.hold else 1
        return replace(
            self,
            rows=trimmed(kept),
            queue=self.upcoming(well, used + shown)[used:],
            hold=self.queue[0] if swaps else self.hold,
            placed=self.placed + 1,
            lines=self.lines + lines,
            score=self.score + LINE_POINTS[min(lines, 4)],
        )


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
    moves, pieces = [0] * MAX_MOVES, (PIECES.index(piece), PIECES.index(spare))
    return tuple(sorted(moves[: list_moves(well, SHAPES, bits, *pieces, [0] * WORK_SIZE, moves)]))
