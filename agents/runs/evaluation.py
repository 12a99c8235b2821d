"""How a two-player learner is tested: matches, and mistakes against perfect play."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from agents.knowledge.connect.rules import RulesAgent
from agents.learning.trainer import (
    TESTING,
    Context,
    Evaluation,
    Metric,
    RunSettings,
    SearchRunSettings,
    TestResult,
)
from agents.runs.solved_positions import solved_positions
from agents.search.greedy import GreedyAgent
from agents.search.mcts.batch import BatchSearch
from agents.search.random import RandomAgent
from engines.game import FIRST_PLAYER, Position, SolvableGame
from engines.two_player import TwoPlayerGame

# Chooses a move in each of many positions at once.
Player: TypeAlias = Callable[[Sequence[Position]], Sequence[int]]

_OPENING_SHARE = 0.1  # of the longest game; without random openings, all games would be alike
_MAX_OPENING_PLIES = 24
_SCORE_HELP = "A win counts 1 and a draw ½, from both seats after a few random moves."


def game_length_factor(game: TwoPlayerGame[Any]) -> int:
    """How many times fewer games a step should play, so that it takes about as long."""
    return min(4, 1 + game.max_plies // 100)


class MatchEvaluation(Evaluation):
    metrics = (
        Metric(
            "mistakes",
            "mistakes",
            "Mistakes against perfect play (%)",
            False,
            "How often the chosen move throws away a win or a draw, in solved positions where "
            "that is possible. The solver only measures: nothing is learned or chosen from it.",
        ),
        Metric("vs_random", "random", "Score", True, f"Against random moves. {_SCORE_HELP}"),
        Metric("vs_rules", "rules", "Score", True, f"Against the rules of thumb. {_SCORE_HELP}"),
        Metric("vs_greedy", "greedy", "Score", True, f"Against the greedy agent. {_SCORE_HELP}"),
        Metric(
            "vs_snapshots",
            "snapshots",
            "Score",
            True,
            "Against a pool of the run's earlier snapshots. Above ½ it is still learning; "
            "below, it has forgotten something that it knew.",
        ),
    )

    def __init__(
        self,
        game: TwoPlayerGame[Any],
        settings: RunSettings,
        context: Context,
        with_solver: bool = True,
    ) -> None:
        self._game, self._settings, self._context = game, settings, context
        self._opponents = [RandomAgent, RulesAgent if RulesAgent.can_play(game) else GreedyAgent]
        self._solved = []
        if with_solver and isinstance(game, SolvableGame):
            self._solved = solved_positions(game, context.heartbeat)
        for opponent in self._opponents:  # This compiles their kernels.
            opponent(game, opponent.settings_type(), context.rng()).choose(game.start())

    def evaluate(
        self, step: int, model: Any, best: Any | None, earlier: Sequence[Any]
    ) -> TestResult:
        """The model becomes the best unless it is clearly weaker: newer is usually better."""

        def against(make_opponent: Callable[..., Player], games: int, number: int) -> Any:
            rng = self._context.rng(step, TESTING, number)
            return self.match(self.player(model, rng), make_opponent(rng), rng=rng, games=games)

        games = self._settings.test_games
        fixed = [(f"vs_{a.name}", partial(self._agent_player, a), games) for a in self._opponents]
        past = [("vs_snapshots", partial(self.player, m), games // len(earlier)) for m in earlier]
        title = [("best", partial(self.player, best), games)] if best else []
        matches = fixed + past + title
        jobs = [partial(against, make, count, n) for n, (_, make, count) in enumerate(matches)]
        with self._context.pool.running(jobs) as results:
            metrics = self._mistakes(model, step)
            scores: dict[str, list[float]] = {}
            for (name, _, _), pair_scores in zip(matches, results(), strict=True):
                scores.setdefault(name, []).extend(pair_scores)
        against_best = np.array(scores.pop("best", [1.0]))
        lead, margin = against_best.mean() - 0.5, against_best.std() / len(against_best) ** 0.5
        metrics |= {name: float(np.mean(values)) for name, values in scores.items()}
        return TestResult(metrics, is_best=bool(lead >= -margin), is_clear_gain=bool(lead > margin))

    def player(self, model: Any, rng: np.random.Generator) -> Player:
        assert isinstance(self._settings, SearchRunSettings)
        search = BatchSearch(model, self._settings.test_simulations, rng, self._context.heartbeat)
        return lambda positions: search.search(
            np.array([self._game.state(position) for position in positions])
        ).best_moves.tolist()

    def one_by_one(self, choose: Callable[[Position], int]) -> Player:
        def choose_each(positions: Sequence[Position]) -> list[int]:
            self._context.heartbeat()
            return [choose(position) for position in positions]

        return choose_each

    def match(
        self, *players: Player, rng: np.random.Generator, games: int | None = None
    ) -> NDArray[np.float64]:
        """The first player's mean score in each pair of games: one opening, both seats."""
        game = self._game
        pairs = max(1, (self._settings.test_games if games is None else games) // 2)
        positions = [self._opening(rng) for _ in range(pairs)] * 2
        seats = [FIRST_PLAYER] * pairs + [-FIRST_PLAYER] * pairs
        going = list(range(2 * pairs))
        while going:
            for player, side in zip(players, (1, -1), strict=True):
                going = [index for index in going if game.outcome(positions[index]) is None]
                turns = [i for i in going if game.player(positions[i]) == side * seats[i]]
                moves = player([positions[index] for index in turns]) if turns else []
                for index, move in zip(turns, moves, strict=True):
                    positions[index] = game.play(positions[index], move)
        winners = [outcome.winner for outcome in map(game.outcome, positions) if outcome]
        scores: NDArray[np.float64] = (np.array(winners) * seats + 1) / 2
        return (scores[:pairs] + scores[pairs:]) / 2

    def _opening(self, rng: np.random.Generator) -> Position:
        position = self._game.start()
        for _ in range(min(_MAX_OPENING_PLIES, round(_OPENING_SHARE * self._game.max_plies))):
            if moves := self._game.legal_moves(position):
                position = self._game.play(position, moves[int(rng.integers(len(moves)))])
        return position

    def _agent_player(self, agent_type: Any, rng: np.random.Generator) -> Player:
        return self.one_by_one(agent_type(self._game, agent_type.settings_type(), rng).choose)

    def _mistakes(self, model: Any, step: int) -> dict[str, float]:
        if not self._solved:
            return {}
        player = self.player(model, self._context.rng(step, TESTING))
        moves = player([solved.position for solved in self._solved])
        wrong = [move not in s.best_moves for move, s in zip(moves, self._solved, strict=True)]
        return {"mistakes": 100 * float(np.mean(wrong))}
