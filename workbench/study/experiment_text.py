"""Writing the file of an experiment that varies one setting or two."""

import json
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from agents.learning.trainer import Algorithm
from agents.runs.experiments.sweep import LIST_SETTINGS
from engines.game import Game
from engines.support.errors import SettingError
from engines.support.settings import Declaration, Value
from engines.support.text import words
from engines.support.translation import tr


class Varied(NamedTuple):
    declared: Declaration
    label: str
    typed: str  # its values, with spaces between them

    def values(self) -> list[Value]:
        typed = words(self.typed)
        if isinstance(self.declared.default, str) and not self.declared.choices:
            # A comma may be a part of such a value, as in a curriculum or an agent's settings.
            typed = [word.strip(",;") for word in self.typed.split() if word.strip(",;")]
        values = list(dict.fromkeys(map(self.declared.convert, typed)))
        if len(values) < 2:
            raise SettingError(
                "{}: give at least two different values, with spaces between them", self.label
            )
        return values


def _toml(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)  # For these values, TOML spells as JSON does.


def _sweep_line(varied: Varied) -> str:
    name = varied.declared.name
    values = varied.values()
    if name not in LIST_SETTINGS:
        return f"{name} = {_toml(values)}"
    try:
        lists = [list(map(float, words(str(value)))) for value in values]
    except ValueError:
        raise SettingError(
            "{}: each value must be numbers joined by commas", varied.label
        ) from None
    return f"{name} = {_toml(lists)}"


def varying(
    game: Game[Any, Any],
    algorithm: type[Algorithm[Any, Any]],
    values: Mapping[str, Value],
    varied: Sequence[Varied],
    seeds: int,
    budget: tuple[str, float],
) -> str:
    """`budget` is "minutes" or "steps", and how many."""
    names = [each.declared.name for each in varied]
    if len(set(names)) < len(names):
        raise SettingError("choose two different settings")
    labels = [each.label for each in varied]
    if len(varied) == 1:
        question = tr("How does {} change what {} learns?", *labels, tr(algorithm.title))
    else:
        question = tr("How do {} and {} change what {} learns?", *labels, tr(algorithm.title))
    usual = algorithm.settings_from(game, {}).values()
    network = values.get("network", usual.get("network"))
    if network != usual.get("network"):  # It may change other defaults.
        fitted = algorithm.settings_from(game, {"network": network}).values()
        usual = {name: value for name, value in usual.items() if value == fitted[name]}
    own = ("minutes", "iterations", *names)
    terms: dict[str, Value] = {
        "question": question,
        "game": game.spec,
        "algorithm": algorithm.name,
        "seeds": seeds,
        budget[0]: budget[1],
    }
    lines = [f"{key} = {_toml(value)}" for key, value in terms.items()] + ["", "[settings]"]
    lines += [f"{n} = {_toml(v)}" for n, v in values.items() if v != usual.get(n) and n not in own]
    lines += map(_sweep_line, varied)
    return "\n".join(lines) + "\n"
