"""Marking UCT. Its playouts are ours, so each of its simulations can be followed and checked.

Right searches differ: in the order of untried moves, in ties, in whether N counts the simulation
that added a node, and in whether a finished game gets a playout. All of those pass.
"""

import math
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, lru_cache, partial
from random import Random
from typing import TypeAlias

from agents.exercises.failure import Ask, Failure, random_tree, size_of, smallest
from agents.trace import Label, number
from engines.support.errors import LostProcessError
from engines.support.translation import counted, tr
from engines.textbook.trees import Path, Tree, names_in, read_tree, tree_text

# Where each simulation so far has ended, in sorted order. All of N and Q follow from that.
Ends: TypeAlias = tuple[Path, ...]
_TREES = (
    "[1,-1]",
    "[-1,1]",
    "min[1,-1]",
    "[[1,-1]]",
    "[max[-1,1]]",
    "[[1,-1],0]",
    "[[0,1],[1,-1]]",
)
_RANDOM_TREES, _MOST_SIMULATIONS, _TIE = 24, 40, 1e-4


@cache
def _examples() -> list[tuple[Tree, int, float]]:
    rng = Random(1)
    trees = [read_tree(text)[0] for text in _TREES]
    trees += [read_tree(text)[0] for text in ("[0.2,0.9]", "[[0.1,0.8],[-0.9,-0.1]]")]
    for index in range(_RANDOM_TREES):
        trees.append(random_tree(rng, 2 + index % 3, partial(rng.choice, (-1, 0, 1))))
    return [
        (tree, min(_MOST_SIMULATIONS, 4 * size_of(tree)), (1.4, 1.0, 2.0, 0.5)[index % 4])
        for index, tree in enumerate(sorted(trees, key=size_of))
    ]


def mark_uct(ask: Ask) -> Iterator[Failure | None]:
    for tree, simulations, c in _examples():
        judge = partial(_judged, ask, simulations, c)
        failure = judge(tree)
        yield failure and smallest(failure, judge)


def _playouts(tree: Tree) -> dict[Path, float]:
    """The result of a random game from each node, which is the same whenever it is asked."""
    results = {}
    rng = Random(1)
    for path, node in tree.walk():
        while node.children:
            node = rng.choice(node.children)
        results[path] = node.value
    return results


@lru_cache(maxsize=1)
def _nodes_of(tree: Tree) -> dict[Path, Tree]:
    return dict(tree.walk())


class _Search:
    """The tree's numbers after some simulations."""

    def __init__(self, tree: Tree, c: float, results: Mapping[Path, float], ends: Ends) -> None:
        self._nodes = _nodes_of(tree)
        self._c = c
        self.n = Counter[Path]()
        self._sums = dict.fromkeys(results, 0.0)
        for end, count in Counter(ends).items():
            for length in range(len(end) + 1):
                self.n[end[:length]] += count
                self._sums[end[:length]] += count * results[end]

    def q(self, path: Path) -> float:
        return self._nodes[path[:-1]].player * self._sums[path] / self.n[path]

    def urge(self, path: Path, more: int = 0) -> float:
        total = max(1, self.n[path[:-1]] + more)
        return self.q(path) + self._c * math.sqrt(math.log(total) / self.n[path])

    def choices(self, path: Path) -> list[Path]:
        children = [(*path, index) for index in range(len(self._nodes[path].children))]
        if untried := [child for child in children if not self.n[child]]:
            return untried
        best: dict[Path, None] = {}
        for more in (0, -1, 1):
            urges = {child: self.urge(child, more) for child in children}
            top = max(urges.values()) - _TIE
            best |= {child: None for child, urge in urges.items() if urge > top}
        return list(best)

    def next_ends(self, path: Path = ()) -> Iterator[Path]:
        if (path and not self.n[path]) or not self._nodes[path].children:
            yield path
            return
        for child in self.choices(path):
            yield from self.next_ends(child)

    def labels(self) -> dict[Path, Label]:
        return {path: Label({"N": count}) for path, count in self.n.items()}


