"""How checkers move, in plain Python: single hops, the plays of a roll, and a play's text."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple, TypeAlias

from engines.backgammon.board import BAR, HOME, OFF, Dice, Side

NO_PLAY = "none"
PLACE_NAMES = {BAR: "bar", OFF: "off"}
_PLACES = {name: place for place, name in PLACE_NAMES.items()}

Hop: TypeAlias = tuple[int, int]  # one checker, by one die: its origin and its target
Sides: TypeAlias = tuple[Side, Side]  # the mover's first


class Partial(NamedTuple):
    """A play as far as it has got."""

    sides: Sides
    dice: tuple[int, ...]  # those that are left
    hops: tuple[Hop, ...] = ()

    @classmethod
    def begun(cls, sides: Sides, dice: Dice) -> "Partial":
        return cls(sides, dice * 2 if dice[0] == dice[1] else dice)

    def hopped(self, origin: int, die: int) -> "Partial":
        hop = (origin, max(OFF, origin - die))
        left = list(self.dice)
        left.remove(die)
        return Partial(after_hops(self.sides, [hop]), tuple(left), (*self.hops, hop))

    def onward(self) -> Iterator["Partial"]:
        """After each hop that could come next, whether or not the other dice can then be played."""
        for die in dict.fromkeys(self.dice):
            for origin in origins(self.sides, die):
                yield self.hopped(origin, die)


def origins(sides: Sides, die: int) -> list[int]:
    """The places from which a checker can move by `die`, the highest first."""
    own, other = sides
    places = [BAR] if own[BAR] else [place for place in range(BAR - 1, OFF, -1) if own[place]]
    return [
        place
        for place in places
        if (
            other[BAR - place + die] < 2
            if place > die
            else places[0] <= HOME and place in (die, places[0])
        )
    ]


def after_hops(sides: Sides, hops: Sequence[Hop]) -> Sides:
    own, other = map(list, sides)
    for origin, target in hops:
        own[origin] -= 1
        own[target] += 1
        if target != OFF and other[BAR - target] == 1:
            other[BAR - target] = 0
            other[BAR] += 1
    return tuple(own), tuple(other)


@lru_cache(maxsize=512)
def legal_plays(sides: Sides, dice: Dice) -> dict[Sides, Partial]:
    """One way to each position that the roll can lead to.

    Both dice are played if any order allows it, and otherwise the larger if it can be.
    """
    reached = [Partial.begun(sides, dice)]
    while later := {each[:2]: each for before in reached for each in before.onward()}:
        reached = list(later.values())
    fewest = min(sum(each.dice) for each in reached)
    return {each.sides: each for each in reached if sum(each.dice) == fewest}


def blots(side: Side) -> frozenset[int]:
    """Its lone checkers, in the other side's numbering."""
    return frozenset(BAR - point for point in range(1, BAR) if side[point] == 1)


def play_text(hops: Sequence[Hop], other_blots: frozenset[int]) -> str:
    return _text(tuple(hops), other_blots.intersection(target for _, target in hops))


@lru_cache(maxsize=5_000)
def _text(hops: tuple[Hop, ...], hits: frozenset[int]) -> str:
    """The highest origin first. A checker's hops merge, unless it hits on the way."""
    paths: list[list[int]] = []
    for origin, target in sorted(hops, reverse=True):
        path = next((path for path in paths if path[-1] == origin), None)
        if path is None:
            paths.append([origin, target])
        else:
            path[len(path) - (origin not in hits) :] = [target]
    parts = []
    unmarked = set(hits)
    for places, count in Counter(map(tuple, paths)).items():
        names = [PLACE_NAMES.get(places[0], str(places[0]))]
        names += [f"{PLACE_NAMES.get(p, p)}{'*' if p in unmarked else ''}" for p in places[1:]]
        unmarked -= set(places[1:])
        parts.append("/".join(names) + (f"({count})" if count > 1 else ""))
    return " ".join(parts) or NO_PLAY


@lru_cache(maxsize=5_000)
def legs_of(play: str) -> tuple[Hop, ...]:
    """Split a play's text into its stretches from one named place to the next."""
    legs: list[Hop] = []
    for part in play.split() if play != NO_PLAY else ():
        path, _, count = part.rstrip(")").partition("(")
        names = path.replace("*", "").split("/")
        places = [_PLACES[name] if name in _PLACES else int(name) for name in names]
        legs += [*pairwise(places)] * int(count or 1)
    return tuple(legs)


def in_order(plays: Iterable[str]) -> tuple[str, ...]:
    return tuple(sorted(plays, key=legs_of, reverse=True))


@lru_cache(maxsize=512)
def play_texts(sides: Sides, dice: Dice) -> tuple[str, ...]:
    targets = blots(sides[1])
    return in_order(play_text(each.hops, targets) for each in legal_plays(sides, dice).values())
