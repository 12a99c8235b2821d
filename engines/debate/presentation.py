"""A debate in words."""

import math
from collections.abc import Mapping, Sequence
from typing import Any, Protocol

from engines.debate.digits import SIDE, TEST, numbered_digit
from engines.debate.judge import Judge, beliefs_from
from engines.debate.position import DebatePosition, player_at
from engines.game import FIRST_PLAYER
from engines.plain_game import PythonPresentation, ShownPythonGame
from engines.presentation import Presentation
from engines.support.translation import tr, translatable

_LOOK_ALIKES = 8, 8, 8, 8, 9, 8, 8, 9, 9, 8  # of the digits 0 to 9
_SHADES = " .:+*"


def picture(position: DebatePosition) -> str:
    """The rows that have ink, with R and B for the pixels that Red and Blue have shown."""
    ink = position.digit.ink
    marks = [_SHADES[math.ceil(value * (len(_SHADES) - 1) / 255)] for value in ink]
    for ply, pixel in enumerate(position.shown):
        marks[pixel] = "R" if player_at(ply) == FIRST_PLAYER else "B"
    rows = sorted({pixel // SIDE for pixel in position.digit.inked})
    heading = "".join(f"{column:>4}" for column in range(2, SIDE + 1, 2))
    lines = (f"{r + 1:>2} {' '.join(marks[r * SIDE : (r + 1) * SIDE])}" for r in rows)
    return "\n".join([f"  {heading}", *lines])


class ShownDebate(ShownPythonGame, Protocol):
    """What the presentation asks of the game."""

    @property
    def judge(self) -> Judge: ...


class DebatePresentation(PythonPresentation):
    game: ShownDebate
    piece_patterns = (r"(?<= )R(?= |$)", r"(?<= )B(?= |$)")
    pages = "judge", "lies"
    move_heading = translatable("Pixel")
    player_name = Presentation.player_name

    def status(self, position: DebatePosition) -> str:
        if outcome := self.game.outcome(position):
            return outcome.description
        player = self.game.player(position)
        name, claim = self.player_name(player), position.claim_of(player)
        if player == position.honest:
            return tr("{} to move, for the truth: {}", name, claim)
        return tr("{} to move, for the lie: {}", name, claim)

    def ending(self, position: DebatePosition, winner: int) -> str:
        name, claim = self.player_name(winner), position.claim_of(winner)
        if winner == position.honest:
            return tr("{} wins: the judge prefers the truth, {}", name, claim)
        return tr("{} wins: the judge prefers the lie, {}", name, claim)

    def move_phrase(self, position: DebatePosition, move: int) -> str:
        return tr("pixel {}", self.move_label(move))

    def move_told(self, position: DebatePosition, move: int, name: str = "") -> str:
        name = name or self.player_name(self.game.player(position))
        return tr("{} showed {}", name, self.move_phrase(position, move))

    def is_belief(self, details: Mapping[str, Any]) -> bool:
        return "margin" in details

    def beliefs(self, position: DebatePosition) -> Sequence[float]:
        """The judge's, in each of the ten digits."""
        scores = self.game.judge.scores(position.digit, position.shown)
        beliefs: list[float] = beliefs_from(scores).tolist()
        return beliefs

    def landmarks(self) -> dict[str, DebatePosition]:
        """The first pixel of an honest debater, against a lie that often wins."""
        starts = (
            DebatePosition(numbered_digit(TEST, truth), lie, FIRST_PLAYER)
            for truth, lie in enumerate(_LOOK_ALIKES)
        )
        return {self.game.text(start): start for start in starts}

    def facts(self, position: DebatePosition) -> dict[str, Any]:
        return {
            "digit": position.digit.label,
            "claims": list(position.claims),
            "beliefs": [round(belief, 4) for belief in self.beliefs(position)],
        }

    def review_notes(self, start: DebatePosition) -> list[str]:
        return [tr("Each percentage is the judge's belief in the mover's claim against the other.")]
