"""Backgammon's matches and its rules for money: the score, the table, the stakes and the files."""

from itertools import product
from random import Random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engines import PlyscopeError, make_game
from engines.backgammon import cube, stakes
from engines.backgammon.board import BackgammonPosition, MatchScore, Phase
from engines.backgammon.match_equity import FARTHEST, GAMMON_RATE, match_chance
from engines.backgammon.match_writer import write_match
from engines.game import Step
from tests.engines.test_backgammon import GAME, MATCH, OPENING, rolled
from tests.engines.test_match_files import ends, faults

MONEY = """ 0 point match

 Game 1
 ann : 0                         bo : 0
  1) 31: 8/5 6/5                 52: 13/8 24/22
"""
MONEY_SGF = "(;GM[6]MI[length:0]RU[Crawford:Jacoby]{};B[31qtst];W[52mhxv]{})"


def at_score(white_away, black_away, flag=0, **fields):
    score = MatchScore(9 - white_away, 9 - black_away, flag, 9)
    return GAME.parse("31: 8/5 6/5 52: 13/8 24/22")._replace(score=score, **fields)


def with_terms(terms, cube_fields="0:0:1:00"):
    return f"XGID=-b---BD-B---dE---c-e--A-A-:{cube_fields}:{terms}:10"


def test_the_table_is_fair_and_every_point_is_worth_having():
    aways = range(1, FARTHEST + 1)
    table = np.array([[match_chance(own, other) for other in aways] for own in aways])
    assert np.allclose(table + table.T, 1) and (np.diff(table, axis=1) > 0).all()


def test_the_table_near_the_end_is_what_a_player_works_out_by_hand():
    # The trailer wins a gammon, or wins a plain game and then the last one.
    assert match_chance(2, 1) == pytest.approx((GAMMON_RATE + (1 - GAMMON_RATE) / 2) / 2)
    two, three, four = (match_chance(away, 1, is_post_crawford=True) for away in (2, 3, 4))
    assert 0.47 < two < 0.5  # The leader has a free drop.
    assert three == pytest.approx(match_chance(2, 1)) and 0 < three - four < 0.02


@pytest.mark.parametrize(("efficiency", "take_point"), [(0, 0.25), (0.68, 0.2137), (1, 0.2)])
def test_janowskis_take_points(efficiency, take_point):
    terms = cube.money_stakes(cube.MOST_LEVELS, counts_gammons=True, has_beavers=False)
    equities = np.zeros(cube.PLACES * cube.MOST_LEVELS)
    cube.set_equities([0, 0, take_point, 1 - take_point, 0, 0], terms, 0, efficiency, equities)
    assert equities[cube.PLACES + cube.OWNED] == pytest.approx(-1, abs=0.002)


def test_the_take_point_and_the_gammon_value_follow_the_score():
    def facts(position):
        return GAME.presentation.facts(position)

    money = facts(GAME.parse(OPENING))
    assert money["take_points"] == pytest.approx([0.2137] * 2, abs=0.001)
    assert money["gammon_values"] == [0.5, 0.5]
    # At 2-away each, a take plays for the match, and a drop leaves the Crawford game.
    assert facts(at_score(2, 2))["take_points"] == pytest.approx([match_chance(2, 1)] * 2)
    crawford = facts(at_score(2, 1, flag=1))
    assert crawford["take_points"] == [None, None] and crawford["gammon_values"] == [1, 0]
    assert facts(at_score(3, 1, flag=1))["gammon_values"][0] < 0.05
    assert facts(at_score(1, 1))["gammon_values"] == [0, 0]
    jacoby = GAME.parse(with_terms("0:0:1:0"))
    assert facts(jacoby)["gammon_values"] == [0, 0]
    # Whoever is doubled is told what gammons will be worth after a take.
    assert facts(GAME.play(jacoby, "double"))["gammon_values"] == [0.5, 0.5]
    assert facts(GAME.play(at_score(4, 2), "double"))["gammon_values"] == [1, 0]


@given(st.integers(1, 9), st.integers(1, 9), st.sampled_from([1, 2, 4]), st.floats(-1, 1))
def test_an_equity_is_a_chance_between_a_plain_loss_and_a_plain_win(own, other, value, equity):
    position = at_score(own, other, cube=value, owner=int(value > 1))
    lost, now, won = (stakes.match_chance_of(position, 1, e, True) for e in (-1, equity, 1))
    is_late = 1 in (own, other)
    assert won == pytest.approx(match_chance(own - value, other, is_late))
    assert lost == pytest.approx(match_chance(own, other - value, is_late))
    assert now == pytest.approx(1 - stakes.match_chance_of(position, -1, -equity, True))


