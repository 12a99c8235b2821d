"""A gridworld's map, drawn in text, and the decision process that it stands for.

A cell is named as in chess: a1 is at the bottom left.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from random import Random
from string import ascii_lowercase
from typing import NamedTuple

from engines.game import Cell
from engines.support.errors import ImpossiblePositionError, NotationError, quoted
from engines.support.text import Line, check_length, plain_characters
from engines.support.translation import tr

FLOOR, WALL, START, CLIFF, GOAL = ".", "#", "S", "C", "G"
UP, DOWN, LEFT, RIGHT = ACTIONS = ("up", "down", "left", "right")
ARROWS = dict(zip(ACTIONS, "↑↓←→", strict=True))
STRIDES = {UP: (-1, 0), DOWN: (1, 0), LEFT: (0, -1), RIGHT: (0, 1)}
CLIFF_REWARD, LONGEST_SIDE = -100, 20

_SIDEWAYS = {UP: (LEFT, RIGHT), DOWN: (LEFT, RIGHT), LEFT: (UP, DOWN), RIGHT: (UP, DOWN)}
_SPELLINGS = {"_": FLOOR, "·": FLOOR, "X": WALL, "W": WALL, "█": WALL}
_LETTERS = {FLOOR, WALL, START, CLIFF, GOAL, *_SPELLINGS}
_NUMBER = re.compile(r"[+-]?\d{1,6}(?:\.\d{1,6})?")
_LISTED_ROW = re.compile(r"\[([^\[\]]*)\]")  # as courses write a map in Python: [' ', '#', -1]
_REMARK = re.compile(r"(?:^|\s)#+\s*(?=[^\W\d_]*[^\W\d_scgxwSCGXW])(?:[^\W\d_]{2}|\w \w{3}).*")


class Transition(NamedTuple):
    chance: float
    state: str
    reward: float
    has_fallen: bool = False


@dataclass(frozen=True)
class Grid:
    rows: tuple[tuple[str, ...], ...]

    @cached_property
    def text(self) -> str:
        return "/".join(" ".join(row) for row in self.rows)

    @cached_property
    def cells(self) -> dict[str, Cell]:
        """The cells by name, row by row from the top."""
        return {
            f"{ascii_lowercase[column]}{len(self.rows) - row}": (row, column)
            for row in range(len(self.rows))
            for column in range(len(self.rows[0]))
        }

    @cached_property
    def kinds(self) -> dict[str, str]:
        return {name: self.rows[row][column] for name, (row, column) in self.cells.items()}

    @cached_property
    def start(self) -> str:
        return next(name for name, kind in self.kinds.items() if kind == START)

    @cached_property
    def exits(self) -> dict[str, float]:
        """What each is worth."""
        kinds = self.kinds.items()
        return {n: 0 if k == GOAL else float(k) for n, k in kinds if k == GOAL or _NUMBER.match(k)}

    @cached_property
    def floors(self) -> list[str]:
        """The cells in which the walker has a choice."""
        return [name for name, kind in self.kinds.items() if kind in (FLOOR, START)]

    @cached_property
    def _names(self) -> dict[Cell, str]:
        return {cell: name for name, cell in self.cells.items() if self.kinds[name] != WALL}

    def beside(self, name: str, direction: str) -> str:
        """At a wall or at the edge, it is the same cell."""
        (row, column) = self.cells[name]
        (down, across) = STRIDES[direction]
        return self._names.get((row + down, column + across), name)

    def lines(self, walker: str = "") -> list[str]:
        width = max(map(len, self.kinds.values()))
        here = self.cells.get(walker)
        return [
            " ".join(("@" if (r, c) == here else kind).rjust(width) for c, kind in enumerate(row))
            for r, row in enumerate(self.rows)
        ]


@dataclass(frozen=True)
class World:
    """A Markov decision process. An exit ends the walk, and its value is its number."""

    grid: Grid
    step_reward: float
    slip: float  # the probability of going sideways, half of it to each side

    def directions(self, action: str) -> dict[str, float]:
        """Where the walker may really go, with the probability of each."""
        chances = {action: 1 - self.slip, **dict.fromkeys(_SIDEWAYS[action], self.slip / 2)}
        return {direction: chance for direction, chance in chances.items() if chance}

    def going(self, state: str, direction: str, chance: float = 1) -> Transition:
        after = self.grid.beside(state, direction)
        if self.grid.kinds[after] == CLIFF:
            return Transition(chance, self.grid.start, CLIFF_REWARD, has_fallen=True)
        return Transition(chance, after, self.step_reward)

    def outcomes(self, state: str, action: str) -> list[Transition]:
        return [self.going(state, *each) for each in self.directions(action).items()]

    def sample(self, state: str, action: str, rng: Random) -> tuple[str, Transition]:
        """One step, and the direction that it took."""
        chances = self.directions(action)
        (direction,) = rng.choices(list(chances), list(chances.values()))
        return direction, self.going(state, direction)


@lru_cache(maxsize=64)
def grid_of(text: str) -> Grid:
    return read_grid(map_lines(text))[0]


def map_lines(text: str) -> list[Line]:
    """A # is a wall here. It begins a comment only if a word follows it."""
    check_length(text)
    lines = enumerate(map(plain_characters, text.splitlines()), start=1)
    contents = (Line(number, _REMARK.sub("", line).strip()) for number, line in lines)
    return [line for line in contents if not re.fullmatch(r"[,;\s]*|```\w*", line.text)]


