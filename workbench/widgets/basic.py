"""Small widgets that several panels use."""

import html
from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeAlias

from PySide6.QtCore import QEvent, QObject, QSize, Qt
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import (
    QAbstractSpinBox,
    QBoxLayout,
    QComboBox,
    QDialog,
    QHBoxLayout,
    QLabel,
    QLayout,
    QMenu,
    QMessageBox,
    QProgressBar,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QSlider,
    QTextBrowser,
    QVBoxLayout,
    QWidget,
)

from engines.support.translation import tr

# Gives what was remembered under a key at the last launch, or "".
Saved: TypeAlias = Callable[[str], str]


class Listed(NamedTuple):
    """A list to remember. What other windows have added to it is kept."""

    lines: Sequence[str]
    key: Callable[[str], str] = str  # Of two lines with one key, only the newer is kept.
    on_merge: Callable[[list[str]], object] | None = None  # to show other windows' lines too


class Counts(tuple[int, ...]):
    """Counts to remember. What other windows have counted is added."""


def label(text: str = "", role: str = "", wrap: bool = False) -> QLabel:
    """A label that shows its text as text, never as markup."""
    widget = QLabel(text)
    widget.setTextFormat(Qt.TextFormat.PlainText)
    widget.setProperty("role", role)
    widget.setWordWrap(wrap)
    return widget


def status_label(role: str = "muted") -> QLabel:
    """Its changing text never widens its panel, and wraps where it is too long."""
    widget = label(role=role, wrap=True)
    policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Minimum)
    policy.setHeightForWidth(True)
    widget.setSizePolicy(policy)
    return widget


class Strip(QWidget):
    """Holds texts that change often. In a layout, each change would lay out the whole window.

    It has room for so many `lines`, and grows when a text needs more.
    """

    def __init__(self, layout: QLayout, lines: int = 1) -> None:
        super().__init__()
        self._content = QWidget(self)
        self._lines = lines
        self._content.setLayout(layout)
        self._content.installEventFilter(self)
        self.setFixedHeight(lines * self.fontMetrics().lineSpacing() + 2)

    def set_margins(self, across: int, down: int) -> None:
        self._content.setContentsMargins(across, down, across, down)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.LayoutRequest, QEvent.Type.FontChange):
            self._fit()
        return False

    def showEvent(self, event: QShowEvent) -> None:
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._content.resize(event.size())
        self._fit()

    def _fit(self) -> None:
        line = self.fontMetrics().lineSpacing()
        wrapped = self._content.heightForWidth(self.width())
        least = self._content.minimumSizeHint()
        needed = max(wrapped if wrapped >= 0 else least.height(), self._lines * line + 2)
        if self.isVisible() and not 0 <= self.height() - needed < 0.8 * line:
            self.setFixedHeight(min(needed, 12 * line))


class WrappingRow(QWidget):
    """Rows of controls side by side, or one below the other where the width is too small."""

    def __init__(self, *rows: QLayout) -> None:
        super().__init__()
        self._rows = rows
        self._layout = QBoxLayout(QBoxLayout.Direction.LeftToRight, self)
        self._layout.setContentsMargins(0, 0, 0, 0)
        for each in rows:
            self._layout.addLayout(each)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def minimumSizeHint(self) -> QSize:
        widest = max(each.minimumSize().width() for each in self._rows)
        return QSize(widest, self._layout.minimumSize().height())

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest):
            needed = sum(each.minimumSize().width() + self._layout.spacing() for each in self._rows)
            ways = QBoxLayout.Direction
            self._layout.setDirection(
                ways.LeftToRight if needed <= self.width() else ways.TopToBottom
            )
        return super().event(event)


def set_role(widget: QWidget, role: str) -> None:
    if widget.property("role") != role:
        widget.setProperty("role", role)
        widget.style().polish(widget)


def say(widget: QLabel, message: str, is_error: bool = False) -> None:
    set_role(widget, "error" if is_error else "muted")
    widget.setText(sentence(message))


