"""The batch of a compiled game, whose kernels play all its rows in one call."""

from collections.abc import Sequence
from typing import Any, NamedTuple, Protocol, runtime_checkable

import numpy as np
from numpy.typing import NDArray

from agents.learning.batch.batch import Indices, Seen, Step, TurnBatch, random_actions
from agents.learning.openings import OPENING_PLIES, play_opening
from agents.models.board_observer import NO_MOVE
from agents.models.evaluator import Scratch, new_scratch
from engines.compiled import Buffer, helper, kernel
from engines.game import Move, Position
from engines.support.errors import IllegalMoveError
from engines.support.tensor_file import Tensors
from engines.support.translation import tr
from engines.two_player import ONGOING, Rules, TwoPlayerGame, copy_state, legal_moves, play


@runtime_checkable
class StateObserver(Protocol):
    history: int  # how many of the opponent's last moves it is given

    def of_states(self, states: Buffer, legal: Buffer, history: Buffer) -> NDArray[Any]: ...


class _Rows(NamedTuple):
    """Row `i` of each array belongs to game `i`."""

    states: Buffer
    legal: Buffer
    moves: Buffer  # so far
    plies: Buffer


@helper
def _find_legal(rules: Rules, rows: _Rows, game: int, moves: Buffer) -> None:
    for move in range(rules.move_count):
        rows.legal[game, move] = False
    for index in range(legal_moves(rules, rows.states[game], moves)):
        rows.legal[game, moves[index]] = True


@kernel
def _deal(
    rules: Rules, rows: _Rows, scratch: Scratch, start: Buffer, games: Buffer, openings: Buffer
) -> None:
    for index in range(len(games)):
        game = games[index]
        copy_state(rules, start, rows.states[game])
        rows.plies[game] = play_opening(
            rules, scratch, rows.states[game], openings[index], rows.moves[game]
        )
        _find_legal(rules, rows, game, scratch.moves)


@kernel
def _play(
    rules: Rules, rows: _Rows, spare: Buffer, games: Buffer, moves: Buffer, results: Buffer
) -> bool:
    """Returns False, at once, for a move that is not legal."""
    for index in range(len(games)):
        game, move = games[index], moves[index]
        is_legal = 0 <= move < rules.move_count and rows.legal[game, move]
        if not is_legal or rows.plies[game] >= rows.moves.shape[1]:
            return False
        results[index] = play(rules, rows.states[game], move)
        rows.moves[game, rows.plies[game]] = move
        rows.plies[game] += 1
        if results[index] == ONGOING:
            _find_legal(rules, rows, game, spare)
        else:
            for each in range(rules.move_count):
                rows.legal[game, each] = False
    return True


