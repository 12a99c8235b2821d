"""The job pool's second back end: Ray, for more than one machine."""

import logging
import os
import pickle
import socket
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from agents.jobs.attachments import Attachment, attach, copies_of
from agents.jobs.heartbeat import no_heartbeat
from engines.support.errors import PlyscopeError, SettingError, quoted
from engines.support.files import named_paths

LOCAL = "local"
_LOOPBACK = "127.0.0.1"
# At 0, Ray listens on the loopback address only, on any system. Ray reads it when it is imported.
_CLUSTERS = "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER"
# Arguments that mean something only on this machine. A job must do without them.
_LOCAL_KEYWORDS = ("heartbeat", "on_game", "stop", "listener")
_RETRIES, _POLL_SECONDS = 5, 0.1


class _StopFlag:
    """Lives on the cluster, where every job can ask it."""

    def __init__(self) -> None:
        self._is_set = False

    def set(self) -> None:
        self._is_set = True

    def is_set(self) -> bool:
        return self._is_set


def _run_job(packed: bytes, attachments: dict[str, Attachment], flag: Any) -> bytes:
    """Plain pickle between our own processes: Ray's own would make the arrays read-only."""
    try:
        with named_paths(copies_of(attachments)), _following(flag) as keywords:
            return pickle.dumps(pickle.loads(packed)(**keywords))
    except PlyscopeError as error:
        return pickle.dumps(error)


@contextmanager
def _following(flag: Any) -> Iterator[dict[str, threading.Event]]:
    """The keyword `stop` for a job that takes one."""
    import ray

    stop = threading.Event()

    def ask() -> None:
        with suppress(ray.exceptions.RayError):
            if ray.get(flag.is_set.remote()):
                stop.set()

    def follow() -> None:
        while not stop.wait(2 * _POLL_SECONDS):
            ask()

    if flag is not None:
        ask()
        threading.Thread(target=follow, daemon=True).start()
    try:
        yield {} if flag is None else {"stop": stop}
    finally:
        stop.set()


def _keep_to_loopback() -> None:
    default = "1" if sys.platform == "linux" else "0"
    if sys.modules.get("ray") and os.environ.get(_CLUSTERS, default) != "0":
        raise SettingError(
            "--ray local: other code has imported Ray, which would now listen to the network. "
            f"Set {_CLUSTERS}=0 in the environment"
        )
    os.environ[_CLUSTERS] = "0"


@contextmanager
def taken_port() -> Iterator[int]:
    """A port of the loopback address that nothing else can use meanwhile."""
    with socket.socket() as holder:
        if sys.platform == "win32":  # There, a second socket could otherwise share it.
            holder.setsockopt(socket.SOL_SOCKET, socket.SO_EXCLUSIVEADDRUSE, 1)
        holder.bind((_LOOPBACK, 0))
        holder.listen()
        yield holder.getsockname()[1]


class RayCluster:
    def __init__(self, address: str, workers: int | None) -> None:
        os.environ["RAY_USAGE_STATS_ENABLED"] = "0"
        if address == LOCAL:
            _keep_to_loopback()
        if not find_spec("ray") or (address.startswith("ray://") and not find_spec("grpc")):
            raise SettingError(
                '--ray needs the ray extra: pip install ".[ray]" in Plyscope\'s folder'
            )
        import ray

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
        root = str(Path(__file__).resolve().parents[2])
        paths = os.pathsep.join(filter(None, (root, os.environ.get("PYTHONPATH"))))
        # Even with its dashboard and statistics off, Ray starts an API server, which asks the
        # clouds' metadata addresses where it runs. Ray does without that server if its port is
        # taken, so we hold the port. Ray logs that as an error, which is not shown.
        with taken_port() as port:
            self._ray.init(
                LOCAL,
                num_cpus=workers,
                include_dashboard=False,
                dashboard_host=_LOOPBACK,
                dashboard_port=port,
                log_to_driver=False,
                logging_level=logging.CRITICAL,
                object_store_memory=500_000_000,
                runtime_env={"env_vars": {"PYTHONPATH": paths}},
            )

    @contextmanager
    def running(
        self, jobs: Sequence["partial[Any]"], heartbeat: Callable[[], None]
    ) -> Iterator[Callable[[], Iterator[Any]]]:
        """Ray does a job again if its worker is lost. Leaving the block cancels what is left."""
        with self._sent(jobs) as sent:
            yield lambda: (self._result(each, heartbeat) for each in sent)

    def finish_each(
        self,
        jobs: Sequence["partial[Any]"],
        stop: threading.Event,
        on_result: Callable[[int, Any], None],
        needs_gpu: bool,
    ) -> None:
        if needs_gpu and not self._ray.cluster_resources().get("GPU"):
            raise SettingError("--ray: the cluster has no GPU; leave --device out")
        flag = self._ray.remote(num_cpus=0, max_restarts=-1)(_StopFlag).remote()
        with self._sent(jobs, flag, needs_gpu) as sent:
            waiting = {each: index for index, each in enumerate(sent)}
            while waiting:
                if stop.is_set():
                    flag.set.remote()
                for each in self._ray.wait([*waiting], timeout=_POLL_SECONDS)[0]:
                    on_result(waiting.pop(each), self._result(each, no_heartbeat))

    @contextmanager
    def _sent(
        self, jobs: Sequence["partial[Any]"], flag: Any = None, needs_gpu: bool = False
    ) -> Iterator[list[Any]]:
        with named_paths() as named:
            packed = [pickle.dumps(_portable(job)) for job in jobs]
        task = self._task.options(num_gpus=int(needs_gpu))
        attachments = self._ray.put(attach(named))
        sent = [task.remote(job, attachments, flag) for job in packed]
        try:
            yield sent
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
