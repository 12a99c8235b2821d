"""The Compare panel: two agents' candidates for one position."""

from typing import Self

from PySide6.QtWidgets import QVBoxLayout, QWidget

from agents.agent import Analysis
from engines.support.translation import tr
from workbench.control.analyser import Analyser
from workbench.control.worker import AnalysisWorker, Request
from workbench.study.document import Document
from workbench.ui.analyse.candidate_table import CandidateTable
from workbench.widgets.agent_picker import AgentChoices, AgentPicker
from workbench.widgets.basic import sentence
from workbench.widgets.parts import Part


class Side(QWidget):
    """One agent, with its own budget. It searches only while it can be seen."""

    def __init__(self, document: Document, analyser: Analyser, picker: AgentPicker) -> None:
        super().__init__()
        self._document = document
        self._analyser = analyser
        self.picker = picker
        self._request: Request | None = None
        self._asked: object = None
        self.is_watched = False
        self.table = CandidateTable()
        self.table.setMinimumHeight(50)
        self._worker = AnalysisWorker(self)
        self._worker.progressed.connect(self._on_progress)
        self._worker.ended.connect(self._on_end)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(picker)
        layout.addWidget(self.table, 1)
        layout.setSpacing(2)
        picker.chosen.connect(self.refresh)
        analyser.changed.connect(self.refresh)

    def refresh(self) -> None:
        game, node, veil = self._document.game, self._document.node, self._analyser.veil
        wanted = (node, self.picker.spec, veil) if self.is_watched else None
        if wanted == self._asked:
            return
        self._asked = wanted
        self._request = None
        if wanted and not veil:
            self._request = Request(game, self.picker.spec, node.position, None, afresh=True)
        self._worker.submit(self._request)
        self.table.excuse = veil or tr("Searching…")
        self.table.show_analysis(game, None)

    def _on_progress(self, request: Request, analysis: Analysis) -> None:
        if request is self._request:
            self.table.show_analysis(request.game, analysis)
            self.table.excuse = tr(request.game.presentation.no_moves_left)

    def _on_end(self, request: Request, error: str) -> None:
        if error and request is self._request:
            self.table.excuse = sentence(error)
            self.table.show_analysis(request.game, None)


class Compare(QWidget, Part):
    def __init__(self, document: Document, analyser: Analyser, choices: AgentChoices) -> None:
        super().__init__()
        layout = QVBoxLayout(self)
        layout.setContentsMargins(8, 2, 8, 6)
        self.sides = []
        for name, spec in (
            (tr("First agent"), analyser.agent_spec),
            (tr("Second agent"), "alphabeta"),
        ):
            side = Side(document, analyser, AgentPicker(document, name, choices, spec))
            layout.addWidget(side, 1)
            self.sides.append(side)

    def take_over(self, old: Self) -> None:
        for side, old_side in zip(self.sides, old.sides, strict=True):
            side.picker.take_over(old_side.picker)

    def set_watched(self, is_watched: bool) -> None:
        for side in self.sides:
            side.is_watched = is_watched
            side.refresh()
