"""The function that is being written: its variables, and the ways that part and meet in it."""

import struct
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from typing import TypeAlias

from engines.compiler.builder import Builder
from engines.compiler.errors import Unreachable, Unsupported
from engines.compiler.kinds import (
    FLOAT,
    INT,
    MIXED,
    NONE,
    NOTHING,
    NUMBERS,
    RANGE,
    TRUTH,
    UNSET,
    Array,
    Inference,
    Kind,
    List,
    Maybe,
    Tuple,
    Value,
    Word,
    limits_of,
    whole,
)
from engines.compiler.runtime import HEAP_WORDS
from engines.support.translation import tr

# The calls and the rounds that lead to a piece of code. Calls are written out where they stand,
# so this tells the copies of a function apart.
Path: TypeAlias = tuple[object, ...]
Variables: TypeAlias = dict[tuple[Path, str], Value]
LENGTH, ROOM, ITEMS = range(3)  # the words of a list
_SHORT_LOOP = 400
FIXED = -1  # as its room: it is a constant of the file


def bits_of(number: float) -> int:
    bits: int = struct.unpack("q", struct.pack("d", number))[0]
    return bits


def is_known(word: Word) -> bool:
    """Whether it is a number or an address that is the same in every call."""
    return isinstance(word, int) or not word.startswith("%")


def refusal(doing: str, *values: Value) -> Unsupported:
    if any(value.kind in (MIXED, TRUTH) for value in values):
        return Unsupported(
            "this uses {}. Keep to one kind, such as always a number or always a list, or None.",
            tr(MIXED.noun),
        )
    nouns = tr(" and ").join(tr(value.kind.noun) for value in values)
    return Unsupported(
        "{} cannot be compiled for {}. Write it with loops, numbers and lists.", doing, nouns
    )


class Shared:
    """What an entry and the functions that it calls have in common."""

    def __init__(self, inference: Inference, name: str) -> None:
        self.inference = inference
        self.name = name
        self.functions: list[str] = []
        self.tables: dict[tuple[Word, ...], str] = {}
        self.fixed_lists: dict[Word, list[tuple[Word, ...]]] = {}  # their items, by address

    def table(self, words: tuple[Word, ...]) -> Word:
        name = self.tables.setdefault(words, f"@{self.name}.table{len(self.tables)}")
        return f"ptrtoint (ptr {name} to i64)"


