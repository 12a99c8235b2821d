"""The few operations that the library cannot spell in Python. Each writes its own code.

The names here mean something only in a function that is compiled.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import reduce
from typing import Any

import numpy as np

from engines.compiler import arithmetic, storage
from engines.compiler.code import Code, refusal
from engines.compiler.errors import Unsupported
from engines.compiler.kinds import (
    BOOL,
    FLOAT,
    INT,
    NONE,
    NUMBERS,
    RANGE,
    TEXT,
    Array,
    Kind,
    List,
    Maybe,
    Simple,
    Static,
    Tuple,
    Value,
    Word,
    flag,
    kind_of_dtype,
    packed,
    whole,
)
from engines.compiler.storage import View


@dataclass(frozen=True)
class Special:
    write: Callable[..., Value | None]  # It takes the code, and then the arguments.


def special(write: Callable[..., Value | None]) -> Any:
    return Special(write)


def _words(code: Code, numbers: Value) -> list[Word]:
    parts = numbers.parts if isinstance(numbers.kind, Tuple) else [numbers]
    return [storage.index_word(code, part) for part in parts]


def _thing(value: Value) -> Any:
    if not isinstance(value.kind, Static):
        raise refusal("dtype", value)
    return value.kind.thing


def _view(code: Code, array: Value) -> View:
    if not isinstance((array := code.present(array)).kind, Array):
        raise refusal("NumPy", array)
    return View.of(array)


@special
def give_up(code: Code) -> None:
    code.give_up()


@special
def refuse(_: Code, *values: Value) -> None:
    raise refusal("NumPy", *values)


def _classes(kind: Kind) -> tuple[type, ...]:
    if isinstance(kind, List):
        return (kind.sort,)
    by_class: dict[type, type] = {Tuple: tuple, Array: np.ndarray}
    simple: dict[Kind, tuple[type, ...]] = {BOOL: (bool,), INT: (int, np.integer), FLOAT: (float,)}
    simple |= {TEXT: (str,), RANGE: (range,)}
    return simple.get(kind, (by_class.get(type(kind), object),))


@special
def is_a(_: Code, value: Value, wanted: Value) -> Value:
    """Known while compiling, since it disregards that the value may be None."""
    kind = value.kind.kind if isinstance(value.kind, Maybe) else value.kind
    parts = wanted.parts if isinstance(wanted.kind, Tuple) else [wanted]
    return flag(any(issubclass(own, _thing(part)) for own in _classes(kind) for part in parts))


@special
def is_fixed(_: Code, value: Value) -> Value:
    """Whether it is a tuple whose length is known while compiling."""
    return flag(isinstance(value.kind, Tuple))


@special
def length(code: Code, value: Value) -> Value:
    match (value := code.present(value)).kind:
        case Tuple(items):
            return whole(len(items))
        case List():
            return whole(storage.length(code, value))
        case Array():
            return whole(View.of(value).shape[0])
    if value.kind != RANGE:
        raise refusal("len", value)
    return whole(storage.steps_between(code, *value.words))


@special
def new_range(code: Code, *bounds: Value) -> Value:
    start, stop, step = words = _words(code, packed([*bounds]))
    for word in words:  # Counting then never overflows.
        code.require(code.compare("ult", code.op("add", word, 2**60), 2**61))
    code.require(code.compare("ne", step, 0))
    return Value(RANGE, (start, stop, step))


@special
def bounds(code: Code, numbers: Value) -> Value:
    return packed([*map(whole, code.present(numbers).words)])


@special
def to_int(code: Code, number: Value) -> Value:
    if (number := code.present(number)).kind not in NUMBERS:
        raise refusal("int", number)
    return arithmetic.truncated(code, number)


def from_c(name: str) -> Any:
    """One of the functions in `runtime.MATH`."""

    def write(code: Code, number: Value) -> Value:
        if (number := code.present(number)).kind not in NUMBERS:
            raise refusal(name, number)
        return arithmetic.finite(
            code, f"call double @{name}(double {arithmetic.as_double(code, number)})"
        )

    return Special(write)


@special
def new_list(code: Code, sort: Value) -> Value:
    return code.list_of(code.inference.list_at(code.path, _thing(sort)), [])


@special
def append(code: Code, items: Value, item: Value) -> None:
    storage.append(code, items, item)


@special
def shorten(code: Code, items: Value, count: Value) -> None:
    storage.shorten(code, items, count.word)


@special
def item_at(code: Code, items: Value, index: Value) -> Value:
    """Also of a set, or of a dictionary's pairs."""
    return storage.item_at(code, items, index.word)


