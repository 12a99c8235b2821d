"""The three forms of an agent's file, and the errors that each can make."""

import re

import pytest

from agents import Agent, Analysis, Candidate, Score, make_agent
from agents.arena import entrants
from agents.arena.matches import Match
from engines import CHANCE, PlyscopeError, make_game
from tests.user_files import FIRST, MARGIN, NIM, PIG, broken

CLASS = """
from agents import Agent, Analysis, Candidate

class Greedy(Agent):
    sign = 1
    def search(self, position, moves, meter):
        ranked = sorted(moves, key=lambda move: -self.sign * move)
        yield Analysis(position, [Candidate(move, move / 2, (move,)) for move in ranked])
"""
NIM_SUM = """
def evaluate(game, position):
    (a, b, c), player = position
    return 50 * player * (1 if a ^ b ^ c else -1)
"""
SPOILERS = {
    "raises": ("def choose(game, position):\n    return 1 / 0\n", "line 2: ZeroDivisionError"),
    "illegal": ("def choose(game, position):\n    return 99\n", "line 1: .*illegal move"),
    "exits": ("def choose(game, position):\n    raise SystemExit\n", "line 2: SystemExit"),
    "loops": ("def choose(game, position):\n    while True: pass\n", "line 2: it overran"),
    "sleeps": (
        "import time\ndef choose(game, position):\n    time.sleep(20)\n",
        "line 3: it overran",
    ),
    "misuses": ("def choose(game, position):\n    game.play(position, 'x')\n", "line 2: .*x"),
    "says nothing": (broken(CLASS, "yield", "pass #"), "line 3: search must yield"),
    "bad score": (broken(CLASS, "move / 2", "'good'"), "line 3: a score must be"),
    "bad value": ("def evaluate(game, position):\n    return None\n", "line 1: evaluate must"),
    "unprintable": (
        "class E(Exception):\n    def __str__(s): 1 / 0\ndef choose(game, position): raise E\n",
        "line 2: ZeroDivisionError",
    ),
    "signature": ("def evaluate(position):\n    return 0\n", "line 1: TypeError"),
}


def test_an_agent_class_may_score_with_plain_numbers_and_has_settings(write, cli):
    write("mine.py", CLASS)
    best = cli("analyze", "connect4", "4", "--agent", "mine.py", "--json").records[0]["candidates"][
        0
    ]
    assert (best["move"], best["score"], best["score_kind"]) == ("7", 3, "points")
    game = make_game("connect4")
    best = make_agent(game, "mine.py:sign=-1").final_analysis(game.parse("4")).candidates[0]
    assert (best.move, best.score.player) == (0, -1)


def test_score_is_public_for_a_plug_in_too(tictactoe):
    class Mine(Agent):
        def search(self, position, moves, meter):
            yield Analysis(position, (Candidate(4, Score("win chance", 0.6)), Candidate(0, 2)))

    first, second = Mine(tictactoe, None, None).final_analysis(tictactoe.start()).candidates
    assert (str(first.score), second.score.value, second.line) == ("60.0%", 2, (0,))


def test_alpha_beta_searches_with_a_files_evaluation(write):
    game, path = make_game(write("nim.py", NIM)), write("mine.py", NIM_SUM)
    for depth in (1, 3):
        analysis = make_agent(game, f"{path}:depth={depth}").final_analysis(game.start())
        assert (analysis.candidates[0].move, analysis.depth) == ((0, 2), depth)
    # A win at once counts for more than any evaluation.
    assert make_agent(game, f"{path}:depth=1").choose(((0, 0, 3), -1)) == (2, 3)


@pytest.mark.parametrize("game", ["connect4", "blocks:height=6", "pig:target=10", "2048"])
def test_a_files_evaluation_serves_any_game(write, game):
    path = write("mine.py", "def evaluate(game, position):\n    return 0\n")
    game = make_game(game)
    played = Match(game, (f"{path}:depth=1",) * game.player_count, 1, max_plies=20).play()
    assert played[0].plies > 2 and not played[0].forfeits


@pytest.mark.parametrize("kind", SPOILERS)
def test_a_spoiler_forfeits_by_name_and_the_tournament_goes_on(write, cli, monkeypatch, kind):
    monkeypatch.setattr(entrants, "MOVE_SECONDS", 2)
    source, reason = SPOILERS[kind]
    write("bad.py", source), write("first.py", FIRST)
    spec = "bad.py:seconds=0.05" if kind == "sleeps" else "bad.py"
    result = cli("match", "tictactoe", spec, "first.py", "random", "--games", 1, "--json")
    assert result.status == 0
    assert [(r["forfeits"], r["wins"] + r["draws"] + r["losses"]) for r in result.records] == [
        (2, 2),
        (0, 2),
        (0, 2),
    ]
    assert result.records[0]["losses"] == 2
    assert re.search(f"{spec} forfeited 2 games: bad.py, {reason}", result.err), result.err


def test_a_fault_in_the_game_is_no_agents_forfeit(write):
    game = make_game(
        write("nim.py", broken(NIM, "-= move[1]", "-= move[1] + 0 // (sum(heaps) - 3)"))
    )
    with pytest.raises(PlyscopeError, match=r"^nim\.py, line 12"):
        Match(game, (str(write("first.py", FIRST)), "random"), 2).play()


def test_both_seatings_get_the_same_luck_from_the_seed(write):
    game = make_game(write("pig.py", PIG))

    def dice(seed):
        games = Match(game, ("random", str(write("first.py", FIRST))), 4, seed=seed).play()
        return [
            [
                m
                for (_, p), m in zip(g.steps(game), g.moves, strict=False)
                if game.player(p) is CHANCE
            ][:5]
            for g in games
        ]

    first, second, third, fourth = dice(1)
    assert first == second != third == fourth and dice(1)[0] == first != dice(2)[0]


def test_agents_that_go_round_in_circles_are_cut_off(write):
    path = str(write("hold.py", "def choose(game, position):\n    return 'hold'\n"))
    (played,) = Match(make_game("pig"), (path, path), 1).play()
    assert played.is_capped and played.outcome.winner == 0


def test_a_forfeit_costs_as_much_as_the_heaviest_loss(write, cli):
    game, bad = write("pick.py", MARGIN), write("bad.py", SPOILERS["raises"][0])
    *_, spoiler = cli("match", game, "solver", "random", bad, "--games", 2, "--json").records
    assert spoiler["forfeits"] >= 2 and spoiler["points"] <= -4
