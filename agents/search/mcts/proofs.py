"""Tree search that also backs up what is certain (MCTS-Solver: Winands and others 2008)."""

import math
from collections.abc import Sequence
from random import Random
from typing import Any

from agents.models.evaluator import Selection
from agents.search.mcts.plain import Evaluate, Node, Puct
from agents.search.results import is_win_loss, scale_of
from engines.game import CHANCE, ListableGame, Position


class ProvingSearch(Puct):
    """What the `mcts` agent runs on a plain game. A node is proven once it has a `result`."""

    shares_proofs = True  # between the lines that lead to one position
    first: Node | None = None  # the root's move that the next simulation must take, if any

    def __init__(
        self,
        game: ListableGame[Any, Any],
        selection: Selection,
        rng: Random,
        evaluate: Evaluate | None = None,
    ) -> None:
        scale = scale_of(game)
        super().__init__(game, selection.exploration * scale, rng, evaluate)
        self.first_visit_bonus = selection.first_visit_bonus * scale
        self._best_result = 1 if is_win_loss(game) else math.inf
        self._proven: dict[Position, tuple[float, int]] = {}

    def standing(self, parent: Node, child: Node) -> int:
        """Give 1 for a move that is proven to win, -1 for a proven loss, and else 0."""
        if child.result is None or abs(child.result) < self._best_result:
            return 0
        return 1 if parent.player * child.result > 0 else -1

    def u(self, parent: Node, child: Node) -> float:
        is_first = child is self.first and child.result is None
        return math.inf if is_first else super().u(parent, child)

    def q(self, parent: Node, child: Node) -> float:
        is_lost = child.result is not None and self.standing(parent, child) < 0
        return -math.inf if is_lost else super().q(parent, child)

    def enter(self, parent: Node, child: Node) -> None:
        super().enter(parent, child)
        if self._proven and child.result is None and (known := self._proven.get(child.position)):
            child.result, child.plies = known

    def back_up(self, path: Sequence[Node], value: float) -> None:
        is_certain = True  # Only a proof at the end of the path can prove more above it.
        for node in reversed(path):
            if is_certain and node.result is None and node.children and node is not self.root:
                self._try_to_prove(node)
            node.visits += 1
            if is_certain := node.result is not None:
                node.value = value = node.result or 0.0
            else:
                node.value += (value - node.value) / node.visits

    def _try_to_prove(self, node: Node) -> None:
        """One winning move settles a position; otherwise all of its moves must be proven."""
        proven = [(c.result, c.plies, c.prior) for c in node.children if c.result is not None]
        wins = [plies for result, plies, _ in proven if node.player * result >= self._best_result]
        if not wins and len(proven) < len(node.children):
            return
        if node.player == CHANCE:
            node.result = round(math.fsum(result * chance for result, _, chance in proven), 12)
        else:
            node.result = node.player * max(node.player * result for result, *_ in proven)
        node.plies = 1 + (min(wins) if wins else max(plies for _, plies, _ in proven))
        if self.shares_proofs:
            self._proven[node.position] = node.result, node.plies

    def ranked(self, parent: Node) -> list[Node]:
        """Best first: the fastest proven win, then by visits, and the slowest proven loss."""
        is_settled = all(child.result is not None for child in parent.children)

        def merit(child: Node) -> tuple[float, ...]:
            standing = self.standing(parent, child)
            value = parent.player * child.value
            proven_value = value if is_settled else 0.0
            return standing, -standing * child.plies, proven_value, child.visits, value

        return sorted(parent.children, key=merit, reverse=True)
