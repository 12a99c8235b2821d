"""What the three learners of falling blocks share: their practice game, their tests and metrics."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, ClassVar, TypeVar

import numpy as np
from numpy.typing import NDArray

from agents.jobs.heartbeat import no_heartbeat
from agents.knowledge.blocks.games import Player
from agents.knowledge.blocks.kernels import Evaluator, new_scratch, score_moves
from agents.knowledge.blocks.model import AfterStateModel
from agents.learning.evaluation import (
    NOBODY,
    TESTING,
    Evaluation,
    Opponent,
    Replayed,
    Test,
    TestGame,
    TestResult,
    mean_of,
)
from agents.learning.metrics import Metric
from agents.learning.trainer import Algorithm, Context, RunSettings
from engines.blocks.game import Blocks, BlocksSettings
from engines.blocks.placements import MAX_HEIGHT
from engines.game import FIRST_PLAYER, Step
from engines.support.errors import SettingError
from engines.support.settings import setting

_GAMES_A_JOB = 10
_EXAMPLE_PIECES, _REPLAYED_PIECES = 80, 200
_FEATURES_HELP = (
    "full has the nine features of the research, basic the five of the tutorials, all both."
)

PIECES_PER_SECOND = Metric(
    "pieces_per_second",
    "pieces a second",
    "Throughput",
    True,
    "Pieces placed in training.",
    unit="Pieces a second",
)


class PracticeSettings(RunSettings):
    features: str = setting(
        "full",
        _FEATURES_HELP,
        choices=("full", "basic", "all"),
    )
    practice_height: int = setting(
        10, "Learning needs games that end, so it uses a field no higher than this.", 4, MAX_HEIGHT
    )
    max_pieces: int = setting(100_000, "A game is cut off after this many pieces.", 10, 10**9)


def practice_game(game: Blocks, settings: PracticeSettings) -> Blocks:
    """Low, with straight drops and uniform pieces: on the usual field, the small benchmark."""
    height = min(game.settings.height, settings.practice_height)
    return Blocks(BlocksSettings(game.settings.width, height, "drop", "uniform", preview=0))


def games_job(
    game: Blocks, evaluator: Evaluator, seeds: Sequence[int], cap: int, context: Context
) -> "partial[list[int]]":
    """A job that gives the lines of a game for each seed."""
    return partial(_lines, game, evaluator, seeds, cap, heartbeat=context.heartbeat)


def _lines(
    game: Blocks,
    evaluator: Evaluator,
    seeds: Sequence[int],
    cap: int,
    heartbeat: Callable[[], None] = no_heartbeat,
) -> list[int]:
    player = Player(game, evaluator, heartbeat)
    return [player.lines(seed, cap) for seed in seeds]


def example_game(model: AfterStateModel) -> Sequence[int]:
    """The start of the run's own game, to show."""
    game = model.game
    evaluator = model.evaluator(model.game.well.height)
    if not game.well.garbage:  # The compiled player knows no garbage.
        return (
            Player(game, evaluator, lambda: None)
            .play(0, _EXAMPLE_PIECES, 2 * _EXAMPLE_PIECES)
            .moves
        )
    position = game.start()
    played = list[int]()
    scratch = new_scratch(evaluator)
    while len(played) < _EXAMPLE_PIECES and (moves := game.legal_moves(position)):
        scores = scratch.scores[0]
        rows = np.array(position.bits)
        score_moves(game.well, evaluator, scratch, rows, np.array(moves), len(moves), scores)
        played.append(moves[int(scores[: len(moves)].argmax())])
        position = game.step(position, played[-1])
    return played


def require_same_shape(model: AfterStateModel, features: str, hidden: int) -> None:
    if (model.feature_set, model.hidden) != (features, hidden):
        raise SettingError(
            "that model has features={} and hidden={}", model.feature_set, model.hidden
        )


class LinesEvaluation(Evaluation):
    def __init__(self, game: Blocks, settings: PracticeSettings, context: Context) -> None:
        self._game = practice_game(game, settings)
        self._settings = settings
        self._context = context

    def evaluate(self, test: Test) -> TestResult:
        """The best model plays afresh too, or one lucky test would keep it on top for ever."""
        seeds = self._context.rng(test.step, TESTING).integers(2**62, size=test.games).tolist()
        lines = self._lines(test.model, seeds)
        best = test.best_model()
        leads = lines - self._lines(best, seeds) if best else np.ones(1)
        games = [TestGame(FIRST_PLAYER, *each) for each in zip(lines.tolist(), seeds, strict=True)]
        return TestResult.of(mean_of("lines", lines), leads, {NOBODY: games})

    def _lines(self, model: AfterStateModel, seeds: list[int]) -> NDArray[np.int64]:
        evaluator = model.evaluator(self._game.well.height)
        cap = self._settings.max_pieces
        shares = (
            seeds[first : first + _GAMES_A_JOB] for first in range(0, len(seeds), _GAMES_A_JOB)
        )
        jobs = [games_job(self._game, evaluator, share, cap, self._context) for share in shares]
        return np.concatenate(self._context.pool.spread(jobs, self._context.heartbeat))


SettingsT = TypeVar("SettingsT", bound=PracticeSettings)


class BlocksAlgorithm(Algorithm[Blocks, SettingsT]):
    needs = Blocks
    networks: ClassVar = {"afterstate": "agents.knowledge.blocks.model:AfterStateModel"}
    test_metrics = (
        Metric(
            "lines",
            "test",
            "Lines a game",
            True,
            "The mean of fresh games on the practice field, without exploration. A game's length "
            "varies about as much as its mean, so 100 games leave an error of a tenth.",
        ),
    )

    @classmethod
    def evaluation(cls, game: Blocks, settings: SettingsT, context: Context) -> Evaluation:
        return LinesEvaluation(game, settings, context)

    @classmethod
    def replay(
        cls, settings: SettingsT, model: Any, rival: Any, opponent: Opponent, played: TestGame
    ) -> Replayed:
        """Only the end of a long game, which is where it went wrong."""
        game = practice_game(model.game, settings)
        player = Player(game, model.evaluator(game.well.height), no_heartbeat)
        solo = player.play(played.seed, settings.max_pieces, _REPLAYED_PIECES)
        steps = [Step(None, solo.start)]
        for move in solo.moves:
            steps.append(Step(move, game.play(steps[-1].position, move)))
        return Replayed(game, steps)
