"""A trace: a tree that an algorithm grows and labels, in steps that can be undone."""

import inspect
import math
import sys
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from types import FrameType, ModuleType
from typing import Any, ClassVar, NamedTuple, TypeAlias

from engines.game import CHANCE, Game, Move, Position
from engines.support.settings import Settings
from engines.support.translation import translatable

SourceLine: TypeAlias = tuple[str, int]  # a file, and a line's number from 1
MAX, MIN, DICE = "▲", "▼", "●"  # who moves at a node
_USUAL_WIDTH, WIDEST_BEAM = 4, 100  # of a beam that can be seen


class Label(NamedTuple):
    figures: Mapping[str, float | str] = {}  # by their symbols
    is_dropped: bool = False  # cut off, or fallen out of a beam


@dataclass(slots=True, eq=False)
class TreeNode:
    parent: "TreeNode | None"
    move: Move
    position: Position = None  # None until somebody looks; see `Trace.position_of`
    label: Label = field(default_factory=Label)
    children: list["TreeNode"] = field(default_factory=list)

    @property
    def path(self) -> tuple["TreeNode", ...]:
        nodes = [self]
        while nodes[-1].parent:
            nodes.append(nodes[-1].parent)
        return tuple(reversed(nodes))


@dataclass(frozen=True, slots=True)
class Step:
    round: int  # from 1: a simulation, a node, a depth or a game
    phase: str
    part: str  # the tags of the pseudocode's lines that ran
    text: str
    node: TreeNode  # at the end of the lit path
    formula: Sequence[str]
    lines: Sequence[SourceLine]  # that ran
    playout: Sequence[Move]  # from `node`
    record: Mapping[str, Any] | None  # for JSON; a step that has one ends its round
    added: Sequence[TreeNode]
    relabelled: Sequence[tuple[TreeNode, Label, Label]]


