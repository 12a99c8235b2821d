from dataclasses import replace
from functools import reduce

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from agents import Budget, make_agent
from agents.arena.matches import Match
from agents.arena.results import mean_figures
from agents.jobs.pool import JobPool
from agents.knowledge.blocks.planner import terms
from agents.knowledge.blocks.planner.search import PlanSearch
from agents.runs.run import Run
from agents.tracing import trace_of
from engines import PlyscopeError, make_game
from tests.agents.training_helpers import train
from tests.engines.test_blocks import GAME, MODERN, SPIN, rubble
from tests.engines.test_modern_blocks import TRIPLE

DIG = make_game("blocks:preview=5,hold=true,garbage=30")


def lines(game, position, weights, width=1, workers=1):
    moves, view = game.legal_moves(position), game.view(position)
    search = PlanSearch(game.well, view, moves, weights.astype(np.float32), width, JobPool(workers))
    while search.ply < search.depth:
        search.advance()
    return search.lines()


def figures(game, spec, games, cap):
    played = Match(game, (spec,), games, seed=1, max_plies=cap).play()
    return mean_figures(played, 0) | {"lost": sum(not each.is_capped for each in played)}


@pytest.mark.parametrize(
    ("field", "amounts"),
    [
        ("XX________/X___XXXXXX/XX_XXXXXXX", {"t_slots": 1, "t_slot_lines": 2, "overhangs": 1}),
        ("X___XXXXX_/XX_XXXXXXX", {"t_slots": 0, "notches": 1, "notch_lines": 1}),
        (TRIPLE, {"triple_slots": 1, "triple_lines": 3}),
        ("/".join(row[::-1] for row in TRIPLE.split("/")), {"triple_slots": 1, "triple_lines": 3}),
        ("/".join(["XXXXXXXXX_"] * 6), {"tetris_rows": 4, "steep_steps": 4, "edge_height": 6}),
        (
            "__LL______/_OOL______/X_XXXXXXXX/XXXX_XXXXX",
            {"rows_over_hole_1": 1, "gaps_over_hole_1": 7, "rows_over_hole_2": 1},
        ),
    ],
)
def test_terms_worked_by_hand(field, amounts):
    """An I clears a row of its own on top, and so leaves the field as it is."""
    game = make_game("blocks:scoring=guideline,preview=0")
    position = game.parse(f"{'LLL____LLL'}/{field} I")
    move = game.parse_move(position, f"I-spawn-4-{len(position.rows) - 1}")
    search = PlanSearch(
        game.well, position, [move], np.ones(terms.TERM_COUNT, np.float32), 1, JobPool(1)
    )
    search.advance()
    found = dict(zip(terms.NAMES, search.lines()[0].amounts.tolist(), strict=True))
    assert {name: found[name] for name in amounts} == amounts


@settings(max_examples=15)
@given(seed=st.integers(0, 2**32), spec=st.sampled_from([MODERN.spec, DIG.spec, GAME.spec]))
def test_every_line_can_be_played_and_earns_what_it_claims(seed, spec):
    game, rng = make_game(spec), np.random.default_rng(seed)
    position = replace(rubble(game, rng), seed=seed, hold="T" * (seed % 2), combo=seed % 3)
    position = replace(position, queue=position.upcoming(game.well, game.shown))
    for each in make_agent(game, "planner:width=5").final_analysis(position).candidates[::4]:
        end = reduce(game.play, each.line, position)
        if game.well.is_guideline:
            assert each.details.get("feature/attack", end.attack) == end.attack
            assert each.details.get("feature/lines", end.lines) == end.lines


def test_a_wide_beam_finds_the_best_line_of_all_on_any_number_of_threads():
    game = make_game("blocks:scoring=guideline,hold=true,preview=2,width=5")
    position, weights = game.parse("XX___/X___X/XX_XX SOT hold=L"), np.zeros(terms.TERM_COUNT)
    weights[[terms.ATTACK, terms.NAMES.index("greatest_height")]] = 1, -0.125

    def best(position, depth):
        if depth == 0:
            return position.attack - len(position.rows) / 8
        return max(best(game.play(position, m), depth - 1) for m in game.legal_moves(position))

    assert lines(game, position, weights, 2_000)[0].value == best(position, 3)
    weights = make_agent(MODERN, "planner").weights
    alone, shared = (lines(MODERN, MODERN.start(), weights, 300, workers) for workers in (1, 3))
    assert [line[:2] for line in alone] == [line[:2] for line in shared]


