"""The batch of games and its wrappers, in compiled and in plain games alike."""

import numpy as np
import pytest

from agents import make_agent
from agents.arena.matches import Match
from agents.arena.results import standings
from agents.jobs.heartbeat import no_heartbeat
from agents.learning.batch.batch import random_actions, signs
from agents.learning.batch.build import make_batch
from agents.learning.batch.opponents import Opponents
from agents.learning.batch.settings import BoardBatchSettings
from agents.models.blueprint import users_observer
from agents.models.board_observer import BoardObserver
from agents.runs.run import Run
from engines import PlyscopeError, make_game
from tests.agents.training_helpers import SMALL, train
from tests.user_files import PIG

GAMES = ["tictactoe", "connect4", "burst", "nim", "pig:target=12", "2048", "blocks:height=6"]


def batch_of(game, observer=None, **values):
    settings, rng = BoardBatchSettings(**{"games": 20} | values), np.random.default_rng(0)
    opponents = Opponents(game, settings, None, make_agent, no_heartbeat)
    batch = make_batch(observer or users_observer(game), settings, opponents)
    batch.begin(rng)
    return batch, rng


def random_turns(batch, rng, turns):
    for _ in range(turns):
        seen = batch.observe()
        step = batch.step(random_actions(seen.legal, rng), rng)
        yield seen, step, batch.observe()


@pytest.mark.parametrize("spec", GAMES)
def test_it_shows_what_the_game_shows_and_pays_what_the_game_pays(spec):
    game = make_game(spec)
    observer = users_observer(game)
    (batch, rng), ends = batch_of(game, observer, games=4), 0
    for _ in range(160):
        seen, before = batch.observe(), [batch.position(row) for row in range(4)]
        inputs = observer.planes(seen.inputs) if spec in GAMES[:3] else seen.inputs
        assert np.array_equal(inputs, [game.observation(each) for each in before])
        assert seen.player.tolist() == [game.player(each) for each in before]
        assert seen.legal.sum(axis=1).tolist() == [len(game.legal_moves(each)) for each in before]
        moves = batch.moves_of(batch.every, random_actions(seen.legal, rng))
        step = batch.play(batch.every, moves, rng)
        for row, position in enumerate(before):
            result = game.result(after := batch.position(row))
            gain = (game.points(after) if result is None else result) - game.points(position)
            assert step.rewards[row] == seen.player[row] * gain
            assert step.ended[row] == (result is not None) and not game.is_chance(after)
        batch.deal(np.flatnonzero(step.is_over), rng)
        ends += step.ended.sum()
    assert ends > 0 and batch.report(1)["games"] == ends


@pytest.mark.parametrize("spec", ["tictactoe", "nim", "pig:target=12"])
@pytest.mark.parametrize(("seat", "sides"), [("first", {1}), ("second", {-1}), ("both", {1, -1})])
def test_against_an_opponent_a_loss_reaches_the_learners_own_move(spec, seat, sides):
    batch, rng = batch_of(make_game(spec), opponent="alphabeta:depth=2", seat=seat)
    turns = list(random_turns(batch, rng, 30))
    assert {player for seen, _, _ in turns for player in seen.player.tolist()} == sides
    assert {sign for turn in turns for sign in signs(*turn).tolist()} == {0, 1}
    assert not any(step.rewards[~step.ended].any() for _, step, _ in turns)
    rewards = np.concatenate([step.rewards[step.ended] for _, step, _ in turns])
    assert rewards.mean() < -0.2
    assert batch.report(1)["training_score"] == pytest.approx((1 + rewards.mean()) / 2, abs=1e-6)


def test_in_self_play_the_sign_follows_who_moves_next(tictactoe):
    def found(game):
        return {
            sign for turn in random_turns(*batch_of(game), 30) for sign in signs(*turn).tolist()
        }

    assert found(tictactoe) == {0, -1} and found(make_game("pig:target=12")) == {0, 1, -1}


def test_a_game_that_goes_round_in_circles_is_cut_off_and_begins_again(write):
    game = make_game(write("pig.py", PIG))
    batch, rng = batch_of(game, games=2)
    hold = np.full(2, game.all_moves.index("hold"))
    steps = [batch.step(hold, rng) for _ in range(max(200, 3 * game.survey.longest))]
    assert [step.cut_off.all() for step in steps] == [False] * (len(steps) - 1) + [True]
    assert not any(step.ended.any() or step.rewards.any() for step in steps)


@pytest.mark.parametrize("spec", GAMES)
def test_its_state_puts_every_game_back(spec):
    game = make_game(spec)
    values = {"opponent": "self+random", "opening_plies": 3} if game.player_count == 2 else {}
    (batch, rng), (other, _) = batch_of(game, **values), batch_of(game, **values)
    list(random_turns(batch, rng, 7))
    other.restore(batch.state())
    for ours, theirs in zip(
        *(random_turns(each, np.random.default_rng(1), 9) for each in (batch, other)), strict=True
    ):
        assert all(map(np.array_equal, (*ours[1], *ours[2]), (*theirs[1], *theirs[2])))


def test_a_state_with_an_illegal_move_never_reaches_the_kernels(connect4):
    batch, _ = batch_of(connect4)
    for moves, plies in ((np.zeros((20, 42), int), 7), (np.full((20, 42), 99), 1)):
        with pytest.raises(PlyscopeError, match="not legal"):
            batch.restore({"moves": moves, "plies": np.full(20, plies)})


