"""What debate's two trainers share: a step is so many updates, and can stop after any of them."""

from abc import abstractmethod
from typing import Any

import numpy as np
import torch
from torch import nn

from agents.knowledge.debate.distortion import InkedPixels
from agents.learning.trainer import Context, Trainer, decayed
from agents.models.adam import Adam
from agents.models.torch_support import Learner, choose_device
from engines.debate.digits import training_images
from engines.debate.game import Debate
from engines.support.tensor_file import Tensors


class SteppingTrainer(Trainer):
    def __init__(self, game: Debate, settings: Any, context: Context, network: nn.Module) -> None:
        self.game = game
        self.settings = settings
        self._context = context
        self.pixels = InkedPixels(training_images())
        self.device = choose_device(context.device)
        torch.set_num_threads(1)  # A second thread gains little, and stalls on a busy machine.
        self.network = network.to(self.device)
        self.learner = Learner(network, Adam(network, beta2=0.99))
        self._totals = np.zeros(2)  # of the current step: its updates, and their measures

    @abstractmethod
    def update(self, rng: np.random.Generator) -> float:
        """Learns from one batch, and returns the measure that the trainer reports."""

    def mean_of_updates(self, step: int) -> float:
        settings, learner, totals = self.settings, self.learner, self._totals
        learner.set_rate(decayed(settings.learning_rate, step - 1, settings.halving_step))
        while totals[0] < settings.updates:
            self._context.heartbeat()
            totals += 1, self.update(self._context.rng(step, int(totals[0])))
        learner.average = learner.averaged(settings.averaging, step)
        mean = float(totals[1] / totals[0])
        totals[:] = 0
        return mean

    def state(self) -> Tensors:
        return self.learner.state() | {"totals": self._totals}

    def restore(self, state: Tensors) -> None:
        self.learner.restore(state)
        self._totals[:] = state["totals"]
