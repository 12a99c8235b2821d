"""Seeded random actions on the real window: `python -m benchmarks.monkey [MINUTES [SEED]]`.

The seed fixes the choices, but not how far a search has got when the next one comes.
"""

import faulthandler
import logging
import logging.handlers
import os
import random
import shutil
import sys
import threading
import time
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QMimeData, QObject, QPoint, Qt, QTimer, QUrl, Slot
from PySide6.QtGui import QContextMenuEvent, QDesktopServices, QDropEvent, QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractScrollArea,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QDialog,
    QDockWidget,
    QFileDialog,
    QLineEdit,
    QMenu,
    QMessageBox,
    QSlider,
    QTabBar,
    QWidget,
)

import resources
from benchmarks.measuring import process_status
from benchmarks.real_window import fresh_window, in_event_loop, wait
from workbench.games.export import Camera
from workbench.games.painter import Scene
from workbench.study.lessons import shipped_lessons
from workbench.study.loading import examples
from workbench.ui.arena.page import Arena
from workbench.ui.places.analyse import AnalysePlace
from workbench.ui.places.desk import ANALYSE, ARENA, LEARN, TRAIN
from workbench.ui.places.learn import LearnPlace
from workbench.ui.places.train import TrainPlace
from workbench.ui.play.seats import SeatDialog
from workbench.ui.window.frame import PLACES, MainWindow
from workbench.ui.window.switcher import Switcher

WidgetT = TypeVar("WidgetT", bound=QWidget)
_QUIT = "Ctrl+Q"  # It would end the test.
_SCHEMES = ("file", "http", "https", "mailto")
_RUBBISH = (
    *("", " ", "\0", "{}", "[[[", "<b>", "%s{0}", "4444444", "-3", "9" * 5_000, "好🔴\u202e"),
    *("v115@", "v115@vhAAgH", "?pos=", "?patt=RB", "empty ", "0/0 r", "mcts:", "td:model=[", "1,1"),
    *("[[0, 0, 0], [0, 1, 0], [0, -1, 0]]", "d1 d2 c1", "x,b,b,o,win", ":red_circle:⬜🟡", "?s=x1"),
    *("GGGG___GGGGGGGG_GGGG?t,i,o", "4\nXXXX___XXX", "see <v115@vhAAgH>, any ideas", "rbgyph" * 5),
    *("level:n=3", "planner:goal=dig", "perfect_clear", "tbp", '{"board": [0, 1, 2]}'),
    *("[[3,12,8],[2,4]]", "[0.5:1,0.5:[2]] a2", "S . +1/. # C", "0.2 0.9 A=1/2", "c3", "0.5", "B"),
    *("human", "random", "alphabeta:depth=2", "dqn", "staged", "ppo", "self+pool", "fire,heart"),
)
_KEYS = [
    getattr(Qt.Key, f"Key_{name}")
    for name in (
        "Left",
        "Right",
        "Up",
        "Down",
        "Space",
        "Return",
        "Escape",
        "Tab",
        "Z",
        "C",
        "R",
        "M",
    )
]
_FILES = ("a.plyscope", "棋 谱.plyscope", "b.png", "c.gif", "d.csv", "rubbish.toml", "e.py", "runs")
_MATCH = """ 3 point match

 Game 1
 ann : 0                          bo : 0
  1) 31: 8/5 6/5                  64: 24/18 13/9
  2) 21: 6/4 6/5                  Doubles => 2
  3) Drops                        Wins 1 point
"""
_HANG_SECONDS, _MOST_TABS = 120, 8
_DIALOGS = ["play", "watch"]
# A run that misses one of these has not tested the window.
SIGHTS = {*PLACES, *_DIALOGS, "tabs", "line", "lesson", "drop", "training", "match"}
_TRAIN_PAGES = ("curves", "model", "games", "weakness", "runs", "experiments")
# Python's stand-ins for Qt's threads, and the daemon that watches users' code.
LASTING_THREADS = ("Dummy", "plyscope-watchdog")


class Desktop(QObject):
    """Takes the links and files that would otherwise start a browser or a file manager."""

    def __init__(self) -> None:
        super().__init__()
        self.opened: list[QUrl] = []
        for scheme in _SCHEMES:
            QDesktopServices.setUrlHandler(scheme, self, "open")  # type: ignore[arg-type]

    @Slot(QUrl)
    def open(self, url: QUrl) -> None:
        self.opened.append(url)

    def close(self) -> None:
        for scheme in _SCHEMES:
            QDesktopServices.unsetUrlHandler(scheme)


