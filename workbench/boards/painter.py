"""What every game's painter does: draw a scene into a rectangle, and say what lies at a point."""

from abc import ABC, abstractmethod
from collections.abc import Collection
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from engines.game import Cell, Move, Position, Step
from workbench.boards.heat import Heatmap
from workbench.boards.theme import Theme


@dataclass(frozen=True)
class Scene:
    position: Position
    last_move: Step | None = None  # the move, and the position that it was made in
    heat: Heatmap | None = None
    preview: tuple[Move, ...] = ()  # a line to show in place of the heatmap
    hovered: Move | None = None
    excluded: Collection[Move] = ()
    progress: float = 1.0  # of the last move's animation, from 0 to 1


class BoardPainter(ABC):
    @abstractmethod
    def paint(self, painter: QPainter, area: QRectF, scene: Scene, theme: Theme) -> None: ...

    @abstractmethod
    def cell_at(self, area: QRectF, point: QPointF) -> Cell | None: ...

    @abstractmethod
    def cell_box(self, area: QRectF, cell: Cell) -> QRectF: ...

    @abstractmethod
    def move_at(self, position: Position, cell: Cell) -> Move | None:
        """The move that a click on `cell` means, legal or not."""
