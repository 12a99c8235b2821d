"""What is wrong with an answer in practice, as moves to show. It keeps the right one hidden."""

import threading
from collections.abc import Sequence
from typing import Any, NamedTuple

from agents.agent import Agent, Budget
from agents.catalog import make_agent
from agents.puzzles import Prover
from engines.game import Game, Move, Position, Step
from engines.presentation import BETTER
from engines.support.translation import counted, tr
from workbench.study.reasons import distant_result, is_within_sight, reply_in
from workbench.study.review import apply_review, review
from workbench.study.sentences import judged
from workbench.study.tree import Study

_SOLVER_BUDGET = Budget(seconds=1.5)  # A person is waiting.
_DECISIONS_BEFORE_CHANCE = 2


class Refutation(NamedTuple):
    line: Sequence[Move]  # that follows the wrong move
    text: str


def refute(
    game: Game[Any, Any], position: Position, move: Move, best: Move, stop: threading.Event
) -> Refutation:
    after = game.play(position, move)
    nodes = Study.from_steps(game, [Step(None, position), Step(move, after)]).root.main_line()
    for node, finding in review(game, nodes, stop=stop, solver_budget=_SOLVER_BUDGET):
        apply_review(game, node, finding)
    own = judged(nodes[1], move)
    why = nodes[1].grade and nodes[1].grade.reason
    if why and any(spot.label == BETTER for spot in why.spots):
        is_far = own and own.verdict and not is_within_sight(own.verdict)
        leader = judged(nodes[1], best)
        why = distant_result(game, position, own, leader) if is_far and own and leader else None
    text = why.text if why else ""
    if game.player_count == 1 or game.outcome(after) or stop.is_set():
        return Refutation((), text)
    judge = make_agent(game)
    if game.presentation.mistake_kind(position, move) and (graded := nodes[1].grade):
        # A decision such as a double has no answer on the board, only a price.
        price = tr("On average, that gives up {:.0%} of the stake.", graded.loss or 0)
        return Refutation((), price if graded.loss else "")
    if unlucky := _worst_chance(judge, after, game.play(position, best), stop):
        return Refutation(unlucky.line, f"{text} {unlucky.text}".strip())
    line = list(own.line[1:]) if own else []
    reply = reply_in(game, after, why) if why else None
    if reply is not None and line[:1] != [reply]:
        line = [reply]
    line = line or [judge.final_analysis(after, stop=stop).candidates[0].move]
    is_lost = own and own.verdict and own.verdict.result < 0 and is_within_sight(own.verdict)
    if is_lost and not text and own and own.verdict:
        name = game.presentation.player_name(-game.player(position))
        text = tr("Now {} can win in {}.", name, counted(own.verdict.moves or 0, "move"))
    return Refutation(line if is_lost else line[:1], text or _answer(game, after, line[0]))


def refute_in_puzzle(
    game: Game[Any, Any], position: Position, move: Move, moves: int, stop: threading.Event
) -> Refutation:
    after = game.play(position, move)
    found = None if game.outcome(after) else Prover(game, moves + 1).analysis(after, Budget(), stop)
    if found is None:
        return Refutation((), "")
    reply = found.candidates[0].move
    text = _answer(game, after, reply)
    end = game.outcome(game.play(after, reply))
    text += " " + (f"{end.description}." if end else tr("Then the win in {} is gone.", moves))
    return Refutation([reply], text)


def defence(
    game: Game[Any, Any], position: Position, moves: int, stop: threading.Event
) -> tuple[list[Move], list[Move]]:
    """Find the most stubborn replies in a puzzle, and the answers that still win in time."""
    prover = Prover(game, moves + 1)
    replies = list[Move]()
    while found := prover.analysis(position, Budget(), stop):
        verdict = found.candidates[0].verdict
        if verdict and verdict.result > 0:
            wins = (c for c in found.candidates if c.verdict and c.verdict.result > 0)
            return replies, [c.move for c in wins if c.verdict and (c.verdict.moves or 0) <= moves]
        replies.append(found.candidates[0].move)
        if game.outcome(position := game.step(position, replies[-1])):
            break
    return replies, []


def _answer(game: Game[Any, Any], position: Position, reply: Move) -> str:
    if game.is_chance(position):
        return ""
    shown = game.presentation
    name = shown.player_name(game.player(position))
    return tr("{} answers with {}.", name, shown.move_phrase(position, reply))


def _worst_chance(
    judge: Agent, wrong: Position, right: Position, stop: threading.Event
) -> Refutation | None:
    """The roll after which the wrong move has cost most beside the right one, and its play."""
    game = judge.game
    if not game.presentation.reviews_luck:
        return None
    (line, wrong), (_, right) = (_until_chance(judge, each, stop) for each in (wrong, right))
    if not (game.is_chance(wrong) and game.is_chance(right)):
        return None
    own, other = (
        {c.move: c.score.value for c in judge.final_analysis(each).candidates if c.score}
        for each in (wrong, right)
    )
    roll = max(own, key=lambda each: own[each] - other.get(each, own[each]))
    rolled = game.play(wrong, roll)
    shown = game.presentation
    reply = judge.final_analysis(rolled, stop=stop).candidates[0].move
    words = shown.move_label(roll), _answer(game, rolled, reply)
    return Refutation([*line, roll, reply], tr("It costs most against a roll of {}: {}", *words))


def _until_chance(
    judge: Agent, position: Position, stop: threading.Event
) -> tuple[list[Move], Position]:
    game = judge.game
    line = list[Move]()
    for _ in range(_DECISIONS_BEFORE_CHANCE):
        if game.outcome(position) is None and not game.is_chance(position):
            line.append(judge.final_analysis(position, stop=stop).candidates[0].move)
            position = game.play(position, line[-1])
    return line, position
