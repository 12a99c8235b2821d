"""How a backgammon run is tested. All of it is our own: no outside data goes into a curve."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from typing import Any

import numpy as np

from agents.knowledge.backgammon import bearoff
from agents.knowledge.backgammon.model import BackgammonModel
from agents.knowledge.backgammon.network import RESULT_COUNT, RESULTS, new_activity, predict
from agents.knowledge.backgammon.self_play import new_workspace, play_match
from agents.learning.trainer import TESTING, Context, Evaluation, RunSettings, TestResult
from engines.backgammon.arrays import board_of, own_plays
from engines.backgammon.board import HOME, START
from engines.backgammon.kernels import BOARD_BYTES, DICE, OTHER, list_plays
from engines.compiled import Buffer, kernel

_BEAROFFS = 1_000
_PAIRS_A_JOB = 50


def match_points(model: BackgammonModel, rival: BackgammonModel | None, seeds: Buffer) -> Buffer:
    """The model's mean points in each pair of games. No rival means the heuristic player."""
    other = rival.compiled if rival else model.compiled._replace(weights=model.weights[:0])
    start, points = board_of((START, START)), np.zeros(len(seeds))
    play_match(model.compiled, other, start, seeds, new_workspace(), start.copy(), points)
    return points


@kernel
def _look_up_all(table: Buffer, boards: Buffer, chances: Buffer) -> None:
    for index in range(len(boards)):
        bearoff.look_up(table, boards[index], chances[index])


@cache
def _bearoffs() -> tuple[Buffer, Buffer, Buffer]:
    """Close races with a choice: the boards after all their plays, each play's loss, and starts."""
    rng, plays = np.random.default_rng(0), own_plays()
    homes, table = bearoff.home_boards(), bearoff.table()
    by_pips = homes[np.argsort(homes @ np.arange(HOME + 1), kind="stable")]
    boards, losses = list[Buffer](), list[Buffer]()
    while len(boards) < _BEAROFFS:
        # Small boards are few among all boards, but every game passes through them.
        rank = 30 + int(0.8 * len(homes) * rng.random() ** 3)
        board = np.zeros(BOARD_BYTES, np.int8)
        board[: HOME + 1] = by_pips[rank]
        board[OTHER : OTHER + HOME + 1] = by_pips[int(rank * rng.uniform(0.6, 1.2))]
        high, low = DICE[rng.integers(len(DICE))]
        after = plays.boards[: list_plays(board, high, low, plays)].copy()
        chances = np.zeros((len(after), RESULT_COUNT), np.float32)
        _look_up_all(table, after, chances)
        if np.ptp(equities := chances @ RESULTS) > 0:
            boards.append(after)
            losses.append(equities - equities.min())
    return np.concatenate(boards), np.concatenate(losses), np.cumsum([*map(len, boards)])[:-1]


def bearoff_loss(model: BackgammonModel) -> float:
    """In thousandths of equity a decision."""
    boards, losses, starts = _bearoffs()
    chances = np.zeros((len(boards), RESULT_COUNT), np.float32)
    predict(model.compiled, boards, len(boards), new_activity(), chances)
    decisions = zip(np.split(chances @ RESULTS, starts), np.split(losses, starts), strict=True)
    return 1_000 * float(np.mean([loss[guesses.argmin()] for guesses, loss in decisions]))


class BackgammonEvaluation(Evaluation):
    def __init__(self, settings: RunSettings, context: Context) -> None:
        self._pairs, self._context = settings.test_games // 2, context

    def probe(self, step: int, model: Callable[[], Any]) -> dict[str, float]:
        return {"bearoff_loss": bearoff_loss(model())}

    def evaluate(
        self, step: int, model: Any, best: Any | None, earlier: Sequence[Any]
    ) -> TestResult:
        metrics = self.probe(step, lambda: model)
        metrics["points_vs_heuristic"] = float(self._points(step, model, None).mean())
        if best is None:
            return TestResult(metrics, is_best=True, is_clear_gain=True)
        leads = self._points(step, model, best)
        # The newer model is nearly always the better, and a test of it is mostly luck.
        margin = leads.std() / len(leads) ** 0.5
        metrics["points_vs_best"] = lead = float(leads.mean())
        return TestResult(metrics, bool(lead >= -3 * margin), bool(lead > margin))

    def _points(self, step: int, model: Any, rival: Any) -> Buffer:
        def play(seeds: Buffer) -> Buffer:
            self._context.heartbeat()
            return match_points(model, rival, seeds)

        seeds = self._context.rng(step, TESTING).integers(2**63, size=self._pairs)
        shares = np.array_split(seeds, -(-self._pairs // _PAIRS_A_JOB))
        return np.concatenate(self._context.pool.run([partial(play, share) for share in shares]))
