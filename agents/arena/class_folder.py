"""The files in the folder that a class handed in, and whose they are. Nothing is run."""

import os
import re
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from engines.support.errors import FileError
from engines.support.translation import tr, translatable
from engines.support.user_code import is_code_file

_MOST_FILES, DEEPEST = 5_000, 4
_COMMON_NAMES = ("agent", "my_agent", "myagent", "submission", "main", "player", "bot", "solution")
_NOT_WORK = re.compile(r"\..*|__\w+__|__MACOSX|site-packages|node_modules")
TEST_FILE = re.compile(r"(tests?_.*|.*_tests?|tests?|conftest|setup|__init__)\.py")
# What Canvas, Moodle and Blackboard put around a student's name.
_PORTAL_NAME = re.compile(
    r"(.+?)(?:_late)?_\d{3,}_(?:\d{3,}|assignsubmission)_.*|.+_([^_]+)_attempt_\d{4}-.*", re.I
)
_PACKED = translatable("{}: this is an archive; unpack it into the folder")
_NOT_PYTHON = {
    ".ipynb": translatable("{}: this is a notebook; save its code as a .py file"),
    ".py.txt": translatable("{}: its name must end in .py"),
    **dict.fromkeys((".zip", ".7z", ".rar", ".tar.gz", ".tgz"), _PACKED),
}


def short_name(file: Path, is_alone: bool = True) -> str:
    """A file such as agent.py is known by its folder, if it is alone there."""
    name = file.stem if is_code_file(file) else file.name.partition(".")[0]
    is_common = is_alone and name.lower() in _COMMON_NAMES
    return student_name(file.resolve().parent.name if is_common else name) or name


def student_name(name: str) -> str:
    return next(filter(None, found.groups())) if (found := _PORTAL_NAME.fullmatch(name)) else name


def wrong_kind(file: Path) -> str:
    advice = (tr(t, file.name) for end, t in _NOT_PYTHON.items() if file.name.lower().endswith(end))
    return next(advice, "")


def is_work(path: Path) -> bool:
    return not (_NOT_WORK.fullmatch(path.name) or os.path.exists(path / "pyvenv.cfg"))  # noqa: PTH110


def files_in(folder: Path) -> list[Path]:
    files = list(islice(_walk(folder), _MOST_FILES + 1))
    if len(files) > _MOST_FILES:
        raise FileError("{}: a class's folder may hold at most {:,} files", folder, _MOST_FILES)
    return sorted(files)


def _walk(folder: Path) -> Iterator[Path]:
    for place, folders, names in os.walk(folder, followlinks=True):
        is_deep = len(Path(place).relative_to(folder).parts) >= DEEPEST
        folders[:] = [name for name in folders if not is_deep and is_work(Path(place, name))]
        yield from (Path(place, name) for name in names if not name.startswith("."))
