"""What the tests say about the run, with the warnings first."""

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QGridLayout, QVBoxLayout, QWidget

from agents.runs.findings.diagnosis import diagnose
from agents.runs.findings.finding import Finding
from engines.support.translation import tr
from workbench.control.shown_run import ShownRun
from workbench.widgets.basic import label, scrolling, status_label
from workbench.widgets.drawing import scaled
from workbench.widgets.icons import glyph_icon
from workbench.widgets.theme import Theme, current_theme

_TURN_MS = 150  # after the curves, so that no frame is late


class FindingsPanel(QWidget):
    def __init__(self, shown: ShownRun) -> None:
        super().__init__()
        self._run = shown
        self.theme = current_theme()
        self.findings: list[Finding] = []
        self._rows: list[_Row] = []
        self._list = QVBoxLayout(content := QWidget())
        self._list.setContentsMargins(4, 0, 4, 0)
        self._list.setSpacing(scaled(10))
        self._list.addStretch()
        self.area = scrolling(content)
        self.area.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.area.setAccessibleName(tr("Findings"))
        layout = QVBoxLayout(self)
        layout.setContentsMargins(6, 2, 4, 8)
        layout.addWidget(self.area)
        self._timer = QTimer(self, singleShot=True, interval=_TURN_MS)
        self._timer.timeout.connect(self._refresh)
        shown.changed.connect(self._refresh)
        shown.tested.connect(self._timer.start)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() in (QEvent.Type.StyleChange, QEvent.Type.FontChange):
            self._refresh()

    def _refresh(self) -> None:
        if not self.isVisible():
            return
        shown = self._run
        self.findings = diagnose(shown.run, shown.rows, shown.tests) if shown.run else []
        while len(self._rows) < len(self.findings):
            self._list.insertWidget(len(self._rows), new := _Row())
            self._rows.append(new)
        for place, each in enumerate(self._rows):
            each.setVisible(place < len(self.findings))
            if place < len(self.findings):
                each.show_finding(self.findings[place], self.theme)


class _Row(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._icon = label()
        self._title = status_label("heading")
        self._evidence = status_label()
        self._advice = status_label("")
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setVerticalSpacing(2)
        grid.addWidget(self._icon, 0, 0, 2, 1, Qt.AlignmentFlag.AlignTop)
        for place, text in enumerate((self._title, self._evidence, self._advice)):
            grid.addWidget(text, place, 1)
        grid.setColumnStretch(1, 1)

    def show_finding(self, finding: Finding, theme: Theme) -> None:
        icon = glyph_icon("check-circle", theme.win)
        if finding.is_warning:
            icon = glyph_icon("alert", theme.warning)
        elif finding.is_open:
            icon = glyph_icon("help-circle-outline", theme.muted)
        self._icon.setPixmap(icon.pixmap(scaled(17)))
        self._title.setText(finding.title)
        self._evidence.setText(finding.evidence.replace(" ± ", "\N{NBSP}±\N{NBSP}"))
        self._advice.setText(finding.advice)
        self._advice.setVisible(finding.is_warning)
