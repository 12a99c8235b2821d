"""Falling blocks in words: diagrams, fumens, key paths and the names of clears."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import TYPE_CHECKING, Any

from engines.blocks import fumen, notation
from engines.blocks.board import BlocksPosition
from engines.blocks.scoring import Clear, attack_of, clear_name, is_difficult, kind_name
from engines.game import (
    Step,
)
from engines.presentation import Presentation, Reason
from engines.support.translation import tr

if TYPE_CHECKING:
    from engines.blocks.game import Blocks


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

    def move_worth(self, position: BlocksPosition, move: int) -> str:
        return clear_name(position.clear_by(self.game.well, move))

    def line_worth(self, position: BlocksPosition, line: Sequence[int]) -> str:
        clears = filter(_is_notable, self._clears(position, line))
        return "; ".join(map(clear_name, clears))

    def reason(
        self, position: BlocksPosition, played: Sequence[int], best: Sequence[int]
    ) -> Reason | None:
        """The line's greatest spin, tetris or perfect clear, or else its first move's clear."""
        wanted, got = self._clears(position, best), self._clears(position, played)
        kept = Counter(map(_kind, got))
        lost = Counter(_kind(clear) for clear in wanted if _is_notable(clear)) - kept
        if wanted[0].lines > got[0].lines and not _is_notable(wanted[0]):
            lost[_kind(wanted[0])] = 1
        if not lost:
            return None
        greatest = max((clear for clear in wanted if _kind(clear) in lost), key=attack_of)
        if later := wanted.index(greatest):
            return Reason(tr("Missed a {} with piece {}.", _kind(greatest), later + 1))
        return Reason(tr("Missed a {}.", _kind(greatest)))

    def _clears(self, position: BlocksPosition, line: Sequence[int]) -> list[Clear]:
        clears = []
        for move in line:
            clears.append(position.clear_by(self.game.well, move))
            position = self.game.step(position, move)
        return clears

    def facts(self, position: BlocksPosition) -> dict[str, Any]:
        well, facts = self.game.well, {"lines": position.lines, "score": position.score}
        if well.is_guideline:
            facts |= {name: getattr(position, name) for name in ("attack", "combo", "back_to_back")}
        return facts | ({"garbage_left": well.garbage - position.dug} if well.garbage else {})

    def figures(self, end: BlocksPosition) -> dict[str, float]:
        return {"pieces": end.placed, "attack_per_piece": end.attack / max(1, end.placed)}

    def figure_titles(self) -> dict[str, str]:
        well = self.game.well
        titles = {"pieces": tr("Pieces")} if well.garbage or well.is_guideline else {}
        return titles | ({"attack_per_piece": tr("Attack a piece")} if well.is_guideline else {})

    def score_parts(self, details: Mapping[str, Any]) -> list[str]:
        effects = [
            f"{tr(name.partition('/')[2].replace('_', ' ').capitalize())}: {value:+.3g}"
            for name, value in details.items()
            if name.startswith("effect/") and value and not isinstance(value, str)
        ]
        return [tr("Beside the average placement:"), *effects] if effects else []

    def move_record(
        self, position: BlocksPosition, move: int, details: Mapping[str, Any]
    ) -> dict[str, Any]:
        return {"keys": [key.name.lower() for key in self.game.keys(position, move)], **details}

    def status(self, position: BlocksPosition) -> str:
        outcome = self.game.outcome(position)
        return outcome.description if outcome else tr("{} to place", position.queue[0])

    def standing(self, position: BlocksPosition) -> float:
        return max(-1, 1 - 2 * len(position.rows) / self.game.well.height)


def _is_notable(clear: Clear) -> bool:
    return clear.is_perfect or is_difficult(clear.lines, clear.spin)


def _kind(clear: Clear) -> str:
    return tr("perfect clear") if clear.is_perfect else kind_name(clear)
