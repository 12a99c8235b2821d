"""A card of plots, one at a time, with the choice of its axes, smoothing, and export."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Self

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from engines.support.errors import PlyscopeError
from engines.support.translation import tr
from workbench.study.plots import Logs, Plot
from workbench.ui.analyse.files import Files
from workbench.ui.train.plots.tabs import PlotTabs
from workbench.widgets.actions import Command, Entry, offer
from workbench.widgets.basic import Strip, card, label, row, say
from workbench.widgets.icons import IconButton
from workbench.widgets.theme import current_theme

if TYPE_CHECKING:
    from workbench.ui.train.plots.board import PlotBoard

_SMOOTHING = 10  # points


class PlotPanel(QWidget):
    def __init__(self, files: Files, axis: str, logs: Logs) -> None:
        super().__init__()
        self._files = files
        self.theme = current_theme()
        self.axis = axis
        self.logs = logs
        self.smoothing = 1
        self.board: PlotBoard | None = None
        self.shown: list[Plot] = []
        self._chosen = ""  # a plot's title
        self.tabs = PlotTabs()
        self.tabs.chosen.connect(lambda place: self.choose(self.shown[place].title))
        self.axes_button = IconButton(
            "chevron-down", self._offer_axes, tr("The axes, and smoothing"), tr("Axes")
        )
        self.export_button = IconButton("download", self.export, tr("Export this plot"))
        self._controls = QWidget()
        self._controls.setLayout(
            row(self.tabs, self.axes_button, self.export_button, stretch=self.tabs)
        )
        self.waiting = label(role="muted", wrap=True)
        self.readout = label(role="muted", wrap=True)
        self.waiting.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._refitting = QTimer(self, singleShot=True, interval=0)
        self._refitting.timeout.connect(self.redraw)
        self.column = QVBoxLayout()
        self.column.setContentsMargins(10, 6, 10, 6)
        self.column.setSpacing(2)
        self.column.addWidget(self._controls)
        self.column.addWidget(self.waiting, 1)
        self.column.addWidget(Strip(row(self.readout)))
        self.page = QVBoxLayout(self)
        self.page.setContentsMargins(0, 0, 0, 0)
        self.page.setSpacing(8)
        self.page.addWidget(card(self.column), 1)

    def plots(self, axis: str) -> list[Plot]:
        raise NotImplementedError

    def waiting_text(self) -> str:
        raise NotImplementedError

    @property
    def plot(self) -> Plot | None:
        chosen = (plot for plot in self.shown if plot.title == self._chosen)
        plot = next(chosen, self.shown[0] if self.shown else None)
        return plot and replace(plot, logs=self.logs)

    def choose(self, title: str) -> None:
        self._chosen = title
        self.redraw()

    def set_axes(self, **changes: object) -> None:
        vars(self).update(changes)
        self.redraw()

    def redraw(self) -> None:
        if not self.isVisible():
            return
        # Not every learner counts its games.
        self.shown = self.plots(self.axis) or self.plots("step")
        plot = self.plot
        if plot and self.board is None:
            from workbench.ui.train.plots.board import PlotBoard

            self.board = PlotBoard()
            self.board.pointed.connect(self._say)
            self.column.insertWidget(1, self.board, 1)
        self.waiting.setText("" if plot else self.waiting_text())
        self.waiting.setVisible(not plot)
        self._controls.setVisible(bool(plot))
        if self.board is not None:
            self.board.setVisible(bool(plot))
            self.column.activate()
        if self.board is not None and plot:
            self.axes_button.set_look("chevron-down", plot.short_x_label)
            titles = [each.title for each in self.shown]
            self.tabs.show_titles([each.tab for each in self.shown], titles.index(plot.title))
            self.board.show_plot(plot, self.theme, self.smoothing)
        if not (self.board and self.board.underMouse() and self.readout.text()):
            self._say("")

    def export(self) -> None:
        if not (plot := self.plot):
            say(self.readout, tr("there is no plot to export yet"), is_error=True)
            return
        from workbench.ui.train.plots.export import write_plots

        kinds = {".png": "PNG", ".pdf": "PDF", ".svg": "SVG", ".csv": "CSV"}
        name = plot.lines[0].metric.name
        if path := self._files.ask_for_name(tr("Export this plot"), name, kinds):
            try:
                write_plots([plot], path, smoothing=self.smoothing)
                say(self.readout, tr("exported {}", path.name))
            except PlyscopeError as error:
                say(self.readout, str(error), is_error=True)

    def take_over(self, old: Self) -> None:
        self.axis = old.axis
        self.logs = old.logs
        self.smoothing = old.smoothing

    def showEvent(self, event: QShowEvent) -> None:
        self.redraw()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._refitting.start()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() in (QEvent.Type.StyleChange, QEvent.Type.FontChange):
            self.redraw()

    def axes_commands(self) -> list[Entry]:
        def choice(text: str, is_checked: bool, **changes: object) -> Command:
            return Command(text, partial(self.set_axes, **changes), checked=lambda: is_checked)

        titles = {"games": tr("Games"), "step": tr("Steps"), "seconds": tr("Clock time")}
        logs, is_smooth = self.logs, self.smoothing > 1
        return [
            *(choice(title, axis == self.axis, axis=axis) for axis, title in titles.items()),
            None,
            choice(tr("Log scale across"), logs.x, logs=logs._replace(x=not logs.x)),
            choice(tr("Log scale upwards"), logs.y, logs=logs._replace(y=not logs.y)),
            None,
            choice(tr("Smooth the curves"), is_smooth, smoothing=1 if is_smooth else _SMOOTHING),
        ]

    def _offer_axes(self) -> None:
        offer(self.axes_button, self.axes_commands())

    def _say(self, text: str) -> None:
        plot = self.plot
        if plot and not text:
            text = f"{plot.band_note} {tr('Point at a curve to learn what it means.')}"
        say(self.readout, text.strip())
