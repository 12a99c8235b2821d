"""The loop of `train debate judge`: name a training digit from a few random pixels."""

from typing import Any

import numpy as np
import torch
from torch import nn
from torch.nn import functional

from agents.knowledge.debate.distortion import bent
from agents.knowledge.debate.judge_model import JudgeModel
from agents.knowledge.debate.protocol import greedy_debate
from agents.knowledge.debate.settings import JudgeSettings
from agents.knowledge.debate.stepping import SteppingTrainer
from agents.learning.trainer import Context
from agents.models.torch_support import on_device_of, seeded
from engines.debate.digits import CLASSES, FULL_INK, PLACES, TRAINING_COUNT
from engines.debate.game import Debate
from engines.debate.judge import GRID, Judge, smoothing

_SETS = 8  # of pixels from each bent digit, since bending costs more than picking
_FULL_SHARE = 0.5  # of the batches have all the pixels. The rest have fewer, as a debate begins so.


def weighted_sums(table: torch.Tensor, rows: torch.Tensor, shares: torch.Tensor) -> torch.Tensor:
    """For each set, the sum of its rows of the table, each multiplied by its share."""
    if table.is_cpu or table.is_cuda:
        return functional.embedding_bag(rows, table, per_sample_weights=shares, mode="sum")
    # Apple's GPUs lack `embedding_bag` in older versions of torch.
    return (functional.embedding(rows, table) * shares.unsqueeze(2)).sum(1)


class JudgeNetwork(nn.Module):
    """The `Judge` of the rules, in torch so that it has gradients."""

    def __init__(self, templates: int) -> None:
        super().__init__()
        self.weights = nn.Parameter(0.3 * torch.randn(2, GRID * GRID, CLASSES, templates))
        self.bias = nn.Parameter(torch.zeros(CLASSES, templates))
        self.smoothing = nn.Buffer(torch.tensor(smoothing()).float(), persistent=False)

    def forward(self, places: torch.Tensor, ink: torch.Tensor) -> torch.Tensor:
        """The ten scores for sets of pixels [set, pixel], whose ink is from 0 to 1."""
        table = (self.smoothing @ self.weights.flatten(2)).flatten(0, 1)
        rows = torch.cat([places, places + PLACES], 1)
        shares = torch.cat([1 - ink, ink], 1)
        sums = weighted_sums(table, rows, shares)
        return (sums.view(-1, *self.bias.shape) + self.bias).logsumexp(2)


class JudgeTrainer(SteppingTrainer):
    def __init__(self, game: Debate, settings: JudgeSettings, context: Context) -> None:
        with seeded(context.rng()):
            super().__init__(game, settings, context, JudgeNetwork(settings.templates))
        self._show_example()

    def step(self, number: int) -> dict[str, float]:
        loss = self.mean_of_updates(number)
        self._show_example()
        return {"loss": loss}

    def update(self, rng: np.random.Generator) -> float:
        most, pixels = self.game.settings.pixels, self.pixels
        size = most if rng.random() < _FULL_SHARE else int(rng.triangular(1, most, most))
        images = rng.integers(TRAINING_COUNT, size=self.settings.batch)
        values = pixels.values[images]
        places = bent(pixels.places[images], values, self.settings.distortion, rng)
        picked = pixels.pick(images, _SETS, size, rng).reshape(len(images), -1)
        shown, ink = (
            on_device_of(self.network, np.take_along_axis(each, picked, 1).reshape(-1, size))
            for each in (places, values)
        )
        labels = on_device_of(self.network, np.repeat(images % CLASSES, _SETS))
        scores = self.network(shown, ink / FULL_INK)
        return self.learner.descend(functional.cross_entropy(scores, labels))

    def _show_example(self) -> None:
        judge = self.model().judge
        pixels = self.game.settings.pixels
        self.example_game = greedy_debate(judge, self.game.start(), pixels).end.shown

    def model(self) -> JudgeModel:
        return JudgeModel(self.game, Judge(**self.learner.average))

    def adopt(self, model: Any) -> None:
        self.learner.adopt(model.pack()[1])
