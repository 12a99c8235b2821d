"""Depth-limited negamax with alpha-beta pruning, on a stack of frames so that it can pause."""

import math
from typing import NamedTuple

import numpy as np

from agents.agent import WIN_POINTS
from agents.models.evaluator import STATIC, Evaluator, Scratch, evaluate, settled_value
from engines.compiled import Buffer, helper, kernel
from engines.two_player import ONGOING, Rules, copy_state, legal_moves, play

# A win scores this, less the plies until it comes: above any evaluation, and sooner is better.
FRAME = np.dtype(
    [
        ("alpha", np.float64),  # what the player to move is already sure of
        ("beta", np.float64),  # what the opponent will not allow
        ("move_count", np.int64),
        ("tried", np.int64),
        ("line_length", np.int64),
        ("killer", np.int64),  # the last move that refuted a line at this ply; tried first
    ]
)
# The words of `progress`.
PLY, NODES, HORIZON_HITS = range(3)


class Stack(NamedTuple):
    """Row `ply` of each array belongs to the position `ply` moves from the root."""

    frames: Buffer
    states: Buffer
    moves: Buffer
    lines: Buffer  # the best line found from that position
    progress: Buffer


def new_stack(rules: Rules, depth: int) -> Stack:
    return Stack(
        frames=np.zeros(depth + 1, FRAME),
        states=np.zeros((depth + 1, rules.state_size), np.int64),
        moves=np.zeros((depth + 1, rules.move_count + 1), np.int64),
        lines=np.zeros((depth + 1, depth + 1), np.int64),
        progress=np.zeros(3, np.int64),
    )


def begin(stack: Stack, move: int) -> None:
    """Prepare to find the full score of one move from `stack.states[0]`."""
    stack.frames[0] = (-math.inf, math.inf, 1, 0, 0, 0)
    stack.moves[0, 0] = move
    stack.progress[PLY] = 0


@helper
def _open_frame(stack: Stack, rules: Rules, ply: int) -> None:
    frame = stack.frames[ply]
    parent = stack.frames[ply - 1]
    moves = stack.moves[ply]
    frame.alpha = -parent.beta
    frame.beta = -parent.alpha
    frame.tried = 0
    frame.move_count = legal_moves(rules, stack.states[ply], moves)
    for index in range(1, frame.move_count):
        if moves[index] == frame.killer:
            moves[0], moves[index] = moves[index], moves[0]


@helper
def _record(stack: Stack, ply: int, score: float) -> None:
    """Take in the score of the move just tried at `ply`."""
    frame = stack.frames[ply]
    if score > frame.alpha:
        frame.alpha = score
        frame.line_length = stack.frames[ply + 1].line_length + 1
        stack.lines[ply, 0] = stack.moves[ply, frame.tried - 1]
        for index in range(1, frame.line_length):
            stack.lines[ply, index] = stack.lines[ply + 1, index - 1]
        if score >= frame.beta:
            frame.killer = stack.lines[ply, 0]


@kernel
def advance(
    stack: Stack, rules: Rules, evaluator: Evaluator, scratch: Scratch, depth: int, node_limit: int
) -> bool:
    """Search on for at most `node_limit` nodes. True once `frames[0].alpha` is the score."""
    ply = stack.progress[PLY]
    while True:
        frame = stack.frames[ply]
        if frame.tried == frame.move_count or frame.alpha >= frame.beta:
            if ply == 0:
                return True
            ply -= 1
            score = -frame.alpha
        elif node_limit <= 0:
            stack.progress[PLY] = ply
            return False
        else:
            node_limit -= 1
            stack.progress[NODES] += 1
            copy_state(rules, stack.states[ply], stack.states[ply + 1])
            result = play(rules, stack.states[ply + 1], stack.moves[ply, frame.tried])
            frame.tried += 1
            stack.frames[ply + 1].line_length = 0
            if result != ONGOING:
                score = result * (WIN_POINTS - ply - 1)
            elif ply + 1 == depth:
                stack.progress[HORIZON_HITS] += 1
                copy_state(rules, stack.states[ply + 1], scratch.state)
                if evaluator.kind == STATIC:
                    score = -evaluate(evaluator, rules, scratch)
                else:
                    score = -settled_value(evaluator, rules, scratch)
            else:
                ply += 1
                _open_frame(stack, rules, ply)
                continue
        _record(stack, ply, score)
