"""Two things that are tried before they are trusted: the machine code, and SYMMETRIC."""

import math
from collections.abc import Iterable, Iterator
from random import Random
from typing import NamedTuple, TypeAlias

import numpy as np

from engines.board.fast import FastRules
from engines.board.moves import move_text
from engines.board.notation import board_line
from engines.board.plain import Coordinates, PlainRules, Turn
from engines.grid_game import grid_symmetries
from engines.support.errors import UserCodeError
from engines.support.translation import tr, translatable

AnyRules: TypeAlias = PlainRules | FastRules
MIRROR = "mirror"  # as SYMMETRIC: only left and right may be swapped
# In the order of `grid_symmetries`.
_IMAGES = (
    "",
    translatable("mirrored from left to right"),
    translatable("mirrored from top to bottom"),
    translatable("turned upside down"),
    translatable("mirrored along a diagonal"),
    translatable("turned by a quarter"),
    translatable("turned by a quarter"),
    translatable("mirrored along a diagonal"),
)


def difference(plain: PlainRules, fast: FastRules, turns: Iterable[Turn]) -> str:
    """Says where the machine code first disagrees with Python. Empty if it never does."""
    rng = Random(0)
    for index, (cells, player, result, moves) in enumerate(turns):
        function = ""
        move = rng.choice(moves) if moves else None
        if fast.result(cells, player) != result:
            function = "result"
        elif result is None and fast.legal_moves(cells, player) != moves:
            function = "legal_moves"
        elif move and fast.play(cells, player, move) != plain.play(cells, player, move):
            function = "play"
        elif result is None and index % 8 == 0:  # An estimate is often slow in Python.
            points = plain.estimate(cells, player), fast.estimate(cells, player)
            function = "estimate" if not math.isclose(*points, rel_tol=1e-5, abs_tol=1e-5) else ""
        if function:
            message = tr(
                "when it is compiled, {} gives another answer than in Python, for the board {}. "
                "Make sure that it does not depend on the order of a set, or on anything but the "
                "board and the player.",
                *(function, _board_text(plain, cells)),
            )
            return str(plain.fault(function, message))
    return ""


def hindrance(fast: FastRules, positions: int) -> str:
    """Says where the machine code gives up, if it has done so often in so many positions."""
    if fast.given_up < positions / 4:
        return ""
    message = tr(
        "compiled code often cannot work this line out as Python does. Keep whole numbers below "
        "2**63, put int(…) around comparisons that you add up, and avoid very long loops."
    )
    return f"{fast.code.last_place}: {message}"


class Symmetries(NamedTuple):
    orders: list[tuple[int, ...]]  # of the cells, for each that holds; the identity first
    problem: str  # with those that were claimed and do not hold


def symmetries(plain: PlainRules, rules: AnyRules, turns: list[Turn]) -> Symmetries:
    claim = getattr(plain.module, "SYMMETRIC", False)
    images = [each.cells for each in grid_symmetries(*plain.shape)]
    claimed = images if claim else images[:1]
    if str(claim).lower() == MIRROR:
        claimed = images[:2]
    orders, problem = claimed[:1], ""
    for order, name in zip(claimed[1:], _IMAGES[1:], strict=False):
        broken = next(_broken(plain, rules, order, turns), "")
        if not broken and order not in orders:
            orders.append(order)
        elif broken and not problem:
            problem = tr("the rules are not the same when the board is {}: {}.", tr(name), broken)
    if problem:
        better = f'"{MIRROR}"' if images[1] in orders[1:] else False
        advice = tr("Write SYMMETRIC = {}. Until then, only what holds is used.", better)
        problem = f"{plain.file.place_of('SYMMETRIC')}: {problem} {advice}"
    return Symmetries(orders, problem)


def moved(move: Coordinates, order: tuple[int, ...], columns: int) -> Coordinates:
    """The move on the original board that this move on its image stands for."""
    cells = (order[r * columns + c] for r, c in zip(move[::2], move[1::2], strict=True))
    return tuple(part for cell in cells for part in divmod(cell, columns))


def _broken(
    plain: PlainRules, rules: AnyRules, order: tuple[int, ...], turns: list[Turn]
) -> Iterator[str]:
    rng = Random(0)
    places = np.array(order)

    def image_of(cells: bytes) -> bytes:
        return bytes(np.frombuffer(cells, np.int8)[places])

    for cells, player, result, moves in turns:
        image = image_of(cells)
        try:
            if rules.result(image, player) != result:
                yield tr("the result of {} changes", _board_text(plain, cells))
            seen = rules.legal_moves(image, player) if result is None else []
            if sorted(moved(move, order, plain.columns) for move in seen) != moves:
                yield tr("the moves of {} change", _board_text(plain, cells))
            if seen:
                twin = moved(move := rng.choice(seen), order, plain.columns)
                if rules.play(image, player, move) != image_of(rules.play(cells, player, twin)):
                    yield tr(
                        "{} has another effect in {}", move_text(twin), _board_text(plain, cells)
                    )
        except UserCodeError as error:  # The image may be a board that the rules never meet.
            yield str(error).rstrip(".")


def _board_text(plain: PlainRules, cells: bytes) -> str:
    return board_line(plain.board(cells).tolist())
