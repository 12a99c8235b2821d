"""The `greedy` agent: the move after which the game's own estimate is best."""

from collections.abc import Iterator, Sequence
from typing import Any, ClassVar

import numpy as np

from agents.agent import WIN_POINTS, Agent, Analysis, Candidate, Meter, Score, ScoreKind
from engines.compiled import Buffer, kernel
from engines.game import Position, Verdict
from engines.two_player import ONGOING, Rules, TwoPlayerGame, copy_state, play, static_score


@kernel
def _score_moves(rules: Rules, state: Buffer, after: Buffer, moves: Buffer, points: Buffer) -> None:
    for index in range(len(moves)):
        copy_state(rules, state, after)
        result = play(rules, after, moves[index])
        points[index] = -static_score(rules, after) if result == ONGOING else result * WIN_POINTS


class GreedyAgent(Agent):
    name = "greedy"
    title = "Greedy"
    description = "Looks one move ahead, and takes what the hand-made formula likes best."
    needs: ClassVar[type] = TwoPlayerGame
    game: TwoPlayerGame[Any]

    def search(self, position: Position, moves: Sequence[int], meter: Meter) -> Iterator[Analysis]:
        shuffled, state = self.rng.permutation(moves), self.game.state(position)  # Ties at random.
        points = np.zeros(len(moves))
        player = self.game.player(position)
        _score_moves(self.game.rules, state, state.copy(), shuffled, points)
        meter.restart()
        ranked = sorted(zip(points.tolist(), shuffled.tolist(), strict=True), key=lambda p: -p[0])
        candidates = tuple(
            Candidate(
                move,
                Score(ScoreKind.POINTS, value + 0.0, player),
                (move,),
                verdict=Verdict(int(value) // WIN_POINTS, 1) if abs(value) == WIN_POINTS else None,
            )
            for value, move in ranked
        )
        yield Analysis(position, candidates, len(moves), meter.seconds)
