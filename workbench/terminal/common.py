"""Arguments and output that the commands share. Results go to stdout, messages to stderr."""

import json
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any

import typer

from agents.jobs.pool import MAX_WORKERS
from engines.compiled import watch_compiler
from engines.support.encodings import name_encoding

BAD_INPUT = 2
_ENDINGS = "SIGTERM", "SIGHUP", "SIGBREAK"


GameArgument = Annotated[
    str, typer.Argument(metavar="GAME", help="Such as connect4, connect:rows=5 or mine.py.")
]
FileGameOption = Annotated[
    str | None,
    typer.Option("--game", metavar="FILE", help="For a run of your own game: its .py file."),
]
EncodingOption = Annotated[
    str | None,
    typer.Option(
        metavar="NAME",
        help="Of files that are not in Unicode, such as cp1252, gbk, big5 or shift-jis.",
        callback=lambda name: name and name_encoding(name),
    ),
]
CodeOption = Annotated[
    list[Path] | None,
    typer.Option(
        metavar="FILE",
        help="The .py file of your own network or learner, for a model that needs it.",
    ),
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print one JSON object a line.")]
SeedOption = Annotated[
    int | None, typer.Option(min=0, max=2**63 - 1, help="Makes the result repeatable.")
]
WorkersOption = Annotated[
    int | None, typer.Option(min=1, max=MAX_WORKERS, help="Cores to use. Left out, all.")
]
DeviceOption = Annotated[str, typer.Option(help="auto, cpu, cuda or mps.")]
RayOption = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="Use a Ray cluster, or start one: local.")
]


def say(message: str) -> None:
    print("plyscope:", " ".join(message.splitlines()), file=sys.stderr, flush=True)


def print_table(table: Sequence[Sequence[object]]) -> None:
    for line in table_lines(table):
        print(line)


def table_lines(table: Sequence[Sequence[object]], gap: int = 2) -> list[str]:
    """A Chinese or Japanese character takes two places."""
    from rich.cells import cell_len

    rows = [list(map(str, row)) for row in table]
    lines = []
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        pads = [" " * (width - cell_len(text)) for width, text in zip(widths, row, strict=True)]
        lines.append((" " * gap).join([row[0] + pads[0], *map(str.__add__, pads[1:], row[1:])]))
    return lines


def print_json(record: Mapping[str, Any]) -> None:
    print(json.dumps(record), flush=True)


@contextmanager
def compile_notice() -> Iterator[None]:
    """Tell a person at the terminal why a first run is slow."""
    told = not sys.stderr.isatty()

    def tell_once() -> None:
        nonlocal told
        if not told:
            say("compiling; this happens once")
        told = True

    with watch_compiler(tell_once, abandon=lambda: False):
        yield


@contextmanager
def stop_on_interrupt(to_save: bool = False) -> Iterator[threading.Event]:
    """A flag that the first Ctrl+C sets, so that work can end well. A second one is obeyed.

    With `to_save`, so does a closed terminal, or a system that is shutting down.
    """
    stop = threading.Event()

    def on_interrupt(*_: object) -> None:
        if stop.is_set():
            raise KeyboardInterrupt
        stop.set()

    previous = {signal.SIGINT: signal.signal(signal.SIGINT, on_interrupt)}
    for each in signal.Signals if to_save else ():
        # Under nohup, a closed terminal is meant to be ignored.
        if each.name in _ENDINGS and signal.getsignal(each) != signal.SIG_IGN:
            previous[each] = signal.signal(each, lambda *_: stop.set())
    try:
        yield stop
    finally:
        for each, handler in previous.items():
            signal.signal(each, handler)


@contextmanager
def progress_bar(total: int) -> Iterator[Callable[..., None]]:
    """Yields a call that counts one more, and may give a new total. Only a terminal shows it."""
    from rich.console import Console
    from rich.progress import Progress

    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task("", total=total)
        yield lambda total=None: bar.update(task, advance=1, total=total)
