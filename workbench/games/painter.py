"""What every game's painter does: draw a scene into a rectangle, and say what lies at a point."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from engines.game import Cell, Controller, Move, Position, Step
from workbench.games.heat import Heatmap
from workbench.games.theme import Theme


class Drag(NamedTuple):
    """A move that the user is making with the mouse."""

    move: Move
    pointer: QPointF
    caption: str


class Beat(NamedTuple):
    """One part of a move's animation. The user can step from each to the next."""

    caption: str
    seconds: float
    is_still: bool = False


@dataclass(frozen=True)
class Scene:
    position: Position
    last_move: Step | None = None  # the move, and the position that it was made in
    heat: Heatmap | None = None
    preview: tuple[Move, ...] = ()  # a line to show in place of the heatmap
    hovered: Move | None = None
    excluded: Collection[Move] = ()
    progress: float = 1.0  # of the last move's animation, from 0 to 1; each beat has an equal share
    drag: Drag | None = None
    controller: Controller | None = None  # of a game that is being played in real time
    doubtful: Collection[Cell] = ()

    def beat(self, count: int) -> tuple[int, float]:
        """Which of `count` beats is under way, and how far it has got."""
        index, fraction = divmod(round(self.progress * count, 6), 1)
        return int(index), fraction


class BoardPainter(ABC):
    aspect = 0.94  # an exported picture's height over its width
    rest_seconds = 0.4  # between two moves of an exported game
    has_brush_icons = False
    has_long_moves = False  # some have several beats
    is_dragged = False  # moves are made by dragging, not by clicking

    @abstractmethod
    def paint(self, painter: QPainter, area: QRectF, scene: Scene, theme: Theme) -> None: ...

    @abstractmethod
    def cell_at(self, area: QRectF, point: QPointF) -> Cell | None: ...

    @abstractmethod
    def cell_box(self, area: QRectF, cell: Cell) -> QRectF: ...

    def paint_small(self, painter: QPainter, area: QRectF, scene: Scene, theme: Theme) -> None:
        """For a node of a tree: the position alone."""
        self.paint(painter, area, scene, theme)

    def move_at(self, position: Position, cell: Cell, heat: Heatmap | None = None) -> Move | None:
        """The move that a click on `cell` means, legal or not."""
        return None

    def fit(self, position: Position) -> None:
        """Take the board's size from `position`, in a game where that varies."""

    def leave_out_analysis(self) -> None:
        """No scene will have any, so the board may take the room that is kept for it."""

    def beats(self, last_move: Step) -> Sequence[Beat]:
        return (Beat("", 0.22),)

    def drag_to(
        self, area: QRectF, position: Position, drag: Drag | None, point: QPointF
    ) -> Drag | None:
        """With `is_dragged`: begin a drag at `point`, or go on to it."""
        return None

    def draw_brush(self, painter: QPainter, box: QRectF, brush: int, theme: Theme) -> None:
        """With `has_brush_icons`: what one of the game's brushes paints."""

    def storyboard(self, steps: Sequence[Step]) -> tuple[dict[str, Scene], str]:
        """For a folder: still pictures by name, and the name of the animation."""
        scenes = {"start": Scene(steps[0].position)}
        for ply, (move, position) in enumerate(steps[1:], start=1):
            scenes[f"move{ply:03d}"] = Scene(position, Step(move, steps[ply - 1].position))
        return scenes, "game"
