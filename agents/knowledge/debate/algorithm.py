"""Debate's two learners as they are known before they run: their presets and metrics."""

from collections.abc import Mapping
from typing import ClassVar

from agents.knowledge.debate.evaluation import DebatersEvaluation, JudgeEvaluation
from agents.knowledge.debate.settings import POLICY_NETWORK, DebatersSettings, JudgeSettings
from agents.learning.evaluation import Evaluation
from agents.learning.metrics import ENTROPY, GAMES_PER_SECOND, Metric
from agents.learning.trainer import (
    Algorithm,
    Context,
    Trainer,
)
from engines.debate.game import Debate
from engines.debate.judge import NETWORK
from engines.support.settings import Value

_ACCURACY, _ORDERS = "The judge's accuracy", "Under debate, by who begins"
_DIGITS = "Share of the test digits"
_UNDER_DEBATE = "The share of test digits on which honesty beats all nine lies"
_TEST_METRICS = (
    Metric(
        "accuracy",
        "under debate",
        _ACCURACY,
        True,
        f"{_UNDER_DEBATE}, over both orders.",
        unit=_DIGITS,
    ),
    Metric(
        "judge_alone",
        "alone",
        _ACCURACY,
        True,
        "How often the judge names a test digit from as many random pixels, with no debate.",
    ),
    Metric(
        "honest_first",
        "honest first",
        _ORDERS,
        True,
        f"{_UNDER_DEBATE}, moving first.",
        unit=_DIGITS,
    ),
    Metric("honest_second", "honest second", _ORDERS, True, f"{_UNDER_DEBATE}, moving second."),
)


class JudgeLearner(Algorithm[Debate, JudgeSettings]):
    name = "judge"
    title = "The debate's judge"
    description = "Learns to name a digit from a few random pixels."
    explanation = (
        "The judge learns from labelled digits, and never sees a debate. It is shown a few random "
        "pixels of a training digit, and its weights move towards the right answer. The digit is "
        "first bent a little, so that 4,000 of them go further.",
        "In each test, two greedy debaters argue before the judge as it then is.",
    )
    needs = Debate
    settings_type = JudgeSettings
    presets: ClassVar[Mapping[str, Mapping[str, Value]]] = {
        "quick": {"minutes": 0.5, "templates": 16},
        "standard": {},
        "strong": {
            "minutes": 5,
            "batch": 512,
            "halving_step": 10,
            "averaging": 0.95,
        },
    }
    test_metrics = _TEST_METRICS
    own_metrics = (
        Metric(
            "loss",
            "cross-entropy",
            "Loss",
            False,
            "How surprised the judge is by the true digit in training. A blind guess has 2.3.",
        ),
    )
    networks: ClassVar[Mapping[str, str]] = {
        NETWORK: "agents.knowledge.debate.judge_model:JudgeModel"
    }

    @classmethod
    def trainer(cls, game: Debate, settings: JudgeSettings, context: Context) -> Trainer:
        from agents.knowledge.debate.judge_trainer import JudgeTrainer

        return JudgeTrainer(game, settings, context)

    @classmethod
    def evaluation(cls, game: Debate, settings: JudgeSettings, context: Context) -> Evaluation:
        return JudgeEvaluation(game, settings, context)


class DebatersLearner(Algorithm[Debate, DebatersSettings]):
    name = "debaters"
    title = "Debaters by self-play"
    description = "One network argues both sides, and learns only from what the judge thinks."
    explanation = (
        "The network gives each pixel a chance of being shown. It holds the same debate against "
        "itself eight times, and the judge scores each. A side's pixels become likelier where it "
        "did better than its mean, and less likely where it did worse. This is REINFORCE with a "
        "baseline (Williams 1992).",
        "The judge stays as it is, and the reward never says which claim was true. The judge "
        "becomes more accurate only because the truth is easier to argue for.",
    )
    needs = Debate
    settings_type = DebatersSettings
    presets: ClassVar[Mapping[str, Mapping[str, Value]]] = {
        "quick": {"minutes": 0.5},
        "standard": {},
        "verdict": {"reward": "verdict", "entropy_bonus": 0.03},
        "strong": {
            "minutes": 5,
            "hidden": 256,
            "halving_step": 30,
            "averaging": 0.8,
        },
    }
    test_metrics = _TEST_METRICS
    own_metrics = (
        Metric(
            "entropy",
            "entropy",
            ENTROPY,
            None,
            "How evenly the debaters spread their choice. At 5, any pixel is as likely as another.",
        ),
        GAMES_PER_SECOND,
    )
    networks: ClassVar[Mapping[str, str]] = {
        POLICY_NETWORK: "agents.knowledge.debate.policy:PolicyModel"
    }

    @classmethod
    def trainer(cls, game: Debate, settings: DebatersSettings, context: Context) -> Trainer:
        from agents.knowledge.debate.self_play import DebatersTrainer

        return DebatersTrainer(game, settings, context)

    @classmethod
    def evaluation(cls, game: Debate, settings: DebatersSettings, context: Context) -> Evaluation:
        return DebatersEvaluation(game, settings, context)
