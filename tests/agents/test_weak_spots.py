"""Training on the games that a model has lost."""

import json

import pytest

from agents.runs.run import Run
from agents.runs.training import Listener
from agents.runs.weak_spots import add_lost_games
from engines import PlyscopeError, make_game
from tests.agents.test_runs import StopsAfter
from tests.agents.training_helpers import SMALL, checkpoint, plan, train


class Games(Listener):
    def __init__(self):
        self.games = []

    def stepped(self, row, example_game):
        self.games += [example_game] * bool(example_game)


def lost_in(run):
    searches = json.loads((run.folder / "lost_games.json").read_text("utf-8"))["searches"]
    return {int(step): lines for step, lines in searches.items()}


@pytest.mark.parametrize(
    ("kind", "spec"),
    [
        *((kind, "connect4") for kind in ("td", "linear", "pattern", "dqn")),
        *((kind, "nim") for kind in ("plain_td", "plain_dqn")),
    ],
)
def test_training_games_begin_in_the_lost_games(tmp_path, kind, spec):
    game, (algorithm, values), seen = make_game(spec), SMALL[kind], Games()
    values = values | {"steps": 10, "test_games": 2, "test_every": 100, "weak_share": 0.9}
    values |= {"rounds": 12} if algorithm == "dqn" else {}
    train(run := Run.plan(tmp_path, game, algorithm, values, 1), listener=seen)
    lost, depth = lost_in(run)[0], 5 if spec == "connect4" else 2
    beginnings = {tuple(line[:depth]) for line in lost}
    played = [tuple(map(game.move_text, moves[:depth])) for moves in seen.games]
    assert lost and sum(each in beginnings for each in played) >= 0.3 * len(played) > 0


def test_a_run_with_weak_spots_resumes_exactly(tmp_path):
    values = {"iterations": 4, "weak_share": 0.5, "weak_every": 2}
    whole, broken = (plan(tmp_path / name, "dqn", **values) for name in "ab")
    train(whole)
    heartbeats, stops = 30, 0
    while train(broken, StopsAfter(heartbeats), resume=stops > 0).startswith("stopped"):
        heartbeats, stops = 2 * heartbeats, stops + 1
    assert stops > 2 and checkpoint(broken) == checkpoint(whole)
    assert [*lost_in(whole)] == [0, 2] and lost_in(whole) == lost_in(broken)


def test_the_users_lines_join_in_and_bad_ones_do_no_harm(tmp_path):
    train(run := plan(tmp_path, "linear", iterations=1))
    add_lost_games(run, [["1,1", "2,2", "3,3"], ["9,9"], []])
    train(run.with_changes({"iterations": 3, "weak_share": 0.5}), resume=True)
    assert ["1,1", "2,2", "3,3"] in lost_in(run)[1]
    (tmp_path / "lost_games.json").write_text('{"searches": [1]')
    train(run.with_changes({"iterations": 4, "weak_share": 0.5}), resume=True)
    assert [*lost_in(run)] == [3]


def test_a_game_with_chance_has_no_weak_spots(tmp_path):
    with pytest.raises(PlyscopeError, match="without chance"):
        train(plan(tmp_path / "run", "plain_td", iterations=1, weak_share=0.5))
    assert not (tmp_path / "run").exists()
