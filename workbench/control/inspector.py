"""Looks into one snapshot at a time in a thread, and always into the newest that was asked for."""

import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from pathlib import Path
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, Signal

from agents.agent import Analysis, Budget
from agents.catalog import make_agent
from agents.jobs.heartbeat import Interrupted, interrupt_if_set
from agents.models.pictures import Picture
from agents.runs.inspection import Inspection, Mistake
from agents.search.solver.plain_agent import TooLargeError, verdict_agent
from engines.game import Cell, Game, Position
from workbench.control.task import Task

_WORST, _SOLVER_BUDGET = 12, Budget(seconds=3)


class Question(NamedTuple):
    game: Game[Any, Any]
    model: Path
    position: Position
    cells: Sequence[Cell]


@dataclass
class Answer:
    """Its parts arrive one after another, the quickest first."""

    question: Question
    opinion: Analysis
    influence: dict[Cell, float]
    pictures: Sequence[Picture] = ()
    exact: Analysis | None = None
    worst: Sequence[Mistake] = ()


class Inspector(QObject):
    answered = Signal(object)
    failed = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._waiting: Question | None = None
        self._solved = lru_cache(maxsize=32)(_solution)
        self.task = Task("inspection", self)
        self.task.reported.connect(self.answered)
        self.task.ended.connect(self._on_end)

    def ask(self, question: Question) -> None:
        self._waiting = question
        self.task.cancel()
        if not self.task.is_busy:
            self._on_end("")

    def close(self) -> None:
        self._waiting = None

    def _on_end(self, error: str) -> None:
        if question := self._waiting:
            self._waiting = None
            self.task.begin(partial(self._work, question))
        elif error:
            self.failed.emit(error)

    def _work(
        self, question: Question, stop: threading.Event, report: Callable[[Any], None]
    ) -> None:
        game, model, position, cells = question
        inspection, heartbeat = Inspection(game, model), partial(interrupt_if_set, stop)
        opinion = inspection.opinions([position])[0]
        influence, pictures = inspection.influence(position, cells), inspection.model.pictures()
        report(answer := Answer(question, opinion, influence, pictures))
        try:
            heartbeat()
            answer.exact = self._solved(game, position)
            report(answer)
            answer.worst = inspection.worst_positions(_WORST, heartbeat)
            report(answer)
        except Interrupted:
            pass


def _solution(game: Game[Any, Any], position: Position) -> Analysis | None:
    if not (spec := verdict_agent(game)):
        return None
    try:
        solved = make_agent(game, spec).final_analysis(position, _SOLVER_BUDGET)
    except TooLargeError:
        return None
    return solved if solved.details.get("solved") else None
