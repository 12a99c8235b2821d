"""How a game is shown to people in words. No search or learner looks at this."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Any, NamedTuple, Protocol

from engines.position import Cell, Move, Outcome, Position, Step
from engines.support.translation import tr, translatable

PLAYED, BETTER, DANGER = "?", "✓", "!"  # the usual labels of spots
THEME_COLOURS = ("red", "yellow", "blue", "white", "black")  # Each theme has its own shades.


class Spot(NamedTuple):
    """A cell to point at, in a player's colour."""

    cell: Cell
    player: int
    label: str = ""
    is_distant: bool = False  # It matters only after some other move.


class Reason(NamedTuple):
    """Why a move was not the best: a sentence or two, and where to look."""

    text: str
    spots: tuple[Spot, ...] = ()
    kind: str = ""  # of mistake, in English, such as "Missed a block". The library counts by it.


class RecordFormat(NamedTuple):
    """The kind of file in which a game's players keep their games."""

    suffix: str
    title: str


class ShownGame(Protocol):
    """What a presentation asks of its game. Every `Game` has these."""

    player_count: int

    def player(self, position: Position) -> int: ...
    def is_chance(self, position: Position) -> bool: ...
    def outcome(self, position: Position) -> Outcome | None: ...
    def text(self, position: Position) -> str: ...
    def move_text(self, move: Move) -> str: ...


