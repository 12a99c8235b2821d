"""Reviewing a game: an analysis of each position, and from it a grade for each move."""

import threading
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

from agents.agent import Budget
from agents.catalog import make_agent
from agents.search.solver.agent import SolverAgent
from agents.search.solver.plain_agent import TooLargeError, verdict_agent
from engines.game import Game
from engines.support.translation import tr
from workbench.study.finding import Finding
from workbench.study.grades import Level, grade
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
    for node in reversed(to_review(game, line)):
        finding = node.review
        if finding is None or (agent_spec and finding.agent != judge.spec):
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
        if stop.is_set():
            return
        yield node, finding


def to_review(game: Game[Any, Any], line: Sequence[Node]) -> list[Node]:
    """The positions in which a player made a move. Luck gets no grade."""
    before = (node.parent for node in line if node.parent and node.move is not None)
    return [node for node in before if not game.is_chance(node.position)]


def apply_review(game: Game[Any, Any], node: Node, finding: Finding) -> None:
    node.review = finding
    for child in node.children:
        child.grade = grade(game, finding.analysis, child.move)


def describe(game: Game[Any, Any], node: Node, with_answer: bool = True) -> str:
    """A graded move in words."""
    assert node.grade and node.parent
    found, player = node.grade, game.presentation.player_name(game.player(node.parent.position))
    text = f"{player} {game.presentation.move_label(node.move)}: {tr(found.level.word)}"
    if found.better is None or not with_answer:
        return text
    return tr(
        "{}, {}. Better: {}, {}",
        text,
        found.played_worth,
        game.presentation.move_label(found.better),
        found.best_worth,
    )


def tally(game: Game[Any, Any], line: Sequence[Node]) -> list[str]:
    """For each player, how many moves got each grade."""
    counts: dict[int, Counter[Level]] = {}
    for node in line:
        if node.grade and node.parent:
            counts.setdefault(game.player(node.parent.position), Counter())[node.grade.level] += 1
    return [
        f"{game.presentation.player_name(player)}: "
        + ", ".join(f"{tr(level.word)} {levels[level]}" for level in Level if levels[level])
        for player, levels in sorted(counts.items(), reverse=True)
    ]
