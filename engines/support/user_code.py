"""Running code that users wrote: loading their files, and naming their own line when it fails."""

import ast
import ctypes
import hashlib
import importlib
import inspect
import os
import sys
import threading
import time
import traceback
import warnings
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import cache, lru_cache
from itertools import accumulate
from pathlib import Path
from types import CodeType, FrameType, ModuleType
from typing import Any

from engines.support.errors import PlyscopeError, UserCodeError
from engines.support.files import read_text, stamp_of
from engines.support.translation import tr

SUFFIX = ".py"
CALL_SECONDS = 10  # A guarded call that takes longer is taken for an endless loop.

has_watchdog = True  # A process of its own is watched from outside.
_loaded: dict[Path, tuple[str, object, ModuleType]] = {}  # by file: its text, version and module
_neighbours: dict[Path, dict[str, ModuleType]] = {}  # the modules that it imported from beside it
_loading = threading.RLock()
# A user's file may lie beside them, in a checkout.
_OUR_PACKAGES = [
    Path(__file__).parents[2] / name for name in ("engines", "agents", "workbench", "resources")
]
_UNRUN = "plyscope-unrun"
warnings.filterwarnings("ignore", module=_UNRUN)  # Running the file will give its warnings.


class Overdue(BaseException):
    """Raised inside a game that has run for too long. A bare `Exception` might be swallowed."""


def is_code_file(name: str | Path) -> bool:
    return str(name).lower().endswith(SUFFIX)


def load_module(path: Path, text: str | None = None) -> ModuleType:
    """Run a file, unless it and the modules beside it are as they were when it last ran."""
    text = text or read_text(path)
    path = path.resolve()
    with _loading:
        if _loaded.get(path, ())[:2] != (text, file_version(path)):
            _loaded.pop(path, None)
            module = run_file(path, text)
            _loaded[path] = text, file_version(path), module
        return _loaded[path][2]


def loaded_text(path: Path) -> str:
    return _loaded[path][0]


def loaded_module(path: Path) -> ModuleType | None:
    return _loaded[path][2] if path in _loaded else None


def run_file(path: Path, text: str | ast.Module) -> ModuleType:
    """It gets fresh modules from beside it, and never another folder's of the same name."""
    name = _module_name(path)
    module = sys.modules[name] = ModuleType(name)
    # What the file prints must not end up in the middle of our JSON.
    vars(module).update(__file__=str(path), print=_print_to_stderr)
    for file, neighbours in _neighbours.items():
        for each in neighbours:
            if file == path or (file.parent != path.parent and _is_in(path.parent, each)):
                sys.modules.pop(each, None)
    before = set(sys.modules)
    writes_none = sys.dont_write_bytecode
    _neighbours[path] = {}
    importlib.invalidate_caches()
    # Python would take its compiled copy for a module that was changed within the same second.
    sys.dont_write_bytecode = True
    added = [] if str(path.parent) in sys.path else [str(path.parent)]
    sys.path += added
    try:
        run = lambda: exec(_compiled(text, str(path)), vars(module))  # noqa: E731
        guarded(run, file=path)()
    finally:
        sys.path[:] = (entry for entry in sys.path if entry not in added)
        sys.dont_write_bytecode = writes_none
        note_neighbours(path, sys.modules.keys() - before - {name})
    return module


def _module_name(path: Path) -> str:
    return f"plyscope_file_{hashlib.sha256(bytes(path)).hexdigest()[:12]}"


def clear_variables(path: Path) -> None:
    """Before a file runs again. The garbage collector could lose what its open files still hold."""
    for module in (sys.modules[_module_name(path)], *_neighbours[path].values()):
        for name in [name for name in vars(module) if not name.startswith("__")]:
            delattr(module, name)


def note_neighbours(path: Path, module_names: Iterable[str]) -> None:
    """Note which modules come from beside the file. They are dropped when it next runs."""
    for name in module_names:
        module = sys.modules[name]
        place = path.parent.joinpath(*name.split("."))
        if _is_in(path.parent, name) and (
            _file(name) == place.with_suffix(SUFFIX)
            or str(place) in getattr(module, "__path__", ())
        ):
            _neighbours[path][name] = module


@lru_cache(maxsize=8)
def _compiled(text: str | ast.Module, file: str) -> CodeType:
    return compile(text, file, "exec", dont_inherit=True)


def _is_in(folder: Path, module_name: str) -> bool:
    top = folder / module_name.partition(".")[0]
    return top not in _OUR_PACKAGES and (top.is_dir() or top.with_suffix(SUFFIX).is_file())


def is_users_module(name: str) -> bool:
    return any(_is_in(file.parent, name) for file in _neighbours)


def first_module_named(name: str) -> ModuleType | None:
    return next((each[name] for each in _neighbours.values() if name in each), None)


def syntax_of(path: Path) -> ast.Module:
    """A file's code, without running it. It is empty if that cannot be read."""
    with suppress(SyntaxError, ValueError, RecursionError, MemoryError, PlyscopeError):
        return ast.parse(read_text(path), _UNRUN)
    return ast.Module([], [])


def bases_in(path: Path) -> set[str]:
    """The last part of the name of each class that the file's own derive from."""
    classes = (node for node in ast.walk(syntax_of(path)) if isinstance(node, ast.ClassDef))
    return {ast.unparse(base).rpartition(".")[2] for node in classes for base in node.bases}


