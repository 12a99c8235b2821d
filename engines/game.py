"""The interface that every game meets, and the further ones that only some games do.

A position is an immutable, hashable value that only its game looks into. So is a move.
"""

from abc import ABC, abstractmethod
from bisect import bisect
from collections.abc import Callable, Generator, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from enum import IntEnum, StrEnum
from functools import cached_property
from itertools import accumulate
from random import Random
from typing import TYPE_CHECKING, Any, ClassVar, Generic, NamedTuple, TypeVar

from engines.position import Cell as Cell
from engines.position import Move as Move
from engines.position import Outcome as Outcome
from engines.position import Position as Position
from engines.position import Step as Step
from engines.presentation import Presentation
from engines.support.errors import PlyscopeError, SettingError, UserCodeError
from engines.support.registry import Declared
from engines.support.settings import Settings, Value
from engines.support.spec import format_spec
from engines.support.text import Line, content_lines, drop_title, is_title
from engines.support.translation import tr

if TYPE_CHECKING:  # A small agent's process does without NumPy.
    import numpy as np
    from numpy.typing import NDArray

PositionT = TypeVar("PositionT")
MoveT = TypeVar("MoveT")

FIRST_PLAYER, SECOND_PLAYER, NOBODY = 1, -1, 0
# No game of random moves, and no run of chance moves, may be longer.
MAX_RANDOM_PLIES = 10_000


class _Mover(IntEnum):
    CHANCE = 0

    def __repr__(self) -> str:
        return self.name


CHANCE = _Mover.CHANCE  # whose turn it is when dice or cards decide


@dataclass(frozen=True)
class Reading:
    """What a text held: its steps, and whatever the reader skipped."""

    steps: tuple[Step, ...]
    notes: tuple[str, ...] = ()
    shown: int = -1  # which step the text stands for; any later ones are its continuation
    comments: Mapping[int, str] = field(default_factory=dict)  # by step
    # The settings that the game would need, to make use of all that the text holds.
    needs: Mapping[str, Value] = field(default_factory=dict)
    players: Mapping[int, str] = field(default_factory=dict)  # their names

    @property
    def position(self) -> Position:
        return self.steps[self.shown].position


