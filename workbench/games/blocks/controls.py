"""The panel that chooses the rules, and what the advice aims for."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QStandardItem, QStandardItemModel
from PySide6.QtWidgets import QComboBox, QInputDialog, QWidget

from agents.catalog import agents_for
from agents.knowledge.blocks.agents import HeuristicAgent
from agents.knowledge.blocks.perfect_clear.agent import PerfectClearAgent
from agents.knowledge.blocks.planner.agent import AUTO, PlannerAgent, goal_for
from agents.knowledge.blocks.planner.terms import ATTACK_GOAL, DIG_GOAL, SURVIVE_GOAL
from agents.knowledge.blocks.tbp.host import HostAgent
from engines.blocks.game import PRESETS, Blocks
from engines.support.errors import PlyscopeError
from engines.support.spec import format_spec, parse_spec
from engines.support.translation import tr, translatable
from workbench.control.analyser import Analyser
from workbench.games.bench import Board
from workbench.study.document import Document
from workbench.widgets.actions import Command, Commands, Menu, Needs
from workbench.widgets.basic import Saved, button, label, tooltip
from workbench.widgets.flow import Flow
from workbench.widgets.parts import Part

_PRESET_TIPS = {
    "Classic": translatable("One preview and no hold. Only lines count."),
    "Modern": translatable("Hold, five previews, T-spins, back-to-back, combos and attack."),
    "Dig": translatable("A race through 100 garbage lines, with hold and five previews."),
    "Research": translatable("The small benchmark: ten rows, straight drops and no preview."),
}
_AIMS = {
    ATTACK_GOAL: (translatable("Attack"), translatable("Plan for T-spins and tetrises.")),
    DIG_GOAL: (translatable("Dig"), translatable("Plan to clear the grey rows with few pieces.")),
    SURVIVE_GOAL: (translatable("Survive"), translatable("Plan for a low, clean stack.")),
    PerfectClearAgent.name: (PerfectClearAgent.title, PerfectClearAgent.description),
    HostAgent.name: (translatable("Bot…"), HostAgent.description),
}


class _Choices(QComboBox):
    """`other` is shown while none of the choices is in force."""

    def __init__(
        self,
        name: str,
        texts: Mapping[str, tuple[str, str]],
        choose: Callable[[str], None],
        other: str,
    ) -> None:
        super().__init__(placeholderText=other)
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        for index, (key, (title, tip)) in enumerate(texts.items()):
            self.addItem(tr(title), key)
            self.setItemData(index, tooltip(tr(tip)), Qt.ItemDataRole.ToolTipRole)
        self.activated.connect(lambda index: choose(self.itemData(index)))

    def sizeHint(self) -> QSize:
        return super().sizeHint() + QSize(10, 0)  # The style's padding takes some of the room.

    def item(self, key: str) -> QStandardItem:
        items = self.model()
        assert isinstance(items, QStandardItemModel)
        return items.item(self.findData(key))

    def after(self, keys: Iterable[str]) -> str:
        """The one of `keys` that follows the choice in force."""
        usable = [key for key in keys if self.item(key).isEnabled()]
        current = self.currentData()
        return usable[(usable.index(current) + 1) % len(usable) if current in usable else 0]


class BlocksControls(QWidget, Part):
    """The rules live in the game and the aim in the agent; these controls only show them."""

    game_wanted = Signal(str)  # its spec
    keys_wanted = Signal()

    def __init__(self, document: Document, analyser: Analyser, panel: Board) -> None:
        super().__init__()
        self._document = document
        self._analyser = analyser
        self._panel = panel
        self._game = document.game
        self._command = ""
        presets = {name: (name, _PRESET_TIPS[name]) for name in PRESETS}
        self.presets = _Choices(tr("Rules"), presets, self.choose_preset, tr("Custom"))
        self.aims = _Choices(tr("Advice"), _AIMS, self.choose_aim, tr("Standard"))
        self.keys_button = button(tr("Keys…"), self.keys_wanted.emit, tr("Keys and handling"))
        layout = Flow(8)
        for title, box in ((tr("Rules"), self.presets), (tr("Advice"), self.aims)):
            layout.addWidget(label(title, "muted"))
            layout.addWidget(box)
        layout.addWidget(self.keys_button)
        self.setLayout(layout)
        self.setContentsMargins(13, 2, 8, 4)
        analyser.changed.connect(self._refresh)
        document.listeners.append(self._on_document)
        self._refresh()

    def choose_preset(self, name: str) -> None:
        """A longer queue that was pasted stays in sight under the modern rules."""
        settings = PRESETS[name]
        game = self._blocks
        position = self._document.set_up_position
        if settings.scoring == "guideline" and position != game.start(position.seed):
            settings = replace(settings, preview=max(settings.preview, game.settings.preview))
        self.game_wanted.emit(Blocks(settings).spec)
        name, values = parse_spec(self._analyser.agent_spec)
        is_changed = self._document.game is not game
        if (
            is_changed
            and name in (PlannerAgent.name, HeuristicAgent.name)
            and values.keys() <= {"goal"}
        ):
            self._analyser.set_agent(agents_for(self._document.game)[0].name)
        self._refresh()

    def choose_aim(self, aim: str) -> None:
        if aim == HostAgent.name:
            self._ask_for_bot()
        elif aim == PerfectClearAgent.name:
            self._analyser.set_agent(aim)
        else:
            self._analyser.set_agent(format_spec(PlannerAgent.name, {"goal": aim}))
            if aim == ATTACK_GOAL and not self._blocks.well.is_guideline:
                self._panel.show_note(tr("T-spins count only under the Modern rules."))
        self._refresh()

    def commands(self) -> Commands:
        def command(text: str, run: Callable[[], object], key: str) -> Command:
            return Command(text, run, [key], self._is_blocks, needs=Needs.STUDY, dock="own")

        entries = [
            command(tr("Next rules"), self._next_preset, "Shift+M"),
            command(tr("Next kind of advice"), self._next_aim, "Shift+V"),
            command(tr("Host a bot…"), self._ask_for_bot, "Shift+X"),
            command(tr("Keys and handling…"), self.keys_button.click, "Shift+K"),
        ]
        return {"play": [Menu(tr("Falling blocks"), entries)]}

    def remembered(self) -> dict[str, object]:
        return {"bot_command": self._command}

    def restore(self, saved: Saved) -> None:
        self._command = saved("bot_command")

    @property
    def _blocks(self) -> Blocks:
        assert isinstance(self._document.game, Blocks)
        return self._document.game

    def _is_blocks(self) -> bool:
        return isinstance(self._document.game, Blocks)

    def _next_preset(self) -> None:
        self.choose_preset(self.presets.after(PRESETS))

    def _next_aim(self) -> None:
        self.choose_aim(self.aims.after(aim for aim in _AIMS if aim != HostAgent.name))

    def _ask_for_bot(self) -> None:
        """The last command is only offered, so nothing starts until the user has seen it."""
        if not HostAgent.can_play(self._blocks):
            return
        question = tr("The command that starts a bot for the Tetris Bot Protocol:")
        text, is_given = QInputDialog.getText(self, tr("Host a bot"), question, text=self._command)
        if is_given and text.strip():
            self._command = text.strip()
            spec = format_spec(HostAgent.name, {"command": self._command})
            try:
                HostAgent.read_settings(parse_spec(spec)[1])
            except PlyscopeError as error:
                self._panel.show_error(str(error))
            else:
                self._analyser.set_agent(spec)

    def _on_document(self) -> None:
        """The hand-set weights have no use for a longer queue."""
        game, before = self._document.game, self._game
        self._game = game
        if isinstance(game, Blocks) and isinstance(before, Blocks):
            has_more = game.settings.preview > max(1, before.settings.preview)
            if has_more and self._analyser.agent_spec == HeuristicAgent.name:
                self._analyser.set_agent(PlannerAgent.name)

    def _refresh(self) -> None:
        if not self._is_blocks():
            return
        game = self._blocks
        self.presets.setCurrentIndex(self.presets.findData(_preset_of(game)))
        aim, values = parse_spec(self._analyser.agent_spec)
        if aim == PlannerAgent.name and "model" not in values:
            aim = goal_for(game) if values.get("goal", AUTO) == AUTO else values["goal"]
        self.aims.setCurrentIndex(self.aims.findData(aim))
        for agent in (PerfectClearAgent, HostAgent):
            self.aims.item(agent.name).setEnabled(agent.can_play(game))


def _preset_of(game: Blocks) -> str:
    for name, own in PRESETS.items():
        preview = game.settings.preview if own.scoring == "guideline" else own.preview
        if game.settings == replace(own, preview=preview or own.preview):
            return name
    return ""
