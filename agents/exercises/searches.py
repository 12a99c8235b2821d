"""Marking minimax, alpha-beta and expectimax."""

import math
from collections.abc import Iterator, Sequence
from functools import cache, partial
from random import Random

from agents.exercises.failure import Ask, Failure, random_tree, size_of, smallest
from agents.search.alphabeta.bounds import UNKNOWN, Bounds, bounds_of
from agents.trace import Label, number, term
from engines.support.errors import LostProcessError
from engines.support.translation import tr
from engines.textbook.trees import LARGEST, Path, Tree, names_in, read_tree, tree_text, value_of

_RANDOM_TREES = 120
_CLOSE = 1e-6
# Each is for a usual slip: the second player, a 0, numbers below 0, a second move in a row, a long
# line, many moves, fractions, and large numbers. Then come a cut by α, one by β, a deep cut, and a
# position that is met twice.
_TREES = (
    *("[1,2]", "[2,1]", "[[1,2]]", "min[2,1]", "[0]", "[[0,1],-1]", "[-3,-2]", "[[3,2]]"),
    *("[max[1,2]]", "[[min[2,1]]]", "[-90,-80]", "[[90,80]]", "[" * 12 + "1,2" + "]" * 12),
    *("[1,2,3,4,5]", "min[5,4,3,2,1]", "[0.5]", "[[1.5,1.25]]", "[-5000]", "min[5000]"),
    *(f"[-{LARGEST}]", f"min[{LARGEST}]"),
    *("[2,[1,3]]", "min[2,[3,1]]", "[2,[[[1,3]]]]", "min[2,[[[3,1]]]]"),
    *("min[[3,[2,1]],[[2,1]]]", "[min[1,[2,3]],[[2,3]]]", "[[3,12,8],[2,4,6],[14,5,2]]"),
)
_CHANCE_TREES = (
    *("chance[1,3]", "[0.25:4,0.75:8]", "[chance[[1,2],[3,4]]]", "[[0.9:1,0.1:11],3]"),
    *("chance[chance[1,3],4]", "chance[min[1,3],min[5,2]]", "min[chance[-1,-3],0]"),
)


@cache
def _examples(has_chance: bool) -> list[Tree]:
    """The smallest come first. Few different numbers make ties, and many make cuts."""
    rng = Random(1)
    trees = [read_tree(text)[0] for text in (*_TREES, *(_CHANCE_TREES if has_chance else ()))]
    for index in range(_RANDOM_TREES):
        value = partial(rng.randint, *((-2, 2), (-9, 9), (-50, 50))[index % 3])
        trees.append(random_tree(rng, 2 + index % 4, value, has_chance, rng.choice((1, 1, -1))))
    return sorted(trees, key=size_of)


def mark_search(
    ask: Ask, prunes: bool = False, has_chance: bool = False
) -> Iterator[Failure | None]:
    judge = partial(_judged, ask, prunes)
    for tree in _examples(has_chance):
        failure = judge(tree)
        yield failure and smallest(failure, judge)


class _RightSearch:
    """The textbook's search, which notes what it knows of each node that it comes to."""

    def __init__(self, tree: Tree, prunes: bool) -> None:
        self._prunes = prunes
        self.labels: dict[Path, Label] = {}  # in the order of the visits
        self.cuts: dict[Path, tuple[float, float]] = {}  # α and β, where it stopped
        self.exact: set[Path] = set()  # where every kind of alpha-beta returns the true value
        self._search(tree, (), -math.inf, math.inf)

    def _search(self, node: Tree, path: Path, alpha: float, beta: float) -> tuple[float, Bounds]:
        self.labels[path] = Label()
        window = (alpha, beta)
        values = []
        seen = [UNKNOWN] * len(node.children)
        for index, child in enumerate(node.children):
            if self._prunes and alpha >= beta:
                self.cuts[path] = (alpha, beta)
                self.labels[(*path, index)] = Label({}, True)
                continue
            value, seen[index] = self._search(child, (*path, index), alpha, beta)
            values.append(value)
            alpha, beta = (
                (max(alpha, value), beta) if node.player > 0 else (alpha, min(beta, value))
            )
        value = (
            value_of(node)
            if node.chances or not values
            else (max if node.player > 0 else min)(values)
        )
        bounds = bounds_of(node.player, seen, node.chances) if seen else Bounds(value, value)
        self.labels[path] = Label({"v": bounds.text(number, value)})
        if not self._prunes or window[0] < value < window[1]:
            self.exact.add(path)
        return value, bounds

    def has_seen(self, path: Path) -> bool:
        return path in self.labels and not self.labels[path].is_dropped


