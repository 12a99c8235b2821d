"""The `beam` agent: a narrow beam from each start cell, and then a wide one from all of them."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np

from agents.agent import Agent, Analysis, Meter, SearchSettings
from agents.jobs.pool import JobPool
from agents.knowledge.orbs.beam_kernels import (
    ZERO_BUCKET,
    Beam,
    expand,
    new_beam,
    search_alone,
    select,
)
from agents.knowledge.orbs.heuristic import COMBO_MERIT, FAVOUR_MERIT, MEMO_BITS, Puzzle, Weights
from agents.knowledge.orbs.paths import Ranking, puzzle_of
from engines.orbs.bitboard import bit_numbers, colours_of, planes_of
from engines.orbs.board import BOMB, ORB_NAMES, RUN, OrbPosition, Path
from engines.orbs.game import Orbs
from engines.orbs.notation import ALPHABETS
from engines.support.errors import SettingError, quoted
from engines.support.settings import setting
from engines.support.text import words

MAX_WIDTH = 150_000
_MAX_HISTORY = 8_000_000  # width × steps, at five bytes each
_TRIAL_WIDTH = 40
_FIRST_TIMED_WIDTH = 2_000
_SHARED_FROM = 1_000  # boards; fewer are not worth waking a thread for
_ANY_CELL = -1
# For a second try, as factors of the weights. The first has usually finished the easy combos and
# left the last orbs far apart, so this one cares more for gathering and for staying out of the way.
_PATIENT = (1.15, 1, 1.15, 1.3, 1.3, 1.3, 1)
_ORBS_BY_NAME = {name.split()[0].upper(): orb for orb, name in ORB_NAMES.items()} | {
    symbol: orb for alphabet in ALPHABETS.values() for symbol, orb in alphabet.items()
}


@dataclass(frozen=True)
class BeamSettings(SearchSettings):
    width: int = setting(
        10_000,
        "Boards kept after each step. Short of the bound, it tries twice that.",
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

    def check(self) -> None:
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
        """By name or by symbol; symbols may be run together, as in RH."""
        names = words(self.priority.upper())
        symbols = [s for name in names for s in ([name] if name in _ORBS_BY_NAME else name)]
        if not _ORBS_BY_NAME.keys() >= set(symbols):
            raise SettingError(
                "priority takes colours such as fire,heart or RH, not {}", quoted(self.priority)
            )
        return list(dict.fromkeys(_ORBS_BY_NAME[symbol] for symbol in symbols))


class BeamAgent(Agent):
    name = "beam"
    title = "Beam search"
    description = "Drags from every cell at once, keeping only the most promising boards."
    explanation = (
        "There are far too many paths to try them all. After each step, the search therefore "
        "keeps only the most promising boards, some thousands, and goes on from those. A board is "
        "promising if it has combos, and if the orbs that could still make one lie close "
        "together. The search stops at the first path that makes every possible combo.",
    )
    settings_type = BeamSettings
    needs = Orbs
    game: Orbs
    settings: BeamSettings

    def search(
        self, position: OrbPosition, moves: Sequence[Any], meter: Meter
    ) -> Iterator[Analysis]:
        with closing(JobPool(self.workers)) as pool:
            search = BeamSearch(self.game, self.settings, position, pool, meter)
            search.try_each_start()
            yield search.analysis()
            for width in self._widths(meter, search):
                if meter.is_spent(search.nodes) or search.ranking.steps_to_bound == 1:
                    return
                search.search_widely(width)
                yield search.analysis()

    def _widths(self, meter: Meter, search: "BeamSearch") -> Iterator[int]:
        widest = min(MAX_WIDTH, _MAX_HISTORY // self.game.settings.steps)
        if meter.budget.seconds:
            width = _FIRST_TIMED_WIDTH
            while True:
                yield width
                if width == widest:  # No wider beam fits, so look again with other weights.
                    search.reweigh(self.rng.uniform(0.7, 1.3, len(Weights._fields)))
                width = min(3 * width, widest)
        elif meter.budget.simulations:
            yield min(widest, max(1, meter.nodes_left(search.nodes) // search.nodes_per_width))
        else:
            yield min(widest, self.settings.width)
            if search.ranking.steps_to_bound is None:
                search.reweigh(_PATIENT)
                yield min(widest, 2 * self.settings.width)


class Child(NamedTuple):
    """A board that a step of the beam looked at."""

    parent: int  # its place in the beam of the step before
    cell: int
    heuristic: int
    place: int | None  # in this step's beam, if it was kept


class BeamSearch:
    def __init__(
        self, game: Orbs, settings: BeamSettings, board: OrbPosition, pool: JobPool, meter: Meter
    ) -> None:
        rules, avoid, priority = game.settings, settings.avoided_cells, settings.favoured_orbs
        self._board, self._pool, self._meter, self._steps = board, pool, meter, rules.steps
        self._bits = bit_numbers(board)
        self._puzzle: Puzzle = puzzle_of(board, rules.cascades, rules.diagonals, avoid, priority)
        self._usual_weights = self._puzzle.weights
        self._directions: int = self._puzzle.neighbours.shape[1]
        self._starts = self._start_cells(settings)
        self._memos = np.zeros((pool.workers, 1 << MEMO_BITS), np.int64)
        triples = [board.orbs.count(orb) // RUN for orb in colours_of(board)]
        favour = int(np.dot(triples, self._puzzle.favours[1:]))
        self._goal = favour * FAVOUR_MERIT + board.bound * COMBO_MERIT
        self.ranking = Ranking(game, board, priority, by_start=len(self._starts) > 1)
        self.nodes = self._width = 0
        self.nodes_per_width = (self._directions - 1) * self._steps
        self._trial_width = min(_TRIAL_WIDTH, settings.width)
        self._load_kernels()
        meter.restart()

    def analysis(self) -> Analysis:
        return self.ranking.analysis(self.nodes, self._meter.seconds, width=self._width)

    def try_each_start(self) -> None:
        """Every start gets the same effort, so that their results can be compared."""
        affordable = self._meter.nodes_left(0) // (4 * len(self._starts) * self.nodes_per_width)
        self._width = max(1, min(self._trial_width, affordable))
        beams = [self._beam(self._width, self._steps, [start]) for start in self._starts]

        def run_share(worker: int) -> int:
            share, memo = beams[worker :: self._pool.workers], self._memos[worker]
            return sum(search_alone(self._puzzle, beam, 1, self._goal, memo) for beam in share)

        jobs = [partial(run_share, worker) for worker in range(self._pool.workers)]
        self.nodes += sum(self._pool.run(jobs))
        self.ranking.offer(path for beam in beams for path in self._paths(beam))

    def search_widely(self, width: int) -> None:
        """Once the bound has been reached, only paths that are no longer are worth a look."""
        steps, count = self.ranking.steps_to_bound or self._steps, len(self._starts)
        beam, self._width = self._beam(max(width, count), steps, self._starts), width
        for step in range(1, steps + 1):
            shares = self._pool.workers if count >= _SHARED_FROM else 1
            edges = [count * share // shares for share in range(shares + 1)]
            jobs = [
                partial(expand, self._puzzle, beam, step, first, last, memo)
                for (first, last), memo in zip(pairwise(edges), self._memos, strict=False)
            ]
            with self._pool.running(jobs[1:]) as others:
                jobs[0]()
                others()
            count, children, best = select(self._puzzle, beam, step, count)
            self.nodes += children
            if best >= self._goal or self._meter.is_spent(self.nodes):
                break
        self.ranking.offer(self._paths(beam))

    def layers(self, start: int, width: int) -> Iterator[list[Child]]:
        """The same search from one cell, with all that each step looked at, to be shown."""
        beam, count = self._beam(width, self._steps, [start]), 1
        for step in range(1, self._steps + 1):
            expand(self._puzzle, beam, step, 0, count, self._memos[0])
            slots = np.flatnonzero(beam.heuristics[: count * self._directions]).tolist()
            count, _, best = select(self._puzzle, beam, step, count)
            kept = zip(beam.parents[step, :count].tolist(), beam.cells[step].tolist(), strict=False)
            places, children = {child: place for place, child in enumerate(kept)}, []
            for slot in slots:
                parent, direction = divmod(slot, self._directions)
                bit = self._puzzle.neighbours.item(beam.cells.item(step - 1, parent), direction)
                heuristic = beam.heuristics.item(slot) - ZERO_BUCKET
                cell, place = self._bits.index(bit), places.get((parent, bit))
                children.append(Child(parent, cell, heuristic, place))
            yield children
            if best >= self._goal or not count:
                return

    def reweigh(self, factors: Iterable[float]) -> None:
        pairs = zip(self._usual_weights, factors, strict=True)
        self._puzzle = self._puzzle._replace(weights=Weights._make(round(w * f) for w, f in pairs))
        self._memos[:] = 0

    def _load_kernels(self) -> None:
        beam = self._beam(1, 1, self._starts[:1])
        search_alone(self._puzzle, beam, 1, 0, self._memos[0])
        expand(self._puzzle, beam, 1, 0, 1, self._memos[0])
        select(self._puzzle, beam, 1, 1)

    def _start_cells(self, settings: BeamSettings) -> list[int]:
        cells, avoid = range(len(self._bits)), settings.avoided_cells
        for name, highest in (("start", settings.start), ("avoid", max(avoid, default=0))):
            if highest >= len(cells):
                raise SettingError(
                    "{}: this board has no cell {}; its last is {}", name, highest, cells[-1]
                )
        wanted = cells if settings.start == _ANY_CELL else [settings.start]
        can_move = (self._puzzle.neighbours[self._bits] >= 0).any(axis=1)
        if starts := [cell for cell in wanted if cell not in avoid and can_move[cell]]:
            return starts
        raise SettingError("the cells to avoid leave no step to take")

    def _beam(self, width: int, steps: int, starts: Sequence[int]) -> Beam:
        beam = new_beam(width, steps, self._directions, by_start=len(self._starts) > 1)
        first, bits = beam.nodes[0, : len(starts)], [self._bits[start] for start in starts]
        first["planes"], first["previous"] = self._planes, -1
        first["held"] = first["start"] = beam.cells[0, : len(starts)] = bits
        return beam

    @cached_property
    def _planes(self) -> tuple[int, ...]:
        return planes_of(self._board)

    def _paths(self, beam: Beam) -> Iterator[Path]:
        for _, steps, parent, cell in beam.records[beam.records["steps"] > 0].tolist():
            bits = [cell]
            for step in range(steps - 1, -1, -1):
                bits.append(beam.cells.item(step, parent))
                parent = beam.parents.item(step, parent)
            yield tuple(map(self._bits.index, reversed(bits)))
