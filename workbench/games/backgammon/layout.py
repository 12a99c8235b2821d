"""Where everything lies on a backgammon board. Lengths are in checkers' widths."""

from collections.abc import Collection

from PySide6.QtCore import QPointF, QRectF

from engines.backgammon.board import BAR, OFF
from engines.backgammon.editing import BAR_COLUMN, MIDDLE_ROW, ROWS, STACK, TRAY_COLUMN, cell_of
from engines.game import FIRST_PLAYER, Cell
from workbench.games.backgammon.switches import MIRRORED, TURNED

RIM, NUMBERS, BAR_WIDTH, MIDDLE, TRAY_WIDTH = 0.28, 0.55, 1.1, 1.3, 1.0
WIDTH = 12 + BAR_WIDTH + TRAY_WIDTH + 3 * RIM
HEIGHT = 2 * (NUMBERS + STACK) + MIDDLE
PANEL_WIDTH, _PANEL_GAP = 5.3, 0.3
FULL_WIDTH = WIDTH + _PANEL_GAP + PANEL_WIDTH
SLAB = STACK / 15  # the thickness of a checker that is off
MOST_ON_BAR = 3  # that are drawn
_SMALLEST_WITH_PANEL = 21  # pixels of a checker


class Layout:
    def __init__(self, area: QRectF, switches: Collection[str], wants_panel: bool) -> None:
        has_panel = wants_panel and area.width() / FULL_WIDTH >= _SMALLEST_WITH_PANEL
        width = FULL_WIDTH if has_panel else WIDTH
        self.unit = unit = min(area.width() / width, area.height() / HEIGHT)
        corner = area.center() - QPointF(width, HEIGHT) * unit / 2
        self.board = QRectF(corner.x(), corner.y(), WIDTH * unit, HEIGHT * unit)
        self.panel: QRectF | None = None
        if has_panel:
            left = self.board.right() + _PANEL_GAP * unit
            self.panel = QRectF(left, corner.y(), PANEL_WIDTH * unit, HEIGHT * unit)
        self.is_mirrored = MIRRORED in switches
        self.is_turned = TURNED in switches

    def at(self, x: float, y: float) -> QPointF:
        """`x` and `y` are as on a board that is neither mirrored nor turned."""
        x, y = WIDTH - x if self.is_mirrored else x, HEIGHT - y if self.is_turned else y
        return self.board.topLeft() + QPointF(x, y) * self.unit

    def box(self, x: float, y: float, width: float, height: float) -> QRectF:
        return QRectF(self.at(x, y), self.at(x + width, y + height)).normalized()

    def around(self, centre: QPointF, width: float, height: float | None = None) -> QRectF:
        box = QRectF(0, 0, width * self.unit, (height or width) * self.unit)
        box.moveCenter(centre)
        return box

    def cell_box(self, cell: Cell) -> QRectF:
        row, column = cell
        width = {BAR_COLUMN: BAR_WIDTH, TRAY_COLUMN: TRAY_WIDTH}.get(column, 1)
        top = NUMBERS + row + (MIDDLE - 1 if row > MIDDLE_ROW else 0.0)
        return self.box(left_of(column), top, width, MIDDLE if row == MIDDLE_ROW else 1)

    def cell_at(self, point: QPointF) -> Cell | None:
        cells = ((row, column) for row in range(ROWS) for column in range(TRAY_COLUMN + 1))
        return next((cell for cell in cells if self.cell_box(cell).contains(point)), None)

    def half(self, is_right: bool) -> QRectF:
        return self.box(
            left_of(BAR_COLUMN + 1 if is_right else 0), NUMBERS, 6, HEIGHT - 2 * NUMBERS
        )

    def tray(self, player: int) -> QRectF:
        top = HEIGHT - NUMBERS - STACK if player == FIRST_PLAYER else NUMBERS
        return self.box(left_of(TRAY_COLUMN), top, TRAY_WIDTH, STACK)

    def dice_place(self, player: int) -> QPointF:
        """Each player throws into the half on their right."""
        return self.half((player == FIRST_PLAYER) != self.is_mirrored ^ self.is_turned).center()

    def spot(self, player: int, place: int, index: int) -> QPointF:
        """The centre of a checker, counted from 0 at the foot of its place."""
        if place == OFF:
            y = NUMBERS + (index + 0.5) * SLAB
            x = left_of(TRAY_COLUMN) + TRAY_WIDTH / 2
            return self.at(x, HEIGHT - y if player == FIRST_PLAYER else y)
        height = min(index + 1, MOST_ON_BAR if place == BAR else STACK)
        return self.cell_box(cell_of(player, place, height)).center()


def left_of(column: int) -> float:
    return (
        RIM
        + column
        + (BAR_WIDTH - 1 if column > BAR_COLUMN else 0.0)
        + (RIM if column == TRAY_COLUMN else 0.0)
    )
