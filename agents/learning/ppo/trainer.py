"""The PPO loop: play many games side by side, estimate advantages, and take clipped steps."""

import copy
from typing import Any, NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import nn
from torch.distributions import Categorical

from agents.jobs.heartbeat import Interrupted
from agents.learning.ppo.environment import Environment, Rollout
from agents.learning.ppo.settings import PpoSettings
from agents.learning.trainer import Context, Trainer, decayed
from agents.models.adam import Adam
from agents.models.mlp import Mlp
from agents.models.model import Model
from agents.models.torch_support import (
    Learner,
    choose_device,
    on_device_of,
    seeded,
    tensors_of,
)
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


class ActorCritic(nn.Module):
    def __init__(self, environment: Environment, settings: PpoSettings) -> None:
        super().__init__()
        hidden, self._is_shared = settings.hidden, settings.network == "shared"
        self.actor = Mlp(
            environment.option_size, hidden * (settings.network != "linear"), environment.outputs
        )
        self.critic = (
            Mlp(hidden, 0) if self._is_shared else Mlp(environment.observation_size, hidden)
        )

    def policy(self, options: torch.Tensor, legal: torch.Tensor) -> Any:
        return Categorical(
            logits=self.actor(options).masked_fill(~legal, _ILLEGAL), validate_args=False
        )

    def value(self, observations: torch.Tensor) -> Any:
        seen = self.actor.trunk(observations) if self._is_shared else observations
        return self.critic(seen[..., None, :])[..., 0]


class _Batch(NamedTuple):
    observations: torch.Tensor
    options: torch.Tensor
    legal: torch.Tensor
    choices: torch.Tensor
    advantages: torch.Tensor
    returns: torch.Tensor


class PpoTrainer(Trainer):
    def __init__(self, environment: Environment, settings: PpoSettings, context: Context) -> None:
        self._environment, self._settings, self._context = environment, settings, context
        torch.set_num_threads(environment.threads or context.pool.workers)
        self.device = choose_device(context.device)
        with seeded(context.rng()):
            self._network = ActorCritic(environment, settings).to(self.device)
        optimiser = Adam(self._network.actor, self._network.critic)
        self._learner = Learner(self._network, optimiser, played=self._network.actor)
        environment.begin(self._learner.average)

    def step(self, number: int) -> dict[str, float]:
        """A step that is interrupted is undone, since its moves are too many to save."""
        before = copy.deepcopy(self.state())
        try:
            return self._step(number)
        except Interrupted:
            self.restore(before)
            raise

    def _step(self, number: int) -> dict[str, float]:
        settings, network, rng = self._settings, self._network, self._context.rng(number)
        self._context.heartbeat()
        moves = self._with_advantages(self._environment.play(tensors_of(network.actor), rng))
        self._learner.set_rate(decayed(settings.learning_rate, number, settings.halving_step))
        if settings.network == "linear":
            self._learner.optimiser.rates[0] *= settings.actor_boost
        order = on_device_of(network, rng.permutation(len(moves.choices)))
        batches = [
            _Batch._make(part[rows] for part in moves)
            for rows in torch.split(order, settings.batch_size)
        ]
        with torch.no_grad():
            old = [network.policy(b.options, b.legal).log_prob(b.choices) for b in batches]
        figures = [
            self._update(batches[index], old[index])
            for _ in range(settings.epochs)
            for index in rng.permutation(len(batches))
        ]
        self._learner.average = self._learner.averaged(settings.averaging, number)
        metrics = self._environment.report(self._learner.average)
        self.example_game = self._environment.example_game
        return metrics | dict(
            zip(("value_loss", "entropy", "clipped"), np.mean(figures, axis=0), strict=True)
        )

    def _with_advantages(self, seen: Rollout) -> _Batch:
        """How much better each move turned out than the critic had expected."""
        settings, network = self._settings, self._network
        with torch.no_grad():
            values, next_values = (
                network.value(on_device_of(network, observations)).cpu().numpy()
                for observations in (seen.observations, seen.next_observations)
            )
        discounts = settings.discount * seen.signs
        errors = seen.rewards + discounts * next_values - values
        advantages = generalised_advantages(errors, discounts * settings.trace_decay)
        scaled = (advantages - advantages.mean()) / (advantages.std() + 1e-8)
        scaled[seen.was_random] = 0  # Those were not the actor's choices.
        parts = (
            seen.observations,
            seen.options,
            seen.legal,
            seen.choices,
            scaled,
            advantages + values,
        )
        return _Batch._make(on_device_of(network, part).flatten(0, 1) for part in parts)

    def _update(self, batch: _Batch, old_log_chances: torch.Tensor) -> tuple[float, float, float]:
        self._context.heartbeat()
        settings, policy = self._settings, self._network.policy(batch.options, batch.legal)
        ratios = (policy.log_prob(batch.choices) - old_log_chances).clamp(max=10).exp()
        gain = clipped_objective(ratios, batch.advantages, settings.clip).mean()
        entropy = policy.entropy().mean()
        value_loss = nn.functional.mse_loss(self._network.value(batch.observations), batch.returns)
        self._learner.descend(value_loss / 2 - gain - settings.entropy_bonus * entropy)
        clipped = ((ratios - 1).abs() > settings.clip).float().mean()
        return value_loss.item(), entropy.item(), clipped.item()

    def model(self) -> Model:
        return self._environment.model(self._learner.average)

    def adopt(self, model: Any) -> None:
        self._environment.check(model)
        self._learner.adopt(model.tensors)

    def state(self) -> Tensors:
        return {
            **self._learner.state(),
            **prefixed("games", self._environment.state()),
        }

    def restore(self, state: Tensors) -> None:
        self._learner.restore(state)
        self._environment.restore(under("games", state))
