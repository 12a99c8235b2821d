"""The dialog that builds an experiment: vary one setting over some values, with some seeds."""

from collections.abc import Mapping
from itertools import count
from pathlib import Path
from typing import Any, TypeAlias

from PySide6.QtCore import Qt, Signal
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
from engines.support.settings import Value
from engines.support.text import words
from engines.support.translation import tr
from workbench.study.experiment_text import varying
from workbench.widgets.basic import button, label, primary, row, say

# What every arm shares: a game, a learner and its settings.
Basis: TypeAlias = tuple[Game[Any, Any], type[Algorithm], Mapping[str, Value]]


class ExperimentBuilder(QDialog):
    built = Signal(object)  # the new file

    def __init__(
        self,
        parent: QWidget,
        game: Game[Any, Any],
        algorithm: type[Algorithm],
        values: Mapping[str, Value],
        folder: Path,
    ) -> None:
        super().__init__(parent)
        self._game, self._algorithm, self._values, self._folder = game, algorithm, values, folder
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("Build an experiment"))
        idle = unused(values) | RunSettings().values().keys()
        self._declared = [
            d for group in grouped(algorithm).values() for d in group if d.name not in idle
        ]
        self.setting_box, self.values_field, self.unit_box = QComboBox(), QLineEdit(), QComboBox()
        for declared in self._declared:
            self.setting_box.addItem(label_of(algorithm, declared), declared.name)
        self.seeds_box = QSpinBox(minimum=1, maximum=100, value=3)
        self.budget_box = QDoubleSpinBox(minimum=0.1, maximum=100_000, value=0.5, decimals=1)
        self.unit_box.addItem(tr("minutes"), "minutes")
        self.unit_box.addItem(tr("steps"), "steps")
        self.message = label(role="muted", wrap=True)
        self.start_button = primary(button(tr("Start"), self._build))
        self.start_button.setDefault(True)
        form = QFormLayout(self)
        about = tr(
            "{} on {}, with the settings in the Training panel.",
            tr(algorithm.title),
            game.shown_title(),
        )
        form.addRow(label(about, "heading", wrap=True))
        form.addRow(tr("Vary"), self.setting_box)
        form.addRow(tr("Over the values"), self.values_field)
        form.addRow(tr("Seeds"), self.seeds_box)
        form.addRow(tr("For each run"), row(self.budget_box, self.unit_box))
        form.addRow(self.message)
        form.addRow(row(None, button(tr("Cancel"), self.reject), self.start_button))
        self.setting_box.currentIndexChanged.connect(self._suggest)
        self.values_field.textEdited.connect(self._explain)
        self.setMinimumWidth(440)
        self._suggest()

    def _suggest(self) -> None:
        declared = self._declared[self.setting_box.currentIndex()]
        now: Any = self._values[declared.name]
        values: Any = declared.choices or [now]
        if isinstance(now, bool):
            values = ["false", "true"]
        elif not isinstance(now, str):
            low, high = declared.low or 0, declared.high or 0
            near = [now / 4, now, now * 4] if now else [0, 0.1 * min(high, 10), 0.5 * min(high, 10)]
            values = [f"{type(now)(min(high, max(low, each))):.7g}" for each in near]
        self.values_field.setText(" ".join(dict.fromkeys(values)))
        self._explain()

    def _explain(self) -> None:
        declared = self._declared[self.setting_box.currentIndex()]
        say(self.message, f"{tr(declared.help)} ({declared.allowed})")

    def _build(self) -> None:
        declared, unit = (
            self._declared[self.setting_box.currentIndex()],
            self.unit_box.currentData(),
        )
        varied = declared, self.setting_box.currentText(), words(self.values_field.text())
        budget = (
            unit,
            self.budget_box.value()
            if unit == "minutes"
            else max(1, round(self.budget_box.value())),
        )
        stem = f"{Path(self._game.name).stem}-{self._algorithm.name}-{declared.name}".replace(
            "_", "-"
        )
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
            say(self.message, str(error).removeprefix(f"{path}: "), is_error=True)
            return
        self.built.emit(path)
        self.accept()
