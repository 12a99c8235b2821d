import threading

import numpy as np
import pytest

from agents.arena.matches import Match
from agents.arena.results import elo_ratings, solo_results, standings
from engines import PlyscopeError
from tests.agents.dice import Dice


def test_games_are_paired_and_the_same_on_any_number_of_cores(connect4):
    agents = "mcts:simulations=50", "rules:noise=0.2", "alphabeta:depth=2"
    match = Match(connect4, agents, games=6, opening_plies=3, seed=5)
    games = match.play(workers=1)
    assert games == match.play(workers=3) and len(games) == 18
    assert games != Match(connect4, agents, 6, 3, seed=6).play()
    first, second, third, *_ = (game for game in games if set(game.seats) == {0, 1})
    assert (first.seats, second.seats) == ((0, 1), (1, 0))
    assert first.moves[:3] == second.moves[:3] != third.moves[:3]
    assert all(connect4.outcome(g.steps(connect4)[-1].position) == g.outcome for g in games)


def test_the_stronger_agent_is_rated_higher(tictactoe):
    match = Match(tictactoe, ("random", "solver"), games=60)
    weak, strong = standings(match, match.play())
    assert strong.record.losses == 0 and weak.record == strong.record[::-1]
    assert strong.elo - strong.elo_margin > 0 > weak.elo + weak.elo_margin


def test_elo_recovers_known_ratings_and_its_intervals_cover_them():
    truth, rng, covered = np.array([-200, 50, 150]), np.random.default_rng(0), []
    chances = 1 / (1 + 10 ** ((truth[None] - truth[:, None]) / 400))
    for _ in range(200):
        wins = np.triu(rng.binomial(100, chances), 1)
        elos, margins = elo_ratings((wins + np.triu(100 - wins, 1).T).astype(float))
        covered.append(np.abs(elos - truth) < margins)
    assert 0.92 < np.mean(covered) < 0.98
    assert np.isfinite(elo_ratings(np.array([[0, 1000.0], [0, 0]]))).all()


def test_one_player_games_get_a_mean_an_error_and_a_histogram():
    match = Match(Dice(), ("random",), games=400)
    (result,) = solo_results(match, match.play())
    assert result.stderr == pytest.approx((3 * 35 / 12 / 400) ** 0.5, rel=0.15)
    assert abs(result.mean - 10.5) < 3 * result.stderr and sum(result.counts) == 400


def test_a_stopped_match_keeps_its_finished_games(connect4):
    stop = threading.Event()
    assert len(Match(connect4, ("random", "rules"), 1000).play(stop, lambda _: stop.set())) == 1


def test_impossible_matches_are_refused(tictactoe):
    with pytest.raises(PlyscopeError, match="two agents"):
        Match(tictactoe, ("random",), 2)
    with pytest.raises(PlyscopeError, match="shorter opening"):
        Match(tictactoe, ("random", "random"), 2, opening_plies=9).play()
