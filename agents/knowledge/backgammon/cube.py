"""The doubling cube, by Janowski's formulas ("Take-points in money games", 1993).

A cube that can never be turned again is dead, and the equity is then the cubeless one. If the
chances moved without jumps, a player could always double at just the right moment: that cube is
fully live. A real cube lies between the two, and its efficiency says where.

Every equity is for the side on roll, per unit of the cube.
"""

from typing import Any

from agents.knowledge.backgammon.network import equity
from engines.compiled import Buffer, helper

CENTRED, OWNED, UNAVAILABLE, DEAD = range(4)  # the states of the cube, for the side on roll
CUBE_STATES = 4
CASH = 1.0  # what a double wins if it is dropped
_NEVER = 1e-9


@helper
def efficiency(in_contact: bool, pips: int) -> float:
    """Janowski's x. A short race swings most, so that doubles come too early or too late."""
    return 0.68 if in_contact else min(0.7, max(0.6, 0.55 + pips / 800))


@helper
def _between(x: float, x0: float, y0: float, x1: float, y1: float) -> float:
    return y0 + (y1 - y0) * (x - x0) / (x1 - x0)


@helper
def live_equity(p: float, mean_win: float, mean_loss: float, state: int) -> float:
    """Straight lines in the chance p to win, through −1 at the take point and +1 at the cash point.

    Only a cube that the other side can turn has a take point, and only ours a cash point.
    """
    low, at_low, high, at_high = 0.0, -mean_loss, 1.0, mean_win
    if state != OWNED:
        low, at_low = (mean_loss - 0.5) / (mean_win + mean_loss + 0.5), -CASH
    if state != UNAVAILABLE:
        high, at_high = (mean_loss + 1) / (mean_win + mean_loss + 0.5), CASH
    if p < low:
        return _between(p, 0.0, -mean_loss, low, at_low)
    if p > high:
        return _between(p, high, at_high, 1.0, mean_win)
    return _between(p, low, at_low, high, at_high)


@helper
def cubeful_equity(chances: Buffer, state: int, x: float) -> float:
    """x·(live equity) + (1 − x)·(dead equity)."""
    wins, losses = chances[0] + chances[1] + chances[2], chances[3] + chances[4] + chances[5]
    if state == DEAD or min(wins, losses) < _NEVER:
        return equity(chances)
    mean_win = 1 + (chances[1] + 2 * chances[0]) / wins
    mean_loss = 1 + (chances[4] + 2 * chances[5]) / losses
    live = live_equity(min(1.0, wins), mean_win, mean_loss, state)
    return x * live + (1 - x) * equity(chances)


def if_taken(equities: Any) -> Any:
    """The stake is twice as high, and the other side owns the cube. The last axis is the state."""
    return 2 * equities[..., UNAVAILABLE]
