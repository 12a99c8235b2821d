"""`plot`."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from engines.catalog import make_game
from workbench.study.plot_choice import chosen_plots
from workbench.study.plots import Logs
from workbench.terminal.common import FileGameOption
from workbench.terminal.drawing import start_offscreen


def plot(
    folders: Annotated[
        list[Path],
        typer.Argument(metavar="FOLDER...", help="Runs to overlay, or one experiment."),
    ],
    out: Annotated[
        Path,
        typer.Option(
            metavar="FILE", help="A .png, .pdf or .svg file, or a .csv of the first plot."
        ),
    ],
    metrics: Annotated[
        list[str] | None,
        typer.Option(
            "--metric",
            metavar="NAME",
            help="A column of the log, such as vs_rules. It may be given several times.",
        ),
    ] = None,
    x: Annotated[
        str | None,
        typer.Option(
            "--x",
            metavar="AXIS",
            help="seconds, steps or games. Left out, seconds, or an experiment's own unit.",
        ),
    ] = None,
    log_x: Annotated[bool, typer.Option("--log-x", help="A log scale across.")] = False,
    log_y: Annotated[bool, typer.Option("--log-y", help="A log scale upwards.")] = False,
    theme: Annotated[str, typer.Option(help="light, which is on white, or dark.")] = "light",
    game_file: FileGameOption = None,
) -> None:
    """Draw the training curves of runs, or of an experiment's arms."""
    if game_file:
        make_game(game_file)
    plots = [
        replace(plot, logs=Logs(log_x, log_y)) for plot in chosen_plots(folders, metrics or [], x)
    ]
    palette = start_offscreen(theme)
    from workbench.ui.train.plots.export import PAPER, write_plots

    write_plots(plots, out, palette if theme == "dark" else PAPER)
    print(out)
