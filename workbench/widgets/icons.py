"""Buttons with an icon from Material Design Icons, whose font comes with QtAwesome."""

import importlib.util
import json
from collections.abc import Callable
from functools import cache
from pathlib import Path

from PySide6.QtCore import QEvent, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QIcon, QPainter, QPixmap
from PySide6.QtWidgets import QPushButton

from workbench.widgets.basic import set_role, tooltip
from workbench.widgets.drawing import scaled
from workbench.widgets.theme import Theme, current_theme, ink_on

_DRAWN_PIXELS = 66


@cache
def _icon_font() -> tuple[list[str], dict[str, str]]:
    """Its families and each icon's code. Importing QtAwesome would slow a launch by 0.7 s."""
    package = importlib.util.find_spec("qtawesome")
    assert package and package.origin
    fonts = Path(package.origin).with_name("fonts")
    font, codes = (next(fonts.glob(f"materialdesignicons6-*.{kind}")) for kind in ("ttf", "json"))
    number = QFontDatabase.addApplicationFontFromData(font.read_bytes())
    return QFontDatabase.applicationFontFamilies(number), json.loads(codes.read_bytes())


def draw_glyph(painter: QPainter, box: QRectF, name: str, colour: str) -> None:
    families, codes = _icon_font()
    font = QFont(families)
    font.setPixelSize(max(1, round(box.height())))
    painter.setFont(font)
    painter.setPen(QColor(colour))
    painter.drawText(box, Qt.AlignmentFlag.AlignCenter, chr(int(codes[name], 16)))


@cache
def glyph_icon(name: str, colour: str) -> QIcon:
    return drawn_icon(lambda painter, box: draw_glyph(painter, box, name, colour))


class IconButton(QPushButton):
    """With a `text`, the icon stands before it. A click leaves the keyboard with the board."""

    def __init__(
        self, icon: str, on_click: Callable[[], object] | None, tip: str, text: str = ""
    ) -> None:
        super().__init__()
        self._icon = icon
        self._theme = current_theme()
        self.caption = text
        self.setProperty("bare", not text)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setToolTip(tooltip(tip))
        self.setAccessibleName(text or tip)
        self.show_caption(True)
        self._redraw()
        if on_click:
            self.clicked.connect(lambda: on_click())

    @property
    def theme(self) -> Theme:
        return self._theme

    @theme.setter
    def theme(self, theme: Theme) -> None:
        self._theme = theme
        self._redraw()

    def set_look(self, icon: str, text: str = "", is_primary: bool = False) -> None:
        role = "primary" if is_primary else None
        if (icon, text, role) != (self._icon, self.caption, self.property("role") or None):
            is_shown = bool(self.text()) or not self.caption
            self._icon = icon
            self.caption = text
            set_role(self, role or "")
            self.show_caption(is_shown)
            self._redraw()

    def show_caption(self, is_shown: bool) -> None:
        self.setText(f" {self.caption}" if self.caption and is_shown else "")

    def changeEvent(self, event: QEvent) -> None:
        if event.type() in (QEvent.Type.FontChange, QEvent.Type.StyleChange):
            self.setIconSize(QSize(scaled(17), scaled(17)))
        super().changeEvent(event)

    def _redraw(self) -> None:
        is_primary = self.property("role") == "primary"
        colour = ink_on(self._theme.accent) if is_primary else self._theme.text
        self.setIcon(glyph_icon(self._icon, colour))
        self.setIconSize(QSize(scaled(17), scaled(17)))


def drawn_icon(draw: Callable[[QPainter, QRectF], None]) -> QIcon:
    pixels = QPixmap(_DRAWN_PIXELS, _DRAWN_PIXELS)
    pixels.fill(Qt.GlobalColor.transparent)
    with QPainter(pixels) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        draw(painter, QRectF(pixels.rect()))
    return QIcon(pixels)
