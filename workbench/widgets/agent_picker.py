"""A compact choice of an agent with its own budget, for seats, comparisons and the arena."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, Self

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import (
    QComboBox,
    QInputDialog,
    QSpinBox,
    QStyle,
    QStyleOptionComboBox,
    QStylePainter,
    QWidget,
)

from agents.agent import MAX_SIMULATIONS, SearchSettings
from agents.catalog import AGENTS, agents_for, is_ready, resolve_spec, usable_spec
from agents.search.solver.agent import SolverAgent
from engines.game import Game
from engines.support.errors import PlyscopeError
from engines.support.spec import MAX_SPEC_CHARACTERS, format_spec, parse_spec
from engines.support.translation import tr
from workbench.study.document import Document
from workbench.study.titles import agent_title
from workbench.widgets.basic import row, tooltip
from workbench.widgets.drawing import scaled

# The specs that can be chosen for the open game.
AgentChoices = Callable[[], Sequence[str]]


class TitleBox(QComboBox):
    """A list of titles that may be users' own, and so of any length. Its list shows them whole."""

    def __init__(self, name: str, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(6)
        self.setMaxVisibleItems(24)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAccessibleName(name)
        self.currentTextChanged.connect(lambda: self.updateGeometry())

    def sizeHint(self) -> QSize:
        wanted = self.fontMetrics().horizontalAdvance(self.currentText()) + scaled(46)
        return QSize(min(max(wanted, scaled(140)), scaled(340)), super().sizeHint().height())

    def showPopup(self) -> None:
        self.view().setMinimumWidth(self.view().sizeHintForColumn(0) + 24)
        super().showPopup()

    def paintEvent(self, event: QPaintEvent) -> None:
        """A title that is too long ends in dots, where Qt would cut a letter in half."""
        self.initStyleOption(option := QStyleOptionComboBox())
        room = self.style().subControlRect(
            QStyle.ComplexControl.CC_ComboBox, option, QStyle.SubControl.SC_ComboBoxEditField, self
        )
        option.currentText = self.fontMetrics().elidedText(
            self.currentText(), Qt.TextElideMode.ElideRight, room.width() - 2
        )
        painter = QStylePainter(self)
        with painter:
            painter.drawComplexControl(QStyle.ComplexControl.CC_ComboBox, option)
            painter.drawControl(QStyle.ControlElement.CE_ComboBoxLabel, option)


class AgentBox(TitleBox):
    """Lists agents by title. Its last entry asks for a spec, so every setting is within reach."""

    chosen = Signal(str)

    def __init__(self, document: Document, name: str, choices: AgentChoices, spec: str) -> None:
        super().__init__(name)
        self._document = document
        self._choices = choices
        self.spec = spec
        self.activated.connect(self._on_activated)
        self._list()

    def choose(self, spec: str) -> None:
        self.spec = spec
        self._list()
        self.chosen.emit(spec)

    def showPopup(self) -> None:
        self._list()
        super().showPopup()

    def _list(self) -> None:
        self.clear()
        for spec in dict.fromkeys([*self._choices(), self.spec]):
            self.addItem(agent_title(self._document.game, spec), spec)
        self.addItem(tr("Another, with settings…"))
        self.setCurrentIndex(self.findData(self.spec))
        self.setToolTip(tooltip(self.currentText()))

    def _on_activated(self) -> None:
        if (spec := self.currentData()) is None:
            question = tr("Type an agent, such as alphabeta:depth=4, or a run folder:")
            text, is_given = QInputDialog.getText(self, tr("Agent"), question, text=self.spec)
            spec = text.strip()[: MAX_SPEC_CHARACTERS + 1] if is_given else ""
        self.choose(spec or self.spec)


class AgentPicker(QWidget):
    chosen = Signal(str)

    def __init__(self, document: Document, name: str, choices: AgentChoices, spec: str) -> None:
        super().__init__()
        self._document = document
        self.box = AgentBox(document, name, choices, spec)
        self.visits_box = QSpinBox(maximum=MAX_SIMULATIONS, singleStep=100)
        self.visits_box.setKeyboardTracking(False)
        self.visits_box.setSpecialValueText(tr("Default visits"))
        self.visits_box.setToolTip(tooltip(tr("How much the agent searches for each move.")))
        self.visits_box.setSuffix(tr(" visits"))
        longest = "100000" + self.visits_box.suffix(), self.visits_box.specialValueText()
        self.visits_box.setFixedWidth(max(map(self.fontMetrics().horizontalAdvance, longest)) + 40)
        self.visits_box.setAccessibleName(tr("{}: simulations a move", name))
        self.setLayout(row(self.box, self.visits_box, stretch=self.box))
        self.box.chosen.connect(self._announce)
        self.visits_box.valueChanged.connect(self._announce)
        self._announce()

    @property
    def spec(self) -> str:
        text = self.box.spec
        visits = self.visits_box.value()
        if not (visits and self._searches()):
            return text
        name, values = parse_spec(text)
        return format_spec(name, {**values, "simulations": visits})

    def suit(self, game: Game[Any, Any], place: int, unfit: Sequence[str]) -> None:
        """If its agent cannot play `game`, take the one at `place` among those that can at once.

        `unfit` are the user's models of other games.
        """
        able = [agent.name for agent in agents_for(game)]
        ready = [agent.name for agent in agents_for(game) if is_ready(agent, game)]
        name, _, settings = (part.strip().lower() for part in self.box.spec.partition(":"))
        is_unfit = name in AGENTS and name not in (able if "model" in settings else ready)
        if is_unfit or self.box.spec in unfit:
            usual = [each for each in ready if each != SolverAgent.name]  # It may never finish.
            self.box.choose(usual[min(place, len(usual) - 1)])
            return
        spec = self.box.spec
        with suppress(PlyscopeError):  # A spec that cannot be read is reported when it is used.
            spec = usable_spec(game, spec) if name in AGENTS else spec
        self.box.choose(spec)

    def take_over(self, old: Self) -> None:
        self.visits_box.setValue(old.visits_box.value())
        self.box.choose(old.box.spec)

    def _searches(self) -> bool:
        """A spec that cannot be read is reported when it is used."""
        try:
            agent = AGENTS.for_game(resolve_spec(self.box.spec)[0], self._document.game)
        except (PlyscopeError, OSError):
            return False
        return issubclass(agent.settings_type, SearchSettings)

    def _announce(self) -> None:
        self.visits_box.setVisible(self._searches())
        self.chosen.emit(self.spec)
