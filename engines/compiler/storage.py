"""Lists and arrays in memory. Every index is checked."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from engines.compiler.arithmetic import truncated
from engines.compiler.code import FIXED, ITEMS, LENGTH, ROOM, Code, is_known, refusal
from engines.compiler.errors import Unsupported
from engines.compiler.kinds import (
    BOOL,
    FLOAT,
    INT,
    NONE,
    NUMBERS,
    Array,
    List,
    Simple,
    Value,
    Word,
    flag,
    whole,
)
from engines.support.translation import tr


class Slice(NamedTuple):
    start: Value
    stop: Value
    step: Value


def index_word(code: Code, index: Value) -> Word:
    if (index := code.present(index)).kind not in (INT, BOOL):
        raise refusal(tr("an index"), index)
    return index.word


def _inside(code: Code, index: Word, length: Word) -> Word:
    """An index below 0 counts from the end."""
    if isinstance(index, int):
        wrapped = code.op("add", index, length) if index < 0 else index
        code.require(code.compare("ult", wrapped, length))
        return wrapped

    def from_the_end() -> Value:
        code.require(code.compare("ult", wrapped := code.op("add", index, length), length))
        return whole(wrapped)

    return code.either(code.compare("ult", index, length), lambda: whole(index), from_the_end).word


def span(code: Code, cut: Slice, length: Word) -> tuple[Word, Word, Word]:
    """The first index, the count and the step."""
    step = 1 if cut.step.kind == NONE else index_word(code, cut.step)
    code.require(code.compare("ult", code.op("add", step, 2**31), 2**32))
    code.require(code.compare("ne", step, 0))
    is_back = code.compare("slt", step, 0)
    low = code.op("sub", 0, is_back)
    high = code.op("sub", length, is_back)

    def bound(given: Value, usual: Word) -> Word:
        if given.kind == NONE:
            return usual
        word = index_word(code, given)
        word = code.select(code.compare("slt", word, 0), code.op("add", word, length), word)
        word = code.select(code.compare("slt", word, low), low, word)
        return code.select(code.compare("sgt", word, high), high, word)

    start = bound(cut.start, code.select(is_back, high, low))
    return (
        start,
        steps_between(code, start, bound(cut.stop, code.select(is_back, low, high)), step),
        step,
    )


def steps_between(code: Code, start: Word, stop: Word, step: Word) -> Word:
    sign = code.select(code.compare("slt", step, 0), -1, 1)
    gap = code.op("mul", code.op("sub", stop, start), sign)
    size = code.op("mul", step, sign)
    count = (
        gap if size == 1 else code.op("sdiv", code.op("add", gap, code.op("sub", size, 1)), size)
    )
    return code.select(code.compare("sgt", gap, 0), count, 0)


def _require_changeable(code: Code, is_changeable: Word) -> None:
    if is_changeable == 0:
        raise Unsupported(
            "this changes something that lives outside the function. Make it inside the function, "
            "or work on a copy: the board must hold all that the rules remember."
        )
    code.require(is_changeable)


# Lists.


def length(code: Code, items: Value) -> Word:
    fixed = code.shared.fixed_lists.get(items.word)
    return code.load(items.word, LENGTH) if fixed is None else len(fixed)


def item_at(code: Code, items: Value, index: Word, is_checked: bool = True) -> Value:
    assert isinstance(items.kind, List)
    index = _inside(code, index, length(code, items)) if is_checked else index
    if (kind := items.kind.item) is None:  # Nothing has ever been put in.
        code.give_up()
    address = code.load(items.word, ITEMS)
    first = code.op("mul", index, kind.size)
    return Value(
        kind, tuple(code.load(address, code.op("add", first, n)) for n in range(kind.size))
    )


def _require_own(code: Code, items: Value) -> None:
    is_own = 0 if is_known(items.word) else code.compare("ne", code.load(items.word, ROOM), FIXED)
    _require_changeable(code, is_own)


def _put(code: Code, items: Value, index: Word, words: Sequence[Word]) -> None:
    address = code.load(items.word, ITEMS)
    first = code.op("mul", index, len(words))
    for offset, word in enumerate(words):
        code.store(address, code.op("add", first, offset), word)


def set_item(code: Code, items: Value, index: Word, item: Value) -> None:
    assert isinstance(items.kind, List)
    _require_own(code, items)
    words = code.item_for(items.kind, item).words
    _put(code, items, _inside(code, index, length(code, items)), words)


def append(code: Code, items: Value, item: Value) -> None:
    assert isinstance(items.kind, List)
    words = code.item_for(items.kind, item).words
    count = length(code, items)

    def grow() -> None:
        _require_own(code, items)
        room = code.op("add", code.op("mul", count, 2), 16)
        address = code.take(code.op("mul", room, len(words)))
        source = code.pointer(code.load(items.word, ITEMS), 0)
        target = code.pointer(address, 0)
        size = code.op("mul", count, 8 * len(words))
        copy = f"call void @llvm.memcpy.p0.p0.i64(ptr {target}, ptr {source}, i64 {size}, i1 0)"
        code.when(count, partial(code.write, copy))
        code.store(items.word, ROOM, room)
        code.store(items.word, ITEMS, address)

    code.when(code.compare("sge", count, code.load(items.word, ROOM)), grow)
    _put(code, items, count, words)
    code.store(items.word, LENGTH, code.op("add", count, 1))


def shorten(code: Code, items: Value, count: Word) -> None:
    _require_own(code, items)
    code.require(code.compare("ult", count, code.op("add", length(code, items), 1)))
    code.store(items.word, LENGTH, count)


# Arrays.


class View(NamedTuple):
    """The words of an array, by their names."""

    kind: Array
    address: Word
    is_changeable: Word
    shape: tuple[Word, ...]
    strides: tuple[Word, ...]

    @classmethod
    def of(cls, value: Value) -> "View":
        kind = value.kind
        assert isinstance(kind, Array)
        address, is_changeable, *rest = value.words
        return cls(kind, address, is_changeable, tuple(rest[: kind.ndim]), tuple(rest[kind.ndim :]))

    @property
    def value(self) -> Value:
        kind = Array(self.kind.item, len(self.shape), self.kind.has_bytes)
        return Value(kind, (self.address, self.is_changeable, *self.shape, *self.strides))


def laid_out(code: Code, kind: Array, shape: Sequence[Word], place: Callable[[Word], Word]) -> View:
    """Row by row. `place` is given the number of items, and gives their address."""
    count: Word = 1
    strides: list[Word] = []
    for size in reversed(shape):
        code.require(code.compare("ult", size, 2**20))
        strides.insert(0, code.op("mul", count, 1 if kind.has_bytes else 8))
        count = code.checked("mul", count, size)
    return View(kind, place(count), 1, tuple(shape), tuple(strides))


def new_array(code: Code, item: Simple, shape: Sequence[Word]) -> Value:
    """Its items are not set."""
    return laid_out(code, Array(item, len(shape)), shape, code.take).value


def _select(code: Code, view: View, keys: Sequence[Value | Slice]) -> tuple[View, Word]:
    """What is left of the array, and how many bytes after its address that begins."""
    if len(keys) > len(view.shape):
        code.give_up()
    offset: Word = 0
    shape, strides = [], []
    for key, size, stride in zip(keys, view.shape, view.strides, strict=False):
        if isinstance(key, Slice):
            first, count, step = span(code, key, size)
            shape.append(count)
            strides.append(code.op("mul", stride, step))
        elif (key := code.present(key)).kind == INT:
            first = _inside(code, key.word, size)
        else:
            raise refusal(tr("an index"), key)
        offset = code.op("add", offset, code.op("mul", first, stride))
    rest = slice(len(keys), None)
    left = view._replace(shape=(*shape, *view.shape[rest]), strides=(*strides, *view.strides[rest]))
    return left, offset


def part_of(code: Code, array: Value, keys: Sequence[Value | Slice]) -> Value:
    """One item, or a view that shares the array's memory."""
    view, offset = _select(code, View.of(array), keys)
    if view.shape:
        return view._replace(address=code.op("add", view.address, offset)).value
    pointer = code.pointer(view.address, offset)
    if view.kind.has_bytes:
        return whole(code.value(f"sext i8 {code.value(f'load i8, ptr {pointer}')} to i64"))
    return Value(view.kind.item, (code.value(f"load i64, ptr {pointer}"),))


