"""Users' games and agents in the window: opening their files, and reloading them when saved."""

from pathlib import Path
from typing import Self

from PySide6.QtCore import QObject, QTimer, Signal

from agents.catalog import AGENTS, load_agent_file
from agents.user_agents import holds_agent, nothing_in
from engines.catalog import GAMES, make_game
from engines.plain.files import holds_game
from engines.support.errors import PlyscopeError, SettingError, UserCodeError
from engines.support.spec import parse_spec
from engines.support.translation import counted, tr
from engines.support.user_code import file_version, load_module
from workbench.control.analyser import Analyser
from workbench.study.document import Document
from workbench.study.replaying import replayed
from workbench.study.tree import Study

# Looking works for every editor and disk, where a watcher loses a file that is saved by renaming.
_LOOK_MS = 300


class CodeFiles(QObject):
    noted = Signal(str)
    failed = Signal(str)

    def __init__(self, document: Document, analyser: Analyser, parent: QObject) -> None:
        super().__init__(parent)
        self._document, self._analyser = document, analyser
        self._versions: dict[Path, tuple[int, ...]] = {}
        self._outdated: set[Study] = set()  # in other tabs when their game was reloaded
        self._timer = QTimer(self, interval=_LOOK_MS)
        self._timer.timeout.connect(self._look)
        self._timer.start()
        self._look()

    def open(self, path: Path) -> None:
        """A game gets a new study, and an agent takes over the analysis. Raises PlyscopeError."""
        module, path = load_module(path), path.resolve()
        self._versions[path] = file_version(path)
        if holds_game(module):
            if holds_agent(module):
                load_agent_file(path)
            self._document.open(Study.new(make_game(path)))
            self.noted.emit(tr("loaded {}; it is reloaded whenever you save it", path.name))
            return
        if not holds_agent(module):
            raise UserCodeError(nothing_in(module))
        agent, game = load_agent_file(path), self._document.game
        if not agent.can_play(game):
            raise SettingError("the agent {} cannot play {}", path.name, game.spec)
        self._analyser.set_agent(agent.name)
        self.noted.emit(tr("loaded {}; it is reloaded whenever you save it", path.name))

    def close(self) -> None:
        self._timer.stop()

    def take_over(self, old: Self) -> None:
        self._outdated = set(old._outdated)

    def _look(self) -> None:
        if (study := self._document.study) in self._outdated and study.game.file:
            self._outdated.remove(study)
            self._versions[study.game.file] = ()
        for path in {
            entry.file for entry in (*GAMES.files.values(), *AGENTS.files.values()) if entry.file
        }:
            version = file_version(path)
            if self._versions.setdefault(path, version) != version and path.is_file():
                try:
                    self.noted.emit(self._reload(path))
                except PlyscopeError as error:
                    self.failed.emit(str(error))
                self._versions[path] = file_version(path)

    def _reload(self, path: Path) -> str:
        document, note = self._document, tr("reloaded {}", path.name)
        if any(entry.file == path for entry in GAMES.files.values()):
            game = make_game(path)
            others = (tab.study for tab in document.tabs if tab is not document.tab)
            if self._versions[path]:  # It was saved, and is not just read again for this tab.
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
        if str(path) in AGENTS.files:
            known = load_agent_file(path).settings_type().values()
            name, given = parse_spec(self._analyser.agent_spec)
            if name == str(path):
                self._analyser.set_agent(
                    self._analyser.agent_spec if given.keys() <= known.keys() else name
                )
        return note
