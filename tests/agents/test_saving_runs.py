"""However its files are blocked, and however it ends, a run keeps its work."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from PySide6.QtWidgets import QLabel

from agents.models.store import load_model
from agents.runs.run import Run
from agents.runs.training import Listener, Options
from tests.agents.training_helpers import checkpoint, plan, resume, train


@pytest.fixture
def held(monkeypatch):
    """Names of files that act as they do on Windows while Excel has them open."""
    names, opened, replaced = set(), Path.open, Path.replace

    def refuse(path):
        if Path(path).name in names:
            raise PermissionError(13, "Permission denied")

    def open_(path, mode="r", *rest, **keywords):
        return ("r" not in mode and refuse(path)) or opened(path, mode, *rest, **keywords)

    monkeypatch.setattr(Path, "open", open_)
    monkeypatch.setattr(Path, "replace", lambda path, to: refuse(to) or replaced(path, to))
    return names


class Holder(Listener):
    def __init__(self, held, name, steps):
        self.held, self.name, self.steps, self.warnings = held, name, steps, []

    def stepped(self, row, example_game):
        (self.held.add if row["step"] in self.steps else self.held.discard)(self.name)

    def warned(self, message):
        self.warnings.append(message)


def steps(run):
    return [row["step"] for row in run.log()]


def test_a_log_that_is_open_elsewhere_catches_up(tmp_path, held):
    holder, run = Holder(held, "training_log.csv", (1, 2, 3)), plan(tmp_path, "linear", steps=6)
    train(run, listener=holder)
    assert len(holder.warnings) == 1 and "open elsewhere" in holder.warnings[0]
    assert steps(run) == [*range(7)] and not [*tmp_path.glob("*pending*")]


@pytest.mark.parametrize("name", ["training_log.csv", "checkpoint.safetensors", "best.safetensors"])
def test_a_file_that_is_never_free_costs_nothing(tmp_path, held, name):
    whole, run = (plan(tmp_path / n, "td", steps=s, test_every=1) for n, s in (("a", 6), ("b", 4)))
    train(whole)
    ending = train(run, listener=Holder(held, name, range(9)))
    assert "some files were not free" in ending and checkpoint(run)[0] == 4
    assert load_model(run.folder, run.game).weights.any()
    resume(run.folder, 5)
    held.clear()
    resume(run.folder, 6)
    assert checkpoint(run) == checkpoint(whole) and steps(run) == steps(whole)
    assert run.log_file.read_text("utf-8").count("\n") == 8 and not [*run.folder.glob("*pending*")]


@pytest.mark.parametrize(
    "saved_back",
    [
        lambda text: text.replace(",", ";").replace(".", ",").replace("\n", "\r\n").encode(),
        lambda text: ("sep=;\n" + text.replace(",", ";") + ";;;\n").encode("utf-8-sig"),
        lambda text: text.upper().replace(",", ", ").strip().replace("\n", "\r\n").encode(),
        lambda text: text.replace(",", "\t").encode(),
    ],
)
def test_a_log_that_a_spreadsheet_saved_back_is_read(tmp_path, saved_back):
    train(run := plan(tmp_path, "linear", steps=2))
    before = run.log()
    run.log_file.write_bytes(saved_back(run.log_file.read_text("utf-8")))
    resume(tmp_path, 3)
    assert run.log()[:3] == before and steps(run) == [0, 1, 2, 3]


def test_a_log_that_cannot_be_read_is_kept_and_the_run_goes_on(tmp_path):
    train(run := plan(tmp_path, "linear", steps=2))
    run.log_file.write_text("step,seconds\nmy notes,\n")
    resume(tmp_path, 3, listener=(holder := Holder(set(), "", ())))
    assert "line 2" in holder.warnings[0] and checkpoint(run)[0] == 3
    assert "my notes" in (tmp_path / "training_log.damaged-1.csv").read_text("utf-8")


@pytest.mark.parametrize("fault", [MemoryError, KeyboardInterrupt])
def test_a_run_that_ends_in_a_fault_saves_first(tmp_path, fault):
    class Failing(Listener):
        def stepped(self, row, example_game):
            if row["step"] == 3:
                raise fault

    with pytest.raises(fault):
        train(run := plan(tmp_path, "linear", steps=9), listener=Failing())
    assert checkpoint(run)[0] == 3 and "steps" in resume(tmp_path, 4)


@pytest.mark.skipif(os.name == "nt", reason="Windows ends a process without telling it")
def test_a_system_that_shuts_down_lets_a_run_save(tmp_path):
    launcher = Path(__file__).parents[2] / "run_workbench.py"
    command = sys.executable, launcher, "train", "tictactoe", "linear", "--minutes", "9"
    process = subprocess.Popen([*command, "--out", tmp_path / "run"])
    log = tmp_path / "run" / "training_log.csv"
    while not log.exists() or log.read_text("utf-8").count("\n") < 3:
        assert process.poll() is None
        time.sleep(0.05)
    process.send_signal(signal.SIGTERM)
    assert process.wait() == 0 and checkpoint(Run.open(log.parent))[0] >= 1


def test_the_window_shows_the_warning_and_trains_on(window, until, held, tmp_path):
    window.show_place("train")
    session = window.session
    session.start(plan(tmp_path / "run", "linear", minutes=9), Options(workers=1))
    until(lambda: session.rows)
    held.add("training_log.csv")
    until(lambda: any("open elsewhere" in each.text() for each in window.findChildren(QLabel)))
    count = len(session.rows)
    until(lambda: len(session.rows) > count)
