"""The batch of games, the starter learner, and `ppo` beside sb3-contrib's MaskablePPO.

`python -m benchmarks.learners [batch|starter|peer]` runs one of the three.
"""

import statistics
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from contextlib import closing
from pathlib import Path
from typing import Any

import numpy as np
import torch

import agents
from agents.catalog import algorithm_for, stored_agent
from agents.jobs.heartbeat import no_heartbeat
from agents.jobs.pool import JobPool
from agents.learning.batch.build import make_batch
from agents.learning.batch.settings import BatchSettings
from agents.learning.players import Player, alone
from agents.learning.trainer import Context
from agents.models.blueprint import users_observer
from agents.users.learners.games import Games
from benchmarks.measuring import peer, report
from engines.adapters import gymnasium_env
from engines.connect.game import ConnectFour
from engines.game import Move, Position
from workbench.study.loading import starter

SEEDS = (1, 2, 3)
OPPONENT, WANTED, TEST_GAMES, MOST_SECONDS = "rules:noise=0.3", 0.6, 400, 900
GAME = ConnectFour()


def batch() -> None:
    """As a user's learner meets it: tensors of planes, and each action checked."""
    torch.set_num_threads(1)
    for count in (256, 1_024):
        observer, rng = users_observer(GAME), np.random.default_rng(0)
        inner = make_batch(observer, BatchSettings(games=count))
        inner.begin(rng)
        games, rates = Games(inner, observer, rng), []
        for _ in range(5):
            seconds, turns = 0.0, 1_000_000 // count
            for _ in range(turns):
                started = time.perf_counter()
                legal = games.observe().legal
                seconds += time.perf_counter() - started
                actions = (torch.rand(legal.shape) + legal).argmax(dim=1)  # This is not timed.
                started = time.perf_counter()
                games.step(actions)
                seconds += time.perf_counter() - started
            rates.append(turns * count / seconds)
        figure = f"{statistics.median(rates):,.0f} steps/s"
        report(f"{count:,} games of Connect Four", figure, "must 500,000, aim 2,000,000")


def starter_learner() -> None:
    with tempfile.TemporaryDirectory() as folder:
        (file := Path(folder, "mine.py")).write_bytes(starter("learner", Path("mine.py")))
        for seed in SEEDS:
            run = agents.train("connect3", file, Path(folder, str(seed)), minutes=1, seed=seed)
            score = agents.match("connect3", [run, "random"], 2_000, seed=1)[0]["score"]
            report(f"The starter against random, seed {seed}", f"{score:.1%}", "must 90%, aim 97%")


def _score(player: Player, seed: int) -> float:
    """From both seats, with no random opening: the opponent's noise varies the games."""
    rival, total = agents.make_agent(GAME, OPPONENT, seed), 0.0
    for seat in (1, -1):
        positions = [GAME.start()] * (TEST_GAMES // 2)
        while going := [n for n, each in enumerate(positions) if not GAME.outcome(each)]:
            turns = [positions[n] for n in going]
            moves = player(turns) if GAME.player(turns[0]) == seat else map(rival.choose, turns)
            for number, move in zip(going, moves, strict=True):
                positions[number] = GAME.play(positions[number], move)
        total += sum((1 + seat * (GAME.result(each) or 0)) / 2 for each in positions)
    return total / TEST_GAMES


def _seconds_to_win(learn: Callable[[], object], player: Callable[[], Player]) -> float:
    """Only learning is timed. A test follows each twentieth of the time so far."""
    seconds = next_test = 0.0
    while seconds < MOST_SECONDS:
        started = time.perf_counter()
        learn()
        seconds += time.perf_counter() - started
        if seconds >= next_test:
            next_test = 1.05 * seconds
            # A second test keeps one lucky result from counting.
            if _score(player(), 1) >= WANTED and _score(player(), 2) >= WANTED:
                return seconds
    return float("inf")


def _ours(seed: int) -> float:
    algorithm = algorithm_for(GAME, "ppo")
    values = {"network": "mlp", "line_features": False, "hidden": 64, "opponent": OPPONENT}
    with closing(JobPool(1)) as pool:
        context = Context(seed, pool, no_heartbeat, stored_agent, "cpu")
        trainer = algorithm.trainer(GAME, algorithm.settings_from(GAME, values), context)
        steps = iter(range(1, 10**9))
        return _seconds_to_win(
            lambda: trainer.step(next(steps)), lambda: alone(trainer.model(), no_heartbeat)
        )


def _theirs(sb3: Any, seed: int, copies: int, **settings: Any) -> float:
    import gymnasium

    class BothSeats(gymnasium.Wrapper[Any, Any, Any, Any]):
        def reset(self, *, seed: int | None = None, options: Any = None) -> Any:
            return self.env.reset(seed=seed, options={"player": int(rng.choice([1, -1]))})

    rng = np.random.default_rng(seed)
    together = peer("stable_baselines3.common.vec_env").DummyVecEnv
    envs = together([lambda: BothSeats(gymnasium_env(GAME, OPPONENT))] * copies)
    layers = {"net_arch": [64, 64], "activation_fn": torch.nn.ReLU}
    model = sb3.MaskablePPO(
        "MlpPolicy", envs, seed=seed, policy_kwargs=layers, device="cpu", **settings
    )

    def player(positions: Sequence[Position]) -> list[Move]:
        masks = [[move in GAME.legal_moves(each) for move in GAME.all_moves] for each in positions]
        seen = np.array([GAME.features(each) for each in positions])
        return list(
            model.predict(seen, action_masks=np.array(masks), deterministic=True)[0].tolist()
        )

    return _seconds_to_win(lambda: model.learn(1, reset_num_timesteps=False), lambda: player)


def race() -> None:
    if not (sb3 := peer("sb3_contrib")):
        return
    torch.set_num_threads(1)
    like_ours = {
        "n_steps": 32,
        "batch_size": 512,
        "n_epochs": 4,
        "learning_rate": 0.002,
        "gamma": 1.0,
        "gae_lambda": 0.8,
        "ent_coef": 0.02,
    }
    runners: dict[str, Callable[[int], float]] = {
        "ppo": _ours,
        "MaskablePPO, its defaults": lambda seed: _theirs(sb3, seed, 1),
        "MaskablePPO, set like ours": lambda seed: _theirs(sb3, seed, 256, **like_ours),
    }
    times: dict[str, list[float]] = {name: [] for name in runners}
    for seed in SEEDS:  # in turns, since a machine's speed drifts
        for name, runner in runners.items():
            times[name].append(runner(seed))
    ours = statistics.median(times["ppo"])
    for name, seconds in times.items():
        beside = f"ours takes {ours / statistics.median(seconds):.2f}; must 0.5, aim 0.2"
        figure = ", ".join(f"{each:.1f} s" for each in seconds)
        report(f"{name}: 60% against {OPPONENT}", figure, "" if name == "ppo" else beside)


if __name__ == "__main__":
    parts = {"batch": batch, "starter": starter_learner, "peer": race}
    for part in sys.argv[1:] or parts:
        parts[part]()
