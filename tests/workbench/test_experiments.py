import shutil
import threading

import pytest

from agents.runs.experiments.plan import read_experiment, shipped_experiments
from agents.runs.experiments.queue import Queue
from tests.agents.training_helpers import checkpoint
from tests.test_formats import FOLDER as FORMATS
from tests.workbench.test_studying import click

TINY = """\
question = "Is <b>more</b> better?"
game = "tictactoe"
algorithm = "td"
seeds = [1, 2]
steps = 3
games = 20
simulations = 1

[settings]
test_games = 4
tuples = 8

[arms.few]
games = 2

[arms."=many"]
games = 3000

[arms.random]
agent = "random"
"""


@pytest.fixture
def file(tmp_path):
    (tmp_path / "tiny.toml").write_text(TINY)
    return tmp_path / "tiny.toml"


def test_the_command_trains_compares_and_does_nothing_twice(cli, qapp, file, tmp_path):
    out = tmp_path / "out"
    few, many, random = cli("experiment", file, "--out", out, "--json").records
    assert many["mistakes"]["mean"] < few["mistakes"]["mean"] and many["mistakes"]["stderr"] >= 0
    assert many["against"]["random"]["mean"] == pytest.approx(
        1 - random["against"]["=many"]["mean"]
    )
    assert "'=many" in (out / "cross_play.csv").read_text("utf-8") and (out / "curves.png").exists()
    stamps = [each.stat().st_mtime_ns for each in out.glob("*/checkpoint*")]
    assert "Score against" in cli("experiment", file, "--out", out).out
    assert stamps == [each.stat().st_mtime_ns for each in out.glob("*/checkpoint*")]
    file.write_text(TINY.replace("3000", "300"))
    assert "many-1 was made with other settings" in cli("experiment", file, "--out", out).err


def test_a_stopped_queue_resumes_to_the_same_runs(file, tmp_path):
    whole, broken = (Queue(read_experiment(file), tmp_path / name) for name in "ab")
    whole.train(threading.Event())
    stop = threading.Event()
    broken.train(stop, on_run=stop.set, workers=1)
    assert broken.done_count == 1
    (broken.folder / "few-1" / "done").unlink()  # as if it had been killed just before that
    broken.train(threading.Event())
    assert not broken.failures and broken.done_count == 4
    assert list(map(checkpoint, whole.runs.values())) == list(map(checkpoint, broken.runs.values()))


def test_an_arm_that_fails_does_not_lose_the_others(cli, qapp, file, tmp_path):
    file.write_text(TINY + "[arms.huge]\ntuples = 2000\nlength = 9\n")
    result = cli("experiment", file, "--out", tmp_path / "out", "--json")
    assert result.status == 1 and "huge-2 failed" in result.err
    assert [bool(record["against"]) for record in result.records] == [True, True, True, False]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("seeds =", "seads =", "unknown key 'seads' (did you mean seeds?)"),
        ("games = 3000", "gmaes = 3", "arms.=many: td: unknown setting 'gmaes'"),
        ("games = 3000", "games = -1", "arms.=many: td: games must be"),
        ("games = 3000", "iterations = 0", "never end"),
        ("steps = 3", "steps = 3\nopening_plies = 500", "opening_plies: random games"),
        ("[1, 2]", "[1, 1]", "seeds must"),
        ("steps = 3", "", "minutes or steps"),
        ('agent = "random"', 'agent = "gone.safetensors"', "arms.random: agent: gone.safetensors"),
        ('"tictactoe"', '"blocks"', "td cannot learn blocks"),
        ("[settings]", "[settings", "line 9"),
        ("seeds =", "format_version = 2\nseeds =", "newer Plyscope"),
    ],
)
def test_a_bad_file_is_refused_before_any_arm_starts(cli, file, tmp_path, old, new, message):
    file.write_text(TINY.replace(old, new))
    result = cli("experiment", file, "--out", tmp_path / "out")
    assert (result.status, message in result.err, (tmp_path / "out").exists()) == (2, True, False)


@pytest.mark.parametrize("path", shipped_experiments(), ids=lambda path: path.stem)
def test_every_shipped_experiment_is_valid_and_asks_something(path):
    experiment = read_experiment(path)
    assert experiment.terms.question.endswith("?") and len(experiment.arms) > 1


def test_the_window_runs_one(window, file, until):
    window.show_place("train")
    window.here.bring_up("experiments")
    dock, panel = window.place("train").experiments, window.place("train").experiment_panel
    dock.open(file)
    assert dock.question.text() == "Is <b>more</b> better?"
    click(dock.start_button)
    until(lambda: dock.results)
    assert panel.isVisible() and all(
        {line.label for line in plot.lines} == {"few", "=many"} for plot in panel.shown
    )
    assert (panel.final.rows.count, panel.cross_play.rows.count, dock.status.text()) == (
        3,
        3,
        "4 of 4 runs done",
    )


def test_the_window_finds_a_released_folder_until_the_plan_changes(window, tmp_path):
    dock, text = (
        window.place("train").experiments,
        (FORMATS / "experiment-1/plan.toml").read_text("utf-8"),
    )
    (file := tmp_path / "plan.toml").write_text(text)
    dock.open(file)
    old = shutil.copytree(FORMATS / "experiment-1/out", dock.queue.folder.with_name("plan-0a1b2c"))
    dock.files.setCurrentRow(0)
    dock.open(file)
    assert (dock.queue.folder, dock.queue.done_count) == (old, 1)
    file.write_text(text.replace("steps = 1", "steps = 2"))
    assert Queue.among(read_experiment(file), old.parent).folder != old
