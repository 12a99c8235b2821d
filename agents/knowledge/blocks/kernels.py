"""Judging every placement of a piece by the features of its after-state, and playing by that."""

from typing import Any, NamedTuple

import numpy as np

from agents.models.row_sums import sum_rows
from engines.blocks.features import copy_field, describe, new_feature_arrays, place
from engines.blocks.pieces import (
    LOW,
    NO_PIECE,
    SHAPE_ARRAY,
    dealt_piece,
    move_of,
    parts_of,
    spin_of,
)
from engines.blocks.placements import (
    FIELD_SIZE,
    MAX_MOVES,
    TOP,
    WORK_SIZE,
    Well,
    list_moves,
    list_placements,
)
from engines.blocks.scoring import attack_of, clear_of, points_of, streaks_after
from engines.compiled import Buffer, helper, kernel
from engines.compiled.lanes import LANE_COUNT, weigh_lanes

# The words of a game's `tally`.
SEED, PLACED, HELD, CLEARED, SCORE, ATTACK, COMBO, BACK_TO_BACK = range(TALLY_SIZE := 8)
LOST = -1e6  # what looking ahead finds where the next piece has no place


class Evaluator(NamedTuple):
    """features → ReLU → ReLU → score. Without hidden layers, `last` weighs the features."""

    first: Buffer  # [features × hidden]
    first_bias: Buffer
    second: Buffer  # [hidden × hidden]
    second_bias: Buffer
    last: Buffer
    last_bias: float
    depth: int = 0  # if not 0, it looks at only so many rows from the top of the stack


class Scratch(NamedTuple):
    """The working arrays of one thread. Rows 0 are for this piece, and rows 1 for the next."""

    moves: Buffer
    scores: Buffer
    field: Buffer
    top_rows: Buffer  # the field and the moves, as an evaluator with a depth sees them
    top_moves: Buffer
    work: Buffer
    layers: Buffer
    active: Buffer
    lanes: Buffer
    features: Buffer  # [feature, move], of the moves that were judged last


def new_scratch(evaluator: Evaluator) -> Scratch:
    hidden = len(evaluator.first_bias)
    count = len(evaluator.first) // hidden if hidden else len(evaluator.last)
    size = max(count, hidden)
    return Scratch(
        np.zeros((2, MAX_MOVES), np.int64),
        np.zeros((2, MAX_MOVES), np.float32),
        np.zeros(FIELD_SIZE, np.int64),
        np.zeros(FIELD_SIZE, np.int64),
        np.zeros(MAX_MOVES, np.int64),
        np.zeros(WORK_SIZE, np.int64),
        np.zeros((2, size), np.float32),
        np.tile(np.arange(size, dtype=np.int32), (2, 1)),
        *new_feature_arrays(count),
    )


@helper
def _network_score(evaluator: Evaluator, scratch: Scratch, move: int) -> Any:
    hidden = len(evaluator.first_bias)
    total = np.float32(evaluator.last_bias)
    first, second, active = scratch.layers[0], scratch.layers[1], scratch.active[1]
    for index in range(len(scratch.features)):
        second[index] = scratch.features[index, move]
    sum_rows(evaluator.first, scratch.active[0], second, len(scratch.features), hidden, first)
    count = 0
    for index in range(hidden):  # What ReLU makes zero is skipped.
        value = first[index] + evaluator.first_bias[index]
        active[count] = index
        first[count] = value
        count += value > 0
    sum_rows(evaluator.second, active, first, count, hidden, second)
    for index in range(hidden):
        total += evaluator.last[index] * max(
            second[index] + evaluator.second_bias[index], np.float32(0)
        )
    return total


@helper
def _take_the_top(scratch: Scratch, rows: Buffer, moves: Buffer, count: int, depth: int) -> None:
    """Raise the floor to `depth` rows under the top, or to the lowest placement."""
    floor = rows[TOP] - depth
    for index in range(count):
        shape, _, y = parts_of(moves[index])
        floor = min(floor, y + SHAPE_ARRAY[shape, LOW])
    for row in range(TOP):
        scratch.top_rows[row] = rows[row + floor] if row + floor < TOP else 0
    scratch.top_rows[TOP] = rows[TOP] - floor
    for index in range(count):
        scratch.top_moves[index] = moves[index] - move_of(0, 0, floor)


