"""The agents on the plain searches: `minimax`, and `alphabeta` and `greedy` without kernels."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any, ClassVar

import numpy as np

from agents.agent import (
    WIN_POINTS,
    Agent,
    Analysis,
    Budget,
    Candidate,
    Meter,
    Score,
    ScoreKind,
    SearchSettings,
)
from agents.jobs.heartbeat import Interrupted
from agents.models.store import find_search_model
from agents.search.alphabeta.agent import MAX_DEPTH, AlphaBetaAgent
from agents.search.alphabeta.plain import AlphaBeta, Found, Minimax
from agents.search.greedy import GreedyAgent
from agents.search.results import has_chance, is_win_loss, literal_if_due, score_of, verdict_of
from engines.game import CHANCE, Game, ListableGame, Move, Position
from engines.plain_game import PythonGame
from engines.support.settings import Settings, setting, settings_of
from engines.two_player import TwoPlayerGame

_HASTE = 1e-9  # for each ply to spare, so that of equal results the sooner is taken
_MOST_REMEMBERED = 300_000


class RememberingAlphaBeta(AlphaBeta):
    """With a transposition table: a position that several lines lead to is searched once."""

    @cached_property
    def _table(self) -> dict[tuple[Position, int], tuple[Found, float, float, int]]:
        return {}

    def best_value(
        self, position: Position, player: int, depth: int, alpha: float, beta: float
    ) -> Found:
        if known := self._table.get((position, depth)):
            found, low, high, guesses = known
            if low == high or low >= beta or high <= alpha:
                self.guesses += guesses
                return found
        before = self.guesses
        found = super().best_value(position, player, depth, alpha, beta)
        # A value outside the window is only a bound on the true one.
        low = found.value if found.value > alpha else -math.inf
        high = found.value if found.value < beta else math.inf
        if len(self._table) < _MOST_REMEMBERED:
            self._table[position, depth] = found, low, high, int(self.guesses > before)
        return found


class DepthSettings(SearchSettings):
    depth: int = setting(
        MAX_DEPTH,
        "How many plies to look ahead. Left at 64, as far as the budget goes.",
        1,
        MAX_DEPTH,
    )


class DepthAgent(Agent):
    """One ply deeper at a time, with a full score for every move."""

    search_type: ClassVar[type[Minimax]] = RememberingAlphaBeta
    settings_type: ClassVar[type[Settings]] = DepthSettings
    default_budget = Budget(simulations=50_000)
    settings: Any
    # For the first player. None makes every unfinished game count as 0.
    evaluate: Callable[[Position], float] | None = None
    has_result_scale = False  # whether `evaluate` is known to guess the result itself
    game: ListableGame[Any, Any]

    def __init__(self, game: Game[Any, Any], settings: Settings, rng: np.random.Generator) -> None:
        super().__init__(game, settings, rng)
        if isinstance(game, TwoPlayerGame) or (isinstance(game, PythonGame) and game.has_estimate):
            self.evaluate = game.estimate

    @property
    def depth(self) -> int:
        return int(self.settings.depth)

    @property
    def budget(self) -> Budget:
        usual = super().budget
        return Budget() if usual is self.default_budget and self.depth < MAX_DEPTH else usual

    def search(self, position: Position, moves: Sequence[Move], meter: Meter) -> Iterator[Analysis]:
        """Depth 1 always finishes; a deeper round that the budget cuts short is dropped."""
        game = self.game
        player = self.game.player(position)
        shuffled = [moves[index] for index in self.rng.permutation(len(moves))]  # Ties at random.
        analysis = Analysis(position, ())
        nodes = 0

        def count_node() -> None:
            nonlocal nodes
            if analysis.candidates and meter.is_spent(nodes):
                raise Interrupted
            nodes += 1

        depth = 1
        while True:
            had_only_wins = is_win_loss(game)
            search = self.search_type(
                game, self.evaluate or (lambda _: 0), self._worth(depth), count_node
            )
            scored, first_node = [], nodes
            try:
                for move in shuffled:
                    guesses = search.guesses
                    found = search.value(game.step(position, move), depth - 1)
                    own = Found(player * found.value, (move, *found.line))
                    scored.append(
                        (own.value, self._candidate(position, own, search.guesses == guesses))
                    )
            except Interrupted:
                analysis = replace(analysis, nodes=nodes, seconds=meter.seconds)
                break
            if had_only_wins and not is_win_loss(game):
                continue  # A result beyond ±1 has come up, so this round was on the wrong scale.
            ranked = tuple(candidate for _, candidate in sorted(scored, key=lambda pair: -pair[0]))
            solved = search.guesses == 0 or all(candidate.verdict for candidate in ranked)
            # The bare search counts this round alone, so that a student can count along.
            counted = nodes - (first_node if self.search_type is Minimax else 0)
            analysis = Analysis(
                position, ranked, counted, meter.seconds, depth=depth, is_solved=solved
            )
            if solved or depth == self.depth:
                break
            if meter.snapshot_is_due():
                yield analysis
            depth += 1
        yield analysis

    @property
    def win_points(self) -> float:
        """A win outweighs any guess; but with chance it is averaged, and only equals the best."""
        game = self.game
        if is_win_loss(game) and not has_chance(game):
            return WIN_POINTS
        if not is_win_loss(game) or self.evaluate is None or self.has_result_scale:
            return 1
        return self._largest_guess

    @cached_property
    def _largest_guess(self) -> float:
        assert self.evaluate and isinstance(self.game, PythonGame)  # Only those have chance.
        return max(1, *(abs(self.evaluate(each)) for each in self.game.survey.positions[:200]))

    def _worth(self, depth: int) -> Callable[[float, int], float]:
        win = self.win_points
        if win == WIN_POINTS:
            return lambda result, left: result * (win - depth + left)
        return lambda result, left: result * (win + _HASTE * left)

    def _candidate(self, position: Position, found: Found, is_exact: bool) -> Candidate:
        game = self.game
        player = self.game.player(position)
        (value, line) = found
        is_decided = self.win_points == WIN_POINTS and abs(value) >= WIN_POINTS - MAX_DEPTH
        score = Score(ScoreKind.POINTS, float(f"{value:.7g}") + 0.0, player)
        verdict = None
        if is_decided or (is_exact and game.player_count == 2 and not has_chance(game)):
            verdict = verdict_of(game, position, line, score.value)
        if self.evaluate is None or self.has_result_scale:
            expected = math.copysign(1, value) if is_decided else round(score.value, 7)
            is_estimate = has_chance(game) or self.has_result_scale
            score = (
                score_of(game, expected, player) if is_estimate else replace(score, value=expected)
            )
        return Candidate(line[0], literal_if_due(game, score), line, verdict=verdict)


class MinimaxSettings(SearchSettings):
    depth: int = setting(4, "How many plies (single moves) to look ahead.", 1, MAX_DEPTH)


class MinimaxAgent(DepthAgent):
    name = "minimax"
    title = "Minimax, without pruning"
    description = "Looks at every line to a fixed depth, to be checked by hand."
    explanation = (
        "It plays out every line of moves to a fixed depth, and scores the positions there. Going "
        "back up, each player takes what is best for them, and chance takes the mean of its "
        "outcomes. Alpha-beta gives the same scores from far fewer positions.",
    )
    search_type = Minimax
    settings_type = MinimaxSettings
    default_budget = Budget()

    @classmethod
    def can_play(cls, game: Game[Any, Any]) -> bool:
        return isinstance(game, TwoPlayerGame | PythonGame)


class PlainAlphaBetaSettings(DepthSettings):
    model: str = setting(
        "", "Score with a model instead: td, alphazero, a model file or a run folder."
    )


class PlainAlphaBetaAgent(DepthAgent):
    name, title, explanation = AlphaBetaAgent.name, AlphaBetaAgent.title, AlphaBetaAgent.explanation
    description = "Looks as far ahead as its budget allows, and averages over chance."
    settings_type = PlainAlphaBetaSettings
    needs = PythonGame
    game: PythonGame

    def __init__(self, game: Game[Any, Any], settings: Settings, rng: np.random.Generator) -> None:
        super().__init__(game, settings, rng)
        if self.settings.model:
            self._model = find_search_model(game, self.settings.model)
            self.evaluate = self._by_model
            self.has_result_scale = True

    def _by_model(self, position: Position) -> float:
        if self.game.player(position) == CHANCE:  # A model knows only positions with a choice.
            return float(self.game.estimate(position))
        return float(self._model.evaluate(position, self.game.options(position))[0])


class PlainGreedyAgent(DepthAgent):
    name, title = GreedyAgent.name, GreedyAgent.title
    description = "Looks one move ahead: it wins if it can, and else takes the best estimate."
    settings_type = Settings
    needs = PythonGame
    depth = 1


def searcher_type(evaluate: Callable[[Position], float], own: dict[str, Any]) -> type[DepthAgent]:
    """Alpha-beta with a user's evaluation, whose settings have the defaults `own`."""

    class Searcher(DepthAgent):
        name = "evaluate"
        settings_type = settings_of(own, DepthSettings)
        needs = ListableGame
        default_budget = Budget(simulations=5_000)

        def __init__(
            self, game: Game[Any, Any], settings: Settings, rng: np.random.Generator
        ) -> None:
            super().__init__(game, settings, rng)
            self.evaluate = evaluate

    return Searcher
