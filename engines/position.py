"""Positions, moves and outcomes, of which both a game's rules and its presentation speak.

Other code takes these names from `engines.game`, with the rest of a game's interface.
"""

from dataclasses import dataclass
from typing import Any, NamedTuple, TypeAlias

# For code that handles any game's positions and moves without looking into them.
Position: TypeAlias = Any
Move: TypeAlias = Any
Cell: TypeAlias = tuple[int, int]  # row and column, from 0 at the top left


@dataclass(frozen=True)
class Outcome:
    """How a game ended. `winner` is NOBODY in a draw, and None in a one-player game."""

    winner: int | None
    description: str
    points: float = 0  # what a one-player game scored


class Step(NamedTuple):
    """A position and the move that led to it; None for a start or a set-up position."""

    move: Move | None
    position: Position
