"""Backgammon as sites and programs really write it."""

import csv
from random import Random
from urllib.parse import quote

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engines import PlyscopeError
from engines.backgammon.match_writer import write_match
from engines.backgammon.notation import gnubg_id
from engines.game import Step
from engines.support.files import read_text
from tests.engines.test_backgammon import GAME, MATCH, random_game
from tests.user_files import sample

POSTED = "XGID=-b--B-D-B---eE---b-db---B-:1:-1:-1:53:1:3:0:7:10"
SET_UP_SGF = """(;FF[4]GM[6]MI[length:7][game:0][ws:3][bs:1]PW[Ann \\] Lee]PB[Bo]RU[Crawford]
;PL[W]AE[a:y]AW[e][e][f][f][f][f][h][h][m][m][m][m][m][x][x]AB[u][u][s][s][s][s][q][q][l][l][l][l]
[l][a][a];CV[2];CP[w];PL[W]DI[53]C[What now?])"""
HEAD = """5 point match

 Game 1
 ann : 0                                bo : 0
  1) 31: 8/5 6/5                        52: 13/8 24/22
  2) 61: 13/7 8/7                       """
LEFT, RIGHT = "\n      ", "\n" + " " * 41


def ends(reading):
    return [position.points for _, position in reading.steps if position.points]


def faults(reading):
    return [note for note in reading.notes if "left out" in note]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("variation_1.txt", "XGID=-b----E-DA--dC---abdbAA---:0:0:-1:00:0:0:0:3:10 dropped"),
        ("losses_line_1.txt", "XGID=-b----E-DA--dC---abdbAA---:0:0:-1:00:0:2:1:3:10 resigned-1"),
        ("row_twice_1.txt", "XGID=-b----E-D---dD---abdb-A-A-:0:0:1:00:2:0:1:3:10 resigned+1"),
        ("resign00_1.txt", "XGID=-a--BAC-B--AfD---c-e----B-:0:0:-1:00:0:1:0:5:10"),
        ("half_play_1.mat", "XGID=-b----E-DA--dC---abdbAA---:0:0:-1:00:1:0:0:5:10"),
        ("setpos_1.mat", "XGID=----DED------------eddb---:0:0:-1:00:0:0:0:5:10"),
        ("nack_1.mat", "XGID=-bb---D-C---dD---b-cB-bAA-:0:0:-1:00:0:0:0:1:10"),
        ("match_1.sgf", "XGID=-b---BD-B---eE---b-d-b--B-:0:0:1:00:0:0:0:3:10"),
        ("fibs_1.txt", "XGID=-b---BD-B---eE---c-e----B-:0:0:1:64:1:2:0:5:10"),
        ("ids_1.txt", POSTED),
        ("ids_3.txt", POSTED),
        ("post_1.txt", POSTED),
    ],
)
def test_a_file_gives_its_position_and_is_written_back(name, text):
    reading = GAME.read(sample(name))
    assert GAME.text(reading.position) == text and not faults(reading)
    if len(reading.steps) > 1:
        again = GAME.read(write_match(reading.steps, reading.comments, reading.players))
        assert (again.steps, again.players) == (reading.steps, reading.players)


def test_the_online_matches_give_their_results(reference):
    folder = reference / "backgammon/online"
    rows = list(csv.DictReader(read_text(folder / "results.tsv").splitlines(), delimiter="\t"))
    assert len(rows) == 60
    for row in rows:
        reading = GAME.read(read_text(folder / row["file"]))
        winners, score = (
            [str(points // abs(points)) for points in ends(reading)],
            reading.position.score,
        )
        assert winners == row["winners"].split() and not faults(reading), row
        assert (score.black, score.white) == (int(row["left_score"]), int(row["right_score"]))


@pytest.mark.parametrize(
    ("ending", "points"),
    [
        ("43: ????" + LEFT + "Wins 1 point", -1),
        ("43:" + LEFT + "Wins 2 points", -2),
        ("43: 24/21" + LEFT + "Wins 1 point", -1),
        ("00:\n  3)  Wins 1 point\n  4)", -1),
        (" Losses 2 point" + LEFT + "Wins 2 point", -2),
        (" Resigned Game" + RIGHT + "Wins 1 point", 1),
        ("43: 24/21 13/9\n  3)  Resign gammon                     Wins 2 points", 2),
        ("43: 24/21 13/9\n Losses 1 point\n" + LEFT + "Wins 1 point", -1),
        (" Doubles => 2" + RIGHT + "Wins 1 point", 1),
        ("43: ???" + LEFT + "Wins 2008 point", -5),
        ('00:\n  3)  Wins 1 point\n  4) ; [Site "Next"]', -1),
    ],
)
def test_every_way_to_resign_has_its_winner(ending, points):
    reading = GAME.read(HEAD + ending)
    assert ends(reading) == [points] and not faults(reading)


def test_without_its_columns_a_match_is_read_and_a_doubtful_winner_is_not_guessed():
    reading = GAME.read("\n".join(" ".join(line.split()) for line in MATCH.splitlines()))
    assert reading.steps == GAME.read(MATCH).steps[:-1]
    assert "not clear who resigned" in faults(reading)[0]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("64: 24/18 13/9", "64: 24/18 13/8", "line 8: 24/18 13/8 is illegal"),
        ("64: 24/18 13/9", "64:           ", "line 8: 64 could have been played"),
        ("64: 24/18 13/9", "64: ????      ", "line 8: 64 could have been played"),
        ("  4)  Drops     ", "  4)  Beavers   ", "no beavers"),
        ("  3) 65:         ", "  3) 65: 1/1 oops", "line 9"),
        ("   31: 8/5 6/5", "   33: 8/5 6/3", "never a double"),
    ],
)
def test_a_fault_costs_only_the_rest_of_its_own_game(old, new, cause):
    whole, reading = GAME.read(MATCH), GAME.read(MATCH.replace(old, new))
    second = sum(position.score.white == 1 for _, position in whole.steps)
    (fault,) = faults(reading)
    assert "game 1" in fault and cause in fault
    assert reading.steps[-second:] == whole.steps[-second:]
    assert any(fault in comment for comment in reading.comments.values())
    assert write_match(reading.steps, reading.comments).count("Game") == 2


