import gc

import pytest
from PySide6.QtCore import QEvent, QThread
from PySide6.QtGui import QCursor
from PySide6.QtWidgets import QFileDialog

from workbench.ui.window.frame import MainWindow
from workbench.ui.window.language import use_language

COMPILE_MS = 180_000


@pytest.fixture
def open_window(qtbot, qapp):
    windows = []

    def open_one(*arguments):
        window = MainWindow(*arguments)
        windows.append(window)
        with qtbot.waitActive(window):
            window.show()
            window.activateWindow()
        return window

    QCursor.setPos(10, 10)  # wherever an earlier test left it
    gc.disable()  # Widgets must be collected on this thread, never on a worker's.
    yield open_one
    # Not `windows`, since a change of language puts a new window in the place of one.
    for window in [w for w in qapp.topLevelWidgets() if isinstance(w, MainWindow)]:
        window.close_without_asking()
        assert not any(thread.isRunning() for thread in window.findChildren(QThread))
        window.deleteLater()
    windows.clear()
    qapp.clipboard().clear()
    qapp.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    gc.collect()
    gc.enable()


@pytest.fixture
def until(qtbot):
    return lambda condition: qtbot.waitUntil(lambda: bool(condition()), timeout=COMPILE_MS)


@pytest.fixture
def window(open_window, until):
    opened = open_window()
    opened.show_place("analyse")
    until(lambda: opened.analyser.analysis and not opened.analyser.is_previewing)
    return opened


@pytest.fixture
def save_as(tmp_path, monkeypatch):
    def name(file):
        monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / file), ""))
        return tmp_path / file

    return name


@pytest.fixture
def language(request, qapp):
    use_language(request.param)
    yield request.param
    use_language("en")
