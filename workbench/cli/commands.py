"""The subcommands of `plyscope`."""

import inspect
import re
from collections.abc import Callable, Sequence
from functools import cache, wraps
from pathlib import Path
from typing import Annotated

import typer

from agents.catalog import load_code_file
from engines.support import encodings, files
from engines.support.errors import SettingError
from engines.support.notices import Notice, listening
from workbench.cli import (
    authoring,
    catalog,
    diagnose,
    experiment,
    exploit,
    export,
    grade,
    library,
    matches,
    play,
    plot,
    positions,
    puzzles,
    review,
    trace,
    training,
    usage,
    window,
)
from workbench.games.catalog import VIEWS
from workbench.terminal.common import CodeOption, EncodingOption, say
from workbench.version import __version__

app = typer.Typer(
    cls=usage.Group, add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None
)


def _command(
    name: str | None = None, group: typer.Typer = app
) -> Callable[[Callable[..., None]], object]:
    """For a command that may read a user's file. It gets the options --encoding and --code."""

    def add(function: Callable[..., None]) -> object:
        @wraps(function)
        def run(encoding: object, code: list[Path] | None, **arguments: object) -> None:
            for file in code or ():
                load_code_file(files.user_path(str(file)), None)
            function(**arguments)

        own = inspect.signature(function)
        options = {"code": CodeOption, "encoding": EncodingOption}
        extra = [
            inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=None, annotation=option)
            for name, option in options.items()
        ]
        vars(run)["__signature__"] = own.replace(parameters=[*own.parameters.values(), *extra])
        run.__annotations__ = {**function.__annotations__, **options}
        return group.command(name, cls=usage.Command)(run)

    return add


_command("open")(window.open_window)
app.command("list", cls=usage.Command)(catalog.list_everything)
_command()(positions.show)
_command()(positions.analyze)
_command()(trace.trace)
_command()(positions.perft)
_command()(matches.match)
_command()(exploit.exploit)
_command()(review.review)
_library = typer.Typer(cls=usage.Group, help="Keep games, and explore them.", rich_markup_mode=None)
app.add_typer(_library, name="library")
_command(group=_library)(library.add)
_library.command("list", cls=usage.Command)(library.list_games)
_command(group=_library)(library.explore)
_command()(puzzles.puzzles)
_command()(play.play)
for view in VIEWS:
    for command_name, command in view.terminal_commands().items():
        _command(command_name)(command)
_command()(export.export)
_command()(training.train)
_command()(diagnose.diagnose)
_command()(plot.plot)
_command()(experiment.experiment)
app.command(cls=usage.Command)(authoring.new)
_command()(authoring.check)
_command()(grade.grade)


@app.callback(invoke_without_command=True)
def plyscope(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """A workbench for game AI. Without a command, it opens the window."""
    if version:
        print(f"plyscope {__version__}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        window.open_window()


def run_command(words: Sequence[str]) -> int:
    # A leading space keeps a position such as "-3 0 0" from being taken for an option.
    guarded = [f" {word}" if re.match(r"-\d", word) else word for word in words]
    encodings.named.clear()
    files.inputs.clear()

    @cache
    def say_once(notice: Notice) -> None:
        advice = "; if its letters look wrong, name another with --encoding (see --help)"
        say(notice.text + (advice if notice.guessed else ""))

    try:
        with listening(say_once):
            status = app(guarded, prog_name="plyscope", standalone_mode=False)
    except typer.TyperException as error:
        raise SettingError("{}", " ".join(error.format_message().split())) from None
    except typer.Abort:
        raise KeyboardInterrupt from None
    return status if isinstance(status, int) else 0
