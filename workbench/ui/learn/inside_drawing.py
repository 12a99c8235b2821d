"""Inside AlphaZero: the position, its numbers before and after the update, and the buffer."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QTransform

from agents.trace import TreeNode, number
from agents.tracing.alphazero import STAGES, InsideTrace
from engines.game import Position
from engines.support.translation import tr
from workbench.games.catalog import painter_for
from workbench.games.painter import Scene
from workbench.games.trace_drawing import TraceDrawing, usual_pixels
from workbench.widgets.drawing import draw_at, fill_rounded, fitting_pixels
from workbench.widgets.theme import Theme, faded

_MOST_MOVES, _MOST_EXAMPLES = 9, 8


class InsideDrawing(TraceDrawing):
    trace: InsideTrace

    def __init__(self, trace: InsideTrace) -> None:
        super().__init__(trace)
        self._painter = painter_for(trace.game)
        self._painter.leave_out_analysis()

    def draw(
        self,
        painter: QPainter,
        area: QRectF,
        view: QTransform,
        path: Sequence[TreeNode],
        theme: Theme,
    ) -> None:
        area = view.mapRect(area)
        step = self.trace.current
        self._pixels = min(0.95 * usual_pixels(area), area.height() / 26, area.width() / 38)
        stages, board, table, game = self._parts(area)
        stage = list(STAGES).index(step.part) if step else -1
        self._draw_stages(painter, stages, stage, theme)
        self._draw_board(painter, board, self.trace.root.position, tr("The position s"), theme)
        self._draw_table(painter, table, theme)
        if step and stage >= list(STAGES).index("result"):
            self._draw_game(painter, game, step.round, step.part != "result", theme)

    def name_at(self, area: QRectF, view: QTransform, point: QPointF) -> str:
        rows = self._rows(self._parts(view.mapRect(area))[2])
        return next((self.trace.moves_to(node)[0] for node, box in rows if box.contains(point)), "")

    @staticmethod
    def _parts(area: QRectF) -> tuple[QRectF, QRectF, QRectF, QRectF]:
        def part(left: float, top: float, width: float, height: float) -> QRectF:
            x, y = area.left() + left * area.width(), area.top() + top * area.height()
            return QRectF(x, y, width * area.width(), height * area.height())

        return (
            part(0, 0, 1, 0.07),
            part(0, 0.1, 0.26, 0.5),
            part(0.29, 0.1, 0.71, 0.58),
            part(0, 0.7, 1, 0.3),
        )

    def _rows(self, table: QRectF) -> list[tuple[TreeNode, QRectF]]:
        """The rows of the table.

        If there are many moves, only the most visited get one. Two rows are for headings, and two
        for v.
        """
        nodes = self.trace.root.children
        best = sorted(nodes, key=lambda node: -float(node.label.figures.get("N", 0)))[:_MOST_MOVES]
        height = table.height() / (max(5, len(best)) + 3.3)
        return [
            (node, QRectF(table.left(), table.top() + (index + 1) * height, table.width(), height))
            for index, node in enumerate(node for node in nodes if node in best)
        ]

    def _write(
        self, painter: QPainter, box: QRectF, text: str, colour: str, is_bold: bool = False
    ) -> None:
        pixels = fitting_pixels(text, box.width(), min(self._pixels, 0.8 * box.height()), is_bold)
        draw_at(painter, box.center(), text, colour, pixels, is_bold)

    def _draw_stages(self, painter: QPainter, area: QRectF, stage: int, theme: Theme) -> None:
        width = area.width() / len(STAGES)
        for index, title in enumerate(STAGES.values()):
            box = QRectF(area.left() + index * width, area.top(), width - 5, area.height())
            bar = QRectF(box.left(), box.bottom() - 3, box.width(), 3)
            fill_rounded(painter, bar, QColor(theme.accent if index <= stage else theme.field), 1.5)
            colour = (
                theme.accent if index == stage else theme.text if index < stage else theme.muted
            )
            self._write(painter, box, f"{index + 1}. {tr(title)}", colour, index == stage)

    def _draw_board(
        self, painter: QPainter, box: QRectF, position: Position, caption: str, theme: Theme
    ) -> None:
        line = 1.6 * self._pixels
        board = QRectF(box.left(), box.top(), box.width(), min(box.width(), box.height() - line))
        self._painter.fit(position)
        self._painter.paint_small(painter, board, Scene(position), theme)
        self._write(
            painter, QRectF(box.left(), board.bottom(), box.width(), line), caption, theme.text
        )

    def _draw_table(self, painter: QPainter, table: QRectF, theme: Theme) -> None:
        rows = self._rows(table)
        own = self.trace.root.label.figures
        height = rows[0][1].height()
        names = 0.12 * table.width()
        width = (table.width() - names) / 3
        columns = (
            ("p", "v", "loss", tr("Network: p"), theme.prior),
            ("π", "z", "", tr("Search: π (N)"), theme.visits),
            ("p′", "v′", "loss′", tr("Updated: p′"), theme.value),
        )
        for node, box in rows:
            name = QRectF(box.left(), box.top(), names, height)
            self._write(painter, name, self.trace.name_of(node), theme.text, True)
        for index, (share, value, loss, heading, colour) in enumerate(columns):
            cell = QRectF(table.left() + names + index * width, table.top(), width - 8, height)
            self._write(painter, cell, heading, theme.muted)
            for node, box in rows:
                bar = QRectF(cell.left(), box.top() + 2, cell.width(), height - 4)
                painter.fillRect(bar, QColor(theme.panel))
                if share in (figures := node.label.figures):
                    amount = float(figures[share])
                    filled = QRectF(bar.left(), bar.top(), amount * bar.width(), bar.height())
                    painter.fillRect(filled, faded(colour, 0.55))
                    visits = f"  ({figures['N']})" if share == "π" else ""
                    self._write(painter, bar, number(amount) + visits, theme.text)
            cell.moveTop(rows[-1][1].bottom() + 0.3 * height)
            for key, title in ((value, value), (loss, tr("Loss"))):
                if key in own:
                    self._write(
                        painter, cell, f"{title} = {number(own[key])}", theme.text, key == value
                    )
                cell.translate(0, height)

    def _draw_game(
        self, painter: QPainter, area: QRectF, game: int, is_stored: bool, theme: Theme
    ) -> None:
        journey, line = self.trace.journeys[game - 1], 1.7 * self._pixels
        examples = journey.examples[:_MOST_EXAMPLES]
        title = tr("The game, from s to its end")
        if is_stored:
            title = tr("The replay buffer holds {}. This game added:", journey.stored)
        point = area.topLeft() + QPointF(2, line / 2)
        draw_at(
            painter,
            point,
            title,
            theme.muted,
            fitting_pixels(title, area.width(), self._pixels),
            side=1,
        )
        width = min(area.width() / (len(examples) + 1.3), area.height() - 2 * line)
        box = QRectF(area.left() + 3, area.top() + line + 3, width - 6, area.height() - line - 6)
        for example in examples:
            if example is examples[0]:
                painter.setPen(QPen(QColor(theme.accent), 2.5))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawRoundedRect(box.adjusted(-2, -2, 2, 2), 5, 5)
            self._draw_board(
                painter, box, example.s, f"z = {number(example.z)}" if is_stored else "", theme
            )
            box.translate(width, 0)
        gap = QRectF(box.left() - 4, box.top(), 0.3 * width, min(box.width(), box.height()))
        self._write(
            painter, gap, "…" if len(journey.examples) > len(examples) else "→", theme.muted
        )
        self._draw_board(painter, box.translated(0.3 * width, 0), journey.end, tr("The end"), theme)
