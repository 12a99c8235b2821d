"""Players that move in many games at once, as models and fixed opponents do in a test."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from agents.jobs.heartbeat import Heartbeat, no_heartbeat
from agents.learning.batch.compiled import StateObserver
from agents.models.board_observer import BoardObserver
from agents.models.model import Model, SearchModel
from agents.models.move_model import MoveModel
from agents.models.observer import Options
from agents.search.mcts.batch import BatchSearch
from engines.compiled import Buffer
from engines.game import ListableGame, Move, Position
from engines.plain_game import PythonGame
from engines.two_player import TwoPlayerGame

# Chooses a move in each of many positions at once.
Player: TypeAlias = Callable[[Sequence[Position]], Sequence[Move]]


@dataclass(frozen=True)
class StatePlayer:
    """It can also move from a compiled game's states and legal moves, which is far faster."""

    game: TwoPlayerGame[Any]
    choose_each: Callable[[Buffer, Buffer], Buffer]

    def __call__(self, positions: Sequence[Position]) -> Sequence[Move]:
        states, _, legal = _encoded(self.game, tuple(positions))
        moves: list[Move] = self.choose_each(states, legal).tolist()
        return moves


def one_by_one(choose: Callable[[Position], Move], heartbeat: Heartbeat) -> Player:
    def choose_each(positions: Sequence[Position]) -> list[Move]:
        heartbeat()
        return [choose(position) for position in positions]

    return choose_each


def searching(
    model: SearchModel, simulations: int, rng: np.random.Generator, heartbeat: Heartbeat
) -> Player:
    search = BatchSearch(model, simulations, rng, heartbeat)
    return StatePlayer(model.game, lambda states, _: search.search(states).best_moves)


def half_at_random(player: Player, at_random: Player, rng: np.random.Generator) -> Player:
    def choose_each(states: Buffer, legal: Buffer) -> Buffer:
        assert isinstance(player, StatePlayer) and isinstance(at_random, StatePlayer)
        moves = at_random.choose_each(states, legal)
        if (own := rng.random(len(states)) < 0.5).any():
            moves[own] = player.choose_each(states[own], legal[own])
        return moves

    if isinstance(player, StatePlayer):
        return StatePlayer(player.game, choose_each)
    return lambda positions: [
        (player if rng.random() < 0.5 else at_random)([position])[0] for position in positions
    ]


@lru_cache(maxsize=8)
def _encoded(game: TwoPlayerGame[Any], positions: tuple[Position, ...]) -> tuple[NDArray[Any], ...]:
    """States, cells and legal moves. A run measures the same positions after every step."""
    legal = np.zeros((len(positions), game.move_count), bool)
    for row, position in zip(legal, positions, strict=True):
        row[list(game.legal_moves(position))] = True
    return np.array([*map(game.state, positions)]), np.array([*map(game.cells, positions)]), legal


def move_values(model: SearchModel, positions: Sequence[Position]) -> NDArray[np.float64]:
    """[positions, moves]: one evaluation for each move, as in TD's own games, and no search.

    The rules still show a win at once and a forced reply, whose values no model learns.
    """
    states, _, legal = _encoded(model.game, tuple(positions))
    return _values_of(model, states, legal)


def _values_of(model: SearchModel, states: Buffer, legal: Buffer) -> NDArray[np.float64]:
    values = np.zeros(legal.shape)
    counts = legal.sum(axis=1)
    for count in np.unique(counts).tolist():
        places = np.flatnonzero(counts == count)
        search = BatchSearch(model, count, np.random.default_rng(0), no_heartbeat)
        search.search(states[places])
        values[places] = search.root_values(len(places))
    return values


def board_scores(model: SearchModel, positions: Sequence[Position]) -> NDArray[np.float32]:
    """[positions, moves]: the network's own scores, with −∞ for the illegal moves."""
    _, inputs, legal = _encoded(model.game, tuple(positions))
    if model.history:
        inputs = BoardObserver(model.game, model.history).of_positions(positions)
    return _scores_of(model, inputs, legal)


def _scores_of(model: SearchModel, inputs: Buffer, legal: Buffer) -> NDArray[np.float32]:
    return np.where(legal, np.nan_to_num(model.predict(inputs)[0]), np.float32(-np.inf))


def alone(model: Model[Any], heartbeat: Heartbeat) -> Player:
    """A model with no search. It plays by its policy, or else by its values."""

    def choose(positions: Sequence[Position]) -> Sequence[Move]:
        heartbeat()
        if isinstance(model, MoveModel):
            return model.best_moves(positions)
        assert isinstance(model, SearchModel)
        moves: list[Move] = board_scores(model, positions).argmax(axis=1).tolist()
        return moves

    def choose_each(states: Buffer, legal: Buffer) -> Buffer:
        heartbeat()
        if isinstance(model, MoveModel):
            assert isinstance(model.observer, StateObserver)
            rows = model.observer.of_states(states, legal, None)[
                :, 1:
            ]  # The first is the position's.
            return np.nan_to_num(
                model.slot_scores(Options(rows, legal, ())), neginf=-np.inf
            ).argmax(axis=1)
        assert isinstance(model, SearchModel)
        if not model.has_policy:
            return _values_of(model, states, legal).argmax(axis=1)
        inputs = BoardObserver(model.game).of_states(states, legal, None)
        return _scores_of(model, inputs, legal).argmax(axis=1)

    if isinstance(model, MoveModel):
        takes_states = isinstance(model.observer, StateObserver)
    else:
        takes_states = isinstance(model, SearchModel) and not model.history
    return StatePlayer(model.game, choose_each) if takes_states else choose


def longest_game(game: ListableGame[Any, Any]) -> int:
    """The number of players' moves after which a game is cut off.

    Learners may go round in circles, so their games are cut off.
    """
    if isinstance(game, TwoPlayerGame):
        return game.max_plies
    if isinstance(game, PythonGame) and game.player_count == 2:
        return max(200, 3 * game.survey.longest)
    return 20_000
