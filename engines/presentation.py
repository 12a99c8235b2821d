"""How a game is shown to people in words. No search or learner looks at this."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from engines.support.translation import tr

if TYPE_CHECKING:
    from engines.game import Move, Position, Step


class Presentation:
    # Regular expressions for each player's pieces in a diagram, so that a terminal can colour them.
    piece_patterns: tuple[str, ...] = ()
    piece_colours = ("red", "yellow")  # each is red, yellow or blue
    standing_name = ""  # what `standing` measures

    def __init__(self, game: Any) -> None:
        self.game = game

    def diagram(self, position: "Position") -> str:
        """The board on several lines. The game's `read` takes it back."""
        return str(self.game.text(position))

    def player_name(self, player: int) -> str:
        if self.game.player_count == 1:
            return tr("Player")
        return tr(self.piece_colours[player < 0].capitalize())

    def status(self, position: "Position") -> str:
        """Whose turn it is, or how the game ended."""
        if outcome := self.game.outcome(position):
            return str(outcome.description)
        return tr("{} to move", self.player_name(self.game.player(position)))

    def standing(self, position: "Position") -> float | None:
        """In a one-player game, how well things stand, from -1 to 1, where that is plain to see."""
        return None

    def move_label(self, move: "Move") -> str:
        """A move in a few characters, for tables."""
        return str(self.game.move_text(move))

    def move_record(self, position: "Position", move: "Move") -> dict[str, Any]:
        """What a move adds to its candidate's JSON."""
        return {}

    def directions(self, steps: Sequence["Step"]) -> list[str]:
        """Lines that tell a person how to make these moves, where their text is hard to follow."""
        return []

    def share_text(self, steps: Sequence["Step"]) -> str:
        """The game so far, in the form that its players pass around."""
        return self.game.text(steps[-1].position) or self.diagram(steps[-1].position)
