"""Fields as rows of letters with their queue, and moves as `T-left-9-1`."""

import re

from engines.blocks.board import EMPTY, GARBAGE, BlocksPosition, trimmed
from engines.blocks.pieces import PIECES, ROTATIONS, SHAPES, canonical, cells_of, parts_of
from engines.blocks.placements import ROOM, Well
from engines.errors import ImpossiblePositionError, NotationError, quoted
from engines.text import Line, position_lines, words

SYMBOLS = f"{PIECES}{GARBAGE}{EMPTY}./"
MAX_QUEUE = 10_000
_NO_ROWS = "EMPTY"
_NUMBER_LIMITS = {"seed": 2**63 - 1, "piece": 10**12}
_FIELD = re.compile(r"(?<![a-z])([a-z]+) ?= ?([^\s,;|\"]*)", re.IGNORECASE)


def write(position: BlocksPosition, between_rows: str = "/", before_queue: str = " ") -> str:
    extras = {"hold": position.hold, "seed": position.seed, "piece": position.placed}
    rest = " ".join([position.queue, *(f"{k}={value}" for k, value in extras.items() if value)])
    return (between_rows.join(position.rows[::-1]) or _NO_ROWS.lower()) + before_queue + rest


def read(well: Well, lines: list[Line]) -> BlocksPosition:
    extras, parts = dict[str, str](), list[tuple[int, list[str]]]()
    for line in lines:
        for name, value in _FIELD.findall(line.text):
            if name.lower() in extras or name.lower() not in ("hold", *_NUMBER_LIMITS):
                problem = f"{quoted(name)} is given twice, or is not hold, seed or piece"
                raise NotationError(f"line {line.number}: {problem}")
            extras[name.lower()] = value
        texts = _FIELD.sub(" ", line.text).upper().replace(".", EMPTY).split("/")
        parts += [(line.number, words(text)) for text in texts if words(text)]
    if not parts:
        raise NotationError("there is no field here")
    if parts[0][1][0] == _NO_ROWS:
        parts = [(parts[0][0], [word for _, part in parts for word in part])]
    number, last = parts.pop()
    # The last row is the first `width` cells, however they are spaced. The queue follows it.
    has_own_line = parts and not set("".join(last)) & {EMPTY, GARBAGE}
    if not (has_own_line and (len(last) == 1 or max(map(len, last)) == 1)):
        length = 1 if len(last[0]) > 1 else well.width
        parts.append((number, last[:length]))
        last = last[length:]
    rows = _read_rows(well, [Line(number, "".join(cells)) for number, cells in parts])
    if not last:
        raise NotationError("the queue is missing: after the field, add pieces such as TIOL")
    position = BlocksPosition(rows, read_queue("".join(last)), read_hold(extras.get("hold", "")))
    seed, placed = (_number(name, extras.get(name, "0")) for name in _NUMBER_LIMITS)
    filled = sum(well.width - row.count(EMPTY) for row in rows)
    lines_cleared = max(0, 4 * placed - filled) // well.width
    return BlocksPosition(rows, position.queue, position.hold, seed, placed, lines_cleared)


def read_queue(text: str) -> str:
    queue = "".join(words(text.upper()))
    for place, piece in enumerate(queue, start=1):
        if piece not in PIECES:
            raise NotationError(f"queue, piece {place}: {quoted(piece)} is not one of {PIECES}")
    if not 0 < len(queue) <= MAX_QUEUE:
        raise NotationError(f"the queue must have from 1 to {MAX_QUEUE:,} pieces")
    return queue


def read_hold(text: str) -> str:
    if (piece := text.strip().upper()) not in ("", *PIECES):
        raise NotationError(f"hold must be one of {PIECES}, not {quoted(text)}")
    return piece


def check_height(well: Well, rows: tuple[str, ...]) -> None:
    if len(rows) > (limit := well.height + (0 if well.drops else ROOM)):
        raise ImpossiblePositionError(
            f"the field is too tall: it has {len(rows)} rows, and this game has room for {limit}"
        )


def move_text(move: int) -> str:
    shape, x, y = parts_of(move)
    return f"{PIECES[shape // 4]}-{ROTATIONS[shape % 4]}-{x}-{y}"


def read_move(well: Well, text: str) -> int:
    parts = words(" ".join(line.text for line in position_lines(text)).replace("-", " ").lower())
    if len(parts) != 4 or not all(re.fullmatch(r"[0-9]{1,2}", part) for part in parts[2:]):
        raise NotationError(f"a move is piece-rotation-x-y such as T-left-9-1, not {quoted(text)}")
    if parts[0].upper() not in tuple(PIECES) or parts[1] not in ROTATIONS:
        raise NotationError(
            f"{quoted(text)}: the pieces are {PIECES}, and the rotations {', '.join(ROTATIONS)}"
        )
    shape = 4 * PIECES.index(parts[0].upper()) + ROTATIONS.index(parts[1])
    x, y = int(parts[2]), int(parts[3])
    if not is_inside(well, shape, x, y):
        raise NotationError(f"{quoted(text)} lies outside the field")
    return canonical(SHAPES, shape, x, y)


def is_inside(well: Well, shape: int, x: int, y: int) -> bool:
    cells = cells_of(shape, x, y)
    return all(0 <= x < well.width and 0 <= y < well.height + ROOM for x, y in cells)


def _read_rows(well: Well, lines: list[Line]) -> tuple[str, ...]:
    if [line.text for line in lines] == [_NO_ROWS]:
        return ()
    for index, (number, row) in enumerate(lines, start=1):
        place = f"line {number}, row {index} from the top"
        for column, cell in enumerate(row, start=1):
            if cell not in PIECES + GARBAGE + EMPTY:
                raise NotationError(
                    f"{place}, cell {column}: {quoted(cell)} is not _, X or a piece of {PIECES}"
                )
        if len(row) != well.width:
            raise NotationError(f"{place} has {len(row)} cells, not {well.width}")
    rows = trimmed([row for _, row in reversed(lines)])
    check_height(well, rows)
    return rows


def _number(name: str, text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,19}", text) or int(text) > _NUMBER_LIMITS[name]:
        raise NotationError(
            f"{name} must be from 0 to {_NUMBER_LIMITS[name]:,}, not {quoted(text)}"
        )
    return int(text)
