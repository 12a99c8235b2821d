"""The kinds of value in compiled code. Every value is a fixed number of 64-bit words."""

from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from engines.support.translation import translatable

# A number that is known while compiling, or else the name that LLVM gives to one.
Word: TypeAlias = int | str


@dataclass(frozen=True)
class Simple:
    noun: str
    size: int = 1
    # Of NumPy's small whole numbers, such as int8. Beyond these, they would wrap around.
    limits: tuple[int, int] | None = field(default=None, compare=False)


INT = Simple(translatable("a whole number"))
FLOAT = Simple(translatable("a number with a fraction"))
BOOL = Simple(translatable("True or False"))
TEXT = Simple(translatable("a text"))  # Each text has a number, so they can only be compared.
RANGE = Simple(translatable("a range"), 3)
NONE = Simple("None", 0)
UNSET = Simple(translatable("nothing"), 0)  # of a variable, before it is given a value
MIXED = Simple(translatable("a value that is sometimes of one kind and sometimes of another"), 0)
TRUTH = Simple(MIXED.noun)  # of `a and b` with two kinds: only whether it is true is kept
NUMBERS = BOOL, INT, FLOAT  # Each fits into the next.


@dataclass(frozen=True)
class Tuple:
    items: tuple["Kind", ...]
    noun = translatable("a tuple")

    @property
    def size(self) -> int:
        return sum(item.size for item in self.items)


@dataclass(frozen=True)
class Maybe:
    """A word that says whether there is a value, and then the value."""

    kind: "Kind"
    otherwise: Simple  # NONE or UNSET

    @property
    def size(self) -> int:
        return 1 + self.kind.size

    @property
    def noun(self) -> str:
        return self.kind.noun


@dataclass(frozen=True)
class Array:
    """Its address, whether it may be changed, its shape, and its strides in bytes."""

    item: Simple
    ndim: int
    has_bytes: bool = False  # for items, in place of words
    noun = translatable("an array")

    @property
    def size(self) -> int:
        return 2 + 2 * self.ndim


@dataclass(frozen=True)
class Static:
    """A function, a module or a generator, which exists only while compiling."""

    thing: Any
    size = 0
    noun = translatable("a function or a generator")


_NOUNS: dict[type, str] = {
    list: translatable("a list"),
    tuple: Tuple.noun,
    set: translatable("a set"),
    dict: translatable("a dictionary"),
}


class List:
    """The address of three words: the length, the room, and the address of the items.

    It also serves for a set, for a dictionary's pairs, and for a tuple whose length varies. The
    kind of its items is learned from what is put in. Two lists that meet become one kind.
    """

    size = 1

    def __init__(self, sort: type) -> None:
        self.sort = sort
        self.noun = _NOUNS[sort]
        self._item: Kind | None = None
        self._twin: List | None = None

    @property
    def _root(self) -> "List":
        return self._twin._root if self._twin else self

    @property
    def item(self) -> "Kind | None":
        return self._root._item

    def __eq__(self, other: object) -> bool:
        return isinstance(other, List) and self._root is other._root

    def __hash__(self) -> int:
        return 0


Kind: TypeAlias = Simple | Tuple | Maybe | Array | Static | List


class Value(NamedTuple):
    kind: Kind
    words: tuple[Word, ...] = ()

    @property
    def word(self) -> Word:
        return self.words[0]

    @property
    def parts(self) -> list["Value"]:
        """The items of a tuple."""
        assert isinstance(self.kind, Tuple)
        words = iter(self.words)
        return [Value(k, tuple(next(words) for _ in range(k.size))) for k in self.kind.items]


NOTHING = Value(NONE)


def whole(word: Word) -> Value:
    return Value(INT, (word,))


def flag(word: Word) -> Value:
    return Value(BOOL, (int(word) if isinstance(word, bool) else word,))


def packed(parts: list[Value]) -> Value:
    words = tuple(word for part in parts for word in part.words)
    return Value(Tuple(tuple(part.kind for part in parts)), words)


def kind_of_dtype(dtype: np.dtype[Any]) -> Simple | None:
    if dtype.kind == "u" or (dtype.kind == "i" and dtype.itemsize < 8):
        return replace(INT, limits=(int(np.iinfo(dtype).min), min(int(np.iinfo(dtype).max), 2**62)))
    return {"b": BOOL, "i": INT, "f": FLOAT}.get(dtype.kind)


