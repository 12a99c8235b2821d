"""In the learner's process: the games and the network that a user's `learn` is given."""

from typing import Any

import numpy as np
import torch

from agents.agent import Agent
from agents.jobs.heartbeat import no_heartbeat
from agents.learning.batch.build import make_batch
from agents.learning.batch.opponents import Opponents
from agents.models.blueprint import users_observer
from agents.models.network import Network
from agents.models.own_network import check_numbers, check_shapes
from agents.models.torch_support import load_tensors
from agents.users.agent import user_agent
from agents.users.learners.games import Games
from agents.users.learners.host import NAN_WEIGHTS, LearnerHost, Stepped
from agents.users.learners.settings import LearnSettings
from engines.game import Game
from engines.support.errors import UserCodeError
from engines.support.tensor_file import Tensors, prefixed, under

_LONGEST_EXAMPLE = 1_000


class NetworkHost(LearnerHost):
    def prepare(self) -> None:
        job, settings = self.job, self.job.settings
        assert job.architecture and isinstance(settings, LearnSettings)
        self._observer = users_observer(self.game)
        self._network = network = Network(self._observer, job.architecture, device=job.device)
        torch.set_num_threads(1)  # More gain little, and stall if another run shares the cores.
        self._opponents = Opponents(self.game, settings, network, self._agent, no_heartbeat)
        self._batch = make_batch(self._observer, settings, self._opponents, self.weak_spots)
        # A move that is thrown away compiles the kernels. The first optimiser loads much of torch.
        self._batch.begin(rng := np.random.default_rng(0))
        games = Games(self._batch, self._observer, rng)
        games.step(games.observe().legal.int().argmax(dim=1))
        torch.optim.SGD(network.module.parameters())
        network.module.register_forward_hook(self._check_outputs)

    def _agent(self, game: Game[Any, Any], spec: str, seed: int) -> Agent:
        for named, file, values in self.job.agent_files:
            if named == spec:
                return user_agent(file, game, values, seed)
        assert self.job.make_agent
        return self.job.make_agent(game, spec, seed)

    def _check_outputs(self, module: torch.nn.Module, inputs: Any, outputs: Any) -> None:
        if file := self._network.file:
            check_shapes(module, file, outputs, len(inputs[0]), self._observer.spec.actions)
        if outputs[0].sum().isnan() or outputs[1].sum().isnan():
            if file and all(each.isfinite().all() for each in module.parameters()):
                check_numbers(module, file, outputs)
            else:
                raise UserCodeError(NAN_WEIGHTS)

    def arguments(self, state: Tensors, seed: int) -> tuple[Any, Any]:
        load_tensors(self._network.module, under("network", state))
        self._opponents.begin()
        self._opponents.restore(state)
        self._batch.begin(rng := np.random.default_rng(seed))
        if self.job.device != "cpu":  # The tensors that the user makes must be there too.
            torch.set_default_device(self.job.device)
        return Games(self._batch, self._observer, rng, self.job.device), self._network.module

    def stepped(self, number: int) -> Stepped:
        moves = self._batch.example_game[:_LONGEST_EXAMPLE]
        with torch.device("cpu"):
            metrics = self._batch.report(number)
        state = prefixed("network", self._network.weights()) | self._opponents.state()
        return Stepped(metrics, state, [self.game.move_text(move) for move in moves])
