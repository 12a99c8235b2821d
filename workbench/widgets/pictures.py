"""A drawing as an image, or as a PNG or SVG file."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QBuffer, QPoint, QRect, QRectF, QSize
from PySide6.QtGui import QColor, QImage, QImageWriter, QPainter
from PySide6.QtSvg import QSvgGenerator

from engines.support.errors import SettingError
from engines.support.outputs import Kind, write_output
from workbench.widgets.theme import Theme

if TYPE_CHECKING:
    from PIL.Image import Image

Drawing = Callable[[QPainter, QRectF], None]


def write_picture(path: Path, size: QSize, theme: Theme, draw: Drawing) -> None:
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    if path.suffix.lower() == ".png":
        buffer.write(png_bytes(draw_image(size, theme, draw)))
    elif path.suffix.lower() == ".svg":
        svg = QSvgGenerator()
        svg.setOutputDevice(buffer)
        svg.setSize(size)
        svg.setViewBox(QRect(QPoint(), size))
        svg.setResolution(96)
        svg.setTitle("Plyscope")
        svg.setDescription("")
        _draw_on(svg, size, theme, draw)
    else:
        raise SettingError("{}: a picture's name must end in .png or .svg", path)
    write_output(path, Kind.PICTURE, bytes(buffer.data().data()))


def png_bytes(image: QImage) -> bytes:
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    QImageWriter(buffer, b"png").write(image)
    return bytes(buffer.data().data())


def pillow_image(image: QImage) -> "Image":
    from PIL.Image import frombytes

    image = image.convertToFormat(QImage.Format.Format_RGB888)
    size = image.width(), image.height()
    return frombytes("RGB", size, bytes(image.constBits()), "raw", "RGB", image.bytesPerLine())


def draw_image(size: QSize, theme: Theme, draw: Drawing, scale: float = 1) -> QImage:
    """With a `scale`, it has more pixels for the same drawing."""
    image = QImage(size * scale, QImage.Format.Format_RGB32)
    image.setDevicePixelRatio(scale)
    _draw_on(image, size, theme, draw)
    return image


def _draw_on(canvas: QImage | QSvgGenerator, size: QSize, theme: Theme, draw: Drawing) -> None:
    area = QRectF(0, 0, size.width(), size.height())
    with QPainter(canvas) as painter:
        painter.fillRect(area, QColor(theme.window))
        draw(painter, area)
