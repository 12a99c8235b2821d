"""TD(λ) in compiled code: play a game against oneself, then learn from it backwards.

Each position's value is moved towards its λ-return: a blend of the best move's value now (weight
1 − λ) and the target of the position that followed (weight λ). Done at the end of the game, this
is what eligibility traces do, without keeping any traces.
"""

import math
from typing import NamedTuple

import numpy as np

from agents.learning.openings import play_opening
from agents.learning.returns import lambda_return
from agents.models.evaluator import Evaluator, Scratch, evaluate, settled_value
from engines.compiled import Buffer, helper, kernel
from engines.random_bits import random_below, random_fraction
from engines.two_player import ONGOING, Rules, copy_state, legal_moves, play, safe_moves

TURN = np.dtype([("best_value", np.float64), ("had_choice", np.int32), ("explored", np.int32)])
# The entries of `totals`.
SQUARED_ERROR, UPDATES, LAST_GAME_PLIES = range(3)
_SETTLING_UPDATES = np.float32(100)  # until then, weights count as about equally new


class Learning(NamedTuple):
    rate: float
    trace_decay: float
    discount: float
    exploration: float
    opening_plies: int


class Tables(NamedTuple):
    evaluator: Evaluator
    weights: Buffer
    updates: Buffer  # how often each weight has been changed
    places: Buffer  # [side, lookups]: which weights the last evaluation used


class Episode(NamedTuple):
    """One game. Row `ply` of the last three arrays belongs to the position before that move."""

    start: Buffer
    state: Buffer
    options: Buffer
    moves: Buffer
    turns: Buffer
    places: Buffer


@helper
def _best_option(
    rules: Rules, tables: Tables, episode: Episode, scratch: Scratch, count: int
) -> tuple[int, float]:
    best_move, best_value = episode.options[0], -math.inf
    for index in range(count):
        copy_state(rules, episode.state, scratch.state)
        value = float(play(rules, scratch.state, episode.options[index]))
        if value == ONGOING:
            value = -settled_value(tables.evaluator, rules, scratch)
        if value > best_value:
            best_move, best_value = episode.options[index], value
    return best_move, best_value


@helper
def _take_turn(
    rules: Rules, tables: Tables, episode: Episode, scratch: Scratch, ply: int, exploration: float
) -> int:
    """Choose a move, and note what learning will need."""
    turn = episode.turns[ply]
    count = safe_moves(rules, episode.state, episode.options)
    if count == 0:
        legal_moves(rules, episode.state, episode.options)
    turn.had_choice = count > 1
    turn.explored = False
    move: int = episode.options[0]
    if turn.had_choice:
        copy_state(rules, episode.state, scratch.state)
        evaluate(tables.evaluator, rules, scratch)
        side = scratch.cells[rules.cell_count]
        for lookup in range(tables.places.shape[1]):
            episode.places[ply, lookup] = tables.places[side, lookup]
        best_move, turn.best_value = _best_option(rules, tables, episode, scratch, count)
        move = best_move
        if random_fraction(scratch.random_state) < exploration:
            move = episode.options[random_below(scratch.random_state, count)]
        turn.explored = move != best_move
    return move


@helper
def _share(tables: Tables, place: int) -> float:
    return 1 / math.sqrt(tables.updates[place] + _SETTLING_UPDATES)


@helper
def _move_towards(tables: Tables, places: Buffer, target: float, rate: float) -> float:
    """Weights that have seldom been updated are the least certain, and take most of the step."""
    total = shares = 0.0
    for place in places:
        total += tables.weights[place]
        shares += _share(tables, place)
    error = target - math.tanh(total)
    step = rate * error / shares
    for place in places:
        tables.weights[place] += step * _share(tables, place)
        tables.updates[place] += 1
    return error


@kernel
def play_and_learn(
    rules: Rules,
    tables: Tables,
    episode: Episode,
    scratch: Scratch,
    learning: Learning,
    games: int,
    totals: Buffer,
) -> None:
    for _ in range(games):
        copy_state(rules, episode.start, episode.state)
        wanted = random_below(scratch.random_state, learning.opening_plies + 1)
        first_ply = ply = play_opening(rules, scratch, episode.state, wanted, episode.moves)
        result = ONGOING
        while result == ONGOING:
            move = _take_turn(rules, tables, episode, scratch, ply, learning.exploration)
            episode.moves[ply] = move
            result = play(rules, episode.state, move)
            ply += 1
        totals[LAST_GAME_PLIES] = ply

        target = float(result)  # always for the player who moved at `earlier`
        for earlier in range(ply - 1, first_ply - 1, -1):
            turn = episode.turns[earlier]
            if turn.had_choice:
                # What followed a random move says nothing about good play.
                trust = 0.0 if turn.explored else learning.trace_decay
                target = lambda_return(turn.best_value, target, trust, learning.discount)
                error = _move_towards(tables, episode.places[earlier], target, learning.rate)
                totals[SQUARED_ERROR] += error * error
                totals[UPDATES] += 1
            target = -target
