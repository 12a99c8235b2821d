"""The mistakes of a game, and the kind of each."""

from collections.abc import Iterator, Sequence
from typing import Any
from weakref import WeakKeyDictionary

from engines.game import Game, Move
from engines.support.translation import translatable
from workbench.study.finding import Finding
from workbench.study.grades import grade, is_mistake
from workbench.study.tree import Node

OTHER = translatable("Other mistakes")
_worked_out = WeakKeyDictionary[Finding, dict[Move, str]]()


def mistakes_in(line: Sequence[Node]) -> Iterator[tuple[Node, Node]]:
    """Each with the node before it, which holds its review."""
    for node in line:
        if node.parent and node.parent.review and is_mistake(node.grade):
            yield node.parent, node


def kind_of(game: Game[Any, Any], node: Node) -> str:
    """The kind of a mistake, in English.

    An older study has only a reason's sentence, so its kind is worked out again.
    """
    assert node.parent and node.parent.review and node.grade
    review, why = node.parent.review, node.grade.reason
    kind = why.kind if why else ""
    if why and not kind:
        known = _worked_out.setdefault(review, {})
        if node.move not in known:
            again = grade(game, review.analysis, node.move)
            known[node.move] = again.reason.kind if again and again.reason else ""
        kind = known[node.move]
    return kind or game.presentation.mistake_kind(node.parent.position, node.move) or OTHER
