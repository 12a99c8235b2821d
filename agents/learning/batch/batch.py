"""Many games side by side. A learner observes them all, and then takes one action in each.

Chance plays by itself, and a game that is over begins again. A reward is for the player who
moved. What the next position is worth therefore reaches that move with a sign:

    +1   the same player moves next, as always against an opponent or alone
    −1   the other player moves next, as is usual in self-play
     0   the game is over, and the next position belongs to a new one
"""

import copy
from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from agents.jobs.heartbeat import Interrupted
from agents.learning.openings import RecentOpenings, WeakSpots
from engines.game import Move, Position
from engines.support.tensor_file import Tensors, prefixed, under

Indices: TypeAlias = NDArray[np.int64]


class Seen(NamedTuple):
    """Each array has a row for each game."""

    inputs: NDArray[Any]  # as the mover sees the position
    legal: NDArray[np.bool_]  # [games, actions]
    player: NDArray[np.int64]  # 1 or −1


class Step(NamedTuple):
    rewards: NDArray[np.float32]
    ended: NDArray[np.bool_]
    cut_off: NDArray[np.bool_]  # It went on for too long, and so it has no result.

    @property
    def is_over(self) -> NDArray[np.bool_]:
        return self.ended | self.cut_off


def signs(seen: Seen, step: Step, following: Seen) -> NDArray[np.int8]:
    """See the table above."""
    return (seen.player * following.player * ~step.is_over).astype(np.int8)


def random_actions(legal: NDArray[np.bool_], rng: np.random.Generator) -> Indices:
    actions: Indices = (rng.random(legal.shape) + legal).argmax(axis=1)
    return actions


class Batch(ABC):
    """What a learner needs. Call `begin` first."""

    def __init__(self, count: int) -> None:
        self.count = count
        self.counts = defaultdict[str, float](float)  # of whatever `report` tells

    @abstractmethod
    def begin(self, rng: np.random.Generator) -> None:
        """Start a new game in every row."""

    @abstractmethod
    def observe(self) -> Seen: ...

    @abstractmethod
    def step(self, actions: Indices, rng: np.random.Generator) -> Step: ...

    @property
    def example_game(self) -> Sequence[Move]:
        """A recent game from the start of seed 0, to show."""
        return ()

    def report(self, number: int) -> dict[str, float]:
        """End the learner's step `number`, and give the metrics of its games."""
        metrics = self.metrics(number)
        self.counts.clear()
        return metrics

    def metrics(self, number: int) -> dict[str, float]:
        return {"games": self.counts["games"]}

    def state(self) -> Tensors:
        """The games that are under way."""
        return prefixed("counts", {name: np.array(n) for name, n in self.counts.items() if n})

    def restore(self, state: Tensors) -> None:
        self.counts.clear()
        self.counts.update({name: float(n) for name, n in under("counts", state).items()})

    @contextmanager
    def undone_if_interrupted(self) -> Iterator[None]:
        """A run may be stopped in the middle of a move, and must then go on exactly."""
        before = copy.deepcopy(self.state())
        try:
            yield
        except Interrupted:
            self.restore(before)
            raise


class TurnBatch(Batch):
    """A batch whose games can also move one by one, so that an opponent can reply in some.

    `games` always lists rows, and the results come in its order.
    """

    def __init__(self, count: int) -> None:
        super().__init__(count)
        self.every = np.arange(count)
        self.weak_spots, self.openings = (
            WeakSpots(),
            RecentOpenings(),
        )  # Only those of the core count.

    @abstractmethod
    def deal(self, games: Indices, rng: np.random.Generator) -> None:
        """Start these games anew, and play them up to the learner's first turn."""

    @abstractmethod
    def look(self, games: Indices) -> Seen: ...

    @abstractmethod
    def moves_of(self, games: Indices, actions: Indices) -> Sequence[Move] | Indices:
        """The game's own moves that the actions stand for."""

    @abstractmethod
    def random_moves(
        self, games: Indices, rng: np.random.Generator
    ) -> Sequence[Move] | Indices: ...

    @abstractmethod
    def play(
        self, games: Indices, moves: Sequence[Move] | Indices, rng: np.random.Generator
    ) -> Step:
        """A game that is then over stays so until it is dealt."""

    @abstractmethod
    def players(self, games: Indices) -> Indices: ...

    @abstractmethod
    def position(self, game: int) -> Position: ...

    @property
    def core(self) -> "TurnBatch":
        """The batch inside all its wrappers."""
        return self

    def begin(self, rng: np.random.Generator) -> None:
        self.deal(self.every, rng)
        self.counts.clear()
        self.core.openings.latest.clear()

    def metrics(self, number: int) -> dict[str, float]:
        return super().metrics(number) | self.openings.metrics()

    def observe(self) -> Seen:
        return self.look(self.every)

    def step(self, actions: Indices, rng: np.random.Generator) -> Step:
        step = self.play(self.every, self.moves_of(self.every, actions), rng)
        if len(over := np.flatnonzero(step.is_over)):
            self.deal(over, rng)
        return step


class Wrapper(TurnBatch):
    """It passes everything on to the batch inside it. A subclass changes a part of that."""

    def __init__(self, inner: TurnBatch) -> None:
        super().__init__(inner.count)
        self.inner = inner
        self.counts = inner.counts

    def deal(self, games: Indices, rng: np.random.Generator) -> None:
        self.inner.deal(games, rng)

    def look(self, games: Indices) -> Seen:
        return self.inner.look(games)

    def moves_of(self, games: Indices, actions: Indices) -> Sequence[Move] | Indices:
        return self.inner.moves_of(games, actions)

    def random_moves(self, games: Indices, rng: np.random.Generator) -> Sequence[Move] | Indices:
        return self.inner.random_moves(games, rng)

    def play(
        self, games: Indices, moves: Sequence[Move] | Indices, rng: np.random.Generator
    ) -> Step:
        return self.inner.play(games, moves, rng)

    def players(self, games: Indices) -> Indices:
        return self.inner.players(games)

    def position(self, game: int) -> Position:
        return self.inner.position(game)

    @property
    def core(self) -> TurnBatch:
        return self.inner.core

    @property
    def example_game(self) -> Sequence[Move]:
        return self.inner.example_game

    def metrics(self, number: int) -> dict[str, float]:
        return self.inner.metrics(number)

    def state(self) -> Tensors:
        return self.inner.state()

    def restore(self, state: Tensors) -> None:
        self.inner.restore(state)
