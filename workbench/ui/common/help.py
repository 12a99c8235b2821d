"""The Help menu, and the pages of help that are made as HTML."""

import html
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QMessageBox, QWidget

from agents.catalog import agents_for
from agents.learning.trainer import Algorithm
from engines.game import Game
from engines.support.translation import tr
from workbench.study.document import Document
from workbench.study.home import home
from workbench.study.progress import metric_name
from workbench.ui.common.manual import FOLDER, TUTORIAL, WINDOW, Manual
from workbench.version import __version__
from workbench.widgets.actions import Command, Commands
from workbench.widgets.basic import show_page
from workbench.widgets.parts import Part

Keys = dict[str, list[tuple[str, str]]]  # by menu: each command's key and its text


class Help(Part):
    def __init__(self, window: QWidget, document: Document, keys: Callable[[], Keys]) -> None:
        self._window = window
        self._document = document
        self._keys = keys
        self.manual: Manual | None = None

    def show_manual(self, page: str) -> None:
        self.manual = self.manual or Manual(self._window)
        self.manual.show()
        self.manual.open_page(FOLDER / page)
        self.manual.raise_()

    def commands(self) -> Commands:
        window, game = self._window, self._document.game
        return {
            "help": [
                Command(tr("Tutorial"), partial(self.show_manual, TUTORIAL)),
                Command(tr("Manual"), partial(self.show_manual, WINDOW), ["F1"]),
                Command(
                    tr("This game and its agents"),
                    lambda: show_page(window, tr(game.title), game_page(game)),
                    ["Shift+F1"],
                ),
                Command(
                    tr("Keys"),
                    lambda: show_page(window, tr("Keys"), keys_page(self._keys())),
                    ["F3"],
                ),
                Command(
                    tr("Open the folder of runs and logs"),
                    lambda: QDesktopServices.openUrl(QUrl.fromLocalFile(home().resolve())),
                ),
                Command(tr("About"), lambda: QMessageBox.about(window, "Plyscope", about_text())),
            ]
        }


def _tagged(tag: str, text: str) -> str:
    return f"<{tag}>{html.escape(text)}</{tag}>"


def _table(title: str, rows: Iterable[tuple[str, str]]) -> str:
    cells = (
        f'<tr><td width="30%">{_tagged("b", name)}</td>{_tagged("td", text)}</tr>'
        for name, text in rows
    )
    return f'{_tagged("h3", title)}<table width="100%" cellpadding="3">{"".join(cells)}</table>'


def algorithm_page(algorithm: type[Algorithm[Any, Any]]) -> str:
    metrics = ((metric_name(m), tr(m.help)) for m in algorithm.metrics())
    settings = ((tr(d.label), tr(d.help)) for d in algorithm.settings_type.declarations())
    return (
        _tagged("h2", tr(algorithm.title))
        + "".join(_tagged("p", tr(paragraph)) for paragraph in algorithm.explanation)
        + _table(tr("The curves"), metrics)
        + _table(tr("The settings"), settings)
    )


def game_page(game: Game[Any, Any]) -> str:
    """The rules, and how each agent that can play them chooses."""
    agents = (
        (tr(agent.title), " ".join(map(tr, agent.explanation or [agent.description])))
        for agent in agents_for(game)
    )
    return (
        _tagged("h2", tr(game.title))
        + "".join(_tagged("p", tr(text)) for text in (game.description, *game.explanation))
        + _table(tr("The agents"), agents)
    )


def keys_page(commands: Keys) -> str:
    in_a_list = [
        ("↑ ↓", tr("Show a candidate's line on the board")),
        ("→", tr("Step through that line")),
        ("Enter", tr("Play the candidate")),
        ("X", tr("Leave a candidate out of the search, or take it back in")),
        ("Shift+F10", tr("The menu of a candidate")),
        ("Tab, Esc", tr("To the next control, and back to the board")),
    ]
    return "".join(
        _table(t, rows) for t, rows in (commands | {tr("In a panel"): in_a_list}).items()
    )


def about_text() -> str:
    return tr(
        "Plyscope {}, a workbench for game AI.\n\n"
        "It is under the MIT licence, and uses Qt under the LGPL; THIRD_PARTY_NOTICES.md lists "
        "all that it builds on.\n\n"
        "The Chinese and Japanese texts are model-translated.",
        __version__,
    )
