"""The dock that chooses the game and the agent, each with a form for its settings."""

from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QComboBox, QGridLayout, QWidget

from agents.agent import SearchSettings
from agents.catalog import AGENTS, agents_for
from agents.runs.run import Run
from engines.catalog import GAMES, stored_game
from engines.support.errors import PlyscopeError
from engines.support.spec import format_spec, parse_spec
from engines.support.translation import tr
from workbench.study.document import Document
from workbench.study.tree import Node, Study
from workbench.ui.analyser import Analyser
from workbench.ui.settings_form import SettingsForm
from workbench.ui.widgets import button, label, row, tooltip

# The candidates dock sets the limit for whichever agent is chosen.
_BUDGET_SETTINGS = [declared.name for declared in SearchSettings.declarations()]


class Selector(QWidget):
    failed = Signal(str)

    def __init__(self, document: Document, analyser: Analyser) -> None:
        super().__init__()
        self._document, self._analyser = document, analyser
        self._shown: tuple[str, str, object] | None = None
        self._last_specs: dict[str, str] = {}  # each agent keeps its settings while not chosen
        self._models: dict[str, tuple[str, str]] = {}  # title: the specs of its game and agent
        self.game_box, self.agent_box = QComboBox(), QComboBox()
        self.game_form, self.agent_form = SettingsForm(), SettingsForm()
        self._about_agent = label(role="muted", wrap=True)
        self.rules_button = button(
            tr("Rules"), self._show_rules, tr("Show or hide the game's settings")
        )
        self.rules_button.setCheckable(True)

        layout = QGridLayout(self)
        layout.setColumnStretch(1, 1)
        layout.setContentsMargins(9, 4, 9, 4)
        layout.setVerticalSpacing(4)
        for grid_row, name, box in (
            (0, tr("Game"), self.game_box),
            (2, tr("Agent"), self.agent_box),
        ):
            box.setAccessibleName(name)
            box.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            box.setSizeAdjustPolicy(
                QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
            )
            layout.addWidget(label(name), grid_row, 0)
            layout.addLayout(
                row(box, *[self.rules_button] * (box is self.game_box), stretch=box), grid_row, 1
            )
        layout.addWidget(self.game_form, 1, 1)
        layout.addWidget(self._about_agent, 3, 1)
        layout.addWidget(self.agent_form, 4, 1)
        layout.setRowStretch(5, 1)

        self.game_box.activated.connect(lambda: self._choose_game(self.game_box.currentData()))
        self.game_form.edited.connect(self._on_game_form)
        self.agent_box.activated.connect(self._on_agent_box)
        self.agent_form.edited.connect(self._on_agent_form)
        analyser.changed.connect(self._refresh)
        self._refresh()

    def agent_choices(self) -> list[str]:
        """Every agent and listed model that can play the open game."""
        return [self.agent_box.itemData(index) for index in range(self.agent_box.count())]

    def offer_model(self, run: Run, model: Path, title: str, choose: bool = False) -> None:
        """List a run's model among the agents. It replaces the one of the same title."""
        title = f"{run.name}, {title}"
        spec = format_spec(run.algorithm.name, {"model": str(model)})
        self._models[title] = run.game.spec, spec
        self._shown = None
        is_chosen = choose or self.agent_box.currentText() == title
        if is_chosen and self._document.game.plays_models_of(run.game.spec):
            self._analyser.set_agent(spec)
        elif not self.agent_box.view().isVisible():
            self._refresh()

    @staticmethod
    def _add_item(box: QComboBox, title: str, name: str, description: str) -> None:
        box.addItem(tr(title), name)
        box.setItemData(box.count() - 1, tooltip(tr(description)), Qt.ItemDataRole.ToolTipRole)

    def _refresh(self) -> None:
        game, spec = self._document.game, self._analyser.agent_spec
        files = *GAMES.files.values(), *AGENTS.files.values()
        if self._shown == (game.spec, spec, files):
            return
        if self._shown and self._shown[0].partition(":")[0] != game.name:
            self._last_specs.clear()
        self._shown = game.spec, spec, files
        self.game_box.clear()
        for entry in GAMES:
            self._add_item(self.game_box, entry.shown_title(), entry.name, entry.description)
        self.game_box.setCurrentIndex(self.game_box.findData(game.name))
        self.game_form.show_settings(game.settings)
        self._show_rules()
        self.agent_box.clear()
        for agent in agents_for(game):
            self._add_item(self.agent_box, agent.title, agent.name, agent.description)
        name, values = parse_spec(spec)
        chosen = name
        for title, (game_spec, agent_spec) in self._models.items():
            if game.plays_models_of(game_spec):
                self._add_item(self.agent_box, title, agent_spec, agent_spec)
                if parse_spec(agent_spec)[1]["model"] == values.get("model"):
                    chosen = agent_spec
        self._last_specs[chosen] = spec
        self.agent_box.setCurrentIndex(self.agent_box.findData(chosen))
        agent = AGENTS.for_game(name, game)
        self._about_agent.setText(tr(agent.description))
        settings = agent.read_settings(values)
        self.agent_form.show_settings(settings, _BUDGET_SETTINGS)
        self.agent_form.mark_changed(settings.changed())

    def _show_rules(self) -> None:
        self.rules_button.setVisible(bool(self.game_form.fields))
        self.game_form.setVisible(bool(self.game_form.fields) and self.rules_button.isChecked())

    def _choose_game(self, spec: str) -> None:
        try:
            game = stored_game(spec)
        except PlyscopeError as error:
            self._shown = None
            self._refresh()
            self.failed.emit(str(error))
            return
        document = self._document
        kept = game.carry_over(document.game, document.set_up_position)
        study = Study.new(game) if kept is None else Study(game, Node(kept))
        if game.spec != document.game.spec and not document.open(study):
            self._shown = None  # The user kept the old study, so show its game again.
            self._refresh()

    def _on_game_form(self) -> None:
        self._choose_game(format_spec(self._document.game.name, self.game_form.values()))

    def _on_agent_box(self) -> None:
        name = self.agent_box.currentData()
        self._analyser.set_agent(self._last_specs.get(name, name))

    def _on_agent_form(self) -> None:
        name, values = parse_spec(self._analyser.agent_spec)
        agent = AGENTS.for_game(name, self._document.game)
        try:
            settings = agent.read_settings(values).edited(self.agent_form.values())
            spec = format_spec(agent.name, settings.changed())
            parse_spec(spec)  # refuses a file name whose brackets do not match
        except PlyscopeError as error:
            self.failed.emit(str(error))
            return
        if spec != self._analyser.agent_spec:
            self._analyser.set_agent(spec)
