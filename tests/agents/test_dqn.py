"""DQN in two-player games, and its traps."""

import numpy as np
import pytest

from agents import make_agent
from agents.arena.matches import Match
from agents.arena.results import standings
from agents.runs.run import Run
from engines import PlyscopeError, make_game
from tests.agents.training_helpers import plan, train
from workbench.study.curves import History, run_plots

QUICK = {"games": 64, "batch_size": 256, "epsilon_decay": 0.99, "test_games": 4, "warm_up": 200}


def score(game, first, second, games=200, opening=0):
    match = Match(game, (first, second), games, opening, seed=1)
    return standings(match, match.play())[0].record


@pytest.mark.parametrize(
    "values",
    [
        {"network": "pattern"},
        {"network": "mlp", "opponent": "rules:noise=0.5", "history": 1},
        {
            "network": "cnn",
            "opponent": "self+pool",
            "curiosity": 0.01,
            "batch_size": 96,
            "learning_rate": 0.001,
        },
    ],
    ids=lambda values: values["network"],
)
def test_it_learns_tic_tac_toe(tmp_path, tictactoe, values):
    train(Run.plan(tmp_path, tictactoe, "dqn", QUICK | values | {"steps": 8}, 1))
    record = score(tictactoe, str(tmp_path / "step-000008.safetensors"), "random")
    assert record.score > 0.85 and record.losses < 15


def test_a_curriculum_promotes_and_shaping_is_summed(tmp_path):
    values = {
        "opponent": "curriculum",
        "curriculum": "1,0.9,0",
        "promotion": "0.3,0.3,1",
        "block_reward": 2,
    }
    run = Run.plan(tmp_path, make_game("connect3"), "dqn", QUICK | values | {"steps": 4}, 1)
    train(run)
    assert run.log()[-1]["stage"] == 3 and run_plots([History.of(run)], "step")[0].marks
    assert run.log()[-1]["shaping"] > run.log()[-1]["win"] == 1


@pytest.mark.parametrize(
    ("game", "values", "message"),
    [
        ("connect4", {"opponent": "self+rulez"}, "opponent: unknown agent 'rulez'"),
        ("connect4", {"promotion": "0.5,0.6"}, "one for each stage"),
        ("burst", {"threat_reward": 1}, "no threats"),
        ("connect4", {"history": 2, "network": "resnet"}, "only the networks"),
        ("burst", {"history": 2}, "does not know its moves"),
    ],
)
def test_settings_that_cannot_work_are_refused_before_anything_is_written(
    tmp_path, game, values, message
):
    with pytest.raises(PlyscopeError, match=message):
        train(plan(tmp_path / "run", "dqn", game, **values))
    assert not (tmp_path / "run").exists()


def test_the_shipped_models(connect4):
    assert score(connect4, "dqn", "rules", 100, 2).score > 0.8
    game = make_game("connect3")
    agent, waiting = make_agent(game, "dqn"), [game.start()]
    while waiting:  # As the first player, against every defence.
        position = game.play(start := waiting.pop(), agent.choose(start))
        replies = [game.play(position, move) for move in game.legal_moves(position)]
        assert (
            game.outcome(position).winner == 1
            if not replies
            else not any(map(game.outcome, replies))
        )
        waiting += replies


def test_alphazero_imitates_saved_games_before_it_plays(cli, tmp_path):
    game, games = make_game("connect4"), tmp_path / "games"
    cli(
        "match", "connect4", "rules", "rules", "--games", 150, "--opening-plies", 4, "--save", games
    )
    scores = []
    for name, start in (("cold", ""), ("warm", str(games))):
        train(
            plan(
                tmp_path / name, "pattern", "connect4", iterations=1, buffer=9000, warm_start=start
            )
        )
        positions = [
            played.steps(game)[6] for played in Match(game, ("rules",) * 2, 60, 4, 5).play()
        ]
        agent, teacher = (
            make_agent(game, f"{tmp_path / name}:simulations=1"),
            make_agent(game, "rules"),
        )
        priors = (
            {c.move: c.prior for c in agent.final_analysis(p).candidates}[teacher.choose(p)]
            for _, p in positions
        )
        scores.append(np.mean(list(priors)))
    assert scores[1] > 0.6 > scores[0] + 0.2
    with pytest.raises(PlyscopeError, match=r"warm_start.*no such file"):
        train(plan(tmp_path / "none", "pattern", warm_start=str(tmp_path / "missing.txt")))
