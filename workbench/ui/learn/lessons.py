"""The Lessons panel: choose a lesson, read each step, and answer its question on the board."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Self

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFileDialog, QVBoxLayout, QWidget

from engines.support.errors import PlyscopeError
from engines.support.files import read_bytes, write_atomically
from engines.support.translation import tr
from workbench.study.lessons import Lesson, LessonStep, read_lesson, shipped_lessons
from workbench.study.loading import starter
from workbench.study.tree import Node
from workbench.ui.analyse.files import Files
from workbench.ui.learn.stage import Stage
from workbench.widgets.actions import Command, Commands
from workbench.widgets.agent_picker import TitleBox
from workbench.widgets.basic import (
    Listed,
    Saved,
    button,
    label,
    primary,
    row,
    say,
    scrolling,
    set_role,
    thin_bar,
)
from workbench.widgets.parts import Part

_MAX_BYTES = 100_000


def _title(index: int, path: Path) -> str:
    try:
        return f"{index + 1}. {tr(read_lesson(path).title)}"
    except PlyscopeError:
        return f"{index + 1}. {path.name}"


class Lessons(QWidget, Part):
    page_wanted = Signal(str)

    def __init__(self, stage: Stage, files: Files) -> None:
        super().__init__()
        self._stage, self._files = stage, files
        self.lesson: Lesson | None = None
        self.index, self.is_answered = -1, False
        self._own: list[str] = []  # the user's files
        self._last = "", ""  # the file and the title of the lesson that was last begun
        self._asked_at: Node | None = None
        self._staged: Node | None = None  # the position that the step is about
        self._trained: set[int] = set()  # the steps that have had their training
        self.box = TitleBox(tr("Lessons"))
        self.box.activated.connect(self._read)
        self.bar, self.text, self.feedback = thin_bar(), label(wrap=True), label(wrap=True)
        self.back_button = button(tr("Back"), lambda: self.go_to(self.index - 1))
        self.next_button = primary(button(tr("Start"), self.go_on))
        self.agent_button = button(tr("Write a starter agent…"), self._write_agent)
        self.open_button = button(tr("Open…"), self.ask_for_file, tr("Your own lesson, as TOML"))
        self.copy_button = button(
            tr("Copy…"), self._copy, tr("Save this lesson as a file, to change it")
        )
        words = QVBoxLayout(page := QWidget())
        words.setContentsMargins(0, 4, 0, 0)
        words.setSpacing(10)
        for widget in (self.text, self.feedback, self.agent_button):
            words.addWidget(widget)
        words.addStretch()
        layout = QVBoxLayout(self)
        layout.addWidget(self.box)
        layout.addWidget(self.bar)
        layout.addLayout(row(self.back_button, self.next_button))
        layout.addWidget(scrolling(page), 1)
        layout.addLayout(row(self.open_button, self.copy_button))
        self._retry = QTimer(self, singleShot=True, interval=900)
        self._retry.timeout.connect(self._ask_again)
        stage.document.listeners.append(self._on_document)

    @property
    def step(self) -> LessonStep | None:
        return self.lesson.steps[self.index] if self.lesson and self.index >= 0 else None

    def showEvent(self, event: QShowEvent) -> None:
        """The files are read only now, so that they do not delay a launch."""
        if self.box.count():
            self._on_document()
        else:
            self._read()

    def resume(self) -> None:
        """A lesson goes on where it was left, unless the board has moved on since."""
        node, step = self._stage.document.node, self.step
        if step and self._staged in (node, self.is_answered and node.parent):
            self.page_wanted.emit(step.directions.show)
            self._stage.set_analysis(step)
        elif step:
            self._read()

    def open(self, path: Path) -> None:
        self._list_all()
        if str(path) not in self._own:
            self._own.append(str(path))
        if self.box.findData(str(path)) < 0:
            self._list(path)
        self.box.setCurrentIndex(index := self.box.findData(str(path)))
        self.box.setItemText(index, _title(index, path))
        self._read()

    def reopen(self, file: Path) -> bool:
        if is_listed := str(file) in self._own:
            self.open(file)
        return is_listed

    def ask_for_file(self) -> None:
        if name := QFileDialog.getOpenFileName(
            self, tr("Open a lesson"), self._files.folder, "TOML (*.toml)"
        )[0]:
            self.open(Path(name))

    def go_on(self) -> None:
        if self.index < 0:
            self._read()  # The file may have been edited.
        if self.lesson and self.index + 1 < len(self.lesson.steps):
            self.go_to(self.index + 1)
        elif self.lesson:
            self.box.setCurrentIndex((self.box.currentIndex() + 1) % self.box.count())
            self._read()

    def go_to(self, index: int) -> None:
        if not (self.lesson and 0 <= index < len(self.lesson.steps)):
            return
        step, self._asked_at = self.lesson.steps[index], None
        self._retry.stop()
        self._stage.set_position(step)
        self.index, self.is_answered = index, False
        self._staged = self._stage.document.node
        self.page_wanted.emit(step.directions.show)
        trains = step.training is not None and index not in self._trained
        is_kept_waiting = trains and self._stage.session.training is not None
        self._stage.perform(self.lesson, index, may_train=trains and not is_kept_waiting)
        if not is_kept_waiting:
            self._trained.add(index)
        self._asked_at = self._stage.document.node if step.answers else None
        self._last = self.box.currentData(), self.lesson.title
        self._refresh()
        if is_kept_waiting:
            say(
                self.feedback,
                tr("Another training is running. Let it end, and then go back and on."),
            )

    def commands(self) -> Commands:
        def command(text: str, run: object, key: str) -> Command:
            return Command(text, run, [key], dock="lessons")  # type: ignore[arg-type]

        return {
            "learn": [
                command(tr("Go on with the lesson"), self.next_button.click, "PgDown"),
                command(tr("Go back in the lesson"), self.back_button.click, "PgUp"),
                command(tr("Open a lesson…"), self.ask_for_file, "Ctrl+Shift+K"),
            ]
        }

    def remembered(self) -> dict[str, object]:
        return {
            "lessons": Listed(self._own),
            "lesson": self._last[0],
            "lesson_title": self._last[1],
        }

    def restore(self, saved: Saved) -> None:
        self._own = saved("lessons").splitlines()
        self._last = saved("lesson"), saved("lesson_title")

    def take_over(self, old: Self) -> None:
        """The step is not performed again, since the board and the training are as it left them."""
        if old.lesson:
            self._list_all()
            self.box.setCurrentIndex(max(0, self.box.findData(old.box.currentData())))
            self.lesson, self.index, self._trained = old.lesson, old.index, old._trained
            self.is_answered, self._asked_at = old.is_answered, old._asked_at
            self._staged = old._staged
            self._refresh()
            if self.is_answered:
                self._respond()

    def _list_all(self) -> None:
        if not self.box.count():
            for path in (*shipped_lessons(), *filter(Path.is_file, map(Path, self._own))):
                self._list(path)
            self.box.setCurrentIndex(max(0, self.box.findData(self._last[0])))

    def _list(self, path: Path) -> None:
        self.box.addItem(_title(self.box.count(), path), str(path))

    def _chosen_file(self) -> Path:
        self._list_all()
        return Path(self.box.currentData())

    def _read(self) -> None:
        path, self.index, self._asked_at = self._chosen_file(), -1, None
        self.is_answered = False
        self._trained.clear()
        try:
            self.lesson, error = read_lesson(path), ""
        except PlyscopeError as problem:
            self.lesson, error = None, str(problem).replace(str(path), path.name, 1)
        self._refresh()
        say(self.feedback, error, is_error=True)

    def _refresh(self) -> None:
        step, count = self.step, len(self.lesson.steps) if self.lesson else 1
        welcome = tr(
            "Choose a lesson and press Start. To step through a position of your own, "
            "go to the page Step by step."
        )
        self.text.setText(tr(step.directions.say) if step else welcome)
        self.feedback.setText("")
        self.bar.setRange(0, count)
        self.bar.setValue(self.index + 1)
        self.back_button.setEnabled(self.index > 0)
        is_last = self.index + 1 == count
        self.next_button.setText(
            tr("Next lesson") if is_last else tr("Next") if step else tr("Start")
        )
        self.agent_button.setVisible(bool(step and step.directions.offer_agent))

    def _on_document(self) -> None:
        node, step = self._stage.document.node, self.step
        is_answer = self._asked_at and node.parent is self._asked_at and node.move is not None
        if step and is_answer and self.isVisible():
            self.is_answered = node.move in step.answers
            self._respond()

    def _respond(self) -> None:
        assert self.step is not None
        told = self.step.directions
        set_role(self.feedback, "right" if self.is_answered else "error")
        if self.is_answered:
            self._retry.stop()
            self.feedback.setText(f"{tr('Right.')} {tr(told.praise)}")
        else:
            self.feedback.setText(f"{tr('Not that one.')} {tr(told.hint)}")
            self._retry.start()

    def _ask_again(self) -> None:
        if self.isVisible() and self._stage.document.node.parent is self._asked_at:
            self._stage.document.go_to(self._asked_at)

    def _save(self, title: str, name: Path, content: Callable[[Path], bytes]) -> Path | None:
        path = self._files.ask_for_name(title, name.stem, {name.suffix: name.suffix[1:].upper()})
        try:
            if path:
                write_atomically(path, content(path))
        except PlyscopeError as error:
            say(self.feedback, str(error), is_error=True)
            return None
        return path

    def _copy(self) -> None:
        source = self._chosen_file()
        if path := self._save(
            tr("Copy the lesson"), source, lambda _: read_bytes(source, _MAX_BYTES)
        ):
            self.open(path)

    def _write_agent(self) -> None:
        if path := self._save(
            tr("Write a starter agent…"), Path("mine.py"), partial(starter, "agent")
        ):
            self._stage.transfer.load_file(path)
            say(self.feedback, tr("Open {} in any editor. Each save shows on the board.", path))
