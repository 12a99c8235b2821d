"""`plot`."""

from pathlib import Path
from typing import Annotated

import typer

from agents.runs.run import Run
from engines.catalog import make_game
from workbench.terminal.common import FileGameOption
from workbench.terminal.drawing import start_offscreen


def plot(
    folders: Annotated[list[Path], typer.Argument(metavar="RUN...", help="Runs to overlay.")],
    out: Annotated[
        Path, typer.Option(metavar="FILE", help="A .png or .svg file, or a .csv of the large plot.")
    ],
    theme: Annotated[str, typer.Option(help="light or dark.")] = "light",
    game_file: FileGameOption = None,
) -> None:
    """Draw the training curves of one run or several."""
    if game_file:
        make_game(game_file)
    runs = [Run.open(folder) for folder in folders]
    palette = start_offscreen(theme)
    from workbench.ui.train.plots.export import export_plot

    export_plot(runs, out, palette)
    print(out)
