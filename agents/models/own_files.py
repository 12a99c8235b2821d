"""Users' files that hold a `network`, a `learn` or a `learn_table`.

A model or a run names such a file, but never runs it. Only `load_own_file` makes one known.
"""

import inspect
from collections.abc import Callable, Mapping
from contextlib import closing
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Any

from engines.support.errors import MissingCodeError, UserCodeError, at_place
from engines.support.files import read_text, user_path
from engines.support.isolation.child import Link
from engines.support.isolation.process import Process, ample_gigabytes
from engines.support.settings import Value, settings_of
from engines.support.user_code import file_version, fingerprint, load_module, place_of

NETWORK, LEARN, LEARN_TABLE = "network", "learn", "learn_table"
# What each function is given before its settings.
ARGUMENTS = {NETWORK: ("spec",), LEARN: ("games", "network"), LEARN_TABLE: ("game", "q")}


@dataclass(frozen=True)
class OwnFile:
    path: Path
    text: str  # as it was when it was loaded
    fingerprint: str
    about: str  # the first line of its docstring
    # The settings of each function that it has.
    defaults: Mapping[str, Mapping[str, Value]] = field(compare=False)

    @property
    def learner(self) -> str:
        """The name of the function that learns, or nothing."""
        return next((name for name in (LEARN, LEARN_TABLE) if name in self.defaults), "")

    def function(self, name: str) -> Callable[..., Any]:
        """Runs the file in this process."""
        function: Callable[..., Any] = getattr(load_module(self.here, self.text), name)
        return function

    @property
    def here(self) -> Path:
        """Its path or, on a cluster's worker, that of the copy that was sent there."""
        return user_path(str(self.path))

    def __reduce__(self) -> tuple[Any, ...]:
        """It counts as loaded in a process that we send it to."""
        _ = self.here  # This has the file sent to a cluster, with the modules beside it.
        return _arrived, (self.path, self.text, self.fingerprint, self.about, self.defaults)

    def network_values(self, given: Mapping[str, Any]) -> dict[str, Value]:
        if NETWORK not in self.defaults:
            raise UserCodeError(
                "{}: there is no network(spec) here. `plyscope new network FILE` writes one.",
                self.path.name,
            )
        with at_place(self.path.name):
            return settings_of(self.defaults[NETWORK]).from_values(given).values()


# The newest is last. Earlier versions of a file stay, for the runs that are using them.
LOADED: list[OwnFile] = []


def load_own_file(path: Path) -> OwnFile:
    """Runs the file, in a process that then ends, so that it can neither hang nor crash us."""
    text = read_text(path)
    return _noted(_tried(path.resolve(), text, file_version(path.resolve())))


def _arrived(*fields: Any) -> OwnFile:
    return _noted(OwnFile(*fields))


def _noted(file: OwnFile) -> OwnFile:
    LOADED[:] = [*(other for other in LOADED if other != file), file]
    return file


def own_file(name: str, wanted_fingerprint: str = "") -> OwnFile:
    """The loaded file with this full path or this name. The version that is wanted comes first."""
    files = [file for file in reversed(LOADED) if name in (str(file.path), file.path.name)]
    if not files:
        raise missing_code(name)
    return next((file for file in files if file.fingerprint == wanted_fingerprint), files[0])


def missing_code(name: str) -> MissingCodeError:
    return MissingCodeError(
        "this needs the code in {0}, which is not loaded. Open that file first. In a "
        "terminal add --code {0}, and in Python give it to open_run as code=",
        Path(name).name,
    )


@lru_cache(maxsize=64)
def _tried(path: Path, text: str, _version: object) -> OwnFile:
    with closing(Process(_Trial, path, ample_gigabytes(), is_quiet=True)) as process:
        about, defaults = process.load("describe", path, text)
    return OwnFile(path, text, fingerprint(path), about, defaults)


class _Trial:
    """Loads the file in the other process."""

    def __init__(self, link: Link) -> None:
        pass

    def describe(self, path: Path, text: str) -> tuple[str, dict[str, dict[str, Value]]]:
        module = load_module(path, text)
        functions = {name: getattr(module, name, None) for name in ARGUMENTS}
        defaults = {n: _defaults(n, each) for n, each in functions.items() if _is_function(each)}
        if LEARN in defaults and LEARN_TABLE in defaults:
            raise UserCodeError("{}: keep either learn or learn_table in one file", path.name)
        return (module.__doc__ or "").strip().partition("\n")[0][:200], defaults


def _is_function(value: object) -> bool:
    """A class will do, but not a network that the file has made for its own use."""
    return callable(value) and not hasattr(type(value), "state_dict")


def _defaults(name: str, function: Any) -> dict[str, Value]:
    signature = inspect.signature(function)
    given = ARGUMENTS[name]
    try:
        signature.bind(*given)
    except TypeError:
        raise UserCodeError(
            "{}: it must begin {}({}, and any further parameter needs a default",
            place_of(function),
            name,
            ", ".join(given),
        ) from None
    further = list(signature.parameters.values())[len(given) :]
    return settings_of({each.name: each.default for each in further})().values()
