import json
from dataclasses import replace

import numpy as np
import pytest

from agents import make_agent
from agents.arena.matches import Match
from agents.arena.results import standings
from agents.search.perft import perft
from engines import PlyscopeError, make_game
from engines.burst.board import START, BurstPosition
from engines.two_player import DRAWN, ONGOING
from tests.engines.test_contract import play_compiled, random_game

GAME = make_game("burst")
TEXT = GAME.text(START)


def board(side="r", **levels):
    """`c12=3` puts level 3 on cell 1,2."""
    cells = [levels.get(f"c{i // 9 + 1}{i % 9 + 1}", 0) for i in range(81)]
    return "/".join(" ".join(map(str, cells[i : i + 9])) for i in range(0, 81, 9)) + f" {side}"


def records(path):
    return [json.loads(line) for line in path.read_text("utf-8").splitlines()]


def test_the_reference_transitions(reference):
    for record in records(reference / "burst/transitions.jsonl"):
        before = GAME.parse(record["position"])
        move, state = GAME.parse_move(before, record["move"]), GAME.state(before)
        after = GAME.play(before, move)
        assert GAME.text(after) == record["after"] and GAME.parse(record["after"]) == after
        assert len(before.stages(move)) - 1 == record["waves"]
        outcome = GAME.outcome(after)
        assert (outcome and outcome.winner) == record["winner"]
        assert outcome is None or outcome.description.endswith(record["win_kind"])
        assert (play_compiled(GAME.rules, state, move) == ONGOING) == (outcome is None)
        assert np.array_equal(state, GAME.state(after))


def test_the_reference_perft(reference):
    for record in records(reference / "burst/perft.jsonl"):
        position, depths = GAME.parse(record["position"]), range(1, len(record["counts"]) + 1)
        assert [perft(GAME, position, depth) for depth in depths] == record["counts"]


def test_a_wave_takes_neighbours_and_the_game_stops_the_moment_it_is_won():
    position = GAME.play(GAME.parse(board(c11=3, c12=-1, c99=-1)), 0)
    assert GAME.text(position) == board("b", c12=2, c21=1, c99=-1)
    position = GAME.play(GAME.parse(board(c11=3, c12=-3)), 0)
    assert GAME.text(position) == board("b", c12=4, c21=1)
    assert GAME.presentation.status(position) == "Red wins by elimination"


def test_all_eight_symmetries_hold():
    positions, moves = random_game(GAME, 1)
    for symmetry in GAME.encoding.symmetries:
        image = BurstPosition(tuple(START.levels[cell] for cell in symmetry.cells))
        for move in moves:
            image = GAME.play(image, symmetry.moves.index(move))
        assert image.levels == tuple(positions[-1].levels[cell] for cell in symmetry.cells)


def test_the_draw_and_the_ply_count():
    assert GAME.text(replace(START, ply=499)) == TEXT
    late = GAME.parse(f"{TEXT} 999")
    assert GAME.text(late) == f"{TEXT} 999" and late != START
    assert GAME.outcome(GAME.play(late, 20)).winner == 0
    assert play_compiled(GAME.rules, GAME.state(late), 20) == DRAWN


@pytest.mark.parametrize(
    "text",
    [
        TEXT.upper(),
        "Start\n" + TEXT.replace("/", "\r\n").replace(" ", ",").replace(",r", "\nred"),
        TEXT.replace("0", ".").replace("-", "−"),
    ],
)
def test_boards_as_people_write_them(text):
    assert GAME.parse(text) == START


def test_lists_of_moves():
    assert len({GAME.parse(t) for t in ("3,3 7,7 2,3", "3 3\n7 7\n2 3", "33 77 23")}) == 1


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (board(c23=5, c99=-1), "cell 2,3: level 5 is out of range"),
        (board(c23=1, c45=-20), "cell 4,5: level -20"),
        (board(c23="x"), "cell 2,3: 'x'"),
        (board(), "empty"),
        (TEXT[2:], "row 1 has 8 cells"),
        (TEXT[18:], "8 rows"),
        (TEXT[:-2], "side to move"),
        (TEXT + " 1001", "ply count"),
        ("3,3 3,4", "move 2: cell 3,4 is Red's"),
        ("1,1", "move 1: cell 1,1 is empty"),
        ("3,3 7,10", "move 2: '7,10' is not a cell"),
    ],
)
def test_bad_text_names_the_cell(text, message):
    with pytest.raises(PlyscopeError, match=message):
        GAME.parse(text)


def test_the_rush_beats_shallow_search_from_either_seat():
    games = Match(GAME, ("rush", "greedy"), 2).play()
    assert [(game.outcome.winner, len(game.moves)) for game in games] == [(1, 45), (-1, 46)]
    upset = replace(GAME.parse(board(c11=3, c12=-3, c55=1)), ply=4)
    assert make_agent(GAME, "rush").choose(upset) == 0


@pytest.mark.parametrize("name", ["td", "alphazero"])
def test_the_shipped_models_beat_search_and_the_rush(name):
    spec = f"{name}:simulations=800"
    for match in (Match(GAME, (spec, "rush"), 2), Match(GAME, (spec, "alphabeta:depth=3"), 10, 24)):
        assert standings(match, match.play())[0].record.score >= 0.9
