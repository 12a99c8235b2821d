"""Each formula against numbers worked by hand."""

import math

import numpy as np
import pytest
import torch

from agents.learning.dqn.formulas import best_value, epsilon_greedy, q_target
from agents.learning.genetic.trainer import crossover, tournament_winners
from agents.learning.ppo.trainer import clipped_objective, generalised_advantages
from agents.learning.returns import lambda_return
from agents.learning.td.plain import td_update
from agents.search.mcts.plain import puct, ucb


def test_ucb():
    assert ucb(100, 4, 2) == pytest.approx(2.14597, abs=1e-5)  # 2·√(4.60517 / 4)
    assert ucb(100, 0, 2) == math.inf


def test_puct():
    assert puct(99, 4, 0.3, 1.5) == pytest.approx(0.9)  # 1.5·0.3·10 / 5


def test_lambda_return():
    assert lambda_return(0.2, 1, 0.75, 0.9) == pytest.approx(0.72)  # 0.9·(0.25·0.2 + 0.75·1)
    assert (lambda_return(0.2, 1, 0, 1), lambda_return(0.2, 1, 1, 1)) == (0.2, 1)


def test_td_update():
    assert td_update(0.5, -1, 0.1) == pytest.approx(-0.15)


def test_q_target():
    targets = q_target(np.array([0, 0.5, 1]), np.array([-1, 1, 0]), 0.8, 0.9)
    assert targets == pytest.approx([-0.72, 1.22, 1])


def test_double_q_values_the_move_that_the_other_network_picks():
    q, other = np.array([[0.1, 0.9, -np.inf]]), np.array([[0.7, 0.2, -np.inf]])
    assert (best_value(q, other), best_value(q, q)) == (0.1, 0.9)


def test_epsilon_greedy():
    moves = epsilon_greedy(np.tile([0.1, -np.inf, 0.9], (4000, 1)), 0.2, np.random.default_rng(0))
    assert np.bincount(moves) / 4000 == pytest.approx([0.1, 0, 0.9], abs=0.015)


def test_generalised_advantages():
    # The game ends with the third move, and the opponent makes the second.
    errors, signs = np.array([[1.0, 2, 4, 8]]), np.array([[-1, -1, 0, 1]])
    assert generalised_advantages(errors, 0.5 * signs).tolist() == [[1, 0, 4, 8]]


def test_clipped_objective():
    ratios, advantages = torch.tensor([1.5, 1.5, 0.5, 0.5]), torch.tensor([2.0, -2, 2, -2])
    assert clipped_objective(ratios, advantages, 0.2).tolist() == pytest.approx([2.4, -3, 1, -1.6])


def test_crossover_and_tournament():
    child = crossover(np.array([1, 1, 1]), np.array([3, 3, 5]), np.array([0, 0.5, 1.25]))
    assert child.tolist() == [1, 2, 6]
    assert tournament_winners(np.array([[7, 2, 9], [4, 4, 5]])).tolist() == [2, 4]
