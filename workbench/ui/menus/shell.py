"""The menus about the window itself: its docks, its look, and help."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QMessageBox

from engines.support.translation import tr
from workbench.boards.theme import DARK, LIGHT, Theme
from workbench.ui import help
from workbench.ui.actions import Command, Menu
from workbench.ui.language import LANGUAGES, NEXT_LAUNCH
from workbench.ui.layouts import ANALYSE, TRAIN
from workbench.ui.widgets import show_page

if TYPE_CHECKING:
    from workbench.ui.window import MainWindow


_DOCK_KEYS = {
    "selector": "Alt+1",
    "play": "Alt+2",
    "review": "Alt+3",
    "candidates": "Alt+4",
    "search_tree": "Alt+5",
    "compare": "Alt+6",
    "arena": "Alt+7",
    "variations": "Alt+8",
    "graph": "Alt+9",
    "training": "F9",
    "experiments": "F7",
    "self_play": "Shift+F9",
    "runs": "Ctrl+F9",
}


def view_menu(window: "MainWindow") -> Menu:
    layouts, panel = window.layouts, window.panel

    def theme_command(text: str, theme: Theme, key: str) -> Command:
        choose = partial(window.set_theme, theme)
        return Command(text, choose, [key], checked=lambda: window.theme is theme)

    def layout_command(text: str, name: str, key: str) -> Command:
        choose = partial(window.show_layout, name)
        return Command(text, choose, [key], checked=lambda: layouts.current == name)

    def dock_command(name: str) -> Command:
        def go_there() -> None:
            window.show_dock(name)
            layouts.focus(name)

        return Command(layouts.docks[name].windowTitle(), go_there, [_DOCK_KEYS[name]])

    def language_command(code: str) -> Command:
        def choose() -> None:
            window.language = code
            QMessageBox.information(window, "Plyscope", NEXT_LAUNCH)

        return Command(LANGUAGES[code], choose, checked=lambda: window.language == code)

    return Menu(
        tr("&View"),
        [
            layout_command(tr("&Analyse layout"), ANALYSE, "F5"),
            layout_command(tr("&Train layout"), TRAIN, "F6"),
            None,
            *map(dock_command, layouts.docks),
            None,
            Command(tr("&Close the dock that has the keyboard"), layouts.close_focused, ["Ctrl+W"]),
            Command(tr("&Float it, or put it back"), layouts.float_focused, ["Ctrl+Shift+F"]),
            Command(tr("&Reset the layout"), layouts.reset, ["Ctrl+0"]),
            None,
            theme_command(tr("&Dark theme"), DARK, "Ctrl+D"),
            theme_command(tr("&Light theme"), LIGHT, "Ctrl+Shift+D"),
            Command(
                tr("Animate &moves"),
                lambda: setattr(panel, "animates_moves", not panel.animates_moves),
                ["Shift+A"],
                checked=lambda: panel.animates_moves,
            ),
            Menu("Lan&guage · 语言", list(map(language_command, LANGUAGES))),
        ],
    )


def help_menu(window: "MainWindow") -> Menu:
    def explain_game() -> None:
        show_page(window, tr(window.document.game.title), help.game_page(window.document.game))

    def show_keys() -> None:
        show_page(window, tr("Keys"), help.keys_page(window.commands.keys_by_menu()))

    def show_folder() -> None:
        QDesktopServices.openUrl(QUrl.fromLocalFile(window.faults.log_file.parent.resolve()))

    def about() -> None:
        QMessageBox.about(window, "Plyscope", help.about_text())

    return Menu(
        tr("&Help"),
        [
            Command(tr("The &game and its agents"), explain_game, ["F1"]),
            Command(tr("The &learning algorithm"), window.training.explain, ["F2"]),
            Command(tr("&Keys"), show_keys, ["F3"]),
            None,
            Command(tr("Open the &folder of runs and logs"), show_folder, ["Shift+F3"]),
            Command(tr("&About"), about, ["Shift+F1"]),
        ],
    )
