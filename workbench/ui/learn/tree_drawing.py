"""A search's tree as cards, each with its board and its numbers. A vast one becomes dots."""

from collections import defaultdict
from collections.abc import Sequence

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPaintEngine, QPainter, QPen, QPolygonF, QTransform

from agents.trace import DICE, Trace, TreeNode, number
from engines.game import Step
from engines.support.errors import PlyscopeError
from workbench.games.catalog import painter_for
from workbench.games.painter import Scene
from workbench.games.trace_drawing import TraceDrawing, role_colour
from workbench.ui.learn.tree_layout import TreeLayout
from workbench.widgets.drawing import (
    draw_at,
    draw_text,
    fill_rounded,
    fitting_pixels,
    round_pen,
    text_scale,
    text_width,
)
from workbench.widgets.theme import Theme, faded, mixed

# In the tree's own units, which are pixels at the usual size of text.
_BOARD, _LINE, _ACROSS, _NARROW, _GAP, _TEXT, _THICKEST = 50, 14, 84, 60, 24, 12, 11
_LARGEST = 1.5  # as a scale, beside that of the text
_CARD_SCALE, _MOST_CARDS, _MOST_BOARDS = 0.3, 150, 600
_LEAST_ROWS, _LEAST_COLUMNS = 3, 5  # With room for fewer, the cards do without their boards.


