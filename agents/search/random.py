"""The `random` agent."""

from collections.abc import Iterator, Sequence
from typing import Any

from agents.agent import Agent, Analysis, Candidate, Meter, Score, ScoreKind
from engines.game import ListableGame, Move, Position


class RandomAgent(Agent):
    name = "random"
    title = "Random"
    description = "Plays any legal move. The floor that every other agent should beat."
    needs = ListableGame
    game: ListableGame[Any, Any]

    def search(self, position: Position, moves: Sequence[Move], meter: Meter) -> Iterator[Analysis]:
        score = Score(ScoreKind.POINTS, 0, self.game.player(position))
        shuffled = [moves[index] for index in self.rng.permutation(len(moves))]
        candidates = [Candidate(move, score, (move,), prior=1 / len(moves)) for move in shuffled]
        yield Analysis(position, tuple(candidates), len(moves), meter.seconds)
