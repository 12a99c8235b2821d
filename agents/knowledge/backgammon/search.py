"""Looking ahead over the dice: expectiminimax, in which the network prunes.

The depth is counted as backgammon players count it. At 0 plies, the network judges the position
after a play. Each ply more takes the mean over the next side's 21 rolls, and for each roll follows
only the play that the network likes best.

A board's value is a row of numbers for the side on roll: the chances of its six results, and then
its equity if it rolls now, for each state of the cube.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from agents.knowledge.backgammon import bearoff
from agents.knowledge.backgammon.cube import (
    CASH,
    CENTRED,
    CUBE_STATES,
    DEAD,
    OWNED,
    UNAVAILABLE,
    cubeful_equity,
    efficiency,
    if_taken,
)
from agents.knowledge.backgammon.inputs import has_contact
from agents.knowledge.backgammon.model import BackgammonModel
from agents.knowledge.backgammon.network import RESULT_COUNT, Activity, Network, predict
from agents.knowledge.backgammon.self_play import Workspace, best_of, new_workspace
from engines.backgammon.arrays import board_of, play_leading_to, plays_with_boards
from engines.backgammon.board import (
    BAR,
    CHECKERS,
    DOUBLE,
    DROP,
    OFF,
    ROLL,
    ROLLS,
    TAKE,
    Phase,
    roll_text,
)
from engines.backgammon.kernels import (
    BOARD_BYTES,
    DICE,
    OTHER,
    WAYS,
    copy_board,
    list_plays,
    points_lost,
)
from engines.compiled import Buffer, helper, kernel

VALUE_SIZE = RESULT_COUNT + CUBE_STATES
ROLL_CHANCES = WAYS / 36
OTHER_SIDES_STATE = [CENTRED, UNAVAILABLE, OWNED, DEAD]
_TURNED = [*range(RESULT_COUNT)][::-1] + [RESULT_COUNT + state for state in OTHER_SIDES_STATE]
_SIGNS = np.array([1] * RESULT_COUNT + [-1] * CUBE_STATES)
_ROLL_COUNT = len(ROLLS)


@helper
def _chances(
    network: Network, table: Buffer, boards: Buffer, count: int, activity: Activity, out: Buffer
) -> None:
    looked_up = 0
    for index in range(count if table.shape[1] else 0):
        looked_up += bearoff.is_bearoff(boards[index]) and not points_lost(boards[index])
    if looked_up < count:
        predict(network, boards, count, activity, out)
    for index in range(count if looked_up else 0):
        if bearoff.is_bearoff(boards[index]) and not points_lost(boards[index]):
            bearoff.look_up(table, boards[index], out[index])


@helper
def _set_value(board: Buffer, chances: Buffer, value: Buffer) -> None:
    pips = 0
    for place in range(BAR + 1):
        pips += place * board[place]
    x = efficiency(has_contact(board), pips)
    for result in range(RESULT_COUNT):
        value[result] = chances[result]
    for state in range(CUBE_STATES):
        value[RESULT_COUNT + state] = cubeful_equity(chances, state, x)


@kernel
def _evaluate(
    network: Network, table: Buffer, workspace: Workspace, boards: Buffer, values: Buffer
) -> None:
    _chances(network, table, boards, len(boards), workspace.activity, workspace.chances)
    for index in range(len(boards)):
        _set_value(boards[index], workspace.chances[index], values[index])


@kernel
def _best_plays(
    network: Network,
    table: Buffer,
    workspace: Workspace,
    board: Buffer,
    boards: Buffer,
    values: Buffer,
) -> int:
    plays, chances, evaluations = workspace.plays, workspace.chances, 0
    for roll in range(_ROLL_COUNT):
        count = list_plays(board, DICE[roll, 0], DICE[roll, 1], plays)
        _chances(network, table, plays.boards, count, workspace.activity, chances)
        best = best_of(chances, count)
        copy_board(plays.boards[best], boards[roll])
        _set_value(boards[roll], chances[best], values[roll])
        evaluations += count
    return evaluations


def for_last_mover(values: Buffer) -> Buffer:
    """Values for the side that has just played. The side on roll doubles where that pays."""
    decided = values.copy()
    equities = decided[..., RESULT_COUNT:]
    doubled = np.minimum(CASH, if_taken(equities))[..., None]
    equities[..., : OWNED + 1] = np.maximum(equities[..., : OWNED + 1], doubled)
    return decided[..., _TURNED] * _SIGNS


def cube_state(game: Any, position: Any) -> int:
    if not (game.settings.cube and position.has_live_cube):
        return DEAD
    return {0: CENTRED, 1: OWNED, -1: UNAVAILABLE}[position.owner * position.turn]


class Judgement(NamedTuple):
    """Of a move, for the player who makes it or, of a roll, who has thrown it."""

    move: str
    equity: float
    chances: Buffer
    plies: int
    rolls: Buffer | None = None  # the equity of each of the next rolls, for whoever throws it
    cube: tuple[float, float] | None = None  # the doubler's equities: with no double, and if taken


def cube_judgements(
    chances: Buffer, no_double: float, taken: float, plies: int, rolls: Buffer | None = None
) -> dict[str, Judgement]:
    equities = {ROLL: no_double, DOUBLE: min(taken, CASH), TAKE: -taken, DROP: -CASH}
    shared = plies, rolls, (float(no_double), float(taken))
    return {
        move: Judgement(move, float(equity), chances[:: -1 if move in (TAKE, DROP) else 1], *shared)
        for move, equity in equities.items()
    }


class Search:
    """Serves one thread at a time."""

    def __init__(self, model: BackgammonModel, uses_table: bool = False) -> None:
        self.game = model.game
        self.evaluations = 0
        table = bearoff.table() if uses_table else bearoff.NO_TABLE
        self._judges = model.compiled, table, new_workspace()

    def evaluate(self, boards: Buffer) -> Buffer:
        """The boards' values at 0 plies."""
        values = np.empty((len(boards), VALUE_SIZE))
        _evaluate(*self._judges, boards, values)
        self.evaluations += len(boards)
        return values

    def best_plays(self, board: Buffer) -> tuple[Buffer, Buffer]:
        """For each roll: the board after the network's favourite play, and its value at 0 plies."""
        boards = np.empty((_ROLL_COUNT, BOARD_BYTES), np.int8)
        values = np.empty((_ROLL_COUNT, VALUE_SIZE))
        self.evaluations += _best_plays(*self._judges, board, boards, values)
        return boards, values

    def value(self, board: Buffer, plies: int) -> Buffer:
        if plies == 0 or is_over(board):
            return self.evaluate(board[None])[0]
        return ROLL_CHANCES @ self.roll_values(board, plies - 1)

    def roll_values(self, board: Buffer, plies: int) -> Buffer:
        """What each roll is worth to the side on roll, with its play judged at `plies`."""
        boards, values = self.best_plays(board)
        if plies > 0:
            values = np.array([self.value(after, plies) for after in boards])
        return for_last_mover(values)

    def judge(self, position: Any, moves: Sequence[str], plies: int) -> list[Judgement]:
        """Plays, cube decisions or rolls, in the order given."""
        state, board = cube_state(self.game, position), board_of(position.sides)
        column = RESULT_COUNT + state
        if position.phase in (Phase.CUBE, Phase.DOUBLED):
            is_doubled = position.phase is Phase.DOUBLED
            value, rolls = self._value_and_rolls(board, UNAVAILABLE if is_doubled else state, plies)
            rolls = 2 * rolls if is_doubled and rolls is not None else rolls
            taken = if_taken(value[RESULT_COUNT:])
            found = cube_judgements(value[:RESULT_COUNT], value[column], taken, plies, rolls)
            return [found[move] for move in moves]
        replies: Sequence[Buffer | None] = [None] * len(moves)
        if position.phase is Phase.PLAYING:
            after = plays_with_boards(position.sides, position.dice)
            boards = np.array([after[move] for move in moves])
            if plies:
                deeper = (self._value_and_rolls(b, OTHER_SIDES_STATE[state], plies) for b in boards)
                searched, replies = zip(*deeper, strict=True)
            values = for_last_mover(np.array(searched) if plies else self.evaluate(boards))
        else:
            places = [*map(roll_text, ROLLS)]
            values = self.roll_values(board, plies)[[places.index(move) for move in moves]]
        return [
            Judgement(move, float(value[column]), value[:RESULT_COUNT], plies, rolls)
            for move, value, rolls in zip(moves, values, replies, strict=True)
        ]

    def _value_and_rolls(
        self, board: Buffer, state: int, plies: int
    ) -> tuple[Buffer, Buffer | None]:
        if plies == 0 or is_over(board):
            return self.value(board, 0), None
        rolls = self.roll_values(board, plies - 1)
        return ROLL_CHANCES @ rolls, rolls[:, RESULT_COUNT + state]

    def favourite_plays(self, position: Any) -> dict[str, str]:
        """For each roll, the play that `roll_values` follows."""
        boards, _ = self.best_plays(board_of(position.sides))
        return {
            roll_text(dice): play_leading_to(position.sides, dice, board)
            for dice, board in zip(ROLLS, boards, strict=True)
        }


def is_over(board: Buffer) -> bool:
    return bool(board[OTHER + OFF] == CHECKERS)
