"""A class's marks for one exercise, as a table that can be saved."""

import threading
from collections.abc import Callable, Sequence
from contextlib import closing
from pathlib import Path
from typing import Any, Self

from PySide6.QtCore import QModelIndex, QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QVBoxLayout, QWidget

from agents.exercises.catalog import Exercise
from agents.exercises.marking import Mark, hand_ins_of, mark_all
from engines.support.errors import PlyscopeError
from engines.support.translation import tr
from workbench.control.task import Task
from workbench.study.marks import marks_table
from workbench.study.tables import write_csv
from workbench.ui.analyse.files import Files
from workbench.widgets.basic import button, primary, row, say, status_label
from workbench.widgets.sorted_table import SortedRow, SortedTable

_PLACE = Qt.ItemDataRole.UserRole


class ClassMarks(QWidget):
    chosen = Signal()

    def __init__(self, files: Files) -> None:
        super().__init__()
        self._files = files
        self.exercise = ""
        self.marks: list[Mark] = []
        self._expected = 0
        self.task = Task("marking", self)
        self.task.reported.connect(self._add)
        self.task.ended.connect(self._show_count)
        self.table = SortedTable(
            tr("The class's marks"), [tr("Student"), tr("File"), tr("Result"), tr("Message")]
        )
        self.table.setRootIsDecorated(False)
        self.table.sortByColumn(0, Qt.SortOrder.AscendingOrder)
        self.table.currentItemChanged.connect(self.chosen)
        self.count = status_label()
        self.stop_button = button(tr("Stop"), self.task.cancel)
        self.save_button = primary(button(tr("Save as CSV…"), self._save))
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addLayout(row(self.count, self.stop_button, self.save_button, stretch=self.count))
        layout.addWidget(self.table)

    def mark(self, exercise: Exercise, paths: Sequence[Path]) -> None:
        def work(stop: threading.Event, report: Callable[[Any], None]) -> None:
            report(len(hand_ins := hand_ins_of(exercise, paths)))
            with closing(mark_all(exercise, hand_ins)) as marks:
                for mark in marks:
                    report(mark)
                    if stop.is_set():
                        return

        if not self.task.is_busy:
            self.table.clear()
            self.exercise = exercise.name
            self.marks = []
            self._expected = 0
            self.task.begin(work)
            self._show_count()

    def choose_none(self) -> None:
        with QSignalBlocker(self.table):
            self.table.setCurrentIndex(QModelIndex())
        self.table.clearSelection()

    def take_over(self, old: Self) -> None:
        self.exercise = old.exercise
        self._expected = old._expected
        for mark in old.marks:
            self._add(mark)

    def _add(self, mark: Mark | int) -> None:
        if isinstance(mark, int):
            self._expected = mark
        else:
            line = SortedRow()
            line.set_cell(0, mark.student)
            line.set_cell(1, mark.file.name, tip=str(mark.file))
            line.set_cell(2, tr("✓ Passed") if mark.passed else tr("✗ Failed"), mark.passed)
            line.set_cell(3, mark.message)
            line.setData(0, _PLACE, len(self.marks))
            self.marks.append(mark)
            self.table.addTopLevelItem(line)
            self.table.fit_columns()
        self._show_count()

    def _show_count(self, error: str = "") -> None:
        count = len(self.marks)
        passed = sum(mark.passed for mark in self.marks)
        text = tr("{} of {} files passed. Click a row to see why.", passed, count)
        if count < self._expected or self.task.is_busy:
            text = tr("{} of {} are marked.", count, self._expected)
        say(self.count, error or text, bool(error))
        self.stop_button.setVisible(self.task.is_busy)
        self.save_button.setEnabled(bool(self.marks) and not self.task.is_busy)

    @property
    def chosen_mark(self) -> Mark | None:
        line = self.table.currentItem()
        return self.marks[int(line.data(0, _PLACE))] if line else None

    def _save(self) -> None:
        if path := self._files.ask_for_name(tr("Save the marks"), self.exercise, {".csv": "CSV"}):
            try:
                write_csv(path, marks_table(self.marks))
                say(self.count, tr("saved {}", path.name))
            except PlyscopeError as error:
                say(self.count, str(error), is_error=True)
