"""The window's side of the library: every change goes to the keeper, and games come back out."""

from typing import Self

from PySide6.QtCore import QObject, QTimer, Signal

from engines.support.errors import PlyscopeError
from engines.support.files import stamp_of
from engines.support.translation import tr
from workbench.library import queries, store
from workbench.library.facts import key_of
from workbench.library.keeper import StudyKeeper
from workbench.library.store import Library
from workbench.library.tabs import Tabs, noted_study
from workbench.library.upgrade import carry_over
from workbench.study.document import Document, Tab
from workbench.study.loading import examples
from workbench.study.players import own_side
from workbench.study.tree import Node, Study
from workbench.ui.analyse.board_panel import BoardPanel
from workbench.widgets.basic import Saved, label
from workbench.widgets.parts import Part

_LOOK_MS = 300


def resumed(saved: Saved, given: Study | None) -> tuple[Document, StudyKeeper, str]:
    """The studies that were open, with `given` in front of them, and what there is to tell."""
    library = Library()
    keeper = StudyKeeper(library, tabs := Tabs(library))
    carry_over(library)
    try:
        tabs.take_over()
    except PlyscopeError as error:
        keeper.failure = str(error)
    found = list(tabs.restored())
    for study, slot, _ in found:
        if slot:
            keeper.link(study, slot)
    noted = () if found else [noted_study(saved("study"), saved("game"), saved("position"))]
    studies = [each.study for each in found] or [*filter(None, noted)]
    front = max((index for index, each in enumerate(found) if each.is_front), default=0)
    if given:
        store.recall(library, given)
    document = Document(*studies or [given or examples()[0].study()], front=front)
    if given:
        document.open(given)
    if tabs.has_rescued and found:
        return (
            document,
            keeper,
            tr("Plyscope did not close properly last time, and your tabs are restored."),
        )
    return document, keeper, "" if studies or given else tr(examples()[0].note)


class Keeping(QObject, Part):
    changed = Signal()  # Somebody has written to the library, here or elsewhere.

    def __init__(self, document: Document, keeper: StudyKeeper, panel: BoardPanel) -> None:
        super().__init__(panel)
        self._document = document
        self._panel = panel
        self.keeper = keeper
        self.library = keeper.library
        self.warning = label(role="error", wrap=True)  # The frame shows it above every place.
        self.warning.setContentsMargins(10, 6, 10, 2)
        self.warning.hide()
        self._browsed: Study | None = None
        self._stamp = stamp_of(self.library.path)
        self._timer = QTimer(self, interval=_LOOK_MS)
        self._timer.timeout.connect(self._look)
        self._timer.start()
        document.listeners.append(self.note)

    def note(self) -> None:
        self.keeper.note(self._document)

    def own_names(self) -> set[str] | None:
        try:
            return queries.own_names(self.library)
        except PlyscopeError:  # The warning says why.
            return None

    def tab_of(self, game: int) -> Tab | None:
        return next((t for t in self._document.tabs if self.keeper.id_of(t.study) == game), None)

    def open_game(self, game: int, position: int | None = None) -> bool:
        """At the position with that key, if one is given."""
        document = self._document
        try:
            if tab := self.tab_of(game):
                self.catch_up(game)
                document.switch(tab)
            else:
                study, slot = store.read(self.library, game)
                study.own_side = own_side(study, self.own_names())
                self.keeper.link(study, slot)
                # Looking at one game after another takes one tab.
                is_untouched = document.study is self._browsed and not document.study.revision
                self._browsed = study
                document.reopen(study) if is_untouched else document.open(study)
                self._panel.show_note("; ".join(study.notes)) if study.notes else None
        except PlyscopeError as error:
            self._panel.show_error(str(error))
            return False
        line = document.study.root.main_line() if position is not None else ()
        if node := next((n for n in line[1:] if self._is_at(n.parent, position)), None):
            document.go_before(node)
        return True

    def catch_up(self, game: int) -> None:
        """After the library's study has been changed, for the tab that shows it."""
        if (tab := self.tab_of(game)) and self.keeper.catch_up(tab.study):
            self._document.shape_revision += 1
            self._document.note_findings(tab.study)

    def restore_waiting(self) -> None:
        """Call once a user's game is loaded. The launch could not read the tabs that need it."""
        for study, slot, _ in self.keeper.tabs.restored() if self.keeper.tabs else ():
            if slot:
                self.keeper.link(study, slot)
            if study.is_worth_keeping:
                self._document.add_tab(study)

    def take_over(self, old: Self) -> None:
        self._look()

    def retire(self) -> None:
        self._timer.stop()

    def _is_at(self, node: Node | None, position: int | None) -> bool:
        return node is not None and key_of(self._document.game, node.position) == position

    def _look(self) -> None:
        if failure := self.keeper.failure:
            text = tr("Your games are not being kept. Use File → Save for those that you need.")
            self.warning.setText(f"{text} {failure}")
        self.warning.setVisible(bool(failure))
        if (stamp := stamp_of(self.library.path)) != self._stamp:
            self._stamp = stamp
            self.changed.emit()
