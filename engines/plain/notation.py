"""The notation that a plain game gets for nothing: Python literals, and lists of moves.

A literal is read from its syntax tree and never evaluated, so no text can run code.
"""

import ast
import dataclasses
import numbers
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from enum import Enum
from itertools import islice
from typing import Any

from engines.game import CHANCE, ListableGame, Move, Position, Reading, Step
from engines.support.errors import IllegalMoveError, NotationError, PlyscopeError, at_place, quoted
from engines.support.text import SEPARATORS, Line, drop_title, position_lines
from engines.support.translation import tr

_WORD = re.compile(rf"[^\s{re.escape(SEPARATORS)}()\[\]']+")
_MOVES_IN_A_MESSAGE = 12


def is_record(kind: Any) -> bool:
    """A named tuple or a dataclass, whose instances are made from their fields."""
    return isinstance(kind, type) and (hasattr(kind, "_fields") or dataclasses.is_dataclass(kind))


def _fields(record: Any) -> dict[str, Any]:
    if isinstance(record, tuple):
        return dict(record._asdict())  # type: ignore[attr-defined]
    return {f.name: getattr(record, f.name) for f in dataclasses.fields(record) if f.init}


def parts_of(value: Any) -> Iterator[Any]:
    """The value and all that is inside it."""
    yield value
    if is_record(type(value)) or isinstance(value, tuple | frozenset):
        for part in _fields(value).values() if is_record(type(value)) else value:
            yield from parts_of(part)


def literal(value: Any) -> str:
    """Like `repr`, but the same in every process, and such that `read_literal` takes it back."""
    if type(value) is tuple:
        return f"({', '.join(map(literal, value))}{',' if len(value) == 1 else ''})"
    if type(value) in (int, str, bool, float) or value is CHANCE:
        return repr(value)
    if isinstance(value, Enum):
        return f"{type(value).__name__}.{value.name}"
    if isinstance(value, frozenset):
        return (
            f"frozenset({{{', '.join(sorted(map(literal, value)))}}})" if value else "frozenset()"
        )
    if is_record(type(value)):
        fields = ", ".join(f"{name}={literal(part)}" for name, part in _fields(value).items())
        return f"{type(value).__name__}({fields})"
    is_from_numpy = type(value).__module__ == "numpy" and hasattr(value, "item")
    return repr(value.item() if is_from_numpy else value)


def read_literal(text: str, classes: Mapping[str, Any]) -> Any:
    """`classes` are the records and enumerations that it may name. Raises ValueError."""

    def read(node: ast.expr) -> Any:
        match node:
            case ast.Tuple(parts) | ast.List(parts):
                return tuple(map(read, parts))
            case ast.Set(parts):
                return frozenset(map(read, parts))
            case ast.Name(name):
                return {"chance": CHANCE, "true": True, "false": False, "none": None}[name.lower()]
            case ast.Attribute(ast.Name(name), member):
                return classes[name].__members__[member]
            case ast.Call(ast.Name("frozenset"), arguments, []):
                return frozenset(*map(read, arguments))
            case ast.Call(ast.Name(name), arguments, keywords):
                return classes[name](
                    *map(read, arguments), **{str(k.arg): read(k.value) for k in keywords}
                )
        value = ast.literal_eval(node)
        hash(value)
        return value

    try:
        return read(ast.parse(text.strip(), mode="eval").body)
    except Exception as error:  # A record's own checks may raise anything.
        raise ValueError(text) from error


def is_shaped_like(value: Any, model: Any) -> bool:
    """Numbers where it has numbers, text where it has text, and tuples of the same lengths."""
    if isinstance(model, tuple) and isinstance(value, tuple):
        return not model or (len(value) == len(model) and all(map(is_shaped_like, value, model)))
    are_numbers = isinstance(value, numbers.Real) and isinstance(model, numbers.Real)
    return are_numbers or value is None or model is None or type(value) is type(model)


def not_a_move(game: ListableGame[Any, Any], moves: Sequence[Move], text: str) -> str:
    if not moves:
        return tr("the game is over")
    texts = [game.move_text(move) for move in moves[:_MOVES_IN_A_MESSAGE]]
    listed = ", ".join(texts + (["…"] if len(moves) > len(texts) else []))
    return tr("{} is not a legal move here; the moves are {}", text, listed)


def read_move(game: ListableGame[Any, Any], position: Position, text: str) -> Move:
    moves = game.legal_moves(position)
    for move in moves:
        if game.move_text(move) == text.strip():
            return move
    plain = " ".join(line.text for line in position_lines(text))
    move, end = _first_move(game, moves, plain, 0)
    if _WORD.search(plain, end):
        raise IllegalMoveError(not_a_move(game, moves, quoted(text.strip())))
    return move


def read_moves(game: ListableGame[Any, Any], text: str) -> Reading:
    lines, notes = drop_title(position_lines(text), game.is_title)
    return Reading(tuple(_steps(game, ", ".join(line.text for line in lines))), tuple(notes))


def is_title(
    game: ListableGame[Any, Any], line: Line, sample: Callable[[], Sequence[Position]]
) -> bool:
    """Words of which none belongs to a move, so that it cannot be moves with a slip in them.

    `sample` gives positions whose moves show which words the game uses.
    """
    if not re.match(r"[^\W\d]", line.text) or "(" in line.text:
        return False
    try:
        game.read(line.text)
    except PlyscopeError:
        moves = {move for position in sample()[:50] for move in game.options(position)}
        known = {
            word for move in moves for word in _words(game.move_text(move)) if not word.isdigit()
        }
        return len(_words(line.text)) > 1 and known.isdisjoint(_words(line.text))
    return False


def _steps(game: ListableGame[Any, Any], text: str) -> Iterator[Step]:
    position = game.start()
    offset = 0
    count = 0
    if text and not _WORD.search(text):
        raise NotationError("{} is not a position", quoted(text))
    yield Step(None, position)
    while _WORD.search(text, offset):
        with at_place(tr("move {}", count := count + 1)):
            move, offset = _first_move(game, game.legal_moves(position), text, offset)
        yield Step(move, position := game.play(position, move))


def _words(text: str) -> list[str]:
    return _WORD.findall(text.casefold())


def _first_move(
    game: ListableGame[Any, Any], moves: Sequence[Move], text: str, offset: int
) -> tuple[Move, int]:
    """The legal move that comes next, and where it ends. The longest that fits is taken.

    A move as the game writes it comes before one with other brackets, commas or letter case.
    """
    while offset < len(text) and text[offset] in SEPARATORS:
        offset += 1
    spellings = {game.move_text(move).partition("#")[0]: move for move in moves}
    exact = [
        spelling
        for spelling in spellings
        if spelling
        and text.startswith(spelling, offset)
        and not _WORD.match(text, offset + len(spelling))
    ]
    if exact:
        return spellings[longest := max(exact, key=len)], offset + len(longest)
    typed = [*islice(_WORD.finditer(text, offset), max(map(len, spellings), default=1))]
    words = [word[0].casefold() for word in typed]
    alike = [each for each in spellings if (own := _words(each)) and own == words[: len(own)]]
    most = max((len(_words(each)) for each in alike), default=0)
    if len(alike := [each for each in alike if len(_words(each)) == most]) != 1:
        raise IllegalMoveError(not_a_move(game, moves, quoted(text[offset:], 20)))
    return spellings[alike[0]], typed[most - 1].end()
