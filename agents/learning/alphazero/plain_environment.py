"""AlphaZero in a plain game: self-play with the plain tree search, and networks on the features."""

import math
from collections.abc import Iterator, Sequence
from random import Random
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import nn

from agents.jobs.heartbeat import Heartbeat, no_heartbeat
from agents.learning.alphazero.environment import Environment, Played
from agents.learning.alphazero.plain_games import (
    PlainAlphaZero,
    PlainAlphaZeroSettings,
    PolicyValueModel,
    search_together,
    searching_player,
)
from agents.learning.plain_games import first_turn
from agents.learning.players import Player, longest_game
from agents.learning.returns import lambda_return
from agents.learning.trainer import Context
from agents.models.mlp import Mlp
from agents.models.observer import FeatureObserver, Observer
from agents.models.torch_support import on_device_of, seeded
from agents.search.mcts.proofs import ProvingSearch
from engines.game import Move, Position
from engines.plain_game import PythonGame
from engines.support.tensor_file import Tensors

_ILLEGAL = -1e4  # as a logit


class _Turn(NamedTuple):
    position: Position
    policy: Sequence[float]  # each move's share of the visits
    value: float  # of the best move, for the first player
    move: Move
    is_best: bool


def self_play(
    model: PolicyValueModel,
    settings: PlainAlphaZeroSettings,
    count: int,
    rng: np.random.Generator,
    heartbeat: Heartbeat = no_heartbeat,
) -> Played:
    def with_noise(priors: Sequence[float]) -> list[float]:
        noise = rng.dirichlet([settings.noise_alpha] * len(priors)).tolist()
        return [
            prior + settings.noise * (each - prior)
            for prior, each in zip(priors, noise, strict=True)
        ]

    game, luck, one_game = model.game, Random(int(rng.integers(2**63))), list[Move]()
    positions = [first_turn(game, luck, None if number else one_game) for number in range(count)]
    openings = [luck.randint(0, settings.opening_plies) for _ in positions]
    turns: list[list[_Turn]] = [[] for _ in positions]
    for ply in range(longest_game(game)):
        if not (
            going := [n for n, position in enumerate(positions) if game.result(position) is None]
        ):
            break
        roots = [positions[number] for number in going]
        trees = search_together(
            model, roots, settings.simulations, luck, heartbeat, settings.exploration, with_noise
        )
        for number, tree in zip(going, trees, strict=True):
            cooled = settings.temperature * (1 - ply / settings.cooling_plies)
            turns[number].append(
                turn := _turn(tree, math.inf if ply < openings[number] else cooled, luck)
            )
            log = [] if number else one_game
            log.append(turn.move)
            positions[number] = game.settle(game.step(turn.position, turn.move), luck, log)

    played = [turn for own in turns for turn in reversed(own)]
    values = [
        value
        for each in zip(turns, positions, strict=True)
        for value in _targets(game, *each, settings)
    ]
    examples = _examples(
        model.observer, [t.position for t in played], [t.policy for t in played], values
    )
    return Played(examples, one_game)


def _turn(tree: ProvingSearch, temperature: float, luck: Random) -> _Turn:
    """The move is drawn in proportion to visits ** (1 / temperature)."""
    root = tree.root
    chosen = best = tree.ranked(root)[0]
    # Only moves of the best class count: proven wins, else all but proven losses.
    counts = [
        (c.visits + 1e-3) * (tree.standing(root, c) == tree.standing(root, best))
        for c in root.children
    ]
    if temperature > 0:
        chosen = luck.choices(
            root.children, [(n / max(counts)) ** (1 / temperature) for n in counts]
        )[0]
    return _Turn(
        root.position, [n / sum(counts) for n in counts], best.value, chosen.move, chosen is best
    )


def _targets(
    game: Any, turns: Sequence[_Turn], end: Position, settings: PlainAlphaZeroSettings
) -> Iterator[float]:
    """What each mover could still gain, the last turn first."""
    later = game.points(end) if (result := game.result(end)) is None else result
    for turn in reversed(turns):
        # A game that went on from a lesser move says nothing about the best one.
        trust = settings.trace_decay if turn.is_best or settings.trace_decay == 1 else 0.0
        points = game.points(turn.position)
        to_come = lambda_return(turn.value - points, later - points, trust, settings.discount)
        later = points + to_come
        yield game.player(turn.position) * to_come


def _examples(
    observer: Observer,
    positions: Sequence[Position],
    policies: Sequence[Sequence[float]],
    values: Sequence[float],
) -> Tensors:
    options = observer.options(positions, [observer.game.options(each) for each in positions])
    shares = np.zeros(options.legal.shape, np.float32)
    for row, slots, policy in zip(shares, options.slots, policies, strict=True):
        row[slots] = policy
    return {
        "observations": observer.positions(positions),
        "options": options.inputs,
        "legal": options.legal,
        "policies": shares,
        "values": np.array(values, np.float32) / np.float32(observer.scale),
    }


class PlainEnvironment(Environment):
    def __init__(
        self, game: PythonGame, settings: PlainAlphaZeroSettings, context: Context
    ) -> None:
        self.game, self._settings, self._context, self.self_play = (
            game,
            settings,
            context,
            self_play,
        )
        self._observer = FeatureObserver(game, has_head=True)

    def new_network(self, rng: np.random.Generator) -> nn.Module:
        size, hidden = self._observer.size, self._settings.hidden
        with seeded(rng):
            return nn.ModuleDict(
                {"policy": Mlp(size, hidden, self._observer.outputs), "value": Mlp(size, hidden)}
            )

    def model(self, weights: Tensors, device: str) -> PolicyValueModel:
        return PolicyValueModel(self._observer, PlainAlphaZero.name, weights)

    def player(self, model: Any, rng: np.random.Generator) -> Player:
        return searching_player(
            model, self._settings.test_simulations, rng, self._context.heartbeat
        )

    def predict(self, network: Any, batch: Tensors) -> tuple[torch.Tensor, torch.Tensor]:
        options, legal, observations = (
            on_device_of(network, batch[n]) for n in ("options", "legal", "observations")
        )
        return network["policy"](options).masked_fill(~legal, _ILLEGAL), network["value"](
            observations
        )

    def imitation(
        self, positions: Sequence[Position], moves: Sequence[Move], values: Sequence[float]
    ) -> Tensors:
        played = zip(positions, moves, strict=True)
        policies = [
            [each == move for each in self.game.options(position)] for position, move in played
        ]
        return _examples(self._observer, positions, policies, values)
