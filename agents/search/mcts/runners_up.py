"""A long analysis spends a share of its visits on the moves that it would not play.

A search that only has to choose a move leaves the others after a visit or two, so their scores
mean nothing. A person wants to know those too. KataGo's analysis widens its root for this reason.
"""

from collections.abc import Sequence

import numpy as np

FEWEST_VISITS = 5_000  # A shorter search needs every visit to find the best move.
_SHARE = 0.18  # of the later visits
_EQUAL_PART = 0.3  # of that share. The rest goes by value.
_TEMPERATURE = 0.25  # A move whose value is lower by this gets 1/e as much of the rest.
_ROUNDS_TO_DOUBLE = 16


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
        counts, total = np.array(visits), sum(visits)
        self.next_round = total + total // _ROUNDS_TO_DOUBLE
        self._dealt -= int(self.owed.sum())
        is_other = np.array([proof is None for proof in proofs])
        if 1 not in proofs:
            is_other[np.where([proof != -1 for proof in proofs], counts, -1).argmax()] = False
        self.owed[:] = 0
        if is_other.any():
            own = np.array(values)[is_other]
            weights = np.exp((own - own.max()) / _TEMPERATURE)
            shares = _EQUAL_PART / len(own) + (1 - _EQUAL_PART) * weights / weights.sum()
            whole = _SHARE * (total - FEWEST_VISITS)
            missing = np.maximum(0, shares * whole - counts[is_other])
            affordable = max(0, whole - self._dealt) / max(1, missing.sum())
            self.owed[is_other] = missing * min(1, affordable)
        self._dealt += int(self.owed.sum())

    def take(self) -> int:
        """For a search in Python: which move the next simulation is owed to, or else -1."""
        if not self.owed.any():
            return -1
        place = int(self.owed.argmax())
        self.owed[place] -= 1
        return place
