"""The values of the names outside any function. They are built into the machine code."""

from collections.abc import Sized
from types import ModuleType
from typing import Any

import numpy as np

from engines.compiler.builder import fits
from engines.compiler.code import Code, bits_of
from engines.compiler.errors import Unsupported
from engines.compiler.kinds import (
    FLOAT,
    INT,
    NOTHING,
    RANGE,
    TEXT,
    Array,
    Static,
    Value,
    flag,
    kind_of_dtype,
    packed,
)
from engines.compiler.special import Special
from engines.compiler.storage import laid_out

_MOST_ITEMS = 50_000


class Constants:
    def __init__(self) -> None:
        self._texts = {"": 0}  # Only the empty text is false.
        self._found: dict[int, tuple[Any, Value]] = {}

    def value(self, code: Code, thing: Any) -> Value:
        if id(thing) not in self._found:  # The thing is kept, so that its id stays its own.
            self._found[id(thing)] = thing, self._value(code, thing)
        return self._found[id(thing)][1]

    def _value(self, code: Code, thing: Any) -> Value:
        size = len(thing) if isinstance(thing, Sized) and not isinstance(thing, np.ndarray) else 0
        if max(size, thing.size if isinstance(thing, np.ndarray) else 0) > _MOST_ITEMS:
            raise Unsupported(
                "a table may have {:,} items at most. Use a smaller one.", _MOST_ITEMS
            )
        match thing:
            case None:
                return NOTHING
            case bool() | np.bool_():
                return flag(bool(thing))
            case int() | np.integer() if fits(int(thing)):
                return Value(kind_of_dtype(np.asarray(thing).dtype) or INT, (int(thing),))
            case int() | np.integer():
                raise Unsupported("this number is too large for compiled code. Keep below 2**63.")
            case float() | np.floating():
                return Value(FLOAT, (bits_of(float(thing)),))
            case str():
                return Value(TEXT, (self._texts.setdefault(thing, len(self._texts)),))
            case range() if all(abs(n) < 2**60 for n in (thing.start, thing.stop, thing.step)):
                return Value(RANGE, (thing.start, thing.stop, thing.step))
            case tuple():
                return packed([self.value(code, item) for item in thing])
            case list() | set() | frozenset() | dict():
                sort = list if isinstance(thing, list) else dict if isinstance(thing, dict) else set
                items = [
                    self.value(code, item)
                    for item in (thing.items() if isinstance(thing, dict) else thing)
                ]
                return code.list_of(code.inference.list_at(id(thing), sort), items, is_fixed=True)
            case np.ndarray() if thing.ndim and (item_kind := kind_of_dtype(thing.dtype)):
                words = tuple(self._value(code, item).word for item in thing.flat)
                kind = Array(item_kind, thing.ndim)
                view = laid_out(code, kind, thing.shape, lambda _: code.shared.table(words))
                return view._replace(is_changeable=0).value
        if isinstance(thing, ModuleType | Special | np.dtype) or callable(thing):
            return Value(Static(thing))
        raise Unsupported(
            "an object of the class {} cannot be compiled. Use numbers, tuples, lists or arrays.",
            type(thing).__name__,
        )
