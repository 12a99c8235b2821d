"""A drawing as an image, or as a PNG, SVG or PDF file."""

import html
import re
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QBuffer, QMarginsF, QPoint, QRect, QRectF, QSize
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontInfo,
    QImage,
    QImageWriter,
    QPageSize,
    QPainter,
    QPdfWriter,
)
from PySide6.QtSvg import QSvgGenerator

from engines.support.errors import SettingError
from engines.support.outputs import Kind, write_output
from workbench.widgets.theme import Theme

if TYPE_CHECKING:
    from PIL.Image import Image

Drawing = Callable[[QPainter, QRectF], None]
_PIXELS_AN_INCH = 96
_INCHES_A_METRE = 39.37
_FONT = re.compile(r'font-family="([^"]*)"')


def write_picture(path: Path, size: QSize, theme: Theme, draw: Drawing, scale: float = 1) -> None:
    """With a `scale`, a PNG has more pixels, and is printed at the same size."""
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    if path.suffix.lower() == ".png":
        image = draw_image(size, theme, draw, scale)
        image.setDotsPerMeterX(round(_PIXELS_AN_INCH * _INCHES_A_METRE * scale))
        image.setDotsPerMeterY(image.dotsPerMeterX())
        buffer.write(png_bytes(image))
    elif path.suffix.lower() == ".svg":
        svg = QSvgGenerator()
        svg.setOutputDevice(buffer)
        svg.setSize(size)
        svg.setViewBox(QRect(QPoint(), size))
        svg.setResolution(_PIXELS_AN_INCH)
        svg.setTitle("Plyscope")
        svg.setDescription("")
        _draw_on(svg, size, theme, draw)
    else:
        raise SettingError("{}: a picture's name must end in .png or .svg", path)
    content = bytes(buffer.data().data())
    if path.suffix.lower() == ".svg":
        content = _FONT.sub(_font_for_browsers, content.decode()).encode()
    write_output(path, Kind.PICTURE, content)


def _font_for_browsers(found: re.Match[str]) -> str:
    """A browser does not know Qt's name "Sans Serif", and would fall back to a font with serifs."""
    font = QFontInfo(QFont(html.unescape(found[1])))
    fallback = "monospace" if font.fixedPitch() else "sans-serif"
    return f"font-family=\"'{html.escape(font.family())}', {fallback}\""


def write_pdf(path: Path, size: QSize, theme: Theme, draw: Drawing) -> None:
    """Writes one page that is just as large as the drawing."""
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    pdf = QPdfWriter(buffer)
    pdf.setCreator("Plyscope")
    pdf.setResolution(_PIXELS_AN_INCH)
    inches = size.toSizeF() / _PIXELS_AN_INCH
    exactly = QPageSize.SizeMatchPolicy.ExactMatch
    pdf.setPageSize(QPageSize(inches, QPageSize.Unit.Inch, "", exactly))
    pdf.setPageMargins(QMarginsF())
    _draw_on(pdf, size, theme, draw)
    write_output(path, Kind.FIGURE, bytes(buffer.data().data()))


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


def _draw_on(
    canvas: QImage | QSvgGenerator | QPdfWriter, size: QSize, theme: Theme, draw: Drawing
) -> None:
    area = QRectF(0, 0, size.width(), size.height())
    with QPainter(canvas) as painter:
        painter.fillRect(area, QColor(theme.window))
        draw(painter, area)
