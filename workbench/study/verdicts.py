"""What is proven outranks what an agent guesses: it orders the candidates, and gives the scores."""

from collections.abc import Mapping
from dataclasses import astuple, replace
from typing import Any

from agents.agent import MOST_PLIES, WIN_POINTS, Analysis, Candidate, Score, ScoreKind
from agents.search.results import is_win_loss, literal_if_due
from engines.game import Game, Move, Verdict
from engines.support.translation import tr

_EQUAL = 1e-6
_RIVAL_SHARE = 0.1  # of the first move's visits
_VISIBLE_LEAD = 0.015


def verdicts_of(analysis: Analysis) -> dict[Move, Verdict]:
    return {c.move: c.verdict for c in analysis.candidates if c.verdict}


def with_verdicts(
    game: Game[Any, Any], analysis: Analysis, verdicts: Mapping[Move, Verdict]
) -> Analysis:
    """Wins first and losses last. Between them, and among equals, the agent's order stays."""
    if not (analysis.candidates and verdicts):
        return analysis
    chosen = analysis.chosen
    own = sorted(analysis.candidates, key=lambda each: each is not chosen)
    # Without a formula, a search's points are the results themselves.
    win = 1 if any(c.verdict and c.score and abs(c.score.value) == 1 for c in own) else WIN_POINTS
    judged = [_judged(game, c, verdicts[c.move], win) if c.move in verdicts else c for c in own]
    # A win of unknown length cannot be placed among those whose length is known.
    vague = {c.verdict.result for c in judged if c.verdict and c.verdict.score is None}

    def merit(candidate: Candidate) -> tuple[float, ...]:
        result, moves, score = astuple(candidate.verdict or Verdict(0))
        return (result,) if result in vague else (result, score or 0, -result * (moves or 0))

    return _reordered(analysis, sorted(judged, key=merit, reverse=True))


def _judged(game: Game[Any, Any], candidate: Candidate, verdict: Verdict, win: int) -> Candidate:
    score, value = candidate.score, verdict.score
    if _is_belief(score):
        value = None
    elif score and score.kind is ScoreKind.WIN_CHANCE:
        value = (verdict.result + 1) / 2
    elif score and score.kind is ScoreKind.POINTS and is_win_loss(game):
        plies = min(2 * verdict.moves - (verdict.result > 0), MOST_PLIES) if verdict.moves else 0
        value = verdict.result * max(1, win - plies)
    candidate = replace(candidate, verdict=verdict)
    if score is None or value is None:
        return candidate
    return _rescored(candidate, literal_if_due(game, replace(score, value=value)))


def _rescored(candidate: Candidate, score: Score) -> Candidate:
    own = candidate.score
    is_replaced = own and own.kind is not ScoreKind.EXACT and own.value != score.value
    if own and is_replaced and candidate.estimate is None:
        candidate = replace(candidate, estimate=round(float(own.value), 5))
    return replace(candidate, score=score)


def _is_belief(score: Score | None) -> bool:
    return score is not None and score.kind is ScoreKind.WIN_CHANCE and score.is_literal


def _reordered(analysis: Analysis, ranked: list[Candidate]) -> Analysis:
    own = analysis.chosen.move
    return replace(
        analysis, candidates=tuple(ranked), choice=None if ranked[0].move == own else own
    )


def with_solution(game: Game[Any, Any], analysis: Analysis, solved: Analysis) -> Analysis:
    """With chance, or with one player, the solver has exact scores where it has no verdicts."""
    exact = {c.move: c.score for c in solved.candidates if c.score}
    if not exact or next(iter(exact.values())).kind is ScoreKind.EXACT:
        return with_verdicts(game, analysis, verdicts_of(solved))
    verdicts = verdicts_of(solved)
    judged = []
    for each in analysis.candidates:
        known = replace(
            each, exact=round(exact[each.move].value, 6), verdict=verdicts.get(each.move)
        )
        judged.append(_rescored(known, exact[each.move]))
    return _reordered(analysis, sorted(judged, key=lambda each: -exact[each.move].value))


def is_wrong(analysis: Analysis) -> bool:
    """Whether the agent's choice is proven to end worse than the best move. Slower is not worse."""
    if analysis.choice is None:
        return False
    own, best = analysis.chosen, analysis.candidates[0]
    if own.verdict and best.verdict and own.verdict.result != best.verdict.result:
        return True
    are_exact = all(each.verdict or each.exact is not None for each in (own, best))
    if not (are_exact and own.score and best.score) or own.score.is_decided:
        return False
    return (
        own.score.kind is not ScoreKind.EXACT and abs(own.score.value - best.score.value) > _EQUAL
    )


def own_score(candidate: Candidate) -> Score | None:
    """The agent's, whether or not a proof has replaced it."""
    score, estimate = candidate.score, candidate.estimate
    return replace(score, value=estimate) if score and estimate is not None else score


def shows_verdict(candidate: Candidate) -> bool:
    """Whether its verdict says all that its score does. A margin or a judge's belief says more."""
    score = candidate.score
    if candidate.verdict is None or _is_belief(score):
        return False
    if score is None or score.kind is ScoreKind.WIN_CHANCE or score.is_decided:
        return True
    if score.kind is ScoreKind.EXACT and candidate.verdict.moves:
        return True  # Such a score only counts the moves to the end.
    return score.kind in (ScoreKind.POINTS, ScoreKind.EXACT) and candidate.verdict.result == 0


def _outscored_text(game: Game[Any, Any], analysis: Analysis) -> str:
    if not analysis.candidates:
        return ""
    first, *others = analysis.candidates
    if not (first.visits and first.score and first.score.kind is ScoreKind.WIN_CHANCE):
        return ""
    for other in () if first.verdict else others:
        is_rival = other.visits and first.visits > other.visits > _RIVAL_SHARE * first.visits
        if is_rival and other.score and other.score.value > first.score.value + _VISIBLE_LEAD:
            name = game.presentation.move_phrase(analysis.position, other.move)
            return tr("{} scores higher, but the search trusts the move it has visited most.", name)
    return ""


def choice_text(game: Game[Any, Any], analysis: Analysis) -> str:
    """Why the agent's choice, the first candidate and the highest score are not all one move."""
    if analysis.choice is None:
        return _outscored_text(game, analysis)
    own, best = analysis.chosen, analysis.candidates[0]
    own_worth, best_worth = (c.verdict if shows_verdict(c) else c.score for c in (own, best))
    own_name, best_name = (
        game.presentation.move_phrase(analysis.position, c.move) for c in (own, best)
    )
    if is_wrong(analysis):
        text = tr("The agent is wrong: it would play {} ({}), but {} is better ({}).")
    elif own.verdict and best.verdict and own.verdict.moves and best.verdict.result:
        text = tr("The agent would play {0}, but {2} wins sooner.")
        if best.verdict.result < 0:
            text = tr("The agent would play {0}, but {2} holds out longer.")
    else:
        text = tr("The agent would play {} ({}), but {} comes first ({}).")
    return text.format(own_name, own_worth or "?", best_name, best_worth or "?")