def thin_bar() -> QProgressBar:
    bar = QProgressBar(textVisible=False)
    bar.setFixedHeight(6)
    bar.setAccessibleName(tr("Progress"))
    return bar


def slider(name: str, low: int, high: int, value: int = 0) -> QSlider:
    widget = QSlider(Qt.Orientation.Horizontal)
    widget.setRange(low, high)
    widget.setValue(value)
    widget.setPageStep(1)
    widget.setAccessibleName(name)
    return widget


def show_page(parent: QWidget, title: str, page: str) -> None:
    """A page of help, as HTML, in a dialog that leaves the window usable."""
    dialog = QDialog(parent)
    browser = QTextBrowser()
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setWindowTitle(title)
    browser.setAccessibleName(title)
    browser.document().setDocumentMargin(14)
    browser.setHtml(page)
    layout = QVBoxLayout(dialog)
    layout.addWidget(browser)
    layout.addLayout(row(None, button(tr("Close"), dialog.accept)))
    dialog.resize(640, 580)
    dialog.show()


def button(text: str, on_click: Callable[[], object], tip: str = "") -> QPushButton:
    """A click leaves the keyboard with the board."""
    widget = QPushButton(text)
    widget.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    widget.setToolTip(tooltip(tip))
    widget.clicked.connect(lambda: on_click())
    return widget


def primary(widget: QPushButton) -> QPushButton:
    """The one that a newcomer should press."""
    widget.setProperty("role", "primary")
    return widget


def card(layout: QLayout) -> QWidget:
    """A rounded panel around `layout`."""
    widget = QWidget()
    widget.setObjectName("card")
    widget.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
    widget.setLayout(layout)
    return widget


def popup(parent: QWidget) -> QMenu:
    """A menu for one use."""
    menu = QMenu(parent)
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    return menu


def tooltip(text: str) -> str:
    """Escaped, and marked as rich text so that Qt wraps it."""
    return "<qt>" + html.escape(text).replace("\n", "<br>") + "</qt>" if text else ""


def row(*widgets: QWidget | None, stretch: QWidget | None = None) -> QHBoxLayout:
    """Widgets side by side; None is a gap that takes up the spare width."""
    layout = QHBoxLayout()
    layout.setContentsMargins(0, 0, 0, 0)
    for widget in widgets:
        if widget is None:
            layout.addStretch()
        else:
            layout.addWidget(widget, int(widget is stretch))
    return layout


class _WheelGuard(QObject):
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Wheel and not watched.property("focus"):
            event.ignore()  # so that it goes on to whatever scrolls
            return True
        return False


def guard_from_wheel(widget: QWidget) -> None:
    """A control that scrolls by under the pointer keeps its value, unless it has the focus."""
    if isinstance(widget, QAbstractSpinBox | QComboBox | QSlider):
        if widget.focusPolicy() == Qt.FocusPolicy.WheelFocus:
            widget.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        widget.installEventFilter(_WheelGuard(widget))


def scrolling(content: QWidget) -> QScrollArea:
    """Wrap content that may not fit its dock in a scroll area. It takes the dock's background."""
    area = QScrollArea(widgetResizable=True)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(content)
    for control in content.findChildren(QWidget):
        guard_from_wheel(control)
    content.setAutoFillBackground(False)
    area.viewport().setAutoFillBackground(False)
    return area


def message_box(parent: QWidget | None, title: str, text: str) -> QMessageBox:
    box = QMessageBox(QMessageBox.Icon.Warning, title, sentence(text), parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    return box


def is_confirmed(parent: QWidget, title: str, text: str) -> bool:
    """Enter and Esc both say no."""
    box = message_box(parent, title, text)
    answers = QMessageBox.StandardButton
    box.setStandardButtons(answers.Yes | answers.No)
    box.setDefaultButton(answers.No)
    box.setInformativeText(title)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    return box.exec() == answers.Yes


def sentence(message: str) -> str:
    """A message that begins with an ordinary word gets a capital; a file's name does not."""
    is_word = message.split(" ")[0].rstrip(",;:").isalpha()
    return message[0].upper() + message[1:] if is_word else message
