"""Falling blocks in words: diagrams, fumens, key paths and the names of clears."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import Any, Protocol

from engines.blocks import fumen, notation
from engines.blocks.board import EMPTY, BlocksPosition
from engines.blocks.faults import Faults
from engines.blocks.pieces import cells_of, parts_of, piece_of, spin_of
from engines.blocks.placements import Well
from engines.blocks.scoring import Clear, attack_of, clear_name, is_difficult, kind_name
from engines.game import Key, Step
from engines.presentation import Presentation, Reason, ShownGame
from engines.support.translation import counted, tr, translatable

# By rotation, for the pieces that can fill the same columns in two ways.
_TURNED = (
    translatable("the {}"),
    translatable("the {} turned right"),
    translatable("the upside-down {}"),
    translatable("the {} turned left"),
)


class ShownBlocks(ShownGame, Protocol):
    """What the presentation asks of the game."""

    well: Well

    def step(self, position: BlocksPosition, move: int) -> BlocksPosition: ...
    def is_dug_out(self, position: BlocksPosition) -> bool: ...
    def keys(self, position: BlocksPosition, move: int) -> tuple[Key, ...]: ...
    def keys_text(self, position: BlocksPosition, move: int) -> str: ...


class BlocksPresentation(Presentation):
    game: ShownBlocks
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
        return tr("{} in {}", piece_of(move), _span(move))

    def move_caption(self, position: BlocksPosition, move: int) -> str:
        return tr("{}, {}", piece_of(move), _columns(move))

    def move_phrase(self, position: BlocksPosition, move: int) -> str:
        """It tells apart two placements in the same columns."""
        piece = piece_of(move)
        cells = cells_of(*parts_of(move))
        if spin_of(move):
            return tr("the T-spin in {}", _columns(move))
        name = tr(_TURNED[parts_of(move)[0] % 4 if piece in "TLJ" else 0], piece)
        if any(row[x] != EMPTY for x, y in cells for row in position.rows[y:]):
            return tr("{} tucked into {}", name, _columns(move))
        return tr("{} in {}", name, _columns(move))

    def move_told(self, position: BlocksPosition, move: int, name: str = "") -> str:
        return tr("The {} went into {}", piece_of(move), _columns(move))

    def move_worth(self, position: BlocksPosition, move: int) -> str:
        return clear_name(position.clear_by(self.game.well, move))

    def line_worth(self, position: BlocksPosition, line: Sequence[int]) -> str:
        clears = filter(_is_notable, self._clears(position, line))
        return "; ".join(map(clear_name, clears))

    def best_clear(self, position: BlocksPosition, line: Sequence[int]) -> str:
        """Name the line's best clear, such as "T-spin double".

        Empty for a line that clears nothing.
        """
        clears = [clear for clear in self._clears(position, line) if clear.lines]
        name = _kind(max(clears, key=lambda c: (_is_notable(c), attack_of(c)))) if clears else ""
        return name[:1].upper() + name[1:]

    def reason(
        self, position: BlocksPosition, played: Sequence[int], best: Sequence[int]
    ) -> Reason | None:
        """The gravest fault first. Of those that are alike, one that shows at once comes first."""
        after = self.game.step(position, played[0])
        if self.game.outcome(after) and not self.game.is_dug_out(after):
            return Reason(tr("This ends the game."), kind=translatable("Ended the game"))
        wanted, got = self._clears(position, best), self._clears(position, played)
        lost = Counter(map(_kind, filter(_is_notable, wanted))) - Counter(map(_kind, got))
        greatest = max((c for c in wanted if _kind(c) in lost), key=attack_of, default=None)
        missed = translatable("Missed a clear")
        if greatest is wanted[0]:
            return Reason(tr("Missed a {}.", _kind(wanted[0])), kind=missed)
        faults = Faults(self.game.well.width, position, played[0], best[0])
        texts = (
            faults.new_hole(),
            tr("This gives up a {} later on.", _kind(greatest)) if greatest else "",
            tr("Missed a chance to clear {}.", counted(wanted[0].lines, "line"))
            if wanted[0].lines > got[0].lines
            else "",
            faults.shape(),
        )
        kinds = translatable("Left a hole"), missed, missed, translatable("Spoiled the stack")
        found = (Reason(text, kind=kind) for text, kind in zip(texts, kinds, strict=True) if text)
        return next(found, None)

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


def _span(move: int) -> str:
    """The columns that a piece fills, counted from 1."""
    xs = [x + 1 for x, _ in cells_of(*parts_of(move))]
    return f"{min(xs)}–{max(xs)}" if min(xs) < max(xs) else str(xs[0])


def _columns(move: int) -> str:
    span = _span(move)
    return tr("column {}", span) if span.isdigit() else tr("columns {}", span)


def _is_notable(clear: Clear) -> bool:
    return clear.is_perfect or is_difficult(clear.lines, clear.spin)


def _kind(clear: Clear) -> str:
    return tr("perfect clear") if clear.is_perfect else kind_name(clear)
