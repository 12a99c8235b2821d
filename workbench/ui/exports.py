"""Exporting the position or the game that the window shows."""

import threading
from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QProgressDialog

from engines.errors import PlyscopeError
from engines.game import Step
from workbench.boards.export import export_game, export_position
from workbench.study.document import Document
from workbench.ui.board_panel import BoardPanel
from workbench.ui.files import Files
from workbench.ui.task import Task


class Exports(QObject):
    def __init__(self, document: Document, panel: BoardPanel, files: Files) -> None:
        super().__init__(panel)
        self._document, self._panel, self._files = document, panel, files
        self._name = ""
        self._progress: QProgressDialog | None = None
        self.task = Task("export", self)
        self.task.reported.connect(self._on_progress)
        self.task.ended.connect(self._on_end)

    def picture(self) -> None:
        game, view = self._document.game, self._panel.view
        scene = replace(view.scene, hovered=None, preview=())
        kinds = {".png": "PNG", ".svg": "SVG"}
        if path := self._files.ask_for_name("Export the position", game.name, kinds):
            try:
                export_position(path, game, scene, view.theme)
                self._panel.show_note(f"exported {path.name}")
            except PlyscopeError as error:
                self._panel.show_error(str(error))

    def animation(self) -> None:
        game, theme = self._document.game, self._panel.view.theme
        steps = [Step(node.move, node.position) for node in self._document.node.line()]
        path = self._files.ask_for_name("Export the game", game.name, {".gif": "Animated GIF"})
        if path is None:
            return

        def work(stop: threading.Event, report: Callable[[float], None]) -> bool:
            for share in export_game(path, game, steps, theme):
                if stop.is_set():
                    return False
                report(share)
            return True

        self._name = path.name
        self._progress = QProgressDialog("Drawing the game…", "Cancel", 0, 100, self._panel)
        self._progress.setMinimumDuration(300)
        self._progress.canceled.connect(self.task.cancel)
        self.task.begin(work)

    def _on_progress(self, share: float) -> None:
        if self._progress and not self.task.stop.is_set():
            self._progress.setValue(int(100 * share))

    def _on_end(self, error: str) -> None:
        if self._progress:
            self._progress.reset()
            self._progress.deleteLater()
            self._progress = None
        if error:
            self._panel.show_error(error)
        elif self.task.result:
            self._panel.show_note(f"exported {self._name}")
