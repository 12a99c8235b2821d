"""How a move is graded against the best one, for each kind of score."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from enum import IntEnum
from typing import Any

from agents.agent import Analysis, Candidate, ScoreKind
from engines.game import Game, Move, Verdict
from engines.plain_game import PythonGame
from engines.presentation import Reason
from engines.support.translation import tr, translatable
from workbench.study import reasons


class Level(IntEnum):
    BEST = 0
    INACCURACY = 1
    MISTAKE = 2
    BLUNDER = 3

    @property
    def word(self) -> str:
        return self.name.lower()

    @property
    def sign(self) -> str:
        return ("", "?!", "?", "??")[self]


# How much of the best move's score an inaccuracy, a mistake and a blunder give up.
THRESHOLDS = {
    ScoreKind.WIN_CHANCE: (0.05, 0.10, 0.20),
    ScoreKind.POINTS: (5, 15, 40),
    ScoreKind.COMBOS: (1, 2, 3),
    ScoreKind.EQUITY: (0.03, 0.06, 0.12),  # GNU Backgammon's, and so are the words
}
_EQUITY_WORDS = "best", translatable("doubtful"), translatable("bad"), translatable("very bad")


def word_for(level: Level, by_equity: bool) -> str:
    """The word that people read for a grade. Files and JSON always have the level's own word."""
    return tr(_EQUITY_WORDS[level] if by_equity else level.word)


def grading_rule() -> str:
    return tr(
        "With the solver: a blunder loses a game that could be held, a mistake turns a win into a "
        "draw or a long loss into a short one, and an inaccuracy wins later or loses sooner. "
        "Missing a win in one, or allowing one, is a mistake at least. With win chances, they "
        "give up {2:.0%}, {1:.0%} and {0:.0%}; with points, {5}, {4} and {3}; with combos, {8}, "
        "{7} and {6}. By equity, a move is doubtful from a loss of {9}, bad from {10} and very bad "
        "from {11}.",
        *(amount for amounts in THRESHOLDS.values() for amount in amounts),
    )


@dataclass(frozen=True, slots=True)
class Grade:
    level: Level
    better: Move | None  # None for a best move
    played_worth: str  # such as "loss in 4" or "31.0%"
    best_worth: str
    reason: Reason | None = None
    loss: float | None = field(default=None, compare=False)  # Files do not store it.


def grade(
    game: Game[Any, Any], analysis: Analysis, move: Move, explains: bool = True
) -> Grade | None:
    """None for luck, and if the analysis has no score for the move."""
    if analysis.is_chance:
        return None
    played = next((c for c in analysis.candidates if c.move == move), None)
    if (played := played or _scored_by_result(game, analysis, move)) is None:
        return None
    best = analysis.candidates[0]
    if played.score is None or best.score is None:
        return None
    loss = best.score.value - played.score.value
    if best.score.kind is ScoreKind.EXACT and isinstance(game, PythonGame) and not game.is_win_loss:
        # Only the margin counts, and not how soon it comes.
        level = Level(sum(loss >= each for each in _thresholds(game, analysis, ScoreKind.POINTS)))
        worths = str(played.score), str(best.score)
        return Grade(level, best.move if level else None, *worths, loss=loss)
    results = [each.verdict.result for each in (played, best) if each.verdict]
    if best.score.kind is ScoreKind.WIN_CHANCE and len(results) == 2 and 0 not in results:
        # What is proven outweighs the percentages, which in a debate are only the judge's beliefs.
        level = Level.BLUNDER if results[0] < results[1] else Level.BEST
    elif best.score.kind is not ScoreKind.EXACT:
        level = Level(sum(loss >= each for each in _thresholds(game, analysis, best.score.kind)))
    elif played.score.value < 0 <= best.score.value:
        level = Level.BLUNDER
    elif played.score.value == 0 < best.score.value:
        level = Level.MISTAKE
    else:
        level = Level.INACCURACY if loss > 0 else Level.BEST
        level = Level.MISTAKE if _hastens_the_loss(played.verdict, best.verdict) else level
    why = None
    if overlooked := reasons.oversight(game, analysis, move):
        level = max(level, Level.MISTAKE)
        (best, why) = overlooked
    elif level and explains:
        why = reasons.reason(game, analysis.position, played, best)
    worths = _worth(played), _worth(best)
    return Grade(level, best.move if level else None, *worths, why, None if overlooked else loss)


def _hastens_the_loss(played: Verdict | None, best: Verdict | None) -> bool:
    """A long loss is a game that a person may yet save. One that has come within sight is not."""
    if not (played and best and played.result < 0 and played.moves and best.moves):
        return False
    return played.moves <= min(reasons.WITHIN_SIGHT, best.moves / 2)


def is_mistake(graded: Grade | None) -> bool:
    return graded is not None and graded.level >= Level.MISTAKE


def is_good_answer(analysis: Analysis, graded: Grade | None) -> bool:
    """Whether a move counts as right in practice.

    By exact scores an inaccuracy keeps the result, so that will do.
    """
    best = analysis.candidates[0].score
    worst = Level.INACCURACY if best and best.kind is ScoreKind.EXACT else Level.BEST
    return graded is not None and graded.level <= worst


def _thresholds(game: Game[Any, Any], analysis: Analysis, kind: ScoreKind) -> Sequence[float]:
    """In a plain game, points that are results are graded by how large its results are."""
    if kind is ScoreKind.POINTS and isinstance(game, PythonGame):
        largest = max(abs(c.score.value) for c in analysis.candidates if c.score)
        if largest <= 1 or not game.is_win_loss:
            return [2 * game.scale * share for share in THRESHOLDS[ScoreKind.WIN_CHANCE]]
    return THRESHOLDS[kind]


def _scored_by_result(game: Game[Any, Any], analysis: Analysis, move: Move) -> Candidate | None:
    """Where moves cannot be listed, no analysis holds them all; but the result may tell."""
    best = analysis.candidates[0].score if analysis.candidates else None
    if move is None or best is None or game.legal_moves(analysis.position) is not None:
        return None
    outcome = game.outcome(game.play(analysis.position, move))
    return Candidate(move, replace(best, value=outcome.points), (move,)) if outcome else None


def _worth(candidate: Candidate) -> str:
    return str(candidate.verdict or candidate.score)
