"""Games that a person plays against the clock. A controller turns keys and time into moves."""

from abc import ABC, abstractmethod
from enum import StrEnum

from engines.game import Game, Move, MoveT, PositionT


class Key(StrEnum):
    LEFT = "←"
    RIGHT = "→"
    DOWN = "↓"
    CLOCKWISE = "↻"
    ANTICLOCKWISE = "↺"
    HOLD = "hold"
    DROP = "drop"


class Controller(ABC):
    """Serves one position. Each method returns the move once it has been made."""

    @property
    @abstractmethod
    def tick_seconds(self) -> float:
        """Until the next `tick`."""

    @abstractmethod
    def press(self, key: Key) -> Move | None: ...

    @abstractmethod
    def tick(self) -> Move | None: ...


class RealTimeGame(Game[PositionT, MoveT]):
    @abstractmethod
    def controller(self, position: PositionT) -> Controller:
        """The game is not over."""
