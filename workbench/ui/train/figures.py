"""The row of large figures above a run's curves."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QRectF, QSize
from PySide6.QtGui import QColor, QHelpEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QToolTip, QWidget

from workbench.study.headlines import Headline
from workbench.widgets.basic import tooltip
from workbench.widgets.drawing import (
    SMALL,
    Still,
    fill_rounded,
    scaled,
    shortened,
    text_metrics,
    write,
)
from workbench.widgets.theme import current_theme

_NUMBER, _GAP, _INSET = 1.65, 8, 12


class Figures(QWidget):
    """It paints itself, since labels that change would lay the whole page out each second."""

    def __init__(self) -> None:
        super().__init__()
        self.theme = current_theme()
        self._still = Still(self, self._draw)
        self.headlines: Sequence[Headline] = ()
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def show_headlines(self, headlines: Sequence[Headline]) -> None:
        if headlines != self.headlines:
            self.headlines = headlines
            self.setAccessibleName(". ".join(" ".join(each[:3]) for each in headlines))
            self._still.forget()
        self.setVisible(bool(headlines))

    def sizeHint(self) -> QSize:
        return QSize(scaled(200), scaled(64))

    def paintEvent(self, event: QPaintEvent) -> None:
        self._still.paint(self.theme)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent):
            for box, each in zip(self._boxes(), self.headlines, strict=True):
                if box.contains(event.pos()):
                    text = f"{each.title}: {each.text} {each.note}\n{each.help}".strip()
                    QToolTip.showText(event.globalPos(), tooltip(text), self)
            return True
        return super().event(event)

    def _boxes(self) -> list[QRectF]:
        """Each gets room in proportion to what it says."""
        needs = [
            2 * scaled(_INSET)
            + max(
                text_metrics().horizontalAdvance(each.title),
                # Rounded, so that the cards stand still while the figures change.
                -(
                    -(self._number_width(each) + text_metrics(SMALL).horizontalAdvance(each.note))
                    // 40
                )
                * 40,
            )
            for each in self.headlines
        ]
        room = self.width() - _GAP * (len(needs) - 1)
        left = 0.0
        boxes = []
        for need in needs:
            width = (
                need * room / sum(needs)
                if room < sum(needs)
                else need + (room - sum(needs)) / len(needs)
            )
            boxes.append(QRectF(left, 0, width, self.height()))
            left += width + _GAP
        return boxes

    @staticmethod
    def _number_width(headline: Headline) -> int:
        return text_metrics(_NUMBER, True).horizontalAdvance(headline.text) + scaled(8)

    def _draw(self, painter: QPainter) -> None:
        theme = self.theme
        for box, each in zip(self._boxes(), self.headlines, strict=True):
            fill_rounded(painter, box, QColor(theme.panel), 8)
            inside = box.adjusted(scaled(_INSET), scaled(5), -4, -scaled(4))
            title = inside.adjusted(0, 0, 0, -inside.height() * 0.6)
            write(painter, title, shortened(each.title, title.width()), theme.muted)
            number = inside.adjusted(0, title.height(), 0, 0)
            write(painter, number, each.text, theme.text, _NUMBER, is_bold=True)
            note = number.adjusted(self._number_width(each), scaled(5), 0, 0)
            write(painter, note, shortened(each.note, note.width(), SMALL), theme.muted, SMALL)
