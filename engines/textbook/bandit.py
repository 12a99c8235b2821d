"""A bandit as a game for one: each arm pays 1 with a probability of its own, and else nothing."""

import re
from collections.abc import Sequence
from string import ascii_uppercase
from typing import NamedTuple

from engines.game import CHANCE, FIRST_PLAYER, Reading, Step
from engines.plain import notation
from engines.plain_game import PythonGame
from engines.support.errors import NotationError, quoted
from engines.support.settings import Settings, setting
from engines.support.text import Line, drop_title, position_lines, words

MAX_ARMS = 12
PAYS, NOTHING = "pays", "nothing"
_CHANCE = re.compile(r"(\d{1,3}\.?\d*|\.\d+)(%?)")
_TALLY = re.compile(r"([a-z])=(\d{1,4})/(\d{1,4})|pulling=([a-z])")


def read_arms(texts: Sequence[str]) -> tuple[float, ...]:
    if not 2 <= len(texts) <= MAX_ARMS:
        raise NotationError("a bandit is from 2 to {} probabilities, such as 0.3 0.5 0.7", MAX_ARMS)
    arms = []
    for text in texts:
        found = _CHANCE.fullmatch(text)
        arms.append(round(float(found[1]) / (100 if found[2] else 1), 4) if found else -1)
        if not 0 < arms[-1] < 1:
            raise NotationError("{} is not a probability between 0 and 1", quoted(text))
    return tuple(arms)


def _arms_text(arms: Sequence[float]) -> str:
    return " ".join(f"{arm:g}" for arm in arms)


class BanditSettings(Settings):
    arms: str = setting("0.3 0.5 0.4 0.7", "The probability with which each arm pays.")
    pulls: int = setting(20, "A game ends after so many pulls.", 1, 1_000)

    def check(self) -> None:
        object.__setattr__(self, "arms", _arms_text(read_arms(words(self.arms))))


class Tallies(NamedTuple):
    arms: tuple[float, ...]
    wins: tuple[int, ...]
    pulls: tuple[int, ...]
    pulling: str = ""  # the arm for which chance has yet to decide

    @property
    def names(self) -> list[str]:
        return list(ascii_uppercase[: len(self.arms)])

    def with_tally(self, name: str, wins: int, pulls: int) -> "Tallies":
        index = self.names.index(name)
        return Tallies(
            self.arms,
            (*self.wins[:index], wins, *self.wins[index + 1 :]),
            (*self.pulls[:index], pulls, *self.pulls[index + 1 :]),
        )


def _untouched(arms: tuple[float, ...]) -> Tallies:
    return Tallies(arms, (0,) * len(arms), (0,) * len(arms))


class Bandit(PythonGame):
    name = "bandit"
    title = "Bandit"
    description = "Pull one of several arms, again and again. Some pay more often than others."
    notation_symbols = "0123456789.AB=/"
    settings_type = BanditSettings
    has_chance = has_features = has_estimate = True
    settings: BanditSettings

    def start(self, seed: int = 0) -> Tallies:
        return _untouched(read_arms(self.settings.arms.split()))

    def player(self, position: Tallies) -> int:
        return CHANCE if position.pulling else FIRST_PLAYER

    def options(self, position: Tallies) -> Sequence[str]:
        return (PAYS, NOTHING) if position.pulling else position.names

    def chances(self, position: Tallies) -> Sequence[float]:
        chance = position.arms[position.names.index(position.pulling)]
        return chance, 1 - chance

    def step(self, position: Tallies, move: str) -> Tallies:
        if not position.pulling:
            return position._replace(pulling=move)
        index = position.names.index(position.pulling)
        wins = position.wins[index] + (move == PAYS)
        return position.with_tally(position.pulling, wins, position.pulls[index] + 1)

    def points(self, position: Tallies) -> float:
        return sum(position.wins)

    def result(self, position: Tallies) -> float | None:
        is_over = sum(position.pulls) >= self.settings.pulls
        return self.noted(self.points(position)) if is_over else None

    def features(self, position: Tallies) -> Sequence[float]:
        """What a player knows: each arm's wins and pulls, and which is being pulled."""
        spare = [0] * (MAX_ARMS - len(position.arms))
        pulling = [name == position.pulling for name in ascii_uppercase[:MAX_ARMS]]
        return [*position.wins, *spare, *position.pulls, *spare, *pulling]

    def move_text(self, move: str) -> str:
        return move

    def text(self, position: Tallies) -> str:
        tallies = zip(position.names, position.wins, position.pulls, strict=True)
        parts = [f"{name}={wins}/{pulls}" for name, wins, pulls in tallies if pulls]
        if position.pulling:
            parts.append(f"pulling={position.pulling}")
        return " ".join([_arms_text(position.arms), *parts])

    def is_title(self, line: Line) -> bool:
        return not re.search(rf"(?i)\.\d|\d%|=|\b(?:{PAYS}|{NOTHING})\b", line.text) and bool(
            re.search(r"[^\W\d]{2}", line.text)
        )

    def read(self, text: str) -> Reading:
        """The arms and then their tallies, as in `0.3 0.7 B=2/3`; or moves from the start."""
        lines, notes = drop_title(position_lines(text), self.is_title)
        parts = words(re.sub(r"[\[\]()]", " ", " ".join(line.text for line in lines)).lower())
        if not any(each.isdigit() for part in parts for each in part):
            return notation.read_moves(self, text)
        position = _untouched(read_arms([part for part in parts if "=" not in part]))
        for part in sorted((part for part in parts if "=" in part), key=lambda p: "/" not in p):
            found = _TALLY.fullmatch(part)
            name = (found[1] or found[4]).upper() if found else ""
            if not (found and name in position.names and int(found[2] or 0) <= int(found[3] or 0)):
                raise NotationError("{} is not a tally such as B=2/3", quoted(part))
            if found[4]:
                position = position._replace(pulling=name)
            else:
                position = position.with_tally(name, int(found[2]), int(found[3]))
        arms = _arms_text(position.arms)
        needs = {"arms": arms} if arms != self.settings.arms else {}
        return Reading((Step(None, position),), tuple(notes), needs=needs)
