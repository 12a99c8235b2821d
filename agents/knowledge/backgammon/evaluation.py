"""How a backgammon run is tested. All of it is our own: no outside data goes into a curve."""

import math
from collections.abc import Callable, Sequence
from functools import cache, partial
from itertools import combinations
from typing import Any

import numpy as np

from agents.knowledge.backgammon import bearoff
from agents.knowledge.backgammon.matches import Side, first_game, heuristic_side, play_games
from agents.knowledge.backgammon.model import BackgammonModel
from agents.knowledge.backgammon.network import RESULT_COUNT, RESULTS, new_activity, predict
from agents.learning.evaluation import (
    RANDOM,
    TESTING,
    Evaluation,
    Opponent,
    Replayed,
    Tally,
    Test,
    TestGame,
    TestResult,
    half_random,
    mean_of,
    pair_means,
)
from agents.learning.trainer import Context
from engines.backgammon.arrays import own_plays
from engines.backgammon.board import HOME
from engines.backgammon.kernels import BOARD_BYTES, DICE, OTHER, list_plays
from engines.compiled import Buffer, kernel
from engines.game import FIRST_PLAYER, SECOND_PLAYER

_BEAROFFS = 1_000
_PAIRS_A_JOB, _LADDER_PAIRS = 50, 300
_GREEDY = "greedy"
_NOISES: dict[Opponent, float] = {RANDOM: 1.0, half_random(_GREEDY): 0.5, _GREEDY: 0.0}


def play_pairs(own: Side, other: Side, seeds: Buffer) -> list[TestGame]:
    """Two games on each seed's dice, one from each seat."""
    firsts = play_games(own, other, seeds)[0]
    seconds = 0 - play_games(other, own, seeds)[0]
    return [
        TestGame(seat, result, seed)
        for seed, *results in zip(seeds.tolist(), firsts.tolist(), seconds.tolist(), strict=True)
        for seat, result in zip((FIRST_PLAYER, SECOND_PLAYER), results, strict=True)
    ]


def replay(model: BackgammonModel, rival: Any, opponent: Opponent, played: TestGame) -> Replayed:
    other = Side(rival.compiled) if rival else heuristic_side(model, _NOISES.get(opponent, 0.0))
    first, second = (Side(model.compiled), other)[:: played.seat]
    turns = play_games(first, second, np.array([played.seed]))[1]
    return Replayed(model.game, first_game(model.game, turns))


@kernel
def _look_up_all(table: Buffer, boards: Buffer, chances: Buffer) -> None:
    for index in range(len(boards)):
        bearoff.look_up(table, boards[index], chances[index])


@cache
def _bearoffs() -> tuple[Buffer, Buffer, Buffer]:
    """Close races with a choice: the boards after all their plays, each play's loss, and starts."""
    rng = np.random.default_rng(0)
    plays = own_plays()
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


def bearoff_losses(model: BackgammonModel) -> list[float]:
    """The loss of each bear-off decision, in thousandths of equity."""
    boards, losses, starts = _bearoffs()
    chances = np.zeros((len(boards), RESULT_COUNT), np.float32)
    predict(model.compiled, boards, len(boards), new_activity(), chances)
    decisions = zip(np.split(chances @ RESULTS, starts), np.split(losses, starts), strict=True)
    return [1_000 * float(loss[guesses.argmin()]) for guesses, loss in decisions]


class BackgammonEvaluation(Evaluation):
    is_rated = True

    def __init__(self, untrained: BackgammonModel, context: Context) -> None:
        self._context = context
        self._fixed = {spec: heuristic_side(untrained, noise) for spec, noise in _NOISES.items()}

    def ladder(self) -> Sequence[Tally]:
        seeds = np.random.default_rng(0).integers(2**63, size=_LADDER_PAIRS)
        tallies = []
        for first, second in combinations(self._fixed, 2):
            games = self._play(self._fixed[first], self._fixed[second], seeds)
            tallies.append(Tally.of(first, second, [each.result for each in games]))
        return tallies

    def probe(self, step: int, model: Callable[[], Any]) -> dict[str, float]:
        return mean_of("bearoff_loss", bearoff_losses(model()))

    def evaluate(self, test: Test) -> TestResult:
        own = Side(test.model.compiled)
        games = dict[Opponent, list[TestGame]]()
        seeds = self._context.rng(test.step, TESTING).integers(2**63, size=max(1, test.games // 2))
        few = seeds[: max(1, len(seeds) // 8)]
        games[RANDOM] = self._play(own, self._fixed[RANDOM], few)
        games[_GREEDY] = self._play(own, self._fixed[_GREEDY], seeds)
        for step in test.others:
            if other := test.load(step):
                games[step] = self._play(own, Side(other.compiled), few)
        metrics = self.probe(test.step, lambda: test.model)
        metrics |= mean_of("points_vs_heuristic", pair_means(games[_GREEDY], as_scores=False))
        if test.best is None or not (best := test.best_model()):
            return TestResult(metrics, is_best=True, is_clear_gain=True, games=games)
        games[test.best] = self._play(own, Side(best.compiled), seeds)
        metrics |= mean_of("points_vs_best", leads := pair_means(games[test.best], as_scores=False))
        # The newer model is nearly always the better, and a test of it is mostly luck.
        lead = leads.mean()
        margin = leads.std() / len(leads) ** 0.5
        return TestResult(metrics, bool(lead >= -3 * margin), bool(lead > margin), games)

    def _play(self, own: Side, other: Side, seeds: Buffer) -> list[TestGame]:
        def play(share: Buffer) -> list[TestGame]:
            self._context.heartbeat()
            return play_pairs(own, other, share)

        jobs = max(
            math.ceil(len(seeds) / _PAIRS_A_JOB), min(len(seeds), self._context.pool.workers)
        )
        played = self._context.pool.run([partial(play, s) for s in np.array_split(seeds, jobs)])
        return [game for games in played for game in games]
