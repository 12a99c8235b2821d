"""Pictures of weights: matrices and boards as heat, and named weights as bars."""

import math
from collections.abc import Sequence

import numpy as np
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from agents.models.pictures import Picture
from engines.support.translation import tr
from workbench.games.painter import BoardPainter
from workbench.widgets.drawing import draw_text
from workbench.widgets.theme import Theme, current_theme

_MOST_BARS = 24


class PicturesView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.theme = current_theme()
        self.pictures: Sequence[Picture] = ()
        self.board_painter: BoardPainter | None = None  # for weights that belong on the board
        self.setMinimumHeight(120)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self.draw(painter, QRectF(self.rect()))

    def draw(self, painter: QPainter, area: QRectF) -> None:
        draw_pictures(painter, area, self.pictures, self.theme, self.board_painter)


def draw_pictures(
    painter: QPainter,
    area: QRectF,
    pictures: Sequence[Picture],
    theme: Theme,
    board_painter: BoardPainter | None = None,
) -> None:
    pixels = painter.fontInfo().pixelSize() - 1
    key = QRectF(area.left(), area.bottom() - 1.5 * pixels, area.width(), 1.5 * pixels)
    draw_text(
        painter,
        key,
        tr("Blue is above 0 and orange below; stronger is larger."),
        theme.muted,
        pixels,
    )
    columns = min(4 if len(pictures) % 5 else 5, len(pictures)) or 1
    width = area.width() / columns
    height = (key.top() - area.top()) / math.ceil((len(pictures) or 1) / columns)
    for index, picture in enumerate(pictures):
        box = QRectF(
            area.left() + index % columns * width,
            area.top() + index // columns * height,
            width,
            height,
        )
        title = painter.fontMetrics().elidedText(
            picture.title, Qt.TextElideMode.ElideRight, int(width)
        )
        draw_text(painter, QRectF(box.x(), box.y(), width, 1.6 * pixels), title, theme.text, pixels)
        box.adjust(5, 1.6 * pixels, -5, -3)
        if not (board_painter and board_painter.draw_weights(painter, box, picture, theme)):
            (_draw_bars if picture.labels else _draw_heat)(painter, box, picture, theme)


def _draw_heat(painter: QPainter, box: QRectF, picture: Picture, theme: Theme) -> None:
    shares = (picture.values / (np.abs(picture.values).max() or 1))[..., None]
    above, below, none = (np.array(QColor(c).toTuple()) for c in (*theme.series[:2], theme.field))
    colours = (none + np.abs(shares) * (np.where(shares > 0, above, below) - none)).astype(np.uint8)
    rows, columns = picture.values.shape
    content = colours.tobytes()
    size = min(box.width() / columns, box.height() / rows)
    target = QRectF(0, 0, size * columns, size * rows)
    target.moveCenter(box.center())
    painter.drawImage(
        target, QImage(content, columns, rows, 4 * columns, QImage.Format.Format_RGBA8888)
    )


def _draw_bars(painter: QPainter, box: QRectF, picture: Picture, theme: Theme) -> None:
    shown = sorted(np.argsort(-np.abs(picture.values), kind="stable")[:_MOST_BARS].tolist())
    height = min(24, box.height() / len(shown))
    reach = np.abs(picture.values).max() or 1
    middle = box.left() + 0.7 * box.width()
    for place, index in enumerate(shown):
        value = float(picture.values[index])
        top = box.top() + place * height
        text = f"{picture.labels[index]}:  {value:.4g}"
        caption = QRectF(box.left(), top, 0.4 * box.width(), height)
        draw_text(
            painter,
            caption,
            text,
            theme.muted,
            min(12, height * 0.85),
            align=Qt.AlignmentFlag.AlignRight,
        )
        bar = QRectF(middle, top + 1, 0.28 * box.width() * value / reach, height - 2)
        painter.fillRect(bar.normalized(), QColor(theme.series[value < 0]))
