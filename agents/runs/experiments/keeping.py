"""An arm keeps the settings that it began with, whatever a newer Plyscope would choose.

If its settings would be different today, either the user has changed the file, or Plyscope has
changed a preset or a default. The folder's record tells which, since it lists what the file gave.
"""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from agents.runs.experiments.folder import ArmRecord
from agents.runs.experiments.plan import Arm
from agents.runs.run import Run
from engines.support.errors import PlyscopeError
from engines.support.settings import Value


def kept_settings(
    arm: Arm, today: Run, record: ArmRecord | None, begun: Iterable[Path]
) -> dict[str, Value]:
    """Gives the values that the arm keeps in place of today's.

    There are none if the user has changed the arm. Its begun runs then differ from the plan, and
    the queue refuses to go on.
    """
    first = _as_it_began(today, record, begun)
    if first is None or first.algorithm.name != today.algorithm.name:
        return {}
    now = today.stored_settings()
    kept = {
        name: then for name, then in first.stored_settings().items() if then != now.get(name, then)
    }
    if any(name in kept for name in arm.given):
        return {}
    if record:
        is_edited = record.preset != arm.preset or any(name in kept for name in record.given)
    else:
        is_edited = _has_another_preset(arm, first)
    return {} if is_edited else kept


def _as_it_began(today: Run, record: ArmRecord | None, begun: Iterable[Path]) -> Run | None:
    """A run's own file comes first, because `Run.open` brings an old one up to date."""
    for folder in begun:
        with suppress(PlyscopeError):  # A damaged run fails by itself, later.
            return Run.open(folder)
    if record and record.algorithm == today.algorithm.name:
        with suppress(PlyscopeError):
            return replace(today, settings=today.algorithm.read_settings(record.settings))
    return None


def _has_another_preset(arm: Arm, first: Run) -> bool:
    """Format 1 does not record the preset. A run that fits another one exactly was made by it."""
    if arm.preset == "standard":
        return False  # The file need not name this one, so there is no sign of an edit.
    # Presets no longer set test_every, so it cannot tell them apart.
    names = {*arm.given, "test_every"}
    given = {name: value for name, value in first.settings.values().items() if name in names}
    for preset in first.algorithm.presets.keys() - {arm.preset}:
        with suppress(PlyscopeError):
            other = first.algorithm.settings_from(first.game, {**given, "preset": preset})
            if other == first.settings:
                return True
    return False
