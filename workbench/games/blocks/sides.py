"""What stands beside the field: the hold, the queue, the tallies, a line, and a player's keys."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFont, QFontMetricsF, QPainter

from engines.blocks.board import BlocksPosition
from engines.blocks.controls import LINES_A_LEVEL
from engines.blocks.game import Blocks
from engines.blocks.lines import Placement
from engines.blocks.pieces import PIECES, cells_of, piece_of
from engines.blocks.scoring import clear_name
from engines.support.translation import tr
from workbench.games.blocks.art import Grid, draw_block, draw_blocks, draw_ghost
from workbench.games.painter import Stint
from workbench.widgets.drawing import draw_text
from workbench.widgets.theme import INK, Theme

LINE = 1.5  # the height of a line of text
_LEFT = Qt.AlignmentFlag.AlignLeft
_PIECE_ROWS = 2.8  # that a piece of the queue takes, with the gap below it


class Column:
    """Writes downwards, and leaves out what does not fit. Lengths are in `em`, the text's size."""

    def __init__(self, painter: QPainter, area: QRectF, em: float, theme: Theme) -> None:
        self.painter = painter
        self.area = QRectF(area)
        self.em = em
        self.theme = theme

    def has_room(self, height: float) -> bool:
        return self.area.width() > 0 and self.area.height() + 1 >= height * self.em

    def take(self, height: float) -> QRectF:
        box = QRectF(self.area.left(), self.area.top(), self.area.width(), height * self.em)
        self.area.setTop(box.bottom())
        return box

    def width_of(self, text: str) -> float:
        return self._metrics(False).horizontalAdvance(text)

    def write(self, text: str, colour: str, bold: bool = False, indent: float = 0) -> None:
        """A long text takes several lines."""
        room = self.area.adjusted(indent * self.em, 0, 0, 0)
        metrics = self._metrics(bold)
        wrapped = metrics.boundingRect(room, Qt.TextFlag.TextWordWrap, text)
        if text and self.has_room(height := LINE + (wrapped.height() - metrics.height()) / self.em):
            box = self.take(height).adjusted(indent * self.em, 0, 0, 0)
            draw_text(self.painter, box, text, colour, self.em, bold, _LEFT, wraps=True)

    def put(
        self,
        box: QRectF,
        text: str,
        colour: str,
        bold: bool = False,
        align: Qt.AlignmentFlag = _LEFT,
    ) -> None:
        draw_text(self.painter, box, text, colour, self.em, bold, align)

    def pairs(self, rows: Sequence[tuple[str, str]]) -> None:
        """Each row is a key or a figure, and what it means."""
        indent = 1 + 1.15 * max((self.width_of(first) for first, _ in rows), default=0) / self.em
        for first, meaning in rows:
            if self.has_room(LINE):
                box = QRectF(self.area)
                box.setHeight(LINE * self.em)
                self.put(box, first, self.theme.text, bold=True)
                self.write(meaning, self.theme.muted, indent=indent)

    def _metrics(self, bold: bool) -> QFontMetricsF:
        font = QFont(self.painter.font())
        font.setPixelSize(max(1, round(self.em)))
        font.setBold(bold)
        return QFontMetricsF(font)


def _draw_piece(column: Column, piece: str, size: float, is_known: bool = True) -> None:
    box = column.take(_PIECE_ROWS * size / column.em)
    grid = Grid(QPointF(box.left(), box.top() + 2.2 * size), size)
    if piece and is_known:
        draw_blocks(column.painter, grid, cells_of(4 * PIECES.index(piece), 1, 0), piece)
    elif piece:
        column.painter.setOpacity(0.45)
        draw_ghost(column.painter, grid, cells_of(4 * PIECES.index(piece), 1, 0), piece, 0.2)
        column.painter.setOpacity(1)


def draw_hold(column: Column, game: Blocks, position: BlocksPosition, size: float) -> None:
    """The held piece, whose cells have that `size`, and the tallies below it."""
    well, theme = game.well, column.theme
    if column.has_room(LINE) and (well.has_hold or position.hold):
        column.write(tr("Hold") if well.has_hold else tr("Hold (off)"), theme.muted)
        _draw_piece(column, position.hold, size)
    tallies = {tr("To dig"): well.garbage - position.dug} if well.garbage else {}
    tallies |= {tr("Attack"): position.attack} if well.is_guideline else {}
    tallies |= {tr("Lines"): position.lines, tr("Pieces"): position.placed}
    tallies |= {tr("Score"): position.score, tr("Level"): 1 + position.lines // LINES_A_LEVEL}
    for title, count in tallies.items():
        if column.has_room(2 * LINE):
            column.write(title, theme.muted)
            column.write(f"{count:,}", theme.text, bold=True)
            column.take(0.3)


def draw_queue(column: Column, coming: str, known: int, size: float) -> None:
    """The pieces after the first `known` are faint, since no plan counts on them."""
    if not (coming and column.has_room(3 * LINE)):
        return
    size = min(size, (column.area.height() - 2 * LINE * column.em) / len(coming) / _PIECE_ROWS)
    for place, piece in enumerate(coming):
        if place in (0, known):
            column.write(tr("Next") if place < known else tr("Guess"), column.theme.muted)
        _draw_piece(column, piece, size, place < known)


def draw_steps(
    column: Column, game: Blocks, position: BlocksPosition, line: Sequence[Placement], first: int
) -> None:
    """Each piece of a line with what it clears, numbered from `first`."""
    theme, em = column.theme, column.em
    for number, placement in enumerate(line, start=first):
        if not column.has_room(LINE):
            return
        badge = QRectF(column.area.left(), column.area.top(), LINE * em, LINE * em)
        draw_block(column.painter, badge, piece_of(placement.move))
        draw_text(column.painter, badge, str(number), INK, 0.9 * em, bold=True)
        caption = game.presentation.move_caption(position, placement.move)
        column.write(caption, theme.text, number == first, indent=2)
        column.write(clear_name(placement.clear), theme.accent, indent=2)
        if number == first:
            keys = game.keys_text(position, placement.move)
            column.write(tr("Keys: {}", keys), theme.muted, indent=2)
        position = placement.after


def draw_stint(column: Column, game: Blocks, position: BlocksPosition, stint: Stint) -> None:
    pieces, attack = position.placed - stint.start.placed, position.attack - stint.start.attack
    seconds = max(stint.seconds, 1e-3)
    figures = [
        ("{}:{:02}".format(*divmod(int(seconds), 60)), tr("Time")),
        (f"{pieces / seconds:.2f}", tr("Pieces a second")),
    ]
    if game.well.is_guideline:
        figures.append((f"{60 * attack / seconds:.1f}", tr("Attack a minute")))
        figures.append((f"{attack / max(1, pieces):.2f}", tr("Attack a piece")))
    column.pairs(stint.keys)
    column.take(1 if stint.keys else 0)
    column.pairs(figures)
