"""Tree search for games with chance or with points, where a mean of samples misleads.

A few unlucky draws make a good gamble look bad, and it then gets too few visits to recover. So:

- Chance's outcomes take turns, in proportion to their probabilities.
- A chance node's value is Σ probability × value, over the outcomes that have been seen.
- No visit goes to a move whose value is certain, since it could teach nothing.
"""

from collections.abc import Sequence

from agents.search.mcts.plain import Node, Uct
from agents.search.mcts.proofs import ProvingSearch
from engines.game import CHANCE, Move, Position


class ExpectingSearch(ProvingSearch):
    def plant(self, position: Position, moves: Sequence[Move]) -> None:
        """A gamble that is settled at once is worked out at once, however long its odds."""
        super().plant(position, moves)
        self._guesses: dict[Node, float] = {}  # what each node was worth as a leaf
        for move in self.root.children:
            Uct.enter(self, self.root, move)
            if move.result is None and move.player == CHANCE and self.room > 0:
                self.expand(move)
            for outcome in move.children:
                Uct.enter(self, move, outcome)
                outcome.value = outcome.result or 0.0

    def outcome_of(self, chance: Node) -> Node:
        """One of those that are behind their probability. A fixed order would bias few visits."""
        outcomes = _open(chance)
        mass = sum(c.prior for c in outcomes)
        visits = sum(c.visits for c in outcomes) + 1
        behind = [max(0, child.prior * visits - child.visits * mass) for child in outcomes]
        return self.rng.choices(outcomes, behind if any(behind) else None)[0]

    def best_child(self, parent: Node) -> Node:
        return max(_open(parent), key=lambda child: self.urgency(parent, child))

    def enter(self, parent: Node, child: Node) -> None:
        if not child.children:  # or else it has been entered before
            super().enter(parent, child)

    def back_up(self, path: Sequence[Node], value: float) -> None:
        super().back_up(path, value)
        self._guesses[path[-1]] = value
        for node in reversed(path[:-1]):
            if node.result is None:
                node.value = _expected(node) if node.player == CHANCE else self._chosen(node)

    def _chosen(self, node: Node) -> float:
        """The mean of its own guess and its open moves, unless a certain move is better."""
        seen = [child for child in node.children if child.visits]
        samples = [(child.visits, child.value) for child in seen if child.result is None]
        samples += [(1, self._guesses[node])] if node in self._guesses else []
        values = [child.value for child in seen if child.result is not None]
        if samples:
            values.append(sum(n * value for n, value in samples) / sum(n for n, _ in samples))
        return node.player * max(node.player * value for value in values)

    def ranked(self, parent: Node) -> list[Node]:
        """The children, with the most visited first.

        A move of certain value has few, so it goes before the first that is worse.
        """
        if parent.player == CHANCE:
            return sorted(parent.children, key=lambda child: (child.prior, child.visits))[::-1]
        ranked = list[Node]()
        usual = super().ranked(parent)
        certain = [child for child in usual if child.result is not None and child.visits]
        certain.sort(key=lambda child: -parent.player * child.value)
        for child in [child for child in usual if child not in certain]:
            while certain and self._is_no_worse(parent, certain[0], child):
                ranked.append(certain.pop(0))
            ranked.append(child)
        return ranked + certain

    def _is_no_worse(self, parent: Node, certain: Node, other: Node) -> bool:
        if standing := self.standing(parent, certain):
            return standing > 0
        return not other.visits or parent.player * (certain.value - other.value) >= 0


def _open(parent: Node) -> Sequence[Node]:
    """The children that a visit can still tell something about."""
    is_chance = parent.player == CHANCE
    unsure = [c for c in parent.children if c.result is None or not (c.visits or is_chance)]
    return unsure or parent.children


def _expected(node: Node) -> float:
    seen = [child for child in node.children if child.visits or child.result is not None]
    mass = sum(child.prior for child in seen)
    return sum(child.prior * child.value for child in seen) / mass if mass else node.value
