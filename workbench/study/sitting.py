"""A sitting of practice: a few cards or puzzles, one after another."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum, auto

from engines.game import Move
from workbench.study.deck import Card
from workbench.study.tree import Node, Study

MOST_CARDS, PUZZLES = 10, 5  # in one sitting


class Stage(Enum):
    ASKING = auto()
    WAITING = auto()  # for a puzzle's reply
    REFUTING = auto()  # The board shows a wrong answer, and what comes of it.
    DONE = auto()


@dataclass
class Exercise:
    study: Study
    node: Node  # where the question stands
    answers: Sequence[Move]  # the best first
    card: Card | None = None
    moves_left: int = 0  # of a puzzle
    stage: Stage = Stage.ASKING


@dataclass
class Sitting:
    cards: list[Card] = field(default_factory=list)
    puzzle_moves: int = 0  # With these, it is of puzzles and has no cards.
    is_own: bool = True  # whether the mistakes are known to be the user's
    number: int = 0  # of the exercise that is showing, from 1
    results: dict[int, bool] = field(default_factory=dict)  # by number: right at the first try

    @property
    def size(self) -> int:
        return PUZZLES if self.puzzle_moves else len(self.cards)

    @property
    def is_at_end(self) -> bool:
        return self.number >= self.size


@dataclass
class Streak:
    """Answers in a row that were right at the first try."""

    now: int = 0
    best: int = 0

    def count(self, is_right: bool) -> None:
        self.now = self.now + 1 if is_right else 0
        self.best = max(self.best, self.now)
