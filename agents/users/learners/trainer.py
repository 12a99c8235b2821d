"""The trainer that stands, in our process, for a learner that a user wrote."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

import numpy as np

from agents.learning.trainer import Context, Finished, Trainer
from agents.models.model import DivergedError, Model
from agents.users.learners.host import NAN_WEIGHTS, Job, LearnerHost, Stepped, TableHost
from agents.users.learners.settings import AGENT_NAME
from agents.users.learners.table import QTableModel, as_tensors, from_tensors
from engines.game import ListableGame, Move, replayed
from engines.support.errors import SettingError
from engines.support.isolation.process import Process, ample_gigabytes, while_waiting
from engines.support.tensor_file import Tensors
from engines.support.translation import tr

_LEAST_SECONDS = 10  # for a yield, however short the run


class OwnTrainer(Trainer):
    """It keeps what was learned up to the last step. A stop ends the process, wherever that is."""

    def __init__(
        self, host: type[LearnerHost], game: ListableGame[Any, Any], job: Job, context: Context
    ) -> None:
        self._game = game
        self._settings = job.settings
        self._context = context
        self._has_begun = False
        self._process = Process(host, job.file.here, ample_gigabytes())
        with self._waiting():
            self._process.load("load", replace(job, file=replace(job.file, path=job.file.here)))

    def step(self, number: int) -> dict[str, float]:
        settings = self._settings
        yields = settings.yields or int(number <= settings.iterations)
        seconds = settings.yield_seconds
        if settings.minutes:
            seconds = min(seconds, max(_LEAST_SECONDS, 60 * settings.minutes))

        def overrun() -> str:
            return tr(
                "it has run for {:g} seconds without a yield. Put a yield inside its loop or, if "
                "one round really takes so long, raise the setting yield_seconds",
                seconds,
            )

        with self._waiting():
            if not self._has_begun:
                seed = int(self._context.rng(number).integers(2**63))
                self._process.load("begin", self.state(), seed)
                self._has_begun = True
            spots = self._context.weak_spots
            request = number, yields, spots.texts, spots.share
            asked = self._process.ask("take_step", request, seconds, overrun, None, True)
            (stepped,) = asked
        metrics, state, example_game = Stepped(*stepped)
        if metrics is None:
            raise Finished
        if not all(np.isfinite(each).all() for each in state.values()):
            raise DivergedError(NAN_WEIGHTS)
        self.take(state)
        self.example_game = self._moves_of(example_game)
        return metrics

    @abstractmethod
    def take(self, state: Tensors) -> None:
        """Keep what a step has learned."""

    def close(self) -> None:
        self._process.close()

    @contextmanager
    def _waiting(self) -> Iterator[None]:
        try:
            self._context.heartbeat()
            with while_waiting(self._context.heartbeat):
                yield
        except BaseException:
            self.close()
            raise

    def _moves_of(self, texts: Sequence[str]) -> list[Move]:
        """They come as text, since a move may be of a class in the user's game."""
        return [step.move for step in replayed(self._game, self._game.start(), texts)][1:]


class TableTrainer(OwnTrainer):
    def __init__(self, game: ListableGame[Any, Any], job: Job, context: Context) -> None:
        self._values: dict[int, float] = {}
        self.resume_note = tr(
            "{} resumes from its table. Its other variables start afresh", job.file.path.name
        )
        super().__init__(TableHost, game, job, context)

    def take(self, state: Tensors) -> None:
        self._values |= from_tensors(state)

    def model(self) -> Model[Any]:
        return QTableModel(self._game, dict(self._values), AGENT_NAME)

    def adopt(self, model: Any) -> None:
        if not isinstance(model, QTableModel):
            raise SettingError("those weights are for a network of another kind or size")
        self._values = dict(model.values)

    def state(self) -> Tensors:
        return as_tensors(self._values)

    def restore(self, state: Tensors) -> None:
        self._values = from_tensors(state)
