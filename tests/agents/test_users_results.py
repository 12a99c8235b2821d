"""Users' games with rare results, long odds and no estimate."""

import numpy as np
import pytest

from agents import Budget, make_agent
from agents.arena.matches import Match
from agents.arena.results import standings
from agents.runs.evaluation import opponents_of
from agents.runs.run import Run
from engines import make_game
from tests.agents.training_helpers import train
from tests.user_files import NIM, PIG, SAMPLES, broken, sample

RARE, ODDS = sample("rare_win.py"), sample("long_odds.py")
# A count of the wasted moves keeps every position apart, so no look at the game finds the 50.
HIDDEN = """
from engines import PlainGame

class Hidden(PlainGame):
    def start(self, seed=0):
        return ()
    def player(self, position):
        return 1
    def legal_moves(self, position):
        return ("on", "stop", "a", "b")
    def play(self, position, move):
        return (*position, move)
    def result(self, position):
        if position[-1:] == ("stop",) or len(position) == 12:
            return 50 if position == ("on",) * 12 else 1
"""
# The same bet in two draws, after a move that is no choice of the root's.
LATER = """
from engines import CHANCE, PlainGame

class Later(PlainGame):
    player_count = 1
    def start(self, seed=0):
        return ()
    def player(self, position):
        return CHANCE if position[:2] == ("on", "gamble") else 1
    def legal_moves(self, position):
        return [("safe", "on"), ("safe", "gamble"), range(10), range(10)][len(position)]
    def play(self, position, move):
        return (*position, move)
    def result(self, position):
        if "safe" in position:
            return 1.5 if len(position) == 1 else 1
        return None if len(position) < 4 else 300 * (position[2:] == (9, 9))
"""


@pytest.mark.parametrize("spec", ["alphabeta", "solver", "mcts", "minimax:depth=9"])
def test_a_result_that_random_play_misses_is_not_clipped(spec):
    game = make_game(SAMPLES / "rare_win.py")
    found = make_agent(game, spec, 1).final_analysis(game.start()).candidates
    assert [(each.move, each.score.value) for each in found[:2]] == [("on", 50), ("stop", 1)]


@pytest.mark.parametrize("spec", ["alphabeta", "mcts"])
def test_nor_is_one_that_only_a_search_meets(write, spec):
    game = make_game(write("hidden.py", HIDDEN))
    position = game.parse("on " * 11)
    assert game.is_win_loss
    best, second, *_ = make_agent(game, spec, 1).final_analysis(position).candidates
    assert (best.move, best.score.value, second.score.value) == ("on", 50, 1)


@pytest.mark.parametrize(("source", "plies"), [(RARE, 8), (HIDDEN, 12)], ids=["rare", "hidden"])
def test_the_way_to_a_rare_win_is_no_mistake(write, cli, source, plies):
    write("rare.py", source), write("game.txt", "on " * plies)
    records = cli(
        "review", "game.txt", "--game", "rare.py", "--agent", "alphabeta", "--json"
    ).records
    assert [each["grade"] for each in records[-8:]] == ["best"] * 8


@pytest.mark.parametrize(
    ("source", "move", "worth"),
    [
        (ODDS, "gamble", 3),
        (broken(broken(ODDS, "101", "2001"), "300 if", "6000 if"), "gamble", 3),
        (broken(ODDS, "300 if", "90 if"), "safe", 1),
        (LATER, "on", 3),
    ],
    ids=["100", "2000", "bad", "later"],
)
def test_a_gamble_is_worth_its_probabilities_with_every_seed(write, source, move, worth):
    game = make_game(write("odds.py", source))
    for seed in range(40):
        best = make_agent(game, "mcts", seed).final_analysis(game.start()).candidates[0]
        assert (best.move, best.score.value) == (move, pytest.approx(worth))


def test_few_visits_are_not_biased_towards_the_first_outcome(write):
    game = make_game(write("pig.py", PIG))
    exact = make_agent(game, "solver").final_analysis(game.start()).candidates[0]
    agents = (make_agent(game, "mcts", seed) for seed in range(200))
    firsts = []
    for agent in agents:
        agent.final_analysis(game.start(), Budget(1), moves=[exact.move])
        firsts += [each.move for each in agent.branches([exact.move]) if each.visits]
    assert len(firsts) == 200 and np.bincount(firsts)[1:].min() > 15


@pytest.mark.parametrize(
    ("source", "advice"),
    [
        (sample("draw_1.py"), "0.0001, which counts as a win for player 1"),
        (broken(sample("draw_1.py"), "1e-4", "0.5"), "0.5, which counts as a win"),
        (sample("mover_1.py"), "from the mover's side"),
        (broken(NIM, "else -position[1]", "else -1"), "from the mover's side"),
        (broken(NIM, "else -position[1]", "else 1"), "whoever moved last"),
    ],
    ids=["tiny", "half", "mover", "always -1", "always 1"],
)
def test_check_questions_results_that_look_mistaken(write, cli, source, advice):
    assert advice in cli("check", write("game.py", source)).out


@pytest.mark.parametrize("source", [NIM, PIG], ids=["nim", "pig"])
def test_without_an_estimate_the_harder_test_is_harder(write, source):
    game = make_game(write("game.py", source))
    _, harder = opponents_of(game, 100)
    match = Match(game, (harder, "random"), 200, seed=1)
    assert standings(match, match.play())[0].record.score > 0.62  # over three standard errors


def test_a_run_names_that_test_and_an_estimate_brings_greedy_back(write, tmp_path):
    game = make_game(write("nim.py", NIM))
    train(run := Run.plan(tmp_path / "run", game, "td", {"steps": 1, "test_games": 4}, 1))
    assert {"vs_mcts", "vs_greedy"} & run.log()[-1].keys() == {"vs_mcts"}
    guessing = make_game(
        write("guess.py", NIM + "    def estimate(self, position):\n        return 1")
    )
    assert (
        [*opponents_of(guessing, 4)]
        == [*opponents_of(make_game("burst"), 4)]
        == ["random", "greedy"]
    )


def test_code_for_other_libraries_plays_or_is_explained(cli, write):
    records = cli("analyze", "connect4", "44", "--agent", SAMPLES / "kaggle_1.py", "--json").records
    assert records[0]["candidates"][0]["move"] == "1"
    write("mine.py", "def act(obs, config):\n    return obs['board'][-7:].index(3 - obs.mark)")
    assert (
        cli("analyze", "connect4", "35", "--agent", "mine.py", "--json").records[0]["candidates"][
            0
        ]["move"]
        == "5"
    )
    for command in ("check", "show"):
        assert "actions is legal_moves" in cli(command, SAMPLES / "textbook_1.py").err
