"""Long work calls a heartbeat several times a second, which raises if the work is to stop."""

import threading
from collections.abc import Callable
from typing import TypeAlias

Heartbeat: TypeAlias = Callable[[], None]


class Interrupted(Exception):
    """Raised by a heartbeat when the run is to stop."""


def no_heartbeat() -> None:
    """The heartbeat of a job that nobody can interrupt."""


def interrupt_if_set(stop: threading.Event) -> None:
    """With `partial`, the heartbeat of work that only a stop flag ends."""
    if stop.is_set():
        raise Interrupted
