"""Writing an experiment's file that varies one setting."""

import json
from collections.abc import Mapping, Sequence
from typing import Any

from agents.learning.trainer import Algorithm
from engines.game import Game
from engines.support.errors import SettingError
from engines.support.settings import Declaration, Value
from engines.support.translation import tr


def _toml(value: Value) -> str:
    return json.dumps(value, ensure_ascii=False)  # For these values, TOML spells as JSON does.


def varying(
    game: Game[Any, Any],
    algorithm: type[Algorithm],
    values: Mapping[str, Value],
    varied: tuple[Declaration, str, Sequence[str]],
    seeds: int,
    budget: tuple[str, float],
) -> str:
    """`varied` is a setting, its label and its values as typed. `budget` is minutes or steps."""
    declared, label, typed = varied
    arms = list(dict.fromkeys(map(declared.convert, typed)))
    if len(arms) < 2:
        raise SettingError("give at least two different values, with spaces between them")
    usual = algorithm.settings_from(game, {}).values()
    own = ("minutes", "iterations", declared.name)
    terms: dict[str, Value] = {
        "question": tr("How does {} change what {} learns?", label, tr(algorithm.title)),
        "game": game.spec,
        "algorithm": algorithm.name,
        "seeds": seeds,
        budget[0]: budget[1],
    }
    lines = [f"{key} = {_toml(value)}" for key, value in terms.items()] + ["", "[settings]"]
    lines += [f"{n} = {_toml(v)}" for n, v in values.items() if v != usual[n] and n not in own]
    for value in arms:
        name = f"{label} = {value}".replace("= -", "= minus ")
        lines += ["", f"[arms.{_toml(name)}]", f"{declared.name} = {_toml(value)}"]
    return "\n".join(lines) + "\n"
