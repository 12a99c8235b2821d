"""A study: a game and a tree of its positions."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, Self

from engines.game import Game, Move, Position, Step


@dataclass(eq=False, repr=False)
class Node:
    position: Position
    move: Move | None = None  # None at the root and for a set-up position
    parent: "Node | None" = None
    children: list["Node"] = field(default_factory=list)  # the main line first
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


@dataclass(frozen=True, eq=False)
class Study:
    game: Game[Any, Any]
    root: Node

    @classmethod
    def from_steps(cls, game: Game[Any, Any], steps: Sequence[Step]) -> Self:
        root = node = Node(steps[0].position)
        for move, position in steps[1:]:
            node.children.append(Node(position, move, node))
            node = node.children[0]
        return cls(game, root)

    @classmethod
    def new(cls, game: Game[Any, Any]) -> Self:
        return cls(game, Node(game.start()))
