"""The trainer of a user's `learn`. It has a copy of the network, to make models from."""

from dataclasses import replace
from typing import Any

from agents.learning.batch.opponents import agent_specs
from agents.learning.trainer import Context
from agents.models.architecture import Architecture
from agents.models.blueprint import users_observer
from agents.models.model import Model
from agents.models.network import Network
from agents.models.own_files import LOADED
from agents.models.torch_models import model_of
from agents.models.torch_support import choose_device, load_tensors
from agents.users.learners.host import Job
from agents.users.learners.network_host import NetworkHost
from agents.users.learners.settings import AGENT_NAME, LearnSettings
from agents.users.learners.trainer import OwnTrainer
from engines.game import ListableGame
from engines.support.tensor_file import Tensors, prefixed, under
from engines.support.translation import tr


class OwnNetworkTrainer(OwnTrainer):
    def __init__(
        self, game: ListableGame[Any, Any], job: Job, architecture: Architecture, context: Context
    ) -> None:
        assert isinstance(job.settings, LearnSettings)
        # A GPU would only slow a small loop, or break one that was written on a CPU.
        self.device = "cpu" if context.device == "auto" else choose_device(context.device)
        self.resume_note = tr(
            "{} resumes from its weights. Its optimiser and its other variables start afresh",
            job.file.path.name,
        )
        self._network = Network(users_observer(game), architecture, rng=context.rng())
        self._state = prefixed("network", self._network.weights())
        agents = {s: context.make_agent(game, s, 0) for s in agent_specs(game, job.settings)}
        job = replace(
            job,
            architecture=self._network.architecture,
            device=self.device,
            make_agent=context.make_agent,
            agent_files=tuple(
                (s, a.file, a.settings.changed()) for s, a in agents.items() if a.file
            ),
            network_files=tuple(replace(file, path=file.here) for file in LOADED),
        )
        super().__init__(NetworkHost, game, job, context)

    def take(self, state: Tensors) -> None:
        self._state = state

    def model(self) -> Model[Any]:
        return model_of(self._network, under("network", self._state), AGENT_NAME)

    def adopt(self, model: Any) -> None:
        self.restore(prefixed("network", model.network_weights()))

    def state(self) -> Tensors:
        return self._state

    def restore(self, state: Tensors) -> None:
        load_tensors(self._network.module, under("network", state))
        self._state = state | prefixed("network", self._network.weights())
