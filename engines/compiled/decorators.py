"""How Plyscope uses Numba: three decorators, and a way to watch the compiler.

Kernels never allocate. Python hands them their arrays, so they run without reference counting
and without the interpreter lock.
"""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any, TypeAlias, TypeVar, cast

import numba
from numba.core import event, sigutils
from numba.core.ccallback import CFunc
from numba.extending import register_jitable

from engines.compiled.cache import KernelCache

# Inside a kernel: an array, or a bare pointer to its first item. Both are indexed alike.
Buffer: TypeAlias = Any
Function = TypeVar("Function", bound=Callable[..., Any])

_OPTIONS = {"_nrt": False, "error_model": "numpy", "fastmath": {"contract", "reassoc", "nsz"}}


def kernel(function: Function) -> Function:
    """Compile on first call and cache on disk. This is what Python calls."""
    dispatcher = numba.njit(nogil=True, no_cfunc_wrapper=True, **_OPTIONS)(function)
    dispatcher._cache = KernelCache(function)
    return cast(Function, dispatcher)


def helper(function: Function) -> Function:
    """Inline into the kernels that call it. Called from Python, it stays plain Python."""
    return cast(Function, register_jitable(forceinline=True, **_OPTIONS)(function))


@cache
def callback(function: Callable[..., Any], signature: Any) -> Any:
    """Compile `function` so that any kernel can call it through its `.address`.

    This is how one compiled search serves every game and every evaluator.
    """
    compiled: Any = CFunc(function, sigutils.normalize_signature(signature), {}, dict(_OPTIONS))
    compiled._cache = KernelCache(function)
    compiled.compile()
    return compiled


class CompilationAbandoned(BaseException):
    """Unwinds a compilation that nobody waits for. Numba would swallow a plain Exception."""


class _CompilerWatch(event.Listener):  # type: ignore[misc]
    def __init__(self, on_compile: Callable[[], None], abandon: Callable[[], bool]) -> None:
        self._thread = threading.get_ident()
        self._on_compile = on_compile
        self._abandon = abandon

    def on_start(self, _: object) -> None:
        if threading.get_ident() == self._thread:
            if self._abandon():
                raise CompilationAbandoned
            self._on_compile()

    def on_end(self, _: object) -> None:
        pass


@contextmanager
def watch_compiler(on_compile: Callable[[], None], abandon: Callable[[], bool]) -> Iterator[None]:
    """Before each compiler pass in this thread, call `on_compile`, or give up if `abandon()`."""
    with event.install_listener("numba:run_pass", _CompilerWatch(on_compile, abandon)):
        yield


def announce_compiling() -> None:
    """For a compiler other than Numba, so that `watch_compiler` hears of it too."""
    with event.trigger_event("numba:run_pass"):
        pass
