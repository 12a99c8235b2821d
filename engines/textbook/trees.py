"""Game trees as people type them: `[[3,12,8],[2,4,6],[14,5,2]]`.

Max moves first, and the players alternate. `max[…]` and `min[…]` say otherwise. Chance moves in
`chance[3,5]`, whose outcomes are equally likely, and in `[0.9:3,0.1:5]`.
"""

import math
import re
from collections import deque
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import lru_cache
from string import ascii_uppercase
from typing import NamedTuple, TypeAlias

from engines.game import CHANCE, FIRST_PLAYER, SECOND_PLAYER
from engines.support.errors import NotationError, quoted

MAX_NODES, MAX_DEPTH, LARGEST = 400, 20, 10**9
Path: TypeAlias = tuple[int, ...]  # which child to take at each level, from 0

_NUMBER = r"[+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d{1,3})?"
_TOKEN = re.compile(rf"(?:\d+/\d+|{_NUMBER})\s*%?\s*:|{_NUMBER}(?![\w.+-])|[\w.+-]+|[^\s,;\"、]")
_CLOSING = {"[": "]", "(": ")", "{": "}"}
_MOVERS = {"max": FIRST_PLAYER, "min": SECOND_PLAYER, "chance": CHANCE}
_SIGNS = {"▲": "max", "△": "max", "▼": "min", "▽": "min"}
_ROUNDING = 1e-6


class Tree(NamedTuple):
    player: int
    children: tuple["Tree", ...] = ()
    chances: tuple[float, ...] = ()  # of the children, where chance moves
    value: float = 0  # of a leaf, for Max

    def at(self, path: Path) -> "Tree":
        return self.children[path[0]].at(path[1:]) if path else self

    def with_subtree(self, path: Path, new: "Tree") -> "Tree":
        if not path:
            return new
        children = list(self.children)
        children[path[0]] = children[path[0]].with_subtree(path[1:], new)
        return self._replace(children=tuple(children))

    def in_order(self, order: Sequence[int]) -> "Tree":
        """With only these children, in this order."""
        chances = tuple(self.chances[index] for index in order) if self.chances else ()
        return self._replace(children=tuple(self.children[i] for i in order), chances=chances)

    def walk(self, path: Path = ()) -> Iterator[tuple[Path, "Tree"]]:
        """Every node, in the order in which a depth-first search comes to them."""
        yield path, self
        for index, child in enumerate(self.children):
            yield from child.walk((*path, index))


def leaf(value: float) -> Tree:
    return Tree(FIRST_PLAYER, value=int(value) if value == int(value) else value)


def value_of(tree: Tree) -> float:
    """The tree's value for Max, with best play by both sides."""
    values = [value_of(child) for child in tree.children]
    if tree.chances:
        return math.fsum(p * value for p, value in zip(tree.chances, values, strict=True))
    return (max if tree.player == FIRST_PLAYER else min)(values, default=tree.value)


def ordered(tree: Tree, is_best_first: bool) -> Tree:
    """Each player's moves are sorted by how good they are for that player."""
    tree = tree._replace(children=tuple(ordered(child, is_best_first) for child in tree.children))
    merits = [tree.player * value_of(child) for child in tree.children]
    return tree.in_order(sorted(range(len(merits)), key=merits.__getitem__, reverse=is_best_first))


class Names(NamedTuple):
    """The names of nodes and moves. The root is A, and its moves a1, a2, a3 lead to B, C and D."""

    nodes: dict[Path, str]  # A leaf has the name of the move that leads to it.
    moves: dict[Path, str]  # by the path that each one ends


@lru_cache(maxsize=64)
def names_in(tree: Tree) -> Names:
    names = Names({}, {})
    waiting = deque[tuple[Path, Tree]]([((), tree)])
    count = 0
    while waiting:
        path, node = waiting.popleft()
        if not node.children:
            names.nodes[path] = names.moves.get(path, "A")
            continue
        first, last = divmod(count, len(ascii_uppercase))
        name = (ascii_uppercase[first - 1] if first else "") + ascii_uppercase[last]
        names.nodes[path] = name
        count = count + 1
        for index, child in enumerate(node.children):
            names.moves[(*path, index)] = f"{name.lower()}{index + 1}"
            waiting.append(((*path, index), child))
    return names


