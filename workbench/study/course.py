"""How far the learner has got in each lesson."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from workbench.study.lessons import SHIPPED_FOLDER


class Standing(NamedTuple):
    step: int = 0  # at which the lesson was left, from 1
    is_done: bool = False  # It has been followed to its end, now or before.


class Progress:
    def __init__(self, lines: str = "") -> None:
        self._lessons: dict[str, Standing] = {}
        for line in lines.splitlines():
            with suppress(ValueError):
                key, step, is_done = line.split("\t")
                self._lessons[key] = Standing(int(step), is_done == "done")

    def __getitem__(self, lesson: Path) -> Standing:
        return self._lessons.get(_key(lesson), Standing())

    def note(self, lesson: Path, step: int, is_done: bool) -> None:
        self._lessons[_key(lesson)] = Standing(step, is_done or self[lesson].is_done)

    def lines(self) -> Iterator[str]:
        for key, (step, is_done) in self._lessons.items():
            yield f"{key}\t{step}\t{'done' if is_done else 'begun'}"


def _key(lesson: Path) -> str:
    """One of ours keeps its key when it gets another number, or is installed elsewhere."""
    return lesson.stem.partition("-")[2] if lesson.parent == SHIPPED_FOLDER else str(lesson)
