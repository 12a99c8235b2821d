"""The open study, the current node in it, and undo and redo for every change."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from engines.game import Game, Move, Position
from workbench.study.tree import Node, Study

_UNDO_LIMIT = 1_000


def _nothing() -> None:
    pass


@dataclass(frozen=True)
class _Change:
    before: tuple[Study, Node]
    after: tuple[Study, Node]
    apply: Callable[[], None]
    revert: Callable[[], None]


class Document:
    def __init__(self, study: Study) -> None:
        self.study = study
        *_, self.node = study.root.onward()
        self.listeners: list[Callable[[], None]] = []
        self._done: deque[_Change] = deque(maxlen=_UNDO_LIMIT)
        self._undone: list[_Change] = []

    @property
    def game(self) -> Game[Any, Any]:
        return self.study.game

    @property
    def position(self) -> Position:
        return self.node.position

    @property
    def can_undo(self) -> bool:
        return bool(self._done)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def open(self, study: Study) -> None:
        """Show another study, at the end of its main line."""
        *_, last = study.root.onward()
        self._commit(study, last)

    def play(self, move: Move) -> None:
        """Follow `move`, adding a branch if it is new. An illegal move changes nothing."""
        siblings = self.node.children
        known = next((child for child in siblings if child.move == move), None)
        if known is not None:
            self._commit(self.study, known)
            return
        child = Node(self.game.play(self.position, move), move, self.node)
        self._commit(
            self.study, child, lambda: siblings.append(child), lambda: siblings.remove(child)
        )

    def go_to(self, node: Node | None) -> None:
        """Move within the study. This is not a change, so it is not undone."""
        if node is not None and node is not self.node:
            self._show(self.study, node)

    def back(self) -> None:
        self.go_to(self.node.parent)

    def forward(self) -> None:
        self.go_to(self.node.next)

    def to_start(self) -> None:
        self.go_to(self.study.root)

    def to_end(self) -> None:
        *_, last = self.node.onward()
        self.go_to(last)

    def undo(self) -> None:
        if self._done:
            change = self._done.pop()
            self._undone.append(change)
            change.revert()
            self._show(*change.before)

    def redo(self) -> None:
        if self._undone:
            self._apply(self._undone.pop())

    def _commit(
        self,
        study: Study,
        node: Node,
        apply: Callable[[], None] = _nothing,
        revert: Callable[[], None] = _nothing,
    ) -> None:
        self._undone.clear()
        self._apply(_Change((self.study, self.node), (study, node), apply, revert))

    def _apply(self, change: _Change) -> None:
        change.apply()
        self._done.append(change)
        self._show(*change.after)

    def _show(self, study: Study, node: Node) -> None:
        self.study, self.node = study, node
        if node.parent is not None:
            node.parent.last_visited = node
        for listener in self.listeners:
            listener()
