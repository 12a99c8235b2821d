"""Every general learner learns a plain game, and PPO and evolution learn a Connect game."""

import pytest

from agents import make_agent
from agents.arena.matches import Match
from agents.arena.results import solo_results, standings
from agents.runs.run import Run
from engines import PlyscopeError, make_game
from tests.agents.training_helpers import train
from tests.user_files import BET, FIRST, NIM, PIG, broken

BRIEF = {
    "td": {"steps": 3, "moves": 4_000},
    "dqn": {"steps": 3},
    "ppo": {"steps": 3, "games": 64},
    "genetic": {"steps": 4, "population": 16, "games": 8},
    "alphazero": {"steps": 5, "games": 24, "simulations": 8},
}


def learned(folder, game, name, **changes):
    values = BRIEF[name] | {"test_games": 2, "test_every": 100} | changes
    train(run := Run.plan(folder / "run", game, name, values, seed=1))
    return str(run.snapshots()[values["steps"]])


def score(game, spec, games=100):
    match = Match(game, (spec, "random"), games, seed=1)
    return standings(match, match.play())[0].record.score


@pytest.mark.parametrize("name", BRIEF)
@pytest.mark.parametrize("has_head", [True, False])
def test_it_learns_pig(write, tmp_path, name, has_head):
    """The two versions have their features from the first player's side, and from the mover's."""
    game = make_game(f"{write('pig.py', PIG)}:goal=50" if has_head else "pig:target=50")
    model = learned(tmp_path, game, name)
    assert score(game, model + ":simulations=8" * (name == "alphazero")) > 0.75


@pytest.mark.parametrize("name", BRIEF)
def test_it_learns_that_the_bet_is_worth_taking(write, tmp_path, name):
    game = make_game(write("bet.py", broken(BET, '"safe": 3', '"safe": 1')))
    model = learned(tmp_path, game, name)
    choices = [make_agent(game, model, seed).choose("choose") for seed in range(20)]
    assert choices.count("bet") == 20


def test_a_table_needs_no_features_and_learns_nim_perfectly(write, tmp_path):
    game = make_game(write("nim.py", NIM))
    match = Match(game, (learned(tmp_path, game, "td", steps=12, exploration=0.3), "solver"), 20)
    assert all(played.outcome.winner == 1 for played in match.play())


def test_tuples_on_the_grid_learn_2048(tmp_path):
    game = make_game("2048")
    match = Match(game, (learned(tmp_path, game, "td", steps=8), "random"), 10, seed=1)
    learner, chance = solo_results(match, match.play())
    assert learner.mean > 3 * chance.mean


@pytest.mark.parametrize("name", ["ppo", "genetic"])
def test_it_learns_connect_four(tmp_path, connect4, name):
    assert score(connect4, learned(tmp_path, connect4, name, steps=5)) > 0.9


@pytest.mark.parametrize("name", ["dqn", "ppo", "genetic", "alphazero"])
def test_a_network_says_that_it_needs_features(write, cli, tmp_path, name):
    result = cli("train", write("nim.py", NIM), name, "--out", "run")
    assert result.status == 2 and "no features(position)" in result.err
    assert not (tmp_path / "run").exists()


def test_a_model_notices_that_the_features_have_changed(write, tmp_path):
    model = learned(tmp_path, make_game(write("pig.py", PIG)), "dqn", steps=1, updates=1)
    game = make_game(write("pig.py", broken(PIG, "list(position)", "position[:3]")))
    with pytest.raises(PlyscopeError, match="trained on 5 features, and the game now gives 3"):
        make_agent(game, model)


def test_alphazero_imitates_saved_games_with_chance(write, cli, tmp_path):
    write("pig.py", PIG), write("first.py", FIRST)
    assert (
        cli("match", "pig.py", "first.py", "first.py", "--games", 20, "--save", "games").status == 0
    )
    game = make_game("pig.py")
    model = learned(
        tmp_path, game, "alphazero", steps=1, warm_start="games", warm_epochs=50, averaging=0
    )
    priors = {
        c.move: c.prior for c in make_agent(game, model).final_analysis(game.start()).candidates
    }
    assert priors["roll"] > 0.9
