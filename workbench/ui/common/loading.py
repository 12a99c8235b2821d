"""What the window shows while a user's file is slow to load in its own process."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QProgressDialog, QWidget

from engines.support.errors import UserCodeError
from engines.support.isolation.process import while_waiting
from engines.support.translation import tr
from workbench.widgets.basic import label

_UNSEEN_SECONDS = 0.8


@contextmanager
def loading_dialog(window: QWidget, path: Path) -> Iterator[None]:
    """Its Cancel raises UserCodeError."""
    due = time.perf_counter() + _UNSEEN_SECONDS
    dialog = list[QProgressDialog]()

    def keep_alive() -> None:
        if not dialog and time.perf_counter() > due:
            dialog.append(box := QProgressDialog("", tr("Cancel"), 0, 0, window))
            box.setLabel(label(tr("Loading {}…", path.name)))
            box.setWindowTitle("Plyscope")
            box.setWindowModality(Qt.WindowModality.ApplicationModal)
            box.show()
        if dialog:
            QApplication.processEvents()
            if dialog[0].wasCanceled():
                raise UserCodeError("{} was not loaded, because you cancelled", path.name)

    try:
        with while_waiting(keep_alive):
            yield
    finally:
        for box in dialog:
            had_the_keys = box.isActiveWindow()
            box.close()
            if had_the_keys:  # Without a window manager, nothing else would hand them back.
                window.activateWindow()
            box.deleteLater()
