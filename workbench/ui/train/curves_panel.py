"""A run's leading figures and its curves, with those of the ticked runs laid over them."""

import math
from dataclasses import replace

from PySide6.QtCore import Signal

from agents.runs.run import Run
from engines.support.translation import tr
from workbench.control.shown_run import ShownRun
from workbench.control.training import TrainingSession
from workbench.study.curves import History, differences, run_plots
from workbench.study.headlines import Headline, effort_of, results_of
from workbench.study.plots import AXES, Logs, Plot
from workbench.study.progress import clock
from workbench.ui.analyse.files import Files
from workbench.ui.train.figures import Figures
from workbench.ui.train.plot_panel import PlotPanel
from workbench.widgets.basic import Saved, button, row
from workbench.widgets.parts import Part
from workbench.widgets.text_table import TextTable


class CurvesPanel(PlotPanel, Part):
    alone_wanted = Signal()
    runs_changed = Signal()

    def __init__(self, session: TrainingSession, shown: ShownRun, files: Files) -> None:
        super().__init__(files, "games", Logs(x=True))
        self._session = session
        self._run = shown
        self._ticked: dict[Run, History] = {}
        self.figures = Figures()
        self.differences = TextTable(tr("Settings that differ"))
        self.alone_button = button(tr("Stop comparing"), self.alone_wanted.emit)
        self.page.insertWidget(0, self.figures)
        self.column.addLayout(row(self.differences, self.alone_button, stretch=self.differences))
        for signal in (shown.progressed, session.state_changed):
            signal.connect(self.redraw)
        shown.changed.connect(self._show_differences)
        self._show_differences()

    def show_runs(self, ticked: dict[Run, History]) -> None:
        self._ticked = ticked
        self._show_differences()

    @property
    def is_comparing(self) -> bool:
        return len(self._histories()) > 1

    def plots(self, axis: str) -> list[Plot]:
        histories = [*self._histories().values()]
        if not all(axis in each.rows[-1] for each in histories if each.rows):
            return []
        return run_plots(histories, axis)

    def waiting_text(self) -> str:
        if self._run.is_live:
            return tr("Getting ready. The curves begin with a test of the untrained model.")
        if self._run.run:
            return self._run.error or tr("This run has not finished a step.")
        return tr(
            "Choose a game and a learner above, and press Start.\n"
            "You will see its strength grow here, and whether anything goes wrong."
        )

    def redraw(self) -> None:
        if self.isVisible():
            self.figures.show_headlines(self._headlines())
        super().redraw()

    def remembered(self) -> dict[str, object]:
        return {"curves/axis": self.axis, "curves/logs": "".join(map(str, map(int, self.logs)))}

    def restore(self, saved: Saved) -> None:
        self.axis = saved("curves/axis") if saved("curves/axis") in AXES else self.axis
        if len(logs := saved("curves/logs")) == len(self.logs):
            self.logs = Logs(*(each == "1" for each in logs))

    def _histories(self) -> dict[Run, History]:
        run = self._run.run
        live = self._session.run if self._session.training else None
        histories = {run: self._run.history} if run else {}
        for other, history in self._ticked.items():
            if not (run and other.folder == run.folder):
                is_live = live and other.folder == live.folder
                histories[other] = (
                    replace(history, rows=[*self._session.rows]) if is_live else history
                )
        return histories

    def _show_differences(self) -> None:
        runs = [*self._histories()]
        self.differences.show_whole(differences(runs) if len(runs) > 1 else [], most_rows=3)
        self.alone_button.setVisible(len(runs) > 1)
        self.runs_changed.emit()
        self.redraw()

    def _headlines(self) -> list[Headline]:
        history, training = self._run.history, self._session.training
        if not history.rows or self.is_comparing:
            return []
        seconds = history.rows[-1]["seconds"]
        time = Headline(tr("Trained for"), clock(seconds), "", seconds)
        if self._run.is_live and training and math.isfinite(left := training.seconds_left):
            whole = tr("of {}", clock(training.seconds + left))
            time = Headline(tr("Time left"), clock(left), whole, left)
        return [*results_of(history), effort_of(history), time]
