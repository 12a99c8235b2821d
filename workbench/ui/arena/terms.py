"""How a tournament is played: two numbers on the page, and the rest in a dialog."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from PySide6.QtWidgets import QDialog, QDoubleSpinBox, QFormLayout, QSpinBox, QWidget

from agents.agent import MAX_SECONDS
from agents.arena.entrants import MOVE_SECONDS
from agents.arena.matches import MAX_GAMES, MAX_OPENING_PLIES, Match
from agents.arena.tournament import USUAL_GAMES
from agents.users.agent import LEAST_GIGABYTES, MEMORY, MOST_GIGABYTES, OWN_FOLDER, USUAL_GIGABYTES
from engines.game import Game
from engines.support.translation import tr
from workbench.widgets.basic import button, row, tooltip


class Terms(QDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Arena settings"))
        self.games_box = _box(QSpinBox(), tr("Games for each pair"), 1, MAX_GAMES, USUAL_GAMES)
        about = tr(
            "The time for each move. An agent from a file forfeits the game if it takes much "
            "longer. By default it may take {} seconds, and our agents search as far as usual.",
            MOVE_SECONDS,
        )
        self.seconds_box = _box(QDoubleSpinBox(singleStep=0.1), about, 0, MAX_SECONDS, 0)
        self.seconds_box.setSpecialValueText(tr("Default"))
        self.seconds_box.setAccessibleName(tr("Seconds a move"))
        about = tr("Random opening moves, in two-player games")
        self.opening_box = _box(QSpinBox(), about, 0, MAX_OPENING_PLIES, 2)
        self.seed_box = _box(QSpinBox(), tr("The same seed gives the same games"), 0, 999_999, 1)
        self.cap_box = _box(
            QSpinBox(), tr("Cut each game off after so many moves"), 0, 2 * 10**9, 0
        )
        self.cap_box.setSpecialValueText(tr("Default"))
        about = tr("For each agent from a file")
        limits = (LEAST_GIGABYTES, MOST_GIGABYTES)
        self.memory_box = _box(QDoubleSpinBox(suffix=" GB"), about, *limits, USUAL_GIGABYTES)
        hidden = {
            tr("Random opening moves"): self.opening_box,
            tr("Seed"): self.seed_box,
            tr("Move limit"): self.cap_box,
            tr("Memory limit"): self.memory_box,
        }
        self._boxes = self.games_box, self.seconds_box, *hidden.values()
        layout = QFormLayout(self)
        for name, box in hidden.items():
            layout.addRow(name, box)
        layout.addRow(row(None, button(tr("Close"), self.accept)))

    @property
    def text(self) -> str:
        return " ".join(str(box.value()) for box in self._boxes)

    def read(self, text: str) -> None:
        for box, word in zip(self._boxes, text.split(), strict=False):
            with suppress(ValueError, OverflowError):
                box.setValue(type(box.value())(word))

    def plan(self, game: Game[Any, Any]) -> Callable[[tuple[str, ...]], Match]:
        """Gives the match of some agents. Any thread may call the result."""
        return partial(
            Match,
            game,
            games=self.games_box.value(),
            # A one-player game's games differ without an opening.
            opening_plies=self.opening_box.value() if game.player_count > 1 else 0,
            seed=self.seed_box.value(),
            max_plies=self.cap_box.value() or None,
            seconds=self.seconds_box.value() or None,
            draws_seats=True,
            limits={MEMORY: self.memory_box.value(), OWN_FOLDER: True},
        )


def _box(box: Any, about: str, low: float, high: float, value: float) -> Any:
    box.setRange(low, high)
    box.setValue(value)
    box.setAccessibleName(about)
    box.setToolTip(tooltip(about))
    return box
