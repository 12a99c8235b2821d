"""An experiment's arms overlaid, and its tables."""

from engines.support.translation import tr
from workbench.study import experiment_report as report
from workbench.study.curves import experiment_plots
from workbench.study.plots import Logs, Plot
from workbench.ui.analyse.files import Files
from workbench.ui.train.experiments import Experiments
from workbench.ui.train.plot_panel import PlotPanel
from workbench.widgets.basic import button
from workbench.widgets.parts import Part
from workbench.widgets.text_table import TextTable

_MOST_ARMS_BESIDE_PLOTS = 3  # Longer tables would squeeze the plots, so the two take turns.


class ExperimentPanel(PlotPanel, Part):
    def __init__(self, experiments: Experiments, files: Files) -> None:
        super().__init__(files, "seconds", Logs())
        self._experiments = experiments
        self._folder = object()
        self.final = TextTable(tr("Final results"))
        self.cross_play = TextTable(tr("Cross-play"))
        for table in (self.final, self.cross_play):
            self.column.addWidget(table)
            table.hide()
        self._shows_only_tables = False
        self.turn_button = button(tr("Show the results"), self._take_turns)
        self.turn_button.hide()
        self.column.addWidget(self.turn_button)
        experiments.changed.connect(self._on_change)

    def plots(self, axis: str) -> list[Plot]:
        queue = self._experiments.queue
        if queue is None or not queue.folder.exists() or self._shows_only_tables:
            return []
        return experiment_plots(queue.arms, axis)

    def waiting_text(self) -> str:
        if self._shows_only_tables:
            return tr("Each figure is the mean of the seeds, ± its standard error.")
        if (queue := self._experiments.queue) and not queue.runs:
            return tr("No arm of this experiment learns, so it has a table and no curves.")
        if self._experiments.task.is_busy:
            return tr("The first runs are starting. Their curves will appear here.")
        return tr("Choose an experiment and press Start. Its arms will be overlaid here.")

    def _take_turns(self) -> None:
        self._shows_only_tables = not self._shows_only_tables
        if self.board:
            self.board.hide()  # If it met the tables even for a moment, the window would grow.
        self._on_change()

    def _on_change(self) -> None:
        queue, results = self._experiments.queue, self._experiments.results
        if queue and queue.folder != self._folder:
            self._folder = queue.folder
            self.axis = "step" if queue.experiment.terms.steps else "seconds"
        is_long = bool(
            queue and queue.runs and results and len(results.final) > _MOST_ARMS_BESIDE_PLOTS
        )
        if not is_long:
            self._shows_only_tables = False
        self.turn_button.setVisible(is_long)
        self.turn_button.setText(
            tr("Show the curves") if self._shows_only_tables else tr("Show the results")
        )
        shown = results if self._shows_only_tables or not is_long else None
        rows = 8 if is_long else 5
        self.final.show_whole(report.final_table(shown) if shown else [], rows)
        self.cross_play.show_whole(report.narrow_cross_table(shown) if shown else [], rows - 1)
        self.redraw()
