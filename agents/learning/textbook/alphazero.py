"""AlphaZero at its plainest (Silver and others 2017): one game, and then one update.

`agents/learning/alphazero` is the same loop, made fast.
"""

from collections.abc import Iterator, Sequence
from random import Random
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import nn

from agents.search.mcts.plain import Puct
from engines.game import Move, Position
from engines.two_player import TwoPlayerGame

HIDDEN, EXPLORATION = 64, 1.5
DRAWN_PLIES = 2  # The first moves are drawn from π, so that the games differ.
_ILLEGAL = -1e4  # as a logit


class Turn(NamedTuple):
    s: Position
    visits: dict[Move, int]
    move: Move


class Example(NamedTuple):
    s: Position
    pi: dict[Move, float]  # each move's share of the search's visits
    z: float  # the game's result, for the player to move in s


class Network(nn.Module):
    """Its last layer starts at zero, so at first all moves are equally likely, and v is 0."""

    def __init__(self, game: TwoPlayerGame[Any]) -> None:
        super().__init__()
        self.game = game
        self.body = nn.Linear(game.observation(game.start()).size, HIDDEN)
        self.head = nn.Linear(HIDDEN, game.move_count + 1)
        nn.init.zeros_(self.head.weight)
        nn.init.zeros_(self.head.bias)

    def forward(self, positions: Sequence[Position]) -> tuple[torch.Tensor, torch.Tensor]:
        """log p for each move, and v for the player to move."""
        inputs = np.stack([self.game.observation(s).ravel() for s in positions])
        illegal = np.ones((len(positions), self.game.move_count), bool)
        for row, s in zip(illegal, positions, strict=True):
            row[list(self.game.options(s))] = False
        outputs = self.head(self.body(torch.from_numpy(inputs)).relu())
        logits = outputs[:, 1:].masked_fill(torch.from_numpy(illegal), _ILLEGAL)
        return logits.log_softmax(dim=1), outputs[:, 0].tanh()

    @torch.no_grad()
    def evaluate(self, s: Position, moves: Sequence[Move]) -> tuple[float, list[float]]:
        """For the search, whose values are all for the first player."""
        log_p, v = self([s])
        return self.game.player(s) * v.item(), log_p[0, list(moves)].exp().tolist()


def search(network: Network, s: Position, simulations: int, rng: Random) -> dict[Move, int]:
    tree = Puct(network.game, EXPLORATION, rng, network.evaluate)
    tree.plant(s, network.game.options(s))
    for _ in range(simulations):
        tree.simulate()
    return {child.move: child.visits for child in tree.root.children}


def self_play(network: Network, s: Position, simulations: int, rng: Random) -> Iterator[Turn]:
    game, ply = network.game, 0
    while game.result(s) is None:
        visits = search(network, s, simulations, rng)
        if ply < DRAWN_PLIES:
            (move,) = rng.choices(list(visits), list(visits.values()))
        else:
            move = max(visits, key=visits.__getitem__)
        yield Turn(s, visits, move)
        s = game.step(s, move)
        ply = ply + 1


def examples_of(game: TwoPlayerGame[Any], turns: Sequence[Turn]) -> list[Example]:
    result = game.result(game.step(turns[-1].s, turns[-1].move)) or 0
    return [
        Example(
            s, {a: n / sum(visits.values()) for a, n in visits.items()}, game.player(s) * result
        )
        for s, visits, _ in turns
    ]


def losses(network: Network, batch: Sequence[Example]) -> tuple[torch.Tensor, torch.Tensor]:
    """(z − v)² and −Σ π·ln p, for each example."""
    log_p, v = network([example.s for example in batch])
    z = torch.tensor([float(example.z) for example in batch])
    pi = torch.zeros_like(log_p)
    for row, example in zip(pi, batch, strict=True):
        row[list(example.pi)] = torch.tensor(list(example.pi.values()))
    return (z - v) ** 2, -(pi * log_p).sum(dim=1)


def update(network: Network, batch: Sequence[Example], rate: float) -> None:
    """One step of gradient descent on the batch's mean loss."""
    value_loss, policy_loss = losses(network, batch)
    gradients = torch.autograd.grad((value_loss + policy_loss).mean(), list(network.parameters()))
    with torch.no_grad():
        for weights, gradient in zip(network.parameters(), gradients, strict=True):
            weights.sub_(rate * gradient)
