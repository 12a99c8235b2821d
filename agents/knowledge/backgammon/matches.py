"""Backgammon's test games in compiled code, one play ahead and without the cube."""

import math
from typing import NamedTuple

import numpy as np

from agents.knowledge.backgammon.model import BackgammonModel
from agents.knowledge.backgammon.network import Network, predict
from agents.knowledge.backgammon.self_play import (
    LONGEST_GAME,
    Turns,
    Workspace,
    best_of,
    new_turns,
    new_workspace,
)
from engines.backgammon.arrays import board_of, play_leading_to
from engines.backgammon.board import ROLL, ROLLS, START, Phase, roll_text
from engines.backgammon.game import Backgammon
from engines.backgammon.kernels import (
    DICE,
    Plays,
    copy_board,
    list_plays,
    opening_throw,
    points_lost,
    static_score,
    throw,
)
from engines.compiled import Buffer, helper, kernel
from engines.game import Step
from engines.random_bits import random_below, random_fraction


class Side(NamedTuple):
    network: Network  # One with no weights is the heuristic player.
    noise: float = 0.0  # the chance of a random play


def heuristic_side(model: BackgammonModel, noise: float) -> Side:
    return Side(model.compiled._replace(weights=model.weights[:0]), noise)


def play_games(first: Side, second: Side, seeds: Buffer) -> tuple[Buffer, Turns]:
    """A game on each seed's dice: the points of the side that moves first, and the last game."""
    points = np.zeros(len(seeds))
    turns = new_turns(1)
    states = np.column_stack([seeds, ~seeds])
    _play_games(first, second, board_of((START, START)), states, new_workspace(), turns, points)
    return points, turns


def first_game(game: Backgammon, turns: Turns) -> list[Step]:
    steps = [Step(None, position := game.start())]
    for roll, board in zip(turns.rolls.tolist()[:LONGEST_GAME], turns.boards, strict=False):
        dice = ROLLS[roll]
        turn = [ROLL, roll_text(dice)] if position.phase is Phase.CUBE else [roll_text(dice)]
        for move in (*turn, play_leading_to(position.sides, dice, board)):
            steps.append(Step(move, position := game.step(position, move)))
        if position.points:
            break
    return steps


@helper
def _heuristic_choice(plays: Plays, count: int) -> int:
    best, lowest = 0, math.inf
    for index in range(count):
        board = plays.boards[index]
        if points_lost(board):
            return index
        score = static_score(board)
        if score < lowest:
            best, lowest = index, score
    return best


@kernel
def _play_games(
    first: Side,
    second: Side,
    start: Buffer,
    random_states: Buffer,
    workspace: Workspace,
    turns: Turns,
    points: Buffer,
) -> None:
    plays = workspace.plays
    for game in range(len(points)):
        dice = random_states[game, :1]
        rng = random_states[game, 1:]
        board = start
        turn = 0
        while not points_lost(board) and turn < LONGEST_GAME:
            roll = throw(dice) if turn else opening_throw(dice)
            count = list_plays(board, DICE[roll, 0], DICE[roll, 1], plays)
            side = second if turn % 2 else first
            if random_fraction(rng) < side.noise:
                chosen = random_below(rng, count)
            elif len(side.network.weights):
                predict(side.network, plays.boards, count, workspace.activity, workspace.chances)
                chosen = best_of(workspace.chances, count)
            else:
                chosen = _heuristic_choice(plays, count)
            board = turns.boards[turn]
            turns.rolls[turn] = roll
            copy_board(plays.boards[chosen], board)
            turn += 1
        points[game] = points_lost(board) * (1 if turn % 2 else -1)
