"""Pausing and stopping a run from another thread, and the clock that times it."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager


class Control:
    """The clock runs only inside `timing`, and not while paused."""

    def __init__(self, stop: threading.Event | None = None) -> None:
        self.stop = stop or threading.Event()
        self.is_paused = False
        self._lock = threading.Lock()
        self._is_timing = False
        self._seconds = 0.0
        self._since: float | None = None

    @property
    def seconds(self) -> float:
        with self._lock:
            return self._seconds + (time.monotonic() - self._since if self._since else 0)

    def set_paused(self, is_paused: bool) -> None:
        self._switch(self._is_timing, is_paused)

    def wait_while_paused(self) -> None:
        while self.is_paused and not self.stop.wait(0.05):
            pass

    @contextmanager
    def timing(self, is_timing: bool = True) -> Iterator[None]:
        was_timing = self._is_timing
        self._switch(is_timing, self.is_paused)
        try:
            yield
        finally:
            self._switch(was_timing, self.is_paused)

    def _switch(self, is_timing: bool, is_paused: bool) -> None:
        with self._lock:
            now = time.monotonic()
            self._seconds += now - self._since if self._since else 0
            self._is_timing = is_timing
            self.is_paused = is_paused
            self._since = now if is_timing and not is_paused else None
