"""Learn: the course, the exercises, and the open lesson beside the page that its step is about."""

from dataclasses import replace
from pathlib import Path
from typing import Self

from PySide6.QtWidgets import QVBoxLayout, QWidget

from agents.exercises.catalog import is_homework
from agents.tracing import usual_update
from engines.catalog import stored_game
from engines.support.translation import tr
from engines.support.user_code import is_code_file
from workbench.study.tree import Study
from workbench.ui.common.pages import Offer, Pages
from workbench.ui.common.panels import LEFT, Panels, Side
from workbench.ui.learn.course_page import CoursePage
from workbench.ui.learn.exercises_page import ExercisesPage
from workbench.ui.learn.lessons import Lessons
from workbench.ui.learn.stage import Stage
from workbench.ui.learn.steps_panel import StepsPanel
from workbench.ui.places.desk import LEARN, TRAIN, Desk, Place
from workbench.ui.places.train import TrainPlace
from workbench.widgets.actions import Command, Commands
from workbench.widgets.parts import Part

COURSE, EXERCISES, STEPS = "course", "exercises", "steps"
_WHOLE_PAGES = COURSE, EXERCISES  # with no lesson beside them


class LearnPlace(Place, Part):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        document, analyser = desk.document, desk.analyser
        self.steps_panel = StepsPanel(document, analyser, desk.selector.agent_choices, desk.files)
        stage = Stage(
            document,
            analyser,
            self.steps_panel,
            lambda: self._train().training,
            desk.session,
            desk.transfer,
        )
        desk.add(self.steps_panel, LEARN)
        self.lessons = desk.add(Lessons(stage, desk.files), LEARN)
        self.exercises = desk.add(ExercisesPage(desk.files), LEARN)
        self.course = CoursePage(self.lessons, self.exercises.files)
        for page in (self.steps_panel, self.exercises, self.course):
            page.setParent(desk.attic)
        self.pages = Pages(self._offer())
        self.panels = desk.add(Panels(self.pages), LEARN)
        self.panels.add("lessons", tr("Lesson"), self.lessons)
        self.panels.arrange(LEARN, [Side(LEFT, 0.23, {"lessons": 1.0})])
        self._shows_lesson: bool | None = None
        layout = QVBoxLayout(self)
        layout.setContentsMargins(8, 0, 8, 8)
        layout.setSpacing(4)
        layout.addWidget(self.pages.tabs)  # above the panel too, so that they stay in their place
        layout.addWidget(self.panels, 1)
        self.lessons.page_wanted.connect(self.show_page)
        self.lessons.closed.connect(self._on_lesson_closed)
        for source in (self.lessons, self.course):
            source.exercise_wanted.connect(self._show_exercise)
        self.course.world_wanted.connect(self._show_world)
        self.pages.changed.connect(self._on_page)
        desk.transfer.opened.connect(self._on_opened)
        desk.add(self, LEARN)
        self._on_page()

    @property
    def page(self) -> QWidget:
        return self.pages.page

    def enter(self) -> None:
        self.lessons.resume()

    def leave(self) -> None:
        self.desk.panel.stop_editing(take_draft=False)
        self.desk.panel.transport.pause()

    def suit_game(self) -> None:
        self.pages.offer(self._offer())

    def show_page(self, name: str) -> None:
        self.pages.show_page(name)

    def show_search(self) -> None:
        self.show_page(STEPS)
        if self.steps_panel.update_box.currentData() and not usual_update(self.desk.document.game):
            self.steps_panel.set_up()

    def bring_up(self, panel: str) -> None:
        if self.lessons.step and self.pages.current in _WHOLE_PAGES:
            self.show_page(self.lessons.step.directions.show)
        if self.lessons.step:
            self.panels.bring_up(panel)

    def take_files(self, paths: list[Path]) -> bool:
        is_one = len(paths) == 1 and not paths[0].is_dir()
        if is_one and paths[0].suffix.lower() == ".toml":
            self.lessons.open(paths[0])
            return True
        is_work = not is_one or is_code_file(paths[0])
        if (is_work and self.pages.current == EXERCISES) or (
            is_one and is_work and is_homework(paths[0])
        ):
            self.show_page(EXERCISES)
            self.exercises.take_files(paths)
            return True
        return False

    def commands(self) -> Commands:
        return {"view": [Command(tr("Next page"), self.pages.show_next, ["Ctrl+PgDown"])]}

    def take_over(self, old: Self) -> None:
        self.show_page(old.pages.current)

    def _on_page(self) -> None:
        shows_lesson = bool(self.lessons.lesson) and self.pages.current not in _WHOLE_PAGES
        if shows_lesson != self._shows_lesson:  # Otherwise the user may have closed it.
            self._shows_lesson = shows_lesson
            self.panels.bring_up("lessons") if shows_lesson else self.panels.docks["lessons"].hide()
        self.changed.emit()

    def _on_lesson_closed(self, error: str) -> None:
        self.show_page(COURSE)
        self.course.show_error(error)

    def _on_opened(self) -> None:
        if self.isVisible() and self.pages.current in _WHOLE_PAGES:
            self.show_page("board")

    def _show_exercise(self, name: str) -> None:
        self.exercises.choose(name)
        self.show_page(EXERCISES)

    def _show_world(self, spec: str, position: str, update: str) -> None:
        """A world that is open already stays as the user has made it."""
        self.lessons.close_lesson()
        document = self.desk.document
        game = stored_game(spec)
        if position or document.game.name != game.name or document.game.outcome(document.position):
            document.open(replace(Study.from_reading(game, game.read(position)), is_example=True))
        self.show_page(STEPS)
        self.steps_panel.set_up(update=update)
        self.steps_panel.setFocus()

    def _train(self) -> TrainPlace:
        place = self.desk.place(TRAIN)
        assert isinstance(place, TrainPlace)
        return place

    def _offer(self) -> Offer:
        return {
            COURSE: (tr("Course"), lambda: self.course),
            EXERCISES: (tr("Exercises"), lambda: self.exercises),
            STEPS: (tr("Step by step"), lambda: self.steps_panel),
            **self.desk.board_pages(),
            "curves": (tr("Curves"), lambda: self._train().curves_panel),
            "model": (tr("What it learned"), lambda: self._train().model_panel),
        }
