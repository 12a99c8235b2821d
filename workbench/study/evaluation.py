"""How good each position is for the first player, on one scale, for the graph and the bar."""

import math
from collections.abc import Callable
from typing import Any

from agents.agent import Analysis, Score, ScoreKind
from agents.search.equities import has_equities
from engines.game import FIRST_PLAYER, Game, Position
from engines.plain_game import PythonGame
from workbench.study.grades import THRESHOLDS
from workbench.study.tree import Node
from workbench.study.turns import is_match
from workbench.study.verdicts import own_score


def points_at_top(game: Game[Any, Any]) -> float | None:
    """The lead that the top of the scale stands for, in a user's game for points."""
    margin = game.known_margin if isinstance(game, PythonGame) and not game.is_compiled else None
    return margin and float(f"{2 * margin:.1g}")


def evaluation(
    game: Game[Any, Any], node: Node, agent: str, quick: Analysis | None = None
) -> float | None:
    """Who is ahead, from -1 to 1, by `agent`'s analysis of the node or else its `quick` one."""
    own = node.finding.analysis if node.finding and node.finding.is_by(agent) else None
    values = (_value(game, node, analysis, _own_opinion) for analysis in (own, quick))
    return next((value for value in values if value is not None), None)


def standing(game: Game[Any, Any], node: Node, analysis: Analysis | None) -> float | None:
    """Who is ahead, from -1 to 1, by all that `analysis` holds. A proof outweighs an estimate."""
    return _value(game, node, analysis, _best_known)


def _value(
    game: Game[Any, Any],
    node: Node,
    analysis: Analysis | None,
    for_mover: Callable[[Analysis], float | None],
) -> float | None:
    if game.player_count == 1:
        return game.presentation.standing(node.position)
    if is_match(game, node.position):
        return _match_lead(game, node.position, analysis)
    top = points_at_top(game)
    if (outcome := game.outcome(node.position)) is not None:
        return _share(outcome.points, top) if top else outcome.winner
    if game.is_chance(node.position) or not (analysis and analysis.candidates):
        return None
    best = analysis.candidates[0]
    if top and best.score:
        is_bare_policy = best.prior is not None and best.visits is None  # It has no points.
        value = None if is_bare_policy else _share(best.score.value, top)
    else:
        value = for_mover(analysis)
    return None if value is None else value * game.player(node.position)


def _match_lead(
    game: Game[Any, Any], position: Position, analysis: Analysis | None
) -> float | None:
    """The chance to win the match, on this scale."""
    equity = 0.0
    if game.outcome(position) is None:
        score = analysis.candidates[0].score if analysis and has_equities(analysis) else None
        if score is None or game.is_chance(position):
            return None
        equity = score.value * score.player
    chance = game.presentation.match_chance(position, FIRST_PLAYER, equity)
    return None if chance is None else 2 * chance - 1


def _own_opinion(analysis: Analysis) -> float | None:
    value = _estimate(own_score(analysis.chosen))
    return _certain_result(analysis) if value is None else value


def _best_known(analysis: Analysis) -> float | None:
    value = _certain_result(analysis)
    return _estimate(analysis.candidates[0].score) if value is None else value


def _share(points: float, top: float) -> float:
    return max(-1, min(1, points / top))


def _certain_result(analysis: Analysis) -> float | None:
    results = [c.verdict.result for c in analysis.candidates if c.verdict]
    return max(results) if 1 in results or 0 < len(results) == len(analysis.candidates) else None


def _estimate(score: Score | None) -> float | None:
    if score is None or score.kind is ScoreKind.EXACT:
        return None
    if score.kind is ScoreKind.WIN_CHANCE:
        return max(-1, min(1, 2 * score.value - 1))
    if score.kind is ScoreKind.EQUITY:
        return math.tanh(score.value)
    return math.tanh(score.value / THRESHOLDS[score.kind][-1])
