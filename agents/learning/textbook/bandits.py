"""Greedy, ε-greedy and UCB on a bandit (Sutton and Barto 2018, chapter 2).

Many runs go side by side, since one run is mostly luck. Each array has a row for each run, and a
column for each arm.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray


class Gambler:
    """With ε = 0 and c = 0 it is greedy. It first tries each arm once."""

    def __init__(
        self, arms: Sequence[float], runs: int, epsilon: float, c: float, rng: np.random.Generator
    ) -> None:
        self.arms = np.array(arms)
        self.epsilon = epsilon
        self.c = c
        self.rng = rng
        self.n = np.zeros((runs, len(arms)))  # the pulls of each arm
        self.q = np.zeros((runs, len(arms)))  # and their mean reward
        self.regret = np.zeros(runs)

    def bonus(self) -> NDArray[Any]:
        """U = c·√(ln N / n) (Auer and others 2002). An arm that was never pulled has ∞."""
        total = np.maximum(self.n.sum(axis=1, keepdims=True), 1)
        return np.where(self.n > 0, self.c * np.sqrt(np.log(total) / np.maximum(self.n, 1)), np.inf)

    def choose(self) -> tuple[NDArray[Any], NDArray[Any]]:
        """Each run's arm, and whether it was drawn at random. Of equals, it takes the first."""
        best = (self.q + self.bonus()).argmax(axis=1)
        explores = (self.rng.random(len(best)) < self.epsilon) & self.n.all(axis=1)
        any_arm = self.rng.integers(len(self.arms), size=len(best))
        return np.where(explores, any_arm, best), explores

    def pull(self, arm: NDArray[Any]) -> NDArray[Any]:
        run = np.arange(len(arm))
        reward: NDArray[Any] = self.rng.random(len(arm)) < self.arms[arm]
        self.n[run, arm] += 1
        self.q[run, arm] += (reward - self.q[run, arm]) / self.n[run, arm]
        self.regret += self.arms.max() - self.arms[arm]
        return reward
