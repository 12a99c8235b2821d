"""A learner's settings in groups that fold, without those that have no effect."""

from collections.abc import Mapping
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QToolButton, QWidget

from agents.learning.setting_groups import MAIN, grouped, label_of, shown_type, unused
from agents.learning.trainer import Algorithm
from agents.models.architecture import is_own
from agents.models.own_files import LOADED, NETWORK, own_file
from engines.game import Game
from engines.support.settings import Declaration, Value
from engines.support.spec import parse_spec
from engines.support.translation import tr
from workbench.widgets.settings_form import SettingsForm


class LearnerForm(SettingsForm):
    """A user's network is listed by its file's name, and stands in the values by its path."""

    def __init__(self) -> None:
        super().__init__(columns=1)
        self.folds: dict[str, QToolButton] = {}
        self._shown: object = None  # what the fields were built for
        self.edited.connect(self._show_what_applies)

    def show_learner(
        self,
        algorithm: type[Algorithm[Any, Any]],
        game: Game[Any, Any],
        values: Mapping[str, Value],
    ) -> None:
        """A value that this learner lacks is left out, and one that is missing gets its default."""
        self._algorithm = algorithm
        self._game = game
        self._first = dict(values)
        shown = shown_type(algorithm, values.get("network", ""))
        defaults = {declared.name: declared.default for declared in shown.declarations()}
        if (shown, files := _network_files()) != self._shown:
            self._shown = shown, files
            was_open = [title for title, fold in self.folds.items() if fold.isChecked()]
            self._build(list(shown.declarations()))
            for title in self.folds.keys() & was_open:
                self.folds[title].setChecked(True)
        self.set_values(defaults | dict(values))
        self._show_what_applies()

    def values(self) -> dict[str, Value]:
        values = super().values()
        if is_own(network := str(values.get("network", ""))):
            values["network"] = str(own_file(network).path)
        return values

    def set_values(self, values: Mapping[str, Value]) -> None:
        if is_own(network := str(values.get("network", ""))):
            values = {**values, "network": own_file(parse_spec(network)[0]).path.name}
        super().set_values(values)

    def _field(self, declared: Declaration) -> QWidget:
        field = super()._field(declared)
        if declared.or_file and isinstance(field, QComboBox):
            field.addItems(_network_files())
        return field

    def _lay_out(self, declarations: list[Declaration]) -> None:
        self._groups = grouped(self._algorithm, self._first)
        self.folds = {}
        grid_row = 0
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
        idle = unused(self._algorithm, self._game, self.values())
        for title, group in self._groups.items():
            is_open = title == MAIN or self.folds[title].isChecked()
            for name in (declared.name for declared in group):
                for widget in (self.captions[name], self.fields[name]):
                    widget.setVisible(is_open and name not in idle)
            if fold := self.folds.get(title):
                fold.setArrowType(Qt.ArrowType.DownArrow if is_open else Qt.ArrowType.RightArrow)
                fold.setVisible(any(declared.name not in idle for declared in group))


def _network_files() -> list[str]:
    newest = {file.path.name: file for file in LOADED}
    return sorted(name for name, file in newest.items() if NETWORK in file.defaults)
