"""Judging every placement of a piece by the features of its after-state, and playing by that."""

import math
from typing import NamedTuple

import numpy as np

from agents.alphazero.row_sums import sum_rows
from engines.blocks.features import FEATURE_COUNT, describe, place
from engines.blocks.pieces import NO_PIECE, SHAPE_ARRAY, dealt_piece, parts_of
from engines.blocks.placements import (
    FIELD_SIZE,
    MAX_MOVES,
    TOP,
    WORK_SIZE,
    Well,
    list_moves,
    list_placements,
)
from engines.compiled import Buffer, helper, kernel

# The words of a game's `tally`.
SEED, PLACED, HELD, CLEARED = range(4)
LOST = -1e9  # what looking ahead finds where the next piece has no place


class Judge(NamedTuple):
    """features → ReLU → ReLU → score. Without hidden layers, `last` weighs the features."""

    first: Buffer  # [features × hidden]
    first_bias: Buffer
    second: Buffer  # [hidden × hidden]
    second_bias: Buffer
    last: Buffer
    last_bias: float


class Desk(NamedTuple):
    """The working arrays of one thread. Rows 0 are for this piece, and rows 1 for the next."""

    moves: Buffer
    fields: Buffer
    features: Buffer
    work: Buffer
    layers: Buffer
    active: Buffer


def new_desk(judge: Judge) -> Desk:
    size = max(FEATURE_COUNT, len(judge.first_bias))
    return Desk(
        moves=np.zeros((2, MAX_MOVES), np.int64),
        fields=np.zeros((2, FIELD_SIZE), np.int64),
        features=np.zeros(FEATURE_COUNT, np.float32),
        work=np.zeros(WORK_SIZE, np.int64),
        layers=np.zeros((2, size), np.float32),
        active=np.tile(np.arange(size, dtype=np.int32), (2, 1)),
    )


@helper
def score(judge: Judge, desk: Desk, features: Buffer) -> float:
    hidden, total = len(judge.first_bias), np.float32(judge.last_bias)
    if hidden == 0:
        for index in range(FEATURE_COUNT):
            total += judge.last[index] * features[index]
        return float(total)
    first, second, active = desk.layers[0], desk.layers[1], desk.active[1]
    sum_rows(judge.first, desk.active[0], features, FEATURE_COUNT, hidden, first)
    count = 0
    for index in range(hidden):  # What ReLU makes zero is skipped.
        value = first[index] + judge.first_bias[index]
        active[count], first[count] = index, value
        count += value > 0
    sum_rows(judge.second, active, first, count, hidden, second)
    for index in range(hidden):
        total += judge.last[index] * max(second[index] + judge.second_bias[index], np.float32(0))
    return float(total)


@kernel
def best_next(well: Well, judge: Judge, desk: Desk, rows: Buffer, piece: int) -> tuple[int, float]:
    """The best placement of one piece and its score, or LOST."""
    moves, best_move, best = desk.moves[1], -1, LOST
    for index in range(list_placements(well, SHAPE_ARRAY, rows, piece, desk.work, moves, 0)):
        describe(well, rows, moves[index], desk.fields[1], desk.features)
        value = score(judge, desk, desk.features)
        if value > best or index == 0:
            best_move, best = moves[index], value
    return best_move, best


@helper
def _piece_after(move: int, piece: int, following: int, held: int) -> int:
    """The known piece that can be placed next: one that has just been held, or the preview."""
    has_used_preview = held == NO_PIECE and parts_of(move)[0] // 4 != piece
    return piece if has_used_preview else following


@kernel
def judge_moves(
    well: Well,
    judge: Judge,
    desk: Desk,
    rows: Buffer,
    pieces: tuple[int, int, int],
    moves: Buffer,
    features: Buffer,
    scores: Buffer,
    replies: Buffer,
) -> None:
    """`pieces` are this one, the one to look ahead to (or NO_PIECE), and the held one."""
    piece, following, held = pieces
    for index in range(len(moves)):
        describe(well, rows, moves[index], desk.fields[0], features[index])
        scores[index], replies[index] = score(judge, desk, features[index]), -1
        if following != NO_PIECE:
            second = _piece_after(moves[index], piece, following, held)
            replies[index], bonus = best_next(well, judge, desk, desk.fields[0], second)
            scores[index] += bonus


@kernel
def play_pieces(
    well: Well,
    judge: Judge,
    desk: Desk,
    looks_ahead: bool,
    rows: Buffer,
    tally: Buffer,
    played: Buffer,
) -> int:
    """Play on until `played` is full or the game ends. Returns how many pieces that took."""
    moves, after = desk.moves[0], desk.fields[0]
    for turn in range(len(played)):
        held = tally[HELD]
        dealt = tally[PLACED] + (held != NO_PIECE)
        piece = dealt_piece(tally[SEED], dealt, well.from_bags)
        following = dealt_piece(tally[SEED], dealt + 1, well.from_bags)
        spare = following if held == NO_PIECE else held
        count = list_moves(well, SHAPE_ARRAY, rows, piece, spare, desk.work, moves)
        if count == 0:
            return turn
        best_move, best = -1, -math.inf
        for index in range(count):
            move = moves[index]
            describe(well, rows, move, after, desk.features)
            value = score(judge, desk, desk.features)
            if looks_ahead:
                value += best_next(
                    well, judge, desk, after, _piece_after(move, piece, following, held)
                )[1]
            if value > best or index == 0 or (value == best and move < best_move):
                best_move, best = move, value
        tally[CLEARED] += place(well, rows, best_move, after)[0]
        copy_field(after, rows)
        if parts_of(best_move)[0] // 4 != piece:
            tally[HELD] = piece
        tally[PLACED] += 1
        played[turn] = best_move
    return len(played)


@helper
def copy_field(source: Buffer, target: Buffer) -> None:
    for row in range(max(source[TOP], target[TOP])):
        target[row] = source[row]
    target[TOP] = source[TOP]
