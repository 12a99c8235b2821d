"""TD in a plain game, with a network on its features."""

import math
from collections.abc import Sequence
from random import Random
from typing import Any

import numpy as np
import torch

from agents.learning.td.plain import Example
from agents.learning.td.plain_models import NetworkModel
from agents.learning.td.plain_settings import PlainTdSettings
from agents.learning.td.plain_trainer import PlainTdTrainer
from agents.learning.trainer import Context
from agents.models.mlp import Mlp
from agents.models.observer import FeatureObserver
from agents.models.torch_support import (
    Learner,
    on_device_of,
    seeded,
    tensors_of,
)
from engines.plain_game import PythonGame
from engines.support.tensor_file import Tensors

_BATCH = 128


class NetworkTrainer(PlainTdTrainer):
    """Always on the CPU, where the model that plays shares its numbers with the one that learns."""

    def __init__(self, game: PythonGame, settings: PlainTdSettings, context: Context) -> None:
        super().__init__(game, settings, context)
        torch.set_num_threads(1)
        self._observer = FeatureObserver(game)
        with seeded(context.rng()):
            self._network = Mlp(self._observer.size, settings.hidden)
        self._learner = Learner(self._network)
        self._model = self._model_of({n: t.numpy() for n, t in self._network.state_dict().items()})

    def _learn(self, found: Sequence[Example], slowing: float, rng: Random) -> float:
        network, total = self._network, 0.0
        self._learner.set_rate(slowing * self._settings.adam_rate)
        shuffled = rng.sample(found, len(found))
        batches = math.ceil(len(found) / _BATCH)
        for first in range(batches):
            afterstates, players, targets = zip(*shuffled[first::batches], strict=True)
            inputs = on_device_of(network, self._observer.afterstates(afterstates, players))
            wanted = on_device_of(network, np.array(targets, np.float32) / self._observer.scale)
            total += len(targets) * self._learner.descend(
                (network(inputs) - wanted).square().mean()
            )
        return total * self._observer.scale**2

    def _model_of(self, tensors: Tensors) -> NetworkModel:
        return NetworkModel(self._observer, "td", tensors, gives_values=True)

    def model(self) -> NetworkModel:
        return self._model_of(tensors_of(self._network))

    def adopt(self, model: Any) -> None:
        super().adopt(model)
        self._learner.adopt(model.tensors)

    def state(self) -> Tensors:
        return self._learner.state() | {"totals": self._totals}

    def restore(self, state: Tensors) -> None:
        self._learner.restore(state)
        self._totals = state["totals"].copy()
