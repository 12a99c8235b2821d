"""The one job pool. Its threads use every core, because jobs spend their time in kernels."""

import os
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import contextmanager
from functools import partial
from typing import TypeVar

from agents.jobs.ray_backend import RayCluster

Result = TypeVar("Result")
MAX_WORKERS = 256


def core_count() -> int:
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(usable or 1, MAX_WORKERS)


class JobPool:
    """With one worker, jobs run in the calling thread, in order.

    Given the address of a Ray cluster, the jobs that are `spread` go there.
    """

    def __init__(self, workers: int | None = None, ray: str | None = None) -> None:
        self.cluster = RayCluster(ray, workers) if ray else None
        self.workers = workers or core_count()
        self._threads = ThreadPoolExecutor(self.workers, thread_name_prefix="plyscope-job")

    def run(self, jobs: Sequence[Callable[[], Result]]) -> list[Result]:
        with self.running(jobs) as results:
            return results()

    @contextmanager
    def running(self, jobs: Sequence[Callable[[], Result]]) -> Iterator[Callable[[], list[Result]]]:
        """Start jobs and go on. Yields a call that gives their results; none outlives the block."""
        with self._started(jobs) as results:
            yield lambda: list(results())

    @contextmanager
    def _started(
        self, jobs: Sequence[Callable[[], Result]]
    ) -> Iterator[Callable[[], Iterator[Result]]]:
        if self.workers == 1:
            yield lambda: (job() for job in jobs)
            return
        futures = [self._threads.submit(job) for job in jobs]
        try:
            yield lambda: (future.result() for future in futures)
        finally:
            wait([future for future in futures if not future.cancel()])

    def spread(
        self, jobs: Sequence["partial[Result]"], heartbeat: Callable[[], None]
    ) -> list[Result]:
        with self.spreading(jobs, heartbeat) as results:
            return list(results())

    @contextmanager
    def spreading(
        self, jobs: Sequence["partial[Result]"], heartbeat: Callable[[], None]
    ) -> Iterator[Callable[[], Iterator[Result]]]:
        """Like `running`, for jobs that share no memory with the caller and can be pickled.

        The results come in order, each as soon as it is there.
        """
        if self.cluster:
            with self.cluster.running(jobs, heartbeat) as results:
                yield results
        else:
            with self._started(jobs) as results:
                yield results

    def close(self) -> None:
        if self.cluster:
            self.cluster.close()
        self._threads.shutdown()
