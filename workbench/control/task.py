"""A long job in a thread, with progress and cancel: a review, a match, an export."""

import logging
import os
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, TypeAlias

from PySide6.QtCore import QObject, QThread, Signal

from agents.jobs.pool import STACK_BYTES
from engines.compiled import CompilationAbandoned, watch_compiler
from engines.support.errors import PlyscopeError
from engines.support.isolation.process import while_waiting
from engines.support.translation import tr

# Takes a stop flag, and a call that passes an item to the GUI thread.
Work: TypeAlias = Callable[[threading.Event, Callable[[Any], None]], object]


def give_way() -> None:
    """Let the window draw before this thread, and those that it starts, when the cores are full."""
    if sys.platform == "linux":  # Elsewhere this would lower the whole process.
        with suppress(OSError):
            os.nice(10)


def error_text(error: Exception, doing: str) -> str:
    """Our own errors speak for themselves; any other is a bug, and is logged."""
    if isinstance(error, PlyscopeError):
        return str(error)
    logging.getLogger("plyscope").error("The %s failed", doing, exc_info=error)
    return tr("an unexpected error: {}: {}", type(error).__name__, error)


@contextmanager
def abandoning(
    is_unwanted: Callable[[], bool], on_compile: Callable[[], None] = lambda: None
) -> Iterator[None]:
    """Raises CompilationAbandoned in place of waiting for the compiler, or for a user's file."""

    def give_up() -> None:
        if is_unwanted():
            raise CompilationAbandoned

    with watch_compiler(on_compile, is_unwanted), while_waiting(give_up):
        yield


class Thread(QThread):
    """Any of our threads may have to compile a kernel."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.setStackSize(STACK_BYTES)


class Task(Thread):
    """Runs one job at a time, and can be used again."""

    reported = Signal(object)
    ended = Signal(str)  # an error message, or ""

    def __init__(self, doing: str, parent: QObject) -> None:
        super().__init__(parent)
        self._doing = doing
        self._error = ""
        self.stop = threading.Event()
        self.is_busy = False
        self.result: Any = None
        self.finished.connect(self._on_finished)

    def begin(self, work: Work) -> None:
        if not self.is_busy:
            self._work = work
            self.stop = threading.Event()
            self.is_busy = True
            self.result = None
            self._error = ""
            self.start()

    def cancel(self) -> None:
        self.stop.set()

    def run(self) -> None:
        try:
            with abandoning(self.stop.is_set):
                self.result = self._work(self.stop, self.reported.emit)
        except CompilationAbandoned:
            pass
        except Exception as error:
            self._error = error_text(error, self._doing)
        finally:
            del self._work  # It may hold much memory.

    def _on_finished(self) -> None:
        self.wait()
        self.is_busy = False
        self.ended.emit(self._error)
