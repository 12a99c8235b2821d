"""The names and the colours of a board game's pieces, from its PIECES."""

import re
import reprlib
from collections.abc import Mapping
from typing import Any, NamedTuple

from engines.board.plain import MAX_PIECE, PlainRules
from engines.presentation import THEME_COLOURS
from engines.support.errors import UserCodeError
from engines.support.translation import tr


class Piece(NamedTuple):
    name: str
    colour: str  # one of THEME_COLOURS, or #rrggbb


class Pieces:
    """The first player's pieces are above 0, and the second player's are below it."""

    def __init__(self, plain: PlainRules) -> None:
        given = getattr(plain.module, "PIECES", {})
        if isinstance(given, tuple | list) and len(given) == 2:
            given = {1: given[0], -1: given[1]}
        try:
            if not isinstance(given, Mapping):
                raise ValueError(given)
            self._own = {_number(n): _piece(each) for n, each in given.items() if n != 0}
        except ValueError as error:
            message = tr(
                "PIECES gives each piece a colour, or a name and a colour, as in {}. This is not "
                "understood: {}",
                '{1: "black", -1: ("Hounds", "#c08040")}',
                reprlib.repr(error.args[0]),
            )
            raise UserCodeError(f"{plain.file.place_of('PIECES')}: {message}") from None
        self.highest = max(map(abs, self._own), default=1)
        first, second = (self._own.get(side, Piece("", "")) for side in (1, -1))
        first_colour = first.colour or ("white" if second.colour == "black" else "black")
        second_colour = second.colour or ("black" if first_colour == "white" else "white")
        self._sides = {
            1: Piece(first.name or _colour_name(first_colour, 1), first_colour),
            -1: Piece(second.name or _colour_name(second_colour, 2), second_colour),
        }

    def __getitem__(self, number: int) -> Piece:
        side = self._sides[1 if number > 0 else -1]
        own = self._own.get(number, Piece("", ""))
        usual = side.name if abs(number) == 1 else f"{self.player_name(number)} {abs(number)}"
        return Piece(own.name or usual, own.colour or side.colour)

    def mark(self, number: int) -> str:
        """A "Red king" is marked K, unless another piece of that side would be too."""
        initials = {
            n: piece.name.split()[-1][0].upper() for n, piece in self._own.items() if piece.name
        }
        rivals = [initial for n, initial in initials.items() if n * number > 0 and abs(n) > 1]
        is_clear = number in initials and not _colour(self[number].name)
        return (
            initials[number]
            if is_clear and rivals.count(initials[number]) == 1
            else str(abs(number))
        )

    def player_name(self, player: int) -> str:
        """The player whose first piece is a "Red pawn" is Red."""
        name = self._sides[1 if player > 0 else -1].name
        return name.split()[0] if _colour(name.split()[0]) else name


def _number(key: Any) -> int:
    if not (isinstance(key, int) and abs(key) <= MAX_PIECE):
        raise ValueError(key)
    return key


def _piece(given: Any) -> Piece:
    """One text is a name, a colour, or a name that holds a colour."""
    match given:
        case str(text) if text.strip():
            colour = next(filter(None, map(_colour, [text, *text.split()])), "")
            return Piece("" if text.startswith("#") and colour else _name(text), colour)
        case (str(name), str(text)) if name.strip() and _colour(text):
            return Piece(_name(name), _colour(text))
        case {"name": name, "colour": text} | {"name": name, "color": text}:
            return _piece((name, text))
    raise ValueError(given)


def _name(text: str) -> str:
    name = " ".join(text.split())[:30]
    return name[:1].upper() + name[1:]


def _colour(text: str) -> str:
    """Empty unless it is a colour of the web, by its name or in hexadecimal."""
    text = text.lower().replace(" ", "")
    if text in THEME_COLOURS:
        return text
    from PIL import ImageColor

    if text in ImageColor.colormap or re.fullmatch(r"#([0-9a-f]{3}){1,2}", text):
        return "#{:02x}{:02x}{:02x}".format(*ImageColor.getrgb(text))
    return ""


def _colour_name(colour: str, player: int) -> str:
    return colour.capitalize() if colour in THEME_COLOURS else f"Player {player}"
