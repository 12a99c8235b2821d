"""A learner's settings in groups that fold, without those that have no effect."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QToolButton

from agents.learning.setting_groups import MAIN, grouped, label_of, unused
from agents.learning.trainer import Algorithm
from engines.support.settings import Declaration, Settings
from engines.support.translation import tr
from workbench.widgets.settings_form import SettingsForm


class LearnerForm(SettingsForm):
    def __init__(self) -> None:
        super().__init__(columns=1)
        self.folds: dict[str, QToolButton] = {}
        self.edited.connect(self._show_what_applies)

    def show_learner(self, algorithm: type[Algorithm], settings: Settings) -> None:
        self._algorithm = algorithm
        self.show_settings(settings)
        self._show_what_applies()

    def _lay_out(self, declarations: list[Declaration]) -> None:
        self._groups, self.folds, grid_row = grouped(self._algorithm), {}, 0
        for title, group in self._groups.items():
            if title != MAIN:
                fold = self.folds[title] = QToolButton()
                fold.setText(tr(title))
                fold.setCheckable(True)
                fold.setObjectName("fold")
                fold.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
                fold.toggled.connect(self._show_what_applies)
                self._grid.addWidget(fold, grid_row := grid_row + 1, 0, 1, 2)
            for declared in group:
                self._add(declared, label_of(self._algorithm, declared), grid_row := grid_row + 1)

    def _show_what_applies(self) -> None:
        idle = unused(self.values())
        for title, group in self._groups.items():
            is_open = title == MAIN or self.folds[title].isChecked()
            for name in (declared.name for declared in group):
                for widget in (self.captions[name], self.fields[name]):
                    widget.setVisible(is_open and name not in idle)
            if fold := self.folds.get(title):
                fold.setArrowType(Qt.ArrowType.DownArrow if is_open else Qt.ArrowType.RightArrow)
                fold.setVisible(any(declared.name not in idle for declared in group))
