"""Skill and luck in a game that is scored by equity, on GNU Backgammon's scale."""

from bisect import bisect
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from agents.agent import Analysis
from engines.game import FIRST_PLAYER, Game, ListableGame
from engines.support.translation import tr, translatable
from workbench.study.tree import Node

# A player's rating, by the mean loss of a decision in thousandths.
_LIMITS = (2, 5, 8, 12, 18, 26, 35)
_RATINGS = (
    translatable("supernatural"),
    translatable("world class"),
    translatable("expert"),
    translatable("advanced"),
    translatable("intermediate"),
    translatable("casual"),
    translatable("beginner"),
    translatable("just starting"),
)
JOKER = 0.3  # the luck of a roll that is worth listing


def _scores(node: Node) -> tuple[Analysis, dict[Any, float]] | None:
    """The review of the position before `node` and its scores, if it gives the move an equity."""
    if node.parent is None or node.parent.review is None:
        return None
    if not node.parent.review.has_equities:
        return None
    analysis = node.parent.review.analysis
    scores = {c.move: c.score.value for c in analysis.candidates if c.score}
    return (analysis, scores) if node.move in scores else None


def loss_of(node: Node) -> float | None:
    """The equity that a player's move gave up."""
    if (found := _scores(node)) is None or found[0].is_chance:
        return None
    return max(found[1].values()) - found[1][node.move]


def luck_of(game: Game[Any, Any], node: Node) -> float | None:
    """A roll's equity less the mean of all rolls, for the player who goes on to play it."""
    if (
        (found := _scores(node)) is None
        or not found[0].is_chance
        or not isinstance(game, ListableGame)
    ):
        return None
    position, scores = found[0].position, found[1]
    odds = zip(game.legal_moves(position), game.chances(position), strict=True)
    return scores[node.move] - float(sum(scores.get(move, 0) * chance for move, chance in odds))


def match_loss_of(game: Game[Any, Any], node: Node) -> float | None:
    """In a match, the chance to win it that a player's move gave up."""
    if node.parent is None or (loss := loss_of(node)) is None:
        return None
    position = node.parent.position
    even, won = (game.presentation.match_chance(position, FIRST_PLAYER, e) for e in (0, 1))
    return None if even is None or won is None else loss * (won - even)


def is_joker(game: Game[Any, Any], node: Node) -> bool:
    return node.grade is None and abs(luck_of(game, node) or 0) >= JOKER


def is_by_equity(line: Sequence[Node]) -> bool:
    return any(node.review and node.review.has_equities for node in line)


def luck_text(luck: float) -> str:
    if abs(luck) < JOKER:
        return tr("luck {:+.2f}", luck)
    return tr("lucky, {:+.2f}", luck) if luck > 0 else tr("unlucky, {:+.2f}", luck)


@dataclass
class Performance:
    """One player's, in equity for each unit of the stake at the time."""

    losses: dict[str, float] = field(default_factory=dict)  # by kind of decision
    decisions: Counter[str] = field(default_factory=Counter)
    luck: float = 0.0

    @property
    def error_rate(self) -> float:
        return 1_000 * sum(self.losses.values()) / max(1, self.decisions.total())

    @property
    def rating(self) -> str:
        return _RATINGS[bisect(_LIMITS, self.error_rate)]

    @property
    def rates_text(self) -> str:
        """The error rate in each kind of decision."""
        rates = {kind: 1_000 * loss / self.decisions[kind] for kind, loss in self.losses.items()}
        return ", ".join(f"{tr(kind)} {rates[kind]:.1f}" for kind in sorted(rates, reverse=True))

    def __str__(self) -> str:
        luck = tr("luck {:+.2f}", self.luck)
        if not self.decisions:
            return luck
        rating = tr(self.rating)
        return tr("{}, error rate {:.1f} ({}); {}", rating, self.error_rate, self.rates_text, luck)


def decision_of(game: Game[Any, Any], node: Node) -> str:
    """Its kind; nothing for a forced move, or for one so plain that it would flatter the mean."""
    if (found := _scores(node)) is None or len(found[1]) < 2 or found[0].is_chance:
        return ""
    analysis, scores = found
    others = max(value for move, value in scores.items() if move != node.move)
    return str(
        game.presentation.decision_kind(analysis.position, node.move, scores[node.move] - others)
    )


def performances(game: Game[Any, Any], line: Sequence[Node]) -> dict[int, Performance]:
    found: dict[int, Performance] = {}
    for node in line:
        if (luck := luck_of(game, node)) is not None:
            found.setdefault(game.player(node.position), Performance()).luck += luck
        elif node.parent and (kind := decision_of(game, node)):
            own = found.setdefault(game.player(node.parent.position), Performance())
            own.losses[kind] = own.losses.get(kind, 0) + (loss_of(node) or 0)
            own.decisions[kind] += 1
    return found
