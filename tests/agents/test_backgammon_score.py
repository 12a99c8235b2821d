"""What backgammon's agents make of the score of a match, and of the rules for money."""

import pytest

from agents import make_agent
from agents.arena.matches import Match
from engines import make_game
from engines.backgammon.board import BEAVERS, JACOBY, MatchScore
from engines.backgammon.match_equity import match_chance
from tests.agents.test_backgammon_agents import scores, to_roll
from tests.engines.test_backgammon import GAME
from tests.engines.test_backgammon_matches import at_score

CLOSED_OUT = to_roll({**dict.fromkeys(range(1, 7), 2), 8: 3}, {25: 3, 13: 4, 8: 3, 6: 5})


def placed(position, white_away, black_away, flag=0):
    return position._replace(score=at_score(white_away, black_away, flag).score)


def best(position, spec="best"):
    return make_agent(GAME, spec, seed=1).final_analysis(position).candidates[0]


@pytest.mark.parametrize("spec", ["best", "rollout:trials=20"])
def test_the_last_roll_at_2_away_is_worth_its_chance_to_win_the_match(spec):
    position, wins = placed(to_roll({5: 1, 2: 1}, {1: 1}), 2, 2), 19 / 36
    details = best(position, spec).details
    assert details["no_double"] == pytest.approx(2 * wins - 1, abs=1e-3)
    assert GAME.presentation.match_chance(position, 1, details["double_take"]) == pytest.approx(
        wins, abs=1e-3
    )
    assert details["double_pass"] == 1


def test_a_take_for_money_is_a_drop_at_2_away():
    doubled = GAME.play(to_roll({3: 1, 2: 1}, {1: 1}), "double")
    assert 0.25 < 11 / 36 < match_chance(2, 1)  # Black's chance
    assert [best(each).move for each in (doubled, placed(doubled, 2, 2))] == ["take", "drop"]


def test_after_the_crawford_game_the_trailer_doubles_at_once_and_the_leader_never():
    assert best(at_score(3, 1)).move == "double"
    assert best(GAME.play(at_score(3, 1), "double")).move == "take"
    assert best(placed(CLOSED_OUT, 1, 3)).move == "roll"


def test_the_leader_has_a_free_drop_only_at_an_even_score():
    ahead = GAME.parse("31: 8/5 6/5 21: 13/10")
    answers = [best(GAME.play(placed(ahead, away, 1), "double")).move for away in (2, 3)]
    assert answers == ["drop", "take"]


def test_a_dead_cube_is_not_turned_and_is_worth_nothing():
    found = best(at_score(2, 2, cube=2, owner=1))
    assert found.move == "roll"
    assert found.score.value == pytest.approx(2 * found.details["win"] - 1, abs=1e-3)


@pytest.mark.parametrize("spec", ["td", "best", "rollout:trials=6"])
def test_gammons_count_only_where_the_score_lets_them(spec):
    position = GAME.play(GAME.play(CLOSED_OUT, "roll"), "21")
    last_point, gammon_go = (best(placed(position, *s), spec) for s in ((1, 1), (2, 1, 1)))
    assert last_point.score.value == pytest.approx(2 * last_point.details["win"] - 1, abs=0.01)
    found = gammon_go.details
    assert found["gammon"] > 0.5
    assert gammon_go.score.value == pytest.approx(
        2 * (found["win"] + found["gammon"]) - 1, abs=0.02
    )


def test_a_player_who_needs_a_gammon_builds_and_one_who_fears_it_splits():
    opening, agent = GAME.parse("43"), make_agent(GAME)
    go, save = (scores(agent, placed(opening, *score, flag=1)) for score in ((2, 1), (1, 2)))
    assert go["13/10 13/9"] > go["24/21 24/20"] and save["13/10 13/9"] < save["24/21 24/20"]


def test_under_the_jacoby_rule_nobody_is_too_good_to_double():
    assert best(CLOSED_OUT).move == "roll" and best(CLOSED_OUT).details["no_double"] > 1
    jacoby = best(CLOSED_OUT._replace(score=MatchScore(flag=JACOBY)))
    assert jacoby.move == "double" and jacoby.details["no_double"] <= 1


@pytest.mark.parametrize("spec", ["best", "rollout:trials=20"])
def test_a_double_by_the_underdog_is_beavered(spec):
    position = to_roll({4: 1, 3: 1}, {1: 1})._replace(score=MatchScore(flag=BEAVERS))
    found = best(GAME.play(position, "double"), spec)
    assert found.move == "beaver" and found.score.value == pytest.approx(4 * 2 / 36, abs=1e-3)


@pytest.mark.parametrize("spec", ["td", "best", "rollout:trials=4"])
def test_a_beaver_is_worth_twice_a_take(spec):
    doubled = GAME.play(at_score(5, 5)._replace(score=MatchScore(flag=BEAVERS)), "double")
    found = scores(make_agent(GAME, spec, seed=1), doubled)
    assert found["beaver"] == pytest.approx(2 * found["take"])


def test_a_rolls_luck_is_judged_at_the_score():
    rolling, agent = GAME.play(CLOSED_OUT, "roll"), make_agent(GAME)
    for score, has_gammons in (((1, 1), False), ((2, 1, 1), True)):
        rolls = agent.judge_outcomes(placed(rolling, *score))
        assert all((roll.score.value > 1) == has_gammons for roll in rolls)


def test_a_resignation_is_refused_while_a_gammon_is_likely_and_matters():
    agent = make_agent(GAME)
    assert not agent.accepts(CLOSED_OUT, CLOSED_OUT.resigned(1))
    assert agent.accepts(CLOSED_OUT, CLOSED_OUT.resigned(2))
    last_point = placed(CLOSED_OUT, 1, 1)
    assert agent.accepts(last_point, last_point.resigned(1))


def test_the_arena_plays_whole_matches():
    game = make_game("backgammon:length=3")
    played = Match(game, ("td", "greedy"), 6, 0, 1).play()
    assert any(each.later_starts for each in played)
    for each in played:
        end = each.steps(game)[-1].position
        final = end.score.after(end.points)
        assert final.of(each.outcome.winner) >= 3 > final.of(-each.outcome.winner)


def test_a_random_opening_leaves_the_cube_alone():
    for each in Match(GAME, ("td", "td"), 12, 3, 1).play():
        assert each.moves[2] == each.moves[5] == "roll"


@pytest.mark.parametrize("spec", ["level:n=1", "level:n=5", "greedy", "mcts:simulations=20"])
def test_no_agent_turns_a_dead_cube_or_drops_the_match(spec):
    dead = at_score(2, 2, cube=2, owner=1)
    doubled = GAME.play(placed(CLOSED_OUT, 1, 3), "double")
    for seed in range(10):
        agent = make_agent(GAME, spec, seed)
        assert (agent.choose(dead), agent.choose(doubled)) == ("roll", "take")
    # An analysis still scores both, so that a person's mistake gets its grade.
    assert len(agent.final_analysis(dead).candidates) == 2
