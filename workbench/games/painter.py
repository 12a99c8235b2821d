"""What every game's painter does: draw a scene into a rectangle, and say what lies at a point."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPainter

from agents.models.pictures import Picture
from engines.game import Cell, Controller, Move, Position, Step
from engines.presentation import Spot
from workbench.games.heat import Heatmap
from workbench.games.tags import Tag, draw_tags
from workbench.widgets.theme import Theme


class Drag(NamedTuple):
    """A move that the user is making with the mouse."""

    move: Move
    pointer: QPointF
    caption: str


class Choice(NamedTuple):
    """A button on the board. What it runs may give the move."""

    label: str
    run: Callable[[], Move | None]
    is_enabled: bool = True


class Entry(ABC):
    """A move that the user makes in several steps. A step against the rules raises an error."""

    @property
    def is_begun(self) -> bool:
        return False

    @property
    def is_holding(self) -> bool:
        """Whether a piece follows the pointer."""
        return False

    @abstractmethod
    def choices(self) -> Sequence[Choice]: ...

    @abstractmethod
    def press(self, cell: Cell) -> Move | None:
        """Gives the move once it is made."""

    def release(self, cell: Cell | None) -> Move | None:
        """The mouse button is let go there. Gives the move if that makes it."""
        return None

    def finish(self) -> Move | None:
        """The move as it stands, for an entry that `is_begun`."""
        return None

    def undo(self) -> None:
        """Take back the last step."""


class Beat(NamedTuple):
    """One part of a move's animation. The user can step from each to the next."""

    caption: str
    seconds: float
    is_still: bool = False
    is_drag: bool = False  # A user who has dragged the move has seen this already.


class Stint(NamedTuple):
    """What a person has been playing in real time."""

    start: Position
    seconds: float
    keys: Sequence[tuple[str, str]]  # each with what it does


@dataclass(frozen=True)
class Scene:
    position: Position
    last_move: Step | None = None  # the move, and the position that it was made in
    heat: Heatmap | None = None
    preview: tuple[Move, ...] = ()  # a line to show in place of the heatmap
    line: Sequence[Step] = ()  # all of the line, while `position` is a later step of it
    hovered: Move | None = None
    excluded: Collection[Move] = ()
    progress: float = 1.0  # of the last move's animation, from 0 to 1; each beat has an equal share
    drag: Drag | None = None
    controller: Controller | None = None  # of a game that is being played in real time
    stint: Stint | None = None
    tags: Sequence[Tag] = ()  # for the move that was played from here, and the best
    spots: Sequence[Spot] = ()  # These are drawn over any painter's board.
    caption: str = ""  # under an exported picture
    caption_role: str = "text"  # the name of one of a theme's colours
    doubtful: Collection[Cell] = ()
    entry: Entry | None = None
    pointer: QPointF | None = None  # of the piece that the entry holds
    part: int | None = None  # that the mouse points at, as `part_at` counts them
    is_draft: bool = False  # The position is being edited, and may break the rules.

    @property
    def shown_line(self) -> tuple[Move, ...]:
        """The one that the user points at or has chosen, or else the best."""
        marks = self.heat.marks if self.heat else ()
        if self.preview:
            return self.preview
        if self.hovered is not None:
            return next((m.line for m in marks if m.move == self.hovered), (self.hovered,))
        return marks[0].line if marks else ()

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
    # One move is the whole answer. Choosing a candidate shows it, and leaves the others listed.
    is_puzzle = False
    agent = ""  # the spec of the one whose moves are shown
    has_heat_metrics = True  # the user chooses what the heat shows
    switched_on: Collection[str] = ()  # of its view's switches
    has_legend = True  # The window turns it off where it shows one of its own.
    has_round_moves = False  # so that the ring around one is round too
    # Where a move is best told by `draw_move`: that picture's width and height, in lines of text.
    move_picture: tuple[float, float] | None = None
    sheet_size: QSize | None = None  # of `draw_sheet`

    @abstractmethod
    def paint(self, painter: QPainter, area: QRectF, scene: Scene, theme: Theme) -> None: ...

    @abstractmethod
    def cell_at(self, area: QRectF, point: QPointF) -> Cell | None: ...

    @abstractmethod
    def cell_box(self, area: QRectF, cell: Cell) -> QRectF: ...

    def paint_small(self, painter: QPainter, area: QRectF, scene: Scene, theme: Theme) -> None:
        """Paint the position alone, as for a node of a tree."""
        self.paint(painter, area, scene, theme)

    def board_box(self, area: QRectF) -> QRectF:
        """The board itself, without its labels and panels."""
        return area

    def outer_box(self, area: QRectF) -> QRectF:
        """All that is drawn."""
        return area

    def move_box(self, area: QRectF, position: Position, move: Move) -> QRectF | None:
        """Where a move would land."""
        return None

    def draw_tags(self, painter: QPainter, area: QRectF, scene: Scene, theme: Theme) -> None:
        """Over all that `paint` has drawn."""
        box_of = partial(self.move_box, area, scene.position)
        draw_tags(painter, area, scene.tags, box_of, self.has_round_moves, theme)

    def rescaled(self, heat: Heatmap) -> Heatmap:
        """The heat as `paint` shows it, for the window's scale."""
        return heat

    def draw_move(
        self, painter: QPainter, box: QRectF, position: Position, move: Move, theme: Theme
    ) -> None:
        """With a `move_picture`: the move alone, for a row of a list."""

    def move_at(self, position: Position, cell: Cell, heat: Heatmap | None = None) -> Move | None:
        """The move that a click on `cell` means, legal or not."""
        return None

    def part_at(self, area: QRectF, scene: Scene, point: QPointF) -> int | None:
        """Something beside the board that is drawn otherwise while the mouse points at it."""
        return None

    def entry(self, position: Position) -> Entry | None:
        """Begin to enter a move, in a game whose moves take several clicks.

        The game is not over.
        """
        return None

    def choices_place(self, area: QRectF, position: Position) -> QPointF:
        """The centre of the entry's buttons."""
        return area.center()

    def draw_weights(self, painter: QPainter, box: QRectF, picture: Picture, theme: Theme) -> bool:
        """Draws a picture of a model's weights on the board, and says whether it could."""
        return False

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

    def draw_sheet(
        self, painter: QPainter, area: QRectF, steps: Sequence[Step], theme: Theme
    ) -> None:
        """With a `sheet_size`: how to make the last move, on one page."""

    def storyboard(self, steps: Sequence[Step]) -> tuple[dict[str, Scene], str]:
        """The still pictures of a folder's export by name, and the name of its animation."""
        scenes = {"start": Scene(steps[0].position)}
        for ply, (move, position) in enumerate(steps[1:], start=1):
            scenes[f"move{ply:03d}"] = Scene(position, Step(move, steps[ply - 1].position))
        return scenes, "game"
