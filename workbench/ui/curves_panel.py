"""The centre of the Train layout: the curves of the current run and of the ticked ones."""

from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from agents.runs.run import Run
from engines.support.translation import tr, translatable
from workbench.boards.theme import DARK, Theme
from workbench.ui.coach import Coach
from workbench.ui.plots.series import History
from workbench.ui.widgets import label, status_label

if TYPE_CHECKING:
    from workbench.ui.plots.curves import Curves

_REDRAW_MS = 400
_HINT = translatable(
    "Faint: raw values. Bold: smoothed. Dashed: best so far. Point at a curve to learn what it "
    "means; scroll to zoom, drag to move, click A to reset."
)


class CurvesPanel(QWidget):
    def __init__(self, coach: Coach) -> None:
        super().__init__()
        self._coach, self._theme = coach, DARK
        self._ticked: dict[Run, History] = {}
        self.curves: Curves | None = None
        self.heading, self.waiting = status_label(), label(role="muted")
        for centred in (self.heading, self.waiting):
            centred.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.readout = label(tr(_HINT), "muted", wrap=True)
        self.readout.setFixedHeight(3 * self.fontMetrics().lineSpacing() + 2)
        self.readout.hide()
        self._layout = QVBoxLayout(self)
        self._layout.setContentsMargins(2, 0, 2, 4)
        self._layout.addWidget(self.heading)
        self._layout.addWidget(self.waiting, 1)
        self._layout.addWidget(self.readout)
        self._redraw_timer = QTimer(self, singleShot=True, interval=_REDRAW_MS)
        self._redraw_timer.timeout.connect(self._redraw)
        coach.stepped.connect(self._redraw_soon)
        coach.state_changed.connect(self._redraw_soon)

    def set_theme(self, theme: Theme) -> None:
        self._theme = theme
        self._redraw()

    def show_runs(self, ticked: dict[Run, History]) -> None:
        self._ticked = ticked
        self._redraw()

    def showEvent(self, event: QShowEvent) -> None:
        self._redraw()

    def _redraw_soon(self) -> None:
        if not self._redraw_timer.isActive():
            self._redraw_timer.start()

    def _redraw(self) -> None:
        if not self.isVisible():
            return
        live = self._coach.run if self._coach.training else None
        histories = [
            History.of(run, self._coach.rows) if live and run.folder == live.folder else history
            for run, history in self._ticked.items()
        ]
        if self.curves is None and histories:
            from workbench.ui.plots.curves import Curves

            self.curves = Curves()
            self.curves.pointed.connect(lambda text: self.readout.setText(text or tr(_HINT)))
            self._layout.insertWidget(1, self.curves, 1)
        has_rows = any(history.rows for history in histories)
        self.heading.setText(histories[0].name if len(histories) == 1 else "")
        self.waiting.setText(
            tr("Getting ready. The curves begin after the first step and its test.")
            if live and not self._coach.rows
            else tr("Press Start to train, or tick a past run to see its curves.")
        )
        self.waiting.setVisible(not has_rows)
        self.readout.setVisible(has_rows)
        if self.curves is not None:
            self.curves.setVisible(has_rows)
            self.curves.show_histories(histories, self._theme)
