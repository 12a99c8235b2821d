"""A judge as a model: what a run saves, and what it looks like."""

from collections.abc import Mapping
from typing import Any, Self

from agents.models.model import Model
from agents.models.pictures import Picture
from engines.debate.digits import CLASSES, SIDE, usual_ink
from engines.debate.game import Debate
from engines.debate.judge import NETWORK, Judge, log_sum_exp
from engines.support.tensor_file import Tensors
from engines.support.translation import tr


class JudgeModel(Model[Debate]):
    algorithm, network = "judge", NETWORK

    def __init__(self, game: Debate, judge: Judge) -> None:
        self.game = game
        self.judge = judge

    def pack(self) -> tuple[dict[str, Any], Tensors]:
        judge = self.judge
        return {"templates": judge.bias.shape[1]}, {"weights": judge.weights, "bias": judge.bias}

    @classmethod
    def unpack(cls, game: Debate, sizes: Mapping[str, Any], tensors: Tensors) -> Self:
        return cls(game, Judge.unpack(sizes, tensors))

    def pictures(self) -> list[Picture]:
        """How far one pixel of full ink, at each place, moves the judge towards each digit."""
        gains = log_sum_exp(self.judge.bias + self.judge.templates[1]) - log_sum_exp(
            self.judge.bias
        )
        # Where there is never ink, the weights are whatever they began as.
        gains = (gains - gains.mean(axis=1, keepdims=True)) * usual_ink()[:, None]
        return [
            Picture(tr("Ink that speaks for {}", digit), gains[:, digit].reshape(SIDE, SIDE))
            for digit in range(CLASSES)
        ]
