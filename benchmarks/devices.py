"""A step of each torch learner, on the CPU and on a GPU: `python -m benchmarks.devices [WORD...]`.

With words, only the learners whose line holds one of them are timed.
"""

import statistics
import sys
import time
from collections.abc import Mapping
from contextlib import closing

from agents.catalog import algorithm_for, stored_agent
from agents.jobs.heartbeat import no_heartbeat
from agents.jobs.pool import JobPool
from agents.learning.trainer import Context
from agents.models.torch_support import choose_device
from benchmarks.measuring import report
from engines import make_game
from engines.support.spec import parse_spec

LEARNERS = (
    "connect4 alphazero",
    "burst alphazero",
    "connect4 alphazero:preset=classic",
    "connect4 alphazero:network=resnet,games=128,simulations=32",
    "othello alphazero",
    "othello alphazero:network=resnet,games=128,simulations=32",
    "pig alphazero",
    "connect4 dqn",
    "connect4 dqn:network=mlp",
    "connect4 dqn:network=cnn",
    "connect4 dqn:preset=classic",
    "blocks dqn",
    "pig dqn",
    "connect4 ppo",
    "burst ppo",
    "blocks ppo",
    "pig ppo",
    "debate judge",
    "debate debaters",
)
_STEPS = 3


def seconds_a_step(game_spec: str, name: str, values: Mapping[str, str], device: str) -> float:
    """The median, without tests. The first step fills the buffers, so it is left out."""
    game, times = make_game(game_spec), []
    algorithm = algorithm_for(game, name)
    with closing(JobPool(None)) as pool:
        context = Context(1, pool, no_heartbeat, stored_agent, device)
        trainer = algorithm.trainer(game, algorithm.settings_from(game, values), context)
        for number in range(1, _STEPS + 2):
            started = time.perf_counter()
            trainer.step(number)  # It ends by fetching the weights, so a GPU has finished too.
            times.append(time.perf_counter() - started)
    return statistics.median(times[1:])


def main(words: list[str]) -> None:
    if (gpu := choose_device("auto")) == "cpu":
        print("  There is no GPU to compare with the CPU.")
        return
    for line in LEARNERS:
        if not words or any(word in line for word in words):
            game, learner = line.split()
            on_cpu, on_gpu = (seconds_a_step(game, *parse_spec(learner), d) for d in ("cpu", gpu))
            figure = f"cpu {on_cpu:.2f} s, {gpu} {on_gpu:.2f} s"
            report(line, figure, f"speed-up {on_cpu / on_gpu:.2f}")


if __name__ == "__main__":
    main(sys.argv[1:])
