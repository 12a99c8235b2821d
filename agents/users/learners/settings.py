"""The settings that every user's learner has, beside those of its own functions."""

from agents.learning.batch.settings import BoardBatchSettings
from agents.learning.trainer import RunSettings
from engines.support.settings import setting

AGENT_NAME = "learner"  # of the agent that plays their models
OWN = "own"  # as a network: the one in the learner's file
NETWORKS = ("mlp", "cnn", "resnet", "local")
NETWORK_HELP = (
    "own is the network in the learner's file, if it has one. mlp has two layers. On a board, cnn "
    "has two convolutions, and resnet two residual blocks. local scores each cell by its "
    "neighbours."
)


class LoopSettings(RunSettings):
    yields: int = setting(
        0,
        "Yields in each step, whose numbers are averaged. With 0, a run of so many steps takes "
        "one, and any other run takes all that come in half a second.",
        0,
        1_000_000,
        title="Yields a step",
        zero="Automatic",
    )
    yield_seconds: float = setting(
        60.0,
        "The run fails if your loop goes on for so long without a yield.",
        1,
        86_400,
        title="Seconds for a yield",
    )


class LearnSettings(LoopSettings, BoardBatchSettings):
    network: str = setting("mlp", NETWORK_HELP, choices=NETWORKS, or_file=True)
