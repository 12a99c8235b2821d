"""The `beam` agent: one beam for the fewest turns, and then wider ones for the most combos."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from itertools import count
from typing import Any, NamedTuple

import numpy as np

from agents.agent import Agent, Analysis, Meter, SearchSettings
from agents.jobs.pool import JobPool
from agents.knowledge.orbs.beam_search import BeamSearch
from agents.knowledge.orbs.goal_kernels import with_goals
from agents.knowledge.orbs.paths import Ranking
from agents.knowledge.orbs.puzzle import (
    COMBO_MERIT,
    FAVOUR_MERIT,
    MOST_THORNS,
    THORN_MERIT,
    Puzzle,
    Weights,
    favours_of,
    puzzle_of,
)
from agents.knowledge.orbs.weights import EASY, SHORT, THOROUGH
from engines.orbs.board import BOMB, ORB_NAMES, RUN, OrbPosition
from engines.orbs.game import Orbs
from engines.orbs.goals import Goal, read_goals
from engines.orbs.hazards import possible_starts
from engines.orbs.notation import ALPHABETS
from engines.support.errors import ImpossiblePositionError, SettingError, quoted
from engines.support.settings import setting
from engines.support.text import words

MAX_WIDTH = 600_000
_MAX_BYTES = 200_000_000  # of one beam
_MOST_LEGS = 24
_HARD_STEPS = 30  # A board that needs more is searched with the thorough weights.
_FIRST_TIMED_WIDTH = 2_000
_ANY_CELL = -1
_ORBS_BY_NAME = {name.split()[0].upper(): orb for orb, name in ORB_NAMES.items()} | {
    symbol: orb for alphabet in ALPHABETS.values() for symbol, orb in alphabet.items()
}


class BeamSettings(SearchSettings):
    width: int = setting(
        6_000,
        "Boards kept after each step. Short of the bound, it tries four times that.",
        1,
        MAX_WIDTH,
    )
    start: int = setting(
        _ANY_CELL, "The cell to start from, counted from 0. -1 is any cell.", _ANY_CELL, 41
    )
    priority: str = setting(
        "", "Colours whose combos come before all others, the most wanted first: fire,heart."
    )
    avoid: str = setting("", "Cells that the path must not touch, counted from 0: 0,5.")

    goals: str = setting(
        "",
        "What comes before the combos, the most wanted first: cross:heart,row:fire,combos:7. "
        "cross:heart:first must form before any orb falls.",
    )
    easy: bool = setting(
        False, "Put first the path with the fewest turns that is at most one combo short."
    )

    def check(self) -> None:
        read_goals(self.goals)
        for cell in words(self.avoid):
            if not (cell.isascii() and cell.isdecimal() and len(cell) < 3):
                raise SettingError("avoid takes cell numbers, not {}", quoted(cell))
        if self.start in self.avoided_cells:
            raise SettingError("the start cell {} is among the cells to avoid", self.start)
        if BOMB in self.favoured_orbs:
            raise SettingError("priority cannot name bombs, which never match")

    @property
    def avoided_cells(self) -> set[int]:
        return set(map(int, words(self.avoid)))

    @property
    def favoured_orbs(self) -> list[str]:
        """The orbs to favour. They may be names or symbols, and symbols may be run together: RH."""
        names = words(self.priority.upper())
        symbols = [s for name in names for s in ([name] if name in _ORBS_BY_NAME else name)]
        if not _ORBS_BY_NAME.keys() >= set(symbols):
            raise SettingError(
                "priority takes colours such as fire,heart or RH, not {}", quoted(self.priority)
            )
        return list(dict.fromkeys(_ORBS_BY_NAME[symbol] for symbol in symbols))


class Attempt(NamedTuple):
    weights: Weights
    width: int
    by_legs: bool = False


class BeamAgent(Agent):
    name = "beam"
    title = "Beam search"
    description = "Drags from every cell at once, keeping only the most promising boards."
    explanation = (
        "There are far too many paths to try them all. After each step, the search therefore "
        "keeps only the most promising boards, some thousands, and goes on from those. A board is "
        "promising if it has combos, and if the orbs that could still make one lie close "
        "together. The search stops at the first path that makes every possible combo.",
        "A second search moves by whole straight legs, and so finds the paths with the fewest "
        "turns. For a goal such as a cross, a board is promising if the orbs of that colour lie "
        "close to some place where a cross would fit.",
    )
    settings_type = BeamSettings
    needs = Orbs
    game: Orbs
    settings: BeamSettings

    def search(
        self, position: OrbPosition, moves: Sequence[Any], meter: Meter
    ) -> Iterator[Analysis]:
        with closing(JobPool(self.workers)) as pool:
            solving = Solving(self.game, self.settings, position, pool)
            meter.restart()
            for attempt in self._attempts(solving, meter):
                solving.run(attempt, meter)
                if solving.ranking.best:
                    yield solving.ranking.analysis(
                        solving.nodes, meter.seconds, width=attempt.width
                    )
                    if meter.is_spent(solving.nodes) or solving.is_exhausted:
                        return
            if not solving.ranking.best:
                raise ImpossiblePositionError("no path was found that ends where it must")

    def _attempts(self, solving: "Solving", meter: Meter) -> Iterator[Attempt]:
        settings = self.settings
        cascades = self.game.settings.cascades
        ranking = solving.ranking
        short, thorough, easy = SHORT[cascades], THOROUGH[cascades], EASY[cascades]
        width = min(settings.width, solving.widest)
        budget = meter.budget
        if budget.simulations:
            width = min(solving.widest, max(1, budget.simulations // (4 * solving.steps)))
        yield Attempt(easy, max(1, width // 5), by_legs=True)
        if budget.seconds and not budget.simulations:
            yield from self._ever_wider(solving, _FIRST_TIMED_WIDTH)
        yield Attempt(short, width)
        if not ranking.is_at_bound:
            yield Attempt(thorough, min(4 * width, solving.widest))
        has_no_limit = budget is not self.default_budget and not budget.simulations
        if settings.easy or has_no_limit:
            yield Attempt(easy, min(6 * width, solving.widest // 3), by_legs=True)
        while has_no_limit and not ranking.is_at_bound and 4 * width < solving.widest:
            width *= 3
            yield Attempt(thorough, min(4 * width, solving.widest))

    def _ever_wider(self, solving: "Solving", width: int) -> Iterator[Attempt]:
        """Once no wider beam fits in memory, it looks again with other weights."""
        cascades = self.game.settings.cascades
        for number in count():
            is_hard = not solving.ranking.is_at_bound or solving.steps > _HARD_STEPS
            weights = (THOROUGH if number and is_hard else SHORT)[cascades]
            if width > 4 * solving.widest:
                factors = self.rng.uniform(0.8, 1.2, len(weights))
                weights = Weights._make(np.rint(factors * weights).astype(int).tolist())
            yield Attempt(weights, min(width, solving.widest))
            if self.settings.easy:
                yield Attempt(EASY[cascades], min(width, solving.widest // 3), by_legs=True)
            width *= 4


class Solving:
    """The work on one board."""

    def __init__(
        self, game: Orbs, settings: BeamSettings, position: OrbPosition, pool: JobPool
    ) -> None:
        self._rules = game.settings
        self._pool = pool
        self._priority = settings.favoured_orbs
        self._board = board = _with_own_hazards(position, settings)
        self._goals: Sequence[Goal] = read_goals(settings.goals)
        self.starts = possible_starts(board, self._rules.diagonals, self._rules.steps)
        self.ranking = Ranking(game, position, self._priority, self._goals, settings.easy)
        self._best_merit = 0
        self._has_stepped = False
        self._puzzles: dict[bool, Puzzle] = {}
        self.nodes = 0
        self.is_exhausted = False
        self.beam(Attempt(SHORT[True], 1), self.starts[:1], 1).advance()  # It loads the kernels.

    @property
    def steps(self) -> int:
        """Once nothing better can be made, only paths that are no longer are worth a look."""
        best = self.ranking.best
        return len(best.path) - 1 if best and self._is_perfect else self._rules.steps

    @property
    def _is_perfect(self) -> bool:
        return self.ranking.is_at_bound and not (self.ranking.best and self.ranking.best.thorns)

    @property
    def widest(self) -> int:
        moves = 8 if self._rules.diagonals else 4
        return min(MAX_WIDTH, _MAX_BYTES // (4 * self.steps + 22 * moves + 190))

    def beam(self, attempt: Attempt, starts: Sequence[int], layers: int) -> BeamSearch:
        board, by_legs = self._board, attempt.by_legs
        if by_legs not in self._puzzles:
            puzzle = puzzle_of(board, self._rules, attempt.weights, by_legs, self._priority)
            self._puzzles[by_legs] = with_goals(puzzle, board, self._goals, self.ranking.allowed)
        puzzle = self._puzzles[by_legs]._replace(
            weights=attempt.weights, goals=self._urged(by_legs)
        )
        return BeamSearch(puzzle, board, starts, attempt.width, layers, self._pool)

    def _urged(self, by_legs: bool) -> Any:
        """The first goal that has been missed so far is worked at harder than those after it."""
        goals = self._puzzles[by_legs].goals.copy()
        missed = self.ranking.missed_goals
        if missed and self._has_stepped:
            goals["urgency"][: list(self.ranking.allowed.colours).index(missed[0]) + 1] *= 4
        return goals

    def run(self, attempt: Attempt, meter: Meter) -> None:
        """The first attempt is short, and ends whatever the budget, so that there is an answer."""
        layers = min(self._rules.steps, _MOST_LEGS) if attempt.by_legs else self.steps
        search = self.beam(attempt, self.starts, layers)
        is_first = not self.ranking.best
        enough = self.perfect_merit()
        if attempt.by_legs and not is_first:  # It looks only for an easier first choice.
            enough = min(enough, self._best_merit) // COMBO_MERIT * COMBO_MERIT - COMBO_MERIT
        while search.can_go_on and search.merit < max(1, enough):
            self.nodes += search.advance()
            if not is_first and meter.is_spent(self.nodes):
                break
        self.ranking.offer(search.paths())
        self._best_merit = max(self._best_merit, search.merit)
        self._has_stepped |= not attempt.by_legs
        self.is_exhausted = not (attempt.by_legs or search.was_full)

    def perfect_merit(self) -> int:
        counts = self._board.counts
        favours = favours_of(self._priority)
        favour = sum(counts[orb] // RUN * weight for orb, weight in favours.items())
        goals = int(self._puzzles[False].goals["merit"].sum())
        combos = self.ranking.allowed.combos
        return goals + favour * FAVOUR_MERIT + combos * COMBO_MERIT + MOST_THORNS * THORN_MERIT


def _with_own_hazards(board: OrbPosition, settings: BeamSettings) -> OrbPosition:
    """The settings `start` and `avoid` are hazards that only this agent keeps to."""
    hazards = board.hazards
    avoid = settings.avoided_cells
    last = len(board.orbs) - 1
    for name, highest in (("start", settings.start), ("avoid", max(avoid, default=0))):
        if highest > last:
            raise SettingError("{}: this board has no cell {}; its last is {}", name, highest, last)
    start = hazards.start if settings.start == _ANY_CELL else frozenset({settings.start})
    if hazards.start - start:
        raise SettingError("start: this board's hazards fix the start at cell {}", *hazards.start)
    return board._replace(hazards=hazards._replace(start=start, blocked=hazards.blocked | avoid))
