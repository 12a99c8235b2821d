"""Burst Chess in words: diagrams, and the cells that a chain reaction would take."""

from collections.abc import Sequence
from typing import Protocol

from engines.burst import notation
from engines.burst.board import SIZE, BurstPosition, cell_text
from engines.presentation import BETTER, DANGER, Presentation, Reason, ShownGame, Spot
from engines.support.translation import tr, translatable

_FEWEST = 2  # cells that are worth telling of, if the other move loses or takes fewer


class ShownBurst(ShownGame, Protocol):
    """What the presentation asks of the game."""

    def legal_moves(self, position: BurstPosition) -> Sequence[int]: ...


class BurstPresentation(Presentation):
    game: ShownBurst
    piece_patterns = (r"\+\d+", r"-\d+")
    piece_colours = ("red", "blue")

    def diagram(self, position: BurstPosition) -> str:
        return notation.diagram(position)

    def threats(self, position: BurstPosition) -> list[Spot]:
        """For each side, as if it were to move: its wins, or else its greatest capture."""
        spots: list[Spot] = []
        for player in (position.player, -position.player):
            turn = BurstPosition(position.levels, player)
            ends = ((each, turn.play(each).outcome) for each in self.game.legal_moves(turn))
            if wins := [each for each, outcome in ends if outcome and outcome.winner == player]:
                spots += [Spot(divmod(each, SIZE), player, DANGER) for each in wins]
            elif taken := _taken(turn, move := self._greediest(turn)):
                spots += _chain(turn, move, str(len(taken)))
        return spots

    def reason(
        self, position: BurstPosition, played: Sequence[int], best: Sequence[int]
    ) -> Reason | None:
        names = [self.player_name(player) for player in (position.player, -position.player)]
        after, instead = position.play(played[0]), position.play(best[0])
        lost = _taken(after, reply := self._greediest(after))
        if len(lost) >= max(_FEWEST, len(_taken(instead, self._greediest(instead))) + 1):
            text = tr(
                "Now {} can play {} and take {} of {}'s cells in a chain reaction.",
                *(names[1], cell_text(reply or 0), len(lost), names[0]),
            )
            kind = translatable("Allowed a chain reaction")
            return Reason(text, _chain(after, reply, DANGER), kind)
        taken = _taken(position, best[0])
        if len(taken) >= max(_FEWEST, len(_taken(position, played[0])) + 1):
            text = tr(
                "{} would have taken {} of {}'s cells in a chain reaction.",
                cell_text(best[0]),
                len(taken),
                names[1],
            )
            kind = translatable("Missed a chain reaction")
            return Reason(text, _chain(position, best[0], BETTER), kind)
        return None

    def _greediest(self, position: BurstPosition) -> int | None:
        moves = self.game.legal_moves(position)
        return max(moves, key=lambda move: len(_taken(position, move)), default=None)


def _taken(position: BurstPosition, move: int | None) -> list[int]:
    """The other side's cells that are no longer theirs after the move."""
    after = position.levels if move is None else position.play(move).levels
    player = position.player
    pairs = enumerate(zip(position.levels, after, strict=True))
    return [cell for cell, (old, new) in pairs if old * player < 0 <= new * player]


def _chain(position: BurstPosition, move: int | None, label: str) -> tuple[Spot, ...]:
    taken = (Spot(divmod(c, SIZE), position.player, "", True) for c in _taken(position, move))
    return Spot(divmod(move or 0, SIZE), position.player, label), *taken