class Trace(ABC):
    """The algorithm runs only as far as it has been asked for. Stepping back undoes its marks."""

    rounds_name: ClassVar[str]  # what a round is
    children_name: ClassVar[str] = translatable("Move")  # what the root's children are
    has_end: ClassVar[bool] = True
    shows_every_row: ClassVar[bool] = False  # Its story is not that of one path.
    sources: Sequence[ModuleType] = ()  # whose lines are followed
    # In a textbook's symbols. After a #, each line has the tags of the steps in which it runs.
    pseudocode = ""
    dials = Settings()  # the numbers that a user may turn, such as α
    has_depth = False  # that a user may choose
    about = ""

    def __init__(self, game: Game[Any, Any], position: Position) -> None:
        self.game = game
        self.root = TreeNode(None, None, position)
        self.steps: list[Step] = []
        self.at = self.rounds = 0  # how many steps and whole rounds the tree shows
        self.size = 1
        self._added: list[TreeNode] = []
        self._relabelled: list[tuple[TreeNode, Label, Label]] = []
        self._lines: dict[SourceLine, None] = {}
        self._coming = self.run()
        self._is_exhausted = False

    @abstractmethod
    def run(self) -> Iterator[Step | None]:
        """The algorithm, which calls `add`, `label` and `step` as it goes.

        During a long step it yields None now and then, so that the window can repaint.
        """

    @property
    def current(self) -> Step | None:
        return self.steps[self.at - 1] if self.at else None

    @property
    def source_files(self) -> Sequence[str]:
        return [inspect.getfile(module) for module in self.sources]

    @property
    def is_finished(self) -> bool:
        return self._is_exhausted and self.at == len(self.steps)

    def forward(self) -> bool:
        """False at the end. A long step may take several calls."""
        if self.at < len(self.steps):
            step = self.steps[self.at]
            for node in step.added:
                assert node.parent is not None
                node.parent.children.append(node)
            for node, _, label in step.relabelled:
                node.label = label
        elif isinstance(new := next(self._coming, False), Step):
            self.steps.append(step := new)
        else:
            self._is_exhausted = new is False
            return not self._is_exhausted
        self.at = self.at + 1
        self.size = self.size + len(step.added)
        self.rounds += step.record is not None
        return True

    def back(self) -> bool:
        if (step := self.current) is None:
            return False
        for node, label, _ in reversed(step.relabelled):
            node.label = label
        for node in step.added:
            assert node.parent is not None
            node.parent.children.pop()
        self.at = self.at - 1
        self.size = self.size - len(step.added)
        self.rounds -= step.record is not None
        return True

    def forget_past(self) -> None:
        """Free the earlier steps, for a picture of this one. It can then no longer go back."""
        if step := self.current:
            self.steps = [step] * self.at

    def position_of(self, node: TreeNode) -> Position:
        if node.position is None and node.parent:
            node.position = self.game.step(self.position_of(node.parent), node.move)
        return node.position

    def name_of(self, node: TreeNode) -> str:
        return str(self.game.presentation.move_label(node.move)) if node.parent else ""

    def role_of(self, node: TreeNode) -> str:
        """MAX, MIN or DICE. A finished game has none, and nor has a lone player."""
        game = self.game
        position = self.position_of(node)
        if game.outcome(position) is not None:
            return ""
        if (player := game.player(position)) == CHANCE:
            return DICE
        return "" if game.player_count == 1 else MAX if player > 0 else MIN

    def moves_to(self, node: TreeNode) -> list[str]:
        return [self.game.move_text(each.move) for each in node.path[1:]]

    def add(self, parent: TreeNode, move: Move, position: Position = None) -> TreeNode:
        parent.children.append(node := TreeNode(parent, move, position))
        self._added.append(node)
        return node

    def label(
        self, node: TreeNode, figures: Mapping[str, float | str], is_dropped: bool = False
    ) -> None:
        self._relabelled.append((node, node.label, label := Label(figures, is_dropped)))
        node.label = label

    def step(
        self,
        part: str,
        phase: str,
        text: str,
        node: TreeNode,
        formula: Sequence[str] = (),
        playout: Sequence[Move] = (),
        record: Mapping[str, Any] | None = None,
        is_last: bool = False,
    ) -> Step:
        """With all that was added, labelled and run since the step before."""
        changes = (self._added, self._relabelled)
        lines = self.take_lines()
        self._added = []
        self._relabelled = []
        self._is_exhausted = is_last
        words = phase, part, text
        return Step(self.rounds + 1, *words, node, formula, lines, playout, record, *changes)

    def begin_here(self) -> None:
        """What has been added and labelled so far is there before the first step."""
        self.size += len(self._added)
        self._added = []
        self._relabelled = []

    def take_lines(self) -> tuple[SourceLine, ...]:
        lines = tuple(self._lines)
        self._lines.clear()
        return lines

    def note_lines(self, lines: Sequence[SourceLine]) -> None:
        self._lines.update(dict.fromkeys(lines))

    @contextmanager
    def following(self) -> Iterator[None]:
        """Note each line of `sources` that Python runs, as a debugger would."""
        files = set(self.source_files)
        lines = self._lines
        before = sys.gettrace()

        # A waiting generator keeps this function where the garbage collector cannot see it. So it
        # must not refer to the trace, which would then never be freed.
        def on_line(frame: FrameType, event: str, _: Any) -> Any:
            if event == "line":
                lines[frame.f_code.co_filename, frame.f_lineno] = None
            return on_line

        sys.settrace(lambda frame, *_: on_line if frame.f_code.co_filename in files else None)
        try:
            yield
        finally:
            sys.settrace(before)


def pseudocode_of(trace: Trace) -> list[tuple[str, bool]]:
    """Each line, and whether it ran in the current step."""
    lines = (line.partition("#") for line in inspect.cleandoc(trace.pseudocode).splitlines())
    ran = set(trace.current.part.split() if trace.current else ())
    return [
        (text.rstrip().replace("    ", "   "), not ran.isdisjoint(tags.split()))
        for text, _, tags in lines
    ]


def number(value: float | str) -> str:
    """Short enough for a node, and exact enough to check by hand."""
    if isinstance(value, str):
        return value
    if math.isinf(value):
        return "∞" if value > 0 else "−∞"
    places = 0 if abs(value) >= 1_000 else 1 if abs(value) >= 100 else 3
    text = f"{round(value, places) + 0.0:.{places}f}"
    return (text.rstrip("0").rstrip(".") if places else text).replace("-", "−")


def term(value: float) -> str:
    """Write a number that follows an operator, in brackets if it is negative."""
    return f"({number(value)})" if round(value, 3) < 0 else number(value)


def finite(value: float) -> float | None:
    """JSON has no infinity."""
    return value + 0.0 if math.isfinite(value) else None


def visible_width(width: int) -> int:
    return width if width <= WIDEST_BEAM else _USUAL_WIDTH


def lines_of(kernel: Any) -> list[SourceLine]:
    """Compiled lines cannot be followed, so the whole function counts as run."""
    lines, first = inspect.getsourcelines(function := inspect.unwrap(kernel))
    return [(inspect.getfile(function), first + offset) for offset in range(len(lines))]
