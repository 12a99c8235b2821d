"""Users' code in the window: opening its files, and reloading them when they are saved."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path
from typing import Any, Self

from PySide6.QtCore import QObject, QTimer, Signal

from agents.catalog import AGENTS, load_agent_file, load_code_file
from agents.models.own_files import LOADED, OwnFile, load_own_file
from engines.catalog import GAMES, make_game
from engines.game import Game
from engines.support.errors import PlyscopeError, SettingError
from engines.support.spec import parse_spec
from engines.support.translation import counted, tr
from engines.support.user_code import file_version
from workbench.control.analyser import Analyser
from workbench.study.document import Document
from workbench.study.replaying import replayed
from workbench.study.tree import Study

# Looking works for every editor and disk, where a watcher loses a file that is saved by renaming.
_LOOK_MS = 300


class CodeFiles(QObject):
    noted = Signal(str)
    failed = Signal(str)
    learning_reloaded = Signal()
    reloading_game = Signal()  # What was said of its old file no longer holds.

    def __init__(self, document: Document, analyser: Analyser, parent: QObject) -> None:
        super().__init__(parent)
        self._document = document
        self._analyser = analyser
        self._versions: dict[Path, tuple[str, ...]] = {}
        self._outdated: set[Study] = set()  # in other tabs when their game was reloaded
        # Keeps the window alive while another process runs a file. It may raise PlyscopeError.
        self.waiting: Callable[[Path], AbstractContextManager[Any]] = nullcontext
        self._is_loading = False
        self._timer = QTimer(self, interval=_LOOK_MS)
        self._timer.timeout.connect(self._look)
        self._timer.start()
        self._look()

    def open(self, path: Path) -> OwnFile | None:
        """A game gets a new study, and an agent takes over the analysis.

        Returns the file if it holds a learner or a network. Raises PlyscopeError.
        """
        with self._loading(path):
            game, agent, learning = load_code_file(path, self._document.game)
        if game:
            self._document.open(Study.new(game))
        elif agent and agent.can_play(self._document.game):
            self._analyser.set_agent(agent.name)
        elif not learning:
            raise SettingError("the agent {} cannot play {}", path.name, self._document.game.spec)
        self.noted.emit(tr("loaded {}; it is reloaded whenever you save it", path.name))
        return learning

    def load_game(self, path: Path) -> Game[Any, Any]:
        """Without opening a study of it. Raises PlyscopeError."""
        with self._loading(path):
            return make_game(path)

    @contextmanager
    def _loading(self, path: Path) -> Iterator[None]:
        self._versions[path.resolve()] = file_version(path.resolve())
        self._is_loading = True
        try:
            with self.waiting(path):
                yield
        finally:
            self._is_loading = False

    def close(self) -> None:
        self._timer.stop()

    def take_over(self, old: Self) -> None:
        self._outdated = set(old._outdated)

    def _look(self) -> None:
        if self._is_loading:
            return
        if (study := self._document.study) in self._outdated and study.game.file:
            self._outdated.remove(study)
            self._versions[study.game.file] = ()
        entries = (*GAMES.files.values(), *AGENTS.files.values())
        for path in {entry.file for entry in entries if entry.file} | {f.path for f in LOADED}:
            version = file_version(path)
            if self._versions.setdefault(path, version) != version and path.is_file():
                try:
                    self.noted.emit(self._reload(path))
                except PlyscopeError as error:
                    self.failed.emit(str(error))

    def _reload(self, path: Path) -> str:
        document = self._document
        note = tr("reloaded {}", path.name)
        was_saved = bool(self._versions[path])  # and is not just read again for this tab
        if any(entry.file == path for entry in GAMES.files.values()):
            self.reloading_game.emit()
            game = self.load_game(path)
            others = (tab.study for tab in document.tabs if tab is not document.tab)
            if was_saved:
                self._outdated |= {study for study in others if study.game.file == path}
            if document.game.file == path:
                values = document.game.settings.changed().items()
                kept = {name: value for name, value in values if name in game.settings.values()}
                study, lost = replayed(
                    document.study, document.node, type(game)(game.read_settings(kept))
                )
                if any(node.review for node in document.study.root.subtree()):
                    note += "; " + tr("its analyses and grades no longer hold, and are left out")
                document.reopen(study)
                if lost:
                    note += "; " + tr(
                        "the new rules leave out {}, which Undo brings back",
                        counted(lost, "position"),
                    )
        if any(file.path == path for file in LOADED):
            with self._loading(path):
                load_own_file(path)
            self.learning_reloaded.emit()
        if str(path) in AGENTS.files:
            with self._loading(path):
                load_agent_file(path, document.game)
            if parse_spec(self._analyser.agent_spec)[0] == str(path):
                self._analyser.set_agent(self._analyser.agent_spec)
        return note
