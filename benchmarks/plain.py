"""Plain games: the searches on Nim, the shipped learners, and plain MCTS beside OpenSpiel's."""

import statistics
import time
from functools import reduce
from itertools import product
from operator import xor
from typing import Any

import numpy as np

from agents import Budget, make_agent
from agents.arena.matches import Match
from agents.arena.results import solo_results, standings
from benchmarks.measuring import peer, report
from engines import make_game

LEARNERS = ("td", "dqn", "ppo", "genetic", "alphazero")
SIMULATIONS, ROUNDS = 5_000, 5


def nim() -> None:
    game = make_game("nim")
    won = [(heaps, 1) for heaps in product(range(4), range(5), range(6)) if reduce(xor, heaps)]
    for spec, target in (
        ("solver", "must all"),
        ("alphabeta", "must all"),
        ("mcts:simulations=5000", "must 90%, aim all"),
    ):
        agents = (make_agent(game, spec, seed) for seed in range(5))
        kept = [reduce(xor, game.play(p, agent.choose(p))[0]) == 0 for agent in agents for p in won]
        report(f"Nim, wins kept by {spec}", f"{sum(kept)} of {len(kept)}", target)


def pig() -> None:
    game, solver = make_game("pig"), make_agent(make_game("pig"), "solver")
    solved = solver.final_analysis(game.start())
    report(
        "Pig to 100, solved",
        f"{solved.nodes:,} positions, {solved.seconds:.0f} s",
        f"the first player wins {solved.candidates[0].score}",
    )
    for name in LEARNERS:
        match = Match(game, (name, "random"), 200 if name == "alphazero" else 1_000, seed=1)
        played = match.play()
        # What its moves give up against perfect play is exact, where a match would be noisy.
        losses: list[float] = []
        for each in played[:100]:
            seat, losses = 1 if each.seats[0] == 0 else -1, [*losses, 0.0]
            for (_, position), move in zip(each.steps(game), each.moves, strict=False):
                if game.player(position) == seat:
                    losses[-1] += _loss(solver, position, move)
        score = standings(match, played)[0].record.score
        report(
            f"Pig, {name} against random",
            f"{score:.1%}",
            f"must 80%; gives up {np.mean(losses):.1%} a game",
        )


def _loss(solver: Any, position: Any, move: Any) -> float:
    chances = {c.move: c.score.value for c in solver.final_analysis(position).candidates}
    return float(max(chances.values()) - chances[move])


def twenty_forty_eight() -> None:
    game = make_game("2048")
    match = Match(game, ("td", "random"), 200, seed=1)
    played = match.play()
    learner, chance = solo_results(match, played)
    ends = [reduce(game.step, each.moves, each.start)[0] for each in played if each.seats == (0,)]
    reached = np.mean([max(map(max, board)) >= 2048 for board in ends])
    beside = f"random {chance.mean:,.0f}: {learner.mean / chance.mean:.1f}×; must 5×"
    report("2048, td without search", f"{learner.mean:,.0f} ± {learner.stderr:,.0f}", beside)
    report("2048, TDL2048-Demo in C++, after 100,000 games", "68,664", "published, not run here")
    report("2048, games that reach 2048", f"{reached:.0%}", "aim 50%")


def speed() -> None:
    if not (pyspiel := peer("pyspiel")):
        return
    from open_spiel.python.algorithms import mcts

    game, theirs = make_game("openspiel:name=connect_four"), pyspiel.load_game("connect_four")
    our_rates, peer_rates = [], []
    for seed in range(ROUNDS):  # in turns, since a machine's speed drifts
        analysis = make_agent(game, "mcts", seed).final_analysis(game.start(), Budget(SIMULATIONS))
        our_rates.append(analysis.nodes / analysis.seconds)
        rng = np.random.RandomState(seed)
        bot = mcts.MCTSBot(
            theirs, 2, SIMULATIONS, mcts.RandomRolloutEvaluator(1, rng), random_state=rng
        )
        started = time.perf_counter()
        bot.step(theirs.new_initial_state())
        peer_rates.append(SIMULATIONS / (time.perf_counter() - started))
    ours, peers = statistics.median(our_rates), statistics.median(peer_rates)
    beside = f"OpenSpiel's Python bot {peers:,.0f}/s: {ours / peers:.1f}×; must 0.7×, aim 1.5×"
    report("plain MCTS on OpenSpiel's Connect Four", f"{ours:,.0f}/s", beside)


if __name__ == "__main__":
    speed()
    nim()
    twenty_forty_eight()
    pig()
