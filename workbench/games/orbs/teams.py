"""Teams: lists of goals that the user has named. They are kept from one launch to the next."""

from collections.abc import Sequence
from contextlib import suppress

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QComboBox, QInputDialog, QWidget

from engines.orbs.goals import Goal, goals_text, read_goals
from engines.support.errors import PlyscopeError
from engines.support.translation import tr
from workbench.widgets.basic import Listed, Saved, button, row
from workbench.widgets.parts import Part


class Teams(QWidget, Part):
    chosen = Signal(object)  # its goals
    saved = Signal()  # or deleted

    def __init__(self) -> None:
        super().__init__()
        self.teams: dict[str, tuple[Goal, ...]] = {}
        self._goals: tuple[Goal, ...] = ()
        self.box = QComboBox()
        self.box.setAccessibleName(tr("Team"))
        self.box.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.box.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.box.setPlaceholderText(tr("Not saved"))
        self.box.activated.connect(
            lambda: self.chosen.emit(self.teams.get(self.box.currentData(), ()))
        )
        self.save_button = button(tr("Save…"), self.ask_for_name, tr("Keep these goals as a team"))
        self.delete_button = button(tr("Delete"), self._delete, tr("Forget this team"))
        self.setLayout(row(self.box, self.save_button, self.delete_button, stretch=self.box))
        self._list()

    def show_goals(self, goals: Sequence[Goal]) -> None:
        if tuple(goals) != self._goals:
            self._goals = tuple(goals)
            self._list(self.box.currentData())

    def ask_for_name(self) -> None:
        text, is_given = QInputDialog.getText(self, tr("Team"), tr("The team's name:"))
        if is_given and (name := " ".join(text.split())[:60]):
            self.teams[name] = self._goals
            self._list(name)
            self.saved.emit()

    def remembered(self) -> dict[str, object]:
        lines = [f"{goals_text(goals)} {name}" for name, goals in self.teams.items()]
        return {"orb_teams": Listed(lines, lambda line: line.partition(" ")[2], self._take)}

    def restore(self, saved: Saved) -> None:
        self._take(saved("orb_teams").splitlines())

    def _take(self, lines: list[str]) -> None:
        self.teams = {}
        for goals, _, name in (line.partition(" ") for line in lines):
            with suppress(PlyscopeError):
                self.teams[name] = read_goals(goals)
        self._list(self.box.currentData())

    def _delete(self) -> None:
        self.teams.pop(self.box.currentData(), None)
        self._list()
        self.saved.emit()

    def _list(self, preferred: str | None = None) -> None:
        self.box.clear()
        self.box.addItem(tr("No goals"))
        for name in self.teams:
            self.box.addItem(name, name)
        same = [name for name, goals in self.teams.items() if goals == self._goals]
        current = preferred if preferred in same else next(iter(same), None)
        self.box.setCurrentIndex(self.box.findData(current) if same else -bool(self._goals))
        self.save_button.setEnabled(bool(self._goals))
        self.delete_button.setEnabled(bool(same))
