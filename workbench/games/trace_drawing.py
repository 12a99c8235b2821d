"""What every picture of a search or an update does."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QTransform

from agents.trace import DICE, MAX, MIN, Trace, TreeNode
from workbench.widgets.drawing import scaled
from workbench.widgets.theme import Theme


class TraceDrawing(ABC):
    """A `view` is where the user has zoomed and dragged it to."""

    is_wide = False  # The code then stands below it, and not beside it.
    has_board = False  # It needs one beside it, to show a node's position.

    def __init__(self, trace: Trace) -> None:
        self.trace = trace

    def arrange(self, area: QRectF, path: Sequence[TreeNode], is_whole: bool) -> QTransform:
        """Call it after each step. Gives the usual view."""
        return QTransform()

    @abstractmethod
    def draw(
        self,
        painter: QPainter,
        area: QRectF,
        view: QTransform,
        path: Sequence[TreeNode],
        theme: Theme,
    ) -> None: ...

    def name_at(self, area: QRectF, view: QTransform, point: QPointF) -> str:
        """The name of the node, cell or arm at a point, as a lesson's question has it."""
        return ""

    def node_at(self, area: QRectF, view: QTransform, point: QPointF) -> TreeNode | None:
        return None

    def can_drag(self, name: str) -> bool:
        return False

    def dragged(self, area: QRectF, view: QTransform, name: str, to: QPointF) -> str:
        """The text of the position with that node moved there, if that changes it."""
        return ""


def role_colour(role: str, theme: Theme) -> str:
    return {MAX: theme.win, MIN: theme.series[1], DICE: theme.prior}.get(role, theme.muted)


def usual_pixels(area: QRectF) -> float:
    """The size of a picture's numbers. It grows with the text, and a little with the window."""
    return scaled(15) * min(1.4, max(1, (area.width() * area.height() / 400_000) ** 0.5))
