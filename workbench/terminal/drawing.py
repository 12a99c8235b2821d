"""Starting Qt for the commands that draw to files."""

import os
import sys
from typing import TYPE_CHECKING

from engines.support.errors import SettingError
from engines.support.settings import unknown_name
from workbench.terminal.display import require_qt

if TYPE_CHECKING:
    from workbench.widgets.theme import Theme


def start_offscreen(theme_name: str) -> "Theme":
    """Start Qt without a display, for drawing to files."""
    if sys.platform not in ("win32", "darwin"):  # Those need no display, and keep their fonts.
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    require_qt()
    from PySide6.QtWidgets import QApplication

    from workbench.widgets.theme import THEMES

    if theme_name not in THEMES:
        raise SettingError(unknown_name("theme", theme_name, THEMES))
    if QApplication.instance() is None:
        QApplication(["plyscope"])
    return THEMES[theme_name]
