"""A position of a board game."""

from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True)
class BoardPosition:
    cells: bytes  # a signed byte for each, row by row from the top left
    player: int
    # The count of plies matters only once the limit on a game's length is near. Until then it is 0.
    late_ply: int = 0
    ply: int = field(default=0, compare=False)
    # The moves from the start, where they are known.
    moves: tuple[int, ...] | None = field(default=None, compare=False)
    # What the rules say. They are asked at once, so that showing a position can never fail.
    result: int | None = field(default=None, compare=False)
    legal: tuple[int, ...] = field(default=(), compare=False)
