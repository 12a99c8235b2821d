"""What the players agree on before they play: a match's length, or the rules for money."""

from typing import Any

from PySide6.QtWidgets import QCheckBox, QComboBox, QVBoxLayout

from engines.backgammon.settings import MONEY_RULES
from engines.support.settings import Value
from engines.support.translation import tr
from workbench.games.bench import RulesBox
from workbench.widgets.basic import tooltip
from workbench.widgets.flow import Flow

_USUAL_LENGTHS = 0, 1, 3, 5, 7, 9, 11, 13, 15, 17, 21, 25


class BackgammonRules(RulesBox):
    def __init__(self, settings: Any) -> None:
        super().__init__()
        self._settings = settings
        self.length_box = QComboBox()
        self.length_box.setAccessibleName(tr("Rules"))
        for length in sorted({*_USUAL_LENGTHS, settings.length}):
            text = tr("Match to {}", length) if length else tr("One game, for money")
            self.length_box.addItem(text, length)
        self.length_box.setCurrentIndex(self.length_box.findData(settings.length))
        self.length_box.currentIndexChanged.connect(self._on_edit)
        self.ticks: dict[str, QCheckBox] = {}
        for declared in (d for d in settings.declarations() if d.name in MONEY_RULES):
            tick = self.ticks[declared.name] = QCheckBox(tr(declared.label))
            tick.setToolTip(tooltip(tr(declared.help)))
            tick.setChecked(bool(getattr(settings, declared.name)))
            tick.toggled.connect(self._on_edit)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self.length_box)
        layout.addLayout(ticks := Flow(8))
        for tick in self.ticks.values():
            ticks.addWidget(tick)
        self._on_edit()

    def values(self) -> dict[str, Value]:
        rules: dict[str, Value] = {}
        for name, tick in self.ticks.items():
            is_on = tick.isChecked() and self._has_money_rules
            rules[name] = (getattr(self._settings, name) or 1) if is_on else 0
        return {"length": self.length_box.currentData(), **rules}

    @property
    def _has_money_rules(self) -> bool:
        return self._settings.cube and not self.length_box.currentData()

    def _on_edit(self) -> None:
        for tick in self.ticks.values():
            tick.setVisible(self._has_money_rules)
        self.edited.emit()
