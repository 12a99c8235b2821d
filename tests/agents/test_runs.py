"""Run folders: exact resume, limits, locks and faults."""

import errno
import gc
import json
import os
import signal
import subprocess
import sys
import time
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
import safetensors.numpy
from safetensors import safe_open

from agents import Budget, make_agent
from agents.catalog import ALGORITHMS
from agents.learning.replay_buffer import ReplayBuffer
from agents.models.model import DivergedError
from agents.models.store import load_model, shipped_file
from agents.runs.control import Control
from agents.runs.run import Run
from agents.runs.training import Listener
from engines import PlyscopeError, make_game
from tests.agents.training_helpers import SMALL, checkpoint, contents, game_for, plan, resume, train


class StopsAfter(Control):
    """Presses Stop at a given heartbeat of training, wherever in a step that falls."""

    def __init__(self, heartbeats):
        super().__init__()
        self.left = heartbeats

    def wait_while_paused(self):
        self.left -= self.seconds > 0
        if self.left <= 0:
            self.stop.set()


def learning_columns(run):
    timed = ("seconds", "games_per_second")
    return [{name: v for name, v in row.items() if name not in timed} for row in run.log()]


@pytest.mark.parametrize("kind", SMALL)
def test_stopping_anywhere_and_resuming_equals_an_unbroken_run(tmp_path, kind):
    whole, broken = (plan(tmp_path / name, kind, iterations=5) for name in "ab")
    train(whole)
    heartbeats, stops = 3, 0
    while train(broken, StopsAfter(heartbeats), resume=stops > 0).startswith("stopped"):
        heartbeats, stops = heartbeats * 3 // 2, stops + 1
    assert stops > 2
    assert checkpoint(broken) == checkpoint(whole)
    assert [row["step"] for row in broken.log()] == [0, 1, 2, 3, 4, 5]
    if kind != "gated":
        untested = [{n: row[n] for n in row if "loss" in n or "error" in n} for row in broken.log()]
        assert untested == [
            {n: row[n] for n in row if "loss" in n or "error" in n} for row in whole.log()
        ]


def test_a_finished_run_can_be_extended_exactly(tmp_path):
    whole, extended = (
        plan(tmp_path / "a", "pattern", iterations=4),
        plan(tmp_path / "b", "pattern", iterations=2),
    )
    train(whole, workers=2)  # AlphaZero's result does not depend on the workers either.
    train(extended)
    with pytest.raises(PlyscopeError, match="more minutes or iterations"):
        resume(extended.folder, 2)
    resume(extended.folder, 4)
    assert checkpoint(extended) == checkpoint(whole)
    assert learning_columns(extended) == learning_columns(whole)


def test_the_limits_on_time_patience_and_snapshots(tmp_path):
    timed = plan(tmp_path / "a", "linear", minutes=0.005)
    assert "time limit" in train(timed) and timed.best_file.exists()
    steps = [row["step"] for row in timed.log()]
    assert steps == list(range(len(steps))) and "vs_random" in timed.log()[-1]
    assert "time limit" in train(Run.open(timed.folder), resume=True, more_minutes=0.005)
    assert len(timed.log()) > len(steps)
    assert "steps" in resume(timed.folder, len(timed.log()) + 2)

    patient = plan(tmp_path / "b", "linear", iterations=500, patience=6, test_every=1, snapshots=3)
    assert "no clear gain" in train(patient)
    first, _, last = patient.snapshots()
    assert (first, last) == (0, patient.log()[-1]["step"])


