"""What a game's own controls may use of the window, and what they give it in return."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Protocol

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from engines.game import Cell, Controller, Game, Move
from engines.support.settings import Value
from workbench.control.analyser import Analyser
from workbench.control.game_loop import GameLoop
from workbench.games.painter import Stint
from workbench.study.document import Document
from workbench.widgets.agent_picker import AgentChoices
from workbench.widgets.parts import Part


class Board(Protocol):
    """The panel that shows the open position."""

    view: Any  # the widget that the painter draws on
    editor: Any  # None unless the position is being edited
    editing_changed: Any
    refreshed: Any
    tool: Callable[[Cell], None] | None  # takes the clicks on the board

    def refresh(self) -> None: ...
    def play(self, move: Move) -> None: ...
    def start_editing(self) -> None: ...
    def show_note(self, text: str, role: str = "muted") -> None: ...
    def show_error(self, text: str) -> None: ...
    def pin_line(self, line: tuple[Move, ...]) -> None: ...
    def show_controller(
        self, controller: Controller | None, stint: Stint | None = None
    ) -> None: ...


@dataclass(frozen=True)
class Bench:
    document: Document
    analyser: Analyser
    game_loop: GameLoop
    board: Board
    agent_choices: AgentChoices
    # Takes a dialog's title, a file's name, and a description for each suffix.
    ask_for_name: Callable[[str, str, dict[str, str]], Path | None]
    choose_game: Callable[[str], None]
    seat_person: Callable[[int], None]  # as that player; and play begins
    show_page: Callable[[str], None]
    save_settings: Callable[[], None]  # at once


class RulesBox(QWidget):
    """Asks for some of a game's settings, before play begins."""

    edited = Signal()

    def values(self) -> dict[str, Value]:
        raise NotImplementedError

    def applied_to(self, game: Game[Any, Any]) -> Game[Any, Any]:
        return type(game)(game.settings.edited(self.values()))


@dataclass(frozen=True)
class GameParts:
    controls: tuple[str, QWidget] | None = None  # a panel, with its title
    bars: Sequence[QWidget] = ()  # under the board
    pages: Mapping[str, tuple[str, QWidget]] = field(default_factory=dict)  # each with its title
    parts: Sequence[Part] = ()
