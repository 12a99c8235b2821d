"""The dialog that builds an experiment: vary one or two settings, with some seeds."""

import math
from collections.abc import Mapping, Sequence
from itertools import count
from pathlib import Path
from typing import Any, TypeAlias

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QDoubleSpinBox,
    QFormLayout,
    QLineEdit,
    QSpinBox,
    QWidget,
)

from agents.learning.setting_groups import grouped, label_of, unused
from agents.learning.trainer import Algorithm, RunSettings
from agents.runs.experiments.plan import read_experiment
from engines.game import Game
from engines.support.errors import PlyscopeError
from engines.support.files import write_atomically
from engines.support.settings import Declaration, Value
from engines.support.translation import counted, tr
from workbench.study.experiment_text import Varied, varying
from workbench.widgets.basic import button, label, primary, row, say

# What every arm shares: a game, a learner and its settings.
Basis: TypeAlias = tuple[Game[Any, Any], type[Algorithm[Any, Any]], Mapping[str, Value]]


def _suggested(declared: Declaration, now: Value) -> list[str]:
    """Gives a few values around the present one."""
    if isinstance(now, bool):
        return ["false", "true"]
    if declared.name == "opponent":
        return [str(now), "pool", "random"]
    if isinstance(now, str):
        return list(declared.choices or [now])
    low = declared.low or 0
    high = declared.high or 0
    near = [now / 4, now, now * 4] if now else [0, 0.1 * min(high, 10), 0.5 * min(high, 10)]
    return [f"{type(now)(min(high, max(low, each))):.7g}" for each in near]


class _Choice(QObject):
    """The fields that choose one setting and its values."""

    changed = Signal()

    def __init__(
        self,
        parent: QWidget,
        settings: Sequence[tuple[str, Declaration | None]],
        values: Mapping[str, Value],
    ) -> None:
        """`settings` are the entries of the list, each with its label."""
        super().__init__(parent)
        self._settings = settings
        self._values = values
        self.setting_box = QComboBox()
        for text, declared in settings:
            self.setting_box.addItem(text, declared.name if declared else "")
        self.values_field = QLineEdit()
        self.help = label(role="muted", wrap=True)
        self.setting_box.currentIndexChanged.connect(self._suggest)
        self.values_field.textChanged.connect(self.changed)
        self._suggest()

    def varied(self) -> Varied | None:
        text, declared = self._settings[self.setting_box.currentIndex()]
        return Varied(declared, text, self.values_field.text()) if declared else None

    def _suggest(self) -> None:
        _, declared = self._settings[self.setting_box.currentIndex()]
        values = _suggested(declared, self._values[declared.name]) if declared else []
        self.values_field.setText(" ".join(dict.fromkeys(values)))
        self.values_field.setEnabled(declared is not None)
        self.help.setText(f"{tr(declared.help)} ({declared.allowed})" if declared else "")
        self.changed.emit()


class ExperimentBuilder(QDialog):
    built = Signal(object)  # the new file

    def __init__(
        self,
        parent: QWidget,
        game: Game[Any, Any],
        algorithm: type[Algorithm[Any, Any]],
        values: Mapping[str, Value],
        folder: Path,
    ) -> None:
        super().__init__(parent)
        self._game = game
        self._algorithm = algorithm
        self._values = values
        self._folder = folder
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("Build an experiment"))
        idle = unused(algorithm, game, values) | RunSettings().values().keys()
        settings = [
            (label_of(algorithm, declared), declared)
            for group in grouped(algorithm, values).values()
            for declared in group
            if declared.name not in idle
        ]
        self.first = _Choice(self, settings, values)
        self.second = _Choice(self, [(tr("Nothing else"), None), *settings], values)
        self.seeds_box = QSpinBox(minimum=1, maximum=100, value=3)
        self.budget_box = QDoubleSpinBox(minimum=0.01, maximum=100_000, value=0.5, singleStep=0.5)
        self.unit_box = QComboBox()
        self.unit_box.addItem(tr("minutes"), "minutes")
        self.unit_box.addItem(tr("steps"), "steps")
        self.message = label(role="muted", wrap=True)
        self.start_button = primary(button(tr("Start"), self._build))
        self.start_button.setDefault(True)
        self._lay_out()
        for changed in (self.first.changed, self.second.changed, self.seeds_box.valueChanged):
            changed.connect(self._count)
        self._count()

    def _lay_out(self) -> None:
        form = QFormLayout(self)
        about = tr(
            "{} on {}, with the settings in the Training panel.",
            self._algorithm.shown_title(),
            self._game.shown_title(),
        )
        form.addRow(label(about, "heading", wrap=True))
        for title, choice in ((tr("Vary"), self.first), (tr("Also vary"), self.second)):
            form.addRow(title, choice.setting_box)
            form.addRow(tr("Over the values"), choice.values_field)
            form.addRow(choice.help)
        form.addRow(tr("Seeds"), self.seeds_box)
        form.addRow(tr("For each run"), row(self.budget_box, self.unit_box))
        form.addRow(self.message)
        form.addRow(row(None, button(tr("Cancel"), self.reject), self.start_button))
        self.setMinimumWidth(520)

    def _varied(self) -> list[Varied]:
        return [varied for choice in (self.first, self.second) if (varied := choice.varied())]

    def _count(self) -> None:
        """A grid grows quickly, so its size is shown before it starts."""
        try:
            arms = math.prod(len(varied.values()) for varied in self._varied())
        except PlyscopeError as error:
            self._say(str(error))
            return
        runs = counted(arms * self.seeds_box.value(), "run")
        self._say(tr("This makes {} arms, and {} in all.", arms, runs))

    def _say(self, text: str, is_error: bool = False) -> None:
        say(self.message, text, is_error)
        # A dialog does not grow by itself when a wrapped text needs another line.
        self.resize(self.width(), max(self.height(), self.heightForWidth(self.width())))

    def _build(self) -> None:
        varied = self._varied()
        unit = self.unit_box.currentData()
        amount = self.budget_box.value()
        budget = (unit, amount if unit == "minutes" else max(1, round(amount)))
        names = [self._game.name, self._algorithm.name, *(each.declared.name for each in varied)]
        stem = "-".join(Path(name).stem for name in names).replace("_", "-")
        path = next(p for n in count(1) if not (p := self._folder / f"{stem}-{n}.toml").exists())
        try:
            text = varying(
                self._game, self._algorithm, self._values, varied, self.seeds_box.value(), budget
            )
            self._folder.mkdir(parents=True, exist_ok=True)
            write_atomically(path, text.encode(errors="replace"))
            read_experiment(path)
        except (PlyscopeError, OSError) as error:
            if path.is_file():
                path.unlink()
            self._say(str(error).removeprefix(f"{path}: "), is_error=True)
            return
        self.built.emit(path)
        self.accept()
