"""Errors that nobody expected: each is logged, unsaved work is copied aside, and a dialog tells."""

import logging
import platform
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from logging.handlers import RotatingFileHandler
from pathlib import Path
from types import TracebackType

from PySide6 import __version__ as qt_version
from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import QApplication, QDialog, QPlainTextEdit, QVBoxLayout, QWidget

from engines.support.errors import UserCodeError
from engines.support.translation import tr
from workbench.version import __version__
from workbench.widgets.basic import button, label, row

_LOG = logging.getLogger("plyscope")
_FORMAT = logging.Formatter("%(asctime)s %(levelname)s %(message)s")
_LOG_BYTES = 1_000_000


def log_uncaught_errors() -> None:
    """Qt passes an error in a slot or an event to the first hook, and carries on."""

    def log(kind: type[BaseException], error: BaseException, _: TracebackType | None) -> None:
        _LOG.error("Uncaught %s", kind.__name__, exc_info=error)

    sys.excepthook = log
    threading.excepthook = lambda each: _LOG.error("A thread failed", exc_info=each.exc_value)


class _Relay(logging.Handler):
    def __init__(self, report: Callable[[str, str], None], show: Callable[[str], None]) -> None:
        super().__init__(logging.ERROR)
        self._report = report
        self._show = show

    def emit(self, record: logging.LogRecord) -> None:
        if record.exc_info and isinstance(error := record.exc_info[1], UserCodeError):
            self._show(str(error))  # A user's own code may be called from anywhere.
            return
        text = _FORMAT.format(record)
        self._report(text, record.exc_text or record.getMessage())


class Faults(QObject):
    users_code_failed = Signal(str)
    _logged = Signal(str, str)  # from any thread: the entry, and the same without its time

    def __init__(self, window: QWidget, log_file: Path, keep_work: Callable[[], object]) -> None:
        super().__init__(window)
        self._window = window
        self.log_file = log_file
        self._keep_work = keep_work
        self._seen: set[str] = set()
        self.dialog: FaultDialog | None = None
        self._handlers: list[logging.Handler] = [
            _Relay(self._logged.emit, self.users_code_failed.emit)
        ]
        with suppress(OSError):  # The dialog is still worth showing.
            log_file.parent.mkdir(parents=True, exist_ok=True)
            file = RotatingFileHandler(
                log_file, "a", _LOG_BYTES, 1, "utf-8", True, "backslashreplace"
            )
            file.setFormatter(_FORMAT)
            self._handlers.append(file)
        for handler in self._handlers:
            _LOG.addHandler(handler)
        window.destroyed.connect(self.close)  # One that could not be built is never closed.
        self._logged.connect(self._tell, Qt.ConnectionType.QueuedConnection)

    def close(self) -> None:
        for handler in self._handlers:
            _LOG.removeHandler(handler)
            handler.close()

    def _tell(self, entry: str, cause: str) -> None:
        """An error that repeats, as one in painting would, is told once."""
        if cause in self._seen:
            return
        self._seen.add(cause)
        self.dialog = self.dialog or FaultDialog(self._window, self.log_file)
        self.dialog.details.appendPlainText(f"\n{entry}")
        self.dialog.show()
        self._keep_work()


class FaultDialog(QDialog):
    def __init__(self, parent: QWidget, log_file: Path) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Something went wrong"))
        system = f"Python {platform.python_version()}, Qt {qt_version}, {platform.platform()}"
        self.details = QPlainTextEdit(f"Plyscope {__version__}, {system}", readOnly=True)
        self.details.setTabChangesFocus(True)
        self.details.setAccessibleName(tr("Details of the error"))
        self.details.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
        self.copy_button = button(tr("Copy the details"), self._copy)
        about = tr(
            "This is a fault in Plyscope. Your study is still open, and you can go on or save it. "
            "The details are also in {}.",
            log_file,
        )
        layout = QVBoxLayout(self)
        layout.addWidget(label(about, wrap=True))
        layout.addWidget(self.details, 1)
        layout.addLayout(row(self.copy_button, None, button(tr("Close"), self.accept)))
        self.resize(680, 400)

    def _copy(self) -> None:
        QApplication.clipboard().setText(self.details.toPlainText())
