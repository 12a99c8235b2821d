"""The job pool's second back end: Ray, for more than one machine."""

import logging
import os
import pickle
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any

from engines.support.errors import PlyscopeError, SettingError, quoted

LOCAL = "local"
# Arguments that mean something only on this machine. A job must do without them.
_LOCAL_KEYWORDS = ("heartbeat", "on_game", "stop", "listener")
_RETRIES, _POLL_SECONDS = 5, 0.1


def _run_job(packed: bytes) -> bytes:
    """Plain pickle between our own processes: Ray's own would make the arrays read-only."""
    try:
        return pickle.dumps(pickle.loads(packed)())
    except PlyscopeError as error:
        return pickle.dumps(error)


class RayCluster:
    def __init__(self, address: str, workers: int | None) -> None:
        os.environ["RAY_USAGE_STATS_ENABLED"] = "0"
        if address == LOCAL:
            os.environ["RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER"] = "0"  # On any system: loopback only.
        try:
            import ray
        except ImportError:
            raise SettingError(
                '--ray needs the ray extra: pip install ".[ray]" in Plyscope\'s folder'
            ) from None
        self._ray: Any = ray
        try:
            if address == LOCAL:
                self._start_locally(workers)
            else:
                ray.init(address, logging_level=logging.ERROR)
        except (ConnectionError, ValueError, RuntimeError, TimeoutError, OSError) as error:
            raise SettingError(f"--ray: no cluster at {quoted(address, 80)}: {error}") from None
        self.workers = max(1, int(self._ray.cluster_resources().get("CPU", 1)))
        self._task = self._ray.remote(max_retries=_RETRIES)(_run_job)

    def _start_locally(self, workers: int | None) -> None:
        from unittest.mock import patch

        root = str(Path(__file__).resolve().parents[2])
        paths = os.pathsep.join(filter(None, (root, os.environ.get("PYTHONPATH"))))
        # Even with statistics off, Ray's API server asks the cloud's metadata addresses where it
        # runs. Jobs do not need that server, so it is not started.
        with (
            patch("ray._private.node.Node.start_api_server"),
            patch("ray._private.ray_constants.ENABLE_RAY_CLUSTER", False),  # if imported earlier
            patch.dict(os.environ, PYTHONPATH=paths),
        ):
            self._ray.init(
                LOCAL,
                num_cpus=workers,
                include_dashboard=False,
                log_to_driver=False,
                logging_level=logging.ERROR,
                object_store_memory=500_000_000,
            )

    @contextmanager
    def running(
        self, jobs: Sequence["partial[Any]"], heartbeat: Callable[[], None]
    ) -> Iterator[Callable[[], Iterator[Any]]]:
        """Ray does a job again if its worker is lost. Leaving the block cancels what is left."""
        sent = [self._task.remote(pickle.dumps(_portable(job))) for job in jobs]
        try:
            yield lambda: (self._result(each, heartbeat) for each in sent)
        finally:
            for each in self._ray.wait(sent, num_returns=len(sent), timeout=0)[1] if sent else ():
                self._ray.cancel(each, force=True)

    def _result(self, sent: Any, heartbeat: Callable[[], None]) -> Any:
        while not self._ray.wait([sent], timeout=_POLL_SECONDS)[0]:
            heartbeat()
        try:
            result = pickle.loads(self._ray.get(sent))
        except self._ray.exceptions.RayError as error:
            reason = str(error).strip().splitlines()[-1]
            raise PlyscopeError(f"a job failed on the Ray cluster: {reason}") from None
        if isinstance(result, PlyscopeError):
            raise result
        return result

    def close(self) -> None:
        self._ray.shutdown()


def _portable(job: "partial[Any]") -> "partial[Any]":
    keywords = {name: value for name, value in job.keywords.items() if name not in _LOCAL_KEYWORDS}
    return partial(job.func, *job.args, **keywords)