class Code(Builder):
    def __init__(self, shared: Shared, path: Path) -> None:
        super().__init__()
        self.shared = shared
        self.inference = shared.inference
        self.path = path
        self.variables: Variables = {}
        self.takings = self.loop_depth = 0

    @contextmanager
    def within(self, step: object) -> Iterator[None]:
        before = self.path
        self.path = (*self.path, step)
        try:
            yield
        finally:
            self.path = before

    def forget_within(self, path: Path) -> None:
        """Drop the variables of the calls that have ended."""
        self.variables = {k: v for k, v in self.variables.items() if k[0][: len(path)] != path}

    def take(self, words: Word) -> Word:
        """The address of so much new memory."""
        self.takings += 1
        self.require(self.compare("ult", words, HEAP_WORDS))
        address = self.value(f"call i64 @take(ptr %memory, i64 {words})")
        self.require(address)
        return address

    def burn_fuel(self, rounds: int = 1) -> None:
        left = self.op("sub", self.value("load i64, ptr %fuel"), rounds)
        self.write(f"store i64 {left}, ptr %fuel")
        self.require(self.compare("sgt", left, 0))

    def either(
        self,
        condition: Word,
        then: Callable[[], Value | None],
        otherwise: Callable[[], Value | None],
        for_truth: bool = False,
    ) -> Value:
        if isinstance(condition, int):
            return (then if condition else otherwise)() or NOTHING
        meeting = Meeting(self, for_truth)
        before = self.variables
        for block, arm in zip(self.branch(condition), (then, otherwise), strict=True):
            self.block = block
            self.variables = dict(before)
            with suppress(Unreachable):
                meeting.arrive(arm() or NOTHING)
        return meeting.close()

    def when(self, condition: Word, then: Callable[[], Value | None]) -> None:
        self.either(condition, then, lambda: None)

    def forever(self, body: Callable[[], object]) -> None:
        """Only a jump to a `Meeting` leads out. The variables that change are learned by trial."""
        varying = self.inference.learned_at(self.path)
        incoming = dict[object, Value]()
        for key in varying:
            self.inference.learn(varying, key, self.variables.get(key, Value(UNSET)).kind)  # type: ignore[call-overload]
            incoming[key] = self.convert(self.variables.get(key, Value(UNSET)), varying[key])  # type: ignore[call-overload]
        origin = self.block
        head = self.new_block()
        self.jump(head)
        self.block = head
        phis = dict[str, str]()
        for key, value in incoming.items():
            names = tuple(self.name() for _ in value.words)
            phis |= {n: f"[{word}, %{origin}]" for n, word in zip(names, value.words, strict=True)}
            self.variables[key] = Value(value.kind, names)  # type: ignore[index]
        at_head = dict(self.variables)
        self.loop_depth = self.loop_depth + 1
        with suppress(Unreachable):
            body()
            back = self._carried(at_head, varying)
            phis |= {name: f"{phis[name]}, [{word}, %{self.block}]" for name, word in back.items()}
            self.jump(head)
        self.loop_depth -= 1
        self.blocks[head][:0] = (f"{name} = phi i64 {edges}" for name, edges in phis.items())

    def _carried(self, at_head: Variables, varying: dict[object, Kind]) -> dict[str, Word]:
        back: dict[str, Word] = {}
        for key in self.variables | at_head:
            before, now = (each.get(key, Value(UNSET)) for each in (at_head, self.variables))
            if (
                (key in varying or now != before)
                and self.inference.learn(varying, key, now.kind)
                and before.kind == varying[key]
            ):
                back.update(
                    zip(map(str, before.words), self.convert(now, before.kind).words, strict=True)
                )
        return back

    def count(
        self,
        rounds: Word,
        start: Word,
        goes_on: Callable[[Word], Word],
        step: Word,
        body: Callable[[Word], object],
    ) -> None:
        """A loop over numbers, for as long as `goes_on`. A short one burns all its fuel at once."""
        if is_short := isinstance(rounds, int) and rounds <= _SHORT_LOOP:
            self.burn_fuel(int(rounds))
        with self.within("count"):
            key = (self.path, "")
            end = Meeting(self)
            self.variables[key] = whole(start)

            def one_round() -> None:
                index = self.variables[key].word
                self.when(self.negated(goes_on(index)), end.leave)
                if not is_short:
                    self.burn_fuel()
                body(index)
                self.variables[key] = whole(self.value(f"add nsw i64 {index}, {step}"))

            # The counter is known to vary, which spares the translation a trial.
            self.inference.learned_at(self.path).setdefault(key, whole(0).kind)
            self.forever(one_round)
            end.close()
            self.forget_within(self.path)

    def within_limits(self, word: Word, *kinds: Kind) -> Value:
        """The result of a sum of those kinds. It gives up where NumPy would wrap around."""
        if limits := limits_of(*kinds):
            self.require(self.compare("sge", word, limits[0]))
            self.require(self.compare("sle", word, limits[1]))
        return Value(replace(INT, limits=limits), (word,))

    def present(self, value: Value) -> Value:
        """It gives up where the value is None, or was never set."""
        while isinstance(value.kind, Maybe):
            self.require(value.word)
            value = Value(value.kind.kind, value.words[1:])
        if value.kind in (NONE, UNSET):
            self.give_up()
        return value

    def truth(self, value: Value) -> Word:
        match kind := value.kind:
            case Maybe():
                inner = Value(kind.kind, value.words[1:])
                return self.either(
                    value.word, lambda: whole(self.truth(inner)), lambda: whole(0)
                ).word
            case List():
                return self.compare("ne", self.load(value.word, LENGTH), 0)
            case Tuple():
                return int(bool(kind.items))
            case _ if kind == FLOAT:
                return self.widened(self.value(f"fcmp une double {self.double(value.word)}, 0.0"))
            case _ if kind == NONE:
                return 0
        if kind.size != 1 or isinstance(kind, Array) or kind == RANGE:
            raise refusal(tr("a test for true or false"), value)
        return self.compare("ne", value.word, 0)

    def convert(self, value: Value, kind: Kind) -> Value:
        """To a kind that `Inference.join` has given."""
        if value.kind == kind:
            return Value(kind, value.words)
        words: tuple[Word, ...] = (0,) * kind.size
        if isinstance(kind, Maybe) and value.kind != kind.otherwise:
            if isinstance(own := value.kind, Maybe) and own.otherwise == kind.otherwise:
                inner = Value(own.kind, value.words[1:])
                words = value.word, *self.convert(inner, kind.kind).words
            else:
                words = 1, *self.convert(value, kind.kind).words
        elif kind == FLOAT and isinstance(value.word, int):
            words = (bits_of(value.word),)
        elif kind == FLOAT:
            words = (self.from_double(f"sitofp i64 {value.word} to double"),)
        elif kind in NUMBERS:
            words = value.words
        elif kind == TRUTH:
            words = (self.truth(value),)
        elif isinstance(kind, Tuple):
            parts = map(self.convert, value.parts, kind.items)
            words = tuple(word for part in parts for word in part.words)
        elif isinstance(kind, List):
            return self.list_of(kind, value.parts, is_fixed=kind.sort is tuple)
        return Value(kind, words)

    def item_for(self, kind: List, item: Value) -> Value:
        wider = self.inference.add_item(kind, item.kind)
        if not wider.size and wider != NONE and not isinstance(wider, Tuple):
            raise Unsupported(
                "{} that holds different kinds of thing cannot be compiled. Give all its items "
                "one form, such as (row, column).",
                tr(kind.noun),
            )
        return self.convert(item, wider)

    def list_of(self, kind: List, items: list[Value], is_fixed: bool = False) -> Value:
        for item in items:
            self.inference.add_item(kind, item.kind)
        items = [self.item_for(kind, item) for item in items]
        words = tuple(word for item in items for word in item.words)
        if is_fixed and all(map(is_known, words)):
            address = self.shared.table((len(items), FIXED, self.shared.table(words)))
            self.shared.fixed_lists[address] = [item.words for item in items]
            return Value(kind, (address,))
        address = self.take(ITEMS + 1 + len(words))
        header = len(items), len(items), self.op("add", address, 8 * (ITEMS + 1))
        for index, word in enumerate((*header, *words)):
            self.store(address, index, word)
        return Value(kind, (address,))


