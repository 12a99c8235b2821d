"""Runs with a planted fault and healthy ones, on which the findings are measured."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from agents.runs.run import Run
from agents.runs.training import Options, Training
from engines import make_game

# The second player's features do not show the first one's sign, so no fixed choice is safe.
HANDS = '''
from engines import PlainGame

SIGNS = "rock", "paper", "scissors"


class Hands(PlainGame):
    """Rock, paper, scissors."""

    all_moves = SIGNS

    def start(self, seed=0):
        return ()

    def player(self, position):
        return -1 if position else 1

    def legal_moves(self, position):
        return SIGNS

    def play(self, position, move):
        return (*position, move)

    def result(self, position):
        if len(position) == 2:
            return (0, 1, -1)[(SIGNS.index(position[0]) - SIGNS.index(position[1])) % 3]

    def features(self, position):
        return [1]
'''


class Plan(NamedTuple):
    game: str
    algorithm: str
    settings: Mapping[str, Any] = {}
    later: Mapping[str, Any] = {}  # changes for the second half of the run

    def __str__(self) -> str:
        changes = [f"{name}={value}" for name, value in {**self.settings, **self.later}.items()]
        return " ".join([self.game, self.algorithm, *changes])


_NO_DECAY = {"halving_step": 0, "averaging": 0}
# The first of each kind is the one that counts towards the figure.
PLANTED = {
    "not_learning": [
        Plan("connect4", "dqn", {"learning_rate": 1e-7}),
        Plan("connect4", "alphazero", {"learning_rate": 1}),
        Plan("blocks", "ppo", {"learning_rate": 1e-7}),
    ],
    "plateau": [Plan("tictactoe", "linear"), Plan("connect4", "linear")],
    "forgot": [
        Plan("connect4", "dqn", {}, {"learning_rate": 0.5, **_NO_DECAY}),
        Plan(
            "connect4", "ppo", {}, {"opponent": "random", "opening_plies": 0, "learning_rate": 0.05}
        ),
    ],
    "cycles": [
        Plan("hands.py", "dqn", {"buffer": 2_000, **_NO_DECAY}),
        Plan("connect3", "dqn", {"buffer": 500, "learning_rate": 0.05, "rounds": 4, **_NO_DECAY}),
    ],
    "one_opponent": [
        Plan("connect4", "dqn", {"opponent": "rules", "opening_plies": 0}),
        Plan("connect4", "ppo", {"opponent": "random", "line_features": False}),
    ],
    "collapse": [
        Plan("connect4", "alphazero", {"opening_plies": 0, "noise": 0, "temperature": 0}),
        Plan("connect4", "ppo", {"opening_plies": 0, "entropy_bonus": 0, "learning_rate": 0.02}),
    ],
    "shaping": [
        Plan("connect3", "dqn", {"threat_reward": 1, "block_reward": 1, "games": 64}),
        Plan("connect4", "ppo", {"threat_reward": 0.5, "opponent": "rules:noise=0.3"}),
    ],
}
HEALTHY = [
    Plan("connect4", "td"),
    Plan("connect4", "alphazero"),
    Plan("connect4", "dqn"),
    Plan("connect4", "ppo"),
    Plan("connect3", "dqn", {"opponent": "self+pool+curriculum", "threat_reward": 0.02}),
    Plan("tictactoe", "alphazero"),
    Plan("othello", "td"),
    Plan("pig", "ppo"),
    Plan("backgammon", "td"),
    Plan("blocks", "dqn"),
]


def trained(plan: Plan, folder: Path, seed: int, minutes: float, workers: int | None) -> Training:
    """With the `quick` preset."""
    folder.parent.mkdir(parents=True, exist_ok=True)
    if (spec := plan.game).endswith(".py"):
        (file := folder.parent / spec).write_text(HANDS, "utf-8")
        spec = str(file)
    part = minutes / 2 if plan.later else minutes
    values = {"preset": "quick", "minutes": part, **plan.settings}
    run = Run.plan(folder, make_game(spec), plan.algorithm, values, seed)
    (training := Training(run, Options(workers=workers))).train()
    if plan.later:
        options = Options(resume=True, more_minutes=part, workers=workers)
        (training := Training(run.with_changes(plan.later), options)).train()
    return training
