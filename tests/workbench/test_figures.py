"""`plyscope plot`, and the figures that it and the window write."""

import csv
import shutil
from xml.etree import ElementTree

import pytest
from PIL import Image

from agents.runs.experiments.sweep import Grid
from tests.test_formats import FOLDER as FORMATS
from tests.workbench.test_studying import click
from workbench.study.legend import legend_of_arms
from workbench.study.scales import Scale

OLD = FORMATS / "experiment-1/out"
SWEEP = FORMATS / "experiment-2/out"


@pytest.fixture
def plot(cli, qapp, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda *arguments: cli("plot", *arguments)


def texts_in(svg):
    return {text.strip() for text in ElementTree.parse(svg).getroot().itertext()}


def test_an_experiment_is_drawn_from_its_folder_alone(plot):
    assert plot(SWEEP, "--metric", "vs_rules", "--x", "games", "--out", "a.svg").status == 0
    wanted = {"only", "swept, exploration=0.3", "Score against rules", "Games played"}
    assert wanted <= texts_in("a.svg") and "Score against random" not in texts_in("a.svg")


def test_a_released_folder_gets_its_names_from_its_results(plot, tmp_path):
    folder = shutil.copytree(OLD, tmp_path / "old")
    (folder / "results.csv").write_text("Arm,Seconds\n'=Only!,1\n")
    assert plot(folder, "--out", "a.svg").status == 0
    assert {"=Only!", "Training steps"} <= texts_in("a.svg")
    (folder / "results.csv").unlink()
    assert plot(folder, "--out", "a.svg").status == 0 and "only" in texts_in("a.svg")


@pytest.mark.parametrize("folder", [OLD, OLD / "only-1"], ids=["experiment", "run"])
def test_any_metric_can_be_chosen(plot, tmp_path, folder):
    assert plot(folder, "--metric", "Value_Loss", "--x", "steps", "--out", "a.csv").status == 0
    _, row = csv.reader((tmp_path / "a.csv").read_text("utf-8-sig").splitlines())
    assert list(map(float, row[1:3])) == [1, 0.745973371]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([OLD, "--metric", "vs_rule"], "(did you mean vs_rules?); the metrics are mistakes, "),
        ([OLD / "only-1", "--metric", "vs_greedy"], "unknown metric 'vs_greedy'"),
        ([OLD, "--x", "hours"], "one of seconds, steps, games"),
        ([OLD, "--x", "games"], "no count of games"),
        ([OLD, SWEEP], "drawn by itself"),
        ([OLD, "--out", "a.jpg"], "must end in .png, .pdf, .svg or .csv"),
    ],
)
def test_a_bad_request_says_what_there_is(plot, tmp_path, arguments, message):
    result = plot("--out", "a.png", *arguments)
    assert result.status == 2 and message in result.err and not list(tmp_path.glob("a.*"))


def test_a_figure_is_on_white_unless_it_is_to_be_dark(plot):
    plot(OLD, "--out", "a.png")
    plot(OLD, "--out", "b.png", "--theme", "dark")
    with Image.open("a.png") as white, Image.open("b.png") as dark:
        assert white.getpixel((0, 0)) == (255, 255, 255) and max(dark.getpixel((0, 0))) < 50
        assert round(white.info["dpi"][0]) == 300


def test_a_pdf_has_text_and_replaces_only_another_figure(plot, tmp_path):
    assert [plot(SWEEP, "--out", "a.pdf").status for _ in range(2)] == [0, 0]
    content = (tmp_path / "a.pdf").read_bytes()
    assert content.startswith(b"%PDF") and b"/ToUnicode" in content
    assert b"/Subtype /Image" not in content
    thesis = b"%PDF-1.5\n/Creator (LaTeX)"
    (tmp_path / "thesis.pdf").write_bytes(thesis)
    assert "left as it is" in plot(SWEEP, "--out", "thesis.pdf").err
    assert (tmp_path / "thesis.pdf").read_bytes() == thesis


def test_the_dark_window_exports_on_white(window, until, save_as):
    window.show_place("train")
    window.here.bring_up("experiments")
    train = window.place("train")
    train.experiments.open(FORMATS / "experiment-1/plan.toml")
    click(train.experiments.start_button)
    until(lambda: train.experiments.results)
    assert train.experiment_panel.theme.name == "dark"
    pdf = save_as("a.pdf")
    click(train.experiment_panel.export_button)
    png = save_as("a.png")
    click(train.experiment_panel.export_button)
    with Image.open(png) as picture:
        assert picture.getpixel((0, 0)) == (255, 255, 255) and pdf.read_bytes()[:4] == b"%PDF"


@pytest.mark.parametrize(("sizes", "keys"), [((5, 5), 10), ((8, 8), 64), ((2, 2, 2), 8)])
def test_every_arm_looks_different(sizes, keys):
    grid = Grid("", {f"s{place}": list(range(size)) for place, size in enumerate(sizes)})
    legend = legend_of_arms([label for label, _ in grid.arms()])
    assert len(set(legend.looks)) == grid.size and len(legend.keys) == keys


@pytest.mark.parametrize(
    ("low", "high", "texts"),
    [
        (0, 1, "0 0.2 0.4 0.6 0.8 1.0"),
        (0, 1.6e6, "0 500k 1M 1.5M"),
        (-0.003, 0.003, "-0.002 0 0.002"),
        (0, 0, "-1.0 -0.5 0 0.5 1.0"),
    ],
)
def test_ticks_are_round_numbers(low, high, texts):
    assert list(Scale.covering(low, high, 5).ticks.values()) == texts.split()
