"""The interface that every agent meets, and the one result type that they all give."""

import math
import threading
import time
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import partial
from numbers import Real
from random import Random
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple

from engines.game import FIRST_PLAYER, Game, ListableGame, Move, Position, Verdict
from engines.plain.checked import is_plain
from engines.support.errors import IllegalMoveError, SettingError
from engines.support.registry import Declared
from engines.support.settings import Settings, Value, setting
from engines.support.spec import format_spec

if TYPE_CHECKING:  # A small agent's process does without NumPy.
    import numpy as np

MAX_SIMULATIONS = 2_000_000_000
MAX_SECONDS = 86_400
SNAPSHOT_SECONDS = 0.1
# Among the points of a formula, a certain win is so many, less the plies until it.
WIN_POINTS, MOST_PLIES = 1_000_000, 64


class ScoreKind(StrEnum):
    EXACT = "exact"
    WIN_CHANCE = "win chance"  # 0 to 1; a draw counts as half a win
    POINTS = "points"
    COMBOS = "combos"
    EQUITY = "equity"  # the points to expect for each unit of the stake


@dataclass(frozen=True, slots=True)
class Score:
    """A number, its kind, and the player from whose view it is taken. More is better."""

    kind: ScoreKind
    value: float
    player: int = FIRST_PLAYER
    # The number is no guess at who wins. It may be a prize of a million, or a judge's belief.
    is_literal: bool = field(default=False, compare=False, repr=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "kind", ScoreKind(self.kind))

    @property
    def is_decided(self) -> bool:
        """Whether it stands for a win or a loss, and is not a number that means anything."""
        plies = WIN_POINTS - abs(self.value)
        return self.kind is ScoreKind.POINTS and 0 <= plies <= MOST_PLIES and not self.is_literal

    def __str__(self) -> str:
        if self.is_decided:
            return str(Verdict(1 if self.value > 0 else -1))
        if self.kind is ScoreKind.WIN_CHANCE:
            return f"{self.value:.1%}"
        if self.kind is ScoreKind.COMBOS:
            return f"{self.value:.0f}"
        if self.kind is ScoreKind.EQUITY:
            return f"{round(self.value, 3) + 0.0:+.3f}"
        rounded = round(self.value, 2 if abs(self.value) < 1_000 else 0)
        if not rounded and abs(self.value) > 1e-9:
            rounded = float(f"{self.value:.1g}")  # However small it is, it may decide the game.
        return f"{rounded:+.10g}" if rounded else "0"


@dataclass(frozen=True, slots=True)
class Candidate:
    move: Move
    score: Score | None  # None while the search has not looked at this move
    line: tuple[Move, ...] = ()  # the expected play, starting with `move`
    visits: int | None = None
    prior: float | None = None
    verdict: Verdict | None = None  # only where the result is proven
    # Free remarks for people and for JSON. Only the game's own code may give a name a meaning.
    details: Mapping[str, Value] = field(default_factory=dict)
    bonus: float | None = None  # U, which a tree search adds to Q to explore; it is not stored
    plies: int | None = None  # how far the search looked, where that differs between the moves
    stderr: float | None = None  # of a score that comes from rollouts
    estimate: float | None = None  # the agent's own score, where a proof has replaced it
    exact: float | None = None  # the solver's score


@dataclass(frozen=True, slots=True)
class Analysis:
    """What an agent thinks of a position so far. A finished game has no candidates."""

    position: Position
    candidates: tuple[Candidate, ...]  # best first
    nodes: int = 0
    seconds: float = 0.0  # of search, without compiling or loading
    details: Mapping[str, Value] = field(default_factory=dict)
    choice: Move | None = None  # the agent's own, where proofs have put another move first
    # Each of these is None where it does not apply.
    is_chance: bool | None = None  # The candidates are the outcomes of chance.
    is_solved: bool | None = None
    kept: int | None = None  # the visits that an earlier search had made
    depth: int | None = None
    trials: int | None = None  # the games that were rolled out for each move
    model_score: Score | None = None  # the model's opinion of the position, before any search
    note: str | None = None

    @property
    def chosen(self) -> Candidate:
        """What the agent itself would play."""
        return next((c for c in self.candidates if c.move == self.choice), self.candidates[0])