class Game(Declared, ABC, Generic[PositionT, MoveT]):
    """A game's rules and notation. No method here waits for the compiler."""

    # The characters of this game's notations, to tell a title from a mistyped position.
    notation_symbols = ""
    presentation_type: ClassVar[type[Presentation]] = Presentation
    file_suffixes: ClassVar[tuple[str, ...]] = ()  # of files that hold only this game
    player_count = 1
    ply_cap: int | None = None  # where a match cuts off a game that may never end

    def __init__(self, settings: Settings | None = None) -> None:
        self.settings = settings or self.settings_type()

    @property
    def spec(self) -> str:
        """The text from which `make_game` builds this game again."""
        return format_spec(self.name, self.settings.changed())

    @cached_property
    def presentation(self) -> Presentation:
        return self.presentation_type(self)

    @abstractmethod
    def start(self, seed: int = 0) -> PositionT:
        """The start position. Only games with chance use the seed."""

    @property
    def plays_matches(self) -> bool:
        """Whether its start is that of a match, in which one game follows another."""
        return False

    def next_game(self, position: PositionT, seed: int = 0) -> PositionT | None:
        """The start of a match's next game, once this one has ended.

        None unless a match goes on.
        """
        return None

    def resignations(self, position: PositionT, player: int) -> Sequence[PositionT]:
        """The ends that a player may offer in place of playing on, the cheapest first."""
        return ()

    def terms(self, position: PositionT) -> str:
        """Names what a position is played for, if that is not the usual.

        An analysis or a card is stored with it. One that lacks it took no account of it.
        """
        return ""

    def carry_over(self, other: "Game[Any, Any]", position: Position) -> PositionT | None:
        """`position`, of this game with `other` settings, if it is worth keeping under these."""
        return None

    def adopted(self, position: PositionT) -> PositionT:
        """A position that the user has brought into the window, ready to be played on."""
        return position

    def sensible_moves(self, position: PositionT, moves: Sequence[MoveT]) -> Sequence[MoveT]:
        """The legal `moves`, less those that the rules alone show to be pointless."""
        return moves

    def view(self, position: PositionT) -> PositionT:
        """What a player may know of a position, which is all that agents are given."""
        return position

    def has_changed_since(self, fingerprint: object) -> bool:
        """Whether the rules differ from those that a study, a card or a model was made under."""
        return bool(fingerprint and self.fingerprint and fingerprint != self.fingerprint)

    def plays_models_of(self, spec: str) -> bool:
        """Whether a model that was trained on the game `spec` can play this one."""
        return spec == self.spec

    def is_title(self, line: Line) -> bool:
        return is_title(line, self.notation_symbols)

    def resemblance(self, text: str) -> float:
        """From 0 to 1: how much `text` looks like this game's, even if it cannot be read."""
        return 0

    @classmethod
    def check_file(cls, suffix: str, start: bytes) -> None:
        """Raises FileError, with advice, for a kind of this game's files that cannot be read."""

    def batch_lines(self, text: str) -> tuple[list[Line], list[str]]:
        """Split a text that has a position on each line.

        It returns the lines, and notes for the user. What can be read is never a title.
        """
        lines = content_lines(text)
        with suppress(PlyscopeError):
            if lines and self.read(lines[0].text):
                return lines, []
        return drop_title(lines, self.is_title)

    @abstractmethod
    def read(self, text: str) -> Reading:
        """Read any of the game's notations."""

    def parse(self, text: str) -> PositionT:
        position: PositionT = self.read(text).position
        return position

    def transposition_key(self, position: PositionT) -> str:
        """The same for positions whose moves count together, however they were reached.

        The library stores a hash of it, so a change needs a new version of that format.
        """
        return f"{self.spec} {self.text(position)}"

    def parse_stored(self, text: str) -> PositionT:
        """`parse` for a text from a study or a card, which an earlier release may have written."""
        return self.parse(text)

    @abstractmethod
    def text(self, position: PositionT) -> str:
        """The canonical one-line text."""

    @abstractmethod
    def parse_move(self, position: PositionT, text: str) -> MoveT:
        """The move that `text` spells; `play` decides whether it is legal."""

    @abstractmethod
    def move_text(self, move: MoveT) -> str: ...

    @abstractmethod
    def play(self, position: PositionT, move: MoveT) -> PositionT:
        """The position after `move`. Raises IllegalMoveError."""

    def step(self, position: PositionT, move: MoveT) -> PositionT:
        """`play` for a search, which knows that the move is legal."""
        return self.play(position, move)

    @abstractmethod
    def outcome(self, position: PositionT) -> Outcome | None:
        """None while the game goes on."""

    def legal_moves(self, position: PositionT) -> Sequence[MoveT] | None:
        """None where the moves are too many to list; see `ListableGame`."""
        return None

    def player(self, position: PositionT) -> int:
        """Whose turn it is: FIRST_PLAYER, SECOND_PLAYER or CHANCE."""
        return FIRST_PLAYER

    def is_chance(self, position: PositionT) -> bool:
        return self.player(position) == CHANCE and self.outcome(position) is None

    def points(self, position: PositionT) -> float:
        """What a one-player game has scored so far."""
        return 0

    def grid(self, position: PositionT) -> Sequence[Sequence[str]]:
        """The board for agents to read: rows of short strings, from the top. Empty cells are ""."""
        return ()

    def observation(self, position: PositionT) -> "NDArray[np.float32]":
        """The position as the mover sees it, in the numbers that a network is given."""
        raise SettingError("{} gives no observations for a network to look at", self.name)

    def watch_kernels(self) -> Callable[[], None]:
        """Gives a call that raises any error which a user's rules meet in a kernel from now on.

        A kernel cannot raise one, so make that call before any of its results is used.
        """
        return lambda: None

    def count_sequences(self, position: PositionT, depth: int) -> int | None:
        """Perft, for a game that has a faster way than playing every move."""
        return None

    def line_text(self, moves: Sequence[MoveT]) -> str:
        texts = [self.move_text(move) for move in moves]
        return (", " if any(" " in text for text in texts) else " ").join(texts)


