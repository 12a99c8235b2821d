"""The main window: the rail, the place that it has chosen, and the menus that go with that."""

from collections.abc import Sequence
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import NamedTuple, Self

from PySide6.QtCore import QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QIcon
from PySide6.QtWidgets import QMainWindow, QVBoxLayout, QWidget

import resources
from engines.support.translation import tr, translatable
from workbench.control.task import Task
from workbench.control.training import TrainingSession
from workbench.control.worker import AnalysisWorker
from workbench.games.catalog import view_for
from workbench.study.document import Document
from workbench.study.home import home
from workbench.study.titles import study_title
from workbench.study.tree import Study
from workbench.ui.analyse.keeping import resumed
from workbench.ui.analyse.transfer import local_paths
from workbench.ui.common.help import Help
from workbench.ui.places.desk import (
    ANALYSE,
    ARENA,
    HOME,
    LEARN,
    LIBRARY,
    TRAIN,
    WITH_BOARD,
    Desk,
    Kind,
    Place,
)
from workbench.ui.window import preferences
from workbench.ui.window.appearance import Appearance
from workbench.ui.window.faults import Faults
from workbench.ui.window.menus import menus_of
from workbench.ui.window.notices import NoticeBar
from workbench.ui.window.rail import Rail
from workbench.widgets.actions import Actions, Command, Commands, Menu, Needs, offer
from workbench.widgets.basic import message_box, row
from workbench.widgets.parts import Part


class _Stop(NamedTuple):
    """A place on the rail. Its module has its name, and is imported when it is first shown."""

    kind: str
    icon: str
    title: str
    keys: str  # apart by spaces
    menu: str = translatable("&Game")


PLACES = {
    HOME: _Stop("HomePlace", "home-outline", translatable("Home"), "Ctrl+1"),
    ANALYSE: _Stop("AnalysePlace", "magnify", translatable("Analyse"), "Ctrl+2 F5"),
    LIBRARY: _Stop(
        "LibraryPlace", "bookshelf", translatable("Library"), "Ctrl+3", translatable("&Library")
    ),
    ARENA: _Stop(
        "ArenaPlace", "trophy-outline", translatable("Arena"), "Ctrl+4", translatable("&Arena")
    ),
    TRAIN: _Stop(
        "TrainPlace", "chart-line", translatable("Train"), "Ctrl+5 F6", translatable("&Train")
    ),
    LEARN: _Stop(
        "LearnPlace", "school-outline", translatable("Learn"), "Ctrl+6 F4", translatable("&Learn")
    ),
}


def end_threads(widget: QWidget) -> None:
    workers, tasks = widget.findChildren(AnalysisWorker), widget.findChildren(Task)
    for worker in workers:
        worker.begin_closing()
    for task in tasks:
        task.cancel()
    for thread in (*workers, *tasks):
        thread.wait()


