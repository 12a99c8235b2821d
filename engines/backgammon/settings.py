"""What the players agree on: the cube, a match's length, or the rules for money."""

from collections.abc import Mapping
from typing import Any, Self

from engines.backgammon.board import BEAVERS, JACOBY, MatchScore
from engines.backgammon.match_equity import FARTHEST
from engines.support.errors import SettingError
from engines.support.settings import Settings, setting

MONEY_RULES = "jacoby", "beavers", "automatic_doubles"


class BackgammonSettings(Settings):
    cube: bool = setting(True, "Whether the players may double.")
    length: int = setting(
        0,
        "The points that win a match. At 0, each game is played by itself, for money.",
        0,
        FARTHEST,
        title="Match length",
        zero="None: one game, for money",
    )
    jacoby: bool = setting(
        False, "For money: gammons count only once the cube has been turned.", title="Jacoby rule"
    )
    beavers: bool = setting(
        False, "For money: a player who is doubled may double again at once, and keep the cube."
    )
    automatic_doubles: int = setting(
        0,
        "For money: how many ties of the opening roll double the stake, at most.",
        0,
        4,
        zero="None",
    )

    def check(self) -> None:
        rules = [name for name in MONEY_RULES if getattr(self, name)]
        if rules and self.length:
            raise SettingError("{} is a rule for money, which a match does not have", rules[0])
        if rules and not self.cube:
            raise SettingError("{} is a rule about the cube, so it needs cube=true", rules[0])

    def edited(self, values: Mapping[str, Any]) -> Self:
        """A match and a rule for money exclude each other, so the later choice stays."""
        values = {**self.values(), **values}
        if any(values[name] and not getattr(self, name) for name in MONEY_RULES):
            values |= {"length": 0, "cube": True}
        elif values["length"] or not values["cube"]:
            values |= dict.fromkeys(MONEY_RULES, 0)
        return self.from_values(values)

    @property
    def score(self) -> MatchScore:
        """With which play begins."""
        return MatchScore(
            flag=(JACOBY if self.jacoby else 0) + (BEAVERS if self.beavers else 0),
            length=self.length,
        )
