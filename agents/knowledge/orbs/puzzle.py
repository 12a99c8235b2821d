"""A board with its hazards and goals, as the kernels see it. Cells are bit numbers."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from engines.compiled import Buffer
from engines.game import Cell
from engines.orbs.bitboard import BITS, RIGHT, UP, bit_numbers, colours_of
from engines.orbs.board import OrbPosition
from engines.orbs.game import OrbSettings
from engines.orbs.legs import ARROWS

MEMO_BITS, SHAPE_MEMO_BITS = 16, 14
MOST_WAVES = 15
# A merit is one number that orders results: by goals, favoured combos, all combos, and then by
# fewer thorns, fewer steps and more orbs cleared.
STEP_MERIT, THORN_MERIT, COMBO_MERIT, FAVOUR_MERIT, GOAL_MERIT = (
    1 << n for n in (6, 14, 23, 27, 35)
)
MOST_STEPS, MOST_THORNS = 255, 511


GOAL = np.dtype(
    [
        ("kind", np.int64),
        ("merit", np.int64),
        (
            "colours",
            np.int64,
        ),  # a shape's: a bit for each. A set's: four bits for each one's count.
        ("number", np.int64),  # of a shape, its fewest orbs
        ("most", np.int64),  # and its most
        ("times", np.int64),  # how many combos must have that shape
        ("colour", np.int64),  # of which the search tries to make it
        ("first", np.int64),  # of its placements, each of which is its cells and their cost
        ("last", np.int64),
        ("waves", np.int64),  # how many of them count
        ("urgency", np.int64),  # against missing it
    ],
    align=True,
)


class Weights(NamedTuple):
    first_wave: int  # for each combo in it
    cascade: int  # for each later combo
    unfinished: int  # for each combo that the orbs left could still make
    across: int  # against each column between orbs that should meet
    down: int  # and each row
    far: int  # against the square of that distance, so that stragglers are fetched early
    outline: int  # against each edge between a matched orb and one that is not
    rim: int  # for each matched orb at the board's edge
    shut_in: int  # against each unmatched orb that is hard to get at
    held: int  # against a combo that needs the held orb


class Puzzle(NamedTuple):
    """What stays the same during a search."""

    targets: Buffer  # [cell, move]: where the orb may go, or -1
    strides: Buffer  # [cell, move]: by what steps. Of one stride, the shorter moves come first.
    by_legs: bool  # A move is then a whole straight leg, and not one step.
    steps: int  # the most in a path
    on_board: int
    rim: int
    blocked: int
    ends: int  # where a path may end
    to_end: Buffer  # [cell]: the steps to the nearest of those
    favours: Buffer  # for each colour number; 0 unless the colour has priority
    has_favours: bool
    cascades: bool
    weights: Weights
    goals: Buffer  # of GOAL
    placements: Buffer


class Scratch(NamedTuple):
    """One thread's working memory."""

    costs: Buffer  # remembers the cost of gathering one colour's orbs
    shapes: Buffer  # and that of making a shape of them
    waves: Buffer  # [wave]: the four planes, and the cells that clear


def new_scratch(has_goals: bool) -> Scratch:
    shapes = np.zeros((1 << (SHAPE_MEMO_BITS if has_goals else 0), 3), np.int64)
    return Scratch(np.zeros(1 << MEMO_BITS, np.int64), shapes, np.zeros((MOST_WAVES, 5), np.int64))


def mask_of(board: OrbPosition, cells: Iterable[int]) -> int:
    bits = bit_numbers(board)
    return sum(1 << bits[cell] for cell in cells)


def favours_of(priority: Sequence[str]) -> dict[str, int]:
    """The last colour counts 1, the one before it 2, and so on."""
    return {orb: len(priority) - place for place, orb in enumerate(priority)}


def move_tables(board: OrbPosition, diagonals: bool, by_legs: bool) -> tuple[Buffer, Buffer]:
    """The `targets` and the `strides` of a puzzle."""
    bits = bit_numbers(board)
    longest = board.columns if by_legs else 1
    free = {
        board.cell(index): bit
        for index, bit in enumerate(bits)
        if index not in board.hazards.blocked
    }

    def moves_from(cell: Cell) -> Iterable[tuple[int, int]]:
        for down, across in sorted(ARROWS):
            for length in range(1, longest + 1) if diagonals or not (down and across) else ():
                if (target := (cell[0] + length * down, cell[1] + length * across)) not in free:
                    break
                yield free[target], across * RIGHT - down * UP

    moves = {bit: list(moves_from(cell)) for cell, bit in free.items()}
    tables = np.full((2, BITS, max(map(len, moves.values()), default=1)), -1, np.int64)
    for bit, own in moves.items():
        tables[:, bit, : len(own)] = np.reshape(own, (-1, 2)).T
    return tables[0], tables[1]


def puzzle_of(
    board: OrbPosition,
    rules: OrbSettings,
    weights: Weights,
    by_legs: bool,
    priority: Sequence[str] = (),
) -> Puzzle:
    """With no goals."""
    cells = range(len(board.orbs))
    hazards = board.hazards
    to_end = np.zeros(BITS, np.int64)
    for end in hazards.end:
        gaps = np.abs(np.array([*map(board.cell, cells)]) - board.cell(end))
        to_end[bit_numbers(board)] = gaps.max(axis=1) if rules.diagonals else gaps.sum(axis=1)
    return Puzzle(
        *move_tables(board, rules.diagonals, by_legs),
        by_legs=by_legs,
        steps=rules.steps,
        on_board=mask_of(board, cells),
        rim=mask_of(board, (cell for cell in cells if len(board.neighbours(cell, False)) < 4)),
        blocked=mask_of(board, hazards.blocked),
        ends=mask_of(board, hazards.end or cells),
        to_end=to_end,
        favours=np.array([0, *(favours_of(priority).get(orb, 0) for orb in colours_of(board))]),
        has_favours=bool(priority),
        cascades=rules.cascades,
        weights=weights,
        goals=np.zeros(0, GOAL),
        placements=np.zeros((0, 2), np.int64),
    )