def _allowed(node: Tree, path: Path, alpha: float, beta: float, seen: set[Path]) -> float:
    """Run the right alpha-beta that sees most: it fails hard, and cuts only at >."""
    seen.add(path)
    for index, child in enumerate(node.children):
        value = _allowed(child, (*path, index), alpha, beta, seen)
        if value > beta if node.player > 0 else value < alpha:
            return beta if node.player > 0 else alpha
        alpha, beta = (max(alpha, value), beta) if node.player > 0 else (alpha, min(beta, value))
    return (alpha if node.player > 0 else beta) if node.children else node.value


def _judged(ask: Ask, prunes: bool, tree: Tree) -> Failure | None:
    try:
        log, answer, error = ask("search", tree, *((-math.inf, math.inf) if prunes else ()))
    except LostProcessError as lost:
        message = tr("On the tree {}: {}", tree_text(tree), lost)
        return Failure(message, tree, {}, _RightSearch(tree, prunes).labels, is_fatal=True)
    visits = [path for path, value in log if value is None]
    allowed = set[Path]()
    is_right = not error and abs(answer - value_of(tree)) < _CLOSE
    _allowed(tree, (), -math.inf, math.inf, allowed)
    if is_right and (not prunes or (allowed.issuperset(visits) and visits == sorted(visits))):
        return None

    right = _RightSearch(tree, prunes)
    yours = {path: Label({} if value is None else {"v": value}) for path, value in log}
    if error:
        message = tr("On the tree {}: {}", tree_text(tree), error)
        return Failure(message, tree, yours, right.labels, visits[-1] if visits else None)
    yours[()] = Label({"v": answer})
    parting, why = _parting(
        tree, [*log, ((), answer)], right, allowed if prunes else None, is_right
    )
    message = tr(
        "On the tree {}, your function returns {}, but the value is {}.",
        *(tree_text(tree), number(answer), number(value_of(tree))),
    )
    if is_right:
        message = tr(
            "On the tree {}, your value is right, but your search is not.", tree_text(tree)
        )
    return Failure(f"{message} {why}", tree, yours, right.labels, parting)


def _parting(
    tree: Tree,
    log: Sequence[tuple[Path, float | None]],
    right: _RightSearch,
    allowed: set[Path] | None,
    is_right: bool,
) -> tuple[Path, str]:
    """The first place at which the student's search goes another way, and what happens there."""
    names = names_in(tree).nodes
    seen = list[Path]()
    visits = {path for path, value in log if value is None}
    # A helper may have returned another number for the position before.
    last = {path: value for path, value in log if value is not None}
    path: Path = ()
    for path, value in log:
        if value is None and allowed is not None:
            before = (*path[:-1], path[-1] - 1) if path and path[-1] else ()
            if before and before in visits and before not in seen:
                told = tr(
                    "It tries {} before {}. Try the moves in their order.",
                    names[path],
                    names[before],
                )
                return path, told
            if path not in allowed:
                cut = next(path[:n] for n in range(len(path)) if not right.has_seen(path[: n + 1]))
                return path, tr(
                    "It looks at {}, which alpha-beta cuts off: at {}, α = {} has reached β = {}.",
                    *(names[path], names[cut], *map(number, right.cuts[cut])),
                )
        if value is None:
            seen.append(path)
            continue
        # Negamax returns each value for the mover, so a sign says nothing before the root.
        gap = abs(abs(value) - abs(value_of(tree.at(path))))
        if is_right or value != last[path] or gap <= _CLOSE:
            continue
        if not (node := tree.at(path)).children and (allowed is None or not math.isfinite(value)):
            return path, tr(
                "At {} the game is over, with the result {}, but your code returns {}.",
                *(names[path], number(node.value), number(value)),
            )
        if node.children and path in right.exact:
            break
    below = (each for each in right.labels if each[: len(path)] == path and right.has_seen(each))
    if (missed := next((each for each in below if each not in seen), None)) is not None:
        return missed, tr("It never looks at {}, which can change the value.", names[missed])
    return path, _reckoning(tree.at(path), names[path])


def _reckoning(node: Tree, name: str) -> str:
    values = [value_of(child) for child in node.children]
    total = number(value_of(node))
    if node.chances:
        terms = (f"{number(p)}·{term(v)}" for p, v in zip(node.chances, values, strict=True))
        return tr(
            "It first goes wrong at {}, where chance moves: {} = {}.",
            name,
            " + ".join(terms),
            total,
        )
    mover = "Max" if node.player > 0 else "Min"
    listed = ", ".join(map(number, values))
    worked = f"{mover.lower()}({listed})"
    return tr("It first goes wrong at {}, where {} moves: {} = {}.", name, mover, worked, total)
