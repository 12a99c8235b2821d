"""How a search judges a position that it does not search further.

A learned model plugs in as a compiled callback that sees only the encoded cells, so it needs to
know nothing of the game or of the search.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from engines.compiled import Buffer, helper, kernel
from engines.compiled.intrinsics import caller
from engines.random_bits import kernel_random_state
from engines.two_player import (
    ONGOING,
    WINS_AT_ONCE,
    Rules,
    encode,
    play,
    playout,
    safe_moves,
    static_score,
)

PLAYOUT, STATIC, VALUE_MODEL, POLICY_VALUE_MODEL = range(4)

# (memory, cells, logits) -> value from -1 to 1 for the player to move. `memory` is the model's
# own table of sizes and addresses. A model with a policy also writes a logit for every move.
MODEL_SIGNATURE = "float64(CPointer(int64), CPointer(uint8), CPointer(float32))"
_call_model: Callable[..., float] = caller(MODEL_SIGNATURE)


class Evaluator(NamedTuple):
    kind: int
    function: int = 0  # for a model: the address of its callback,
    memory: int = 0  # and of the callback's first argument


class Selection(NamedTuple):
    """The constants of the PUCT rule."""

    exploration: float
    first_visit_bonus: float  # an unvisited move counts as its parent's value plus this
    minimax_share: float = 0.0  # see the search's `back_up`
    discount: float = 1.0  # for each ply between a value and the node that it counts for


class Scratch(NamedTuple):
    """The working arrays of one search."""

    state: Buffer
    moves: Buffer
    cells: Buffer
    logits: Buffer
    random_state: Buffer


def new_scratch(rules: Rules, rng: np.random.Generator) -> Scratch:
    return Scratch(
        state=np.zeros(rules.state_size, np.int64),
        moves=np.zeros(rules.move_count + 1, np.int64),
        cells=np.zeros(rules.cell_count + 1, np.uint8),
        logits=np.zeros(rules.move_count, np.float32),
        random_state=kernel_random_state(rng),
    )


@helper
def evaluate(evaluator: Evaluator, rules: Rules, scratch: Scratch) -> float:
    """The value of `scratch.state` for the player to move. A playout uses the state up."""
    if evaluator.kind == PLAYOUT:
        return playout(rules, scratch.state, scratch.random_state)
    if evaluator.kind == STATIC:
        return static_score(rules, scratch.state)
    encode(rules, scratch.state, scratch.cells)
    return _call_model(evaluator.function, (evaluator.memory, scratch.cells, scratch.logits))


@helper
def settled_value(evaluator: Evaluator, rules: Rules, scratch: Scratch) -> float:
    """Like `evaluate`, but forced replies are played first and a win at once is seen.

    Models learn only from positions that offer a real choice, so only those are put to them.
    """
    sign = 1.0
    while True:
        count = safe_moves(rules, scratch.state, scratch.moves)
        if count > 1:
            return sign * evaluate(evaluator, rules, scratch)
        if count < 1:
            return sign if count == WINS_AT_ONCE else -sign
        result = play(rules, scratch.state, scratch.moves[0])
        if result != ONGOING:
            return sign * result
        sign = -sign


@kernel
def predict_each(evaluator: Evaluator, cells: Buffer, logits: Buffer, values: Buffer) -> None:
    for row in range(len(cells)):
        values[row] = _call_model(evaluator.function, (evaluator.memory, cells[row], logits[row]))