def test_weights_alone_go_on_from_a_damaged_checkpoint_or_start_a_new_run(tmp_path):
    run = plan(tmp_path / "a", "td", iterations=3)
    train(run)
    run.checkpoint_file.write_bytes(run.checkpoint_file.read_bytes()[:-9])
    with pytest.raises(PlyscopeError, match=r"truncated.*--weights-only"):
        resume(run.folder, 4)
    run.checkpoint_file.unlink()
    with pytest.raises(PlyscopeError, match=r"missing.*--weights-only"):
        resume(run.folder, 4)
    assert len(run.log()) == 4
    run.best_file.write_bytes(b"damaged")
    third = load_model(run.snapshot_file(3), run.game).weights
    resume(run.folder, 4, weights_only=True)
    values = SMALL["td"][1] | {"iterations": 1, "learning_rate": 1e-6}
    child = Run.plan(tmp_path / "b", run.game, "td", values, 2, start_from=run.folder)
    train(child)
    fourth, adopted = (load_model(each.folder, run.game).weights for each in (run, child))
    assert np.all(fourth[third != 0] != 0) and np.corrcoef(third, fourth)[0, 1] > 0.9
    assert np.allclose(adopted, fourth, atol=0.01) and np.abs(fourth).max() > 0.1


def test_a_lock_keeps_a_second_trainer_out(tmp_path):
    errors = []

    class Intruder(Listener):
        def began(self, run, rows):
            with pytest.raises(PlyscopeError, match="another trainer") as caught:
                resume(run.folder, 9)
            errors.append(caught)

    train(plan(tmp_path, "linear", iterations=1), listener=Intruder())
    assert errors and Run.open(tmp_path).settings.iterations == 1


def test_a_loss_that_is_not_a_number_leaves_the_last_good_checkpoint(tmp_path, monkeypatch):
    run = plan(tmp_path, "pattern", iterations=2)
    train(run)
    before = checkpoint(run), run.best_file.read_bytes()
    with monkeypatch.context() as patch:
        patch.setattr("agents.learning.alphazero.trainer.decayed", lambda *_: 1e30)
        with pytest.raises(DivergedError, match=r"step 3: .*not a finite.*last good checkpoint"):
            resume(tmp_path, 5)
    assert (checkpoint(run), run.best_file.read_bytes()) == before
    assert "reached" in resume(tmp_path, 3)


@pytest.mark.parametrize("writes_that_fit", range(1, 9))
def test_a_full_disk_leaves_a_run_that_resumes(tmp_path, monkeypatch, writes_that_fit):
    whole, run = (plan(tmp_path / name, "linear", iterations=3) for name in "ab")
    train(whole)
    room = iter(range(writes_that_fit))

    def fsync(_):
        if next(room, None) is None:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", fsync)
        with pytest.raises(PlyscopeError, match="No space left"):
            train(run)
    if run.log_file.exists():
        run.log_file.write_bytes(run.log_file.read_bytes() + b"7,0.")
    resume(run.folder, 3)
    assert checkpoint(run) == checkpoint(whole) and len(run.log()) == 4
    assert not list(run.folder.glob("*.partial"))


@pytest.mark.skipif(os.name == "nt", reason="sends POSIX signals")
def test_a_killed_trainer_resumes_and_ctrl_c_saves(tmp_path):
    def interrupt(how, *arguments):
        rows = len(Run.open(tmp_path).log()) if "--resume" in arguments else 0
        command = [sys.executable, "run_workbench.py", "train", *arguments]
        with subprocess.Popen(command, cwd=Path(__file__).parents[2]) as process:
            log = tmp_path / "training_log.csv"
            while not log.exists() or log.read_text("utf-8").count("\n") < rows + 4:
                assert process.poll() is None
                time.sleep(0.01)
            process.send_signal(how)
        return process.returncode

    new = "tictactoe", "linear", "--out", tmp_path, "--set", "test_every=1", "--set", "test_games=2"
    assert interrupt(signal.SIGKILL, *new) == -signal.SIGKILL
    assert interrupt(signal.SIGINT, "--resume", tmp_path) == 0
    run = Run.open(tmp_path)
    steps = [row["step"] for row in run.log()]
    assert steps == list(range(len(steps))) and checkpoint(run)[0] >= steps[-1]


@pytest.fixture
def finished(tmp_path):
    run = plan(tmp_path / "run", "td", iterations=1)
    train(run)
    return run


