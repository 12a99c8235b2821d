"""A trace's tree as a picture: where each node goes, and how it is drawn at each size."""

from collections.abc import Sequence

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPaintEngine, QPainter, QPen, QPolygonF, QTransform

from agents.trace import Trace, TreeNode, number
from engines.game import Step
from engines.support.errors import PlyscopeError
from workbench.games.catalog import painter_for
from workbench.games.painter import Scene
from workbench.widgets.drawing import draw_text, round_pen
from workbench.widgets.theme import Theme, faded

# In the tree's own units.
_WIDTH, _BOARD, _LINE, _ACROSS, _GAP = 84, 58, 13, 92, 26
_SMALL_TREE = 10  # leaves; a larger one is opened only along the lit path
_CARD_SCALE, _MOST_CARDS, _MOST_BOARDS = 0.3, 150, 600


class TreeDrawing:
    def __init__(self, trace: Trace) -> None:
        self.trace, self._painter = trace, painter_for(trace.game)
        self._painter.leave_out_analysis()
        self.places: dict[TreeNode, tuple[float, int]] = {}  # across, and the row
        self.bounds, self._height = QRectF(), 0.0
        self._boards: dict[tuple[TreeNode, str, int], QImage] = {}

    def arrange(self, path: Sequence[TreeNode], is_whole: bool) -> None:
        root = self.trace.root
        shown = (path[-1].children or path)[-1] if path else root
        lines = max(len(_texts(node)) for node in (shown, *root.children[:1], *path))
        self._height = _LINE + _BOARD + _LINE * max(1, lines) + 5
        self.places = {}
        if is_whole or (self.trace.size <= 12 * _SMALL_TREE and _leaves(root) <= _SMALL_TREE):
            self._arrange_all()
        elif self.trace.shows_every_row:
            row, depth = [root], 0
            while row:
                self._place_row(row, depth)
                row, depth = [child for node in row for child in node.children], depth + 1
        else:
            self._place_row([root], 0)
            for depth, node in enumerate(path or [root], start=1):
                self._place_row(node.children, depth)
        across, rows = zip(*self.places.values(), strict=True)
        corner = QPointF(max(across) + _ACROSS / 2, (max(rows) + 1) * self.row_height - _GAP + 8)
        self.bounds = QRectF(QPointF(min(across) - _ACROSS / 2, -8), corner)

    @property
    def row_height(self) -> float:
        return self._height + _GAP

    def box_of(self, node: TreeNode) -> QRectF:
        across, row = self.places[node]
        return QRectF(across - _WIDTH / 2, row * self.row_height, _WIDTH, self._height)

    def node_at(self, point: QPointF) -> TreeNode | None:
        row, x = point.y() // self.row_height, point.x()
        near = (n for n, (a, r) in self.places.items() if r == row and abs(a - x) < _WIDTH / 2)
        return next(near, None)

    def fitting(self, area: QRectF, focus: TreeNode | None = None, least: float = 0) -> QTransform:
        """Shows it all or, if that would be smaller than `least`, the part around `focus`.

        A tree that is far wider than deep is squeezed sideways, and its nodes become dots.
        """
        wide, tall = area.width() / self.bounds.width(), area.height() / self.bounds.height()
        scale = max(least, min(wide, tall, 1.5))
        down = scale if scale >= _CARD_SCALE else min(tall, 1)
        centre, half = self.bounds.center(), QPointF(area.width() / scale, area.height() / down) / 2
        wanted = self.box_of(focus).center() if focus in self.places and focus else centre
        x = _within(wanted.x(), self.bounds.left() + half.x(), self.bounds.right() - half.x())
        y = _within(wanted.y(), self.bounds.top() + half.y(), self.bounds.bottom() - half.y())
        return QTransform(
            scale, 0, 0, down, area.center().x() - x * scale, area.center().y() - y * down
        )

    def draw(
        self,
        painter: QPainter,
        area: QRectF,
        view: QTransform,
        path: Sequence[TreeNode],
        theme: Theme,
    ) -> None:
        seen = view.inverted()[0].mapRect(area).adjusted(-_WIDTH, -self.row_height, _WIDTH, 0)
        left, right, rows = (
            seen.left(),
            seen.right(),
            (seen.top() / self.row_height, seen.bottom() / self.row_height),
        )
        nodes = [
            n
            for n, (x, r) in self.places.items()
            if left <= x <= right and rows[0] <= r <= rows[1] + 1
        ]
        has_cards = view.m11() >= _CARD_SCALE and len(nodes) <= _MOST_CARDS
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, len(nodes) < 500)
        painter.setPen(QPen(faded(theme.muted, 0.55), 0))
        painter.drawLines(self._edges(nodes, view, has_cards))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        lit = [node for node in path if node in self.places]
        painter.setPen(round_pen(QColor(theme.accent), 3))
        painter.drawLines(self._edges(lit, view, has_cards))
        if not has_cards:
            dots = nodes if len(nodes) < 1_000 else []
            for group, colour, size in ((dots, theme.muted, 4), (lit, theme.accent, 9)):
                painter.setPen(round_pen(QColor(colour), size))
                painter.drawPoints(QPolygonF([view.map(self.box_of(n).center()) for n in group]))
            self._name_first_moves(painter, view, theme)
            return
        painter.save()
        painter.setTransform(view, True)
        for node in nodes:
            self._draw_card(painter, node, node in lit, view.m11(), theme)
        painter.restore()

    def _name_first_moves(self, painter: QPainter, view: QTransform, theme: Theme) -> None:
        """Those with the most below them, as far as there is room."""
        taken: list[QRectF] = []
        firsts = [node for node in self.trace.root.children if node in self.places]
        for node in sorted(firsts, key=lambda each: -float(each.label.figures.get("N", 0))):
            box = QRectF(0, 0, 64, 30)
            box.moveCenter(view.map(self.box_of(node).center()))
            if not any(map(box.intersects, taken)):
                taken.append(box)
                painter.fillRect(box, faded(theme.panel, 0.85))
                first = [f"{k} {number(v)}" for k, v in list(node.label.figures.items())[:1]]
                draw_text(
                    painter, box, "\n".join([self.trace.name_of(node), *first]), theme.text, 11
                )

    def _place_row(self, nodes: Sequence[TreeNode], depth: int) -> None:
        for index, node in enumerate(nodes):
            self.places[node] = (index - (len(nodes) - 1) / 2) * _ACROSS, depth

    def _arrange_all(self) -> None:
        """Leaves side by side, and each parent above the middle of its children."""
        places, order, waiting, leaves = self.places, [], [(self.trace.root, 0)], 0
        while waiting:
            order.append(entry := waiting.pop())
            if children := entry[0].children:
                waiting += [(child, entry[1] + 1) for child in children]
        for node, depth in reversed(order):
            if children := node.children:
                places[node] = (places[children[0]][0] + places[children[-1]][0]) / 2, depth
            else:
                places[node], leaves = (leaves * _ACROSS, depth), leaves + 1

    def _edges(self, nodes: Sequence[TreeNode], view: QTransform, has_cards: bool) -> list[QLineF]:
        """Those that fall on the same pixels are drawn once."""
        places, scale, shift = self.places, view.m11(), view.dx()
        rise, top = (
            self.row_height * view.m22(),
            view.dy() + (not has_cards) * self._height * view.m22() / 2,
        )
        length = _GAP * view.m22() if has_cards else rise
        ends = {
            (
                int(places[n.parent][0] * scale + shift),
                int((p := places[n])[0] * scale + shift),
                p[1],
            )
            for n in nodes
            if n.parent
        }
        return [QLineF(a, top + row * rise - length, b, top + row * rise) for a, b, row in ends]

    def _draw_card(
        self, painter: QPainter, node: TreeNode, is_lit: bool, scale: float, theme: Theme
    ) -> None:
        box, game = self.box_of(node), self.trace.game
        try:
            position = self.trace.position_of(node)
            is_chance = game.is_chance(position)
        except PlyscopeError:  # The search will say so, if it ever comes here.
            position, is_chance = None, False
        painter.setOpacity(0.45 if node.label.is_dropped else 1)
        pen = QPen(
            QColor(theme.accent if is_lit else theme.prior if is_chance else theme.border),
            2.5 if is_lit else 1.2,
        )
        pen.setStyle(Qt.PenStyle.DashLine if is_chance else Qt.PenStyle.SolidLine)
        painter.setPen(pen)
        painter.setBrush(QColor(theme.panel))
        corner = 22 if is_chance else 5
        painter.drawRoundedRect(box, corner, corner)
        line = QRectF(box.left(), box.top() + 1, _WIDTH, _LINE)
        role = "" if position is None else self.trace.role_of(node)
        name = " · ".join(filter(None, ("⚄ " * is_chance + self.trace.name_of(node), role)))
        draw_text(painter, line, name[:15], theme.text, 11 if len(name) < 11 else 8, bold=True)
        if position is not None:
            self._draw_board(
                painter,
                node,
                QRectF(box.left() + 3, line.bottom(), _WIDTH - 6, _BOARD),
                scale,
                theme,
            )
        for index, text in enumerate(_texts(node)):
            place = line.translated(0, _LINE + _BOARD + index * _LINE)
            draw_text(painter, place, text, theme.text, 11 if len(text) < 12 else 9)
        if node.children and node.children[0] not in self.places:  # It is folded.
            draw_text(painter, QRectF(box.left(), box.bottom(), _WIDTH, 10), "▾", theme.muted, 12)
        if node.label.is_dropped:
            painter.setOpacity(1)
            painter.setPen(round_pen(QColor(theme.loss), 2))
            painter.drawLine(box.topRight() + QPointF(-8, 16), box.topLeft() + QPointF(8, 66))
        painter.setOpacity(1)

    def _draw_board(
        self, painter: QPainter, node: TreeNode, box: QRectF, scale: float, theme: Theme
    ) -> None:
        is_move = node.parent is not None and not self._painter.is_dragged
        last = Step(node.move, node.parent.position) if node.parent and is_move else None
        if painter.paintEngine().type() != QPaintEngine.Type.Raster:  # An SVG stays vectors.
            painter.save()
            painter.translate(box.topLeft())
            painter.scale(1 / 4, 1 / 4)
            self._painter.fit(node.position)
            self._painter.paint_small(
                painter, QRectF(QPointF(), box.size() * 4), Scene(node.position, last), theme
            )
            painter.restore()
            return
        detail = 2 if scale * painter.device().devicePixelRatioF() <= 2 else 6
        if (key := (node, theme.name, detail)) not in self._boards:
            self._boards = self._boards if len(self._boards) < _MOST_BOARDS // detail else {}
            image = self._boards[key] = QImage(
                (box.size() * detail).toSize(), QImage.Format.Format_ARGB32_Premultiplied
            )
            image.fill(0)
            with QPainter(image) as own:
                self._painter.fit(node.position)
                self._painter.paint_small(
                    own, QRectF(image.rect()), Scene(node.position, last), theme
                )
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.drawImage(box, self._boards[key])


def _within(value: float, low: float, high: float) -> float:
    return (low + high) / 2 if low >= high else min(max(value, low), high)


def _leaves(node: TreeNode) -> int:
    return sum(map(_leaves, node.children)) or 1


def _texts(node: TreeNode) -> list[str]:
    """Its figures, two to a line where there are many."""
    texts = [
        f"{name} {number(value if isinstance(value, str) else round(value, 2))}".strip()
        for name, value in node.label.figures.items()
    ]
    return (
        texts
        if len(texts) < 4
        else [
            *map(" ".join, zip(texts[:-1:2], texts[1:-1:2], strict=False)),
            *texts[-2 + len(texts) % 2 :],
        ]
    )
