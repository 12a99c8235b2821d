"""A long analysis spends a share of its visits on the moves that it would not play.

A search that only has to choose a move leaves the others after a visit or two, so their scores
mean nothing. A person wants to know those too. KataGo's analysis widens its root for this reason.
"""

import math
from collections.abc import Sequence

import numpy as np

FEWEST_VISITS = 5_000  # A shorter search needs every visit to find the best move.
_SHARE = 0.18  # of the later visits
_EQUAL_PART = 0.3  # of that share. The rest goes by value.
_TEMPERATURE = 0.25  # A move whose value is lower by this gets 1/e as much of the rest.
_ROUNDS_TO_DOUBLE = 16


def _shares(values: Sequence[float]) -> list[float]:
    """Each move gets an equal part, and the better moves get more of the rest."""
    best = max(values)
    weights = [math.exp((value - best) / _TEMPERATURE) for value in values]
    total = sum(weights)
    return [_EQUAL_PART / len(values) + (1 - _EQUAL_PART) * weight / total for weight in weights]


class RunnersUp:
    """Deals out the share in rounds. The search takes what it spends off `owed`."""

    def __init__(self, move_count: int) -> None:
        self.owed = np.zeros(move_count, np.int64)  # visits, for each of the root's moves
        self.next_round = FEWEST_VISITS  # as the root's visits
        self._dealt = 0

    def deal(
        self, visits: Sequence[int], values: Sequence[float], proofs: Sequence[int | None]
    ) -> None:
        """`values` are for the mover, on a scale of about 1. `proofs` are 1, 0, -1 or None."""
        total = sum(visits)
        self.next_round = total + total // _ROUNDS_TO_DOUBLE
        self._dealt -= sum(self.owed.tolist())
        self.owed[:] = 0
        others = [move for move, proof in enumerate(proofs) if proof is None]
        if others and 1 not in proofs:
            not_lost = (move for move, proof in enumerate(proofs) if proof != -1)
            favourite = max(not_lost, key=lambda move: visits[move])
            others = [move for move in others if move != favourite]
        if not others:
            return
        whole = _SHARE * (total - FEWEST_VISITS)
        shares = _shares([values[move] for move in others])
        missing = [max(0, s * whole - visits[move]) for move, s in zip(others, shares, strict=True)]
        affordable = min(1, max(0, whole - self._dealt) / max(1, sum(missing)))
        for move, count in zip(others, missing, strict=True):
            self.owed[move] = owed = int(count * affordable)
            self._dealt += owed

    def take(self) -> int:
        """The move that the next simulation in Python is owed to, or else -1."""
        if not self.owed.any():
            return -1
        place = int(self.owed.argmax())
        self.owed[place] -= 1
        return place
