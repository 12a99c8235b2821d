"""Findings, on real runs with a planted fault, and on curves that are only noise."""

import numpy as np
import pytest

from agents.runs.findings.diagnosis import diagnose
from agents.runs.records import Tests as Record
from agents.runs.records import read_tests
from agents.runs.run import Run
from benchmarks.planted import HANDS
from engines import make_game
from tests.agents.training_helpers import plan, train
from tests.test_formats import FOLDER

DQN = {"preset": "quick", "games": 64, "turns": 2, "updates": 4, "batch_size": 256, "rounds": 16}
DQN |= {"epsilon_decay": 0.99, "steps": 16}


def trained(folder, game, algorithm, values, later=None):
    train(run := Run.plan(folder, make_game(game), algorithm, values, 7))
    if later:
        train(run := run.with_changes(later), resume=True)
    return run


def warnings_of(run):
    return {f.kind: f for f in diagnose(run, run.log(), read_tests(run)) if f.is_warning}


@pytest.mark.parametrize(
    ("kind", "game", "algorithm", "values", "later", "words"),
    [
        (
            "not_learning",
            "connect3",
            "dqn",
            DQN | {"learning_rate": 1e-7},
            None,
            "learning_rate=0.003",
        ),
        ("plateau", "tictactoe", "linear", {"steps": 48, "test_games": 200}, None, "still errs"),
        (
            "forgot",
            "connect3",
            "dqn",
            DQN,
            {"steps": 20, "learning_rate": 1, "averaging": 0},
            "Since step",
        ),
        (
            "one_opponent",
            "connect4",
            "ppo",
            {"steps": 24, "opponent": "random", "line_features": False, "learning_rate": 0.005},
            None,
            "its teacher, random",
        ),
        (
            "collapse",
            "connect3",
            "alphazero",
            {"steps": 12, "games": 100, "opening_plies": 0, "noise": 0, "temperature": 0},
            None,
            "opening_plies",
        ),
        (
            "shaping",
            "connect3",
            "dqn",
            DQN | {"threat_reward": 1, "block_reward": 1},
            None,
            "a win pays 1",
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_planted_fault_is_named(tmp_path, kind, game, algorithm, values, later, words):
    found = warnings_of(trained(tmp_path, game, algorithm, values, later))
    assert kind in found and words in found[kind].message and found[kind].advice.startswith("Try")


def test_self_play_that_goes_in_circles_is_named(tmp_path, write):
    values = {"steps": 30, "test_every": 3, "buffer": 1_000, "averaging": 0, "halving_step": 0}
    run = trained(tmp_path / "run", str(write("hands.py", HANDS)), "dqn", values)
    assert "cycles" in warnings_of(run) and "collapse" not in warnings_of(run)


@pytest.mark.parametrize(
    ("game", "algorithm", "values"),
    [("connect3", "dqn", DQN), ("tictactoe", "td", {"steps": 16, "games": 500})],
)
def test_a_healthy_run_has_no_warning(tmp_path, game, algorithm, values):
    run = trained(tmp_path, game, algorithm, values)
    findings = diagnose(run, run.log(), read_tests(run))
    assert len(findings) > 1 and not warnings_of(run)
    assert [f.is_open for f in diagnose(run, run.log()[:2], read_tests(run))] == [True]


def test_the_noise_of_the_tests_raises_no_alarm(tmp_path):
    """A rating that has risen, and is then measured with its stated error."""
    run, rng, alarms = plan(tmp_path, "td", "connect4", iterations=40), np.random.default_rng(1), 0
    for _ in range(100):
        rows = [
            {"step": step, "seconds": step, "rating_stderr": 70}
            | {"rating": 900 * min(1, step / 5) + rng.normal(0, 70)}
            for step in range(41)
        ]
        alarms += any(finding.is_warning for finding in diagnose(run, rows, Record()))
    assert alarms <= 3


@pytest.mark.parametrize("folder", sorted(FOLDER.glob("run-*")), ids=lambda folder: folder.name)
def test_every_released_run_can_be_diagnosed(folder):
    run = Run.open(folder)
    assert diagnose(run, run.log(), read_tests(run))[0].message
