"""The searches on plain games, against answers that are known by other means."""

import math
from functools import reduce
from itertools import product
from operator import xor
from random import Random

import pytest

from agents import Budget, make_agent
from agents.search.mcts.batch import PLAYOUT_SELECTION
from agents.search.mcts.expectation import ExpectingSearch
from agents.search.mcts.proofs import ProvingSearch
from agents.search.perft import perft
from engines import CHANCE, PlainGame, make_game
from tests.user_files import BET, NIM, PIG

WON = [(heaps, 1) for heaps in product(range(4), range(5), range(6)) if reduce(xor, heaps)]


def scores(game, spec, position=None):
    analysis = make_agent(game, spec, seed=1).final_analysis(position or game.start())
    return {candidate.move: candidate.score.value for candidate in analysis.candidates}


@pytest.mark.parametrize("spec", ["solver", "alphabeta", "mcts:simulations=5000"])
def test_the_win_is_kept_in_nim(write, spec):
    game = make_game(write("nim.py", NIM))
    agent = make_agent(game, spec, seed=1)
    for position in WON[::-4]:
        assert reduce(xor, game.play(position, agent.choose(position))[0]) == 0


@pytest.mark.parametrize("spec", ["solver", "alphabeta", "minimax", "greedy", "mcts"])
def test_chance_is_weighted_by_its_probabilities(write, spec):
    assert scores(make_game(write("bet.py", BET)), spec) == pytest.approx({"bet": 4, "safe": 3})


@pytest.mark.parametrize("kind", [ProvingSearch, ExpectingSearch])
def test_the_likeliest_move_is_tried_first(kind):
    def evaluate(position, moves):
        return 0.0, [(1 + place) / len(moves) ** 2 for place in range(len(moves))]

    game = make_game("nim")
    search = kind(game, PLAYOUT_SELECTION, Random(1), evaluate)
    search.plant(game.start(), game.legal_moves(game.start()))
    search.simulate(), search.simulate()
    assert [child.visits for child in search.root.children][-3:] == [0, 1, 1]


def test_uct_can_be_checked_by_hand(write):
    game = make_game(write("nim.py", NIM))
    # From (0, 0, 2), taking one stone always loses and taking both always wins.
    visits = [1, 1]
    for total in range(2, 60):
        urgencies = [
            q + 1.414 * math.sqrt(math.log(total) / n) for q, n in zip((-1, 1), visits, strict=True)
        ]
        visits[urgencies.index(max(urgencies))] += 1
    analysis = make_agent(game, "uct", 1).final_analysis(((0, 0, 2), 1), Budget(60))
    assert [(c.visits, c.verdict) for c in analysis.candidates[::-1]] == [(n, None) for n in visits]


def test_minimax_looks_at_every_position_and_alpha_beta_at_fewer(write):
    game = make_game(write("nim.py", NIM))
    bare, pruned = (
        make_agent(game, f"{name}:depth=4").final_analysis(game.start())
        for name in ("minimax", "alphabeta")
    )
    assert (
        bare.nodes
        == sum(perft(game, game.start(), depth) for depth in (1, 2, 3, 4))
        > 3 * pruned.nodes
    )


def test_the_solver_finds_pigs_value_although_its_positions_repeat(write):
    """Neller and Presser's equations, iterated in the plainest way."""
    goal = 12
    wins = {(a, b, t): 0.5 for a, b in product(range(goal), repeat=2) for t in range(goal - a)}

    def roll_and_hold(a, b, t):
        rolled = sum(wins.get((a, b, t + die), 1) for die in range(2, 7))
        return (rolled + 1 - wins[b, a, 0]) / 6, 1 - wins[b, a + t, 0]

    for _ in range(80):
        wins = {state: max(roll_and_hold(*state)) for state in wins}
    game = make_game(f"{write('pig.py', PIG)}:goal={goal}")
    for a, b, t in ((0, 0, 0), (2, 9, 6), (7, 3, 4)):
        for position in ((a, b, t, 1, False), (b, a, t, -1, False)):
            expected = dict(zip(("roll", "hold"), roll_and_hold(a, b, t), strict=True))
            assert scores(game, "solver", position) == pytest.approx(expected, abs=1e-6)


class Graph(PlainGame):
    """Each position is named, and is a result or has a player and the positions that follow."""

    def __init__(self, **nodes):
        self.nodes = nodes

    def start(self, seed=0):
        return "a"

    def player(self, position):
        return self.nodes[position][0]

    def legal_moves(self, position):
        return self.nodes[position][1]

    def play(self, position, move):
        return move

    def result(self, position):
        return {"W": 1, "L": -1, "D": 0}.get(position)


def test_a_circle_does_not_keep_a_value_that_no_ending_gives():
    # b is first taken for better than it is, and a can wait for ever on that.
    game = Graph(a=(1, "cba"), c=(CHANCE, "Lbd"), b=(CHANCE, "Wcd"), d=(CHANCE, "Lc"))
    assert scores(game, "solver")["a"] == 0.5


def test_the_solver_heads_for_the_win_and_calls_a_circle_a_draw():
    game = Graph(a=(1, "abc"), b=(1, "ac"), c=(1, "aW"))
    best = make_agent(game, "solver").final_analysis("a").candidates[0]
    assert (best.line, str(best.verdict)) == (("c", "W"), "win in 2")
    assert scores(Graph(a=(1, "bL"), b=(-1, "aW")), "solver") == {"b": 0, "L": -1}


@pytest.mark.parametrize("spec", ["solver", "alphabeta", "minimax", "mcts", "uct"])
def test_a_player_may_move_twice_in_a_row(spec):
    game = Graph(a=(1, "bc"), b=(-1, "WL"), c=(1, "Ld"), d=(-1, "e"), e=(-1, "WD"))
    assert make_agent(game, spec, seed=1).choose("a") == "c"


@pytest.mark.parametrize(("game", "spec"), [("2048", "solver"), ("nim", "solver:positions=100")])
def test_the_solver_says_when_a_game_is_too_large(cli, game, spec):
    position = ["2@a1 2@b1"] * (game == "2048")
    result = cli("analyze", game, *position, "--agent", spec)
    assert result.status == 2 and "too large to solve: more than" in result.err


def test_a_search_goes_on_with_its_tree():
    game = make_game("pig:target=30")
    agent = make_agent(game, "mcts", seed=1)
    agent.final_analysis(game.start(), Budget(50))
    analysis = agent.final_analysis(game.start(), Budget(80))
    assert (analysis.kept, sum(c.visits for c in analysis.candidates)) == (50, 80)
    assert sum(c.prior for c in agent.branches(["roll"])) == pytest.approx(1)


def test_a_position_that_comes_again_is_searched_again():
    """Or two agents that both hold with nothing would pass the turn to and fro for ever."""
    game = make_game("pig")
    agent = make_agent(game, "mcts:simulations=20", seed=1)
    assert [agent.final_analysis(game.start()).kept for _ in range(2)] == [0, 0]
    assert agent.final_analysis(game.start(), Budget(50)).kept == 20


def test_each_game_keeps_its_default_agent():
    names = "connect4", "burst", "blocks", "orbs", "pig"
    defaults = [make_agent(make_game(name)).name for name in names]
    assert defaults == ["best", "best", "heuristic", "beam", "mcts"]
