"""Elo ratings from the games of a run's tests.

A player that is rated 400 higher is expected to score ten times as much (Bradley and Terry 1952).
"""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from agents.arena.results import ELO_PER_LOGIT
from agents.learning.evaluation import RANDOM, Opponent, Tally

# Games that all end alike would give an infinite rating. So before any game, a snapshot is
# expected within so many points of the one before it, and any other player of random play.
_USUAL_STEP, _USUAL_RATING = 400, 1_000


@dataclass(frozen=True)
class Ratings:
    players: Sequence[Opponent]
    values: NDArray[np.float64]
    covariance: NDArray[np.float64]

    def of(self, player: Opponent) -> tuple[float, float]:
        """Its rating, and the standard error of that."""
        index = self.players.index(player)
        return float(self.values[index]), math.sqrt(self.covariance[index, index])


def fixed_ratings(ladder: Sequence[Tally]) -> dict[str, float]:
    """Rate the fixed opponents from their games with each other."""
    ratings = fit_ratings(ladder, {RANDOM: 0})
    return {RANDOM: 0} | {str(player): round(ratings.of(player)[0]) for player in ratings.players}


def fit_ratings(tallies: Sequence[Tally], fixed: Mapping[str, float]) -> Ratings:
    """The likeliest ratings of all who are not `fixed`. Those set the scale, and have no error."""
    everyone = dict.fromkeys(each for tally in tallies for each in tally[:2])
    steps = sorted(each for each in everyone if isinstance(each, int))
    others = [each for each in everyone if isinstance(each, str) and each not in fixed]
    players: list[Opponent] = [*steps, *others]
    # A row for each match: the gap between the two is `design @ ratings + offsets`.
    design = np.zeros((len(tallies), len(players)))
    offsets = np.zeros(len(tallies))
    for row, tally in enumerate(tallies):
        for player, sign in ((tally.player, 1), (tally.opponent, -1)):
            if player in players:
                design[row, players.index(player)] += sign
            else:
                offsets[row] += sign * fixed[str(player)] / ELO_PER_LOGIT
    games, scores = np.array([(tally.games, tally.score) for tally in tallies]).reshape(-1, 2).T
    prior = _prior(len(steps), len(players))
    logits = np.zeros(len(players))
    for _ in range(200):  # Newton's method, in steps of one logit at most
        expected = 1 / (1 + np.exp(-design @ logits - offsets))
        variances = expected * (1 - expected)
        covariance = np.linalg.inv(design.T * (games * variances) @ design + prior)
        change = covariance @ (design.T @ (games * (scores - expected)) - prior @ logits)
        logits += change / max(1, np.abs(change).max(initial=0))
        if np.abs(change).max(initial=0) < 1e-7:
            break
    # Where one number for each player explains the results badly, the ratings are less certain.
    misfit = np.sum(games * (scores - expected) ** 2 / (variances + 1 / games))
    doubt = max(1, misfit / max(1, len(tallies) - len(players)))
    return Ratings(players, ELO_PER_LOGIT * logits, ELO_PER_LOGIT**2 * doubt * covariance)


def _prior(snapshots: int, players: int) -> NDArray[np.float64]:
    """The inverse of the covariance that is assumed before any game. The snapshots come first."""
    unit = np.eye(players)
    gaps = [(unit[new] - unit[old]) / _USUAL_STEP for old, new in pairwise(range(snapshots))]
    gaps += [unit[index] / _USUAL_RATING for index in range(players) if not 0 < index < snapshots]
    rows = ELO_PER_LOGIT * np.array(gaps).reshape(len(gaps), players)
    return np.asarray(rows.T @ rows)
