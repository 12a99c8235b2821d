"""A small board that replays a recent game of self-play, and then the next."""

from typing import Any

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QVBoxLayout, QWidget

from agents.runs.run import Run
from engines.game import Game, Move, Step
from engines.support.translation import tr
from workbench.control.training import TrainingSession
from workbench.games.painter import Scene
from workbench.study.document import Document
from workbench.ui.common.board_view import BoardView
from workbench.widgets.basic import status_label

_MOVE_MS = 220
_TICKS_ON_THE_RESULT = 6


class SelfPlay(QWidget):
    def __init__(self, document: Document, session: TrainingSession) -> None:
        super().__init__()
        self._session = session
        self._run: Run | None = None
        self._script: list[Move | None] = []  # None lets a tick pass
        self.view = BoardView(document.game)
        self.view.setAccessibleName(tr("A game of self-play"))
        self.view.setMinimumSize(150, 130)
        self.caption = status_label()
        self.caption.setText(tr("The learner's games will appear here."))
        layout = QVBoxLayout(self)
        layout.addWidget(self.view, 1)
        layout.addWidget(self.caption)
        self._timer = QTimer(self, interval=_MOVE_MS)
        self._timer.timeout.connect(self._tick)
        session.state_changed.connect(self._on_state)

    def keep_to(self, game: Game[Any, Any]) -> None:
        if not game.plays_models_of(self.view.game.spec):
            self._begin(game)

    def _begin(self, game: Game[Any, Any]) -> None:
        self.view.set_game(game)
        self._script = []
        self.caption.setText(tr("The learner's games will appear here."))

    def _on_state(self) -> None:
        session = self._session
        if session.training and session.run is not self._run:
            self._run = session.run
            self._begin(session.training.run.game)
        self._timer.start() if session.training and not session.is_paused else self._timer.stop()

    def _tick(self) -> None:
        game, position = self.view.game, self.view.scene.position
        if self._script:
            if (move := self._script.pop(0)) is not None:
                self.view.show_scene(Scene(game.play(position, move), Step(move, position)))
        elif self._session.example_game and self.isVisible():
            self._script = [*self._session.example_game, *[None] * _TICKS_ON_THE_RESULT]
            self.view.show_scene(Scene(game.start()))
            self.caption.setText(tr("From step {:,.0f}", self._session.rows[-1]["step"]))
