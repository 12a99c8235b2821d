"""How the window looks: its theme, the size of its text, its language, and full screen."""

from functools import partial

from PySide6.QtCore import QByteArray, QObject, QSettings, Qt, Signal
from PySide6.QtWidgets import QApplication, QWidget

from engines.support.translation import tr
from workbench.ui.window.language import LANGUAGES, language_in_use, system_language
from workbench.ui.window.style import apply_theme
from workbench.widgets.actions import Command, Commands, Menu
from workbench.widgets.basic import Saved
from workbench.widgets.drawing import use_font
from workbench.widgets.parts import Part
from workbench.widgets.theme import DARK, LIGHT, THEMES, Theme

_ZOOMS = (80, 90, 100, 115, 130, 150, 175, 200)
_SMALLEST_POINTS = 10


class Appearance(QObject, Part):
    language_chosen = Signal()

    def __init__(self, window: QWidget, store: QSettings) -> None:
        super().__init__(window)
        self._window = window
        self.language = language_in_use()
        self.zoom = 100
        self._has_chosen = False  # A language from the command line is not remembered.
        self._usual_font = font = QApplication.font()
        font.setPointSizeF(max(font.pointSizeF(), _SMALLEST_POINTS))
        use_font(font)
        if isinstance(geometry := store.value("geometry"), QByteArray):
            window.restoreGeometry(geometry)
        # Now, since a style sheet that comes after the widgets has to go over each of them again.
        self.theme = THEMES.get(str(store.value("theme", "")), DARK)
        apply_theme(self.theme, window)

    def set_theme(self, theme: Theme) -> None:
        for widget in self._window.findChildren(QWidget):
            if isinstance(getattr(widget, "theme", None), Theme):  # those that paint themselves
                widget.theme = theme  # type: ignore[attr-defined]
        if theme is not self.theme:
            self.theme = theme
            apply_theme(theme, self._window)
        self._window.update()

    def set_zoom(self, zoom: int) -> None:
        if zoom != self.zoom:
            self.zoom = zoom
            font = QApplication.font()
            font.setPointSizeF(self._usual_font.pointSizeF() * zoom / 100)
            use_font(font)
            apply_theme(self.theme, self._window)  # A style sheet holds on to the old font.

    def choose_language(self, code: str) -> None:
        self.language = code
        self._has_chosen = True
        self.language_chosen.emit()

    def close(self) -> None:
        if self.zoom != 100:
            self.zoom = 100
            use_font(self._usual_font)

    def commands(self) -> Commands:
        def theme(text: str, theme: Theme, key: str) -> Command:
            return Command(
                text, partial(self.set_theme, theme), [key], None, lambda: self.theme is theme
            )

        def language(code: str) -> Command:
            choose = partial(self.choose_language, code)
            return Command(LANGUAGES[code], choose, checked=lambda: self.language == code)

        return {
            "view": [
                Command(tr("Larger text"), partial(self._change_zoom, 1), ["Ctrl++", "Ctrl+="]),
                Command(tr("Smaller text"), partial(self._change_zoom, -1), ["Ctrl+-"]),
                Command(
                    tr("Full screen"),
                    self._toggle_full_screen,
                    ["F11"],
                    None,
                    self._window.isFullScreen,
                ),
                theme(tr("Dark theme"), DARK, "Ctrl+D"),
                theme(tr("Light theme"), LIGHT, "Ctrl+Shift+D"),
                Menu("Language · 语言", list(map(language, LANGUAGES))),
            ]
        }

    def remembered(self) -> dict[str, object]:
        language = "" if self.language == system_language() else self.language
        return {
            "theme": self.theme.name,
            "zoom": self.zoom,
            **({"language": language} if self._has_chosen else {}),
        }

    def restore(self, saved: Saved) -> None:
        self.set_zoom(next((zoom for zoom in _ZOOMS if str(zoom) == saved("zoom")), 100))

    def _change_zoom(self, change: int) -> None:
        self.set_zoom(_ZOOMS[min(max(_ZOOMS.index(self.zoom) + change, 0), len(_ZOOMS) - 1)])

    def _toggle_full_screen(self) -> None:
        """A window that was maximised is so again afterwards."""
        self._window.setWindowState(self._window.windowState() ^ Qt.WindowState.WindowFullScreen)
