"""Positions and moves as the Tetris Bot Protocol spells them, for the host and the bot alike.

Its centres are those of true SRS rotation, and so are ours. Only a fumen's raw data has others.
"""

import json
from collections.abc import Mapping
from typing import Any

from engines.blocks.bag import bag_after
from engines.blocks.board import EMPTY, GARBAGE, BlocksPosition, trimmed
from engines.blocks.pieces import (
    PIECES,
    SHAPES,
    canonical,
    cells_of,
    parts_of,
    piece_of,
    spin_of,
    with_spin,
)
from engines.blocks.placements import Well
from engines.support.errors import NotationError, quoted

WIDTH, HEIGHT = 10, 40
LONGEST_MESSAGE = 1_000_000  # bytes
_ORIENTATIONS, _SPINS = ("north", "east", "south", "west"), ("none", "mini", "full")

Message = Mapping[str, Any]


def read_message(line: bytes) -> Message:
    if len(line) > LONGEST_MESSAGE:
        raise NotationError("a line is longer than {:,} bytes", LONGEST_MESSAGE)
    try:
        message = json.loads(line)
    except (ValueError, RecursionError):
        message = None
    if not (isinstance(message, dict) and isinstance(message.get("type"), str)):
        text = line.decode(errors="replace").strip()
        raise NotationError("{} is not a JSON object with a type", quoted(text))
    return message


def rules_message(well: Well) -> Message:
    return {"type": "rules", "randomizer": "seven_bag" if well.from_bags else "uniform"}


def start_message(well: Well, view: BlocksPosition) -> Message:
    rows = [*view.rows, *[EMPTY * WIDTH] * (HEIGHT - len(view.rows))]
    queue = max(view.known, view.queue[:2], key=len)  # A bot may need two, to try the hold.
    randomizer: dict[str, Any] = {"type": rules_message(well)["randomizer"]}
    if well.from_bags:
        randomizer["bag_state"] = list(bag_after(well, view, queue).pool)
    return {
        "type": "start",
        "hold": (well.has_hold and view.hold) or None,
        "queue": list(queue),
        "combo": view.combo,
        "back_to_back": view.back_to_back,
        "board": [[{EMPTY: None, GARBAGE: "G"}.get(cell, cell) for cell in row] for row in rows],
        "randomizer": randomizer,
    }


def read_start(message: Message) -> BlocksPosition:
    """Its queue may be empty, and its stack higher than a game allows."""
    board = message.get("board")
    queue = message.get("queue")
    combo = message.get("combo") or 0
    is_grid = isinstance(board, list) and all(
        isinstance(r, list) and len(r) == WIDTH for r in board
    )
    if not (board and is_grid and len(board) <= HEIGHT):
        raise NotationError("board must be {} rows of {} cells", HEIGHT, WIDTH)
    if not isinstance(queue, list) or type(combo) is not int or not 0 <= combo < 10**6:
        raise NotationError("queue must be a list of pieces, and combo a count")
    return BlocksPosition(
        trimmed(["".join(map(_cell, row)) for row in board]),
        "".join(map(read_piece, queue)),
        "" if message.get("hold") is None else read_piece(message["hold"]),
        combo=combo,
        back_to_back=bool(message.get("back_to_back")),
    )


def _cell(cell: Any) -> str:
    return EMPTY if cell is None else cell if cell in tuple(PIECES) else GARBAGE


def read_piece(piece: Any) -> str:
    if piece not in tuple(PIECES):
        raise NotationError("{} is not one of the pieces {}", quoted(piece), PIECES)
    return str(piece)


def move_record(move: int) -> Message:
    shape, x, y = parts_of(move)
    location = {"type": piece_of(move), "orientation": _ORIENTATIONS[shape % 4], "x": x, "y": y}
    return {"location": location, "spin": _SPINS[spin_of(move)]}


def read_move(record: Any) -> int | None:
    """None for one that lies outside the board. Only a T's spin counts."""
    try:
        location = record["location"]
        piece = read_piece(location["type"])
        x = location["x"]
        y = location["y"]
        shape = 4 * PIECES.index(piece) + _ORIENTATIONS.index(location["orientation"])
        spin = _SPINS.index(record.get("spin", "none"))
        if not type(x) is type(y) is int:
            raise TypeError
    except (KeyError, TypeError, ValueError):
        raise NotationError("{} is not a move", quoted(json.dumps(record), 100)) from None
    if not all(0 <= x < WIDTH and 0 <= y < HEIGHT for x, y in cells_of(shape, x, y)):
        return None
    return with_spin(canonical(SHAPES, shape, x, y), spin if piece == "T" else 0)