def set_element(code: Code, array: Value, keys: Sequence[Value], item: Value) -> None:
    view, offset = _select(code, View.of(array), keys)
    _require_changeable(code, view.is_changeable)
    if (item := code.present(item)).kind not in NUMBERS:
        raise refusal(tr("a cell of an array"), item)
    if view.kind.item == FLOAT:
        item = code.convert(item, FLOAT)
    else:
        item = flag(code.truth(item)) if view.kind.item == BOOL else truncated(code, item)
        code.within_limits(item.word, view.kind.item)
    pointer = code.pointer(view.address, offset)
    if view.kind.has_bytes:
        code.write(f"store i8 {code.value(f'trunc i64 {item.word} to i8')}, ptr {pointer}")
    else:
        code.write(f"store i64 {item.word}, ptr {pointer}")


def broadcast(code: Code, array: Value, shape: Sequence[Word]) -> Value:
    view = View.of(array)
    if (extra := len(shape) - len(view.shape)) < 0:
        code.give_up()
    strides: list[Word] = [0] * extra
    for size, wanted, stride in zip(view.shape, shape[extra:], view.strides, strict=True):
        is_same = 1 if size == wanted else code.compare("eq", size, wanted)
        code.require(code.op("or", is_same, code.compare("eq", size, 1)))
        strides.append(code.select(is_same, stride, 0))
    return view._replace(shape=tuple(shape), strides=tuple(strides)).value
