"""A dozen numbers that describe the board after a move, for PPO and evolution."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from agents.models.model import Floats
from agents.models.move_model import MoveModel
from agents.models.observer import RowObserver
from engines.compiled import Buffer, kernel
from engines.game import Move, Position
from engines.grid_game import MINE, THEIRS
from engines.support.tensor_file import Tensors
from engines.two_player import (
    ONGOING,
    WINS_AT_ONCE,
    WON,
    LineGame,
    Rules,
    encode,
    play,
    safe_moves,
)

_WINS, _GIVES_WIN, _WINS_NEXT, _FORCES, _SAFE_REPLIES, _IS_FIRST, _FIRST_LINE_FEATURE = range(7)


@kernel
def _describe(
    rules: Rules,
    lines: Buffer,
    states: Buffer,
    moves: Buffer,
    replies: Buffer,
    cells: Buffer,
    rows: Buffer,
) -> None:
    """Write the flags, then the mover's open lines by their discs, and then the opponent's."""
    length = lines.shape[1]
    for index in range(len(moves)):
        row = rows[index]
        result = play(rules, states[index], moves[index])
        if result != ONGOING:
            row[_WINS] = result == WON
            continue
        count = safe_moves(rules, states[index], replies)
        row[_GIVES_WIN] = count == WINS_AT_ONCE
        row[_WINS_NEXT] = count == 0
        row[_FORCES] = count == 1
        row[_SAFE_REPLIES] = max(count, 0) / rules.move_count
        encode(rules, states[index], cells)  # as the opponent sees it
        row[_IS_FIRST] = cells[rules.cell_count]
        for line in range(len(lines)):
            mine = theirs = 0
            for place in range(length):
                mine += cells[lines[line, place]] == THEIRS
                theirs += cells[lines[line, place]] == MINE
            if (mine == 0) != (theirs == 0):
                feature = mine - 1 if mine > 0 else length + theirs - 2
                row[_FIRST_LINE_FEATURE + feature] += (mine + theirs) / 10  # Fuller ones are rarer.


class LineObserver(RowObserver):
    game: LineGame[Any]
    history = 0

    def __init__(
        self, game: LineGame[Any], has_head: bool = False, saved: Tensors | None = None
    ) -> None:
        self.game = game
        self._lines = np.array(game.encoding.patterns)
        self.size = _FIRST_LINE_FEATURE + 2 * (self._lines.shape[1] - 1)

    def after(self, positions: Sequence[Position], moves: Sequence[Sequence[Move]]) -> Floats:
        counts = [len(own) for own in moves]
        states = np.repeat([self.game.state(each) for each in positions], counts, axis=0)
        return self._rows(states, np.array([move for own in moves for move in own]))

    def of_states(self, states: Buffer, legal: Buffer, history: Buffer) -> Floats:
        """For the compiled batch, where an action is the move itself."""
        games, moves = np.nonzero(legal)
        inputs = np.zeros((len(states), 1 + legal.shape[1], self.size), np.float32)
        inputs[games, 1 + moves] = self._rows(states[games], moves.copy())
        inputs[:, 0] = inputs.sum(axis=1) / legal.sum(axis=1, keepdims=True)
        return inputs

    def _rows(self, states: Buffer, moves: Buffer) -> Floats:
        game = self.game
        rows = np.zeros((len(moves), self.size), np.float32)
        replies = np.zeros(game.move_count + 1, np.int64)
        cells = np.zeros(game.encoding.cell_count + 1, np.uint8)
        _describe(game.rules, self._lines, states, moves, replies, cells, rows)
        return rows

    def positions(self, positions: Sequence[Position]) -> Floats:
        """A position is described by the mean of its moves."""
        inputs, legal, _ = self.options(positions, [self.game.options(each) for each in positions])
        return np.asarray(inputs.sum(axis=1) / legal.sum(axis=1, keepdims=True), np.float32)


class LineModel(MoveModel):
    network = "line_moves"
    observer_type = LineObserver
