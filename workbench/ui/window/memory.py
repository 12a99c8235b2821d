"""Collecting garbage safely, and giving freed memory back to the system."""

import ctypes
import gc
import sys

from PySide6.QtCore import QObject, QTimer

_C_LIBRARY = ctypes.CDLL(None) if sys.platform == "linux" else None
_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD, _M_ARENA_MAX = -1, -3, -8
_LARGE_BYTES = 4 * 2**20  # From this size, NumPy asks for huge pages, which a heap would keep.


def look_after_memory(owner: QObject) -> None:
    """A collection that a worker triggers would destroy widgets off the GUI thread, and crash.

    The timer also lets Python see a Ctrl+C while Qt is idle.
    """
    gc.disable()
    # The middle generation is collected often, since a long one would stall the window.
    gc.set_threshold(700, 1, 42)
    gc.freeze()  # What the imports made lives for ever, and need not be scanned again.
    if mallopt := getattr(_C_LIBRARY, "mallopt", None):
        mallopt(_M_MMAP_THRESHOLD, _LARGE_BYTES)
        mallopt(_M_TRIM_THRESHOLD, 2 * _LARGE_BYTES)
        mallopt(_M_ARENA_MAX, 1)  # With a heap each, threads cannot use what the others have freed.
    for milliseconds, chore in ((250, _collect_if_due), (5_000, _trim)):
        timer = QTimer(owner, interval=milliseconds)
        timer.timeout.connect(chore)
        timer.start()


def _collect_if_due() -> None:
    counts, limits = gc.get_count(), gc.get_threshold()
    if counts[0] > limits[0]:
        gc.collect(max(age for age in range(3) if counts[age] > limits[age]))


def _trim() -> None:
    """Unless asked, glibc keeps what each thread has freed for that thread's later use."""
    if trim := getattr(_C_LIBRARY, "malloc_trim", None):
        trim(0)