class Meeting:
    """Where several ways through the code meet, each with its variables and perhaps a value."""

    def __init__(self, code: Code, for_truth: bool = False) -> None:
        self._code = code
        self._for_truth = for_truth
        self._ways: list[tuple[str, Variables, Value]] = []

    def arrive(self, value: Value = NOTHING) -> None:
        self._ways.append((self._code.block, dict(self._code.variables), value))

    def leave(self, value: Value = NOTHING) -> Value:
        """Jump here."""
        self.arrive(value)
        raise Unreachable

    def close(self) -> Value:
        """Go on from here."""
        code, result = self._code, ((), "")
        if not self._ways:
            raise Unreachable
        if len(self._ways) == 1:
            code.block, code.variables, value = self._ways[0]
            return value
        ways = [{**variables, result: value} for _, variables, value in self._ways]
        merged, differing = dict[tuple[Path, str], Value](), dict[tuple[Path, str], Kind]()
        for key in {key: None for way in ways for key in way}:
            first, *others = (way.get(key, Value(UNSET)) for way in ways)
            merged[key] = first
            for other in (other for other in others if other != first):
                differing[key] = code.inference.join(differing.get(key, first.kind), other.kind)
        if self._for_truth and differing.get(result) == MIXED:
            differing[result] = TRUTH
        target = code.new_block()
        origins = []
        converted = []
        for (code.block, _, _), way in zip(self._ways, ways, strict=True):
            code.variables = {}
            converted.append(
                {k: code.convert(way.get(k, Value(UNSET)), differing[k]) for k in differing}
            )
            origins.append(code.block)
            code.jump(target)
        code.block = target
        for key, kind in differing.items():
            columns = zip(*(way[key].words for way in converted), strict=True)
            merged[key] = Value(kind, tuple(self._phi(words, origins) for words in columns))
        value = merged.pop(result)
        code.variables = merged
        return value

    def _phi(self, words: tuple[Word, ...], origins: list[str]) -> Word:
        if len(set(words)) == 1:
            return words[0]
        edges = (f"[{word}, %{origin}]" for word, origin in zip(words, origins, strict=True))
        return self._code.value(f"phi i64 {', '.join(edges)}")
