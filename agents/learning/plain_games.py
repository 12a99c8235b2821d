"""What the learners of plain games share, and the agent of a model that scores moves."""

from collections.abc import Iterator, Sequence
from typing import Any, ClassVar

import numpy as np

from agents.agent import Agent, Analysis, Candidate, Meter, Score, ScoreKind
from agents.jobs.heartbeat import Heartbeat
from agents.learning.agent import ModelSettings, named_model
from agents.learning.metrics import MATCH_METRICS, POINTS, Metric
from agents.learning.players import Player, alone, board_scores
from agents.learning.trainer import AgentMaker, Algorithm, SettingsT
from agents.models.model import PlainModel, SearchModel, softmax
from agents.models.move_model import MoveModel
from agents.models.observer import FeatureObserver
from agents.models.pattern_model import PatternModel
from agents.search.results import score_of
from engines.game import Game, ListableGame, Move, Position
from engines.plain_game import PythonGame
from engines.support.settings import Value
from engines.two_player import TwoPlayerGame

_MEMORY_BYTES = 400_000_000  # for the moves that a learner keeps


class PlainAlgorithm(Algorithm[PythonGame, SettingsT]):
    needs: ClassVar[type] = PythonGame
    test_metrics: ClassVar[tuple[Metric, ...]] = (*MATCH_METRICS, POINTS)

    @classmethod
    def check(cls, game: PythonGame, settings: SettingsT, make_agent: AgentMaker) -> None:
        FeatureObserver(game)  # It says so if the game has no features.

    @classmethod
    def player(
        cls, model: Any, settings: SettingsT, rng: np.random.Generator, heartbeat: Heartbeat
    ) -> Player:
        return alone(model, heartbeat)

    @classmethod
    def fitted(cls, game: PythonGame, usual: SettingsT) -> dict[str, Value]:
        """A one-player game grows longer as it is learned, and the moves must fit the memory."""
        changes: dict[str, Value] = {}
        if game.player_count == 1:
            changes["test_games"] = usual.test_games // 5
        values = usual.values()
        if values.keys() & {"buffer", "turns"} and game.has_features:
            observer = FeatureObserver(game, has_head=True)
            rows = 3 + (game.survey.most_moves if observer.outputs == 1 else 0)
            most = max(1_000, _MEMORY_BYTES // (4 * rows * observer.size + 5 * observer.outputs))
            if "buffer" in values:
                changes["buffer"] = min(int(values["buffer"]), most)
            if "turns" in values:
                changes["turns"] = max(8, min(int(values["turns"]), most // int(values["games"])))
        return changes


def ranked_by(
    model: PlainModel | SearchModel,
    position: Position,
    moves: Sequence[Move],
    rng: np.random.Generator,
) -> tuple[Candidate, ...]:
    game = model.game
    if isinstance(model, SearchModel):
        scores: Sequence[float] = board_scores(model, [position])[0, list(moves)].tolist()
    else:
        scores = model.scores(position, moves)
    player = game.player(position)
    priors = softmax(scores)
    order = rng.permutation(len(moves)).tolist()  # Ties fall at random.
    order.sort(key=lambda index: -scores[index])
    if model.gives_values:
        points = game.points(position)
        return tuple(
            Candidate(moves[i], score_of(game, points + scores[i], player), (moves[i],))
            for i in order
        )
    return tuple(
        Candidate(
            moves[i], Score(ScoreKind.POINTS, scores[i], player), (moves[i],), prior=priors[i]
        )
        for i in order
    )


class MoveModelAgent(Agent):
    """Plays the move that its model scores highest, with no search."""

    settings_type = ModelSettings
    needs: ClassVar[type] = PythonGame
    game: ListableGame[Any, Any]

    def __init__(
        self, game: Game[Any, Any], settings: ModelSettings, rng: np.random.Generator
    ) -> None:
        super().__init__(game, settings, rng)
        self.model: PlainModel | SearchModel = named_model(self, settings.model) or self.untrained()

    def untrained(self) -> PlainModel | SearchModel:
        if isinstance(self.game, TwoPlayerGame):
            return PatternModel.untrained(self.game, 32, 32, self.rng)
        return MoveModel.untrained(self.game, self.name, self.rng)

    def search(self, position: Position, moves: Sequence[Move], meter: Meter) -> Iterator[Analysis]:
        ranked = ranked_by(self.model, position, moves, self.rng)
        yield Analysis(position, ranked, len(moves), meter.seconds)
