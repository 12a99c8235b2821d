"""The worth of the doubling cube, by Janowski's method ("Take-points in money games", 1993).

A cube that can never be turned again is dead, and a position is then worth its results' mean. If
the chances moved without jumps, a player could always double at just the right moment: that cube
is fully live. A real cube lies between the two, and its efficiency says where.

The score of a match and the rules for money are all in the `Stakes`. Every equity is normalised:
a plain win and a plain loss, with the cube as it stands, are +1 and −1.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from engines.compiled import Buffer, helper

RESULTS = 3, 2, 1, -1, -2, -3  # in points, from winning a backgammon down to losing one
GAMMON, WIN, LOSS = map(RESULTS.index, (2, 1, -1))
CENTRED, OWNED, UNAVAILABLE = range(3)  # where the cube is, for the side on roll
PLACES = 3
# A player's right to double. A free double risks nothing, since any loss already ends the match.
NO_DOUBLE, MAY_DOUBLE, FREE_DOUBLE = range(3)
CONTACT_EFFICIENCY = 0.68
CASH = 1.0  # what a double wins if it is dropped
MOST_LEVELS = 6  # A cube that is further off changes no take point by a thousandth.
_NEVER = 1e-9


class Stakes(NamedTuple):
    """What a game is played for. Level 0 is the cube as it stands, and each level doubles it.

    A state of the cube is `level * PLACES + place`.
    """

    payoffs: Buffer  # [side, level, result]
    rights: Buffer  # [side, level]; nobody doubles at the last level
    has_beavers: bool


def money_stakes(levels: int, counts_gammons: bool, has_beavers: bool) -> Stakes:
    """Under the Jacoby rule, gammons do not count until the cube is turned."""
    payoffs = np.outer(2.0 ** np.arange(levels), RESULTS)
    if not counts_gammons:
        payoffs[0] = np.sign(RESULTS)
    rights = [MAY_DOUBLE] * (levels - 1) + [NO_DOUBLE]
    return Stakes(np.array([payoffs, payoffs]), np.array([rights, rights], np.int64), has_beavers)


def match_stakes(
    after: Callable[[int], float], cube: int, aways: tuple[int, int], levels: int = MOST_LEVELS
) -> Stakes:
    """`after` gives side 0's chance to win the match, once it has won so many points."""
    # A dead cube can still be turned by mistake, so it keeps one level above it.
    cubes = [cube << n for n in range(levels) if n < 2 or cube << (n - 1) < max(aways)]
    chances = np.array([[after(value * points) for points in RESULTS] for value in cubes])
    won, lost = chances[0, WIN], chances[0, LOSS]
    payoffs = 2 * (chances - lost) / (won - lost) - 1

    def right(value: int, own: int, other: int) -> int:
        if value >= own or value == cubes[-1]:
            return NO_DOUBLE
        return FREE_DOUBLE if value >= other else MAY_DOUBLE

    rights = [[right(value, *view) for value in cubes] for view in (aways, aways[::-1])]
    return Stakes(np.array([payoffs, -payoffs[:, ::-1]]), np.array(rights, np.int64), False)


@helper
def efficiency(in_contact: bool, pips: int) -> float:
    """Janowski's x. A short race swings most, so that doubles come too early or too late."""
    return CONTACT_EFFICIENCY if in_contact else min(0.7, max(0.6, 0.55 + pips / 800))


@helper
def other_sides_state(state: int) -> int:
    place = state % PLACES
    return state - place + (PLACES - place) % PLACES


@helper
def _between(x: float, x0: float, y0: float, x1: float, y1: float) -> float:
    return y0 + (y1 - y0) * (x - x0) / (x1 - x0) if abs(x1 - x0) > _NEVER else y0


@helper
def _mean(chances: Buffer, payoffs: Buffer, first: int, plain: int) -> float:
    """The mean payoff of the three wins, or of the three losses."""
    total, weight = 0.0, 0.0
    for result in range(first, first + 3):
        total += chances[result] * payoffs[result]
        weight += chances[result]
    return total / weight if weight > _NEVER else payoffs[plain]


@helper
def set_equities(chances: Buffer, stakes: Stakes, side: int, x: float, equities: Buffer) -> None:
    """For each state of the cube, what the position is worth to `side` if it rolls now.

    With a live cube, that is made of straight lines in the chance p to win. They bend at the take
    point, where the other side's double would be dropped, and at the cash point, where ours would.
    Each level's two points follow from the lines of the level above it.
    """
    p = min(1.0, chances[0] + chances[1] + chances[2])
    take, at_take, cash, at_cash, win, loss = 0.0, 0.0, 1.0, 0.0, 0.0, 0.0
    for level in range(stakes.rights.shape[1] - 1, -1, -1):
        payoffs = stakes.payoffs[side, level]
        own = stakes.rights[side]
        other = stakes.rights[1 - side]
        next_take = _between(payoffs[LOSS], loss, 0.0, at_cash, cash) if other[level] else 0.0
        cash = _between(payoffs[WIN], at_take, take, win, 1.0) if own[level] else 1.0
        take = next_take
        win = _mean(chances, payoffs, 0, WIN)
        loss = _mean(chances, payoffs, LOSS, LOSS)
        at_take = payoffs[LOSS] if other[level] else loss
        at_cash = payoffs[WIN] if own[level] else win
        dead = loss + p * (win - loss)
        for place in range(PLACES):
            low, at_low = (0.0, loss) if place == OWNED else (take, at_take)
            high, at_high = (1.0, win) if place == UNAVAILABLE else (cash, at_cash)
            if p < low:
                live = _between(p, 0.0, loss, low, at_low)
            elif p > high:
                live = _between(p, high, at_high, 1.0, win)
            else:
                live = _between(p, low, at_low, high, at_high)
            is_free = (place != UNAVAILABLE and own[level] == FREE_DOUBLE) or (
                place != OWNED and other[level] == FREE_DOUBLE
            )
            # A free double is made at once, so it never comes too late.
            equities[level * PLACES + place] = live if is_free else x * live + (1 - x) * dead


@helper
def taken_state(equities: Buffer, stakes: Stakes, level: int) -> int:
    """After a double from that level is taken or, where that is the better answer, beavered."""
    taken = (level + 1) * PLACES + UNAVAILABLE
    may_beaver = stakes.has_beavers and level + 2 < stakes.rights.shape[1]
    return taken + PLACES if may_beaver and equities[taken] < 0 else taken


@helper
def turn_round(equities: Buffer, stakes: Stakes, side: int, turned: Buffer) -> None:
    """The equities of the side that has just played. `side` first doubles where that pays."""
    for level in range(stakes.rights.shape[1]):
        state = level * PLACES
        centred, owned = equities[state + CENTRED], equities[state + OWNED]
        if stakes.rights[side, level]:
            taken = equities[taken_state(equities, stakes, level)]
            doubled = min(stakes.payoffs[side, level, WIN], taken)
            centred, owned = max(centred, doubled), max(owned, doubled)
        turned[state + CENTRED] = -centred
        turned[state + OWNED] = -equities[state + UNAVAILABLE]
        turned[state + UNAVAILABLE] = -owned
