import sys
import threading

import pytest
from PySide6.QtCore import QTimer

from tests.workbench.test_library import listed
from workbench.library.queries import Filter
from workbench.ui.window.faults import log_uncaught_errors


def fail(*_):
    raise RuntimeError("<b>故障</b>")


@pytest.mark.qt_no_exception_capture
@pytest.mark.parametrize("place", ["slot", "thread", "task"])
def test_a_fault_is_shown_once_and_logged_and_loses_no_work(
    window, until, qapp, private_home, monkeypatch, place
):
    for module in (sys, threading):
        monkeypatch.setattr(module, "excepthook", module.excepthook)
    log_uncaught_errors()
    window.document.comment("precious")
    log = private_home / "plyscope.log"
    for count in (1, 2):
        {
            "slot": lambda: QTimer.singleShot(0, fail),
            "thread": threading.Thread(target=fail).start,
            "task": lambda: window.place("analyse").review.task.begin(fail),
        }[place]()
        until(lambda n=count: log.exists() and log.read_text("utf-8").count("Traceback") == n)
        until(lambda: window.faults.dialog and not window.place("analyse").review.task.is_busy)
    window.faults.dialog.copy_button.click()
    assert window.faults.dialog.isVisible() and window.document.node.comment == "precious"
    assert qapp.clipboard().text().count("RuntimeError: <b>故障</b>") == 1
    assert len(listed(Filter(search="precious"))) == 1
