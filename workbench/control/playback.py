"""Walks through a trace: by phases, by rounds, or by itself at a chosen speed."""

import time
from collections.abc import Mapping
from itertools import takewhile
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal

from agents.catalog import make_agent
from agents.trace import Trace
from agents.tracing import MAX_ROUNDS, MAX_STEPS, trace_of
from engines.game import Game, Position
from engines.support.errors import PlyscopeError
from engines.support.settings import Value
from engines.support.translation import tr
from workbench.control.task import Task

SECONDS_A_PHASE = (3, 1.5, 0.8, 0.4, 0.15, 0.05, 0.016)  # the speeds, slowest first
_SLICE_SECONDS = 0.012  # of a long jump, between two repaints
_MOST_STEPS_KEPT = 10_000  # while nobody looks. Each takes about 2 KB.
_SEED = 1  # so that a lecture goes as it was rehearsed


class Subject(NamedTuple):
    game: Game[Any, Any]
    position: Position
    agent: str
    depth: int
    update: str = ""
    dials: Mapping[str, Value] = {}
    version: tuple[str, ...] = ()  # of a user's agent's file, so that each save is drawn anew

    def traced(self) -> Trace:
        agent = make_agent(self.game, self.agent, _SEED)
        return trace_of(agent, self.position, self.depth, self.update, self.dials)


class Playback(QObject):
    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.subject: Subject | None = None
        self.trace: Trace | None = None
        self.error = ""
        self.is_playing = False
        self._is_stale = self._is_set_aside = False
        self._owed_rounds = self._owed_phases = 0
        self._task = Task("trace", self)  # Its start may compile, load torch, or search.
        self._task.ended.connect(self._on_made)
        self._clock = QTimer(self)
        self._hurry = QTimer(self, singleShot=True, interval=0)
        self._clock.timeout.connect(self.next_phase)
        self._hurry.timeout.connect(self._catch_up)
        self.set_speed(2)

    @property
    def is_busy(self) -> bool:
        return self._task.is_busy or bool(self.trace and (self._owed_rounds or self._owed_phases))

    def begin(self, subject: Subject) -> None:
        self.subject = subject
        self.trace = None
        self.error = ""
        self._is_stale = True
        self._is_set_aside = False
        self._stop()
        if not self._task.is_busy:
            self._on_made("")

    def set_aside(self) -> bool:
        """Free a long trace, and say whether there was one. `take_up` walks to its step again."""
        if not self.trace or (len(self.trace.steps) < _MOST_STEPS_KEPT and not self.is_busy):
            return False
        self._owed_rounds, self._owed_phases = self.place
        self.trace = None
        self._is_set_aside = True
        return True

    def take_up(self) -> None:
        if self._is_set_aside and self.subject:
            place = self.place
            self.begin(self.subject)
            self.advance(*place)

    def close(self) -> None:
        self._is_stale = False
        self._stop()

    def set_speed(self, speed: int) -> None:
        self._clock.setInterval(round(1000 * SECONDS_A_PHASE[speed]))

    def toggle(self) -> None:
        was_playing = self.is_playing
        self._stop()
        if not was_playing:
            self.is_playing = True
            self._clock.start()
        self.changed.emit()

    def next_phase(self) -> None:
        self.advance(phases=1)

    def advance(self, rounds: int = 0, phases: int = 0) -> None:
        self._owed_rounds += rounds
        self._owed_phases += phases
        self._catch_up()

    @property
    def place(self) -> tuple[int, int]:
        """The rounds and then the phases at which it stands, or which it is hurrying to."""
        if not (trace := self.trace):
            return self._owed_rounds, self._owed_phases
        if self._owed_rounds:
            return trace.rounds + self._owed_rounds, self._owed_phases
        begun = takewhile(lambda at: trace.steps[at].record is None, reversed(range(trace.at)))
        return trace.rounds, len(list(begun)) + self._owed_phases

    def seek(self, rounds: int, phases: int = 0) -> None:
        self._stop()
        trace = self.trace
        self.error *= trace is None  # It may have said that the trace is too long.
        while trace and (step := trace.current) and step.round > rounds:
            trace.back()
        self.advance(rounds - (trace.rounds if trace else 0), phases)

    def back(self) -> None:
        self._stop()
        if self.trace:
            self.trace.back()
        self.changed.emit()

    def _stop(self) -> None:
        self._clock.stop()
        self.is_playing = False
        self._owed_rounds = 0
        self._owed_phases = 0

    def _catch_up(self) -> None:
        if (trace := self.trace) is None:
            return
        deadline = time.perf_counter() + _SLICE_SECONDS
        try:
            while (self._owed_rounds or self._owed_phases) and time.perf_counter() < deadline:
                rounds, at = trace.rounds, trace.at
                if is_long := (rounds >= MAX_ROUNDS or at >= MAX_STEPS):
                    self.error = tr(
                        "a trace ends after {:,} rounds or {:,} steps", MAX_ROUNDS, MAX_STEPS
                    )
                if is_long or not trace.forward():
                    self._stop()
                elif self._owed_rounds:
                    self._owed_rounds -= trace.rounds - rounds
                else:
                    self._owed_phases -= trace.at - at
        except PlyscopeError as error:  # in a user's game
            self.trace = None
            self.error = str(error)
            self._stop()
        if self._owed_rounds or self._owed_phases:
            self._hurry.start()
        self.changed.emit()

    def _on_made(self, error: str) -> None:
        if self._is_stale and self.subject:
            self._is_stale = False
            subject = self.subject
            self._task.begin(lambda *_: subject.traced())
        else:
            self.trace = self._task.result
            self.error = error
            self._task.result = None
            self._catch_up()
        self.changed.emit()
