import random
import threading
from itertools import pairwise

import pytest

from agents import Budget, make_agent
from engines import PlyscopeError, make_game
from engines.orbs.board import tally, waves
from engines.orbs.legs import turns_of
from tests.engines.slow_orbs import slowly_met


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
    assert 3 <= len(details) <= 6 and len({each["combos"] for each in details}) >= 3
    for better, easier in pairwise(details):
        assert better["combos"] >= easier["combos"] and better["turns"] > easier["turns"]


def test_the_answer_is_the_same_on_any_number_of_cores():
    first, *others = (solve(workers=workers)[1].candidates for workers in (1, 2, 5))
    assert others == [first, first]


def test_a_wide_beam_finds_what_trying_everything_finds():
    game = make_game("orbs:steps=4")
    board, analysis = solve(game.spec, "beam")
    best = max((game.tally(board, path).combos, 1 - len(path)) for path in all_paths(board, 4))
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
    assert len(candidates) > 1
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
        ("beam:start=0,avoid=[1,6]", "leave no move"),
        ("beam:goals=[star:fire]", "unknown goal 'star'.*four, cross, l, t"),
        ("beam:goals=[cross:pink]", "unknown colour 'pink'.*fire, water"),
        ("beam:goals=[connected:fire]", "like connected:fire:5"),
        ("beam:goals=[combos:99]", "from 1 to 14"),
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


def all_paths(board, steps):
    paths = layer = [(cell,) for cell in range(len(board.orbs))]
    for _ in range(steps):
        layer = [(*path, cell) for path in layer for cell in board.neighbours(path[-1], False)]
        paths = paths + layer
    return paths[len(board.orbs) :]


RICH = "RBHRGRHDLRHRBRGHRLDHRBRGDHBLGB"  # nine fire orbs, and six hearts


@pytest.mark.parametrize(
    "goals",
    [
        *("four:heart", "cross:heart", "l:heart", "t:fire", "row:heart", "column:any"),
        *("square:fire", "connected:fire:7", "colours:fire+fire+water", "colours:6"),
        *("first_wave:3", "remaining:2", "four:fire,four:fire", "cross:heart,row:fire,combos:7"),
    ],
)
def test_goals_are_met_and_reported_truly(goals):
    board, analysis = solve(agent=f"beam:goals=[{goals}]", text=RICH)
    assert analysis.candidates[0].details["goals_met"] == goals.replace(",", " ")
    for candidate in analysis.candidates:
        met = slowly_met(goals.split(","), board.dragged(candidate.move).orbs, True)
        assert candidate.details["goal_marks"] == "".join("✓" if m else "✗" for m in met)


@pytest.mark.parametrize(
    "goal",
    ["four:any", "l:any", "t:fire", "connected:any:5", "colours:2", "first_wave:2", "remaining:12"],
)
def test_the_kernels_find_the_goals_that_trying_everything_finds(goal):
    game, outcomes = make_game("orbs:rows=4,columns=5,steps=3"), set()
    for seed in range(8):
        text = "".join(
            random.Random(seed).choices("RRBBGL"[: 6 - seed % 2] + "DH"[: seed % 3], k=20)
        )
        board, analysis = solve(game.spec, f"beam:goals=[{goal}]", text=text)
        ends = {
            board.dragged(path).orbs
            for path in all_paths(board, 3)
            if path[0] != path[2 % len(path)] or len(path) == 2
        }
        best = max((slowly_met([goal], end, True)[0], tally(end, True).combos) for end in ends)
        found = analysis.candidates[0].details
        assert (found["goals_met"] == goal, found["combos"]) == best
        outcomes.add(best[0])
    assert True in outcomes


@pytest.mark.parametrize("goal", ["four:any", "l:any", "connected:any:5", "colours:2", "combos:3"])
def test_a_goal_in_the_first_wave_is_found_where_trying_everything_finds_it(goal):
    game, differences = make_game("orbs:rows=4,columns=5,steps=2"), 0
    for seed in range(300):
        text = "".join(random.Random(seed).choices("RRBBGL", k=20))
        board, analysis = solve(game.spec, f"beam:goals=[{goal}:first]", text=text)
        ends = {
            board.dragged(path).orbs
            for path in all_paths(board, 2)
            if path[0] != path[2 % len(path)] or len(path) == 2
        }
        early, ever = (
            max((slowly_met([goal], end, falls)[0], tally(end, True).combos) for end in ends)
            for falls in (False, True)
        )
        found = analysis.candidates[0].details
        assert (found["goals_met"] == f"{goal}:first", found["combos"]) == early
        differences += early != ever
        if differences == 2:
            break
    assert differences


