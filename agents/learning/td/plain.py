"""TD(λ), as a textbook gives it: play a game against oneself, then learn from it backwards.

What is learned is the value of an afterstate: the position straight after a move, before any
chance, for the player who made the move. A move is then chosen with no model of the dice.
`compiled.py` is the same algorithm for games that have kernels.
"""

from collections.abc import Sequence
from random import Random
from typing import Any, NamedTuple, Protocol

from agents.learning.returns import lambda_return
from engines.game import ListableGame, Move, Position


class Values(Protocol):
    def values(self, afterstates: Sequence[Position], player: int) -> Sequence[float]:
        """What `player` can still expect to gain after each."""


class Option(NamedTuple):
    move: Move
    afterstate: Position
    reward: float  # points gained at once, or the result if the move ends the game
    value: float  # the reward, plus the value of the afterstate


class Turn(NamedTuple):
    player: int
    best_value: float
    chosen: Option
    chance_reward: float  # what the chance moves after it gave the player
    explored: bool


class Example(NamedTuple):
    afterstate: Position
    player: int
    target: float


def standing(game: ListableGame[Any, Any], position: Position) -> float:
    """Give the result or, until there is one, the points so far."""
    result = game.result(position)
    return float(game.points(position) if result is None else result)


def options(
    game: ListableGame[Any, Any], values: Values, position: Position, moves: Sequence[Move]
) -> list[Option]:
    player, before = game.player(position), game.points(position)
    afterstates = [game.step(position, move) for move in moves]
    results = [game.result(after) for after in afterstates]
    unfinished = [
        after for after, result in zip(afterstates, results, strict=True) if result is None
    ]
    estimates = iter(values.values(unfinished, player) if unfinished else ())
    found = []
    for move, after, result in zip(moves, afterstates, results, strict=True):
        reward = player * ((game.points(after) if result is None else result) - before)
        later = next(estimates) if result is None else 0
        found.append(Option(move, after, reward, reward + later))
    return found


def play_game(
    game: ListableGame[Any, Any],
    values: Values,
    start: Position,
    exploration: float,
    rng: Random,
    longest: int,
    log: list[Move],
) -> list[Turn]:
    """Take the best move or, with probability `exploration`, any. All moves are added to `log`."""
    position = game.settle(start, rng, log)
    turns = list[Turn]()
    while game.result(position) is None and len(turns) < longest:
        player = game.player(position)
        found = options(game, values, position, game.options(position))
        rng.shuffle(found)  # Ties fall at random.
        best = max(found, key=lambda option: option.value)
        chosen = found[0] if rng.random() < exploration else best
        log.append(chosen.move)
        position = game.settle(chosen.afterstate, rng, log)
        gain = player * (standing(game, position) - standing(game, chosen.afterstate))
        turns.append(Turn(player, best.value, chosen, gain, explored=chosen is not best))
    return turns


def examples(
    game: ListableGame[Any, Any], turns: Sequence[Turn], trace_decay: float, discount: float
) -> list[Example]:
    """Give each afterstate with its λ-return, from the last to the first."""
    found = []
    later = 0.0  # the return of the next turn, for the first player
    for turn in reversed(turns):
        target = turn.chance_reward + turn.player * later
        if game.result(turn.chosen.afterstate) is None:
            found.append(Example(turn.chosen.afterstate, turn.player, target))
        # What followed a random move says nothing about good play.
        trust = 0.0 if turn.explored else trace_decay
        later = turn.player * lambda_return(
            turn.best_value, turn.chosen.reward + target, trust, discount
        )
    return found


def td_update(value: float, target: float, rate: float) -> float:
    """ΔV = α·(G − V): a share α of the way to the target (Sutton 1988)."""
    return rate * (target - value)
