import threading
from itertools import pairwise

import pytest

from agents import Budget, make_agent
from engines import PlyscopeError, make_game
from engines.orbs.board import waves


def solve(game_spec="orbs", agent="beam:width=3000", seed=1, budget=None, workers=None, text=None):
    game = make_game(game_spec)
    board, solver = game.parse(text) if text else game.start(seed), make_agent(game, agent, 0)
    solver.workers = workers
    analysis = solver.final_analysis(board, budget)
    for candidate in analysis.candidates:
        assert game.outcome(game.play(board, candidate.move)).points == candidate.score.value
    return board, analysis


@pytest.mark.parametrize(
    "game", ["orbs", "orbs:cascades=false", "orbs:diagonals=true", "orbs:rows=4,columns=5"]
)
def test_the_beam_reaches_the_bound_and_ranks_its_paths(game):
    board, analysis = solve(game, "beam")
    assert analysis.candidates[0].score.value == board.bound and analysis.details["at_bound"]
    details = [candidate.details for candidate in analysis.candidates]
    ranks = [(each["combos"], -each["steps"], each["cleared"]) for each in details]
    assert ranks == sorted(ranks, reverse=True)
    assert sorted(c.move[0] for c in analysis.candidates) == list(range(len(board.orbs)))


def test_the_answer_is_the_same_on_any_number_of_cores():
    first, *others = (solve(workers=workers)[1].candidates for workers in (1, 2, 5))
    assert others == [first, first]


def test_a_wide_beam_finds_what_trying_everything_finds():
    game = make_game("orbs:steps=4")
    board, analysis = solve(game.spec, "beam")
    paths = layer = [(cell,) for cell in range(30)]
    for _ in range(4):
        layer = [(*path, cell) for path in layer for cell in board.neighbours(path[-1], False)]
        paths = paths + layer
    best = max((game.tally(board, path).combos, 1 - len(path)) for path in paths[30:])
    found = analysis.candidates[0].details
    assert (found["combos"], -found["steps"]) == best and not analysis.details["at_bound"]


def test_given_time_it_keeps_improving_until_it_is_stopped():
    game, stop, seen = make_game("orbs"), threading.Event(), []
    for analysis in make_agent(game).analyze(game.start(2), Budget(seconds=600), stop):
        seen.append((analysis.candidates[0].score.value, -len(analysis.candidates[0].move)))
        if len(seen) == 4:
            stop.set()
    assert len(seen) == 4 and seen == sorted(seen) and seen[-1] > seen[0]


def test_a_fixed_start_and_cells_to_avoid():
    candidates = solve(agent="beam:width=500,start=14,avoid=[0,5,15]")[1].candidates
    assert len(candidates) > 5
    assert all(c.move[0] == 14 and not {0, 5, 15} & set(c.move) for c in candidates)


def test_a_priority_comes_before_the_count():
    def heart_combos(agent, seed):
        board, analysis = solve("orbs:steps=7", agent, seed)
        found = waves(board.dragged(analysis.candidates[0].move).orbs, True)
        return sum(wave.orbs[cells[0]] == "H" for wave in found for cells in wave.combos)

    pairs = [(heart_combos("beam:priority=heart", s), heart_combos("beam", s)) for s in range(6)]
    assert all(wanted >= usual for wanted, usual in pairs) and any(a > b for a, b in pairs)


@pytest.mark.parametrize("agent", ["beam:width=500", "staged"])
@pytest.mark.parametrize("text", ["R" * 30, "RB" * 21, "X" * 30, "RRBBGGLLDDHHJJPPMMXX"])
def test_odd_boards_get_an_answer(agent, text):
    assert solve(agent=agent, text=text)[1].candidates[0].details["steps"] >= 1


@pytest.mark.parametrize(
    ("agent", "message"),
    [
        ("beam:start=35", "no cell 35"),
        ("beam:avoid=[a]", "cell numbers"),
        ("beam:start=0,avoid=[1,6]", "no step"),
        ("beam:priority=pink", "fire,heart"),
    ],
)
def test_bad_options(agent, message):
    with pytest.raises(PlyscopeError, match=message):
        solve(agent=agent)


def test_each_stage_builds_on_the_last_and_keeps_to_the_step_limit():
    game = make_game("orbs:cascades=false")
    paths = [a.candidates[0] for a in make_agent(game, "staged").analyze(game.start(1))]
    assert len(paths) == 6 and paths[-1].score.value >= paths[0].score.value + 2
    assert all(b.move[: len(a.move)] == a.move for a, b in pairwise(paths[2:]))
    assert solve("orbs:steps=13", "staged")[1].candidates[0].details["steps"] <= 13
