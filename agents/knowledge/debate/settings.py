"""The settings of debate's two learners."""

from agents.learning.trainer import (
    MAX_ITERATIONS,
    MAX_MINUTES,
    RunSettings,
)
from engines.debate.digits import TEST_COUNT
from engines.debate.judge import MAX_TEMPLATES
from engines.support.settings import setting

POLICY_NETWORK = "debate-policy"
MAX_HIDDEN = 1_024
_TEST_DIGITS_HELP = "Test digits in a test. Each has 18 debates: nine lies, in both orders."


class DebateRunSettings(RunSettings):
    minutes: float = setting(2.0, "Stop after this long. 0 means no limit.", 0, MAX_MINUTES)
    test_games: int = setting(500, _TEST_DIGITS_HELP, 2, TEST_COUNT)
    updates: int = setting(50, "Updates of the weights in a step.", 1, 10_000)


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
