"""Our games in Gymnasium and PettingZoo, and OpenSpiel's games in ours."""

import sys
from random import Random

import numpy as np
import pyspiel
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, seed_test

from agents import Budget, make_agent
from agents.search.perft import perft
from engines import PlyscopeError, make_game
from engines.adapters import gymnasium_env, pettingzoo_env
from engines.adapters.openspiel import PRINTED_WHOLE
from engines.catalog import GAMES
from engines.game import ListableGame, Step
from tests.user_files import BET, MARGIN, NIM, PIG, broken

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


def test_states_that_print_alike_are_kept_apart_by_the_turns_left():
    def value(state):
        if state.is_terminal():
            return state.returns()[0]
        if state.is_chance_node():
            return sum(chance * value(state.child(a)) for a, chance in state.chance_outcomes())
        values = [value(state.child(action)) for action in state.legal_actions()]
        return (max, min)[state.current_player()](values)

    game = make_game("openspiel:name=pig(winscore=8,horizon=4)")
    truth = (value(game.start().state) + 1) / 2
    found = make_agent(game, "solver").final_analysis(game.start()).candidates[0].score.value
    assert found == pytest.approx(truth) and round(found, 3) == 0.780


def test_other_games_merge_no_states():
    game = make_game("openspiel:name=chess")
    back = game.parse("Nf3 Nf6 Ng1 Ng8")
    assert back != game.parse("Nc3 Nc6 Nb1 Nb8") and back == game.parse(game.text(back))


@pytest.mark.parametrize("name", PRINTED_WHOLE)
def test_states_that_are_merged_have_the_same_future(name):
    """Two moves of one player are swapped, which often leads to the same position."""
    game, rng = make_game(f"openspiel:name={name}"), Random(0)
    for _ in range(30):
        steps = [Step(None, game.start()), *game.random_moves(game.start(), rng)]
        moves, first = [move for move, _ in steps[1:]], rng.randrange(len(steps) - 1)
        moves[first : first + 3] = moves[first : first + 3][::-1]
        position, has_met = steps[first].position, False
        for move, (_, other) in zip(moves[first:], steps[first + 1 :], strict=True):
            if move not in game.legal_moves(position):
                assert not has_met
                break
            position = game.step(position, move)
            assert position == other or not has_met
            has_met = position == other and len(other.state.history()) >= first + 3


@pytest.mark.parametrize(
    "spec", ["tictactoe", "connect4", "burst", "backgammon", "openspiel:name=othello"]
)
def test_each_agent_sees_its_own_view(spec):
    env = pettingzoo_env(spec)
    env.reset(seed=0)
    for _ in range(3):
        env.step(env.observe(env.agent_selection)["action_mask"].argmax())
    first, second = (env.observe(agent)["observation"] for agent in env.possible_agents)
    assert not np.array_equal(first, second)
    if first.ndim == 3:
        assert np.array_equal(first[..., :2], second[..., 1::-1])
        assert (first[..., -1].max(), second[..., -1].min()) == (0, 1)


def test_the_learner_sees_its_own_win():
    env, wins = gymnasium_env("connect4"), 0
    for seed in range(10):
        is_over, _ = False, env.reset(seed=seed)
        while not is_over:
            seen, reward, is_over, *_ = env.step(0)
        wins += reward == 1
        assert seen[..., -1].max() == 0 and (reward != 1 or seen[:, 0, 0].sum() >= 4)
    assert wins


@pytest.mark.parametrize(
    ("source", "worst"),
    [
        (MARGIN, -9),
        (broken(BET, '"lost": 0}', '"lost": -20}'), -20),
        (BET, 0),
        ("backgammon", -3),
    ],
    ids=["margins", "alone", "nothing to lose", "backgammon"],
)
def test_an_illegal_action_is_no_cheaper_than_a_loss(write, source, worst):
    spec = write("game.py", source) if "class" in source else source
    env, turns = gymnasium_env(spec), pettingzoo_env(spec)
    forbidden = env.reset(seed=0)[1]["action_mask"].argmin()
    assert env.step(forbidden)[1:3] == (worst, True)
    turns.reset(seed=0)
    mover = turns.agent_selection
    turns.step(turns.observe(mover)["action_mask"].argmin())
    assert turns.rewards[mover] == worst