def _write_own_files(folder: Path) -> list[Path]:
    """A game of each kind, an agent, a learner, a network, homework, a class and two records."""
    shutil.copytree(resources.FOLDER / "starters", folder, ignore=shutil.ignore_patterns("_*"))
    shutil.copy(resources.FOLDER / "exercises" / "alphabeta.py", folder / "homework.py")
    (folder / "class").mkdir()
    for student in ("ann", "bo"):
        shutil.copy(folder / "agent.py", folder / "class" / f"{student}.py")
    (folder / "class" / "cy.py").write_text("def choose(game, position):\n    1 / 0\n", "utf-8")
    (folder / "games.txt").write_text("4453\n44325644266513\n", "utf-8")
    (folder / "match.mat").write_text(_MATCH, "utf-8")
    return sorted(folder.iterdir())


class Monkey:
    """Files are only ever read and written inside `folder`."""

    def __init__(self, window: MainWindow, folder: Path, seed: int) -> None:
        QApplication.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
        self._window, self._folder, self._rng = window, folder, random.Random(seed)
        (folder / "rubbish.toml").write_bytes(self._rng.randbytes(200))
        self._own_files = _write_own_files(folder / "own")
        self.desktop = Desktop()
        self.done = Counter[str]()
        self.seen: set[str] = set()  # the places, and what else it must reach
        self._weights: dict[Callable[[], None], int] = {
            self.command: 30,
            self.button: 12,
            self.choose: 8,
            self.adjust: 4,
            self.click: 10,
            self.board: 12,
            self.key: 8,
            self.type_in: 3,
            self.paste: 5,
            self.example: 4,
            self.dock: 3,
            self.place: 5,
            self.tabs: 4,
            self.seat: 3,
            self.line: 3,
            self.learn: 4,
            self.drop: 3,
            self.train: 2,
            self.arena: 1,
            self.rest: 4,
        }
        self._answering = QTimer(interval=15)
        self._answering.timeout.connect(lambda: QTimer.singleShot(0, self._window, self._answer))
        self._answering.start()

    def act(self) -> None:
        (action,) = self._rng.choices(list(self._weights), list(self._weights.values()))
        self.done[action.__name__] += 1
        in_event_loop(action)
        self.seen.add(self._window.current)
        wait(self._rng.choice((0, 0, 0.005, 0.03)))
        while QApplication.activeModalWidget() or QApplication.activePopupWidget():
            wait(0.02)

    def follow(self, window: MainWindow) -> None:
        """To the window that a change of language has made."""
        self._window = window

    def close(self) -> None:
        self._answering.stop()
        self.desktop.close()

    def command(self) -> None:
        actions = self._window.commands.actions
        self._rng.choice([a for a in actions if a.shortcut().toString() != _QUIT]).trigger()

    def button(self) -> None:
        if button := self._any(QAbstractButton):
            button.click()

    def choose(self) -> None:
        if box := self._any(QComboBox):
            self._choose_in(box)

    def adjust(self) -> None:
        if box := self._any(QAbstractSpinBox):
            box.stepBy(self._rng.randint(-3, 3))
        if slider := self._any(QSlider):
            slider.setValue(self._rng.randint(0, slider.maximum()))

    def click(self) -> None:
        """In a table, on tabs, or on anything else that answers the mouse itself."""
        widgets = (w for w in self._window.findChildren(QWidget) if w.isVisible())
        painted = [w for w in widgets if "mousePressEvent" in vars(type(w))] or [self._window]
        others = self._any(QAbstractItemView), self._any(QTabBar)
        view = self._rng.choice([self._rng.choice(painted), *others])
        if view:
            self._use_mouse(view.viewport() if isinstance(view, QAbstractScrollArea) else view)

    def board(self) -> None:
        if self._window.panel.view.isVisible():
            self._use_mouse(self._window.panel.view)

    def key(self) -> None:
        QTest.keyClick(QApplication.focusWidget() or self._window, self._rng.choice(_KEYS))

    def type_in(self) -> None:
        if field := self._any(QLineEdit):
            field.setFocus()
            field.selectAll()
            field.insert(self._text())
            QTest.keyClick(field, Qt.Key.Key_Return)

    def paste(self) -> None:
        data, document = QMimeData(), self._window.document
        if (kind := self._rng.random()) < 0.1:
            data.setImageData(
                Camera(document.game, self._window.appearance.theme, 300).image(
                    Scene(document.position)
                )
            )
        elif kind < 0.2:
            data.setImageData(
                QImage(
                    self._rng.randbytes(4 * 64 * 64),
                    64,
                    self._rng.randint(1, 64),
                    QImage.Format.Format_RGB32,
                ).copy()
            )
        else:
            data.setText(self._text())
        self._window.desk.transfer.load_data(data)

    def example(self) -> None:
        self._window.desk.transfer.load_example(self._rng.choice(examples()))

    def dock(self) -> None:
        if dock := self._any(QDockWidget):
            dock.close() if self._rng.random() < 0.7 else dock.setFloating(not dock.isFloating())
        self._window.resize(self._rng.randint(900, 1400), self._rng.randint(600, 800))

    def place(self) -> None:
        unseen = [name for name in PLACES if name not in self.seen]
        self._window.show_place(self._rng.choice(unseen or [*PLACES]))

    def tabs(self) -> None:
        tabs = self._analyse().tabs
        bar, kind = tabs.bar, self._rng.random()
        index = self._rng.randrange(bar.count())
        if kind < 0.3 or bar.count() == 1:
            tabs.add_button.click()
        elif kind < 0.6 or bar.count() > _MOST_TABS:
            bar.tabCloseRequested.emit(index)
        elif kind < 0.9:
            bar.setCurrentIndex(index)
        else:
            bar.moveTab(index, self._rng.randrange(bar.count()))
        self.seen.add("tabs")

    def seat(self) -> None:
        toolbar = self._analyse().toolbar
        name = self._rng.choice([n for n in _DIALOGS if n not in self.seen] or _DIALOGS)
        (toolbar.play_button if name == "play" else toolbar.watch_button).click()
        if isinstance(dialog := QApplication.activeModalWidget(), SeatDialog):
            for _ in range(self._rng.randint(0, 3)):
                box = self._rng.choice([b for b in dialog.findChildren(QComboBox) if b.isVisible()])
                self._choose_in(box)
            dialog.here_box.setChecked(self._rng.random() < 0.5)
            dialog.start_button.click()
            self.seen.add(name)

    def line(self) -> None:
        table, bar = self._analyse().candidates.table, self._window.panel.line_bar
        if not table.candidates:
            self.example()
            self._window.analyser.set_on(True)
            wait(0.3)
        if table.candidates and table.isEnabled():
            table.clicked.emit(table.cells.index(self._rng.randrange(len(table.candidates)), 0))
        steps = bar.back_button, bar.forward_button, bar.forward_button
        last = self._rng.choice([bar.forward_button, bar.play_button, bar.close_button])
        for button in (*self._rng.choices(steps, k=self._rng.randint(0, 5)), last):
            if button.isVisible():
                button.click()
                self.seen.add("line")

    def learn(self) -> None:
        self._window.show_place(LEARN)
        place = self._window.part(LearnPlace)
        if "lesson" not in self.seen or self._rng.random() < 0.5:
            place.lessons.open(self._rng.choice(shipped_lessons()))
            for _ in range(self._rng.randint(0, 6)):
                place.lessons.go_on()
            self.seen.add("lesson")
            return
        self._rng.choice(list(place.course.world_buttons.values())).click()
        place.steps_panel.playback.advance(self._rng.choice((0, 1, 10)))
        if self._rng.random() < 0.4:
            place.steps_panel.tabs.editor.field.setPlainText(self._text())

    def drop(self) -> None:
        """One of a user's own files or folders, on whichever place is showing."""
        data = QMimeData()
        data.setUrls([QUrl.fromLocalFile(self._rng.choice(self._own_files))])
        button, keys = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
        self._window.dropEvent(QDropEvent(QPoint(), Qt.DropAction.CopyAction, data, button, keys))
        self.seen.add("drop")

    def train(self) -> None:
        self._window.show_place(TRAIN)
        place = self._window.part(TrainPlace)
        controls = place.training
        if "training" not in self.seen or self._rng.random() < 0.3:
            controls.start_button.click()
            self.seen.add("training")
        elif self._rng.random() < 0.3:
            self._rng.choice([controls.stop_button, controls.weakness_button]).click()
        else:
            place.show_page(self._rng.choice(_TRAIN_PAGES))

    def arena(self) -> None:
        self._window.show_place(ARENA)
        arena = self._window.part(Arena)
        (arena.stop_button if arena.task.is_busy else arena.start_button).click()
        self.seen.add("match")

    def rest(self) -> None:
        for dialog in self._window.findChildren(QDialog):
            dialog.close()
        wait(self._rng.uniform(0, 0.5))

    def _analyse(self) -> AnalysePlace:
        self._window.show_place(ANALYSE)
        return self._window.part(AnalysePlace)

    def _choose_in(self, box: QComboBox) -> None:
        if box.count():
            box.setCurrentIndex(self._rng.randrange(box.count()))
            box.activated.emit(box.currentIndex())

    def _any(self, kind: type[WidgetT]) -> WidgetT | None:
        usable = [w for w in self._window.findChildren(kind) if w.isVisible() and w.isEnabled()]
        return self._rng.choice(usable) if usable else None

    def _text(self) -> str:
        text = self._rng.choice([*_RUBBISH, *(example.position for example in examples())])
        place = self._rng.randint(0, len(text))
        return text if self._rng.random() < 0.6 else text[:place] + text[place + 1 :]

    def _use_mouse(self, widget: QWidget) -> None:
        start, end = (
            QPoint(self._rng.randint(0, widget.width()), self._rng.randint(0, widget.height()))
            for _ in range(2)
        )
        QTest.mouseMove(widget, start)
        if (kind := self._rng.random()) < 0.15:
            reason = QContextMenuEvent.Reason.Mouse
            QApplication.sendEvent(
                widget, QContextMenuEvent(reason, start, widget.mapToGlobal(start))
            )
        elif kind < 0.7:
            QTest.mouseClick(widget, Qt.MouseButton.LeftButton, pos=start)
        else:
            QTest.mousePress(widget, Qt.MouseButton.LeftButton, pos=start)
            QTest.mouseMove(widget, end)
            QTest.mouseRelease(widget, Qt.MouseButton.LeftButton, pos=end)

    def _answer(self) -> None:
        rng, asking = (
            self._rng,
            QApplication.activePopupWidget() or QApplication.activeModalWidget(),
        )
        if isinstance(asking, QMenu) and asking.actions():
            action = rng.choice(asking.actions())
            asking.close()  # first, as a click does, since the action may open a dialog
            action.trigger()
        elif isinstance(asking, QMessageBox):
            rng.choice(asking.buttons()).click()
        elif isinstance(asking, QFileDialog) and rng.random() < 0.7:
            asking.setDirectory(str(self._folder))
            if field := asking.findChild(QLineEdit, "fileNameEdit"):
                field.setText(str(self._folder / rng.choice(_FILES)))
                asking.accept()
        elif (
            isinstance(asking, QDialog)
            and not isinstance(asking, QFileDialog)
            and rng.random() < 0.9
        ):
            if rng.random() < 0.1:
                rng.choice(asking.findChildren(QAbstractButton)).click()
        elif asking:
            asking.close()