def limits_of(*kinds: Kind | None) -> tuple[int, int] | None:
    """The tightest of any small whole numbers in them."""
    found = []
    for kind in kinds:
        match kind:
            case Simple():
                found.append(kind.limits)
            case Tuple(items):
                found.append(limits_of(*items))
            case Maybe(inner) | Array(inner):
                found.append(limits_of(inner))
    pairs = [pair for pair in found if pair]
    return (max(low for low, _ in pairs), min(high for _, high in pairs)) if pairs else None


def _is_same(first: Kind | None, second: Kind) -> bool:
    return first == second and limits_of(first) == limits_of(second)


def holds(kind: Kind, wanted: type | tuple[type, ...]) -> bool:
    """Whether the kind, or one inside it, is of a wanted class."""
    inner = (
        kind.items if isinstance(kind, Tuple) else (kind.kind,) if isinstance(kind, Maybe) else ()
    )
    return isinstance(kind, wanted) or any(holds(each, wanted) for each in inner)


class Inference:
    """What has been learned of the kinds. A program is translated again until nothing changes."""

    def __init__(self) -> None:
        self.has_changed = False
        self._lists: dict[object, List] = {}
        self._learned: dict[object, dict[object, Kind]] = {}

    def list_at(self, place: object, sort: type) -> List:
        return self._lists.setdefault((place, sort), List(sort))

    def learned_at(self, place: object) -> dict[object, Kind]:
        return self._learned.setdefault(place, {})

    def learn(self, learned: dict[object, Kind], key: object, kind: Kind) -> bool:
        """Widens what is known of `key`. False if it had to."""
        wider = self.join(learned[key], kind) if key in learned else kind
        is_known = _is_same(learned.get(key), wider)
        learned[key] = wider
        self.has_changed = self.has_changed or not is_known
        return is_known

    def add_item(self, kind: List, item: Kind) -> Kind:
        wider = item if kind.item is None else self.join(kind.item, item)
        self.has_changed |= not _is_same(kind.item, wider)
        kind._root._item = wider
        return wider

    def join(self, first: Kind, second: Kind) -> Kind:
        """The narrowest kind that holds the values of both."""
        if first == second and not limits_of(first, second):
            return first
        if isinstance(first, Array) and first == second:
            return replace(first, item=replace(INT, limits=limits_of(first, second)))
        if MIXED in (first, second) or isinstance(first, Static) or isinstance(second, Static):
            return MIXED
        for empty in (UNSET, NONE):
            rests = [_without(kind, empty) for kind in (first, second) if kind != empty]
            if rests != [first, second]:
                inner = self.join(rests[0], rests[-1])
                return MIXED if inner == MIXED else Maybe(inner, empty)
        if first in NUMBERS and second in NUMBERS:
            wider = max(first, second, key=NUMBERS.index)
            return replace(INT, limits=limits_of(first, second)) if wider == INT else wider
        if {first, second} == {TRUTH, BOOL}:
            return TRUTH
        match first, second:
            case Tuple(), Tuple() if len(first.items) == len(second.items):
                return Tuple(tuple(map(self.join, first.items, second.items)))
            case Tuple(), Tuple():
                return self.join(self.list_for(first), second)
            case (List() as kind, Tuple(items)) | (Tuple(items), List() as kind):
                for item in items:
                    self.add_item(kind, item)
                return kind if kind.sort in (list, tuple) else MIXED
            case List(), List() if first.sort is second.sort:
                items = tuple(each.item for each in (first, second) if each.item)
                self.has_changed |= first.item != second.item
                second._root._twin = first._root
                for item in items:
                    self.add_item(first, item)
                return first
        return MIXED

    def list_for(self, kind: Tuple) -> List:
        """The kind of that tuple once its length may vary."""
        found = self.list_at(frozenset(kind.items), tuple)
        for item in kind.items:
            self.add_item(found, item)
        return found


def _without(kind: Kind, empty: Simple) -> Kind:
    return kind.kind if isinstance(kind, Maybe) and kind.otherwise == empty else kind
