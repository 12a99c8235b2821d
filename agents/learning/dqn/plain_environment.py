"""DQN in a plain game: self-play, with a network on the game's features."""

import numpy as np
import torch
from torch import nn

from agents.learning.dqn.environment import Environment
from agents.learning.dqn.formulas import epsilon_greedy
from agents.learning.dqn.plain_settings import PlainDqn, PlainDqnSettings
from agents.learning.plain_games import self_play
from agents.learning.trainer import Context
from agents.models.mlp import Mlp
from agents.models.model import Floats
from agents.models.move_model import MoveModel
from agents.models.observer import FeatureObserver
from agents.models.torch_support import on_device_of, tensors_of
from engines.plain_game import PythonGame
from engines.support.tensor_file import Tensors
from engines.support.translation import tr


class PlainEnvironment(Environment):
    def __init__(self, game: PythonGame, settings: PlainDqnSettings, context: Context) -> None:
        self._observer, self._settings, self._context = (
            FeatureObserver(game, has_head=True),
            settings,
            context,
        )
        self.discount, self.is_double = settings.discount, settings.double
        torch.set_num_threads(1)  # The network is too small to share out.

    def new_network(self) -> nn.Module:
        return Mlp(self._observer.size, self._settings.hidden, self._observer.outputs)

    def play(self, network: nn.Module, epsilon: float, rng: np.random.Generator) -> Tensors:
        settings, model = self._settings, self.model(tensors_of(network))
        moves, games, self.example_game = self_play(
            self._observer,
            lambda options: epsilon_greedy(model.slot_scores(options), epsilon, rng),
            settings.games,
            settings.turns,
            rng,
            self._context.heartbeat,
        )
        self.counts["games"] += games
        rows, outputs = np.divmod(moves["choices"], self._observer.outputs)
        return {
            "inputs": moves["options"][np.arange(len(rows)), rows],
            "outputs": outputs,
            "rewards": moves["rewards"],
            "signs": moves["signs"],
            # After a game's last move comes another game's first, which its sign of 0 hides.
            "next_options": np.roll(moves["options"], -1, axis=0),
            "next_legal": np.roll(moves["legal"], -1, axis=0),
        }

    def values(self, network: nn.Module, batch: Tensors) -> torch.Tensor:
        values: torch.Tensor = network(on_device_of(network, batch["inputs"][:, None]))
        return values.gather(1, on_device_of(network, batch["outputs"][:, None]))[:, 0]

    def next_values(self, network: nn.Module, batch: Tensors) -> Floats:
        with torch.no_grad():
            values = network(on_device_of(network, batch["next_options"])).cpu().numpy()
        return np.where(batch["next_legal"], values, np.float32(-np.inf))

    def model(self, weights: Tensors) -> MoveModel:
        return MoveModel(self._observer, PlainDqn.name, weights, gives_values=True)

    def report(self, number: int, weights: Tensors) -> dict[str, float]:
        return {"games": self.counts["games"]}

    def check(self, moves: Tensors) -> None:
        if moves["inputs"].shape[1] != self._observer.size:
            raise ValueError(tr("the game's features have changed"))
