"""The panel of the open lesson: each step's words, and the learner's answer to its question."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, Self

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFileDialog, QVBoxLayout, QWidget

from engines.support.errors import PlyscopeError
from engines.support.files import read_bytes, write_atomically
from engines.support.translation import tr
from workbench.study.course import Progress
from workbench.study.lessons import Lesson, LessonStep, read_lesson, shipped_lessons
from workbench.study.loading import starter
from workbench.study.questions import MOVE, NODE, NUMBER, Question
from workbench.study.tree import Node
from workbench.ui.analyse.files import Files
from workbench.ui.learn.answer_box import AnswerBox
from workbench.ui.learn.stage import Stage
from workbench.widgets.actions import Command, Commands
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
    status_label,
    thin_bar,
)
from workbench.widgets.icons import IconButton
from workbench.widgets.parts import Part

_MAX_BYTES = 100_000


class Lessons(QWidget, Part):
    page_wanted = Signal(str)
    exercise_wanted = Signal(str)
    closed = Signal(str)  # with an error, or none

    def __init__(self, stage: Stage, files: Files) -> None:
        super().__init__()
        self._stage = stage
        self._files = files
        self.lesson: Lesson | None = None
        self.path = Path()
        self.progress = Progress()
        self.index = 0
        self.is_answered = False
        self._own: list[str] = []  # the user's files
        self._last_title = ""
        self._staged: Node | None = None  # the position that the step is about
        self._trained: set[int] = set()  # the steps that have had their training
        self.title = status_label("title")
        self.count = label(role="muted")
        self.bar = thin_bar()
        self.text = label(wrap=True)
        self.feedback = label(wrap=True)
        self.answer_box = AnswerBox()
        for each in (self.text, self.feedback):
            each.setObjectName("lesson")
        self.back_button = button(tr("Back"), lambda: self.go_to(self.index - 1))
        self.next_button = primary(button(tr("Next"), self.go_on))
        self.agent_button = button(tr("Write a starter agent…"), self._write_agent)
        self.exercise_button = button(tr("Go to the exercise"), self._go_to_exercise)
        self.copy_button = IconButton(
            "content-copy", self._copy, tr("Save this lesson as a file, to change it")
        )
        self.copy_button.setFlat(True)
        words = QVBoxLayout(page := QWidget())
        words.setContentsMargins(0, 4, 0, 0)
        words.setSpacing(10)
        for widget in (
            self.text,
            self.answer_box,
            self.feedback,
            self.agent_button,
            self.exercise_button,
        ):
            words.addWidget(widget)
        words.addStretch()
        layout = QVBoxLayout(self)
        layout.addWidget(self.title)
        layout.addLayout(row(self.count, self.bar, self.copy_button, stretch=self.bar))
        self.words = scrolling(page)
        self.words.verticalScrollBar().rangeChanged.connect(self._show_feedback)
        layout.addWidget(self.words, 1)
        layout.addLayout(row(self.back_button, self.next_button))
        self._retry = QTimer(self, singleShot=True, interval=900)
        self._retry.timeout.connect(self._ask_again)
        self.answer_box.answered.connect(self.answer)
        stage.steps_panel.picture.picked.connect(self._on_picked)
        stage.document.listeners.append(self._on_document)
        self._refresh()

    @property
    def step(self) -> LessonStep | None:
        return self.lesson.steps[self.index] if self.lesson else None

    @property
    def question(self) -> Question | None:
        """The one that waits for its answer."""
        return self.step.question if self.step and not self.is_answered else None

    @property
    def paths(self) -> list[Path]:
        """Ours, and then the user's."""
        return [*shipped_lessons(), *filter(Path.is_file, map(Path, self._own))]

    def showEvent(self, event: QShowEvent) -> None:
        self._on_document()

    def resume(self) -> None:
        """A lesson goes on where it was left, unless the board has moved on since."""
        node, step = self._stage.document.node, self.step
        if step and self._staged in (node, self.is_answered and node.parent):
            self._stage.set_analysis(step, self.is_answered)
        elif step:
            self.close_lesson()

    def open(self, path: Path, is_afresh: bool = False) -> None:
        """It goes on at the step at which it was left, unless that was its last."""
        if path not in self.paths:
            self._own.append(str(path))
        try:
            lesson = read_lesson(path)
        except PlyscopeError as error:
            self.close_lesson(str(error).replace(str(path), path.name, 1))
            return
        self.lesson = lesson
        self.path = path
        self._last_title = lesson.cover.title
        self._trained.clear()
        left = self.progress[path].step
        index = left - 1 if 0 < left < len(lesson.steps) and not is_afresh else 0
        # The pages of a training have nothing to show without it.
        trainings = [n for n, step in enumerate(lesson.steps[: index + 1]) if step.training]
        needs_run = any(
            step.directions.show in ("curves", "model") for step in lesson.steps[index:]
        )
        self.go_to(trainings[-1] if trainings and needs_run else index)

    def reopen(self, file: Path) -> bool:
        if is_listed := str(file) in self._own:
            self.open(file)
        return is_listed

    def ask_for_file(self) -> None:
        if name := QFileDialog.getOpenFileName(
            self.window(), tr("Open a lesson"), self._files.folder, "TOML (*.toml)"
        )[0]:
            self.open(Path(name))

    def go_on(self) -> None:
        paths = self.paths
        if not self.lesson:
            self.open(next((path for path in paths if not self.progress[path].is_done), paths[0]))
        elif self.question:
            self._reveal(was_right=False)
        elif self.index + 1 < len(self.lesson.steps):
            self.go_to(self.index + 1)
        elif self.path in paths[:-1]:
            self.open(paths[paths.index(self.path) + 1], is_afresh=True)
        else:
            self.close_lesson()

    def go_to(self, index: int) -> None:
        if not (self.lesson and 0 <= index < len(self.lesson.steps)):
            return
        step = self.lesson.steps[index]
        self._staged = None
        self._retry.stop()
        self.index = index
        self.is_answered = False
        self._stage.set_position(step)
        self._staged = self._stage.document.node
        self.page_wanted.emit(step.directions.show)
        self._stage.perform(step, is_answered=False)
        self._refresh()
        if step.training and index not in self._trained:
            if self._stage.session.training is None:
                self._trained.add(index)
                self._stage.training().start_with(*step.training)
            else:
                waiting = tr("Another training is running. Let it end, and then go back and on.")
                say(self.feedback, waiting)
        if self.question and self.question.kind == NUMBER:
            self.answer_box.field.setFocus()

    def answer(self, answer: Any) -> None:
        if not ((question := self.question) and self.step):
            return
        if answer is None:
            is_node = question.kind == NODE
            say(
                self.feedback,
                tr("The picture has no such name.")
                if is_node
                else tr("Type a number, such as -0.5."),
            )
        elif question.is_right(answer):
            self._reveal(was_right=True)
        else:
            set_role(self.feedback, "error")
            self.feedback.setText(f"{tr('Not quite.')} {tr(self.step.directions.hint)}")
            if question.kind == MOVE:
                self._retry.start()

    def commands(self) -> Commands:
        def command(text: str, run: object, key: str) -> Command:
            return Command(text, run, [key], dock="lessons")  # type: ignore[arg-type]

        return {
            "learn": [
                command(tr("Go on with the lesson"), self.go_on, "PgDown"),
                command(tr("Go back in the lesson"), self.back_button.click, "PgUp"),
                Command(tr("Open a lesson…"), self.ask_for_file, ["Ctrl+Shift+K"]),
            ]
        }

    def remembered(self) -> dict[str, object]:
        return {
            "lessons": Listed(self._own),
            "lesson_title": self._last_title,
            "lesson_steps": Listed([*self.progress.lines()], lambda line: line.partition("\t")[0]),
        }

    def restore(self, saved: Saved) -> None:
        self._own = saved("lessons").splitlines()
        self._last_title = saved("lesson_title")
        self.progress = Progress(saved("lesson_steps"))

    def take_over(self, old: Self) -> None:
        """The step is not performed again, since the board and the training are as it left them."""
        self.lesson = old.lesson
        self.path = old.path
        self.index = old.index
        self.is_answered = old.is_answered
        self._staged = old._staged
        self._trained = old._trained
        self._refresh()
        if self.step and self.is_answered:
            say(self.feedback, tr(self.step.directions.praise))

    def close_lesson(self, error: str = "") -> None:
        self.lesson = None
        self._staged = None
        self.is_answered = False
        self._refresh()
        self.closed.emit(error)

    def _reveal(self, was_right: bool) -> None:
        step, document = self.step, self._stage.document
        assert step and step.question
        question = step.question
        self.is_answered = True
        self._retry.stop()
        solution = ""
        if question.kind == MOVE and not was_right:
            self._stage.set_position(step)
            self._staged = document.node
            solution = step.game.move_text(question.right[0])
            document.play(question.right[0])
        elif question.kind != MOVE:
            self._stage.set_position(step)
            self._staged = document.node
            solution = tr(question.solution)
            self.page_wanted.emit(step.directions.show)
        self._stage.perform(step, is_answered=True)
        self._refresh()
        verdict = tr("Right.") if was_right else tr("The answer is {}.", solution)
        set_role(self.feedback, "right" if was_right else "changed")
        self.feedback.setText(f"{verdict} {tr(step.directions.praise)}")

    def _refresh(self) -> None:
        lesson, step = self.lesson, self.step
        count = len(lesson.steps) if lesson else 1
        self.title.setText(tr(lesson.cover.title) if lesson else "")
        self.count.setText(tr("Step {} of {}", self.index + 1, count))
        self.bar.setRange(0, count)
        self.bar.setValue(self.index + 1)
        self.text.setText(
            tr(step.directions.say) if step else tr("Choose a lesson from the course.")
        )
        self.feedback.setText("")
        self.words.verticalScrollBar().setValue(0)
        self.answer_box.ask(question := self.question)
        self._stage.steps_panel.picture.is_asking = bool(question and question.kind == NODE)
        for widget in (self.count, self.bar, self.copy_button):
            widget.setVisible(bool(step))
        self.back_button.setEnabled(bool(step and self.index))
        is_last = self.index + 1 == count
        onward = (
            tr("Next")
            if not is_last
            else tr("Next lesson")
            if self.path in self.paths[:-1]
            else tr("Finish")
        )
        self.next_button.setText(
            tr("Start") if not step else tr("Show me") if self.question else onward
        )
        set_role(self.next_button, "" if self.question else "primary")
        self.agent_button.setVisible(bool(step and step.directions.offer_agent))
        self.exercise_button.setVisible(
            bool(step and step.directions.exercise and not self.question)
        )
        if step:
            self.progress.note(self.path, self.index + 1, is_last and not self.question)

    def _show_feedback(self, _: int, bottom: int) -> None:
        """With large text, the verdict would lie unseen below the question."""
        if self.feedback.text():
            self.words.verticalScrollBar().setValue(min(bottom, self.feedback.y()))

    def _on_picked(self, name: str) -> None:
        if self.question and self.question.kind == NODE:
            self.answer_box.field.setText(name)
            self.answer(name)

    def _on_document(self) -> None:
        node, question = self._stage.document.node, self.question
        is_answer = self._staged and node.parent is self._staged and node.move is not None
        if question and question.kind == MOVE and is_answer and self.isVisible():
            self.answer(node.move)

    def _ask_again(self) -> None:
        if self.isVisible() and self._staged and self._stage.document.node.parent is self._staged:
            self._stage.document.go_to(self._staged)

    def _go_to_exercise(self) -> None:
        self.exercise_wanted.emit(self.step.directions.exercise if self.step else "")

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
        source = self.path
        if path := self._save(
            tr("Copy the lesson"), source, lambda _: read_bytes(source, _MAX_BYTES)
        ):
            self.open(path, is_afresh=True)
            say(
                self.feedback,
                tr("Change {} in any editor, and then choose it in the course.", path),
            )

    def _write_agent(self) -> None:
        if path := self._save(
            tr("Write a starter agent…"), Path("mine.py"), partial(starter, "agent")
        ):
            self._stage.transfer.load_file(path)
            say(self.feedback, tr("Open {} in any editor. Each save shows on the board.", path))
