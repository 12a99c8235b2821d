"""How the lines of a plot are told apart: by colour, and also by marker and by dashes."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from agents.runs.experiments.sweep import Label

COLOURS = 6
MARKERS = 7
# The lengths of strokes and gaps, in widths of the line. The first line is solid.
DASHES = ((), (4, 2), (1, 1.6), (5, 1.6, 1, 1.6), (9, 3), (5, 1.5, 1, 1.5, 1, 1.5))


class Look(NamedTuple):
    """Places among the colours, markers and dashes. A key leaves out those that it is not about."""

    colour: int | None
    marker: int | None
    dash: int | None

    def is_part_of(self, other: "Look") -> bool:
        return all(own in (None, theirs) for own, theirs in zip(self, other, strict=True))


class Key(NamedTuple):
    """One entry of a legend."""

    label: str
    look: Look


@dataclass(frozen=True)
class Legend:
    looks: list[Look]  # one for each arm
    keys: list[Key]

    def keys_for(self, drawn: Sequence[Look]) -> list[Key]:
        return [key for key in self.keys if any(map(key.look.is_part_of, drawn))]


def nth_look(place: int) -> Look:
    """When the colours come round again, each meets another marker and other dashes."""
    lap, colour = divmod(place, COLOURS)
    return Look(colour, place % MARKERS, (colour + lap) % len(DASHES))


def legend_of_arms(labels: Sequence[Label]) -> Legend:
    """A grid of 5 by 5 needs only ten keys: colours for one setting, and dashes for the other."""
    if labels and all(len(label.parts) == 2 for label in labels):
        firsts = list(dict.fromkeys(label.parts[0] for label in labels))
        seconds = list(dict.fromkeys(label.parts[1] for label in labels))
        if 1 < len(firsts) <= COLOURS and 1 < len(seconds) <= len(DASHES):
            return _grid_legend(labels, firsts, seconds)
    looks = [nth_look(place) for place in range(len(labels))]
    return Legend(looks, [Key(label.name, look) for label, look in zip(labels, looks, strict=True)])


def _grid_legend(labels: Sequence[Label], firsts: list[str], seconds: list[str]) -> Legend:
    keys = [Key(text, Look(place, place, None)) for place, text in enumerate(firsts)]
    keys += [Key(text, Look(None, None, place)) for place, text in enumerate(seconds)]
    looks = []
    for label in labels:
        colour = firsts.index(label.parts[0])
        looks.append(Look(colour, colour, seconds.index(label.parts[1])))
    return Legend(looks, keys)
