"""One board at one place: its orbs and hazards, a path on it, or the combos that it makes."""

from collections.abc import Collection, Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from engines.game import Cell
from engines.orbs.board import EMPTY, OrbPosition, Path, waves
from engines.orbs.hazards import FROZEN, cells_by_kind
from engines.orbs.legs import legs_of
from workbench.games.orbs.art import draw_hazard, draw_orb
from workbench.games.orbs.path import Arrow, arrow_through, draw_arrow
from workbench.widgets.drawing import Stamps, draw_disc, draw_text
from workbench.widgets.theme import INK, faded

_SMALL = 34  # pixels a cell; no number fits into a smaller one
_TILES = "#1a1f29", "#222936"  # dark in both themes, as orbs are made for


class Tray:
    def __init__(self, area: QRectF, shape: OrbPosition, stamps: Stamps) -> None:
        """Make the tray as large as fits, in the middle of `area`."""
        self.shape = shape
        self._stamps = stamps
        self.size = max(1, int(min(area.width() / shape.columns, area.height() / shape.rows)))
        extent = QPointF(shape.columns, shape.rows) * self.size
        self._corner = QPointF((area.center() - extent / 2).toPoint())
        self.bounds = QRectF(self._corner, self._corner + extent)

    @property
    def is_small(self) -> bool:
        return self.size < _SMALL

    def cell_box(self, cell: Cell) -> QRectF:
        corner = self._corner + QPointF(cell[1], cell[0]) * self.size
        return QRectF(corner.x(), corner.y(), self.size, self.size)

    def box(self, index: int) -> QRectF:
        return self.cell_box(self.shape.cell(index))

    def between(self, start: int, end: int, fraction: float) -> QRectF:
        box = self.box(start)
        return box.translated((self.box(end).center() - box.center()) * fraction)

    def place_of(self, point: QPointF) -> tuple[float, float]:
        offset = (point - self._corner) / self.size
        return offset.y(), offset.x()

    def draw_tiles(self, painter: QPainter) -> None:
        for index in range(len(self.shape.orbs)):
            painter.fillRect(self.box(index), QColor(self._tile(index)))

    def stamp(self, painter: QPainter, box: QRectF, orb: str) -> None:
        self._stamps.draw(painter, box, orb, partial(draw_orb, orb=orb))

    def draw_orbs(
        self, painter: QPainter, board: OrbPosition, without: Collection[int] = ()
    ) -> None:
        for index, orb in enumerate(board.orbs):
            if orb != EMPTY and index not in without:
                self.stamp(painter, self.box(index), orb)
        for kind, cells in cells_by_kind(board).items():
            for index in cells.difference(without) if kind != FROZEN else ():
                draw_hazard(painter, self.box(index), kind)

    def arrow(self, stage: Path) -> Arrow:
        corners = stage[0], *(leg.cells[-1] for leg in legs_of(self.shape, stage))
        points = [self.box(index).center() for index in corners]
        return arrow_through(points, self.size, is_closed=stage[-1] in stage[:-1])

    def draw_stage(self, painter: QPainter, stage: Path, number: int = 0) -> None:
        if len(stage) > 1:
            draw_arrow(painter, self.arrow(stage))
        if number and not self.is_small:
            pixels = self.size * (0.34 if number < 10 else 0.27)
            draw_text(painter, self.box(stage[0]), str(number), INK, pixels, bold=True)

    def ring(self, painter: QPainter, index: int) -> None:
        for colour, width in ((INK, 0.17), ("white", 0.1)):
            pen = QPen(QColor(colour), self.size * width)
            draw_disc(painter, self.box(index).center(), self.size * 0.5, None, pen)

    def single_out(self, painter: QPainter, combos: Sequence[Collection[int]]) -> None:
        for index in set(range(len(self.shape.orbs))).difference(*combos):
            painter.fillRect(self.box(index), faded(self._tile(index), 0.6))
        for cells in combos:
            pen = QPen(QColor("white"), max(1.5, self.size * 0.05))
            painter.strokePath(self._outline(cells), pen)

    def draw_combos(self, painter: QPainter, board: OrbPosition, cascades: bool) -> None:
        """Each combo's orbs are outlined, with dots if it needs a fall. The others are dimmed."""
        origins = {i: i for i in range(len(board.orbs))}
        combos = list[tuple[list[int], bool]]()
        for number, wave in enumerate(waves(board.orbs, cascades)):
            combos += (([origins[index] for index in cells], number > 0) for cells in wave.combos)
            origins = {target: origins[source] for source, target in wave.landings.items()}
        for index in origins.values():
            painter.fillRect(self.box(index), faded(self._tile(index), 0.6))
        for cells, has_fallen in combos:
            style = Qt.PenStyle.DotLine if has_fallen else Qt.PenStyle.SolidLine
            painter.strokePath(
                self._outline(cells), QPen(QColor("white"), max(1.2, self.size * 0.03), style)
            )

    def _outline(self, cells: Collection[int]) -> QPainterPath:
        inset = self.size * 0.045
        outline = QPainterPath()
        outline.setFillRule(Qt.FillRule.WindingFill)
        for index in cells:
            joined = (other for other in self.shape.neighbours(index, False) if other in cells)
            for other in (index, *joined):
                both = self.box(index).united(self.box(other))
                outline.addRoundedRect(
                    both.adjusted(inset, inset, -inset, -inset), 4 * inset, 4 * inset
                )
        return outline.simplified()

    def _tile(self, index: int) -> str:
        return _TILES[sum(self.shape.cell(index)) % 2]
