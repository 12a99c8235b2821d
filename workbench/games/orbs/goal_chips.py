"""The goals as a row of chips, and the menu that adds one."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QGridLayout, QMenu, QSizePolicy, QToolButton, QWidget

from agents.agent import Analysis
from engines.orbs import goals as kinds
from engines.orbs.board import COLOURS
from engines.orbs.goals import MAX_GOALS, Goal
from engines.support.translation import tr
from workbench.games.orbs.goal_art import KIND_TITLES, colour_title, draw_goal, goal_title
from workbench.widgets.basic import tooltip
from workbench.widgets.icons import drawn_icon

_IN_A_ROW, _LONGEST_TITLE = 3, 15  # A longer title makes it one chip fewer in a row.
_NUMBERS = {
    kinds.CONNECTED: range(5, 13),
    kinds.COLOUR_SET: range(3, 7),
    kinds.COMBOS: range(3, 13),
    kinds.FIRST_WAVE: range(1, 11),
    kinds.REMAINING: range(11),
}


def _icon(goal: Goal) -> QIcon:
    return drawn_icon(partial(draw_goal, goal=goal))


class GoalChips(QWidget):
    edited = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.goals: list[Goal] = []
        self.chips: list[QToolButton] = []
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(4)
        self.add_button = self._chip(tr("Add a goal"), self.add_menu)
        self._lay_out()

    def show_goals(self, goals: Sequence[Goal], analysis: Analysis | None) -> None:
        """With whether the first path meets each, and why one is impossible."""
        if list(goals) != self.goals:
            self.goals = list(goals)
            self._lay_out()
        first = analysis.candidates[0].details if analysis and analysis.candidates else {}
        marks = str(first.get("goal_marks", "")).ljust(len(goals))
        for chip, goal, mark in zip(self.chips, goals, marks, strict=False):
            reason = (
                analysis and analysis.details.get(f"impossible/{goal}") if mark != "✓" else None
            )
            chip.setText(f"{mark} {goal_title(goal)}".strip())
            chip.setToolTip(
                tooltip(tr("{} is impossible: {}", goal, reason) if reason else str(goal))
            )

    def add_menu(self, menu: QMenu) -> None:
        for kind, title in KIND_TITLES.items():
            sample = Goal(kind, "R" * (kind in kinds.SHAPES), _NUMBERS.get(kind, [0] * 2)[1])
            submenu = menu.addMenu(_icon(sample), tr(title))
            if kind == kinds.CONNECTED:
                for orb in (*COLOURS, ""):
                    sizes = submenu.addMenu(_icon(sample._replace(orbs=orb)), colour_title(orb))
                    self._offer(sizes, [Goal(kind, orb, number) for number in _NUMBERS[kind]])
            elif kind in kinds.SHAPES:
                self._offer(submenu, [Goal(kind, orb) for orb in (*COLOURS, "")])
            else:
                self._offer(submenu, [Goal(kind, number=number) for number in _NUMBERS[kind]])
            if kind == kinds.COLOUR_SET:
                submenu.addSeparator()
                self._offer(submenu, [Goal(kind, orb) for orb in COLOURS])

    def _offer(self, menu: QMenu, goals: Sequence[Goal]) -> None:
        for goal in goals:
            menu.addAction(_icon(goal), goal_title(goal), partial(self._replace, MAX_GOALS, goal))

    def _edit_menu(self, index: int, menu: QMenu) -> None:
        goal = self.goals[index]
        menu.addAction(tr("Remove"), partial(self._replace, index))
        if index:
            menu.addAction(tr("Put it first"), partial(self._put_first, index))
        for orb in COLOURS if goal.kind == kinds.COLOUR_SET and goal.orbs else ():
            more, text = goal._replace(orbs=goal.orbs + orb), tr("And {}", colour_title(orb))
            menu.addAction(_icon(more), text, partial(self._replace, index, more))

    def _replace(self, index: int, *goals: Goal) -> None:
        self.goals[index : index + 1] = goals
        self._lay_out()
        self.edited.emit()

    def _put_first(self, index: int) -> None:
        self.goals.insert(0, self.goals.pop(index))
        self._replace(0, self.goals[0])

    def _chip(self, text: str, fill: Callable[[QMenu], None]) -> QToolButton:
        chip, menu = QToolButton(self), QMenu(self)
        chip.setText(text)
        chip.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        chip.setIconSize(QSize(22, 22))
        chip.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        chip.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        chip.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        chip.setMenu(menu)
        chip.destroyed.connect(menu.deleteLater)
        menu.aboutToShow.connect(lambda: fill(menu) if menu.isEmpty() else None)
        return chip

    def _lay_out(self) -> None:
        for chip in self.chips:
            chip.hide()
            chip.deleteLater()
        self.chips = [
            self._chip(goal_title(g), partial(self._edit_menu, i)) for i, g in enumerate(self.goals)
        ]
        for chip, goal in zip(self.chips, self.goals, strict=True):
            chip.setIcon(_icon(goal))
        in_a_row = _IN_A_ROW - any(len(chip.text()) > _LONGEST_TITLE for chip in self.chips)
        for column in range(_IN_A_ROW):
            self._grid.setColumnStretch(column, int(column < in_a_row))
        for index, chip in enumerate([*self.chips, self.add_button]):
            self._grid.addWidget(chip, *divmod(index, in_a_row))
        self.add_button.setEnabled(len(self.goals) < MAX_GOALS)
