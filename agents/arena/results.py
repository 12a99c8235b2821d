"""What a match shows: records, Elo ratings with their intervals, and one-player statistics."""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from agents.arena.matches import Match
from agents.arena.referee import Forfeit, PlayedGame
from engines.support.translation import tr

ELO_PER_LOGIT = 400 / math.log(10)
Z_95 = 1.96
_MOST_EXTRA_DRAWS = 3  # for one agent
_HISTOGRAM_BINS = 12


class Record(NamedTuple):
    wins: int
    draws: int
    losses: int

    @property
    def score(self) -> float:
        return (self.wins + self.draws / 2) / max(1, sum(self))


@dataclass(frozen=True)
class Standing:
    name: str
    record: Record
    against: tuple[Record, ...]  # each agent, in the order of entry
    elo: float  # the mean of all agents is 0
    elo_margin: float  # of the 95% interval
    forfeits: int  # among its losses
    points: float  # a game, which says more than the record if a win can be worth more or less
    points_stderr: float


@dataclass(frozen=True)
class SoloResult:
    name: str
    games: int
    mean: float
    stderr: float
    capped: int  # games that were cut off, which makes the mean too low
    counts: tuple[int, ...]  # a histogram, whose bins all agents share
    edges: tuple[float, ...]
    forfeits: int


class Fault(NamedTuple):
    """One way in which an agent forfeits."""

    agent: int
    games: int
    reason: str  # of the first such game
    is_withdrawn: bool


def forfeits(games: Sequence[PlayedGame]) -> defaultdict[int, list[Forfeit]]:
    """The forfeits of each agent."""
    found = defaultdict[int, list[Forfeit]](list)
    for game in games:
        for forfeit in game.forfeits:
            found[forfeit.agent].append(forfeit)
    return found


def faults(games: Sequence[PlayedGame]) -> list[Fault]:
    """Forfeits at one line of a file count as one fault, whatever the position was."""
    found: dict[tuple[int, bool, str], Fault] = {}
    for agent, own in forfeits(games).items():
        for each in own:
            key = agent, each.is_withdrawn, " ".join(each.reason.split()[:4])
            known = found.get(key, Fault(agent, 0, each.reason, each.is_withdrawn))
            found[key] = known._replace(games=known.games + 1)
    return sorted(found.values(), key=lambda fault: (fault.agent, fault.is_withdrawn))


def repetition_warning(games: Sequence[PlayedGame]) -> str:
    games = [game for game in games if not game.forfeits]
    distinct = len({(game.seats, game.start, game.moves) for game in games})
    if distinct > len(games) / 2 or not games:
        return ""
    if len(games[0].seats) == 1:
        return tr("only {} of the {} games differ", distinct, len(games))
    return tr(
        "only {} of the {} games differ; a longer random opening would help", distinct, len(games)
    )


def result_for(game: PlayedGame, agent: int) -> int:
    """1 for a win, 0 for a draw and -1 for a loss. If both forfeit, both have lost."""
    if len(game.forfeits) > 1:
        return -1
    return (game.outcome.winner or 0) * (1 if game.seats[0] == agent else -1)


def standings(match: Match, games: Sequence[PlayedGame]) -> list[Standing]:
    """Each agent's standing, in the order of entry."""
    size = len(match.agents)
    tally = np.zeros((size, size, len(Record._fields)), int)
    sides = ((game, seats) for game in games for seats in (game.seats, game.seats[::-1]))
    for place, count in Counter((*s, 1 - result_for(game, s[0])) for game, s in sides).items():
        tally[place] = count
    faults = forfeits(games)
    has_points = match.is_for_points
    wins = tally[..., 0]
    played = tally.sum(axis=2)
    # A game that both have lost says that neither is the stronger, as a draw does.
    elos, margins = elo_ratings(wins + (played - wins - wins.T) / 2)
    return [
        Standing(
            name,
            Record(*tally[index].sum(axis=0).tolist()),
            tuple(map(Record._make, tally[index].tolist())),
            elos[index],
            margins[index],
            len(faults[index]),
            *(points_a_game(games, index) if has_points else (0.0, 0.0)),
        )
        for index, name in enumerate(match.names)
    ]


