"""Falling blocks in words: diagrams, fumens and key paths."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import TYPE_CHECKING, Any

from engines.blocks import fumen, notation
from engines.blocks.board import BlocksPosition
from engines.blocks.pieces import parts_of, piece_of
from engines.game import (
    Step,
)
from engines.presentation import Presentation
from engines.support.translation import tr

if TYPE_CHECKING:
    from engines.blocks.game import Blocks

_ROTATION_SIGNS = "↑→↓←"


class BlocksPresentation(Presentation):
    game: "Blocks"
    standing_name = "Room left above the stack"

    def diagram(self, position: BlocksPosition) -> str:
        return notation.write(position, "\n", "\n")

    def share_text(self, steps: Sequence[Step]) -> str:
        """A fumen, where one can hold the field."""
        return fumen.write(self.game.well, list(steps)) or super().share_text(steps)

    def directions(self, steps: Sequence[Step]) -> list[str]:
        return [
            f"{self.game.move_text(move)}: {self.game.keys_text(before.position, move)}"
            for before, (move, _) in pairwise(steps)
            if move is not None
        ]

    def move_label(self, move: int) -> str:
        shape, x, y = parts_of(move)
        return f"{piece_of(move)}{_ROTATION_SIGNS[shape % 4]} {x},{y}"

    def move_record(
        self, position: BlocksPosition, move: int, details: Mapping[str, Any]
    ) -> dict[str, Any]:
        return {"keys": [key.name.lower() for key in self.game.keys(position, move)], **details}

    def status(self, position: BlocksPosition) -> str:
        outcome = self.game.outcome(position)
        return outcome.description if outcome else tr("{} to place", position.queue[0])

    def standing(self, position: BlocksPosition) -> float:
        return max(-1, 1 - 2 * len(position.rows) / self.game.well.height)
