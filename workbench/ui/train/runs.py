"""The Runs panel: past runs, to overlay, to resume, and to take snapshots from."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, Self

from PySide6.QtCore import QModelIndex, Qt, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QFileDialog,
    QHeaderView,
    QInputDialog,
    QSpinBox,
    QTreeWidget,
    QTreeWidgetItem,
    QVBoxLayout,
    QWidget,
)

from agents.learning.trainer import MAX_MINUTES
from agents.runs.run import Run, runs_in
from agents.runs.training import Options
from engines.game import Game
from engines.support.errors import PlyscopeError
from engines.support.translation import tr
from workbench.control.training import TrainingSession
from workbench.study.plots import History
from workbench.widgets.actions import Command, Commands
from workbench.widgets.basic import Listed, Saved, button, label, row, say, tooltip
from workbench.widgets.icons import IconButton
from workbench.widgets.parts import Part

_PATH = Qt.ItemDataRole.UserRole


class Runs(QWidget, Part):
    ticked_changed = Signal(object)  # the history of each ticked run, by run
    run_chosen = Signal(object)
    analyse_requested = Signal(object, object)  # run, model file

    def __init__(
        self, session: TrainingSession, runs_folder: Path, options: Callable[[], Options]
    ) -> None:
        super().__init__()
        self._session, self._runs_folder, self._options = session, runs_folder, options
        self.added_folders: list[Path] = []  # runs that lie elsewhere
        self._runs: dict[Path, Run] = {}
        self._ticked: set[Path] = set()
        self._followed: Path | None = None  # ticked because it is the latest to train
        self.tree = QTreeWidget()
        self.tree.setHeaderHidden(True)
        self.tree.setIndentation(14)
        self.tree.setAccessibleName(tr("Runs"))
        self.tree.header().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.tree.itemChanged.connect(self._on_tick)
        self.tree.currentItemChanged.connect(self._enable_buttons)
        self.tree.currentItemChanged.connect(lambda: self.run_chosen.emit(self._chosen_run()))
        self.tree.itemActivated.connect(lambda item: self.analyse() if item.parent() else None)
        self.hint = label(role="muted", wrap=True)
        self.minutes_box = QSpinBox(minimum=1, maximum=MAX_MINUTES, value=5, suffix=tr(" min"))
        self.minutes_box.setAccessibleName(tr("Minutes to resume for"))
        self.weights_only_box = QCheckBox(tr("Weights only"))
        self.weights_only_box.setToolTip(
            tooltip(
                tr("Resume from the newest snapshot, with an empty buffer and a fresh optimiser.")
            )
        )
        self.resume_button = button(tr("Resume for"), self.resume)
        self.analyse_button = button(
            tr("Use as agent"), self.analyse, tr("Analyse with this model")
        )
        add = button(tr("Add…"), self.ask_for_folder, tr("List a run that was trained elsewhere"))

        layout = QVBoxLayout(self)
        layout.addWidget(self.tree, 1)
        layout.addWidget(self.hint)
        self.rename_button = IconButton("pencil", self.rename, tr("Rename"))
        layout.addLayout(row(self.analyse_button, add, self.rename_button))
        layout.addLayout(row(self.resume_button, self.minutes_box))
        layout.addWidget(self.weights_only_box)
        session.state_changed.connect(self._on_session)
        session.snapshot_saved.connect(self._list)

    def showEvent(self, event: QShowEvent) -> None:
        self._list()

    def add_folder(self, folder: Path) -> None:
        try:
            Run.open(folder)
        except PlyscopeError as error:
            self._say(str(error))
            return
        self.added_folders.append(folder)
        self._ticked.add(folder)
        self._list()
        self._announce_ticked()

    def keep_to(self, game: Game[Any, Any]) -> None:
        """Untick the runs of other games."""
        others = {f for f, run in self._runs.items() if not game.plays_models_of(run.game.spec)}
        if (chosen := self._chosen_run()) and chosen.folder in others:
            self.tree.setCurrentIndex(QModelIndex())
        if others & self._ticked:
            self._ticked -= others
            self._list()
            self._announce_ticked()

    def resume(self) -> None:
        if run := self._chosen_run():
            options = replace(
                self._options(),
                resume=True,
                weights_only=self.weights_only_box.isChecked(),
                more_minutes=self.minutes_box.value(),
            )
            try:
                self._session.start(run.reopened(), options)
            except PlyscopeError as error:
                self._session.refuse(str(error))

    def analyse(self) -> None:
        if (run := self._chosen_run()) and (item := self.tree.currentItem()):
            path = item.data(0, _PATH)
            self.analyse_requested.emit(run, run.best_file if path == run.folder else path)

    def rename(self) -> None:
        if run := self._chosen_run():
            title, is_given = QInputDialog.getText(
                self, tr("Rename"), tr("The run's name:"), text=run.title
            )
            try:
                if is_given:
                    run.rename(title)
            except PlyscopeError as error:
                self._say(str(error))
                return
            self._list()
            self._announce_ticked()

    def commands(self) -> Commands:
        command = partial(Command, dock="runs")
        return {
            "train": [
                command(tr("Resume the chosen run"), self.resume_button.click, ["Ctrl+Shift+R"]),
                command(tr("Use it as the agent"), self.analyse_button.click, ["Shift+F8"]),
                command(tr("Rename it…"), self.rename, ["Shift+F2"]),
                command(tr("Add a run from elsewhere…"), self.ask_for_folder, ["Ctrl+Shift+O"]),
            ]
        }

    def remembered(self) -> dict[str, object]:
        return {"runs": Listed([*map(str, self.added_folders)])}

    def restore(self, saved: Saved) -> None:
        self.added_folders = [*map(Path, saved("runs").splitlines())]

    def take_over(self, old: Self) -> None:
        self._ticked, self._followed = old._ticked, old._followed
        self.minutes_box.setValue(old.minutes_box.value())
        self.weights_only_box.setChecked(old.weights_only_box.isChecked())

    def _chosen_run(self) -> Run | None:
        item = self.tree.currentItem()
        return self._runs.get((item.parent() or item).data(0, _PATH)) if item else None

    def ask_for_folder(self) -> None:
        if name := QFileDialog.getExistingDirectory(self, tr("Choose a run folder")):
            self.add_folder(Path(name))

    def _on_session(self) -> None:
        if (run := self._session.run) and run.folder != self._followed:
            self._ticked = self._ticked - {self._followed} | {run.folder}
            self._followed = run.folder
            self.keep_to(run.game)
        self._list()
        self._announce_ticked()

    def _list(self) -> None:
        """Items are updated in place, so that what is open and chosen stays so."""
        self.tree.blockSignals(True)
        root = self.tree.invisibleRootItem()
        folders = dict.fromkeys(runs_in(self._runs_folder) + self.added_folders)
        self._runs = {}
        for folder, item in _synchronised(root, [f for f in folders if f.is_dir()]):
            try:
                run = self._runs[folder] = Run.open(folder)
            except PlyscopeError as error:
                item.setText(0, tr("{} (cannot be opened)", folder.name))
                item.setToolTip(0, tooltip(str(error)))
                continue
            item.setText(0, run.title)
            item.setToolTip(
                0, tooltip(f"{tr(run.game.title)}, {tr(run.algorithm.title)}: {folder}")
            )
            is_ticked = folder in self._ticked
            item.setCheckState(0, Qt.CheckState.Checked if is_ticked else Qt.CheckState.Unchecked)
            models = {run.best_file: tr("best")} if run.best_file.exists() else {}
            models |= {
                file: tr("step {:,}", step) for step, file in reversed(run.snapshots().items())
            }
            for file, child in _synchronised(item, list(models)):
                child.setText(0, models[file])
        self.tree.blockSignals(False)
        self._say("")
        self._enable_buttons()

    def _say(self, error: str) -> None:
        usual = tr("Your runs will be listed here.")
        if self._runs:
            usual = tr("Tick runs to overlay their curves. Open one to pick a snapshot.")
        say(self.hint, error or usual, is_error=bool(error))

    def _enable_buttons(self) -> None:
        run = self._chosen_run()
        self.rename_button.setEnabled(run is not None)
        self.resume_button.setEnabled(run is not None and self._session.training is None)
        self.analyse_button.setEnabled(run is not None and run.best_file.exists())

    def _on_tick(self, item: QTreeWidgetItem) -> None:
        self._ticked.discard(folder := item.data(0, _PATH))
        if item.checkState(0) == Qt.CheckState.Checked:
            self._ticked.add(folder)
        self._announce_ticked()

    def _announce_ticked(self) -> None:
        histories = {}
        for folder, run in self._runs.items():
            try:
                if folder in self._ticked:
                    histories[run] = History.of(run)
            except PlyscopeError as error:
                self._say(str(error))
        self.ticked_changed.emit(histories)


def _synchronised(parent: QTreeWidgetItem, paths: list[Path]) -> list[tuple[Path, QTreeWidgetItem]]:
    """Make `parent` have one child for each path, keeping those that it has."""
    items: dict[Path, QTreeWidgetItem] = {}
    for index in reversed(range(parent.childCount())):
        child = parent.child(index)
        if child and (path := child.data(0, _PATH)) in paths:
            items[path] = child
        else:
            parent.takeChild(index)
    for index, path in enumerate(paths):
        if path not in items:
            items[path] = QTreeWidgetItem()
            items[path].setData(0, _PATH, path)
            parent.insertChild(index, items[path])
    return [(path, items[path]) for path in paths]
