"""How good each position is for the first player, on one scale, for the evaluation graph."""

import math
from typing import Any

from agents.agent import Analysis, ScoreKind
from engines.game import Game
from engines.plain_game import PythonGame
from workbench.study.grades import THRESHOLDS
from workbench.study.tree import Node
from workbench.study.verdicts import own_score


def points_at_top(game: Game[Any, Any]) -> float | None:
    """In a user's game for points, the lead that the scale's 1 stands for."""
    margin = game.known_margin if isinstance(game, PythonGame) and not game.is_compiled else None
    return margin and float(f"{2 * margin:.1g}")


def evaluation(
    game: Game[Any, Any], node: Node, agent: str, quick: Analysis | None = None
) -> float | None:
    """From -1 to 1, by `agent` alone: its analysis of the node, or else its `quick` one."""
    if game.player_count == 1:
        return game.presentation.standing(node.position)
    top = points_at_top(game)
    if (outcome := game.outcome(node.position)) is not None:
        return _share(outcome.points, top) if top else outcome.winner
    if game.is_chance(node.position):
        return None
    own = node.finding.analysis if node.finding and node.finding.is_by(agent) else None
    for analysis in filter(None, (own, quick)):
        if top and (best := analysis.candidates[:1]) and best[0].score:
            if best[0].prior is not None and best[0].visits is None:
                return None  # A bare policy's scores are not points of the game.
            return _share(best[0].score.value, top) * game.player(node.position)
        if (value := _estimate(analysis)) is not None or (
            value := _certain_result(analysis)
        ) is not None:
            return value * game.player(node.position)
    return None


def _share(points: float, top: float) -> float:
    return max(-1, min(1, points / top))


def _certain_result(analysis: Analysis) -> float | None:
    results = [c.verdict.result for c in analysis.candidates if c.verdict]
    return max(results) if 1 in results or 0 < len(results) == len(analysis.candidates) else None


def _estimate(analysis: Analysis) -> float | None:
    score = own_score(analysis.chosen) if analysis.candidates else None
    if score is None or score.kind is ScoreKind.EXACT:
        return None
    if score.kind is ScoreKind.WIN_CHANCE:
        return max(-1, min(1, 2 * score.value - 1))
    if score.kind is ScoreKind.EQUITY:
        return math.tanh(score.value)
    return math.tanh(score.value / THRESHOLDS[score.kind][-1])
