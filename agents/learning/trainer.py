"""The interface that every learning algorithm meets."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any, ClassVar, Generic, TypeAlias, TypeVar

import numpy as np

from agents.agent import Agent
from agents.jobs.heartbeat import Heartbeat
from agents.jobs.pool import JobPool
from agents.learning.evaluation import Evaluation, Opponent, Replayed, TestGame
from agents.learning.metrics import ALONE_METRICS, MATCH_METRICS, MISTAKES, SKILL_METRICS, Metric
from agents.learning.openings import WeakSpots
from agents.learning.players import Player, one_by_one
from agents.models.architecture import with_network_settings
from agents.models.model import GameT, Model
from engines.game import Game, Move
from engines.support.errors import SettingError
from engines.support.registry import Declared
from engines.support.settings import Settings, Value, setting, unknown_name
from engines.support.tensor_file import Tensors
from engines.two_player import TwoPlayerGame

MAX_MINUTES = 100_000
MAX_ITERATIONS = 1_000_000_000
_MOST_BUFFERED = 64_000_000

AgentMaker: TypeAlias = Callable[[Any, str, int], Agent]  # from a game, a spec and a seed


class RunSettings(Settings):
    minutes: float = setting(10.0, "Stop after this long. 0 means no limit.", 0, MAX_MINUTES)
    iterations: int = setting(
        0,
        "Stop after this many steps (rounds of play and learning). 0: no limit.",
        0,
        MAX_ITERATIONS,
    )
    patience: int = setting(
        0, "Stop after this many tests in a row without a clear gain. 0 never does.", 0, 10_000
    )
    test_every: int = setting(
        0,
        "Steps between tests, each of which also saves a snapshot. With 0, tests are spaced and "
        "sized to take a small share of the time.",
        0,
        1_000_000,
        zero="Automatic",
    )
    test_games: int = setting(100, "Games in a full test, against each opponent.", 2, 2_000)
    snapshots: int = setting(
        12, "How many snapshots to keep. Beyond that, they are thinned out evenly.", 2, 1_000
    )


SettingsT = TypeVar("SettingsT", bound=RunSettings)


class SearchRunSettings(RunSettings):
    test_simulations: int = setting(
        32, "Simulations a move in a test. Few show the model; many hide its faults.", 1, 1_000
    )


class WeakSpotSettings(RunSettings):
    weak_share: float = setting(
        0.0,
        "The share of training games that begin in a game which the model has lost to an "
        "exploiter. For two players, without chance.",
        0,
        0.9,
        title="Games from weak spots",
    )
    weak_every: int = setting(
        50,
        "Steps between two searches for new weak spots.",
        1,
        1_000_000,
        title="Find weak spots every",
    )


@dataclass(frozen=True)
class Context:
    """What a run lends to its trainer.

    `heartbeat` waits while the run is paused and raises Interrupted when it is to stop. Call it
    several times a second, and only where the trainer's state could be saved.
    """

    seed: int
    pool: JobPool
    heartbeat: Heartbeat
    make_agent: AgentMaker  # for opponents
    device: str = "auto"
    weak_spots: WeakSpots = field(default_factory=WeakSpots)  # The run fills it between steps.

    def rng(self, *place: int) -> np.random.Generator:
        """Randomness depends only on the seed and the place in the run, so a resume repeats it."""
        return np.random.default_rng(np.random.SeedSequence(self.seed, spawn_key=place))


class Finished(Exception):
    """A trainer's `step` raises this if its learner has come to an end by itself."""


class Trainer(ABC):
    """The working part of an algorithm. Creating one compiles all that it will need."""

    example_game: Sequence[Move] = ()  # a recent game of self-play, to show
    device = "cpu"  # where it learns, whatever was asked for
    resume_note = ""  # for a trainer that cannot go on exactly: what it keeps and what it loses

    @abstractmethod
    def step(self, number: int) -> dict[str, float]:
        """Play and learn for about a second, and return the metrics. Steps count from 1.

        `games` or `pieces` among them is turned into a rate.

        After Interrupted, the same step is asked for again, and must end as it would have.
        """

    @abstractmethod
    def model(self) -> Model[Any]:
        """What has been learned so far, as a copy that further steps leave alone."""

    @abstractmethod
    def adopt(self, model: Any) -> None:
        """Start from a model of this algorithm. Raises SettingError if its shape does not fit."""

    @abstractmethod
    def state(self) -> Tensors:
        """Everything that `restore` needs to go on exactly."""

    @abstractmethod
    def restore(self, state: Tensors) -> None: ...

    def close(self) -> None:
        """The run has ended."""