def test_an_impossible_goal_has_its_reason_and_the_rest_are_solved():
    goals = "square:heart,cross:heart,four:heart,combos:10,row:fire"
    _, analysis = solve(agent=f"beam:goals=[{goals}]", text=RICH)
    assert analysis.candidates[0].details["goals_met"] == "cross:heart row:fire"
    assert (
        analysis.details["impossible/square:heart"] == "it needs 9 heart orbs, and the board has 6"
    )
    assert "goals before it" in analysis.details["impossible/four:heart"]
    assert "“10 combos” is impossible: the board allows 9 combos" in analysis.note


def test_goals_come_in_their_order_where_the_steps_allow_only_one():
    text = "RRRLRD" + "LDGDLG" * 3 + "BBBGBL"
    for goals in ("four:fire,four:water", "four:water,four:fire"):
        found = solve("orbs:steps=1", f"beam:goals=[{goals}]", text=text)[1]
        assert found.candidates[0].details["goals_met"] == goals.partition(",")[0]
        assert "No path was found" in found.note


def test_the_easy_path_is_one_combo_short_at_most_and_has_far_fewer_turns():
    easy_turns = usual_turns = 0
    for seed in range(5):
        board, easy = solve(agent="beam:easy=true", seed=seed)
        first, usual = easy.candidates[0], solve(agent="beam", seed=seed)[1].candidates[0]
        near = [c for c in easy.candidates if c.score.value >= board.bound - 1]
        assert first in near and all(first.details["turns"] <= c.details["turns"] for c in near)
        easy_turns += turns_of(board, first.move)
        usual_turns += turns_of(board, usual.move)
    assert easy_turns <= 50 and easy_turns < 0.7 * usual_turns


@pytest.mark.parametrize(
    "hazards",
    ["start=7 end=22", "start=8 end=8", "end=0 blocked=2,8,14", "frozen=0,3,5 blocked=29"],
)
def test_paths_keep_to_the_hazards(hazards):
    board, analysis = solve(agent="beam", text=f"{RICH} {hazards}")  # `play` checks each path.
    assert analysis.candidates[0].score.value >= board.bound - 1
    assert board.bound == 9 - hazards.startswith("frozen")


def test_thorns_are_moved_less_when_the_search_knows_them():
    aware = blind = 0
    for seed in range(4):
        plain, usual = solve(seed=seed)
        board, careful = solve(text=f"{plain.orbs} thorns=8,14,15,21")
        assert careful.candidates[0].score.value >= usual.candidates[0].score.value - 1
        aware += careful.candidates[0].details["thorns"]
        blind += board.thorn_shifts(usual.candidates[0].move)
    assert aware < 0.6 * blind


@pytest.mark.parametrize("agent", ["beam", "staged"])
@pytest.mark.parametrize(
    "hazards",
    ["start=0 blocked=1,6", "start=3 blocked=3", "blocked=" + ",".join(map(str, range(1, 30)))],
)
def test_hazards_that_leave_no_move_say_so(agent, hazards):
    with pytest.raises(PlyscopeError, match="leave no move"):
        solve(agent=agent, text=f"{RICH} {hazards}")


def test_an_end_out_of_reach_says_so():
    for game, hazards in (
        ("orbs:steps=8", "start=0 end=29"),
        ("orbs", "start=0 end=29 blocked=23,28"),
    ):
        with pytest.raises(PlyscopeError, match="from the start to the end"):
            solve(game, text=f"{RICH} {hazards}")


def test_without_a_limit_it_goes_on_to_the_bound_of_a_hard_board():
    text = "RHLBDGDRHDRJDJRHHJGRDRHLGLDHBB"
    assert not solve(agent="beam:width=300", text=text)[1].details["at_bound"]
    assert solve(agent="beam:width=300", text=text, budget=Budget())[1].details["at_bound"]
