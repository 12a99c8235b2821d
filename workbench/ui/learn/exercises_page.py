"""The exercises: a student's file is marked whenever it is saved, and a class's folder at once."""

import os
import re
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Self

from PySide6.QtCore import Qt, QTimer, QUrl
from PySide6.QtGui import QDesktopServices, QShowEvent
from PySide6.QtWidgets import QFileDialog, QSplitter, QStackedWidget, QVBoxLayout, QWidget

import resources
from agents.exercises.catalog import EXERCISES, exercises_in
from agents.exercises.marking import HandIn, Mark, mark
from engines.support.errors import FileError, PlyscopeError
from engines.support.files import write_atomically
from engines.support.translation import tr, translatable
from engines.support.user_code import file_version
from workbench.control.task import Task
from workbench.study.loading import starter
from workbench.ui.analyse.files import Files
from workbench.ui.learn.class_marks import ClassMarks
from workbench.ui.learn.code_views import SourceView
from workbench.ui.learn.comparison import ComparisonView
from workbench.widgets.basic import Listed, Saved, button, card, say, set_role, status_label
from workbench.widgets.flow import Flow
from workbench.widgets.icons import IconButton
from workbench.widgets.parts import Part

_LOOK_MS = 300


class ExerciseFiles(dict[str, tuple[Path, bool]]):
    """By exercise: the student's file, and whether it passed when it was last marked."""

    def has_passed(self, name: str) -> bool:
        return name in self and self[name][1]


