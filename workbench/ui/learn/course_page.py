"""The course: every lesson with its picture, the worlds to try things in, and the exercises."""

import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import lru_cache, partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QGridLayout, QVBoxLayout, QWidget

from agents.exercises.catalog import EXERCISES
from agents.trace import Trace
from engines.support.errors import PlyscopeError
from engines.support.files import stamp_of
from engines.support.translation import tr, translatable
from workbench.control.playback import Subject
from workbench.control.task import Task
from workbench.study.lessons import Cover, LessonStep, read_cover, read_lesson
from workbench.ui.learn.exercises_page import ExerciseFiles
from workbench.ui.learn.lesson_tile import LessonTile, Poster
from workbench.ui.learn.lessons import Lessons
from workbench.widgets.basic import label, row, say, scrolling, status_label
from workbench.widgets.drawing import scaled
from workbench.widgets.flow import Flow
from workbench.widgets.icons import IconButton

_GAP = 10
_MOST_COLUMNS = 7
_POSTER_STEPS = 30_000
_MOST_POSTERS = 40
# Each one's icon and title; and its game, position and update.
_WORLDS = (
    ("family-tree", translatable("Game tree"), ("tree", "", "")),
    ("grid", translatable("Gridworld"), ("gridworld", "", "value")),
    ("terrain", translatable("Cliff walk"), ("cliff", "", "q")),
    ("slot-machine-outline", translatable("Bandit"), ("bandit", "", "ucb")),
    (
        "graph-outline",
        translatable("Inside AlphaZero"),
        ("tictactoe", "1,1 2,2 3,3 1,3", "alphazero"),
    ),
)
# A tile draws only traces that need no model, and so cost a moment.
_QUICK = ("", "minimax", "alphabeta", "uct")


class CoursePage(QWidget):
    world_wanted = Signal(str, str, str)
    exercise_wanted = Signal(str)

    def __init__(self, lessons: Lessons, exercise_files: ExerciseFiles) -> None:
        super().__init__()
        self._lessons = lessons
        self._exercise_files = exercise_files
        self.tiles: dict[Path, LessonTile] = {}
        self._stamps: list[tuple[Path, str]] = []
        self._columns = 0
        self.painting = Task("course", self)
        self.painting.reported.connect(self._show_poster)
        self.painting.ended.connect(self._paint)
        self._unpainted: list[Path] = []
        self.message = status_label()
        self.open_button = IconButton(
            "folder-open-outline",
            lessons.ask_for_file,
            tr("Your own lesson, as TOML"),
            tr("Open a lesson…"),
        )
        self.world_buttons = {
            world[0]: IconButton(icon, partial(self.world_wanted.emit, *world), "", tr(title))
            for icon, title, world in _WORLDS
        }
        self.exercise_buttons = {
            name: IconButton(
                "language-python",
                partial(self.exercise_wanted.emit, name),
                tr(each.task),
                tr(each.title),
            )
            for name, each in EXERCISES.items()
        }
        self._grid = QGridLayout()
        self._grid.setSpacing(_GAP)
        page = QVBoxLayout(content := QWidget())
        page.setContentsMargins(12, 4, 8, 6)
        page.setSpacing(_GAP - 2)
        headline = label(tr("A course in search and learning"), "headline", wrap=True)
        page.addLayout(row(headline, self.open_button, stretch=headline))
        page.addWidget(self.message)
        page.addLayout(self._grid, 1_000)
        for title, buttons in (
            (tr("Try things out: change a world, and watch what happens"), self.world_buttons),
            (
                tr("Exercises: write the algorithm yourself, and have it marked"),
                self.exercise_buttons,
            ),
        ):
            page.addWidget(label(title, "title", wrap=True))
            page.addLayout(flow := Flow(_GAP, fills=True))
            for each in buttons.values():
                each.setMinimumHeight(scaled(40))
                flow.addWidget(each)
        page.addStretch(1)
        self.setLayout(row(scrolling(content)))
        self.show_error("")

    def show_error(self, error: str) -> None:
        say(self.message, error, is_error=True)
        self.message.setVisible(bool(error))
        if self.isVisible():
            self._list()

    def showEvent(self, event: QShowEvent) -> None:
        self._list()
        for name, each in self.exercise_buttons.items():
            has_passed = self._exercise_files.has_passed(name)
            each.set_look("check-bold" if has_passed else "language-python", each.caption)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _list(self) -> None:
        stamps = [(path, stamp_of(path)) for path in self._lessons.paths]
        if stamps != self._stamps:
            for tile in self.tiles.values():
                tile.hide()
                tile.deleteLater()
            self.tiles = {}
            self._stamps = stamps
            self._columns = 0
            for number, (path, _) in enumerate(stamps, start=1):
                cover = Cover(path.name, "", 0, 0)
                with suppress(PlyscopeError):  # Choosing it will say what is wrong.
                    cover = read_cover(path)
                self.tiles[path] = LessonTile(number, cover, partial(self._lessons.open, path))
            self._unpainted = list(self.tiles)
            self._arrange()
            self._paint()
        for path, tile in self.tiles.items():
            tile.standing = self._lessons.progress[path]
            tile.setAccessibleDescription(tile.state)
            tile.update()
        self.setFocusProxy(next(iter(self.tiles.values()), self.open_button))

    def _arrange(self) -> None:
        columns = max(1, min(_MOST_COLUMNS, (self.width() - 20) // (scaled(155) + _GAP)))
        for tile in self.tiles.values():
            tile.setMaximumHeight(self.width() // columns + scaled(70))
        if columns != self._columns:
            self._columns = columns
            for column in range(_MOST_COLUMNS):
                self._grid.setColumnStretch(column, int(column < columns))
            for index, tile in enumerate(self.tiles.values()):
                self._grid.removeWidget(tile)
                self._grid.addWidget(tile, *divmod(index, columns))

    def _paint(self) -> None:
        if self._unpainted and not (self.painting.is_busy or self.painting.stop.is_set()):
            paths = self._unpainted
            self._unpainted = []
            self.painting.begin(partial(_make_posters, paths))

    def _show_poster(self, made: tuple[Path, Poster]) -> None:
        if tile := self.tiles.get(made[0]):
            tile.poster = made[1]
            tile.update()


def _make_posters(
    paths: Sequence[Path], stop: threading.Event, report: Callable[[Any], None]
) -> None:
    for path in (path for path in paths if not stop.is_set()):
        with suppress(PlyscopeError):
            report((path, _poster_of(path, stamp_of(path))))


@lru_cache(_MOST_POSTERS)
def _poster_of(path: Path, _stamp: str) -> Poster:
    """The course's posters take seconds, so a new or changed lesson costs only its own."""
    lesson = read_lesson(path)
    step = lesson.steps[lesson.cover.picture]
    return Poster(step, _quick_trace(step))


def _quick_trace(step: LessonStep) -> Trace | None:
    stepping = step.revealed
    if not (stepping and step.directions.show == "steps" and stepping.agent in _QUICK):
        return None
    agent, update, depth, dials, (rounds, phases) = stepping
    if update == "alphazero" or not (agent or update):
        return None
    trace = Subject(
        step.game, step.reading.position, agent or "random", depth, update, dials
    ).traced()
    while trace.rounds < rounds and trace.at < _POSTER_STEPS and trace.forward():
        pass
    for _ in range(min(phases, _POSTER_STEPS)):
        trace.forward()
    trace.forget_past()
    return trace
