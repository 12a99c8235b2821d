"""A page of plots with its controls: the x axis, smoothing, and export."""

from typing import TYPE_CHECKING, Self

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QComboBox, QVBoxLayout, QWidget

from engines.support.errors import PlyscopeError
from engines.support.translation import tr, translatable
from workbench.study.plots import Plot
from workbench.ui.analyse.files import Files
from workbench.widgets.basic import Strip, label, row, say, slider
from workbench.widgets.icons import IconButton
from workbench.widgets.theme import current_theme

if TYPE_CHECKING:
    from workbench.ui.train.plots.board import PlotBoard

_HINT = translatable("Click a small plot to enlarge it. Point at a curve to learn what it means.")


class PlotPanel(QWidget):
    def __init__(self, files: Files) -> None:
        super().__init__()
        self._files, self.theme = files, current_theme()
        self.board: PlotBoard | None = None
        self.plot_box, self.axis_box = QComboBox(), QComboBox()
        for name, axis in (
            (tr("Clock time"), "seconds"),
            (tr("Steps"), "step"),
            (tr("Games"), "games"),
        ):
            self.axis_box.addItem(name, axis)
        self.smoothing_slider = slider(tr("Smoothing"), 1, 30)
        self.plot_box.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        names = tr("The large plot"), tr("The x axis"), tr("Smoothing")
        for control, name in zip(
            (self.plot_box, self.axis_box, self.smoothing_slider), names, strict=True
        ):
            control.setAccessibleName(name)
            control.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.plot_box.textActivated.connect(self._enlarge)
        self.axis_box.currentIndexChanged.connect(self.redraw)
        self.smoothing_slider.valueChanged.connect(self.redraw)
        self.export_button = IconButton("download", self.export, tr("Export the large plot"))
        self.waiting, self.readout = label(role="muted", wrap=True), label(role="muted", wrap=True)
        self.waiting.setAlignment(Qt.AlignmentFlag.AlignCenter)
        smoothing = label(tr("Smoothing"), "muted"), self.smoothing_slider
        self.column = QVBoxLayout(self)
        self.column.setContentsMargins(6, 4, 6, 4)
        self.column.addLayout(
            row(self.plot_box, self.axis_box, *smoothing, self.export_button, stretch=self.plot_box)
        )
        self.column.addWidget(self.waiting, 1)
        self.column.addWidget(Strip(row(self.readout), lines=3))

    def plots(self, axis: str) -> list[Plot]:
        raise NotImplementedError

    def waiting_text(self) -> str:
        raise NotImplementedError

    def redraw(self) -> None:
        if not self.isVisible():
            return
        plots = self.plots(self.axis_box.currentData())
        if plots and self.board is None:
            from workbench.ui.train.plots.board import PlotBoard

            self.board = PlotBoard()
            self.board.pointed.connect(self._say)
            self.board.clicked.connect(self._enlarge)
            self.column.insertWidget(1, self.board, 1)
            self.column.activate()
        self.waiting.setText(self.waiting_text())
        self.waiting.setVisible(not plots)
        self.export_button.setEnabled(bool(plots))
        if self.board is not None:
            self.board.smoothing = self.smoothing_slider.value()
            self.board.setVisible(bool(plots))
            self.board.show_plots(plots, self.theme)
            self._list([plot.title for plot in self.board.plots])
            if not (self.board.underMouse() and self.readout.text()):
                self._say("")

    def export(self) -> None:
        if not (self.board and self.board.plots):
            say(self.readout, tr("there is no plot to export yet"), is_error=True)
            return
        from workbench.ui.train.plots.export import write_plots

        kinds = {".png": "PNG", ".pdf": "PDF", ".svg": "SVG", ".csv": "CSV"}
        plot = self.board.plots[0]
        if path := self._files.ask_for_name(
            tr("Export the large plot"), plot.lines[0].metric.name, kinds
        ):
            try:
                write_plots([plot], path, smoothing=self.board.smoothing)
                say(self.readout, tr("exported {}", path.name))
            except PlyscopeError as error:
                say(self.readout, str(error), is_error=True)

    def take_over(self, old: Self) -> None:
        self.axis_box.setCurrentIndex(old.axis_box.currentIndex())
        self.smoothing_slider.setValue(old.smoothing_slider.value())

    def showEvent(self, event: QShowEvent) -> None:
        self.redraw()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() in (QEvent.Type.StyleChange, QEvent.Type.FontChange):
            self.redraw()

    def _enlarge(self, title: str) -> None:
        if self.board:
            self.board.chosen = title
            self.redraw()

    def _say(self, text: str) -> None:
        plots = self.board.plots if self.board else []
        say(self.readout, text or (f"{plots[0].caption.rstrip('.')}. {tr(_HINT)}" if plots else ""))

    def _list(self, titles: list[str]) -> None:
        box = self.plot_box
        if titles != [box.itemText(index) for index in range(box.count())]:
            box.clear()
            box.addItems(titles)
