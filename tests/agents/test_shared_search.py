"""One tree on several threads, and the searches that self-play may use."""

import numpy as np
import pytest

from agents import Budget, make_agent
from agents.learning.alphazero.self_play import self_play
from agents.learning.alphazero.settings import AlphaZeroSettings
from agents.search.mcts.compiled import ROOT, UNPROVEN
from agents.search.mcts.gumbel import GumbelSearch, improved_logits
from agents.search.mcts.parallel import FEWEST_VISITS
from engines import make_game


def searched(game, spec, text, simulations, workers):
    agent = make_agent(game, spec, 1)
    agent.workers = workers
    return agent, agent.final_analysis(game.parse(text), Budget(simulations))


@pytest.mark.parametrize("workers", [2, 3, 8])
@pytest.mark.parametrize("spec", ["mcts", "best", "td", "mcts:memory=1"])
def test_a_shared_tree_is_whole_and_repeatable(connect4, spec, workers):
    agent, found = searched(connect4, spec, "4", 90_000, workers)
    assert found.nodes == sum(c.visits for c in found.candidates) == 90_000
    assert found.candidates == searched(connect4, spec, "4", 90_000, workers)[1].candidates
    assert found.candidates != searched(connect4, spec, "4", 90_000, 1)[1].candidates
    tree, waiting = agent.tree, [ROOT]
    for index in waiting:
        children = tree.nodes[tree.children(index)]
        assert (children["parent"] == index).all() and max(
            tree.children(index), default=0
        ) < tree.used
        assert children["visits"].sum() <= tree.nodes["visits"][index]
        waiting += tree.children(index) if len(waiting) < 5_000 else ()
    after = connect4.play(found.position, found.candidates[0].move)
    assert agent.final_analysis(after, Budget(100_000)).kept > 0


def test_a_small_search_is_the_same_on_any_number_of_threads(connect4):
    one, two = (searched(connect4, "mcts", "", FEWEST_VISITS, n)[1] for n in (1, 2))
    assert one.candidates == two.candidates


def test_what_threads_prove_is_true(connect4):
    solver, rng, proofs = make_agent(connect4, "solver"), np.random.default_rng(1), 0
    while proofs < 20:
        position = connect4.start()
        for _ in range(16):
            if connect4.outcome(position) is None:
                position = connect4.play(
                    position, rng.choice(connect4.legal_moves(position)).item()
                )
        if connect4.outcome(position) is not None:
            continue
        text = connect4.text(position)
        early = searched(connect4, "best", text, FEWEST_VISITS, 1)[1]
        known = {c.move for c in early.candidates if c.verdict}
        truth = {c.move: c.verdict.result for c in solver.final_analysis(position).candidates}
        agent, found = searched(connect4, "best", text, 150_000, 2)
        for each in (c for c in found.candidates if c.verdict and c.move not in known):
            assert each.verdict.result == truth[each.move]
            proofs += 1
        assert agent.tree.nodes["proof"][ROOT] == UNPROVEN


def test_gumbels_formula_by_hand():
    logits, values = np.array([0.0, 1.0, 2.0]), np.array([0.5, -0.5, 0])
    assert improved_logits(logits, values, 10).tolist() == [6, 1, 5]
    # Only the order and the spacing of the values count, and not their scale.
    assert improved_logits(logits, values / 100 + 0.3, 10) == pytest.approx([6, 1, 5])
    assert improved_logits(logits, np.zeros(3), 10).tolist() == logits.tolist()


def test_gumbel_search_finds_a_fork_and_keeps_to_legal_moves(connect4):
    model = make_agent(connect4, "alphazero").model
    states = np.array(
        [connect4.state(connect4.parse(text)) for text in ("4455", "111111", "12121")]
    )
    found = GumbelSearch(model, 32, np.random.default_rng(0), lambda: None).search(states)
    assert found.best_moves[0] in (2, 5) and found.policies[0, [2, 5]].sum() == pytest.approx(1)
    assert found.policies[1, 0] == 0 and found.policies[2, 0] == 1


def test_quick_moves_teach_no_policy_and_restarts_repeat_positions():
    game = make_game("connect4")

    def examples(**values):
        model, rng = make_agent(game, "alphazero").model, np.random.default_rng(0)
        return self_play(model, AlphaZeroSettings(simulations=8, **values), 40, rng).examples

    def repeats(cells):
        late = cells[np.count_nonzero(cells[:, :-1], axis=1) > 8]
        return len(late) - len(np.unique(late, axis=0))

    assert 0.05 < examples(full_share=0.3)["policies"].sum(axis=1).mean() < 0.6
    assert repeats(examples(restart_share=0.5)["inputs"]) > 10 + repeats(examples()["inputs"])
