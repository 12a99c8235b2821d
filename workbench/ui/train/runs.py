"""The table of past runs, to show, to compare, to resume, and to take snapshots from."""

import time
from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache, partial
from pathlib import Path
from typing import Any, Self

from PySide6.QtCore import QFile, QModelIndex, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QFileDialog,
    QInputDialog,
    QLineEdit,
    QSpinBox,
    QTreeWidgetItem,
    QVBoxLayout,
    QWidget,
)

from agents.learning.trainer import MAX_MINUTES
from agents.runs.findings.diagnosis import diagnose
from agents.runs.records import read_tests
from agents.runs.run import Run, runs_in
from agents.runs.training import Options
from engines.game import Game
from engines.support.errors import FileError, PlyscopeError
from engines.support.files import stamp_of
from engines.support.translation import tr
from workbench.control.shown_run import ShownRun
from workbench.control.training import TrainingSession
from workbench.study.curves import History
from workbench.study.headlines import effort_of, results_of
from workbench.study.progress import clock
from workbench.widgets.actions import Command, Commands
from workbench.widgets.basic import (
    Listed,
    Saved,
    button,
    card,
    is_confirmed,
    primary,
    row,
    say,
    status_label,
    tooltip,
)
from workbench.widgets.parts import Part
from workbench.widgets.sorted_table import SortedRow, SortedTable

_PATH = Qt.ItemDataRole.UserRole
NAME, GAME, LEARNER, DATE, TIME, RESULT, ALSO, WARNINGS, NOTES = range(9)
_MAX_NOTES = 500

Cell = tuple[str, float | None, str]  # its text, what it sorts by, and its tooltip