def fingerprint(path: Path) -> str:
    """Hash the code in a file and in the modules that it imports from beside it.

    Comments, docstrings and layout are left out, since they change no rule.
    """
    digest = hashlib.sha256()
    for file in _named_files(path):
        with suppress(RecursionError, ValueError):
            tree = syntax_of(file)
            for node in ast.walk(tree):
                if isinstance(body := getattr(node, "body", None), list):
                    body[:] = (line for line in body if not _is_docstring(line))
            digest.update(ast.unparse(tree).encode(errors="backslashreplace"))
    return digest.hexdigest()[:16]


def _is_docstring(line: ast.AST) -> bool:
    return isinstance(line, ast.Expr) and isinstance(line.value, ast.Constant)


def files_of(path: Path) -> list[Path]:
    """A file, and the modules that it imports from beside it, even if they have failed to load."""
    modules = [*_neighbours.get(path, {}).values()]
    loaded = (Path(each.__file__) for each in modules if each.__file__)
    return list(dict.fromkeys([*_named_files(path), *loaded]))


def file_version(path: Path) -> tuple[str, ...]:
    """Changes whenever a file is saved, or a module that it imports from beside it."""
    return tuple(map(stamp_of, files_of(path) if is_code_file(path) else [path]))


def _named_files(path: Path) -> list[Path]:
    files = [path]
    for file in files:
        for each in _imports(file, stamp_of(file), path.parent):
            if each not in files and os.path.isfile(each):  # noqa: PTH113
                files.append(each)
    return files


@lru_cache(maxsize=1_024)
def _imports(file: Path, _stamp: str, folder: Path) -> list[Path]:
    return [each for node in statements(syntax_of(file)) for each in _imported(node, file, folder)]


def statements(node: ast.AST) -> Iterator[ast.AST]:
    """Like `ast.walk`, but it skips the expressions, which are most of a file."""
    yield node
    for field in ("body", "orelse", "finalbody", "handlers", "cases"):
        for inner in getattr(node, field, ()):
            yield from statements(inner)


def _imported(node: ast.AST, file: Path, folder: Path) -> Iterator[Path]:
    """The files in `folder` that a line of `file` would import, if they were there."""
    names = [a.name for a in node.names] if isinstance(node, ast.Import | ast.ImportFrom) else []
    if isinstance(node, ast.ImportFrom):
        names = [f"{node.module or ''}.{name}".strip(".") for name in names]
        folder = file.parents[min(node.level, len(file.parents)) - 1] if node.level else folder
    for name in (name for name in names if folder / name.partition(".")[0] not in _OUR_PACKAGES):
        for place in accumulate(name.split("."), Path.joinpath, initial=folder):
            if place != folder:
                yield from (place.with_suffix(SUFFIX), place / "__init__.py")


def _print_to_stderr(*values: object, **options: Any) -> None:
    options.setdefault("file", sys.stderr)
    print(*values, **options)


def _file(module_name: str) -> Path:
    return Path(getattr(sys.modules.get(module_name), "__file__", None) or "")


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
            return place_at(file, inspect.getsourcelines(code)[1])
        except (OSError, TypeError, SyntaxError):
            return file.name or code.__name__
    inner = getattr(inspect.unwrap(code), "__code__", None)
    return place_at(inner.co_filename, inner.co_firstlineno) if inner else repr(code)


def place_at(file: str | Path, line: int | None) -> str:
    return tr("{}, line {}", Path(file).name, line)


def last_place(stack: Iterable[traceback.FrameSummary], file: Path) -> str:
    """The innermost line that is in `file` or in a module beside it."""
    frames = [*stack]
    own = {name for name in {frame.filename for frame in frames} if _belongs_to(file, name)}
    last = next((frame for frame in reversed(frames) if frame.filename in own), None)
    return place_at(last.filename, last.lineno) if last else ""


def _belongs_to(file: Path, name: str) -> bool:
    path = Path(name)
    return path.parent == file.parent or (file.parent in path.parents and path in files_of(file))


def file_of(code: Any) -> Path:
    inner = getattr(inspect.unwrap(code), "__code__", None)
    return Path(inner.co_filename) if inner else _file(getattr(code, "__module__", ""))


def explain(error: BaseException, code: Any, file: Path | None = None) -> str:
    """An error that calling `code` raised, in one line that begins with the user's own."""
    file = file or file_of(code)
    place = last_place(traceback.extract_tb(error.__traceback__), file)
    message = f"{type(error).__name__}: {error}".removesuffix(": ")
    if isinstance(error, SyntaxError) and _belongs_to(file, error.filename or ""):
        place = place_at(error.filename or "", error.lineno)
        message = f"{type(error).__name__}: {error.msg}"
    elif isinstance(error, PlyscopeError):
        message = str(error)
    elif isinstance(error, Overdue):
        message = tr("still running after {} seconds; is this an endless loop?", CALL_SECONDS)
    elif isinstance(error, FileNotFoundError) and (file.parent / str(error.filename)).is_file():
        message += tr(
            ". It lies beside your code, so open Path(__file__).parent / {!r}", str(error.filename)
        )
    return f"{place or (place_of(code) if code else file.name)}: {' '.join(message.split())[:500]}"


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

    if has_watchdog:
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
