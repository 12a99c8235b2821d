"""Naming a picture's cells together, since fading, a tint or a drawn line can change a hue.

The cells that show the same picture are a family. The clearest family of each colour is its
example, and every other family must be more like that example than like any other. Whatever does
not fit in is marked as doubtful.
"""

from typing import NamedTuple, TypeAlias

import numpy as np

from engines.orbs.likeness import Likeness
from engines.orbs.locate import Floats
from engines.orbs.looks import HUES, look_at, name_of, turn

Family: TypeAlias = tuple[int, ...]  # cells
_TWIN, _COPY = 0.88, 0.91  # likenesses: of equals, and of a faded copy
_STRANGER = 0.75  # the most that a hazard is like any other orb
_CLEAR_LEAD = 0.06  # of one likeness over another
_FADED = 0.86  # as a gain
_FAINT = 0.75  # of the usual chroma
_SAME_COLOUR = 22  # as a gap
_SAME_HUE, _NEAR_HUE = 16, 25  # degrees


class Reading(NamedTuple):
    orb: str
    is_sure: bool


def families_of(alike: Likeness) -> list[Family]:
    """The largest are taken out first."""
    twins = (alike.shape > _TWIN) & (alike.gap < _SAME_COLOUR) & (alike.gain > _FADED)
    twins = (twins & twins.T) | np.eye(len(twins), dtype=bool)
    families = []
    while twins.any():
        members = np.flatnonzero(twins[twins.sum(axis=1).argmax()])
        twins[members] = twins[:, members] = False
        families.append(tuple(members.tolist()))
    return families


class Naming:
    def __init__(self, pixels: Floats, alike: Likeness, tint: float) -> None:
        """`pixels` is [cell, pixel, channel]. Hues may be off by up to `tint` degrees."""
        self._alike = alike
        self._tint = tint
        families = families_of(alike)
        # A line crosses each member somewhere else, so their median is the bare orb.
        self._looks = {each: look_at(np.median(pixels[list(each)], axis=0)) for each in families}
        self._own = [look_at(each) for each in pixels]
        self._usual_chroma = np.median([look.chroma for look in self._own])
        self._readings = {each: Reading(*name_of(look)) for each, look in self._looks.items()}
        self._examples: dict[str, Family] = {}
        for family in sorted(families, key=self._clarity, reverse=True):
            self._offer_as_example(family)
        for family in sorted(
            set(families) - set(self._examples.values()), key=self._clarity, reverse=True
        ):
            self._compare_with_examples(family)
        for family, (orb, _) in self._readings.items():
            if orb not in HUES and self._may_be_drawn_on(family, orb):
                self._readings[family] = Reading(orb, False)

    def readings(self) -> list[Reading]:
        """A cell whose own colours say otherwise than its family's is doubtful too."""
        by_cell = sorted((cell, found) for each, found in self._readings.items() for cell in each)
        return [
            Reading(orb, sure and orb == name_of(self._own[c])[0]) for c, (orb, sure) in by_cell
        ]

    def _clarity(self, family: Family) -> float:
        return float(self._looks[family].chroma * min(len(family), 3) ** 0.3)

    def _likeness(self, family: Family, other: Family) -> float:
        return float(np.median(self._alike.shape[np.ix_(family, other)].max(axis=1)))

    def _is_faint(self, family: Family) -> bool:
        return bool(self._looks[family].chroma < _FAINT * self._usual_chroma)

    def _has_the_colour_of(self, family: Family, other: Family) -> bool:
        """Closely enough to settle it, in a skin whose orbs differ in little else."""
        look, known = self._looks[family], self._looks[other]
        is_as_strong = _FADED < look.chroma / known.chroma < 1 / _FADED
        return is_as_strong and abs(turn(look.hue, known.hue)) < _SAME_HUE / 3

    def _may_be_drawn_on(self, family: Family, hazard: str) -> bool:
        """A line makes any dim orb as rough as a hazard, so a hazard needs more proof."""
        likenesses = {name: self._likeness(family, each) for name, each in self._examples.items()}
        return likenesses.pop(hazard, 0) < _TWIN or max(likenesses.values(), default=0) > _STRANGER

    def _offer_as_example(self, family: Family) -> None:
        (orb, is_sure) = self._readings[family]
        look = self._looks[family]
        is_copy = (self._is_faint(family) if orb in HUES else len(family) == 1) and any(
            self._likeness(family, each) > _COPY for each in self._examples.values()
        )
        if orb in self._examples or is_copy:
            return
        if orb not in HUES:  # A lone hazard may be an orb with something on it.
            is_sure &= len(family) > 1 and not self._tint
        elif self._is_faint(family) and look.brightness < 200:  # Faded, and not just enhanced.
            is_sure &= orb not in "RH" and look.beyond(orb) < -5
        else:
            is_sure &= look.beyond(orb) <= -self._tint
        self._examples[orb] = family
        self._readings[family] = Reading(orb, is_sure)

    def _compare_with_examples(self, family: Family) -> None:
        orb, is_sure = self._readings[family]
        likenesses = {name: self._likeness(family, each) for name, each in self._examples.items()}
        nearest = max(likenesses, key=likenesses.__getitem__)
        example = self._examples[nearest]
        # Two kinds of one skin are somewhat alike too, so only more than that counts.
        strangers = (
            self._likeness(example, each) for each in self._examples.values() if each != example
        )
        is_kin = likenesses[nearest] > min(max(strangers, default=0.5) + _CLEAR_LEAD, _COPY)
        lead = likenesses[nearest] - likenesses.get(orb, -1)
        if lead < _CLEAR_LEAD and self._has_the_colour_of(family, own := self._examples[orb]):
            self._readings[family] = Reading(orb, is_sure and self._readings[own].is_sure)
            return
        if nearest != orb:
            is_clear = is_kin and lead > _CLEAR_LEAD
            is_clear &= not (is_sure and orb in HUES) or self._is_faint(family)
            self._readings[family] = Reading(nearest if is_clear else orb, False)
            if is_clear and is_sure and not self._readings[example].is_sure:
                self._doubt(orb)  # This family may be the true one of that colour.
            if is_clear or orb not in self._examples:
                return
        gap = abs(turn(self._looks[self._examples[orb]].hue, self._looks[family].hue))
        if nearest == orb and is_kin and (gap <= _SAME_HUE or orb not in HUES):
            self._readings[family] = Reading(orb, is_sure and self._readings[example].is_sure)
        else:
            self._tell_apart(family, orb, gap)

    def _tell_apart(self, family: Family, orb: str, gap: float) -> None:
        """Two unlike families have one name. One may be of a colour that is missing."""
        example = self._examples[orb]
        self._readings[family] = Reading(orb, False)
        if orb not in HUES or gap < _SAME_HUE / 2:
            return
        missing = [name for name in HUES if name not in self._examples]
        if len(family) >= len(example) or (missing and not self._is_faint(family)):
            self._doubt(orb)
        pairs = [
            (self._looks[f].beyond(name), name, f) for f in (family, example) for name in missing
        ]
        if pairs and (best := min(pairs))[0] < _NEAR_HUE:
            _, name, moved = best
            self._examples |= {orb: family if moved == example else example, name: moved}
            self._readings[moved] = Reading(name, False)

    def _doubt(self, orb: str) -> None:
        self._readings |= {
            f: Reading(orb, False) for f, r in self._readings.items() if r.orb == orb
        }
