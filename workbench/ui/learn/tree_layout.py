"""Where each node of a search's tree goes. The root always stays in view."""

from collections.abc import Sequence
from typing import NamedTuple

from agents.trace import Trace, TreeNode

_SMALL_TREE = 200  # nodes; a larger one is never tried whole


class Gap(NamedTuple):
    """Nodes that there is no room for, at one end of a row."""

    across: float
    row: int
    hidden: int


class TreeLayout:
    """A place is a column, which may be a half, and a row."""

    def __init__(self, trace: Trace) -> None:
        self._trace = trace
        self.places: dict[TreeNode, tuple[float, int]] = {}
        self.gaps: list[Gap] = []
        self.skipped: Sequence[TreeNode] = ()  # the middle of a deep path
        self.above_skipped = trace.root

    @property
    def size(self) -> tuple[float, int]:
        across, rows = zip(*self.places.values(), strict=True)
        return max(across) - min(across) + 1 + bool(self.gaps), max(rows) + 1

    def whole(self) -> None:
        """Leaves side by side, and each parent above the middle of its children."""
        self.places = {}
        self.gaps = []
        self.skipped = ()
        places = self.places
        order = []
        waiting = [(self._trace.root, 0)]
        leaves = 0
        while waiting:
            order.append(entry := waiting.pop())
            waiting += [(child, entry[1] + 1) for child in entry[0].children]
        for node, depth in reversed(order):
            if children := node.children:
                places[node] = (places[children[0]][0] + places[children[-1]][0]) / 2, depth
            else:
                places[node] = (leaves, depth)
                leaves = leaves + 1

    def fit(self, path: Sequence[TreeNode], columns: int, rows: int) -> None:
        """The whole tree if there is room. Else the lit path, and the moves beside it."""
        trace = self._trace
        if trace.size <= _SMALL_TREE and not trace.shows_every_row:
            self.whole()
            if self.size[0] <= columns and self.size[1] <= rows:
                return
        levels = [node.children for node in path or [trace.root] if node.children]
        if trace.shows_every_row:
            levels = [trace.root.children]
            while levels[-1]:
                levels.append([child for node in levels[-1] for child in node.children])
            levels.pop()
        # The root's own moves stay too, if there is room for more than them.
        kept = int(rows > 2 and not trace.shows_every_row)
        skipped = max(0, len(levels) - (rows - 1))
        if skipped and len(path) == len(levels) > 1 and rows - kept < 3:
            skipped, levels = skipped - 1, levels[:-1]  # The lit node comes before its children.
        self.places = {trace.root: (0, 0)}
        self.gaps = []
        self.skipped = path[kept + 1 : kept + skipped + 1]
        self.above_skipped = path[kept] if self.skipped else trace.root
        for row, nodes in enumerate([*levels[:kept], *levels[kept + skipped :]], start=1):
            self._place_row(nodes, row, columns, path)

    def _place_row(
        self, nodes: Sequence[TreeNode], row: int, columns: int, path: Sequence[TreeNode]
    ) -> None:
        count = len(nodes) if len(nodes) <= columns else max(1, columns - 1)
        lit = next((index for index, node in enumerate(nodes) if node in path), 0)
        first = max(0, min(lit - count // 2, len(nodes) - count))
        for index, node in enumerate(nodes[first : first + count]):
            self.places[node] = index - (count - 1) / 2, row
        for side, hidden in ((-1, first), (1, len(nodes) - first - count)):
            if hidden:
                self.gaps.append(Gap(side * (count / 2 + 0.22), row, hidden))
