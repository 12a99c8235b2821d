"""Writes one function in the text form of LLVM. Whatever is known beforehand is worked out here."""

import operator
from collections.abc import Callable, Iterable
from fractions import Fraction
from itertools import count
from typing import NoReturn

from engines.compiler.errors import Unreachable
from engines.compiler.kinds import Word

_FOLDED: dict[str, Callable[[int, int], int]] = {
    "add": operator.add,
    "sub": operator.sub,
    "mul": operator.mul,
    "sdiv": lambda a, b: int(Fraction(a, b)),
    "and": operator.and_,
    "or": operator.or_,
    "xor": operator.xor,
    "eq": operator.eq,
    "ne": operator.ne,
    "slt": operator.lt,
    "sle": operator.le,
    "sgt": operator.gt,
    "sge": operator.ge,
    "ult": lambda a, b: a % 2**64 < b % 2**64,
}
GIVE_UP = "give_up"  # the block that does so


def fits(number: int) -> bool:
    return -(2**63) <= number < 2**63


class Builder:
    def __init__(self) -> None:
        self.blocks: dict[str, list[str]] = {"entry": []}
        self.block = "entry"
        self.place = 0  # Code that gives up notes this number, which stands for a user's line.
        self._names = count()

    def name(self) -> str:
        return f"%v{next(self._names)}"

    def write(self, line: str) -> None:
        self.blocks[self.block].append(line)

    def value(self, instruction: str) -> str:
        self.write(f"{(name := self.name())} = {instruction}")
        return name

    def text(self) -> str:
        return "\n".join(f"{name}:\n" + "\n".join(lines) for name, lines in self.blocks.items())

    def new_block(self) -> str:
        self.blocks[name := f"b{next(self._names)}"] = []
        return name

    def jump(self, block: str) -> None:
        self.write(f"br label %{block}")

    def branch(self, condition: Word, weights: str = "") -> tuple[str, str]:
        yes, no = self.new_block(), self.new_block()
        self.write(f"br i1 {self._bit(condition)}, label %{yes}, label %{no}{weights}")
        return yes, no

    def give_up(self) -> NoReturn:
        self._leave()
        raise Unreachable

    def _leave(self) -> None:
        self.write(f"store i64 {self.place}, ptr @place")
        self.jump(GIVE_UP)

    def require(self, condition: Word) -> None:
        if condition == 0:
            self.give_up()
        if isinstance(condition, str):
            good, self.block = self.branch(condition, ", !prof !0")
            self._leave()
            self.block = good

    def _bit(self, word: Word) -> str:
        return self.value(f"icmp ne i64 {word}, 0")

    def widened(self, bit: str) -> str:
        return self.value(f"zext i1 {bit} to i64")

    def op(self, name: str, left: Word, right: Word) -> Word:
        """Compute with numbers that cannot overflow, such as addresses and flags."""
        if isinstance(left, int) and isinstance(right, int) and name in _FOLDED:
            return int(_FOLDED[name](left, right))
        if name in ("and", "mul") and 0 in (left, right):
            return 0
        return self.value(f"{name} i64 {left}, {right}")

    def checked(self, name: str, left: Word, right: Word) -> Word:
        """Python's whole numbers have no limit, so it gives up where the machine's overflow."""
        if isinstance(left, int) and isinstance(right, int):
            self.require(int(fits(result := _FOLDED[name](left, right))))
            return int(result)
        pair = self.value(
            f"call {{i64, i1}} @llvm.s{name}.with.overflow.i64(i64 {left}, i64 {right})"
        )
        self.require(self.negated(self.widened(self.value(f"extractvalue {{i64, i1}} {pair}, 1"))))
        return self.value(f"extractvalue {{i64, i1}} {pair}, 0")

    def compare(self, name: str, left: Word, right: Word) -> Word:
        if isinstance(left, int) and isinstance(right, int):
            return int(_FOLDED[name](left, right))
        return self.widened(self.value(f"icmp {name} i64 {left}, {right}"))

    def negated(self, condition: Word) -> Word:
        return self.op("xor", condition, 1)

    def all_of(self, conditions: Iterable[Word]) -> Word:
        result: Word = 1
        for condition in conditions:
            result = self.op("and", result, condition)
        return result

    def select(self, condition: Word, yes: Word, no: Word) -> Word:
        if isinstance(condition, int) or yes == no:
            return yes if condition else no
        return self.value(f"select i1 {self._bit(condition)}, i64 {yes}, i64 {no}")

    def pointer(self, address: Word, offset: Word) -> str:
        """`offset` is in bytes."""
        base = self.value(f"inttoptr i64 {address} to ptr")
        return self.value(f"getelementptr i8, ptr {base}, i64 {offset}")

    def load(self, address: Word, index: Word) -> Word:
        return self.value(f"load i64, ptr {self.pointer(address, self.op('mul', index, 8))}")

    def store(self, address: Word, index: Word, word: Word) -> None:
        self.write(f"store i64 {word}, ptr {self.pointer(address, self.op('mul', index, 8))}")

    def double(self, word: Word) -> str:
        return self.value(f"bitcast i64 {word} to double")

    def from_double(self, instruction: str) -> Word:
        return self.value(f"bitcast double {self.value(instruction)} to i64")
