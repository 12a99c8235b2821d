"""Chooses the game and the agent: a list for each, and a form for its settings."""

import os
from contextlib import suppress
from pathlib import Path
from typing import Any, Self

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QComboBox, QWidget

from agents.agent import SearchSettings
from agents.catalog import AGENTS, agents_for
from agents.runs.run import Run
from engines.catalog import GAMES, make_game, stored_game
from engines.game import Game
from engines.support.errors import PlyscopeError
from engines.support.registry import Registry
from engines.support.spec import format_spec, parse_spec
from engines.support.translation import tr, translatable
from engines.support.user_code import is_code_file
from workbench.control.analyser import Analyser
from workbench.study.document import Document
from workbench.study.titles import agent_title, is_harmless
from workbench.study.tree import Node, Study
from workbench.widgets.agent_picker import TitleBox
from workbench.widgets.basic import Listed, Saved, guard_from_wheel, label, tooltip
from workbench.widgets.parts import Part
from workbench.widgets.settings_form import SettingsForm

# One limit holds for whichever agent is chosen.
_BUDGET_SETTINGS = [declared.name for declared in SearchSettings.declarations()]
_MOST_MODELS = 30


class Selector(QObject, Part):
    refreshed = Signal()
    failed = Signal(str)
    mended = Signal()
    file_chosen = Signal(object)  # a user's file that is not loaded yet

    def __init__(self, document: Document, analyser: Analyser, parent: QWidget) -> None:
        """Its widgets wait in `parent` until a page lays them out."""
        super().__init__(parent)
        self._document = document
        self._analyser = analyser
        self._shown: tuple[str, str, object] | None = None
        self._last_specs: dict[str, str] = {}  # each agent keeps its settings while not chosen
        self._models: dict[str, tuple[str, str]] = {}  # the specs of each one's game and agent
        self._rules: dict[str, str] = {}  # each game keeps its spec likewise
        self._files: dict[Registry[Any], list[str]] = {}
        self._left: dict[str, Study] = {}  # the study that each game had when another was chosen
        self.game_box = TitleBox(tr("Game"), parent)
        self.agent_box = TitleBox(tr("Agent"), parent)
        for box in (self.game_box, self.agent_box):
            guard_from_wheel(box)
        self.game_form = SettingsForm(columns=1)
        self.agent_form = SettingsForm(columns=1)
        self.about_agent = label(role="muted", wrap=True)
        for widget in (self.game_form, self.agent_form, self.about_agent):
            widget.setParent(parent)
        self.game_box.activated.connect(self._on_game_box)
        self.game_form.edited.connect(self._on_game_form)
        self.agent_box.activated.connect(self._on_agent_box)
        self.agent_form.edited.connect(self._on_agent_form)
        analyser.changed.connect(self._refresh)
        self._refresh()

    def agent_choices(self, game: Game[Any, Any] | None = None) -> list[str]:
        """Every agent and listed model that can play `game`, or else the open one."""
        game = game or self._document.game
        models = (spec for own, spec in self._models.values() if game.plays_models_of(own))
        return list(dict.fromkeys([*(agent.name for agent in agents_for(game)), *models]))

    def unfit_models(self, game: Game[Any, Any]) -> list[str]:
        return [spec for own, spec in self._models.values() if not game.plays_models_of(own)]

    def game_named(self, name: str) -> Game[Any, Any]:
        """With the rules that the user last chose for it. Raises PlyscopeError."""
        is_open = name == self._document.game.name
        return self._document.game if is_open else stored_game(self._rules.get(name, name))

    def offer_model(
        self, run: Run, model: Path, slot: str, choose: bool = False
    ) -> tuple[str, str]:
        """List a run's model among the agents. Returns the spec that it replaces, and its own."""
        key = f"{run.folder}/{slot}"
        spec = format_spec(run.algorithm.agent_name(), {"model": str(model)})
        old = self._models.pop(key, ("", ""))[1]
        self._models[key] = run.game.spec, spec
        self._models = dict([*self._models.items()][-_MOST_MODELS:])
        self._shown = None
        is_chosen = choose or self.agent_box.currentData() == old
        if is_chosen and self._document.game.plays_models_of(run.game.spec):
            self._analyser.set_agent(spec)
        elif not self.agent_box.view().isVisible():
            self._refresh()
        return old, spec

    def remembered(self) -> dict[str, object]:
        models = ["\t".join((key, *specs)) for key, specs in self._models.items()]
        agents = ["\t".join(pair) for pair in self._analyser.earlier_specs.items()]
        return {
            "agent": self._analyser.agent_spec,
            "agents": Listed(agents, lambda line: line.partition("\t")[0]),
            "rules": Listed([*self._rules.values()], lambda spec: spec.partition(":")[0]),
            "models": Listed(models, lambda line: line.partition("\t")[0]),
            "game_files": Listed(self._own_files(GAMES)),
            "agent_files": Listed(self._own_files(AGENTS)),
        }

    def restore(self, saved: Saved) -> None:
        """Users' files are listed again, and none is run until it is chosen."""
        self._rules = {s.partition(":")[0]: s for s in saved("rules").splitlines()} | self._rules
        self._files = {
            GAMES: saved("game_files").splitlines(),
            AGENTS: saved("agent_files").splitlines(),
        }
        for game_spec, _, spec in (line.partition("\t") for line in saved("agents").splitlines()):
            with suppress(PlyscopeError):
                # Only an agent with settings is worth making its game for.
                if ":" in spec and is_harmless(stored_game(game_spec), spec):
                    self._analyser.earlier_specs[game_spec] = spec
        for line in saved("models").splitlines():
            with suppress(PlyscopeError, ValueError, KeyError, OSError):
                key, game_spec, spec = line.split("\t")
                if Path(parse_spec(spec)[1]["model"]).exists():
                    self._models[key] = game_spec, spec
        self._shown = None
        self._refresh()
        if saved("game") not in ("", self._document.game.spec):
            return  # That game could not be opened, and its agent is not meant for this one.
        with suppress(PlyscopeError):
            name, values = parse_spec(saved("agent"))
            agent = AGENTS.for_game(name, self._document.game)
            if agent.command_of(agent.read_settings(values)):
                return  # A launch never starts a program.
            # A snapshot may be gone by now, or be for another game.
            models = [parse_spec(spec)[1].get("model") for spec in self.agent_choices()]
            if agent.can_play(self._document.game) and values.get("model") in models:
                self._analyser.set_agent(saved("agent"))
                self._analyser.show_review()

    def take_over(self, old: Self) -> None:
        """Unlike a launch, this keeps any agent, since the user has chosen it in this sitting."""
        self._last_specs = old._last_specs
        self._left = old._left
        self._analyser.earlier_specs = dict(old._analyser.earlier_specs)
        self._analyser.set_agent(old._analyser.agent_spec)
        self._analyser.exclude(old._analyser.excluded)
        self._analyser.show_review(old._analyser.prefers_review)

    def _own_files(self, registry: Registry[Any]) -> list[str]:
        loaded = [str(entry.file) for entry in registry.files.values()]
        earlier = [name for name in self._files.get(registry, ()) if os.path.isfile(name)]  # noqa: PTH113
        return list(dict.fromkeys([*loaded, *earlier]))[:_MOST_MODELS]

    def _list_files(self, box: QComboBox, registry: Registry[Any], template: str) -> None:
        for name in self._own_files(registry)[len(registry.files) :]:
            self._add_item(box, tr(template, Path(name).name), name, name)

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
        self._rules |= {} if game.file else {game.name: game.spec}
        self.game_box.clear()
        for entry in GAMES:
            self._add_item(self.game_box, entry.shown_title(), entry.name, entry.description)
        self._list_files(self.game_box, GAMES, translatable("Your game {}"))
        self.game_box.setCurrentIndex(self.game_box.findData(game.name))
        self.game_form.show_settings(game.settings)
        self.agent_box.clear()
        for agent in agents_for(game):
            title = agent_title(game, agent.name) if agent.file else agent.title
            self._add_item(self.agent_box, title, agent.name, agent.description)
        self._list_files(self.agent_box, AGENTS, translatable("Your agent {}"))
        name, values = parse_spec(spec)
        chosen = name
        for game_spec, agent_spec in dict.fromkeys(self._models.values()):
            if game.plays_models_of(game_spec):
                self._add_item(self.agent_box, agent_title(game, agent_spec), agent_spec, "")
                if parse_spec(agent_spec)[1]["model"] == values.get("model"):
                    chosen = agent_spec
        self._last_specs[chosen] = spec
        self.agent_box.setCurrentIndex(self.agent_box.findData(chosen))
        agent = AGENTS.for_game(name, game)
        self.about_agent.setText(tr(agent.description))
        settings = agent.read_settings(values)
        self.agent_form.show_settings(settings, _BUDGET_SETTINGS)
        self.agent_form.mark_changed(settings.changed())
        self.refreshed.emit()

    def choose_game(self, spec: str) -> None:
        document = self._document
        try:
            game = stored_game(spec)
            kept = game.carry_over(document.game, document.set_up_position)
            study = Study.new(game) if kept is None else Study(game, Node(kept))
        except PlyscopeError as error:
            self._shown = None
            self._refresh()
            self.failed.emit(str(error))
            return
        self.mended.emit()
        if game.spec != document.game.spec:
            document.open(study)

    def as_last_played(self, game: Game[Any, Any]) -> Game[Any, Any]:
        return make_game(self._rules.get(game.name, game.spec))

    def _on_game_box(self) -> None:
        """A game that is chosen again comes back as it was left."""
        document = self._document
        name = self.game_box.currentData()
        if self._opens_file(name, GAMES) or name == document.game.name:
            return
        document.study.opens_at = document.node
        self._left[document.game.name] = document.study
        left = self._left.pop(name, None)
        is_in_a_tab = any(tab.study is left for tab in document.tabs)
        if left and (
            is_in_a_tab or not (left.path or left.name or left.holds_work or left.game.file)
        ):
            document.open(left)
        else:
            self.choose_game(self._rules.get(name, name))

    def _opens_file(self, name: str, registry: Registry[Any]) -> bool:
        if is_new := is_code_file(name) and name not in registry.files:
            self.file_chosen.emit(Path(name))
            self._shown = None
            self._refresh()
        return is_new

    def _on_game_form(self) -> None:
        game = self._document.game
        values = self.game_form.values()
        with suppress(PlyscopeError):  # Choosing the game says what is wrong.
            values = game.settings.edited(values).values()
        self.choose_game(format_spec(game.name, values))

    def _on_agent_box(self) -> None:
        name = self.agent_box.currentData()
        if not self._opens_file(name, AGENTS):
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
        self.mended.emit()
        if spec != self._analyser.agent_spec:
            self._analyser.set_agent(spec)