class Runs(QWidget, Part):
    ticked_changed = Signal(object)  # the history of each ticked run, by run
    chosen = Signal(object)  # a run
    progress_wanted = Signal()
    analyse_requested = Signal(object, object)  # run, model file

    def __init__(
        self,
        session: TrainingSession,
        shown: ShownRun,
        runs_folder: Path,
        options: Callable[[], Options],
    ) -> None:
        super().__init__()
        self._session = session
        self._shown = shown
        self._runs_folder = runs_folder
        self._options = options
        self.added_folders: list[Path] = []  # runs that lie elsewhere
        self._runs: dict[Path, Run] = {}
        self._ticked: set[Path] = set()
        self._figures = lru_cache(maxsize=1_000)(_figures)
        headings = [tr("Run"), tr("Game"), tr("Learner"), tr("Last trained"), tr("Time")]
        headings += [tr("Result"), tr("Second result"), tr("Warnings"), tr("Notes")]
        self.tree = SortedTable(tr("Runs"), headings)
        self.tree.sortByColumn(DATE, Qt.SortOrder.DescendingOrder)
        self.tree.setExpandsOnDoubleClick(False)
        self.tree.itemChanged.connect(self._on_tick)
        self.tree.currentItemChanged.connect(self._on_current)
        self.tree.itemActivated.connect(self._on_activated)
        self.setFocusProxy(self.tree)
        self.filter_box = QLineEdit(placeholderText=tr("Search the runs"), clearButtonEnabled=True)
        self.filter_box.setAccessibleName(self.filter_box.placeholderText())
        self.filter_box.textChanged.connect(self._filter)
        self.hint = status_label()
        self.minutes_box = QSpinBox(minimum=1, maximum=MAX_MINUTES, value=5, suffix=tr(" min"))
        self.minutes_box.setAccessibleName(tr("Minutes to resume for"))
        self.weights_only_box = QCheckBox(tr("Weights only"))
        self.weights_only_box.setToolTip(
            tooltip(
                tr("Resume from the newest snapshot, with an empty buffer and a fresh optimiser.")
            )
        )
        self.show_button = primary(button(tr("Show its curves"), self.progress_wanted.emit))
        self.resume_button = button(tr("Resume for"), self.resume)
        self.analyse_button = button(
            tr("Use as agent"), self.analyse, tr("Analyse with this model")
        )
        self.rename_button = button(tr("Rename…"), self.rename)
        self.notes_button = button(tr("Notes…"), self.edit_notes)
        self.delete_button = button(tr("Delete…"), self.delete)
        add = button(tr("Add…"), self.ask_for_folder, tr("List a run that was trained elsewhere"))

        column = QVBoxLayout()
        column.addLayout(row(self.filter_box, self.hint, add, stretch=self.hint))
        column.addWidget(self.tree, 1)
        edits = self.rename_button, self.notes_button, self.delete_button
        resuming = self.resume_button, self.minutes_box, self.weights_only_box
        column.addLayout(row(self.show_button, self.analyse_button, *edits, None, *resuming))
        self.setLayout(row(card(column)))
        session.state_changed.connect(self._list_if_visible)
        shown.tested.connect(self._list_if_visible)

    def showEvent(self, event: QShowEvent) -> None:
        self._list()

    def folders(self) -> list[Path]:
        """The most recently trained first, and then those from elsewhere."""
        return [
            f for f in dict.fromkeys(runs_in(self._runs_folder) + self.added_folders) if f.is_dir()
        ]

    def add_folder(self, folder: Path) -> None:
        try:
            run = Run.open(folder)
        except PlyscopeError as error:
            self._say(str(error))
            self._session.refuse(str(error))
            return
        if folder not in self.folders():
            self.added_folders.append(folder)
        self._shown.show(run)
        self.chosen.emit(run)
        self._list()

    def keep_to(self, game: Game[Any, Any] | None) -> None:
        """Untick the runs of other games, or with None, all."""
        kept = {f for f, run in self._runs.items() if game and game.plays_models_of(run.game.spec)}
        if self._ticked - kept:
            self._ticked &= kept
            self._list_if_visible()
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
            else:
                self.progress_wanted.emit()

    def analyse(self) -> None:
        if (run := self._chosen_run()) and (item := self.tree.currentItem()):
            path = item.data(NAME, _PATH)
            self.analyse_requested.emit(run, run.best_file if path == run.folder else path)

    def rename(self) -> None:
        if run := self._chosen_run():
            self._ask(tr("Rename"), tr("The run's name:"), run.title, run.rename)

    def edit_notes(self) -> None:
        if run := self._chosen_run():
            question = tr("What you want to remember about {}:", run.title)
            self._ask(tr("Notes"), question, run.notes, run.write_notes)

    def delete(self) -> None:
        if not (run := self._chosen_run()):
            return
        text = tr("{} and all its models will go to this computer's bin.", run.title)
        if not is_confirmed(self, tr("Delete this run?"), text):
            return
        try:
            with run.locked():  # This refuses a run that is being trained.
                pass
            if not QFile(run.folder).moveToTrash():
                raise FileError("{}: cannot be moved to the bin; delete it yourself", run.folder)
        except PlyscopeError as error:
            self._say(str(error))
            return
        self._ticked.discard(run.folder)
        if self._shown.run and self._shown.run.folder == run.folder:
            self._shown.show(None)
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
        self._ticked = set(old._ticked)
        self._runs = dict(old._runs)
        self.minutes_box.setValue(old.minutes_box.value())
        self.weights_only_box.setChecked(old.weights_only_box.isChecked())
        self._announce_ticked()

    def ask_for_folder(self) -> None:
        if name := QFileDialog.getExistingDirectory(self, tr("Choose a run folder")):
            self.add_folder(Path(name))

    def _ask(self, title: str, question: str, text: str, keep: Callable[[str], None]) -> None:
        text, is_given = QInputDialog.getText(self, title, question, text=text)
        try:
            if is_given:
                keep(text[:_MAX_NOTES])
        except PlyscopeError as error:
            self._say(str(error))
            return
        self._list()
        self._shown.show(self._shown.run)
        self._announce_ticked()

    def _chosen_run(self) -> Run | None:
        item = self.tree.currentItem()
        return self._runs.get((item.parent() or item).data(NAME, _PATH)) if item else None

    def _on_current(self) -> None:
        run = self._chosen_run()
        shown = self._shown.run
        if run and not (shown and shown.folder == run.folder):
            self._shown.show(run)
            self.chosen.emit(run)
        self._enable_buttons()

    def _on_activated(self, item: QTreeWidgetItem, column: int) -> None:
        if item.parent():
            self.analyse()
        elif column == NOTES:
            self.edit_notes()
        else:
            self.show_button.click()

    def _list_if_visible(self) -> None:
        if self.isVisible():
            self._list()

    def _list(self) -> None:
        """Items are updated in place, so that what is open and chosen stays so."""
        tree = self.tree
        shown = self._shown.run
        self._runs = {}
        with QSignalBlocker(tree):
            tree.setSortingEnabled(False)
            for folder, item in _synchronised(tree.invisibleRootItem(), self.folders()):
                try:
                    self._runs[folder] = Run.open(folder)
                except PlyscopeError as error:
                    item.set_cell(NAME, tr("{} (cannot be opened)", folder.name), tip=str(error))
                    continue
                self._fill(item, self._runs[folder])
                if shown and folder == shown.folder and self._chosen_run() != self._runs[folder]:
                    tree.setCurrentItem(item)
            if not shown:
                tree.setCurrentIndex(QModelIndex())
            tree.setSortingEnabled(True)
        tree.fit_columns()
        self._filter()
        self._say("")
        self._enable_buttons()

    def _fill(self, item: SortedRow, run: Run) -> None:
        item.set_cell(NAME, run.title, tip=f"{run.title}\n{run.folder}")
        item.set_cell(GAME, run.game.shown_title(), tip=run.game.spec)
        item.set_cell(LEARNER, run.algorithm.shown_title())
        item.set_cell(NOTES, run.notes)
        for column, cell in self._figures(run, stamp_of(run.log_file)).items():
            item.set_cell(column, *cell)
        is_ticked = run.folder in self._ticked
        item.setCheckState(NAME, Qt.CheckState.Checked if is_ticked else Qt.CheckState.Unchecked)
        models = {run.best_file: tr("best")} if run.best_file.exists() else {}
        models |= {file: tr("step {:,}", step) for step, file in reversed(run.snapshots().items())}
        for place, (file, child) in enumerate(_synchronised(item, list(models))):
            child.set_cell(NAME, models[file], -place)
            child.set_cell(DATE, "", -place)

    def _filter(self) -> None:
        words = self.filter_box.text().casefold().split()
        columns = range(self.tree.columnCount())
        for item in filter(None, map(self.tree.topLevelItem, range(self.tree.topLevelItemCount()))):
            text = " ".join(map(item.text, columns)).casefold()
            item.setHidden(not all(word in text for word in words))

    def _say(self, error: str) -> None:
        usual = tr("Your runs will be listed here.")
        if self._runs:
            usual = tr("Tick runs of one game to compare them. Open one to pick a snapshot.")
        say(self.hint, error or usual, is_error=bool(error))

    def _enable_buttons(self) -> None:
        run = self._chosen_run()
        for each in (self.show_button, self.rename_button, self.notes_button, self.delete_button):
            each.setEnabled(run is not None)
        is_comparing = len(self._ticked | ({run.folder} if run else set())) > 1
        self.show_button.setText(
            tr("Compare their curves") if is_comparing else tr("Show its curves")
        )
        self.resume_button.setEnabled(run is not None and self._session.training is None)
        self.analyse_button.setEnabled(run is not None and run.best_file.exists())

    def _on_tick(self, item: QTreeWidgetItem) -> None:
        self._ticked.discard(folder := item.data(NAME, _PATH))
        if item.checkState(NAME) == Qt.CheckState.Checked:
            self._ticked.add(folder)
            self.tree.setCurrentItem(item)
        self._enable_buttons()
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


