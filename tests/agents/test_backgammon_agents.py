"""Backgammon's network, bear-off table, cube, search and rollouts, and TD-Gammon's learning."""

from functools import cache
from itertools import pairwise

import numpy as np
import pytest

from agents import Budget, make_agent
from agents.arena.matches import Match
from agents.arena.results import standings
from agents.knowledge.backgammon import bearoff, inputs
from agents.knowledge.backgammon.model import BackgammonModel, Shape
from agents.knowledge.backgammon.network import RESULTS, new_activity, predict
from agents.knowledge.backgammon.search import Search
from agents.knowledge.backgammon.self_play import Adam, learn, new_turns, new_workspace, play_games
from agents.knowledge.backgammon.variety import Variety
from agents.learning.td import plain
from agents.models.store import find_model
from agents.runs.run import Run
from engines.backgammon.arrays import board_of, play_leading_to
from engines.backgammon.board import ROLLS, START, Phase, roll_text, side_of
from engines.backgammon.plays import legal_plays
from tests.agents.training_helpers import checkpoint, plan, train
from tests.engines.test_backgammon import CUBELESS, GAME, random_game, rolled

SHAPES = [
    Shape("raw", 80, 0, "sigmoid", False),
    Shape("hand_made", 32, 16, "relu", True),
    Shape("hand_made", 16, 16, "squared_relu", False),
]


def to_roll(white, black):
    return rolled(white, black, None)._replace(phase=Phase.CUBE)


def untrained(shape):
    return BackgammonModel.untrained(CUBELESS, shape, np.random.default_rng(1))


def chances_of(model, boards):
    chances = np.zeros((len(boards), 6), np.float32)
    predict(model.compiled, np.array(boards), len(boards), new_activity(), chances)
    return chances


def scores(agent, position):
    return {c.move: c.score.value for c in agent.final_analysis(position).candidates}


@pytest.mark.parametrize("shape", SHAPES, ids=lambda shape: shape.activation)
def test_the_gradient_is_the_slope_of_the_loss(shape):
    model, board = untrained(shape), board_of(GAME.parse("31: 8/5 6/5").sides)
    target = np.float32([0, 0.2, 0.5, 0.2, 0.1, 0])
    adam = Adam(*np.zeros((4, *model.weights.shape), np.float32))
    learn(
        model.compiled,
        board[None],
        target[None],
        np.arange(1),
        1,
        0,
        0.0,
        0.0,
        new_activity(),
        adam,
    )
    gradient = 10 * adam.means  # With no rate nothing moves, and the first mean is a tenth.
    before, losses, step = model.weights.copy(), [], 0.002
    for sign in (1, -1):
        model.weights[:] = before + sign * step * gradient / np.linalg.norm(gradient)
        losses.append(-target @ np.log(chances_of(model, [board])[0]))
    slope = (losses[0] - losses[1]) / (2 * step)
    assert slope == pytest.approx(np.linalg.norm(gradient), rel=0.05)


@pytest.mark.parametrize("shape", SHAPES, ids=lambda shape: shape.activation)
def test_keeping_the_first_layers_sums_changes_no_value(shape):
    model, boards = untrained(shape), [board_of(p.sides) for _, p in random_game(3)]
    alone = np.concatenate([chances_of(model, [board]) for board in boards])
    assert np.allclose(chances_of(model, boards), alone, atol=1e-3)
    assert np.allclose(alone.sum(axis=1), 1) and alone.std(axis=0).min() > 0


@pytest.mark.parametrize(("distance", "shots"), [(1, 11), (4, 15), (6, 17), (7, 6), (12, 3)])
def test_shots_are_counted_as_in_the_books(distance, shots):
    board = board_of((side_of({20: 1}), side_of({25 - 20 + distance: 1})))
    activity = new_activity()
    predict(untrained(SHAPES[1]).compiled, board[None], 1, activity, np.zeros((1, 6), np.float32))
    assert 18 * activity.units[0, inputs.RAW_INPUTS + inputs._SHOTS] == pytest.approx(shots)


@cache
def mean_rolls(side):
    """By trying every play, with no table."""
    if side[0] == 15:
        return 0
    sides = side, side_of({1: 1})
    best = (min(mean_rolls(own) for own, _ in legal_plays(sides, dice)) for dice in ROLLS)
    return 1 + np.dot([*best], [(1 + (high != low)) / 36 for high, low in ROLLS])


