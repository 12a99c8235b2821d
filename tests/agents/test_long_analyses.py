"""An analysis for people looks at every move, and a search for a move does not."""

import numpy as np
import pytest

from agents import Budget, make_agent
from agents.search.mcts.runners_up import FEWEST_VISITS, RunnersUp
from engines import make_game


def analysed(game, spec, visits, workers=1, **options):
    agent = make_agent(game, spec, 1)
    agent.workers = workers
    return agent.final_analysis(game.start(), Budget(visits), **options).candidates


@pytest.mark.parametrize("workers", [1, 2])
@pytest.mark.parametrize("spec", ["best", "td"])
def test_every_column_is_looked_at_and_better_ones_get_more(connect4, spec, workers):
    best, *others = found = analysed(connect4, spec, 100_000, workers)
    assert best.move == 3 and sum(each.visits for each in found) == 100_000
    assert min(each.visits for each in others) >= 300
    narrow = analysed(connect4, spec, 100_000, workers, to_play=True)[0]
    assert 0 < narrow.visits - best.visits <= 20_000
    assert np.corrcoef([c.visits for c in others], [c.score.value for c in others])[0, 1] > 0.7


def test_play_short_searches_and_uct_are_not_widened(connect4):
    assert analysed(connect4, "best", 100_000, to_play=True)[-1].visits < 10
    for spec, visits in (("best", FEWEST_VISITS), ("uct", FEWEST_VISITS + 500)):
        game = connect4 if spec == "best" else make_game("tictactoe")
        assert analysed(game, spec, visits) == analysed(game, spec, visits, to_play=True)
    agent = make_agent(connect4, "best", 1)
    agent.choose(connect4.start(), Budget(100_000))
    assert agent.branches(())[-1].visits < 10


def test_a_plain_game_is_widened_too():
    game = make_game("openspiel:name=connect_four")
    spec = "mcts:exploration=0.02"
    wide, narrow = (analysed(game, spec, 8_000, to_play=each)[-1].visits for each in (False, True))
    assert wide > 20 > narrow


def test_the_share_is_never_more_than_a_fifth_however_the_values_change():
    rng, others, visits = np.random.default_rng(0), RunnersUp(5), np.array([5_000, 0, 0, 0, 0])
    while visits.sum() < 1_000_000:
        others.deal(
            visits.tolist(), (9 * rng.normal(size=5)).tolist(), [None, None, None, None, -1]
        )
        visits += others.owed
        others.owed[:] = 0
        visits[0] += max(0, others.next_round - visits.sum())
        assert visits[1:].sum() <= visits.sum() / 5
    assert visits[4] == 0 and visits[1:4].min() > 10_000
