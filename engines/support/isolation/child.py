"""The other process's side. It makes one object, its host, and calls its methods as asked.

There is one such process for each agent of a class, so it imports as little as it can.
"""

import builtins
import faulthandler
import gc
import io
import os
import pickle
import random
import signal
import site
import sys
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder
from multiprocessing import connection as connections
from pathlib import Path
from types import ModuleType
from typing import Any, NoReturn

from engines.support import user_code
from engines.support.errors import PlyscopeError, UserCodeError
from engines.support.translation import set_translator, tr

# What this process may send. DONE or FAILED ends each request.
DONE, FAILED, PART, ALIVE, LOADING, TRANSLATE = range(6)
STOP = "stop"
_LOOK_SECONDS, _TELL_SECONDS = 0.005, 0.1
_IMPORT_SECONDS = 2.0  # that one module of a library may take
_OBJECTS_BETWEEN_COLLECTIONS = 100_000  # With Python's 700, importing torch takes a third longer.
_SEEDERS: dict[str, Callable[[Any, int], object]] = {
    "numpy.random": lambda module, seed: module.seed(seed % 2**32),
    "torch": lambda module, seed: module.manual_seed(seed),
}


class _Unpickler(pickle.Unpickler):
    def find_class(self, module: str, name: str) -> Any:
        """A position's class is in the game's `helper`, even if the agent has one too."""
        own = user_code.first_module_named(module)
        return vars(own)[name] if own and name in vars(own) else super().find_class(module, name)


class Link(threading.Event):
    """The connection to Plyscope, and also the flag that tells a search to stop."""

    def __init__(self, connection: Any) -> None:
        super().__init__()
        self._connection = connection
        self._lock = threading.RLock()
        self._next_look = self._next_word = 0.0
        self._seed: int | None = None

    def send(self, kind: int, value: object = None) -> None:
        content = pickle.dumps((kind, value))
        with self._lock:
            self._connection.send_bytes(content)

    def receive(self) -> Any:
        while (message := self._read()) == STOP:
            self.set()
        return message

    def is_set(self) -> bool:
        """Searches ask this all the time, so it listens only now and then."""
        if (now := time.perf_counter()) > self._next_look:
            self._next_look = now + _LOOK_SECONDS
            self.wait(0)
            if now > self._next_word:
                self._next_word = now + _TELL_SECONDS
                self.send(ALIVE)
        return super().is_set()

    def wait(self, timeout: float | None = None) -> bool:
        if not super().is_set() and self._connection.poll(timeout):
            self._read()
            self.set()
        return super().is_set()

    def begin(self) -> None:
        self.clear()
        self._next_look = self._next_word = time.perf_counter() + _LOOK_SECONDS

    def allow(self, seconds: float) -> None:
        """Ask for time that is not the user's code's fault, as for compiling."""
        # A library may import something as the process ends, when nobody is listening.
        if threading.current_thread() is threading.main_thread():
            with suppress(OSError):
                self.send(LOADING, seconds)

    def seed(self, seed: int) -> None:
        """Seed `random`, NumPy and torch. A library that comes later is seeded then."""
        self._seed = seed
        random.seed(seed)
        for name, seeder in _SEEDERS.items():
            if name in sys.modules:
                seeder(sys.modules[name], seed)

    def find_spec(self, name: str, path: Sequence[str] | None, _: object = None) -> Any:
        """Python calls this for each module that is imported for the first time."""
        top = name.partition(".")[0]
        if top not in sys.stdlib_module_names and not user_code.is_users_module(top):
            self.allow(_IMPORT_SECONDS)
        spec = PathFinder.find_spec(name, path) if name in _SEEDERS else None
        return spec and self._seeding(spec)

    def _seeding(self, spec: ModuleSpec) -> ModuleSpec:
        loader: Any = spec.loader
        run = loader.exec_module

        def run_and_seed(module: ModuleType) -> None:
            run(module)
            gc.freeze()  # A library lives for ever, and scanning it would slow the exit.
            if self._seed is not None:
                _SEEDERS[spec.name](module, self._seed)

        loader.exec_module = run_and_seed
        return spec

    def translate(self, text: str) -> str:
        if threading.current_thread() is not threading.main_thread():
            return text
        self.send(TRANSLATE, str(text))  # It may be a StrEnum, which the other side refuses.
        return str(self.receive())

    def _read(self) -> Any:
        try:
            return unpickled(self._connection.recv_bytes())
        except (EOFError, ConnectionError):
            raise SystemExit from None


def unpickled(content: bytes) -> Any:
    return _Unpickler(io.BytesIO(content)).load()


def serve(handle: int, host_type: str, file: str, is_translated: bool) -> NoReturn:
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    _keep_stacks()
    if sys.platform == "win32":
        link = Link(connections.PipeConnection(handle))
    else:
        os.set_inheritable(handle, False)
        link = Link(connections.Connection(handle))
    user_code.has_watchdog = False
    module, _, name = host_type.partition(":")
    host = getattr(import_module(module), name)(link)
    sys.argv = [file]
    builtins.input = _no_input
    sys.meta_path.insert(0, link)
    if is_translated:
        set_translator(cache(link.translate))
    with suppress(ConnectionError):  # It was given up while it started, and `receive` will end it.
        link.send(DONE, (os.getpid(), False))
    while True:
        method, seconds, arguments = link.receive()
        link.begin()
        if sys.platform == "win32":  # It has no signal with which to ask where the code is.
            faulthandler.dump_traceback_later(max(seconds - 0.05, 0.01), file=_stacks())
        try:
            result = getattr(host, method)(*arguments)
            link.send(DONE, (result, threading.active_count() > 1))
        except BaseException as error:
            with suppress(ConnectionError):  # Nobody listens any more, so `receive` will end us.
                link.send(FAILED, _told(error, Path(file)))
        if sys.platform == "win32":
            faulthandler.cancel_dump_traceback_later()


def _no_input(prompt: object = "", /) -> NoReturn:
    raise EOFError(tr("it asked for input, but nobody can type to it"))


def _told(error: BaseException, file: Path) -> PlyscopeError:
    if isinstance(error, PlyscopeError) and type(error).__module__ == PlyscopeError.__module__:
        return error
    return UserCodeError(user_code.explain(error, None, file))


@cache
def _stacks() -> int:
    """Standard output arrives as a file for the stack of a crash. Prints go to standard error."""
    stacks = os.dup(1)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    return stacks


def _keep_stacks() -> None:
    faulthandler.enable(_stacks())
    if sys.platform != "win32":
        faulthandler.register(signal.SIGUSR1, _stacks())
    leave = os._exit
    own = os.getpid()

    def tell_and_leave(status: int) -> NoReturn:
        if os.getpid() == own:
            faulthandler.dump_traceback(_stacks(), all_threads=False)
        leave(status)

    os._exit = tell_and_leave


def import_from(folder: Path) -> None:
    """Its modules come before any others of the user's. They hide no library, though."""
    homes = sys.prefix, sys.base_prefix, site.getusersitepackages()
    libraries = [entry for entry in sys.path if entry.startswith(homes)]
    sys.path[:] = dict.fromkeys([*libraries, str(folder), *sys.path])
