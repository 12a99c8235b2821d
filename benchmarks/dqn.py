"""Two-player DQN without search: `python -m benchmarks.dqn [CONNECT4_AGENT CONNECT3_AGENT]`."""

import sys

from agents.arena.matches import Match
from agents.arena.results import standings
from benchmarks.measuring import report
from engines import make_game


def main(four: str = "dqn", three: str = "dqn") -> None:
    for opponent, target in (("rules", "must 80%, aim 95%"), ("random", "must 98%")):
        match = Match(make_game("connect4"), (four, opponent), 400, opening_plies=2, seed=1)
        score = standings(match, match.play())[0].record.score
        report(f"Connect Four against {opponent}", f"{score:.1%}", target)
    games = Match(make_game("connect3"), (three, "rules:forks=true"), 800, seed=1).play()
    wins = [game.outcome.winner == 1 for game in games if game.seats[0] == 0]
    report("Connect Three, won as first player", f"{sum(wins)} of {len(wins)}", "must all")


if __name__ == "__main__":
    main(*sys.argv[1:3])
