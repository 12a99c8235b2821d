"""Our side of a process that runs a user's file: requests, the clock and the limit on memory.

`multiprocessing` cannot start it, because that would run the user's own script a second time.
"""

import io
import json
import math
import os
import pickle
import re
import signal
import sys
import tempfile
import threading
import time
import weakref
from collections import deque
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from multiprocessing import Pipe
from pathlib import Path
from traceback import FrameSummary
from typing import IO, Any

import cloudpickle
import psutil

from engines.support import user_code
from engines.support.errors import LostProcessError, UserCodeError
from engines.support.isolation import child
from engines.support.isolation.family import Family
from engines.support.translation import is_translated, tr

GIGABYTE = 10**9
_TICK_SECONDS = 0.02
_LONGEST_TICK = 0.25  # After a longer gap it was we who slept, as when a laptop is closed.
_TICKS_FOR_OFFSPRING = 10  # Finding the processes that it has started is slow.
_PATIENCE = 1.0  # seconds, after a request is told to stop
_START_SECONDS, _MOST_LOADING_SECONDS = 60, 180
_MOST_SLOWING = 20  # by other work on the machine
_FRAME = re.compile(r'File "(.*)", line (\d+)')
_START = (
    "import json, sys; sys.path, *arguments = json.loads(sys.argv[1]); "
    f"from {child.__name__} import serve; serve(*arguments)"
)
_on_tick: ContextVar[Callable[[], object]] = ContextVar("on_tick", default=lambda: None)


@contextmanager
def while_waiting(on_tick: Callable[[], object]) -> Iterator[None]:
    """This thread calls `on_tick` often while it waits for a process. An error there ends both."""
    token = _on_tick.set(on_tick)
    try:
        yield
    finally:
        _on_tick.reset(token)


class _Unpickler(pickle.Unpickler):
    def find_class(self, module: str, name: str) -> Any:
        """Importing a user's module would run it here after all."""
        if module.partition(".")[0] not in ("builtins", "engines", "agents", "numpy"):
            raise pickle.UnpicklingError(f"{module}.{name}")
        return super().find_class(module, name)


class _Clock:
    """Time spent waiting for a core does not count, so that a busy machine makes nobody late."""

    def __init__(self, seconds: float) -> None:
        self.seconds = self.limit = seconds
        self._passed = self._ready = self._computed = 0.0
        self._last_cpu: float | None = None
        self.last_tick = time.perf_counter()

    @property
    def spent(self) -> float:
        queued = max(0, self._ready - self._computed)
        return max(self._passed - queued, self._passed / _MOST_SLOWING)

    def tick(self, python: psutil.Process) -> None:
        now = time.perf_counter()
        cpu = sum(python.cpu_times()[:2])
        gap = min(now - self.last_tick, _LONGEST_TICK)
        self.last_tick = now
        computed = 0 if self._last_cpu is None else cpu - self._last_cpu
        self._last_cpu = cpu
        self._passed += gap
        if sys.platform == "win32":  # It calls a sleeping process running.
            is_ready = computed > 0
        else:
            is_ready = python.status() in (psutil.STATUS_RUNNING, psutil.STATUS_DISK_SLEEP)
        if is_ready:
            self._ready += gap
            self._computed += computed

    def restart(self) -> None:
        self.limit = max(self.limit, self.spent + self.seconds)

    def allow(self, seconds: float) -> None:
        if self.spent < _MOST_LOADING_SECONDS:
            self.limit = max(self.limit, self.spent + max(seconds, self.seconds))


