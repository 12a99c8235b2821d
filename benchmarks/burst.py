"""Burst Chess: the speed of random play, and `python -m benchmarks.burst AGENT...` for strength."""

import sys
import time

import numpy as np

from agents import make_agent
from agents.arena.matches import Match
from agents.arena.results import standings
from engines import make_game
from engines.burst.game import Burst
from engines.burst.kernels import PLY
from engines.compiled import Buffer, kernel
from engines.two_player import Rules, copy_state, playout

_OPPONENTS = ("greedy", "alphabeta:depth=4", "mcts:simulations=10000")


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
    print(f"random play: {rate / 1e6:.1f} million plies a second (target 2, aim 3.8)")
    agent = make_agent(game)
    agent.warm_up()
    position = Match(game, ("random", "random"), 1).play()[0].steps(game)[50].position
    print(f"a move of the default agent: {agent.final_analysis(position).seconds:.2f} s (target 1)")


def strength(name: str) -> None:
    game, spec = make_game("burst"), f"{name}:simulations=800"
    for opponent in _OPPONENTS:
        match = Match(game, (spec, opponent), 100, opening_plies=24, seed=1)
        print(f"{name} against {opponent}: {standings(match, match.play())[0].record.score:.1%}")
    for played in Match(game, (spec, "rush"), 2, seed=1).play():
        seat = game.player_name(1 if played.seats[0] == 0 else -1)
        print(f"  as {seat} against rush: {played.outcome.description} at ply {len(played.moves)}")


if __name__ == "__main__":
    if len(sys.argv) == 1:
        speed()
    for argument in sys.argv[1:] or ["td", "alphazero"]:
        strength(argument)
