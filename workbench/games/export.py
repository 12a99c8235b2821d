"""Pictures of a fixed size, drawn by the same painters as the window."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QBuffer, QMarginsF, QPoint, QRect, QRectF, QSize
from PySide6.QtGui import QColor, QImage, QImageWriter, QPageSize, QPainter, QPdfWriter
from PySide6.QtSvg import QSvgGenerator

from engines.game import Game, Step
from engines.support.errors import SettingError
from engines.support.outputs import Kind, write_output
from workbench.games.catalog import painter_for
from workbench.games.painter import Scene
from workbench.games.spots import draw_spots
from workbench.widgets.drawing import draw_text
from workbench.widgets.theme import Theme

if TYPE_CHECKING:
    from PIL.Image import Image

Drawing = Callable[[QPainter, QRectF], None]

PICTURE_WIDTH = 900
_PIXELS_AN_INCH = 96
_INCHES_A_METRE = 39.37
_MARGIN_SHARE, _CAPTION_SHARE = 0.025, 0.13  # of the width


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
    write_output(path, Kind.PICTURE, bytes(buffer.data().data()))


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


class Camera:
    """Takes pictures of one game's scenes."""

    def __init__(
        self,
        game: Game[Any, Any],
        theme: Theme,
        width: int = PICTURE_WIDTH,
        is_plain: bool = False,
        agent: str = "",
        has_captions: bool = False,
    ) -> None:
        """`is_plain` says that no scene has an analysis."""
        self.painter, self._theme = painter_for(game), theme
        self.painter.agent = agent
        if is_plain:
            self.painter.leave_out_analysis()
        self._game, self._caption_height = game, round(width * _CAPTION_SHARE) * has_captions
        self.size = QSize(width, round(width * self.painter.aspect) + self._caption_height)

    def image(self, scene: Scene) -> QImage:
        return draw_image(*self.picture(scene))

    def write(self, path: Path, scene: Scene) -> None:
        write_picture(path, *self.picture(scene))

    def picture(self, scene: Scene) -> tuple[QSize, Theme, Drawing]:
        return self.size, self._theme, partial(self._draw, scene)

    def sheet(self, steps: Sequence[Step]) -> tuple[QSize, Theme, Drawing]:
        """The arguments that draw the last of `steps` on one page."""
        if self.painter.sheet_size is None:
            raise SettingError("this game has no sheet; only an orb path has one")
        if len(steps) < 2 or steps[-1].move is None:
            raise SettingError("there is no path to put on a sheet yet")
        draw = partial(self.painter.draw_sheet, steps=steps, theme=self._theme)
        return self.painter.sheet_size, self._theme, draw

    def _draw(self, scene: Scene, painter: QPainter, area: QRectF) -> None:
        margin = area.width() * _MARGIN_SHARE
        inside = area.adjusted(margin, margin, -margin, -margin - self._caption_height)
        self.painter.paint(painter, inside, scene, self._theme)
        box_of = partial(self.painter.cell_box, inside)
        draw_spots(painter, scene.spots, box_of, self._game, self._theme)
        self.painter.draw_tags(painter, inside, scene, self._theme)
        if self._caption_height:
            box = QRectF(margin, inside.bottom(), inside.width(), self._caption_height + margin)
            # A letter takes about 0.8 of the square of its size, with the room around it.
            fitting = (box.width() * box.height() / (0.8 * max(1, len(scene.caption)))) ** 0.5
            colour, pixels = (
                getattr(self._theme, scene.caption_role),
                min(box.height() / 4.5, fitting),
            )
            draw_text(painter, box, scene.caption, colour, pixels, wraps=True)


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
