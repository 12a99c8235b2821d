"""Gumbel root search, for self-play with few simulations (Danihelka and others 2022).

Each root draws a few moves from its prior, and holds a knock-out among them: all get the same
simulations, the worse half goes, and so on. Below the root, the search is the usual one.
"""

import math

import numpy as np
from numpy.typing import NDArray

from agents.search.mcts.batch import BatchSearch, Noise, Roots, Searched, best_class, harvest
from engines.compiled import Buffer

_MOST_MOVES = 16
_VISIT_OFFSET, _VALUE_SCALE = 50, 0.1


def improved_logits(logits: Buffer, values: Buffer, most_visits: Buffer) -> Buffer:
    """logit + σ(Q), where σ(Q) = (50 + the most visits of any move) · 0.1 · Q.

    As in DeepMind's mctx, Q is first rescaled: the worst move gets 0, and the best 1.
    """
    lowest, highest = values.min(axis=-1, keepdims=True), values.max(axis=-1, keepdims=True)
    rescaled = (values - lowest) / np.maximum(highest - lowest, 1e-8)
    return logits + (_VISIT_OFFSET + most_visits) * _VALUE_SCALE * rescaled


class GumbelSearch(BatchSearch):
    def search(self, states: NDArray[np.int64], noise: Noise | None = None) -> Searched:
        """Ignore `noise`, since the Gumbel draws do the exploring."""
        forest, roots = self._planted(states, None)
        draws = self._rng.gumbel(size=roots.moves.shape)
        choices = roots.exists.sum(axis=1)
        kept = int(max(2, min(_MOST_MOVES, choices.max(), self._simulations // 4)))
        rounds = math.ceil(math.log2(kept))
        rows = np.arange(len(states))
        is_in = roots.exists
        for _ in range(rounds):
            ranked = np.where(is_in, draws + _logits(roots), -np.inf).argsort(axis=1)[:, ::-1]
            is_in = np.zeros_like(is_in)
            for rank in range(kept):
                child = ranked[rows, rank % choices]
                is_in[rows, child] = True
                forest.firsts[:] = 1 + child
                self._grow(forest, max(1, self._simulations // (rounds * kept)))
            kept = math.ceil(kept / 2)
        logits = np.where(best_class(roots), _logits(roots), -np.inf)
        best = np.where(roots.children["visits"] > 0, logits, np.minimum(logits, -1e9)).argmax(1)
        return harvest(roots, np.exp(logits - logits.max(axis=1, keepdims=True)), best)


def _logits(roots: Roots) -> Buffer:
    """A move with no visits counts as a mix of the model's value and the visited moves' values."""
    children, visits = roots.children, roots.children["visits"] * roots.exists
    priors = np.where(roots.exists, children["prior"], 0) + 1e-12
    values = np.where(visits > 0, children["value"], 0)
    weights = priors * (visits > 0)
    mean = (weights * values).sum(axis=1) / np.maximum(weights.sum(axis=1), 1e-12)
    total = visits.sum(axis=1)
    mixed = (roots.guesses + total * mean) / (total + 1)
    completed = np.where(visits > 0, values, mixed[:, None])
    # A column that holds no move repeats the first, so that it cannot stretch the scale.
    completed = np.where(roots.exists, completed, completed[:, :1])
    return improved_logits(np.log(priors), completed, visits.max(axis=1, keepdims=True))
