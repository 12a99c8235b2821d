"""Ratings, the games that they rest on, and when a run is tested."""

import json
import random

import numpy as np
import pytest

from agents import make_agent
from agents.jobs.heartbeat import no_heartbeat
from agents.learning.evaluation import Tally
from agents.runs.ratings import fit_ratings
from agents.runs.records import read_games, read_tests, replay
from agents.runs.schedule import StepSchedule, TimeSchedule
from agents.runs.skills import _plain_kinds, skill_positions
from engines import make_game
from tests.agents.training_helpers import plan, resume, train


def test_intervals_hold_the_true_ratings_as_often_as_they_say():
    rng, held = np.random.default_rng(1), []
    true = {"random": 0, "rules": 500, 0: 100, 1: 350, 2: 600, 3: 700, 4: 750}
    for _ in range(100):
        tallies = []
        for step in range(5):
            for other in ("random", "rules", *range(step)):
                wins = int(rng.binomial(40, 1 / (1 + 10 ** ((true[other] - true[step]) / 400))))
                tallies.append(Tally(step, other, wins, 0, 40 - wins))
        ratings = fit_ratings(tallies, {"random": 0, "rules": 500})
        held += [abs(ratings.of(s)[0] - true[s]) < 1.96 * ratings.of(s)[1] for s in range(5)]
    assert 0.92 < np.mean(held) < 0.99


def test_a_clean_sweep_has_a_finite_rating_with_a_wide_interval():
    rating, stderr = fit_ratings([Tally(0, "random", 100, 0, 0)], {"random": 0}).of(0)
    assert 600 < rating < 1_500 and stderr > 150


@pytest.mark.parametrize("kind", ["td", "plain_ppo", "backgammon_td", "plain_td_tuples", "ppo"])
def test_every_test_game_plays_out_to_its_recorded_result(tmp_path, kind):
    train(run := plan(tmp_path, kind, iterations=2, **{"max_pieces": 150} if kind == "ppo" else {}))
    games, tests = read_games(run, 2), read_tests(run)
    assert games and ({0, 1, "random"} <= games.keys() or run.game.player_count == 1)
    for opponent, own in games.items():
        assert tests.between(2, opponent).games == len(own)
        for played in own:
            game, steps = replay(run, 2, opponent, played)
            end = steps[-1].position
            result = game.points(end) if game.result(end) is None else game.result(end)
            assert played.seat * result == played.result


def test_a_learner_gains_rating_and_skills_on_a_scale_that_all_runs_share(tmp_path):
    runs = [
        plan(tmp_path / k, k, "connect4", iterations=4, test_games=40) for k in ("td", "linear")
    ]
    for run in runs:
        train(run)
    fixed, other = (read_tests(run).fixed for run in runs)
    assert fixed == other and 0 == fixed["random"] < fixed["rules"] < fixed["mcts:simulations=200"]
    first, *_, last = runs[1].log()
    assert abs(first["rating"]) < 3 * first["rating_stderr"]  # With no weights it plays at random.
    assert last["rating"] - first["rating"] > 200 and last["takes_win"] > first["takes_win"]
    assert 8 < runs[0].log()[-1]["openings"] <= 100


def test_the_games_go_with_their_snapshot(tmp_path):
    train(run := plan(tmp_path, "linear", iterations=6, test_every=1, snapshots=3))
    assert {int(file.stem[5:]) for file in tmp_path.glob("step-*.jsonl")} == {*run.snapshots()}


def test_a_damaged_record_is_left_out_and_training_goes_on(tmp_path):
    train(run := plan(tmp_path, "linear", iterations=2))
    file, rng = run.test_file(2), random.Random(1)
    whole = file.read_bytes()
    summary, game = map(json.loads, whole.splitlines()[:2])
    odd = None, -1, 10**400, "x", [], {}, float("nan"), 2, True
    for _ in range(300):
        lines = json.loads(json.dumps([summary, game]))
        part = rng.choice([lines[0], lines[0]["fixed"], lines[0]["matches"][0], lines[1]])
        part[rng.choice([*part])] = rng.choice(odd)
        text = "\n".join(map(json.dumps, lines)).encode()
        file.write_bytes(text if rng.random() < 0.8 else whole[: rng.randrange(len(whole))])
        tests = read_tests(run)
        assert np.isfinite(fit_ratings(tests.tallies, tests.fixed).values).all()
        for opponent, own in read_games(run, 2).items():
            assert replay(run, 2, opponent, own[0]).steps
    resume(tmp_path, 3)
    assert np.isfinite(run.log()[-1]["rating"])


@pytest.mark.parametrize("spec", ["tictactoe", "connect4", "gomoku:size=6"])
def test_skill_positions_are_what_they_claim(spec):
    game = make_game(spec)
    found, search = skill_positions(game, no_heartbeat), make_agent(game, "alphabeta:depth=3")
    assert {"takes_win", "blocks_win"} <= found.keys()
    for skill, positions in found.items():
        for position, right in positions[:12]:
            kinds = _plain_kinds(game, position)
            assert right == {move for move, kind in kinds.items() if kind == max(kinds.values())}
            best = search.final_analysis(position).candidates[0]
            wanted = {"takes_win": 1, "sees_fork": 2}.get(skill)
            assert best.move in right and (not wanted or best.verdict.moves == wanted)


@pytest.mark.parametrize(
    ("planned", "step_seconds", "test_seconds", "most"),
    [(60, 0.15, 0.2, 0.05), (600, 0.5, 0.5, 0.05), (60, 1, 3, 0.15), (36_000, 2, 1, 0.01)],
)
def test_the_schedule_keeps_to_its_share(planned, step_seconds, test_seconds, most):
    """On a clock of the test's own."""
    schedule, now, step, tested = TimeSchedule(planned), 0, 0, []
    while now < planned:
        step, now = step + 1, now + step_seconds
        if now >= planned or schedule.is_test_due(step, now):
            now += (seconds := test_seconds * schedule.effort)
            schedule.note_test(seconds)
            tested.append(step)
        elif schedule.is_probe_due(step, now):
            now += 0.01
            schedule.note_probe(0.01)
    assert schedule.seconds / now < most and 5 <= len(tested) <= 42 and tested[0] == 1


def test_a_number_of_steps_gives_the_same_tests_on_any_machine():
    due = [step for step in range(1, 100) if StepSchedule(0).is_test_due(step, 0)]
    assert due == [1, 2, 4, 8, 12, 16, 24, 32, 48, 64, 96]
    assert [step for step in range(1, 31) if StepSchedule(10).is_test_due(step, 0)] == [
        1,
        2,
        4,
        8,
        10,
        20,
        30,
    ]
