"""How Plyscope uses Numba: three decorators, and a cache that cannot go stale.

Kernels never allocate. Python hands them their arrays, so they run without reference counting
and without the interpreter lock.
"""

import hashlib
import re
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import Any, TypeAlias, TypeVar, cast

import numba
from numba.core import caching, event, sigutils
from numba.core.ccallback import CFunc
from numba.extending import register_jitable

# Inside a kernel: an array, or a bare pointer to its first item. Both are indexed alike.
Buffer: TypeAlias = Any
Function = TypeVar("Function", bound=Callable[..., Any])

_OPTIONS = {"_nrt": False, "error_model": "numpy", "fastmath": {"contract", "reassoc", "nsz"}}
_IMPORT = re.compile(r"^(?:from|import) ([\w.]+)(?: import (\([^)]*\)|.*))?", re.MULTILINE)
_PROJECT_ROOT = Path(__file__).resolve().parent.parent


def kernel(function: Function) -> Function:
    """Compile on first call and cache on disk. This is what Python calls."""
    dispatcher = numba.njit(nogil=True, no_cfunc_wrapper=True, **_OPTIONS)(function)
    dispatcher._cache = _cache_for(function)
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
    compiled._cache = _cache_for(function)
    compiled.compile()
    return compiled


def _cache_for(function: Callable[..., Any]) -> Any:
    """Beside the source or, where that cannot be written, in the user's cache folder."""
    try:
        return _ImportAwareCache(function)
    except RuntimeError:  # Neither can be written, so every launch compiles.
        return caching.NullCache()


class _ImportAwareCache(caching.FunctionCache):  # type: ignore[misc]
    """Numba checks only a kernel's own file, so an edit to a helper elsewhere would go unseen.

    This cache also checks every file of the project that the kernel's file imports.
    """

    def __init__(self, function: Callable[..., Any]) -> None:
        super().__init__(function)
        self._cache_file._source_stamp = _source_stamp(function.__module__)

    def load_overload(self, signature: Any, context: Any) -> Any:
        try:
            return super().load_overload(signature, context)
        except Exception:  # A damaged cache is compiled again.
            with suppress(OSError):
                self.flush()
            return None

    def save_overload(self, signature: Any, compiled: Any) -> None:
        with suppress(OSError):  # A full disk costs only the next launch's time.
            super().save_overload(signature, compiled)


@cache
def _source_stamp(module_name: str) -> str:
    first = Path(sys.modules[module_name].__file__ or "").resolve()
    depth = module_name.count(".") + (first.name == "__init__.py")
    roots = (first.parents[depth], _PROJECT_ROOT)
    sources, waiting = {first}, [first]
    while waiting:
        found = _imported_files(waiting.pop(), roots) - sources
        sources |= found
        waiting += found
    digests = sorted(hashlib.sha256(source.read_bytes()).digest() for source in sources)
    return hashlib.sha256(b"".join(digests)).hexdigest()


@cache
def _imported_files(source: Path, roots: tuple[Path, ...]) -> frozenset[Path]:
    modules = []
    for module, names in _IMPORT.findall(source.read_text(encoding="utf-8")):
        modules += [module, *(f"{module}.{name}" for name in re.findall(r"\w+", names))]
    files = (root / (name.replace(".", "/") + ".py") for root in roots for name in modules)
    return frozenset(file for file in files if file.is_file())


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
