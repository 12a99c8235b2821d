"""Pictures of a fixed size, drawn by the same painters as the window."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QImage, QPainter

from engines.game import Game, Step
from engines.support.errors import SettingError
from workbench.games.catalog import painter_for
from workbench.games.painter import Scene
from workbench.games.spots import draw_spots
from workbench.widgets.drawing import draw_text
from workbench.widgets.pictures import Drawing, draw_image, write_picture
from workbench.widgets.theme import Theme

PICTURE_WIDTH = 900
_MARGIN_SHARE, _CAPTION_SHARE = 0.025, 0.13  # of the width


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
        self.painter = painter_for(game)
        self._theme = theme
        self.painter.agent = agent
        if is_plain:
            self.painter.leave_out_analysis()
        self._game = game
        self._caption_height = round(width * _CAPTION_SHARE) if has_captions else 0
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
            colour = getattr(self._theme, scene.caption_role)
            pixels = min(box.height() / 4.5, fitting)
            draw_text(painter, box, scene.caption, colour, pixels, wraps=True)
