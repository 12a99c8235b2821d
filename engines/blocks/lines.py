"""A line of several placements: making it playable, and laying it over the field it starts from."""

from collections.abc import Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple

from engines.blocks.board import EMPTY, GARBAGE, BlocksPosition, garbage_count
from engines.blocks.garbage import rows_to_rise
from engines.blocks.pieces import cells_of, move_of, parts_of
from engines.blocks.placements import ROOM
from engines.blocks.scoring import Clear
from engines.support.errors import IllegalMoveError

if TYPE_CHECKING:
    from engines.blocks.game import Blocks

_HEADROOM = 5  # rows below the spawn; under them, a higher stack changes no piece's way


class Placement(NamedTuple):
    move: int
    cells: list[tuple[int, int]]  # in the first field, so apart where a row between has cleared
    clear: Clear
    after: BlocksPosition


def playable(game: "Blocks", view: BlocksPosition, line: Sequence[int]) -> tuple[int, ...]:
    """A line that was planned as if no garbage rose, lifted by the garbage that does.

    It ends with the game, before a piece that would rest on a row whose hole is not known, or
    where the garbage has lifted the stack so high that it may be in the way.
    """
    well = game.well
    moves = list[int]()
    if not well.garbage or len(line) == 1:
        return tuple(line)
    # Each row's filled cells, and whether it is garbage. Whole positions would be much slower.
    rows = [[well.width - row.count(EMPTY), GARBAGE in row] for row in view.rows]
    risen = 0
    dug = view.dug
    on_field = garbage_count(view.rows)
    for planned in line:
        heights = [y for _, y in cells_of(*parts_of(planned))]
        is_high = len(rows) + risen + _HEADROOM >= well.height
        if dug >= well.garbage or (risen and (is_high or min(heights) == 0)):
            break
        moves.append(planned + move_of(0, 0, risen))
        rows += [[0, False] for _ in range(max(heights) + 1 - len(rows))]
        for y in heights:
            rows[y][0] += 1
        full = [is_garbage for filled, is_garbage in rows if filled == well.width]
        rows = [row for row in rows if row[0] < well.width]
        dug = dug + sum(full)
        rising = rows_to_rise(on_field - sum(full), len(full), well.height)
        on_field = on_field - sum(full) + rising
        risen = risen + rising
    return tuple(moves)


def _risen(width: int, before: BlocksPosition, move: int, after: BlocksPosition) -> int:
    left = [row for row in before.with_piece(width, move) if EMPTY in row]
    return garbage_count(after.rows) - garbage_count(left)


def placements(
    game: "Blocks", position: BlocksPosition, line: Sequence[int], is_legal: bool = False
) -> list[Placement]:
    """As far as the line is legal, unless that is known. Garbage rises below the first field."""
    well = game.well
    found = list[Placement]()
    origins = list(range(well.height + ROOM + 4 * len(line)))  # of each row, in the first field
    with suppress(IllegalMoveError):
        for move in line:
            following = (game.step if is_legal else game.play)(position, move)
            rows = position.with_piece(well.width, move)
            cells = [(x, origins[y]) for x, y in cells_of(*parts_of(move))]
            found.append(Placement(move, cells, position.clear_by(well, move), following))
            kept = [o for y, o in enumerate(origins) if y >= len(rows) or EMPTY in rows[y]]
            origins = [-1] * _risen(well.width, position, move, following) + kept
            position = following
    return found
