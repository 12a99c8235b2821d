"""A thread that always analyses the newest request, and drops the older ones."""

import threading
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeAlias

from PySide6.QtCore import QObject, Signal

from agents.agent import Agent, Budget, Candidate
from agents.catalog import make_agent
from agents.search.solver.plain_agent import TooLargeError
from engines.compiled import CompilationAbandoned
from engines.game import Game, Move, Position
from engines.support.errors import PlyscopeError
from engines.support.model_file import model_file
from engines.support.spec import parse_spec
from engines.support.user_code import file_version
from engines.two_player import TwoPlayerGame
from workbench.control.task import Thread, abandoning, error_text, give_way

PREVIEW_AGENT, _PREVIEW = "uct", Budget(seconds=0.5)
# What an agent's tree holds after each of some lines of moves.
Branches: TypeAlias = dict[tuple[Move, ...], tuple[Candidate, ...]]


@dataclass(frozen=True, eq=False)
class Request:
    """Every result carries its request, so that one for an older position can be told apart."""

    game: Game[Any, Any]
    agent_spec: str
    position: Position
    budget: Budget | None  # None for the agent's own
    moves: Collection[Move] | None = None
    afresh: bool = False  # drop what the agent kept from earlier searches
    is_unasked: bool = False  # so a position that is too large to solve is no error
    may_preview: bool = False  # with the plain search, if kernels have to be compiled first
    to_play: bool = False  # Only the best move matters.
    stop: threading.Event = field(default_factory=threading.Event)


class AnalysisWorker(Thread):
    compiling = Signal()
    progressed = Signal(object, object)  # request, analysis
    previewed = Signal(object, object)  # the same
    inspected = Signal(object, object)  # request, branches
    ended = Signal(object, str)  # request, and an error message or ""

    def __init__(self, parent: QObject, keeps_agent: bool = True) -> None:
        """An agent that is not kept frees its tree and its model after each search."""
        super().__init__(parent)
        self._keeps_agent = keeps_agent
        self._wake = threading.Condition()
        self._latest: Request | None = None
        self._closing = self._wants_branches = self._must_release = False
        self._watched: Sequence[tuple[Move, ...]] = ()
        self._agent: Agent | None = None
        self._agent_key: object = None
        self._unanswered: Request | None = None

    def submit(self, request: Request | None) -> None:
        """Replace the current work. This never waits."""
        with self._wake:
            if self._latest:
                self._latest.stop.set()
            self._latest = request
            self._wake.notify()
        if request and not self._closing and not self.isRunning():
            self.start()

    def watch(self, paths: Sequence[tuple[Move, ...]]) -> None:
        """Report these parts of the agent's tree, now and with every snapshot."""
        with self._wake:
            self._watched = paths
            self._wants_branches = True
            self._wake.notify()

    def release(self) -> None:
        """Free the kept agent, with its tree or its table, once the current search has ended."""
        with self._wake:
            self._must_release = True
            self._wake.notify()

    def begin_closing(self) -> None:
        """Give up the search or the compilation; follow this with `wait`."""
        self._closing = True
        self.submit(None)

    def run(self) -> None:
        give_way()
        served: Request | None = None
        while True:
            with self._wake:
                while self._latest in (None, served) and not (
                    self._closing or self._wants_branches or self._must_release
                ):
                    self._wake.wait()
                request = self._latest
                self._wants_branches = False
                must_release = self._must_release
                self._must_release = False
            if must_release or self._closing:
                self._agent = None
            if self._closing:
                return
            if request and request is served:
                self._inspect(request)
            elif request:
                served = request
                self.ended.emit(request, self._serve(request))
                self._agent = self._agent if self._keeps_agent else None

    def _inspect(self, request: Request) -> None:
        """Only this thread may read the tree, and only between slices of search."""
        if self._agent and (paths := self._watched):
            self.inspected.emit(request, {path: self._agent.branches(path) for path in paths})

    def _serve(self, request: Request) -> str:
        self._unanswered = request
        try:
            # A new position does not abandon a compilation, which the next search would need.
            with abandoning(lambda: self._closing, self._on_compile):
                agent = self._agent_for(request)
                position, budget, moves = request.position, request.budget, request.moves
                for analysis in agent.analyze(
                    position, budget, request.stop, moves, request.to_play
                ):
                    self._unanswered = None
                    self.progressed.emit(request, analysis)
                    self._inspect(request)
        except CompilationAbandoned:
            pass
        except Exception as error:
            self._agent = None
            if request.is_unasked and isinstance(error, TooLargeError):
                return ""
            return error_text(error, "analysis")
        return ""

    def _on_compile(self) -> None:
        """The plain search needs no kernel, so it can run between two of the compiler's passes."""
        self.compiling.emit()
        request = self._unanswered
        self._unanswered = None
        if request and request.may_preview and isinstance(request.game, TwoPlayerGame):
            agent = make_agent(request.game, PREVIEW_AGENT)
            for found in agent.analyze(request.position, _PREVIEW, request.stop, request.moves):
                self.previewed.emit(request, found)

    def _agent_for(self, request: Request) -> Agent:
        key = (
            type(request.game),
            request.game.spec,
            request.agent_spec,
            _version(request.agent_spec),
        )
        if self._agent is None or key != self._agent_key:
            self._agent = None  # Free the old tree before the new one is made.
            self._agent = make_agent(request.game, request.agent_spec)
            self._agent_key = key
        if request.afresh:
            self._agent.forget()
        return self._agent


def _version(agent_spec: str) -> object:
    """Training replaces a run's best model under the same name, and users save their files."""
    name, values = parse_spec(agent_spec)
    try:
        return file_version(model_file(Path(values.get("model", name))).resolve())
    except (OSError, ValueError, PlyscopeError):
        return 0
