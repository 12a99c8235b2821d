"""Burst Chess: the speed of random play, and `python -m benchmarks.burst AGENT...` for strength."""

import sys
import time

import numpy as np

from agents import make_agent
from agents.arena.matches import Match
from agents.arena.results import standings
from benchmarks.measuring import report
from engines import make_game
from engines.burst.game import Burst
from engines.burst.kernels import PLY
from engines.compiled import Buffer, kernel
from engines.two_player import Rules, copy_state, playout

_TARGETS = {
    "greedy": "must 95%",
    "alphabeta:depth=4": "must 95%, aim 100%",
    "mcts:simulations=10000": "must 95%, aim 100%",
}


@kernel
def _random_games(rules: Rules, start: Buffer, state: Buffer, seed: Buffer, games: int) -> int:
    plies = 0
    for _ in range(games):
        copy_state(rules, start, state)
        playout(rules, state, seed)
        plies += state[PLY]
    return plies


def speed() -> None:
    game = Burst()
    arguments = game.rules, game.state(game.start()), game.state(game.start()), np.array([1])
    _random_games(*arguments, 1)
    started = time.perf_counter()
    rate = _random_games(*arguments, 100_000) / (time.perf_counter() - started)
    report("random play, million plies a second", f"{rate / 1e6:.1f}", "plain C++ 3.8; must 2")
    agent = make_agent(game)
    agent.warm_up()
    position = Match(game, ("random", "random"), 1).play()[0].steps(game)[50].position
    seconds = agent.final_analysis(position).seconds
    report("a move of the default agent", f"{seconds:.2f} s", "must 1 s")


def strength(name: str) -> None:
    game, spec = make_game("burst"), f"{name}:simulations=800"
    for opponent, target in _TARGETS.items():
        match = Match(game, (spec, opponent), 100, opening_plies=24, seed=1)
        score = standings(match, match.play())[0].record.score
        report(f"{name} against {opponent}", f"{score:.1%}", target)
    for played in Match(game, (spec, "rush"), 2, seed=1).play():
        seat = game.presentation.player_name(1 if played.seats[0] == 0 else -1)
        result = f"{played.outcome.description}, ply {len(played.moves)}"
        report(f"{name} as {seat} against rush", result, "must win, as Red by ply 43")


if __name__ == "__main__":
    if len(sys.argv) == 1:
        speed()
    for argument in sys.argv[1:] or ["td", "alphazero"]:
        strength(argument)