class Algorithm(Declared, ABC, Generic[GameT, SettingsT]):
    """What is known of a learner before it runs. Importing one must not import torch."""

    settings_type: ClassVar[type[RunSettings]]
    presets: ClassVar[Mapping[str, Mapping[str, Value]]]  # "standard" is the default
    own_metrics: ClassVar[tuple[Metric, ...]]
    test_metrics: ClassVar[tuple[Metric, ...]] = MATCH_METRICS
    # The `Model` class of each network that only it saves, as module:Class, since some need torch.
    networks: ClassVar[Mapping[str, str]] = {}

    @classmethod
    def agent_name(cls) -> str:
        """The agent that plays its models."""
        return cls.name

    @classmethod
    @abstractmethod
    def trainer(cls, game: GameT, settings: SettingsT, context: Context) -> Trainer: ...

    @classmethod
    def evaluation(cls, game: GameT, settings: SettingsT, context: Context) -> Evaluation | None:
        """Tests of its own, in place of the usual games against fixed agents and snapshots."""
        return None

    @classmethod
    def replay(
        cls,
        settings: SettingsT,
        model: Any,
        rival: Any | None,
        opponent: Opponent,
        played: TestGame,
    ) -> Replayed:
        """Play a test's game again, if its tests keep no moves. `rival` is a snapshot."""
        raise NotImplementedError

    @classmethod
    def player(
        cls, model: Any, settings: SettingsT, rng: np.random.Generator, heartbeat: Heartbeat
    ) -> Player:
        """How a model plays in a test. Unless a learner says otherwise, with no search."""
        return one_by_one(partial(model.best_move, rng=rng), heartbeat)

    @classmethod
    def check(cls, game: GameT, settings: SettingsT, make_agent: AgentMaker) -> None:
        """Refuse settings that do not suit the game, or that name what does not exist."""

    @classmethod
    def can_learn(cls, game: Game[Any, Any]) -> bool:
        return isinstance(game, cls.needs)

    @classmethod
    def metrics(cls, columns: Iterable[str] = ()) -> tuple[Metric, ...]:
        """A user's learner has a metric for each of a log's `columns` that it has yielded."""
        metrics = cls.test_metrics + cls.own_metrics
        if issubclass(cls.settings_type, SearchRunSettings):
            metrics += ALONE_METRICS
        return metrics + SKILL_METRICS if MISTAKES in metrics else metrics

    @classmethod
    def fitted(cls, game: GameT, usual: SettingsT) -> Mapping[str, Value]:
        """What to change in a preset's settings, for a game of this size and kind."""
        return {}

    @classmethod
    def fitted_to(cls, architecture: Mapping[str, Any]) -> Mapping[str, Value]:
        """What to change in them, for a run that starts from a model of this architecture."""
        return {}

    @classmethod
    def settings_from(cls, game: GameT, values: Mapping[str, Any]) -> SettingsT:
        """A preset (the `preset` key) with changes. A limit that is given replaces the preset's."""
        taken = [declared.name for declared in cls.settings_type.declarations()]
        changes = with_network_settings(with_plain_names(values), taken)
        preset = str(changes.pop("preset", "standard")).lower()
        if preset not in cls.presets:
            raise SettingError(f"{cls.name}: {unknown_name('preset', preset, cls.presets)}")
        limits = (
            {"minutes": 0, "iterations": 0} if changes.keys() & {"minutes", "iterations"} else {}
        )
        usual = cls.presets[preset]
        fitted = cls.fitted(game, cls.read_settings(usual))
        settings: SettingsT = cls.read_settings({**usual, **fitted, **limits, **changes})
        return settings


def with_plain_names(values: Mapping[str, Any]) -> dict[str, Any]:
    """`steps` is another word for `iterations`."""
    return {"iterations" if name == "steps" else name: value for name, value in values.items()}


def decayed(rate: float, step: int, halving_step: int) -> float:
    """Halved at `halving_step`, a third at twice that, and so on; constant for 0.

    It does not depend on the run's length, so that a run can be extended at any time.
    """
    return rate / (1 + step / halving_step) if halving_step else rate


def game_length_factor(game: TwoPlayerGame[Any]) -> int:
    """How many times fewer games a step should play, so that it takes about as long."""
    return min(4, 1 + game.usual_plies // 100)


def test_games(game: TwoPlayerGame[Any], usual: RunSettings, slowness: int = 1) -> int:
    return max(2, usual.test_games // max(slowness, game.cost))


def buffer_size(game: TwoPlayerGame[Any], usual: int) -> int:
    """Each position is kept with a number for every move, and some games have thousands."""
    return min(usual, max(1_000, _MOST_BUFFERED // game.move_count))