class Presentation:
    # Regular expressions for each player's pieces in a diagram, so that a terminal can colour them.
    piece_patterns: tuple[str, ...] = ()
    piece_colours = ("red", "yellow")  # each is one of THEME_COLOURS, or #rrggbb
    move_heading = translatable("Move")  # of a column of moves
    no_moves_left = translatable("The game is over. Step back to see the choices.")
    standing_name = ""  # what `standing` measures
    record_format: RecordFormat | None = None  # of `record_text`
    pages: tuple[str, ...] = ()  # the names of its own pages beside the board
    reviews_luck = False  # whether a review also measures what chance gave each player

    def __init__(self, game: ShownGame) -> None:
        self.game = game

    def diagram(self, position: Position) -> str:
        """The board on several lines. The game's `read` takes it back."""
        return self.game.text(position)

    def player_name(self, player: int) -> str:
        if self.game.player_count == 1:
            return tr("Player")
        return tr(self.piece_colours[player < 0].capitalize())

    def status(self, position: Position) -> str:
        """Whose turn it is, or how the game ended."""
        if outcome := self.game.outcome(position):
            return outcome.description
        return tr("{} to move", self.player_name(self.game.player(position)))

    def match_status(self, position: Position) -> str:
        """The score and the rules of a match, in words."""
        return ""

    def score_before(self, position: Position) -> str:
        """The score of a match before this game, with the first player's first."""
        return ""

    def match_chance(self, position: Position, player: int, equity: float) -> float | None:
        """In a match, a player's chance to win it, given their equity in this game."""
        return None

    def begins_game(self, before: Position, position: Position) -> bool:
        """Whether a position that was set up after another is the start of the next game."""
        return self.game.outcome(before) is not None

    def players_in(self, comment: str) -> dict[int, str]:
        """Studies of releases up to `ca14dc2` have a record's names only in their first comment."""
        return {}

    def date_in(self, record: str) -> datetime | None:
        """When a game was played, if the text of its file says."""
        return None

    def standing(self, position: Position) -> float | None:
        """In a one-player game, how well things stand, from -1 to 1, where that is plain to see."""
        return None

    def move_label(self, move: Move) -> str:
        """A move in a few characters, for tables."""
        return self.game.move_text(move)

    def move_record(
        self, position: Position, move: Move, details: Mapping[str, Any]
    ) -> dict[str, Any]:
        """What a move, with an agent's `details` of it, adds to its candidate's JSON."""
        return dict(details)

    def are_sound(self, details: Mapping[str, Any]) -> bool:
        """Whether the details of a stored candidate have the types that this game expects."""
        return True

    def is_belief(self, details: Mapping[str, Any]) -> bool:
        """Whether a stored candidate's win chance is only a belief, which no proof replaces."""
        return False

    def score_parts(self, details: Mapping[str, Any]) -> list[str]:
        """Lines that say what a candidate's score is made of."""
        return []

    def move_name(self, position: Position, move: Move) -> str:
        """Like `move_label`, for a game whose players name a move by the board's shape."""
        return self.move_label(move)

    def move_caption(self, position: Position, move: Move) -> str:
        """A move in a list, where the position in which it was made is not in sight."""
        return self.move_name(position, move)

    def move_phrase(self, position: Position, move: Move) -> str:
        """A move inside a sentence, such as "column 4"."""
        return self.move_name(position, move)

    def move_told(self, position: Position, move: Move, name: str = "") -> str:
        """Tell a move in a sentence, such as "Red played column 4".

        `name` is the player's own, where that is known.
        """
        phrase = self.move_phrase(position, move)
        if self.game.player_count == 1:
            return tr("The move was {}", phrase)
        return tr("{} played {}", name or self.player_name(self.game.player(position)), phrase)

    def announcement(self, position: Position, move: Move) -> str:
        """For a move that players say aloud, since it cannot be seen on the board."""
        return ""

    def is_prelude(self, position: Position, move: Move) -> bool:
        """Whether a list of moves shows it only as the start of the next, as a roll of the dice."""
        return False

    def move_worth(self, position: Position, move: Move) -> str:
        """What a move achieves, where that is plain as soon as it is made."""
        return ""

    def line_worth(self, position: Position, line: Sequence[Move]) -> str:
        """What stands out in a line of play, in the players' words."""
        return ""

    def reason(
        self, position: Position, played: Sequence[Move], best: Sequence[Move]
    ) -> Reason | None:
        """Say in the game's own terms why the played line is worse than the best."""
        return None

    def consequence(
        self, position: Position, played: Sequence[Move], best: Sequence[Move]
    ) -> Reason | None:
        """Like `reason`, where the end is too far off to see: what the next few moves bring."""
        return None

    def mistake_kind(self, position: Position, move: Move) -> str:
        """Name the kind of a mistake that has no reason."""
        return ""

    def remark(self, position: Position, details: Mapping[str, Any]) -> str:
        """Why the move with these details is the best, where its score alone would mislead."""
        return ""

    def threats(self, position: Position) -> Sequence[Spot] | None:
        """What each side threatens. None leaves that to the rules alone."""
        return None

    def is_reviewed(self, position: Position) -> bool:
        """Luck gets no grade, but may be measured."""
        return self.reviews_luck or not self.game.is_chance(position)

    def review_notes(self, start: Position) -> list[str]:
        """What a reader of the review of a game from `start` must bear in mind."""
        return []

    def decision_kind(self, position: Position, move: Move, lead: float) -> str:
        """What a review counts a move as, given its `lead` over the others. Empty leaves it out."""
        return translatable("moves")

    def landmarks(self) -> dict[str, Position]:
        """Well-known opening positions by name, in which to watch a learner change its mind."""
        return {}

    def other_texts(self, position: Position) -> dict[str, str]:
        """The position as other programs write it, by program. The game's `read` takes these."""
        return {}

    def facts(self, position: Position) -> dict[str, Any]:
        """What a position adds to its JSON."""
        return {}

    def figures(self, end: Position) -> dict[str, float]:
        """What players compare one-player games by, besides their points."""
        return {}

    def figure_titles(self) -> dict[str, str]:
        """The titles of the game's own figures that a match's table shows."""
        return {}

    def record_text(
        self, steps: Sequence[Step], comments: Mapping[int, str], players: Mapping[int, str]
    ) -> str:
        """A line of play with its comments, by step, as a file of the `record_format`."""
        raise NotImplementedError

    def directions(self, steps: Sequence[Step]) -> list[str]:
        """Lines that tell a person how to make these moves, where their text is hard to follow."""
        return []

    def share_text(self, steps: Sequence[Step]) -> str:
        """The game so far, in the form that its players pass around."""
        return self.game.text(steps[-1].position) or self.diagram(steps[-1].position)