class ListableGame(Game[PositionT, MoveT]):
    """A game whose moves can be listed."""

    @property
    def all_moves(self) -> Sequence[MoveT] | None:
        """Every move that a player can ever make, if the game says."""
        return None

    def features_for(self, position: PositionT, player: int) -> Any:
        """`features` as that player sees them, in a game whose features take a side."""
        return self.features(position)

    def observation(self, position: PositionT) -> "NDArray[np.float32]":
        import numpy as np

        player = self.player(position)
        viewer = FIRST_PLAYER if player == CHANCE else player
        return np.array(self.features_for(self.view(position), viewer), np.float32)

    def forfeit(self, position: PositionT, player: int) -> float:
        """The reward for giving up here, which is no better than any way of playing on."""
        return 1 - self.player_count

    def features(self, position: PositionT) -> Any:
        """The position as numbers, always in one shape."""
        raise self.no_features()

    def no_features(self) -> SettingError:
        return SettingError(
            "a network needs numbers to look at, and {} has no features(position). Add that "
            "method, or train td, whose table needs none.",
            self.name,
        )

    @abstractmethod
    def legal_moves(self, position: PositionT) -> Sequence[MoveT]:
        """Empty exactly when the game is over. Where chance decides, its outcomes."""

    def options(self, position: PositionT) -> Sequence[MoveT]:
        """`legal_moves` for a search, which knows that the game is not over."""
        return self.legal_moves(position)

    def result(self, position: PositionT) -> float | None:
        """None until the end; then a number, the more the better for the first player."""
        if (outcome := self.outcome(position)) is None:
            return None
        return outcome.points if outcome.winner is None else outcome.winner

    def chances(self, position: PositionT) -> Sequence[float]:
        """Where chance decides: the probability of each of the legal moves."""
        count = len(self.options(position))
        return [1 / count] * count

    def draw(self, position: PositionT, fraction: float) -> MoveT:
        """The outcome that a random number from 0 to 1 picks, where chance decides."""
        ends = list(accumulate(self.chances(position)))
        return self.options(position)[bisect(ends, fraction * ends[-1], hi=len(ends) - 1)]

    def random_moves(self, position: PositionT, rng: Random) -> Iterator[Step]:
        """A game at random from `position` to the end."""
        for _ in range(MAX_RANDOM_PLIES):
            if self.result(position) is not None:
                return
            if self.player(position) == CHANCE:
                move = self.draw(position, rng.random())
            else:
                moves = self.options(position)
                move = moves[int(rng.random() * len(moves))]
            yield Step(move, position := self.step(position, move))
        raise self.endless()

    def play_out(self, position: PositionT, rng: Random) -> float:
        """The result of `random_moves`."""
        for step in self.random_moves(position, rng):
            position = step.position
        return self.result(position) or 0

    def settle(self, position: PositionT, rng: Random, log: list[MoveT] | None = None) -> PositionT:
        """Let chance move until it is a player's turn, or the end. Its moves are added to `log`."""
        for _ in range(MAX_RANDOM_PLIES):
            if self.result(position) is not None or self.player(position) != CHANCE:
                return position
            position = self.step(position, move := self.draw(position, rng.random()))
            if log is not None:
                log.append(move)
        raise self.endless()

    def endless(self) -> PlyscopeError:
        return UserCodeError(
            "the game never ends: it was still going after {:,} random moves", MAX_RANDOM_PLIES
        )


def replayed(game: Game[Any, Any], start: Position, texts: Sequence[str]) -> Iterator[Step]:
    """The start and each move, as far as they are legal, since a user's rules may have changed."""
    yield Step(None, position := start)
    with suppress(PlyscopeError):
        for text in texts:
            move = game.parse_move(position, text)
            yield Step(move, position := game.play(position, move))


class DraftField(NamedTuple):
    """A part of a position that is not on the board, such as the side to move."""

    name: str
    value: str
    choices: tuple[str, ...] = ()  # none for free text
    width: int = 11  # of free text, in characters
    applies: bool = True  # It is hidden while it does not.


