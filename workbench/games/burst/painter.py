"""Burst Chess: red discs and blue squares that grow with their level, and their chain reactions."""

from collections.abc import Sequence
from functools import lru_cache, partial
from itertools import compress

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QRegion

from engines.burst.board import BURSTS, CELLS, NEIGHBOURS, OVERFLOWS, BurstPosition, Levels
from engines.burst.game import BRUSH_LEVELS, Burst
from engines.game import Step
from engines.support.translation import tr
from workbench.games.grid import GridPainter
from workbench.games.heat import Mark, Metric, ring_pen
from workbench.games.painter import Beat, Scene
from workbench.widgets.drawing import (
    Stamps,
    draw_disc,
    draw_pill,
    draw_text,
    fill_rounded,
    fitting_pixels,
    pill_size,
    text_scale,
)
from workbench.widgets.theme import INK, Theme, faded

_RAISE, _WAVE = 0.16, 0.3  # seconds
_RADII = (0, 0.21, 0.28, 0.35, 0.42)  # by level, in cells

_stages = lru_cache(maxsize=64)(BurstPosition.stages)


class BurstPainter(GridPainter):
    has_brush_icons = has_long_moves = True
    has_round_moves = False

    def __init__(self, game: Burst) -> None:
        super().__init__(game)
        self._raised_stamps = Stamps()  # for the pieces that make room for a label

    def beats(self, last_move: Step) -> Sequence[Beat]:
        count = len(_stages(last_move.position, last_move.move)) - 1
        waves = (Beat(tr("Wave {} of {}", number, count), _WAVE) for number in range(1, count + 1))
        return [
            Beat(tr("Raise {}", self.game.presentation.move_label(last_move.move or 0)), _RAISE),
            *waves,
        ]

    def draw_brush(self, painter: QPainter, box: QRectF, brush: int, theme: Theme) -> None:
        grown = box.adjusted(-box.width() / 6, -box.width() / 6, box.width() / 6, box.width() / 6)
        if level := BRUSH_LEVELS[brush]:
            self._draw_piece(painter, grown, level, theme)
        else:
            draw_disc(painter, box.center(), box.width() * 0.4, None, QPen(QColor(theme.muted)))

    def draw_position(self, painter: QPainter, area: QRectF, scene: Scene, theme: Theme) -> None:
        boxes = self.cell_boxes(area)
        for box in boxes:
            self.draw_tile(painter, box, theme)
        last = scene.last_move
        if last and last.move is not None and scene.progress < 1:
            stages = [last.position.levels, *_stages(last.position, last.move)]
            index, fraction = scene.beat(len(stages) - 1)
            self._draw_change(painter, boxes, stages[index : index + 2], fraction, theme)
            return
        if (heat := scene.heat) and not scene.preview:
            for mark in heat.marks:
                colour = faded(heat.metric.colour(theme), 0.9 * mark.heat)
                self.fill_tile(painter, boxes[mark.move], colour)
        labelled = {*scene.preview} or {
            m.move for m in (heat.marks if heat else ()) if _has_label(m)
        }
        for cell, level in enumerate(scene.position.levels):
            if level and cell in labelled:
                draw = partial(self._draw_piece, level=level, theme=theme)
                self._raised_stamps.draw(
                    painter, _above_label(boxes[cell]), (level, theme.name), draw
                )
            elif level:
                self._stamp(painter, boxes[cell], level, theme)
        if last and last.move is not None:
            corner = boxes[last.move].topLeft() + QPointF(1, 1) * boxes[0].width() * 0.14
            draw_disc(painter, corner, boxes[0].width() * 0.06, QColor(theme.text))
        if scene.hovered is not None and not scene.preview:
            self._draw_takings(painter, boxes, scene.position, scene.hovered, theme)

    def draw_line(self, painter: QPainter, area: QRectF, scene: Scene, theme: Theme) -> None:
        boxes = self.cell_boxes(area)
        self._draw_takings(painter, boxes, scene.position, scene.preview[0], theme)
        for move in set(scene.preview):  # A cell is often raised several times.
            numbers = [str(n) for n, each in enumerate(scene.preview, start=1) if each == move]
            _draw_label(painter, boxes[move], " ".join(numbers[:3]), True)

    def draw_mark(
        self, painter: QPainter, box: QRectF, mark: Mark, metric: Metric, theme: Theme
    ) -> None:
        """The heat is on the tile, under the piece."""
        if mark.is_choice:
            ring = ring_pen(mark.is_wrong, box.width() * 0.05, theme)
            draw_disc(painter, box.center(), box.width() * 0.46, None, ring)
        if _has_label(mark):
            _draw_label(painter, box, mark.labels[0], mark.rank == 1)

    def draw_tags(self, painter: QPainter, area: QRectF, scene: Scene, theme: Theme) -> None:
        """A frame around each move, and a line from it to its label."""
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        boxes = self.cell_boxes(area)
        labels = self.tag_boxes(area, scene)
        clear = QRegion(area.toRect())
        inset = boxes[0].width() * 0.2
        for box in compress(boxes, scene.position.levels):  # A line passes behind the pieces.
            clear -= QRegion(box.adjusted(inset, inset, -inset, -inset).toRect())
        for tag, label in zip(scene.tags, labels, strict=True):
            box = boxes[tag.move]
            pen = QPen(QColor(tag.colour(theme)), max(2, inset / 3.5))
            painter.setPen(pen)
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(box, inset / 2, inset / 2)
            painter.save()
            painter.setClipRegion(clear - QRegion(box.toRect()))
            painter.drawLine(box.center(), label.center())
            painter.restore()
        for tag, label in zip(scene.tags, labels, strict=True):
            draw_pill(painter, label, tag.text, tag.colour(theme))

    def tag_boxes(self, area: QRectF, scene: Scene) -> list[QRectF]:
        """Each label takes the nearest place that hides no piece, if need be below the board."""
        boxes = self.cell_boxes(area)
        labels = list[QRectF]()
        size = boxes[0].width()
        board = self.board_box(area)
        taken = [box.adjusted(2, 2, -2, -2) for box in compress(boxes, scene.position.levels)]
        centres = [box.center() + QPointF(half, 0) for box in boxes for half in (0, size / 2)]
        for tag in scene.tags:
            label = QRectF(QPointF(), pill_size(tag.text))
            home = boxes[tag.move].center()
            below = [
                QPointF(box.center().x(), board.bottom() + label.height() / 2)
                for box in boxes[-self.columns :]
            ]
            for centre in sorted(centres + below, key=lambda point: QLineF(point, home).length()):
                label.moveCenter(centre)
                is_within = board.left() <= label.left() and label.right() <= board.right()
                if is_within and not any(map(label.intersects, taken + labels)):
                    break
            labels.append(label)
        return labels

    def _draw_takings(
        self,
        painter: QPainter,
        boxes: list[QRectF],
        position: BurstPosition,
        move: int,
        theme: Theme,
    ) -> None:
        """Outline the cells that the move would win; fill those that it would take by force."""
        colour = theme.player_colour(self.game, position.player)
        for box, before, after in zip(
            boxes, position.levels, _stages(position, move)[-1], strict=True
        ):
            if before * position.player <= 0 < after * position.player:
                outline = QPen(QColor(colour), box.width() * 0.05, Qt.PenStyle.DotLine)
                self.fill_tile(painter, box, faded(colour, 0.5 if before else 0.18), outline)
            elif before * position.player < 0 == after:  # taken, and then burst
                self.fill_tile(painter, box, faded(theme.panel, 0.7))

    def _draw_change(
        self,
        painter: QPainter,
        boxes: list[QRectF],
        pair: Sequence[Levels],
        fraction: float,
        theme: Theme,
    ) -> None:
        before, after = pair
        bursting = [cell for cell in range(CELLS) if abs(before[cell]) >= BURSTS and fraction]
        if not bursting:
            self._draw_levels(painter, boxes, after if fraction > 0.4 else before, theme)
            return
        left = tuple(0 if cell in bursting else level for cell, level in enumerate(before))
        self._draw_levels(painter, boxes, left, theme)
        for cell in bursting:
            box = boxes[cell]
            share = before[cell] - (BURSTS - 1) * (1 if before[cell] > 0 else -1)
            flash = faded(theme.player_colour(self.game, share), 0.6 * (1 - fraction))
            draw_disc(painter, box.center(), box.width() * (0.4 + 0.4 * fraction), flash)
            for neighbour in NEIGHBOURS[cell]:
                flown = box.translated((boxes[neighbour].center() - box.center()) * fraction)
                self._stamp(painter, flown, share, theme)

    def _draw_levels(
        self, painter: QPainter, boxes: list[QRectF], levels: Levels, theme: Theme
    ) -> None:
        for box, level in zip(boxes, levels, strict=True):
            if level:
                self._stamp(painter, box, level, theme)

    def _stamp(self, painter: QPainter, box: QRectF, level: int, theme: Theme) -> None:
        draw = partial(self._draw_piece, level=level, theme=theme)
        self.stamps.draw(painter, box, (level, theme.name), draw)

    def _draw_piece(self, painter: QPainter, box: QRectF, level: int, theme: Theme) -> None:
        size = box.width()
        height = abs(level)
        colour = QColor(theme.player_colour(self.game, level))
        radius = size * _RADII[min(height, BURSTS)]
        rim = QColor("#ffd95e") if height >= OVERFLOWS else colour.lighter(150)
        is_ripe = height >= BURSTS - 1
        painter.setPen(
            QPen(rim, size * (0.1 if height >= OVERFLOWS else 0.045))
            if is_ripe
            else QPen(faded(INK, 0.5), 1)
        )
        painter.setBrush(colour.darker(112) if is_ripe else colour.darker(135))
        body = QRectF(
            box.center() - QPointF(radius, radius), box.center() + QPointF(radius, radius)
        )
        if level > 0:
            painter.drawEllipse(body)
        else:
            inset = radius * 0.08
            painter.drawRoundedRect(
                body.adjusted(inset, inset, -inset, -inset), size / 12, size / 12
            )
        draw_text(painter, box, str(height), "white", size * 0.16 + radius * 0.7, bold=True)


def _has_label(mark: Mark) -> bool:
    return bool(mark.labels) and not mark.is_unsure


def _label_height(cell: QRectF) -> float:
    return cell.width() * 0.3 * min(1.4, max(1, text_scale()))


def _above_label(cell: QRectF) -> QRectF:
    """Where a piece is drawn while its cell has a label. The piece does not fill this box."""
    room = cell.height() - _label_height(cell)
    box = QRectF(0, 0, round(room / 0.8), round(room / 0.8))
    box.moveCenter(QPointF(cell.center().x(), cell.top() + room / 2 + 1))
    return box


def _draw_label(painter: QPainter, cell: QRectF, text: str, bold: bool) -> None:
    height = _label_height(cell)
    pixels = fitting_pixels(text, 0.9 * cell.width(), 0.82 * height, bold)
    tag = QRectF(0, 0, min(cell.width(), pixels * (1 + 0.66 * len(text))), height)
    tag.moveCenter(QPointF(cell.center().x(), cell.bottom() - height * 0.55))
    fill_rounded(painter, tag, faded(INK, 0.85), height / 2)
    draw_text(painter, tag.adjusted(-9, -3, 9, 3), text, "white", pixels, bold)
