"""Falling blocks as the rest of Plyscope sees it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import groupby, product
from typing import Any

import numpy as np

from engines.blocks import fumen, notation
from engines.blocks.board import EMPTY, GARBAGE, BlocksPosition, trimmed
from engines.blocks.controls import BlocksController, key_paths
from engines.blocks.features import count_sequences
from engines.blocks.pieces import PIECES, SHAPES, move_of, parts_of, piece_of
from engines.blocks.placements import (
    FIELD_SIZE,
    MAX_HEIGHT,
    MAX_MOVES,
    MAX_WIDTH,
    ROOM,
    WORK_SIZE,
    Well,
)
from engines.blocks.presentation import BlocksPresentation
from engines.game import (
    Cell,
    DraftField,
    EditableGame,
    Game,
    Key,
    ListableGame,
    Outcome,
    Position,
    Reading,
    RealTimeGame,
    Step,
)
from engines.support.errors import IllegalMoveError, NotationError, SettingError, quoted
from engines.support.settings import Settings, setting
from engines.support.text import Line, drop_title, position_lines
from engines.support.translation import counted, tr

BRUSH_CELLS = GARBAGE + PIECES + EMPTY
_HASH_ROW = re.compile(r"^[ \t]*((?=#*[_.])(?=[_.]*#)[#_.]{5,14})(?![^\s/])", re.MULTILINE)
_DEEPEST_COMPILED_PERFT = 5  # Deeper counts are split up, so that Ctrl+C is heard between them.


@dataclass(frozen=True)
class BlocksSettings(Settings):
    width: int = setting(10, "Columns.", 5, MAX_WIDTH)
    height: int = setting(20, "Rows.", 4, MAX_HEIGHT)
    moves: str = setting(
        "reach",
        "reach: anywhere that the keys can take a piece. drop: straight down, as in the research.",
        choices=("reach", "drop"),
    )
    pieces: str = setting(
        "bag",
        "bag deals all seven in a random order; uniform draws each anew.",
        choices=("bag", "uniform"),
    )
    preview: int = setting(1, "How many of the coming pieces are known.", 0, 6)
    hold: bool = setting(False, "A piece may be put by, and swapped in later.")

    def check(self) -> None:
        if self.hold and not self.preview:
            raise SettingError("hold needs a preview of 1 or more: its first swap takes that piece")


class Blocks(
    ListableGame[BlocksPosition, int],
    EditableGame[BlocksPosition, int],
    RealTimeGame[BlocksPosition, int],
):
    name = "blocks"
    title = "Falling blocks"
    description = "Place each piece so that rows fill and clear, for as long as you can."
    explanation = (
        "A full row clears, and the game ends when the next piece has no room.",
        "Click a cell to place the piece there, or press P to play in real time. A position is "
        "rows of _ and X followed by the queue, or a fumen.",
    )
    settings_type = BlocksSettings
    settings: BlocksSettings
    notation_symbols = notation.SYMBOLS
    presentation_type = BlocksPresentation
    ply_cap = 100_000

    def __init__(self, settings: Settings | None = None) -> None:
        super().__init__(settings)
        own = self.settings
        self.well = Well(own.width, own.height, own.moves == "drop", own.pieces == "bag", own.hold)
        self.shown = 1 + own.preview

    def start(self, seed: int = 0) -> BlocksPosition:
        blank = BlocksPosition((), "", seed=seed)
        return replace(blank, queue=blank.upcoming(self.well, self.shown))

    def carry_over(self, other: Game[Any, Any], position: Position) -> BlocksPosition | None:
        fits = isinstance(other, Blocks) and other.well.width == self.well.width
        return position if fits and 0 < len(position.rows) <= self.well.height else None

    def view(self, position: BlocksPosition) -> BlocksPosition:
        queue = position.upcoming(self.well, self.shown)[: self.shown]
        return replace(position, queue=queue, seed=0)

    def plays_models_of(self, spec: str) -> bool:
        return spec.partition(":")[0] == self.name

    def read(self, text: str) -> Reading:
        lines, notes = drop_title(position_lines(text), self.is_title)
        if hashes := _HASH_ROW.search(text):
            raise NotationError("{} would be a comment; write filled cells as X", quoted(hashes[1]))
        if fumen.is_fumen(lines):
            reading = fumen.read(self.well, lines, self.shown)
            return replace(reading, notes=(*notes, *reading.notes))
        return Reading((Step(None, notation.read(self.well, lines)),), tuple(notes))

    def is_title(self, line: Line) -> bool:
        is_position = fumen.is_fumen([line]) or re.match(r"empty\b", line.text, re.IGNORECASE)
        return not is_position and super().is_title(line)

    def text(self, position: BlocksPosition) -> str:
        return notation.write(position)

    def parse_move(self, position: BlocksPosition, text: str) -> int:
        return notation.read_move(self.well, text)

    def move_text(self, move: int) -> str:
        return notation.move_text(move)

    def keys(self, position: BlocksPosition, move: int) -> tuple[Key, ...]:
        """A shortest key path to a legal move."""
        return key_paths(self.well, position, piece_of(move))[move]

    def keys_text(self, position: BlocksPosition, move: int) -> str:
        runs = ((key, len(list(run))) for key, run in groupby(self.keys(position, move)))
        return " ".join(f"{key}×{count}" if count > 1 else tr(key) for key, count in runs)

    def legal_moves(self, position: BlocksPosition) -> Sequence[int]:
        return position.moves(self.well)

    @property
    def all_moves(self) -> Sequence[int]:
        places = product(range(len(SHAPES)), range(self.well.width), range(self.well.height + ROOM))
        return [move_of(*place) for place in places]

    def features(self, position: BlocksPosition) -> list[bool]:
        """The filled cells, from the bottom; then each known piece and the held one, 1 of 7."""
        rows = [*position.rows, *[EMPTY * self.well.width] * (self.well.height + ROOM)]
        cells = [cell != EMPTY for row in rows[: self.well.height + ROOM] for cell in row]
        known = [*position.queue[: self.shown], position.hold]
        return cells + [piece == each for piece in known for each in PIECES]

    def play(self, position: BlocksPosition, move: int) -> BlocksPosition:
        if move in (moves := position.moves(self.well)):
            return position.after(self.well, move, self.shown)
        if not moves:
            raise IllegalMoveError("the game is over")
        if not (isinstance(move, int) and 0 <= parts_of(move)[0] < len(SHAPES)):
            raise IllegalMoveError("{} is not a placement", quoted(move))
        pieces = dict.fromkeys((position.queue[0], position.spare(self.well)))
        if piece_of(move) not in pieces:
            raise IllegalMoveError(
                "the piece to place is {}, not {}", tr(" or ").join(pieces), piece_of(move)
            )
        text = self.move_text(move)
        if self.well.drops:
            raise IllegalMoveError("{} is not a resting place that the piece can drop to", text)
        raise IllegalMoveError("{} is not a resting place that the piece can reach", text)

    def count_sequences(self, position: BlocksPosition, depth: int) -> int | None:
        if self.well.has_hold or depth > _DEEPEST_COMPILED_PERFT:
            return None
        pieces = np.array([PIECES.index(p) for p in position.upcoming(self.well, depth)[:depth]])
        fields, moves = (np.zeros((depth, size), np.int64) for size in (FIELD_SIZE, MAX_MOVES))
        fields[0], work = position.bits, np.zeros(WORK_SIZE, np.int64)
        return count_sequences(self.well, pieces, fields, moves, np.zeros(depth, np.int64), work)

    def points(self, position: BlocksPosition) -> float:
        return position.lines

    def outcome(self, position: BlocksPosition) -> Outcome | None:
        # A low stack always leaves a move, which spares most positions the search.
        if len(position.rows) <= self.well.height - 4 or position.moves(self.well):
            return None
        return Outcome(None, tr("Game over: {}", counted(position.lines, "line")), position.lines)

    def controller(self, position: BlocksPosition) -> BlocksController:
        return BlocksController(self.well, position)

    @property
    def brushes(self) -> list[str]:
        return ["Grey", *PIECES, "Erase"]

    def blank(self, draft: BlocksPosition) -> BlocksPosition:
        return replace(draft, rows=())

    def paint(self, draft: BlocksPosition, cell: Cell, brush: int) -> BlocksPosition:
        """Row 0 is the top of the room above the field."""
        y, x = self.well.height + ROOM - 1 - cell[0], cell[1]
        rows = list(draft.rows) + [EMPTY * self.well.width] * (y + 1 - len(draft.rows))
        rows[y] = rows[y][:x] + BRUSH_CELLS[brush] + rows[y][x + 1 :]
        return replace(draft, rows=trimmed(rows))

    def draft_fields(self, draft: BlocksPosition) -> list[DraftField]:
        hold = DraftField("Hold", draft.hold, ("", *PIECES))
        return [DraftField("Queue", draft.queue), *[hold] * self.well.has_hold]

    def with_field(self, draft: BlocksPosition, name: str, value: str) -> BlocksPosition:
        if name == "Hold":
            return replace(draft, hold=notation.read_hold(value))
        return replace(draft, queue=notation.read_queue(value))

    def check(self, draft: BlocksPosition) -> None:
        notation.check_height(self.well, draft.rows)