def rewrite(path, metadata=(), **tensors):
    with safe_open(path, "np") as file:
        old = file.metadata()
    safetensors.numpy.save_file(
        safetensors.numpy.load_file(path) | tensors, path, old | dict(metadata)
    )


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda path: path.write_bytes(path.read_bytes()[:200]), "truncated"),
        (lambda path: path.write_text("hello"), "not a model"),
        (lambda path: rewrite(path, {"format_version": "2"}), "newer Plyscope"),
        (lambda path: rewrite(path, {"game": "connect4"}), "plays 'connect4', not tictactoe"),
        (lambda path: rewrite(path, {"architecture": "[1"}), "damaged"),
        (lambda path: rewrite(path, tuples=np.full((8, 5), 99)), "damaged"),
        (lambda path: rewrite(path, weights=np.zeros(3)), "damaged: weights has the shape"),
        (Path.unlink, "no model yet"),
    ],
)
def test_a_bad_model_gets_a_clear_error(finished, damage, message):
    damage(finished.best_file)
    with pytest.raises(PlyscopeError, match=message):
        make_agent(finished.game, f"{finished.folder}:simulations=10")


def test_bad_requests_overwrite_nothing(finished, tmp_path):
    before = contents(finished.folder)
    with pytest.raises(PlyscopeError, match="a run is here already"):
        plan(finished.folder, "td")
    with pytest.raises(PlyscopeError, match="new or empty"):
        plan(tmp_path, "td")
    with pytest.raises(PlyscopeError, match="tuples=8"):
        train(finished.with_changes({"tuples": 9, "iterations": 2}), resume=True)
    with pytest.raises(PlyscopeError, match="fewer or shorter"):
        train(plan(tmp_path / "new", "td", game="connect4", length=12))
    assert contents(finished.folder) == before and not (tmp_path / "new").exists()

    saved = json.loads(before["run.json"])
    (finished.folder / "run.json").write_text(json.dumps(saved | {"format_version": 2}))
    with pytest.raises(PlyscopeError, match="newer Plyscope"):
        Run.open(finished.folder)


@pytest.mark.parametrize("algorithm", list(ALGORITHMS), ids=lambda algorithm: algorithm.__name__)
def test_learner_contract(algorithm, tmp_path):
    """Every registered learner. `SMALL` must hold it, so that it is stopped and resumed above."""
    assert {"quick", "standard", "strong"} <= set(algorithm.presets)
    for preset in algorithm.presets:
        settings = algorithm.settings_from(game_for(algorithm), {"preset": preset})
        assert settings.minutes or settings.iterations
    runs = (plan(tmp_path / kind, kind, iterations=1) for kind in SMALL)
    train(run := next(run for run in runs if run.algorithm is algorithm))
    assert set(run.log()[0]) & {metric.name for metric in algorithm.test_metrics}
    agent = make_agent(run.game, str(run.folder))
    assert agent.name == algorithm.name
    assert agent.choose(run.game.start(), Budget(4)) in run.game.legal_moves(run.game.start())
    train(later := replace(run, folder=tmp_path / "later", start_from=str(run.best_file)))
    assert later.best_file.exists()


def test_a_run_that_has_ended_frees_its_buffer_without_a_collection(tmp_path):
    def buffers():
        return sum(type(each) is ReplayBuffer for each in gc.get_objects())

    train(plan(tmp_path / "compiled", "pattern", steps=1))
    gc.collect()
    gc.disable()  # as in the window
    try:
        before = buffers()
        train(plan(tmp_path / "run", "pattern", steps=1))
        assert buffers() == before
    finally:
        gc.enable()


def test_a_run_from_a_model_takes_the_size_of_its_network(tmp_path):
    game = make_game("connect4")
    shipped, values = shipped_file(game, "alphazero"), {"steps": 1, "games": 2, "test_games": 2}
    train(run := Run.plan(tmp_path / "run", game, "alphazero", values, 1, shipped))
    first, given = (load_model(file, game).tensors for file in (run.snapshot_file(0), shipped))
    assert run.settings.width == 256 and np.array_equal(first["embedding"], given["embedding"])
