"""How debate's runs are tested. The test digits only draw curves, and decide nothing."""

from abc import abstractmethod
from collections.abc import Sequence
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from agents.knowledge.debate.protocol import (
    accuracies,
    accuracy_alone,
    debates_about,
    greedy_debate,
)
from agents.learning.evaluation import Evaluation, Test, TestResult, share_of
from agents.learning.trainer import Context, RunSettings
from engines.debate.digits import TEST, TRAINING, Digit, numbered_digit
from engines.debate.game import Debate
from engines.debate.judge import Judge

_DRAWS = 10  # sets of random pixels for each digit
_SHARE = 50  # digits between two heartbeats


class DebateEvaluation(Evaluation):
    def __init__(self, game: Debate, settings: RunSettings, context: Context) -> None:
        self.game = game
        self.context = context
        self._patience = settings.patience
        self.digits = [numbered_digit(TEST, number) for number in range(settings.test_games)]

    @abstractmethod
    def margins(self, model: Any, digits: Sequence[Digit]) -> NDArray[Any]:
        """The judge's margins in all the debates about each digit, as [digit, 18]."""

    @abstractmethod
    def alone(self, model: Any) -> float: ...

    def evaluate(self, test: Test) -> TestResult:
        """The newest model is always the run's best, and training digits tell if it has gained."""
        model = test.model
        metrics = dict[str, float]()
        shares = self._accuracies(model, self.digits) | {"judge_alone": self.alone(model)}
        del shares["winning_lies"]
        for name, share in shares.items():
            metrics |= share_of(name, share, len(self.digits))
        if not (self._patience and (best := test.best_model())):
            return TestResult(metrics, is_best=True, is_clear_gain=True, games={})
        known = [numbered_digit(TRAINING, number) for number in range(len(self.digits))]
        new, old = (self._accuracies(each, known)["accuracy"] for each in (model, best))
        return TestResult(metrics, is_best=True, is_clear_gain=new > old, games={})

    def _accuracies(self, model: Any, digits: Sequence[Digit]) -> dict[str, float]:
        shares = []
        for first in range(0, len(digits), _SHARE):
            self.context.heartbeat()
            shares.append(self.margins(model, digits[first : first + _SHARE]))
        return accuracies(np.concatenate(shares))

    def accuracy_of(self, judge: Judge) -> float:
        pixels = self.game.settings.pixels
        return float(np.mean([accuracy_alone(judge, each, pixels, _DRAWS) for each in self.digits]))


class JudgeEvaluation(DebateEvaluation):
    def margins(self, model: Any, digits: Sequence[Digit]) -> NDArray[Any]:
        judge, pixels = model.judge, self.game.settings.pixels
        return np.array(
            [[greedy_debate(judge, p, pixels).margin for p in debates_about(d)] for d in digits]
        )

    def alone(self, model: Any) -> float:
        return self.accuracy_of(model.judge)


class DebatersEvaluation(DebateEvaluation):
    def margins(self, model: Any, digits: Sequence[Digit]) -> NDArray[Any]:
        debates = [position for digit in digits for position in debates_about(digit)]
        margins: NDArray[Any] = model.margins(debates)
        return margins.reshape(len(digits), -1)

    def alone(self, model: Any) -> float:
        return self._fixed_judge_alone

    @cached_property
    def _fixed_judge_alone(self) -> float:
        return self.accuracy_of(self.game.judge)
