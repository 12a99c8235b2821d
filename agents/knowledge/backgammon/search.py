"""Looking ahead over the dice: expectiminimax, in which the network prunes.

The depth is counted as backgammon players count it. At 0 plies, the network judges the position
after a play. Each ply more takes the mean over the next side's 21 rolls, and for each roll follows
only the play that the network likes best.

A board's value is a row of numbers for one side: the chances of its six results, and then its
equity for each state of the cube. The plays on the way are chosen for just one of those states.
"""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

import numpy as np

from agents.jobs.pool import JobPool
from agents.knowledge.backgammon import bearoff
from agents.knowledge.backgammon.inputs import has_contact
from agents.knowledge.backgammon.network import RESULT_COUNT, Activity, Network, equity, predict
from agents.knowledge.backgammon.self_play import Workspace, new_workspace
from engines.backgammon.arrays import board_of, play_leading_to, plays_with_boards
from engines.backgammon.board import (
    BAR,
    BEAVER,
    CHECKERS,
    DOUBLE,
    DROP,
    OFF,
    ROLL,
    ROLLS,
    TAKE,
    BackgammonPosition,
    Phase,
    roll_text,
)
from engines.backgammon.cube import (
    CASH,
    MOST_LEVELS,
    PLACES,
    UNAVAILABLE,
    Stakes,
    efficiency,
    other_sides_state,
    set_equities,
    turn_round,
)
from engines.backgammon.game import Backgammon
from engines.backgammon.kernels import (
    BOARD_BYTES,
    DICE,
    OTHER,
    WAYS,
    copy_board,
    list_plays,
    points_lost,
)
from engines.backgammon.stakes import cube_place, side_number, stakes_of
from engines.compiled import Buffer, helper, kernel

VALUE_SIZE = RESULT_COUNT + MOST_LEVELS * PLACES
ROLL_CHANCES = WAYS / 36
TAKEN = PLACES + UNAVAILABLE  # the state after a take, for the doubler
_ROLL_COUNT = len(ROLLS)
_TIE_BREAK = 1e-6  # Where the score makes two plays equal, the better one for money is taken.
_MOST_REMEMBERED = 64


class Stance(NamedTuple):
    """What a board leaves out: the stakes, the side that is on roll, and its state of the cube."""

    stakes: Stakes
    side: int
    state: int

    @classmethod
    def of(cls, position: BackgammonPosition, uses_cube: bool) -> "Stance":
        stakes = stakes_of(position, uses_cube)
        return cls(stakes, side_number(position.turn), cube_place(position))

    def after_play(self) -> "Stance":
        return Stance(self.stakes, 1 - self.side, other_sides_state(self.state))


class Room(NamedTuple):
    """What one thread needs to search."""

    network: Network
    table: Buffer
    workspace: Workspace
    value: Buffer
    boards: Buffer  # one for each roll
    values: Buffer  # of those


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
def _set_value(board: Buffer, chances: Buffer, stakes: Stakes, side: int, value: Buffer) -> None:
    pips = 0
    for place in range(BAR + 1):
        pips += place * board[place]
    for result in range(RESULT_COUNT):
        value[result] = chances[result]
    set_equities(chances, stakes, side, efficiency(has_contact(board), pips), value[RESULT_COUNT:])


@helper
def _set_for_last_mover(value: Buffer, stakes: Stakes, side: int, turned: Buffer) -> None:
    for result in range(RESULT_COUNT):
        turned[result] = value[RESULT_COUNT - 1 - result]
    turn_round(value[RESULT_COUNT:], stakes, side, turned[RESULT_COUNT:])


@kernel
def _evaluate(room: Room, stance: Stance, boards: Buffer, values: Buffer) -> None:
    chances = room.workspace.chances
    _chances(room.network, room.table, boards, len(boards), room.workspace.activity, chances)
    for index in range(len(boards)):
        _set_value(boards[index], chances[index], stance.stakes, stance.side, values[index])


@kernel
def _for_last_mover(stance: Stance, values: Buffer, turned: Buffer) -> None:
    for index in range(len(values)):
        _set_for_last_mover(values[index], stance.stakes, stance.side, turned[index])


