"""Changes the language at once, by putting a new window in the place of the old one.

A widget gets its texts when it is made. The new window shares the old one's document and training,
restores the settings as a launch does, and has each part `take_over` the rest.
"""

from PySide6.QtCore import QObject, Qt, QThread, QTimer, Signal
from PySide6.QtWidgets import QApplication, QLabel, QWidget

from engines.support.translation import translatable
from workbench.control.training import TrainingSession
from workbench.ui.window.frame import MainWindow, end_threads
from workbench.ui.window.language import in_language, language_in_use, use_language
from workbench.ui.window.notices import NoticeBar
from workbench.widgets.basic import label

_WAITING = translatable("The language will change as soon as this has ended: {}")
_LOOK_MS = 100


class Switcher(QObject):
    replaced = Signal(object)  # the new window

    def __init__(self, window: MainWindow) -> None:
        super().__init__()
        self._timer = QTimer(self, interval=_LOOK_MS)
        self._timer.timeout.connect(self._switch_if_free)
        self._hold(window)

    def close(self) -> None:
        self.window.close_without_asking()

    def _hold(self, window: MainWindow) -> None:
        self.window = window
        self.notice: QLabel | None = None
        self._told: tuple[str, list[str]] | None = None
        # Through the timer, so that the menu's command has returned before its window goes.
        window.appearance.language_chosen.connect(self._timer.start)

    def _switch_if_free(self) -> None:
        code = self.window.appearance.language
        is_wanted = code != language_in_use() and not self.window.is_closed
        work = (
            [*filter(None, (part.work_in_hand() for part in self.window.desk.parts))]
            if is_wanted
            else []
        )
        self._tell(code, work)
        if not is_wanted:
            self._timer.stop()
        elif not (work or _is_user_busy()):
            self._timer.stop()
            self._switch(code)

    def _tell(self, code: str, work: list[str]) -> None:
        """In both languages, since the user may be able to read only one of them."""
        if (code, work) == self._told or not (work or self.notice):
            return
        self._told = code, work
        if self.notice is None:
            self.notice = label(role="changed")
            self.notice.setMinimumWidth(1)  # It must not widen the window.
            self.window.statusBar().addWidget(self.notice, 1)
        texts = (
            in_language(each, _WAITING).format(", ".join(in_language(each, w) for w in work))
            for each in (language_in_use(), code)
        )
        self.notice.setText("  ·  ".join(texts))
        self.window.statusBar().setVisible(bool(work))

    def _switch(self, code: str) -> None:
        """The old window goes only once the new one stands, which a user's game may prevent."""
        old = self.window
        old_code = language_in_use()
        others = QApplication.topLevelWidgets()
        document, session = old.document, old.session
        listeners = document.listeners
        old.remember()
        old.appearance.close()
        use_language(code)
        document.listeners = []
        try:
            new = MainWindow(old=old)
            new.take_over(old)
        except Exception:
            document.listeners = listeners
            for unfinished in set(QApplication.topLevelWidgets()) - set(others):
                _discard(unfinished, session)
            use_language(old_code)
            old.appearance.choose_language(old_code)
            old.appearance.restore(old.saved)
            raise
        session.setParent(new)
        old.retire()
        old.faults.close()
        _discard(old, session)
        session.state_changed.emit()  # The new parts have not heard how the training stands.
        new.activateWindow()
        self._hold(new)
        self.replaced.emit(new)


def _is_user_busy() -> bool:
    """Whether the user is in a dialog, in a menu, or in the middle of a drag.

    A dialog's own event loop outlasts it for a moment, and its caller still needs the old window.
    """
    is_dragging = QApplication.mouseButtons() != Qt.MouseButton.NoButton
    is_asked = QApplication.activeModalWidget() or QApplication.activePopupWidget()
    return bool(is_dragging or is_asked or QThread.currentThread().loopLevel() > 1)


def _discard(widget: QWidget, session: TrainingSession) -> None:
    """Until Qt deletes it, nothing may set it to work again."""
    widget.hide()
    for part in (widget, *widget.findChildren(QObject)):
        session.disconnect(part)
        if isinstance(part, NoticeBar):
            part.retire()
        if isinstance(part, QTimer):
            part.stop()
    end_threads(widget)
    widget.deleteLater()
