"""How Plyscope uses Numba: four decorators, and a way to watch the compiler.

Kernels never allocate. Python hands them their arrays, so they run without reference counting
and without the interpreter lock.
"""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache, update_wrapper
from typing import Any, TypeAlias, TypeVar, cast

from engines.compiled.loading import StandIn, extending, load_numba, when_loaded

# Inside a kernel: an array, or a bare pointer to its first item. Both are indexed alike.
Buffer: TypeAlias = Any
Function = TypeVar("Function", bound=Callable[..., Any])
# A function's types, in Numba's notation: "int64(CPointer(int64), int64)". Types that have no such
# notation come from a function.
Signature: TypeAlias = str | Callable[[], Any]

_OPTIONS = {"_nrt": False, "error_model": "numpy", "fastmath": {"contract", "reassoc", "nsz"}}
_thread = threading.local()


def kernel(function: Function) -> Function:
    """Compile on first call and cache on disk. This is what Python calls."""
    imported_at = time.time_ns()

    def dispatcher() -> Any:
        from engines.compiled.cache import cache_for

        made = load_numba().njit(nogil=True, no_cfunc_wrapper=True, **_OPTIONS)(function)
        made._cache = cache_for(function, imported_at)
        return made

    return cast(Function, update_wrapper(StandIn(dispatcher), function))


def helper(function: Function) -> Function:
    """Inline into the kernels that call it. Called from Python, it stays plain Python."""
    when_loaded(lambda: extending.register_jitable(forceinline=True, **_OPTIONS)(function))
    return function


def intrinsic(typer: Callable[..., Any]) -> Any:
    """An operation for kernels only. `typer` gives its types, and what writes its machine code."""
    return StandIn(lambda: extending.intrinsic(typer))


@cache
def callback(function: Callable[..., Any], signature: Signature) -> Any:
    """Compile `function` so that any kernel can call it through its `.address`.

    This is how one compiled search serves every game and every evaluator.
    """
    types = types_of(signature)
    from numba.core.ccallback import CFunc

    from engines.compiled.cache import cache_for

    compiled: Any = CFunc(function, (types.args, types.return_type), {}, dict(_OPTIONS))
    compiled._cache = cache_for(function, time.time_ns())
    compiled.compile()
    return compiled


@cache
def types_of(signature: Signature) -> Any:
    numba = load_numba()
    if not isinstance(signature, str):
        return signature()
    arguments, result = numba.core.sigutils.normalize_signature(signature)
    return result(*arguments)


class CompilationAbandoned(BaseException):
    """Unwinds a compilation that nobody waits for. Numba would swallow a plain Exception."""


@contextmanager
def watch_compiler(on_compile: Callable[[], None], abandon: Callable[[], bool]) -> Iterator[None]:
    """Before each compiler pass in this thread, call `on_compile`, or give up if `abandon()`."""
    earlier = getattr(_thread, "watchers", ())
    _thread.watchers = (*earlier, (on_compile, abandon))
    try:
        yield
    finally:
        _thread.watchers = earlier


def announce_compiling() -> None:
    """Tell those who watch this thread. Our own compiler does so, as well as Numba."""
    for on_compile, abandon in getattr(_thread, "watchers", ()):
        if abandon():
            raise CompilationAbandoned
        on_compile()


def _listen_to_numba() -> None:
    from numba.core import event

    class Listener(event.Listener):  # type: ignore[misc]
        def on_start(self, _: object) -> None:
            announce_compiling()

        def on_end(self, _: object) -> None:
            pass

    event.register("numba:run_pass", Listener())


when_loaded(_listen_to_numba)
