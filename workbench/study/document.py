"""The open studies, the current node in each, and undo and redo for every change."""

from collections import deque
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from engines.game import Game, Move, Position
from workbench.study.finding import Finding
from workbench.study.grades import grade
from workbench.study.tree import Node, Study
from workbench.study.turns import Turn, turns_of

_UNDO_LIMIT = 1_000
_MOST_OPENINGS = 50  # to undo; each holds a whole study, with its analyses


def _nothing() -> None:
    pass


@dataclass(frozen=True)
class _Change:
    before: tuple[Study, Node]
    after: tuple[Study, Node]
    apply: Callable[[], None]
    revert: Callable[[], None]
    commented: Node | None

    @property
    def opens(self) -> bool:
        return self.before[0] is not self.after[0]


@dataclass(eq=False)
class Tab:
    """An open study, with its own history."""

    study: Study
    node: Node
    done: deque[_Change] = field(default_factory=lambda: deque(maxlen=_UNDO_LIMIT))
    undone: list[_Change] = field(default_factory=list)


class Document:
    """Every edit is to the study of the tab in front."""

    def __init__(self, *studies: Study, front: int = 0) -> None:
        self.tabs = [Tab(study, study.first_shown) for study in studies]
        self.tab = self.tabs[front]
        self.listeners: list[Callable[[], None]] = []
        self._turns: tuple[object, list[Turn]] = None, []
        self._taken_back = set[Node]()
        self.has_played = False  # whether a move that was just played led to this node
        self.shape_revision = 0  # counts the changes to any tree's shape
        self._show(self.study, self.node)

    @property
    def study(self) -> Study:
        return self.tab.study

    @property
    def node(self) -> Node:
        return self.tab.node

    @property
    def game(self) -> Game[Any, Any]:
        return self.study.game

    @property
    def position(self) -> Position:
        return self.node.position

    @property
    def set_up_position(self) -> Position:
        """The position that the moves up to here began from."""
        return next(node for node in self.node.backward() if node.move is None).position

    @property
    def turns(self) -> list[Turn]:
        """The turns of the current line.

        Kept, since several parts ask at each move of a long game.
        """
        *_, last = self.node.onward()
        if self._turns[0] != (key := (last, self.study.root)):
            self._turns = key, turns_of(self.game, self.node.line(), self._turns[1])
        return self._turns[1]

    @property
    def can_undo(self) -> bool:
        return bool(self.tab.done)

    @property
    def can_redo(self) -> bool:
        return bool(self.tab.undone)

    def open(self, study: Study) -> None:
        """Open a study in a new tab. It replaces a tab with no work, which Undo brings back."""
        twin = next((tab for tab in self.tabs if _is_same(tab.study, study)), None)
        # One pasted position after another shares a tab. Nothing else pushes the user's own out.
        is_other = study.game.name != self.game.name or (
            not study.is_users_own and self.study.is_long
        )
        is_left_behind = is_other and self.study.is_users_own
        if twin:
            self.switch(twin)
            if not (twin.study is study or (study.path and twin.study.is_unsaved)):
                self.reopen(study)
        elif self.study.path or self.study.name or self.study.holds_work or is_left_behind:
            self.add_tab(study)
        else:
            self.reopen(study)

    def add_tab(self, study: Study) -> None:
        self.tabs.append(Tab(study, study.first_shown))
        self.switch(self.tabs[-1])

    def switch(self, tab: Tab) -> None:
        if tab is not self.tab:
            self.tab = tab
            self._show(tab.study, tab.node)

    def close(self, tab: Tab) -> None:
        """The last tab gives way to a new board."""
        place = self.tabs.index(tab)
        self.tabs.remove(tab)
        if not self.tabs:
            self.add_tab(Study.new(tab.study.game))
        elif tab is self.tab:
            self.switch(self.tabs[min(place, len(self.tabs) - 1)])
        else:
            self._notify()

    def reopen(self, study: Study) -> None:
        """Show what has become of this study, in the same tab. Undo brings the old one back."""
        self._commit(study, study.first_shown)

    def play(self, move: Move, reason: Finding | None = None) -> None:
        """Follow `move`, adding a branch if it is new. An illegal move changes nothing."""
        known = self.node.child_by(move)
        if known is None:
            self._attach(self.node, self._new_child(self.node, move, reason))
            return
        if reason:
            known.reason = reason
            self.study.revision += 1
        self._commit(self.study, known, has_played=True)

    def set_up(self, position: Position) -> None:
        """Go on from a position that no move leads to."""
        self._attach(self.node, Node(position, None, self.node))

    def play_on(self, position: Position) -> None:
        """Like `set_up`, for what happens in play: a resignation, or the next game of a match."""
        child = Node(position, None, self.node)
        self._edit({self.node: self._with_child(self.node, child)}, child, has_played=True)

    def adjust(self, position: Position) -> None:
        """Like `set_up`, but in place of a set-up position from which nothing has grown."""
        node, parent = self.node, self.node.parent
        if parent is None or node.move is not None or node.children or node.comment:
            self.set_up(position)
        else:
            new = Node(position, None, parent)
            self._edit({parent: [new if c is node else c for c in parent.children]}, new)

    def add_line(self, moves: Sequence[Move]) -> None:
        """Add the part of a line that is new as a branch, and stay here."""
        fork = self.node
        rest = list(moves)
        while rest and (known := fork.child_by(rest[0])):
            fork, rest = known, rest[1:]
        if rest:
            first = last = self._new_child(fork, rest[0])
            for move in rest[1:]:
                last.children.append(self._new_child(last, move))
                last = last.children[0]
            self._edit({fork: [*fork.children, first]}, self.node)

    def delete(self, node: Node) -> None:
        """Remove a node and all that follows it."""
        if parent := node.parent:
            shown = parent if node in self.node.backward() else self.node
            self._edit({parent: [c for c in parent.children if c is not node]}, shown)

    def promote(self) -> None:
        """Make the current line the main line."""
        orders = {
            node.parent: sorted(node.parent.children, key=lambda child: child is not node)
            for node in self.node.line()
            if node.parent and node.parent.children[0] is not node
        }
        if orders:
            self._edit(orders, self.node)

    def comment(self, text: str) -> None:
        """Typing on at one node is one change."""
        node, old = self.node, self.node.comment
        if text == old:
            return
        if self.tab.done and self.tab.done[-1].commented is node and not self.tab.undone:
            self.tab.done.pop().revert()
            old = node.comment
        apply, revert = (partial(setattr, node, "comment", value) for value in (text, old))
        self._commit(self.study, node, apply, revert, commented=node)

    def shorten(self, kept: int) -> bool:
        """Once the line is twice `kept` long, drop all before its last `kept` moves, for good.

        False if that would lose the user's own work, in which case nothing changes.
        """
        line = list(self.node.backward())
        if len(line) <= 2 * kept:
            return True
        if self.study.path or any(n.comment or len(n.children) > 1 for n in line[kept + 1 :]):
            return False
        root = self.study.root = line[kept]
        root.parent = root.move = root.reason = root.grade = self.study.opens_at = None
        self.tab.done.clear()
        self.shape_revision += 1
        self._notify()
        return True

    def note_findings(self, study: Study) -> None:
        """Call after adding results that are worth saving. They are not undone."""
        study.revision += 1
        self._notify()

    def note_change(self) -> None:
        """Tell the listeners of a change that is shown, but is no work to save."""
        self._notify()

    def go_to(self, node: Node | None) -> None:
        """Move within the study. This is not a change, so it is not undone."""
        if node is not None and node is not self.node:
            self._show(self.study, node)

    def go_before(self, node: Node) -> None:
        """To the position before `node`, with its move as the next one."""
        if node.parent is None:
            self.go_to(node)
        elif node.parent is not self.node or node is not self.node.next:
            node.parent.last_visited = node
            self._show(self.study, node.parent)

    def to_branch(self, offset: int) -> None:
        """To the next or the previous alternative: to the coming move, or else at the last fork."""
        if len(options := self.node.children) > 1 and self.node.next:
            self.go_before(options[(options.index(self.node.next) + offset) % len(options)])
            return
        for node in self.node.backward():
            if node.parent and len(siblings := node.parent.children) > 1:
                self.go_to(siblings[(siblings.index(node) + offset) % len(siblings)])
                return

    def back(self) -> None:
        self.go_to(self.node.parent)

    def back_to_turn_of(self, players: Collection[int]) -> bool:
        """Step back to before the last move of one of `players`, if there is one."""
        _, *earlier = self.node.backward()
        running = (node for node in earlier if self.game.outcome(node.position) is None)
        turn = next((node for node in running if self.game.player(node.position) in players), None)
        self._taken_back = {self.node, *earlier[: earlier.index(turn) + 1]} if turn else set()
        self.go_to(turn)
        return turn is not None

    def forward(self) -> None:
        self.go_to(self.node.next)

    def to_start(self) -> None:
        self.go_to(self.study.root)

    def to_end(self) -> None:
        *_, last = self.node.onward()
        self.go_to(last)

    def undo(self) -> None:
        if self.tab.done:
            change = self.tab.done.pop()
            self.tab.undone.append(change)
            self._run(change.revert, change.before)

    def redo(self) -> None:
        if self.tab.undone:
            self.tab.done.append(change := self.tab.undone.pop())
            self._run(change.apply, change.after)

    def _new_child(self, parent: Node, move: Move, reason: Finding | None = None) -> Node:
        child = Node(self.game.play(parent.position, move), move, parent, reason=reason)
        child.grade = grade(self.game, parent.review.analysis, move) if parent.review else None
        return child

    def _attach(self, parent: Node, child: Node) -> None:
        self._edit({parent: self._with_child(parent, child)}, child, child.move is not None)

    def _with_child(self, parent: Node, child: Node) -> list[Node]:
        """A move that was taken back becomes a variation, and the game is still the main line."""
        is_replacement = parent in self._taken_back
        self._taken_back = set()
        return [child, *parent.children] if is_replacement else [*parent.children, child]

    def _edit(
        self, children: dict[Node, list[Node]], shown: Node, has_played: bool = False
    ) -> None:
        """Every change of shape gives some nodes a new list of children."""

        def assign(lists: dict[Node, list[Node]]) -> None:
            for node, new_children in lists.items():
                node.children = new_children
            self.shape_revision += 1

        before = {node: node.children for node in children}
        changes = partial(assign, children), partial(assign, before)
        self._commit(self.study, shown, *changes, has_played=has_played)

    def _commit(
        self,
        study: Study,
        node: Node,
        apply: Callable[[], None] = _nothing,
        revert: Callable[[], None] = _nothing,
        commented: Node | None = None,
        has_played: bool = False,
    ) -> None:
        self.tab.undone.clear()
        self.tab.done.append(
            _Change((self.study, self.node), (study, node), apply, revert, commented)
        )
        if study is not self.study:
            self._forget_old_studies()
        self._run(apply, (study, node), has_played)

    def _forget_old_studies(self) -> None:
        if sum(change.opens for change in self.tab.done) > _MOST_OPENINGS:
            while not self.tab.done.popleft().opens:
                pass

    def _run(
        self, edit: Callable[[], None], place: tuple[Study, Node], has_played: bool = False
    ) -> None:
        edit()
        place[0].revision += edit is not _nothing
        self._show(*place, has_played)

    def _show(self, study: Study, node: Node, has_played: bool = False) -> None:
        self.tab.study = study
        self.tab.node = node
        self.has_played = has_played
        for each in node.backward():
            if each.parent:
                each.parent.last_visited = each
        self._notify()

    def _notify(self) -> None:
        for listener in self.listeners:
            listener()


def _is_same(one: Study, other: Study) -> bool:
    if one.path and other.path:
        return one.path.resolve() == other.path.resolve()
    # A record that is read again, perhaps in another encoding, takes the place of an untouched one.
    return one is other or (bool(one.name) and one.name == other.name and not one.revision)