def test_it_never_sees_beyond_the_preview_and_explains_its_score():
    game = make_game("blocks:scoring=guideline,hold=true,preview=2")
    agent = make_agent(game)
    texts = SPIN + "IIII hold=S b2b=1", SPIN + "ZZ hold=S b2b=1 seed=9"
    first, second = (agent.final_analysis(game.parse(text)).candidates for text in texts)
    assert agent.name == "planner" and first == second and len(first[0].line) == 3
    assert first[0].details["clears"] == "T-spin double, back-to-back"
    mean = np.mean([each.score.value for each in first])
    for each in first:
        effects = [value for name, value in each.details.items() if name.startswith("effect/")]
        assert sum(effects) == pytest.approx(each.score.value - mean, abs=0.05)
    short = make_agent(MODERN).final_analysis(MODERN.parse("empty TI hold=O"))
    assert short.depth == 2  # and not with the pieces that the seed would add
    alone = make_agent(MODERN).final_analysis(MODERN.parse("XXXXXXXX__/XXXXXXXX__ T")).candidates
    assert {(MODERN.move_text(c.move)[0], bool(c.score)) for c in alone} == {
        ("T", True),
        ("O", False),
    }


@pytest.mark.parametrize("rules", ["preview=0", "preview=1", "preview=1,hold=true", "preview=3"])
def test_a_ready_spin_is_not_hoarded(rules):
    game = make_game(f"blocks:scoring=guideline,{rules}")
    for field, spin in ((SPIN.split()[0], "T-reverse-2-1-spin"), (TRIPLE, "T-right-1-1-spin")):
        assert game.move_text(make_agent(game).choose(game.parse(f"{field} TOZS"))) == spin


def test_budgets_widen_the_beam():
    agent = make_agent(MODERN, "planner")
    widths = [a.details["width"] for a in agent.analyze(MODERN.start(), Budget(200_000))]
    assert len(widths) > 1 and widths == sorted(widths)
    assert 50_000 < agent.final_analysis(MODERN.start(), Budget(200_000)).nodes < 260_000


def test_the_shipped_weights_reach_their_goals():
    attacking = figures(MODERN, "planner:width=100", 2, 200)
    assert attacking["attack_per_piece"] > 0.6 and not attacking["lost"]
    assert figures(MODERN, "heuristic", 2, 200)["attack_per_piece"] < 0.3
    assert figures(DIG, "planner:width=100", 4, None)["pieces"] < 75
    assert figures(DIG, "heuristic", 4, None)["pieces"] > 90
    assert not figures(make_game("blocks:height=10,pieces=uniform"), "planner", 2, 300)["lost"]


@pytest.mark.parametrize(("goal", "least"), [("attack", 0.3), ("dig", 0.2), ("survive", 110)])
def test_evolution_learns_each_goal(tmp_path, goal, least):
    values = {
        "goal": goal,
        "preset": "quick",
        "population": 30,
        "games": 1,
        "steps": 8,
        "test_games": 6,
    }
    train(run := Run.plan(tmp_path, GAME, "planner", values, 1), workers=2)
    results = [row["result"] for row in run.log() if "result" in row]
    assert results[0] < least < results[-1]
    assert make_agent(MODERN, str(tmp_path)).final_analysis(MODERN.start()).details["goal"] == goal
    with pytest.raises(PlyscopeError, match=f"has goal={goal}"):
        make_agent(MODERN, f"planner:model={tmp_path},goal={'attack' if goal == 'dig' else 'dig'}")


def test_its_beam_can_be_stepped_through():
    trace = trace_of(make_agent(DIG, "planner:width=3"), DIG.start(1))
    while trace.forward():
        assert len(trace.current.record["kept"]) == 3 and trace.current.lines
    assert trace.rounds == 5 and trace.position_of(trace.current.node).placed == 5
