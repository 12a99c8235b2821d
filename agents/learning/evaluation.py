"""What a test of a model is given, and what it gives back."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, NamedTuple, Self, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from engines.game import Game, Step

TESTING = 1 << 30  # keeps the random numbers of tests apart from a trainer's
STDERR = "_stderr"  # ends the name of the column that holds a metric's standard error
RANDOM, NOBODY = "random", ""  # as opponents

Opponent: TypeAlias = str | int  # an agent's spec, or the step of a snapshot


class Tally(NamedTuple):
    player: Opponent
    opponent: Opponent
    wins: int
    draws: int
    losses: int

    @property
    def games(self) -> int:
        return self.wins + self.draws + self.losses

    @property
    def score(self) -> float:
        return (self.wins + self.draws / 2) / self.games

    @property
    def stderr(self) -> float:
        """The standard error of the score.

        A win and a loss are added, so that a clean sweep is not certain.
        """
        count = self.games + 2
        mean, square = ((self.wins + 1 + self.draws / n) / count for n in (2, 4))
        return float(((square - mean**2) / count) ** 0.5)

    @classmethod
    def of(cls, player: Opponent, opponent: Opponent, results: ArrayLike) -> Self:
        signs = np.sign(results)
        return cls(player, opponent, *(int((signs == each).sum()) for each in (1, 0, -1)))


class TestGame(NamedTuple):
    seat: int  # of the model that was tested
    result: float  # for that model
    seed: int  # of the start, and of chance
    moves: Sequence[str] | None = None  # None where the game is played again from its seed
    opening: int = 0  # how many of the first moves were random


class Test(NamedTuple):
    step: int
    model: Any
    games: int  # against each fixed opponent, and against the best model
    best: int | None  # the step of the run's best model
    others: Sequence[int]  # the steps of the other snapshots to play
    load: Callable[[int], Any | None]  # gives the model of such a step, unless it is damaged

    def best_model(self) -> Any | None:
        return None if self.best is None else self.load(self.best)

    @property
    def games_for_each_other(self) -> int:
        """They share twice as many as the best model gets."""
        return max(2, min(self.games, 2 * self.games // max(1, len(self.others))))


@dataclass(frozen=True)
class TestResult:
    metrics: dict[str, float]
    is_best: bool  # the model takes over as the run's best
    is_clear_gain: bool
    games: Mapping[Opponent, Sequence[TestGame]]

    @classmethod
    def of(
        cls,
        metrics: dict[str, float],
        leads: NDArray[Any],
        games: Mapping[Opponent, Sequence[TestGame]],
    ) -> Self:
        """Make a result from the model's leads over the best model.

        Newer is usually better, so level is enough.
        """
        lead = leads.mean()
        margin = leads.std() / len(leads) ** 0.5
        return cls(metrics, bool(lead >= -margin), bool(lead > margin), games)


class Evaluation(ABC):
    """Tests a run's models now and then, without exploration and without changing them."""

    is_rated: ClassVar[bool] = False  # Its models play the fixed opponents and each other.

    def probe(self, step: int, model: Callable[[], Any]) -> dict[str, float]:
        """A measure that is cheap enough to take between the tests."""
        return {}

    @abstractmethod
    def evaluate(self, test: Test) -> TestResult: ...

    def ladder(self) -> Sequence[Tally]:
        """Games among the fixed opponents, which set the scale. They are the same for all runs.

        A good player always beats random play, and that cannot tell by how much. Between the two
        stands a player that makes half of its moves at random.
        """
        return ()


class Replayed(NamedTuple):
    game: Game[Any, Any]
    steps: Sequence[Step]


def half_random(spec: str) -> str:
    return f"half {spec}"


def mean_of(name: str, samples: ArrayLike) -> dict[str, float]:
    """The columns of the log for a metric that is the mean of independent samples."""
    values = np.asarray(samples, float)
    stderr = values.std(ddof=1) / len(values) ** 0.5 if len(values) > 1 else 0
    return {name: float(values.mean()), name + STDERR: float(stderr)}


def share_of(name: str, share: float, count: int, whole: float = 1) -> dict[str, float]:
    """Likewise for a share of `count` cases. With a `whole` of 100, it is given in percent."""
    cautious = (share * count + 1) / (count + 2)
    stderr = (cautious * (1 - cautious) / (count + 2)) ** 0.5
    return {name: whole * share, name + STDERR: whole * stderr}


def pair_means(games: Sequence[TestGame], as_scores: bool = True) -> NDArray[np.float64]:
    """Two games in a row have the same opening and the same luck, and so are one sample."""
    results = np.array([game.result for game in games], float)
    if as_scores:
        results = (np.sign(results) + 1) / 2
    return np.asarray(results.reshape(-1, 2).mean(axis=1))
