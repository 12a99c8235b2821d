"""What every place shares: the open studies, the board, the agents and the list of parts."""

from collections.abc import Callable, Collection
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from agents.arena.hand_ins import holds_agents
from agents.models.own_files import OwnFile
from engines.game import Game
from engines.support.errors import PlyscopeError
from engines.support.files import write_atomically
from engines.support.translation import tr
from workbench.control.analyser import Analyser
from workbench.control.code_files import CodeFiles
from workbench.control.game_loop import GameLoop
from workbench.control.training import TrainingSession
from workbench.games.bench import Bench, GameParts
from workbench.games.catalog import view_for
from workbench.games.view import GameView
from workbench.library.keeper import StudyKeeper
from workbench.study.document import Document
from workbench.study.loading import starter
from workbench.ui.analyse.board_commands import BoardCommands
from workbench.ui.analyse.board_panel import BoardPanel
from workbench.ui.analyse.exports import Exports
from workbench.ui.analyse.files import Files
from workbench.ui.analyse.keeping import Keeping
from workbench.ui.analyse.selector import Selector
from workbench.ui.analyse.transfer import Transfer
from workbench.ui.common.loading import loading_dialog
from workbench.ui.common.pages import Offer
from workbench.ui.play.seats import Seats
from workbench.widgets.basic import Saved
from workbench.widgets.parts import Part

HOME, ANALYSE, LIBRARY = "home", "analyse", "library"
ARENA, TRAIN, LEARN = "arena", "train", "learn"
WITH_BOARD = ANALYSE, LEARN
Kind = TypeVar("Kind", bound=Part)


class Member(NamedTuple):
    """A part, and where its commands are offered."""

    part: Part
    places: Collection[str] = ()  # everywhere, if empty
    view: GameView[Any] | None = None  # only while a game of that kind is open