class EditableGame(Game[PositionT, MoveT]):
    """A game whose board can be painted. On the way, a draft may break the rules."""

    is_drawn = False  # with strokes of a pen, and not cell by cell

    @property
    @abstractmethod
    def brushes(self) -> Sequence[str]:
        """What can be painted, by name. The last brush erases."""

    @abstractmethod
    def blank(self, draft: PositionT) -> PositionT:
        """`draft` with nothing on the board."""

    @abstractmethod
    def paint(self, draft: PositionT, cell: Cell, brush: int) -> PositionT: ...

    def draft_fields(self, draft: PositionT) -> Sequence[DraftField]:
        return ()

    def with_field(self, draft: PositionT, name: str, value: str) -> PositionT:
        """Raises NotationError for a value that the field cannot take."""
        return draft

    @abstractmethod
    def check(self, draft: PositionT) -> None:
        """Raise ImpossiblePositionError unless the draft is a real position."""

    def finished(self, draft: PositionT) -> PositionT:
        """What becomes of a draft that has passed the check, when it is taken."""
        return draft


@dataclass(frozen=True)
class Verdict:
    """The result of a move under perfect play, for the player who makes it."""

    result: int  # 1 win, 0 draw, -1 loss
    moves: int | None = None  # how many more moves the winner makes, where that is known
    score: float | None = None  # the game's exact score, likewise

    def __str__(self) -> str:
        if self.result and self.moves:
            return tr("win in {}", self.moves) if self.result > 0 else tr("loss in {}", self.moves)
        return (tr("draw"), tr("win"), tr("loss"))[self.result]


class Solver(ABC):
    """An exact solver, which remembers what it has learned from one position to the next."""

    nodes: int  # positions searched so far

    @abstractmethod
    def judge(self, position: Position, move: Move) -> Generator[None, None, Verdict]:
        """Solve one move, yielding every few milliseconds so that the caller can give up."""

    @abstractmethod
    def result(self, position: Position, move: Move) -> Generator[None, None, int]:
        """Like `judge`, but only 1, 0 or -1 for a win, draw or loss, which is much cheaper."""

    @abstractmethod
    def best_line(self, position: Position, move: Move, verdict: Verdict) -> list[Move]:
        """`move` and as much perfect play after it as is cheap to find."""

    @abstractmethod
    def promising_first(self, position: Position) -> Sequence[Move]:
        """The legal moves in the order in which they are best solved."""

    @abstractmethod
    def forget(self) -> None:
        """Clear the memory of earlier searches."""


class SolvableGame(ListableGame[PositionT, MoveT]):
    """A game with an exact solver."""

    @abstractmethod
    def solver(self, book: bool = True) -> Solver:
        """A new solver, which uses an opening book if `book` and the game has one."""


class Key(StrEnum):
    LEFT = "←"
    RIGHT = "→"
    DOWN = "↓"
    CLOCKWISE = "↻"
    ANTICLOCKWISE = "↺"
    HOLD = "hold"
    DROP = "drop"


class Controller(ABC):
    """Turns keys into a move, by steering a piece that falls."""

    @property
    @abstractmethod
    def place(self) -> object:
        """Differs after each key that did something."""

    @property
    @abstractmethod
    def height(self) -> int: ...

    @property
    @abstractmethod
    def is_resting(self) -> bool: ...

    @property
    @abstractmethod
    def fall_seconds(self) -> float:
        """The time that a piece takes to fall one row."""

    @abstractmethod
    def press(self, key: Key) -> Move | None:
        """Gives the move once it has been made."""


class RealTimeGame(Game[PositionT, MoveT]):
    """A game that a person plays against the clock."""

    @property
    def used_keys(self) -> Sequence[Key]:
        return list(Key)

    @abstractmethod
    def controller(self, position: PositionT) -> Controller:
        """The game is not over."""


class Frame(NamedTuple):
    """Where a board lies in a picture, in pixels."""

    left: float
    top: float
    width: float
    height: float
    rows: int
    columns: int


@dataclass(frozen=True)
class Sighting:
    position: Position
    frame: Frame
    doubts: dict[Cell, str]  # the cells that may be wrong, and what each was taken for

    @property
    def warning(self) -> str:
        cells = (
            tr("row {}, column {} ({})", r + 1, c + 1, tr(guess))
            for (r, c), guess in self.doubts.items()
        )
        return tr("check the doubtful cells: {}", "; ".join(cells)) if self.doubts else ""


class PictureGame(Game[PositionT, MoveT]):
    """A game whose positions can be read from a picture."""

    picture_sizes: tuple[tuple[int, int], ...]  # the rows and columns that a board may have

    @abstractmethod
    def see(self, picture: Any, frame: Frame | None = None) -> Sighting:
        """Read the board in `frame`, or find it first. Raises NoBoardError."""
