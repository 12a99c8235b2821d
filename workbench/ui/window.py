"""The main window, which puts the parts together."""

from collections.abc import Sequence

from PySide6.QtCore import QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QMainWindow

from workbench.boards.theme import DARK, Theme
from workbench.study.document import Document
from workbench.study.loading import examples
from workbench.study.tree import Study
from workbench.ui import preferences
from workbench.ui.actions import Actions
from workbench.ui.analyser import Analyser
from workbench.ui.board_panel import BoardPanel
from workbench.ui.docks.candidates import Candidates
from workbench.ui.docks.selector import Selector
from workbench.ui.layouts import DockContent, Layouts
from workbench.ui.menus import menus
from workbench.ui.style import apply_theme
from workbench.ui.transfer import Transfer


class MainWindow(QMainWindow):
    def __init__(self, study: Study | None = None, notes: Sequence[str] = ()) -> None:
        """Without a study, it opens where it was closed or, the first time, on an example."""
        super().__init__()
        self._store = preferences.open_store()
        study = study or preferences.last_study(self._store)
        if study is None:
            study, notes = examples()[0].study(), [examples()[0].note]
        self.theme = DARK
        self.document = Document(study)
        self.analyser = Analyser(self.document, self)
        self.panel = BoardPanel(self.document, self.analyser)
        self.transfer = Transfer(self.document, self.panel)
        self.selector = Selector(self.document, self.analyser)
        self.candidates = Candidates(self.document, self.analyser)
        self.setCentralWidget(self.panel)
        self.layouts = Layouts(
            self,
            {
                "selector": DockContent("Game and agent", self.selector, scrolls=True),
                "candidates": DockContent("Candidates", self.candidates),
            },
        )
        self.commands = Actions(self, menus(self))
        self._connect_parts()

        self.setAcceptDrops(True)
        self.resize(1280, 720)
        preferences.restore(self, self._store)
        self._on_document()
        self.panel.show_note("; ".join(notes))
        self.panel.view.setFocus()
        # The window is drawn before the search, whose loading competes with it for a moment.
        self._start_timer = QTimer(self, singleShot=True, interval=30)
        self._start_timer.timeout.connect(lambda: self.analyser.set_on(True))
        self._start_timer.start()

    def _connect_parts(self) -> None:
        self.document.listeners.append(self._on_document)
        self.analyser.changed.connect(self.commands.refresh)
        self.analyser.failed.connect(self.panel.show_error)
        self.selector.failed.connect(self.panel.show_error)
        self.candidates.previewed.connect(self.panel.preview)
        self.candidates.chosen.connect(self.panel.play)
        self.candidates.noted.connect(self.panel.show_note)
        self.panel.text_entered.connect(self.transfer.load_text)
        self.panel.editing_changed.connect(self._on_editing)

    def set_theme(self, theme: Theme) -> None:
        self.theme = self.panel.view.theme = self.candidates.table.theme = theme
        apply_theme(theme, self)
        self.update()

    def focus_position_field(self) -> None:
        self.panel.position_field.setFocus()
        self.panel.position_field.selectAll()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasUrls() or event.mimeData().hasText():
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        self.transfer.load_data(event.mimeData())

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.isVisible():
            preferences.save(self, self._store)
        self._start_timer.stop()
        self.hide()  # The threads may need a moment, and the user need not watch.
        self.analyser.close()
        event.accept()

    def _on_document(self) -> None:
        self.setWindowTitle(f"{self.document.game.title} – Plyscope")
        self.commands.refresh()

    def _on_editing(self) -> None:
        self.candidates.setEnabled(self.panel.editor is None)
        self.commands.refresh()
