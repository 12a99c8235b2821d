"""The user's record against the levels, and the level to try next."""

from typing import Any, Self

from PySide6.QtCore import QObject, Signal

from engines.game import Game
from engines.support.errors import PlyscopeError
from engines.support.translation import tr
from workbench.control.game_loop import GameLoop
from workbench.study.document import Document
from workbench.study.record import (
    Result,
    Results,
    fair_result,
    record_at,
    suggested_level,
)
from workbench.study.tree import Study


class Sparring(QObject):
    failed = Signal(str)

    def __init__(self, document: Document, game_loop: GameLoop, parent: QObject) -> None:
        super().__init__(parent)
        self._document = document
        self._game_loop = game_loop
        self._file = Results(self.failed.emit)
        self._counted: Study | None = None
        self.has_counted = False  # whether the last game that ended went into the record
        self._node = document.node
        document.listeners.append(self._on_document)

    def suggestion(self, game: Game[Any, Any]) -> int:
        return suggested_level(self._read(), game.spec)

    def record_text(self, game: Game[Any, Any], level: int) -> str:
        own = record_at(self._read(), game.spec, level)
        return (
            tr("Against this level you have won {}, drawn {} and lost {}.", *own)
            if any(own)
            else ""
        )

    def take_over(self, old: Self) -> None:
        self._counted = old._counted
        self.has_counted = old.has_counted

    def _read(self) -> list[Result]:
        try:
            return self._file.read()
        except PlyscopeError as error:
            self.failed.emit(str(error))
            return []

    def _on_document(self) -> None:
        """A study counts once, so that its last moves cannot be played again for the record."""
        document = self._document
        humans = self._game_loop.humans
        is_new = self._document.node is not self._node
        self._node = document.node
        if (
            not (is_new and document.has_played and len(humans) == 1)
            or document.study is self._counted
        ):
            return
        if not self._game_loop.is_over or self._game_loop.is_between_games or document.study.path:
            return
        self._counted = document.study
        result = fair_result(document.study, document.node, *humans)
        self.has_counted = result is not None
        try:
            if result:
                with self._file.changing() as results:
                    results.append(result)
        except PlyscopeError as error:
            self.failed.emit(str(error))
