"""Reviewing a game: an analysis of each position, and from it a grade for each move."""

import math
import threading
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple, Self

from agents.agent import Agent, Analysis, Budget, Candidate
from agents.catalog import agents_for, make_agent, stored_agent
from agents.search.equities import ROLLOUT, closeness, with_deeper
from agents.search.solver.agent import SolverAgent
from agents.search.solver.plain_agent import TooLargeError, verdict_agent
from engines.game import Game, Move
from engines.support.errors import PlyscopeError
from workbench.study.finding import Finding
from workbench.study.grades import Grade, grade, is_mistake
from workbench.study.tree import Node

_SOLVER_BUDGET = Budget(seconds=15)
_WHOLE_CANDIDATES = _ROLLED_OUT = 2
_TIMES_AS_LONG, _SHORTEST_SECONDS, _LONGEST_SECONDS = 8, 2, 60  # of a second look


def review(
    game: Game[Any, Any],
    line: Sequence[Node],
    agent_spec: str | None = None,
    stop: threading.Event | None = None,
    seed: int | None = None,
    solver_budget: Budget = _SOLVER_BUDGET,
) -> Iterator[tuple[Node, Finding]]:
    """Yield each position that a move was made from, last first, with its analysis.

    Without an agent, the solver judges for as far back as it can, and then the default agent.
    Going backwards lets it reuse what it has just learned. The nodes are only read.
    """
    stop = stop or threading.Event()
    judge = make_agent(game, agent_spec, seed)
    solver_spec = None if agent_spec else verdict_agent(game)
    solver = make_agent(game, solver_spec) if solver_spec else None
    played = {node.parent: node.move for node in reversed(line)}
    for node in reversed(to_review(game, line)):
        finding = node.review
        is_stale = finding is None or (agent_spec and not finding.is_by(judge.spec))
        if is_stale and game.is_chance(node.position):
            finding = Finding.of(game, judge.spec, judge.final_analysis(node.position))
        elif is_stale:
            solved = None
            with suppress(TooLargeError):
                solved = solver and solver.final_analysis(node.position, solver_budget, stop)
            if solved and solved.is_solved:
                finding = Finding.of(game, SolverAgent.name, solved)
            else:
                solver = None
                found = judge.final_analysis(node.position, stop=stop)
                finding = Finding.of(game, judge.spec, _longer(found, node.finding, judge))
        assert finding
        finding = _completed(judge, finding, played[node], None, stop, bool(is_stale))
        if stop.is_set():
            return
        yield node, finding


def _longer(found: Analysis, held: Finding | None, judge: Agent) -> Analysis:
    """A short tree search must not overrule a long one that the user has already seen."""
    if held is None or not held.is_by(judge.spec) or not any(c.visits for c in found.candidates):
        return found
    seen = held.analysis
    is_whole = {c.move for c in seen.candidates} >= {c.move for c in found.candidates}
    return seen if is_whole and seen.nodes > found.nodes and not held.is_outdated else found


def look_again(
    game: Game[Any, Any], line: Sequence[Node], stop: threading.Event, seed: int | None = None
) -> Iterator[tuple[Node, Finding]]:
    """Like `review`, for the `doubtful` positions, each with a much longer search."""
    played = {node.parent: node.move for node in line}
    judges = dict[str, Agent]()
    for node in doubtful(line):
        assert node.review is not None
        spec, before = node.review.agent, node.review.analysis
        if spec not in judges:
            judges[spec] = _closer_judge(game, spec, seed)
        seconds = min(_LONGEST_SECONDS, max(_SHORTEST_SECONDS, _TIMES_AS_LONG * before.seconds))
        budget = Budget(seconds=seconds)
        judge = judges[spec]
        if node.review.has_equities and judge.name == ROLLOUT:
            moves = {played[node], *(each.move for each in before.candidates[:_ROLLED_OUT])}
            deeper = judge.final_analysis(node.position, None, stop, moves)
            finding = Finding.of(game, spec, with_deeper(before, deeper))
        else:
            finding = Finding.of(
                game, judge.spec, judge.final_analysis(node.position, budget, stop)
            )
            finding = _completed(judge, finding, played[node], budget, stop, is_new=True)
        if stop.is_set():
            return
        yield node, finding


