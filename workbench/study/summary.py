"""A reviewed game as a whole: each side's grades and accuracy, and the turning point."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import Any

from agents.agent import Analysis, ScoreKind
from agents.search.results import is_win_loss
from engines.game import FIRST_PLAYER, SECOND_PLAYER, Game
from engines.support.translation import tr
from workbench.study.grades import THRESHOLDS, Level, is_mistake
from workbench.study.sentences import move_told, name_of
from workbench.study.skill import is_by_equity, match_loss_of, performances
from workbench.study.tables import Table
from workbench.study.tree import Node, Study
from workbench.study.turns import games_of, place_names, turns_of

CREDITS = {Level.BEST: 1.0, Level.INACCURACY: 0.75, Level.MISTAKE: 0.3, Level.BLUNDER: 0.0}
# With less of a chance than this, no move can give up enough to count as a mistake.
_LOST_CHANCE = THRESHOLDS[ScoreKind.WIN_CHANCE][1]


def accuracies(game: Game[Any, Any], line: Sequence[Node]) -> dict[int, float | None]:
    """Each player's mean credit. One who was lost from the start has None."""
    return {p: sum(own) / len(own) if own else None for p, own in credits_of(game, line).items()}


def credits_of(game: Game[Any, Any], line: Sequence[Node]) -> dict[int, list[float]]:
    """The credit of each move, by player.

    In a lost position any move would pass for a good one, so such moves are left out, and so are
    forced ones.
    """
    credits: defaultdict[int, list[float]] = defaultdict(list)
    for node in line if game.player_count == 2 else ():
        if node.grade and node.parent and node.parent.review and node.parent.review.has_choice:
            if node.parent.review.has_equities:  # The error rate takes the place of accuracy.
                continue
            own = credits[game.player(node.parent.position)]
            if not _is_lost(game, node.parent.review.analysis):
                own.append(CREDITS[node.grade.level])
    return credits


def _is_lost(game: Game[Any, Any], analysis: Analysis) -> bool:
    """In a game for points, the loser can still save some."""
    best = analysis.candidates[0]
    if best.verdict:
        return best.verdict.result < 0 and is_win_loss(game)
    is_chance = best.score and best.score.kind is ScoreKind.WIN_CHANCE
    return bool(is_chance and best.score and best.score.value < _LOST_CHANCE)


def grade_counts(game: Game[Any, Any], line: Sequence[Node]) -> dict[int, Counter[Level]]:
    counts: defaultdict[int, Counter[Level]] = defaultdict(Counter)
    for node in line:
        if node.grade and node.parent:
            counts[game.player(node.parent.position)][node.grade.level] += 1
    return counts


def size_of(node: Node) -> tuple[int, float]:
    """A key that sorts mistakes by grade, and then by the share of the score that they gave up."""
    if not (node.grade and node.grade.level):
        return 0, 0
    if node.grade.loss is not None:
        return node.grade.level, node.grade.loss
    review = node.parent.review if node.parent else None
    own, best = (
        review.score_of(move) if review else None for move in (node.move, node.grade.better)
    )
    return node.grade.level, 0 if own is None or best is None else best - own


def turning_point(game: Game[Any, Any], line: Sequence[Node]) -> int | None:
    """Its ply: the last move that changed the exact result, or else the one that gave up most."""
    swings = {}
    for ply, node in enumerate(line if game.player_count == 2 else ()):
        if is_mistake(node.grade) and node.parent and node.parent.review:
            candidates = node.parent.review.analysis.candidates
            best = candidates[0].score
            own = next((c.score for c in candidates if c.move == node.move), None)
            if best and own and best.kind is not ScoreKind.EXACT:
                swings[ply] = 0, match_loss_of(game, node) or best.value - own.value
            elif best and own and (best.value > 0 >= own.value or best.value >= 0 > own.value):
                swings[ply] = 1, ply
    return max(swings, key=swings.__getitem__, default=None)


def games_table(study: Study, line: Sequence[Node]) -> Table:
    """A row for each game of a match, with both error rates once it is reviewed."""
    game, players = study.game, (FIRST_PLAYER, SECOND_PLAYER)
    is_rated = is_by_equity(line)
    rated = map(game.presentation.player_name, players)
    rates_heading = [tr("Error rates, {} / {}", *rated)] if is_rated else []
    table: Table = [[tr("Game"), tr("Began at"), *rates_heading, tr("Won by")]]
    for number, nodes in enumerate(games_of(game, line), start=1):
        result = tr("Unfinished")
        skills = map(performances(game, nodes).get, players)
        if (outcome := game.outcome(nodes[-1].position)) and outcome.winner:
            result = f"{name_of(study, outcome.winner)} +{abs(outcome.points):g}"
        rates = " / ".join(f"{s.error_rate:.1f}" if s and s.decisions else "–" for s in skills)
        score = game.presentation.score_before(nodes[0].position)
        table.append([number, score, *([rates] if is_rated else []), result])
    return table


def player_summaries(game: Game[Any, Any], line: Sequence[Node]) -> dict[int, str]:
    """Sum up each player's grades in words or, by equity, their skill and their luck."""
    if is_by_equity(line):
        return {player: str(own) for player, own in performances(game, line).items()}
    texts = {
        player: ", ".join(f"{tr(level.word)} {own[level]}" for level in Level if own[level])
        for player, own in grade_counts(game, line).items()
    }
    for player, accuracy in accuracies(game, line).items():
        told = tr("lost from the start") if accuracy is None else tr("accuracy {:.0%}", accuracy)
        texts[player] = f"{texts.get(player, '')}; {told}"
    return texts


def summary(study: Study, line: Sequence[Node]) -> list[str]:
    """A line for each player, and one for the turning point."""
    game = study.game
    texts = sorted(player_summaries(game, line).items(), reverse=True)
    if is_by_equity(line):
        return [*(f"{name_of(study, p)}: {text}" for p, text in texts), *_costliest(study, line)]
    lines = [f"{game.presentation.player_name(player)}: {text}" for player, text in texts]
    if (ply := turning_point(game, line)) is not None:
        lines.append(tr("The game turned at move {}: {}.", ply, move_told(study, line[ply])))
    return lines


def _costliest(study: Study, line: Sequence[Node]) -> list[str]:
    if (ply := turning_point(study.game, line)) is None:
        return []
    node = line[ply]
    place = place_names(turns_of(study.game, line))[line[ply]]
    text = tr("The turning point. {}: {}.", place, move_told(study, node))
    if loss := match_loss_of(study.game, node):
        text += " " + tr("That gave up {:.1%} of the match.", loss)
    return [text]