def _figures(run: Run, _stamp: str) -> dict[int, Cell]:
    """The cells that need its log. That is read again only when it has changed."""
    cells: dict[int, Cell] = dict.fromkeys((DATE, TIME, RESULT, ALSO, WARNINGS), ("", None, ""))
    try:
        history, date = History.of(run), run.log_file.stat().st_mtime
    except (PlyscopeError, OSError) as error:
        return cells | {WARNINGS: (tr("Its log cannot be read"), None, str(error))}
    cells[DATE] = time.strftime("%Y-%m-%d %H:%M", time.localtime(date)), date, ""
    if not history.rows:
        return cells
    seconds = history.rows[-1]["seconds"]
    effort = effort_of(history)
    cells[TIME] = clock(seconds), seconds, f"{effort.title}: {effort.text}"
    for column, each in zip((RESULT, ALSO), results_of(history), strict=False):
        cells[column] = (
            tr("{}: {}", each.brief, each.text),
            each.value,
            f"{each.title}: {each.text} {each.note}",
        )
    warnings = [each for each in diagnose(run, history.rows, read_tests(run)) if each.is_warning]
    messages = "\n".join(each.message for each in warnings)
    cells[WARNINGS] = "; ".join(each.title for each in warnings), len(warnings), messages
    return cells


def _synchronised(parent: QTreeWidgetItem, paths: list[Path]) -> list[tuple[Path, SortedRow]]:
    """Make `parent` have one child for each path, keeping those that it has."""
    items: dict[Path, SortedRow] = {}
    for index in reversed(range(parent.childCount())):
        child = parent.child(index)
        if isinstance(child, SortedRow) and (path := child.data(NAME, _PATH)) in paths:
            items[path] = child
        else:
            parent.takeChild(index)
    for index, path in enumerate(paths):
        if path not in items:
            items[path] = SortedRow()
            items[path].setData(NAME, _PATH, path)
            parent.insertChild(index, items[path])
    return [(path, items[path]) for path in paths]
