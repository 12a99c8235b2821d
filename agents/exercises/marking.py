"""Marking one student's file, or a whole class's. Each runs in a process of its own."""

import os
from collections import defaultdict
from collections.abc import Callable, Generator, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from contextvars import copy_context
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from agents.arena.class_folder import (
    TEST_FILE,
    files_in,
    is_work,
    short_name,
    student_name,
    wrong_kind,
)
from agents.exercises.catalog import Exercise, exercises_in
from agents.exercises.failure import Ask, Failure
from agents.exercises.host import Attempt, Host
from agents.exercises.searches import mark_search
from agents.exercises.tables import mark_q_learning, mark_value_iteration
from agents.exercises.uct import mark_uct
from agents.users.forms import names_in
from engines.support.errors import FileError, PlyscopeError
from engines.support.files import read_text
from engines.support.isolation.process import Process
from engines.support.translation import tr
from engines.support.user_code import files_of, is_code_file, syntax_of

# Each gives a failure, or None, for one example after another.
_MARKS: dict[str, Callable[[Ask], Iterator[Failure | None]]] = {
    "minimax": mark_search,
    "alphabeta": partial(mark_search, prunes=True),
    "expectimax": partial(mark_search, has_chance=True),
    "uct": mark_uct,
    "value_iteration": mark_value_iteration,
    "q_learning": mark_q_learning,
}
MAX_HAND_INS = 1_000
EXAMPLE_SECONDS, _GIGABYTES = 1, 1.0


class HandIn(NamedTuple):
    student: str
    file: Path  # or the folder of a student who has none


class Mark(NamedTuple):
    student: str
    file: Path
    passed: bool
    message: str
    failure: Failure | None = None  # None too if no example could be tried


def mark(exercise: Exercise, hand_in: HandIn) -> Mark:
    """Whatever the file does, this gives a mark."""
    file, count = hand_in.file, 0
    try:
        if advice := wrong_kind(file):
            raise FileError("{}", advice)
        if os.path.isdir(file):  # noqa: PTH112
            raise FileError("{}: this folder holds no .py file", file.name)
        text = read_text(file)
        with closing(Process(Host, file.resolve(), _GIGABYTES, is_quiet=True)) as process:
            process.load("load", file.resolve(), text, exercise.name, exercise.parameters)
            for failure in _MARKS[exercise.name](partial(_asked, process)):
                if failure:
                    return Mark(*hand_in, False, failure.message, failure)
                count += 1
    except PlyscopeError as error:
        return Mark(*hand_in, False, str(error).replace(str(file), file.name))
    return Mark(*hand_in, True, tr("It is right on all {} examples.", count))


def _asked(process: Process, method: str, *arguments: Any) -> Attempt:
    def overrun() -> str:
        return tr("still running after a second; is this an endless loop?")

    (attempt,) = process.ask(method, arguments, EXAMPLE_SECONDS, overrun)
    return Attempt(*attempt)


def mark_all(exercise: Exercise, hand_ins: Sequence[HandIn]) -> Generator[Mark, None, None]:
    """Mark the files on all cores, and yield the marks in the files' order."""
    pool = ThreadPoolExecutor(min(os.cpu_count() or 1, 8), "plyscope-marking")
    try:
        # The context lets the window break the marking off.
        jobs = [pool.submit(copy_context().run, mark, exercise, each) for each in hand_ins]
        yield from (job.result() for job in jobs)
    finally:
        pool.shutdown(cancel_futures=True)


def hand_ins_of(exercise: Exercise, paths: Sequence[Path]) -> list[HandIn]:
    """A path is one student's file, or a class's folder."""
    found = [
        hand_in
        for path in paths
        for hand_in in (
            _in_folder(exercise, path) if os.path.isdir(path) else [_alone(exercise, path)]  # noqa: PTH112
        )
    ]
    if len(found) > MAX_HAND_INS:
        raise FileError("at most {:,} files can be marked at once", MAX_HAND_INS)
    return found


def _alone(exercise: Exercise, file: Path) -> HandIn:
    is_usual = file.stem.lower() == exercise.name
    return HandIn(student_name(file.resolve().parent.name) if is_usual else short_name(file), file)


def _in_folder(exercise: Exercise, folder: Path) -> list[HandIn]:
    """Each folder in it is a student's, and so is each file, unless it is a helper or a test."""
    files = [file for file in files_in(folder) if is_code_file(file) or wrong_kind(file)]
    answers = {file for file in files if exercise.name in names_in(file)}
    helpers = {helper for file in answers for helper in files_of(file)[1:]} - answers
    own = defaultdict[str, list[Path]](list)
    for file in files:
        if file in answers or not (file in helpers or TEST_FILE.fullmatch(file.name)):
            first, *inside = file.relative_to(folder).parts
            own[student_name(first) if inside else short_name(file, False)].append(file)
    if not own:
        raise FileError("{}: this folder holds no .py file", folder)
    folders = (each for each in folder.iterdir() if each.is_dir() and is_work(each))
    for each in (each for each in folders if not any(each in file.parents for file in helpers)):
        own[student_name(each.name)] = own[student_name(each.name)] or [each]
    return [
        HandIn(student, file)
        for student in sorted(own, key=str.casefold)
        for file in _meant(exercise, own[student], answers)
    ]


def _meant(exercise: Exercise, files: list[Path], answers: set[Path]) -> list[Path]:
    """Choose which of one student's files are meant to be marked.

    If several answer the exercise, each gets a mark.
    """

    def likeness(file: Path) -> tuple[bool, ...]:
        is_named = exercise.name.replace("_", "") in file.stem.lower().replace("_", "")
        return is_named, not syntax_of(file).body, not exercises_in(file)

    return [file for file in files if file in answers] or [max(files, key=likeness)]
