"""A gridworld as a game for one. Its result is the sum of the rewards."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from engines.game import CHANCE, FIRST_PLAYER, Reading, Step
from engines.plain import notation
from engines.plain_game import PythonGame, PythonPresentation
from engines.support.errors import NotationError, SettingError, quoted
from engines.support.settings import Settings, setting
from engines.support.text import Line
from engines.textbook.grids import (
    ACTIONS,
    CLIFF,
    CLIFF_REWARD,
    World,
    grid_of,
    map_lines,
    read_grid,
)

_WENT = "went "  # before a direction, it makes an outcome of chance
_FIELD = re.compile(r"\b([a-z]+)=(\w+)", re.IGNORECASE)
_MOVES = re.compile(rf"(?i)(?:\b(?:went|{'|'.join(ACTIONS)})\b[\s,;]*)*")
_QUICKLY_SOLVED = 250_000  # positions

_MAP = "The rows, apart by /. A cell is . # S C G or an exit's number."
_STEP = "The reward for each move. Below 0, it is a cost."
_SLIP = "The probability that a move goes sideways, half of it to each side."


class GridSettings(Settings):
    """The defaults are those of Russell and Norvig's third edition, figure 17.1."""

    map: str = setting(". . . +1/. # . -1/S . . .", _MAP)
    step_reward: float = setting(-0.04, _STEP, -100, 100)
    slip: float = setting(0.2, _SLIP, 0, 1)
    moves: int = setting(100, "A game ends after so many moves.", 1, 4_000, title="Move limit")

    def check(self) -> None:
        object.__setattr__(self, "map", grid_of(self.map).text)


class CliffSettings(GridSettings):
    """The defaults are those of Sutton and Barto's second edition, example 6.6."""

    map: str = setting("/".join([" ".join("." * 12)] * 3 + [" ".join(f"S{'C' * 10}G")]), _MAP)
    step_reward: float = setting(-1.0, _STEP, -100, 100)
    slip: float = setting(0.0, _SLIP, 0, 1)


class Walk(NamedTuple):
    map: str
    at: str
    moves: int = 0
    falls: int = 0
    going: str = ""  # the move that chance has yet to carry out


class GridPresentation(PythonPresentation):
    def diagram(self, position: Walk) -> str:
        return "\n".join([*grid_of(position.map).lines(), _fields(position)]).rstrip()


class Gridworld(PythonGame):
    name = "gridworld"
    title = "Gridworld"
    description = (
        "Walk to an exit of a map that is drawn in text. Each move costs a little, and may slip."
    )
    notation_symbols = ".#SCG+-1/"
    settings_type = GridSettings
    presentation_type = GridPresentation
    has_features = has_estimate = True
    all_moves = ACTIONS
    settings: GridSettings

    @property
    def has_chance(self) -> bool:
        return self.settings.slip > 0

    @property
    def is_small(self) -> bool:  # type: ignore[override]
        grid = grid_of(self.settings.map)
        moves = self.settings.moves
        falls = moves / 2 if CLIFF in grid.kinds.values() else 1
        return len(grid.floors) * moves * falls * (5 if self.has_chance else 1) <= _QUICKLY_SOLVED

    def world(self, position: Walk) -> World:
        return World(grid_of(position.map), self.settings.step_reward, self.settings.slip)

    def start(self, seed: int = 0) -> Walk:
        return Walk(self.settings.map, grid_of(self.settings.map).start)

    def player(self, position: Walk) -> int:
        return CHANCE if position.going else FIRST_PLAYER

    def options(self, position: Walk) -> Sequence[str]:
        if not position.going:
            return ACTIONS
        return [_WENT + each for each in self.world(position).directions(position.going)]

    def chances(self, position: Walk) -> Sequence[float]:
        return list(self.world(position).directions(position.going).values())

    def step(self, position: Walk, move: str) -> Walk:
        if self.has_chance and not position.going:
            return position._replace(going=move)
        went = self.world(position).going(position.at, move.removeprefix(_WENT))
        return Walk(position.map, went.state, position.moves + 1, position.falls + went.has_fallen)

    def points(self, position: Walk) -> float:
        steps = self.settings.step_reward * (position.moves - position.falls)
        worth = grid_of(position.map).exits.get(position.at, 0)
        return round(steps + CLIFF_REWARD * position.falls + worth, 9) + 0.0

    def result(self, position: Walk) -> float | None:
        is_out = position.at in grid_of(position.map).exits
        is_over = is_out or position.moves >= self.settings.moves
        return self.noted(self.points(position)) if is_over else None

    def key(self, position: Walk) -> str:
        """A table has one entry for a cell, however long the walk to it was."""
        return f"{position.map} {position.at} {position.going}"

    def features(self, position: Walk) -> Sequence[bool]:
        if position.map != self.settings.map:
            raise SettingError("a network knows only the map of the game's settings")
        cells = [name == position.at for name in grid_of(position.map).cells]
        return [*cells, *(each == position.going for each in ACTIONS)]

    def grid(self, position: Walk) -> Sequence[Sequence[str]]:
        lines = grid_of(position.map).lines(position.at)
        return [[cell if cell != "." else "" for cell in line.split()] for line in lines]

    def move_text(self, move: str) -> str:
        return move

    def text(self, position: Walk) -> str:
        return f"{position.map} {_fields(position)}".rstrip()

    def is_title(self, line: Line) -> bool:
        return False

    def read(self, text: str) -> Reading:
        """A map, and where the walk has got to; or only one of the two; or moves from the start."""
        lines = map_lines(text)
        if _MOVES.fullmatch(" ".join(line.text for line in lines)):
            return notation.read_moves(self, text)
        fields = {k.lower(): v.lower() for line in lines for k, v in _FIELD.findall(line.text)}
        rest = (line._replace(text=_FIELD.sub("", line.text).strip()) for line in lines)
        rows = [line for line in rest if line.text.strip(",;")]
        grid, notes = read_grid(rows) if rows else (grid_of(self.settings.map), [])
        walk = Walk(grid.text, grid.start)
        allowed = {
            "at": [*grid.floors, *grid.exits],
            "moves": [*map(str, range(self.settings.moves + 1))],
            "going": ACTIONS if self.has_chance else (),
        }
        allowed["falls"] = allowed["moves"]
        for name, value in fields.items():
            if value not in allowed.get(name, ()):
                raise NotationError("{} does not fit this world", quoted(f"{name}={value}"))
            walk = walk._replace(**{name: int(value) if value.isdigit() else value})  # type: ignore[arg-type]
        needs = {"map": grid.text} if grid.text != self.settings.map else {}
        return Reading((Step(None, walk),), tuple(notes), needs=needs)


class Cliff(Gridworld):
    name = "cliff"
    title = "Cliff walk"
    description = (
        "A gridworld in which each move costs 1. A fall costs 100, and leads back to the start."
    )
    settings_type = CliffSettings


def _fields(walk: Walk) -> str:
    fresh = Walk(walk.map, grid_of(walk.map).start)
    pairs = zip(Walk._fields, walk, fresh, strict=True)
    return " ".join(f"{name}={value}" for name, value, usual in pairs if value != usual)
