"""The game that is being played, slowly enough to follow."""

from contextlib import suppress
from typing import Any

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QVBoxLayout, QWidget

from agents.arena.referee import LiveGame
from agents.arena.tournament import Tournament
from engines.game import FIRST_PLAYER, Game, Step
from engines.support.errors import PlyscopeError
from engines.support.translation import tr
from workbench.games.painter import Scene
from workbench.ui.common.board_view import BoardView
from workbench.widgets.basic import Strip, label, status_label

_MOVE_MS = 250
_TICKS_ON_THE_RESULT = 5
_MOST_BEHIND = 40  # moves, beyond which it skips some


class LiveBoard(QWidget):
    def __init__(self, game: Game[Any, Any]) -> None:
        super().__init__()
        self.caption = status_label("")
        self.view = BoardView(game, has_legend=False)
        self.view.setAccessibleName(tr("The game being played"))
        self.view.setMinimumSize(150, 130)
        self._tournament: Tournament | None = None
        self._game: LiveGame | None = None
        self._rest = 0
        self._timer = QTimer(self, interval=_MOVE_MS)
        self._timer.timeout.connect(self._tick)
        layout = QVBoxLayout(self)
        words = QVBoxLayout()
        words.setContentsMargins(0, 0, 0, 0)
        words.addWidget(self.caption)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(label(tr("Now playing"), "heading"))
        layout.addWidget(self.view, 1)
        layout.addWidget(Strip(words, 2))

    def follow(self, tournament: Tournament) -> None:
        self._tournament = tournament
        self._game = None
        self._rest = 0
        self.view.set_game(game := tournament.match.game)
        self.view.show_scene(Scene(game.start()))
        self.caption.clear()
        self._timer.start()

    def finish(self) -> None:
        self._timer.stop()

    def _tick(self) -> None:
        assert self._tournament
        game, latest = self._game, self._tournament.live
        if game and game.steps:
            self._show(game, 1 + len(game.steps) // _MOST_BEHIND)
            self._rest = _TICKS_ON_THE_RESULT
        elif game and not game.outcome:
            return
        elif game and self._rest:
            self._rest -= 1
            self._show(game, 0)
        elif latest and latest is not game and self.isVisible():
            self._game = latest
            self._show(latest, 1)

    def _show(self, game: LiveGame, steps: int) -> None:
        assert self._tournament
        match = self._tournament.match
        taken = [game.steps.popleft() for _ in range(min(steps, len(game.steps)))]
        with suppress(PlyscopeError):  # A fault in a user's game is reported when a game is opened.
            if taken:
                move, position = taken[-1]
                is_next = move is not None and len(taken) == 1 and self._is_in_step(game)
                last = Step(move, self.view.scene.position) if is_next else None
                self.view.show_scene(Scene(position, last))
        is_over = game.outcome is not None and not game.steps
        lines = []
        for player, seat in zip((FIRST_PLAYER, -FIRST_PLAYER), game.seats, strict=False):
            line = tr("{}: {}", match.game.presentation.player_name(player), match.names[seat])
            has_won = is_over and game.outcome and game.outcome.winner == player
            lines.append(tr("{} wins", line) if has_won else line)
        self.caption.setText("\n".join(lines))

    @staticmethod
    def _is_in_step(game: LiveGame) -> bool:
        """Whether the board keeps up. A very quick game loses its oldest steps before they show."""
        return len(game.steps) < _MOST_BEHIND
