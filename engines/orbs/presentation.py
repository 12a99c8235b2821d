"""The orb puzzle in words: diagrams, directions and addresses."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import Any, Protocol

from engines.game import (
    Step,
)
from engines.orbs import notation
from engines.orbs.board import OrbPosition, Path, Tally
from engines.orbs.hazards import hazards_text
from engines.orbs.legs import arrows_text, place_text
from engines.presentation import Presentation, ShownGame
from engines.support.translation import counted, tr, translatable


class ShownOrbs(ShownGame, Protocol):
    """What the presentation asks of the game."""

    def tally(self, position: OrbPosition, path: Path) -> Tally: ...
    def result_text(self, position: OrbPosition, path: Path) -> str: ...


class OrbPresentation(Presentation):
    game: ShownOrbs
    no_moves_left = translatable("The path has been played. Step back to see the solver's paths.")

    def diagram(self, position: OrbPosition) -> str:
        width = position.columns
        orbs = position.orbs.upper()
        rows = [" ".join(orbs[start : start + width]) for start in range(0, len(orbs), width)]
        return "\n".join(
            filter(
                None,
                [*rows, hazards_text(position), notation.RELEASED if position.released else ""],
            )
        )

    def directions(self, steps: Sequence[Step]) -> list[str]:
        if len(steps) < 2 or steps[-1].move is None:
            return []
        cells = [steps[-2].position.cell(index) for index in steps[-1].move]
        turns = [
            "-".join(filter(None, (("", "down", "up")[r2 - r1], ("", "right", "left")[c2 - c1])))
            for (r1, c1), (r2, c2) in pairwise(cells)
        ]
        return [
            f"lift: row {cells[0][0] + 1}, column {cells[0][1] + 1}",
            f"drag: {' '.join(turns)}",
            f"arrows: {arrows_text(steps[-2].position, steps[-1].move)}",
        ]

    def share_text(self, steps: Sequence[Step]) -> str:
        """A Dawnglare address."""
        if len(steps) > 1 and steps[-1].move is not None:
            return notation.address(steps[-2].position, steps[-1].move)
        return notation.address(steps[-1].position)

    def move_label(self, move: Path) -> str:
        return f"{move[0]}…{move[-1]}"

    def move_name(self, position: OrbPosition, move: Path) -> str:
        combos = counted(self.game.tally(position, move).combos, "combo")
        return tr("{} from {}", combos, place_text(position, move[0]))

    def move_worth(self, position: OrbPosition, move: Path) -> str:
        return self.game.result_text(position, move)

    def move_record(
        self, position: OrbPosition, move: Path, details: Mapping[str, Any]
    ) -> dict[str, Any]:
        """A study keeps the goals as one text, and JSON can have a list."""
        return {
            "path": list(move),
            **details,
            "goals_met": str(details.get("goals_met", "")).split(),
        }

    def status(self, position: OrbPosition) -> str:
        outcome = self.game.outcome(position)
        return outcome.description if outcome else tr("Up to {}", counted(position.bound, "combo"))
