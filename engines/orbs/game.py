"""The orb puzzle as the rest of Plyscope sees it. One move, a whole path, ends the game."""

from collections.abc import Mapping
from itertools import pairwise
from typing import Any, Self

import numpy as np

from engines.game import (
    Cell,
    EditableGame,
    Frame,
    Game,
    Outcome,
    PictureGame,
    Position,
    Reading,
    Sighting,
    Step,
)
from engines.orbs import notation
from engines.orbs.board import (
    COLOURS,
    EMPTY,
    ORB_NAMES,
    SIZES,
    OrbPosition,
    Path,
    Tally,
    tally,
    waves,
)
from engines.orbs.hazards import check_path, hazards_text
from engines.orbs.legs import turns_of
from engines.orbs.presentation import OrbPresentation
from engines.support.errors import (
    IllegalMoveError,
    ImpossiblePositionError,
    PlyscopeError,
    SettingError,
    quoted,
)
from engines.support.settings import Settings, setting
from engines.support.text import Line
from engines.support.translation import counted, tr

MAX_STEPS = 200


class OrbSettings(Settings):
    rows: int = setting(5, "Of a random board, which is 4×5, 5×6 or 6×7.", 4, 6)
    columns: int = setting(6, "Of a random board. A board that is read sets its own size.", 5, 7)
    cascades: bool = setting(True, "The orbs that are left fall, and may match again.")
    diagonals: bool = setting(False, "The orb may also be dragged diagonally.")
    steps: int = setting(50, "The longest path.", 1, MAX_STEPS, title="Longest path")

    def check(self) -> None:
        if (self.rows, self.columns) not in SIZES.values():
            raise SettingError(
                "rows and columns must make 4×5, 5×6 or 6×7, not {}×{}", self.rows, self.columns
            )

    def edited(self, values: Mapping[str, Any]) -> Self:
        """A form changes one side at a time, so the other follows."""
        rows = values["rows"] if values["rows"] != self.rows else values["columns"] - 1
        return super().edited({**values, "rows": rows, "columns": rows + 1})


class Orbs(EditableGame[OrbPosition, Path], PictureGame[OrbPosition, Path]):
    name = "orbs"
    title = "Orb puzzle"
    description = "Drag one orb around the board to line up as many combos as you can."
    explanation = (
        "The orb that you drag swaps with each one that it passes. When you let go, each group of "
        "three or more in a line is a combo. The rest fall, and may match again.",
        "Paste or drop a screenshot to read your own board. A position is also a letter for each "
        "orb (R, B, G, L, D, H), or a Dawnglare address.",
    )
    settings_type = OrbSettings
    settings: OrbSettings
    notation_symbols = notation.SYMBOLS
    presentation_type = OrbPresentation
    picture_sizes = tuple(SIZES.values())

    def start(self, seed: int = 0) -> OrbPosition:
        cells = self.settings.rows * self.settings.columns
        return OrbPosition("".join(np.random.default_rng(seed).choice(list(COLOURS), cells)))

    def fresh_board(self, seed: int) -> OrbPosition:
        """Deal a board with no ready-made match, as the games do."""
        rng = np.random.default_rng(seed)
        board = self.start(seed)
        while found := waves(board.orbs, False):
            for cells in found[0].combos:
                board = board.with_orb(cells[1], COLOURS[rng.integers(len(COLOURS))])
        return board

    def carry_over(self, other: Game[Any, Any], position: Position) -> OrbPosition | None:
        is_resized = not isinstance(other, Orbs) or other.settings.rows != self.settings.rows
        return None if is_resized else position

    def resemblance(self, text: str) -> float:
        return notation.resemblance(text)

    def read(self, text: str) -> Reading:
        """An address's replay follows the board, which is still the position that was read."""
        board, replay, notes = notation.read(text)
        steps = [Step(None, board)]
        if replay:
            try:
                path = notation.read_path(board, replay)
                steps.append(Step(path, self.play(board, path)))
                notes.append(tr("the address's replay makes {}", self.result_text(board, path)))
            except PlyscopeError as error:
                notes.append(tr("skipped the address's replay: {}", error))
        return Reading(tuple(steps), tuple(notes), shown=0)

    def grid(self, position: OrbPosition) -> list[list[str]]:
        orbs, width = position.orbs, position.columns
        return [list(orbs[first : first + width]) for first in range(0, len(orbs), width)]

    def text(self, position: OrbPosition) -> str:
        parts = (
            position.orbs.upper(),
            hazards_text(position),
            notation.RELEASED if position.released else "",
        )
        return " ".join(filter(None, parts))

    def is_title(self, line: Line) -> bool:
        return notation.is_prose(line)

    def parse_move(self, position: OrbPosition, text: str) -> Path:
        return notation.read_path(position, text)

    def move_text(self, move: Path) -> str:
        return "-".join(map(str, move))

    def play(self, position: OrbPosition, move: Path) -> OrbPosition:
        if position.released:
            raise IllegalMoveError("the orb has been released, so the game is over")
        if not (type(move) is tuple and move and all(type(cell) is int for cell in move)):
            raise IllegalMoveError("{} is not a path", quoted(move))
        if len(move) - 1 > self.settings.steps:
            limit = self.settings.steps
            raise IllegalMoveError(
                "the path has {} steps; the limit is steps={}", len(move) - 1, limit
            )
        for cell in move:
            if not 0 <= cell < len(position.orbs):
                raise IllegalMoveError("cell {} is not from 0 to {}", cell, len(position.orbs) - 1)
        for step, (here, there) in enumerate(pairwise(move), start=1):
            if there not in position.neighbours(here, self.settings.diagonals):
                hint = (
                    tr(" without diagonals=true")
                    if there in position.neighbours(here, True)
                    else ""
                )
                raise IllegalMoveError("step {}: {} is not next to {}{}", step, there, here, hint)
        check_path(position, move)
        return position.dragged(move)._replace(released=True)

    def tally(self, position: OrbPosition, path: Path = ()) -> Tally:
        return tally(position.dragged(path).orbs, self.settings.cascades)

    def result_text(self, position: OrbPosition, path: Path) -> str:
        combos = self.tally(position, path).combos
        turns = turns_of(position, path)
        parts = [counted(combos, "combo"), counted(turns, "turn"), counted(len(path) - 1, "step")]
        if position.hazards.thorns:
            parts.append(counted(position.thorn_shifts(path), "thorn"))
        return tr(", ").join(parts)

    def outcome(self, position: OrbPosition) -> Outcome | None:
        if not position.released:
            return None
        combos = self.tally(position).combos
        return Outcome(None, tr("{} of {}", counted(combos, "combo"), position.bound), combos)

    @property
    def brushes(self) -> list[str]:
        return [*(name.capitalize() for name in ORB_NAMES.values()), "Erase"]

    def blank(self, draft: OrbPosition) -> OrbPosition:
        return OrbPosition(EMPTY * len(draft.orbs))

    def paint(self, draft: OrbPosition, cell: Cell, brush: int) -> OrbPosition:
        return draft.with_orb(cell[0] * draft.columns + cell[1], [*ORB_NAMES, EMPTY][brush])

    def check(self, draft: OrbPosition) -> None:
        if EMPTY in draft.orbs:
            row, column = draft.cell(draft.orbs.index(EMPTY))
            raise ImpossiblePositionError("row {}, column {} needs an orb", row + 1, column + 1)

    def see(self, picture: Any, frame: Frame | None = None) -> Sighting:
        from engines.orbs import screenshot  # Pillow is loaded only when it is needed.

        return screenshot.see(picture, frame)