def test_a_match_has_one_crawford_game_and_then_ends():
    game, scores = make_game("backgammon:length=3"), []
    position = game.start()
    for points in (2, -1, -1, 1):
        assert game.next_game(position) is None
        scores.append(position.score[:3])
        end = position.resigned(points)
        position = game.next_game(end)
    assert scores == [(0, 0, 0), (2, 0, 1), (2, 1, 0), (2, 2, 0)] and position is None
    assert game.presentation.status(end) == "White wins the match, 3–2"
    assert GAME.next_game(GAME.start().resigned(1)) is None


def test_a_positions_own_text_decides_whatever_the_settings():
    for spec, terms in product(("length=7", "jacoby=true"), ("0:0:0:0", "1:2:0:5", "0:0:2:0")):
        game = make_game(f"backgammon:{spec}")
        assert game.parse(with_terms(terms)) == GAME.parse(with_terms(terms))


def test_under_the_jacoby_rule_a_gammon_needs_a_turned_cube():
    position = rolled({1: 1}, {6: 15}, (2, 1))._replace(score=MatchScore(flag=1))
    assert GAME.result(GAME.play(position, "1/off")) == 1
    assert GAME.result(GAME.play(position._replace(cube=2, owner=-1), "1/off")) == 4


def test_a_beaver_doubles_again_and_keeps_the_cube():
    game = make_game("backgammon:beavers=true")
    assert game.legal_moves(game.parse("31: 8/5 6/5 double")) == ("take", "drop", "beaver")
    after = game.parse("31: 8/5 6/5 double beaver")
    assert (after.cube, after.owner, after.turn, after.phase) == (4, 1, -1, Phase.ROLLING)
    for spec, why in (("backgammon", "without beavers"), ("backgammon:length=5", "a match has no")):
        with pytest.raises(PlyscopeError, match=why):
            make_game(spec).parse("31: 8/5 6/5 double beaver")


def test_one_opening_in_six_is_doubled_automatically_up_to_the_limit():
    game = make_game("backgammon:automatic_doubles=2")
    starts = [game.start(seed) for seed in range(2 * 6**3)]
    cubes = [start.cube for start in starts]
    assert [cubes.count(value) for value in (1, 2, 4)] == [360, 60, 12]
    assert all(start.owner == 0 and game.parse(game.text(start)) == start for start in starts)


@pytest.mark.parametrize(
    ("position", "points"),
    [
        (GAME.parse(OPENING), [1, 2, 3]),
        (GAME.parse(with_terms("0:0:1:0")), [1]),  # the Jacoby rule
        (at_score(5, 2), [1, 2]),
        (at_score(5, 2, cube=2, owner=1), [2]),
        (rolled({6: 14}, {6: 15}, (2, 1)), [1]),
        (rolled({12: 15}, {1: 15}, (2, 1)), [1, 2]),
        (GAME.play(at_score(5, 5), "double"), []),
    ],
)
def test_a_player_resigns_only_what_can_still_be_lost(position, points):
    assert [-end.points for end in GAME.resignations(position, 1)] == points


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (with_terms("5:2:0:5"), "a score of 5 has already won a match to 5"),
        (with_terms("1:2:1:5"), "1–2 in a match to 5 cannot be the Crawford game"),
        (with_terms("4:2:2:5"), "a match has no beavers"),
        (with_terms("4:2:1:5", "0:0:1:D"), "cannot be turned in the Crawford game"),
        (with_terms("4:2:1:5", "1:1:1:00"), "cannot be turned in the Crawford game"),
        (with_terms("0:0:0:0", "0:0:1:B"), "a beaver, which its rules do not allow"),
    ],
)
def test_what_cannot_be_at_a_score_says_why(text, cause):
    with pytest.raises(PlyscopeError, match=cause):
        GAME.read(text)


@pytest.mark.parametrize(
    ("spec", "cause"),
    [("length=7,jacoby=true", "a match does not have"), ("cube=false,beavers=true", "cube=true")],
)
def test_settings_that_contradict_each_other_say_so(spec, cause):
    with pytest.raises(PlyscopeError, match=cause):
        make_game(f"backgammon:{spec}")


@pytest.mark.parametrize("terms", ["1:2:1:5", "4:2:3:5", "4:2:1:5"])
def test_a_flag_that_a_release_stored_still_forbids_doubling(terms):
    position = GAME.parse_stored(with_terms(terms))
    assert GAME.is_chance(position) and GAME.parse(GAME.text(position)) == position


def test_a_double_in_the_crawford_game_is_refused_with_its_reason():
    with pytest.raises(PlyscopeError, match="Crawford game"):
        GAME.play(GAME.parse(with_terms("4:2:1:5")), "double")