def test_a_mirrored_game_shows_each_move_where_it_was_made(tictactoe):
    batch, rng = batch_of(tictactoe, mirror=True, games=60)
    batch.step(np.full(60, 1), rng)
    seen = batch.observe()
    assert (seen.inputs[:, 1] == 2).all() and not seen.legal[:, 1].any()
    assert len({batch.position(row) for row in range(60)}) == 4


def test_the_history_is_the_opponents_moves_and_is_mirrored_with_the_board(connect4):
    observer = BoardObserver(connect4, 3)
    assert observer.of_positions([connect4.parse("1273")])[0, -3:].tolist() == [2, 1, -1]
    batch, rng = batch_of(connect4, observer, opponent="random")
    for _, _, seen in random_turns(batch, rng, 12):
        positions = [batch.position(row) for row in range(20)]
        assert np.array_equal(seen.inputs, observer.of_positions(positions))
        mirrored = [connect4.parse("".join(str(7 - m) for m in p.moves)) for p in positions]
        assert np.array_equal(observer.mirrored(seen.inputs, 1), observer.of_positions(mirrored))


def test_shaping_pays_for_the_learners_moves_alone(connect4):
    batch, rng = batch_of(connect4, games=1, block_reward=2)
    rewards = [batch.step(np.array([move]), rng).rewards[0] for move in (0, 1, 0, 1, 0, 0)]
    assert rewards == [0, 0, 0, 0, 0, 2]


def score(game, first, second, games=60):
    match = Match(game, (first, second), games, seed=1)
    return standings(match, match.play())[0].record.score


@pytest.mark.parametrize("kind", ["dqn", "connect_ppo", "pattern"])
@pytest.mark.parametrize("game", ["burst", "nim"])
def test_every_learner_takes_every_kind_of_opponent(tmp_path, kind, game):
    algorithm, small = SMALL[kind if game == "burst" or kind != "pattern" else "plain_alphazero"]
    values = {"opponent": "self+pool+curriculum+greedy", "steps": 2, "test_games": 2, "games": 8}
    turns = {} if algorithm == "alphazero" else {"turns": 64}
    train(run := Run.plan(tmp_path, make_game(game), algorithm, small | values | turns, 1))
    assert run.log()[-1]["stage"] == 1 and 0 <= run.log()[-1]["training_score"] <= 1


@pytest.mark.parametrize(
    ("algorithm", "values"),
    [
        ("ppo", {"steps": 12, "games": 64, "turns": 12, "batch_size": 128}),
        ("dqn", {"steps": 3, "turns": 16}),
        ("alphazero", {"steps": 6, "games": 48, "simulations": 8}),
    ],
)
def test_a_learner_finds_the_weakness_of_its_opponent(write, tmp_path, algorithm, values):
    """`timid` always takes one from the first heap that has any."""
    timid = write("timid.py", "def choose(game, p):\n    return game.legal_moves(p)[0]\n")
    game = make_game("nim")
    values = values | {"opponent": str(timid), "test_games": 2, "test_every": 100}
    train(run := Run.plan(tmp_path / "run", game, algorithm, values, 1))
    assert score(game, str(run.snapshots()[values["steps"]]), str(timid)) == 1


def test_ppo_learns_burst_chess(tmp_path):
    values = {"steps": 128, "test_games": 2, "test_every": 128}
    train(run := Run.plan(tmp_path, game := make_game("burst"), "ppo", values, 1))
    assert score(game, str(run.snapshots()[128]), "random") > 0.75


@pytest.mark.parametrize("algorithm", ["ppo", "dqn", "alphazero"])
def test_the_local_network_needs_moves_that_are_cells(algorithm, tmp_path):
    values = {"network": "local", "steps": 1, "games": 8, "test_games": 2}
    with pytest.raises(PlyscopeError, match="each move is a cell"):
        train(Run.plan(tmp_path / "no", make_game("connect4"), algorithm, values, 1))
    assert not (tmp_path / "no").exists()
    train(run := Run.plan(tmp_path / "yes", game := make_game("tictactoe"), algorithm, values, 1))
    assert 0 < score(game, str(run.snapshots()[1]), "random", games=12) <= 1


def test_a_game_for_one_has_no_opponent(tmp_path):
    with pytest.raises(PlyscopeError, match="opponent: 2048 is a game for one player"):
        train(Run.plan(tmp_path / "run", make_game("2048"), "ppo", {"opponent": "random"}, 1))
    assert not (tmp_path / "run").exists()


@pytest.mark.parametrize("name", ["connect4", "tictactoe"])
@pytest.mark.parametrize("spec", ["rules", "rules:forks=true"])
def test_rules_plays_the_same_in_a_batch_as_alone(name, spec):
    game, rng = make_game(name), np.random.default_rng(1)
    batch = make_batch(users_observer(game), BoardBatchSettings(games=200, opening_plies=20))
    batch.begin(rng)
    agent, noisy = (make_agent(game, each, 1) for each in (spec, "rules:noise=1"))
    randoms = noisy.choose_each(batch.states, batch.legal)
    moves = agent.choose_each(batch.states, batch.legal)
    for row, move in enumerate(moves):
        candidates = agent.final_analysis(batch.position(row)).candidates
        assert move in [c.move for c in candidates if c.score == candidates[0].score]
    assert batch.legal[batch.every, randoms].all() and 0.1 < (randoms == moves).mean() < 0.35
