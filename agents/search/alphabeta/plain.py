"""Minimax and alpha-beta, as a textbook gives them. With chance, they are expectiminimax.

Every value is for the first player, who takes the highest; the second player takes the lowest.
`compiled.py` is the same search for games that have kernels.
"""

import math
from collections.abc import Callable
from typing import Any, NamedTuple

from engines.game import CHANCE, FIRST_PLAYER, ListableGame, Move, Position


class Found(NamedTuple):
    value: float
    line: tuple[Move, ...] = ()  # the play that leads to it, as far as the next chance


class Minimax:
    """Looks at every line of `depth` moves (von Neumann 1928; with chance, Michie 1966)."""

    def __init__(
        self,
        game: ListableGame[Any, Any],
        evaluate: Callable[[Position], float],  # a guess, where the depth runs out
        worth: Callable[[float, int], float],  # of a result, with the depth that was left
        count_node: Callable[[], None] = lambda: None,
    ) -> None:
        self.game = game
        self.evaluate = evaluate
        self.worth = worth
        self.count_node = count_node
        self.guesses = 0  # While this is 0, every value is exact.

    def value(
        self, position: Position, depth: int, alpha: float = -math.inf, beta: float = math.inf
    ) -> Found:
        self.count_node()
        if (result := self.game.result(position)) is not None:
            return Found(self.worth(result, depth))
        player = self.game.player(position)
        if player == CHANCE and depth >= 0:
            return self.expected_value(position, depth)
        if depth <= 0:
            self.guesses += 1
            return Found(self.evaluate(position))
        return self.best_value(position, player, depth, alpha, beta)

    def expected_value(self, position: Position, depth: int) -> Found:
        """Σ probability × value. A chance move uses up no depth, unless another follows it."""
        total = 0.0
        outcomes = self.game.options(position)
        for move, chance in zip(outcomes, self.game.chances(position), strict=True):
            after = self.game.step(position, move)
            depth_left = depth - 1 if self.game.is_chance(after) else depth
            total += chance * self.value(after, depth_left).value
        return Found(total)

    def best_value(
        self, position: Position, player: int, depth: int, alpha: float, beta: float
    ) -> Found:
        best = Found(-player * math.inf)
        for move in self.game.options(position):
            value, line = self.value(self.game.step(position, move), depth - 1)
            if player * value > player * best.value:
                best = Found(value, (move, *line))
        return best


class AlphaBeta(Minimax):
    """The same values from fewer positions (Knuth and Moore 1975).

    α is what the first player is sure of already, by some move above; β is the same for the second.
    """

    def best_value(
        self, position: Position, player: int, depth: int, alpha: float, beta: float
    ) -> Found:
        best = Found(-player * math.inf)
        for move in self.game.options(position):
            value, line = self.value(self.game.step(position, move), depth - 1, alpha, beta)
            if player * value > player * best.value:
                best = Found(value, (move, *line))
            if player == FIRST_PLAYER:
                alpha = max(alpha, value)
            else:
                beta = min(beta, value)
            if alpha >= beta:
                break  # A player above has a better move, so the game will never come here.
        return best
