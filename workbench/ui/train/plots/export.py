"""Plots as a figure in PNG, PDF or SVG, whatever the screen, or as the numbers in CSV."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from agents.runs.experiments.folder import ArmRuns
from engines.support.errors import SettingError
from workbench.study.curves import experiment_plots, usual_axis
from workbench.study.plots import Plot
from workbench.study.tables import write_csv
from workbench.ui.train.plots.figure import Figure
from workbench.widgets.pictures import write_pdf, write_picture
from workbench.widgets.theme import LIGHT, Theme

# The series are from Okabe and Ito's palette, which is made for colour-blind readers.
PAPER = replace(
    LIGHT,
    window="#ffffff",
    text="#000000",
    muted="#444444",
    border="#e2e2e2",
    series=("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9"),
)
_PNG_SCALE = 300 / 96  # Printers ask for 300 dots an inch.


def export_bands(arms: Sequence[ArmRuns], path: Path) -> None:
    if plots := experiment_plots(arms, usual_axis(arms)):  # There are none if every run has failed.
        write_plots(plots, path)


def write_plots(
    plots: Sequence[Plot], path: Path, theme: Theme = PAPER, smoothing: int = 1
) -> None:
    """A CSV file holds the first plot's measured points, without smoothing."""
    suffix = path.suffix.lower()
    if suffix == ".csv":
        write_csv(path, plots[0].table())
        return
    figure = Figure(plots, theme, smoothing)
    if suffix == ".pdf":
        write_pdf(path, figure.size, theme, figure.draw)
    elif suffix in (".png", ".svg"):
        write_picture(path, figure.size, theme, figure.draw, _PNG_SCALE)
    else:
        raise SettingError("{}: a plot's name must end in .png, .pdf, .svg or .csv", path)
