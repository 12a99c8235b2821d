"""Solving a game whose positions can all be listed, even if play can go round in circles.

Each position's value is set again and again from those of the positions that follow it, until
none changes (Bellman 1957; for two players, Shapley 1953). A game that never ends counts as 0.
"""

import math
from collections.abc import Iterator
from typing import NamedTuple

from engines.compiled import Buffer, kernel

OVER = 2  # as a position's player; 0 is chance
NEVER = 2**30  # as its plies
EQUAL = 1e-7  # Values that differ by less, as a share of their size, are the same.
_SETTLED = 1e-11
_MOST_RESETS = 20


class Graph(NamedTuple):
    """The moves of position `i` are those from `firsts[i]` up to `firsts[i + 1]`."""

    players: Buffer
    firsts: Buffer
    targets: Buffer  # of each move: the position that it leads to,
    chances: Buffer  # and its probability
    values: Buffer  # for the first player
    plies: Buffer  # until the end, if the player who is ahead hurries and the other does not


def solve(graph: Graph, start: int) -> Iterator[None]:
    """Fill in the values and plies of the positions from `start` on. It yields after each sweep."""
    values, plies = graph.values[start:], graph.plies[start:]
    for _ in range(_MOST_RESETS):
        while _sweep_values(graph, start) > _SETTLED:
            yield
        plies[:] = NEVER
        while _sweep_plies(graph, start):
            yield
        # Positions in a circle can keep one another at a value that no end of the game gives.
        if not (plies == NEVER).any():
            return
        values[plies == NEVER] = 0


@kernel
def _sweep_values(graph: Graph, start: int) -> float:
    """Update each value, from the positions nearest the end. Returns the largest change."""
    change = 0.0
    for index in range(len(graph.players) - 1, start - 1, -1):
        player = graph.players[index]
        if player == OVER:
            continue
        best, mean = -math.inf, 0.0
        for move in range(graph.firsts[index], graph.firsts[index + 1]):
            best = max(best, player * graph.values[graph.targets[move]])
            mean += graph.chances[move] * graph.values[graph.targets[move]]
        value = player * best if player else mean
        change = max(change, abs(value - graph.values[index]) / max(1, abs(value)))
        graph.values[index] = value
    return change


@kernel
def _sweep_plies(graph: Graph, start: int) -> bool:
    """Count the plies to the end, along best moves only. Returns whether any count changed."""
    has_changed = False
    for index in range(len(graph.players) - 1, start - 1, -1):
        player, value = graph.players[index], graph.values[index]
        fewest, most = NEVER, 0
        for move in range(graph.firsts[index], graph.firsts[index + 1]):
            target = graph.targets[move]
            if player == 0 or abs(graph.values[target] - value) <= EQUAL * max(1, abs(value)):
                fewest, most = min(fewest, graph.plies[target]), max(most, graph.plies[target])
        plies = 0
        if player != OVER and abs(value) > EQUAL:
            plies = min(NEVER, 1 + (most if player * value < 0 else fewest))
        has_changed |= plies != graph.plies[index]
        graph.plies[index] = plies
    return has_changed
