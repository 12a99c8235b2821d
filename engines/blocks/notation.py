"""Fields as rows of letters with their queue, and moves as `T-left-9-1`."""

import re
from dataclasses import replace

from engines.blocks.board import EMPTY, GARBAGE, BlocksPosition, garbage_count, trimmed
from engines.blocks.garbage import MAX_GARBAGE
from engines.blocks.pieces import (
    PIECES,
    ROTATIONS,
    SHAPES,
    canonical,
    cells_of,
    parts_of,
    spin_of,
    with_spin,
)
from engines.blocks.placements import ROOM, Well, row_limit
from engines.support.errors import ImpossiblePositionError, NotationError, quoted
from engines.support.text import Line, position_lines, words
from engines.support.translation import tr

SYMBOLS = f"{PIECES}{GARBAGE}{EMPTY}./"
MAX_QUEUE = 10_000
_NO_ROWS = "EMPTY"
_OTHER_GARBAGE = "G@"
_NUMBER_LIMITS = {"seed": 2**63 - 1, "piece": 10**12, "combo": 10**6, "b2b": 1, "dug": MAX_GARBAGE}
_SPINS = ("", "mini", "spin")
_FIELD = re.compile(r"(?<![a-z])(b2b|[a-z]+) ?= ?([^\s,;|\"]*)", re.IGNORECASE)


def write(position: BlocksPosition, between_rows: str = "/", before_queue: str = " ") -> str:
    extras = {"hold": position.hold, "seed": position.seed, "piece": position.placed}
    extras |= {"combo": position.combo, "b2b": int(position.back_to_back), "dug": position.dug}
    rest = " ".join([position.queue, *(f"{k}={value}" for k, value in extras.items() if value)])
    return (between_rows.join(position.rows[::-1]) or _NO_ROWS.lower()) + before_queue + rest


def read(well: Well, lines: list[Line]) -> BlocksPosition:
    """The queue is empty if the text has none."""
    extras = dict[str, str]()
    parts = list[tuple[int, list[str]]]()
    for line in lines:
        for name, value in _FIELD.findall(line.text):
            if name.lower() in extras or name.lower() not in ("hold", *_NUMBER_LIMITS):
                names = ", ".join(("hold", *_NUMBER_LIMITS))
                problem = tr("{} is given twice, or is not one of {}", quoted(name), names)
                raise NotationError("line {}: {}", line.number, problem)
            extras[name.lower()] = value
        texts = _FIELD.sub(" ", line.text).upper().replace(".", EMPTY).split("/")
        parts += [(line.number, words(text)) for text in texts if words(text)]
    if not parts:
        raise NotationError("there is no field here")
    if parts[0][1][0] == _NO_ROWS:
        parts = [(parts[0][0], [word for _, part in parts for word in part])]
    number, last = parts.pop()
    # The last row is the first `width` cells, however they are spaced. The queue follows it.
    has_own_line = parts and not set("".join(last)) & {EMPTY, GARBAGE, *_OTHER_GARBAGE}
    if not (has_own_line and (len(last) == 1 or max(map(len, last)) == 1)):
        length = 1 if len(last[0]) > 1 else well.width
        parts.append((number, last[:length]))
        last = last[length:]
    rows = _read_rows(well, [Line(number, "".join(cells)) for number, cells in parts])
    queue = read_queue("".join(last)) if last else ""
    position = BlocksPosition(rows, queue, read_hold(extras.get("hold", "")))
    seed, placed, combo, b2b, dug = (_number(n, extras.get(n, "0")) for n in _NUMBER_LIMITS)
    risen = (dug + garbage_count(rows)) * (well.width - 1) if well.garbage else 0
    filled = sum(well.width - row.count(EMPTY) for row in rows)
    cleared = max(0, 4 * placed + risen - filled) // well.width
    streaks = replace(position, combo=combo, back_to_back=bool(b2b))
    return replace(streaks, seed=seed, placed=placed, lines=cleared, dug=dug)


def read_queue(text: str) -> str:
    queue = "".join(words(text.upper()))
    for place, piece in enumerate(queue, start=1):
        if piece not in PIECES:
            raise NotationError(
                "queue, piece {}: {} is not one of {}", place, quoted(piece), PIECES
            )
    if not 0 < len(queue) <= MAX_QUEUE:
        raise NotationError("the queue must have from 1 to {:,} pieces", MAX_QUEUE)
    return queue


def read_hold(text: str) -> str:
    if (piece := text.strip().upper()) not in ("", *PIECES):
        raise NotationError("hold must be one of {}, not {}", PIECES, quoted(text))
    return piece


def check_height(well: Well, rows: tuple[str, ...]) -> None:
    if len(rows) > (limit := row_limit(well)):
        raise ImpossiblePositionError(
            "the field is too tall: it has {} rows, and this game has room for {}", len(rows), limit
        )


def move_text(move: int) -> str:
    shape, x, y = parts_of(move)
    place = f"{PIECES[shape // 4]}-{ROTATIONS[shape % 4]}-{x}-{y}"
    return f"{place}-{_SPINS[spin_of(move)]}" if spin_of(move) else place


def read_move(well: Well, text: str) -> int:
    parts = words(" ".join(line.text for line in position_lines(text)).replace("-", " ").lower())
    spin = _SPINS.index(parts.pop()) if parts and parts[-1] in _SPINS else 0
    if len(parts) != 4 or not all(re.fullmatch(r"[0-9]{1,2}", part) for part in parts[2:]):
        raise NotationError("a move is piece-rotation-x-y such as T-left-9-1, not {}", quoted(text))
    if parts[0].upper() not in tuple(PIECES) or parts[1] not in ROTATIONS:
        raise NotationError(
            "{}: the pieces are {}, and the rotations {}",
            quoted(text),
            PIECES,
            ", ".join(ROTATIONS),
        )
    shape = 4 * PIECES.index(parts[0].upper()) + ROTATIONS.index(parts[1])
    x, y = int(parts[2]), int(parts[3])
    if not is_inside(well, shape, x, y):
        raise NotationError("{} lies outside the field", quoted(text))
    return with_spin(canonical(SHAPES, shape, x, y), spin)


def is_inside(well: Well, shape: int, x: int, y: int) -> bool:
    cells = cells_of(shape, x, y)
    return all(0 <= x < well.width and 0 <= y < well.height + ROOM for x, y in cells)


def _read_rows(well: Well, lines: list[Line]) -> tuple[str, ...]:
    if [line.text for line in lines] == [_NO_ROWS]:
        return ()
    for index, (number, row) in enumerate(lines, start=1):
        place = tr("line {}, row {} from the top", number, index)
        for column, cell in enumerate(row, start=1):
            if cell not in PIECES + GARBAGE + EMPTY + _OTHER_GARBAGE:
                raise NotationError(
                    "{}, cell {}: {} is not _, X or a piece of {}",
                    place,
                    column,
                    quoted(cell),
                    PIECES,
                )
        if len(row) != well.width:
            raise NotationError("{} has {} cells, not {}", place, len(row), well.width)
    rows = trimmed([re.sub(f"[{_OTHER_GARBAGE}]", GARBAGE, row) for _, row in reversed(lines)])
    check_height(well, rows)
    return rows


def _number(name: str, text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,19}", text) or int(text) > _NUMBER_LIMITS[name]:
        raise NotationError(
            "{} must be from 0 to {:,}, not {}", name, _NUMBER_LIMITS[name], quoted(text)
        )
    return int(text)
