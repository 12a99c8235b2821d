"""The exact solver: all perfect clears of up to four lines, and the chance of one."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, field
from functools import partial
from random import Random
from typing import NamedTuple

import numpy as np

from agents.jobs.heartbeat import no_heartbeat
from agents.jobs.pool import JobPool
from agents.knowledge.blocks.perfect_clear import orders, tilings
from agents.knowledge.blocks.perfect_clear.tiles import ROWS, all_tiles, cell_set
from engines.blocks.bag import Bag
from engines.blocks.board import EMPTY, BlocksPosition
from engines.blocks.compiled_moves import list_moves_address
from engines.blocks.pieces import MOVE_BITS, NO_SPIN, PIECES, with_spin
from engines.blocks.placements import FIELD_SIZE, MAX_MOVES, MAX_WIDTH, WORK_SIZE, Well

KEPT_SOLUTIONS, MOST_QUEUES = 300, 5_040
_STEPS_A_CALL, _NO_LIMIT = 400_000, 1 << 62
_SHARED_FROM = 7  # pieces; fewer are not worth waking a thread for
_ANY_MOVE = np.zeros(1 << MOVE_BITS, np.int16)

Line = tuple[int, ...]


@dataclass
class Clears:
    """What has been found so far."""

    by_first_move: dict[int, Line] = field(default_factory=dict)  # without its spin
    solutions: list[Line] = field(default_factory=list)  # the shortest first
    count: int = 0  # Two solutions differ in the cells that some piece fills.
    tilings: int = 0
    is_complete: bool = False


class Chance(NamedTuple):
    solved: int
    tried: int
    queues: int  # that the bag allows


def pieces_needed(well: Well, position: BlocksPosition) -> dict[int, int]:
    """The pieces that a perfect clear needs, for each number of lines that it could have."""
    filled = sum(well.width - row.count(EMPTY) for row in position.rows)
    empties = {h: h * well.width - filled for h in range(max(1, len(position.rows)), ROWS + 1)}
    return {h: cells // 4 for h, cells in empties.items() if cells > 0 and cells % 4 == 0}


def usable_pieces(well: Well, view: BlocksPosition) -> str:
    return (view.hold if well.has_hold else "") + view.known


class ClearSolver:
    """It remembers dead ends from one position to the next, and serves one thread at a time."""

    def __init__(self, well: Well) -> None:
        self._well = well
        self._threads = list[tuple[tilings.Search, orders.Builder]]()

    def load(self) -> None:
        """Compile now, or read the kernels from their cache."""
        self.is_solvable(
            BlocksPosition(("X" * (self._well.width - 4) + EMPTY * 4,), ""), "I", no_heartbeat
        )

    def solve(
        self, view: BlocksPosition, moves: Collection[int], pool: JobPool
    ) -> Iterator[Clears]:
        """Find the perfect clears that begin with one of `moves`. Yields every few milliseconds."""
        found = Clears()
        pieces = usable_pieces(self._well, view)
        plain = sorted({with_spin(move, NO_SPIN) for move in moves})
        numbers = np.full_like(_ANY_MOVE, -1)
        numbers[plain] = range(len(plain))
        for puzzle in self._puzzles(view, pieces):
            shares = self._started(
                puzzle, pool.workers if puzzle.length >= _SHARED_FROM else 1, numbers
            )
            searches = [search for search, _ in shares]
            earlier = found.count
            before = sum(search.tally.item(tilings.TILINGS) for search in searches) - found.tilings
            while jobs := [
                partial(
                    tilings.go_on, puzzle, *share, number, len(shares), _STEPS_A_CALL, _NO_LIMIT
                )
                for number, share in enumerate(shares)
                if share[0].tally[tilings.DEPTH] >= 0
            ]:
                with pool.running(jobs[1:]) as others:
                    jobs[0]()
                    others()
                tally = np.sum([search.tally for search in searches], axis=0).tolist()
                found.tilings = tally[tilings.TILINGS] - before
                found.count = earlier + tally[tilings.SOLUTIONS]
                for search in searches:
                    for line in _lines(search.first_lines[: len(plain)], puzzle.length):
                        found.by_first_move.setdefault(with_spin(line[0], NO_SPIN), line)
                if any(search.tally[tilings.DEPTH] >= 0 for search in searches):
                    yield found
            lines = (
                _lines(s.solutions[: s.tally[tilings.SOLUTIONS]], puzzle.length) for s in searches
            )
            found.solutions += sorted(line for share in lines for line in share)
        found.solutions = found.solutions[:KEPT_SOLUTIONS]
        found.is_complete = True
        yield found

    def is_solvable(
        self, position: BlocksPosition, pieces: str, heartbeat: Callable[[], None]
    ) -> bool:
        """With these pieces in place of the position's own."""
        for puzzle in self._puzzles(position, pieces):
            ((search, builder),) = self._started(puzzle, 1, _ANY_MOVE)
            while search.tally[tilings.DEPTH] >= 0:
                heartbeat()
                tilings.go_on(puzzle, search, builder, 0, 1, _STEPS_A_CALL, 1)
                if search.tally[tilings.SOLUTIONS]:
                    return True
        return False

    def chances(
        self, position: BlocksPosition, pieces: str, bag: Bag, heartbeat: Callable[[], None]
    ) -> Iterator[Chance]:
        """Over the queues that may follow `pieces`, for a player who sees each whole.

        They come in a random order, so every figure on the way is a fair estimate. Of very many
        queues, only a sample is tried.
        """
        most = max(pieces_needed(self._well, position).values(), default=0)
        length = most + self._well.has_hold - len(pieces)
        rng = Random(0)
        solved = 0
        if (count := bag.count(length)) <= MOST_QUEUES:
            queues = rng.sample(list(bag.queues(length)), count)
        else:
            queues = [bag.draw(length, rng) for _ in range(MOST_QUEUES)]
        for tried, queue in enumerate(queues, start=1):
            solved += self.is_solvable(position, pieces + queue, heartbeat)
            yield Chance(solved, tried, count)

    def _puzzles(self, position: BlocksPosition, pieces: str) -> Iterator[orders.Puzzle]:
        well = self._well
        rows = enumerate(position.rows[:ROWS])
        cells = cell_set([(x, y) for y, row in rows for x, c in enumerate(row) if c != EMPTY])
        given = well, list_moves_address(), *all_tiles(well.width), cells
        for height, count in pieces_needed(well, position).items():
            if count <= len(pieces):
                usable = np.array([*map(PIECES.index, pieces[: count + well.has_hold])], np.int64)
                yield orders.Puzzle(*given, height, count, usable)

    def _started(
        self, puzzle: orders.Puzzle, count: int, numbers: np.ndarray
    ) -> list[tuple[tilings.Search, orders.Builder]]:
        self._threads += [_new_thread() for _ in range(count - len(self._threads))]
        shares = [(search._replace(numbers=numbers), b) for search, b in self._threads[:count]]
        for search, _ in shares:
            search.first_lines[:, 0] = orders.NO_MOVE
            tilings.start(puzzle, search)
        return shares


def _lines(table: np.ndarray, length: int) -> list[Line]:
    return [tuple(line) for line in table[:, :length].tolist() if line[0] != orders.NO_MOVE]


def _new_thread() -> tuple[tilings.Search, orders.Builder]:
    def words(*shape: int) -> np.ndarray:
        return np.zeros(shape, np.int64)

    longest = MAX_WIDTH
    search = tilings.Search(
        tally=words(tilings.TALLY_SIZE),
        levels=words(longest, tilings.LEVEL_SIZE),
        dead_ends=words(1 << 18, 2),
        numbers=_ANY_MOVE,
        first_lines=words(MAX_MOVES, longest),
        solutions=words(KEPT_SOLUTIONS, longest),
    )
    builder = orders.Builder(
        tiling=words(longest),
        by_piece=words(len(PIECES) + 1),  # The last stays 0, for NO_PIECE.
        steps=words(longest, orders.STEP_SIZE),
        line=words(longest),
        failed=words(1 << longest),
        reached=words(1 << 16, 3),
        rows=words(FIELD_SIZE),
        work=words(WORK_SIZE),
        moves=words(MAX_MOVES),
    )
    return search, builder