@kernel
def _best_plays(room: Room, stance: Stance, board: Buffer) -> int:
    """Fills the room's boards and values. Returns the count of evaluations."""
    plays = room.workspace.plays
    chances = room.workspace.chances
    evaluations = 0
    stakes, other = stance.stakes, 1 - stance.side
    column = RESULT_COUNT + other_sides_state(stance.state)
    for roll in range(_ROLL_COUNT):
        count = list_plays(board, DICE[roll, 0], DICE[roll, 1], plays)
        _chances(room.network, room.table, plays.boards, count, room.workspace.activity, chances)
        lowest = np.inf
        for index in range(count):
            _set_value(plays.boards[index], chances[index], stakes, other, room.value)
            worth = room.value[column] + _TIE_BREAK * equity(chances[index])
            if worth < lowest:
                lowest = worth
                copy_board(plays.boards[index], room.boards[roll])
                _set_for_last_mover(room.value, stakes, other, room.values[roll])
        evaluations += count
    return evaluations


@kernel
def _look_one_ply(room: Room, stance: Stance, boards: Buffer, turned: Buffer) -> int:
    """Sets the value of each unfinished board, for the side that has just played."""
    evaluations = 0
    for index in range(len(boards)):
        if not points_lost(boards[index]):
            evaluations += _best_plays(room, stance, boards[index])
            for column in range(VALUE_SIZE):
                room.value[column] = 0
                for roll in range(_ROLL_COUNT):
                    room.value[column] += ROLL_CHANCES[roll] * room.values[roll, column]
            _set_for_last_mover(room.value, stance.stakes, stance.side, turned[index])
    return evaluations


class CubeEquities(NamedTuple):
    """The equities of the cube actions, for the player who may double."""

    no_double: float
    taken: float
    may_beaver: bool

    @property
    def beavered(self) -> float | None:
        """The cube stays where a take leaves it, at twice the value."""
        return 2 * self.taken if self.may_beaver else None


class Judgement(NamedTuple):
    """What a move is worth to the player who makes it, or a roll to the one who threw it."""

    move: str
    equity: float
    chances: Buffer
    plies: int
    rolls: Buffer | None = None  # the equity of each of the next rolls, for whoever throws it
    cube: CubeEquities | None = None


def cube_judgements(
    chances: Buffer, cube: CubeEquities, plies: int, rolls: Buffer | None = None
) -> dict[str, Judgement]:
    answers = {TAKE: cube.taken, DROP: CASH}
    if cube.beavered is not None:
        answers[BEAVER] = cube.beavered
    own = {ROLL: cube.no_double, DOUBLE: min(answers.values())}
    return {m: Judgement(m, e, chances, plies, rolls, cube) for m, e in own.items()} | {
        m: Judgement(m, -e, chances[::-1], plies, rolls, cube) for m, e in answers.items()
    }


