from dataclasses import replace
from functools import cache, reduce
from itertools import permutations

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from agents import Budget, make_agent
from agents.jobs.heartbeat import no_heartbeat
from agents.jobs.pool import JobPool
from agents.knowledge.blocks.perfect_clear.solver import ClearSolver
from engines import make_game
from engines.blocks.bag import Bag
from engines.blocks.board import trimmed
from engines.blocks.pieces import PIECES, piece_of
from tests.engines.test_blocks import MODERN

OPENER = "XXXXX____X/XXXXXX___X/XXXXXXX__X/XXXXXX___X"
BOX = "/".join(["XXXX______"] * 4)


@pytest.mark.parametrize(
    ("field", "known", "hold", "solved"),
    [(OPENER, 4, True, 514), (OPENER, 3, False, 36), (BOX, 7, True, 5_040), (BOX, 7, False, 1_902)],
)
def test_the_published_counts(field, known, hold, solved):
    game = make_game(f"blocks:hold={hold},preview={known - 1}")
    *_, chance = ClearSolver(game.well).chances(game.parse(f"{field} T"), "", Bag(), no_heartbeat)
    assert (chance.solved, chance.tried) == (solved, len(list(permutations(PIECES, known))))


def test_the_agent_gives_the_same_count():
    game = make_game("blocks:hold=true,preview=3")
    agent, queues = make_agent(game, "perfect_clear"), map("".join, permutations(PIECES, 4))
    firsts = (agent.final_analysis(game.parse(f"{OPENER} {q}")).candidates[0] for q in queues)
    assert sum(first.details["perfect_clear"] for first in firsts) == 514


def by_brute_force(game, position):
    """The moves after which the known pieces can empty the field, within four lines."""

    def moves(position, known):
        return [
            m for m in game.legal_moves(position) if piece_of(m) in known[: 1 + game.well.has_hold]
        ]

    @cache
    def leads_to_one(position, known, room, move):
        if len(position.with_piece(game.well.width, move)) > room:
            return False
        after, rest = game.play(position, move), known.replace(piece_of(move), "", 1)
        room -= after.lines - position.lines
        return not after.rows or any(leads_to_one(after, rest, room, m) for m in moves(after, rest))

    known = position.hold + position.queue
    return {move for move in moves(position, known) if leads_to_one(position, known, 4, move)}


@settings(max_examples=60)
@given(
    seed=st.integers(0, 2**32),
    rules=st.sampled_from(["hold=true", "scoring=guideline", "moves=drop", "height=6,hold=true"]),
)
def test_every_move_is_judged_as_by_brute_force(seed, rules):
    """The fields are solved ones with pieces taken out, so many have solutions, tucks and all."""
    game, rng = make_game(f"blocks:width=5,preview=6,{rules}"), np.random.default_rng(seed)
    cells = np.ones((4, 5), bool)
    y, x, wanted = 3, rng.integers(5), 4 * rng.integers(2, 4)
    while (~cells).sum() < wanted:
        cells[y, x] = False
        y, x = np.clip(np.add((y, x), rng.permutation([0, rng.choice([-1, 1])])), 0, (3, 4))
    rows = trimmed(["".join("_X"[int(cell)] for cell in row) for row in cells])
    agent = make_agent(game, "perfect_clear")
    for _ in range(6):
        queue = "".join(rng.choice(list(PIECES), rng.integers(2, 5)))
        position = replace(game.parse(f"empty {queue}"), rows=rows)
        found = [c for c in agent.final_analysis(position).candidates if c.details["perfect_clear"]]
        assert {each.move for each in found} == by_brute_force(game, position)
        assert all(reduce(game.play, each.line, position).rows == () for each in found)


def test_from_an_empty_field_on_any_number_of_threads():
    game = make_game("blocks:hold=true,preview=10,scoring=guideline")
    position, solver = game.start(3), ClearSolver(game.well)
    moves = game.legal_moves(position)
    alone, shared = ([*solver.solve(position, moves, JobPool(n))][-1] for n in (1, 3))
    assert alone.count == shared.count > 300 == len(set(alone.solutions))
    assert alone.by_first_move.keys() == shared.by_first_move.keys()
    for line in [*alone.solutions[::30], *alone.by_first_move.values()]:
        assert reduce(game.play, line, position).rows == ()


def test_a_search_that_is_cut_short_rules_nothing_out():
    game = make_game("blocks:hold=true,preview=10")
    found = make_agent(game, "perfect_clear").final_analysis(game.start(), Budget(simulations=1))
    assert not found.is_solved and found.candidates[-1].score is None


@pytest.mark.parametrize(
    ("text", "note"),
    [
        (f"{OPENER} TIOL", "3 solutions"),
        (f"{OPENER} SZO", "no perfect clear with the known pieces"),
        (f"{OPENER} TI", "takes 3 pieces, but the queue and the hold show 2"),
        ("X_________ TIOL", "whole pieces cannot fill"),
        ("X_________/" * 4 + "XXXX______ T", "more than four rows"),
        ("XXXXXX____ T hold=I", "1 solution"),
    ],
)
def test_it_says_why(text, note):
    assert note in make_agent(MODERN, "perfect_clear").final_analysis(MODERN.parse(text)).note


def test_the_chance_follows_the_bag():
    """Only an I can finish this row, and the hold lets the piece after the T do it."""
    solver, position = (
        ClearSolver(MODERN.well),
        MODERN.parse("XXXXXX____/" + "XXXXXXXXXX/" * 2 + "XXXXXXXXXX T"),
    )
    for bag, chance in (
        (Bag("IOL", 3), (1, 3, 3)),
        (Bag("SZ", 2), (0, 2, 2)),
        (Bag(is_uniform=True), (1, 7, 7)),
    ):
        assert [*solver.chances(position, "T", bag, no_heartbeat)][-1] == chance
