"""The PPO loop: play many games side by side, estimate advantages, and take clipped steps."""

import copy
import math
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import nn

from agents.jobs.heartbeat import Interrupted
from agents.learning.batch.batch import Batch, random_actions, signs
from agents.learning.batch.build import make_batch
from agents.learning.batch.settings import BatchSettings
from agents.learning.network_trainer import NetworkTrainer
from agents.learning.ppo.settings import PpoSettings
from agents.learning.replay_buffer import joined
from agents.learning.trainer import Context, decayed
from agents.models.adam import Adam
from agents.models.blueprint import Blueprint
from agents.models.modules import RowNetwork
from engines.support.tensor_file import Tensors, prefixed, under

_ILLEGAL = -1e9  # as a score


def generalised_advantages(errors: NDArray[Any], decays: NDArray[Any]) -> NDArray[np.float32]:
    """Aₜ = δₜ + γλ·Aₜ₊₁, along each row (Schulman and others 2016).

    `errors` are the TD errors δ, and `decays` are γλ times each move's sign.
    """
    advantages = errors.astype(np.float32)
    for turn in range(errors.shape[1] - 2, -1, -1):
        advantages[:, turn] += decays[:, turn] * advantages[:, turn + 1]
    return advantages


def clipped_objective(ratios: torch.Tensor, advantages: torch.Tensor, clip: float) -> torch.Tensor:
    """min(r·A, clip(r, 1 − ε, 1 + ε)·A), for r = π new / π old (Schulman and others 2017)."""
    return torch.minimum(ratios * advantages, ratios.clamp(1 - clip, 1 + clip) * advantages)


class PpoTrainer(NetworkTrainer):
    def __init__(self, blueprint: Blueprint, settings: PpoSettings, context: Context) -> None:
        self._settings = settings
        super().__init__(blueprint, settings, context)
        self.games = self.new_batch()
        self.games.begin(context.rng())
        # A move that is thrown away compiles all that will be needed.
        torch.autograd.backward(self._loss(self._play(1, context.rng()))[0])
        self.games.begin(context.rng())
        self.learner.adopt(self.learner.average)

    def step(self, number: int) -> dict[str, float]:
        """A step that is interrupted is undone, since its moves are too many to save."""
        before = copy.deepcopy(self.learner.state())
        try:
            with self.games.undone_if_interrupted():
                figures = self._play_and_learn(number)
        except Interrupted:
            self.learner.restore(before)
            raise
        self.learner.average = self.learner.averaged(self._settings.averaging, number)
        return self.report(number) | figures

    def _play_and_learn(self, number: int) -> dict[str, float]:
        settings = self._settings
        rng = self.context.rng(number)
        moves = self._play(settings.turns, rng)
        self.learner.set_rate(decayed(settings.learning_rate, number, settings.halving_step))
        if settings.network == "linear":
            self.learner.optimiser.rates[0] *= settings.actor_boost
        order = rng.permutation(len(moves["actions"]))
        batches = [
            {name: rows[part] for name, rows in moves.items()}
            for part in np.array_split(order, math.ceil(len(order) / settings.batch_size))
        ]
        figures = []
        for _ in range(settings.epochs):
            for index in rng.permutation(len(batches)):
                self.context.heartbeat()
                loss, measured = self._loss(batches[index])
                self.learner.descend(loss)
                figures.append(measured)
        means = np.mean(figures, axis=0)
        return dict(zip(("value_loss", "entropy", "clipped"), means, strict=True))

    @torch.no_grad()
    def _play(self, turns: int, rng: np.random.Generator) -> Tensors:
        """Draw moves from the policy π in every game. Returns a row for each move."""
        settings = self._settings
        seen = self.games.observe()
        played = []
        for _ in range(turns):
            self.context.heartbeat()
            log_chances, values = (t.cpu().numpy() for t in self._policy(seen.inputs, seen.legal))
            # The best after adding Gumbel noise is a draw from the softmax.
            drawn = log_chances + rng.gumbel(size=log_chances.shape)
            actions = np.where(seen.legal, drawn, -np.inf).argmax(axis=1)
            slips = rng.random(len(actions)) < settings.mishaps
            actions[slips] = random_actions(seen.legal[slips], rng)
            step = self.games.step(actions, rng)
            following = self.games.observe()
            played.append(
                {
                    "inputs": seen.inputs,
                    "legal": seen.legal,
                    "actions": actions,
                    "log_chances": log_chances[np.arange(len(actions)), actions],
                    "slips": slips,
                    "values": values,
                    "rewards": step.rewards / np.float32(self.blueprint.observer.scale),
                    "signs": signs(seen, step, following),
                }
            )
            seen = following
        moves = joined(played)

        # How much better did each move turn out than the critic had expected?
        last_values = self.network(seen.inputs)[1].cpu().numpy()
        next_values = np.concatenate([moves["values"][self.games.count :], last_values])
        discounts = settings.discount * moves["signs"]
        errors = moves["rewards"] + discounts * next_values - moves["values"]
        decays = settings.trace_decay * discounts
        by_game = (each.reshape(turns, -1).T for each in (errors, decays))
        advantages = generalised_advantages(*by_game).T.ravel()
        moves["returns"] = advantages + moves["values"]
        moves["advantages"] = (advantages - advantages.mean()) / (advantages.std() + 1e-8)
        moves["advantages"][moves["slips"]] = 0  # Those were not the actor's choices.
        return moves

    def _policy(self, inputs: Any, legal: Any) -> tuple[torch.Tensor, torch.Tensor]:
        """log π(a | s) of every action, and the value V(s)."""
        scores, values = self.network(inputs)
        return scores.masked_fill(~self.network.tensor(legal), _ILLEGAL).log_softmax(1), values

    def _loss(self, moves: Tensors) -> tuple[torch.Tensor, tuple[float, float, float]]:
        """The loss, and then its figures: the value loss, the entropy and the clipped share."""
        settings, tensor = self._settings, self.network.tensor
        log_chances, values = self._policy(moves["inputs"], moves["legal"])
        chosen = log_chances.gather(1, tensor(moves["actions"])[:, None])[:, 0]
        ratios = (chosen - tensor(moves["log_chances"])).clamp(max=10).exp()
        gain = clipped_objective(ratios, tensor(moves["advantages"]), settings.clip).mean()
        entropy = -(log_chances.exp() * log_chances).sum(dim=1).mean()
        value_loss = nn.functional.mse_loss(values, tensor(moves["returns"]))
        loss = value_loss / 2 - gain - settings.entropy_bonus * entropy
        clipped = ((ratios - 1).abs() > settings.clip).float().mean()
        return loss, (value_loss.item(), entropy.item(), clipped.item())

    def report(self, number: int) -> dict[str, float]:
        self.example_game = self.games.example_game
        return self.games.report(number)

    def new_batch(self) -> Batch:
        assert isinstance(self._settings, BatchSettings)
        return make_batch(
            self.blueprint.observer, self._settings, self.opponents, self.context.weak_spots
        )

    def new_optimiser(self) -> Adam:
        """An actor with layers of its own may have its own rate."""
        module = self.network.module
        if isinstance(module, RowNetwork) and module.value:
            return Adam(module.policy, module.value)
        return super().new_optimiser()

    def state(self) -> Tensors:
        return super().state() | prefixed("games", self.games.state())

    def restore(self, state: Tensors) -> None:
        super().restore(state)
        if games := under("games", state):
            self.games.restore(games)