def test_a_file_with_a_double_in_the_crawford_game_says_so_and_loses_nothing():
    reading = GAME.read(MATCH.replace("3 point", "2 point"))
    assert any("game 2 is the Crawford game" in note for note in reading.notes)
    assert ends(reading) == [1, 2]


def test_a_game_at_an_impossible_score_is_named():
    reading = GAME.read(MATCH.replace("Bo : 1", "Bo : 3"))
    assert "game 2" in faults(reading)[0] and "already won a match to 3" in faults(reading)[0]


@pytest.mark.parametrize(
    ("text", "value", "owner", "points"),
    [
        (MONEY + "  2)  Doubles => 2                Beavers => 4\n  3)  Takes", 4, 1, 0),
        (MONEY + "  2)  Doubles => 2                Beavers => 4\n  3) 21: 13/10", 4, 1, 0),
        (MONEY + "  2)  Doubles => 2                Beavers => 4\n  3)  Drops", 4, 1, 2),
        (MONEY + "  2)  Doubles => 2                Beavers => 4\n  3)  Raccoons => 8", 8, 1, 0),
        (MONEY + "  2)  Doubles => 4                Takes", 4, 1, 0),  # after an automatic double
        (MONEY_SGF.format("", ";B[double];W[double];B[take]"), 4, -1, 0),
        (MONEY_SGF.format("CV[2]", ""), 2, 0, 0),
    ],
)
def test_the_rules_for_money_are_read_as_programs_write_them(text, value, owner, points):
    reading = GAME.read(text)
    position = reading.position
    assert (position.cube, position.owner, position.points) == (value, owner, points)
    assert not faults(reading) and GAME.read(write_match(reading.steps, {})).steps == reading.steps


def test_a_file_that_does_not_name_the_jacoby_rule_shows_it_or_follows_the_settings():
    gammon = (
        MONEY.partition("  1)")[0]
        + "; Set Pos=-A-----------------o------/0\n  1) 21: 1/0\n      Wins {} point"
    )
    jacoby = make_game("backgammon:jacoby=true")
    assert [game.parse(MONEY).score.has_jacoby for game in (GAME, jacoby)] == [False, True]
    assert GAME.parse('; [Jacoby "On"]\n' + MONEY).score.has_jacoby
    assert not jacoby.parse('; [Jacoby "Off"]\n' + MONEY).score.has_jacoby
    assert ends(GAME.read('; [Jacoby "On"]\n' + gammon.format(1))) == [-1]
    start = make_game("backgammon:jacoby=true").start()
    gammons = (
        steps
        for seed in range(50)
        if (steps := [Step(None, start), *GAME.random_moves(start, Random(seed))])
        and not steps[-1].position.side(steps[-1].position.turn)[0]
    )
    steps = next(gammons)
    untagged = write_match(steps, {}).partition('Off"]\n')[2]
    assert "Jacoby" not in untagged and list(GAME.read(untagged).steps) == steps


@given(
    st.sampled_from(["length=3", "length=7", "jacoby=true,beavers=true", "automatic_doubles=2"]),
    st.integers(0, 10**6),
)
@settings(max_examples=25)
def test_any_match_with_its_doubles_and_resignations_is_written_back(spec, seed):
    game, rng = make_game(f"backgammon:{spec}"), Random(seed)
    steps = [Step(None, position := game.start(seed))]
    while not position.points or (position := game.next_game(position, rng.getrandbits(9))):
        if position != steps[-1].position:
            steps.append(Step(None, position))
        moves, resigned = game.legal_moves(position), game.resignations(position, position.mover)
        if position.phase is Phase.CUBE and rng.random() < 0.02:
            steps.append(Step(None, position := rng.choice(resigned)))
            continue
        move = "roll" if "roll" in moves and rng.random() < 0.9 else rng.choice(moves)
        steps.append(Step(move, position := game.play(position, move)))
    assert all(GAME.parse(game.text(each)) == each for _, each in steps)
    assert list(GAME.read(write_match(steps, {})).steps) == steps


def test_the_editor_sets_the_score_and_offers_only_what_applies():
    draft = BackgammonPosition()
    for name, value in (("Match to", "5"), ("White's score", "4"), ("Black's score", "2")):
        draft = GAME.with_field(draft, name, value)
    shown = {field.name: field.value for field in GAME.draft_fields(draft) if field.applies}
    assert shown["Crawford game"] == "Yes" and "Rules" not in shown
    assert GAME.with_field(draft, "Crawford game", "No").score[:4] == (4, 2, 0, 5)
    assert GAME.with_field(draft, "Match to", "").score == MatchScore()
    with pytest.raises(PlyscopeError, match="already won"):
        GAME.check(GAME.with_field(draft, "Match to", "3"))
