"""A study: a game and a tree of its positions, with comments and what analysis has found."""

import secrets
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Self

from engines.game import Game, Move, Position, Reading, Step
from engines.support.files import stamp_of
from workbench.study.finding import Finding
from workbench.study.grades import Grade

_TRIED_MOVES = 4


@dataclass(eq=False, repr=False, slots=True)
class Node:
    position: Position
    move: Move | None = None  # None at the root and for a set-up position
    parent: "Node | None" = None
    children: list["Node"] = field(default_factory=list)  # the main line first
    comment: str = ""
    finding: Finding | None = None  # the latest analysis of this position
    review: Finding | None = None  # the analysis by which the moves from here are graded
    reason: Finding | None = None  # the analysis, of the parent, with which an agent chose `move`
    grade: Grade | None = None  # of `move`
    last_visited: "Node | None" = None  # the child that stepping forward returns to

    @property
    def next(self) -> "Node | None":
        if self.last_visited in self.children:
            return self.last_visited
        return self.children[0] if self.children else None

    def onward(self) -> Iterator["Node"]:
        """This node, and those that stepping forward reaches."""
        node: Node | None = self
        while node is not None:
            yield node
            node = node.next

    def backward(self) -> Iterator["Node"]:
        """This node and its ancestors."""
        node: Node | None = self
        while node is not None:
            yield node
            node = node.parent

    def main_line(self) -> list["Node"]:
        """From this node on, whichever variations have been visited."""
        line = [self]
        while line[-1].children:
            line.append(line[-1].children[0])
        return line

    def line(self) -> list["Node"]:
        """The whole game that this node is part of."""
        return list(self.backward())[:0:-1] + list(self.onward())

    def subtree(self) -> Iterator["Node"]:
        """Parents before their children, and main lines before branches."""
        waiting = [self]
        while waiting:
            node = waiting.pop()
            yield node
            waiting += reversed(node.children)

    def child_by(self, move: Move) -> "Node | None":
        return next((child for child in self.children if child.move == move), None)


@dataclass(eq=False)
class Study:
    game: Game[Any, Any]
    root: Node
    opens_at: Node | None = None  # else at the end of the main line
    path: Path | None = None
    revision: int = 0  # counts the changes that are worth saving
    saved_revision: int = 0
    is_dealt: bool = False  # Its root is a start position, of some seed.
    is_played: bool = False  # A person has made moves in it as a game, and not just to try them.
    stamp: str = ""  # of its file, when that was last read or written
    notes: tuple[str, ...] = ()  # what did not come through from its file
    is_cut: bool = False  # Its file holds moves that the game's present rules do not allow.
    is_outdated: bool = False  # Its file's review no longer holds, and is still to be made again.
    name: str = ""  # of the record that it was read from
    is_example: bool = False  # It is one of ours, and can be opened again.
    is_exercise: bool = False  # Its moves are tries at a card or a puzzle.
    own_side: int = 0  # that the user played in a game from elsewhere, if that is known
    date: float = 0  # of the game in a file, in seconds since 1970
    seats: dict[int, str] = field(default_factory=dict)  # agents' specs, once a game has begun
    players: dict[int, str] = field(default_factory=dict)  # their names, where those are known

    @classmethod
    def from_steps(cls, game: Game[Any, Any], steps: Sequence[Step]) -> Self:
        root = node = Node(steps[0].position)
        for move, position in steps[1:]:
            node.children.append(Node(position, move, node))
            node = node.children[0]
        return cls(game, root)

    @classmethod
    def from_reading(cls, game: Game[Any, Any], reading: Reading) -> Self:
        study = cls.from_steps(game, reading.steps)
        nodes = list(study.root.onward())
        study.opens_at = nodes[reading.shown]
        study.players = dict(reading.players)
        for index, comment in reading.comments.items():
            nodes[index].comment = comment
        return study

    @classmethod
    def new(cls, game: Game[Any, Any], seed: int | None = None) -> Self:
        """Without a seed, a game of chance starts differently each time."""
        start = game.start(secrets.randbelow(10**6) if seed is None else seed)
        return cls(game, Node(start), is_dealt=True)

    def would_undo_changes_to(self, path: Path) -> bool:
        """Whether that is this study's file, and another window or program has since written it."""
        is_own = self.path is not None and self.path.resolve() == path.resolve()
        return is_own and stamp_of(path) not in ("", self.stamp)

    @property
    def is_unsaved(self) -> bool:
        return self.revision != self.saved_revision

    @property
    def holds_work(self) -> bool:
        """A few moves that were tried out are no work, and nor is an agent's endless game."""
        is_endless = bool(self.game.ply_cap)
        if self.is_exercise and not self.is_played:
            return any(node.comment for node in self.root.subtree())
        if self.is_played or (self.revision > _TRIED_MOVES and not is_endless):
            return True
        return any(
            node.comment or node.review or (node.reason and not is_endless)
            for node in self.root.subtree()
        )

    @property
    def is_long(self) -> bool:
        return not self.game.ply_cap and len(self.root.main_line()) - 1 > _TRIED_MOVES

    @property
    def is_worth_keeping(self) -> bool:
        """Whether the library should list it.

        A position that was pasted is not, unless it is a whole game.
        """
        if self.is_example and not self.revision:
            return False
        if self.path or self.holds_work:
            return True
        game = self.game
        (root, *moves) = self.root.main_line()
        if self.is_exercise or self.is_example or not moves:
            return False
        is_whole = self.is_dealt or root.position == game.start()
        is_record = self.name or (self.players and not self.seats)
        has_ended = is_whole and game.outcome(moves[-1].position)
        return bool(is_record or has_ended or moves[-1].reason)

    @property
    def is_users_own(self) -> bool:
        """Anything but an untouched example or a new board."""
        return self.revision > 0 or not (self.is_example or self.is_dealt)

    @property
    def first_shown(self) -> Node:
        *_, last = self.root.onward()
        return self.opens_at or last
