"""Shows what an export will hold: a picture, a running animation or a text."""

import time
from collections.abc import Iterator, Sequence
from itertools import cycle

from PySide6.QtCore import QPointF, QRectF, Qt, QTimer
from PySide6.QtGui import QFontDatabase, QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from engines.support.translation import tr
from workbench.games.animation import Shot
from workbench.games.export import Camera
from workbench.widgets.basic import row


class Preview(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.image = QImage()
        self._frames: Iterator[tuple[QImage, int]] = iter(())
        self._timer = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._show_next)
        self.text = QPlainTextEdit(readOnly=True)
        self.text.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
        for each in (self, self.text):
            each.setAccessibleName(tr("Preview"))
        self.setLayout(row(self.text))
        self.setMinimumSize(360, 280)

    def clear(self) -> None:
        self._timer.stop()
        self.text.hide()
        self.show_image(QImage())

    def show_image(self, image: QImage) -> None:
        self.image = image
        self.update()

    def show_text(self, text: str) -> None:
        self.text.setPlainText(text)
        self.text.show()

    def play(self, camera: Camera, shots: Sequence[Shot]) -> None:
        self._frames = ((camera.image(scene), delay) for scene, delay in cycle(shots))
        self._show_next()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.image.isNull():
            return
        ratio = self.devicePixelRatioF()
        keep = Qt.AspectRatioMode.KeepAspectRatio
        image = self.image.scaled(
            self.size() * ratio, keep, Qt.TransformationMode.SmoothTransformation
        )
        box = QRectF(QPointF(), image.size().toSizeF() / ratio)
        box.moveCenter(QRectF(self.rect()).center())
        with QPainter(self) as painter:
            painter.drawImage(box, image)

    def _show_next(self) -> None:
        began = time.monotonic()
        image, milliseconds = next(self._frames)
        self.show_image(image)
        self._timer.start(max(1, milliseconds - round(1000 * (time.monotonic() - began))))
