"""An analysis in a few words."""

from dataclasses import replace
from typing import Any

from agents.agent import Analysis, Candidate, ScoreKind
from engines.game import Game, Verdict
from engines.support.spec import parse_spec
from engines.support.translation import tr
from workbench.study.tree import Node


def seen_by(analysis: Analysis, side: int | None) -> Analysis:
    """With the scores and verdicts for that player, in the same order. None is the mover."""
    mover = next((c.score.player for c in analysis.candidates if c.score), side)
    if side in (None, mover):
        return analysis

    def turned(each: Candidate) -> Candidate:
        score, verdict = each.score, each.verdict
        if score:
            value = (score.kind is ScoreKind.WIN_CHANCE) - score.value
            score = replace(score, value=value, player=-score.player)
        if verdict:
            verdict = Verdict(-verdict.result, verdict.moves, verdict.score and -verdict.score)
        return replace(each, score=score, verdict=verdict)

    return replace(analysis, candidates=tuple(map(turned, analysis.candidates)))


def short_count(count: float) -> str:
    """At most four characters: 950, 9.5k, 95k, 9.5M."""
    for suffix in ("", "k", "M"):
        if count < 999.5:
            return f"{count:.1f}{suffix}" if suffix and count < 9.95 else f"{count:.0f}{suffix}"
        count /= 1000
    return f"{count:.1f}G"


def summary(analysis: Analysis) -> str:
    """How much searching an analysis stands on."""
    if analysis.is_chance:
        return tr("Chance decides. Each outcome's prior is its probability.")
    has_visits = any(candidate.visits is not None for candidate in analysis.candidates)
    parts = [tr("{:,} visits", analysis.nodes) if has_visits else tr("{:,} nodes", analysis.nodes)]
    if kept := analysis.kept or 0:
        parts.append(tr("{} kept", short_count(kept)))
    if analysis.trials:
        parts = [tr("{:,} games rolled out for each", analysis.trials)]
    if analysis.depth is not None:
        parts.append(tr("depth {}", analysis.depth))
    parts.append(tr("{:.1f} s", analysis.seconds))
    searched = analysis.nodes - kept
    if analysis.seconds > 0.01 and searched > 0:
        parts.append(tr("{}/s", short_count(searched / analysis.seconds)))
    if analysis.is_solved:
        parts.append(tr("solved"))
    if analysis.model_score:
        parts.append(tr("before search {:.0%}", analysis.model_score.value))
    if analysis.note:
        parts.append(analysis.note)
    return " · ".join(parts)


def beside_the_best(game: Game[Any, Any], node: Node) -> str:
    """For a move that is scored as soon as it is made: what the analysis had found instead."""
    found = node.parent and (node.reason or node.parent.finding)
    if not found or node.move is None or game.legal_moves(found.analysis.position) is not None:
        return ""
    best = next(iter(found.analysis.candidates), None)
    if best is None or best.score is None:
        return ""
    worth = game.presentation.move_worth(found.analysis.position, best.move) or best.score
    return tr("for comparison, agent {} found {}", parse_spec(found.agent)[0], worth)
