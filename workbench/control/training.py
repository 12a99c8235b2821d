"""Runs one training at a time in a thread, and holds what the window shows of it."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from agents.runs.log import Row
from agents.runs.run import Run
from agents.runs.training import Listener, Options, Training
from engines.game import Move
from engines.support.translation import tr
from workbench.control.task import Thread, error_text, give_way
from workbench.study.progress import progress_text


class TrainingWorker(Thread, Listener):
    """Passes what the training tells its listener on to the GUI thread."""

    on_began = Signal(object)
    on_stepped = Signal(object, object)
    on_snapshot = Signal(object)
    on_compiling = Signal()
    on_warned = Signal(str)
    on_noted = Signal(str)

    def __init__(self, run: Run, options: Options, parent: QObject) -> None:
        super().__init__(parent)
        self.training = Training(run, options, listener=self)
        self.ending = ""
        self.has_failed = True

    def run(self) -> None:
        give_way()
        try:
            self.ending = self.training.train()
            self.has_failed = False
        except Exception as error:
            self.ending = error_text(error, "training")

    def began(self, run: Run, rows: Sequence[Row]) -> None:
        self.on_began.emit(list(rows))

    def stepped(self, row: Row, example_game: Sequence[Move]) -> None:
        self.on_stepped.emit(dict(row), tuple(example_game))

    def saved_snapshot(self, path: Path) -> None:
        self.on_snapshot.emit(path)

    def compiling(self) -> None:
        self.on_compiling.emit()

    def warned(self, message: str) -> None:
        self.on_warned.emit(message)

    def noted(self, message: str) -> None:
        self.on_noted.emit(message)


class TrainingSession(QObject):
    state_changed = Signal()  # started, began, paused or ended
    stepped = Signal()
    snapshot_saved = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.warning = ""  # of something that training goes on in spite of
        self.remark = ""  # on how it resumes
        self.is_resumed = False
        self._worker: TrainingWorker | None = None
        self._is_compiling = self._has_begun = False
        self.run: Run | None = None  # the one in training, or the last one
        self.rows: list[Row] = []
        self.example_game: tuple[Move, ...] = ()
        self.newest_snapshot: Path | None = None
        self.message = ""
        self.has_failed = False

    @property
    def training(self) -> Training | None:
        return self._worker.training if self._worker else None

    @property
    def is_paused(self) -> bool:
        return self.training is not None and self.training.control.is_paused

    @property
    def status(self) -> str:
        if (training := self.training) is None:
            return self.message
        if training.control.stop.is_set():
            return tr("Saving a checkpoint…")
        if self._is_compiling:
            return tr("Compiling for this computer. This happens once.")
        if not self._has_begun:
            return tr("Starting…")
        where = progress_text(training, with_time_left=False)
        return tr("Paused at {}", where) if self.is_paused else where

    def start(self, run: Run, options: Options) -> None:
        if self._worker:
            return
        self._worker = worker = TrainingWorker(run, options, self)
        self.run = run
        self.rows = []
        self.example_game = ()
        self.newest_snapshot = None
        self._is_compiling = self._has_begun = self.has_failed = False
        self.is_resumed = options.resume
        worker.on_began.connect(self._on_began)
        worker.on_stepped.connect(self._on_stepped)
        worker.on_snapshot.connect(self._on_snapshot)
        worker.on_compiling.connect(self._on_compiling)
        worker.on_warned.connect(self._on_warned)
        worker.on_noted.connect(self._on_noted)
        worker.finished.connect(self._on_finished)
        worker.start()
        self.state_changed.emit()

    def refuse(self, message: str) -> None:
        self.message = message
        self.has_failed = True
        self.state_changed.emit()

    def note(self, message: str) -> None:
        self.message = message
        self.has_failed = False
        self.state_changed.emit()

    def toggle_pause(self) -> None:
        if self.training:
            self.training.control.set_paused(not self.is_paused)
            self.state_changed.emit()

    def stop(self) -> None:
        if self.training:
            self.training.control.stop.set()
            self.state_changed.emit()

    def close(self) -> str:
        """Returns once the checkpoint is saved, or with the reason why it was not."""
        if worker := self._worker:
            worker.training.control.stop.set()
            worker.wait()
        return worker.ending if worker and worker.has_failed else ""

    def _on_compiling(self) -> None:
        self._is_compiling = True

    def _on_warned(self, message: str) -> None:
        self.warning = message
        self.state_changed.emit()

    def _on_noted(self, message: str) -> None:
        self.remark = message
        self.state_changed.emit()

    def _on_began(self, rows: list[Row]) -> None:
        self.rows = rows
        self._has_begun = True
        self._is_compiling = False
        self.state_changed.emit()
        self.stepped.emit()

    def _on_stepped(self, row: Row, example_game: tuple[Move, ...]) -> None:
        if self.rows and self.rows[-1]["step"] == row["step"]:
            self.rows.pop()  # The final test adds to the last row.
        self.rows.append(row)
        self.example_game = example_game
        self._is_compiling = False
        self.stepped.emit()

    def _on_snapshot(self, path: Path) -> None:
        self.newest_snapshot = path
        self.snapshot_saved.emit()

    def _on_finished(self) -> None:
        worker = self._worker
        self._worker = None
        assert worker is not None
        worker.wait()
        self.message = worker.ending
        self.has_failed = worker.has_failed
        self.warning = ""
        self.remark = ""
        self.is_resumed = False
        if not worker.has_failed:
            where = progress_text(worker.training, with_time_left=False)
            self.message = f"{worker.ending} ({where})" if self._has_begun else worker.ending
        del worker.training  # Its buffer is large, and Qt keeps the worker a little longer.
        worker.deleteLater()
        self.state_changed.emit()
