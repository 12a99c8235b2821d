"""An experiment keeps what it began with when Plyscope changes, and refuses the user's changes."""

import json
import shutil
import threading

import pytest

from agents.catalog import ALGORITHMS
from agents.runs.experiments.plan import read_experiment
from agents.runs.experiments.queue import Queue
from agents.runs.run import Run
from tests.test_formats import FOLDER as FORMATS

LINEAR = ALGORITHMS["linear"]


@pytest.fixture(params=["experiment-1", "experiment-2"])
def folder(request, tmp_path):
    return shutil.copytree(FORMATS / request.param, tmp_path / "copy")


@pytest.fixture
def go_on(cli, qapp, folder):
    def go_on(old="", new=""):
        file = folder / "plan.toml"
        file.write_text(file.read_text("utf-8").replace(old, new), "utf-8")
        return cli("experiment", file, "--out", folder / "out")

    return go_on


def change_the_preset(monkeypatch, **values):
    monkeypatch.setitem(LINEAR.presets, "standard", {**LINEAR.presets["standard"], **values})


def test_a_new_seed_keeps_the_old_preset_and_a_new_arm_does_not(go_on, folder, monkeypatch):
    change_the_preset(monkeypatch, learning_rate=0.5)
    result = go_on("seeds = 1", "seeds = 2")
    assert result.status == 0 and "with: test_every=20, learning_rate=0.01" in result.err
    assert go_on("[arms.only]", "[arms.new]\n[arms.only]").status == 0
    assert Run.open(folder / "out/only-2").settings.learning_rate == 0.01
    assert Run.open(folder / "out/new-1").settings.learning_rate == 0.5


def test_a_setting_that_is_newer_than_the_run_has_its_default(go_on, folder, monkeypatch):
    file = folder / "out/only-1/run.json"
    saved = json.loads(file.read_text("utf-8"))
    del saved["settings"]["patience"]
    file.write_text(json.dumps(saved))
    monkeypatch.setattr(LINEAR, "fitted", lambda game, usual: {"patience": 7})
    assert go_on("seeds = 1", "seeds = 2").status == 0
    assert Run.open(folder / "out/only-2").settings.patience == 0


@pytest.mark.parametrize(
    "line", ["test_games = 4", "test_games = 2\ngames = 3", "test_games = 2\npreset = 'other'"]
)
def test_a_users_change_is_refused_and_changes_nothing(go_on, folder, monkeypatch, line):
    monkeypatch.setitem(LINEAR.presets, "other", {"games": 3})
    record = (folder / "out/experiment.json").read_bytes()
    assert "only-1 was made with other settings" in go_on("test_games = 2", line).err
    assert (folder / "out/experiment.json").read_bytes() == record


def test_writing_out_a_kept_value_is_no_change(go_on, monkeypatch):
    change_the_preset(monkeypatch, learning_rate=0.5)
    assert go_on("test_games = 2", "test_games = 2\nlearning_rate = 0.01").status == 0


def test_a_setting_that_is_taken_out_is_refused_even_after_its_arm_was_away(go_on):
    assert go_on("[arms.only]", "[arms.away]").status == 0
    assert go_on("[arms.away]", "[arms.only]").status == 0
    assert "other settings" in go_on("test_games = 2", "").err


def test_arms_that_still_wait_get_the_same_preset_as_the_first(tmp_path, monkeypatch):
    file = FORMATS / "experiment-2/plan.toml"
    stop = threading.Event()
    stop.set()
    first = Queue(read_experiment(file), tmp_path / "out")
    first.train(stop)
    change_the_preset(monkeypatch, learning_rate=0.5)
    again = Queue(read_experiment(file), first.folder)
    assert not any(run.has_begun for run in again.runs.values())
    assert {run.settings.learning_rate for run in again.runs.values()} == {0.01}


def test_the_window_finds_its_folder_after_a_preset_has_changed(folder, monkeypatch):
    out = (folder / "out").rename(folder / "plan-0a1b2c")
    change_the_preset(monkeypatch, learning_rate=0.5)
    assert Queue.among(read_experiment(folder / "plan.toml"), folder).folder == out


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{"format_version": 3}', "newer Plyscope"),
        ('{"format_version": 2, "arms": {"only": 5}}', "damaged"),
        ("[]", "damaged"),
    ],
)
def test_a_record_that_cannot_be_read_is_left_alone(go_on, folder, text, message):
    (folder / "out/experiment.json").write_text(text)
    assert message in go_on().err
    assert (folder / "out/experiment.json").read_text("utf-8") == text
