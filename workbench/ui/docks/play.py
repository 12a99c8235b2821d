"""The Play dock: the seats, and the controls of a game."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QSlider, QVBoxLayout, QWidget

from engines.support.translation import tr
from workbench.study.document import Document
from workbench.ui.agent_picker import AgentChoices, AgentPicker
from workbench.ui.analyser import Analyser
from workbench.ui.referee import HUMAN, SECONDS_A_MOVE, Referee
from workbench.ui.widgets import button, label, row


class PlayControls(QWidget):
    def __init__(
        self, document: Document, referee: Referee, analyser: Analyser, choices: AgentChoices
    ) -> None:
        super().__init__()
        self._document, self._referee = document, referee
        self._names = {player: label() for player in referee.seats}
        self.pickers = {}
        seats = QGridLayout()
        for index, (player, spec) in enumerate(referee.seats.items()):
            picker = AgentPicker(tr("Seat {}", index + 1), lambda: [HUMAN, *choices()], spec)
            picker.chosen.connect(partial(referee.set_seat, player))
            self.pickers[player] = picker
            seats.addWidget(self._names[player], index, 0)
            seats.addWidget(picker, index, 1)
        self.play_button = button(tr("Play"), referee.toggle, tr("Play on from here, or pause (P)"))
        self.step_button = button(tr("One move"), referee.step, tr("One move, then pause (N)"))
        self.new_button = button(
            tr("New game"), referee.new_game, tr("Start a game (Ctrl+Shift+N)")
        )
        self.hint_button = button(
            tr("Hint"), analyser.reveal, tr("Show the analysis for this move (H)")
        )
        self.move_button = button(
            tr("Move for me"), referee.move_now, tr("Or hurry an agent up (M)")
        )
        self.back_button = button(
            tr("Take back"), referee.take_back, tr("Your last move (Backspace)")
        )
        self.speed_slider = QSlider(Qt.Orientation.Horizontal)
        self.speed_slider.setMaximum(len(SECONDS_A_MOVE) - 1)
        self.speed_slider.setPageStep(1)
        self.speed_slider.setAccessibleName(tr("Speed"))
        self.speed_slider.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.speed_slider.valueChanged.connect(referee.set_speed)

        layout = QVBoxLayout(self)
        layout.addLayout(seats)
        speed = label(tr("Speed"), "muted"), self.speed_slider
        layout.addLayout(row(self.new_button, self.play_button, self.step_button, *speed))
        layout.addLayout(row(self.hint_button, self.move_button, self.back_button, None))
        layout.addStretch()
        referee.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        game, referee = self._document.game, self._referee
        for index, (player, name) in enumerate(self._names.items()):
            name.setText(game.presentation.player_name(player))
            for widget in (name, self.pickers[player]):
                widget.setVisible(index < game.player_count)
        self.speed_slider.setValue(SECONDS_A_MOVE.index(referee.seconds_a_move))
        self.play_button.setText(tr("Pause") if referee.is_playing else tr("Play"))
        for control in (self.play_button, self.step_button, self.hint_button, self.move_button):
            control.setEnabled(not referee.is_over)
        self.back_button.setEnabled(self._document.node.parent is not None)
