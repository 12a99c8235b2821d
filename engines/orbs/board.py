"""The rules in plain Python, with every combo and every fall, for showing them.

`bitboard` counts the same combos quickly, for searching.
"""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple, TypeAlias

from engines.game import Cell

Path: TypeAlias = tuple[int, ...]  # cells, numbered row by row from 0 at the top left

ORB_NAMES = {
    "R": "fire",
    "B": "water",
    "G": "wood",
    "L": "light",
    "D": "dark",
    "H": "heart",
    "J": "jammer",
    "P": "poison",
    "M": "mortal poison",
    "X": "bomb",
}
COLOURS, BOMB, EMPTY = "RBGLDH", "X", "."
SIZES = {20: (4, 5), 30: (5, 6), 42: (6, 7)}  # cells: rows and columns
RUN = 3


class Hazards(NamedTuple):
    """What a path must keep to. Each is some cells."""

    start: frozenset[int] = frozenset()  # at most one
    end: frozenset[int] = frozenset()  # likewise
    blocked: frozenset[int] = frozenset()  # never lifted or entered, but their orbs still match
    thorns: frozenset[int] = frozenset()  # They go with their orbs, and hurt at every shift.


class OrbPosition(NamedTuple):
    orbs: str  # a letter for each cell, in lower case if the orb is frozen and so cannot match
    released: bool = False  # a path has been played, and left the orbs like this
    hazards: Hazards = Hazards()

    @property
    def rows(self) -> int:
        return SIZES[len(self.orbs)][0]

    @property
    def columns(self) -> int:
        return SIZES[len(self.orbs)][1]

    @property
    def bound(self) -> int:
        """No path makes more combos."""
        return sum(count // RUN for count in self.counts.values())

    @property
    def counts(self) -> Counter[str]:
        """Count the orbs that can match, by colour."""
        return Counter(filter(can_match, self.orbs))

    @property
    def frozen(self) -> frozenset[int]:
        return frozenset(index for index, orb in enumerate(self.orbs) if orb.islower())

    @property
    def has_hazards(self) -> bool:
        return any(self.hazards) or bool(self.frozen)

    def cell(self, index: int) -> Cell:
        return divmod(index, self.columns)

    def neighbours(self, index: int, diagonals: bool) -> list[int]:
        row, column = self.cell(index)
        return [
            other_row * self.columns + other_column
            for other_row in range(max(0, row - 1), min(self.rows, row + 2))
            for other_column in range(max(0, column - 1), min(self.columns, column + 2))
            if 0 < abs(other_row - row) + abs(other_column - column) <= 1 + diagonals
        ]

    def dragged(self, path: Path) -> "OrbPosition":
        origins = list(range(len(self.orbs)))
        for here, there in pairwise(path):
            origins[here], origins[there] = origins[there], origins[here]
        thorns = frozenset(map(origins.index, self.hazards.thorns))
        orbs = "".join([self.orbs[origin] for origin in origins])
        return OrbPosition(orbs, hazards=self.hazards._replace(thorns=thorns))

    def thorn_shifts(self, path: Path) -> int:
        thorns = set(self.hazards.thorns)
        shifts = 0
        for step in map(set, pairwise(path)):
            shifts += len(moved := step & thorns)
            thorns ^= step if len(moved) == 1 else set()
        return shifts

    def with_orb(self, index: int, orb: str) -> "OrbPosition":
        return OrbPosition(self.orbs[:index] + orb + self.orbs[index + 1 :], hazards=self.hazards)


def can_match(orb: str) -> bool:
    return orb.isupper() and orb != BOMB


class Wave(NamedTuple):
    orbs: str  # before its combos clear
    combos: tuple[tuple[int, ...], ...]  # each one's cells, the lowest combo first
    landings: dict[int, int]  # the cell where each orb that is left comes to rest


@lru_cache(maxsize=256)
def waves(orbs: str, cascades: bool) -> tuple[Wave, ...]:
    """What happens on release."""
    found: list[Wave] = []
    while (cascades or not found) and (combos := tuple(_combos(OrbPosition(orbs)))):
        cleared = {index for combo in combos for index in combo}
        left = [i for i, orb in enumerate(orbs) if orb != EMPTY and i not in cleared]
        landings = _fall(OrbPosition(orbs), left) if cascades else {i: i for i in left}
        found.append(Wave(orbs, combos, landings))
        landed = {target: orbs[source] for source, target in landings.items()}
        orbs = "".join(landed.get(index, EMPTY) for index in range(len(orbs)))
    return tuple(found)


class Tally(NamedTuple):
    combos: int
    cleared: int


def tally(orbs: str, cascades: bool) -> Tally:
    combos = [combo for wave in waves(orbs, cascades) for combo in wave.combos]
    return Tally(len(combos), sum(map(len, combos)))


def _combos(board: OrbPosition) -> Iterator[tuple[int, ...]]:
    orbs = board.orbs
    marked = set[int]()
    for index, orb in enumerate(orbs):
        row, column = board.cell(index)
        for stride, room in ((1, board.columns - column), (board.columns, board.rows - row)):
            run = range(index, index + RUN * stride, stride)
            if room >= RUN and can_match(orb) and all(orbs[i] == orb for i in run):
                marked.update(run)
    while marked:
        group = [max(marked, key=lambda index: (index // board.columns, -index))]
        marked.remove(group[0])
        for index in group:  # It grows as we go.
            joined = [n for n in board.neighbours(index, False) if n in marked]
            joined = [n for n in joined if orbs[n] == orbs[index]]
            marked.difference_update(joined)
            group += joined
        yield tuple(sorted(group))


def _fall(board: OrbPosition, left: list[int]) -> dict[int, int]:
    lowest_free = list(range(len(board.orbs) - board.columns, len(board.orbs)))
    landings = {}
    for index in reversed(left):
        landings[index] = lowest_free[index % board.columns]
        lowest_free[index % board.columns] -= board.columns
    return landings
