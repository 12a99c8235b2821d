"""A cache of compiled kernels that cannot go stale."""

import hashlib
import re
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from numba.core import caching

_IMPORT = re.compile(r"^(?:from|import) ([\w.]+)(?: import (\([^)]*\)|.*))?", re.MULTILINE)

_PROJECT_ROOT = Path(__file__).resolve().parents[2]


def cache_for(function: Callable[..., Any]) -> Any:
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
