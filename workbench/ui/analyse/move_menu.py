"""The right-click menu of a move, on the board and in the candidates table."""

from functools import partial

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QWidget

from engines.game import Move
from engines.support.translation import tr
from workbench.control.analyser import Analyser
from workbench.study.document import Document
from workbench.widgets.basic import popup


def show_move_menu(
    parent: QWidget, at: QPoint, document: Document, analyser: Analyser, move: Move
) -> None:
    legal, excluded = analyser.legal_moves, analyser.excluded
    if move not in legal:
        return
    text = document.game.presentation.move_phrase(document.position, move)
    menu = popup(parent)
    toggle = (
        tr("Search {} too", text) if move in excluded else tr("Leave {} out of the search", text)
    )
    menu.addAction(tr("Search only {}", text), lambda: analyser.exclude(legal - {move}))
    menu.addAction(toggle, lambda: analyser.exclude(excluded ^ {move}))
    menu.addAction(tr("Search all moves"), lambda: analyser.exclude(frozenset()))
    for candidate in analyser.analysis.candidates if analyser.analysis else ():
        if candidate.move == move:
            menu.addSeparator()
            if analyser.can_roll_out:
                menu.addAction(tr("Roll {} out", text), partial(analyser.roll_out, move))
            menu.addAction(
                tr("Add its line as a variation"), partial(document.add_line, candidate.line)
            )
    menu.popup(at)
