"""The Experiments panel: choose one, read its question, and start, stop or resume its queue."""

import threading
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Self

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import (
    QFileDialog,
    QListWidget,
    QListWidgetItem,
    QVBoxLayout,
    QWidget,
)

from agents.runs.experiments.plan import read_experiment, shipped_experiments
from agents.runs.experiments.queue import Queue
from agents.runs.experiments.results import Results, compare
from engines.support.errors import PlyscopeError
from engines.support.translation import counted, tr, translatable
from workbench.control.task import Task
from workbench.study.experiment_report import kept_text, save_tables
from workbench.ui.train.experiment_builder import Basis, ExperimentBuilder
from workbench.widgets.actions import Command, Commands
from workbench.widgets.basic import (
    Listed,
    Saved,
    button,
    is_confirmed,
    label,
    primary,
    row,
    say,
    sentence,
    thin_bar,
    tooltip,
)
from workbench.widgets.parts import Part

_REFRESH_MS = 2_000
_PATH = Qt.ItemDataRole.UserRole


def experiment_title(path: Path) -> str:
    return sentence(path.stem.replace("-", " "))


def _plan_text(queue: Queue) -> str:
    experiment = queue.experiment
    game = tr(experiment.game.title)
    if experiment.swept:
        text = tr(
            "{}. Its {} arms vary {}.", game, len(experiment.arms), ", ".join(experiment.swept)
        )
    else:
        text = tr("{}. Its arms: {}.", game, ", ".join(arm.name for arm in experiment.arms))
    return f"{text} {kept_text(queue)}".strip()