def test_a_missing_turn_is_not_given_to_the_other_player():
    text = HEAD.replace("   52: 13/8 24/22", "") + "43: 24/21 13/9"
    assert "a turn of White is missing" in faults(GAME.read(text))[0]


def test_a_player_without_a_name_keeps_the_score_and_the_tags_count():
    text = HEAD.replace("bo : 0", "   : 4") + "43: 24/21 13/9"
    assert GAME.parse(text).score[:3] == (4, 0, 1)
    assert GAME.parse('; [Crawford "Off"]\n' + text).score[:3] == (4, 0, 0)


def test_a_set_position_gives_its_capitals_to_the_left_player():
    text = HEAD.partition("  1)")[0] + "; Set Pos=-A---B-------------c------/-1\n  1) 21: 5/2"
    start = GAME.read(text).steps[0].position
    assert (start.black[5], start.white[6], start.cube, start.owner) == (2, 3, 2, -1)


@given(st.integers(0, 10**6))
@settings(max_examples=15)
def test_any_line_of_games_and_set_ups_is_written_back(seed):
    rng, steps = Random(seed), []
    for game in map(random_game, (seed, seed + 1)):
        turns = [i for i, (_, p) in enumerate(game) if GAME.legal_moves(p)[:1] == ("roll",)]
        first, cut, later = sorted(rng.sample(turns, 3))
        steps += [Step(None, game[first].position), *game[first + 1 : cut + 1]]
        steps += [Step(None, game[later].position), *game[later + 1 :]]
    assert list(GAME.read(write_match(steps, {})).steps) == steps


def test_an_sgf_file_has_set_ups_names_comments_results_and_only_its_main_line():
    reading = GAME.read(SET_UP_SGF)
    assert GAME.text(reading.position) == POSTED
    assert (reading.players, reading.comments) == ({1: "Bo", -1: "Ann ] Lee"}, {0: "What now?"})
    game = (
        "(;GM[6]MI[length:3]RE[W+1R];B[31qtst]A[0][qtst E 0.5](;W[42hdfd];PL[B]DI[65])(;W[42xt]))"
    )
    reading = GAME.read(
        game + game.replace("RE[W+1R]", "").replace("PL[B]DI[65]", "B[double];W[drop]")
    )
    assert ends(reading) == [-1, 1] and not faults(reading)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("(;GM[1]FF[4]SZ[19];B[pd])", "another game, such as Go"),
        ("(;GM[6]RU[Crawford:Nackgammon];B[31qtst])", "Nackgammon"),
        (sample("fibs_1.txt").rpartition(":")[0], "this one has 49"),
        ('; [Variation "Backgammon"]\n7 point match', "no moves"),
    ],
)
def test_what_cannot_be_read_is_named(text, cause):
    with pytest.raises(PlyscopeError, match=cause):
        GAME.read(text)


def test_a_fibs_board_is_the_same_in_either_colour_and_direction():
    *head, numbers = sample("fibs_1.txt").strip().split(":", 3)
    fields = [*map(int, numbers.split(":"))]

    def read(**changes):
        changed = list(fields)
        for place, values in changes.items():
            changed[int(place[1:]) : int(place[1:]) + len(values)] = values
        return GAME.parse(":".join([*head, *map(str, changed)]))

    mirrored = [-count for count in fields[3:29][::-1]]
    assert read(_3=mirrored, _29=[-1], _38=[-1, 1]) == read()
    theirs = read(_29=[-1, 0, 0, 5, 2, 2, 0, 1])
    assert (theirs.turn, theirs.dice, theirs.cube, theirs.owner) == (-1, (5, 2), 2, -1)
    assert GAME.legal_moves(read(_29=[-1, 0, 0, 0, 0, 1, 1, 1, 1])) == ("take", "drop")
    assert read(_1=[4]).score.is_crawford and not read(_1=[4], _48=[1]).score.is_crawford


@pytest.mark.parametrize(
    "text",
    [
        "Positions-ID: {} Spiel-ID: {}",
        "ポジションID：{}\nマッチID：{}",
        "Congratulating the Championship winner!\nGame 3, 7 point match\n{}\n{}\nWhat now?",
        "Stellung = {}, Partie = {}",
    ],
)
def test_ids_are_found_under_any_label(text):
    assert GAME.text(GAME.parse(text.format(*gnubg_id(GAME.parse(POSTED)).split(":")))) == POSTED


def test_a_link_may_name_the_xgid_twice():
    assert GAME.text(GAME.parse(f"https://example.org/?xgid={quote(POSTED)}")) == POSTED


def test_an_sgf_file_that_is_cut_off_says_so_and_invents_no_resignation():
    reading = GAME.read("(;GM[6]MI[length:3]RE[W+1];B[31qtst];W[42hdfd];B[65")
    assert "ends in the middle" in faults(reading)[0] and not ends(reading)


def test_a_missing_match_id_is_said():
    assert any("no match ID" in note for note in GAME.read(sample("no_match_id_1.txt")).notes)
