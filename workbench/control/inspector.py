"""Looks into one snapshot at a time in a thread, and always into the newest that was asked for."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache, partial
from itertools import zip_longest
from pathlib import Path
from typing import Any, NamedTuple

from PySide6.QtCore import QObject

from agents.agent import Analysis, Budget
from agents.catalog import make_agent
from agents.jobs.heartbeat import Heartbeat
from agents.models.pictures import Picture
from agents.runs.inspection import Inspection, Mistake
from agents.search.solver.plain_agent import TooLargeError, verdict_agent
from engines.game import Cell, Game, Position
from engines.plain_game import PythonGame
from engines.support.errors import PlyscopeError
from engines.support.translation import tr
from workbench.control.newest import NewestJob
from workbench.study.tables import Table

_SOLVER_BUDGET = Budget(seconds=3)


class Question(NamedTuple):
    game: Game[Any, Any]
    model: Path
    position: Position
    cells: Sequence[Cell]
    snapshots: tuple[tuple[int, Path], ...] = ()  # all of the run's, each with its step


@dataclass
class Answer:
    """Its parts arrive one after another, the quickest first."""

    question: Question
    opinion: Analysis
    influence: dict[Cell, float]
    pictures: Sequence[Picture] = ()
    exact: Analysis | None = None
    strongest: Analysis | None = None  # the default agent's, in a game that is scored by equity
    openings: Table = field(default_factory=list)
    worst: Sequence[Mistake] | None = None


class Inspector(NewestJob):
    def __init__(self, parent: QObject) -> None:
        super().__init__("inspection", parent)
        self._solved = lru_cache(maxsize=32)(_solution)
        self._choices = lru_cache(maxsize=256)(_opening_choices)

    def ask(self, question: Question) -> None:
        self.start(partial(self._work, question))

    def _work(
        self, question: Question, heartbeat: Heartbeat, report: Callable[[Any], None]
    ) -> None:
        game, model, position, cells, snapshots = question
        inspection = Inspection(game, model)
        opinion = inspection.opinions([position])[0]
        influence = inspection.influence(position, cells)
        pictures = inspection.model.pictures()
        report(answer := Answer(question, opinion, influence, pictures))
        heartbeat()
        answer.exact = self._solved(game, position)
        if isinstance(game, PythonGame) and game.is_compiled:  # It has no quick solver.
            answer.strongest = make_agent(game).final_analysis(position, stop=self.task.stop)
        report(answer)
        if game.presentation.landmarks():
            answer.openings = self._openings(game, snapshots, heartbeat)
            report(answer)
        answer.worst = inspection.failed_positions(heartbeat)
        report(answer)

    def _openings(
        self, game: Game[Any, Any], snapshots: Sequence[tuple[int, Path]], heartbeat: Heartbeat
    ) -> Table:
        """A column for each snapshot, in which a choice is written only if it has changed."""
        columns = [[tr("Opening"), *game.presentation.landmarks()]]
        before = list[str]()
        for step, file in snapshots:
            heartbeat()
            with suppress(PlyscopeError):  # The run may have thinned it out meanwhile.
                now = self._choices(game, file)
                changes = (new if new != old else "·" for new, old in zip_longest(now, before))
                columns.append([tr("Step {:,}", step), *changes])
                before = now
        columns.insert(1, [tr("Default agent"), *self._choices(game, None)])
        return [list(cells) for cells in zip(*columns, strict=True)]


def _opening_choices(game: Game[Any, Any], model: Path | None) -> list[str]:
    positions = list(game.presentation.landmarks().values())
    if model:
        moves = [found.candidates[0].move for found in Inspection(game, model).opinions(positions)]
    else:
        moves = [*map(make_agent(game).choose, positions)]
    return [*map(game.presentation.move_label, moves)]


def _solution(game: Game[Any, Any], position: Position) -> Analysis | None:
    if not (spec := verdict_agent(game)):
        return None
    try:
        solved = make_agent(game, spec).final_analysis(position, _SOLVER_BUDGET)
    except TooLargeError:
        return None
    return solved if solved.is_solved else None
