"""The heuristic with goals: which of them a board meets, and how far it is from the others.

For a shape that is not made yet, it finds the place that the colour's orbs can fill most cheaply.
Those orbs are then set aside, and the usual heuristic judges what can be made of the rest.
"""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from agents.knowledge.orbs.heuristic import evaluate, favour_of
from agents.knowledge.orbs.puzzle import (
    COMBO_MERIT,
    FAVOUR_MERIT,
    GOAL,
    GOAL_MERIT,
    MOST_WAVES,
    SHAPE_MEMO_BITS,
    Puzzle,
    Scratch,
    mask_of,
)
from engines.compiled import Buffer, helper
from engines.compiled.intrinsics import count_bits, lowest_bit, shift_right, wrapping_multiply
from engines.orbs import goals as named
from engines.orbs.allowance import Allowance
from engines.orbs.bitboard import (
    BITS,
    RIGHT,
    UP,
    Planes,
    cells_of,
    colours_of,
    count_groups,
    fallen,
    marked_cells,
    without,
)
from engines.orbs.board import COLOURS, OrbPosition
from engines.orbs.goals import Goal
from engines.random_bits import GOLDEN_RATIO, scramble

_PLACED, _CONNECTED, _LISTED_COLOURS, _ANY_COLOURS, _COMBOS, _FIRST_WAVE, _REMAINING = range(7)
_KINDS = {
    named.CONNECTED: _CONNECTED,
    named.COMBOS: _COMBOS,
    named.FIRST_WAVE: _FIRST_WAVE,
    named.REMAINING: _REMAINING,
}
_URGENCY = 40
_PULL = 24  # against each cell that an orb must move to join a shape
_EXPOSED = 3  # against each edge of a shape that the held orb must go round
_HELD = 1 << 7  # as in `heuristic`
_SEAM = 0xC0 * 0x01_01_01_01_01_01_01 | -1 << BITS  # between the columns, and beyond the last
_HOPELESS = 127 * 8
_COST_UNIT = 8  # A cost is remembered in the seven bits above the cells.


def with_goals(
    puzzle: Puzzle, board: OrbPosition, goals: Sequence[Goal], allowed: Allowance
) -> Puzzle:
    numbers = {orb: number for number, orb in enumerate(colours_of(board), start=1)}
    table = np.zeros(len(allowed.colours), GOAL)
    placements = list[tuple[int, int]]()
    for row, (place, colour) in zip(table, allowed.colours.items(), strict=True):
        goal = goals[place]
        row["kind"] = _KINDS.get(goal.kind, _PLACED)
        row["number"] = goal.size(board)
        row["merit"] = GOAL_MERIT << len(goals) - 1 - place
        row["urgency"] = _URGENCY
        row["waves"] = 1 if goal.is_first else MOST_WAVES
        row["colours"] = sum(1 << numbers[orb] for orb in goal.orbs or COLOURS if orb in numbers)
        if goal.kind == named.COLOUR_SET:
            row["kind"] = _LISTED_COLOURS if goal.orbs else _ANY_COLOURS
            if goal.orbs:
                row["colours"] = sum(n << 4 * numbers[orb] for orb, n in Counter(goal.orbs).items())
        elif colour:
            row["most"] = goal.size(board) if goal.kind in named.FIGURES else BITS
            row["times"] = goals[: place + 1].count(goal)
            row["colour"] = numbers[colour]
            row["first"] = len(placements)
            placements += _placements(goal, board)
            row["last"] = len(placements)
    return puzzle._replace(goals=table, placements=np.array(placements, np.int64).reshape(-1, 2))


def _placements(goal: Goal, board: OrbPosition) -> list[tuple[int, int]]:
    around = [set(board.neighbours(cell, False)) for cell in range(len(board.orbs))]
    bits = [mask_of(board, [cell]) for cell in range(len(board.orbs))]
    return [
        (sum(bits[c] for c in cells), _EXPOSED * sum(len(around[c] - cells) for c in cells))
        for cells in named.placements(goal, board.rows, board.columns)
    ]


@helper
def _beside(cells: int) -> int:
    return cells << UP | cells >> UP | cells << RIGHT | cells >> RIGHT


@helper
def _wave_board(wave: Buffer) -> Planes:
    return wave[0], wave[1], wave[2], wave[3]


@helper
def _has_shape(puzzle: Puzzle, goal: Buffer, group: int) -> bool:
    if not goal.number <= count_bits(group) <= goal.most:
        return False
    for index in range(goal.first, goal.last):
        if puzzle.placements[index, 0] & ~group == 0:
            return True
    return bool(goal.kind == _CONNECTED)


@helper
def _find_shapes(puzzle: Puzzle, goal: Buffer, waves: Buffer, count: int) -> tuple[int, int]:
    """How many combos have the goal's shape, and the cells of those in the first wave."""
    found = cells = 0
    for wave in range(count):
        colours = goal.colours
        while colours:
            marked = waves[wave, 4] & cells_of(_wave_board(waves[wave]), lowest_bit(colours))
            colours &= colours - 1
            while count_bits(marked) >= goal.number:
                group, grown = 0, marked & -marked
                while grown != group:
                    group = grown
                    grown = grown | _beside(grown) & marked
                marked &= ~group
                if _has_shape(puzzle, goal, group):
                    found, cells = found + 1, cells | group * (wave == 0)
    return found, cells


