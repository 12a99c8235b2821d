"""Many games side by side between players that are being compared, as in a run's tests."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import lru_cache
from random import Random
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from agents.jobs.heartbeat import Heartbeat, no_heartbeat
from agents.models.board_observer import BoardObserver
from agents.models.model import Model, SearchModel
from agents.models.move_model import MoveModel
from agents.search.mcts.batch import BatchSearch
from engines.game import FIRST_PLAYER, ListableGame, Move, Position
from engines.plain_game import PythonGame
from engines.two_player import TwoPlayerGame

# Chooses a move in each of many positions at once.
Player: TypeAlias = Callable[[Sequence[Position]], Sequence[Move]]

_OPENING_SHARE = 0.1  # of the longest game; without random openings, all games would be alike
_MAX_OPENING_PLIES = 24
_MOST_REPEATS = 4


def one_by_one(choose: Callable[[Position], Move], heartbeat: Heartbeat) -> Player:
    def choose_each(positions: Sequence[Position]) -> list[Move]:
        heartbeat()
        return [choose(position) for position in positions]

    return choose_each


def searching(
    model: SearchModel, simulations: int, rng: np.random.Generator, heartbeat: Heartbeat
) -> Player:
    search = BatchSearch(model, simulations, rng, heartbeat)
    return lambda positions: search.search(
        np.array([model.game.state(position) for position in positions])
    ).best_moves.tolist()


@lru_cache(maxsize=2)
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
    game, values = model.game, np.zeros((len(positions), model.game.move_count))
    states, _, legal = _encoded(game, tuple(positions))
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
    return np.where(legal, np.nan_to_num(model.predict(inputs)[0]), np.float32(-np.inf))


def alone(model: Model[Any], heartbeat: Heartbeat) -> Player:
    """A model with no search. It plays by its policy, or else by its values."""

    def choose(positions: Sequence[Position]) -> Sequence[Move]:
        heartbeat()
        if isinstance(model, MoveModel):
            return model.best_moves(positions)
        assert isinstance(model, SearchModel)
        scores = (board_scores if model.has_policy else move_values)(model, positions)
        moves: list[Move] = scores.argmax(axis=1).tolist()
        return moves

    return choose


def longest_game(game: ListableGame[Any, Any]) -> int:
    """In moves of the players. Learners may go round in circles, so their games are cut off."""
    if isinstance(game, TwoPlayerGame):
        return game.max_plies
    if isinstance(game, PythonGame) and game.player_count == 2:
        return max(200, 3 * game.survey.longest)
    return 20_000


def play_pairs(
    game: ListableGame[Any, Any], players: Sequence[Player], games: int, rng: np.random.Generator
) -> NDArray[np.float64]:
    """The first player's mean score in each pair of games: one opening and luck, both seats."""
    pairs = max(1, games // 2)
    seeds = _seeds(game, pairs, rng)
    starts = [_opening(game, seed, rng) for seed in seeds]
    seats = [FIRST_PLAYER] * pairs + [-FIRST_PLAYER] * pairs
    scores: NDArray[np.float64] = (
        np.sign(_results(game, players, starts * 2, seats, seeds * 2)) * seats + 1
    ) / 2
    return (scores[:pairs] + scores[pairs:]) / 2


def play_alone(
    game: ListableGame[Any, Any], player: Player, games: int, rng: np.random.Generator
) -> NDArray[np.float64]:
    """The points of each game, for one player."""
    seeds = _seeds(game, games, rng)
    return _results(game, [player], [*map(game.start, seeds)], [FIRST_PLAYER] * games, seeds)


def _seeds(game: ListableGame[Any, Any], count: int, rng: np.random.Generator) -> list[int]:
    if isinstance(game, TwoPlayerGame):
        return [0] * count
    seeds: list[int] = rng.integers(2**31, size=count).tolist()
    return seeds


def _results(
    game: ListableGame[Any, Any],
    players: Sequence[Player],
    starts: Sequence[Position],
    seats: Sequence[int],
    seeds: Sequence[int],
) -> NDArray[np.float64]:
    """A game that is cut off counts as it stands."""
    luck = [Random(seed) for seed in seeds]
    positions = [*map(game.settle, starts, luck)]
    going = [index for index, position in enumerate(positions) if game.result(position) is None]
    seen = [Counter[Position]() for _ in positions]  # since the last chance move
    for _ in range(longest_game(game)):
        for player, side in zip(players, (1, -1), strict=False):
            turns = [i for i in going if game.player(positions[i]) == side * seats[i]]
            for index, move in zip(
                turns, player([positions[i] for i in turns]) if turns else (), strict=True
            ):
                after = game.step(positions[index], move)
                positions[index] = game.settle(after, luck[index])
                if positions[index] is not after:
                    seen[index].clear()
                seen[index][after] += 1
                if seen[index][after] > _MOST_REPEATS or game.result(positions[index]) is not None:
                    going.remove(index)
        if not going:
            break
    return np.array(
        [game.points(p) if (r := game.result(p)) is None else r for p in positions], float
    )


def _opening(game: ListableGame[Any, Any], seed: int, rng: np.random.Generator) -> Position:
    position = game.start(seed)
    if isinstance(game, PythonGame):  # Chance varies the games by itself.
        plies = 0 if game.has_chance else game.survey.longest
    else:
        plies = game.usual_plies if isinstance(game, TwoPlayerGame) else longest_game(game)
    for _ in range(min(_MAX_OPENING_PLIES, round(_OPENING_SHARE * plies))):
        if moves := game.legal_moves(position):
            position = game.play(position, moves[int(rng.integers(len(moves)))])
    return position