class Desk(QObject):
    place_wanted = Signal(str)
    page_wanted = Signal(str)  # of the place that is showing
    help_wanted = Signal(str)  # a page of the manual
    saving_wanted = Signal()  # of the settings

    def __init__(
        self,
        window: QWidget,
        document: Document,
        session: TrainingSession,
        keeper: StudyKeeper,
        saved: Saved,
        place: Callable[[str], "Place"],
    ) -> None:
        """`place` gives one by its name, and builds it if need be."""
        super().__init__(window)
        self.document = document
        self.session = session
        self.saved = saved
        self.place = place
        self.members: list[Member] = []
        self._game_parts: dict[GameView[Any], GameParts] = {}
        # A widget waits here until a page shows it, and so belongs to the window from the start.
        self.attic = QWidget(window)
        self.attic.hide()
        self.analyser = analyser = Analyser(document, self)
        self.game_loop = game_loop = GameLoop(document, analyser, self)
        self.panel = panel = self.add(BoardPanel(document, analyser, game_loop), *WITH_BOARD)
        panel.setParent(self.attic)
        self.add(panel.screenshot)
        self.keeping = keeping = self.add(Keeping(document, keeper, panel))
        self.files = files = Files(document, panel, keeper)
        self.code_files = CodeFiles(document, analyser, self)
        self.code_files.waiting = partial(loading_dialog, window)
        self.transfer = self.add(Transfer(document, panel, files, keeping, self.code_files))
        self.add(files, *WITH_BOARD)
        self.board_commands = self.add(
            BoardCommands(document, panel, analyser, game_loop), *WITH_BOARD
        )
        self.exports = self.add(Exports(document, analyser, panel, files), *WITH_BOARD)
        self.selector = self.add(Selector(document, analyser, self.attic))
        self.seats = self.add(Seats(document, analyser, game_loop, self.selector, panel), ANALYSE)
        self._connect()

    @property
    def parts(self) -> list[Part]:
        return [member.part for member in self.members]

    def add(self, part: Kind, *places: str, view: GameView[Any] | None = None) -> Kind:
        self.members.append(Member(part, places, view))
        part.restore(self.saved)
        return part

    def game_parts(self, view: GameView[Any] | None = None) -> GameParts:
        """Those of the open game, unless another `view` is named. Each game's are made once."""
        view = view or view_for(self.document.game)
        if view not in self._game_parts:
            own = self._game_parts[view] = view.parts(self._bench())
            for _, widget in (*own.pages.values(), *filter(None, [own.controls])):
                widget.setParent(self.attic)
            for bar in own.bars:
                self.panel.add_bar(bar)
            for part in own.parts:
                self.add(part, *WITH_BOARD, view=view)
            # The new parts have not heard how things stand.
            self.document.note_change()
            self.analyser.changed.emit()
        return self._game_parts[view]

    @property
    def views_in_use(self) -> list[GameView[Any]]:
        return list(self._game_parts)

    def board_pages(self) -> Offer:
        """The board, and the open game's own pages."""
        pages = {"board": (tr("Board"), self.panel), **self.game_parts().pages}
        return {name: (title, _giving(page)) for name, (title, page) in pages.items()}

    def _bench(self) -> Bench:
        return Bench(
            *(self.document, self.analyser, self.game_loop, self.panel),
            *(self.selector.agent_choices, self.files.ask_for_name, self.selector.choose_game),
            *(self.seats.seat_person, self.page_wanted.emit, self.saving_wanted.emit),
        )

    def _take_many(self, paths: list[Path]) -> None:
        name = ARENA if holds_agents(paths) else LIBRARY
        self.place_wanted.emit(name)
        self.place(name).take_files(paths)

    def _take_learning(self, file: OwnFile) -> None:
        self.place_wanted.emit(TRAIN)
        self.place(TRAIN).take_learning(file)

    def _take_homework(self, path: Path) -> None:
        self.place_wanted.emit(LEARN)
        self.place(LEARN).take_files([path])

    def write_starter(self, kind: str) -> None:
        if path := self.files.ask_for_name(tr("Save"), f"my_{kind}", {".py": "Python"}):
            try:
                write_atomically(path, starter(kind, path))
            except PlyscopeError as error:
                self.panel.show_error(str(error))
                return
            self.transfer.load_file(path)
            if kind in ("game", "agent"):
                note = tr("Open {} in any editor. Each save shows on the board.", path)
                self.panel.show_note(note)
            else:
                self.session.note(tr("Press Start to train it. Change {} in any editor.", path))

    def _connect(self) -> None:
        panel, selector, transfer = self.panel, self.selector, self.transfer
        for source in (self.analyser, selector, self.code_files, self.game_loop):
            source.failed.connect(panel.show_error)
        self.code_files.noted.connect(panel.show_note)
        self.analyser.recovered.connect(panel.clear_error)
        selector.mended.connect(panel.clear_error)
        selector.file_chosen.connect(transfer.load_file)
        transfer.learning_opened.connect(self._take_learning)
        transfer.homework_opened.connect(self._take_homework)
        transfer.many_dropped.connect(self._take_many)
        transfer.as_last_played = selector.as_last_played
        panel.text_entered.connect(transfer.load_text)
        panel.transport.copy_wanted.connect(transfer.copy)
        panel.transport.watch_wanted.connect(self.seats.fill_seats)
        self.seats.begun.connect(
            lambda: None if panel.isVisible() else self.place_wanted.emit(ANALYSE)
        )


class Place(QWidget):
    """A whole page of the window. It is built when it is first needed."""

    changed = Signal()  # Other commands may now apply.

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk.attic)
        self.desk = desk

    @property
    def page(self) -> QWidget:
        """What fills its middle."""
        return self

    def enter(self) -> None:
        """It has just been shown. The analysis is paused, unless this starts it."""

    def leave(self) -> None:
        pass

    def suit_game(self) -> None:
        """Another game has been opened."""

    def show_page(self, name: str) -> None:
        pass

    def bring_up(self, panel: str) -> None:
        pass

    def show_search(self) -> None:
        """The user wants to step through the analysing agent's search."""

    def find_weakness(self, game: Game[Any, Any], spec: str) -> None:
        """The user wants to know whether that agent can be beaten."""

    def take_learning(self, file: OwnFile) -> None:
        """The user has opened the file of a learner or a network."""

    def take_files(self, paths: list[Path]) -> bool:
        """Take the files of a drop. Says whether this place has a use of its own for them."""
        return False


def _giving(widget: QWidget) -> Callable[[], QWidget]:
    return lambda: widget
