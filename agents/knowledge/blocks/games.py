"""Whole games in compiled code, of any length, in a memory that does not grow."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from agents.agent import Solo
from agents.knowledge.blocks.kernels import (
    ATTACK,
    BACK_TO_BACK,
    CLEARED,
    COMBO,
    HELD,
    PLACED,
    SCORE,
    SEED,
    TALLY_SIZE,
    Evaluator,
    new_scratch,
    play_pieces,
)
from engines.blocks.board import BlocksPosition, grey_rows
from engines.blocks.game import Blocks
from engines.blocks.pieces import NO_PIECE, PIECES
from engines.blocks.placements import FIELD_SIZE

_PIECES_A_CALL = 2_000


class Player:
    """Serves one thread. `heartbeat` is called often, and may raise to end the game."""

    def __init__(
        self,
        game: Blocks,
        evaluator: Evaluator,
        heartbeat: Callable[[], None],
        looks_ahead: bool = False,
    ) -> None:
        self._game = game
        self._heartbeat = heartbeat
        self._arguments = game.well, evaluator, new_scratch(evaluator), looks_ahead

    def lines(self, seed: int, cap: int) -> int:
        return int(self._play(seed, cap, _PIECES_A_CALL)[0][CLEARED])

    def play(self, seed: int, cap: int, kept: int) -> Solo:
        """Play a game. Only its last `kept` pieces are kept, and start from a field in grey."""
        tally, last_rows, stretches = self._play(seed, cap, max(1, kept // 2))
        rows, first_tally, _ = stretches[0]
        moves = tuple(move for *_, played in stretches for move in played.tolist())
        placed = int(tally[PLACED])
        start, end = self._position(rows, first_tally), self._position(last_rows, tally)
        return Solo(start, moves, placed, float(self._game.points(end)), placed == cap, end)

    def _play(
        self, seed: int, cap: int, stretch: int
    ) -> tuple[NDArray[np.int64], NDArray[np.int64], list[tuple[NDArray[np.int64], ...]]]:
        """The final tally and field; and the field, tally and moves of the last two stretches."""
        rows, tally = np.zeros(FIELD_SIZE, np.int64), np.zeros(TALLY_SIZE, np.int64)
        tally[SEED] = seed
        tally[HELD] = NO_PIECE
        stretches: list[tuple[NDArray[np.int64], ...]] = []
        count = stretch
        while count == stretch and tally[PLACED] < cap:
            self._heartbeat()
            before = rows.copy(), tally.copy()
            played = np.zeros(min(stretch, cap - tally[PLACED]), np.int64)
            count = play_pieces(*self._arguments, rows, tally, played)
            stretches = [*stretches[-1:], (*before, played[:count])]
        return tally, rows, stretches

    def _position(self, rows: NDArray[np.int64], tally: NDArray[np.int64]) -> BlocksPosition:
        game = self._game
        hold = "" if tally[HELD] == NO_PIECE else PIECES[tally[HELD]]
        field = grey_rows(game.well.width, rows.tolist())
        counts = tally[[SEED, PLACED, CLEARED, SCORE, ATTACK, COMBO]].tolist()
        bare = replace(
            BlocksPosition(field, "", hold, *counts), back_to_back=bool(tally[BACK_TO_BACK])
        )
        return replace(bare, queue=bare.upcoming(game.well, game.shown))
