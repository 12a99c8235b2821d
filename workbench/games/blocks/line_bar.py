"""Stepping through the line that the board shows, without playing it."""

from PySide6.QtWidgets import QWidget

from engines.support.translation import tr
from workbench.games.bench import Board
from workbench.study.document import Document
from workbench.widgets.basic import button, row, status_label
from workbench.widgets.icons import IconButton


class LineBar(QWidget):
    def __init__(self, document: Document, panel: Board) -> None:
        super().__init__()
        self._document, self._panel = document, panel
        back, forward = tr("Back in the line (Shift+F)"), tr("Forward in the line (F)")
        self.back_button = IconButton("chevron-left", lambda: self._step(-1), back)
        self.forward_button = IconButton("chevron-right", lambda: self._step(1), forward)
        self.caption = status_label()
        self.play_button = button(
            tr("Play it"), self._play, tr("Play the line as far as it is shown, or else all of it")
        )
        buttons = self.back_button, self.forward_button
        self.setLayout(row(*buttons, self.caption, self.play_button, stretch=self.caption))
        panel.refreshed.connect(self._refresh)

    def _step(self, change: int) -> None:
        """From its first step on, the line stays as it is while the search goes on."""
        scene = self._panel.view.scene
        step = scene.shown_step + change
        is_own = step > 0 or not scene.heat or scene.shown_line != scene.heat.marks[0].line
        self._panel.view.animate_last_move(False)
        self._panel.pin_line(scene.shown_line if is_own else (), step)

    def _play(self) -> None:
        scene, node = self._panel.view.scene, self._document.node
        line = scene.shown_line[: scene.shown_step or None]
        self._document.add_line(line)
        for move in line:
            node = node.child_by(move) or node
        self._document.go_to(node)

    def _refresh(self) -> None:
        scene = self._panel.view.scene
        length, step = len(scene.shown_line), scene.shown_step
        self.back_button.setEnabled(step > 0)
        self.forward_button.setEnabled(step < length)
        self.play_button.setEnabled(length > 0)
        self.caption.setText(tr("{} of {} placed", step, length) if length else "")
