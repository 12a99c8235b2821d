"""In the learner's process: runs the user's loop from one yield to the next."""

import math
import re
import time
from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from agents.learning.openings import WeakSpots
from agents.learning.trainer import AgentMaker
from agents.models.architecture import Architecture
from agents.models.own_files import OwnFile
from agents.users.learners.settings import LoopSettings
from agents.users.learners.table import QTable, from_tensors, places_of
from engines.game import ListableGame
from engines.support.errors import UserCodeError, quoted
from engines.support.isolation.child import Link, import_from, unpickled
from engines.support.settings import Value
from engines.support.tensor_file import Tensors
from engines.support.translation import tr, translatable
from engines.support.user_code import explain, place_at, place_of

_STEP_SECONDS = 0.5
_LOADING_SECONDS = 120  # for compiling the game, and for the first moves of a slow opponent
_MOST_CURVES, _LONGEST_NAME = 40, 40
NAN_WEIGHTS = translatable(
    "the network's weights have become NaN (not a number). Look for a division by 0 or a "
    "logarithm of 0 in the loss, or lower the learning rate"
)


@dataclass(frozen=True)
class Job:
    """All that the process is told of its run."""

    file: OwnFile
    game: bytes  # pickled, since a game's file must run only once its folder can be imported from
    settings: LoopSettings
    values: Mapping[str, Value]  # for the user's function
    taken: Collection[str]  # the columns of the log that are ours
    seed: int
    architecture: Architecture | None = None
    device: str = "cpu"
    make_agent: AgentMaker | None = None
    agent_files: tuple[tuple[str, Path, Mapping[str, Value]], ...] = ()  # with spec and settings
    network_files: tuple[OwnFile, ...] = ()  # They count as loaded once they have arrived.


class Stepped(NamedTuple):
    metrics: dict[str, float] | None  # None if the loop ended before it yielded again
    state: Tensors
    example_game: list[str]


class LearnerHost(ABC):
    def __init__(self, link: Link) -> None:
        self._link = link
        self._loop: Iterator[Any] | None = None
        self._has_yielded = False
        self.weak_spots = WeakSpots()
        self._columns: dict[object, str] = {}  # by the key that was yielded

    def load(self, job: Job) -> None:
        self.job = job
        self._file = job.file.path
        self.game: ListableGame[Any, Any] = unpickled(job.game)
        import_from(self._file.parent)
        self._link.seed(job.seed)
        with self._users_fault():
            self._function = job.file.function(job.file.learner)
        self._link.allow(_LOADING_SECONDS)
        self.prepare()

    def begin(self, state: Tensors, seed: int) -> None:
        """`state` holds the weights to go on from."""
        self._link.seed(seed)
        self._link.allow(_LOADING_SECONDS)
        self._arguments = self.arguments(state, seed)

    def take_step(
        self, number: int, yields: int, lost_games: Sequence[Sequence[str]], weak_share: float
    ) -> Stepped:
        """With no number of `yields`, take all that come in the time of a step."""
        self.weak_spots.use(self.game, lost_games, weak_share)
        numbers = defaultdict[str, list[float]](list)
        count = 0
        deadline = time.perf_counter() + _STEP_SECONDS
        while count < yields if yields else time.perf_counter() < deadline:
            try:
                yielded = self._next()
            except StopIteration:
                break
            for name, value in self._numbers(yielded).items():
                numbers[name].append(value)
            count = count + 1
            self._has_yielded = True
            self._link.is_set()  # This gives a sign of life.
        if not self._has_yielded:
            raise UserCodeError(
                "{}: it ended without a yield. Write a loop that ends with a line such as "
                'yield {{"loss": loss.item()}}',
                place_of(self._function),
            )
        means = {name: math.fsum(values) / len(values) for name, values in numbers.items()}
        stepped = self.stepped(number)
        return stepped._replace(metrics=means | (stepped.metrics or {}) if count else None)

    def _next(self) -> Any:
        with self._users_fault():
            if self._loop is None:
                made = self._function(*self._arguments, **self.job.values)
                self._loop = made if isinstance(made, Iterator) else iter(())
            yielded = next(self._loop, self)
        if yielded is self:
            raise StopIteration
        return yielded

    def _numbers(self, yielded: Any) -> dict[str, float]:
        if not isinstance(yielded, Mapping | None):
            raise self._at_the_yield(
                tr(
                    'yield a dictionary of numbers, such as {{"loss": 0.5}}, and not {}',
                    quoted(yielded),
                )
            )
        numbers = {}
        for key, value in (yielded or {}).items():
            try:
                number = float(value.item() if hasattr(value, "item") else value + 0)
            except (TypeError, ValueError, RuntimeError, OverflowError):
                raise self._at_the_yield(
                    tr("{} must be one number, not {}", quoted(key), quoted(value))
                ) from None
            if not math.isfinite(number):
                raise self._at_the_yield(
                    tr(
                        "{} is {}, which is not a finite number. Look for a division by 0, a "
                        "logarithm of 0 or the mean of nothing, or lower the learning rate",
                        quoted(key),
                        "NaN" if math.isnan(number) else number,
                    ),
                )
            numbers[self._columns.get(key) or self._new_column(key)] = number
        return numbers

    def _new_column(self, key: object) -> str:
        """Its name is plain, so that a spreadsheet reads it as text."""
        name = re.sub(r"\W+", "_", str(key).lower()).strip("_")[:_LONGEST_NAME] or "value"
        while name in self.job.taken or name in self._columns.values():
            name = f"my_{name}"
        if len(self._columns) >= _MOST_CURVES:
            raise self._at_the_yield(
                tr("a learner may yield {} different names at most", _MOST_CURVES)
            )
        self._columns[key] = name
        return name

    def _at_the_yield(self, message: str) -> UserCodeError:
        frame = getattr(self._loop, "gi_frame", None)
        place = place_at(frame.f_code.co_filename, frame.f_lineno) if frame else self._file.name
        return UserCodeError(f"{place}: {message}")

    @contextmanager
    def _users_fault(self) -> Iterator[None]:
        try:
            yield
        except (Exception, SystemExit) as error:
            is_placed = isinstance(error, UserCodeError) and ".py" in str(error).partition(": ")[0]
            raise error if is_placed else UserCodeError(explain(error, None, self._file)) from None

    @abstractmethod
    def prepare(self) -> None:
        """Make and compile all that the loop will need."""

    @abstractmethod
    def arguments(self, state: Tensors, seed: int) -> tuple[Any, Any]:
        """The first two of the user's function."""

    @abstractmethod
    def stepped(self, number: int) -> Stepped:
        """What has been learned, with our own metrics."""


class TableHost(LearnerHost):
    def prepare(self) -> None:
        start = self.game.settle(self.game.start(), Random(0))
        places_of(self.game, start, self.game.legal_moves(start))

    def arguments(self, state: Tensors, seed: int) -> tuple[Any, Any]:
        self._table = QTable(self.game, from_tensors(state))
        return self.game, self._table

    def stepped(self, number: int) -> Stepped:
        return Stepped({"entries": len(self._table)}, self._table.take_changes(), [])
