"""The batch of games as a user's `learn` gets it: in tensors, and with its mistakes explained."""

from typing import Any, NamedTuple

import numpy as np
import torch

from agents.learning.batch.batch import Batch, Indices
from agents.models.architecture import Spec
from agents.models.board_observer import BoardObserver
from agents.models.numbered_observer import NumberedObserver
from engines.support.errors import UserCodeError


class Seen(NamedTuple):
    inputs: torch.Tensor  # [games, *spec.shape], as the mover sees the position
    legal: torch.Tensor  # [games, spec.actions], true or false
    player: torch.Tensor  # [games], 1 or -1


class Step(NamedTuple):
    rewards: torch.Tensor  # [games], for the player who moved
    ended: torch.Tensor  # [games], true or false
    cut_off: torch.Tensor  # Such a game went on for too long, and was stopped without a result.


class Games:
    """Many games side by side. One that has ended, or was cut off, has begun again."""

    def __init__(
        self,
        batch: Batch,
        observer: BoardObserver | NumberedObserver,
        rng: np.random.Generator,
        device: str = "cpu",
    ) -> None:
        self.count: int = batch.count
        self.spec: Spec = observer.spec
        self._batch = batch
        self._observer = observer
        self._rng = rng
        self._device = device
        self._seen = batch.observe()

    def observe(self) -> Seen:
        """The tensors are new each time, so you may keep them or change them."""
        inputs, legal, player = self._seen
        inputs = (
            self._observer.planes(inputs)
            if isinstance(self._observer, BoardObserver)
            else inputs.copy()
        )
        return Seen(*map(self._tensor, (inputs, legal.copy(), player.copy())))

    def step(self, actions: Any) -> Step:
        """Take one action in each game."""
        step = self._batch.step(self._checked(actions), self._rng)
        self._seen = self._batch.observe()
        return Step(*map(self._tensor, step))

    def _tensor(self, array: Any) -> torch.Tensor:
        return torch.from_numpy(array).to(self._device)

    def _checked(self, given: Any) -> Indices:
        actions = np.asarray(given.detach().cpu() if isinstance(given, torch.Tensor) else given)
        if actions.shape != (self.count,):
            raise UserCodeError(
                "the actions have the shape {}, but games.step needs {}: one for each game",
                list(actions.shape),
                [self.count],
            )
        if actions.dtype.kind not in "iu":
            raise UserCodeError("the actions must be whole numbers, not {}", actions.dtype.name)
        legal = self._seen.legal
        is_legal = (actions >= 0) & (actions < self.spec.actions)
        is_legal &= legal[np.arange(self.count), actions * is_legal]
        if not is_legal.all():
            game = int(is_legal.argmin())
            raise UserCodeError(
                "the action {} is illegal in game {}, whose legal actions are {}. Choose among "
                "seen.legal, as with scores.masked_fill(~seen.legal, -1e9)",
                int(actions[game]),
                game,
                str(np.flatnonzero(legal[game]).tolist())[:80],
            )
        return actions.astype(np.int64)
