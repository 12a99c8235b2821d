"""What stands beside the field: the queue and the tallies, a line's steps, and a player's pace."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from engines.blocks.board import BlocksPosition
from engines.blocks.controls import LINES_A_LEVEL
from engines.blocks.game import Blocks
from engines.blocks.lines import Placement
from engines.blocks.pieces import PIECES, cells_of, piece_of
from engines.blocks.scoring import clear_name
from engines.support.translation import tr
from workbench.games.blocks.art import Grid, draw_block, draw_blocks
from workbench.games.painter import Stint
from workbench.widgets.drawing import draw_text
from workbench.widgets.theme import INK, Theme

_IN_ONE_COLUMN = 5  # pieces of the queue


class Column:
    """Writes downwards, and leaves out what does not fit. Sizes are in cells of the field."""

    def __init__(self, painter: QPainter, area: QRectF, unit: float, theme: Theme) -> None:
        self.painter, self.area, self.unit, self.theme = painter, QRectF(area), unit, theme

    def take(self, height: float) -> QRectF:
        box = QRectF(self.area.left(), self.area.top(), self.area.width(), height * self.unit)
        self.area.setTop(box.bottom())
        return box

    def write(
        self, text: str, colour: str, scale: float, bold: bool = False, indent: float = 0
    ) -> None:
        self.put(self.take(1.55 * scale), text, colour, scale, bold, indent)

    def put(
        self,
        box: QRectF,
        text: str,
        colour: str,
        scale: float,
        bold: bool = False,
        indent: float = 0,
    ) -> None:
        if box.bottom() <= self.area.bottom() + 1:
            box = box.adjusted(indent * self.unit, 0, 0, 0)
            left = Qt.AlignmentFlag.AlignLeft
            draw_text(self.painter, box, text, colour, self.unit * scale, bold, left)

    def figure(self, title: str, value: str) -> None:
        if self.area.height() >= 1.8 * self.unit:
            self.write(title, self.theme.muted, 0.5)
            self.write(value, self.theme.text, 0.65, bold=True)


def draw_queue(
    column: Column, game: Blocks, position: BlocksPosition, count: int | None = None
) -> None:
    """At most `count` pieces. Those that the seed adds are faint, since no plan counts on them."""
    well, view, painter = game.well, game.view(position), column.painter

    def draw_piece(box: QRectF, piece: str, scale: float) -> None:
        grid = Grid(QPointF(box.left(), box.bottom() - box.height() / 8), scale * column.unit)
        draw_blocks(painter, grid, cells_of(4 * PIECES.index(piece), 1, 0), piece)

    if column.area.isEmpty():
        return
    if well.has_hold or position.hold:
        column.write(tr("Hold") if well.has_hold else tr("Hold (off)"), column.theme.muted, 0.5)
        box = column.take(1.8)
        if position.hold:
            draw_piece(box, position.hold, 0.7)
    if coming := view.queue[1:count]:
        column.write(tr("Next"), column.theme.muted, 0.5)
        per_column = max(_IN_ONE_COLUMN, -(-len(coming) // 2))
        scale = 0.7 if len(coming) <= _IN_ONE_COLUMN else 0.45
        boxes = [column.take(2.6 * scale) for _ in coming[:per_column]]
        boxes += [box.translated(2.2 * column.unit, 0) for box in boxes]
        for place, (piece, box) in enumerate(zip(coming, boxes, strict=False), start=1):
            painter.setOpacity(1 if place < len(view.known) else 0.3)
            draw_piece(box, piece, scale)
        painter.setOpacity(1)
    column.take(0.3)
    for title, count in _tallies(game, position).items():
        column.figure(title, f"{count:,}")


def _tallies(game: Blocks, position: BlocksPosition) -> dict[str, int]:
    well = game.well
    tallies = {tr("To dig"): well.garbage - position.dug} if well.garbage else {}
    tallies |= {tr("Attack"): position.attack} if well.is_guideline else {}
    level = 1 + position.lines // LINES_A_LEVEL
    counts = tr("Lines"), tr("Pieces"), tr("Score"), tr("Level")
    return tallies | dict(
        zip(counts, (position.lines, position.placed, position.score, level), strict=True)
    )


def draw_steps(column: Column, game: Blocks, line: Sequence[Placement], made: int) -> None:
    """Each piece of a line with what it clears. The first `made` are on the field already."""
    theme, painter = column.theme, column.painter
    for number, placement in enumerate(line, start=1):
        if column.area.height() < 1.7 * column.unit:
            return
        painter.setOpacity(0.45 if number <= made else 1)
        box, is_next = column.take(0.85), number == made + 1
        badge = QRectF(box.left(), box.top(), box.height(), box.height())
        draw_block(painter, badge, piece_of(placement.move))
        draw_text(painter, badge, str(number), INK, column.unit * 0.48, bold=True)
        column.put(box, game.move_text(placement.move), theme.text, 0.52, is_next, 1.2)
        if name := clear_name(placement.clear):
            column.write(name, theme.accent, 0.48, indent=1.2)
        painter.setOpacity(1)


def draw_stint(column: Column, game: Blocks, position: BlocksPosition, stint: Stint) -> None:
    pieces, attack = position.placed - stint.start.placed, position.attack - stint.start.attack
    seconds = max(stint.seconds, 1e-3)
    column.figure(tr("Time"), "{}:{:02}".format(*divmod(int(seconds), 60)))
    column.figure(tr("Pieces a second"), f"{pieces / seconds:.2f}")
    if game.well.is_guideline:
        column.figure(tr("Attack a minute"), f"{60 * attack / seconds:.1f}")
        column.figure(tr("Attack a piece"), f"{attack / max(1, pieces):.2f}")
    column.take(1)
    for key, meaning in stint.keys:
        column.put(box := column.take(0.9), key, column.theme.text, 0.55)
        column.put(box, meaning, column.theme.muted, 0.55, indent=3.2)