def points_a_game(games: Sequence[PlayedGame], agent: int) -> tuple[float, float]:
    """The mean and its standard error. Games with the same dice count as one sample."""
    deals: dict[int, list[float]] = {}
    # A forfeit costs as much as the heaviest loss, or it would pay to crash.
    stake = max([1, *(abs(game.outcome.points) for game in games if not game.forfeits)])
    for game in games:
        if agent in game.seats:
            points = game.outcome.points * (1 if game.seats[0] == agent else -1)
            own = stake * result_for(game, agent) if game.forfeits else points
            deals.setdefault(game.deal, []).append(own)
    sums, counts = (np.array([*map(measure, deals.values())]) for measure in (sum, len))
    mean = float(sums.sum() / max(1, counts.sum()))
    if len(deals) < 2:
        return mean, 0.0
    spread = np.sum((sums - mean * counts) ** 2) * len(deals) / (len(deals) - 1)
    return mean, math.sqrt(spread) / int(counts.sum())


def elo_ratings(points: NDArray[np.float64]) -> tuple[list[float], list[float]]:
    """The Bradley–Terry ratings that best explain `points[i, j]`, which i took from j.

    Each pair is given one drawn game more, so that a clean sweep has a finite rating. Among many
    agents it is a part of one, or those draws would pull all ratings together. The margins
    come from the likelihood's curvature, and are on the wide side when there are many draws.
    """
    draws = min(1, _MOST_EXTRA_DRAWS / max(1, len(points) - 1))
    points = points + draws / 2 * (1 - np.eye(len(points)))
    games = points + points.T
    strengths = np.zeros(len(points))
    for _ in range(200):  # Newton's method, in steps of one logit at most
        expected = 1 / (1 + np.exp(strengths[None, :] - strengths[:, None]))
        weights = games * expected * (1 - expected)
        covariance = np.linalg.pinv(np.diag(weights.sum(axis=1)) - weights, rtol=1e-10)
        step = covariance @ (points - games * expected).sum(axis=1)
        strengths += step / max(1, np.abs(step).max())
        if np.abs(step).max() < 1e-9:
            break
    margins = Z_95 * np.sqrt(np.diag(covariance))
    return (ELO_PER_LOGIT * strengths).tolist(), (ELO_PER_LOGIT * margins).tolist()


def solo_results(match: Match, games: Sequence[PlayedGame]) -> list[SoloResult]:
    # A forfeit scores no more than the worst game that was played out, or it would pay to crash.
    worst = min((game.outcome.points for game in games if not game.forfeits), default=math.inf)
    scores = [min(g.outcome.points, worst) if g.forfeits else g.outcome.points for g in games]
    edges = np.histogram_bin_edges(scores, _HISTOGRAM_BINS)
    results = []
    faults = forfeits(games)
    for index, name in enumerate(match.names):
        points = np.array(
            [s for s, game in zip(scores, games, strict=True) if game.seats == (index,)]
        )
        mean = float(points.mean()) if len(points) else 0.0
        stderr = float(points.std(ddof=1)) / math.sqrt(len(points)) if len(points) > 1 else 0.0
        capped = sum(game.is_capped for game in games if game.seats == (index,))
        counts = tuple(np.histogram(points, edges)[0].tolist())
        results.append(
            SoloResult(
                name,
                len(points),
                mean,
                stderr,
                capped,
                counts,
                tuple(edges.tolist()),
                len(faults[index]),
            )
        )
    return results


def mean_figures(games: Sequence[PlayedGame], agent: int) -> dict[str, float]:
    """The mean of each of the game's own figures, over one agent's one-player games."""
    own = [game.figures for game in games if game.seats == (agent,)]
    return {name: float(np.mean([each[name] for each in own])) for name in (own[0] if own else ())}
