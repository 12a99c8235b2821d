"""An experiment's arms overlaid, and its tables."""

from engines.support.translation import tr
from workbench.study import experiment_report as report
from workbench.study.plots import Plot, experiment_plots
from workbench.ui.analyse.files import Files
from workbench.ui.train.experiments import Experiments
from workbench.ui.train.plot_panel import PlotPanel
from workbench.widgets.parts import Part
from workbench.widgets.text_table import TextTable


class ExperimentPanel(PlotPanel, Part):
    def __init__(self, experiments: Experiments, files: Files) -> None:
        super().__init__(files)
        self._experiments, self._folder = experiments, object()
        self.final, self.cross_play = TextTable(tr("Final results")), TextTable(tr("Cross-play"))
        for table in (self.final, self.cross_play):
            self.column.addWidget(table)
            table.hide()
        experiments.changed.connect(self._on_change)

    def plots(self, axis: str) -> list[Plot]:
        queue = self._experiments.queue
        return experiment_plots(queue.arms, axis) if queue and queue.folder.exists() else []

    def waiting_text(self) -> str:
        if (queue := self._experiments.queue) and not queue.runs:
            return tr("No arm of this experiment learns, so it has a table and no curves.")
        return tr("Choose an experiment and press Start. Its arms will be overlaid here.")

    def _on_change(self) -> None:
        queue, results = self._experiments.queue, self._experiments.results
        if queue and queue.folder != self._folder:
            self._folder = queue.folder
            self.axis_box.setCurrentIndex(int(bool(queue.experiment.terms.steps)))
        self.final.show_whole(report.final_table(results) if results else [], 5)
        self.cross_play.show_whole(report.narrow_cross_table(results) if results else [], 4)
        self.redraw()
