"""Who takes part: agents that are chosen from a list, and files."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, Self

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from agents.arena.hand_ins import MAX_ENTRANTS, Entry, distinct, problem_in
from engines.game import Game
from engines.support.errors import SettingError
from engines.support.translation import tr
from workbench.study.document import Document
from workbench.study.titles import agent_title
from workbench.widgets.agent_picker import AgentChoices, AgentPicker
from workbench.widgets.basic import label, row, scrolling, set_role, tooltip
from workbench.widgets.drawing import scaled, shortened
from workbench.widgets.icons import IconButton

_NAME_WIDTH = 205


class _FileRow(QWidget):
    def __init__(self, entry: Entry, remove: Callable[[QWidget], None]) -> None:
        super().__init__()
        self.entry = entry
        self.name = label()
        self.name.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.setLayout(row(self.name, _remover(self, remove, entry.name), stretch=self.name))
        self.show_problem(entry.problem)

    def show_problem(self, problem: str) -> None:
        set_role(self.name, "doubtful" if problem else "")
        self.name.setText(
            shortened(("⚠ " if problem else "") + self.entry.name, scaled(_NAME_WIDTH))
        )
        self.setToolTip(tooltip(f"{self.entry.spec}\n{problem}".strip()))


class EntrantList(QWidget):
    changed = Signal()

    def __init__(self, document: Document, choices: AgentChoices) -> None:
        super().__init__()
        self._document = document
        self._choices = choices
        self.pickers: list[AgentPicker] = []
        self.files: list[_FileRow] = []
        self._is_untouched = False  # It holds only the two agents that it began with.
        self._picker_rows = QVBoxLayout()
        self._file_rows = QVBoxLayout()
        content = QWidget()
        self._picker_rows.setSpacing(12)
        self._file_rows.setSpacing(0)
        inside = QVBoxLayout(content)
        inside.setContentsMargins(0, 0, 0, 0)
        inside.addLayout(self._picker_rows)
        inside.addLayout(self._file_rows)
        inside.addStretch(1)
        self._area = scrolling(content)
        self.setLayout(row(self._area))
        for spec in (choices()[0], "rules"):
            self.add_agent(spec)
        self._is_untouched = True

    @property
    def count(self) -> int:
        return len(self.pickers) + len(self.files)

    def entries(self) -> list[Entry]:
        """A file may have been mended, or broken, since it was added."""
        game = self._document.game
        chosen = [Entry(picker.spec, agent_title(game, picker.spec)) for picker in self.pickers]
        files = distinct([each.entry for each in self.files])
        return chosen + [
            entry
            if Path(entry.spec).is_dir()
            else entry._replace(problem=problem_in(Path(entry.spec)))
            for entry in files
        ]

    def show_problems(self, entries: Sequence[Entry]) -> None:
        problems = {entry.spec: entry.problem for entry in entries}
        for each in self.files:
            each.show_problem(problems.get(each.entry.spec, each.entry.problem))

    def suit(self, game: Game[Any, Any], unfit: Sequence[str]) -> None:
        was_untouched = self._is_untouched
        for place, picker in enumerate(self.pickers):
            picker.suit(game, place, unfit)
        self._is_untouched = was_untouched

    def add_agent(self, spec: str = "random") -> None:
        if self.count >= MAX_ENTRANTS:
            return
        name = tr("Agent {}", len(self.pickers) + 1)
        holder = QWidget()
        picker = AgentPicker(self._document, name, self._choices, spec)
        lines: Any = picker.layout()
        lines.setDirection(QBoxLayout.Direction.TopToBottom)
        lines.setSpacing(4)
        holder.setLayout(
            line := row(picker, remover := _remover(holder, self._remove, name), stretch=picker)
        )
        line.setAlignment(remover, Qt.AlignmentFlag.AlignTop)
        picker.chosen.connect(self._touch)
        self.pickers.append(picker)
        self._picker_rows.addWidget(holder)
        self._area.verticalScrollBar().setValue(0)
        self._touch()

    def add_files(self, entries: Sequence[Entry]) -> None:
        """Several files take the place of the two agents that nobody chose."""
        known = {each.entry.spec for each in self.files}
        new = [entry for entry in entries if entry.spec not in known]
        if self.count + len(new) > MAX_ENTRANTS:
            raise SettingError("a tournament may have at most {} agents", MAX_ENTRANTS)
        if self._is_untouched and len(new) > 1:
            self.clear()
        for entry in new:
            self.files.append(_FileRow(entry, self._remove))
            self._file_rows.addWidget(self.files[-1])
        self._touch()

    def remove_last(self) -> None:
        if (
            holder := self.files[-1]
            if self.files
            else self.pickers and self.pickers[-1].parentWidget()
        ):
            self._remove(holder)

    def clear(self) -> None:
        while self.count:
            self.remove_last()

    def take_over(self, old: Self) -> None:
        self.clear()
        for picker in old.pickers:
            self.add_agent()
            self.pickers[-1].take_over(picker)
        self.add_files([each.entry for each in old.files])
        self._is_untouched = old._is_untouched

    def _remove(self, holder: QWidget) -> None:
        self.pickers = [each for each in self.pickers if each.parentWidget() is not holder]
        self.files = [each for each in self.files if each is not holder]
        holder.hide()
        holder.deleteLater()
        self._touch()

    def _touch(self) -> None:
        self._is_untouched = False
        self.changed.emit()


def _remover(holder: QWidget, remove: Callable[[QWidget], None], name: str) -> IconButton:
    remover = IconButton("close", lambda: remove(holder), tr("Remove {}", name))
    remover.setFlat(True)
    return remover
