"""How a learner is tested during a run: matches, and mistakes against perfect play."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from typing import Any

import numpy as np
from numpy.typing import NDArray

from agents.catalog import agents_for
from agents.learning.players import Player, alone, one_by_one, play_alone, play_pairs
from agents.learning.trainer import TESTING, Context, Evaluation, SearchRunSettings, TestResult
from agents.runs.run import Run
from agents.runs.solved_positions import solved_positions
from engines.board.game import BoardGame
from engines.game import ListableGame, SolvableGame
from engines.plain_game import PythonGame
from engines.support.spec import parse_spec
from engines.two_player import TwoPlayerGame

_SEARCH_STEPS = 150_000  # moves in all the playouts of one test, which take about a second
_FEWEST_GAMES = 10


def evaluation_of(run: Run, context: Context) -> Evaluation:
    if own := run.algorithm.evaluation(run.game, run.settings, context):
        return own
    assert isinstance(run.game, ListableGame)
    kind = MatchEvaluation if run.game.player_count > 1 else SoloEvaluation
    return kind(run, run.game, context)


def opponents_of(game: ListableGame[Any, Any], games: int) -> dict[str, int]:
    """The fixed opponents, each with its number of games. The hardest is last.

    Without an estimate, `greedy` plays at random, so a small tree search takes its place. In
    Python its playouts are slow: a long game gets fewer test games, and a very long one none.
    """
    opponents = {"random": games}
    if any(agent.name == "rules" for agent in agents_for(game)):
        return opponents | {"rules": games}
    if _has_estimate(game):
        return opponents | {"greedy": games}
    if not isinstance(game, PythonGame):
        is_slow = isinstance(game, TwoPlayerGame) and game.is_interpreted
        return opponents if is_slow else opponents | {"mcts:simulations=100": games}
    # A side makes about a quarter of the longest game's moves, and a playout a third of them.
    steps = 1 + game.survey.longest**2 // 12
    fewest = max(16, 2 * game.survey.most_moves)
    simulations = max(fewest, min(100, _SEARCH_STEPS // (steps * games)))
    affordable = _SEARCH_STEPS / (simulations * steps)
    if affordable < _FEWEST_GAMES / 3:
        return opponents
    count = min(games, max(_FEWEST_GAMES, int(affordable)))
    return opponents | {f"mcts:simulations={simulations}": count}


def _has_estimate(game: ListableGame[Any, Any]) -> bool:
    if isinstance(game, PythonGame):
        return game.has_estimate
    if isinstance(game, BoardGame):
        return "estimate" in game.plain.functions
    if not isinstance(game, TwoPlayerGame):
        return False
    steps = game.random_moves(game.start(), Random(0))
    return any(game.estimate(p) for _, p in steps if game.result(p) is None)


class SoloEvaluation(Evaluation):
    def __init__(self, run: Run, game: ListableGame[Any, Any], context: Context) -> None:
        self._run, self._game, self._context = run, game, context

    def evaluate(
        self, step: int, model: Any, best: Any | None, earlier: Sequence[Any]
    ) -> TestResult:
        """The best model plays afresh too, or one lucky test would keep it on top for ever."""
        points = self._points(step, model)
        leads = points - self._points(step, best) if best else np.ones(1)
        return TestResult.of({"points": float(points.mean())}, leads)

    def _points(self, step: int, model: Any) -> NDArray[np.float64]:
        run, rng = self._run, self._context.rng(step, TESTING)
        player = run.algorithm.player(model, run.settings, rng, self._context.heartbeat)
        return play_alone(self._game, player, run.settings.test_games, rng)


class MatchEvaluation(Evaluation):
    def __init__(self, run: Run, game: ListableGame[Any, Any], context: Context) -> None:
        self._run, self._game, self._context = run, game, context
        self._opponents = opponents_of(game, run.settings.test_games)
        self._solved = []
        if isinstance(game, SolvableGame):
            self._solved = solved_positions(game, context.heartbeat)
        self._searches = isinstance(run.settings, SearchRunSettings)
        for spec in self._opponents:
            context.make_agent(game, spec, 0).warm_up()

    def probe(self, step: int, model: Callable[[], Any]) -> dict[str, float]:
        if self._searches and self._solved:
            return self._mistakes("mistakes_alone", alone(model(), self._context.heartbeat))
        rng = self._context.rng(step, TESTING)
        return self._mistakes("mistakes", self._player(model(), rng)) if self._solved else {}

    def evaluate(
        self, step: int, model: Any, best: Any | None, earlier: Sequence[Any]
    ) -> TestResult:
        def against(make_opponent: Callable[..., Player], games: int, number: int) -> Any:
            rng = self._context.rng(step, TESTING, number)
            return play_pairs(
                self._game, (self._player(model, rng), make_opponent(rng)), games, rng
            )

        games = self._run.settings.test_games
        fixed = [
            (f"vs_{parse_spec(spec)[0]}", partial(self._agent, spec), count)
            for spec, count in self._opponents.items()
        ]
        past = [("vs_snapshots", partial(self._player, m), games // len(earlier)) for m in earlier]
        title = [("best", partial(self._player, best), games)] if best else []
        matches = fixed + past + title
        jobs = [partial(against, make, count, n) for n, (_, make, count) in enumerate(matches)]
        with self._context.pool.running(jobs) as results:
            metrics = self.probe(step, lambda: model)
            if self._searches:
                metrics |= self._with_and_without_search(step, model)
            scores: dict[str, list[float]] = {}
            for (name, _, _), pair_scores in zip(matches, results(), strict=True):
                scores.setdefault(name, []).extend(pair_scores)
        leads = np.array(scores.pop("best", [1.0])) - 0.5
        return TestResult.of(
            metrics | {name: float(np.mean(s)) for name, s in scores.items()}, leads
        )

    def _player(self, model: Any, rng: np.random.Generator) -> Player:
        return self._run.algorithm.player(model, self._run.settings, rng, self._context.heartbeat)

    def _agent(self, name: str, rng: np.random.Generator) -> Player:
        agent = self._context.make_agent(self._run.game, name, 0)
        agent.rng = rng
        return one_by_one(agent.choose, self._context.heartbeat)

    def _with_and_without_search(self, step: int, model: Any) -> dict[str, float]:
        rng = self._context.rng(step, TESTING)
        if self._solved:
            return self._mistakes("mistakes", self._player(model, rng))
        *_, (hardest, games) = self._opponents.items()
        players = alone(model, self._context.heartbeat), self._agent(hardest, rng)
        scores = play_pairs(self._game, players, games, rng)
        return {"score_alone": float(scores.mean())}

    def _mistakes(self, name: str, player: Player) -> dict[str, float]:
        moves = player([solved.position for solved in self._solved])
        wrong = [move not in s.best_moves for move, s in zip(moves, self._solved, strict=True)]
        return {name: 100 * float(np.mean(wrong))}