class MainWindow(QMainWindow):
    def __init__(
        self, study: Study | None = None, notes: Sequence[str] = (), old: Self | None = None
    ) -> None:
        """Without a study, it opens where it was closed or, the first time, at Home.

        In place of an `old` window, it has that one's studies, their keeper and its training.
        """
        super().__init__()
        self._store = preferences.open_store()
        self._keeper = preferences.Keeper(self._store, self._remembered, self)
        self.saved = self._keeper.saved
        self.notices = NoticeBar(self, self._reopen)
        self.notices.restore(self.saved)  # first, since a study may need its encoding
        self.resize(1280, 720)
        self.appearance = Appearance(self, self._store)
        self._asks_before_closing = True
        self.is_closed = False
        self.places: dict[str, Place] = {}
        self.current = ""

        document, keeper, told = (
            (old.document, old.desk.keeping.keeper, "") if old else resumed(self.saved, study)
        )
        self.document: Document = document
        self.session: TrainingSession = old.session if old else TrainingSession(self)
        self._node = self.document.node
        self._game = self.document.game
        desk = Desk(self, self.document, self.session, keeper, self.saved, self.place)
        self.desk: Desk = desk
        self.analyser = desk.analyser
        self.panel = desk.panel
        self.faults = Faults(self, home() / "plyscope.log", keeper.flush)
        self.help = Help(self, self.document, lambda: self.commands.keys_by_menu())
        for part in (self.notices, self.appearance, self.help):
            desk.add(part)
        self.commands: Actions = Actions(
            self, self._is_met, lambda panel: self.here.bring_up(panel)
        )
        self._start_timer: QTimer = QTimer(self, singleShot=True, interval=5)
        self._lay_out()
        self._connect()

        desk.game_parts()
        self.analyser.reconsider()  # What the study holds shows at once.
        first = old.current if old else ANALYSE if study else self.saved("place")
        # A window that had no places yet was always left at the board.
        has_work = self.saved("game") or any(t.study.is_users_own for t in self.document.tabs)
        self._show(first if first in PLACES else ANALYSE if has_work else HOME)
        for tab in self.document.tabs:
            if tab.study.path:
                desk.files.remember(tab.study.path)
        self._keeper.start()
        desk.keeping.note()
        self._on_document()
        notes = (*(notes or (() if old else self.document.study.notes)), told)
        if note := "; ".join(filter(None, notes)):
            self.panel.show_note(note)
        if refusal := preferences.refusal():
            self.panel.show_error(refusal)
        # The window is drawn before the search, whose loading competes with it for a moment.
        self._start_timer.start()

    @property
    def here(self) -> Place:
        return self.places[self.current]

    def place(self, name: str) -> Place:
        if name not in self.places:
            kind = getattr(import_module(f"workbench.ui.places.{name}"), PLACES[name].kind)
            self.places[name] = place = kind(self.desk)
            place.changed.connect(self.commands.refresh)
        return self.places[name]

    def part(self, kind: type[Kind]) -> Kind:
        return next(part for part in self.desk.parts if isinstance(part, kind))

    def show_place(self, name: str) -> None:
        """Analysis rests elsewhere: a learner needs the cores, and a lesson has questions."""
        if name == self.current:
            return
        if not self._start_timer.isActive():
            self.here.leave()
        self._start_timer.stop()
        if {name, self.current} != {HOME, ANALYSE}:
            self.analyser.set_on(False)
        self._dismiss_error()
        self._show(name)
        self.here.enter()

    def _show(self, name: str) -> None:
        place = self.place(name)
        self.current = name
        for other in self.places.values():
            if other is not place:
                other.hide()
        if self._stage.indexOf(place) < 0:
            self._stage.addWidget(place, 1)
        place.show()
        self.rail.mark(name)
        self._build_menus()
        place.page.setFocus()

    def _lay_out(self) -> None:
        self.rail = Rail(
            {name: (s.icon, tr(s.title), s.keys.split()[0]) for name, s in PLACES.items()}
        )
        self._stage = QVBoxLayout()
        self._stage.addWidget(self.desk.keeping.warning)
        layout = row(self.rail)
        layout.setSpacing(0)
        layout.addLayout(self._stage, 1)
        self.setCentralWidget(middle := QWidget())
        middle.setLayout(layout)
        self.setWindowIcon(QIcon(str(resources.FOLDER / "icon.svg")))
        self.setAcceptDrops(True)

    def _connect(self) -> None:
        desk, look_button = self.desk, self.rail.look_button
        self._start_timer.timeout.connect(lambda: self.here.enter())
        self.rail.chosen.connect(self.show_place)
        look_button.clicked.connect(lambda: offer(look_button, self.appearance.commands()["view"]))
        desk.place_wanted.connect(self.show_place)
        desk.page_wanted.connect(lambda name: self.here.show_page(name))
        desk.help_wanted.connect(self.help.show_manual)
        desk.saving_wanted.connect(lambda: self._keeper.save())
        desk.transfer.before_loading = self.notices.dismiss
        desk.transfer.opened.connect(self._show_board)
        self.document.listeners.append(self._on_document)
        self.analyser.changed.connect(self.commands.refresh)
        self.panel.editing_changed.connect(self.commands.refresh)
        self.panel.failed.connect(self._tell_elsewhere)
        self.desk.code_files.noted.connect(self._dismiss_error)
        self.desk.code_files.reloading_game.connect(self.notices.dismiss)
        self.faults.users_code_failed.connect(self.panel.show_error)

    def _build_menus(self) -> None:
        view = view_for(self.document.game)
        declared = [
            member.part.commands()
            for member in self.desk.members
            if self.current in (member.places or PLACES) and member.view in (None, view)
        ]
        self.commands.set_menus(
            menus_of([*declared, self._own_commands()], tr(PLACES[self.current].menu))
        )

    def _own_commands(self) -> Commands:
        def going(name: str, stop: _Stop) -> Command:
            return Command(
                tr(stop.title),
                partial(self.show_place, name),
                stop.keys.split(),
                checked=lambda: self.current == name,
            )

        def export() -> None:
            getattr(self.here.page, "export", self.desk.exports.ask)()

        def step_through() -> None:
            self.show_place(LEARN)
            self.here.show_search()
            self.here.page.setFocus()

        def find_weakness() -> None:
            game, spec = self.document.game, self.analyser.agent_spec
            self.show_place(TRAIN)
            self.here.find_weakness(game, spec)

        can_export = self.current not in (HOME, LIBRARY, ARENA)
        has_board = self.current in WITH_BOARD
        steps = Command(tr("Show the search step by step"), step_through, ["Shift+F4"])
        analysis: list[Command | Menu | None] = [steps]
        if self.document.game.player_count == 2:
            analysis.append(Command(tr("Find this agent's weakness"), find_weakness))
        return {
            "file": [
                *([Command(tr("Export…"), export, ["Ctrl+Shift+E"]), None] if can_export else []),
                Command(tr("Quit"), self.close, ["Ctrl+Q"]),
            ],
            "view": [going(name, stop) for name, stop in PLACES.items()],
            "analysis": analysis if has_board else [],
        }

    def _is_met(self, needs: Needs) -> bool:
        has_board = self.here.page is self.panel and (needs is Needs.BOARD or not self.panel.editor)
        return needs is Needs.NOTHING or has_board

    def _show_board(self) -> None:
        """A position that is pasted or opened should be seen."""
        if self.current not in WITH_BOARD:
            self.show_place(ANALYSE)

    def _tell_elsewhere(self, error: str) -> None:
        if self.here.page is not self.panel:
            self.notices.show_error(error)

    def _dismiss_error(self) -> None:
        if self.notices.text.property("role") == "error":
            self.notices.dismiss()

    def _on_document(self) -> None:
        document, study = self.document, self.document.study
        is_new_game = study.game is not self._game
        self._game = study.game
        has_moved = document.node is not self._node
        self._node = document.node
        if is_new_game:
            self.desk.game_parts()
            for place in list(self.places.values()):
                place.suit_game()
            self._build_menus()
        if has_moved:
            self._show_board()
        self.setWindowTitle(
            f"{study_title(study)}{' •' if study.path and study.is_unsaved else ''} – Plyscope"
        )
        self.commands.refresh()

    def _reopen(self, file: Path) -> None:
        """A lesson and an experiment are each read again by the part that lists them."""
        if not any(part.reopen(file) for part in self.desk.parts):
            self.desk.transfer.load_file(file)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        data = event.mimeData()
        if data.hasUrls() or data.hasText() or data.hasImage():
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        paths = local_paths(event.mimeData())
        if not (paths and self.here.take_files(paths)):
            self.desk.transfer.load_data(event.mimeData())

    def close_without_asking(self) -> None:
        """Close when nobody is there to answer. The next launch restores unsaved work."""
        self._asks_before_closing = False
        self.close()

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.is_closed:
            return
        self.panel.transport.pause()
        if self._asks_before_closing and not self.desk.files.may_close():
            event.ignore()
            return
        self.remember()
        self.appearance.close()
        self.retire()
        self.desk.keeping.keeper.close()
        if failure := self.session.close():
            message_box(None, tr("The training could not be saved"), failure).exec()
        self.faults.close()
        event.accept()

    def _remembered(self) -> dict[str, object]:
        return {key: value for part in self.desk.parts for key, value in part.remembered().items()}

    def remember(self) -> None:
        """The library has the tabs. The one in front is noted here too, for a second window."""
        path, game = self.document.study.path, self.document.game
        front = {"study": str(path.resolve()) if path else "", "game": game.spec}
        front["position"] = game.text(self.document.position)
        self._keeper.save(front | {"place": self.current, "geometry": self.saveGeometry()})

    def take_over(self, old: Self) -> None:
        """What a launch would not restore. `old` is only read, so it can go on if this fails."""
        if not (old.isMaximized() or old.isFullScreen()):
            self.setGeometry(old.geometry())  # What was remembered has been fitted to the screen.
        for name in old.places:
            self.place(name)
        for view in old.desk.views_in_use:
            self.desk.game_parts(view)
        twins: dict[type, Part] = {type(part): part for part in old.desk.parts}
        for part in self.desk.parts:
            part.take_over(twins[type(part)])
        self.show()
        self.here.page.setFocus()
        self._start_timer.stop()
        self.analyser.set_on(old.analyser.is_on or old._start_timer.isActive())
        self.desk.game_loop.take_over(old.desk.game_loop)
        self.desk.code_files.take_over(old.desk.code_files)

    def retire(self) -> None:
        """End all but the training and the keeper, which another window may have now."""
        self.is_closed = True
        self._keeper.stop()
        self.desk.game_loop.pause()
        self.analyser.blockSignals(True)  # A search may still report.
        for part in self.desk.parts:
            part.retire()
        self._start_timer.stop()
        self.desk.code_files.close()
        self.hide()  # The threads may need a moment, and the user need not watch.
        end_threads(self)
