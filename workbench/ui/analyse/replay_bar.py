"""Under the board: step or scrub through a move that has several parts."""

import math

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QSlider, QWidget

from engines.support.translation import tr
from workbench.ui.common.board_view import BoardView
from workbench.widgets.basic import button, row, status_label
from workbench.widgets.icons import IconButton

_TICKS = 12  # in each beat


class ReplayBar(QWidget):
    def __init__(self, view: BoardView) -> None:
        super().__init__()
        self._view = view
        self._beats = view.beats
        self.play_button = button(
            tr("Replay the move"), self.toggle, tr("Replay the last move, or pause it (/)")
        )
        self.back_button = IconButton(
            "step-backward", lambda: self.step(-1), tr("Earlier in the move (,)")
        )
        self.on_button = IconButton(
            "step-forward", lambda: self.step(1), tr("Later in the move (.)")
        )
        for each in (self.back_button, self.on_button, self.play_button):
            each.setFlat(True)
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setSingleStep(_TICKS)
        self.slider.setPageStep(_TICKS)
        self.slider.setAccessibleName(tr("The last move, from start to end"))
        self.slider.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.slider.valueChanged.connect(lambda tick: view.hold_at(tick / self.slider.maximum()))
        self.caption = status_label()
        self.caption.setMinimumWidth(170)
        layout = row(self.back_button, self.on_button, self.play_button)
        layout.addWidget(self.slider, 3)
        layout.addWidget(self.caption, 3)
        self.setLayout(layout)
        view.progressed.connect(self._show_progress)

    def refresh(self) -> None:
        """It keeps its room in a game that has such moves, so that the board does not jump."""
        self._beats = self._view.beats
        has_room = self._view.board_painter.has_long_moves and not self._view.isHidden()
        policy = self.sizePolicy()
        policy.setRetainSizeWhenHidden(has_room)
        self.setSizePolicy(policy)
        self.setVisible(has_room and len(self._beats) > 1)
        self._show_progress()

    def step(self, direction: int) -> None:
        if count := len(self._beats):
            place = round(self._view.progress * count, 6)
            stop = math.floor(place) + 1 if direction > 0 else math.ceil(place) - 1
            self._view.hold_at(min(max(stop, 0), count) / count)

    def toggle(self) -> None:
        view = self._view
        if view.is_animating:
            view.hold_at(view.progress)
        else:
            view.animate_last_move(True, int(view.progress % 1 * len(self._beats)))

    def _show_progress(self) -> None:
        view = self._view
        count = len(self._beats)
        with QSignalBlocker(self.slider):
            self.slider.setMaximum(max(1, count * _TICKS))
            self.slider.setValue(round(view.progress * self.slider.maximum()))
        self.play_button.setText(tr("Pause") if view.is_animating else tr("Replay the move"))
        index = max(0, math.ceil(round(view.progress * count, 6)) - 1)
        self.caption.setText(self._beats[index].caption if count else "")
