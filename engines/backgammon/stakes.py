"""What a position is played for, given its score, its cube and its rules for money."""

from functools import lru_cache, partial

import numpy as np

from engines.backgammon.board import BackgammonPosition, MatchScore, Phase
from engines.backgammon.cube import (
    CENTRED,
    CONTACT_EFFICIENCY,
    GAMMON,
    LOSS,
    MOST_LEVELS,
    OWNED,
    PLACES,
    UNAVAILABLE,
    WIN,
    Stakes,
    match_stakes,
    money_stakes,
    set_equities,
)
from engines.backgammon.match_equity import FARTHEST, chance_after
from engines.game import FIRST_PLAYER, NOBODY, SECOND_PLAYER

_SMALL_CHANCE = 0.01


def side_number(player: int) -> int:
    """The player's index in `Stakes`, where White comes first."""
    return int(player != FIRST_PLAYER)


def cube_place(position: BackgammonPosition) -> int:
    return {NOBODY: CENTRED, 1: OWNED, -1: UNAVAILABLE}[position.owner * position.turn]


def stakes_of(position: BackgammonPosition, uses_cube: bool) -> Stakes:
    """Equal stakes are the same object, as long as they are in use."""
    score, cube = position.score, position.cube
    doubles = (score.cube_limit // cube).bit_length() - 1
    levels = min(MOST_LEVELS, 1 + doubles) if uses_cube and position.has_live_cube else 1
    return _stakes(score, cube, levels, position.counts_gammons, uses_cube)


@lru_cache(maxsize=1_000)
def _stakes(
    score: MatchScore, cube: int, levels: int, counts_gammons: bool, uses_cube: bool
) -> Stakes:
    if not score.length:
        return money_stakes(levels, counts_gammons, score.has_beavers)
    return match_stakes(partial(_whites_chance, score, uses_cube), cube, _aways(score), levels)


def _aways(score: MatchScore) -> tuple[int, int]:
    """A player who is further away than the table goes is taken to be at its edge."""
    return min(FARTHEST, score.away(FIRST_PLAYER)), min(FARTHEST, score.away(SECOND_PLAYER))


def _whites_chance(score: MatchScore, uses_cube: bool, points: int) -> float:
    return chance_after(*_aways(score), points, uses_cube)


def worth(score: MatchScore, points: int, uses_cube: bool) -> float:
    """White's points as White's normalised equity with the cube at 1. For money they are equal."""
    if not score.length:
        return points
    won, lost, after = (_whites_chance(score, uses_cube, each) for each in (1, -1, points))
    return 2 * (after - lost) / (won - lost) - 1


def worth_of_equity(score: MatchScore, cube: int, equity: float, uses_cube: bool) -> float:
    """Likewise for White's normalised equity with the cube at that value."""
    won, lost = (worth(score, points, uses_cube) for points in (cube, -cube))
    return lost + (equity + 1) / 2 * (won - lost)


def match_chance_of(
    position: BackgammonPosition, player: int, equity: float, uses_cube: bool
) -> float | None:
    """A player's normalised equity as their chance to win the match. The end needs no equity."""
    score, cube = position.score, position.cube
    if not score.length or max(map(score.away, (player, -player))) > FARTHEST:
        return None
    won, lost = (_whites_chance(score, uses_cube, position.points or n) for n in (cube, -cube))
    whites = min(1.0, max(0.0, lost + (player * equity + 1) / 2 * (won - lost)))
    return whites if player == FIRST_PLAYER else 1 - whites


def gammon_value(position: BackgammonPosition, player: int, uses_cube: bool) -> float:
    """What turning a win into a gammon gains, as a share of what turning it into a loss costs.

    A player who has been doubled needs to know that for the cube after a take.
    """
    position = position.taken() if position.phase is Phase.DOUBLED else position
    payoffs = stakes_of(position, uses_cube).payoffs[side_number(player), 0]
    return float((payoffs[GAMMON] - payoffs[WIN]) / (payoffs[WIN] - payoffs[LOSS]))


def take_point(position: BackgammonPosition, player: int, uses_cube: bool) -> float | None:
    """The least chance to win with which a player can take, where no gammon is possible.

    None if the other player cannot double.
    """
    stakes = stakes_of(position, uses_cube)
    side = side_number(player)
    if position.owner == player or not stakes.rights[1 - side, 0]:
        return None

    def taken(wins: float) -> float:
        equities = np.zeros(PLACES * stakes.rights.shape[1])
        set_equities([0, 0, wins, 1 - wins, 0, 0], stakes, side, CONTACT_EFFICIENCY, equities)
        return float(equities[PLACES + OWNED])

    # Up to the take point, that equity is a straight line.
    return _SMALL_CHANCE * (-1 - taken(0)) / (taken(_SMALL_CHANCE) - taken(0))
