"""How each of a run's snapshots has scored against each other one."""

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, QSizeF, Qt, Signal
from PySide6.QtGui import QColor, QHelpEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QToolTip, QVBoxLayout, QWidget

from agents.learning.evaluation import Tally
from agents.runs.findings.evidence import Measure
from agents.runs.records import Tests
from engines.support.translation import counted, tr
from workbench.control.shown_run import ShownRun
from workbench.study.report import short_count
from workbench.widgets.basic import status_label, tooltip
from workbench.widgets.drawing import Still, draw_text, fill_rounded, fitting_pixels, scaled, write
from workbench.widgets.theme import current_theme, ink_on, mixed

_MOST_SHOWN = 14
_ARROWS = {
    Qt.Key.Key_Up: (-1, 0),
    Qt.Key.Key_Down: (1, 0),
    Qt.Key.Key_Left: (0, -1),
    Qt.Key.Key_Right: (0, 1),
}


class CrossTable(QWidget):
    games_wanted = Signal(int, int)  # of the newer snapshot, against the older

    def __init__(self, shown: ShownRun) -> None:
        super().__init__()
        self._run = shown
        self.grid = _Grid()
        self.caption = status_label()
        self.grid.chosen.connect(self.games_wanted)
        self.caption.setText(tr("The row's score in %. Click for the games."))
        layout = QVBoxLayout(self)
        layout.setContentsMargins(10, 0, 10, 8)
        layout.addWidget(self.grid, 1)
        layout.addWidget(self.caption)
        for signal in (shown.changed, shown.tested):
            signal.connect(lambda: self.grid.show_tests(shown.tests))


class _Grid(QWidget):
    chosen = Signal(int, int)

    def __init__(self) -> None:
        super().__init__()
        self.theme = current_theme()
        self._still = Still(self, self._draw)
        self.steps: list[int] = []
        self.cells: dict[tuple[int, int], Tally] = {}  # by row and column
        self._cursor = 1, 0
        self.setAccessibleName(tr("The snapshots' scores against each other"))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def show_tests(self, tests: Tests) -> None:
        self.steps = steps = tests.steps[-_MOST_SHOWN:]
        self.cells = {
            (row, column): tally
            for row, player in enumerate(steps)
            for column, opponent in enumerate(steps)
            if (tally := tests.between(player, opponent))
        }
        self._still.forget()

    def minimumSizeHint(self) -> QSize:
        return QSize(scaled(150), scaled(110))

    def box_of(self, row: float, column: float) -> QRectF:
        count = max(1, len(self.steps))
        left = scaled(30)
        top = scaled(16)
        width = min((self.width() - left) / count, scaled(64))
        height = min((self.height() - top) / count, width)
        x = (self.width() + left - count * width) / 2
        y = (self.height() + top - count * height) / 2
        return QRectF(x + column * width, y + row * height, width, height)

    def paintEvent(self, event: QPaintEvent) -> None:
        self._still.paint(self.theme, self.hasFocus() and self._cursor)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._choose(self._cell_at(event.position()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if step := _ARROWS.get(Qt.Key(event.key())):
            last = max(0, len(self.steps) - 1)
            row, column = (
                min(last, max(0, a + b)) for a, b in zip(self._cursor, step, strict=True)
            )
            self._cursor = row, column
            self.update()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            self._choose(self._cursor)
        else:
            super().keyPressEvent(event)

    def event(self, event: QEvent) -> bool:
        if not isinstance(event, QHelpEvent):
            return super().event(event)
        if tally := self.cells.get(self._cell_at(QPointF(event.pos()))):
            score = Measure(100 * tally.score, 100 * tally.stderr)
            values = tally.player, score, tally.opponent, counted(tally.games, "game")
            text = tr("Step {:,} scores {}% against step {:,}, in {}.", *values)
            QToolTip.showText(event.globalPos(), tooltip(text), self)
        return True

    def _cell_at(self, point: QPointF) -> tuple[int, int]:
        return next((cell for cell in self.cells if self.box_of(*cell).contains(point)), (-1, -1))

    def _choose(self, cell: tuple[int, int]) -> None:
        if tally := self.cells.get(cell):
            self.chosen.emit(*sorted(map(int, tally[:2]), reverse=True))

    def _draw(self, painter: QPainter) -> None:
        theme = self.theme
        count = len(self.steps)
        if not self.cells:
            text = tr("Each new snapshot will play the earlier ones.")
            write(painter, self.rect(), text, theme.muted, is_centred=True, wraps=True)
            return
        size = self.box_of(0, 0).size()
        pixels = min(scaled(12), 0.46 * size.width(), 0.7 * size.height())
        for row in range(count):
            for column in range(count):
                box = self.box_of(row, column).adjusted(0.5, 0.5, -0.5, -0.5)
                tally = self.cells.get((row, column))
                colour = theme.field
                if tally:  # Its hue tells who leads, and pales where that may be luck.
                    lead = max(0, abs(tally.score - 0.5) - tally.stderr / 2)
                    hue = theme.series[tally.score < 0.5]
                    colour = mixed(theme.field, hue, min(1, 0.12 + 2.2 * lead))
                fill_rounded(painter, box, QColor(colour), 2)
                if tally and pixels >= 8:
                    draw_text(painter, box, f"{100 * tally.score:.0f}", ink_on(colour), pixels)
        self._draw_steps(painter, size.width(), max(8, min(scaled(11), size.height())))
        if self.hasFocus():
            painter.setPen(QPen(QColor(theme.text), 2))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRect(self.box_of(*self._cursor))

    def _draw_steps(self, painter: QPainter, width: float, pixels: float) -> None:
        texts = [*map(short_count, self.steps)]
        muted = self.theme.muted
        corner = self.box_of(0, 0).topLeft() - QPointF(scaled(44), scaled(16))
        box = QRectF(corner, QSizeF(scaled(42), scaled(16)))
        draw_text(
            painter,
            box,
            tr("step"),
            muted,
            fitting_pixels(tr("step"), scaled(28), pixels),
            align=Qt.AlignmentFlag.AlignRight,
        )
        every = 1 + int(0.68 * pixels * max(map(len, texts)) // width)
        for place, text in enumerate(texts):
            first = self.box_of(place, 0)
            beside = QRectF(first.left() - scaled(44), first.top(), scaled(40), first.height())
            draw_text(painter, beside, text, muted, pixels, align=Qt.AlignmentFlag.AlignRight)
            if place % every == 0:
                top = self.box_of(0, place)
                above = QRectF(top.left() - width, top.top() - scaled(16), 3 * width, scaled(16))
                draw_text(painter, above, text, muted, pixels)
