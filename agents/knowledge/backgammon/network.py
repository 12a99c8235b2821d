"""The network in compiled code: from a board to the chances of its six results, and back.

The results are those of the side on roll, from winning a backgammon down to losing one. Read
backwards, they are the other side's.

All of a network's weights are one row of numbers. Each layer has a stretch for each of its
inputs and then one of biases. The plays of one roll differ in few inputs, so the first layer
keeps its sums and adds only what has changed.
"""

from typing import NamedTuple

import numpy as np

from agents.knowledge.backgammon.inputs import RAW_INPUTS, hand_made_inputs, has_contact, raw_inputs
from agents.models.row_sums import aligned
from engines.backgammon import cube
from engines.backgammon.board import OFF
from engines.backgammon.kernels import OTHER, points_lost
from engines.compiled import Buffer, helper, kernel
from engines.compiled.intrinsics import lowest_bit
from engines.compiled.vectors import (
    MASK_BITS,
    NARROWEST,
    add_product,
    add_rows,
    floats_differ,
    single,
)

RESULTS = np.array(cube.RESULTS, np.float32)
RESULT_COUNT = len(RESULTS)
OUTPUT_WIDTH = NARROWEST  # of which the first six are used
WIDEST, _MOST_LAYERS = 1_024, 3
SIGMOID, RELU, SQUARED_RELU = range(3)
_ZERO, _HALF, _ONE = single(0), single(0.5), single(1)


class Network(NamedTuple):
    weights: Buffer  # a row for contact and, if races have a network of their own, one for them
    sizes: Buffer  # of the inputs, and then of each layer
    starts: Buffer  # where each layer's weights begin
    activation: int


class Activity(NamedTuple):
    """One thread's working memory for a network."""

    units: Buffer  # the inputs, and then each layer's outputs
    errors: Buffer  # by layer, likewise
    last_inputs: Buffer
    first_sums: Buffer  # for `last_inputs`
    zeros: Buffer
    starts: Buffer  # of the weights of the inputs that have changed,
    changes: Buffer  # and by how much


def new_activity() -> Activity:
    def floats(*shape: int) -> Buffer:
        return aligned(np.zeros((*shape, WIDEST), np.float32))

    by_layer = floats(_MOST_LAYERS + 1), floats(_MOST_LAYERS + 1)
    return Activity(*by_layer, floats(), floats(), floats(), np.zeros(WIDEST, np.int64), floats())


@helper
def equity(chances: Buffer) -> float:
    """The points that the side on roll can expect, without the cube."""
    total = _ZERO
    for result in range(RESULT_COUNT):
        total += chances[result] * RESULTS[result]
    return total


@helper
def _take_changes(now: Buffer, before: Buffer, size: int, width: int, activity: Activity) -> int:
    """Lists the inputs that differ from `before`, and brings that up to date."""
    count = 0
    for first in range(0, size, MASK_BITS):
        differing = floats_differ(now, before, first)
        while differing:
            index = np.uint64(first + lowest_bit(differing))
            activity.starts[np.uint64(count)] = np.int64(index) * width
            activity.changes[np.uint64(count)] = now[index] - before[index]
            before[index] = now[index]
            count, differing = count + 1, differing & (differing - 1)
    return count


@helper
def _copy(source: Buffer, target: Buffer, count: int) -> None:
    for index in range(count):
        target[index] = source[index]


@helper
def _activate(activation: int, sums: Buffer, units: Buffer, count: int) -> None:
    if activation == SIGMOID:
        for unit in range(count):  # by a Padé fraction for tanh, since exp would be far slower
            x = min(max(sums[unit] * _HALF, single(-3)), single(3))
            tanh = x * (single(27) + x * x) / (single(27) + single(9) * x * x)
            units[unit] = _HALF + _HALF * tanh
    elif activation == RELU:
        for unit in range(count):
            units[unit] = max(sums[unit], _ZERO)
    else:
        for unit in range(count):
            x = max(sums[unit], _ZERO)
            units[unit] = x * x


@helper
def _slope(activation: int, output: float) -> float:
    if activation == SIGMOID:
        return output * (_ONE - output)
    return _ONE if activation == RELU else single(2) * np.sqrt(output)


@helper
def _exp(x: float) -> float:
    """eˣ for x ≤ 0, to five digits: the series of exp(x / 64), squared six times."""
    x = max(x, single(-40)) * single(1 / 64)
    power = _ONE + x * (_ONE + x * (_HALF + x * single(1 / 6)))
    for _ in range(6):
        power *= power
    return power


