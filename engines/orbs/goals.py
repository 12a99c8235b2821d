"""What a team needs of a board: shapes, colours and counts, such as `cross:heart` or `combos:7`.

A goal that ends in `:first` must be met in the first wave, before any orb falls.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import product
from typing import NamedTuple

from engines.game import Cell
from engines.orbs.board import BOMB, COLOURS, ORB_NAMES, RUN, SIZES, OrbPosition, waves
from engines.orbs.notation import ALPHABETS
from engines.support.errors import SettingError, at_place, quoted
from engines.support.settings import unknown_name
from engines.support.text import content_lines, words
from engines.support.translation import counted, tr, translatable

ANY, FIRST = "any", "first"
MAX_GOALS = 24
# Shapes of exactly these cells, turned in any way.
FIGURES: dict[str, tuple[Cell, ...]] = {
    "four": ((0, 0), (0, 1), (0, 2), (0, 3)),
    "cross": ((0, 1), (1, 0), (1, 1), (1, 2), (2, 1)),
    "l": ((0, 0), (1, 0), (2, 0), (2, 1), (2, 2)),
    "t": ((0, 0), (0, 1), (0, 2), (1, 1), (2, 1)),
    "square": tuple((row, column) for row in range(3) for column in range(3)),
}
ROW, COLUMN, CONNECTED = "row", "column", "connected"
SHAPES = (*FIGURES, ROW, COLUMN, CONNECTED)
COLOUR_SET, COMBOS, FIRST_WAVE, REMAINING = "colours", "combos", "first_wave", "remaining"
KINDS = (*SHAPES, COLOUR_SET, COMBOS, FIRST_WAVE, REMAINING)
TIMED_KINDS = (*SHAPES, COLOUR_SET, COMBOS)  # These can be asked for in the first wave.
KIND_TITLES = {
    "four": translatable("Four"),
    "cross": translatable("Cross"),
    "l": translatable("L shape"),
    "t": translatable("T shape"),
    "square": translatable("Square"),
    ROW: translatable("Row"),
    COLUMN: translatable("Column"),
    CONNECTED: translatable("Connected"),
    COLOUR_SET: translatable("Colours"),
    COMBOS: translatable("Combos"),
    FIRST_WAVE: translatable("First wave"),
    REMAINING: translatable("Orbs left"),
}
_OTHER_SPELLINGS = {"colors": COLOUR_SET, "combo": COMBOS}
_NAMES = {name.split()[0]: orb for orb, name in ORB_NAMES.items() if orb != BOMB}
_SYMBOLS = {s.lower(): orb for each in ALPHABETS.values() for s, orb in each.items() if orb != BOMB}
_MOST_CELLS = max(SIZES)
_RANGES = {
    CONNECTED: (RUN, _MOST_CELLS),
    COLOUR_SET: (1, len(COLOURS)),
    COMBOS: (1, _MOST_CELLS // RUN),
    FIRST_WAVE: (1, _MOST_CELLS // RUN),
    REMAINING: (0, _MOST_CELLS),
}


class Goal(NamedTuple):
    kind: str
    orbs: str = ""  # a shape's colour, or those of a colour set. Nothing stands for any.
    number: int = 0
    is_first: bool = False  # Only the first wave counts.

    def __str__(self) -> str:
        if self.is_first:
            return f"{self._replace(is_first=False)}:{FIRST}"
        colours = "+".join(ORB_NAMES[orb].split()[0] for orb in self.orbs)
        if self.kind in SHAPES:
            return f"{self.kind}:{colours or ANY}" + (
                f":{self.number}" if self.kind == CONNECTED else ""
            )
        return f"{self.kind}:{colours or self.number}"

    def size(self, board: OrbPosition) -> int:
        """The fewest orbs of a shape."""
        if self.kind in FIGURES:
            return len(FIGURES[self.kind])
        return {ROW: board.columns, COLUMN: board.rows}.get(self.kind, self.number)


class Forming(NamedTuple):
    """Where a goal is completed."""

    goal: Goal
    wave: int  # from 0, so also the number of falls before it
    combos: tuple[frozenset[int], ...]  # those of that wave which serve it


class _Combo(NamedTuple):
    orb: str
    wave: int
    cells: frozenset[int]


def colour_title(orb: str) -> str:
    return tr(ORB_NAMES[orb]) if orb else tr("any colour")


def goal_title(goal: Goal) -> str:
    if goal.is_first:
        return tr("{} (first wave)", goal_title(goal._replace(is_first=False)))
    if goal.kind == CONNECTED:
        return tr("{} connected, {}", goal.number, colour_title(goal.orbs))
    if goal.kind in SHAPES:
        return tr("{}, {}", tr(KIND_TITLES[goal.kind]), colour_title(goal.orbs))
    if goal.kind == COLOUR_SET:
        return "+".join(map(colour_title, goal.orbs)) or counted(goal.number, "colour")
    if goal.kind == FIRST_WAVE:
        return tr("{} in the first wave", goal.number)
    if goal.kind == REMAINING:
        return tr("{} left at most", goal.number)
    return counted(goal.number, "combo")


def read_goals(text: str) -> tuple[Goal, ...]:
    plain = " ".join(line.text for line in content_lines(text)).lower()
    names = words(re.sub(r"\s*([:+])\s*", r"\1", plain))
    if len(names) > MAX_GOALS:
        raise SettingError("there are {} goals, and {} is the most", len(names), MAX_GOALS)
    return tuple(map(_read_goal, names))


def goals_text(goals: Sequence[Goal]) -> str:
    return ",".join(map(str, goals))


def _read_goal(text: str) -> Goal:
    kind, *parts = text.replace("-", "_", text.startswith("first")).split(":")
    if (kind := _OTHER_SPELLINGS.get(kind, kind)) not in KINDS:
        raise SettingError(unknown_name("goal", kind, KINDS))
    with at_place(quoted(text)):
        if is_first := parts[-1:] == [FIRST]:
            parts.pop()
        if is_first and kind not in TIMED_KINDS:
            raise SettingError("only a shape, colours or combos can end in :first")
        return _read_parts(kind, parts)._replace(is_first=is_first)


def _read_parts(kind: str, parts: list[str]) -> Goal:
    match parts:
        case [colour, number] if kind == CONNECTED:
            return Goal(kind, _read_colour(colour, may_be_any=True), _read_number(kind, number))
        case [] | [_] if kind in SHAPES and kind != CONNECTED:
            return Goal(kind, _read_colour(parts[0] if parts else ANY, may_be_any=True))
        case [colours] if kind == COLOUR_SET and not colours.isdecimal():
            return Goal(kind, "".join(map(_read_colour, colours.split("+"))))
        case [number] if kind not in SHAPES:
            return Goal(kind, number=_read_number(kind, number))
    example = Goal(kind, "R" if kind in SHAPES else "", 5)
    raise SettingError("this goal is written like {}", example)


def _read_colour(name: str, may_be_any: bool = False) -> str:
    known = _NAMES | ({ANY: ""} if may_be_any else {})
    if name not in known and (name not in _SYMBOLS or name.isdecimal()):
        raise SettingError(unknown_name("colour", name, known))
    return (_SYMBOLS | known)[name]


def _read_number(kind: str, text: str) -> int:
    low, high = _RANGES[kind]
    if not (re.fullmatch("[0-9]{1,3}", text) and low <= int(text) <= high):
        raise SettingError("its number must be from {} to {}", low, high)
    return int(text)


@cache
def placements(goal: Goal, rows: int, columns: int) -> tuple[frozenset[int], ...]:
    """Each set of cells that makes the shape. Of `connected`, only some compact ones."""
    found = set()
    for figure in (turned for each in _figures(goal, rows, columns) for turned in _turned(each)):
        height, width = (1 + max(numbers) for numbers in zip(*figure, strict=True))
        for top, left in product(range(rows - height + 1), range(columns - width + 1)):
            if {ROW: height, COLUMN: width}.get(goal.kind, 1) == 1:
                found.add(frozenset((top + r) * columns + left + c for r, c in figure))
    return tuple(sorted(found, key=sorted))


def _figures(goal: Goal, rows: int, columns: int) -> Iterator[Sequence[Cell]]:
    if goal.kind in FIGURES:
        yield FIGURES[goal.kind]
    elif goal.kind != CONNECTED:
        yield [(0, place) for place in range(columns if goal.kind == ROW else rows)]
    else:
        yield from (figure for figure in FIGURES.values() if len(figure) == goal.number)
        for width in range(RUN, columns + 1):
            full_rows, rest = divmod(goal.number, width)
            if full_rows >= RUN - 1 or not 0 < rest < RUN:  # Every orb lies in a run.
                yield [divmod(place, width) for place in range(goal.number)]


def _turned(figure: Sequence[Cell]) -> Iterator[list[Cell]]:
    for _ in range(4):
        height = max(row for row, _ in figure)
        yield (figure := [(column, height - row) for row, column in figure])


def goals_met(goals: Sequence[Goal], board: OrbPosition, cascades: bool) -> list[bool]:
    """Whether each goal is met when the orb is let go on `board`.

    A shape that is named twice needs two combos.
    """
    combos = _combos_of(board, cascades)
    return [_is_met(goals, place, board, combos) for place in range(len(goals))]


def formings(goals: Sequence[Goal], board: OrbPosition, cascades: bool) -> dict[int, Forming]:
    """Where each shape and set of colours is completed, by its place among the goals."""
    combos = _combos_of(board, cascades)
    found = dict[int, Forming]()
    for place, goal in enumerate(goals):
        for count, combo in enumerate(combos if goal.kind in (*SHAPES, COLOUR_SET) else (), 1):
            if _is_met(goals, place, board, combos[:count]):
                own = combos[:count] if goal.kind == COLOUR_SET else [combo]
                colours = goal.orbs or COLOURS
                cells = (c.cells for c in own if c.wave == combo.wave and c.orb in colours)
                found[place] = Forming(goal, combo.wave, tuple(cells))
                break
    return found


def _combos_of(board: OrbPosition, cascades: bool) -> list[_Combo]:
    return [
        _Combo(wave.orbs[cells[0]], number, frozenset(cells))
        for number, wave in enumerate(waves(board.orbs, cascades))
        for cells in wave.combos
    ]


def _has_shape(goal: Goal, board: OrbPosition, combo: _Combo) -> bool:
    cells = combo.cells
    if combo.orb not in (goal.orbs or COLOURS) or len(cells) < goal.size(board):
        return False
    if goal.kind == CONNECTED:
        return True
    places = placements(goal, board.rows, board.columns)
    return cells in places if goal.kind in FIGURES else any(map(cells.issuperset, places))


def _is_met(goals: Sequence[Goal], place: int, board: OrbPosition, combos: list[_Combo]) -> bool:
    goal = goals[place]
    if goal.is_first or goal.kind == FIRST_WAVE:
        combos = [combo for combo in combos if combo.wave == 0]
    if goal.kind in SHAPES:
        times = goals[: place + 1].count(goal)
        return sum(_has_shape(goal, board, combo) for combo in combos) >= times
    if goal.kind == COLOUR_SET:
        colours = Counter(combo.orb for combo in combos)
        return Counter(goal.orbs) <= colours and len(colours.keys() & set(COLOURS)) >= goal.number
    if goal.kind == FIRST_WAVE:
        return len(combos) == goal.number
    if goal.kind == REMAINING:
        return len(board.orbs) - sum(len(combo.cells) for combo in combos) <= goal.number
    return len(combos) >= goal.number
