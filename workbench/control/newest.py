"""Does one job at a time in a thread, and always the newest that was asked for."""

import threading
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any, TypeAlias

from PySide6.QtCore import QObject, Signal

from agents.jobs.heartbeat import Heartbeat, Interrupted, interrupt_if_set
from workbench.control.task import Task, give_way

# Takes a heartbeat, and a call that passes an answer to the GUI thread.
Job: TypeAlias = Callable[[Heartbeat, Callable[[Any], None]], object]


class NewestJob(QObject):
    answered = Signal(object)
    failed = Signal(str)

    def __init__(self, doing: str, parent: QObject) -> None:
        super().__init__(parent)
        self._waiting: Job | None = None
        self.task = Task(doing, self)
        self.task.reported.connect(self.answered)
        self.task.ended.connect(self._on_end)

    def start(self, job: Job) -> None:
        self._waiting = job
        self.task.cancel()
        if not self.task.is_busy:
            self._on_end("")

    def close(self) -> None:
        self._waiting = None

    def _on_end(self, error: str) -> None:
        if job := self._waiting:
            self._waiting = None
            self.task.begin(partial(_run, job))
        elif error:
            self.failed.emit(error)


def _run(job: Job, stop: threading.Event, report: Callable[[Any], None]) -> None:
    give_way()
    with suppress(Interrupted):
        job(partial(interrupt_if_set, stop), report)
