"""Backgammon's rules, its notations and its match files."""

import json
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engines import PlyscopeError, make_game
from engines.backgammon import notation
from engines.backgammon.arrays import plays_with_boards, sides_of
from engines.backgammon.board import START, BackgammonPosition, Phase, pips, side_of
from engines.backgammon.match_writer import write_match
from engines.game import Step

GAME, CUBELESS = make_game("backgammon"), make_game("backgammon:cube=false")
OPENING = "XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:0:10"
MATCH = """; [Site "Our kitchen"]

 3 point match

 Game 1
 Ann Lee : 0                    Bo : 0
  1)                             31: 8/5 6/5
  2) 64: 24/18 13/9              61: 13/7* 8/7
  3) 65:                          Doubles => 2
  4)  Drops                       Wins 1 point

 Game 2
 Ann Lee : 0                    Bo : 1
  1) 65: 24/18 18/13             66: 24/18 24/18 13/7 13/7
  2) 21: 13/11 6/5                Doubles => 2
  3)  Takes                      43: 18/14* 13/10
  4) 52: 25/20 13/11*
                                  Wins 2 points
"""


def rolled(white, black, dice):
    """Each side's checkers are in its own numbering, and White is to play."""
    return BackgammonPosition(side_of(white), side_of(black), 1, Phase.PLAYING, dice)


def random_game(seed):
    return [Step(None, GAME.start(seed)), *GAME.random_moves(GAME.start(seed), Random(seed))]


def records(reference, name):
    return map(json.loads, (reference / "backgammon" / name).read_text("utf-8").splitlines())


def test_every_reference_position_has_exactly_its_plays(reference):
    for record in records(reference, "legal.jsonl"):
        position = GAME.parse(record["xgid"])
        plays = [play for play in GAME.legal_moves(position) if play != "none"]
        assert len(plays) == record["count"], record
        assert GAME.options(position) == GAME.legal_moves(position)
        if "plays" in record:
            assert {GAME.parse_move(position, play) for play in record["plays"]} == set(plays)


def test_the_reference_ids_are_read_and_written_exactly(reference):
    for record in records(reference, "ids.jsonl"):
        position = GAME.parse(record["xgid"])
        assert GAME.text(position) == record["xgid"]
        assert notation.gnubg_id(position) == record["gnubg"]
        assert GAME.parse(record["gnubg"]) == position
        assert [*map(pips, position.sides)] == record["pips"]


@pytest.mark.parametrize("name", ["match3.mat", "match5.mat"])
def test_a_reference_match_opens_whole_and_is_written_back(reference, name):
    text = (reference / "backgammon" / name).read_text("utf-8")
    reading = GAME.read(text)
    ends = [abs(position.points) for _, position in reading.steps if position.points]
    assert ends == [
        int(line.split("Wins")[1].split()[0]) for line in text.splitlines() if "Wins" in line
    ]
    assert GAME.read(write_match(reading.steps, reading.comments, reading.players)) == reading


@given(st.integers(0, 10**6))
@settings(max_examples=15)
def test_the_kernel_and_plain_python_agree_on_every_play(seed):
    for _, position in random_game(seed):
        if position.dice:
            boards = plays_with_boards(position.sides, position.dice)
            assert sorted(boards) == sorted(GAME.legal_moves(position))
            for play, board in list(boards.items())[::5]:
                assert GAME.play(position, play).sides == sides_of(board)


@given(st.integers(0, 10**6))
@settings(max_examples=15)
def test_positions_and_games_survive_every_notation(seed):
    steps = random_game(seed)
    for _, position in steps:
        assert GAME.parse(GAME.text(position)) == position
        if position.phase in (Phase.PLAYING, Phase.CUBE) and not position.is_at_start:
            assert GAME.parse(notation.gnubg_id(position)) == position
    assert list(GAME.read(write_match(steps, {})).steps) == steps


@pytest.mark.parametrize(
    ("white", "black", "dice", "plays"),
    [
        ({24: 1}, {12: 2}, (6, 5), {"24/18"}),  # Only one die can be played: the larger.
        ({24: 1}, {7: 2}, (6, 5), {"24/13"}),  # Both can, in one order.
        ({25: 2, 8: 1}, {6: 2}, (6, 1), {"bar/24"}),
        ({25: 1, 8: 1}, {6: 2}, (6, 6), {"none"}),
        ({4: 1, 2: 1}, {6: 1}, (6, 5), {"4/off 2/off"}),
        ({7: 1, 1: 1}, {6: 1}, (2, 1), {"7/4", "7/5 1/off"}),
        ({6: 1, 1: 1}, {24: 0, 6: 1}, (5, 5), {"6/off 1/off"}),
        ({9: 1}, {18: 1}, (3, 2), {"9/4", "9/7*/4"}),
    ],
)
def test_the_awkward_rules(white, black, dice, plays):
    assert set(GAME.legal_moves(rolled(white, black, dice))) == plays


@pytest.mark.parametrize(
    ("black", "points"), [({6: 14}, 1), ({6: 15}, 2), ({6: 14, 19: 1}, 3), ({6: 14, 25: 1}, 3)]
)
def test_a_gammon_counts_twice_and_a_backgammon_three_times(black, points):
    position = rolled({1: 1}, black, (2, 1))._replace(cube=4, owner=-1)
    assert GAME.result(GAME.play(position, "1/off")) == 4 * points


