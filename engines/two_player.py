"""What a two-player game adds so that one search and one learner can serve all such games.

The players alternate, and a move is a number below `move_count`. In compiled code a position is
a `state`: a few 64-bit words whose meaning only the game knows. The game supplies the kernels
listed in `Kernels`; searches call them through the helpers at the end of this file.
"""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from engines.compiled import Buffer, callback, helper, kernel
from engines.compiled.intrinsics import caller
from engines.game import Cell, ListableGame, PositionT

# What `play` returns, for the player who has just moved.
LOST, DRAWN, WON, ONGOING = -1, 0, 1, 2
# What `safe_moves` returns in place of a count when `moves[0]` wins on the spot.
WINS_AT_ONCE = -1


@dataclass(frozen=True)
class Kernels:
    """Plain functions for Numba to compile. Each takes `(constants, state, ...)`."""

    # (moves) -> count. Fills `moves`, likely good ones first. The game is not over.
    legal_moves: Callable[..., int]
    # (move) -> LOST, DRAWN, WON or ONGOING. Changes `state` in place.
    play: Callable[..., int]
    # (moves) -> count or WINS_AT_ONCE. Like `legal_moves`, but it may leave out moves that let
    # the opponent win at once; a count of 0 means that all of them do.
    safe_moves: Callable[..., int]
    # (random_state) -> 1, 0 or -1 for the player to move. Plays `state` out at random.
    playout: Callable[..., int]
    # () -> a hand-made estimate in points, for the player to move.
    static_score: Callable[..., float]
    # (cells) -> 0. Writes each cell's kind as the player to move sees it, row by row from the
    # top left, and after them 0 if that is the first player, else 1.
    encode: Callable[..., int]


class Rules(NamedTuple):
    """A game as compiled code sees it: the addresses of its kernels, and its sizes."""

    legal_moves: int
    play: int
    safe_moves: int
    playout: int
    static_score: int
    encode: int
    constants: int
    state_size: int
    move_count: int
    cell_count: int


@dataclass(frozen=True)
class Symmetry:
    """An image of the board.

    Its cell `i` holds what cell `cells[i]` held, and moves map likewise.
    """

    cells: tuple[int, ...]
    moves: tuple[int, ...]


@dataclass(frozen=True)
class Encoding:
    """How learners see a board: as a grid of cells, each of one of a few kinds."""

    rows: int
    columns: int
    planes: tuple[tuple[float, ...], ...]  # for each kind of cell, its value in each input plane
    patterns: tuple[tuple[int, ...], ...]  # small groups of cells that matter together
    symmetries: tuple[Symmetry, ...]  # the identity first
    # What the first kinds are to the other player. Usually they are empty, mine and theirs.
    turned_kinds: tuple[int, ...] = (0, 2, 1)

    @property
    def cell_count(self) -> int:
        return self.rows * self.columns

    @property
    def moves_are_cells(self) -> bool:
        """A pass may follow them."""
        passing = (self.cell_count,)
        return all(each.moves in (each.cells, each.cells + passing) for each in self.symmetries)

    @property
    def kind_count(self) -> int:
        return len(self.planes)


State: TypeAlias = NDArray[np.int64]


class TwoPlayerGame(ListableGame[PositionT, int]):
    player_count = 2
    kernels: Kernels
    constants: NDArray[np.int64]  # handed to every kernel
    move_count: int
    max_plies: int  # no game lasts longer
    # What a win keeps of its worth for each ply that it is put off. A game that can be dragged out
    # needs less than 1, or its learners settle for being ahead and are overtaken by a faster plan.
    discount = 1.0
    remembers_moves = False  # whether `moves_so_far` tells anything
    safe_moves_are_slow = False  # It can find a win only by playing every move.

    @property
    def usual_plies(self) -> int:
        """About how long a long game is."""
        return self.max_plies

    @property
    def cost(self) -> int:
        """How many times fewer games a learner should play at once, because its rules are slow."""
        return 1

    @property
    def is_interpreted(self) -> bool:
        """Whether its kernels call Python, and so are slow and gain nothing from more cores."""
        return False

    @property
    @abstractmethod
    def encoding(self) -> Encoding: ...

    @abstractmethod
    def state(self, position: PositionT) -> State:
        """A fresh array that holds `position` for the kernels."""

    @abstractmethod
    def move_cell(self, position: PositionT, move: int) -> Cell | None:
        """Where on the board a legal move lands. A pass lands nowhere."""

    def moves_so_far(self, position: PositionT) -> Sequence[int]:
        """Empty where they are not known."""
        return ()

    @property
    def all_moves(self) -> Sequence[int]:
        return range(self.move_count)

    def cells(self, position: PositionT) -> NDArray[np.uint8]:
        """Each cell's kind as the mover sees it, and then who that is: what a model is given."""
        cells = np.zeros(self.encoding.cell_count + 1, np.uint8)
        _encode_state(self.rules, self.state(position), cells)
        return cells

    def features(self, position: PositionT) -> NDArray[np.float32]:
        """[rows, columns, planes] as the mover sees them. The last plane tells who that is."""
        return self._planes_of(self.cells(position))

    def features_for(self, position: PositionT, player: int) -> NDArray[np.float32]:
        cells = self.cells(position)
        turned = self.encoding.turned_kinds
        if cells[-1] != (player < 0):
            cells[:-1] = np.array([*turned, *range(len(turned), 256)])[cells[:-1]]
            cells[-1] = player < 0
        return self._planes_of(cells)

    def observation(self, position: PositionT) -> NDArray[np.float32]:
        """The features as [planes, rows, columns], which is the order that torch takes."""
        return np.ascontiguousarray(self.features(position).transpose(2, 0, 1))

    def _planes_of(self, cells: NDArray[np.uint8]) -> NDArray[np.float32]:
        encoding = self.encoding
        planes = np.array([(*kind, cells[-1]) for kind in encoding.planes], np.float32)
        # A finished game may hold cells of no kind, such as a level that has overflowed.
        return planes.take(cells[:-1], axis=0, mode="clip").reshape(
            encoding.rows, encoding.columns, -1
        )

    def estimate(self, position: PositionT) -> float:
        """The hand-made formula's points, for the first player."""
        return self.player(position) * _score_state(self.rules, self.state(position))

    @cached_property
    def rules(self) -> Rules:
        """Compiles the kernels, or loads them, on first use. Valid while this game lives."""
        constants = self.constants.ctypes.data
        addresses = (
            callback(getattr(self.kernels, name), signature).address
            for name, signature in _SIGNATURES.items()
        )
        sizes = len(self.state(self.start())), self.move_count, self.encoding.cell_count
        return Rules._make((*addresses, constants, *sizes))

    @property
    def quick_rules(self) -> Rules:
        """For self-play, where the time for a slow `safe_moves` is better spent on more games."""
        rules = self.rules
        return rules._replace(safe_moves=rules.legal_moves) if self.safe_moves_are_slow else rules

    def __reduce__(self) -> tuple[Any, ...]:
        # Addresses mean nothing in a copy or in another process.
        return type(self), (self.settings,)


