"""What a marking finds, and the search for the smallest tree on which it still finds that."""

from collections.abc import Callable, Iterator, Mapping
from random import Random
from typing import Any, NamedTuple, TypeAlias

from agents.exercises.host import Attempt
from agents.trace import Label
from engines.game import CHANCE, FIRST_PLAYER
from engines.textbook.grids import Grid
from engines.textbook.trees import Tree, leaf

# Runs a method of the `Host` in the student's process.
Ask: TypeAlias = Callable[..., Attempt]
_CHANCES = {1: (1.0,), 2: (0.25, 0.75), 3: (0.5, 0.2, 0.3)}
_MOST_TRIES = 400


class Failure(NamedTuple):
    """The labels are by a node's path, or by a cell's name."""

    message: str
    world: Tree | Grid
    yours: Mapping[Any, Label]
    right: Mapping[Any, Label]
    parting: Any = None  # the first node or cell at which they differ
    is_fatal: bool = False  # The process is gone, so no other example can be tried.


def random_tree(
    rng: Random,
    depth: int,
    value: Callable[[], float],
    has_chance: bool = False,
    player: int = FIRST_PLAYER,
) -> Tree:
    """Now and then a line ends early, or a player moves twice."""

    def child(mover: int) -> Tree:
        is_leaf = depth == 1 or rng.random() < 0.15
        return leaf(value()) if is_leaf else random_tree(rng, depth - 1, value, has_chance, mover)

    count = rng.choice((2, 2, 3) if depth < 5 else (1, 2, 2))
    if has_chance and rng.random() < 0.35:
        return Tree(CHANCE, tuple(child(player) for _ in range(count)), _CHANCES[count])
    movers = (player if rng.random() < 0.15 else -player for _ in range(count))
    return Tree(player, tuple(map(child, movers)))


def size_of(tree: Tree) -> int:
    return sum(1 for _ in tree.walk())


def smallest(failure: Failure, judge: Callable[[Tree], Failure | None]) -> Failure:
    """Takes parts of its tree away for as long as it still fails."""
    tries = 0
    while isinstance(tree := failure.world, Tree) and not failure.is_fatal:
        for smaller in _simpler(tree):
            if (tries := tries + 1) > _MOST_TRIES:
                return failure
            if found := judge(smaller):
                failure = found
                break
        else:
            break
    return failure


def _simpler(tree: Tree) -> Iterator[Tree]:
    inner = [(path, node) for path, node in tree.walk() if node.children]
    for path, node in inner:
        for child in node.children:
            if path or child.children:
                yield tree.with_subtree(path, child)
    for path, node in inner:
        count = len(node.children)
        for gone in range(count if count > 1 else 0):
            rest = node.in_order([index for index in range(count) if index != gone])
            chances = _CHANCES[count - 1] if node.chances else ()
            yield tree.with_subtree(path, rest._replace(chances=chances))
    if (counted := _renumbered(tree)) != tree:
        yield counted


def _renumbered(tree: Tree) -> Tree:
    """With 1, 2, 3 for its large numbers, in the same order."""
    leaves = {path: node.value for path, node in tree.walk() if not node.children}
    values = sorted(set(leaves.values()))
    for path, value in leaves.items() if max(map(abs, values)) > len(values) else ():
        tree = tree.with_subtree(path, leaf(1 + values.index(value)))
    return tree