def test_the_cube_changes_hands():
    doubled = GAME.parse("31: 8/5 6/5 double")
    assert GAME.player(doubled) == 1 and GAME.result(GAME.play(doubled, "drop")) == -1
    taken = GAME.parse("31: 8/5 6/5 double take 21: 13/10")
    assert (taken.cube, taken.owner, GAME.legal_moves(taken)) == (2, 1, ("roll", "double"))
    with pytest.raises(PlyscopeError, match="only White may double"):
        GAME.parse("31: 8/5 6/5 double take 21: 13/10 21: 13/10 double")
    assert CUBELESS.is_chance(CUBELESS.parse("31: 8/5 6/5"))


def test_the_opening_roll_is_never_a_double_and_later_rolls_have_their_odds():
    assert len(GAME.legal_moves(GAME.start())) == 15
    position = CUBELESS.parse("31: 8/5 6/5")
    odds = dict(zip(CUBELESS.legal_moves(position), CUBELESS.chances(position), strict=True))
    assert (odds["66"], odds["65"], len(odds)) == (1 / 36, 2 / 36, 21)


@pytest.mark.parametrize(
    "text", ["6/5 8/5", "8-5 6-5", "8/5, 6/5", "31: 8/5 6/5", " 8/5\t6/5 ", "８/５ ６/５"]
)
def test_a_play_is_read_as_players_write_it(text):
    assert GAME.parse_move(GAME.parse(OPENING), text) == "8/5 6/5"


@pytest.mark.parametrize(
    ("position", "play", "rule"),
    [
        (rolled({24: 1}, {12: 2}, (6, 5)), "24/19", "the 6 must be played"),
        (GAME.parse("61"), "8/7", "the 6 must be played"),
        (GAME.parse("31"), "8/4 6/5", "5 pips cannot be moved with 3-1"),
        (GAME.parse("51"), "24/19 6/5", "the 19 point is blocked"),
        (GAME.parse("31"), "7/4 6/5", "no checker on 7"),
        (GAME.parse("31"), "5/8 5/6", "from higher points to lower"),
        (GAME.parse("65"), "6/off 13/8", "until all are home"),
        (GAME.parse("31"), "13/8", "5 pips cannot be moved with 3-1"),
        (rolled({25: 1, 8: 1}, {6: 2}, (2, 1)), "8/5", "the bar must enter first"),
        (rolled({5: 2, 2: 1}, {6: 2}, (6, 6)), "2/off", "must be played|highest point"),
        (rolled({13: 5}, {6: 2}, (2, 2)), "13/11(2)", "the 2 must be played 4 times"),
        (GAME.parse("31"), "double", "only before their own roll"),
    ],
)
def test_an_illegal_play_names_its_rule(position, play, rule):
    with pytest.raises(PlyscopeError, match=rule):
        GAME.play(position, play)


@pytest.mark.parametrize(
    "text",
    [
        OPENING.removeprefix("XGID="),
        OPENING.replace(":31:", ":13:"),
        f"What would you play?\n\n{OPENING}\n\nX:Player 1   O:Player 2",
        f'"{OPENING}".',
        "https://example.org/?" + OPENING.replace(":", "%3A"),
        "4HPwATDgc/ABMA:cIkFAAAAAAAE",
        "GNU Backgammon  Position ID: 4HPwATDgc/ABMA\n                Match ID   : cIkFAAAAAAAE",
        "31",
    ],
)
def test_a_position_is_read_as_forums_quote_it(text):
    assert GAME.text(GAME.parse(text)) == OPENING


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (OPENING.replace("-C-", "-D-"), "White has 16 checkers"),
        (OPENING.lower(), "lost its letter case"),
        (OPENING.upper(), "lost its letter case"),
        (OPENING.replace(":0:0:1:31:0:0:0:0", ":1:0:1:31:0:0:0:5"), "at 2 but in the centre"),
        (OPENING.replace(":0:0:1:", ":0:1:1:"), "owns the cube, but it is still at 1"),
        (OPENING.replace(":0:0:1:31", ":1:-1:1:D"), "without the right"),
        (OPENING.replace(":31:", ":71:"), "the dice must be"),
        (OPENING.replace("----E", "---E"), "26 characters"),
        (OPENING.replace("---", "—"), "word processor"),
        ("XGID=-aaa------------------AAA-:0:0:1:31:0:0:0:0:10", "Hypergammon"),
        (f'; [Variation "NackGammon"]\n{MATCH}', "NackGammon"),
        (f"{OPENING}\n{OPENING.replace(':31:', ':21:')}", "2 positions"),
    ],
)
def test_bad_input_says_what_is_wrong(text, cause):
    with pytest.raises(PlyscopeError, match=cause):
        GAME.read(text)


def test_a_match_position_keeps_its_score():
    text = OPENING.replace(":0:0:0:0:10", ":2:4:1:5:10")
    reading = GAME.read(text)
    assert GAME.text(reading.position) == text and not reading.notes
    assert GAME.is_chance(GAME.play(reading.position, "8/5 6/5"))  # Crawford: nobody may double.


def test_every_game_of_a_match_opens_and_is_written_back():
    reading = GAME.read(MATCH)
    assert [position.points for _, position in reading.steps if position.points] == [1, 2]
    assert "White is Bo, and Black is Ann Lee" in reading.notes
    second = [position for move, position in reading.steps if move is None][1]
    assert (second.white, second.turn, second.score[:2]) == (START, -1, (1, 0))
    written = write_match(reading.steps, reading.comments, reading.players)
    assert GAME.read(written) == reading
    assert "Drops Wins 1 point" in [" ".join(line.split()[1:]) for line in written.splitlines()]


@pytest.mark.parametrize(
    "change",
    [
        lambda text: text.replace("25/", "bar/").replace("*", ""),
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.replace("13/9              61", "13/961"),
    ],
)
def test_a_match_is_read_as_other_sites_write_it(change):
    assert GAME.read(change(MATCH)).steps == GAME.read(MATCH).steps
