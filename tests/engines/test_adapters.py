"""Our games in Gymnasium and PettingZoo, and OpenSpiel's games in ours."""

import sys

import numpy as np
import pyspiel
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, seed_test

from agents import Budget, make_agent
from agents.search.perft import perft
from engines import PlyscopeError, make_game
from engines.adapters import gymnasium_env, pettingzoo_env
from engines.catalog import GAMES
from engines.game import ListableGame
from tests.user_files import BET, NIM, PIG

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")  # advice, such as on wide bounds
LISTABLE = [game.name for game in GAMES if issubclass(game, ListableGame)]
OWN = {"nim.py": NIM, "pig.py": PIG, "bet.py": BET[: BET.index("    def features")]}


@pytest.mark.parametrize("spec", [*LISTABLE, *OWN, "openspiel:name=pig", "blocks:hold=true"])
def test_the_libraries_own_checkers_pass(write, spec):
    if spec in OWN:
        write(spec, OWN[spec])
    check_env(env := gymnasium_env(spec))
    api_test(pettingzoo_env(spec), num_cycles=300)
    seed_test(lambda: pettingzoo_env(spec), num_cycles=30)
    observation, info = env.reset(seed=1)
    for _ in range(2_000):
        assert observation in env.observation_space
        assert np.array_equal(env.action_masks(), info["action_mask"])
        observation, _, is_over, _, info = env.step(env.action_space.sample(info["action_mask"]))
        if is_over:
            break
    assert is_over and not info["illegal"] and observation in env.observation_space


@pytest.mark.parametrize("player", [1, -1])
def test_the_opponent_is_the_named_agent_and_rewards_are_the_learners(player):
    env, rewards = gymnasium_env(make_game("tictactoe"), opponent="solver"), []
    env.action_space.seed(0)
    for seed in range(20):
        is_over, (_, info) = False, env.reset(seed=seed, options={"player": player})
        while not is_over:
            _, reward, is_over, _, info = env.step(env.action_space.sample(info["action_mask"]))
        rewards.append(reward)
    assert max(rewards) <= 0 and min(rewards) == -1


def test_points_are_paid_as_they_come():
    env, total, is_over = gymnasium_env("2048", render_mode="ansi"), 0, False
    env.reset(seed=0)
    while not is_over:
        _, reward, is_over, *_ = env.step(env.action_masks().argmax())
        total += reward
    assert total == env.game.outcome(env.game.parse(env.render())).points > 100


def test_pettingzoo_pays_both_sides_and_a_forbidden_action_loses():
    env = pettingzoo_env("tictactoe")
    for actions, rewards in (((0, 3, 1, 4, 2), [1, -1]), ((0, 3, 3), [-1, 1])):
        env.reset()
        for action in actions:
            env.step(action)
        assert list(env.rewards.values()) == rewards and all(env.terminations.values())


@pytest.mark.parametrize(
    "name", ["othello", "hex", "breakthrough", "pig", "2048", "hex(board_size=4)"]
)
def test_openspiel_games_count_play_and_are_searched(name):
    def count(state, depth):
        return sum(count(state.child(a), depth - 1) for a in state.legal_actions()) if depth else 1

    game = make_game(f"openspiel:name={name}")
    assert perft(game, game.start(), 2) == count(pyspiel.load_game(name).new_initial_state(), 2)
    position, agent = game.start(), make_agent(game, "mcts", seed=0)
    for _ in range(6):
        position = game.play(position, agent.choose(position, Budget(5)))
    assert game.parse(game.text(position)) == position != game.start()


def test_openspiels_tic_tac_toe_is_solved_as_a_draw():
    game = make_game("openspiel:name=tic_tac_toe")
    analysis = make_agent(game, "solver").final_analysis(game.start())
    assert {str(c.verdict) for c in analysis.candidates} == {"draw"} and analysis.nodes == 5_478


@pytest.mark.parametrize(
    ("spec", "message"),
    [
        ("openspiel:name=kuhn_poker", "nothing is hidden"),
        ("openspiel:name=[pig(players=3)]", "one player, or two"),
        ("openspiel:name=otello", "did you mean othello"),
        ("openspiel:name=hex(size=3)", "Unknown parameter"),
        ("orbs", "cannot be listed"),
    ],
)
def test_what_does_not_fit_is_refused_in_one_line(capfd, spec, message):
    with pytest.raises(PlyscopeError, match=message):
        gymnasium_env(spec)
    assert not capfd.readouterr().err


@pytest.mark.parametrize(
    ("module", "extra", "use"),
    [
        ("gymnasium", "envs", lambda: gymnasium_env("nim")),
        ("pettingzoo", "envs", lambda: pettingzoo_env("nim")),
        ("pyspiel", "openspiel", lambda: make_game("openspiel:name=hex")),
    ],
)
def test_a_missing_extra_names_its_command(monkeypatch, module, extra, use):
    monkeypatch.setitem(sys.modules, module, None)
    with pytest.raises(PlyscopeError, match=rf'pip install ".\[{extra}\]"'):
        use()