def main(minutes: float = 30, seed: int = 1) -> int:
    errors = logging.handlers.BufferingHandler(10**6)
    logging.getLogger("plyscope").addHandler(errors)
    logging.getLogger("plyscope").addHandler(logging.StreamHandler())
    faulthandler.enable()
    with fresh_window() as window:
        monkey = Monkey(window, Path(os.environ["PLYSCOPE_HOME"]), seed)
        switcher = Switcher(window)
        switcher.replaced.connect(monkey.follow)
        for tenth in range(1, 11):
            until, longest, memory = time.time() + 6 * minutes, 0.0, []
            while (started := time.time()) < until:
                faulthandler.dump_traceback_later(_HANG_SECONDS, exit=True)
                monkey.act()
                longest = max(longest, time.time() - started)
                memory.append(process_status("VmRSS") / 1024)
            print(
                f"{tenth * minutes / 10:g} min: {monkey.done.total():,} actions, the longest "
                f"{longest:.1f} s; {min(memory):.0f} to {max(memory):.0f} MB, "
                f"{process_status('Threads'):.0f} threads, "
                f"{len(QApplication.allWidgets())} widgets, {len(errors.buffer)} errors",
                flush=True,
            )
        monkey.close()
    faulthandler.cancel_dump_traceback_later()
    left = [t.name for t in threading.enumerate()[1:] if not t.name.startswith(LASTING_THREADS)]
    print(f"threads left after closing: {left or 'none'}")
    print(f"not reached: {', '.join(SIGHTS - monkey.seen) or 'nothing'}")
    return int(bool(errors.buffer or left or SIGHTS - monkey.seen))


if __name__ == "__main__":
    sys.exit(main(*map(float, sys.argv[1:2]), *map(int, sys.argv[2:3])))  # type: ignore[arg-type]