def doubtful(line: Sequence[Node]) -> list[Node]:
    """The positions of the mistakes, but for those that the solver has judged."""
    before = (node.parent for node in line if is_mistake(node.grade))
    return [n for n in before if n and n.review and n.review.agent != SolverAgent.name]


def _closer_judge(game: Game[Any, Any], spec: str, seed: int | None) -> Agent:
    """A study names that agent, so it is never one that would run a file or a command."""
    if any(agent.name == ROLLOUT for agent in agents_for(game)):
        return make_agent(game, ROLLOUT, seed)  # Its search has no further depth to go to.
    with suppress(PlyscopeError):
        return stored_agent(game, spec, seed)
    return make_agent(game, None, seed)


def _completed(
    judge: Agent,
    finding: Finding,
    played: Move,
    budget: Budget | None,
    stop: threading.Event,
    is_new: bool,
) -> Finding:
    """With as close a look at the move that was played as at the best."""
    game = judge.game
    if not (is_new or finding.has_equities):
        return finding
    analysis = finding.analysis
    if finding.has_equities and (pruned := _pruned(analysis, played)):
        analysis = with_deeper(
            analysis, judge.final_analysis(analysis.position, budget, stop, pruned)
        )
    elif is_new and judge.favours_the_best:
        analysis = _fair(judge, analysis, played, budget, stop)
    if is_new and game.ply_cap:
        analysis = _slim(analysis, played)
    return finding if analysis is finding.analysis else Finding.of(game, finding.agent, analysis)


def _fair(
    judge: Agent, analysis: Analysis, played: Move, budget: Budget | None, stop: threading.Event
) -> Analysis:
    """The move that was played gets a search of its own, unless it is the best already."""
    if analysis.candidates[0].move == played:
        return analysis
    (own,) = judge.final_analysis(analysis.position, budget, stop, [played]).candidates
    others = (each for each in analysis.candidates if each.move != played)
    ranked = sorted([own, *others], key=lambda each: -each.score.value if each.score else math.inf)
    return replace(analysis, candidates=tuple(ranked))


def _slim(analysis: Analysis, played: Move) -> Analysis:
    """Keep only the scores of most candidates, since a game may have thousands of moves."""
    candidates = (
        each
        if rank < _WHOLE_CANDIDATES or each.move == played
        else Candidate(each.move, each.score, (each.move,))
        for rank, each in enumerate(analysis.candidates)
    )
    return replace(analysis, candidates=tuple(candidates))


def _pruned(analysis: Analysis, played: Move) -> list[Move]:
    """The move and the best, if the search gave the move up early: it is graded at equal depth."""
    own = next((c for c in analysis.candidates if c.move == played), None)
    if own and closeness(own) < closeness(analysis.candidates[0]):
        return [analysis.candidates[0].move, played]
    return []


def to_review(game: Game[Any, Any], line: Sequence[Node]) -> list[Node]:
    """The positions in which a move was made."""
    before = dict.fromkeys(node.parent for node in line if node.parent and node.move is not None)
    return [node for node in before if game.presentation.is_reviewed(node.position)]


class Graded(NamedTuple):
    """Making one only reads the node, so any thread may."""

    node: Node
    finding: Finding
    grades: dict[Move, Grade | None]

    @classmethod
    def of(cls, game: Game[Any, Any], node: Node, finding: Finding) -> Self:
        grades = {child.move: grade(game, finding.analysis, child.move) for child in node.children}
        if game.ply_cap and finding is not node.review:
            finding.pack()
        return cls(node, finding, grades)

    def apply(self) -> bool:
        """Whether that changed anything."""
        node = self.node
        before = (self.node.review, [child.grade for child in self.node.children])
        node.review = self.finding
        for child in node.children:
            child.grade = self.grades.get(child.move)
        return before != (node.review, [child.grade for child in node.children])


def has_opinions(findings: Iterable[Finding]) -> bool:
    """An agent that only chooses, or that scores all moves alike, would call every move best."""
    choices = [finding.analysis.candidates for finding in findings]
    return all(len(each) < 2 for each in choices) or any(
        any(c.verdict for c in each) or len({c.score.value for c in each if c.score}) > 1
        for each in choices
    )


def apply_review(game: Game[Any, Any], node: Node, finding: Finding) -> None:
    Graded.of(game, node, finding).apply()
