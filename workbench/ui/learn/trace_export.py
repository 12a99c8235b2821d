"""A trace as a picture, or as a GIF of its steps."""

import io
from pathlib import Path

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from agents.trace import Trace
from engines.support.errors import SettingError
from engines.support.outputs import Kind, write_output
from workbench.study.trace_report import heading
from workbench.ui.learn.trace_view import drawing_for
from workbench.widgets.drawing import draw_text
from workbench.widgets.pictures import write_picture
from workbench.widgets.theme import Theme

MAX_FRAMES = 400
_SIZE, _CAPTION, _FRAME_MS, _END_MS = QSize(1200, 760), 84, 700, 3_000


def export_trace(trace: Trace, path: Path, theme: Theme, is_whole: bool = False) -> None:
    """The picture as it stands, or a GIF of every step so far."""
    drawing = drawing_for(trace)

    def draw(painter: QPainter, area: QRectF) -> None:
        step = trace.current
        below = area.adjusted(10, _CAPTION, -10, -10)
        lit = step.node.path if step else ()
        painter.save()
        painter.setClipRect(below)
        drawing.draw(painter, below, drawing.arrange(below, lit, is_whole), lit, theme)
        painter.restore()
        draw_text(painter, QRectF(0, 6, area.width(), 30), heading(trace), theme.text, 21, True)
        flags = Qt.AlignmentFlag.AlignHCenter | Qt.TextFlag.TextWordWrap
        draw_text(
            painter,
            QRectF(20, 36, area.width() - 40, 46),
            step.text if step else "",
            theme.muted,
            16,
            align=flags,
        )

    if path.suffix.lower() != ".gif":
        write_picture(path, _SIZE, theme, draw)
        return
    if trace.at > MAX_FRAMES:
        raise SettingError(
            "a GIF may have {} steps at most, and this has {:,}", MAX_FRAMES, trace.at
        )
    from PIL import Image

    frames = []
    image = QImage(_SIZE, QImage.Format.Format_RGB888)
    for index in range(len([trace.back() for _ in range(trace.at)]) + 1):
        if index:
            trace.forward()
        image.fill(QColor(theme.window))
        with QPainter(image) as painter:
            draw(painter, QRectF(image.rect()))
        frame = Image.frombytes("RGB", (image.width(), image.height()), bytes(image.constBits()))
        frames.append(frame.quantize(128, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE))
    content = io.BytesIO()
    delays = [_FRAME_MS] * (len(frames) - 1) + [_END_MS]
    frames[0].save(content, "GIF", save_all=True, append_images=frames[1:], duration=delays, loop=0)
    write_output(path, Kind.PICTURE, content.getvalue())
