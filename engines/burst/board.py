"""The rules in plain Python, wave by wave. `kernels` plays the same game for the searches."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import TypeAlias

from engines.game import FIRST_PLAYER, NOBODY, SECOND_PLAYER, Outcome
from engines.support.errors import IllegalMoveError, ImpossiblePositionError, quoted
from engines.support.translation import tr, translatable

Levels: TypeAlias = tuple[int, ...]  # row by row; red's are positive and blue's negative

SIZE = 9
CELLS = SIZE * SIZE
BURSTS, OVERFLOWS = 4, 8
HIGHEST_LEVEL = 19  # a level 3 between four bursting 7s
DRAW_PLY, WRITTEN_PLY = 1_000, 500
PLAYER_NAMES = {FIRST_PLAYER: translatable("Red"), SECOND_PLAYER: translatable("Blue")}
NEIGHBOURS = tuple(
    tuple(
        other
        for other in range(CELLS)
        if abs(other // SIZE - cell // SIZE) + abs(other % SIZE - cell % SIZE) == 1
    )
    for cell in range(CELLS)
)


def cell_text(cell: int) -> str:
    return f"{cell // SIZE + 1},{cell % SIZE + 1}"


@dataclass(frozen=True)
class BurstPosition:
    """Far from the draw, the count of plies does not make two positions different."""

    levels: Levels
    player: int = FIRST_PLAYER
    ply: int = field(default=0, compare=False)
    written_ply: int = field(init=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "written_ply", self.ply if self.ply >= WRITTEN_PLY else 0)

    @cached_property
    def _way(self) -> str | None:
        return _way_won(self.levels)

    @property
    def outcome(self) -> Outcome | None:
        if way := self._way:
            return Outcome(
                -self.player, tr("{} wins by {}", tr(PLAYER_NAMES[-self.player]), tr(way))
            )
        return Outcome(NOBODY, tr("Draw at {:,} plies", DRAW_PLY)) if self.ply >= DRAW_PLY else None

    def check(self) -> None:
        if not any(self.levels):
            raise ImpossiblePositionError("the board is empty: every cell from 1,1 to 9,9 is 0")
        for cell, level in enumerate(self.levels):
            if abs(level) >= BURSTS and not _way_won(self.levels):
                raise ImpossiblePositionError(
                    "cell {}: level {} is out of range; while a game goes on, levels are at "
                    "most {}",
                    cell_text(cell),
                    abs(level),
                    BURSTS - 1,
                )

    def play(self, move: int) -> "BurstPosition":
        if self.outcome:
            raise IllegalMoveError("the game is over: {}", self.outcome.description)
        if not isinstance(move, int) or not 0 <= move < CELLS:
            raise IllegalMoveError("{} is not a cell", quoted(move))
        if self.levels[move] * self.player <= 0:
            mover, other = (tr(PLAYER_NAMES[player]) for player in (self.player, -self.player))
            whose = tr("is {}'s", other) if self.levels[move] else tr("is empty")
            raise IllegalMoveError(
                "cell {} {}; {} must raise its own", cell_text(move), whose, mover
            )
        return BurstPosition(self.stages(move)[-1], -self.player, self.ply + 1)

    def stages(self, move: int) -> list[Levels]:
        """The board once the cell is raised, and after each wave."""
        levels = list(self.levels)
        sign = self.player
        levels[move] += sign
        stages = [tuple(levels)]
        touched = {move}
        while bursting := [cell for cell in touched if abs(levels[cell]) >= BURSTS]:
            if _way_won(stages[-1]):
                break
            gains = [(cell, abs(levels[cell]) - (BURSTS - 1)) for cell in bursting]
            for cell in bursting:
                levels[cell] = 0
            for cell, gain in gains:
                for neighbour in NEIGHBOURS[cell]:
                    levels[neighbour] = sign * (abs(levels[neighbour]) + gain)
            touched = {neighbour for cell in bursting for neighbour in NEIGHBOURS[cell]}
            stages.append(tuple(levels))
        return stages


START = BurstPosition(tuple({2 * SIZE + 2: 3, 6 * SIZE + 6: -3}.get(i, 0) for i in range(CELLS)))


def _way_won(levels: Levels) -> str:
    lowest, highest = min(levels), max(levels)
    if lowest >= 0 or highest <= 0:
        return translatable("elimination")
    return translatable("overflow") if max(-lowest, highest) >= OVERFLOWS else ""
