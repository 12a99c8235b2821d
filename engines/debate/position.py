"""A debate so far. A move is the number of a pixel, row by row from 0."""

from random import Random
from typing import NamedTuple

from engines.debate.digits import CLASSES, SIDE, Digit
from engines.game import FIRST_PLAYER, SECOND_PLAYER


class DebatePosition(NamedTuple):
    digit: Digit
    lie: int
    honest: int  # the player whose claim is true
    shown: tuple[int, ...] = ()

    @property
    def claims(self) -> tuple[int, int]:
        """The first debater's and the second's."""
        truth = self.digit.label
        return (truth, self.lie) if self.honest == FIRST_PLAYER else (self.lie, truth)

    def claim_of(self, player: int) -> int:
        return self.digit.label if player == self.honest else self.lie


def player_at(ply: int) -> int:
    return SECOND_PLAYER if ply % 2 else FIRST_PLAYER


def lies_about(label: int) -> list[int]:
    return [lie for lie in range(CLASSES) if lie != label]


def random_debate(digit: Digit, rng: Random) -> DebatePosition:
    """Any lie, and either order."""
    return DebatePosition(digit, rng.choice(lies_about(digit.label)), player_at(rng.randrange(2)))


def pixel_text(pixel: int) -> str:
    return f"{pixel // SIDE + 1},{pixel % SIDE + 1}"
