"""A gridworld, with values, Q triangles and arrows on its cells."""

import math
from collections.abc import Mapping
from string import ascii_lowercase

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from agents.trace import Label, number
from agents.tracing.gridworld import POLICY
from engines.support.translation import tr
from engines.textbook.grids import ARROWS, CLIFF, CLIFF_REWARD, START, STRIDES, WALL, Grid
from workbench.games.trace_drawing import usual_pixels
from workbench.widgets.drawing import draw_at, draw_disc, fitting_pixels
from workbench.widgets.theme import Theme, faded, mixed

_DIRECTIONS = {ARROWS[action]: QPointF(across, down) for action, (down, across) in STRIDES.items()}
_SMALLEST = 7  # pixels of text that can be read


class GridArt:
    def __init__(self, grid: Grid, area: QRectF) -> None:
        self.grid = grid
        self._usual = usual_pixels(area)
        self._margin = margin = min(1.3 * self._usual, area.height() / 12)
        rows = len(grid.rows)
        columns = len(grid.rows[0])
        room = area.adjusted(margin, 2, -2, -margin)
        self._side = max(1, min(room.width() / columns, room.height() / rows, 11 * self._usual))
        self._corner = room.center() - QPointF(columns, rows) * self._side / 2

    def box_of(self, name: str) -> QRectF:
        row, column = self.grid.cells[name]
        return QRectF(self._corner + QPointF(column, row) * self._side, QSizeF(1, 1) * self._side)

    def name_at(self, point: QPointF) -> str:
        return next((name for name in self.grid.cells if self.box_of(name).contains(point)), "")

    def draw(
        self,
        painter: QPainter,
        theme: Theme,
        labels: Mapping[str, Label] = {},
        walker: str = "",
        lit: str = "",
        marked: str = "",
    ) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        values = [v for each in labels.values() for k, v in each.figures.items() if k in "V↑↓←→"]
        largest = max((abs(float(v)) for v in (*values, *self.grid.exits.values())), default=0) or 1
        route = self._route(labels)
        for name, kind in self.grid.kinds.items():
            box = self.box_of(name)
            figures = labels.get(name, Label()).figures
            painter.setPen(QPen(QColor(theme.window), min(4, self._side / 20)))
            if name in self.grid.floors:
                self._draw_floor(painter, theme, box, figures, largest)
                self._draw_arrows(painter, theme, box, figures, name in route)
            else:
                self._draw_other(painter, theme, box, name, kind)
            if kind == START:
                corner = box.bottomLeft() + QPointF(0.13, -0.13) * self._side
                self._write(painter, corner, START, theme.text, 0.2, is_bold=True)
        self._draw_coordinates(painter, theme)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for name, colour, style in (
            (lit, theme.accent, Qt.PenStyle.SolidLine),
            (marked, theme.loss, Qt.PenStyle.DotLine),
        ):
            if name:
                painter.setPen(QPen(QColor(colour), 3.5, style))
                painter.drawRect(self.box_of(name).adjusted(1, 1, -1, -1))
        if walker:
            box = self.box_of(walker)
            size = 0.1 if labels else 0.24
            centre = box.topRight() + QPointF(-0.16, 0.16) * self._side if labels else box.center()
            outline = QPen(QColor(theme.text), 1.5)
            draw_disc(painter, centre, size * self._side, QColor(theme.yellow), outline)

    def _route(self, labels: Mapping[str, Label]) -> list[str]:
        """The cells that the arrows lead through, from the start to an exit."""
        actions = {arrow: action for action, arrow in ARROWS.items()}
        route = [self.grid.start]
        while route[-1] not in self.grid.exits:
            arrow = str(labels.get(route[-1], Label()).figures.get(POLICY, ""))[:1]
            if not arrow or (after := self.grid.beside(route[-1], actions[arrow])) in route:
                return []
            route.append(after)
        return route

    def _draw_floor(
        self,
        painter: QPainter,
        theme: Theme,
        box: QRectF,
        figures: Mapping[str, float | str],
        largest: float,
    ) -> None:
        def fill(value: float) -> QColor:
            strength = 0.55 * math.sqrt(abs(value) / largest if math.isfinite(value) else 1)
            return QColor(mixed(theme.field, theme.win if value > 0 else theme.loss, strength))

        centre = box.center()
        side = self._side
        if "↑" not in figures:
            painter.setBrush(fill(value := float(figures.get("V", 0))))
            painter.drawRect(box)
            if "V" in figures:
                self._write(painter, centre, _short(value, 3), theme.text, 0.62, 1.25, True)
            if "e" in figures:
                corner = box.bottomRight() - QPointF(0.26, 0.13) * side
                self._write(
                    painter, corner, f"e {_short(float(figures['e']), 2)}", theme.warning, 0.46
                )
            return
        border = painter.pen()
        painter.setPen(QPen(faded(theme.window, 0.45), 1))
        for arrow, out in _DIRECTIONS.items():
            along = QPointF(out.y(), out.x())
            painter.setBrush(fill(float(figures[arrow])))
            corners = [centre + (out + along * sign) * side / 2 for sign in (1, -1)]
            painter.drawPolygon(QPolygonF([centre, *corners]))
        painter.setPen(border)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRect(box)
        for arrow, out in _DIRECTIONS.items():
            point = centre + QPointF(0.285 * out.x(), 0.36 * out.y()) * side
            text = _short(float(figures[arrow]), 2 + (side > 7.5 * self._usual))
            self._write(painter, point, text, theme.text, 0.35 if out.x() else 0.5, 0.9)

    def _draw_arrows(
        self,
        painter: QPainter,
        theme: Theme,
        box: QRectF,
        figures: Mapping[str, float | str],
        is_on_route: bool,
    ) -> None:
        """Among four triangles they lie in the middle, and beside one value at the edge."""
        arrows = str(figures.get(POLICY, ""))
        has_q = "↑" in figures
        size = self._side * (0.105 if is_on_route else 0.075) * (0.75 if len(arrows) > 1 else 1)
        painter.setPen(QPen(QColor(theme.window), 1))
        painter.setBrush(QColor(theme.accent if is_on_route and has_q else theme.text))
        for out in map(_DIRECTIONS.__getitem__, arrows):
            reach = (size if len(arrows) > 1 else 0) if has_q else 0.39 * self._side
            middle = box.center() + out * reach
            along = QPointF(out.y(), out.x())
            ends = [middle + (along * sign - out * 0.7) * size for sign in (1, -1)]
            painter.drawPolygon(
                QPolygonF([middle + out * size, ends[0], middle - out * 0.3 * size, ends[1]])
            )

    def _draw_other(
        self, painter: QPainter, theme: Theme, box: QRectF, name: str, kind: str
    ) -> None:
        worth = self.grid.exits.get(name, 0)
        colour = (
            theme.muted if kind == WALL else theme.loss if worth < 0 or kind == CLIFF else theme.win
        )
        painter.setBrush(QColor(mixed(theme.window, colour, 0.12 if kind == CLIFF else 0.5)))
        painter.drawRect(box)
        if kind == CLIFF:
            shift = QPointF(0, 0.14 * self._side)
            self._write(painter, box.center() - shift, tr("cliff"), theme.loss, 0.8)
            self._write(painter, box.center() + shift, number(CLIFF_REWARD), theme.loss, 0.7)
        elif kind != WALL:
            inset = 0.09 * self._side
            painter.setPen(QPen(QColor(theme.text), 1.2))
            painter.drawRect(box.adjusted(inset, inset, -inset, -inset))
            self._write(painter, box.center(), kind.replace("-", "−"), theme.text, 0.7, 1.4, True)

    def _draw_coordinates(self, painter: QPainter, theme: Theme) -> None:
        rows = len(self.grid.rows)
        columns = len(self.grid.rows[0])
        side = self._side
        pixels = min(0.7 * self._margin, 0.7 * side)
        for row in range(rows if pixels >= _SMALLEST else 0):
            point = self._corner + QPointF(-self._margin / 2, (row + 0.5) * side)
            draw_at(painter, point, str(rows - row), theme.muted, pixels)
        for column in range(columns if pixels >= _SMALLEST else 0):
            point = self._corner + QPointF((column + 0.5) * side, rows * side + self._margin / 2)
            draw_at(painter, point, ascii_lowercase[column], theme.muted, pixels)

    def _write(
        self,
        painter: QPainter,
        point: QPointF,
        text: str,
        colour: str,
        share: float,
        size: float = 1,
        is_bold: bool = False,
    ) -> None:
        """Write a text in no more than a `share` of a cell's width."""
        pixels = min(size * self._usual, 0.22 * size * self._side)
        if (pixels := fitting_pixels(text, share * self._side, pixels, is_bold)) >= _SMALLEST:
            draw_at(painter, point, text, colour, pixels, is_bold)


def _short(value: float, places: int) -> str:
    """With fewer places for a larger number."""
    return number(round(value, max(0, places - (abs(value) >= 2) - (abs(value) >= 10))))
