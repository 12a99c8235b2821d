"""The match equity table: the chance to win a match from each score, between equal players.

A score is told by how many points each player is *away* from winning. Each entry is what the start
of a game is worth, given the entries that the game can lead to.
"""

from collections.abc import Callable, Sequence
from functools import cache, partial

import numpy as np

from engines.backgammon.cube import CENTRED, PLACES, RESULTS, match_stakes, set_equities

# These come from our own self-play: `python -m benchmarks.match_table gammons cubes`.
GAMMON_RATE, BACKGAMMON_RATE = 0.281, 0.011  # of all wins; the gammons include the backgammons
FREE_DROP = 0.016  # what the leader gains at 2-away after the Crawford game
OPENING_EFFICIENCY = 0.73  # of a cube that has the whole game before it
FARTHEST = 64  # from winning, that the table goes

_WINS = BACKGAMMON_RATE / 2, (GAMMON_RATE - BACKGAMMON_RATE) / 2, (1 - GAMMON_RATE) / 2
_EVEN_GAME = _WINS + _WINS[::-1]  # the chances of the six results


def match_chance(own: int, other: int, is_post_crawford: bool = False) -> float:
    """Before a game. A player who is 1-away has the Crawford game next, unless that is past."""
    if min(own, other) <= 0 or own == other:
        return 0.5 if own == other else float(own < other)
    if own < other:
        return 1 - match_chance(other, own, is_post_crawford)
    return _post_crawford(own) if is_post_crawford else _trailers_row(own)[other - 1]


def chance_after(own: int, other: int, points: int, uses_cube: bool = True) -> float:
    """Once a game at this score is won by so many points, or lost by minus so many."""
    later = own - max(0, points), other + min(0, points)
    return match_chance(*later, min(own, other) == 1) if uses_cube else _without_cube(*later)


@cache
def _without_cube(own: int, other: int) -> float:
    if min(own, other) <= 0 or own == other:
        return match_chance(own, other)
    results = zip(_EVEN_GAME, RESULTS, strict=True)
    return sum(chance * chance_after(own, other, points, False) for chance, points in results)


def _must_win(away: int, cube: int) -> float:
    """The trailer's chance in a game without doubles, against a leader who is 1-away."""
    wins = zip(_WINS, RESULTS, strict=False)
    return sum(chance * _post_crawford(away - cube * points) for chance, points in wins)


@cache
def _post_crawford(away: int) -> float:
    """The trailer doubles at once. At an even score the leader can drop one bad start for free."""
    if away <= 1:
        return 0.5 if away == 1 else 1.0
    free_drop = FREE_DROP * _post_crawford(away - 2) if away % 2 == 0 else 0.0
    return _must_win(away, cube=2) - free_drop


@cache
def _trailers_row(away: int) -> list[float]:
    """Against a leader who is 1-away, 2-away, and so on."""
    row = [_must_win(away, cube=1)]

    def after(other: int, points: int) -> float:
        return row[other + points - 1] if -other < points < 0 else chance_after(away, other, points)

    if away > 2:
        _trailers_row(away - 1)  # so that the rows are filled in order, and not by deep recursion
    for other in range(2, away):
        row.append(opening_chance(away, other, partial(after, other)))
    return row


def opening_chance(
    own: int,
    other: int,
    after: Callable[[int], float],
    chances: Sequence[float] = _EVEN_GAME,
    x: float = OPENING_EFFICIENCY,
) -> float:
    """What an even game is worth with the cube in the centre. `after` is as `chance_after`."""
    stakes = match_stakes(after, 1, (own, other))
    equities = np.zeros(PLACES * stakes.rights.shape[1])
    set_equities(chances, stakes, 0, x, equities)
    return after(-1) + float(equities[CENTRED] + 1) / 2 * (after(1) - after(-1))
