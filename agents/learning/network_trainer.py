"""What the trainers of DQN, PPO and AlphaZero share: a network, its optimiser, and its models."""

from typing import Any

import torch

from agents.learning.batch.opponents import Opponents
from agents.learning.batch.settings import BatchSettings
from agents.learning.trainer import Context, RunSettings, Trainer
from agents.models.adam import Adam
from agents.models.blueprint import Blueprint
from agents.models.model import Model
from agents.models.network import Network
from agents.models.torch_models import model_of
from agents.models.torch_support import Learner, choose_device
from engines.support.tensor_file import Tensors


class NetworkTrainer(Trainer):
    def __init__(self, blueprint: Blueprint, settings: RunSettings, context: Context) -> None:
        self.blueprint = blueprint
        self.context = context
        self.device = choose_device(context.device)
        self.network = Network(
            blueprint.observer,
            blueprint.architecture,
            blueprint.gives_values,
            self.device,
            context.rng(),
        )
        torch.set_num_threads(context.pool.workers if self.network.is_large else 1)
        self.learner = Learner(self.network.module, self.new_optimiser())
        self.opponents = None
        if isinstance(settings, BatchSettings):
            self.opponents = Opponents(
                blueprint.observer.game,
                settings,
                self.network,
                context.make_agent,
                context.heartbeat,
            )

    def new_optimiser(self) -> Adam:
        return Adam(self.network.module)

    def model_of(self, weights: Tensors) -> Model[Any]:
        return model_of(self.network, weights, self.blueprint.algorithm, self.blueprint.row_model)

    def model(self) -> Model[Any]:
        return self.model_of(self.learner.average)

    def weights_of(self, model: Any) -> Tensors:
        """Raises SettingError unless a run can start from this model."""
        weights: Tensors = model.network_weights()
        return weights

    def adopt(self, model: Any) -> None:
        """What the model lacks, such as PPO's critic, starts afresh."""
        self.learner.adopt(self.network.weights() | self.weights_of(model))
        if self.opponents:
            self.opponents.begin()

    def state(self) -> Tensors:
        return self.learner.state() | (self.opponents.state() if self.opponents else {})

    def restore(self, state: Tensors) -> None:
        self.learner.restore(state)
        if self.opponents:
            self.opponents.restore(state)
