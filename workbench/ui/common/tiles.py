"""Large buttons that paint themselves: a job with its icon, and a game with its picture."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QPixmap
from PySide6.QtWidgets import QAbstractButton, QSizePolicy

from engines.game import Game, Position
from workbench.games.catalog import painter_for
from workbench.games.painter import Scene
from workbench.widgets.basic import tooltip
from workbench.widgets.drawing import LARGE, fill_rounded, scaled, shortened, text_metrics, write
from workbench.widgets.icons import draw_glyph
from workbench.widgets.theme import current_theme, faded

_Policy = QSizePolicy.Policy


class Tile(QAbstractButton):
    has_card = True

    def __init__(self, title: str, on_click: Callable[[], object]) -> None:
        super().__init__()
        self.title = title
        self.theme = current_theme()
        self.setAccessibleName(title)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.clicked.connect(lambda: on_click())

    def draw(self, painter: QPainter) -> None:
        raise NotImplementedError

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        box = QRectF(self.rect())
        with QPainter(self) as painter:
            if self.has_card:
                fill_rounded(painter, box, QColor(self.theme.panel), 8)
            if self.underMouse():
                fill_rounded(painter, box, faded(self.theme.text, 0.06), 8)
            if self.hasFocus():
                painter.setPen(QPen(QColor(self.theme.accent), 2))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawRoundedRect(box.adjusted(1, 1, -1, -1), 8, 8)
            self.draw(painter)


class JobTile(Tile):
    def __init__(self, icon: str, title: str, about: str, on_click: Callable[[], object]) -> None:
        super().__init__(title, on_click)
        self._icon = icon
        self.about = about
        self.setAccessibleDescription(about)
        self.setSizePolicy(_Policy.Preferred, _Policy.Expanding)

    def sizeHint(self) -> QSize:
        widths = (
            text_metrics(LARGE, True).horizontalAdvance(self.title),
            text_metrics().horizontalAdvance(self.about),
        )
        return QSize(scaled(70) + max(widths), scaled(56))

    def draw(self, painter: QPainter) -> None:
        middle = self.height() // 2
        left = scaled(58)
        theme = self.theme
        draw_glyph(
            painter, QRectF(0, middle - scaled(14), left, scaled(28)), self._icon, theme.accent
        )
        width = self.width() - left
        line = scaled(23)
        write(painter, QRect(left, middle - line, width, line), self.title, theme.text, LARGE, True)
        write(painter, QRect(left, middle, width, line), shortened(self.about, width), theme.muted)


class EntryTile(Tile):
    """A line of a list, with a second line about it. Its title may be any name of the user's."""

    has_card = False

    def __init__(self, title: str, about: str, on_click: Callable[[], object]) -> None:
        super().__init__(title, on_click)
        self.about = about
        self.setToolTip(tooltip(f"{title}\n{about}"))

    def sizeHint(self) -> QSize:
        return QSize(scaled(210), scaled(52))

    def draw(self, painter: QPainter) -> None:
        middle = self.height() // 2
        line = scaled(21)
        width = self.width() - 16
        write(
            painter,
            QRect(8, middle - line, width, line),
            shortened(self.title, width),
            self.theme.text,
        )
        about = shortened(self.about, width, 0.92)
        write(painter, QRect(8, middle, width, line), about, self.theme.muted, 0.92)


class GameTile(Tile):
    """Its picture stands above its title or, on a small one, beside it."""

    def __init__(self, title: str, is_large: bool, on_click: Callable[[], object]) -> None:
        super().__init__(title, on_click)
        self._is_large = is_large
        self.subject: tuple[Game[Any, Any], Position] | None = None
        self._picture = QPixmap()
        self._drawn_for: object = None
        self.setSizePolicy(_Policy.Preferred, _Policy.Expanding if is_large else _Policy.Fixed)

    def show_position(self, game: Game[Any, Any], position: Position) -> None:
        self.subject = game, position
        self.update()

    def sizeHint(self) -> QSize:
        width = text_metrics(1, self._is_large).horizontalAdvance(self.title)
        if self._is_large:
            return QSize(width + 16, scaled(130))
        return QSize(width + scaled(62), scaled(46))

    def draw(self, painter: QPainter) -> None:
        if self._is_large:
            words = QRect(0, self.height() - scaled(34), self.width(), scaled(30))
            picture = QRect(12, 10, self.width() - 24, words.top() - 10)
        else:
            picture = QRect(6, 5, self.height() - 10, self.height() - 10)
            words = self.rect().adjusted(picture.right() + 8, 0, 0, 0)
        write(painter, words, self.title, self.theme.text, 1, self._is_large, self._is_large)
        if self.subject:
            painter.drawPixmap(picture.topLeft(), self._picture_of(picture.size(), *self.subject))
        else:
            side = min(picture.height(), scaled(22))
            glyph = QRectF(picture.left(), picture.center().y() - side / 2, picture.width(), side)
            draw_glyph(painter, glyph, "puzzle-outline", self.theme.muted)

    def _picture_of(self, size: QSize, game: Game[Any, Any], position: Position) -> QPixmap:
        scale = self.devicePixelRatioF()
        if (wanted := (size, scale, self.theme)) != self._drawn_for:
            # A small one is drawn larger and then shrunk, since a board's cells are whole pixels.
            finer = 1 if self._is_large else 4
            self._drawn_for = wanted
            picture = QPixmap(size * scale * finer)
            picture.setDevicePixelRatio(scale)
            picture.fill(Qt.GlobalColor.transparent)
            board = painter_for(game)
            board.fit(position)
            with QPainter(picture) as painter:
                area = QRectF(0, 0, size.width() * finer, size.height() * finer)
                board.paint_small(painter, area, Scene(position), self.theme)
            self._picture = picture.scaledToWidth(
                round(size.width() * scale), Qt.TransformationMode.SmoothTransformation
            )
        return self._picture