@helper
def _softmax(board: Buffer, logits: Buffer, chances: Buffer) -> None:
    """A side that has borne a checker off cannot lose a gammon."""
    first, end = 2 * (board[OTHER + OFF] > 0), RESULT_COUNT - 2 * (board[OFF] > 0)
    highest, total = logits[2], _ZERO
    for result in range(first, end):
        highest = max(highest, logits[result])
    for result in range(RESULT_COUNT):
        chances[result] = _exp(logits[result] - highest) if first <= result < end else _ZERO
        total += chances[result]
    share = _ONE / total
    for result in range(RESULT_COUNT):
        chances[result] *= share


@helper
def _forward(network: Network, board: Buffer, last_row: int, activity: Activity) -> int:
    """Leaves the logits in the last layer's units. Returns which row of weights it used."""
    sizes = network.sizes
    units = activity.units
    in_contact = has_contact(board)
    row = 0 if in_contact else len(network.weights) - 1
    weights = network.weights[row]
    layers = len(network.starts)
    raw_inputs(board, units[0])
    if sizes[0] > RAW_INPUTS:
        hand_made_inputs(board, in_contact, units[0])
    size = sizes[0]
    width = sizes[1]
    before = activity.last_inputs
    sums = activity.first_sums
    if row != last_row:
        _copy(activity.zeros, before, size)
        _copy(weights[size * width :], sums, width)
    count = _take_changes(units[0], before, size, width, activity)
    add_rows(weights, activity.starts, activity.changes, count, width, sums)
    _activate(network.activation, sums, units[1], width)
    for layer in range(1, layers):
        start = network.starts[layer]
        size = sizes[layer]
        width = sizes[layer + 1]
        sums = units[layer + 1] if layer == layers - 1 else activity.changes
        _copy(weights[start + size * width :], sums, width)
        add_product(weights, start, units[layer], size, width, sums)
        if layer < layers - 1:
            _activate(min(network.activation, RELU), sums, units[layer + 1], width)
    return row


@kernel
def predict(
    network: Network, boards: Buffer, count: int, activity: Activity, chances: Buffer
) -> None:
    """Write the chances of the first `count` boards, with the dice still to be rolled."""
    row = -1
    logits = activity.units[len(network.starts)]
    for index in range(count):
        lost = points_lost(boards[index])
        if lost > 0:
            for result in range(RESULT_COUNT):
                chances[index, result] = RESULTS[result] == -lost
        else:
            row = _forward(network, boards[index], row, activity)
            _softmax(boards[index], logits, chances[index])


@helper
def _add_scaled(factor: float, source: Buffer, target: Buffer, count: int) -> None:
    for index in range(count):
        target[index] += factor * source[index]


@helper
def _dot(left: Buffer, right: Buffer, count: int) -> float:
    total = _ZERO
    for index in range(count):
        total += left[index] * right[index]
    return total


@helper
def back_propagate(
    network: Network, board: Buffer, target: Buffer, activity: Activity, gradients: Buffer
) -> float:
    """Adds the gradient of the cross-entropy to `gradients`. Returns the error in equity."""
    layers = len(network.starts)
    row = _forward(network, board, -1, activity)
    weights = network.weights[row]
    gradient = gradients[row]
    errors = activity.errors
    _softmax(board, activity.units[layers], errors[layers])
    for result in range(RESULT_COUNT):
        errors[layers, result] -= target[result]
    for layer in range(layers - 1, -1, -1):
        start = network.starts[layer]
        size = network.sizes[layer]
        width = network.sizes[layer + 1]
        units, above = activity.units[layer], errors[layer + 1]
        activation = network.activation if layer == 1 else min(network.activation, RELU)
        _add_scaled(_ONE, above, gradient[start + size * width :], width)
        _copy(activity.zeros, errors[layer], size)
        for first in range(0, size, MASK_BITS):
            active = floats_differ(units, activity.zeros, first)
            while active:
                unit = first + lowest_bit(active)
                active = active & (active - 1)
                _add_scaled(units[unit], above, gradient[start + unit * width :], width)
                if layer:
                    blame = _dot(above, weights[start + unit * width :], width)
                    errors[layer, unit] = blame * _slope(activation, units[unit])
    return equity(errors[layers])
