"""Falling blocks' part of the Game and agent dock."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QGridLayout, QInputDialog, QToolButton, QWidget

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
from workbench.widgets.basic import Saved, button, label, row, tooltip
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


def _chips(
    texts: Mapping[str, tuple[str, str]], choose: Callable[[str], None]
) -> dict[str, QToolButton]:
    chips = {key: QToolButton() for key in texts}
    for key, chip in chips.items():
        chip.setText(tr(texts[key][0]))
        chip.setToolTip(tooltip(tr(texts[key][1])))
        chip.setCheckable(True)
        chip.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        chip.clicked.connect(lambda _=False, key=key: choose(key))
    return chips


class BlocksControls(QWidget, Part):
    """The rules live in the game and the aim in the agent; these controls only show them."""

    game_wanted = Signal(str)  # its spec
    keys_wanted = Signal()

    def __init__(self, document: Document, analyser: Analyser, panel: Board) -> None:
        super().__init__()
        self._document, self._analyser, self._panel = document, analyser, panel
        self._game, self._command = document.game, ""
        self.presets = _chips({n: (n, _PRESET_TIPS[n]) for n in PRESETS}, self.choose_preset)
        self.aims = _chips(_AIMS, self.choose_aim)
        self.keys_button = button(tr("Keys…"), self.keys_wanted.emit, tr("Keys and handling"))
        layout = QGridLayout(self)
        layout.setAlignment(Qt.AlignmentFlag.AlignTop)
        layout.setVerticalSpacing(4)
        layout.setColumnStretch(1, 1)
        rows = {
            tr("Mode"): row(*self.presets.values(), None, self.keys_button),
            tr("Advice"): row(*self.aims.values(), None),
        }
        for index, (title, widgets) in enumerate(rows.items()):
            layout.addWidget(label(title), index, 0)
            layout.addLayout(widgets, index, 1)
        analyser.changed.connect(self._refresh)
        document.listeners.append(self._on_document)
        self._refresh()

    def choose_preset(self, name: str) -> None:
        """A longer queue that was pasted stays in sight under the modern rules."""
        settings, game, position = PRESETS[name], self._blocks, self._document.set_up_position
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
                self._panel.show_note(tr("T-spins count only in the Modern mode."))
        self._refresh()

    def commands(self) -> Commands:
        def command(text: str, run: Callable[[], object], key: str) -> Command:
            return Command(text, run, [key], self._is_blocks, needs=Needs.STUDY, dock="own")

        entries = [
            command(tr("Next mode"), partial(_click_next, self.presets), "Shift+M"),
            command(tr("Next kind of advice"), self._next_aim, "Shift+V"),
            command(tr("Host a bot…"), self.aims[HostAgent.name].click, "Shift+X"),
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

    def _next_aim(self) -> None:
        _click_next({aim: chip for aim, chip in self.aims.items() if aim != HostAgent.name})

    def _ask_for_bot(self) -> None:
        """The last command is only offered, so nothing starts until the user has seen it."""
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
        for name, chip in self.presets.items():
            own = PRESETS[name]
            preview = game.settings.preview if own.scoring == "guideline" else own.preview
            chip.setChecked(game.settings == replace(own, preview=preview or own.preview))
        aim, values = parse_spec(self._analyser.agent_spec)
        if aim == PlannerAgent.name and "model" not in values:
            aim = goal_for(game) if values.get("goal", AUTO) == AUTO else values["goal"]
        for name, chip in self.aims.items():
            chip.setChecked(name == aim)
        for agent in (PerfectClearAgent, HostAgent):
            self.aims[agent.name].setEnabled(agent.can_play(game))


def _click_next(chips: Mapping[str, QToolButton]) -> None:
    usable = [chip for chip in chips.values() if chip.isEnabled()]
    chosen = next((place for place, chip in enumerate(usable) if chip.isChecked()), -1)
    usable[(chosen + 1) % len(usable)].click()
