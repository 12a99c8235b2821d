"""Reviewing a game: an analysis of each position, and from it a grade for each move."""

import threading
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

from agents.agent import Analysis, Budget
from agents.catalog import make_agent
from agents.search.equities import closeness, has_equities, with_deeper
from agents.search.solver.agent import SolverAgent
from agents.search.solver.plain_agent import TooLargeError, verdict_agent
from engines.game import Game, Move
from engines.support.translation import tr
from workbench.study.finding import Finding
from workbench.study.grades import Level, grade, word_for
from workbench.study.skill import JOKER, loss_of, luck_of, luck_text, performances
from workbench.study.tree import Node

_SOLVER_BUDGET = Budget(seconds=15)


def review(
    game: Game[Any, Any],
    line: Sequence[Node],
    agent_spec: str | None = None,
    stop: threading.Event | None = None,
    seed: int | None = None,
) -> Iterator[tuple[Node, Finding]]:
    """Yield each position that a move was made from, last first, with its analysis.

    Without an agent, the solver judges for as far back as it can, and then the default agent.
    Going backwards lets it reuse what it has just learned. The nodes are only read.
    """
    stop = stop or threading.Event()
    judge = make_agent(game, agent_spec, seed)
    solver_spec = None if agent_spec else verdict_agent(game)
    solver = make_agent(game, solver_spec) if solver_spec else None
    played = {node.parent: node.move for node in line}
    for node in reversed(to_review(game, line)):
        finding = node.review
        is_stale = finding is None or (agent_spec and finding.agent != judge.spec)
        if is_stale and game.is_chance(node.position):
            finding = Finding.of(game, judge.spec, judge.final_analysis(node.position))
        elif is_stale:
            solved = None
            with suppress(TooLargeError):
                solved = solver and solver.final_analysis(node.position, _SOLVER_BUDGET, stop)
            if solved and solved.details["solved"]:
                finding = Finding.of(game, SolverAgent.name, solved)
            else:
                solver = None
                finding = Finding.of(
                    game, judge.spec, judge.final_analysis(node.position, stop=stop)
                )
        assert finding
        if pruned := _pruned(finding.analysis, played[node]):
            deeper = judge.final_analysis(node.position, stop=stop, moves=pruned)
            finding = Finding.of(game, finding.agent, with_deeper(finding.analysis, deeper))
        if stop.is_set():
            return
        yield node, finding


def _pruned(analysis: Analysis, played: Move) -> list[Move]:
    """The move and the best, if the search gave the move up early: it is graded at equal depth."""
    own = next((c for c in analysis.candidates if c.move == played), None)
    if own and has_equities(analysis) and closeness(own) < closeness(analysis.candidates[0]):
        return [analysis.candidates[0].move, played]
    return []


def to_review(game: Game[Any, Any], line: Sequence[Node]) -> list[Node]:
    """The positions in which a move was made."""
    before = (node.parent for node in line if node.parent and node.move is not None)
    return [node for node in before if game.presentation.is_reviewed(node.position)]


def apply_review(game: Game[Any, Any], node: Node, finding: Finding) -> None:
    node.review = finding
    for child in node.children:
        child.grade = grade(game, finding.analysis, child.move)


def describe(game: Game[Any, Any], node: Node, with_answer: bool = True) -> str:
    """A graded move, or a roll whose luck is known, in words."""
    name, label = game.presentation.player_name, game.presentation.move_label(node.move)
    if (luck := luck_of(game, node)) is not None:
        return f"{name(game.player(node.position))} {label}: {luck_text(luck)}"
    assert node.grade and node.parent
    found, player = node.grade, name(game.player(node.parent.position))
    caption = game.presentation.move_caption(node.parent.position, node.move)
    text = f"{player} {caption}: {_word(node)}"
    if found.better is None or not with_answer:
        return text
    if (loss := loss_of(node)) is not None:
        better = game.presentation.move_label(found.better)
        return tr("{}, loses {:.3f}. Better: {}", text, loss, better)
    return tr(
        "{}, {}. Better: {}, {}",
        text,
        found.played_worth,
        game.presentation.move_label(found.better),
        found.best_worth,
    )


def _word(node: Node) -> str:
    assert node.grade and node.parent
    return word_for(node.grade.level, bool(node.parent.review and node.parent.review.has_equities))


def is_notable(game: Game[Any, Any], node: Node) -> bool:
    return bool(node.grade and node.grade.level) or abs(luck_of(game, node) or 0) >= JOKER


def tally(game: Game[Any, Any], line: Sequence[Node]) -> list[str]:
    """For each player, how many moves got each grade or, by equity, their skill and their luck."""
    if found := sorted(performances(game, line).items(), reverse=True):
        lines = (f"{game.presentation.player_name(player)}: {own}" for player, own in found)
        return [*lines, *game.presentation.review_notes(line[0].position)]
    counts: dict[int, Counter[Level]] = {}
    for node in line:
        if node.grade and node.parent:
            counts.setdefault(game.player(node.parent.position), Counter())[node.grade.level] += 1
    return [
        f"{game.presentation.player_name(player)}: "
        + ", ".join(f"{tr(level.word)} {levels[level]}" for level in Level if levels[level])
        for player, levels in sorted(counts.items(), reverse=True)
    ]
