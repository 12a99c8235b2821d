"""The agents in the folder that a class handed in, and short names for them. Nothing is run."""

import ast
import os
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from agents.arena.class_folder import (
    DEEPEST,
    TEST_FILE,
    files_in,
    is_work,
    short_name,
    student_name,
    wrong_kind,
)
from agents.users.forms import chooses_moves, form_of, looks_like_agent
from agents.users.host import no_agent
from engines.plain.foreign import foreign_form
from engines.support.errors import FileError, PlyscopeError
from engines.support.files import read_text
from engines.support.model_file import BEST_FILE
from engines.support.translation import tr
from engines.support.user_code import bases_in, explain, files_of, is_code_file, syntax_of

MAX_ENTRANTS = 200


class Entry(NamedTuple):
    spec: str
    name: str
    problem: str = ""  # why it cannot play


def is_class_folder(path: Path) -> bool:
    """Any other folder that stands for an agent is a run."""
    is_run = any(os.path.exists(path / name) for name in (BEST_FILE, "run.json"))  # noqa: PTH110
    return os.path.isdir(path) and not is_run  # noqa: PTH112


def holds_agents(paths: Sequence[Path]) -> bool:
    """Whether something that was dropped is a class's work, and not games to keep."""
    try:
        files = [f for path in paths for f in (files_in(path) if is_class_folder(path) else [path])]
    except FileError:
        return False
    return any(is_code_file(file) and looks_like_agent(file) for file in files)


def is_game_file(path: Path) -> bool:
    is_game = is_code_file(path) and bool({"PlainGame", "GridGame"} & bases_in(path))
    return is_game and not looks_like_agent(path)


def entries_in(folder: Path, game: str) -> list[Entry]:
    """Each file in it is a student's, and so is each folder. Helper modules are left out.

    So is the file of the game that is to be played, whose name is `game`.
    """
    folder = folder.resolve()
    files = files_in(folder)
    loose = [file for file in files if file.parent == folder]
    entries = entries_of(loose, game)
    shared = {each for file in loose for each in _helpers_of(file)}
    for own in sorted(filter(is_work, folder.iterdir())):
        inside = [file for file in files if own in file.parents]
        if own.is_dir() and not shared.intersection(inside):
            entries += _entries_of_student(own, inside, game)
    if not entries or not any(map(is_code_file, files)):
        raise FileError("{}: this folder holds no agent's .py file, and no trained model", folder)
    return distinct(sorted(entries, key=lambda entry: entry.name.casefold()))


def entries_of(files: Sequence[Path], game: str) -> list[Entry]:
    """Find the agents among files that may also be helpers, the game, or no code at all."""
    helpers = {each for file in files for each in _helpers_of(file) if not chooses_moves(each)}
    own = (file for file in files if file not in helpers)
    own = (file for file in own if file.name != game or looks_like_agent(file))
    work = (file for file in own if is_code_file(file) or wrong_kind(file))
    kept = [file for file in work if not _is_test(file)]
    neighbours = Counter(file.parent for file in kept)
    return [
        Entry(str(file), short_name(file, neighbours[file.parent] == 1), problem_in(file))
        for file in kept
    ]


def distinct(entries: Sequence[Entry]) -> list[Entry]:
    """Entries that would share a name get their folder's too, or a number if that is the same."""
    counts = Counter(entry.name for entry in entries)
    seen = Counter[str]()
    named = []
    places = Counter((entry.name, Path(entry.spec).parent.name) for entry in entries)
    for entry in entries:
        name = entry.name
        folder = Path(entry.spec).parent.name
        seen[name] += 1
        if counts[name] > 1:
            name = f"{name} ({seen[name]})" if places[name, folder] > 1 else f"{folder}/{name}"
        named.append(entry._replace(name=name))
    return named


def problem_in(file: Path) -> str:
    """Why a file cannot play, where its text shows that."""
    if advice := wrong_kind(file):
        return advice
    try:
        if not syntax_of(file).body:
            ast.parse(read_text(file), file)
    except PlyscopeError as error:
        return str(error).replace(str(file), file.name)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        return explain(error, None, file)
    if form_of(file):
        return ""
    return foreign_form(file) or ("" if looks_like_agent(file) else str(no_agent(file)))


def _entries_of_student(folder: Path, files: Sequence[Path], game: str) -> list[Entry]:
    name = student_name(folder.name)
    found = entries_of(files, game)
    if not found:
        problem = tr("no agent's .py file is in its folder, or up to {} folders below", DEEPEST - 1)
        return [Entry(str(folder), name, problem)]
    # A helper may choose moves too, and a test may import the agent.
    imported = {str(f) for e in found if not e.problem for f in _helpers_of(Path(e.spec))}
    found = [entry for entry in found if entry.spec not in imported] or found
    usual = [entry for entry in found if Path(entry.spec).name.lower() == "agent.py"]
    depth = min((len(Path(entry.spec).parts) for entry in usual), default=0)
    usual = [entry for entry in usual if len(Path(entry.spec).parts) == depth]
    chosen = usual or [entry for entry in found if not entry.problem] or [_telling(found)]
    if len(chosen) == 1:
        return [chosen[0]._replace(name=name)]
    is_group = len(usual) > 1  # It holds a folder for each of its students.
    return [e._replace(name=e.name if is_group else f"{name}/{Path(e.spec).stem}") for e in chosen]


def _is_test(file: Path) -> bool:
    return bool(TEST_FILE.fullmatch(file.name)) and not chooses_moves(file)


def _telling(entries: Sequence[Entry]) -> Entry:
    """Choose the file whose problem says more than that it is no agent."""
    return min(entries, key=lambda entry: entry.problem == str(no_agent(Path(entry.spec))))


def _helpers_of(file: Path) -> list[Path]:
    """A script that imports a broken agent does not make a helper of it."""
    is_used = is_code_file(file) and (looks_like_agent(file) or is_game_file(file))
    return files_of(file)[1:] if is_used and not _is_test(file) else []
