"""Finds text that a window cuts off, in its widgets and in what they paint themselves."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from unittest.mock import patch

from PySide6.QtCore import QEvent, QRect, QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QPainter
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractScrollArea,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QDockWidget,
    QHeaderView,
    QLabel,
    QLineEdit,
    QPlainTextEdit,
    QScrollArea,
    QStyle,
    QStyleOptionComboBox,
    QTabBar,
    QWidget,
)

from workbench.widgets.drawing import Still

_SLACK = 1.5  # pixels, for rounding


def cut_off_texts(window: QWidget) -> list[str]:
    """Each as a sentence that says where. A row that is scrolled out of sight is not cut off."""
    found = []
    for _ in range(4):  # A text that has just been set gets its room one layout at a time.
        QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
    with _painted_texts() as painted:
        for widget in window.findChildren(QWidget):
            if isinstance(still := getattr(widget, "_still", None), Still):
                still.forget()  # so that it is painted anew
        window.grab()
    found += painted
    for widget in window.findChildren(QWidget):
        if (
            widget.isVisible()
            and widget.window() is window
            and not widget.visibleRegion().isEmpty()
        ):
            found += (f"{type(widget).__name__}: {text!r}" for text in _cut_in(widget))
    return list(dict.fromkeys(found))


def _cut_in(widget: QWidget) -> Iterator[str]:
    measure = widget.fontMetrics().horizontalAdvance
    if isinstance(widget, QLabel) and widget.text():
        if widget.wordWrap():
            longest = widget.minimumSizeHint().width() if widget.text().isascii() else 0
            fits = (
                widget.heightForWidth(widget.width()) <= widget.height()
                and longest <= widget.width()
            )
        else:
            fits = widget.sizeHint().width() <= widget.width()
        yield from [widget.text()] * (not fits or _sticks_out(widget))
    elif isinstance(widget, QAbstractButton) and widget.text():
        is_narrow = widget.sizeHint().width() > widget.width() + 4  # Its padding may give a little.
        yield from [widget.text()] * (is_narrow or _sticks_out(widget))
    elif isinstance(widget, QComboBox):
        widget.initStyleOption(option := QStyleOptionComboBox())
        control, field = QStyle.ComplexControl.CC_ComboBox, QStyle.SubControl.SC_ComboBoxEditField
        room = widget.style().subControlRect(control, option, field, widget).width()
        yield from [widget.currentText()] * (
            measure(widget.currentText()) > room - 2 or _sticks_out(widget)
        )
    elif isinstance(widget, QLineEdit):
        is_fixed = isinstance(widget.parent(), QAbstractSpinBox)  # Other fields scroll.
        text = widget.text() if is_fixed else widget.placeholderText() * (not widget.text())
        yield from [text] * (measure(text) > widget.width() - (2 if is_fixed else 24))
    elif isinstance(widget, QTabBar):
        for index in filter(widget.isTabVisible, range(widget.count())):
            yield from [widget.tabText(index)] * (widget.tabRect(index).right() > widget.width())
    elif isinstance(widget, QHeaderView) and widget.orientation() == Qt.Orientation.Horizontal:
        for section in (s for s in range(widget.count()) if not widget.isSectionHidden(s)):
            text = str(widget.model().headerData(section, widget.orientation()) or "")
            yield from [text] * (bool(text) and measure(text) + 8 > widget.sectionSize(section))
    elif isinstance(widget, QDockWidget) and not widget.titleBarWidget():
        yield from [widget.windowTitle()] * (measure(widget.windowTitle()) + 60 > widget.width())
    # Source code is never wrapped, and so may be scrolled.
    is_code = isinstance(widget, QPlainTextEdit)
    if (
        not is_code
        and isinstance(widget, QAbstractScrollArea)
        and widget.horizontalScrollBar().isVisible()
    ):
        yield f"{widget.accessibleName()} must be scrolled sideways"


def _sticks_out(widget: QWidget) -> bool:
    """Of a widget that holds it. What scrolls may reach beyond the top and the bottom."""
    holder, scrolls = widget.parentWidget(), False
    while holder:
        box = QRect(widget.mapTo(holder, widget.rect().topLeft()), widget.size())
        scrolls |= isinstance(holder.parentWidget(), QScrollArea)
        if box.right() > holder.width() or (box.bottom() > holder.height() and not scrolls):
            return True
        holder = None if holder.isWindow() else holder.parentWidget()
    return False


@contextmanager
def _painted_texts() -> Iterator[list[str]]:
    found, draw = list[str](), QPainter.drawText

    def checking(painter: QPainter, *arguments: Any) -> Any:
        if len(arguments) == 3 and isinstance(arguments[0], QRect | QRectF):
            box, flags, text = QRectF(arguments[0]), arguments[1], str(arguments[2])
            metrics = QFontMetricsF(painter.font())
            needed = metrics.boundingRect(box, getattr(flags, "value", flags), text)
            # A line's box has room above and below its letters, which may be lost.
            spare = metrics.height() - metrics.capHeight()
            if text and (
                needed.width() > box.width() + _SLACK or needed.height() - spare > box.height()
            ):
                found.append(f"painted: {text!r}")
        return draw(painter, *arguments)

    with patch.object(QPainter, "drawText", checking):
        yield found
