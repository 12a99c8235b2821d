"""AlphaZero in a compiled two-player game."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from torch import nn

from agents.learning.alphazero.environment import Environment
from agents.learning.alphazero.pattern_model import PatternModel
from agents.learning.alphazero.pattern_network import PatternNetwork
from agents.learning.alphazero.resnet import ResNet, ResNetModel
from agents.learning.alphazero.self_play import self_play
from agents.learning.alphazero.settings import AlphaZeroSettings
from agents.learning.observation import observe
from agents.learning.players import Player, searching
from agents.learning.trainer import Context
from agents.models.torch_support import load_tensors, on_device_of, seeded
from engines.game import Move, Position
from engines.support.tensor_file import Tensors
from engines.support.translation import tr
from engines.two_player import TwoPlayerGame


class BoardEnvironment(Environment):
    def __init__(
        self, game: TwoPlayerGame[Any], settings: AlphaZeroSettings, context: Context
    ) -> None:
        self.game, self._settings, self._context, self.self_play = (
            game,
            settings,
            context,
            self_play,
        )
        # The pattern network is too small to share out, and self-play wants the other cores.
        self.threads = context.pool.workers if settings.network == "resnet" else 1
        symmetries = game.encoding.symmetries
        self._cell_orders = np.array([(*s.cells, game.encoding.cell_count) for s in symmetries])
        self._move_orders = np.array([s.moves for s in symmetries])

    def new_network(self, rng: np.random.Generator) -> nn.Module:
        game, settings = self.game, self._settings
        if settings.network == "resnet":
            with seeded(rng):
                return ResNet(game, settings.blocks, settings.channels)
        network = PatternNetwork(game, settings.width, settings.hidden)
        load_tensors(
            network, PatternModel.untrained(game, settings.width, settings.hidden, rng).tensors
        )
        return network

    def model(self, weights: Tensors, device: str) -> PatternModel | ResNetModel:
        settings = self._settings
        if settings.network == "resnet":
            return ResNetModel(self.game, settings.blocks, settings.channels, weights, device)
        return PatternModel(self.game, weights)

    def player(self, model: Any, rng: np.random.Generator) -> Player:
        return searching(model, self._settings.test_simulations, rng, self._context.heartbeat)

    def predict(self, network: nn.Module, batch: Tensors) -> tuple[torch.Tensor, torch.Tensor]:
        logits, values = network(on_device_of(network, batch["cells"]))
        return logits, values

    def imitation(
        self, positions: Sequence[Position], moves: Sequence[Move], values: Sequence[float]
    ) -> Tensors:
        return {
            "cells": observe(self.game, positions, 0).cells,
            "policies": np.eye(self.game.move_count, dtype=np.float32)[np.array(moves)],
            "values": np.array(values, np.float32),
        }

    def prepare(self, batch: Tensors) -> Tensors:
        """Mirrored. The rows are random, so giving each symmetry a slice of them is random too."""
        cells, policies = batch["cells"], batch["policies"]
        for index in range(1, len(self._cell_orders)):
            part = slice(index, None, len(self._cell_orders))
            cells[part] = cells[part][:, self._cell_orders[index]]
            policies[part] = policies[part][:, self._move_orders[index]]
        return batch

    def check(self, examples: Tensors) -> None:
        widths = examples["cells"].shape[1:], examples["policies"].shape[1:]
        fits = widths == (self._cell_orders.shape[1:], self._move_orders.shape[1:])
        if not fits or examples["cells"].max(initial=0) >= self.game.encoding.kind_count:
            raise ValueError(tr("the replay buffer holds cells that this game does not have"))
