"""`open`: the one command that needs Qt and a display."""

from pathlib import Path
from typing import Annotated, Any, Literal

import typer

from agents.catalog import load_code_file
from agents.exercises.catalog import is_homework
from engines.catalog import make_game
from engines.game import Game
from engines.support.notices import Notice, listeners, listening
from engines.support.user_code import is_code_file
from workbench.study.loading import Opened, read_content, study_of
from workbench.study.tree import Study
from workbench.terminal.display import require_qt


def open_window(
    file: Annotated[
        Path | None,
        typer.Argument(metavar="[FILE]", help="A study, a position, a screenshot, or a .py file."),
    ] = None,
    game_spec: Annotated[
        str | None, typer.Option("--game", help="Left out, the game that FILE looks like.")
    ] = None,
    language: Annotated[
        Literal["en", "zh_CN", "zh_TW", "ja"] | None,
        typer.Option(help="Left out, as chosen in the View menu."),
    ] = None,
) -> None:
    """Open the window."""

    def read() -> Opened:
        with listening((told := list[Notice]()).append):
            return _opened(file, make_game(game_spec) if game_spec else None)._replace(told=told)

    listeners.clear()  # The window shows the notices, in its own language.
    opened = read()
    require_qt()
    from workbench.ui.window.app import run

    raise typer.Exit(run(opened, read, language))


def _opened(file: Path | None, game: Game[Any, Any] | None) -> Opened:
    if file and not is_code_file(file):
        study, notes = study_of(content := read_content(file), file, game, may_adapt=True)
        study.name = "" if study.path else file.stem  # which also makes the library keep it
        return Opened(study, notes, None if isinstance(content, Study | str) else file)
    if own := file and not is_homework(file) and load_code_file(file, game).game:
        return Opened(Study.new(own), (), None)
    return Opened(Study.new(game) if game else None, (), file)
