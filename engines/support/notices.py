"""What the user must be told about a file, from code that has no way to answer them.

The terminal prints a notice, and the window shows it. One may come from any thread.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple


class Notice(NamedTuple):
    text: str
    guessed: Path | None = None  # the file, if the notice is that its encoding was guessed


listeners: list[Callable[[Notice], object]] = []


def tell(text: str, guessed: Path | None = None) -> None:
    for listener in list(listeners):
        listener(Notice(text, guessed))


@contextmanager
def listening(listener: Callable[[Notice], object]) -> Iterator[None]:
    listeners.append(listener)
    try:
        yield
    finally:
        listeners[:] = (each for each in listeners if each is not listener)