@special
def set_item(code: Code, items: Value, index: Value, item: Value) -> None:
    storage.set_item(code, items, index.word, item)


def _item_kind(code: Code, kind: Kind | None) -> Kind:
    match kind:
        case List() | Array():
            return _item_kind(code, kind.item)
        case Tuple(items):
            kinds: list[Kind] = [BOOL, *(_item_kind(code, each) for each in items)]
            return reduce(code.inference.join, kinds)
        case Static(type() | np.dtype() as dtype):
            return kind_of_dtype(np.dtype(dtype)) or kind
    return INT if kind is None or kind == RANGE else kind


@special
def example(code: Code, like: Value) -> Value:
    """A 1 of the kind that an array or a list holds, or that a dtype names."""
    kind = _item_kind(code, code.present(like).kind)
    if kind not in NUMBERS:
        raise Unsupported(
            "an array is compiled only with the dtype int, float or bool. Use one of those."
        )
    return code.convert(flag(1), kind)


@special
def depth(code: Code, nested: Value) -> Value:
    """How many dimensions it would have as an array."""
    kind: Kind | None = code.present(nested).kind
    found = 0
    while isinstance(kind, List | Tuple):
        kind = kind.item if isinstance(kind, List) else kind.items[0] if kind.items else None
        found += 1
    return whole(found + (kind.ndim if isinstance(kind, Array) else kind == RANGE))


@special
def new_array(code: Code, shape: Value, like: Value) -> Value:
    assert isinstance(like.kind, Simple)
    if not (sizes := _words(code, shape)):
        raise refusal("NumPy", shape)
    return storage.new_array(code, like.kind, sizes)


@special
def shape_of(code: Code, array: Value) -> Value:
    return packed([*map(whole, _view(code, array).shape)])


@special
def broadcast(code: Code, array: Value, shape: Value) -> Value:
    return storage.broadcast(code, _view(code, array).value, _words(code, shape))


@special
def transposed(code: Code, array: Value) -> Value:
    view = _view(code, array)
    return view._replace(shape=view.shape[::-1], strides=view.strides[::-1]).value


@special
def main_diagonal(code: Code, array: Value) -> Value:
    if len((view := _view(code, array)).shape) != 2:
        raise refusal("diagonal", array)
    size = code.select(code.compare("slt", *view.shape), *view.shape)
    return View(view.kind, view.address, 0, (size,), (code.op("add", *view.strides),)).value


@special
def is_packed(code: Code, array: Value) -> Value:
    """Whether its items lie row by row with no gaps."""
    view = _view(code, array)
    usual = storage.laid_out(code, view.kind, view.shape, lambda _: 0).strides
    return flag(code.all_of(map(code.compare, ["eq"] * len(usual), usual, view.strides)))


@special
def reshaped(code: Code, array: Value, shape: Value) -> Value:
    """Give another shape to an array that `is_packed`. The number of items must stay."""
    view = _view(code, array)
    found = storage.laid_out(code, view.kind, _words(code, shape), lambda _: view.address)
    return found._replace(is_changeable=view.is_changeable).value


def _memory_at(item: Simple, has_bytes: bool = False) -> Any:
    def write(code: Code, address: Value, shape: Value) -> Value:
        sizes = _words(code, shape)
        return storage.laid_out(
            code, Array(item, len(sizes), has_bytes), sizes, lambda _: address.word
        ).value

    return Special(write)


# The array of that shape at an address.
bytes_at, words_at, floats_at = _memory_at(INT, True), _memory_at(INT), _memory_at(FLOAT)


def is_none(code: Code, value: Value) -> Word:
    return code.negated(value.word) if isinstance(value.kind, Maybe) else int(value.kind == NONE)