class TreeDrawing(TraceDrawing):
    has_board = True

    def __init__(self, trace: Trace) -> None:
        super().__init__(trace)
        self._painter = painter_for(trace.game)
        self.layout = TreeLayout(trace)
        self._painter.leave_out_analysis()
        self._height = 0.0
        self._board = _BOARD
        self._across = _ACROSS
        self._boards: dict[tuple[TreeNode, str, int, float], QImage] = {}

    def arrange(self, area: QRectF, path: Sequence[TreeNode], is_whole: bool) -> QTransform:
        """Its numbers stay as large as the window's text, so less of the tree may show.

        A whole tree that is far wider than deep is squeezed sideways, and its nodes become dots.
        """
        root = self.trace.root
        least = text_scale()
        shown = (path[-1].children or path)[-1] if path else root
        width = area.width() / least
        room = area.height() / least + _GAP - 16
        # With large text, narrow cards without their boards keep the numbers large.
        for self._board, self._across in ((_BOARD, _ACROSS), (0, _NARROW)):
            lines = max(1, *(len(self._texts(node)) for node in (shown, *root.children[:1], *path)))
            self._height = _LINE * (1 + lines) + 6 + self._board
            needed = min(_LEAST_COLUMNS, len(root.children)) * self._across
            if is_whole or (room >= _LEAST_ROWS * self._row_height and width >= needed):
                break
        if is_whole:
            self.layout.whole()
        else:
            columns, rows = width // self._across, room // self._row_height
            if len(root.children) <= 1.25 * columns:  # The first moves are worth a squeeze.
                columns = max(columns, len(root.children))
            self.layout.fit(path, max(2, int(columns)), max(2, int(rows)))
        columns, rows = self.layout.size
        width, height = columns * self._across, rows * self._row_height - _GAP + 16
        scale = min(area.width() / width, area.height() / height, _LARGEST * text_scale())
        down = scale if scale >= _CARD_SCALE else min(area.height() / height, 1)
        across = [x for x, _ in self.layout.places.values()]
        left = area.center().x() - scale * self._across * (min(across) + max(across)) / 2
        return QTransform(scale, 0, 0, down, left, area.top() + 4 * down)

    @property
    def _row_height(self) -> float:
        return self._height + _GAP

    @property
    def _width(self) -> float:
        return self._across - 6

    def _texts(self, node: TreeNode) -> list[str]:
        """The lines of a node's card.

        On a wide card, a tree search's figures stand two to a line.
        """
        texts = _figures(node)
        is_packed = self._board and "Q" in node.label.figures and len(texts) > 2
        return [" ".join(texts[:2]), " ".join(texts[2:])] if is_packed else texts

    def box_of(self, node: TreeNode) -> QRectF:
        across, row = self.layout.places[node]
        return QRectF(
            across * self._across - self._width / 2,
            row * self._row_height,
            self._width,
            self._height,
        )

    def node_at(self, area: QRectF, view: QTransform, point: QPointF) -> TreeNode | None:
        point = view.inverted()[0].map(point)
        row = point.y() // self._row_height
        x = point.x() / self._across
        places = self.layout.places.items()
        return next((node for node, (a, r) in places if r == row and abs(a - x) < 0.5), None)

    def name_at(self, area: QRectF, view: QTransform, point: QPointF) -> str:
        node = self.node_at(area, view, point)
        return " ".join(self.trace.moves_to(node)) if node else ""

    def draw(
        self,
        painter: QPainter,
        area: QRectF,
        view: QTransform,
        path: Sequence[TreeNode],
        theme: Theme,
    ) -> None:
        places = self.layout.places
        seen = view.inverted()[0].mapRect(area)
        left = seen.left() / self._across - 1
        right = seen.right() / self._across + 1
        top = seen.top() / self._row_height - 1
        bottom = seen.bottom() / self._row_height + 1
        nodes = [n for n, (x, r) in places.items() if left <= x <= right and top <= r <= bottom]
        has_cards = view.m11() >= _CARD_SCALE and len(nodes) <= _MOST_CARDS
        lit = [node for node in path if node in places]
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, len(nodes) < 500)
        self._draw_edges(painter, nodes, view, has_cards, faded(theme.muted, 0.6), 0)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self._draw_edges(painter, lit, view, has_cards, QColor(theme.accent), 2)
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
        self._draw_gaps(painter, theme)
        painter.restore()

    def edge_width(self, node: TreeNode) -> int:
        """An edge is as thick as its visits, compared with the root's most visited move."""
        return round(_THICKEST * _visits(node) / (self._most_visits or 1))

    def _draw_edges(
        self,
        painter: QPainter,
        nodes: Sequence[TreeNode],
        view: QTransform,
        has_cards: bool,
        colour: QColor,
        least: int,
    ) -> None:
        """Edges that fall on the same pixels are drawn once."""
        places = self.layout.places
        scale = view.m11() * self._across
        shift = view.dx()
        self._most_visits = max(map(_visits, self.trace.root.children), default=0)
        rise = self._row_height * view.m22()
        top = view.dy() + (0.0 if has_cards else self._height) * view.m22() / 2
        length = _GAP * view.m22() if has_cards else rise
        ends = defaultdict(set)
        for node in nodes:
            x, row = places[node]
            # A row below a skipped part of the path hangs from the last node above it.
            above = places.get(node.parent or node) or places[self.layout.above_skipped]
            if above[1] == row - 1:
                edge = int(above[0] * scale + shift), int(x * scale + shift), row
                ends[max(least, self.edge_width(node))].add(edge)
        for width, edges in ends.items():
            painter.setPen(round_pen(colour, width * min(1.5, max(0.6, view.m22()))))
            painter.drawLines(
                [QLineF(a, top + r * rise - length, b, top + r * rise) for a, b, r in edges]
            )

    def _draw_gaps(self, painter: QPainter, theme: Theme) -> None:
        for across, row, count in self.layout.gaps:
            point = QPointF(across * self._across, row * self._row_height + self._height / 2)
            draw_at(painter, point, f"+{count}", theme.muted, _TEXT)
        if skipped := [self.trace.name_of(node) for node in self.layout.skipped]:
            text = " › ".join(skipped if len(skipped) < 5 else [*skipped[:2], "…", skipped[-1]])
            box = QRectF(0, 0, text_width(text, _TEXT, True) + 14, _LINE + 2)
            above = self.box_of(self.layout.above_skipped)
            box.moveCenter(QPointF(above.center().x(), above.bottom() + box.height() / 2 - 1))
            fill_rounded(painter, box, QColor(mixed(theme.panel, theme.accent, 0.3)), 6)
            draw_at(painter, box.center(), text, theme.text, _TEXT, bold=True)

    def _name_first_moves(self, painter: QPainter, view: QTransform, theme: Theme) -> None:
        """Those with the most below them, as far as there is room."""
        taken: list[QRectF] = []
        firsts = [node for node in self.trace.root.children if node in self.layout.places]
        for node in sorted(firsts, key=_visits, reverse=True):
            lines = [self.trace.name_of(node), *_figures(node)[:1]]
            pixels = _TEXT * text_scale()
            box = QRectF(0, 0, max(text_width(each, pixels) for each in lines) + 12, 2.8 * pixels)
            box.moveCenter(view.map(self.box_of(node).center()))
            if not any(map(box.intersects, taken)):
                taken.append(box)
                painter.fillRect(box, faded(theme.panel, 0.85))
                draw_text(painter, box, "\n".join(lines), theme.text, pixels)

    def _draw_card(
        self, painter: QPainter, node: TreeNode, is_lit: bool, scale: float, theme: Theme
    ) -> None:
        box = self.box_of(node)
        try:
            position, role = self.trace.position_of(node), self.trace.role_of(node)
        except PlyscopeError:  # The search will say so, if it ever comes here.
            position, role = None, ""
        colour = role_colour(role, theme)
        painter.setOpacity(0.45 if node.label.is_dropped else 1)
        pen = QPen(QColor(theme.accent if is_lit else colour), 2.5 if is_lit else 1)
        pen.setStyle(Qt.PenStyle.DashLine if role == DICE else Qt.PenStyle.SolidLine)
        painter.setPen(pen)
        painter.setBrush(QColor(mixed(theme.panel, colour, 0.13 if role else 0.0)))
        corner = 18 if role == DICE else 5
        painter.drawRoundedRect(box, corner, corner)
        line = QRectF(box.left(), box.top() + 2, self._width, _LINE)
        name = f"{role} {self.trace.name_of(node)[:15]}".strip()
        pixels = fitting_pixels(name, self._width - 6, _TEXT, is_bold=True)
        draw_at(painter, line.center(), name, colour if role else theme.text, pixels, bold=True)
        if position is not None and self._board:
            place = QRectF(box.left() + 3, line.bottom(), self._width - 6, _BOARD)
            self._draw_board(painter, node, place, scale, theme)
        elif position is not None and not node.parent:  # There is room beside the root.
            place = QRectF(
                box.left() - 1.3 * box.height() - 6, box.top(), 1.3 * box.height(), box.height()
            )
            self._draw_board(painter, node, place, scale, theme)
        for index, text in enumerate(self._texts(node), start=1):
            point = line.center() + QPointF(0, self._board + index * _LINE)
            draw_at(painter, point, text, theme.text, fitting_pixels(text, self._width - 2, _TEXT))
        if node.children and self.layout.places.keys().isdisjoint(node.children) and not is_lit:
            draw_at(painter, QPointF(box.center().x(), box.bottom() + 5), "⋯", theme.muted, _TEXT)
        painter.setOpacity(1)
        if node.label.is_dropped:
            painter.setPen(round_pen(QColor(theme.loss), 2))
            painter.drawLine(box.topRight() + QPointF(-6, 6), box.bottomLeft() + QPointF(6, -6))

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
        if (key := (node, theme.name, detail, box.height())) not in self._boards:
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


def _visits(node: TreeNode) -> float:
    return float(node.label.figures.get("N", 0))


def _figures(node: TreeNode) -> list[str]:
    """A sum is left to the table."""
    return [
        f"{name} {number(value if isinstance(value, str) else round(value, 2))}".strip()
        for name, value in node.label.figures.items()
        if name != "Q+U"
    ]
