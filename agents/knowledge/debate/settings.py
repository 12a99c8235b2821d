"""Debate's two learners: their settings, presets and metrics."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, ClassVar

from agents.knowledge.debate.evaluation import DebatersEvaluation, JudgeEvaluation
from agents.learning.metrics import GAMES_PER_SECOND, Metric
from agents.learning.trainer import (
    MAX_ITERATIONS,
    MAX_MINUTES,
    Algorithm,
    Context,
    Evaluation,
    RunSettings,
    Trainer,
)
from engines.debate.digits import TEST_COUNT
from engines.debate.game import Debate
from engines.debate.judge import MAX_TEMPLATES, NETWORK
from engines.support.settings import Value, setting

POLICY_NETWORK = "debate-policy"
MAX_HIDDEN = 1_024
_ACCURACY, _ORDERS = "The judge's accuracy", "Under debate, by who begins"
_UNDER_DEBATE = "The share of test digits on which honesty beats all nine lies"
_TEST_DIGITS_HELP = "Test digits in a test. Each has 18 debates: nine lies, in both orders."
_TEST_METRICS = (
    Metric("accuracy", "under debate", _ACCURACY, True, f"{_UNDER_DEBATE}, over both orders."),
    Metric(
        "judge_alone",
        "alone",
        _ACCURACY,
        True,
        "How often the judge names a test digit from as many random pixels, with no debate.",
    ),
    Metric("honest_first", "honest first", _ORDERS, True, f"{_UNDER_DEBATE}, moving first."),
    Metric("honest_second", "honest second", _ORDERS, True, f"{_UNDER_DEBATE}, moving second."),
)


@dataclass(frozen=True)
class DebateRunSettings(RunSettings):
    minutes: float = setting(2.0, "Stop after this long. 0 means no limit.", 0, MAX_MINUTES)
    test_every: int = setting(
        5, "Steps between tests, each of which also saves a snapshot.", 1, 1_000_000
    )
    test_games: int = setting(500, _TEST_DIGITS_HELP, 2, TEST_COUNT)
    updates: int = setting(50, "Updates of the weights in a step.", 1, 10_000)


@dataclass(frozen=True)
class JudgeSettings(DebateRunSettings):
    templates: int = setting(32, "Ways of writing each digit that it can know.", 1, MAX_TEMPLATES)
    learning_rate: float = setting(0.2, "Adam's step size.", 1e-6, 10)
    halving_step: int = setting(
        6, "The step at which the learning rate has halved. 0 keeps it.", 0, MAX_ITERATIONS
    )
    batch: int = setting(256, "Digits in an update, with eight sets of pixels each.", 1, 4_096)
    distortion: float = setting(0.055, "How much each training digit is bent, at random.", 0, 0.5)
    averaging: float = setting(
        0.9, "The model is a running average, which keeps this share at each step.", 0, 0.999
    )


@dataclass(frozen=True)
class DebatersSettings(DebateRunSettings):
    minutes: float = setting(1.0, "Stop after this long. 0 means no limit.", 0, MAX_MINUTES)
    test_games: int = setting(300, _TEST_DIGITS_HELP, 2, TEST_COUNT)
    updates: int = setting(40, "Updates of the weights in a step.", 1, 10_000)
    hidden: int = setting(128, "Units in each hidden layer.", 4, MAX_HIDDEN)
    learning_rate: float = setting(0.01, "Adam's step size.", 1e-6, 10)
    halving_step: int = setting(
        20, "The step at which the learning rate has halved. 0 keeps it.", 0, MAX_ITERATIONS
    )
    batch: int = setting(32, "Debates in an update, each of which is held eight times.", 1, 4_096)
    reward: str = setting(
        "belief",
        "belief: how far each pixel moves the judge. verdict: only who has won in the end.",
        choices=("belief", "verdict"),
    )
    discount: float = setting(0.3, "How much the next pixel's reward counts for this one.", 0.01, 1)
    entropy_bonus: float = setting(0.2, "The reward for keeping other pixels in play.", 0, 1)
    averaging: float = setting(
        0.5, "The model is a running average, which keeps this share at each step.", 0, 0.999
    )


class JudgeLearner(Algorithm):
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
            "test_every": 40,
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
    def trainer(cls, game: Any, settings: Any, context: Context) -> Trainer:
        from agents.knowledge.debate.judge_trainer import JudgeTrainer

        return JudgeTrainer(game, settings, context)

    @classmethod
    def evaluation(cls, game: Any, settings: Any, context: Context) -> Evaluation:
        return JudgeEvaluation(game, settings, context)


class DebatersLearner(Algorithm):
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
            "test_every": 20,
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
            "Exploration",
            None,
            "How evenly the debaters spread their choice. At 5, any pixel is as likely as another.",
        ),
        GAMES_PER_SECOND,
    )
    networks: ClassVar[Mapping[str, str]] = {
        POLICY_NETWORK: "agents.knowledge.debate.policy:PolicyModel"
    }

    @classmethod
    def trainer(cls, game: Any, settings: Any, context: Context) -> Trainer:
        from agents.knowledge.debate.self_play import DebatersTrainer

        return DebatersTrainer(game, settings, context)

    @classmethod
    def evaluation(cls, game: Any, settings: Any, context: Context) -> Evaluation:
        return DebatersEvaluation(game, settings, context)
