"""Sweeps: a list as a setting's value stands for one arm with each of its values."""

import hashlib
import json
import math
import re
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import product
from typing import Any

from engines.support.errors import SettingError, quoted
from engines.support.settings import Value

# One value of these settings is a list already, so it takes a list of lists to sweep them.
LIST_SETTINGS = ("curriculum", "promotion")
_LONGEST_FOLDER = 60
_MARK_LENGTH = 8


@dataclass(frozen=True)
class Label:
    """What tells an arm from the others."""

    table: str  # the NAME of its [arms.NAME], if it has one
    swept: dict[str, Value]  # its own value of each setting that is a list

    @property
    def parts(self) -> list[str]:
        pairs = [f"{name}={_text(value)}" for name, value in self.swept.items()]
        return [self.table, *pairs] if self.table else pairs

    @property
    def name(self) -> str:
        return ", ".join(self.parts)

    @property
    def folder(self) -> str:
        """The start of its runs' folder names. Other values in the lists have no effect on it."""
        if not self.swept:
            return folder_name(self.table)
        pairs = sorted(self.swept.items())
        words = [folder_name(self.table)] if self.table else []
        words += [f"{name}-{_word(value)}" for name, value in pairs]
        whole = "-".join(words)
        if folder_name(whole) == whole:
            return whole
        # The folder's name loses a part of the text, so a hash keeps it apart from the others.
        mark = hashlib.sha256(json.dumps(words).encode()).hexdigest()[:_MARK_LENGTH]
        return f"{folder_name(whole)[: _LONGEST_FOLDER - _MARK_LENGTH - 1]}-{mark}"


def folder_name(arm: str) -> str:
    return re.sub(r"[^\w.]+", "-", arm.lower()).strip("-.")[:_LONGEST_FOLDER] or "arm"


class Grid:
    """Every combination of the lists among an arm's values."""

    def __init__(self, table: str, values: Mapping[str, Any]) -> None:
        self.table = table
        self._choices = {name: _choices(name, value) for name, value in values.items()}
        self.swept = [name for name, value in values.items() if _is_sweep(name, value)]
        if table and self.size == 1:  # A named arm that stays one arm keeps its name and folder.
            self.swept = []

    @property
    def size(self) -> int:
        """Counts the arms without making them, so that a huge grid is refused at once."""
        return math.prod(map(len, self._choices.values()))

    def arms(self) -> list[tuple[Label, dict[str, Value]]]:
        """Gives each arm's label and all of its values."""
        arms = []
        for combination in product(*self._choices.values()):
            values = dict(zip(self._choices, combination, strict=True))
            swept = {name: values[name] for name in self.swept}
            arms.append((Label(self.table, swept), values))
        return arms


def one_value(name: str, given: Any) -> Value:
    """Reads a key that cannot be swept."""
    first, *others = _choices(name, given)
    if others:
        raise SettingError(
            "{} cannot be a list here; lists belong in [settings] or in an arm", name
        )
    return first


def _is_sweep(name: str, given: Any) -> bool:
    if not isinstance(given, list):
        return False
    return name not in LIST_SETTINGS or any(isinstance(each, list) for each in given)


def _choices(name: str, given: Any) -> list[Value]:
    if not _is_sweep(name, given):
        return [_value(name, given)]
    if not given:
        raise SettingError("{}: the list is empty", name)
    choices: dict[str, Value] = {}
    for each in given:
        value = _value(name, each)
        if _text(value) in choices:
            raise SettingError("{}: {} is in the list twice", name, quoted(_text(value)))
        choices[_text(value)] = value
    return list(choices.values())


def _value(name: str, given: Any) -> Value:
    if isinstance(given, dict):
        raise SettingError("{} must be a value, not a table", name)
    if isinstance(given, list):
        if name not in LIST_SETTINGS:
            raise SettingError("{} takes a list of values, not a list of lists", name)
        return ",".join(map(str, given))  # This is how the command line has it.
    return given if isinstance(given, bool | int | float) else str(given)


def _text(value: Value) -> str:
    """Gives a number one spelling, so that 1e-3 and 0.001, or 1 and 1.0, are the same arm."""
    if isinstance(value, bool):
        return str(value).lower()
    return repr(value).removesuffix(".0") if isinstance(value, float) else str(value)


def _word(value: Value) -> str:
    text = _text(value)
    return f"minus{text[1:]}" if text.startswith("-") else text
