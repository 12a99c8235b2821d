"""Starting and ending the Qt application."""

import os
import signal
import sys
from collections.abc import Callable

from PySide6.QtCore import QTimer, QtMsgType, qInstallMessageHandler
from PySide6.QtWidgets import QApplication, QWidget

from workbench.study.loading import Opened
from workbench.terminal.display import diagnose
from workbench.ui.window import preferences
from workbench.ui.window.faults import log_uncaught_errors
from workbench.ui.window.frame import MainWindow
from workbench.ui.window.language import ENGLISH, language_in_use, use_language
from workbench.ui.window.memory import look_after_memory
from workbench.ui.window.switcher import Switcher

_NO_WINDOW_STATUS = 2
_TITLE_BAR_PIXELS = 40  # A window's frame is unknown until it shows.


def create_application() -> QApplication:
    """Where Qt would abort the process, say what is wrong and exit."""
    messages: list[str] = []

    def on_message(kind: QtMsgType, _context: object, message: str) -> None:
        messages.append(message)
        if kind == QtMsgType.QtFatalMsg:
            print(f"plyscope: {diagnose(' '.join(messages))}", file=sys.stderr, flush=True)
            os._exit(_NO_WINDOW_STATUS)  # Qt aborts as soon as this handler returns.

    qInstallMessageHandler(on_message)
    application = QApplication(["plyscope"])
    qInstallMessageHandler(None)
    application.setApplicationName("Plyscope")
    application.setStyle("Fusion")
    # Each call from Qt into Python waits this long for a worker that is compiling or importing.
    sys.setswitchinterval(0.0005)
    look_after_memory(application)
    return application


def run(
    opened: Opened | None = None,
    open_again: Callable[[], Opened] = Opened,
    language: str | None = None,
) -> int:
    """The file has been read once already, so that its errors needed no display."""
    opened = opened or Opened()
    application = create_application()
    log_uncaught_errors()
    use_language(language or preferences.language(preferences.open_store()))
    if language_in_use() != ENGLISH and (opened.notes or opened.told):
        opened = open_again()  # for its messages in that language
    switcher = Switcher(MainWindow(opened.study, opened.notes))
    show_within_screen(switcher.window)
    if opened.file:
        switcher.window.desk.transfer.load_file(opened.file)
    for notice in opened.told:
        switcher.window.notices.show_notice(notice)
    for interruption in (signal.SIGINT, signal.SIGTERM):
        signal.signal(interruption, lambda *_: QTimer.singleShot(0, switcher.close))
    application.aboutToQuit.connect(switcher.close)
    return application.exec()


def show_within_screen(window: QWidget) -> None:
    """A place that was remembered is the user's own, and Qt has fitted it to the screen."""
    room = window.screen().availableGeometry()
    overhangs = window.width() > room.width() or window.height() + _TITLE_BAR_PIXELS > room.height()
    if overhangs and not preferences.open_store().contains("geometry"):
        window.showMaximized()
    else:
        window.show()
