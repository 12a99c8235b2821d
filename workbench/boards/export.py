"""Pictures and animations of a fixed size, drawn by the same painters as the window."""

import io
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from pathlib import Path
from typing import Any

from PySide6.QtCore import QBuffer, QPoint, QRect, QRectF, QSize
from PySide6.QtGui import QColor, QImage, QImageWriter, QPainter
from PySide6.QtSvg import QSvgGenerator

from engines.errors import SettingError
from engines.files import write_atomically
from engines.game import Game, Step
from workbench.boards.catalog import painter_for
from workbench.boards.painter import Scene
from workbench.boards.theme import Theme

Drawing = Callable[[QPainter, QRectF], None]

PICTURE_WIDTH, ANIMATION_WIDTH = 900, 520
_HEIGHT_SHARE = 0.94
_MARGIN_SHARE = 0.025
_MAX_ANIMATED_PLIES = 1_000
# GIF delays are whole hundredths of a second.
_MOVE_FRAMES, _FRAME_MS, _REST_MS, _END_MS = 5, 40, 400, 2500


def write_picture(path: Path, size: QSize, theme: Theme, draw: Drawing) -> None:
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    if path.suffix.lower() == ".png":
        QImageWriter(buffer, b"png").write(_image(size, theme, draw))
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
        raise SettingError(f"{path}: a picture's name must end in .png or .svg")
    write_atomically(path, bytes(buffer.data().data()))


def export_position(
    path: Path, game: Game[Any, Any], scene: Scene, theme: Theme, width: int = PICTURE_WIDTH
) -> None:
    write_picture(path, _size(width), theme, _drawings(game, theme)(scene))


def export_game(
    path: Path,
    game: Game[Any, Any],
    steps: Sequence[Step],
    theme: Theme,
    width: int = ANIMATION_WIDTH,
) -> Iterator[float]:
    """Write a looping GIF, yielding the share that is done. Left unfinished, it writes nothing."""
    from PIL import Image

    if not 1 < len(steps) <= _MAX_ANIMATED_PLIES + 1:
        raise SettingError(f"an animation needs from 1 to {_MAX_ANIMATED_PLIES:,} moves")
    size, drawing_of = _size(width), _drawings(game, theme)

    def picture(scene: Scene) -> Image.Image:
        image = _image(size, theme, drawing_of(scene)).convertToFormat(QImage.Format.Format_RGB888)
        pixels, dimensions = bytes(image.constBits()), (size.width(), size.height())
        return Image.frombytes("RGB", dimensions, pixels, "raw", "RGB", image.bytesPerLine())

    script = [(Scene(steps[0].position), _REST_MS)]
    for before, (move, position) in pairwise(steps):
        for frame in range(1 if move is not None else _MOVE_FRAMES, _MOVE_FRAMES + 1):
            scene = Scene(position, Step(move, before.position), progress=frame / _MOVE_FRAMES)
            script.append((scene, _REST_MS if frame == _MOVE_FRAMES else _FRAME_MS))
    # One palette for all frames, or the colours would flicker.
    samples = Image.new("RGB", (size.width(), 3 * size.height()))
    for row, index in enumerate((0, len(script) // 2, -1)):
        samples.paste(picture(script[index][0]), (0, row * size.height()))
    palette = samples.quantize(128, Image.Quantize.MAXCOVERAGE)
    frames = []
    for scene, _ in script:
        frames.append(picture(scene).quantize(palette=palette, dither=Image.Dither.NONE))
        yield len(frames) / (len(script) + 1)
    content, delays = io.BytesIO(), [delay for _, delay in script[:-1]] + [_END_MS]
    frames[0].save(
        content,
        "GIF",
        save_all=True,
        append_images=frames[1:],
        duration=delays,
        loop=0,
        optimize=False,
    )
    write_atomically(path, content.getvalue())


def _size(width: int) -> QSize:
    return QSize(width, round(width * _HEIGHT_SHARE))


def _drawings(game: Game[Any, Any], theme: Theme) -> Callable[[Scene], Drawing]:
    board = painter_for(game)

    def drawing_of(scene: Scene) -> Drawing:
        def draw(painter: QPainter, area: QRectF) -> None:
            margin = area.width() * _MARGIN_SHARE
            board.paint(painter, area.adjusted(margin, margin, -margin, -margin), scene, theme)

        return draw

    return drawing_of


def _image(size: QSize, theme: Theme, draw: Drawing) -> QImage:
    image = QImage(size, QImage.Format.Format_RGB32)
    _draw_on(image, size, theme, draw)
    return image


def _draw_on(canvas: QImage | QSvgGenerator, size: QSize, theme: Theme, draw: Drawing) -> None:
    area = QRectF(0, 0, size.width(), size.height())
    with QPainter(canvas) as painter:
        painter.fillRect(area, QColor(theme.window))
        draw(painter, area)