@kernel
def score_moves(
    well: Well,
    evaluator: Evaluator,
    scratch: Scratch,
    rows: Buffer,
    moves: Buffer,
    count: int,
    scores: Buffer,
) -> None:
    """`scores` has room for `count` rounded up to whole lanes."""
    features = scratch.features
    if 0 < evaluator.depth < rows[TOP]:
        _take_the_top(scratch, rows, moves, count, evaluator.depth)
        rows, moves = scratch.top_rows, scratch.top_moves
    describe(well, rows, moves, count, scratch.lanes, features)
    if len(evaluator.first_bias):
        for move in range(count):
            scores[move] = _network_score(evaluator, scratch, move)
        return
    for first in range(0, count, LANE_COUNT):
        weigh_lanes(features, evaluator.last, np.float32(evaluator.last_bias), first, scores)


@helper
def best_of(moves: Buffer, scores: Buffer, count: int) -> int:
    """Its index. A tie goes to the lowest move, in whatever order they were listed."""
    best, highest = 0, scores[0]
    for index in range(1, count):
        if scores[index] > highest or (scores[index] == highest and moves[index] < moves[best]):
            best, highest = index, scores[index]
    return best


@kernel
def best_next(
    well: Well, evaluator: Evaluator, scratch: Scratch, rows: Buffer, piece: int
) -> tuple[int, float]:
    """The best placement of one piece and its score, or -1 and LOST."""
    moves, scores = scratch.moves[1], scratch.scores[1]
    count = list_placements(well, SHAPE_ARRAY, rows, piece, scratch.work, moves, 0)
    if count == 0:
        return -1, LOST
    score_moves(well, evaluator, scratch, rows, moves, count, scores)
    best = best_of(moves, scores, count)
    return moves[best], scores[best]


@kernel
def look_ahead(
    well: Well,
    evaluator: Evaluator,
    scratch: Scratch,
    rows: Buffer,
    pieces: tuple[int, int, int],
    move: int,
) -> tuple[int, float]:
    """`best_next` after `move`. `pieces` are the one in play, the preview's, and the held one."""
    piece, following, held = pieces
    copy_field(rows, scratch.field)
    place(well, scratch.field, move)
    has_used_preview = held == NO_PIECE and parts_of(move)[0] // 4 != piece
    return best_next(
        well, evaluator, scratch, scratch.field, piece if has_used_preview else following
    )


@kernel
def play_pieces(
    well: Well,
    evaluator: Evaluator,
    scratch: Scratch,
    looks_ahead: bool,
    rows: Buffer,
    tally: Buffer,
    played: Buffer,
) -> int:
    """Play on until `played` is full or the game ends. Returns how many pieces that took."""
    moves, scores = scratch.moves[0], scratch.scores[0]
    for turn in range(len(played)):
        held = tally[HELD]
        dealt = tally[PLACED] + (held != NO_PIECE)
        piece = following = dealt_piece(tally[SEED], dealt, well.from_bags)
        if looks_ahead or well.has_hold:
            following = dealt_piece(tally[SEED], dealt + 1, well.from_bags)
        spare = following if held == NO_PIECE else held
        count = list_moves(well, SHAPE_ARRAY, rows, piece, spare, scratch.work, moves)
        if count == 0:
            return turn
        score_moves(well, evaluator, scratch, rows, moves, count, scores)
        for index in range(count if looks_ahead else 0):
            scores[index] += look_ahead(
                well, evaluator, scratch, rows, (piece, following, held), moves[index]
            )[1]
        played[turn] = moves[best_of(moves, scores, count)]
        lines = place(well, rows, played[turn])
        tally[CLEARED] += lines
        if well.is_guideline:
            streak = tally[BACK_TO_BACK] != 0
            clear = clear_of(lines, spin_of(played[turn]), tally[COMBO], streak, rows[TOP] == 0)
            tally[SCORE] += points_of(clear)
            tally[ATTACK] += attack_of(clear)
            tally[COMBO], tally[BACK_TO_BACK] = streaks_after(clear, streak)
        if parts_of(played[turn])[0] // 4 != piece:
            tally[HELD] = piece
        tally[PLACED] += 1
    return len(played)
