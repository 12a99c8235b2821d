"""The run that Train shows: the one in training, or else one that the user has chosen."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from agents.runs.log import Row
from agents.runs.records import Tests, read_tests
from agents.runs.run import Run
from engines.support.errors import PlyscopeError
from workbench.control.training import TrainingSession
from workbench.study.curves import History

_PROGRESS_MS = 1_000


class ShownRun(QObject):
    changed = Signal()  # It is another run, or none.
    progressed = Signal()  # It has logged more steps. This comes once a second at most.
    tested = Signal()  # It has a new snapshot.

    def __init__(self, session: TrainingSession, parent: QObject) -> None:
        super().__init__(parent)
        self._session = session
        self.run: Run | None = None
        self.tests = Tests()
        self.snapshots = dict[int, Path]()
        self.history = History("", (), ())
        self.error = ""
        self._followed: object = None  # the last training that has been shown
        self._has_news_of_a_test = False
        self._timer = QTimer(self, singleShot=True, interval=_PROGRESS_MS)
        self._timer.timeout.connect(self._catch_up)
        session.stepped.connect(self._on_step)
        session.snapshot_saved.connect(self._on_snapshot)
        session.state_changed.connect(self.follow_training)

    @property
    def is_live(self) -> bool:
        return self._is_the_sessions and self._session.training is not None

    @property
    def rows(self) -> Sequence[Row]:
        return self.history.rows

    @property
    def newest(self) -> Path | None:
        """Its newest trained snapshot."""
        return self.snapshots[step] if (step := max(self.snapshots, default=0)) else None

    @property
    def _is_the_sessions(self) -> bool:
        own, trained = self.run, self._session.run
        return own is not None and trained is not None and own.folder == trained.folder

    def show(self, run: Run | None) -> None:
        self.run = run
        self._read(with_tests=True)
        self.changed.emit()

    def follow_training(self) -> None:
        """A training that starts comes into view. One that was refused has left nothing to show."""
        session = self._session
        if session.training and session.run is not self._followed:
            self._followed = session.run
            self.show(session.run)
        elif self._is_the_sessions and not session.training:
            self.show(self.run if self.run and self.run.has_begun else None)

    def _on_snapshot(self) -> None:
        self._has_news_of_a_test = True

    def _on_step(self) -> None:
        if not (self.rows or self._timer.isActive()):
            self._catch_up()  # The first point need not wait.
        elif not self._timer.isActive():
            self._timer.start()

    def _catch_up(self) -> None:
        if self.is_live:
            is_tested = self._has_news_of_a_test or not self.rows
            self._has_news_of_a_test = False
            self._read(is_tested)
            self.progressed.emit()
            if is_tested:
                self.tested.emit()

    def _read(self, with_tests: bool) -> None:
        self.error = ""
        if (run := self.run) is None:
            self.history = History("", (), ())
            self.tests = Tests()
            self.snapshots = {}
            return
        if with_tests:
            self.tests, self.snapshots = read_tests(run), run.snapshots()
        try:
            rows = [*self._session.rows] if self.is_live else run.log()
        except PlyscopeError as error:
            rows = []
            self.error = str(error)
        self.history = History(run.title, run.metrics(), rows, self.tests.fixed)
