"""Monte Carlo tree search, as a textbook gives it.

One simulation has four phases: select a path down the tree, expand its last node, evaluate that
node, and back the value up the path. Every value is for the first player, so that a player may
move twice in a row. `compiled.py` is the same search for games that have kernels.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, TypeAlias

from engines.game import CHANCE, ListableGame, Move, Position

# Gives a position's value, and a prior for each of its moves (or None for equal ones).
Evaluate: TypeAlias = Callable[[Position, Sequence[Move]], tuple[float, Sequence[float] | None]]


@dataclass(slots=True, eq=False)
class Node:
    move: Move  # that leads here
    prior: float  # P; below a chance node, the outcome's probability
    position: Position = None  # worked out at the first visit, like the next two
    player: int = 0
    result: float | None = None  # once it is certain
    plies: int = 0  # until that result
    children: Sequence["Node"] = ()
    visits: int = 0  # N
    value: float = 0.0  # Q, the mean of the values backed up through here

    def set_priors(self, priors: Sequence[float]) -> None:
        for child, prior in zip(self.children, priors, strict=False):
            child.prior = prior


def ucb(parent_visits: int, visits: int, exploration: float) -> float:
    """U = c·√(ln N / n): more for a move that is seldom tried (Kocsis and Szepesvári 2006)."""
    return exploration * math.sqrt(math.log(parent_visits) / visits) if visits else math.inf


def puct(parent_visits: int, visits: int, prior: float, exploration: float) -> float:
    """U = c·P·√(N + 1) / (n + 1): more for a high prior too (Silver and others 2017)."""
    return exploration * math.sqrt(parent_visits + 1) * prior / (visits + 1)


class Uct:
    """The bare algorithm. Without `evaluate`, a position's value is the result of a random game."""

    def __init__(
        self,
        game: ListableGame[Any, Any],
        exploration: float,
        rng: Random,
        evaluate: Evaluate | None = None,
    ) -> None:
        self.game = game
        self.exploration = exploration
        self.rng = rng
        self._evaluate = evaluate
        self.room = math.inf  # for further nodes

    def plant(self, position: Position, moves: Sequence[Move]) -> None:
        self.root = Node(None, 1, position, self.game.player(position))
        self.expand(self.root, moves)
        if self._evaluate:
            self.evaluate(self.root)

    def simulate(self) -> None:
        path = self.select()
        self.expand(path[-1])
        value = self.evaluate(path[-1])
        self.back_up(path, value)

    def select(self) -> list[Node]:
        path = [node := self.root]
        while node.children and node.result is None:
            child = self.outcome_of(node) if node.player == CHANCE else self.best_child(node)
            self.enter(node, child)
            path.append(node := child)
        return path

    def outcome_of(self, chance: Node) -> Node:
        return self.rng.choices(chance.children, [child.prior for child in chance.children])[0]

    def best_child(self, parent: Node) -> Node:
        """The highest Q + U; of equals, the first."""
        return max(parent.children, key=lambda child: self.q(parent, child) + self.u(parent, child))

    def q(self, parent: Node, child: Node) -> float:
        return parent.player * child.value

    def u(self, parent: Node, child: Node) -> float:
        return ucb(parent.visits, child.visits, self.exploration)

    def enter(self, parent: Node, child: Node) -> None:
        if child.position is None:
            child.position = self.game.step(parent.position, child.move)
            child.result = self.game.result(child.position)
            child.player = self.game.player(child.position) if child.result is None else 0

    def expand(self, leaf: Node, moves: Sequence[Move] = ()) -> None:
        if leaf.result is None and (self.room > 0 or leaf.player == CHANCE):
            moves = moves or self.game.options(leaf.position)
            priors = (
                self.game.chances(leaf.position)
                if leaf.player == CHANCE
                else [1 / len(moves)] * len(moves)
            )
            leaf.children = [Node(move, prior) for move, prior in zip(moves, priors, strict=True)]
            self.room -= len(moves)

    def evaluate(self, leaf: Node) -> float:
        if leaf.result is not None:
            return leaf.result
        if self._evaluate is None:
            return float(self.game.play_out(leaf.position, self.rng))
        moves = [child.move for child in leaf.children] or self.game.options(leaf.position)
        value, priors = self._evaluate(leaf.position, moves)
        leaf.set_priors(priors or ())
        return value

    def back_up(self, path: Sequence[Node], value: float) -> None:
        for node in reversed(path):
            node.visits += 1
            node.value += (value - node.value) / node.visits

    def ranked(self, parent: Node) -> list[Node]:
        """The most visited move first, and that is the one to play."""
        return sorted(parent.children, key=lambda c: (c.visits, self.q(parent, c)), reverse=True)


class Puct(Uct):
    """AlphaZero's form: priors steer the search, so it need not try every move."""

    first_visit_bonus = 0.0  # Until then, a move counts as its parent's value plus this.
    tries_each_root_move = True

    def best_child(self, parent: Node) -> Node:
        return max(parent.children, key=lambda child: self.urgency(parent, child))

    def urgency(self, parent: Node, child: Node) -> tuple[float, float]:
        """Q + U. Among equals, such as the root's untried moves, the higher prior comes first."""
        return self.q(parent, child) + self.u(parent, child), child.prior

    def q(self, parent: Node, child: Node) -> float:
        if child.visits == 0:
            return parent.player * parent.value + self.first_visit_bonus
        return parent.player * child.value

    def u(self, parent: Node, child: Node) -> float:
        if child.visits == 0 and parent is self.root and self.tries_each_root_move:
            return math.inf
        return puct(parent.visits, child.visits, child.prior, self.exploration)

    def enter(self, parent: Node, child: Node) -> None:
        """Where no player has a choice there is nothing to evaluate, so the path goes on."""
        super().enter(parent, child)
        is_new = child.visits == 0 and child.result is None
        if is_new and (child.player == CHANCE or len(self.game.options(child.position)) == 1):
            self.expand(child)
