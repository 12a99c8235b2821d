"""The numbers that a user turns while a textbook's algorithm runs. The window has sliders."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from engines.support.settings import Settings, extended, setting
from engines.support.translation import translatable

# By name: its label, its help, and its range.
_DIALS = {
    "alpha": ("α", translatable("The learning rate: how far a value moves to its target."), 0, 1),
    "gamma": ("γ", translatable("The discount: how much a later reward counts."), 0, 1),
    "epsilon": ("ε", translatable("The probability of a random move."), 0, 1),
    "decay": ("λ", translatable("How far back an error reaches. At 0, this is TD(0)."), 0, 1),
    "slip": (translatable("Slip"), translatable("The probability of going sideways."), 0, 1),
    "step_reward": (
        translatable("Reward"),
        translatable("The reward for each move. Below 0, it is a cost."),
        *(-2, 0),
    ),
    "c": ("c", translatable("The size of the bonus for an arm that is seldom pulled."), 0, 3),
    "simulations": (translatable("Simulations"), translatable("For each move."), 10, 200),
    "rate": (translatable("Rate"), translatable("The size of an update's step."), 0, 1),
}


def dials_of(defaults: Mapping[str, float], values: Mapping[str, Any]) -> Settings:
    """Settings with these names and defaults, set to `values`. Raises SettingError."""
    return _dials_type(tuple(defaults.items())).from_values(values)


@cache
def _dials_type(defaults: tuple[tuple[str, float], ...]) -> type[Settings]:
    fields = {}
    for name, default in defaults:
        title, about, low, high = _DIALS[name]
        # A game's own setting may lie outside the usual range.
        declared = setting(default, about, min(low, default), max(high, default), title=title)
        fields[name] = declared
    return extended(Settings, "Dials", fields)