def read_grid(lines: Sequence[Line]) -> tuple[Grid, list[str]]:
    """With a note, if a title was skipped."""
    notes = []
    if len(lines) > 1 and _is_title(lines[0].text):
        notes = [tr("skipped line {} as a title: {}", lines[0].number, quoted(lines[0].text))]
    texts = [row for line in lines[len(notes) :] for row in line.text.split("/") if row.strip()]
    if listed := _LISTED_ROW.findall(" ".join(texts)):
        texts = [re.sub(r"""(['"]) \1""", FLOOR, row).replace("'", "") for row in listed]
    if len(texts) > LONGEST_SIDE:
        raise _too_large()
    rows = tuple(_row(text, number) for number, text in enumerate(texts, start=1))
    for number, row in enumerate(rows, start=1):
        if len(row) != len(rows[0]):
            raise NotationError(
                "row {} from the top has {} cells, but the first has {}",
                *(number, len(row), len(rows[0])),
            )
    if sum(row.count(START) for row in rows) != 1:
        raise ImpossiblePositionError("the map needs exactly one start, which is written S")
    grid = Grid(rows)
    reached = [grid.start]
    for name in reached:
        around = (grid.beside(name, each) for each in ACTIONS if name in grid.floors)
        reached += (each for each in around if each not in reached)
    if grid.exits.keys().isdisjoint(reached):
        raise ImpossiblePositionError(
            "no exit can be reached from the start. An exit is a number such as +1, or G"
        )
    return grid, notes


def _is_title(text: str) -> bool:
    """Mostly words, so that a row with a slip in it is never skipped."""
    letters = sum(each.isalpha() and each.upper() not in _LETTERS for each in text)
    return "[" not in text and letters >= 2 and letters > sum(each in ".#_/" for each in text)


def _row(text: str, number: int) -> tuple[str, ...]:
    text = text.upper().replace('"', "").strip().strip("|").rstrip(",; \t")
    if re.search(r"^[,;]|[,;\t] *[,;\t]", text):
        raise NotationError("row {} from the top has an empty cell. Write . for the floor", number)
    cells = []
    for word in re.findall(r"[^\s,;|、]+", text):
        if not (_NUMBER.fullmatch(word) or _LETTERS.issuperset(word)):
            raise NotationError(
                "row {} from the top has {}. A cell is . for the floor, # for a wall, S for the "
                "start, C for a cliff, and G or a number for an exit. Put spaces around a number",
                *(number, quoted(word)),
            )
        if not _NUMBER.fullmatch(word):
            cells += [_SPELLINGS.get(letter, letter) for letter in word]
        elif float(word):
            cells.append(f"{float(word):+f}".rstrip("0").rstrip("."))
        else:
            raise NotationError(
                "row {} from the top has a 0. Write . for the floor, or G for an exit that is "
                "worth nothing",
                number,
            )
    if len(cells) > LONGEST_SIDE:
        raise _too_large()
    return tuple(cells)


def _too_large() -> NotationError:
    return NotationError("a map may have {0} rows and {0} columns at most", LONGEST_SIDE)
