"""The menu bar: the commands that the parts declare, and those of the window as a whole."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QMessageBox

from engines.support.translation import tr
from workbench.study.home import home
from workbench.ui.common import help
from workbench.ui.window.layouts import ANALYSE, LEARN, TRAIN
from workbench.widgets.actions import Command, Commands, Menu
from workbench.widgets.basic import show_page

if TYPE_CHECKING:
    from workbench.ui.window.frame import MainWindow


def menus_of(window: "MainWindow") -> list[Menu]:
    """Each part's commands form a section of their menus."""
    titles = {
        "file": tr("&File"),
        "edit": tr("&Edit"),
        "go": tr("&Go"),
        "analysis": tr("&Analysis"),
        "play": tr("&Play"),
        "train": tr("&Train"),
        "learn": tr("&Learn"),
        "view": tr("&View"),
        "examples": tr("E&xamples"),
        "help": tr("&Help"),
    }
    declared = [*(part.commands() for part in window.parts), _own_commands(window)]
    return [
        Menu(title, [e for each in declared if name in each for e in (None, *each[name])][1:])
        for name, title in titles.items()
    ]


def _own_commands(window: "MainWindow") -> Commands:
    def layout(text: str, name: str, key: str) -> Command:
        show = partial(window.show_layout, name)
        return Command(text, show, [key], checked=lambda: window.layouts.current == name)

    def explain_game() -> None:
        show_page(window, tr(window.document.game.title), help.game_page(window.document.game))

    def show_keys() -> None:
        show_page(window, tr("Keys"), help.keys_page(window.commands.keys_by_menu()))

    def export() -> None:
        getattr(window.pages.page, "export", window.exports.picture)()

    def step_through() -> None:
        window.show_layout(LEARN)
        window.pages.show_page("steps")
        window.steps_panel.setFocus()

    folder = QUrl.fromLocalFile(home().resolve())
    return {
        "file": [
            Command(tr("Ex&port what is showing…"), export, ["Ctrl+Shift+E"]),
            None,
            Command(tr("&Quit"), window.close, ["Ctrl+Q"]),
        ],
        "learn": [Command(tr("Step through this &position"), step_through, ["Shift+F4"])],
        "view": [
            layout(tr("&Analyse layout"), ANALYSE, "F5"),
            layout(tr("&Train layout"), TRAIN, "F6"),
            layout(tr("L&earn layout"), LEARN, "F4"),
            Command(tr("&Next page"), window.pages.show_next, ["Ctrl+PgDown"]),
            *window.layouts.commands(window.show_dock),
        ],
        "help": [
            Command(tr("The &game and its agents"), explain_game, ["F1"]),
            Command(tr("&Keys"), show_keys, ["F3"]),
            Command(
                tr("Open the &folder of runs and logs"),
                partial(QDesktopServices.openUrl, folder),
                ["Shift+F3"],
            ),
            Command(
                tr("&About"),
                lambda: QMessageBox.about(window, "Plyscope", help.about_text()),
                ["Shift+F1"],
            ),
        ],
    }
