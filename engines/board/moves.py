"""The number of each move of a board game, as searches and networks need it.

The cells come first, then the pass, and then the moves from cell to cell. A number for every pair
of cells would make networks huge, so only the steps that the game makes have one.
"""

import math
from collections.abc import Iterable
from functools import cached_property
from itertools import product

from engines.board.plain import Coordinates, PlainRules
from engines.support.translation import tr

MAX_MOVES = 32_767  # A node of a search tree has 16 bits for its move.
_SMALL_BOARD = 25  # cells; on such a board, every pair has a number


def move_text(move: Coordinates) -> str:
    cells = zip(move[::2], move[1::2], strict=True)
    return "-".join(f"{row + 1},{column + 1}" for row, column in cells) or "pass"


class Numbering:
    def __init__(self, plain: PlainRules) -> None:
        self._plain = plain
        self._cells = [*product(range(plain.rows), range(plain.columns))]
        self.passing = len(self._cells)

    @cached_property
    def moves(self) -> list[Coordinates]:
        """All moves, in the order of their numbers."""
        plain = self._plain
        steps = self._steps()
        pairs = [
            (*origin, *target)
            for origin, target in (product(self._cells, repeat=2) if steps else ())
            if (target[0] - origin[0], target[1] - origin[1]) in steps
        ]
        if self.passing + len(pairs) >= MAX_MOVES:
            message = tr(
                "a game may have {:,} different moves at most. Use a smaller board, or shorter "
                "steps.",
                MAX_MOVES,
            )
            raise plain.fault("legal_moves", message)
        return [*self._cells, (), *pairs]

    @cached_property
    def _numbers(self) -> dict[Coordinates, int]:
        return {move: number for number, move in enumerate(self.moves)}

    def coordinates(self, number: int) -> Coordinates:
        return self._cells[number] if number < self.passing else self.moves[number]

    def find(self, move: Coordinates) -> int | None:
        if len(move) == 2:
            return move[0] * self._plain.columns + move[1]
        return self._numbers.get(move)

    def number(self, move: Coordinates) -> int:
        """The number of a move that the user's `legal_moves` has given."""
        if (number := self.find(move)) is None:
            message = tr(
                "the move {} is a step that never came up in random games, so Plyscope has made "
                "no room for it. Add this line to the file: STEPS = [({}, {})]",
                *(move, move[2] - move[0], move[3] - move[1]),
            )
            raise self._plain.fault("legal_moves", message)
        return number

    def _steps(self) -> set[tuple[int, int]]:
        """As (down, across): those that were seen or declared, and all that are like them."""
        plain = self._plain
        moves = {move for game in plain.survey for turn in game for move in turn.moves}
        seen = {(move[2] - move[0], move[3] - move[1]) for move in moves if len(move) == 4}
        steps = _turned(seen | self._declared())
        reach = range(-max(plain.shape), max(plain.shape))
        is_far = any(
            max(step) > 2 and 0 not in step and abs(step[0]) != abs(step[1]) for step in steps
        )
        if steps and (is_far or self.passing <= _SMALL_BOARD) and self.passing**2 < MAX_MOVES:
            return {*product(reach, reach)}
        for down, across in [*steps]:
            if (length := math.gcd(down, across)) > 2:  # A piece that slides may slide further.
                steps.update((n * down // length, n * across // length) for n in reach if n)
        return steps

    def _declared(self) -> set[tuple[int, int]]:
        try:
            return {(int(a), int(b)) for a, b in getattr(self._plain.module, "STEPS", ())}
        except (TypeError, ValueError):
            return set()  # The file uses that name for something else.


def _turned(steps: Iterable[tuple[int, int]]) -> set[tuple[int, int]]:
    flipped = {(a * down, b * across) for down, across in steps for a in (1, -1) for b in (1, -1)}
    return flipped | {(across, down) for down, across in flipped}
