"""Numba is imported when it is first needed, since that takes a fifth of a launch.

Until then, each thing that it would make has a stand-in.
"""

import importlib
import os
import threading
from collections.abc import Callable
from typing import Any

_lock = threading.RLock()  # Two threads that import Numba at once would see it half made.
_preparations: list[Callable[[], object]] = []
_numba: Any = None


def load_numba() -> Any:
    global _numba
    with _lock:
        if _numba is None:
            # To colour its messages, Numba would swap sys.stdout and sys.stderr as it compiles.
            # That undoes another thread's redirection, and so sends its output astray.
            os.environ["NUMBA_DISABLE_ERROR_MESSAGE_HIGHLIGHTING"] = "1"
            _numba = importlib.import_module("numba")
        while _preparations:
            _preparations.pop(0)()
        return _numba


def when_loaded(prepare: Callable[[], object]) -> None:
    """Call `prepare` as soon as Numba is there, which may be now."""
    with _lock:
        _preparations.append(prepare)
        if _numba is not None:
            load_numba()


class StandIn:
    """Stands for what `make` gives, in Python and inside kernels. It is made on first use."""

    def __init__(self, make: Callable[[], Any]) -> None:
        self._make = make
        self._made: list[Any] = []

    @property
    def real(self) -> Any:
        """Two threads may both make it, and then both use the first. A lock could meet Numba's."""
        if not self._made:
            load_numba()
            self._made.append(self._make())
        return self._made[0]

    def __call__(self, *arguments: Any, **keywords: Any) -> Any:
        return self.real(*arguments, **keywords)

    @property
    def _numba_type_(self) -> Any:
        """Numba asks for this when a kernel names the stand-in."""
        real = self.real
        context = load_numba().core.registry.cpu_target.typing_context
        context.refresh()  # It learns of what has just been made.
        return context.resolve_value_type(real)


class _Module:
    """Stands for a module of Numba or of llvmlite."""

    def __init__(self, name: str) -> None:
        self._name = name

    def __getattr__(self, member: str) -> Any:
        if member.startswith("__"):  # Tools that look at every global must not cause an import.
            raise AttributeError(member)
        load_numba()
        return getattr(importlib.import_module(self._name), member)


types: Any = _Module("numba.core.types")
cgutils: Any = _Module("numba.core.cgutils")
extending: Any = _Module("numba.extending")
ir: Any = _Module("llvmlite.ir")
llvm: Any = _Module("llvmlite.binding")