class ExercisesPage(QWidget, Part):
    def __init__(self, files: Files) -> None:
        super().__init__()
        self._files = files
        self.files = ExerciseFiles()
        self.name = next(iter(EXERCISES))
        self.marks: dict[str, Mark] = {}
        # The version of each file that was last marked. One from an earlier launch has none, and
        # is not run until the user asks.
        self._versions: dict[str, tuple[str, ...]] = {}
        self._marking = ""
        self._shows_class = False  # in the verdict's place, since it was chosen or marked last
        self.task = Task("marking", self)
        self.task.ended.connect(self._on_marked)
        self._timer = QTimer(self, interval=_LOOK_MS)
        self._timer.timeout.connect(self._look)
        self.choices = {
            name: IconButton("language-python", partial(self.choose, name), "", tr(each.title))
            for name, each in EXERCISES.items()
        }
        self.title = status_label("title")
        self.task_text = status_label("")
        self.verdict = status_label("title")
        self.message = status_label("")
        self.message.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.new_button = button(tr("Start a new file…"), self._write_skeleton)
        self.open_button = button(tr("Open my file…"), self._ask_for_file)
        self.mark_button = button(tr("Mark it again"), lambda: self.watch(self.files[self.name][0]))
        self.folder_button = button(tr("Show its folder"), self._show_folder)
        self.class_button = button(tr("Mark a class's folder…"), self._ask_for_folder)
        self.statement = SourceView()
        self.statement.setLineWrapMode(SourceView.LineWrapMode.WidgetWidth)
        self.comparison = ComparisonView()
        self.class_marks = ClassMarks(files)
        self.class_marks.chosen.connect(self._on_class)
        self._lay_out()
        self.setFocusProxy(self.new_button)

    def choose(self, name: str) -> None:
        self.name = name
        self._refresh()

    def take_files(self, paths: Sequence[Path]) -> None:
        """One file is the student's own. Anything more is a class's."""
        if len(paths) > 1 or paths[0].is_dir():
            self.class_marks.mark(EXERCISES[self.name], paths)
            self._on_class()
            return
        names = [each.name for each in exercises_in(paths[0])]
        self.name = names[0] if names and self.name not in names else self.name
        self.watch(paths[0])

    def watch(self, file: Path) -> None:
        self.files[self.name] = (file.resolve(), False)
        self._versions[self.name] = ()
        self.marks.pop(self.name, None)
        self._timer.start()
        self._look()
        self._refresh()

    def remembered(self) -> dict[str, object]:
        lines = [f"{name}\t{passed:d}\t{file}" for name, (file, passed) in self.files.items()]
        return {"exercises": Listed(lines, lambda line: line.partition("\t")[0])}

    def restore(self, saved: Saved) -> None:
        for name, *rest in (line.split("\t", 2) for line in saved("exercises").splitlines()):
            if name in EXERCISES and len(rest) == 2:
                self.files[name] = Path(rest[1]), rest[0] == "1"

    def take_over(self, old: Self) -> None:
        """The files are marked again, for their messages in the new language."""
        self.name = old.name
        self._versions = dict.fromkeys(old._versions, ())
        self.files.update(old.files)
        self.class_marks.take_over(old.class_marks)
        self._timer.start()
        self._refresh()

    def work_in_hand(self) -> str:
        return translatable("Marking") if self.class_marks.task.is_busy else ""

    def retire(self) -> None:
        self._timer.stop()

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def _lay_out(self) -> None:
        choices = Flow(6, fills=True)
        buttons = Flow(6)
        for each in self.choices.values():
            each.setCheckable(True)
            choices.addWidget(each)
        own = self.new_button, self.open_button, self.mark_button, self.folder_button
        for other in (*own, self.class_button):
            buttons.addWidget(other)
        about = QVBoxLayout()
        about.addWidget(self.title)
        about.addWidget(self.task_text)
        about.addLayout(buttons)
        self._below = QStackedWidget()
        for part in (self.statement, self.comparison):
            self._below.addWidget(part)
        result = QVBoxLayout(shown := QWidget())
        result.setContentsMargins(4, 4, 0, 0)
        result.addWidget(self.verdict)
        result.addWidget(self.message)
        result.addWidget(self._below, 1)
        splitter = QSplitter()
        splitter.addWidget(self.class_marks)
        splitter.addWidget(shown)
        splitter.setSizes([4_500, 5_500])
        layout = QVBoxLayout(self)
        layout.setContentsMargins(10, 6, 4, 0)
        layout.addLayout(choices)
        layout.addWidget(card(about))
        layout.addWidget(splitter, 1)

    def _look(self) -> None:
        for name in () if self.task.is_busy else self._versions:
            file = self.files[name][0]
            # An editor may take the file away for a moment while it saves.
            if (version := file_version(file)) != self._versions[name] and (
                version[0] or not self._versions[name]
            ):
                self._versions[name] = version
                self._marking = name
                self._shows_class &= name != self.name
                self.task.begin(lambda *_, n=name, f=file: mark(EXERCISES[n], HandIn("", f)))
                self._refresh()
                return

    def _on_class(self) -> None:
        self._shows_class = True
        self._refresh()

    def _on_marked(self, error: str) -> None:
        name, file = self._marking, self.files[self._marking][0]
        found: Mark = self.task.result or Mark("", file, False, error)
        if found.file == file:
            self.marks[name] = found
            self.files[name] = (file, found.passed)
        self._refresh()

    def _refresh(self) -> None:
        exercise, has_file = EXERCISES[self.name], self.name in self.files
        for name, each in self.choices.items():
            each.setChecked(name == self.name)
            each.set_look(
                "check-bold" if self.files.has_passed(name) else "language-python", each.caption
            )
        self.title.setText(exercise.signature)
        self.task_text.setText(tr(exercise.task))
        set_role(self.new_button, "" if has_file else "primary")
        for widget in (self.mark_button, self.folder_button):
            widget.setVisible(has_file)
        self.class_marks.setVisible(has_class := self.class_marks.exercise == self.name)
        if not self._shows_class:
            self.class_marks.choose_none()
        chosen = self.class_marks.chosen_mark
        self._show_mark(chosen if has_class and self._shows_class else self.marks.get(self.name))
        if self.task.is_busy and self._marking == self.name:
            self.verdict.setText(tr("Marking {}…", self.files[self.name][0].name))
        elif has_file and not has_class and self.name not in self.marks:
            say(
                self.message,
                tr("Your last file was {}. Press Mark it again.", self.files[self.name][0]),
            )
        elif not (has_file or has_class):
            say(
                self.message,
                tr("Start a new file, and edit it in any editor. Each save is marked here."),
            )

    def _show_mark(self, shown: Mark | None) -> None:
        name = shown and (shown.student or shown.file.name)
        verdict = (
            tr("✓ {} passes", name)
            if shown and shown.passed
            else tr("✗ {} does not pass yet", name)
        )
        self.verdict.setText(verdict if shown else "")
        self.verdict.setVisible(bool(shown) or self.task.is_busy)
        set_role(self.message, "right" if shown and shown.passed else "")
        advice = (
            ""
            if not shown or shown.student or shown.failure or shown.passed
            else tr("Edit {} in any editor. Each save is marked here.", shown.file)
        )
        self.message.setText(f"{shown.message}\n{advice}".strip() if shown else "")
        failure = shown.failure if shown else None
        has_picture = bool(failure and failure.yours and failure.yours != failure.right)
        self.comparison.failure = failure
        self.comparison.update()
        self._below.setCurrentWidget(self.comparison if has_picture else self.statement)
        file = shown.file if shown else resources.FOLDER / "exercises" / f"{self.name}.py"
        place = re.search(rf"{re.escape(file.name)}\D{{1,9}}(\d+)", shown.message if shown else "")
        is_blamed = place and shown and not shown.passed
        self.statement.show_lines(
            [(str(file), int(place[1]))] if place and is_blamed else [], str(file)
        )

    def _write_skeleton(self) -> None:
        path = self._files.ask_for_name(tr("Start a new file…"), self.name, {".py": "Python"})
        try:
            if path and os.path.exists(path):  # noqa: PTH110
                raise FileError("{}: this file exists already, and is left as it is", path.name)
            if path:
                write_atomically(path, starter(self.name, path, "exercises"))
                self.watch(path)
        except PlyscopeError as error:
            say(self.message, str(error), is_error=True)

    def _ask_for_file(self) -> None:
        if name := QFileDialog.getOpenFileName(self, tr("Open"), self._files.folder, "*.py")[0]:
            self.take_files([Path(name)])

    def _ask_for_folder(self) -> None:
        if name := QFileDialog.getExistingDirectory(
            self, tr("Mark a class's folder…"), self._files.folder
        ):
            self.take_files([Path(name)])

    def _show_folder(self) -> None:
        """Not the file itself, since opening a .py file may run it."""
        QDesktopServices.openUrl(QUrl.fromLocalFile(self.files[self.name][0].parent))
