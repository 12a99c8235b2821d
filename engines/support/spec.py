"""The text that names a game or an agent: `name` or `name:key=value,key=[nested,value]`."""

import re
from collections.abc import Iterable, Mapping
from itertools import accumulate

from engines.support.errors import SettingError, quoted
from engines.support.settings import Value

MAX_SPEC_CHARACTERS = 5_000
# The colon that starts the settings. One in a path, as in C:\runs, is followed by a slash.
_SETTINGS_COLON = re.compile(r":(?![\\/])(?=[^\\/=]*(?:=|$))")
_ROUND = re.compile(r"\((?:[^()\[\]]|\([^()\[\]]*\))*\)")
# The folders of an absolute path, but for the run's own before one of its models.
_FOLDERS = re.compile(
    r"""(?<![^\s"'=\[])(?:[A-Za-z]:|~)?(?=[\\/]).*[\\/]"""
    r"(?=[^\\/])(?!(?:best|step-\d+)\.safetensors)"
)


def without_folders(spec: str) -> str:
    """Take the folders out of a spec, so that a shared file does not show where things are kept."""
    return _FOLDERS.sub("", spec)


def parse_spec(spec: str) -> tuple[str, dict[str, str]]:
    """Split a spec into its name and its settings, which are still text."""
    if len(spec) > MAX_SPEC_CHARACTERS:
        raise SettingError("{} is longer than {:,} characters", quoted(spec), MAX_SPEC_CHARACTERS)
    name, *rest = _SETTINGS_COLON.split(spec.strip(), maxsplit=1)
    return name.strip(), parse_assignments(split_outside_brackets(rest[0], ",") if rest else [])


def parse_assignments(assignments: Iterable[str]) -> dict[str, str]:
    values: dict[str, str] = {}
    for assignment in assignments:
        key, equals, value = (part.strip() for part in assignment.partition("="))
        if not (key and equals):
            raise SettingError("a setting is written key=value, not {}", quoted(assignment))
        key = key.lower().replace("-", "_")
        if key in values:
            raise SettingError("the setting {} is given twice", quoted(key))
        values[key] = without_brackets(value)
    return values


def format_spec(name: str, values: Mapping[str, Value]) -> str:
    pairs = ",".join(f"{key}={format_value(value)}" for key, value in values.items())
    return f"{name}:{pairs}" if pairs else name


def format_value(value: Value) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    return f"[{value}]" if re.search(r"[,=\[\]]", str(value)) else str(value)


def without_brackets(text: str) -> str:
    """Only a pair that holds the whole text: those of `[a]+[b]` stay."""
    depths = list(accumulate((each == "[") - (each == "]") for each in text))
    return text[1:-1] if text.endswith("]") and min(depths[:-1], default=0) > 0 else text


def split_outside_brackets(text: str, separator: str) -> list[str]:
    """Round brackets also hold together, as in pig(winscore=8,horizon=4), but need not match."""
    parts = []
    start = 0
    depth = 0
    for index, character in enumerate(_ROUND.sub(lambda found: "_" * len(found[0]), text)):
        depth += (character == "[") - (character == "]")
        if depth < 0:
            break
        if character == separator and depth == 0:
            parts.append(text[start:index])
            start = index + 1
    if depth:
        raise SettingError("the brackets do not match in {}", quoted(text))
    return [part for part in (*parts, text[start:]) if part.strip()]