@helper
def _missing_colours(puzzle: Puzzle, goal: Buffer, waves: Buffer, count: int) -> int:
    """How many combos a colour set still needs."""
    missing: int = goal.number
    for colour in range(1, len(puzzle.favours)):
        combos = 0
        for wave in range(count):
            board = _wave_board(waves[wave])
            combos += count_groups(board, waves[wave, 4] & cells_of(board, colour))
        if goal.kind == _LISTED_COLOURS:
            missing += max(0, (goal.colours >> 4 * colour & 15) - combos)
        else:
            missing -= min(combos, goal.colours >> colour & 1)
    return missing


@helper
def _filling(orbs: int, place: int, blocked: int, enough: int) -> tuple[int, int]:
    """The cost of filling `place`, each cell from the nearest spare orb, and the orbs used."""
    missing, spare = place & ~orbs, orbs & ~place & ~_HELD & ~blocked
    has_held = orbs & _HELD != 0
    if missing & blocked or count_bits(missing) > count_bits(spare) + has_held:
        return _HOPELESS, 0
    if (count_bits(missing) - has_held) * _PULL >= enough:
        return _HOPELESS, 0
    used = place & orbs
    total = 0
    worst = 0
    worst_orb = 0
    while missing and spare:
        reach, distance = missing & -missing, 0
        missing &= missing - 1
        while not reach & spare:
            reach = reach | _beside(reach & ~_SEAM)
            distance = distance + 1
        nearest = reach & spare & -(reach & spare)
        spare = spare ^ nearest
        used = used | nearest
        total = total + distance
        if distance > worst:
            worst, worst_orb = distance, nearest
    if has_held and missing:
        used |= _HELD
    elif has_held and worst:  # The held orb spares the longest trip.
        spare = spare | worst_orb
        used = used ^ worst_orb | _HELD
        total = total - worst
    # An orb too many beside the shape would spoil it.
    return total * _PULL + count_bits(spare & _beside(place)) * _PULL // 3, used


@helper
def _best_place(
    puzzle: Puzzle, index: int, orbs: int, taken: int, memo: Buffer
) -> tuple[int, int, int]:
    """Find a goal's cheapest place that avoids `taken`: its cost, its cells and its orbs."""
    key = scramble(orbs ^ wrapping_multiply(taken << 5 | index + 1, GOLDEN_RATIO))
    entry = memo[shift_right(key, 64 - SHAPE_MEMO_BITS)]
    goal = puzzle.goals[index]
    if entry[0] != key:
        least = _HOPELESS
        cells = 0
        chosen = 0
        for number in range(goal.first, goal.last):
            place, exposure = puzzle.placements[number, 0], puzzle.placements[number, 1]
            if not place & taken:
                cost, used = _filling(orbs, place, puzzle.blocked, least - exposure)
                if cost + exposure < least:
                    least = cost + exposure
                    cells = place
                    chosen = used
        entry[0] = key
        entry[1] = least // _COST_UNIT << BITS | cells
        entry[2] = chosen
    return (entry[1] >> BITS) * _COST_UNIT, entry[1] & (1 << BITS) - 1, entry[2]


@helper
def evaluate_goals(puzzle: Puzzle, board: Planes, held: int, scratch: Scratch) -> tuple[int, int]:
    """Like `evaluate`."""
    waves, left = scratch.waves, board
    count = combos = first_combos = cleared = merit = 0
    marked = marked_cells(left)
    while marked:
        for plane in range(4):
            waves[count, plane] = left[plane]
        waves[count, 4] = marked
        combos = combos + count_groups(left, marked)
        cleared = cleared + count_bits(marked)
        first_combos = first_combos if count else combos
        merit += FAVOUR_MERIT * favour_of(puzzle, left, marked) if puzzle.has_favours else 0
        left = fallen(left, marked)
        count = count + 1
        marked = marked_cells(left) if puzzle.cascades else 0

    penalty = taken = unmade = 0
    for index in range(len(puzzle.goals)):
        goal = puzzle.goals[index]
        if goal.kind <= _CONNECTED:
            found, cells = _find_shapes(puzzle, goal, waves, min(count, goal.waves))
            short = min(1, goal.times - found)
            taken = taken | cells
            unmade |= (short > 0) << index
        elif goal.kind <= _ANY_COLOURS:
            short = _missing_colours(puzzle, goal, waves, min(count, goal.waves))
        elif goal.kind == _FIRST_WAVE:
            short = abs(goal.number - first_combos)
        elif goal.kind == _REMAINING:
            short = count_bits(puzzle.on_board) - cleared - goal.number
            penalty -= max(0, short - 1) * goal.urgency * 2 // 3  # An orb is a third of a combo.
        elif goal.waves == 1:
            short = goal.number - first_combos
        else:
            short = min(1, goal.number - combos)
        merit += goal.merit * (short <= 0)
        penalty += goal.urgency * max(0, short)

    made, set_aside = taken, 0
    while unmade:
        index = lowest_bit(unmade)
        unmade = unmade & unmade - 1
        orbs = cells_of(board, puzzle.goals[index].colour) & ~set_aside & ~made
        orbs = orbs & ~(1 << held) | _HELD * (orbs >> held & 1)
        cost, cells, used = _best_place(puzzle, index, orbs, taken, scratch.shapes)
        penalty += cost - puzzle.weights.unfinished
        taken |= cells
        set_aside |= used & ~_HELD | (used & _HELD != 0) << held
    heuristic, _ = evaluate(puzzle, without(board, set_aside), held, scratch.costs)
    return heuristic - penalty, merit + combos * COMBO_MERIT + cleared
