"""One game as reinforcement-learning libraries see it: arrays, numbered actions and rewards."""

import numbers
from collections.abc import Sequence
from random import Random
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from engines.catalog import make_game
from engines.game import FIRST_PLAYER, ListableGame, Move, Position
from engines.plain.checked import GameSource
from engines.plain.notation import parts_of
from engines.plain_game import PythonGame
from engines.support.errors import SettingError

_MOST_PLIES = 100_000
_LARGEST = float(np.finfo(np.float32).max)


class Episode:
    """Chance is played out at once, so a player is always to move, or else the game is over."""

    def __init__(self, game: GameSource) -> None:
        made = make_game(game)
        if not isinstance(made, ListableGame):
            raise SettingError(
                "the moves of {} cannot be listed, so it is not an environment", made.name
            )
        self.game: ListableGame[Any, Any] = made
        self._numbers = {move: number for number, move in enumerate(made.all_moves or ())}
        self._text_size = 0
        self._bounds = (0.0, 1.0)
        if isinstance(made, PythonGame):
            self._bounds = -_LARGEST, _LARGEST
            sample = made.survey.positions
            if (
                not made.has_features
                and len({len(_numbers_in(p)) or -i for i, p in enumerate(sample)}) > 1
            ):
                self._text_size = 2 * max(len(made.key(p).encode()) for p in sample)
            # Random games may not have met the position with the most moves.
            self.action_count = len(self._numbers) or 2 * made.survey.most_moves
        else:
            self.action_count = len(self._numbers)
        self.begin(0)
        self._shape = self._observed(FIRST_PLAYER).shape

    def observation_space(self) -> Any:
        return spaces.Box(*self._bounds, self._shape, np.float32)

    def begin(self, seed: int) -> None:
        self._rng = Random(seed)
        self._plies = 0
        self._banked = 0.0
        self.position = self.game.settle(self.game.start(seed), self._rng)

    @property
    def is_over(self) -> bool:
        return self.game.result(self.position) is not None

    @property
    def is_cut_off(self) -> bool:
        return self._plies >= _MOST_PLIES and not self.is_over

    def observation(self, player: int) -> NDArray[np.float32]:
        return self._observed(player).reshape(self._shape)

    def forfeit(self, player: int) -> float:
        """That player's reward for an action that the mask forbids."""
        return float(self.game.forfeit(self.position, player))

    def actions(self) -> dict[int, Move]:
        """The legal moves, by their place in `all_moves` or else in the list of legal moves."""
        moves = self.game.legal_moves(self.position)
        if all(move in self._numbers for move in moves):
            return {self._numbers[move]: move for move in moves}
        if self._numbers or len(moves) > self.action_count:
            raise SettingError(
                "{} needs all_moves, with every move that a player can make", self.game.name
            )
        return dict(enumerate(moves))

    def mask(self) -> NDArray[np.int8]:
        mask = np.zeros(self.action_count, np.int8)
        mask[list(self.actions())] = 1
        return mask

    def play(self, move: Move) -> float:
        """The first player's reward: the result, or in a one-player game each point as it comes."""
        game = self.game
        self.position = game.settle(game.step(self.position, move), self._rng)
        self._plies += 1
        total = game.result(self.position)
        total = game.points(self.position) if total is None else total
        reward = total - self._banked
        self._banked = total
        return float(reward)

    def _observed(self, player: int) -> NDArray[np.float32]:
        game = self.game
        position = self.game.view(self.position)
        if not isinstance(game, PythonGame) or game.has_features:
            return np.array(game.features_for(position, player), np.float32)
        if not self._text_size:
            return np.array(_numbers_in(position), np.float32)
        text = game.key(position).encode()[: self._text_size].ljust(self._text_size, b"\0")
        return np.frombuffer(text, np.uint8).astype(np.float32)


def _numbers_in(position: Position) -> Sequence[float]:
    """Empty unless the position is made of numbers alone."""
    leaves = [part for part in parts_of(position) if not isinstance(part, tuple)]
    return leaves if all(isinstance(leaf, numbers.Real) for leaf in leaves) else ()