class CompiledBatch(TurnBatch):
    def __init__(
        self, game: TwoPlayerGame[Any], observer: StateObserver, count: int, opening_plies: int = 0
    ) -> None:
        super().__init__(count)
        self.game = game
        self._observer = observer
        self._opening_plies = min(opening_plies, game.usual_plies // 2)
        self._check = game.watch_kernels()
        self._start = game.state(game.start())
        self._first_player = game.player(game.start())
        self.states = np.tile(self._start, (count, 1))
        self.plies = np.zeros(count, np.int64)
        self.legal = np.zeros((count, game.move_count), bool)
        moves = np.zeros((count, game.max_plies), np.int64)
        self._rows = _Rows(self.states, self.legal, moves, self.plies)
        self._spare = np.zeros(game.move_count + 1, np.int64)
        self._positions: dict[int, tuple[int, Position]] = {}  # by game: a ply, and its position
        self._example = moves[0, :0]

    def deal(self, games: Indices, rng: np.random.Generator) -> None:
        self._start_anew(games, rng.integers(self._opening_plies + 1, size=len(games)), rng)
        if (share := self.weak_spots.share) and len(own := games[rng.random(len(games)) < share]):
            lines = [*map(self.weak_spots.start, rng.random(len(own)).tolist())]
            moves = np.zeros((len(own), self.game.max_plies), np.int64)
            for row, line in zip(moves, lines, strict=True):
                row[: len(line)] = line
            self._replay(own, moves, np.array([*map(len, lines)]))

    def _start_anew(self, games: Indices, openings: Indices, rng: np.random.Generator) -> None:
        rules = self.game.quick_rules
        _deal(rules, self._rows, new_scratch(rules, rng), self._start, games, openings)
        self._check()
        for game in games.tolist() if self._positions else ():
            self._positions.pop(game, None)

    def look(self, games: Indices) -> Seen:
        legal, history = self._rows.legal[games], None
        if self._observer.history:
            plies = self.plies[games, None] - 1 - 2 * np.arange(self._observer.history)
            history = self._rows.moves[games[:, None], np.maximum(plies, 0)]
            history[plies < 0] = NO_MOVE
        inputs = self._observer.of_states(self.states[games], legal, history)
        return Seen(inputs, legal, self.players(games))

    def moves_of(self, games: Indices, actions: Indices) -> Indices:
        return actions

    def random_moves(self, games: Indices, rng: np.random.Generator) -> Indices:
        return random_actions(self._rows.legal[games], rng)

    def play(
        self, games: Indices, moves: Sequence[Move] | Indices, rng: np.random.Generator
    ) -> Step:
        results = self._results_of(games, np.ascontiguousarray(moves, np.int64))
        ended = results != ONGOING
        step = Step(
            (results * ended).astype(np.float32),
            ended,
            ~ended & (self.plies[games] >= self.game.max_plies),
        )
        over = games[step.is_over]
        self.counts["games"] += len(over)
        if len(over):
            plies = np.arange(min(OPENING_PLIES, self.game.max_plies))
            first_moves = self._rows.moves[over[:, None], plies]
            self.openings.add(np.where(plies < self.plies[over, None], first_moves, -1).tolist())
        for game in over[:1]:
            self._example = self._rows.moves[game, : self.plies[game]].copy()
        return step

    def _results_of(self, games: Indices, moves: Indices) -> Indices:
        results = np.zeros(len(games), np.int64)
        are_legal = _play(self.game.rules, self._rows, self._spare, games, moves, results)
        self._check()
        if not are_legal:
            raise IllegalMoveError(tr("a move in the batch of games is not legal"))
        return results

    def players(self, games: Indices) -> Indices:
        players: Indices = self._first_player * (1 - 2 * (self.plies[games] & 1))
        return players

    def position(self, game: int) -> Position:
        """It is only worked out for the games that need it, and only from where it was."""
        ply, position = self._positions.get(game) or (0, self.game.start())
        for move in self._rows.moves[game, ply : self.plies[game]].tolist():
            position = self.game.play(position, move)
        self._positions[game] = int(self.plies[game]), position
        return position

    def moves(self, game: int) -> Sequence[Move]:
        played: list[Move] = self._rows.moves[game, : self.plies[game]].tolist()
        return played

    def branch(self, games: Indices, sources: Indices, plies: Indices) -> None:
        """Put each of `games` where one of the `sources` stood after so many plies."""
        self._replay(games, self._rows.moves[sources], plies)

    def _replay(self, games: Indices, moves: Indices, plies: Indices) -> None:
        self._start_anew(games, np.zeros_like(games), np.random.default_rng(0))
        for ply in range(plies.max(initial=0)):
            self._results_of(games[plies > ply], moves[plies > ply, ply].astype(np.int64))

    @property
    def example_game(self) -> Sequence[Move]:
        moves: list[Move] = self._example.tolist()
        return moves

    def state(self) -> Tensors:
        is_played = np.arange(self.game.max_plies) < self.plies[:, None]
        return super().state() | {"moves": self._rows.moves * is_played, "plies": self.plies}

    def restore(self, state: Tensors) -> None:
        super().restore(state)
        self._replay(self.every, state["moves"], state["plies"])
        if not self._rows.legal.any(axis=1).all():
            raise ValueError(tr("a move in the batch of games is not legal"))
