"""Many two-player games side by side."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from agents.learning.observation import NO_MOVE, Observation, observe_states
from agents.learning.openings import play_opening
from agents.models.evaluator import new_scratch
from engines.compiled import Buffer, kernel
from engines.game import Position
from engines.support.tensor_file import Tensors
from engines.two_player import ONGOING, Rules, TwoPlayerGame, play

Indices = NDArray[np.int64]


@kernel
def _play_some(rules: Rules, states: Buffer, games: Buffer, moves: Buffer, results: Buffer) -> None:
    for index in range(len(games)):
        results[index] = play(rules, states[games[index]], moves[index])


class GameBatch:
    def __init__(self, game: TwoPlayerGame[Any], count: int, remembered: int) -> None:
        self.game, self._remembered, self._start = game, remembered, game.state(game.start())
        self.states = np.tile(self._start, (count, 1))
        self.moves = np.zeros((count, game.max_plies), np.int64)
        self.plies = np.zeros(count, np.int64)
        self._positions: dict[int, tuple[int, Position]] = {}  # by game: a ply, and its position

    def deal(self, games: Indices, opening_plies: int, rng: np.random.Generator) -> None:
        """Begin these games again."""
        rules, most = self.game.rules, min(opening_plies, self.game.max_plies // 2)
        self.states[games], self.plies[games], scratch = self._start, 0, new_scratch(rules, rng)
        for game, wanted in zip(
            games.tolist(), rng.integers(most + 1, size=len(games)), strict=True
        ):
            self._positions.pop(game, None)
            if wanted:
                self.plies[game] = play_opening(
                    rules, scratch, self.states[game], wanted, self.moves[game]
                )

    def look(self, games: Indices) -> Observation:
        """None of the games is over."""
        plies = self.plies[games, None] - 1 - 2 * np.arange(self._remembered)
        history = np.where(plies >= 0, self.moves[games[:, None], np.maximum(plies, 0)], NO_MOVE)
        return observe_states(self.game, self.states[games], history.astype(np.int16))

    def play(self, games: Indices, moves: Indices) -> Indices:
        """Each result, for the player who moved."""
        results = np.zeros(len(games), np.int64)
        _play_some(self.game.rules, self.states, games, moves, results)
        self.moves[games, self.plies[games]] = moves
        self.plies[games] += 1
        return results

    def position(self, game: int) -> Position:
        """For agents and for shaping. It is only worked out for the games that need it."""
        ply, position = self._positions.get(game, (0, self.game.start()))
        for move in self.moves[game, ply : self.plies[game]].tolist():
            position = self.game.play(position, move)
        self._positions[game] = int(self.plies[game]), position
        return position

    def state(self) -> Tensors:
        return {"moves": self.moves, "plies": self.plies}

    def restore(self, state: Tensors) -> None:
        self.moves[:], self.plies[:], self._positions = state["moves"], state["plies"], {}
        for game in range(len(self.plies)):
            self.states[game] = self.game.state(self.position(game))


def is_over(results: Indices) -> NDArray[np.bool_]:
    over: NDArray[np.bool_] = results != ONGOING
    return over
