"""Falling blocks as the rest of Plyscope sees it."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby, product
from typing import Any

import numpy as np

from engines.blocks import fumen, notation
from engines.blocks.bag import fitting_seed
from engines.blocks.board import EMPTY, GARBAGE, BlocksPosition, trimmed
from engines.blocks.controls import BlocksController, key_paths
from engines.blocks.features import count_sequences
from engines.blocks.garbage import LOWEST_FIELD, MAX_GARBAGE
from engines.blocks.other_fields import own_lines, without_hashes
from engines.blocks.pieces import (
    FULL_SPIN,
    MINI,
    PIECES,
    SHAPES,
    move_of,
    parts_of,
    piece_of,
    spin_of,
    with_spin,
)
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
from engines.support.grids import board_lines
from engines.support.settings import Settings, Value, setting
from engines.support.text import Line, check_length, drop_title, link_in, share_matching
from engines.support.translation import counted, tr, translatable

BRUSH_CELLS = GARBAGE + PIECES + EMPTY
MAX_PREVIEW = 14
_RACE = 100  # garbage lines
_BEGINS_FIELD = re.compile(r"empty\b|[_.]*G[G_.]{3}", re.IGNORECASE)
_DEEPEST_COMPILED_PERFT = 5  # Deeper counts are split up, so that Ctrl+C is heard between them.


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
    preview: int = setting(
        1, "How many of the coming pieces are known.", 0, MAX_PREVIEW, title="Previews"
    )
    hold: bool = setting(False, "A piece may be put by, and swapped in later.")
    scoring: str = setting(
        "classic",
        "guideline also counts T-spins, back-to-back, combos, perfect clears and attack.",
        choices=("classic", "guideline"),
    )
    garbage: int = setting(0, "Win by digging through so many garbage lines.", 0, MAX_GARBAGE)

    def check(self) -> None:
        if self.garbage and self.height < LOWEST_FIELD:
            raise SettingError("garbage needs a height of {} or more", LOWEST_FIELD)
        if self.hold and not self.preview:
            raise SettingError("hold needs a preview of 1 or more: its first swap takes that piece")


PRESETS = {
    translatable("Classic"): BlocksSettings(),
    translatable("Modern"): BlocksSettings(preview=5, hold=True, scoring="guideline"),
    translatable("Dig"): BlocksSettings(preview=5, hold=True, garbage=_RACE),
    translatable("Research"): BlocksSettings(height=10, moves="drop", pieces="uniform", preview=0),
}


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
        "Click a cell to place the piece there, or press Play for a game in real time. A position "
        "is rows of _ and X followed by the queue, or a fumen.",
    )
    settings_type = BlocksSettings
    settings: BlocksSettings
    notation_symbols = notation.SYMBOLS
    presentation_type = BlocksPresentation
    ply_cap = 100_000

    def __init__(self, settings: Settings | None = None) -> None:
        super().__init__(settings)
        own = self.settings
        kinds = own.moves == "drop", own.pieces == "bag", own.hold, own.scoring == "guideline"
        self.well = Well(own.width, own.height, *kinds, own.garbage)
        self.shown = 1 + own.preview

    def start(self, seed: int = 0) -> BlocksPosition:
        blank = BlocksPosition((), "", seed=seed)
        return replace(blank, queue=blank.upcoming(self.well, self.shown)).refilled(self.well, 0)

    def carry_over(self, other: Game[Any, Any], position: Position) -> BlocksPosition | None:
        """What the user set up is kept, but a race through garbage begins with its own field."""
        if not isinstance(other, Blocks) or position == other.start(position.seed):
            return None
        fits = other.well.width == self.well.width and len(position.rows) <= self.well.height
        return position if fits and (other.well.garbage or not self.well.garbage) else None

    def adopted(self, position: BlocksPosition) -> BlocksPosition:
        """A modern player counts on the bag, so the seed becomes one that finishes the queue's."""
        if position.seed or position.placed or not self.well.is_guideline:
            return position
        return replace(position, seed=fitting_seed(self.well, position))

    def view(self, position: BlocksPosition) -> BlocksPosition:
        queue = position.upcoming(self.well, self.shown)[: self.shown]
        filled_in = max(position.filled_in, self.shown - len(position.queue))
        return replace(position, queue=queue, seed=0, filled_in=filled_in)

    def plays_models_of(self, spec: str) -> bool:
        return spec.partition(":")[0] == self.name

    def resemblance(self, text: str) -> float:
        if fumen.is_fumen([Line(1, text)]):
            return 1
        return share_matching(r"(?:[IOTSZJLXG_.]{8,12}/?)+(?:\s+[IOTSZJL]+\b)?", text)

    def read(self, text: str) -> Reading:
        check_length(text)
        lines, notes = board_lines(without_hashes(text, self.well.width), self.well.width)
        if fumen.is_fumen(lines):
            reading = fumen.read(self.well, lines, self.shown)
        else:
            reading = self._read_field(lines)
        if reading.position.hold and not self.well.has_hold:
            notes.append(tr("the held piece is ignored, since the game has no hold=true"))
        if self.well.garbage and fumen.is_fumen(lines):
            notes.append(
                tr("garbage will rise under this field, since the game is a race through it")
            )
        needs = self._needs(reading)
        return replace(reading, notes=(*notes, *reading.notes), needs=needs)

    def _read_field(self, lines: list[Line]) -> Reading:
        if link := link_in(lines, lambda _: False, self.is_title)[0]:
            raise NotationError(
                "the address {} holds no fumen; open it, and copy the fumen", quoted(link, 60)
            )
        lines, notes = drop_title(lines, self.is_title)
        position = notation.read(self.well, own_lines(lines, self.well.width, notes))
        if not position.queue:
            notes.append(
                tr("there is no queue, so the pieces are dealt from seed {}", position.seed)
            )
            position = replace(position, queue=position.upcoming(self.well, self.shown))
        return Reading((Step(None, position),), tuple(notes))

    def _needs(self, reading: Reading) -> dict[str, Value]:
        """The settings that a reading needs.

        A game's last queue tells how far its player could see.

        A hold comes from a modern game, and so brings that scoring with it.
        """
        own = self.settings
        last = reading.steps[-1].position
        needs = dict(reading.needs)
        if not own.hold and any(step.position.hold for step in reading.steps):
            needs["hold"] = True
        if (
            preview := min(max(len(last.queue) - 1, int("hold" in needs)), MAX_PREVIEW)
        ) > own.preview:
            needs["preview"] = preview
        if ("hold" in needs or last.combo or last.back_to_back) and not self.well.is_guideline:
            needs["scoring"] = "guideline"
        if last.dug and not own.garbage and own.height >= LOWEST_FIELD:
            needs["garbage"] = min(MAX_GARBAGE, (last.dug // _RACE + 1) * _RACE)
        return needs

    def is_title(self, line: Line) -> bool:
        is_position = fumen.is_fumen([line]) or _BEGINS_FIELD.match(line.text)
        return not is_position and super().is_title(line)

    def text(self, position: BlocksPosition) -> str:
        return notation.write(position)

    def parse_move(self, position: BlocksPosition, text: str) -> int:
        """The ending may be left out where only a spin reaches the place."""
        move = notation.read_move(self.well, text)
        if spin_of(move) or not self.well.is_guideline:
            return move
        return position.legal_form(self.well, move) or move

    def move_text(self, move: int) -> str:
        return notation.move_text(move)

    def keys(self, position: BlocksPosition, move: int) -> tuple[Key, ...]:
        """A shortest key path to a legal move."""
        return key_paths(self.well, position, piece_of(move))[move]

    def keys_text(self, position: BlocksPosition, move: int) -> str:
        runs = ((key, len(list(run))) for key, run in groupby(self.keys(position, move)))
        return " ".join(f"{key}×{count}" if count > 1 else tr(key) for key, count in runs)

    def grid(self, position: BlocksPosition) -> list[list[str]]:
        above = [EMPTY * self.well.width] * (self.well.height - len(position.rows))
        return [[cell.strip(EMPTY) for cell in row] for row in (*above, *position.rows[::-1])]

    def legal_moves(self, position: BlocksPosition) -> Sequence[int]:
        return () if self.is_dug_out(position) else position.moves(self.well)

    def is_dug_out(self, position: BlocksPosition) -> bool:
        return 0 < self.well.garbage <= position.dug

    @property
    def all_moves(self) -> Sequence[int]:
        places = product(range(len(SHAPES)), range(self.well.width), range(self.well.height + ROOM))
        moves = [move_of(*place) for place in places]
        spins = (MINI, FULL_SPIN) if self.well.is_guideline else ()
        return moves + [with_spin(m, spin) for spin in spins for m in moves if piece_of(m) == "T"]

    def features(self, position: BlocksPosition) -> list[bool]:
        """The filled cells, from the bottom; then each known piece and the held one, 1 of 7.

        Where they count, the last two say whether a combo and back-to-back are going.
        """
        rows = [*position.rows, *[EMPTY * self.well.width] * (self.well.height + ROOM)]
        cells = [cell != EMPTY for row in rows[: self.well.height + ROOM] for cell in row]
        known = [*self.view(position).queue, position.hold]
        streaks = [position.combo > 0, position.back_to_back] if self.well.is_guideline else []
        return cells + [piece == each for piece in known for each in PIECES] + streaks

    def play(self, position: BlocksPosition, move: int) -> BlocksPosition:
        if move in (moves := self.legal_moves(position)):
            return self.step(position, move)
        if not moves:
            raise IllegalMoveError("the game is over")
        is_number = isinstance(move, int) and 0 <= spin_of(move) <= FULL_SPIN
        if not (is_number and parts_of(move)[0] < len(SHAPES)):
            raise IllegalMoveError("{} is not a placement", quoted(move))
        pieces = dict.fromkeys((position.queue[0], position.spare(self.well)))
        if piece_of(move) not in pieces:
            raise IllegalMoveError(
                "the piece to place is {}, not {}", tr(" or ").join(pieces), piece_of(move)
            )
        text = self.move_text(move)
        if spin_of(move) and not self.well.is_guideline:
            raise IllegalMoveError("{}: spins count only with scoring=guideline", text)
        if (other := position.legal_form(self.well, move)) is not None:
            raise IllegalMoveError("{}: that place is reached as {}", text, self.move_text(other))
        if self.well.drops:
            raise IllegalMoveError("{} is not a resting place that the piece can drop to", text)
        raise IllegalMoveError("{} is not a resting place that the piece can reach", text)

    def step(self, position: BlocksPosition, move: int) -> BlocksPosition:
        return position.after(self.well, move, self.shown)

    def count_sequences(self, position: BlocksPosition, depth: int) -> int | None:
        if self.well.has_hold or self.well.garbage or depth > _DEEPEST_COMPILED_PERFT:
            return None
        pieces = np.array([PIECES.index(p) for p in position.upcoming(self.well, depth)[:depth]])
        fields, moves = (np.zeros((depth, size), np.int64) for size in (FIELD_SIZE, MAX_MOVES))
        fields[0] = position.bits
        work = np.zeros(WORK_SIZE, np.int64)
        return count_sequences(self.well, pieces, fields, moves, np.zeros(depth, np.int64), work)

    def points(self, position: BlocksPosition) -> float:
        if self.well.garbage:
            return position.dug
        return position.score if self.well.is_guideline else position.lines

    def outcome(self, position: BlocksPosition) -> Outcome | None:
        if self.is_dug_out(position):
            text = tr("Dug out with {}", counted(position.placed, "piece"))
            return Outcome(None, text, self.points(position))
        # A low stack always leaves a move, which spares most positions the search.
        if len(position.rows) <= self.well.height - 4 or position.moves(self.well):
            return None
        text = tr("Game over: {}", counted(position.lines, "line"))
        return Outcome(None, text, self.points(position))

    @property
    def used_keys(self) -> Sequence[Key]:
        return [key for key in Key if self.well.has_hold or key is not Key.HOLD]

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
        return [DraftField("Queue", draft.queue), *([hold] if self.well.has_hold else [])]

    def with_field(self, draft: BlocksPosition, name: str, value: str) -> BlocksPosition:
        if name == "Hold":
            return replace(draft, hold=notation.read_hold(value))
        return replace(draft, queue=notation.read_queue(value))

    def check(self, draft: BlocksPosition) -> None:
        notation.check_height(self.well, draft.rows)
