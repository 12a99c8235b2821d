"""AlphaZero in a plain game: self-play with the plain tree search, and networks on the features."""

from collections.abc import Sequence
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
    planted,
    searching_player,
)
from agents.learning.players import Player, longest_game
from agents.learning.returns import lambda_return
from agents.learning.trainer import Context
from agents.models.mlp import Mlp
from agents.models.observer import FeatureObserver, Observer
from agents.models.tensor_file import Tensors
from agents.models.torch_support import on_device_of, seeded
from engines.game import Move, Position
from engines.plain_game import PythonGame
from engines.support.errors import SettingError
from engines.support.translation import tr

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
    game, luck = model.game, Random(int(rng.integers(2**63)))
    positions, policies, values, logs = [], [], [], list[list[Move]]()
    while len(logs) < count or not positions:
        if len(logs) > count + 1_000:
            raise SettingError(
                tr("no player ever moves in {}, so there is nothing to learn", game.name)
            )
        logs.append(log := [])
        position, turns = (
            game.settle(game.start(luck.randrange(2**31) * (len(logs) > 1)), luck, log),
            list[_Turn](),
        )
        opening = luck.randint(0, settings.opening_plies)
        while (result := game.result(position)) is None and len(turns) < longest_game(game):
            heartbeat()
            turn = _take_turn(
                model, settings, position, len(turns), len(turns) < opening, luck, rng
            )
            turns.append(turn)
            log.append(turn.move)
            position = game.settle(game.step(position, turn.move), luck, log)
        later = game.points(position) if result is None else result
        for turn in reversed(turns):
            # A game that went on from a lesser move says nothing about the best one.
            trust = settings.trace_decay if turn.is_best or settings.trace_decay == 1 else 0.0
            points = game.points(turn.position)
            to_come = lambda_return(turn.value - points, later - points, trust, settings.discount)
            later = points + to_come
            positions.append(turn.position)
            policies.append(turn.policy)
            values.append(game.player(turn.position) * to_come)
    return Played(_examples(model.observer, positions, policies, values), logs[0])


def _take_turn(
    model: PolicyValueModel,
    settings: PlainAlphaZeroSettings,
    position: Position,
    ply: int,
    at_random: bool,
    luck: Random,
    rng: np.random.Generator,
) -> _Turn:
    selection = model.selection._replace(exploration=settings.exploration)
    search = planted(model, selection, position, settings.simulations, luck)
    root, children = search.root, search.root.children
    for child, noise in zip(
        children, rng.dirichlet([settings.noise_alpha] * len(children)), strict=True
    ):
        child.prior += settings.noise * (noise - child.prior)
    for _ in range(settings.simulations if len(children) > 1 else 1):
        search.simulate()
    best = search.ranked(root)[0]
    # Only moves of the best class count: proven wins, else all but proven losses.
    visits = np.array(
        [
            (c.visits + 1e-3) * (search.standing(root, c) == search.standing(root, best))
            for c in children
        ]
    )
    temperature, chosen = settings.temperature * (1 - ply / settings.cooling_plies), best
    if at_random or temperature > 0:
        weights = (visits / visits.max()) ** (1 / max(temperature, 1e-3))
        chosen = luck.choices(children, None if at_random else weights.tolist())[0]
    return _Turn(
        position, (visits / visits.sum()).tolist(), best.value, chosen.move, chosen is best
    )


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
