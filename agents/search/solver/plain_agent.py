"""The `solver` of a plain game: list every position that can follow, then find all their values."""

from array import array
from collections import Counter
from collections.abc import Generator, Iterator, Sequence
from contextlib import closing
from dataclasses import replace
from functools import partial
from random import Random
from typing import Any, Protocol

import numpy as np

from agents.agent import Agent, Analysis, Candidate, Meter, Score, ScoreKind, SearchSettings
from agents.search.results import has_chance, is_win_loss, score_of, verdict_of
from agents.search.solver.agent import SolverAgent
from agents.search.solver.value_iteration import OVER, Graph, solve
from engines.game import CHANCE, Game, Move, Position, SolvableGame, Step, Verdict
from engines.plain_game import PythonGame
from engines.support.errors import SettingError
from engines.support.settings import Settings, setting

_LINE_PLIES = 200
_SURELY_QUICK = 20_000  # positions; past this many, it is worth asking how many there will be
_SAMPLED_PLIES = 60_000
_QUIET_LIMIT = 300_000


class TooLargeError(SettingError):
    pass


def verdict_agent(game: Game[Any, Any]) -> str | None:
    """The solver that may be tried unasked, beside another agent. It may raise TooLargeError."""
    if isinstance(game, PythonGame) and not game.is_compiled:
        return f"{SolverAgent.name}:positions={_QUIET_LIMIT}"
    return SolverAgent.name if isinstance(game, SolvableGame) else None


class Listable(Protocol):
    """What a solution asks of its game."""

    def result(self, position: Position) -> float | None: ...
    def player(self, position: Position) -> int: ...
    def options(self, position: Position) -> Sequence[Move]: ...
    def chances(self, position: Position) -> Sequence[float]: ...
    def step(self, position: Position, move: Move) -> Position: ...
    def random_moves(self, position: Position, rng: Random) -> Iterator[Step]: ...


class Solution:
    """The positions listed so far, which later ones are added to."""

    def __init__(self, game: Listable) -> None:
        self._game = game
        self._listed = 0
        self.solved = 0
        self.positions: list[Position] = []
        self.numbers: dict[Position, int] = {}
        self._arrays = Graph(
            array("b"), array("q", [0]), array("i"), array("d"), array("d"), array("i")
        )

    def work(self, root: Position, limit: int) -> Generator[None, None, None]:
        """Yields every few milliseconds. Asked again, it goes on where it was left."""
        self._number(root)
        while self._listed < len(self.positions):
            self._list_moves(self.positions[self._listed])
            self._listed += 1
            count = self._listed - self.solved
            is_vast = count == _SURELY_QUICK and fewest_positions(self._game, root) > 2 * limit
            if is_vast or len(self.positions) - self.solved > limit:
                raise TooLargeError(
                    "too large to solve: more than {:,} positions can follow this one. "
                    "solver:positions= sets that limit; mcts and alphabeta have none.",
                    limit,
                )
            if count % 256 == 0:
                yield
        if self.solved < self._listed:
            yield from solve(
                Graph._make(np.frombuffer(a, a.typecode) for a in self._arrays), self.solved
            )
            self.solved = self._listed

    def value(self, position: Position) -> float:
        """The position's value for the first player."""
        return float(round(self._arrays.values[self.numbers[position]], 12)) + 0.0

    def merit(self, position: Position, move: Move) -> tuple[float, int]:
        """The move's value for its player; then sooner wins and later losses come first."""
        number = self.numbers[self._game.step(position, move)]
        value = round(self._game.player(position) * self._arrays.values[number], 8) + 0.0
        return value, self._arrays.plies[number] * (-1 if value > 0 else 1)

    def line(self, position: Position, move: Move) -> tuple[Move, ...]:
        """Perfect play, as far as the next chance, the end or a repetition."""
        game = self._game
        line = [move]
        seen = {position}
        while (position := game.step(position, line[-1])) not in seen and len(line) < _LINE_PLIES:
            if game.result(position) is not None or game.player(position) == CHANCE:
                break
            seen.add(position)
            line.append(max(game.options(position), key=partial(self.merit, position)))
        return tuple(line)

    def _number(self, position: Position) -> int:
        number = self.numbers.setdefault(position, len(self.positions))
        if number == len(self.positions):
            self.positions.append(position)
        return number

    def _list_moves(self, position: Position) -> None:
        game, graph = self._game, self._arrays
        player = OVER if (result := game.result(position)) is not None else game.player(position)
        if player != OVER:
            moves = game.options(position)
            graph.targets.extend([self._number(game.step(position, move)) for move in moves])
            graph.chances.extend(game.chances(position) if player == CHANCE else [0] * len(moves))
        graph.players.append(player)
        graph.firsts.append(len(graph.targets))
        graph.values.append(result or 0)
        graph.plies.append(0)


