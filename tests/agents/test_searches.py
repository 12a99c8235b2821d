import csv
import threading

import numpy as np
import pytest

from agents import Budget, make_agent
from engines import make_game
from tests.engines.plain_connect import PlainConnect

# Boards, and how many empty cells the plain solver can manage on each.
SIZES = [
    ((6, 7, 4, True), 9),
    ((5, 5, 3, True), 10),
    ((5, 5, 4, True), 10),
    ((7, 8, 5, True), 8),
    ((4, 4, 3, True), 10),
    ((3, 3, 3, False), 8),
    ((4, 4, 4, False), 7),
    ((6, 6, 5, False), 6),
]


def late_positions(game, empty_cells, count):
    rng = np.random.default_rng(0)
    while count:
        position = game.start()
        while quiet := [f.move for f in game.move_facts(position) if not f.wins]:
            if game.max_plies - position.disc_count == empty_cells:
                count -= 1
                yield position
                break
            position = game.play(position, quiet[rng.integers(len(quiet))])


@pytest.mark.parametrize(("size", "empty_cells"), SIZES)
def test_all_three_searches_agree_with_plain_minimax(size, empty_cells):
    plain = PlainConnect(*size)
    game = make_game(plain.spec)
    solver, alphabeta, mcts = (
        make_agent(game, spec, seed=0)
        for spec in ("solver", "alphabeta:depth=12", "mcts:simulations=5000000")
    )
    for position in late_positions(game, empty_cells, 6):
        truth = plain.move_scores(plain.after(position.moves))
        solved = {c.move: c for c in solver.final_analysis(position).candidates}
        assert {move: c.score.value for move, c in solved.items()} == truth
        for candidate in alphabeta.final_analysis(position).candidates:
            assert str(candidate.verdict) == str(solved[candidate.move].verdict)
        candidates = mcts.final_analysis(position).candidates
        assert candidates[0].verdict.result == np.sign(max(truth.values()))
        assert all(c.verdict.result == np.sign(truth[c.move]) for c in candidates if c.verdict)


@pytest.mark.parametrize(
    ("name", "verdicts"),
    [
        ("connect4", "loss in 20/loss in 21/draw/win in 21/draw/loss in 21/loss in 20"),
        ("connect3", "loss in 7/win in 6/win in 5/win in 6/loss in 7"),
    ],
)
def test_the_solver_knows_the_first_move(name, verdicts):
    game = make_game(name)
    candidates = make_agent(game, "solver").final_analysis(game.start()).candidates
    assert "/".join(str(c.verdict) for c in sorted(candidates, key=lambda c: c.move)) == verdicts


def test_the_book_agrees_with_search(connect4):
    with_book, without = make_agent(connect4, "solver"), make_agent(connect4, "solver:book=false")
    for position in late_positions(connect4, 42 - 11, 3):
        scores = [
            {c.move: c.score for c in agent.final_analysis(position).candidates}
            for agent in (with_book, without)
        ]
        assert scores[0] == scores[1]


def test_the_solver_matches_a_sample_of_the_reference(connect4, reference):
    solver = make_agent(connect4, "solver")
    with (reference / "connect4" / "pons.tsv").open() as file:
        rows = list(csv.DictReader(file, delimiter="\t"))[::40]
    for row in rows:
        candidates = solver.final_analysis(connect4.parse(row["moves"])).candidates
        expected = {c: int(row[f"col{c + 1}"]) for c in range(7) if row[f"col{c + 1}"] != "-"}
        assert {c.move: c.score.value for c in candidates} == expected
        assert candidates[0].score.value == int(row["score"])


def test_a_stopped_solver_claims_nothing_and_stays_right(connect4):
    solver, stop = make_agent(connect4, "solver:book=false"), threading.Event()
    for analysis in solver.analyze(connect4.start(), Budget(), stop):
        stop.set()
        assert all(c.score is None and c.verdict is None for c in analysis.candidates)
    assert (
        str(solver.final_analysis(connect4.parse("4144434453326733")).candidates[0].verdict)
        == "win in 3"
    )


def test_a_proven_win_ends_a_long_search(connect4):
    position = connect4.parse("3443167442546732")
    analysis = make_agent(connect4, "best", 1).final_analysis(
        position, Budget(simulations=5_000_000), to_play=True
    )
    assert analysis.is_solved and analysis.nodes < 200_000
    assert analysis.candidates[0].verdict.result == 1
    open_moves = [candidate for candidate in analysis.candidates if candidate.verdict is None]
    assert sum(candidate.visits for candidate in open_moves) < analysis.nodes / 100


def test_alphabeta_sees_exactly_its_depth(connect4):
    position = connect4.parse("4144434453326733")  # a win on the fifth ply
    shallow, deep = (
        make_agent(connect4, f"alphabeta:depth={depth}").final_analysis(position).candidates[0]
        for depth in (4, 5)
    )
    assert shallow.verdict is None
    assert (deep.move, str(deep.verdict), len(deep.line)) == (0, "win in 3", 5)


def test_mcts_keeps_its_tree_from_move_to_move(connect4):
    agent = make_agent(connect4, "mcts:simulations=20000", seed=0)
    first = agent.final_analysis(connect4.start())
    assert first.nodes == sum(c.visits for c in first.candidates) == 20_000
    reached = connect4.parse(connect4.line_text(first.candidates[0].line[:2]))
    second = agent.final_analysis(reached)
    assert second.kept > 1_000 and second.nodes == 20_000
    assert agent.final_analysis(connect4.parse("7711")).kept == 0


def test_a_full_tree_is_pruned_and_stays_whole(connect4):
    agent = make_agent(connect4, "mcts:memory=1,simulations=300000", seed=0)
    agent.workers = 1  # Several leave gaps between their nodes.
    position = connect4.start()
    for _ in range(3):
        analysis = agent.final_analysis(position)
        tree, waiting, reached = agent.tree, [0], 0
        while waiting:
            parent = waiting.pop()
            children = tree.children(parent)
            assert all(parent == tree.nodes["parent"][child] < child for child in children)
            assert tree.nodes["visits"][children].sum() <= tree.nodes["visits"][parent]
            waiting += children
            reached += len(children)
        assert analysis.nodes == 300_000 and tree.nodes.nbytes <= 2**20
        assert tree.used - connect4.move_count <= reached + 1 <= tree.used
        position = connect4.play(position, analysis.candidates[0].move)


def test_an_exclusion_does_not_outlive_its_search(connect4):
    agent, position = make_agent(connect4, "mcts", seed=0), connect4.parse("17171")
    assert agent.final_analysis(position, moves=[2, 3]).candidates[0].verdict.result == -1
    best = agent.final_analysis(position).candidates[0]
    assert (best.move, best.verdict) == (0, None)


@pytest.mark.parametrize(("spec", "text"), [("connect4", "4453"), ("gomoku", "")])
def test_a_search_too_short_for_all_moves_tries_the_likeliest(spec, text):
    game = make_game(spec)
    position = game.parse(text) if text else game.start()
    found = make_agent(game, "alphazero", seed=1).final_analysis(position, Budget(1)).candidates
    assert found[0].prior == max(each.prior for each in found) and found[0].visits == 1
