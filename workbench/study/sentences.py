"""A reviewed move, as one would tell it to a friend at the board."""

from typing import Any

from agents.agent import Candidate, ScoreKind
from engines.game import Game
from engines.presentation import BETTER
from engines.support.translation import counted, tr, translatable
from workbench.study.grades import Level, word_for
from workbench.study.reasons import capitalised, is_within_sight
from workbench.study.report import score_text
from workbench.study.skill import luck_of, luck_text
from workbench.study.tree import Node, Study

_VERDICTS = {
    Level.BEST: translatable("{}, a good move."),
    Level.INACCURACY: translatable("{}, an inaccuracy."),
    Level.MISTAKE: translatable("{}, a mistake."),
    Level.BLUNDER: translatable("{}, a blunder."),
}


def describe(study: Study, node: Node) -> str:
    """A graded move, or a roll whose luck is known."""
    game = study.game
    if (luck := luck_of(game, node)) is not None:
        name = name_of(study, game.player(node.position))
        return tr(
            "{} rolled {}: {}.", name, game.presentation.move_label(node.move), luck_text(luck)
        )
    assert node.grade
    told = move_told(study, node)
    level = node.grade.level
    if level and _is_by_equity(node):
        text = tr("{}, which is {}.", told, grade_word(node))
    else:
        text = tr("{}, the best move.", told) if is_best(node) else tr(_VERDICTS[level], told)
    return f"{text} {explanation(game, node)}".strip()


def name_of(study: Study, player: int) -> str:
    return study.players.get(player) or study.game.presentation.player_name(player)


def move_told(study: Study, node: Node) -> str:
    """Where players are rated, they go by their own names."""
    assert node.parent
    position = node.parent.position
    name = name_of(study, study.game.player(position)) if _is_by_equity(node) else ""
    return study.game.presentation.move_told(position, node.move, name)


def explanation(game: Game[Any, Any], node: Node) -> str:
    """What was wrong with a move, and what was better. Nothing for a good move."""
    if not (node.grade and node.parent) or node.grade.better is None:
        return ""
    better = game.presentation.move_phrase(node.parent.position, node.grade.better)
    if (why := node.grade.reason) is None:
        best = judged(node, node.grade.better)
        remark = game.presentation.remark(node.parent.position, best.details) if best else ""
        return f"{remark} {capitalised(_comparison(node, better))}".strip()
    names_it = why.text.startswith(capitalised(better)) or any(s.label == BETTER for s in why.spots)
    return why.text if names_it else f"{why.text} {capitalised(tr('{} was better.', better))}"


def grade_word(node: Node) -> str:
    assert node.grade
    return word_for(node.grade.level, _is_by_equity(node))


def is_best(node: Node) -> bool:
    """Whether the review found nothing better, where a good move may be a little worse."""
    if not (node.grade and node.parent and node.parent.review) or node.grade.level:
        return False
    own = judged(node, node.move)
    best = node.parent.review.analysis.candidates[0]
    return own is None or bool(own.score and best.score and own.score.value >= best.score.value)


def judged(node: Node, move: object) -> Candidate | None:
    """A move as the review saw it, in the position before `node`."""
    review = node.parent.review if node.parent else None
    return next((c for c in review.analysis.candidates if c.move == move), None) if review else None


def _is_by_equity(node: Node) -> bool:
    return bool(node.parent and node.parent.review and node.parent.review.has_equities)


def _comparison(node: Node, better: str) -> str:
    assert node.grade
    own = judged(node, node.move)
    best = judged(node, node.grade.better)
    if not (own and best and own.score and best.score):
        return tr("{} was better.", better)
    mine, its = own.verdict, best.verdict
    if mine and its and mine.result == its.result and mine.moves and its.moves:
        lengths = counted(its.moves, "move"), mine.moves
        if its.result < 0:
            return tr("{} holds out longer.", better)
        if is_within_sight(its):
            return tr("{} wins sooner: in {}, not {}.", better, *lengths)
        return tr("{} wins sooner.", better)
    if best.score.kind is ScoreKind.EQUITY:
        return tr("{} was better by {:.3f}.", better, best.score.value - own.score.value)
    return tr("{} was better: {} against {}.", better, score_text(best), score_text(own))
