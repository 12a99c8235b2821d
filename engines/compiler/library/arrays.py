"""NumPy's arrays."""

import math
from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy import ndarray

from engines.compiler import special
from engines.compiler.library.python import combinations, each, item_of
from engines.compiler.library.tables import METHODS, stands_for
from engines.compiler.special import broadcast, depth, example, give_up, is_a, new_array, refuse

METHODS[ndarray, ".shape"] = special.shape_of
METHODS[ndarray, ".T"] = special.transposed


@stands_for(np.ndindex)
def indices(*shape: Any) -> Any:
    return combinations(each(range, shape[0] if is_a(shape[0], tuple) else shape))


@stands_for((ndarray, ".flat"))
def _flat(array: Any) -> Iterator[Any]:
    for index in indices(array.shape):
        yield array[index]


@stands_for(np.ndenumerate)
def _ndenumerate(array: Any) -> Iterator[Any]:
    for index in indices(array.shape):
        yield index, array[index]


@stands_for((ndarray, ".size"))
def _size(array: Any) -> Any:
    return _product(array.shape)


def _product(shape: Any) -> Any:
    return shape[0] * _product(shape[1:]) if shape else 1


@stands_for((ndarray, ".ndim"))
def _ndim(array: Any) -> Any:
    return len(array.shape)


@stands_for((ndarray, ".dtype"))
def _dtype(array: Any) -> Any:
    return example(array)


# Making arrays.


def _made(shape: Any, like: Any, item: Any) -> Any:
    """`item` is called with each index."""
    array = new_array(shape, example(like))
    for index in indices(array.shape):
        array[index] = item(index)
    return array


@stands_for(np.full)
def _full(shape: Any, fill_value: Any, dtype: Any = None) -> Any:
    return _made(shape, fill_value if dtype is None else dtype, lambda _: fill_value)


@stands_for(np.zeros, np.empty)
def _zeros(shape: Any, dtype: Any = float) -> Any:
    return np.full(shape, 0, dtype)


@stands_for(np.ones)
def _ones(shape: Any, dtype: Any = float) -> Any:
    return np.full(shape, 1, dtype)


@stands_for(np.full_like)
def _full_like(array: Any, fill_value: Any, dtype: Any = None) -> Any:
    return np.full(_shape(array), fill_value, array if dtype is None else dtype)


@stands_for(np.zeros_like, np.empty_like)
def _zeros_like(array: Any, dtype: Any = None) -> Any:
    return np.full_like(array, 0, dtype)


@stands_for(np.ones_like)
def _ones_like(array: Any, dtype: Any = None) -> Any:
    return np.full_like(array, 1, dtype)


@stands_for(np.arange)
def _arange(*bounds: Any) -> Any:
    return np.array(range(*bounds))


@stands_for(np.shape)
def _shape(nested: Any) -> Any:
    if is_a(nested, ndarray):
        return nested.shape
    return (len(nested), *_shape(nested[0])) if depth(nested) > 1 else (len(nested),)


def _nested_item(nested: Any, index: Any, shape: Any) -> Any:
    if not index:
        return nested
    if len(nested) != shape[0]:
        give_up()
    return _nested_item(nested[index[0]], index[1:], shape[1:])


@stands_for(np.array, np.copy, (ndarray, "copy"), (ndarray, "astype"))
def _array(nested: Any, dtype: Any = None) -> Any:
    shape = _shape(nested)
    like = nested if dtype is None else dtype
    if is_a(nested, ndarray):
        return _made(shape, like, lambda index: nested[index])
    return _made(shape, like, lambda index: _nested_item(nested, index, shape))


@stands_for(np.asarray)
def _asarray(nested: Any) -> Any:
    return nested if is_a(nested, ndarray) else np.array(nested)


@stands_for((ndarray, "tolist"))
def _tolist(array: Any) -> Any:
    return [_tolist(part) for part in array] if is_a(array, ndarray) else item_of(array)


# Views.


@stands_for(np.transpose, (ndarray, "transpose"))
def _transpose(array: Any) -> Any:
    return np.asarray(array).T


@stands_for(np.flipud)
def _flipud(array: Any) -> Any:
    return np.asarray(array)[::-1]


@stands_for(np.fliplr)
def _fliplr(array: Any) -> Any:
    return np.asarray(array)[:, ::-1]


@stands_for(np.flip)
def _flip(array: Any, axis: Any = None) -> Any:
    if depth(array) > 2:
        refuse(array)
    if axis is None:
        return np.fliplr(np.flipud(array)) if depth(array) == 2 else np.flipud(array)
    return np.fliplr(array) if _axis(array, axis) else np.flipud(array)


