"""In the Play dock: the user's record against the level that they face, and the next to try."""

from typing import Self

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from agents.knowledge.levels import TOP_LEVEL
from engines.support.errors import PlyscopeError
from engines.support.translation import tr
from workbench.control.game_loop import GameLoop
from workbench.study.document import Document
from workbench.study.record import (
    Result,
    Results,
    fair_result,
    level_of,
    record_at,
    suggested_level,
)
from workbench.study.tree import Study
from workbench.widgets.basic import button, row, status_label, tooltip


class Sparring(QWidget):
    failed = Signal(str)
    noted = Signal(str)
    level_wanted = Signal(int)

    def __init__(self, document: Document, game_loop: GameLoop) -> None:
        super().__init__()
        self._document, self._game_loop = document, game_loop
        self._file, self._results = Results(self.failed.emit), list[Result]()
        self._counted: Study | None = None
        self._node = document.node
        self.text = status_label()
        self.next_button = button("", lambda: self.level_wanted.emit(self.suggestion))
        self.setLayout(row(self.text, self.next_button, stretch=self.text))
        game_loop.changed.connect(self.refresh)
        document.listeners.append(self._on_document)

    @property
    def suggestion(self) -> int:
        return suggested_level(self._results, self._document.game.spec)

    def load(self) -> None:
        try:
            self._results = self._file.read()
        except PlyscopeError as error:
            self.failed.emit(str(error))

    def take_over(self, old: Self) -> None:
        self._counted = old._counted

    def refresh(self) -> None:
        game, game_loop = self._document.game, self._game_loop
        level = next(filter(None, map(level_of, game_loop.seats.values())), None)
        self.setVisible(game.player_count == 2 and level is not None and bool(game_loop.humans))
        if level is None:
            return
        records = {n: record_at(self._results, game.spec, n) for n in range(1, TOP_LEVEL + 1)}
        texts = {
            n: tr("Level {}: won {}, drawn {}, lost {}", n, *own) for n, own in records.items()
        }
        self.text.setText(texts[level])
        self.text.setToolTip(tooltip(". ".join(texts[n] for n, own in records.items() if any(own))))
        self.next_button.setText(tr("Try level {}", self.suggestion))
        has_played = any(map(any, records.values()))
        self.next_button.setVisible(has_played and self.suggestion != level)

    def _on_document(self) -> None:
        """A study counts once, so that its last moves cannot be played again for the record."""
        document, humans, is_new = (
            self._document,
            self._game_loop.humans,
            self._document.node is not self._node,
        )
        self._node = document.node
        if (
            not (is_new and document.has_played and len(humans) == 1)
            or document.study is self._counted
        ):
            return
        if not self._game_loop.is_over or document.study.path:
            return
        self._counted = document.study
        if result := fair_result(document.study, document.node, *humans):
            self._count(result)
        self.refresh()

    def _count(self, result: Result) -> None:
        try:
            with self._file.changing() as self._results:
                self._results.append(result)
        except PlyscopeError as error:
            self.failed.emit(str(error))
            return
        advice = tr("R reviews the game.")
        if self.suggestion != result.level:
            advice = f"{tr('Try level {}', self.suggestion)}. {advice}"
        self.noted.emit(advice)
