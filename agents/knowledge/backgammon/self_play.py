"""TD(λ) for backgammon in compiled code. `agents/learning/td/plain.py` is the same algorithm.

The network plays itself, one play ahead and without the cube. After each game, every position
that a play led to gets its λ-return as a target, from the end backwards. The only difference
from the other games is that a value here is six chances and not one number.
"""

import math
from typing import NamedTuple

import numpy as np

from agents.knowledge.backgammon.network import (
    RESULT_COUNT,
    Activity,
    Network,
    back_propagate,
    equity,
    new_activity,
    predict,
)
from agents.learning.returns import lambda_return
from engines.backgammon.kernels import (
    BOARD_BYTES,
    DICE,
    MOST_PLAYS,
    Plays,
    copy_board,
    list_plays,
    new_plays,
    opening_throw,
    points_lost,
    throw,
)
from engines.compiled import Buffer, helper, kernel
from engines.compiled.vectors import single
from engines.random_bits import random_below, random_fraction

LONGEST_GAME = 400  # turns; an untrained network can take longer, and is cut off
_MOMENTUM, _MEMORY, _TINY = single(0.9), single(0.999), single(1e-20)


class Workspace(NamedTuple):
    """What one thread needs to choose plays."""

    plays: Plays
    chances: Buffer  # after each of them, for the other side
    activity: Activity


def new_workspace() -> Workspace:
    return Workspace(new_plays(), np.zeros((MOST_PLAYS, RESULT_COUNT), np.float32), new_activity())


class Turns(NamedTuple):
    """A row for each turn, game after game."""

    boards: Buffer  # after the play, with the other side on roll
    targets: Buffer  # for those boards
    best_chances: Buffer  # after the best play, which is the one made unless it `explored`
    explored: Buffer
    rolls: Buffer


def new_turns(games: int) -> Turns:
    count = games * LONGEST_GAME
    return Turns(
        np.zeros((count, BOARD_BYTES), np.int8),
        *np.zeros((2, count, RESULT_COUNT), np.float32),
        *np.zeros((2, count), np.int8),
    )


class Adam(NamedTuple):
    """Each has the shape of the network's weights."""

    gradients: Buffer
    means: Buffer
    squares: Buffer
    averaged_weights: Buffer


@helper
def best_of(chances: Buffer, count: int) -> int:
    """The play that leaves the other side the lowest equity."""
    best, lowest = 0, math.inf
    for index in range(count):
        value = equity(chances[index])
        if value < lowest:
            best, lowest = index, value
    return best


@helper
def _set_targets(turns: Turns, first: int, end: int, trace_decay: float) -> None:
    for result in range(RESULT_COUNT):
        turns.targets[end - 1, result] = turns.best_chances[end - 1, result]
    for turn in range(end - 1, first, -1):
        # What followed a random play says nothing about good play.
        trust = 0.0 if turns.explored[turn] else trace_decay
        for result in range(RESULT_COUNT):
            estimate, followed = turns.best_chances[turn, result], turns.targets[turn, result]
            value = lambda_return(estimate, followed, trust, 1.0)
            turns.targets[turn - 1, RESULT_COUNT - 1 - result] = value


@kernel
def play_games(
    network: Network,
    start: Buffer,
    seeds: Buffer,
    trace_decay: float,
    exploration: float,
    workspace: Workspace,
    turns: Turns,
) -> int:
    """A game for each pair of seeds, for the dice and for exploring. Returns the count of turns."""
    plays = workspace.plays
    chances = workspace.chances
    end = 0
    for game in range(len(seeds)):
        dice = seeds[game, :1]
        exploring = seeds[game, 1:]
        board = start
        first = end
        while not points_lost(board) and end - first < LONGEST_GAME:
            roll = throw(dice) if end > first else opening_throw(dice)
            count = list_plays(board, DICE[roll, 0], DICE[roll, 1], plays)
            predict(network, plays.boards, count, workspace.activity, chances)
            chosen = best = best_of(chances, count)
            if random_fraction(exploring) < exploration:
                chosen = random_below(exploring, count)
            board = turns.boards[end]
            turns.explored[end] = chosen != best
            turns.rolls[end] = roll
            copy_board(plays.boards[chosen], board)
            for result in range(RESULT_COUNT):
                turns.best_chances[end, result] = chances[best, result]
            end += 1
        _set_targets(turns, first, end, trace_decay)
    return end


@helper
def _adam_step(weights: Buffer, adam: Adam, row: int, rate: float, share: float) -> None:
    """Each weight moves by its mean gradient over that gradient's size (Kingma and Ba 2015)."""
    gradients, means, squares = adam.gradients[row], adam.means[row], adam.squares[row]
    averaged = adam.averaged_weights[row]
    one = single(1)
    for index in range(len(weights)):
        gradient = gradients[index]
        # The tiny terms keep an unused weight's numbers from becoming denormal, which is slow.
        mean = _MOMENTUM * means[index] + (one - _MOMENTUM) * gradient + _TINY
        square = _MEMORY * squares[index] + (one - _MEMORY) * gradient * gradient + _TINY
        weights[index] -= rate * mean / (np.sqrt(square) + single(1e-4))
        means[index] = mean
        squares[index] = square
        gradients[index] = 0
    for index in range(len(weights)):
        averaged[index] += share * (weights[index] - averaged[index])


@kernel
def learn(
    network: Network,
    boards: Buffer,
    targets: Buffer,
    order: Buffer,
    batches: int,
    updates: int,
    rate: float,
    averaging: float,
    activity: Activity,
    adam: Adam,
) -> float:
    """Move the network towards the targets. Returns the sum of the squared errors in equity.

    `updates` counts the batches before these.
    """
    total = 0.0
    for batch in range(batches):
        for place in range(batch, len(order), batches):
            board, target = boards[order[place]], targets[order[place]]
            if not points_lost(board):
                total += back_propagate(network, board, target, activity, adam.gradients) ** 2
        # Adam's correction. Without it the first steps are so long that units fall silent for good.
        step = single(rate * math.sqrt(1 - _MEMORY ** (updates + batch + 1.0)))
        share = single(1 / (1 + averaging * (updates + batch)))
        for row in range(len(network.weights)):
            _adam_step(network.weights[row], adam, row, step, share)
    return total
