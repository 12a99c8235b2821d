"""The orb puzzle's panel: teams, goals, hazards and practice."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QCheckBox, QGridLayout, QWidget

from agents.knowledge.orbs.beam import BeamAgent
from engines.orbs.board import OrbPosition
from engines.orbs.game import Orbs
from engines.orbs.goals import Goal, goals_text, read_goals
from engines.support.errors import PlyscopeError
from engines.support.spec import format_spec, parse_spec
from engines.support.translation import tr
from workbench.control.analyser import Analyser
from workbench.games.bench import Board
from workbench.games.orbs.goal_chips import GoalChips
from workbench.games.orbs.hazard_tools import HazardTools
from workbench.games.orbs.painter import chosen_path
from workbench.games.orbs.practice import TimedDrag
from workbench.games.orbs.teams import Teams
from workbench.study.document import Document
from workbench.study.tree import Study
from workbench.widgets.actions import Command, Commands, Menu, Needs
from workbench.widgets.basic import Saved, label, tooltip
from workbench.widgets.parts import Part


class OrbControls(QWidget, Part):
    """The goals live in the settings of the `beam` agent, and these controls only show them."""

    def __init__(self, document: Document, analyser: Analyser, panel: Board) -> None:
        super().__init__()
        self._document = document
        self._analyser = analyser
        self._panel = panel
        self.chips = GoalChips()
        self.teams = Teams()
        self.hazards = HazardTools(document, panel)
        self.practice = TimedDrag(document, analyser, panel, lambda: self.chips.goals)
        self.easy_box = QCheckBox(tr("Easiest path first"))
        self.easy_box.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.easy_box.setToolTip(tooltip(tr("The fewest turns, for one combo less at most")))
        layout = QGridLayout(self)
        layout.setVerticalSpacing(4)
        layout.setColumnStretch(1, 1)
        parts = {
            tr("Team"): self.teams,
            tr("Goals"): self.chips,
            "": self.easy_box,
            tr("Hazards"): self.hazards,
            tr("Practice"): self.practice,
        }
        for index, (title, part) in enumerate(parts.items()):
            (caption := label(title)).setMinimumHeight(self.teams.sizeHint().height())
            layout.addWidget(caption, index, 0, Qt.AlignmentFlag.AlignTop)
            layout.addWidget(part, index, 1)
        layout.setAlignment(self.easy_box, Qt.AlignmentFlag.AlignLeft)
        layout.setRowStretch(layout.rowCount(), 1)
        self.chips.edited.connect(lambda: self._set(self.chips.goals))
        self.easy_box.toggled.connect(lambda: self._set(self.chips.goals))
        self.teams.chosen.connect(self._set)
        self.practice.start_button.pressed.connect(lambda: self.hazards.choose(None))
        panel.refreshed.connect(self._refresh)
        analyser.changed.connect(self._refresh)
        self._study: Study | None = None
        document.listeners.append(self._on_document)

    def commands(self) -> Commands:
        def command(text: str, run: Callable[[], object], key: str) -> Command:
            return Command(text, run, [key], needs=Needs.STUDY, dock="own")

        entries = [
            command(tr("Add a goal"), self.chips.add_button.showMenu, "Shift+G"),
            command(tr("Easiest path first"), self.easy_box.click, "Shift+E"),
            command(tr("Paint the next hazard"), self.hazards.choose_next, "Shift+H"),
            command(tr("Practise on a new board"), self.practice.start_button.click, "Shift+N"),
        ]
        return {"play": [Menu(tr("Orbs"), entries)]}

    def restore(self, saved: Saved) -> None:
        self._on_document()

    def _is_orbs(self) -> bool:
        return isinstance(self._document.game, Orbs)

    def _on_document(self) -> None:
        """A saved study brings back the goals that it was solved for."""
        study, before = self._document.study, self._study
        self._study = study
        if study is before or not (study.path and self._is_orbs()):
            return
        found = next(
            filter(None, (n.finding or n.reason for n in self._document.node.backward())), None
        )
        with suppress(PlyscopeError):
            name, values = parse_spec(found.agent if found else "")
            if name == BeamAgent.name and values.keys() & {"goals", "easy"}:
                settings = BeamAgent.read_settings(values)
                self._set(read_goals(settings.goals), settings.easy)

    def _values(self) -> dict[str, str]:
        name, values = parse_spec(self._analyser.agent_spec)
        return values if name == BeamAgent.name else {}

    def _set(self, goals: Sequence[Goal], is_easy: bool | None = None) -> None:
        is_easy = self.easy_box.isChecked() if is_easy is None else is_easy
        values = {**self._values(), "goals": goals_text(goals), "easy": is_easy}
        self._analyser.set_agent(
            format_spec(BeamAgent.name, BeamAgent.read_settings(values).changed())
        )

    def _refresh(self) -> None:
        game, scene = self._document.game, self._panel.view.scene
        if isinstance(game, Orbs) and isinstance(scene.position, OrbPosition):
            settings = BeamAgent.read_settings(self._values())
            goals = read_goals(settings.goals)
            board, path = chosen_path(scene)
            self.chips.show_goals(goals, board, path, game.settings.cascades)
            self.teams.show_goals(goals)
            with QSignalBlocker(self.easy_box):
                self.easy_box.setChecked(settings.easy)
