"""One search tree as Python sees it: moving its root, keeping it small, and reading it."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from agents.search.mcts.compiled import DISCARDED, NODE, ROOT, UNPROVEN, Tree, compact
from engines.game import Position
from engines.two_player import LOST, WON, TwoPlayerGame

_FULL = 0.9
_PRUNED = 0.5
_LINE_PLIES = 16


class SearchTree:
    def __init__(self, game: TwoPlayerGame[Any], megabytes: int) -> None:
        self._game = game
        # The system hands out zeroed memory only as it is touched, so a small search stays small.
        self.nodes = np.zeros(max(megabytes * 2**20 // NODE.itemsize, 8 * game.move_count), NODE)
        self.arrays = Tree(self.nodes, np.zeros(1, np.int64), game.state(game.start()))
        self.position: Position | None = None
        self._first_block = 1 + game.move_count

    @property
    def used(self) -> int:
        return int(self.arrays.used[0])

    @property
    def visits(self) -> int:
        return int(self.nodes["visits"][ROOT])

    @property
    def root_moves(self) -> list[int]:
        return list(self.nodes["move"][self.children(ROOT)].tolist())

    @property
    def room(self) -> int:
        """How many more nodes fit before it is time to prune."""
        return int(_FULL * len(self.nodes)) - self.used

    def children(self, index: int) -> range:
        first = int(self.nodes["first_child"][index])
        return range(first, first + int(self.nodes["child_count"][index]))

    def forget(self) -> None:
        self.position = None

    def move_root(self, position: Position, moves: Sequence[int]) -> None:
        """Root the tree at `position` with `moves` as children, keeping what it knows of them."""
        nodes = self.nodes
        known = self._find(position)
        sources = {} if known is None else {nodes["move"][i]: i for i in self.children(known)}
        new_children = np.zeros(len(moves), NODE)
        new_children["proof"] = UNPROVEN
        for slot, move in enumerate(moves):
            if move in sources:
                new_children[slot] = nodes[sources[move]]
                nodes["child_count"][sources[move]] = 0  # Its subtree now belongs to the copy.
        new_children["move"] = moves
        new_children["parent"] = ROOT
        new_children["prior"] = 1 / len(moves)

        for old_child in self.children(ROOT):
            nodes["parent"][self.children(old_child)] = DISCARDED
        nodes[1 : 1 + len(moves)] = new_children
        visits = new_children["visits"].sum()
        value = -(new_children["value"] @ new_children["visits"]) / max(1, visits)
        nodes[ROOT] = (value, visits, 1, DISCARDED, 1, len(moves), 0, UNPROVEN, 0)
        for child in self.children(ROOT):
            nodes["parent"][self.children(child)] = child
        self.arrays.used[0] = self._compact(0) if sources else self._first_block
        self.arrays.root_state[:] = self._game.state(position)
        self.position = position

    def follow(self, path: Sequence[int]) -> int | None:
        """The node that `path` leads to from the root, if the tree reaches so far."""
        index = None if self.position is None else ROOT
        for move in path:
            children = () if index is None else self.children(index)
            index = next((child for child in children if self.nodes["move"][child] == move), None)
        return index

    def prune(self) -> None:
        """Make room by dropping the subtrees of the least visited nodes."""
        min_visits = max(4, 16 * self.visits // len(self.nodes))
        while self.used > _PRUNED * len(self.nodes):
            self.arrays.used[0] = self._compact(min_visits)
            min_visits *= 4

    def _compact(self, min_visits: int) -> int:
        return compact(self.nodes, self._first_block, self.used, min_visits)

    def _find(self, position: Position) -> int | None:
        """The node of `position`, if it is the root or one or two moves below."""
        if self.position is None:
            return None
        level = [(ROOT, self.position)]
        for depth in range(3):
            if depth:
                level = [
                    (child, self._game.play(reached, int(self.nodes["move"][child])))
                    for index, reached in level
                    for child in self.children(index)
                    if self.nodes["child_count"][child]
                ]
            for index, reached in level:
                if reached == position:
                    return index
        return None

    def ranked_children(self, index: int) -> list[int]:
        """Best first: the fastest proven win, then by visits, and the slowest proven loss."""
        children = self.children(index)
        block = self.nodes[children.start : children.stop]
        merits = [
            (proof, -proof * plies, visits, value)
            if proof in (WON, LOST)
            else (0, 0, visits, value)
            for proof, plies, visits, value in block[["proof", "plies", "visits", "value"]].tolist()
        ]
        return sorted(children, key=lambda child: merits[child - children.start], reverse=True)

    def line(self, index: int) -> tuple[int, ...]:
        """The move into `index` and the most visited play after it."""
        path = [index]
        while len(path) < _LINE_PLIES and (ranked := self.ranked_children(path[-1])):
            if not self.nodes["visits"][ranked[0]]:
                break
            path.append(ranked[0])
        return tuple(self.nodes["move"][path].tolist())
