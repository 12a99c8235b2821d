"""Many games side by side between players that are being compared, as in a run's tests."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import accumulate, pairwise
from random import Random
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from agents.learning.batch.compiled import CompiledBatch
from agents.learning.evaluation import TestGame, pair_means
from agents.learning.players import Player, StatePlayer, longest_game
from agents.models.board_observer import BoardObserver
from engines.game import FIRST_PLAYER, ListableGame, Move, Position
from engines.plain_game import PythonGame
from engines.two_player import TwoPlayerGame

_OPENING_SHARE = 0.1  # of the longest game; without random openings, all games would be alike
_MAX_OPENING_PLIES = 24
_MOST_REPEATS = 4


class Rival(NamedTuple):
    player: Player
    games: int
    rng: np.random.Generator  # for the openings and the luck


class _Deal(NamedTuple):
    """How one game begins."""

    seat: int  # of the player that is tested
    rival: int
    seed: int
    opening: Sequence[float]  # a random number from 0 to 1 for each of its random moves


class _Ending(NamedTuple):
    result: float  # for the first player. A game that is cut off counts as it stands.
    moves: Sequence[Move]


def play_matches(
    game: ListableGame[Any, Any], player: Player, rivals: Sequence[Rival]
) -> list[list[TestGame]]:
    """The games against each rival, in pairs: one opening and one luck, from both seats."""
    plies = _opening_plies(game)
    counts = [max(1, rival.games // 2) for rival in rivals]
    deals = [
        _Deal(seat, number, seed, opening)
        for number, (rival, pairs) in enumerate(zip(rivals, counts, strict=True))
        for seed, opening in zip(
            _seeds(game, pairs, rival.rng), rival.rng.random((pairs, plies)).tolist(), strict=True
        )
        for seat in (FIRST_PLAYER, -FIRST_PLAYER)
    ]
    players = [*(rival.player for rival in rivals), player]
    if isinstance(game, TwoPlayerGame):
        endings = _play_compiled(game, players, deals)
    else:
        endings = _play_plain(game, players, deals)
    games = _records(game, deals, endings)
    return [games[2 * first : 2 * end] for first, end in pairwise([0, *accumulate(counts)])]


def play_pairs(
    game: ListableGame[Any, Any], players: Sequence[Player], games: int, rng: np.random.Generator
) -> NDArray[np.float64]:
    """The first player's mean score in each pair of games."""
    return pair_means(play_matches(game, players[0], [Rival(players[1], games, rng)])[0])


def play_alone(
    game: ListableGame[Any, Any], player: Player, games: int, rng: np.random.Generator
) -> list[TestGame]:
    deals = [_Deal(FIRST_PLAYER, 0, seed, ()) for seed in _seeds(game, games, rng)]
    return _records(game, deals, _play_plain(game, [player], deals))


def _records(
    game: ListableGame[Any, Any], deals: Sequence[_Deal], endings: Sequence[_Ending]
) -> list[TestGame]:
    text_of = cache(game.move_text)
    return [
        TestGame(
            deal.seat,
            deal.seat * end.result + 0.0,
            deal.seed,
            [*map(text_of, end.moves)],
            min(len(deal.opening), len(end.moves)),
        )
        for deal, end in zip(deals, endings, strict=True)
    ]


def _seeds(game: ListableGame[Any, Any], count: int, rng: np.random.Generator) -> list[int]:
    if isinstance(game, TwoPlayerGame):
        return [0] * count
    seeds: list[int] = rng.integers(2**31, size=count).tolist()
    return seeds


def _opening_plies(game: ListableGame[Any, Any]) -> int:
    if isinstance(game, PythonGame):  # Chance varies the games by itself.
        plies = 0 if game.has_chance else game.survey.longest
    else:
        plies = game.usual_plies if isinstance(game, TwoPlayerGame) else longest_game(game)
    return min(_MAX_OPENING_PLIES, round(_OPENING_SHARE * plies))


def _play_compiled(
    game: TwoPlayerGame[Any], players: Sequence[Player], deals: Sequence[_Deal]
) -> list[_Ending]:
    """The player that is tested comes last."""
    batch = CompiledBatch(game, BoardObserver(game), len(deals))
    rng = np.random.default_rng(0)
    batch.begin(rng)
    seats, rivals, _, openings = map(np.array, zip(*deals, strict=True))
    going = batch.every
    results = np.zeros(len(deals))
    for ply in range(game.max_plies):
        legal = batch.legal[going]
        movers = batch.players(going)
        if ply < openings.shape[1]:
            place = openings[going, ply] * legal.sum(axis=1)
            moves = (legal.cumsum(axis=1) > place[:, None]).argmax(axis=1)
        else:
            moves = np.zeros(len(going), np.int64)
            turns = np.where(movers == seats[going], len(players) - 1, rivals[going])
            for number in np.unique(turns).tolist():
                player, own = players[number], turns == number
                if isinstance(player, StatePlayer):
                    moves[own] = player.choose_each(batch.states[going[own]], legal[own])
                else:
                    moves[own] = player([*map(batch.position, going[own].tolist())])
        step = batch.play(going, moves, rng)
        results[going] = movers * step.rewards
        if not len(going := going[~step.is_over]):
            break
    return [_Ending(result, batch.moves(row)) for row, result in enumerate(results.tolist())]


def _play_plain(
    game: ListableGame[Any, Any], players: Sequence[Player], deals: Sequence[_Deal]
) -> list[_Ending]:
    dice = [Random(deal.seed) for deal in deals]
    logs = [list[Move]() for _ in deals]
    positions = [*map(game.settle, map(_opened, [game] * len(deals), deals, logs), dice, logs)]
    going = [index for index, position in enumerate(positions) if game.result(position) is None]
    seen = [Counter[Position]() for _ in positions]  # since the last chance move

    def turn_of(index: int) -> int:
        deal = deals[index]
        return len(players) - 1 if game.player(positions[index]) == deal.seat else deal.rival

    def goes_on(index: int, move: Move) -> bool:
        logs[index].append(move)
        after = game.step(positions[index], move)
        positions[index] = game.settle(after, dice[index], logs[index])
        if positions[index] is not after:
            seen[index].clear()
        seen[index][after] += 1
        return seen[index][after] <= _MOST_REPEATS and game.result(positions[index]) is None

    for _ in range(len(players[:2]) * longest_game(game)):
        turns: dict[int, list[int]] = {}
        for index in going:
            turns.setdefault(turn_of(index), []).append(index)
        going = [
            index
            for number, own in turns.items()
            for index, move in zip(own, players[number]([positions[i] for i in own]), strict=True)
            if goes_on(index, move)
        ]
        if not going:
            break
    return [
        _Ending(float(game.points(end) if (result := game.result(end)) is None else result), log)
        for end, log in zip(positions, logs, strict=True)
    ]


def _opened(game: ListableGame[Any, Any], deal: _Deal, log: list[Move]) -> Position:
    position = game.start(deal.seed)
    for fraction in deal.opening:
        if moves := game.legal_moves(position):
            log.append(moves[int(fraction * len(moves))])
            position = game.play(position, log[-1])
    return position
