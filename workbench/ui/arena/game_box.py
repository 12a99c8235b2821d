"""The Arena's choice of a game and its rules. It leaves the open study alone."""

from contextlib import suppress
from pathlib import Path
from typing import Any, Self

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFileDialog, QVBoxLayout

from engines.catalog import GAMES, stored_game
from engines.game import Game
from engines.support.errors import PlyscopeError
from engines.support.translation import tr
from engines.support.user_code import is_code_file
from workbench.control.code_files import CodeFiles
from workbench.games.bench import RulesBox
from workbench.games.catalog import view_for
from workbench.study.document import Document
from workbench.study.tree import Study
from workbench.ui.analyse.files import Files
from workbench.ui.analyse.selector import Selector
from workbench.widgets.agent_picker import TitleBox


class GameBox(TitleBox):
    changed = Signal()
    failed = Signal(str)

    def __init__(
        self, game: Game[Any, Any], files: Files, selector: Selector, code_files: CodeFiles
    ) -> None:
        super().__init__(tr("Game"))
        self._files = files
        self._selector = selector
        self._code_files = code_files
        self.document = Document(Study.new(game))
        self.rules: RulesBox | None = None
        self.rules_place = QVBoxLayout()
        self._unloaded: Path | None = None  # the user's game of the last launch, until it is needed
        self.activated.connect(self._on_activated)

    @property
    def game(self) -> Game[Any, Any]:
        return self.document.game

    @property
    def game_name(self) -> str:
        return self._unloaded.name if self._unloaded else self.game.name

    @property
    def stored(self) -> str:
        """What `restore` takes: a spec, or the path of a user's game."""
        file = self._unloaded or (self.game.file if is_code_file(self.game.name) else None)
        return str(file or self.game.spec)

    def restore(self, stored: str) -> None:
        """A user's game is listed, and not run."""
        if not is_code_file(stored):
            with suppress(PlyscopeError):
                self.choose(stored_game(stored))
        elif self.game.file != Path(stored):
            self._unloaded = Path(stored)
            self.insertItem(0, tr("Your game {}", self._unloaded.name), stored)
            self.setCurrentIndex(0)

    def take_over(self, old: Self) -> None:
        self.choose(old.game)
        if old._unloaded:
            self.restore(old.stored)

    def choose(self, game: Game[Any, Any]) -> None:
        self.document.reopen(Study.new(game))
        self._unloaded = None
        self.clear()
        for entry in GAMES:
            self.addItem(entry.shown_title(), entry.name)
        self.addItem(tr("Your own game…"))
        self.setCurrentIndex(self.findData(game.name))
        if self.rules:
            self.rules.deleteLater()
        self.rules = view_for(game).rules_box(game)
        if self.rules:
            self.rules_place.addWidget(self.rules)
            self.rules.edited.connect(self._on_rules)
        self.changed.emit()

    def load(self, file: Path) -> None:
        """Raises PlyscopeError."""
        self.choose(self._code_files.load_game(file))

    def newest(self) -> Game[Any, Any]:
        """Its file may have been saved since it was chosen. Raises PlyscopeError."""
        if self._unloaded:
            self.load(self._unloaded)
        return stored_game(self.game.spec) if self.game.file else self.game

    def _on_activated(self) -> None:
        name, title = self.currentData(), self.currentText()
        try:
            if not name:
                if file := QFileDialog.getOpenFileName(self, title, self._files.folder, "*.py")[0]:
                    self.load(Path(file))
            elif name != str(self._unloaded):
                self.choose(self._selector.game_named(name))
        except PlyscopeError as error:  # It may need an extra.
            self.failed.emit(str(error))
        self.setCurrentIndex(0 if self._unloaded else self.findData(self.game.name))

    def _on_rules(self) -> None:
        assert self.rules is not None
        self.document.reopen(Study.new(self.rules.applied_to(self.game)))
        self.changed.emit()
