"""The curves of the current run and of the ticked ones, and the settings in which they differ."""

from PySide6.QtCore import QTimer

from agents.runs.run import Run
from engines.support.translation import tr
from workbench.control.training import TrainingSession
from workbench.study.plots import History, Plot, differences, run_plots
from workbench.ui.analyse.files import Files
from workbench.ui.train.plot_panel import PlotPanel
from workbench.widgets.parts import Part
from workbench.widgets.text_table import TextTable

_REDRAW_MS = 1_000


class CurvesPanel(PlotPanel, Part):
    def __init__(self, session: TrainingSession, files: Files) -> None:
        super().__init__(files)
        self._session = session
        self._ticked: dict[Run, History] = {}
        self.differences = TextTable(tr("Settings that differ"))
        self.differences.hide()
        self.column.addWidget(self.differences)
        self._timer = QTimer(self, singleShot=True, interval=_REDRAW_MS)
        self._timer.timeout.connect(self.redraw)
        session.stepped.connect(self._redraw_soon)
        session.state_changed.connect(self._redraw_soon)

    def show_runs(self, ticked: dict[Run, History]) -> None:
        self._ticked = ticked
        self.differences.show_whole(differences(list(ticked)) if len(ticked) > 1 else [])
        self.redraw()

    def plots(self, axis: str) -> list[Plot]:
        live = self._session.run if self._session.training else None
        histories = [
            History.of(run, self._session.rows) if live and run.folder == live.folder else history
            for run, history in self._ticked.items()
        ]
        return run_plots(histories, axis)

    def waiting_text(self) -> str:
        if self._session.training and not self._session.rows:
            return tr("Getting ready. The curves begin with a test of the untrained model.")
        if any(history.rows for history in self._ticked.values()):
            return tr("This log has no count of games. Choose another axis.")
        return tr("Press Start to train, or tick a past run to see its curves.")

    def _redraw_soon(self) -> None:
        if not self._timer.isActive():
            self._timer.start()
