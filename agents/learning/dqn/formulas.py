"""The formulas of deep Q-learning. In an array of Q, [positions, moves], an illegal move has −∞."""

from typing import Any

import numpy as np
from numpy.typing import NDArray


def epsilon_greedy(q: NDArray[Any], epsilon: float, rng: np.random.Generator) -> Any:
    """The move with the highest Q or, with probability ε, any (Sutton and Barto 2018, 2.2)."""
    at_random = (rng.random(q.shape) + (q != -np.inf)).argmax(axis=1)
    return np.where(rng.random(len(q)) < epsilon, at_random, q.argmax(axis=1))


def best_value(q: NDArray[Any], choosing_q: NDArray[Any]) -> NDArray[Any]:
    """Q(s′, argmax Q′(s′, a)): one network picks, another values (van Hasselt and others 2016)."""
    values: NDArray[Any] = q[np.arange(len(q)), choosing_q.argmax(axis=1)]
    return values


def q_target(reward: Any, sign: Any, next_value: Any, discount: float) -> Any:
    """r + γ·max Q(s′, a) (Mnih and others 2015).

    `sign` is 1 if the same player moves in s′, −1 if the opponent does, and 0 if the game is over.
    """
    return reward + discount * sign * next_value
