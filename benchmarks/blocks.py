"""Falling blocks: speed and the presets, or `python -m benchmarks.blocks AGENT...` for strength."""

import sys
import time

from agents import make_agent
from agents.arena.matches import Match
from agents.arena.results import solo_results
from agents.blocks.agents import PRESETS
from engines import make_game

SMALL = "blocks:height=10,moves=drop,pieces=uniform,preview=0"


def speed() -> None:
    for mode, target in (("drop", "300,000; aim 1,000,000"), ("reach", "30,000")):
        agent = make_agent(make_game(f"blocks:moves={mode},pieces=uniform"), "heuristic")
        agent.warm_up()
        started = time.perf_counter()
        solo = agent.play_alone(1, 500_000, 1_000, lambda: None)
        assert solo is not None
        rate = solo.plies / (time.perf_counter() - started)
        print(f"moves={mode}: {rate:,.0f} pieces a second (target {target})")


def strength(spec: str, games: int = 1_000) -> None:
    figures = []
    for game, count, cap in ((SMALL, games, 10**6), ("blocks", 20, 20_000)):
        match = Match(make_game(game), (spec,), count, seed=1, max_plies=cap)
        (result,) = solo_results(match, match.play())
        figures.append(f"{result.mean:,.0f} ± {result.stderr:,.0f} ({result.capped} cut off)")
    print(f"{spec}: small benchmark {figures[0]}; default game {figures[1]}", flush=True)


if __name__ == "__main__":
    if len(sys.argv) == 1:
        speed()
    presets = [f"heuristic:weights={name}" for name in PRESETS]
    for argument in sys.argv[1:] or [*presets, "genetic", "dqn", "ppo"]:
        strength(argument)
