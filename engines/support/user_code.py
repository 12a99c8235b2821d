"""Running code that users wrote: loading their files, and naming their own line when it fails."""

import ast
import ctypes
import hashlib
import inspect
import sys
import threading
import time
import traceback
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import cache
from itertools import accumulate
from pathlib import Path
from types import FrameType, ModuleType
from typing import Any

from engines.support.errors import PlyscopeError, UserCodeError
from engines.support.files import read_text
from engines.support.translation import tr

SUFFIX = ".py"
CALL_SECONDS = 10  # A guarded call that takes longer is taken for an endless loop.

_modules: dict[Path, tuple[str, ModuleType]] = {}  # by file: its text, and what that made
_neighbours: dict[Path, dict[str, int]] = {}  # the modules that it imported, and their file times
_loading = threading.RLock()


class Overdue(BaseException):
    """Raised inside code that has run for too long. A bare `Exception` might be swallowed."""


def is_code_file(name: str | Path) -> bool:
    return str(name).lower().endswith(SUFFIX)


def load_module(path: Path) -> ModuleType:
    """Run a file, unless it and the modules beside it are as they were when it last ran."""
    text, path = read_text(path), path.resolve()
    with _loading:
        known_text, module = _modules.get(path, ("", None))
        if module is None or text != known_text or _neighbours[path] != _times(_neighbours[path]):
            _modules[path] = text, (module := _run(path, text))
        return module


def _run(path: Path, text: str) -> ModuleType:
    name = f"plyscope_file_{hashlib.sha256(bytes(path)).hexdigest()[:12]}"
    module = sys.modules[name] = ModuleType(name)
    # What the file prints must not end up in the middle of our JSON.
    vars(module).update(__file__=str(path), print=_print_to_stderr)
    for neighbour in _neighbours.get(path, ()):
        sys.modules.pop(neighbour, None)
    before = set(sys.modules)
    sys.path.append(str(path.parent))
    try:
        run = lambda: exec(compile(text, str(path), "exec", dont_inherit=True), vars(module))  # noqa: E731
        guarded(run, file=path)()
    finally:
        sys.path.remove(str(path.parent))
        _neighbours[path] = _times(
            n for n in sys.modules.keys() - before if _file(n).parent == path.parent
        )
    return module


def fingerprint(path: Path) -> str:
    """Of the code in a file and in the modules that it imports from beside it.

    Comments, docstrings and layout are left out, since they change no rule.
    """
    digest, files = hashlib.sha256(), [path]
    for file in files:
        with suppress(PlyscopeError, SyntaxError, ValueError, RecursionError):
            tree = ast.parse(read_text(file))
            for node in ast.walk(tree):
                if isinstance(body := getattr(node, "body", None), list):
                    body[:] = (line for line in body if not _is_docstring(line))
                files += (f for f in _imported(node, file, path.parent) if f not in files)
            digest.update(ast.unparse(tree).encode(errors="backslashreplace"))
    return digest.hexdigest()[:16]


def _is_docstring(line: ast.AST) -> bool:
    return isinstance(line, ast.Expr) and isinstance(line.value, ast.Constant)


def _imported(node: ast.AST, file: Path, folder: Path) -> Iterator[Path]:
    """The files in `folder` that a line of `file` imports."""
    names = [a.name for a in node.names] if isinstance(node, ast.Import | ast.ImportFrom) else []
    if isinstance(node, ast.ImportFrom):
        names = [f"{node.module or ''}.{name}".strip(".") for name in names]
        folder = file.parents[min(node.level, len(file.parents)) - 1] if node.level else folder
    for name in names:
        for place in accumulate(name.split("."), Path.joinpath, initial=folder):
            if place != folder:
                yield from filter(Path.is_file, (place.with_suffix(SUFFIX), place / "__init__.py"))


def _print_to_stderr(*values: object, **options: Any) -> None:
    options.setdefault("file", sys.stderr)
    print(*values, **options)


def _file(module_name: str) -> Path:
    return Path(getattr(sys.modules.get(module_name), "__file__", None) or "")


def _times(module_names: Iterable[str]) -> dict[str, int]:
    return {n: _file(n).stat().st_mtime_ns if _file(n).is_file() else 0 for n in module_names}


def own_class(module: ModuleType, base: type) -> type | None:
    """The subclass of `base` that the file defines. One that another builds on does not count."""
    found = [
        each
        for each in vars(module).values()
        if isinstance(each, type) and issubclass(each, base) and each.__module__ == module.__name__
    ]
    last = {each for each in found if not any(each in other.__mro__[1:] for other in found)}
    if len(last) > 1:
        names = ", ".join(sorted(each.__name__ for each in last))
        raise UserCodeError(
            "{}: it is not clear which is meant of {}; keep one in a file",
            Path(module.__file__ or "").name,
            names,
        )
    return next(iter(last), None)


