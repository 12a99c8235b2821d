"""The `PlainGame` that a user writes, and the `CheckedGame` that runs it as a `PythonGame`.

Every answer of the user's code is checked, and a fault names its line.
"""

import copy
import dataclasses
import difflib
import inspect
import math
import numbers
import re
import sys
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from enum import Enum
from functools import cached_property
from os import PathLike
from typing import Any, ClassVar, TypeAlias

from engines.game import CHANCE, FIRST_PLAYER, Cell, Game, Move, Position, Reading, Step
from engines.plain import notation
from engines.plain_game import PythonGame
from engines.support.errors import NotationError, PlyscopeError, UserCodeError, quoted
from engines.support.settings import Settings, Value, own_attributes, settings_of
from engines.support.text import drop_title, position_lines
from engines.support.translation import tr
from engines.support.user_code import file_of, guarded, place_of

_NEEDED = ("start", "player", "legal_moves", "play", "result")
_OPTIONAL = (
    "chances",
    "features",
    "grid",
    "cell",
    "estimate",
    "score_so_far",
    "move_text",
    "text",
    "parse",
)
_VALUES = ("player_count", "all_moves", "symmetric")
_ALIKE = 0.88  # chance is like chances, but cells is as like cell, so this is only advice
_IMMUTABLE = (numbers.Number, str, bytes, tuple, frozenset, Enum, type(None))
_ROUNDING = 1e-6


class PlainGame:
    """Write `start`, `player`, `legal_moves`, `play` and `result`; see docs/plain-games.md.

    Positions and moves are any hashable values, such as numbers, strings and tuples.
    """

    player_count = 2  # or 1, and then the result is the points scored
    symmetric = False  # whether a position is worth the same with its grid turned or mirrored

    def start(self, seed: int = 0) -> Position:
        """The first position."""
        raise NotImplementedError

    def player(self, position: Position) -> int:
        """Whose turn it is: 1, -1 or CHANCE. A one-player game without chance may leave it out."""
        return FIRST_PLAYER

    def legal_moves(self, position: Position) -> Sequence[Move]:
        """The moves or, where chance decides, its outcomes."""
        raise NotImplementedError

    def play(self, position: Position, move: Move) -> Position:
        """The position after the move. The old one must stay as it is."""
        raise NotImplementedError

    def result(self, position: Position) -> float | None:
        """None until the end; then a number, the more the better for player 1."""
        raise NotImplementedError

    def chances(self, position: Position) -> Sequence[float] | Mapping[Move, float]:
        """The probability of each outcome, in the order of `legal_moves` or by outcome."""
        count = len(list(self.legal_moves(position)))
        return [1 / count] * count

    def move_text(self, move: Move) -> str:
        return str(move)

    def text(self, position: Position) -> str:
        return notation.literal(position)

    def parse(self, text: str) -> Position:
        """Reads the position's literal, or a list of moves."""
        checked: CheckedGame = adapted(type(self))(rules=self)
        return checked.read_usual(text).position


# A game that has been made, or a user's rules, or their class.
GameOrRules: TypeAlias = Game[Any, Any] | PlainGame | type[PlainGame] | type[Game[Any, Any]]
# All that `make_game` takes: one of those, a spec or a file.
GameSource: TypeAlias = GameOrRules | str | PathLike[str]


def adapted(entry: Any, name: str = "") -> Any:
    """The `Game` class that runs a `PlainGame` class. Any other class is returned as it is."""
    if not (isinstance(entry, type) and issubclass(entry, PlainGame)):
        return entry
    title = str(getattr(entry, "title", entry.__name__))
    about = " ".join((entry.__doc__ or title).strip().partition("\n\n")[0].split())
    declared = {
        "name": name
        or re.sub(r"[^a-z0-9]+", "_", str(getattr(entry, "name", entry.__name__)).lower()),
        "title": title,
        "description": str(getattr(entry, "description", about)),
        "player_count": entry.player_count,
        "settings_type": settings_of(own_attributes(entry, PlainGame)),
        "rules_type": entry,
    }
    return type(entry.__name__, (CheckedGame,), declared)


