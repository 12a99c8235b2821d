"""The `plyscope` command: how it starts, and how errors reach the user."""

import gc
import io
import os
import sys
from collections.abc import Sequence

from engines.support.errors import PlyscopeError, UnknownGameError


def main(arguments: Sequence[str] | None = None) -> int:
    _write_any_character()
    try:
        return _run(sys.argv[1:] if arguments is None else arguments)
    except UnknownGameError as error:
        return _refuse(f"{error}; you can name its game with --game")
    except PlyscopeError as error:
        return _refuse(str(error))
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except OSError as error:
        return _refuse(f"{error.filename}: {error.strerror}" if error.filename else str(error))


def _write_any_character() -> None:
    """A pipe or a file gets UTF-8, since Windows would give it a code page without our arrows."""
    is_chosen = "PYTHONIOENCODING" in os.environ
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            encoding = stream.encoding if stream.isatty() or is_chosen else "utf-8"
            stream.reconfigure(encoding=encoding, errors="backslashreplace")


def _refuse(message: str) -> int:
    from workbench.terminal.common import BAD_INPUT, say

    say(message)
    return BAD_INPUT


def _run(words: Sequence[str]) -> int:
    """Without a word to parse, the window opens sooner, since the commands are not imported."""
    if not words:
        from workbench.terminal.display import require_qt

        require_qt()
        from workbench.ui.window.app import run

        return run()
    from workbench.cli.commands import run_command

    gc.set_threshold(100_000)  # A long command must collect its garbage.
    return run_command(words)
