"""The centre of the Train layout while the Experiments dock shows: bands and tables."""

from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from engines.support.translation import tr
from workbench.boards.theme import DARK, Theme
from workbench.study import experiment_report as report
from workbench.ui.docks.experiments import Experiments
from workbench.ui.text_table import TextTable
from workbench.ui.widgets import label

if TYPE_CHECKING:
    from workbench.ui.plots.bands import Bands


class ExperimentPanel(QWidget):
    def __init__(self, experiments: Experiments) -> None:
        super().__init__()
        self._experiments, self._theme = experiments, DARK
        self.bands: Bands | None = None
        self._hint = label(role="muted", wrap=True)
        self._hint.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.final, self.cross_play = TextTable(tr("Final results")), TextTable(tr("Cross-play"))
        self._layout = QVBoxLayout(self)
        self._layout.setContentsMargins(2, 0, 2, 4)
        for widget in (self._hint, self.final, self.cross_play):
            self._layout.addWidget(widget)
        experiments.changed.connect(self._redraw)

    def set_theme(self, theme: Theme) -> None:
        self._theme = theme
        self._redraw()

    def showEvent(self, event: QShowEvent) -> None:
        self._redraw()

    def _redraw(self) -> None:
        if not self.isVisible():
            return
        queue, results = self._experiments.queue, self._experiments.results
        has_begun = queue is not None and queue.folder.exists()
        if has_begun and self.bands is None:
            from workbench.ui.plots.bands import Bands

            self.bands = Bands()
            self._layout.insertWidget(0, self.bands, 1)
        if self.bands is not None:
            self.bands.setVisible(has_begun)
            if queue and has_begun:
                self.bands.show_queue(queue, self._theme)
        self._hint.setText(
            tr(
                "Line: the mean of the seeds. Band: from the lowest to the highest. ±: standard "
                "error."
            )
            if has_begun
            else tr("Choose an experiment and press Start. Its arms will be overlaid here.")
        )
        for view, make in ((self.final, report.final_table), (self.cross_play, report.cross_table)):
            headings, *rows = make(results) if results else [[]]
            view.show_rows(headings, len(rows), rows.__getitem__)
            view.setVisible(bool(rows))
            view.setFixedHeight(
                min(6, len(rows) + 1) * view.verticalHeader().defaultSectionSize() + 8
            )
