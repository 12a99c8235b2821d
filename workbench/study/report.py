"""An analysis in a few words."""

from dataclasses import replace
from typing import Any

from agents.agent import Analysis, Candidate, ScoreKind
from engines.game import Game, Verdict
from engines.support.spec import parse_spec
from engines.support.translation import counted, tr
from workbench.study.titles import agent_title
from workbench.study.tree import Node
from workbench.study.verdicts import shows_verdict

FEW_VISITS = 30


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
    """Write a count in four characters at most: 950, 9.5k, 95k, 9.5M."""
    for suffix in ("", "k", "M"):
        if count < 999.5:
            return f"{count:.1f}{suffix}" if suffix and count < 9.95 else f"{count:.0f}{suffix}"
        count /= 1000
    return f"{count:.1f}G"


def score_text(candidate: Candidate, is_precise: bool = False) -> str:
    """Its one score. A proof takes the place of an estimate."""
    score = candidate.score
    if shows_verdict(candidate):
        return str(candidate.verdict)
    if score is None:
        return "?" if candidate.prior is None or candidate.visits is not None else ""
    if is_precise or score.kind is not ScoreKind.WIN_CHANCE:
        return str(score)
    # Only a proof may look certain.
    return (
        "<1%" if score.value < 0.005 else ">99%" if score.value >= 0.995 else f"{score.value:.0%}"
    )


def match_chance(game: Game[Any, Any], analysis: Analysis, candidate: Candidate) -> float | None:
    """Turn a candidate's equity into the same player's chance to win the match."""
    score = candidate.score
    if score is None or score.kind is not ScoreKind.EQUITY:
        return None
    return game.presentation.match_chance(analysis.position, score.player, score.value)


def is_unsure(candidate: Candidate) -> bool:
    """Whether its score rests on too few visits to mean much."""
    is_few = candidate.visits is not None and candidate.visits < FEW_VISITS
    return is_few and not (candidate.verdict or candidate.exact is not None or candidate.stderr)


def effort(analysis: Analysis) -> str:
    """The one figure that says how much searching an analysis stands on."""
    if analysis.is_chance:
        return ""
    if analysis.trials:
        return tr("{:,} games rolled out for each", analysis.trials)
    if any(candidate.visits is not None for candidate in analysis.candidates):
        return counted(analysis.nodes, "visit")
    if analysis.depth is not None:
        return tr("{} ahead", counted(analysis.depth, "move"))
    return counted(analysis.nodes, "position") if analysis.nodes > 1 else ""


def circumstances(analysis: Analysis) -> list[str]:
    """The rest of what is known about a search."""
    if analysis.is_chance:
        return []
    parts = [tr("{:.1f} s", analysis.seconds)]
    searched = analysis.nodes - (analysis.kept or 0)
    if analysis.depth is not None and analysis.nodes:
        parts.insert(0, counted(analysis.nodes, "position"))
    if analysis.seconds > 0.01 and searched > 0:
        parts.append(tr("{} a second", short_count(searched / analysis.seconds)))
    if analysis.kept:
        parts.append(tr("{} from an earlier search", short_count(analysis.kept)))
    if analysis.is_solved:
        parts.append(tr("the result is proven"))
    if analysis.model_score:
        parts.append(tr("the model alone says {:.0%}", analysis.model_score.value))
    return parts


def beside_the_best(game: Game[Any, Any], node: Node) -> str:
    """Say what the analysis had found instead of a move that is scored as soon as it is made."""
    found = node.parent and (node.reason or node.parent.finding)
    if not found or node.move is None or game.legal_moves(found.analysis.position) is not None:
        return ""
    best = next(iter(found.analysis.candidates), None)
    if best is None or best.score is None:
        return ""
    worth = game.presentation.move_worth(found.analysis.position, best.move) or best.score
    return tr("{} found {}.", agent_title(game, parse_spec(found.agent)[0]), worth)
