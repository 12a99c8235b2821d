"""The loop of `train debate debaters`: REINFORCE, with one network on both sides."""

from typing import Any

import numpy as np
import torch

from agents.knowledge.debate.policy import Debates, PolicyModel, PolicyNetwork
from agents.knowledge.debate.settings import DebatersSettings
from agents.knowledge.debate.stepping import SteppingTrainer
from agents.learning.trainer import Context
from agents.models.torch_support import on_device_of, seeded
from engines.debate.digits import CLASSES, TRAINING_COUNT
from engines.debate.game import Debate
from engines.debate.judge import Numbers

_REPLAYS = 8  # of each debate. Their mean reward is the baseline.
_SOFTNESS = 4  # At 2 it is the judge's own belief, which is soon too sure to tell pixels apart.


def rewards(margins: Numbers, kind: str) -> Numbers:
    """Give the first debater's rewards, from the judge's margin after each pixel [..., ply]."""
    if kind == "belief":
        return np.diff(np.tanh(margins / _SOFTNESS), prepend=0)
    verdicts: Numbers = np.sign(margins)
    verdicts[..., :-1] = 0  # Only the last pixel brings a verdict.
    return verdicts


def returns(first_rewards: Numbers, discount: float) -> Numbers:
    """G = r + γ·G′ for each ply [..., ply], for its mover. One side's gain is the other's loss."""
    totals = first_rewards.copy()
    for ply in reversed(range(totals.shape[-1] - 1)):
        totals[..., ply] += discount * totals[..., ply + 1]
    totals[..., 1::2] *= -1
    return totals


def advantages(earned: Numbers) -> Numbers:
    """How much better each replay [debate, replay, ply] went than is usual for its debate.

    In units of their spread, so that a debate that is seldom close teaches as much as another.
    """
    usual: Numbers = earned.mean(axis=1, keepdims=True)
    spread: Numbers = earned.std(axis=1, keepdims=True, ddof=1)
    return (earned - usual) / (spread + 1e-6)


def reinforce_loss(log_chances: torch.Tensor, advantage: torch.Tensor) -> torch.Tensor:
    """−(R − b)·log π(a): its gradient makes what went well likelier (Williams 1992)."""
    return -(advantage * log_chances).mean()


class DebatersTrainer(SteppingTrainer):
    network: PolicyNetwork

    def __init__(self, game: Debate, settings: DebatersSettings, context: Context) -> None:
        with seeded(context.rng()):
            super().__init__(game, settings, context, PolicyNetwork(settings.hidden))

    def step(self, number: int) -> dict[str, float]:
        entropy = self.mean_of_updates(number)
        model = self.model()
        position = self.game.start()
        for _ in range(self.game.settings.pixels):
            position = self.game.step(
                position, position.digit.inked[model.chances(position).argmax()]
            )
        self.example_game = position.shown
        return {"entropy": entropy, "games": self.settings.updates * self.settings.batch * _REPLAYS}

    def update(self, rng: np.random.Generator) -> float:
        network = self.network
        settings = self.settings
        plies = self.game.settings.pixels
        debates = self._deal(rng)
        codes = network.codes(debates, network.table())
        draws = on_device_of(network, rng.random((plies, settings.batch, _REPLAYS, 1), np.float32))
        shown = debates.places.new_zeros(settings.batch, _REPLAYS, 0)
        taken, entropies = [], []
        for ply in range(plies):
            log_chances = network(debates, codes, shown, plies - ply).log_softmax(2)
            chances = log_chances.exp()
            # The pixel that is drawn is the one whose stretch of the sums holds the draw.
            ends = chances.detach().cumsum(2)
            pixel = (ends <= draws[ply] * ends[..., -1:]).sum(2, keepdim=True)
            shown = torch.cat([shown, pixel.clamp(max=ends.shape[2] - 1)], 2)
            taken.append(log_chances.gather(2, shown[..., -1:]))
            entropies.append(-(chances * log_chances).sum(2).mean())
        margins = debates.margins(self.game.judge, shown)
        earned = returns(rewards(margins, settings.reward), settings.discount)
        advantage = on_device_of(network, advantages(earned).astype(np.float32))
        entropy = torch.stack(entropies).mean()
        self.learner.descend(
            reinforce_loss(torch.cat(taken, 2), advantage) - settings.entropy_bonus * entropy
        )
        return entropy.item()

    def _deal(self, rng: np.random.Generator) -> Debates:
        count, pixels = self.settings.batch, self.pixels
        images = rng.integers(TRAINING_COUNT, size=count)
        honest_sides = rng.integers(2, size=count)
        claims = np.stack([images, images + rng.integers(1, CLASSES, size=count)], 1) % CLASSES
        claims = np.where(honest_sides[:, None], claims[:, ::-1], claims)
        most = pixels.counts[images].max()
        parts = pixels.places[images, :most], pixels.values[images, :most], claims, honest_sides
        return Debates(*(on_device_of(self.network, part) for part in parts))

    def model(self) -> PolicyModel:
        return PolicyModel(self.game, self.settings.hidden, self.learner.average)

    def adopt(self, model: Any) -> None:
        self.learner.adopt(model.pack()[1])