def fewest_positions(game: Listable, root: Position, sample: int = _SAMPLED_PLIES) -> float:
    """A lower estimate: n positions drawn from N hold about n²/2N equal pairs, or more."""
    rng = Random(0)
    plies = 0
    seen = Counter[Position]()
    while plies < sample:
        positions = [step.position for step in game.random_moves(root, rng)]
        seen.update(set(positions[2 * len(positions) // 3 :]))  # The openings are always alike.
        plies += len(positions)
    pairs = sum(count * (count - 1) // 2 for count in seen.values())
    return seen.total() ** 2 / (2 * (pairs + 3))


class PlainSolverSettings(SearchSettings):
    positions: int = setting(
        3_000_000, "In a plain game, the most positions that it will list.", 1, 100_000_000
    )


class PlainSolverAgent(Agent):
    name, title = SolverAgent.name, SolverAgent.title
    description = "Lists every position that can follow, and finds the exact value of each."
    explanation = (
        "In a plain game the solver lists every position that can follow. It then sets each "
        "position's value from the values after it: the best for the player to move, or the mean "
        "where chance decides. It repeats that until nothing changes, which is called value "
        "iteration, and works even where play can go round in circles.",
    )
    settings_type = PlainSolverSettings
    needs = PythonGame
    settings: PlainSolverSettings
    game: PythonGame

    def __init__(self, game: Game[Any, Any], settings: Settings, rng: np.random.Generator) -> None:
        super().__init__(game, settings, rng)
        self._solution = Solution(self.game)
        self._unfinished: Position | None = None

    @classmethod
    def is_made_for(cls, game: Game[Any, Any]) -> bool:
        return isinstance(game, PythonGame) and game.is_small

    def search(self, position: Position, moves: Sequence[Move], meter: Meter) -> Iterator[Analysis]:
        """Stopped early, it has no score for any move."""
        is_lost_work = self._unfinished is not None and self._unfinished != position
        is_full = (
            self._solution.solved > self.settings.positions
            and position not in self._solution.numbers
        )
        if is_lost_work or is_full:
            self._solution = Solution(self.game)
        solution = self._solution
        self._unfinished = position
        has_luck = has_chance(self.game)
        unknown = tuple(Candidate(move, None, (move,)) for move in moves)
        before = len(solution.positions)
        with closing(solution.work(position, self.settings.positions)) as work:
            for _ in work:
                nodes = len(solution.positions) - before
                if (is_spent := meter.is_spent(nodes)) or meter.snapshot_is_due():
                    yield Analysis(position, unknown, nodes, meter.seconds, is_solved=False)
                if is_spent:
                    return
        self._unfinished = None
        ranked = sorted(moves, key=partial(solution.merit, position), reverse=True)
        candidates = tuple(self._candidate(position, move, has_luck) for move in ranked)
        yield Analysis(
            position, candidates, len(solution.positions) - before, meter.seconds, is_solved=True
        )

    def _candidate(self, position: Position, move: Move, has_luck: bool) -> Candidate:
        game = self.game
        line = self._solution.line(position, move)
        value = self._solution.merit(position, move)[0]
        player = game.player(position)
        if has_luck or game.player_count == 1:
            is_certain = is_win_loss(game) and abs(value) == 1
            return Candidate(
                move,
                score_of(game, value, player),
                line,
                verdict=Verdict(int(value)) if is_certain else None,
            )
        value = int(value) if value.is_integer() else value
        verdict = replace(verdict_of(game, position, line, value), score=value)
        return Candidate(move, Score(ScoreKind.EXACT, value, player), line, verdict=verdict)