@pytest.mark.parametrize("places", [{6: 1}, {6: 2, 1: 1}, {5: 1, 4: 2, 2: 2}, {2: 3, 1: 4}])
def test_the_bear_off_table_is_exact(places):
    side = side_of(places)
    rolls = bearoff.table()[bearoff.ALL_OFF, bearoff.number_of(np.array(side))]
    assert rolls.sum() == pytest.approx(1)
    assert rolls @ np.arange(len(rolls)) == pytest.approx(mean_rolls(side), abs=1e-5)


@pytest.mark.parametrize(
    ("white", "ways", "action", "answer"),
    [
        ({5: 1, 2: 1}, 19, "double", "take"),
        ({4: 1, 3: 1}, 17, "roll", "take"),
        ({5: 1}, 31, "double", "drop"),
    ],
)
def test_the_cube_on_the_last_roll(white, ways, action, answer):
    agent, position = make_agent(GAME), to_roll(white, {1: 1})
    equity = 2 * ways / 36 - 1
    assert scores(agent, position) == pytest.approx({"roll": equity, "double": min(1, 2 * equity)})
    assert (
        agent.choose(position) == action and agent.choose(GAME.play(position, "double")) == answer
    )


@pytest.mark.parametrize("spec", ["td", "best"])
@pytest.mark.parametrize(
    ("roll", "play"), [("31", "8/5 6/5"), ("42", "8/4 6/4"), ("61", "13/7 8/7"), ("65", "24/13")]
)
def test_the_shipped_network_knows_the_openings(spec, roll, play):
    assert make_agent(GAME, spec).choose(GAME.parse(roll)) == play


def test_one_ply_is_the_mean_over_the_other_sides_best_replies():
    position, network = CUBELESS.parse("52"), make_agent(CUBELESS, "td")
    best = make_agent(CUBELESS, "td:plies=1").final_analysis(position).candidates[0]
    after = CUBELESS.play(position, best.move)
    replies = {
        roll: max(scores(network, CUBELESS.play(after, roll)).values())
        for roll in CUBELESS.legal_moves(after)
    }
    mean = np.dot([*replies.values()], CUBELESS.chances(after))
    assert best.score.value == pytest.approx(-mean, abs=1e-4)
    assert best.details["roll/66"] == pytest.approx(replies["66"], abs=1e-3)


def test_the_network_prunes_and_the_tree_shows_what_was_searched():
    agent = make_agent(GAME)
    found = agent.final_analysis(GAME.parse("31: 8/5 6/5 22")).candidates
    depths = [c.plies for c in found]
    assert depths == sorted(depths, reverse=True) and (depths[0], depths[-1]) == (2, 0)
    assert found[0].details["loss"] == 0 < found[-1].details["loss"]
    rolls = agent.branches([found[0].move, "roll"])
    assert len(rolls) == 21 and sum(roll.prior for roll in rolls) == pytest.approx(1)


def test_a_rollout_finds_the_exact_value_and_its_error_is_honest():
    position = rolled({6: 3, 5: 2, 3: 2}, {5: 3, 4: 2, 2: 2}, (6, 2))
    exact = scores(make_agent(CUBELESS, "best:plies=1"), position)
    plain_games, reduced = (
        make_agent(CUBELESS, f"rollout:trials=400,variance_reduction={flag}", seed=1)
        .final_analysis(position)
        .candidates[0]
        for flag in (False, True)
    )
    error = plain_games.stderr
    assert 0 < abs(plain_games.score.value - exact[plain_games.move]) < 3 * error
    assert reduced.score.value == pytest.approx(exact[reduced.move], abs=0.002)
    assert reduced.visits == 400 and reduced.stderr < error / 10


def test_taking_off_the_luck_shrinks_the_error_in_a_real_game():
    errors = [
        make_agent(GAME, f"rollout:trials=40,variance_reduction={flag}", seed=1)
        .final_analysis(GAME.parse("31"))
        .candidates[0]
        .stderr
        for flag in (False, True)
    ]
    assert errors[1] < errors[0] / 2


