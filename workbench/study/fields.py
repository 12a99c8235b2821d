"""JSON output and study files write an analysis's optional fields among its `details`."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from agents.agent import Analysis, Candidate, Score, ScoreKind
from engines.support.settings import Value

_NUMBER = (int, float)
_MODEL_CHANCE = "model_win_chance"


class _Field(NamedTuple):
    name: str
    kinds: tuple[type, ...]


# Each by the key under which it is written.
_OF_ANALYSIS = {
    "chance": _Field("is_chance", (bool,)),
    "solved": _Field("is_solved", (bool,)),
    "kept": _Field("kept", (int,)),
    "depth": _Field("depth", (int,)),
    "trials": _Field("trials", (int,)),
    "note": _Field("note", (str,)),
    _MODEL_CHANCE: _Field("model_score", _NUMBER),
}
_OF_CANDIDATE = {
    "plies": _Field("plies", (int,)),
    "stderr": _Field("stderr", _NUMBER),
    "estimate": _Field("estimate", _NUMBER),
    "exact": _Field("exact", _NUMBER),
}


def flattened(owner: Analysis | Candidate) -> dict[str, Value]:
    """Its details, and those of its optional fields that are set."""
    return {**owner.details, **_set_fields(owner)}


def stored(owner: Analysis | Candidate) -> dict[str, Value]:
    """Like `flattened`. A detail with the key of a field gets a _, so that it stays a detail."""
    keys = _OF_ANALYSIS if isinstance(owner, Analysis) else _OF_CANDIDATE
    details = {f"{key}_" if key in keys else key: value for key, value in owner.details.items()}
    return details | _set_fields(owner)


def analysis_fields(record: Mapping[str, Value], player: int) -> dict[str, Any]:
    """The keyword arguments of the Analysis that was `stored` so. `player` is to move."""
    fields = _read(record, _OF_ANALYSIS)
    if "model_score" in fields:
        fields["model_score"] = Score(ScoreKind.WIN_CHANCE, fields["model_score"], player)
    return fields


def candidate_fields(record: Mapping[str, Value]) -> dict[str, Any]:
    """The keyword arguments of the Candidate that was `stored` so."""
    return _read(record, _OF_CANDIDATE)


def _set_fields(owner: Analysis | Candidate) -> dict[str, Value]:
    keys = _OF_ANALYSIS if isinstance(owner, Analysis) else _OF_CANDIDATE
    values = ((key, getattr(owner, field.name)) for key, field in keys.items())
    return {
        key: value.value if isinstance(value, Score) else value
        for key, value in values
        if value is not None
    }


def _read(record: Mapping[str, Value], keys: Mapping[str, _Field]) -> dict[str, Any]:
    fields: dict[str, Any] = {"details": {}}
    for key, value in record.items():
        if key in keys and type(value) in keys[key].kinds:
            fields[keys[key].name] = value
        else:
            fields["details"][key[:-1] if key[:-1] in keys and key[-1] == "_" else key] = value
    return fields
