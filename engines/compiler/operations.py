"""What Python's signs, indexes and loops do with each kind of value."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from engines.compiler import arithmetic, storage
from engines.compiler.code import Code, refusal
from engines.compiler.errors import Unsupported
from engines.compiler.kinds import (
    BOOL,
    FLOAT,
    INT,
    MIXED,
    NONE,
    NUMBERS,
    RANGE,
    TEXT,
    TRUTH,
    Array,
    List,
    Maybe,
    Static,
    Tuple,
    Value,
    Word,
    flag,
    packed,
    whole,
)
from engines.compiler.library import arrays, python
from engines.compiler.special import Special, is_none
from engines.compiler.storage import Slice, View
from engines.support.translation import tr

Body = Callable[[Value], object]
_OF_SETS = {"|": python.union, "&": python.intersection, "-": python.difference}
# A loop over a few known items is written out, which lets the processor predict its branches.
_FEW_ITEMS, _MOST_COPIES = 8, 16


@dataclass(eq=False)
class Generator:
    """It writes its loops where it is used, around the code that uses each item."""

    run: Callable[[Body], object]
    loop_depth: int
    is_used: bool = False


def sort_of(value: Value) -> type | None:
    return tuple if isinstance(value.kind, Tuple) else getattr(value.kind, "sort", None)


class Operations(ABC):
    code: Code
    _copies = 1  # of the code that is being written

    @abstractmethod
    def use(self, function: Any, *arguments: Value) -> Value:
        """Call a function of the library."""

    def binary(self, sign: str, left: Value, right: Value) -> Value:
        code = self.code
        if sign in ("==", "!=") and not any(isinstance(v.kind, Array) for v in (left, right)):
            is_equal = self.equal(left, right)
            return flag(is_equal if sign == "==" else code.negated(is_equal))
        left, right = code.present(left), code.present(right)
        if isinstance(left.kind, Array) or isinstance(right.kind, Array):
            one = Special(lambda _, a, b: self.binary(sign, a, b))
            if sign in "+*" and all(getattr(v.kind, "item", v.kind) == BOOL for v in (left, right)):
                one = Special(lambda _, a, b: self.binary("|" if sign == "+" else "&", a, b))
            return self.use(arrays.elementwise, Value(Static(one)), left, right)
        if left.kind in NUMBERS and right.kind in NUMBERS:
            if sign == "**" and FLOAT not in (left.kind, right.kind):
                return self.use(python.whole_power, left, right)
            return arithmetic.calculate(code, sign, left, right)
        return self._of_collections(sign, left, right)

    def _of_collections(self, sign: str, left: Value, right: Value) -> Value:
        if sign == "*" and left.kind == INT:
            left, right = right, left
        sort = sort_of(left)
        are_fixed = isinstance(left.kind, Tuple) and isinstance(right.kind, Tuple)
        if sort in (list, tuple) and sign == "*" and right.kind == INT:
            if isinstance(left.kind, Tuple) and isinstance(right.word, int) and right.word < 100:
                return packed(left.parts * right.word)
            return self.use(python.repeated, left, right)
        if sort is set and sort_of(right) is set and sign in _OF_SETS:
            return self.use(_OF_SETS[sign], left, right)
        if sort in (list, tuple) and sort_of(right) is sort:
            if sign == "+":
                return (
                    packed(left.parts + right.parts)
                    if are_fixed
                    else self.use(python.joined, left, right)
                )
            if sign in arithmetic.COMPARISONS:
                pair = (left, right) if sign in ("<", ">=") else (right, left)
                is_before = self.use(python.is_before, *pair).word
                return flag(self.code.negated(is_before) if "=" in sign else is_before)
        raise refusal(sign, left, right)

    def equal(self, left: Value, right: Value) -> Word:
        code = self.code
        if NONE in (left.kind, right.kind) and MIXED not in (left.kind, right.kind):
            return is_none(code, right if left.kind == NONE else left)
        for maybe, other in ((left, right), (right, left)):
            if isinstance(maybe.kind, Maybe):
                inner = Value(maybe.kind.kind, maybe.words[1:])
                compare = partial(lambda a, b: flag(self.equal(a, b)), inner, other)
                return code.either(maybe.word, compare, partial(flag, is_none(code, other))).word
        if left.kind in NUMBERS and right.kind in NUMBERS:
            return arithmetic.calculate(code, "==", left, right).word
        if left.kind == right.kind == TEXT:
            return code.compare("eq", left.word, right.word)
        if isinstance(left.kind, Tuple) and isinstance(right.kind, Tuple):
            pairs = map(self.equal, left.parts, right.parts)
            return code.all_of(pairs) if len(left.parts) == len(right.parts) else 0
        if sort_of(left) and sort_of(left) is sort_of(right):
            return self.use(python.are_equal, left, right).word
        if any(
            v.kind in (MIXED, TRUTH, RANGE) or isinstance(v.kind, Array | Static)
            for v in (left, right)
        ):
            raise refusal("==", left, right)
        return 0

    def unary(self, sign: str, operand: Value) -> Value:
        if isinstance((operand := self.code.present(operand)).kind, Array):
            return self.use(arrays.inverted if sign == "~" else arrays.negated, operand)
        if operand.kind == BOOL and sign == "~":
            raise Unsupported("~ cannot be compiled for True or False. Write not instead.")
        if operand.kind not in NUMBERS:
            raise refusal(sign, operand)
        return self.binary("-", whole(-1 if sign == "~" else 0), operand)

    def in_place(self, sign: str, target: Value, operand: Value) -> Value:
        """Apply a sign in place, as `+=` does.

        A list, a set or an array is changed, and anything else is made anew.
        """
        sort = sort_of(target := self.code.present(target))
        if sort is list and sign == "+":
            self.use(python.extend, target, operand)
            return target
        result = self.binary(sign, target, operand)
        if isinstance(target.kind, Array):
            self.use(arrays.assign, target, result)
        elif sort in (list, set):
            storage.shorten(self.code, target, 0)
            self.use(python.extend, target, result)
        else:
            return result
        return target

    def as_list(self, value: Value) -> Value:
        if not isinstance(value.kind, Tuple):
            return value
        return self.code.convert(value, self.code.inference.list_for(value.kind))

    def unpacked(self, value: Value, count: int) -> list[Value]:
        code = self.code
        if isinstance((value := code.present(value)).kind, Tuple):
            code.require(int(len(value.parts) == count))
            return value.parts
        value = self.use(python.indexable, value)
        code.require(code.compare("eq", self.use(len, value).word, count))
        return [self.item(value, [whole(index)]) for index in range(count)]

    def _keys(self, array: Value, keys: Sequence[Value | Slice]) -> Sequence[Value | Slice]:
        """`board[move]` is `board[row, column]`."""
        if len(keys) > 1 or isinstance(key := keys[0], Slice):
            return keys
        if sort_of(key := self.code.present(key)) is not tuple:
            return [key]
        return (
            key.parts
            if isinstance(key.kind, Tuple)
            else self.unpacked(key, len(View.of(array).shape))
        )

    def _key(self, keys: Sequence[Value | Slice], of: Value) -> Value:
        parts = [key for key in keys if isinstance(key, Value)]
        if len(parts) < len(keys):
            raise refusal(tr("a slice"), of)
        return parts[0] if len(parts) == 1 else packed(parts)

    def item(self, whole_value: Value, keys: Sequence[Value | Slice]) -> Value:
        code = self.code
        value = self.code.present(whole_value)
        key = keys[0]
        if isinstance(value.kind, Array):
            if mask := _mask(keys := self._keys(value, keys)):
                return self.use(arrays.masked, value, mask)
            indexes = [each for each in keys if isinstance(each, Value)]
            has_many = any(getattr(each.kind, "item", None) == INT for each in indexes)
            if has_many and len(indexes) == len(keys) == value.kind.ndim:
                return self.use(arrays.gathered, value, *indexes)
            return storage.part_of(code, value, keys)
        if sort_of(value) is dict:
            return self.use(python.look_up, value, self._key(keys, value))
        if sort_of(value) not in (list, tuple) and value.kind != RANGE:
            raise refusal("[…]", value)
        if isinstance(key, Slice) and len(keys) == 1:
            first, count, step = storage.span(code, key, self.use(len, value).word)
            if isinstance(value.kind, Tuple) and all(
                isinstance(n, int) for n in (first, count, step)
            ):
                return packed([value.parts[int(first) + int(step) * n] for n in range(int(count))])
            return self.use(python.sliced, value, *map(whole, (first, count, step)))
        index = storage.index_word(code, self._key(keys, value))
        if value.kind == RANGE:
            return self.use(python.range_item, value, whole(index))
        if isinstance(value.kind, Tuple) and isinstance(index, int):
            code.require(int(-len(value.parts) <= index < len(value.parts)))
            return value.parts[index]
        return storage.item_at(code, self.as_list(value), index)

    def set_item(self, target: Value, keys: Sequence[Value | Slice], item: Value) -> None:
        code = self.code
        target = self.code.present(target)
        if isinstance(target.kind, Array):
            keys = self._keys(target, keys)
            indexes = [key for key in keys if isinstance(key, Value)]
            if mask := _mask(keys):
                self.use(arrays.assign_masked, target, mask, item)
            elif len(indexes) == len(keys) >= target.kind.ndim:
                storage.set_element(code, target, indexes, item)
            else:
                self.use(arrays.assign, storage.part_of(code, target, keys), item)
        elif sort_of(target) is dict:
            self.use(python.enter, target, self._key(keys, target), item)
        elif sort_of(target) is list:
            storage.set_item(code, target, storage.index_word(code, self._key(keys, target)), item)
        else:
            raise refusal("[…] =", target)

    def iterate(self, items: Value, body: Body) -> None:
        code = self.code
        items = self.code.present(items)
        kind = items.kind
        if sort_of(items) is dict:
            body = partial(lambda use, pair: use(pair.parts[0]), body)
        if isinstance(kind, Static) and isinstance(generator := kind.thing, Generator):
            if generator.is_used or generator.loop_depth < code.loop_depth:
                raise Unsupported(
                    "a generator can be gone through only once. Put list(…) around it."
                )
            generator.is_used = True
            generator.run(body)
        elif isinstance(kind, Array):
            indexes = Value(RANGE, (0, View.of(items).shape[0], 1))
            self._count_through(indexes, lambda index: body(storage.part_of(code, items, [index])))
        elif kind == RANGE:
            self._count_through(items, body)
        elif not sort_of(items):
            raise refusal(tr("a loop"), items)
        elif not self._written_out(items, body):
            self._go_through(self.as_list(items), body)

    def _written_out(self, items: Value, body: Body) -> bool:
        if isinstance(items.kind, List) and items.word in self.code.shared.fixed_lists:
            kind = items.kind.item or NONE
            parts = [Value(kind, words) for words in self.code.shared.fixed_lists[items.word]]
        elif isinstance(items.kind, Tuple):
            parts = items.parts
        else:
            return False
        is_few = len(parts) <= _FEW_ITEMS and self._copies * len(parts) <= _MOST_COPIES
        if not (is_few or len(parts) <= 2 or len({part.kind for part in parts}) > 1):
            return False
        before = self._copies
        self._copies = self._copies * len(parts)
        try:
            for number, part in enumerate(parts):
                with self.code.within(number):
                    body(part)
        finally:
            self._copies = before
        return True

    def _go_through(self, items: Value, body: Body) -> None:
        """A list may grow meanwhile, so its length is read in every round."""
        code = self.code
        length = partial(storage.length, self.code, items)

        def one_round(index: Word) -> None:
            body(storage.item_at(code, items, index, is_checked=False))

        code.count(length(), 0, lambda index: code.compare("slt", index, length()), 1, one_round)

    def _count_through(self, numbers: Value, body: Body) -> None:
        code = self.code
        (start, stop, step) = numbers.words

        def goes_on(number: Word) -> Word:
            is_before, is_after = (code.compare(way, number, stop) for way in ("slt", "sgt"))
            return code.select(code.compare("sgt", step, 0), is_before, is_after)

        rounds = storage.steps_between(code, start, stop, step)
        code.count(rounds, start, goes_on, step, lambda number: body(whole(number)))


def _mask(keys: Sequence[Value | Slice]) -> Value | None:
    key = keys[0] if len(keys) == 1 else None
    is_mask = isinstance(key, Value) and isinstance(key.kind, Array) and key.kind.item == BOOL
    return key if isinstance(key, Value) and is_mask else None
