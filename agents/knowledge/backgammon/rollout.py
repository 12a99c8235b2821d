"""Rollouts: a position is played to the end many times, with the luck taken out of each game.

A roll's luck is its value less the mean value of all rolls. That is zero on average, however
wrong the network is, so taking it off a game's result changes nothing but the noise.
"""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from agents.knowledge.backgammon.cube import CASH, OWNED, UNAVAILABLE, if_taken
from agents.knowledge.backgammon.network import RESULT_COUNT
from agents.knowledge.backgammon.search import (
    OTHER_SIDES_STATE,
    ROLL_CHANCES,
    Judgement,
    Search,
    cube_judgements,
    cube_state,
    for_last_mover,
    is_over,
)
from agents.knowledge.backgammon.self_play import LONGEST_GAME
from engines.backgammon.arrays import board_of, plays_with_boards
from engines.backgammon.board import DOUBLE, DROP, ROLL, TAKE, Phase
from engines.compiled import Buffer

_ENDS = np.cumsum(ROLL_CHANCES)[:-1]


def _turned(result: Buffer) -> Buffer:
    return np.append(result[RESULT_COUNT - 1 :: -1], -result[RESULT_COUNT])


def play_out(
    search: Search, board: Buffer, state: int, may_double: bool, seed: int, luck_share: float = 1
) -> Buffer:
    """One game at 0 plies, less its luck: the six chances and the equity, for the side on roll."""
    rolls = np.searchsorted(_ENDS, np.random.default_rng(seed).random(LONGEST_GAME)).tolist()
    result, cube, turns = np.zeros(RESULT_COUNT + 1), 1, 0  # always for the side on roll
    for roll in rolls:
        if is_over(board):
            last = search.value(board, 0)
            break
        boards, after = search.best_plays(board)
        values = for_last_mover(after)
        last = ROLL_CHANCES @ values
        equities = last[RESULT_COUNT:]
        has_access = state <= OWNED and (may_double or turns > 0)
        if has_access and min(CASH, if_taken(equities)) > equities[state]:
            if if_taken(equities) >= CASH:  # It is dropped, and the chances stay a guess.
                equities[state] = CASH
                break
            cube, state = 2 * cube, UNAVAILABLE
        luck = values[roll] - last
        result -= luck_share * np.append(luck[:RESULT_COUNT], cube * luck[RESULT_COUNT + state])
        board, state, result, turns = (
            boards[roll],
            OTHER_SIDES_STATE[state],
            _turned(result),
            turns + 1,
        )
    else:
        last = search.value(board, 0)
    result += np.append(last[:RESULT_COUNT], cube * last[RESULT_COUNT + state])
    return _turned(result) if turns % 2 else result


class Rollout:
    """Of some moves of one position. In each trial they all meet the same dice."""

    def __init__(
        self, search: Search, position: Any, moves: Sequence[str], luck_share: float
    ) -> None:
        self._search, self._moves, self._luck_share = search, moves, luck_share
        self._is_play = position.phase is Phase.PLAYING
        state, board = cube_state(search.game, position), board_of(position.sides)
        if self._is_play:
            after = plays_with_boards(position.sides, position.dice)
            self._starts = [(after[move], OTHER_SIDES_STATE[state], True) for move in moves]
        else:
            self._starts = [(board, state, False), (board, UNAVAILABLE, False)]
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
        """Each with the standard error of its equity, which is infinite after one trial."""
        means = self._sums / self.trials
        spreads = np.maximum(0, self._squares / self.trials - means**2)[:, RESULT_COUNT].tolist()
        errors = [
            math.sqrt(s / (self.trials - 1)) if self.trials > 1 else math.inf for s in spreads
        ]
        if self._is_play:
            rows = zip(self._moves, map(_turned, means), errors, strict=True)
            return [(Judgement(m, float(r[-1]), r[:-1].clip(0, 1), 0), e) for m, r, e in rows]
        no_double, taken = means[:, RESULT_COUNT] * (1, 2)
        found = cube_judgements(means[0, :-1].clip(0, 1), no_double, taken, 0)
        error = {
            ROLL: errors[0],
            DOUBLE: 2 * errors[1] if taken < CASH else 0.0,
            TAKE: 2 * errors[1],
            DROP: 0.0,
        }
        return [(found[move], error[move]) for move in self._moves]