class Experiments(QWidget, Part):
    changed = Signal()

    def __init__(self, folder: Path, basis: Callable[[], Basis]) -> None:
        super().__init__()
        self._folder = folder
        self._basis = basis
        self._own: dict[Path, QListWidgetItem] = {}  # the user's files
        self.queue: Queue | None = None
        self.results: Results | None = None
        self.task = Task("experiment", self)
        self.task.ended.connect(self._on_end)
        self._ticker = QTimer(self, interval=_REFRESH_MS)
        self._ticker.timeout.connect(self._refresh)
        self.files = QListWidget()
        self.files.setAccessibleName(tr("Experiments"))
        for path in shipped_experiments():
            self._list(path)
        self.setFocusProxy(self.files)
        self.files.currentItemChanged.connect(self._choose)
        self.question = label(tr("Choose an experiment."), "heading", wrap=True)
        self.plan = label(wrap=True)
        self.status = label(role="muted", wrap=True)
        self.status.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.start_button = primary(button(tr("Start"), self.toggle))
        self.start_button.setEnabled(False)
        self.open_button = button(
            tr("Open…"), self.ask_for_file, tr("Your own experiment, as TOML")
        )
        self.build_button = button(
            tr("Build…"), self.build, tr("Vary one or two settings of the chosen learner")
        )
        self.bar = thin_bar()
        layout = QVBoxLayout(self)
        layout.addWidget(self.files, 1)
        layout.addWidget(self.question)
        layout.addWidget(self.plan)
        layout.addLayout(row(self.start_button, self.build_button, self.open_button))
        layout.addWidget(self.bar)
        layout.addWidget(self.status)

    def open(self, path: Path) -> None:
        if path not in self._own:
            self._own[path] = self._list(path)
        self.files.setCurrentItem(self._own[path])
        if not self.task.is_busy:
            self._choose()  # It may have been the current one already.

    def reopen(self, file: Path) -> bool:
        if is_listed := file in self._own:
            self.open(file)
        return is_listed

    def toggle(self) -> None:
        if self.task.is_busy:
            self.task.cancel()
            return
        self._choose()  # The file may have been edited.
        if (queue := self.queue) is None:
            return
        commands = "\n".join(map(repr, queue.experiment.commands))
        question = tr("This experiment starts these programs on your computer:\n\n{}", commands)
        if commands and not is_confirmed(self, tr("Start them?"), question):
            return

        def work(stop: threading.Event, _: Callable[[object], None]) -> Results | None:
            queue.train(stop, is_confirmed=True)
            results = compare(queue, stop)
            if stop.is_set():
                return None
            save_tables(queue, results)
            return results

        self.task.begin(work)
        self._ticker.start()
        self._refresh()

    def build(self) -> None:
        builder = ExperimentBuilder(self, *self._basis(), self._folder)
        builder.built.connect(self._start_new)
        builder.open()

    def work_in_hand(self) -> str:
        return translatable("Experiment") if self.task.is_busy else ""

    def commands(self) -> Commands:
        command = partial(Command, dock="experiments")
        return {
            "train": [
                command(tr("Build an experiment…"), self.build_button.click, ["Ctrl+Shift+F7"]),
                command(tr("Start or stop the experiment"), self.start_button.click, ["Shift+F7"]),
                command(tr("Open an experiment…"), self.open_button.click, ["Ctrl+F7"]),
            ]
        }

    def remembered(self) -> dict[str, object]:
        return {"experiments": Listed([*map(str, self._own)])}

    def restore(self, saved: Saved) -> None:
        for path in map(Path, saved("experiments").splitlines()):
            with suppress(OSError, ValueError):
                if path.is_file():
                    self._own[path] = self._list(path)

    def take_over(self, old: Self) -> None:
        if item := old.files.currentItem():
            paths = [self.files.item(n).data(_PATH) for n in range(self.files.count())]
            if item.data(_PATH) in paths:
                self.files.setCurrentRow(paths.index(item.data(_PATH)))
        self.queue = old.queue
        self.results = old.results
        if self.queue:
            self._refresh(self._failures())

    def _start_new(self, path: Path) -> None:
        self.open(path)
        self.toggle()

    def _list(self, path: Path) -> QListWidgetItem:
        item = QListWidgetItem(tr(experiment_title(path)), self.files)
        item.setData(_PATH, str(path))
        return item

    def ask_for_file(self) -> None:
        if name := QFileDialog.getOpenFileName(self, tr("Open an experiment"), "", "TOML (*.toml)")[
            0
        ]:
            self.open(Path(name))

    def _choose(self) -> None:
        self.queue = self.results = None
        if (item := self.files.currentItem()) is None:
            return
        item.setSelected(True)  # The focus alone makes an item current.
        path = Path(item.data(_PATH))
        try:
            plan = read_experiment(path)
            self.queue = Queue.among(plan, self._folder)
        except PlyscopeError as error:
            self.question.setText(item.text())
            self._refresh(str(error))
            return
        self.question.setText(tr(plan.terms.question) or plan.name)
        self._refresh()

    def _on_end(self, error: str) -> None:
        self._ticker.stop()
        self.results = self.task.result
        self._refresh(error or self._failures())

    def _failures(self) -> str:
        failures = self.results.failures.items() if self.results else ()
        return "\n".join(tr("{} failed: {}", name, why) for name, why in list(failures)[:3])

    def _refresh(self, error: str = "") -> None:
        queue, is_busy = self.queue, self.task.is_busy
        done, total = (queue.done_count, len(queue.runs)) if queue else (0, 0)
        has_begun = queue is not None and queue.folder.exists()
        action = (
            tr("Compare")
            if has_begun and done == total
            else tr("Resume")
            if has_begun
            else tr("Start")
        )
        self.start_button.setText(tr("Stop") if is_busy else action)
        self.start_button.setEnabled(self.files.currentItem() is not None)
        for idle_only in (self.files, self.build_button, self.open_button):
            idle_only.setEnabled(not is_busy)
        self.bar.setRange(0, max(1, total))
        self.bar.setValue(done)
        progress = tr("{} of {} done", done, counted(total, "run"))
        if is_busy and done == total:
            progress = tr("{}, comparing the arms", progress) if total else tr("comparing the arms")
        elif queue and not total:
            progress = tr("there is nothing to train")
        say(self.status, error or progress, is_error=bool(error))
        self.plan.setText(_plan_text(queue) if queue else "")
        self.status.setToolTip(tooltip(str(queue.folder)) if queue else "")
        self.changed.emit()
