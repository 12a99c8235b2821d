"""The variation tree, drawn as rows of moves. Only what is in view is painted."""

import re
from bisect import bisect
from dataclasses import dataclass
from itertools import accumulate

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QAbstractScrollArea, QFrame

from engines.support.translation import tr
from workbench.study.document import Document
from workbench.study.tree import Node
from workbench.widgets.drawing import Stamps, draw_disc, draw_text
from workbench.widgets.theme import DARK, INK

_CELL, _LETTER, _SHORT = 26, 6.5, 4  # pixels; pixels; and the letters that fit in a disc


@dataclass
class _Row:
    """A node, and the main line from it."""

    first_column: int
    nodes: list[Node]


class VariationView(QAbstractScrollArea):
    menu_requested = Signal(object)  # screen point

    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self.theme = DARK
        self._stamps = Stamps()
        self._rows: list[_Row] = []
        self._places: dict[Node, tuple[int, int]] = {}  # row and column
        self._edges = [0]  # of the columns
        self._laid_out: object = None
        self.setAccessibleName(tr("Variations"))
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setMinimumHeight(2 * _CELL)
        self.viewport().setAutoFillBackground(False)
        for bar in (self.horizontalScrollBar(), self.verticalScrollBar()):
            bar.setSingleStep(_CELL)
        document.listeners.append(self._refresh)
        self._refresh()

    def centre_of(self, node: Node) -> QPointF:
        row, column = self._places[node]
        x, y = self.horizontalScrollBar().value(), self.verticalScrollBar().value()
        return QPointF(sum(self._edges[column : column + 2]) / 2 - x, (row + 0.5) * _CELL - y)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._refresh()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        row = int(event.position().y() + self.verticalScrollBar().value()) // _CELL
        column = self._column_at(event.position().x())
        for node in self._nodes_in(range(row, row + 1), range(column, column + 1)):
            self._document.go_to(node)
            if event.button() == Qt.MouseButton.RightButton:
                self.menu_requested.emit(event.globalPosition().toPoint())

    def paintEvent(self, event: QPaintEvent) -> None:
        top = self.verticalScrollBar().value() // _CELL
        left, right = map(self._column_at, (0, self.viewport().width()))
        rows = range(top, top + self.viewport().height() // _CELL + 2)
        nodes = self._nodes_in(rows, range(left - 1, right + 2))
        with QPainter(self.viewport()) as painter:
            painter.fillRect(event.rect(), QColor(self.theme.panel))
            painter.setPen(QColor(self.theme.muted))
            # A branch that only passes through the view hangs from an ancestor of the top row.
            above = self._rows[top].nodes[0].backward() if top < len(self._rows) else ()
            for node in {*nodes, *above}:
                self._draw_links(painter, node, rows)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for node in nodes:
                self._draw_node(painter, node)

    def _column_at(self, x: float) -> int:
        return bisect(self._edges, x + self.horizontalScrollBar().value()) - 1

    def _nodes_in(self, rows: range, columns: range) -> list[Node]:
        found = []
        for row in self._rows[max(0, rows.start) : max(0, rows.stop)]:
            start, stop = (max(0, c - row.first_column) for c in (columns.start, columns.stop))
            found += row.nodes[start:stop]
        return found

    def _draw_links(self, painter: QPainter, node: Node, rows: range) -> None:
        if not node.children:
            return
        start = self.centre_of(node)
        bottom = min(self.centre_of(node.children[-1]).y(), self.viewport().height())
        painter.drawLine(QPointF(start.x(), max(0, start.y())), QPointF(start.x(), bottom))
        for child in node.children:
            if self._places[child][0] in rows:
                end = self.centre_of(child)
                painter.drawLine(QPointF(start.x(), end.y()), end)

    def _draw_node(self, painter: QPainter, node: Node) -> None:
        game, theme, centre = self._document.game, self.theme, self.centre_of(node)
        text, fill, ink = "◆", theme.border, theme.text
        if node.parent and node.move is not None:
            text = game.presentation.move_name(node.parent.position, node.move)
            if not game.presentation.names_moves_whole:
                text = re.split("[… ]", text)[0][:_SHORT]
            mover = game.player(node.parent.position)
            fill = (
                theme.accent
                if game.player_count == mover == 1
                else theme.player_colour(game, mover)
            )
            ink = INK if QColor(fill).lightnessF() > 0.42 else theme.white
        sign = node.grade.level.sign if node.grade else ""
        has_comment, is_current = bool(node.comment), node is self._document.node

        def draw(canvas: QPainter, box: QRectF) -> None:
            canvas.setPen(Qt.PenStyle.NoPen)
            canvas.setBrush(QColor(fill))
            canvas.drawRoundedRect(box.adjusted(4, 4, -4, -4), 9, 9)
            draw_text(canvas, box, text, ink, 8 if len(text) > 2 and box.width() <= _CELL else 11)
            if is_current:
                canvas.setPen(QPen(QColor(theme.text), 2))
                canvas.setBrush(Qt.BrushStyle.NoBrush)
                canvas.drawRoundedRect(box.adjusted(1.5, 1.5, -1.5, -1.5), 11.5, 11.5)
            if has_comment:
                draw_disc(canvas, box.bottomRight() - QPointF(4, 4), 3, QColor(theme.accent))
            if sign:
                badge = QRectF(box.right() - 12, box.top(), 12, 10)
                canvas.fillRect(badge, QColor(theme.text))
                draw_text(canvas, badge, sign, theme.window, 9, bold=True)

        box = QRectF(0, 0, _width(text), _CELL)
        box.moveCenter(centre)
        self._stamps.draw(
            painter, box, (text, fill, sign, has_comment, is_current, theme.name), draw
        )

    def _refresh(self) -> None:
        shape = self._document.study, self._document.shape_revision
        if shape != self._laid_out:
            self._laid_out = shape
            self._lay_out()
        row, column = self._places[self._document.node]
        size = self.viewport().size()
        tops = range(0, (len(self._rows) + 1) * _CELL, _CELL)
        for bar, index, edges, room in (
            (self.horizontalScrollBar(), column, self._edges, size.width()),
            (self.verticalScrollBar(), row, tops, size.height()),
        ):
            bar.setRange(0, max(0, edges[-1] - room))
            bar.setPageStep(room)
            margin = max(0, min(_CELL, (room - _CELL) // 2))
            bar.setValue(
                min(max(bar.value(), edges[index + 1] + margin - room), edges[index] - margin)
            )
        self.viewport().update()

    def _lay_out(self) -> None:
        """Each branch gets a row below all that its elder siblings need, so no links cross."""
        self._rows, self._places = [], {}
        for node in self._document.study.root.subtree():
            column = self._places[node.parent][1] + 1 if node.parent else 0
            if node.parent is None or node.parent.children[0] is not node:
                self._rows.append(_Row(column, []))
            self._rows[-1].nodes.append(node)
            self._places[node] = len(self._rows) - 1, column
        widths = [_CELL] * max(row.first_column + len(row.nodes) for row in self._rows)
        if (shown := self._document.game.presentation).names_moves_whole:
            for node, (_, column) in self._places.items():
                if node.move is not None:
                    widths[column] = max(widths[column], _width(shown.move_label(node.move)))
        self._edges = [0, *accumulate(widths)]


def _width(text: str) -> int:
    return _CELL if len(text) <= _SHORT - ("," in text) else round(_LETTER * len(text)) + 18
