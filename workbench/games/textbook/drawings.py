"""The pictures of searches and updates in the textbook's worlds. Zooming gives each more room."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QTransform

from agents.trace import Label, Trace, TreeNode
from agents.tracing.bandit import RUNS, TITLES, BanditTrace
from agents.tracing.gridworld import GridTrace
from engines.support.translation import tr
from engines.textbook.tree_game import TreeGame, TreePosition
from engines.textbook.trees import Path, names_in, tree_text
from workbench.games.textbook.bandit_art import arm_boxes, draw_arms, draw_regrets
from workbench.games.textbook.grid_art import GridArt
from workbench.games.textbook.tree_art import TreeArt
from workbench.games.trace_drawing import TraceDrawing, usual_pixels
from workbench.widgets.drawing import draw_at, fitting_pixels
from workbench.widgets.theme import Theme


def drawing_of(trace: Trace) -> TraceDrawing | None:
    if isinstance(trace, GridTrace):
        return GridDrawing(trace)
    if isinstance(trace, BanditTrace):
        return BanditDrawing(trace)
    return TypedTreeDrawing(trace) if isinstance(trace.game, TreeGame) else None


def _caption(painter: QPainter, area: QRectF, text: str, theme: Theme, pixels: float) -> QRectF:
    """Writes it at the top, and gives the room below it."""
    point = QPointF(area.center().x(), area.top() + 0.8 * pixels)
    draw_at(painter, point, text, theme.muted, fitting_pixels(text, area.width(), 0.87 * pixels))
    return area.adjusted(0, 1.9 * pixels, 0, 0)


class TypedTreeDrawing(TraceDrawing):
    """The whole tree is there from the start, and the search fills it in."""

    is_wide = True

    def __init__(self, trace: Trace) -> None:
        super().__init__(trace)
        self._start: TreePosition = trace.root.position
        self._names = names_in(self._start.tree).nodes

    def draw(
        self,
        painter: QPainter,
        area: QRectF,
        view: QTransform,
        path: Sequence[TreeNode],
        theme: Theme,
    ) -> None:
        labels = dict[Path, Label]()
        waiting = [self.trace.root] if self.trace.at else []
        for node in waiting:
            labels[self._path_of(node)] = node.label
            waiting += node.children
        lit = [*map(self._path_of, path)] if self.trace.at else []
        self._art(area, view).draw(painter, theme, labels if self.trace.at else None, lit)
        leaves = [p for p, node in self._start.node.walk(self._start.path) if not node.children]
        seen = (labels.get(leaf, Label(is_dropped=True)) for leaf in leaves)
        count = sum(not label.is_dropped and label.figures.get("N") != 0 for label in seen)
        pixels = 0.87 * usual_pixels(area)
        lines = tr("Leaves seen: {} of {}", count, len(leaves)), tr("▲ Max   ▼ Min")
        corners = area.topRight() + QPointF(-4, pixels), area.topLeft() + QPointF(4, pixels)
        for text, corner, side in zip(lines, corners, (-1, 1), strict=True):
            size = fitting_pixels(text, 0.3 * area.width(), pixels)
            draw_at(painter, corner, text, theme.muted, size, side=side)

    def name_at(self, area: QRectF, view: QTransform, point: QPointF) -> str:
        path = self._art(area, view).path_at(point)
        return "" if path is None else self._names[path]

    def can_drag(self, name: str) -> bool:
        return name not in ("", self._names[()])

    def dragged(self, area: QRectF, view: QTransform, name: str, to: QPointF) -> str:
        """It takes the place of the nearest of its parent's children."""
        *above, own = next(path for path, each in self._names.items() if each == name)
        places = self._art(area, view).places
        parent = self._start.tree.at(tuple(above))
        order = list(range(len(parent.children)))
        place = min(order, key=lambda index: abs(places[(*above, index)].x() - to.x()))
        order.insert(place, order.pop(own))
        changed = self._start.tree.with_subtree(tuple(above), parent.in_order(order))
        return tree_text(changed) if place != own else ""

    def _art(self, area: QRectF, view: QTransform) -> TreeArt:
        return TreeArt(self._start.tree, view.mapRect(area))

    def _path_of(self, node: TreeNode) -> Path:
        position: TreePosition = self.trace.position_of(node)
        return position.path


class GridDrawing(TraceDrawing):
    trace: GridTrace

    def __init__(self, trace: GridTrace) -> None:
        super().__init__(trace)
        self._grid = trace.world.grid
        self.is_wide = len(self._grid.rows[0]) >= 2 * len(self._grid.rows)

    def draw(
        self,
        painter: QPainter,
        area: QRectF,
        view: QTransform,
        path: Sequence[TreeNode],
        theme: Theme,
    ) -> None:
        labels = {name: node.label for name, node in self.trace.cells.items()}
        lit = self.trace.name_of(path[-1]) if path else ""
        GridArt(self._grid, view.mapRect(area)).draw(painter, theme, labels, self.trace.walker, lit)

    def name_at(self, area: QRectF, view: QTransform, point: QPointF) -> str:
        return GridArt(self._grid, view.mapRect(area)).name_at(point)


class BanditDrawing(TraceDrawing):
    is_wide = True
    trace: BanditTrace

    def draw(
        self,
        painter: QPainter,
        area: QRectF,
        view: QTransform,
        path: Sequence[TreeNode],
        theme: Theme,
    ) -> None:
        trace = self.trace
        (left, right) = _halves(view.mapRect(area))
        pixels = usual_pixels(area)
        left = _caption(
            painter, left, tr("One run. A dashed line is the arm's true mean."), theme, pixels
        )
        labels = {str(node.move): node.label for node in trace.root.children}
        draw_arms(painter, left, labels, theme, trace.arms, path[-1].move if path else "")
        right = _caption(painter, right, tr("Regret: the mean of {} runs", RUNS), theme, pixels)
        curves = {
            tr(TITLES[name]): each[: trace.rounds + 1] for name, each in trace.regrets.items()
        }
        draw_regrets(painter, right, curves, theme)

    def name_at(self, area: QRectF, view: QTransform, point: QPointF) -> str:
        arms = self.trace.root.children
        left = _halves(view.mapRect(area))[0]
        boxes = arm_boxes(left.adjusted(0, 1.9 * usual_pixels(area), 0, 0), len(arms))
        return next(
            (arm.move for arm, box in zip(arms, boxes, strict=True) if box.contains(point)), ""
        )


def _halves(area: QRectF) -> tuple[QRectF, QRectF]:
    shift = 0.51 * area.width()
    return area.adjusted(0, 0, -shift, 0), area.adjusted(shift, 0, 0, 0)
