"""Keeps an analysis of the document's position going, with the solver's verdicts beside it."""

from pathlib import Path

from PySide6.QtCore import QObject, Signal

from agents.agent import Analysis, Budget
from agents.catalog import agents_for
from agents.search.solver import VERDICT_BUDGET, SolverAgent
from engines.game import Move, Verdict
from engines.spec import parse_spec
from workbench.study import report
from workbench.study.document import Document
from workbench.ui.worker import AnalysisWorker, Request


class Analyser(QObject):
    changed = Signal()
    failed = Signal(str)

    def __init__(self, document: Document, parent: QObject) -> None:
        super().__init__(parent)
        self._document = document
        self.agent_spec = agents_for(document.game)[0].name
        self.budget = Budget()
        self.is_on = False
        self.wants_verdicts = True
        self.excluded: frozenset[Move] = frozenset()
        self.analysis: Analysis | None = None
        self.is_searching = False
        self.is_compiling = False
        self._game, self._node = document.game, document.node
        self._verdicts: dict[Move, Verdict] = {}
        self._request: Request | None = None
        self._verdict_request: Request | None = None
        self._searcher, self._judge = AnalysisWorker(self), AnalysisWorker(self)
        self._searcher.compiling.connect(self._on_compiling)
        for worker in (self._searcher, self._judge):
            worker.progressed.connect(self._on_progress)
            worker.ended.connect(self._on_end)
        document.listeners.append(self._on_document)

    @property
    def status(self) -> str:
        game, position = self._document.game, self._document.position
        if outcome := game.outcome(position):
            return f"{outcome.description}. Step back with ← to see the choices."
        if self.analysis:
            return report.summary(self.analysis) + ("" if self.is_on else " · paused")
        if not self.is_on:
            return "Analysis is paused. Press Space to start it."
        if self.is_compiling:
            return "Compiling the search for this computer. This happens once."
        return "Starting the search…" if self.is_searching else "Choose another agent."

    def set_on(self, is_on: bool) -> None:
        if is_on != self.is_on:
            self.is_on = is_on
            self._restart(keep_shown=True)

    def set_agent(self, spec: str) -> None:
        self.agent_spec = spec
        self._restart()

    def set_budget(self, budget: Budget) -> None:
        self.budget = budget
        self._restart(afresh=True)

    def set_verdicts(self, wanted: bool) -> None:
        self.wants_verdicts = wanted
        self._drop_verdicts()
        self._restart()

    def exclude(self, moves: frozenset[Move]) -> None:
        """Leave `moves` out of the search until the position changes."""
        if moves.issuperset(self.legal_moves):
            self.failed.emit("at least one move must stay in the search")
            return
        self.excluded = moves
        self._restart()

    @property
    def legal_moves(self) -> frozenset[Move]:
        return frozenset(self._document.game.legal_moves(self._document.position) or ())

    def close(self) -> None:
        self.is_on = False
        self._request = self._verdict_request = None
        for worker in (self._searcher, self._judge):
            worker.begin_closing()
        for worker in (self._searcher, self._judge):
            worker.wait()

    def _on_document(self) -> None:
        document = self._document
        if document.node is self._node:
            return
        if document.game.spec != self._game.spec:
            able = [agent.name for agent in agents_for(document.game)]
            name, values = parse_spec(self.agent_spec)
            if name not in able or Path(values.get("model", "")).is_absolute():
                self.agent_spec = able[0]
        self._game, self._node = document.game, document.node
        self.excluded = frozenset()
        self._drop_verdicts()
        self._restart()

    def _drop_verdicts(self) -> None:
        self._verdicts, self._verdict_request = {}, None
        self._judge.submit(None)

    def _restart(self, keep_shown: bool = False, afresh: bool = False) -> None:
        game, position = self._document.game, self._document.position
        if not keep_shown:
            self.analysis = None
        self._request = None
        if self.is_on and game.outcome(position) is None:
            moves = self.legal_moves - self.excluded if self.excluded else None
            self._request = Request(game, self.agent_spec, position, self.budget, moves, afresh)
        else:
            self._verdict_request = None
            self._judge.submit(None)
        self.is_searching = self._request is not None
        self._searcher.submit(self._request)
        self.changed.emit()

    def _ask_for_verdicts(self) -> None:
        """Called once candidates show, so that the solver never delays them by compiling."""
        game, position = self._document.game, self._document.position
        is_solving = parse_spec(self.agent_spec)[0] == SolverAgent.name
        needed = self.wants_verdicts and SolverAgent.can_play(game) and not is_solving
        if needed and self._verdict_request is None:
            self._verdict_request = Request(game, SolverAgent.name, position, VERDICT_BUDGET)
            self._judge.submit(self._verdict_request)

    def _on_compiling(self) -> None:
        if not self.is_compiling:
            self.is_compiling = True
            self.changed.emit()

    def _on_progress(self, request: Request, analysis: Analysis) -> None:
        if request is self._request:
            self.analysis, self.is_compiling = analysis, False
            self._ask_for_verdicts()
        elif request is self._verdict_request:
            self._verdicts |= report.verdicts_of(analysis)
        else:
            return
        if self.analysis:
            self.analysis = report.with_verdicts(self.analysis, self._verdicts)
        self.changed.emit()

    def _on_end(self, request: Request, error: str) -> None:
        if request is self._request:
            self.is_searching = self.is_compiling = False
            self.changed.emit()
        if error and request in (self._request, self._verdict_request):
            self.failed.emit(error)