def tree_text(tree: Tree, usual: int = FIRST_PLAYER) -> str:
    """`usual` is the player whose turn it would be if the text did not say."""
    if not tree.children:
        return repr(tree.value)
    below = usual if tree.player == CHANCE else -tree.player
    parts = [tree_text(child, below) for child in tree.children]
    if len(set(tree.chances)) > 1:
        parts = [f"{_chance_text(p)}:{part}" for p, part in zip(tree.chances, parts, strict=True)]
    is_clear = tree.player == usual or len(set(tree.chances)) > 1
    word = "" if is_clear else next(w for w, player in _MOVERS.items() if player == tree.player)
    return f"{word}[{','.join(parts)}]"


def _chance_text(chance: float) -> str:
    fraction = Fraction(chance).limit_denominator(1_000)
    return str(fraction) if len(repr(chance)) > 8 and float(fraction) == chance else repr(chance)


def read_tree(text: str) -> tuple[Tree, list[str]]:
    """The tree at the start of a cleaned text, and the words that follow it."""
    tokens = deque(_SIGNS.get(each, each) for each in _TOKEN.findall(text.lower()))
    if not _CLOSING.keys() & set(tokens):
        raise NotationError("a tree is written in brackets, such as [[3,12,8],[2,4,6],[14,5,2]]")
    tree = _Reader(tokens).node(FIRST_PLAYER, 0)
    if not tree.children or any(each in "[](){}" for each in tokens):
        raise NotationError("one pair of brackets must hold the whole tree")
    return tree, list(tokens)


class _Reader:
    def __init__(self, tokens: deque[str]) -> None:
        self._tokens = tokens
        self._count = 0

    def node(self, usual: int, depth: int) -> Tree:
        self._count += 1
        if self._count > MAX_NODES or depth > MAX_DEPTH:
            raise NotationError(
                "a tree may have {} nodes and {} levels at most", MAX_NODES, MAX_DEPTH
            )
        token = self._take()
        if re.fullmatch(_NUMBER, token):
            if not abs(float(token)) <= LARGEST:
                raise NotationError("a number may be {:,} at most", LARGEST)
            return leaf(float(token))
        word, token = (token, self._take()) if token in _MOVERS else ("", token)
        if token not in _CLOSING:
            raise NotationError("{} stands where a number or a bracket should be", quoted(token))
        player = CHANCE if self._has_chance() else _MOVERS.get(word, usual)
        if word and _MOVERS[word] != player:
            raise NotationError("only chance has probabilities, so leave out the word {}", word)
        children, chances = [], []
        while self._peek() not in _CLOSING.values():
            chances += [_chance(self._take())] if self._has_chance() else []
            children.append(self.node(usual if player == CHANCE else -player, depth + 1))
        if (end := self._take()) != _CLOSING[token]:
            raise NotationError("a {} is closed by a {}", token, end)
        if not children:
            raise NotationError("a pair of brackets is empty")
        if player == CHANCE and not chances:
            chances = [1 / len(children)] * len(children)
        return Tree(player, tuple(children), _checked(chances, len(children)))

    def _has_chance(self) -> bool:
        return len(self._peek()) > 1 and self._peek().endswith(":")

    def _peek(self) -> str:
        if not self._tokens:
            raise NotationError("a closing bracket is missing")
        return self._tokens[0]

    def _take(self) -> str:
        self._peek()
        return self._tokens.popleft()


def _chance(token: str) -> float:
    above, _, below = token.rstrip(":% \t\n").partition("/")
    chance = float(above) / (float(below or 1) or math.nan) / (100 if "%" in token else 1)
    if not 0 < chance <= 1:
        raise NotationError("{} is not a probability above 0 and up to 1", quoted(token[:-1]))
    return chance


def _checked(chances: list[float], count: int) -> tuple[float, ...]:
    if chances and len(chances) != count:
        raise NotationError("in one pair of brackets, give every outcome a probability, or none")
    if chances and abs(sum(chances) - 1) > _ROUNDING:
        raise NotationError(
            "the probabilities in one pair of brackets sum to {:g}, and not to 1. A third is "
            "written 1/3",
            sum(chances),
        )
    return (1 / count,) * count if len(set(chances)) == 1 else tuple(chances)
