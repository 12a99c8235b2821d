"""Fills in the evaluation graph: a quick search of each position of the line, by one agent."""

from itertools import islice
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from agents.agent import Analysis, Budget
from engines.game import Game, Position
from workbench.control.analyser import Analyser
from workbench.control.game_loop import GameLoop
from workbench.control.worker import AnalysisWorker, Request
from workbench.study.document import Document
from workbench.study.evaluation import evaluation, standing
from workbench.study.report import is_unsure
from workbench.study.tree import Node

_BUDGET = Budget(simulations=5_000, seconds=0.15)
_REST_MS, _MOST_POINTS, _MOST_KEPT = 40, 200, 5_000


class Evaluations(QObject):
    changed = Signal()

    def __init__(
        self, document: Document, analyser: Analyser, game_loop: GameLoop, parent: QObject
    ) -> None:
        super().__init__(parent)
        self._document = document
        self._analyser = analyser
        self._game_loop = game_loop
        self._quick: dict[Position, Analysis | None] = {}  # None where the search gave nothing
        self._whose: object = None
        self._request: Request | None = None
        self._is_watched = False
        self._worker = AnalysisWorker(self, keeps_agent=False)
        self._worker.progressed.connect(self._on_progress)
        self._worker.ended.connect(self._on_end)
        self._timer = QTimer(self, singleShot=True, interval=_REST_MS)
        self._timer.timeout.connect(self._ask)
        analyser.changed.connect(self._wake)

    @property
    def agent(self) -> str:
        return self._analyser.agent_spec

    @property
    def is_hidden(self) -> bool:
        """It would tell a person who is playing, or practising, how things stand."""
        is_playing = self._game_loop.is_playing and self._game_loop.humans
        return bool(is_playing or (self._analyser.veil and not self._game_loop.is_playing))

    def set_watched(self, is_watched: bool) -> None:
        self._is_watched = is_watched
        self._wake()

    def plies(self, line: list[Node]) -> list[int]:
        """Evenly spread. Where chance decides there is no value, so the next ply stands in."""
        game = self._document.game
        stride = 1 + len(line) // _MOST_POINTS
        stretches = (range(len(line))[ply : ply + stride] for ply in range(0, len(line), stride))
        decisions = ((p for p in each if _is_decision(game, line[p])) for each in stretches)
        plies = [ply for each in decisions for ply in islice(each, 1)]
        has_ended = stride > 1 and game.outcome(line[-1].position)
        return sorted({*plies, len(line) - 1}) if has_ended else plies

    def points(self, line: list[Node]) -> dict[int, float]:
        """The graph's value at each ply, for the first player.

        A position that has not been searched has none.
        """
        game = self._document.game
        quick = self._known()
        plies = () if self.is_hidden else self.plies(line)
        if self.is_by_review(line):
            values = {ply: self._reviewed(line[ply]) for ply in plies}
        else:
            values = {
                ply: evaluation(game, line[ply], self.agent, quick.get(line[ply].position))
                for ply in plies
            }
        return {ply: value for ply, value in values.items() if value is not None}

    def is_by_review(self, line: list[Node]) -> bool:
        """The graph then agrees with the grades. It never mixes two opinions."""
        reviewed = sum(node.review is not None for node in line)
        return self._analyser.prefers_review and 2 * reviewed >= len(line)

    def _reviewed(self, node: Node) -> float | None:
        game = self._document.game
        has_need = node.review and game.player_count > 1  # Unpacking a long game would be slow.
        return standing(game, node, node.review.analysis if node.review and has_need else None)

    def _known(self) -> dict[Position, Analysis | None]:
        whose = self._document.game, self.agent
        if whose != self._whose or len(self._quick) > _MOST_KEPT:
            self._whose = whose
            self._quick = {}
            self._request = None
        return self._quick

    def _wake(self) -> None:
        self.changed.emit()
        if not self._timer.isActive():
            self._timer.start()

    def _ask(self) -> None:
        """Only once the position itself has candidates, which matter more."""
        game = self._document.game
        analyser = self._analyser
        known = self._known()
        is_wanted = self._is_watched and analyser.is_on and not self.is_hidden
        is_starting = analyser.is_searching and analyser.analysis is None
        if self._request or is_starting or not is_wanted or game.player_count == 1:
            return
        line = self._document.node.line()
        for node in () if self.is_by_review(line) else (line[ply] for ply in self.plies(line)):
            if node.position not in known and evaluation(game, node, self.agent) is None:
                known[node.position] = None
                self._request = Request(game, self.agent, node.position, _BUDGET, is_unasked=True)
                self._worker.submit(self._request)
                return

    def _on_progress(self, request: Request, analysis: Analysis) -> None:
        # On a large board, so short a search may leave even the best move to luck.
        if request is self._request and not any(map(is_unsure, analysis.candidates[:1])):
            self._quick[request.position] = analysis

    def _on_end(self, request: Request, _error: str) -> None:
        """The analysis itself reports what goes wrong with this agent."""
        if request is self._request:
            self._request = None
            self._wake()


def _is_decision(game: Game[Any, Any], node: Node) -> bool:
    """Where a player resigned, the review has no opinion, and the line goes straight to the end."""
    later = node.next
    has_resigned = later and later.move is None and game.outcome(later.position)
    return not (has_resigned or game.is_chance(node.position))