class Search:
    """Serves one thread at a time. With a pool, it shares out the second ply."""

    def __init__(
        self,
        game: Backgammon,
        network: Network,
        uses_table: bool = False,
        pool: JobPool | None = None,
    ) -> None:
        self.game = game
        self._pool = pool or JobPool(1)
        self.evaluations = 0
        table = bearoff.table() if uses_table else bearoff.NO_TABLE
        self._rooms = [
            Room(
                network,
                table,
                new_workspace(),
                np.zeros(VALUE_SIZE),
                np.zeros((_ROLL_COUNT, BOARD_BYTES), np.int8),
                np.zeros((_ROLL_COUNT, VALUE_SIZE)),
            )
            for _ in range(min(self._pool.workers, _ROLL_COUNT))
        ]
        # The position after a play is the next one in a game, so a review meets it twice.
        self._remembered: dict[object, tuple[Buffer, int, Stakes]] = {}

    def stance_of(self, position: BackgammonPosition) -> Stance:
        return Stance.of(position, self.game.settings.cube)

    def load_kernels(self) -> None:
        start = BackgammonPosition()
        stance = self.stance_of(start)
        boards = board_of(start.sides)[None]
        values = self.evaluate(stance, boards)
        _for_last_mover(stance, values, values.copy())
        _look_one_ply(self._rooms[0], stance, boards[:0], values[:0])
        self.best_plays(stance, boards[0])

    def forget(self) -> None:
        self._remembered.clear()

    def evaluate(self, stance: Stance, boards: Buffer) -> Buffer:
        """The boards' values at 0 plies, for the side on roll."""
        values = np.zeros((len(boards), VALUE_SIZE))
        _evaluate(self._rooms[0], stance, boards, values)
        self.evaluations += len(boards)
        return values

    def best_plays(self, stance: Stance, board: Buffer) -> tuple[Buffer, Buffer]:
        """For each roll: the board after the network's favourite play, and its worth at 0 plies."""
        room = self._rooms[0]
        self.evaluations += _best_plays(room, stance, board)
        return room.boards.copy(), room.values.copy()

    def roll_values(self, stance: Stance, board: Buffer, plies: int) -> Buffer:
        """What each roll is worth to the side on roll, with its play judged at 0 or 1 plies."""
        if plies == 0:
            return self.best_plays(stance, board)[1]
        key = id(stance.stakes), stance.side, stance.state, board.tobytes()
        if key in self._remembered:
            values, evaluations, _ = self._remembered[key]
            self.evaluations += evaluations
            return values
        before = self.evaluations
        count = len(self._rooms)
        boards, values = self.best_plays(stance, board)
        shares = zip(
            self._rooms, *(np.array_split(a, count) for a in (boards, values)), strict=True
        )
        jobs = [partial(_look_one_ply, room, stance.after_play(), *rest) for room, *rest in shares]
        self.evaluations += sum(self._pool.run(jobs))
        # Holding the stakes keeps their id from being used again.
        self._remembered[key] = values, self.evaluations - before, stance.stakes
        if len(self._remembered) > _MOST_REMEMBERED:
            del self._remembered[next(iter(self._remembered))]
        return values

    def judge(
        self, position: BackgammonPosition, moves: Sequence[str], plies: int
    ) -> list[Judgement]:
        """Plays, cube decisions or rolls, in the order given."""
        stance = self.stance_of(position)
        board = board_of(position.sides)
        if position.phase in (Phase.CUBE, Phase.DOUBLED):
            found = self._judge_cube(position, plies)
            return [found[move] for move in moves]
        replies: Sequence[Buffer | None] = [None] * len(moves)
        if position.phase is Phase.PLAYING:
            assert position.dice
            after = plays_with_boards(position.sides, position.dice)
            other = stance.after_play()
            boards = np.array([after[move] for move in moves])
            if plies:
                deeper = (self._value_and_rolls(other, each, plies, other.state) for each in boards)
                searched, replies = zip(*deeper, strict=True)
            values = np.zeros((len(boards), VALUE_SIZE))
            ahead = np.array(searched) if plies else self.evaluate(other, boards)
            _for_last_mover(other, ahead, values)
        else:
            places = [*map(roll_text, ROLLS)]
            values = self.roll_values(stance, board, plies)[[places.index(m) for m in moves]]
        column = RESULT_COUNT + stance.state
        return [
            Judgement(move, float(value[column]), value[:RESULT_COUNT], plies, rolls)
            for move, value, rolls in zip(moves, values, replies, strict=True)
        ]

    def _judge_cube(self, position: BackgammonPosition, plies: int) -> dict[str, Judgement]:
        stance = self.stance_of(position)
        board = board_of(position.sides)
        shown = TAKEN if position.phase is Phase.DOUBLED else stance.state
        value, rolls = self._value_and_rolls(stance, board, plies, shown)
        no_double, taken = value[RESULT_COUNT:][[stance.state, TAKEN]].tolist()
        cube = CubeEquities(no_double, taken, position.may_beaver)
        return cube_judgements(value[:RESULT_COUNT], cube, plies, rolls)

    def _value_and_rolls(
        self, stance: Stance, board: Buffer, plies: int, state: int
    ) -> tuple[Buffer, Buffer | None]:
        """The board's value, and each roll's equity with the cube in that state."""
        if plies == 0 or is_over(board):
            return self.evaluate(stance, board[None])[0], None
        rolls = self.roll_values(stance, board, plies - 1)
        return ROLL_CHANCES @ rolls, rolls[:, RESULT_COUNT + state]

    def favourite_plays(self, position: BackgammonPosition) -> dict[str, str]:
        """For each roll, the play that `roll_values` follows."""
        boards, _ = self.best_plays(self.stance_of(position), board_of(position.sides))
        return {
            roll_text(dice): play_leading_to(position.sides, dice, board)
            for dice, board in zip(ROLLS, boards, strict=True)
        }


def is_over(board: Buffer) -> bool:
    return bool(board[OTHER + OFF] == CHECKERS)
