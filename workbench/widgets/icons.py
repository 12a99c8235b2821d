"""Buttons with an icon from Material Design Icons, whose font comes with QtAwesome."""

import importlib.util
import json
from collections.abc import Callable
from functools import cache
from pathlib import Path

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFont, QFontDatabase, QIcon, QPainter, QPixmap
from PySide6.QtWidgets import QPushButton

from workbench.widgets.basic import tooltip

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


class IconButton(QPushButton):
    """The icon is a letter of that font, and so follows the theme's colours."""

    def __init__(self, icon: str, on_click: Callable[[], object], tip: str) -> None:
        super().__init__()
        self.setFont(QFont(_icon_font()[0], 12))
        self.set_icon(icon)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setToolTip(tooltip(tip))
        self.setAccessibleName(tip)
        self.setFixedWidth(34)
        self.clicked.connect(lambda: on_click())

    def set_icon(self, icon: str) -> None:
        self.setText(chr(int(_icon_font()[1][icon], 16)))


def drawn_icon(draw: Callable[[QPainter, QRectF], None]) -> QIcon:
    pixels = QPixmap(_DRAWN_PIXELS, _DRAWN_PIXELS)
    pixels.fill(Qt.GlobalColor.transparent)
    with QPainter(pixels) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        draw(painter, QRectF(pixels.rect()))
    return QIcon(pixels)
