"""A compact choice of an agent with its own budget, for seats, comparisons and the arena."""

from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QSpinBox, QWidget

from agents.agent import MAX_SIMULATIONS, SearchSettings
from agents.catalog import AGENTS, agents_for, resolve_spec
from engines.game import Game
from engines.support.errors import PlyscopeError
from engines.support.spec import MAX_SPEC_CHARACTERS, format_spec, parse_spec
from engines.support.translation import tr
from workbench.ui.widgets import row, tooltip

# The specs that can be chosen for the open game.
AgentChoices = Callable[[], Sequence[str]]


class _ChoicesBox(QComboBox):
    def __init__(self, choices: AgentChoices) -> None:
        super().__init__()
        self._choices = choices

    def showPopup(self) -> None:
        text = self.currentText()
        self.clear()
        self.addItems(list(self._choices()))
        self.setCurrentIndex(self.findText(text))
        self.setEditText(text)
        super().showPopup()


class AgentPicker(QWidget):
    """The text is a spec as on the command line, so every setting and model is within reach."""

    chosen = Signal(str)

    def __init__(self, name: str, choices: AgentChoices, spec: str) -> None:
        super().__init__()
        self.box = _ChoicesBox(choices)
        self.box.setEditable(True)
        self.box.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)
        self.box.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.box.setMinimumContentsLength(6)
        self.box.setAccessibleName(name)
        self.box.setToolTip(
            tooltip(tr("Choose, or type one such as alphabeta:depth=4 or a run folder."))
        )
        self.box.setEditText(spec)
        self.visits_box = QSpinBox(maximum=MAX_SIMULATIONS, singleStep=100)
        self.visits_box.setKeyboardTracking(False)
        self.visits_box.setSpecialValueText(tr("own budget"))
        self.visits_box.setToolTip(
            tooltip(tr("Simulations for each move. At 0, the agent's own default applies."))
        )
        self.visits_box.setSuffix(tr(" visits"))
        self.visits_box.setFixedWidth(
            self.fontMetrics().horizontalAdvance("100000" + self.visits_box.suffix()) + 32
        )
        self.visits_box.setAccessibleName(tr("{}: simulations a move", name))
        self.setLayout(row(self.box, self.visits_box, stretch=self.box))
        self.box.activated.connect(self._announce)
        if field := self.box.lineEdit():
            field.setMaxLength(MAX_SPEC_CHARACTERS)
            field.editingFinished.connect(self._announce)
        self.visits_box.valueChanged.connect(self._announce)
        self._announce()

    @property
    def spec(self) -> str:
        text, visits = self.box.currentText().strip(), self.visits_box.value()
        if not (visits and self._searches()):
            return text
        name, values = parse_spec(text)
        return format_spec(name, {**values, "simulations": visits})

    def suit(self, game: Game[Any, Any], place: int) -> None:
        """If its agent cannot play `game`, take the agent at `place` among those that can."""
        able = [agent.name for agent in agents_for(game)]
        name = self.box.currentText().partition(":")[0].strip().lower()
        if name in AGENTS and name not in able:
            self.box.setEditText(able[min(place, len(able) - 1)])
            self._announce()

    def _searches(self) -> bool:
        """A spec that cannot be read is reported when it is used."""
        try:
            agent = AGENTS[resolve_spec(self.box.currentText().strip())[0]]
        except (PlyscopeError, OSError):
            return False
        return issubclass(agent.settings_type, SearchSettings)

    def _announce(self) -> None:
        self.visits_box.setEnabled(self._searches())
        self.chosen.emit(self.spec)
