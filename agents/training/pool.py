"""The one job pool. Its threads use every core, because jobs spend their time in kernels."""

import os
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import contextmanager
from typing import TypeVar

Result = TypeVar("Result")
MAX_WORKERS = 256


def core_count() -> int:
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(usable or 1, MAX_WORKERS)


class JobPool:
    """With one worker, jobs run in the calling thread, in order."""

    def __init__(self, workers: int | None = None) -> None:
        self.workers = workers or core_count()
        self._threads = ThreadPoolExecutor(self.workers, thread_name_prefix="plyscope-job")

    def run(self, jobs: Sequence[Callable[[], Result]]) -> list[Result]:
        with self.running(jobs) as results:
            return results()

    @contextmanager
    def running(self, jobs: Sequence[Callable[[], Result]]) -> Iterator[Callable[[], list[Result]]]:
        """Start jobs and go on. Yields a call that gives their results; none outlives the block."""
        if self.workers == 1:
            yield lambda: [job() for job in jobs]
            return
        futures = [self._threads.submit(job) for job in jobs]
        try:
            yield lambda: [future.result() for future in futures]
        finally:
            wait([future for future in futures if not future.cancel()])

    def close(self) -> None:
        self._threads.shutdown()