@pytest.mark.parametrize("exploration", [0, 0.3])
def test_the_compiled_targets_are_plain_tds(exploration):
    model, turns = find_model(CUBELESS, "td"), new_turns(1)
    start, seeds = board_of((START, START)), np.array([[5, 6]])
    count = play_games(model.compiled, start, seeds, 0.7, exploration, new_workspace(), turns)
    search, position, played = Search(model.game, model.compiled), CUBELESS.start(), []

    stance = search.stance_of(position)

    class Values:
        def values(self, afterstates, player):
            return (
                -search.evaluate(stance, np.array([board_of(a.sides) for a in afterstates]))[:, :6]
                @ RESULTS
            )

    for roll, board in zip(turns.rolls[:count], turns.boards, strict=False):
        position = CUBELESS.play(position, roll_text(ROLLS[roll]))
        options = plain.options(CUBELESS, Values(), position, CUBELESS.options(position))
        move = play_leading_to(position.sides, position.dice, board)
        chosen, best = next(o for o in options if o.move == move), max(o.value for o in options)
        explored = bool(turns.explored[len(played)])
        assert explored or chosen.value == pytest.approx(best, abs=1e-4)
        played.append(plain.Turn(position.turn, best, chosen, 0.0, explored))
        position = chosen.afterstate
    expected = [example.target for example in plain.examples(CUBELESS, played, 0.7, 1.0)][::-1]
    assert -turns.targets[: count - 1] @ RESULTS == pytest.approx(expected, abs=1e-3)
    assert position.points and turns.explored.any() == bool(exploration)


@pytest.mark.parametrize("preset", ["quick", "tesauro"])
def test_td_gammon_learns_from_nothing(cli, tmp_path, preset):
    options = "--preset", preset, "--seed", 1, "--set", "iterations=12", "--set", "minutes=0"
    result = cli("train", "backgammon", "td", "--out", tmp_path / "run", *options)
    assert result.status == 0, result.err
    first, *_, last = Run.open(tmp_path / "run").log()
    assert first["points_vs_heuristic"] < -0.5 and last["points_vs_heuristic"] > 0.15
    assert last["bearoff_loss"] < first["bearoff_loss"] / 2
    assert make_agent(GAME, str(tmp_path / "run")).choose(GAME.parse("31")) == "8/5 6/5"


def test_fixed_dice_meet_far_fewer_positions(tmp_path):
    met = {}
    for dice in ("random", "fixed"):
        train(run := plan(tmp_path / dice, "backgammon_td", iterations=3, dice=dice, exploration=0))
        met[dice] = run.log()[-1]["positions"]
    assert 0 < met["fixed"] < met["random"] / 5


def test_a_run_is_the_same_on_one_core_and_on_two(tmp_path):
    runs = [plan(tmp_path / name, "backgammon_td", iterations=2) for name in "ab"]
    for workers, run in enumerate(runs, 1):
        train(run, workers=workers)
    assert checkpoint(runs[0]) == checkpoint(runs[1])


@pytest.mark.parametrize("count", [50, 200_000])
def test_different_positions_are_counted(count):
    boards = np.random.default_rng(0).integers(6, size=(count, 64), dtype=np.int8)
    variety = Variety()
    for first, last in pairwise((0, count // 2, count)):
        variety.meet(boards[first // 2 : last])
    assert variety.count == pytest.approx(count, rel=0.04)


def test_a_match_reports_points_a_game_with_their_error(cli):
    result = cli("match", "backgammon", "td", "greedy", "--games", 60, "--seed", 1, "--json")
    record = result.records[0]
    assert record["points"] > 2 * record["points_stderr"] > 0


def test_the_same_dice_from_both_seats_cancel_the_luck():
    match = Match(CUBELESS, ("td", "td"), 8, 0, 1)
    played = match.play()
    assert {abs(game.outcome.points) for game in played} >= {1}
    assert [(s.points, s.points_stderr) for s in standings(match, played)] == [(0, 0)] * 2


@pytest.mark.parametrize("spec", ["mcts", "alphabeta:depth=2", "greedy"])
def test_a_general_agent_wins_at_once_where_it_can(spec):
    position = rolled({6: 1, 1: 1}, {1: 1}, (6, 1))
    assert make_agent(GAME, spec, seed=1).choose(position, Budget(200)) == "6/off 1/off"


@pytest.mark.parametrize(
    ("board", "dice", "move"),
    [
        ("-BBBBBB----------------bb-", "65", "6/off 5/off"),
        ("-BB----------------cccbb--", "21", "2/off 1/off"),
        ("-A----------------------a-", "00", "double"),
    ],
)
def test_a_decided_game_is_finished_naturally(board, dice, move):
    position = GAME.parse(f"XGID={board}:0:0:1:{dice}:0:0:0:0:10")
    assert make_agent(GAME).choose(position) == move
