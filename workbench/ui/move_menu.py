"""The right-click menu of a move, on the board and in the candidates table."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QMenu, QWidget

from engines.game import Move
from workbench.ui.analyser import Analyser


def show_move_menu(parent: QWidget, at: QPoint, analyser: Analyser, move: Move, text: str) -> None:
    legal, excluded = analyser.legal_moves, analyser.excluded
    if move not in legal:
        return
    menu = QMenu(parent)
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    toggle = f"Search {text} too" if move in excluded else f"Exclude {text}"
    menu.addAction(f"Search only {text}", lambda: analyser.exclude(legal - {move}))
    menu.addAction(toggle, lambda: analyser.exclude(excluded ^ {move}))
    menu.addAction("Search all moves", lambda: analyser.exclude(frozenset()))
    menu.popup(at)