@stands_for(np.rot90)
def _rot90(array: Any, k: Any = 1) -> Any:
    array = np.asarray(array)
    if depth(array) != 2:
        refuse(array)
    for _ in range(k % 4):
        array = array[:, ::-1].T
    return array


@stands_for(np.diagonal, np.diag, (ndarray, "diagonal"))
def _diagonal(array: Any, offset: Any = 0, k: Any = 0) -> Any:
    return special.main_diagonal(np.asarray(array)[max(0, -offset - k) :, max(0, offset + k) :])


@stands_for(np.trace, (ndarray, "trace"))
def _trace(array: Any, offset: Any = 0) -> Any:
    return np.diagonal(array, offset).sum()


@stands_for((ndarray, "flatten"))
def _flatten(array: Any) -> Any:
    return special.reshaped(array.copy(), array.size)


@stands_for(np.ravel, (ndarray, "ravel"))
def _ravel(array: Any) -> Any:
    return special.reshaped(array, array.size) if special.is_packed(array) else array.flatten()


@stands_for(np.reshape, (ndarray, "reshape"))
def _reshape(array: Any, *given: Any) -> Any:
    shape = given[0] if is_a(given[0], tuple) else given
    shape = each(lambda size: array.size // -_product(shape) if size == -1 else size, shape)
    if _product(shape) != array.size:
        give_up()
    return special.reshaped(array.ravel(), shape)


# Item by item.


def elementwise(function: Any, *operands: Any) -> Any:
    given = each(lambda operand: np.asarray(operand) if depth(operand) else operand, operands)
    shape = _common_shape(given)
    if not shape:
        return function(*given)
    spread = each(lambda operand: broadcast(operand, shape) if depth(operand) else operand, given)
    like = function(*each(example, given))
    return _made(
        shape, like, lambda at: function(*each(lambda a: a[at] if depth(a) else a, spread))
    )


def _common_shape(operands: Any) -> Any:
    if not operands:
        return ()
    return _wider(operands[0].shape if depth(operands[0]) else (), _common_shape(operands[1:]))


def _wider(first: Any, second: Any) -> Any:
    if not first:
        return second
    if not second:
        return first
    return *_wider(first[:-1], second[:-1]), second[-1] if first[-1] == 1 else first[-1]


@stands_for((ndarray, "fill"))
def assign(array: Any, given: Any) -> None:
    """A copy is made first, since the two may share their memory."""
    source = broadcast(np.array(given), array.shape) if depth(given) else given
    for index in indices(array.shape):
        array[index] = source[index] if depth(given) else source


def gathered(array: Any, *indexes: Any) -> Any:
    return elementwise(lambda *index: array[index], *indexes)


def masked(array: Any, mask: Any) -> Any:
    if mask.shape != array.shape:
        give_up()
    return np.array([array[index] for index in indices(array.shape) if mask[index]], array)


def assign_masked(array: Any, mask: Any, item: Any) -> None:
    if mask.shape != array.shape:
        give_up()
    chosen = mask.copy()
    items = np.array(item) if depth(item) else item
    count = 0
    for index in indices(array.shape):
        if chosen[index]:
            array[index] = items[count] if depth(item) else item
            count += 1
    if depth(item) and count != len(items):
        give_up()


def negated(operand: Any) -> Any:
    return elementwise(lambda number: -number, operand)


@stands_for(np.logical_not)
def _logical_not(operand: Any) -> Any:
    return elementwise(lambda item: not item, operand)


def inverted(array: Any) -> Any:
    return np.logical_not(array) if is_a(example(array), bool) else -array - 1


@stands_for(np.logical_and)
def _logical_and(first: Any, second: Any) -> Any:
    return elementwise(lambda a, b: bool(a) & bool(b), first, second)


@stands_for(np.logical_or)
def _logical_or(first: Any, second: Any) -> Any:
    return elementwise(lambda a, b: bool(a) | bool(b), first, second)


@stands_for(abs, np.abs, math.fabs)
def _abs(operand: Any) -> Any:
    return elementwise(lambda number: -number if number < 0 else number, operand)


@stands_for(np.sign)
def _sign(operand: Any) -> Any:
    return elementwise(lambda number: number * 0 + (number > 0) - (number < 0), operand)


@stands_for(np.maximum)
def _maximum(first: Any, second: Any) -> Any:
    return elementwise(max, first, second)


@stands_for(np.minimum)
def _minimum(first: Any, second: Any) -> Any:
    return elementwise(min, first, second)


@stands_for(np.clip, (ndarray, "clip"))
def _clip(operand: Any, low: Any, high: Any) -> Any:
    return np.minimum(np.maximum(operand, low), high)


@stands_for(np.where)
def _where(mask: Any, *choices: Any) -> Any:
    if not choices:
        return np.nonzero(mask)
    like = example(choices[0]) * example(choices[1])
    if is_a(like, float):
        return elementwise(lambda test, a, b: float(a if test else b), mask, *choices)
    if is_a(example(choices[0]), bool) and is_a(example(choices[1]), bool):
        return elementwise(lambda test, a, b: a if test else b, mask, *choices)
    return elementwise(lambda test, a, b: int(a if test else b), mask, *choices)


@stands_for(np.argwhere)
def _argwhere(given: Any) -> Any:
    mask = np.asarray(given)
    found = new_array((np.count_nonzero(mask), mask.ndim), 0)
    count = 0
    for index in indices(mask.shape):
        if mask[index]:
            for axis in range(mask.ndim):
                found[count, axis] = index[axis]
            count += 1
    return found


@stands_for(np.nonzero, (ndarray, "nonzero"))
def _nonzero(mask: Any) -> Any:
    return _columns(np.argwhere(mask), depth(mask))


def _columns(table: Any, count: Any) -> Any:
    return (*_columns(table, count - 1), table[:, count - 1]) if count else ()


@stands_for(np.flatnonzero)
def _flatnonzero(mask: Any) -> Any:
    return np.nonzero(np.asarray(mask).ravel())[0]


@stands_for(np.isin)
def _isin(operand: Any, wanted: Any) -> Any:
    return elementwise(lambda item: item in np.asarray(wanted), operand)


@stands_for(np.roll)
def _roll(array: Any, shift: Any, axis: Any) -> Any:
    if depth(array) != 2 or depth(shift):
        refuse(array, shift)
    (rows, columns) = array.shape
    across = shift * _axis(array, axis)
    return _made(
        array.shape,
        array,
        lambda at: array[(at[0] + across - shift) % rows, (at[1] - across) % columns],
    )


@stands_for(np.pad)
def _pad(array: Any, pad_width: Any, constant_values: Any = 0) -> Any:
    if depth(array) != 2 or depth(pad_width):
        refuse(array, pad_width)
    rows, columns = array.shape
    padded = np.full((rows + 2 * pad_width, columns + 2 * pad_width), constant_values, array)
    padded[pad_width : pad_width + rows, pad_width : pad_width + columns] = array
    return padded


@stands_for(np.array_equal)
def _array_equal(first: Any, second: Any) -> Any:
    return _shape(first) == _shape(second) and np.all(np.asarray(first) == np.asarray(second))


# From many items to one.


def _axis(array: Any, axis: Any) -> Any:
    if not -depth(array) <= axis < depth(array):
        give_up()
    return axis % depth(array)


def _reduced(function: Any, given: Any, axis: Any) -> Any:
    if not depth(given):
        return function((given,))
    array = np.asarray(given)
    if axis is None or depth(array) == 1:
        return function(array.flat)
    if depth(array) > 2:
        refuse(array)
    return np.array([function(line) for line in (array if _axis(array, axis) else array.T)])


@stands_for(np.sum, (ndarray, "sum"))
def _sum(array: Any, axis: Any = None) -> Any:
    return _reduced(lambda items: sum(item_of(item) for item in items), array, axis)


@stands_for(np.count_nonzero)
def _count_nonzero(array: Any, axis: Any = None) -> Any:
    return _reduced(lambda items: sum(item != 0 for item in items), array, axis)


@stands_for(np.any, (ndarray, "any"))
def _any(array: Any, axis: Any = None) -> Any:
    return _reduced(any, array, axis)


@stands_for(np.all, (ndarray, "all"))
def _all(array: Any, axis: Any = None) -> Any:
    return _reduced(all, array, axis)


@stands_for(np.max, np.amax, (ndarray, "max"))
def _max(array: Any, axis: Any = None) -> Any:
    return _reduced(max, array, axis)


@stands_for(np.min, np.amin, (ndarray, "min"))
def _min(array: Any, axis: Any = None) -> Any:
    return _reduced(min, array, axis)


@stands_for(np.mean, (ndarray, "mean"))
def _mean(array: Any) -> Any:
    return np.sum(array) / np.asarray(array).size


@stands_for(np.argmax, (ndarray, "argmax"))
def _argmax(array: Any) -> Any:
    return max(enumerate(np.asarray(array).flat), key=lambda pair: pair[1])[0]


@stands_for(np.argmin, (ndarray, "argmin"))
def _argmin(array: Any) -> Any:
    return min(enumerate(np.asarray(array).flat), key=lambda pair: pair[1])[0]
