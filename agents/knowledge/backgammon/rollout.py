"""Rollouts: a position is played to the end many times, with the luck taken out of each game.

A roll's luck is its value less the mean value of all rolls. That is zero on average, however
wrong the network is, so taking it off a game's result changes nothing but the noise.
"""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from agents.knowledge.backgammon.network import RESULT_COUNT
from agents.knowledge.backgammon.search import (
    ROLL_CHANCES,
    TAKEN,
    CubeEquities,
    Judgement,
    Search,
    Stance,
    cube_judgements,
    is_over,
)
from agents.knowledge.backgammon.self_play import LONGEST_GAME
from engines.backgammon.arrays import board_of, plays_with_boards
from engines.backgammon.board import BEAVER, DOUBLE, DROP, ROLL, TAKE, Phase
from engines.backgammon.cube import PLACES, UNAVAILABLE, WIN, taken_state
from engines.compiled import Buffer

_ENDS = np.cumsum(ROLL_CHANCES)[:-1]


def _turned(result: Buffer) -> Buffer:
    return np.append(result[RESULT_COUNT - 1 :: -1], -result[RESULT_COUNT])


def _at(value: Buffer, stance: Stance) -> Buffer:
    """The six chances, and the equity with the cube where it is."""
    return np.append(value[:RESULT_COUNT], value[RESULT_COUNT + stance.state])


def play_out(
    search: Search,
    stance: Stance,
    board: Buffer,
    may_double: bool,
    seed: int,
    luck_share: float = 1,
) -> Buffer:
    """One game at 0 plies, less its luck: the six chances and the equity, for the side on roll."""
    rolls = np.searchsorted(_ENDS, np.random.default_rng(seed).random(LONGEST_GAME)).tolist()
    result = np.zeros(RESULT_COUNT + 1)
    stakes = stance.stakes
    first = stance.side
    last = None  # Like the result, it is always for the side on roll.
    for turn, roll in enumerate(rolls):
        if is_over(board):
            break
        boards, values = search.best_plays(stance, board)
        mean = ROLL_CHANCES @ values
        level, place = divmod(stance.state, PLACES)
        if place != UNAVAILABLE and stakes.rights[stance.side, level] and (may_double or turn):
            equities, cash = mean[RESULT_COUNT:], stakes.payoffs[stance.side, level, WIN]
            taken = taken_state(equities, stakes, level)
            if equities[taken] >= cash >= equities[stance.state]:
                last = np.append(mean[:RESULT_COUNT], cash)  # It is dropped.
                break
            if cash > equities[taken] >= equities[stance.state]:
                stance = stance._replace(state=taken)
                boards, values = search.best_plays(stance, board)
                mean = ROLL_CHANCES @ values
        result -= luck_share * _at(values[roll] - mean, stance)
        board = boards[roll]
        stance = stance.after_play()
        result = _turned(result)
    result += _at(search.evaluate(stance, board[None])[0], stance) if last is None else last
    return result if stance.side == first else _turned(result)


class Rollout:
    """Plays some moves of one position to the end, many times.

    In each trial they all meet the same dice.
    """

    def __init__(
        self, search: Search, position: Any, moves: Sequence[str], luck_share: float
    ) -> None:
        self._search = search
        self._moves = moves
        self._luck_share = luck_share
        self._is_play = position.phase is Phase.PLAYING
        self._may_beaver = position.may_beaver
        stance = search.stance_of(position)
        board = board_of(position.sides)
        if self._is_play:
            after = plays_with_boards(position.sides, position.dice)
            self._starts = [(stance.after_play(), after[move], True) for move in moves]
        else:
            states = stance.state, TAKEN
            self._starts = [(stance._replace(state=state), board, False) for state in states]
        self.trials = 0
        self._sums, self._squares = np.zeros((2, len(self._starts), RESULT_COUNT + 1))

    def add_trial(self, seed: int) -> None:
        results = np.array(
            [play_out(self._search, *start, seed, self._luck_share) for start in self._starts]
        )
        self._sums += results
        self._squares += results**2
        self.trials += 1

    def judgements(self) -> list[tuple[Judgement, float]]:
        """Judge each move, with its equity's standard error. After one trial that is infinite."""
        means = self._sums / self.trials
        spreads = np.maximum(0, self._squares / self.trials - means**2)[:, RESULT_COUNT].tolist()
        errors = [
            math.sqrt(s / (self.trials - 1)) if self.trials > 1 else math.inf for s in spreads
        ]
        if self._is_play:
            rows = zip(self._moves, map(_turned, means), errors, strict=True)
            return [
                (Judgement(move, float(mean[-1]), mean[:-1].clip(0, 1), 0), stderr)
                for move, mean, stderr in rows
            ]
        no_double, taken = means[:, RESULT_COUNT].tolist()
        cube = CubeEquities(no_double, taken, self._may_beaver)
        found = cube_judgements(means[0, :-1].clip(0, 1), cube, 0)
        error = {ROLL: errors[0], TAKE: errors[1], BEAVER: 2 * errors[1], DROP: 0.0}
        answers = (answer for answer in found if answer not in (ROLL, DOUBLE))
        error[DOUBLE] = error[max(answers, key=lambda answer: found[answer].equity)]
        return [(found[move], error[move]) for move in self._moves]
