"""One board at one place: its orbs and hazards, a path on it, or the combos that it makes."""

from collections.abc import Collection
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from engines.game import Cell
from engines.orbs.board import EMPTY, OrbPosition, Path, waves
from engines.orbs.hazards import FROZEN, cells_by_kind
from engines.orbs.legs import legs_of, stages_of
from workbench.games.orbs.art import draw_hazard, draw_orb
from workbench.games.orbs.path import draw_path
from workbench.widgets.drawing import Stamps, draw_disc, draw_text
from workbench.widgets.theme import INK, faded

_TILES = "#1a1f29", "#222936"  # dark in both themes, as orbs are made for


class Tray:
    def __init__(self, area: QRectF, shape: OrbPosition, stamps: Stamps) -> None:
        """As large as fits, in the middle of `area`."""
        self.shape, self._stamps = shape, stamps
        self.size = max(1, int(min(area.width() / shape.columns, area.height() / shape.rows)))
        extent = QPointF(shape.columns, shape.rows) * self.size
        self._corner = QPointF((area.center() - extent / 2).toPoint())
        self.bounds = QRectF(self._corner, self._corner + extent)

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

    def draw_path(
        self, painter: QPainter, path: Path, after: Path = (), is_numbered: bool = True
    ) -> None:
        """`after` is the stages that came before it, whose numbers and colours it goes on from."""
        shape = self.shape
        first_stage = len(stages_of(shape, after)) if after[1:] else 0
        parts = enumerate(stages_of(shape, path), start=first_stage)
        stages = [stage for stage, part in parts for _ in legs_of(shape, part)]
        first = 1 + len(legs_of(shape, after)) if is_numbered else None
        draw_path(painter, [*map(shape.cell, path)], self.box(0), stages, first)

    def draw_result(self, painter: QPainter, board: OrbPosition, cascades: bool) -> None:
        """Each combo's orbs are outlined, with dashes if it needs a fall. The others are dimmed."""
        self.draw_orbs(painter, board)
        origins, combos = {i: i for i in range(len(board.orbs))}, list[tuple[list[int], bool]]()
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
        for number, (cells, _) in enumerate(combos, start=1) if self.size >= 36 else ():
            # A combo that needs a fall may lie in pieces, and each piece needs its number.
            for index in (
                i
                for i in cells
                if not {j for j in self.shape.neighbours(i, False) if j > i} & {*cells}
            ):
                corner = self.box(index).translated(self.size * 0.27, self.size * 0.27)
                draw_number(painter, corner, number, 0.16)

    def _outline(self, cells: Collection[int]) -> QPainterPath:
        inset, outline = self.size * 0.045, QPainterPath()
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


def draw_number(painter: QPainter, box: QRectF, number: int, radius: float) -> None:
    size = box.width() * radius
    draw_disc(painter, box.center(), size, QColor("white"), QPen(QColor(INK), size * 0.14))
    draw_text(painter, box, str(number), INK, size * 1.2, bold=True)
