"""The goals as a row of chips, and the menu that adds one."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QMenu, QToolButton, QWidget

from engines.orbs import goals as kinds
from engines.orbs.allowance import allowance
from engines.orbs.board import COLOURS, OrbPosition, Path
from engines.orbs.goals import (
    KIND_TITLES,
    MAX_GOALS,
    Goal,
    colour_title,
    formings,
    goal_title,
    goals_met,
)
from engines.support.translation import counted, tr
from workbench.games.orbs.goal_art import draw_goal
from workbench.widgets.basic import tooltip
from workbench.widgets.flow import Flow
from workbench.widgets.icons import drawn_icon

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
        self._flow = Flow(4)
        self._judged = tuple[object, ...]()
        self.setLayout(self._flow)
        self.add_button = self._chip(tr("Add a goal"), self.add_menu)
        self._lay_out()

    def show_goals(
        self, goals: Sequence[Goal], board: OrbPosition, path: Path, cascades: bool
    ) -> None:
        """With whether `path` meets each, and which are impossible on that board."""
        if list(goals) != self.goals:
            self.goals = list(goals)
            self._lay_out()
        if self._judged == (board, path, cascades):
            return
        self._judged, after = (board, path, cascades), board.dragged(path)
        met, formed = goals_met(goals, after, cascades), formings(goals, after, cascades)
        reasons = allowance(goals, board).reasons
        for place, (chip, goal) in enumerate(zip(self.chips, goals, strict=True)):
            text, tip = goal_title(goal), str(goal)
            if path and met[place]:
                falls = formed[place].wave if place in formed else 0
                text = f"✓ {text}" + ("\n" + tr("after {}", counted(falls, "fall"))) * (falls > 0)
            elif place in reasons:
                tip = tr("“{}” is impossible: {}.", text, reasons[place])
                text = f"✗ {text}\n" + tr("impossible here")
            elif path:
                text = f"✗ {text}"
            chip.setText(text)
            chip.setToolTip(tooltip(tip))

    def add_menu(self, menu: QMenu) -> None:
        for kind, title in KIND_TITLES.items():
            sample = Goal(kind, "R" if kind in kinds.SHAPES else "", _NUMBERS.get(kind, [0] * 2)[1])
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
        if goal.kind in kinds.TIMED_KINDS:
            timing = menu.addAction(tr("In the first wave"), partial(self._switch_wave, goal))
            timing.setCheckable(True)
            timing.setChecked(goal.is_first)
        if index:
            menu.addAction(tr("Make it the top goal"), partial(self._put_first, index))
        for orb in COLOURS if goal.kind == kinds.COLOUR_SET and goal.orbs else ():
            more = goal._replace(orbs=goal.orbs + orb)
            text = tr("And {}", colour_title(orb))
            menu.addAction(_icon(more), text, partial(self._replace, index, more))

    def _replace(self, index: int, *goals: Goal) -> None:
        self.goals[index : index + 1] = goals
        self._lay_out()
        self.edited.emit()

    def _switch_wave(self, goal: Goal) -> None:
        """Its twins change too, or one combo would count for both."""
        other = goal._replace(is_first=not goal.is_first)
        self.goals = [other if each == goal else each for each in self.goals]
        self._replace(MAX_GOALS)

    def _put_first(self, index: int) -> None:
        self.goals.insert(0, self.goals.pop(index))
        self._replace(0, self.goals[0])

    def _chip(self, text: str, fill: Callable[[QMenu], None]) -> QToolButton:
        chip, menu = QToolButton(self), QMenu(self)
        chip.setText(text)
        chip.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        chip.setIconSize(QSize(22, 22))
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
        self._judged = ()
        self._flow.removeWidget(self.add_button)
        for chip in (*self.chips, self.add_button):
            self._flow.addWidget(chip)
        self.add_button.setEnabled(len(self.goals) < MAX_GOALS)
