"""The PPO loop: play many games side by side, estimate advantages, and take clipped steps."""

import copy
from typing import NamedTuple

import numpy as np
import torch
from torch import nn

from agents.jobs.heartbeat import Interrupted
from agents.knowledge.blocks.learning import example_game, require_same_shape
from agents.knowledge.blocks.model import AfterStateModel, Floats, inputs_of
from agents.knowledge.blocks.practice import Choice, Experience, Practice
from agents.learning.ppo.settings import Ppo, PpoSettings
from agents.learning.trainer import Context, Trainer, decayed
from agents.models.mlp import Mlp
from agents.models.tensor_file import Tensors, checked, prefixed, under
from agents.models.torch_support import (
    averaged,
    choose_device,
    descend,
    load_tensors,
    on_device_of,
    optimiser_tensors,
    restore_optimiser,
    seeded,
    set_rate,
    tensors_of,
)
from engines.blocks.features import FEATURE_SETS
from engines.blocks.game import Blocks

_ILLEGAL = -1e9  # as a score


class ActorCritic(nn.Module):
    def __init__(self, settings: PpoSettings) -> None:
        super().__init__()
        inputs, self._is_shared = len(FEATURE_SETS[settings.features]), settings.network == "shared"
        self.actor = Mlp(inputs, settings.hidden * self._is_shared)
        self.critic = Mlp(settings.hidden, 0) if self._is_shared else Mlp(inputs, settings.hidden)

    def log_policy(self, options: torch.Tensor, counts: torch.Tensor) -> torch.Tensor:
        """[n, placements, inputs] to [n, placements], of which the first `counts` are real."""
        is_padding = torch.arange(options.shape[1], device=counts.device) >= counts[:, None]
        return torch.log_softmax(self.actor(options).masked_fill(is_padding, _ILLEGAL), dim=1)

    def value(self, fields: torch.Tensor) -> torch.Tensor:
        """A field is described by the features of the placement that made it."""
        values: torch.Tensor = self.critic(self.actor.trunk(fields))
        return values


class _Lessons(NamedTuple):
    fields: torch.Tensor
    options: torch.Tensor
    counts: torch.Tensor
    choices: torch.Tensor
    advantages: torch.Tensor
    returns: torch.Tensor


