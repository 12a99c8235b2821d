"""A cache of compiled kernels that cannot go stale."""

import ast
import hashlib
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache, partial
from pathlib import Path
from typing import Any

from llvmlite.binding import parse_bitcode
from numba.core import caching

from engines.support.user_code import statements

_PROJECT_ROOT = Path(__file__).resolve().parents[2]


def cache_for(function: Callable[..., Any], imported_at: int) -> Any:
    """It lies beside the source or, where that cannot be written, in the user's cache folder."""
    stamp = _source_stamp(function.__module__, imported_at)
    try:
        return _ImportAwareCache(function, stamp) if stamp else caching.NullCache()
    except RuntimeError:  # Neither can be written, so every launch compiles.
        return caching.NullCache()


class _ImportAwareCache(caching.FunctionCache):  # type: ignore[misc]
    """Numba checks only a kernel's own file, so an edit to a helper elsewhere would go unseen.

    This cache also checks every file of the project that the kernel's file imports.
    """

    def __init__(self, function: Callable[..., Any], stamp: str) -> None:
        super().__init__(function)
        self._module = function.__module__
        self._cache_file._source_stamp = stamp

    def load_overload(self, signature: Any, context: Any) -> Any:
        try:
            # Numba would first load its whole compiler, and SciPy. Our own kernels call neither.
            is_ours = self._module.startswith(("engines.", "agents."))
            return (self._load_overload if is_ours else super().load_overload)(signature, context)
        except Exception:  # A damaged cache is compiled again.
            with suppress(OSError):
                self.flush()
            return None

    def _load_overload(self, signature: Any, context: Any) -> Any:
        """Numba would keep each kernel's LLVM code parsed, which takes tens of megabytes in all.

        Only the compiling of a caller needs that code, so it is parsed again then.
        """
        stored = self._cache_file.load(self._index_key(signature, context.codegen()))
        if stored is None:
            return None
        compiled = self._impl.rebuild(context, stored)
        _name, _kind, (_machine_code, bitcode) = stored[0]
        compiled.library._shared_module = None
        compiled.library._get_module_for_linking = partial(parse_bitcode, bitcode)
        return compiled

    def save_overload(self, signature: Any, compiled: Any) -> None:
        with suppress(OSError):  # A full disk costs only the next launch's time.
            super().save_overload(signature, compiled)


def _source_stamp(module_name: str, imported_at: int) -> str:
    """Nothing if a file has changed since the import, so that it is not the code that runs."""
    first = Path(sys.modules[module_name].__file__ or "").resolve()
    depth = module_name.count(".") + (first.name == "__init__.py")
    roots = (first.parents[depth], _PROJECT_ROOT)
    digests, waiting = {}, [first]
    while waiting:
        if (source := waiting.pop()) not in digests:
            try:
                changed_at = source.stat().st_mtime_ns
                if imported_at < changed_at <= time.time_ns():
                    return ""
                digests[source], imported = _scanned(source, changed_at, roots)
            except (OSError, SyntaxError):
                return ""
            waiting += imported
    return hashlib.sha256(b"".join(sorted(digests.values()))).hexdigest()


@cache
def _scanned(source: Path, _mtime: int, roots: tuple[Path, ...]) -> tuple[bytes, list[Path]]:
    """A file's digest, and the files under `roots` that it imports."""
    content = source.read_bytes()
    # Parsing is most of the cost, and nothing after the last import matters.
    later = content.find(b"\n\n\n", content.rfind(b"import "))
    try:
        tree = ast.parse(content[:later] if later > 0 else content)
    except SyntaxError:
        tree = ast.parse(content)
    return hashlib.sha256(content).digest(), list(_imported_files(tree, source, roots))


def _imported_files(tree: ast.AST, source: Path, roots: tuple[Path, ...]) -> Iterator[Path]:
    for node in statements(tree):
        if isinstance(node, ast.Import):  # `import a.b` gives the name `a` too.
            for parts in (alias.name.split(".") for alias in node.names):
                for end in range(len(parts)):
                    yield from _files_of(roots, parts[: end + 1])
        elif isinstance(node, ast.ImportFrom):
            bases = (source.parents[node.level - 1],) if node.level else roots
            parts = node.module.split(".") if node.module else []
            for alias in node.names:  # Each is a module of that package, or else a name in it.
                yield from _files_of(bases, [*parts, alias.name]) or _files_of(bases, parts)


def _files_of(roots: tuple[Path, ...], parts: list[str]) -> list[Path]:
    return [file for root in set(roots) for file in _module_files(root, *parts)]


@cache
def _module_files(root: Path, *parts: str) -> list[Path]:
    place = root.joinpath(*parts)
    files = [place / "__init__.py", *([place.with_name(f"{place.name}.py")] if parts else [])]
    return [file for file in files if file.is_file()]