class Process:
    """It serves one thread at a time, and ends when it is closed or no longer referred to."""

    def __init__(self, host: type, file: Path, gigabytes: float, is_quiet: bool = False) -> None:
        """An object of the class `host` answers the requests. Messages blame `file`."""
        self.file = file
        self.gigabytes = gigabytes
        self._connection, theirs = Pipe()
        self._stacks = tempfile.TemporaryFile()  # noqa: SIM115
        home = str(Path(user_code.__file__).parents[2])
        # The working folder may have changed since we were imported from it.
        paths = [os.path.abspath(entry or home) for entry in sys.path]  # noqa: PTH100
        paths += [home, *([str(Path.cwd())] if "" in sys.path else [])]
        setup = paths, theirs.fileno(), f"{host.__module__}:{host.__name__}", str(file)
        command = [sys.executable, "-P", "-c", _START, json.dumps([*setup, is_translated()])]
        # A set has the same order in every run, and a library takes one core for itself.
        usual = {"PYTHONHASHSEED": "0", "OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}
        try:
            with theirs:
                self._family = Family(
                    command, theirs.fileno(), usual | dict(os.environ), self._stacks, is_quiet
                )
        except OSError as error:
            raise UserCodeError(
                "{}: no process could be started for it: {}", file.name, error.strerror
            ) from None
        self.close = weakref.finalize(self, _close, self._family, self._connection, self._stacks)
        self._is_paused = False
        self._next_weighing = 0.0
        self._request: weakref.ref[Generator[Any, None, None]] | None = None
        self._family.meet(_last(self._answers(_START_SECONDS, _loading_overrun)))

    @property
    def is_alive(self) -> bool:
        return not self._connection.closed and self._family.is_ours

    def load(self, method: str, *arguments: Any) -> Any:
        """A request that runs a file, and so has the time for that."""
        return _last(self.ask(method, arguments, user_code.CALL_SECONDS, _loading_overrun))

    def ask(
        self,
        method: str,
        arguments: tuple[Any, ...],
        seconds: float,
        overrun: Callable[[], str],
        stop: threading.Event | None = None,
        counts_silence: bool = False,
    ) -> Generator[Any, None, None]:
        """Yields the parts that the method sends, and then its result.

        With `counts_silence`, the seconds start again at each sign of life. A method that goes on
        after `stop` is ended with its process, and gives no result.
        """
        if self._is_paused:
            self._is_paused = False
            with suppress(psutil.Error):
                self._family.python.resume()
        self._send((method, seconds, arguments))
        answers = self._answers(seconds, overrun, stop, counts_silence)
        self._request = weakref.ref(answers)
        return answers

    def hang_up(self) -> None:
        self._connection.close()

    def finish(self) -> None:
        """Stop an earlier request whose answers nobody has read to their end."""
        if earlier := self._request and self._request():
            earlier.close()

    def _answers(
        self,
        seconds: float,
        overrun: Callable[[], str],
        stop: threading.Event | None = None,
        counts_silence: bool = False,
    ) -> Generator[Any, None, None]:
        clock = _Clock(seconds)
        ticks = 0
        give_up = math.inf
        is_heard = True
        is_answered = self._family.is_idle = False
        try:
            while not is_answered:
                kind, value = self._receive()
                if (now := time.perf_counter()) > self._next_weighing:
                    self._next_weighing = now + _TICK_SECONDS / 2
                    ticks += 1
                    self._weigh(ticks % _TICKS_FOR_OFFSPRING == 0)
                is_answered = self._family.is_idle = kind in (child.DONE, child.FAILED)
                if kind == child.FAILED and is_heard:
                    raise value
                if kind == child.DONE:
                    value, has_threads = value
                    if has_threads:
                        self._pause()
                if kind in (child.DONE, child.PART) and is_heard:
                    try:
                        yield value
                    except GeneratorExit:
                        is_heard = False
                if kind == child.TRANSLATE:
                    self._send(tr(value))
                if kind == child.LOADING:
                    clock.allow(value)
                if kind is not None and counts_silence:
                    clock.restart()
                if is_answered:
                    break
                if give_up == math.inf and (not is_heard or (stop and stop.is_set())):
                    give_up = now + _PATIENCE
                    self._send(child.STOP)
                if now - clock.last_tick >= _TICK_SECONDS / 2:
                    _on_tick.get()()
                    with suppress(psutil.Error):
                        clock.tick(self._family.python)
                if kind is None and clock.spent > clock.limit and not self._connection.poll():
                    raise self._lost(overrun())
                if now > give_up:
                    break
        except LostProcessError:
            if is_heard:
                raise
        finally:
            if not is_answered:
                self.close()

    def _send(self, message: object) -> None:
        content = pickled(message)
        with suppress(OSError):  # Reading will show why it has ended.
            self._connection.send_bytes(content)

    def _receive(self) -> tuple[int | None, Any]:
        try:
            if self._connection.poll(_TICK_SECONDS):
                kind, value = _Unpickler(io.BytesIO(self._connection.recv_bytes())).load()
                return kind, value
            if self._family.first.poll() is None:
                return None, None
        except (EOFError, OSError):
            pass
        except Exception as error:
            raise self._lost(tr("its answer could not be read: {}", error)) from None
        with suppress(Exception):
            self._family.first.wait(_PATIENCE)
        raise self._lost(_ending(self._family.first.returncode))

    def _pause(self) -> None:
        """Threads that it has left running must take no time or memory from the others."""
        self._is_paused = True
        self._family.is_idle = False
        with suppress(psutil.Error):
            self._family.python.suspend()

    def _weigh(self, with_offspring: bool) -> None:
        size = 0
        for process in (self._family.python, *(self._family.offspring() if with_offspring else ())):
            with suppress(psutil.Error):
                size += process.memory_info().rss
        if size > self.gigabytes * GIGABYTE:
            raise self._lost(tr("it used more than its {:g} GB of memory", self.gigabytes))

    def _lost(self, message: str) -> LostProcessError:
        """Ends the process, after asking it where it is."""
        if sys.platform != "win32" and self._family.first.poll() is None:
            self._family.first.send_signal(signal.SIGUSR1)
            _wait_until_written(self._stacks)
        self._stacks.seek(0)
        place = _place_in(self._stacks.read(2**20).decode("ascii", "replace"), self.file)
        self.close()
        return LostProcessError(f"{place}: {message}")


def ample_gigabytes() -> float:
    """For a file that is only tried, where nobody has set a limit."""
    return min(max(2, round(psutil.virtual_memory().total / GIGABYTE / 3)), 32)


def pickled(value: object) -> bytes:
    """Also for a game whose class is in the user's own script or notebook."""
    try:
        return bytes(cloudpickle.dumps(value))
    except (pickle.PicklingError, TypeError, AttributeError, RecursionError) as error:
        raise UserCodeError(
            "the game cannot be copied to an agent's process: {}", str(error)
        ) from None


def _last(answers: Iterator[Any]) -> Any:
    return deque(answers, maxlen=1)[0]


def _loading_overrun() -> str:
    return tr("still running after {} seconds; is this an endless loop?", user_code.CALL_SECONDS)


def _ending(status: int | None) -> str:
    if status is None or 0 <= status < 256:
        return tr("it ended its own process, with status {}", status)
    name = f"{status:#x}"
    with suppress(ValueError):
        name = signal.Signals(-status).name
    if name == "SIGKILL":
        return tr("the system ended it, perhaps for lack of memory")
    return tr("it crashed ({}); recursion without an end can do that", name)


def _wait_until_written(file: IO[bytes]) -> None:
    size = 0
    for _ in range(100):
        time.sleep(0.005)
        before = size
        size = os.fstat(file.fileno()).st_size
        if size and size == before:
            break


def _place_in(stacks: str, file: Path) -> str:
    """The innermost line of the user's, in what `faulthandler` wrote."""
    own = {
        str(each).encode("ascii", "backslashreplace").decode(): each
        for each in user_code.files_of(file)
    }
    for stack in reversed(stacks.split("most recent call first")):  # The main thread comes last.
        frames = [
            FrameSummary(str(own.get(name, name)), int(line), "", lookup_line=False)
            for name, line in reversed(_FRAME.findall(stack))
        ]
        if place := user_code.last_place(frames, file):
            return place
    return file.name


def _close(family: Family, connection: Any, stacks: IO[bytes]) -> None:
    connection.close()
    family.end()
    stacks.close()