class PpoTrainer(Trainer):
    def __init__(self, game: Blocks, settings: PpoSettings, context: Context) -> None:
        self._game, self._settings, self._context = game, settings, context
        self._practice = Practice(game, settings, context)
        torch.set_num_threads(context.pool.workers)
        with seeded(context.rng()):
            self._network = ActorCritic(settings).to(choose_device(context.device))
        parts = self._network.actor, self._network.critic
        self._optimiser = torch.optim.Adam([{"params": p.parameters()} for p in parts], fused=True)
        self._average = tensors_of(self._network.actor)
        example_game(self.model())

    def step(self, number: int) -> dict[str, float]:
        """A step that is interrupted is undone, since its pieces are too many to save."""
        before = copy.deepcopy(self.state())
        try:
            return self._step(number)
        except Interrupted:
            self.restore(before)
            raise

    def _step(self, number: int) -> dict[str, float]:
        settings, network, rng = self._settings, self._network, self._context.rng(number)
        self._context.heartbeat()
        evaluator = self._model_of(tensors_of(network.actor)).evaluator(self._practice.well.height)
        seen = self._practice.play(evaluator, settings.turns, Choice(settings.mishaps, 1.0), rng)
        rewards = self._practice.rewards(seen)
        lessons = self._lessons(seen, rewards)

        set_rate(self._optimiser, decayed(settings.learning_rate, number, settings.halving_step))
        if settings.network == "linear":
            self._optimiser.param_groups[0]["lr"] *= settings.actor_boost
        order = on_device_of(network, rng.permutation(rewards.size))
        batches = [
            _Lessons._make(part[rows] for part in lessons)
            for rows in torch.split(order, settings.batch_size)
        ]
        with torch.no_grad():
            old = [self._chosen(network.log_policy(b.options, b.counts), b) for b in batches]
        figures = [
            self._learn(batches[index], old[index])
            for _ in range(settings.epochs)
            for index in rng.permutation(len(batches))
        ]

        self._average = averaged(self._average, network.actor, settings.averaging, number)
        self.example_game = example_game(self.model())
        means = dict(
            zip(("value_loss", "entropy", "clipped"), np.mean(figures, axis=0), strict=True)
        )
        return means | {"reward": float(rewards.mean()), "pieces": rewards.size}

    def _lessons(self, seen: Experience, rewards: Floats) -> _Lessons:
        """Generalised advantage estimation, backwards through each game's turns."""
        settings, network, height = self._settings, self._network, self._practice.well.height
        before, after, options = (
            on_device_of(network, inputs_of(features, settings.features, height))
            for features in (seen.before, seen.chosen, seen.options)
        )
        with torch.no_grad():
            values, next_values = (network.value(f).cpu().numpy() for f in (before, after))
        going_on = settings.discount * ~seen.has_ended
        advantages = (rewards + going_on * next_values - values).astype(np.float32)
        for turn in range(settings.turns - 2, -1, -1):
            advantages[:, turn] += (
                going_on[:, turn] * settings.trace_decay * advantages[:, turn + 1]
            )
        scaled = (advantages - advantages.mean()) / (advantages.std() + 1e-8)
        scaled[seen.was_random] = 0  # Those were not the actor's choices.
        rest = (
            on_device_of(network, a)
            for a in (seen.counts, seen.choices, scaled, advantages + values)
        )
        return _Lessons._make(part.flatten(0, 1) for part in (before, options, *rest))

    @staticmethod
    def _chosen(log_policy: torch.Tensor, batch: _Lessons) -> torch.Tensor:
        return log_policy.gather(1, batch.choices[:, None])[:, 0]

    def _learn(self, batch: _Lessons, old_log_chances: torch.Tensor) -> tuple[float, float, float]:
        self._context.heartbeat()
        clip = self._settings.clip
        log_policy = self._network.log_policy(batch.options, batch.counts)
        ratios = (self._chosen(log_policy, batch) - old_log_chances).clamp(max=10).exp()
        gain = torch.minimum(
            ratios * batch.advantages, ratios.clamp(1 - clip, 1 + clip) * batch.advantages
        )
        entropy = -(log_policy.exp() * log_policy).sum(dim=1).mean()
        value_loss = nn.functional.mse_loss(self._network.value(batch.fields), batch.returns)
        descend(
            self._optimiser, value_loss / 2 - gain.mean() - self._settings.entropy_bonus * entropy
        )
        return value_loss.item(), entropy.item(), ((ratios - 1).abs() > clip).float().mean().item()

    def _model_of(self, tensors: Tensors) -> AfterStateModel:
        return AfterStateModel(self._game, Ppo.name, self._settings.features, tensors)

    def model(self) -> AfterStateModel:
        return self._model_of(self._average)

    def adopt(self, model: AfterStateModel) -> None:
        require_same_shape(model, self._settings.features, self.model().hidden)
        load_tensors(self._network.actor, model.tensors)
        self._average = tensors_of(self._network.actor)

    def state(self) -> Tensors:
        return {
            **prefixed("network", tensors_of(self._network)),
            **prefixed("average", self._average),
            **prefixed("optimiser", optimiser_tensors(self._optimiser)),
            **prefixed("games", self._practice.state()),
        }

    def restore(self, state: Tensors) -> None:
        load_tensors(self._network, under("network", state))
        saved = under("average", state)
        self._average = {name: checked(saved, name, t.shape) for name, t in self._average.items()}
        restore_optimiser(self._optimiser, under("optimiser", state))
        self._practice.restore(under("games", state))
