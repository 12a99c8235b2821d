"""Burst Chess as the rest of Plyscope sees it."""

from functools import cached_property

import numpy as np

from engines.burst import notation
from engines.burst.board import (
    BURSTS,
    CELLS,
    DRAW_PLY,
    PLAYER_NAMES,
    SIZE,
    START,
    BurstPosition,
    cell_text,
)
from engines.burst.kernels import KERNELS, state_of
from engines.burst.presentation import BurstPresentation
from engines.game import Cell, DraftField, EditableGame, Outcome, Reading
from engines.grid_game import grid_symmetries, read_cell, straight_lines
from engines.two_player import Encoding, State, TwoPlayerGame

_LEVELS = range(1, BURSTS)
BRUSH_LEVELS = (*_LEVELS, *(-level for level in _LEVELS), 0)


class Burst(TwoPlayerGame[BurstPosition], EditableGame[BurstPosition, int]):
    name = "burst"
    title = "Burst Chess"
    description = "Raise your cells until they burst, and take the board in a chain reaction."
    explanation = (
        "A move raises one of your own cells by a level. A cell of level 4 or more bursts: it "
        "empties, and gives its level less 3 to each of its four neighbours, which become yours "
        "and may burst in turn. You win when your opponent has no cell left, or when a cell "
        "reaches level 8.",
        "Click a cell to raise it. A position is a list of moves such as 3,3 7,7, or nine rows of "
        "signed levels followed by r or b.",
    )
    notation_symbols = notation.SYMBOLS
    presentation_type = BurstPresentation
    kernels = KERNELS
    constants = np.zeros(1, np.int64)
    move_count = CELLS
    max_plies = DRAW_PLY
    discount = 0.98

    def start(self, seed: int = 0) -> BurstPosition:
        return START

    def resemblance(self, text: str) -> float:
        return notation.resemblance(text)

    def read(self, text: str) -> Reading:
        return notation.read(text)

    def text(self, position: BurstPosition) -> str:
        return notation.write(position)

    def parse_move(self, position: BurstPosition, text: str) -> int:
        return read_cell(text, SIZE, SIZE)

    def move_text(self, move: int) -> str:
        return cell_text(move)

    def play(self, position: BurstPosition, move: int) -> BurstPosition:
        return position.play(move)

    def outcome(self, position: BurstPosition) -> Outcome | None:
        return position.outcome

    def legal_moves(self, position: BurstPosition) -> list[int]:
        sign = 0 if position.outcome else position.player
        return [cell for cell, level in enumerate(position.levels) if level * sign > 0]

    def grid(self, position: BurstPosition) -> list[list[str]]:
        """Levels are above 0 for the first player, and below it for the second."""
        cells = [f"{level:+d}" if level else "" for level in position.levels]
        return [cells[first : first + SIZE] for first in range(0, len(cells), SIZE)]

    def player(self, position: BurstPosition) -> int:
        return position.player

    def state(self, position: BurstPosition) -> State:
        return state_of(position)

    def move_cell(self, position: BurstPosition, move: int) -> Cell:
        return divmod(move, SIZE)

    @cached_property
    def encoding(self) -> Encoding:
        """One plane for the mover's levels, and one for the opponent's."""
        heights = [level / _LEVELS[-1] for level in _LEVELS]
        planes = ((0.0, 0.0), *((h, 0.0) for h in heights), *((0.0, h) for h in heights))
        patterns = straight_lines(SIZE, SIZE, 3)
        return Encoding(
            SIZE, SIZE, planes, patterns, grid_symmetries(SIZE, SIZE), (0, 4, 5, 6, 1, 2, 3)
        )

    @property
    def brushes(self) -> list[str]:
        return [
            *(f"{name} {level}" for name in PLAYER_NAMES.values() for level in _LEVELS),
            "Erase",
        ]

    def blank(self, draft: BurstPosition) -> BurstPosition:
        return BurstPosition((0,) * CELLS, draft.player)

    def paint(self, draft: BurstPosition, cell: Cell, brush: int) -> BurstPosition:
        levels = list(draft.levels)
        levels[cell[0] * SIZE + cell[1]] = BRUSH_LEVELS[brush]
        return BurstPosition(tuple(levels), draft.player)

    def draft_fields(self, draft: BurstPosition) -> list[DraftField]:
        return [DraftField("To move", PLAYER_NAMES[draft.player], tuple(PLAYER_NAMES.values()))]

    def with_field(self, draft: BurstPosition, name: str, value: str) -> BurstPosition:
        return BurstPosition(draft.levels, next(p for p, n in PLAYER_NAMES.items() if n == value))

    def check(self, draft: BurstPosition) -> None:
        draft.check()