class Solo(NamedTuple):
    """A whole one-player game. Of a long one, only the last moves and the position before them."""

    start: Position
    moves: tuple[Move, ...]
    plies: int
    points: float
    is_capped: bool
    end: Position = None


@dataclass(frozen=True)
class Budget:
    """Limits on one search, which ends at the first that it reaches. `Budget()` has none."""

    simulations: int | None = None
    seconds: float | None = None


class SearchSettings(Settings):
    simulations: int = setting(
        0, "Simulations or nodes for each move. 0 leaves it to the agent.", 0, MAX_SIMULATIONS
    )
    seconds: float = setting(
        0.0, "Seconds for each move. 0 means no limit on time.", 0, MAX_SECONDS
    )


class Meter:
    """Measures one search against its budget and its stop flag, and paces its snapshots."""

    def __init__(self, budget: Budget, stop: threading.Event | None, to_play: bool = False) -> None:
        self.budget = budget
        self.to_play = to_play
        self.stop = stop or threading.Event()
        self.restart()

    def restart(self) -> None:
        """Call once the kernels are loaded, so that only the search is timed."""
        self._started = time.perf_counter()
        self._next_snapshot = SNAPSHOT_SECONDS / 5

    @contextmanager
    def paused(self) -> Iterator[None]:
        """Stop the clock, as while a kernel is loaded in the middle of a search."""
        before = time.perf_counter()
        yield
        self._started += time.perf_counter() - before

    @property
    def seconds(self) -> float:
        return time.perf_counter() - self._started

    @property
    def seconds_left(self) -> float:
        return (self.budget.seconds or math.inf) - self.seconds

    def nodes_left(self, nodes: int) -> int:
        return (self.budget.simulations or 2**62) - nodes

    def is_spent(self, nodes: int) -> bool:
        return self.stop.is_set() or self.nodes_left(nodes) <= 0 or self.seconds_left <= 0

    def snapshot_is_due(self) -> bool:
        if self.seconds < self._next_snapshot:
            return False
        self._next_snapshot = self.seconds + SNAPSHOT_SECONDS
        return True


