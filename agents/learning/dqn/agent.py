"""The `dqn` agent: the move with the highest Q, with no search."""

from collections.abc import Iterator, Sequence

from agents.agent import Analysis, Candidate, Meter, Score, ScoreKind
from agents.learning.plain_games import MoveModelAgent
from agents.learning.players import board_scores
from agents.models.model import SearchModel
from engines.game import Position
from engines.two_player import TwoPlayerGame


class PlainDqnAgent(MoveModelAgent):
    name = "dqn"
    title = "DQN model"
    description = "Scores each move by the rewards that a network expects to follow it."


class DqnAgent(PlainDqnAgent):
    needs = TwoPlayerGame
    model: SearchModel

    def search(self, position: Position, moves: Sequence[int], meter: Meter) -> Iterator[Analysis]:
        """Q runs from −1 to 1 unless shaping has blown it up, so it is shown as a win chance."""
        values = board_scores(self.model, [position])[0].tolist()
        player = self.game.player(position)
        candidates = tuple(
            Candidate(
                move,
                Score(ScoreKind.WIN_CHANCE, min(1, max(0, (values[move] + 1) / 2)), player),
                (move,),
                details={"Q": round(values[move], 3)},
            )
            for move in sorted(moves, key=lambda move: -values[move])
        )
        yield Analysis(position, candidates, len(moves), meter.seconds)
