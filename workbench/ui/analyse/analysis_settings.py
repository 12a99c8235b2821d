"""The Settings panel: the agent's settings, the limit on its search, and the game's rules."""

from contextlib import suppress

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QSpinBox, QVBoxLayout, QWidget

from agents.agent import MAX_SECONDS, MAX_SIMULATIONS, Budget
from engines.game import FIRST_PLAYER, SECOND_PLAYER
from engines.support.translation import tr
from workbench.control.analyser import Analyser
from workbench.study.document import Document
from workbench.ui.analyse.selector import Selector
from workbench.widgets.basic import Saved, label, row, tooltip
from workbench.widgets.parts import Part

NO_LIMIT, VISIT_LIMIT, TIME_LIMIT = range(3)
_SIDES = None, FIRST_PLAYER, SECOND_PLAYER


class AnalysisSettings(QWidget, Part):
    def __init__(
        self, document: Document, analyser: Analyser, selector: Selector, threats: QWidget
    ) -> None:
        super().__init__()
        self._document = document
        self._analyser = analyser
        self._selector = selector
        self.limit_box = QComboBox()
        self.side_box = QComboBox()
        self.limit_box.addItems([tr("None"), tr("Visits"), tr("Time")])
        self.visits_box = self._amount_box(tr("Visits"), MAX_SIMULATIONS, 10_000)
        self.seconds_box = self._amount_box(tr("Seconds"), MAX_SECONDS, 5)
        self.seconds_box.setSuffix(tr(" s"))
        self.side_box.addItems([tr("The mover"), "", ""])
        for box, name in ((self.limit_box, tr("Limit")), (self.side_box, tr("Scores for"))):
            box.setAccessibleName(name)
            box.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.proofs_box = QCheckBox(tr("Show proven results"))
        self.proofs_box.setChecked(True)
        self.proofs_box.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.proofs_box.setToolTip(
            tooltip(tr("An exact solver runs beside the agent, where the game has one."))
        )
        self._threats = threats
        self._rules = label(tr("Rules"), "heading")

        self._form = QFormLayout()
        self._form.addRow(
            label(tr("Limit"), "muted"), row(self.limit_box, self.visits_box, self.seconds_box)
        )
        self._form.addRow(label(tr("Scores for"), "muted"), self.side_box)
        layout = QVBoxLayout(self)
        layout.addWidget(label(tr("Analysis"), "heading"))
        layout.addLayout(self._form)
        layout.addWidget(self.proofs_box)
        layout.addWidget(threats)
        layout.addSpacing(8)
        for widget in (label(tr("Agent"), "heading"), selector.about_agent, selector.agent_form):
            layout.addWidget(widget)
        layout.addSpacing(8)
        layout.addWidget(self._rules)
        layout.addWidget(selector.game_form)
        layout.addStretch()

        self._show_amounts()
        self.limit_box.currentIndexChanged.connect(self._on_limit)
        self.side_box.currentIndexChanged.connect(lambda index: analyser.set_side(_SIDES[index]))
        self.proofs_box.toggled.connect(analyser.set_verdicts)
        selector.refreshed.connect(self._refresh)
        self._refresh()

    def remembered(self) -> dict[str, object]:
        return {
            "verdicts": int(self.proofs_box.isChecked()),
            "side": self.side_box.currentIndex(),
            "limit/kind": self.limit_box.currentIndex(),
            "limit/visits": self.visits_box.value(),
            "limit/seconds": self.seconds_box.value(),
        }

    def restore(self, saved: Saved) -> None:
        self.proofs_box.setChecked(saved("verdicts") != "0")
        for key, box in (("limit/visits", self.visits_box), ("limit/seconds", self.seconds_box)):
            with suppress(ValueError, OverflowError):
                box.setValue(int(saved(key)))
        if saved("side") in ("1", "2"):
            self.side_box.setCurrentIndex(int(saved("side")))
        if saved("limit/kind") in ("1", "2"):
            self.limit_box.setCurrentIndex(int(saved("limit/kind")))

    def _amount_box(self, name: str, highest: int, value: int) -> QSpinBox:
        box = QSpinBox(minimum=1, maximum=highest, value=value)
        box.setKeyboardTracking(False)
        box.setAccessibleName(name)
        box.setMinimumWidth(90)
        box.setStepType(QSpinBox.StepType.AdaptiveDecimalStepType)
        box.valueChanged.connect(self._on_limit)
        return box

    def _show_amounts(self) -> None:
        self.visits_box.setVisible(self.limit_box.currentIndex() == VISIT_LIMIT)
        self.seconds_box.setVisible(self.limit_box.currentIndex() == TIME_LIMIT)

    def _on_limit(self) -> None:
        self._show_amounts()
        limit = self.limit_box.currentIndex()
        visits = self.visits_box.value() if limit == VISIT_LIMIT else None
        seconds = self.seconds_box.value() if limit == TIME_LIMIT else None
        if Budget(visits, seconds) != self._analyser.budget:
            self._analyser.set_budget(Budget(visits, seconds))

    def _refresh(self) -> None:
        game = self._document.game
        self._rules.setVisible(bool(self._selector.game_form.fields))
        self._form.setRowVisible(self.side_box, game.player_count == 2)
        self._threats.setVisible(game.player_count == 2)
        for index, side in enumerate(_SIDES):
            if side:
                self.side_box.setItemText(index, game.presentation.player_name(side))
