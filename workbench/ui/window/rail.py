"""The rail at the left edge, with a button for each place."""

from collections.abc import Mapping

from PySide6.QtCore import QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QVBoxLayout, QWidget

from engines.support.translation import tr
from workbench.widgets.basic import tooltip
from workbench.widgets.drawing import SMALL, Still, fill_rounded, scaled, text_metrics, write
from workbench.widgets.icons import IconButton, draw_glyph
from workbench.widgets.theme import current_theme, faded


class _PlaceButton(QAbstractButton):
    def __init__(self, icon: str, title: str) -> None:
        super().__init__()
        self._icon = icon
        self.theme = current_theme()
        self._still = Still(self, self._draw)
        self.setText(title)
        self.setCheckable(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    def sizeHint(self) -> QSize:
        width = text_metrics(SMALL, True).horizontalAdvance(self.text()) + 8
        return QSize(max(width, scaled(54)), scaled(54))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def nextCheckState(self) -> None:
        """The window says which place is showing."""

    def paintEvent(self, event: QPaintEvent) -> None:
        self._still.paint(self.theme, self.isChecked(), self.underMouse(), self.hasFocus())

    def _draw(self, painter: QPainter) -> None:
        theme = self.theme
        is_here = self.isChecked()
        box = QRectF(self.rect())
        if is_here or self.underMouse():
            fill_rounded(painter, box, faded(theme.text, 0.08 if is_here else 0.04), 8)
        if self.hasFocus():
            painter.setPen(QPen(QColor(theme.accent), 2))
            painter.drawRoundedRect(box.adjusted(1, 1, -1, -1), 8, 8)
        icon = QRectF(0, scaled(8), box.width(), scaled(20))
        draw_glyph(painter, icon, self._icon, theme.accent if is_here else theme.muted)
        words = QRect(0, scaled(30), self.width(), self.height() - scaled(32))
        write(
            painter,
            words,
            self.text(),
            theme.text if is_here else theme.muted,
            SMALL,
            is_here,
            True,
        )


class Rail(QWidget):
    chosen = Signal(str)

    def __init__(self, places: Mapping[str, tuple[str, str, str]]) -> None:
        """`places` gives each one's icon, title and key."""
        super().__init__()
        self.setObjectName("rail")
        self.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        self.buttons = {
            name: _PlaceButton(icon, title) for name, (icon, title, _) in places.items()
        }
        self.look_button = IconButton("cog-outline", None, tr("Theme, text size and language"))
        self.look_button.setFlat(True)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(5, 8, 5, 8)
        for name, place_button in self.buttons.items():
            place_button.setToolTip(tooltip(f"{place_button.text()} ({places[name][2]})"))
            place_button.clicked.connect(lambda _=False, name=name: self.chosen.emit(name))
            layout.addWidget(place_button)
        layout.addStretch()
        layout.addWidget(self.look_button)

    def mark(self, name: str) -> None:
        for each, place_button in self.buttons.items():
            place_button.setChecked(each == name)
