"""`open`: the one command that needs Qt and a display."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from engines.catalog import make_game
from engines.support.pictures import is_picture_file
from workbench.study.loading import open_file
from workbench.study.tree import Study
from workbench.ui.display import require_qt


def open_window(
    file: Annotated[
        Path | None,
        typer.Argument(metavar="[FILE]", help="A study, a game, a position or a screenshot."),
    ] = None,
    game_spec: Annotated[
        str | None, typer.Option("--game", help="Left out, the first game that can read FILE.")
    ] = None,
    language: Annotated[
        Literal["en", "zh_CN"] | None, typer.Option(help="Left out, as chosen in the View menu.")
    ] = None,
) -> None:
    """Open the window."""
    game = make_game(game_spec) if game_spec else None
    study, notes = open_file(file, game) if file else (Study.new(game) if game else None, ())
    require_qt()
    from workbench.ui.app import run

    raise typer.Exit(run(study, notes, file if file and is_picture_file(file) else None, language))