def place_of(code: Any) -> str:
    """Where a function or a class begins, as `pig.py, line 12`."""
    if isinstance(code, type):
        methods = [each.__code__ for each in vars(code).values() if inspect.isfunction(each)]
        file = Path(methods[0].co_filename) if methods else _file(code.__module__)
        try:
            return _place(file, inspect.getsourcelines(code)[1])
        except (OSError, TypeError, SyntaxError):
            return file.name or code.__name__
    inner = getattr(inspect.unwrap(code), "__code__", None)
    return _place(inner.co_filename, inner.co_firstlineno) if inner else repr(code)


def _place(file: str | Path, line: int | None) -> str:
    return tr("{}, line {}", Path(file).name, line)


def last_place(stack: Iterable[traceback.FrameSummary], file: Path) -> str:
    """The innermost line that is in `file` or in a module beside it."""
    own = [frame for frame in stack if Path(frame.filename).parent == file.parent]
    return _place(own[-1].filename, own[-1].lineno) if own else ""


def file_of(code: Any) -> Path:
    inner = getattr(inspect.unwrap(code), "__code__", None)
    return Path(inner.co_filename) if inner else _file(getattr(code, "__module__", ""))


def explain(error: BaseException, code: Any, file: Path | None = None) -> str:
    """An error that calling `code` raised, in one line that begins with the user's own."""
    file = file or file_of(code)
    place = last_place(traceback.extract_tb(error.__traceback__), file)
    message = f"{type(error).__name__}: {error}".removesuffix(": ")
    if isinstance(error, SyntaxError) and Path(error.filename or "").parent == file.parent:
        place, message = (
            _place(error.filename or "", error.lineno),
            f"{type(error).__name__}: {error.msg}",
        )
    elif isinstance(error, PlyscopeError):
        message = str(error)
    elif isinstance(error, Overdue):
        message = tr("still running after {} seconds; is this an endless loop?", CALL_SECONDS)
    return f"{place or place_of(code)}: {' '.join(message.split())[:500]}"


def guarded(
    function: Callable[..., Any],
    error_type: type[UserCodeError] = UserCodeError,
    file: Path | None = None,
) -> Callable[..., Any]:
    """`function`, raising only `error_type`, and never running for longer than CALL_SECONDS."""

    def guarded_call(*arguments: Any) -> Any:
        try:
            return function(*arguments)
        except (Exception, SystemExit, Overdue) as error:
            raise error_type(explain(error, function, file)) from None

    _start_watchdog()
    return guarded_call


def interrupt(thread_id: int) -> None:
    """Raise Overdue in a thread, as soon as it runs Python code."""
    _raise_in(thread_id, Overdue)
    # Python 3.11 has one flag for all threads, and traced code hangs while it is up. Only a
    # delivery lowers it, and that thread may be asleep. It raises the flag again when it wakes.
    with suppress(InterruptedError):
        _raise_in(threading.get_ident(), InterruptedError)
        time.sleep(0)


def _raise_in(thread_id: int, error: type[BaseException]) -> None:
    ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(thread_id), ctypes.py_object(error))


@cache
def _start_watchdog() -> None:
    threading.Thread(target=_watch, name="plyscope-watchdog", daemon=True).start()


def _watch() -> None:
    """Looking at the stacks once a second costs the calls nothing, as a timer for each would."""
    ages: dict[FrameType, int] = {}
    while True:
        time.sleep(1)
        calls = {i: _guarded_frame(top) for i, top in sys._current_frames().items()}
        ages = {frame: ages.get(frame, -1) + 1 for frame in calls.values() if frame}
        for thread_id, frame in calls.items():
            if frame and ages[frame] >= CALL_SECONDS:
                interrupt(thread_id)


def _guarded_frame(frame: FrameType | None) -> FrameType | None:
    """None during an import, which may be slow, and under a debugger, which waits for a person."""
    while frame and not frame.f_trace and "importlib" not in frame.f_code.co_filename:
        if frame.f_code.co_name == "guarded_call":
            return frame
        frame = frame.f_back
    return None


def files_of(path: Path) -> list[Path]:
    """A loaded file, and the modules that it imported from beside it."""
    return [path, *map(_file, _neighbours.get(path.resolve(), ()))]


def file_version(path: Path) -> tuple[int, ...]:
    """Changes whenever a loaded file is saved, or a module that it imported from beside it."""
    own = path.stat().st_mtime_ns if path.is_file() else 0
    return own, *_times(_neighbours.get(path, ())).values()
