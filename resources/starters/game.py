"""A game for Plyscope. Change it, and then try:

plyscope check FILE
plyscope play FILE
plyscope open FILE        (the window reloads it whenever you save)
plyscope train FILE td --out runs/mine --minutes 1
"""

from engines import PlainGame

Position = tuple[int, int]  # the sticks that are left, and the player to move


class Sticks(PlainGame):
    """Take one, two or three sticks. Whoever takes the last one wins."""

    sticks = 21  # A plain value here is a setting too: FILE:sticks=30

    def start(self, seed: int = 0) -> Position:
        return self.sticks, 1

    def player(self, position: Position) -> int:
        """1 or -1. For dice, import CHANCE from engines, and return that while they are thrown."""
        return position[1]

    def legal_moves(self, position: Position) -> list[int]:
        """Where the player is CHANCE, these are the outcomes."""
        return [take for take in (1, 2, 3) if take <= position[0]]

    def play(self, position: Position, move: int) -> Position:
        """Return a new position, and leave the old one as it is."""
        left, player = position
        return left - move, -player

    def result(self, position: Position) -> int | None:
        """None until the end. Then 1 if player 1 has won, -1 if player -1 has, and 0 for a draw."""
        left, player = position
        return None if left else -player

    # The rest is optional.

    def grid(self, position: Position) -> list[list[str]]:
        """What the window draws: rows of short strings."""
        cells = ["|"] * position[0] + [""] * (self.sticks - position[0])
        return [cells[first : first + 7] for first in range(0, len(cells), 7)]

    def features(self, position: Position) -> list[bool]:
        """What a network sees: always the same count of numbers."""
        return [position[0] == count for count in range(self.sticks + 1)]