class Agent(Declared, ABC):
    """Chooses moves in one game. An instance serves one thread at a time."""

    needs: ClassVar[type] = Game
    default_budget: ClassVar[Budget] = Budget()
    plays_compiled = False  # whole games, without the interpreter lock
    favours_the_best: ClassVar[bool] = False  # The other moves get less search, and score too low.
    workers: int | None = None  # the cores that one search may use; None for all

    def __init__(
        self, game: Game[Any, Any], settings: Settings, rng: "np.random.Generator"
    ) -> None:
        if not self.can_play(game):
            raise SettingError("the agent {} cannot play {}", self.name, game.spec)
        self.game = game
        self.settings = settings
        self.rng = rng

    @classmethod
    def can_play(cls, game: Game[Any, Any]) -> bool:
        return isinstance(game, cls.needs) or is_plain(game, cls.needs)

    @classmethod
    def is_made_for(cls, game: Game[Any, Any]) -> bool:
        """Whether it should be the default agent of this game, which it can play."""
        return False

    @classmethod
    def command_of(cls, settings: Any) -> str:
        """The program that it would start. One that a file names needs the user's consent."""
        return ""

    @property
    def is_built_in(self) -> bool:
        return type(self).__module__.startswith("agents.")

    @property
    def spec(self) -> str:
        return format_spec(self.name, self.settings.changed())

    @property
    def budget(self) -> Budget:
        """What this agent spends on a move unless it is told otherwise."""
        own = self.settings
        if isinstance(own, SearchSettings) and (own.simulations or own.seconds):
            return Budget(own.simulations or None, own.seconds or None)
        return self.default_budget

    def analyze(
        self,
        position: Position,
        budget: Budget | None = None,
        stop: threading.Event | None = None,
        moves: Collection[Move] | None = None,
        to_play: bool = False,
    ) -> Iterator[Analysis]:
        """Yield ever better analyses, at least one, until the budget ends or `stop` is set.

        With `moves`, only those are considered. With `to_play`, only the best move matters, so no
        search is spent on the scores of the others, and our own agents leave out pointless moves.
        Where chance decides there is nothing to search, and the candidates are its outcomes, with
        their probabilities as priors.
        """
        if self.game.outcome(position) is not None:
            return iter([Analysis(position, ())])
        allowed = self.game.legal_moves(position)
        if isinstance(self.game, ListableGame) and self.game.is_chance(position):
            odds = zip(self.judge_outcomes(position), self.game.chances(position), strict=True)
            outcomes = (replace(outcome, prior=chance) for outcome, chance in odds)
            return iter([Analysis(position, tuple(outcomes), is_chance=True)])
        if moves is not None and allowed is not None:
            allowed = [move for move in allowed if move in moves]
            if not allowed:
                raise IllegalMoveError("none of the chosen moves is legal here")
        elif allowed and to_play and self.is_built_in:
            allowed = self.game.sensible_moves(position, allowed)
        view = self.game.view(position)
        meter = Meter(budget or self.budget, stop, to_play)
        analyses = self._watched(self.game.watch_kernels(), self.search(view, allowed or (), meter))
        if not (self.is_built_in or self.file):  # A file's are completed in its own process.
            analyses = map(partial(_completed, self.game.player(position)), analyses)
        return analyses if view is position else (replace(a, position=position) for a in analyses)

    def _watched(self, check: Callable[[], None], found: Iterator[Analysis]) -> Iterator[Analysis]:
        """After an error in the user's rules, all that the search has learned may be wrong."""
        for analysis in found:
            try:
                check()
            except BaseException:
                self.forget()
                raise
            yield analysis

    def judge_outcomes(self, position: Position) -> Sequence[Candidate]:
        """Where chance decides: its moves in their order, with scores if those cost little."""
        return [Candidate(move, None, (move,)) for move in self.game.legal_moves(position) or ()]

    def final_analysis(
        self,
        position: Position,
        budget: Budget | None = None,
        stop: threading.Event | None = None,
        moves: Collection[Move] | None = None,
        to_play: bool = False,
    ) -> Analysis:
        return deque(self.analyze(position, budget, stop, moves, to_play), maxlen=1)[0]

    def choose(self, position: Position, budget: Budget | None = None) -> Move:
        """The best move or, where chance decides, an outcome drawn at random."""
        if isinstance(self.game, ListableGame) and self.game.is_chance(position):
            return self.game.draw(position, self.rng.random())
        candidates = self.final_analysis(position, budget, to_play=True).candidates
        if not candidates:
            raise IllegalMoveError("the game is already over")
        return candidates[0].move

    def accepts(self, position: Position, end: Position) -> bool:
        """Whether the winner should be content with one of the game's `resignations`."""
        return True

    def play_alone(
        self, seed: int, cap: int, kept: int, heartbeat: Callable[[], None]
    ) -> Solo | None:
        """Play a game of at most `cap` moves, and keep the last `kept`.

        It needs `plays_compiled`.
        """
        return None

    def warm_up(self) -> None:
        """Compile now, in this thread, what a search will need."""
        start = self.game.start()
        if isinstance(self.game, ListableGame) and self.game.is_chance(start):
            start = self.game.settle(start, Random(0))
        self.final_analysis(start, Budget(simulations=2))

    def branches(self, path: Sequence[Move]) -> tuple[Candidate, ...]:
        """The moves that its last search saw after `path`, if it keeps a tree."""
        return ()

    def forget(self) -> None:
        """Drop whatever was kept from earlier searches."""

    @abstractmethod
    def search(self, position: Position, moves: Sequence[Move], meter: Meter) -> Iterator[Analysis]:
        """The agent's own work. The game is not over; `moves` is empty if it cannot list them."""


def _completed(player: int, analysis: Any) -> Any:
    """Users' agents may give a plain number for a score, and leave the line out."""

    def completed(candidate: Any) -> Any:
        if not isinstance(candidate, Candidate):
            return candidate
        score: Any = candidate.score
        if isinstance(score, Real):
            score = Score(ScoreKind.POINTS, float(score))
        if isinstance(score, Score):
            score = replace(score, player=player)
        return replace(candidate, score=score, line=tuple(candidate.line) or (candidate.move,))

    if not isinstance(analysis, Analysis):
        return analysis
    return replace(analysis, candidates=tuple(map(completed, analysis.candidates)))
