"""Candidates that are scored by equity, of which some were looked at more closely than others."""

from collections.abc import Sequence
from dataclasses import replace

from agents.agent import Analysis, Candidate, ScoreKind

ROLLOUT = "rollout"  # the name of the agent that rolls a game's candidates out, if it has one


def has_equities(analysis: Analysis | None) -> bool:
    score = analysis.candidates[0].score if analysis and analysis.candidates else None
    return score is not None and score.kind is ScoreKind.EQUITY


def closeness(candidate: Candidate) -> tuple[bool, float]:
    """A rollout looks closer than any search, and a deep search closer than a shallow one."""
    is_rolled_out = candidate.stderr is not None
    return is_rolled_out, 0 if is_rolled_out else candidate.plies or 0


def with_losses(ranked: Sequence[Candidate]) -> tuple[Candidate, ...]:
    """A move that was pruned is never shown as better than the first, which was searched."""
    best = _equity(ranked[0])
    found = []
    for each in ranked:
        equity = min(best, _equity(each))
        score = each.score and replace(each.score, value=equity)
        found.append(
            replace(each, score=score, details={**each.details, "loss": round(best - equity, 4)})
        )
    return tuple(found)


def with_deeper(analysis: Analysis, deeper: Analysis) -> Analysis:
    """`deeper` has looked again at some of the moves."""
    merged = {candidate.move: candidate for candidate in analysis.candidates}
    for each in deeper.candidates:
        known = merged.get(each.move, each)
        if closeness(each) >= closeness(known):
            merged[each.move] = replace(each, details={**known.details, **each.details})
    ranked = sorted(merged.values(), key=lambda c: (closeness(c), _equity(c)), reverse=True)
    return replace(deeper, candidates=with_losses(ranked))


def _equity(candidate: Candidate) -> float:
    return candidate.score.value if candidate.score else 0.0