def _judged(ask: Ask, simulations: int, c: float, tree: Tree) -> Failure | None:
    results = _playouts(tree)
    about = tr("On the tree {}, with c = {}:", tree_text(tree), number(c))
    search = partial(_Search, tree, c, results)
    try:
        log, visits, error = ask("uct", tree, simulations, c, results)
    except LostProcessError as lost:
        return Failure(f"{about} {lost}", tree, {}, {}, is_fatal=True)
    # Some searches give the root a playout of its own first.
    first = [()] if log[:1] == [()] else []
    logged = set(log)
    ways: dict[tuple[Ends, int], None] = {(tuple(first), len(first)): None}
    if not error and sum(visits) + len(first) != simulations and len(log) != simulations:
        why = tr(
            "its visits sum to {}, but it was asked for {}.",
            number(sum(visits)),
            counted(simulations, "simulation"),
        )
        return Failure(f"{about} {why}", tree, {}, {})
    for done in range(len(first), simulations):
        last, ways = ways, {}
        for ends, used in last:
            for end in search(ends).next_ends():
                is_logged = log[used : used + 1] == [end]
                # A finished game may get no playout, or only one.
                is_known = not tree.at(end).children and (end in ends or end not in logged)
                if is_logged or (is_known and len(log) < simulations):
                    ways[tuple(sorted((*ends, end))), used + is_logged] = None
        if not ways:
            ends, used = max(last, key=lambda way: way[1])
            right = search((*ends, end := next(search(ends).next_ends())))
            went = log[used : used + 1]
            parting, why = _parting(tree, search(ends), went, end)
            why = error if error and not went else tr("in simulation {}, {}", done + 1, why)
            yours = search((*ends, *went)).labels()
            return Failure(f"{about} {why}", tree, yours, right.labels(), parting)
    whole = [search(ends) for ends, used in ways if used == len(log)]
    moves = [(index,) for index in range(len(tree.children))]
    if any([each.n[move] for move in moves] == visits for each in whole):
        return None
    right = whole[0] if whole else search(next(iter(ways))[0])
    yours = search(tuple(log)).labels()
    why = error or tr(
        "it calls playout {}, but was asked for {}.",
        *(counted(len(log), "time"), counted(simulations, "simulation")),
    )
    wrong = None
    if not (whole or error) and len(log) <= simulations:
        again = log[max(used for _, used in ways) :]
        wrong, why = _parting(tree, right, again, ())
    if whole and not error:
        yours |= {move: Label({"N": count}) for move, count in zip(moves, visits, strict=True)}
        wrong = next(move for move in moves if visits[move[0]] != right.n[move])
        why = tr(
            "after {}, it returns {} for {}, but a right search has {} visits there.",
            counted(simulations, "simulation"),
            *(number(visits[wrong[0]]), names_in(tree).moves[wrong], right.n[wrong]),
        )
    return Failure(f"{about} {why}", tree, {(): Label(), **yours}, right.labels(), wrong)


def _parting(tree: Tree, search: _Search, went: Sequence[Path], end: Path) -> tuple[Path, str]:
    """Where the student's simulation `went` another way than the right one, which has an `end`."""
    nodes, moves = names_in(tree)
    if not went:
        return end, tr("it should call playout for {}, and does not.", nodes[end])
    for length in range(len(went[0])):
        here, taken = went[0][:length], went[0][: length + 1]
        if here and not search.n[here]:
            return taken, tr("it goes on below {}, which is new and needs a playout.", nodes[here])
        if taken in (choices := search.choices(here)):
            continue
        if not search.n[best := choices[0]]:
            told = tr(
                "at {} it takes {}, but {} is untried.", nodes[here], moves[taken], moves[best]
            )
            return taken, told
        return taken, tr(
            "at {}, {} should take {}, whose Q + U is {}. Your search takes {}, with {}.",
            *(nodes[here], "Max" if tree.at(here).player > 0 else "Min"),
            *(moves[best], number(search.urge(best)), moves[taken], number(search.urge(taken))),
        )
    return went[0], tr(
        "it calls playout for {}, which it has visited before. It should go further down first.",
        nodes[went[0]],
    )
