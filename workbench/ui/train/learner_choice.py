"""The choice of a game, a learner, a preset and its settings."""

from collections.abc import Mapping
from typing import Any, Self

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import (
    QWidget,
)

from agents.catalog import ALGORITHMS, algorithm_for, algorithms_for
from agents.learning.setting_groups import shown_type
from agents.learning.trainer import Algorithm
from agents.models.own_files import OwnFile
from agents.runs.training import DEVICES, Options
from engines.catalog import GAMES, stored_game
from engines.game import Game
from engines.plain_game import PythonGame
from engines.support.errors import PlyscopeError
from engines.support.settings import FROM_A_FILE, Value
from engines.support.translation import counted, tr
from workbench.control.training import TrainingSession
from workbench.study.document import Document
from workbench.ui.train.learner_form import LearnerForm
from workbench.widgets.agent_picker import TitleBox
from workbench.widgets.basic import (
    label,
    tooltip,
)
from workbench.widgets.parts import Part


class LearnerChoice(QWidget, Part):
    """Its subclass lays the boxes and the form out."""

    game_chosen = Signal(object)

    def __init__(self, document: Document, session: TrainingSession) -> None:
        super().__init__()
        self._document = document
        self._session = session
        self._followed_game: object = None
        self._shown: type[Algorithm[Any, Any]] | None = None
        self.game_box = TitleBox(tr("Game"))
        self.algorithm_box = TitleBox(tr("Learner"))
        self.preset_box = TitleBox(tr("Preset"))
        self.device_box = TitleBox(tr("Device"))
        self.device_box.addItems(DEVICES)
        self.device_box.setToolTip(
            tooltip(tr("Where a torch network learns. auto: CUDA, MPS, then CPU."))
        )
        self.preset_box.setToolTip(tooltip(tr("A ready-made group of settings, and its time.")))
        self.form = LearnerForm()
        self._usual: dict[str, Value] = {}  # what the form held before the user changed it
        self._network: Value | None = None
        self._about = label(role="muted", wrap=True)
        self.game_box.activated.connect(self._on_game)
        self.algorithm_box.activated.connect(self._on_algorithm)
        self.preset_box.activated.connect(self._on_preset)
        self.form.edited.connect(self._on_network, Qt.ConnectionType.QueuedConnection)
        self.form.edited.connect(self._name_presets)
        document.listeners.append(self._follow_document)

    @property
    def algorithm(self) -> type[Algorithm[Any, Any]]:
        return algorithm_for(
            stored_game(self.game_box.currentData()), self.algorithm_box.currentData()
        )

    def options(self) -> Options:
        return Options(device=self.device_box.currentText())

    def showEvent(self, event: QShowEvent) -> None:
        self._follow_document()

    @property
    def game(self) -> Game[Any, Any]:
        return stored_game(self.game_box.currentData())

    def show_game(self, game: Game[Any, Any]) -> None:
        """So that Start trains the game that is in sight."""
        if not (self._session.training or self.game.plays_models_of(game.spec)):
            self._list_games(game)
            self._on_game()

    def choose_file(self, file: OwnFile) -> None:
        """Choose the user's learner, or else a learner that takes the user's network."""
        self._follow_document()
        able = algorithms_for(self.game)
        if file.learner:
            wanted = [each for each in able if each.file == file.path]
        else:
            wanted = [each for each in (self.algorithm, *able) if _takes_networks(each)]
        if not wanted:
            self._session.refuse(tr("{} cannot learn {}", file.path.name, self.game.shown_title()))
            return
        self._list_algorithms(wanted[0])
        self._on_algorithm()
        if not file.learner:
            self._show_preset({"network": str(file.path)})
        self._session.note(tr("{} is ready. Press Start to train it.", file.path.name))

    def follow_files(self) -> None:
        """A file has been saved. It may have new settings, and the user's changes stay."""
        edits = self._edits()
        self._list_algorithms(self._shown)
        if self.algorithm.name != getattr(self._shown, "name", ""):
            self._on_algorithm()
            return
        self._shown = self.algorithm
        self._about.setText(tr(self.algorithm.description))
        self._show_preset(edits)

    def take_over(self, old: Self) -> None:
        self._followed_game = old._followed_game
        if self.game_box.findData(old.game_box.currentData()) < 0:
            self._list_games(old.game)
        else:
            self.game_box.setCurrentIndex(self.game_box.findData(old.game_box.currentData()))
        self._on_game()
        self.algorithm_box.setCurrentIndex(old.algorithm_box.currentIndex())
        self._on_algorithm()
        self.preset_box.setCurrentIndex(old.preset_box.currentIndex())
        self.device_box.setCurrentIndex(old.device_box.currentIndex())
        self._show_preset(old._edits())

    def _follow_document(self) -> None:
        """Offer every game that can be learned, with the open one chosen and in its own size."""
        game = self._document.game
        # Fitting settings to a plain game plays it for a moment, which can wait until they show.
        can_wait = isinstance(game, PythonGame) and not self.isVisible() and self._shown
        is_in_use = self._session.training and self.game_box.count()
        if (type(game), game.spec) == self._followed_game or is_in_use or can_wait:
            return
        self._followed_game = type(game), game.spec
        self._list_games(game)
        self._on_game()

    def _list_games(self, game: Game[Any, Any]) -> None:
        self.game_box.clear()
        for entry in GAMES:
            if any(issubclass(entry, algorithm.needs) for algorithm in ALGORITHMS):
                self.game_box.addItem(
                    entry.shown_title(), game.spec if entry.name == game.name else entry.name
                )
        self.game_box.setCurrentIndex(max(0, self.game_box.findData(game.spec)))

    def _on_game(self) -> None:
        try:
            self._list_algorithms(self._shown)
        except PlyscopeError as error:  # OpenSpiel is not installed.
            self.game_box.setCurrentIndex(0)
            self._on_game()
            self._session.refuse(str(error))
            return
        self.game_chosen.emit(self.game)
        self._on_algorithm() if self.algorithm is not self._shown else self._on_preset()

    def _list_algorithms(self, chosen: type[Algorithm[Any, Any]] | None) -> None:
        able = algorithms_for(self.game)
        self.algorithm_box.clear()
        for algorithm in able:
            self.algorithm_box.addItem(algorithm.shown_title(), _key_of(algorithm))
        place = self.algorithm_box.findData(_key_of(chosen)) if chosen else 0
        self.algorithm_box.setCurrentIndex(max(0, place))

    def _on_algorithm(self) -> None:
        self._shown = self.algorithm
        self._about.setText(tr(self.algorithm.description))
        self.preset_box.clear()
        for preset in self.algorithm.presets:
            self.preset_box.addItem(tr(preset.capitalize()), preset)
        self._on_preset()

    def _on_preset(self) -> None:
        self._show_preset({})

    def _on_network(self) -> None:
        """Another network may bring its own settings, and other defaults."""
        if self.form.values().get("network") != self._network:
            self._show_preset(self._edits())

    def _edits(self) -> dict[str, Value]:
        """The settings that the user has changed."""
        values = self.form.values().items()
        return {name: value for name, value in values if value != self._usual.get(name)}

    def _show_preset(self, edits: Mapping[str, Value]) -> None:
        chosen = {"preset": self.preset_box.currentData()}
        try:
            usual = self.algorithm.settings_from(self.game, chosen).values()
            if "network" in edits:
                fitted = self.algorithm.settings_from(
                    self.game, chosen | {"network": edits["network"]}
                )
                usual = fitted.values() | {"network": usual["network"]}
        except PlyscopeError as error:
            usual = self.algorithm.settings_type().values()
            edits = {}
            self._session.refuse(str(error))
        self._show_settings(usual, edits)

    def _show_settings(self, usual: Mapping[str, Value], edits: Mapping[str, Value]) -> None:
        self._network = edits.get("network", usual.get("network"))
        declarations = shown_type(self.algorithm, self._network or "").declarations()
        own = {each.name: each.default for each in declarations if each.help == FROM_A_FILE}
        self._usual = {**usual, **own}
        self.form.show_learner(self.algorithm, self.game, {**self._usual, **edits})
        self._name_presets()

    def _name_presets(self) -> None:
        """Each with how long it trains. The chosen one follows the form."""
        box = self.preset_box
        usual = self.algorithm.settings_type().values()
        for place, (name, values) in enumerate(self.algorithm.presets.items()):
            own = self.form.values() if place == box.currentIndex() else usual | dict(values)
            minutes, steps = float(own["minutes"]), int(own["iterations"])
            limit = counted(steps, "step") if steps else tr("no limit")
            if minutes:
                limit = tr("{:g} s", 60 * minutes) if minutes < 1 else tr("{:g} min", minutes)
            box.setItemText(place, tr("{}: {}", tr(name.capitalize()), limit))


def _key_of(algorithm: type[Algorithm[Any, Any]]) -> str:
    return str(algorithm.file or algorithm.name)


def _takes_networks(algorithm: type[Algorithm[Any, Any]]) -> bool:
    return any(declared.or_file for declared in algorithm.settings_type.declarations())
