"""Documented, bounded settings. Forms, `--set`, help and validation all read one declaration."""

import dataclasses
import difflib
import math
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any, ClassVar, Self, TypeAlias, TypeVar, cast, dataclass_transform

from engines.support.errors import SettingError, quoted
from engines.support.translation import tr, translatable

Value: TypeAlias = bool | int | float | str
ValueT = TypeVar("ValueT", bool, int, float, str)

FROM_A_FILE = translatable("A value in its file.")  # the help of a setting that a user wrote
_LARGEST_OWN_NUMBER = 10**9
_TRUTH = dict.fromkeys(("true", "yes", "on", "1"), True) | dict.fromkeys(
    ("false", "no", "off", "0"), False
)


@dataclass(frozen=True)
class Declaration:
    """One setting: its meaning, and the values that it may take."""

    name: str
    default: Value
    help: str
    low: float | None = None
    high: float | None = None
    choices: tuple[str, ...] = ()
    title: str = ""  # where the name alone is unclear, or has another meaning in the window
    zero: str = ""  # what a form shows for 0, where that is not a number like the others
    or_file: bool = False  # a user's .py file may stand in place of the choices

    @property
    def label(self) -> str:
        return self.title or self.name.replace("_", " ").capitalize()

    @property
    def allowed(self) -> str:
        """The allowed values in words."""
        if self.choices and self.or_file:
            return tr("one of {}, or your own .py file", ", ".join(self.choices))
        if self.choices:
            return tr("one of {}", ", ".join(self.choices))
        if isinstance(self.default, bool):
            return tr("true or false")
        if isinstance(self.default, str):
            return tr("text")
        if self.help == FROM_A_FILE and isinstance(self.default, int):
            return tr("a whole number, unless its default is written as {}.0", self.default)
        if self.help == FROM_A_FILE:
            return tr("a number")
        if isinstance(self.default, int):
            return tr("a whole number from {:,} to {:,}", self.low, self.high)
        return tr("a number from {:,} to {:,}", self.low, self.high)

    def convert(self, given: object) -> Value:
        """`given`, as typed or as a Python value, checked and in this setting's type."""
        value = self._read(str(given).strip())
        if value is None:
            raise SettingError("{} must be {}, not {}", self.name, self.allowed, quoted(given))
        return value

    def _read(self, text: str) -> Value | None:
        if self.or_file and re.search(r"\.py(:|$)", text, re.IGNORECASE):
            return text
        if self.choices:
            return text.lower() if text.lower() in self.choices else None
        if isinstance(self.default, bool):
            return _TRUTH.get(text.lower())
        if isinstance(self.default, str):
            return text
        try:
            number = float(text)
        except ValueError:
            return None
        assert self.low is not None and self.high is not None
        if not (math.isfinite(number) and self.low <= number <= self.high):
            return None
        if isinstance(self.default, float):
            return number
        return int(number) if number.is_integer() else None


def setting(
    default: ValueT,
    help: str,
    low: float | None = None,
    high: float | None = None,
    choices: tuple[str, ...] = (),
    title: str = "",
    zero: str = "",
    or_file: bool = False,
) -> ValueT:
    """Declare a field of a `Settings` class. Numbers need both bounds."""
    if not isinstance(default, bool | str) and (low is None or high is None):
        raise TypeError("a numeric setting needs a low and a high bound")
    metadata = {"help": help, "low": low, "high": high, "choices": choices, "title": title}
    return dataclasses.field(
        default=default, metadata=metadata | {"zero": zero, "or_file": or_file}
    )


# The methods of `Settings` serve every subclass. Generating them for each would slow the launch.
_collect_fields: Any = dataclass(init=False, repr=False, eq=False)


@_collect_fields
@dataclass_transform(frozen_default=True)
class Settings:
    """Base of all settings. Each subclass is a dataclass, whose instances are valid and frozen."""

    __dataclass_fields__: ClassVar[dict[str, Any]]

    def __init_subclass__(cls) -> None:
        _collect_fields(cls)

    def __init__(self, /, *in_order: object, **given: object) -> None:
        declarations = self.declarations()
        given |= {declarations[index].name: value for index, value in enumerate(in_order)}
        for declared in declarations:
            vars(self)[declared.name] = declared.convert(given.pop(declared.name, declared.default))
        if given:
            raise TypeError(f"{type(self).__name__} has no setting {next(iter(given))}")
        self.check()

    def __setattr__(self, name: str, value: object) -> None:
        raise dataclasses.FrozenInstanceError(f"cannot change the setting {name}")

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Settings):
            return False
        return type(other) is type(self) and other.values() == self.values()

    def __hash__(self) -> int:
        return hash(tuple(self.values().values()))

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.values()})"

    def check(self) -> None:
        """Raise SettingError for values that are each in bounds but do not go together."""

    @classmethod
    @cache
    def declarations(cls) -> tuple[Declaration, ...]:
        return tuple(
            Declaration(field.name, cast(Value, field.default), **field.metadata)
            for field in dataclasses.fields(cls)
        )

    @classmethod
    def from_values(cls, values: Mapping[str, Any]) -> Self:
        names = [declared.name for declared in cls.declarations()]
        for name in values:
            if name not in names:
                raise SettingError(unknown_name("setting", name, names))
        return cls(**values)

    def edited(self, values: Mapping[str, Any]) -> Self:
        """The settings that result when a form that showed these is changed to `values`."""
        return self.from_values(values)

    def values(self) -> dict[str, Value]:
        return {declared.name: getattr(self, declared.name) for declared in self.declarations()}

    def changed(self) -> dict[str, Value]:
        """The values that differ from their defaults."""
        values = self.values()
        return {d.name: values[d.name] for d in self.declarations() if values[d.name] != d.default}


def unknown_name(kind: str, name: str, known: Iterable[str]) -> str:
    """A message for a misspelt name, with the nearest real one."""
    known = list(known)
    if not known:
        return tr("unknown {0} {1}: there are no {0}s here", tr(kind), quoted(name))
    nearest = difflib.get_close_matches(name[:100].lower(), known, n=1)
    hint = tr(" (did you mean {}?)", nearest[0]) if nearest else ""
    return tr(
        "unknown {0} {1}{2}; the {0}s are {3}", tr(kind), quoted(name), hint, ", ".join(known)
    )


def settings_of(defaults: Mapping[str, Any], base: type[Settings] = Settings) -> type[Settings]:
    """Settings for the plain numbers, flags and words among the defaults in a user's file."""

    def is_plain(value: Any) -> bool:
        if type(value) in (int, float):
            return bool(abs(value) <= _LARGEST_OWN_NUMBER)
        return type(value) is bool or (type(value) is str and value.isidentifier())

    fields = {
        name: setting(value, FROM_A_FILE, -_LARGEST_OWN_NUMBER, _LARGEST_OWN_NUMBER)
        for name, value in defaults.items()
        if name.islower() and name[0] != "_" and not hasattr(Settings, name) and is_plain(value)
    }
    return extended(base, "FileSettings", fields)


def extended(base: type[Settings], name: str, fields: Mapping[str, Any]) -> type[Settings]:
    """A subclass of `base` with further fields, each of which comes from `setting`."""
    return type(name, (base,), {**fields, "__annotations__": dict.fromkeys(fields, Any)})


def own_attributes(cls: type, base: type) -> dict[str, Any]:
    """What a user's class holds beyond the names of `base`."""
    names = {name: None for each in reversed(cls.__mro__) for name in vars(each)}
    reserved = {*dir(base), "name", "title", "description"}
    return {name: getattr(cls, name, None) for name in names if name not in reserved}