class MoveFacts(NamedTuple):
    """What a careful beginner notices about a move."""

    move: int
    wins: int
    blocks: int  # takes a cell where the opponent would win
    gives_win: int  # the opponent can win straight after it
    forks: int  # makes more threats than one move can stop
    allows_fork: int  # the opponent can fork straight after it
    threats: int  # empty cells that would then complete a line of the mover's
    off_centre: int  # grows with the distance from the centre


class LineGame(TwoPlayerGame[PositionT]):
    """A game that is won by completing a line, so that it has threats, blocks and forks."""

    @abstractmethod
    def all_move_facts(self, states: State) -> NDArray[np.int64]:
        """[states, moves, facts]: each move's `MoveFacts` without `move`, even if it is illegal."""

    def move_facts(self, position: PositionT) -> Sequence[MoveFacts]:
        """The facts of each legal move."""
        rows = self.all_move_facts(self.state(position)[None])[0].tolist()
        return [MoveFacts(move, *rows[move]) for move in self.legal_moves(position)]

    @abstractmethod
    def line_counts(self, position: PositionT) -> Sequence[Sequence[int]]:
        """The pieces in each line (the encoding's patterns): the mover's, then the opponent's."""


_WORDS = "CPointer(int64)"
_TAKES_WORDS = f"int64({_WORDS}, {_WORDS}, {_WORDS})"
_SIGNATURES = {
    "legal_moves": _TAKES_WORDS,
    "play": f"int64({_WORDS}, {_WORDS}, int64)",
    "safe_moves": _TAKES_WORDS,
    "playout": _TAKES_WORDS,
    "static_score": f"float64({_WORDS}, {_WORDS})",
    "encode": f"int64({_WORDS}, {_WORDS}, CPointer(uint8))",
}
_call_with_words: Callable[..., int] = caller(_TAKES_WORDS)
_call_play: Callable[..., int] = caller(_SIGNATURES["play"])
_call_static_score: Callable[..., float] = caller(_SIGNATURES["static_score"])
_call_encode: Callable[..., int] = caller(_SIGNATURES["encode"])


@helper
def legal_moves(rules: Rules, state: Buffer, moves: Buffer) -> int:
    return _call_with_words(rules.legal_moves, (rules.constants, state, moves))


@helper
def play(rules: Rules, state: Buffer, move: int) -> int:
    return _call_play(rules.play, (rules.constants, state, move))


@helper
def safe_moves(rules: Rules, state: Buffer, moves: Buffer) -> int:
    return _call_with_words(rules.safe_moves, (rules.constants, state, moves))


@helper
def playout(rules: Rules, state: Buffer, random_state: Buffer) -> int:
    return _call_with_words(rules.playout, (rules.constants, state, random_state))


@helper
def static_score(rules: Rules, state: Buffer) -> float:
    return _call_static_score(rules.static_score, (rules.constants, state))


@helper
def encode(rules: Rules, state: Buffer, cells: Buffer) -> None:
    _call_encode(rules.encode, (rules.constants, state, cells))


@helper
def copy_state(rules: Rules, source: Buffer, target: Buffer) -> None:
    for word in range(rules.state_size):
        target[word] = source[word]


@kernel
def _encode_state(rules: Rules, state: Buffer, cells: Buffer) -> None:
    encode(rules, state, cells)


@kernel
def _score_state(rules: Rules, state: Buffer) -> float:
    return static_score(rules, state)
