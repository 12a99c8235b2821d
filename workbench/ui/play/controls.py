"""The Play dock: the seats, and the controls of a game."""

from collections.abc import Sequence
from functools import partial
from typing import Self

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QSlider, QVBoxLayout, QWidget

from agents.catalog import agents_for
from agents.knowledge.levels import TOP_LEVEL, LevelAgent
from engines.game import SECOND_PLAYER
from engines.support.translation import tr
from workbench.control.analyser import Analyser
from workbench.control.game_loop import SECONDS_A_MOVE, GameLoop
from workbench.study.document import Document
from workbench.study.record import level_of, level_spec
from workbench.study.titles import HUMAN
from workbench.ui.play.sparring import Sparring
from workbench.widgets.actions import Command, Commands, Needs
from workbench.widgets.agent_picker import AgentChoices, AgentPicker
from workbench.widgets.basic import button, label, row
from workbench.widgets.parts import Part


class PlayControls(QWidget, Part):
    def __init__(
        self,
        document: Document,
        game_loop: GameLoop,
        analyser: Analyser,
        choices: AgentChoices,
        threats: QWidget,
    ) -> None:
        super().__init__()
        self._document, self._game_loop, self._analyser = document, game_loop, analyser
        self._choices = choices
        self._names = {player: label() for player in game_loop.seats}
        self.pickers = {}
        seats = QGridLayout()
        for index, (player, spec) in enumerate(game_loop.seats.items()):
            picker = AgentPicker(document, tr("Seat {}", index + 1), self._seat_choices, spec)
            picker.chosen.connect(partial(game_loop.set_seat, player))
            self.pickers[player] = picker
            seats.addWidget(self._names[player], index, 0)
            seats.addWidget(picker, index, 1)
        self.play_button = button(
            tr("Play"), game_loop.toggle, tr("Play on from here, or pause (P)")
        )
        self.step_button = button(tr("One move"), game_loop.step, tr("One move, then pause (N)"))
        self.new_button = button(
            tr("New game"), game_loop.new_game, tr("Start a game (Ctrl+Shift+N)")
        )
        self.hint_button = button(
            tr("Hint"), analyser.reveal, tr("Show the analysis for this move (H)")
        )
        self.move_button = button(
            tr("Move for me"), game_loop.move_now, tr("Or hurry an agent up (M)")
        )
        self.back_button = button(
            tr("Take back"), game_loop.take_back, tr("Your last move (Backspace)")
        )
        self.speed_slider = QSlider(Qt.Orientation.Horizontal)
        self.speed_slider.setMaximum(len(SECONDS_A_MOVE) - 1)
        self.speed_slider.setPageStep(1)
        self.speed_slider.setAccessibleName(tr("Speed"))
        self.speed_slider.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.speed_slider.valueChanged.connect(game_loop.set_speed)

        self.sparring = Sparring(document, game_loop)
        self.sparring.level_wanted.connect(lambda level: self.seat_opponent(level_spec(level)))
        self._suited = document.game.spec

        layout = QVBoxLayout(self)
        layout.setContentsMargins(9, 4, 9, 4)
        layout.setSpacing(4)
        layout.addLayout(seats)
        speed = label(tr("Speed"), "muted"), self.speed_slider
        layout.addLayout(row(self.new_button, self.play_button, self.step_button, *speed))
        layout.addLayout(row(self.hint_button, self.move_button, self.back_button, None, threats))
        layout.addWidget(self.sparring)
        layout.addStretch()
        game_loop.changed.connect(self._refresh)
        self._refresh()

    def seat_partner(self) -> None:
        """The default opponent is the level that the user's record suggests."""
        self.sparring.load()
        self.pickers[SECOND_PLAYER].box.choose(level_spec(self.sparring.suggestion))
        self.sparring.refresh()

    def suit(self, unfit: Sequence[str]) -> None:
        """To the open game. Its suggested level replaces any other, and any unfit agent."""
        game, is_new = self._document.game, self._document.game.spec != self._suited
        self._suited = game.spec
        for picker in list(self.pickers.values())[: game.player_count]:
            before = picker.box.spec
            picker.suit(game, 0, unfit)
            has_gone = picker.box.spec != before or (is_new and level_of(before))
            if has_gone and level_spec(1) in self._seat_choices():
                picker.box.choose(level_spec(self.sparring.suggestion))
        self.sparring.refresh()

    def _seat_choices(self) -> list[str]:
        has_levels = any(agent.name == LevelAgent.name for agent in agents_for(self._document.game))
        levels = map(level_spec, range(1, TOP_LEVEL + 1) if has_levels else ())
        return [HUMAN, *levels, *(spec for spec in self._choices() if spec != LevelAgent.name)]

    def seat_opponent(self, spec: str, instead_of: str | None = None) -> None:
        """Give the agent's seat to `spec` or, with `instead_of`, only a seat which that holds."""
        if instead_of is None:
            seats = list(self.pickers.values())[: self._document.game.player_count]
            taken = [picker for picker in seats if picker.box.spec != HUMAN] or seats
            taken[-1].box.choose(spec)
        for picker in self.pickers.values():
            if picker.box.spec == instead_of:
                picker.box.choose(spec)

    def seat_person(self, player: int) -> None:
        """Against the agent that has a seat, or else the one that analyses; and play begins."""
        agents = (picker.box.spec for picker in self.pickers.values() if picker.box.spec != HUMAN)
        opponent = next(agents, self._analyser.agent_spec)
        self._game_loop.pause()
        self.pickers[player].box.choose(HUMAN)
        self.pickers[-player].box.choose(opponent)
        self._game_loop.toggle()

    def take_over(self, old: Self) -> None:
        """A game that was being played goes on."""
        self.sparring.take_over(old.sparring)
        for player, picker in self.pickers.items():
            picker.take_over(old.pickers[player])
        self.speed_slider.setValue(old.speed_slider.value())
        if old._game_loop.is_playing:
            self._game_loop.toggle()
            self._game_loop.set_stepping(old._game_loop.is_stepping)

    def commands(self) -> Commands:
        loop, command = self._game_loop, partial(Command, needs=Needs.STUDY, dock="play")
        return {
            "play": [
                command(tr("&New game"), loop.new_game, ["Ctrl+Shift+N"]),
                command(tr("&Play or pause"), loop.toggle, ["P"]),
                command(tr("&One move"), loop.step, ["N"]),
                command(tr("&Hint"), self._analyser.reveal, ["H"], dock="candidates"),
                command(tr("&Move for me"), loop.move_now, ["M"]),
                command(tr("&Take back"), loop.take_back, ["Backspace"]),
                command(tr("&Faster"), partial(loop.change_speed, 1), ["+", "="]),
                command(tr("Slo&wer"), partial(loop.change_speed, -1), ["-"]),
            ]
        }

    def _refresh(self) -> None:
        game, game_loop = self._document.game, self._game_loop
        for index, (player, name) in enumerate(self._names.items()):
            name.setText(game.presentation.player_name(player))
            for widget in (name, self.pickers[player]):
                widget.setVisible(index < game.player_count)
        self.speed_slider.setValue(SECONDS_A_MOVE.index(game_loop.seconds_a_move))
        self.play_button.setText(tr("Pause") if game_loop.is_playing else tr("Play"))
        for control in (self.play_button, self.step_button, self.hint_button, self.move_button):
            control.setEnabled(not game_loop.is_over)
        self.back_button.setEnabled(self._document.node.parent is not None)