def as_game(game: GameOrRules) -> Game[Any, Any]:
    """A `Game` for a game, a `PlainGame` or a `PlainGame` class."""
    if isinstance(game, Game):
        return game
    made: Game[Any, Any] = (
        adapted(type(game))(rules=game) if isinstance(game, PlainGame) else adapted(game)()
    )
    return made


def _copied(kind: type, name: str, values: dict[str, Value], rules: PlainGame) -> Any:
    game_type = adapted(kind, name)
    return game_type(game_type.read_settings(values), rules)


def is_plain(game: Game[Any, Any], kind: type) -> bool:
    """Whether the game's rules derive from `kind`. By name, since a file may have run twice."""
    return isinstance(game, CheckedGame) and any(
        each.__name__ == kind.__name__ for each in game.rules_type.__mro__
    )


def _shown(value: object) -> str:
    text = repr(value)
    return text if len(text) <= 80 else text[:79] + "…"


class CheckedGame(PythonGame):
    rules_type: ClassVar[type[PlainGame]]

    def __init__(self, settings: Settings | None = None, rules: PlainGame | None = None) -> None:
        super().__init__(settings)
        kind = self.rules_type
        self._own = {
            n
            for n in (*_NEEDED, *_OPTIONAL)
            if getattr(kind, n, None) is not getattr(PlainGame, n, None)
        }
        if self.player_count not in (1, 2):
            raise self.fault(
                "", tr("player_count must be 1 or 2, not {}", _shown(self.player_count))
            )
        for name in _NEEDED:
            if name not in self._own and (name != "player" or self.player_count == 2):
                message = tr("the class {} has no method {}", kind.__name__, name)
                if near := self.misspellings().get(name):
                    message += tr("; is {} meant to be that?", near)
                raise self.fault("", message)
        try:
            inspect.signature(kind.start).bind(kind, 0)
        except TypeError:
            if inspect.isfunction(inspect.getattr_static(kind, "start")):
                raise self.fault("start", tr("write start(self, seed=0), used or not")) from None
        if changed := self.settings.changed():
            kind = type(kind.__name__, (kind,), {**changed, "__module__": kind.__module__})
        self.rules = rules or guarded(kind)()
        self._calls: dict[str, Callable[..., Any]] = {
            name: guarded(method)
            for name in (*_NEEDED, *_OPTIONAL)
            if callable(method := getattr(self.rules, name, None))
        }
        self.has_features = "features" in self._calls
        self.has_grid = "grid" in self._calls
        self.has_estimate = "estimate" in self._calls or "score_so_far" in self._calls
        self.is_symmetric = bool(self.rules.symmetric)
        self._feature_count = 0
        self._may_change = not all(map(_is_immutable, notation.parts_of(self.start())))
        self._probed(self.start())

    def __getattr__(self, name: str) -> Any:
        """A user's agent may call whatever else the user's game has."""
        if name.startswith("_") or name == "rules":
            raise AttributeError(name)
        return getattr(self.rules, name)

    def __reduce__(self) -> tuple[Any, ...]:
        """Pickle the game for an agent's process.

        Its own class was made here, and is made again there.
        """
        return _copied, (self.rules_type, self.name, self.settings.changed(), self.rules)

    @property
    def lists_its_moves(self) -> bool:
        """Whether the user's own `legal_moves` gives a list, where ours gives a tuple."""
        start = self.start()
        return self.result(start) is None and type(self._calls["legal_moves"](start)) is list

    def misspellings(self) -> dict[str, str]:
        """The user's names that look like a slip for one that we miss, by the name that we miss."""
        kind, wanted = self.rules_type, {*_NEEDED, *_OPTIONAL, *_VALUES}
        own = [name for name in own_attributes(kind, PlainGame) if name not in wanted]
        missed = (n for n in wanted if getattr(kind, n, None) is getattr(PlainGame, n, None))
        near = {name: difflib.get_close_matches(name, own, 1, _ALIKE) for name in sorted(missed)}
        return {name: found[0] for name, found in near.items() if found}

    def fault(self, method: str, message: str) -> UserCodeError:
        """An error at the user's method of that name, or else at the class."""
        code = getattr(self.rules_type, method) if method in self._own else self.rules_type
        return UserCodeError(f"{place_of(code)}: {message}")

    def endless(self) -> PlyscopeError:
        advice = tr(
            "result must return a number in the end; if play can go round in circles, "
            "count the moves and stop it"
        )
        return self.fault("result", f"{super().endless()}. {advice}")

    def start(self, seed: int = 0) -> Position:
        position = self._hashable("start", self._calls["start"](seed))
        if guarded(copy.deepcopy)(position) != position:
            raise self.fault(
                "start",
                tr(
                    "a position must be a value that equals its copy, and not an object that "
                    "play changes in place. Use a tuple, or a dataclass with frozen=True."
                ),
            )
        return position

    def player(self, position: Position) -> int:
        try:
            player: object = self._calls["player"](position)
        except UserCodeError:
            if self.result(position) is None:
                raise
            return 1  # Nobody has to say whose turn it is after the end.
        if player is CHANCE:
            return CHANCE
        if (player == 1 or (player == -1 and self.player_count == 2)) and player is not True:
            return 1 if player == 1 else -1
        if self.result(position) is not None:
            return 1
        allowed = "1, -1" if self.player_count == 2 else "1"
        raise self.fault(
            "player", tr("player must return {} or CHANCE, not {}", allowed, _shown(player))
        )

    def options(self, position: Position) -> Sequence[Move]:
        moves = self._calls["legal_moves"](position)
        if type(moves) is not tuple:
            moves = self._listed("legal_moves", moves)
        if not moves:
            raise self.fault(
                "legal_moves",
                tr(
                    "there is no legal move in {}, but result says that the game goes on. End the "
                    "game there, or add a move such as 'pass'.",
                    _shown(position),
                ),
            )
        if None in moves:
            raise self.fault("legal_moves", tr("None cannot be a move; use a word such as 'pass'"))
        self._hashable("legal_moves", moves)
        return moves

    def step(self, position: Position, move: Move) -> Position:
        if self._may_change:  # The user's code gets a copy, so that ours stays whole.
            after = self._calls["play"](given := copy.deepcopy(position), move)
            if given != position:
                raise self.fault(
                    "play",
                    tr(
                        "play changed its position in place. It must leave that as it is, and "
                        "return a new one."
                    ),
                )
        else:
            after = self._calls["play"](position, move)
        return self._hashable("play", after)

    def play(self, position: Position, move: Move) -> Position:
        return self._probed(super().play(position, move))

    def _probed(self, position: Position) -> Position:
        """Ask all that showing a position will ask, so that a faulty one never enters a study."""
        moves = self.legal_moves(position)
        if moves and self.player(position) == CHANCE:
            self.chances(position)
        self.line_text(moves)
        self.presentation.diagram(position)
        return position

    def result(self, position: Position) -> float | None:
        result = self._calls["result"](position)
        return None if result is None else self.noted(self._number("result", result))

    def chances(self, position: Position) -> Sequence[float]:
        if "chances" not in self._own:
            return super().chances(position)
        given = self._calls["chances"](position)
        moves = self.options(position)
        chances: Any = (
            [given.get(m) for m in moves]
            if isinstance(given, Mapping)
            else self._listed("chances", given)
        )
        try:
            is_whole = len(chances) == len(moves) and min(chances) >= 0
            total = math.fsum(chances)
        except (TypeError, ValueError):
            is_whole = False
        if not is_whole:
            raise self.fault(
                "chances",
                tr(
                    "chances must give a probability from 0 to 1 for each of the {} "
                    "outcomes, not {}",
                    len(moves),
                    _shown(given),
                ),
            )
        if not abs(total - 1) < _ROUNDING:
            raise self.fault(
                "chances",
                tr(
                    "the probabilities must sum to 1, but in {} they sum to {:g}",
                    _shown(position),
                    total,
                ),
            )
        return [*map(float, chances)]

    def draw(self, position: Position, fraction: float) -> Move:
        if "chances" in self._own:
            return super().draw(position, fraction)
        moves = self.options(position)
        return moves[int(fraction * len(moves))]

    def points(self, position: Position) -> float:
        if "score_so_far" not in self._calls or self.player_count > 1:
            return 0
        return self._number("score_so_far", self._calls["score_so_far"](position))

    def estimate(self, position: Position) -> float:
        if "estimate" not in self._calls:
            return self.points(position)
        return self._number("estimate", self._calls["estimate"](position))

    def features(self, position: Position) -> Sequence[float]:
        if not self.has_features:
            raise self.no_features()
        features = self._listed("features", self._calls["features"](position))
        try:
            are_numbers = math.isfinite(math.fsum(features))
        except (TypeError, ValueError, OverflowError):
            are_numbers = False
        if not (are_numbers and features):
            raise self.fault(
                "features",
                tr("features must be one flat list of numbers, not {}", _shown(features)),
            )
        self._feature_count = self._feature_count or len(features)
        if len(features) != self._feature_count:
            raise self.fault(
                "features",
                tr(
                    "features must always have one length, but gave {} numbers and then {}",
                    self._feature_count,
                    len(features),
                ),
            )
        return features

    @cached_property
    def all_moves(self) -> Sequence[Move] | None:
        given = guarded(
            lambda: getattr(self.rules, "all_moves", None), file=file_of(self.rules_type)
        )()
        if given is None:
            return None
        moves = self._listed("", guarded(given)() if callable(given) else given)
        return tuple(dict.fromkeys(self._hashable("", moves)))

    def grid(self, position: Position) -> Sequence[Sequence[str]]:
        if not self.has_grid:
            return ()
        rows = self._calls["grid"](position)
        try:
            return [["" if cell is None else str(cell) for cell in row] for row in rows]
        except TypeError:
            raise self.fault(
                "grid", tr("grid must return rows of short strings, not {}", _shown(rows))
            ) from None

    def cells_of(self, move: Move) -> tuple[Cell, ...]:
        match cell := self._calls["cell"](move) if "cell" in self._calls else None:
            case None:
                return ()
            case ((a, b), (c, d)) | (a, b, c, d) if _are_whole(a, b, c, d):
                return (int(a), int(b)), (int(c), int(d))
            case (a, b) if _are_whole(a, b):
                return ((int(a), int(b)),)
        raise self.fault(
            "cell", tr("cell must return a row and a column, or None, not {}", _shown(cell))
        )

    def move_text(self, move: Move) -> str:
        text = self._calls["move_text"](move)
        return " ".join(str(text).split()) or repr(move)

    def text(self, position: Position) -> str:
        """A user's text that cannot be read back is only a picture; see `picture`."""
        if self._own >= {"text", "parse"}:
            return str(self._calls["text"](position))
        return notation.literal(position)

    def picture(self, position: Position) -> str:
        if "text" in self._own and "parse" not in self._own and not self.has_grid:
            return str(self._calls["text"](position))
        return super().picture(position)

    def read(self, text: str) -> Reading:
        """The user's own `parse` comes first, and gets the text as it is and then cleaned."""
        if "parse" not in self._own:
            return self.read_usual(text)
        cleaned = "\n".join(line.text for line in position_lines(text))
        errors = []
        for version in dict.fromkeys((re.sub(r"(?m)^#( .*)?\n", "", text).strip(), cleaned)):
            try:
                return self._reading(self._hashable("parse", self._calls["parse"](version)))
            except PlyscopeError as error:
                errors.append(error)
        with suppress(PlyscopeError):
            return self.read_usual(text)
        raise NotationError("{} cannot be read: {}", quoted(text.strip()), errors[-1])

    def read_usual(self, text: str) -> Reading:
        """A literal like the start position's; else moves; else any literal that the game takes."""
        start = self.start()
        (lines, notes) = drop_title(position_lines(text), self.is_title)
        if text.strip() == self.text(start):
            return Reading((Step(None, start),))
        position = None
        for version in ("\n".join(line.text for line in lines), text):
            with suppress(ValueError, TypeError):
                position = notation.read_literal(version, self._classes)
                if type(position) is tuple and hasattr(start, "_fields"):
                    position = type(start)(*position)
        if position is None or not notation.is_shaped_like(position, start):
            try:
                return super().read(text)
            except PlyscopeError as error:
                if isinstance(error, UserCodeError):
                    raise
                if type(position) is not type(start) or not re.search(r"[(\[]", text):
                    raise NotationError(
                        "{}. A position is moves, or is written like {}",
                        error,
                        self.text(start)[:80],
                    ) from None
        return dataclasses.replace(self._reading(position), notes=tuple(notes))

    def _reading(self, position: Position) -> Reading:
        try:
            for move in self.legal_moves(self._probed(position))[:1]:
                self.step(position, move)
        except UserCodeError as error:
            raise NotationError(
                "{} is not a position of this game: {}", _shown(position), error
            ) from None
        return Reading((Step(None, position),))

    @cached_property
    def _classes(self) -> dict[str, type]:
        module = sys.modules.get(self.rules_type.__module__)
        found = [
            *(vars(module).values() if module else ()),
            *map(type, notation.parts_of(self.start())),
        ]
        return {
            k.__name__: k
            for k in found
            if notation.is_record(k) or (inspect.isclass(k) and issubclass(k, Enum))
        }

    def _hashable(self, method: str, value: Any) -> Any:
        try:
            hash(value)
        except TypeError:
            if method in ("legal_moves", ""):
                value = next(move for move in value if not _is_hashable(move))
            advice = tr("Use a tuple for a list, and a frozenset for a set.")
            if dataclasses.is_dataclass(value) and not _is_immutable(value):
                advice = tr("Write @dataclass(frozen=True).")
            problem = tr(
                "positions and moves must be hashable, and {} can be changed in place.",
                _shown(value),
            )
            raise self.fault(method, f"{problem} {advice}") from None
        if value is None:
            raise self.fault(
                method,
                tr(
                    "{} returned None. It must return a new position, and change none in place.",
                    method,
                ),
            )
        return value

    def _listed(self, method: str, values: Any) -> tuple[Any, ...]:
        if type(values) in (list, tuple):
            return tuple(values)
        if isinstance(values, set | frozenset):  # Their order differs from one run to the next.
            return tuple(sorted(values, key=notation.literal))
        if not hasattr(values, "__iter__"):
            raise self.fault(
                method, tr("{} must give a list, not {}", method or "all_moves", _shown(values))
            )
        # A generator runs the user's code only now.
        listed: tuple[Any, ...] = guarded(tuple, file=file_of(self.rules_type))(values)
        return listed

    def _number(self, method: str, value: Any) -> float:
        if type(value) is int:
            return value
        if isinstance(value, bool) or not (
            isinstance(value, numbers.Real) and math.isfinite(value)
        ):
            advice = tr(" Return None while the game goes on.") if method == "result" else ""
            raise self.fault(
                method, tr("{} must return a number, not {}.", method, _shown(value)) + advice
            )
        return int(value) if isinstance(value, numbers.Integral) else float(value)


def _are_whole(*values: Any) -> bool:
    return all(isinstance(value, numbers.Integral) for value in values)


def _is_hashable(value: Any) -> bool:
    with suppress(TypeError):
        return hash(value) is not None
    return False


def _is_immutable(value: Any) -> bool:
    is_frozen = dataclasses.is_dataclass(value) and value.__dataclass_params__.frozen  # type: ignore[union-attr]
    return is_frozen or isinstance(value, _IMMUTABLE)
