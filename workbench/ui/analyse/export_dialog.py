"""The dialog that exports an animation: a preview, its size and speed, progress and cancel."""

import threading
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QDoubleSpinBox,
    QFileDialog,
    QSpinBox,
    QVBoxLayout,
    QWidget,
)

from engines.support.translation import tr
from workbench.control.task import Task
from workbench.games.animation import FORMATS, Animation, Shot
from workbench.ui.analyse.files import Files
from workbench.ui.common.board_view import BoardView
from workbench.widgets.basic import (
    button,
    label,
    row,
    say,
    thin_bar,
)


class ExportDialog(QDialog):
    exported = Signal(str)

    def __init__(self, parent: QWidget, animation: Animation, files: Files) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Export an animation"))
        self._animation, self._files = animation, files
        self._shots: list[Shot] = []
        self._shot, self._path = 0, Path()
        self.task = Task("export", self)
        self.task.ended.connect(self._on_end)
        self.preview = BoardView(animation.game)
        self.preview.board_painter.leave_out_analysis()
        self.preview.theme = animation.theme
        self.preview.setAccessibleName(tr("Preview"))
        self.preview.setMinimumSize(440, 380)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._show_next_shot)
        self.format_box = QComboBox()
        for suffix, (name, *_) in FORMATS.items():
            self.format_box.addItem(name, suffix)
        self.format_box.addItem(tr("Folder of pictures"), "")
        self.width_box = QSpinBox(minimum=100, maximum=2_000, singleStep=40, suffix=tr(" px"))
        self.width_box.setValue(animation.width)
        self.speed_box = QDoubleSpinBox(minimum=0.25, maximum=8, singleStep=0.25, suffix="×")
        self.speed_box.setValue(animation.speed)
        self.speed_box.valueChanged.connect(self._on_speed)
        self.status = label(role="muted", wrap=True)
        self.bar = thin_bar()
        self.task.reported.connect(lambda share: self.bar.setValue(round(100 * share)))
        self.export_button = button(tr("Export…"), self._export)
        self.export_button.setDefault(True)
        self.cancel_button = button(tr("Cancel"), self._cancel)

        boxes = {
            tr("Format"): self.format_box,
            tr("Width"): self.width_box,
            tr("Speed"): self.speed_box,
        }
        for name, box in boxes.items():
            box.setAccessibleName(name)
        layout = QVBoxLayout(self)
        layout.addWidget(self.preview, 1)
        layout.addLayout(row(*(w for n, box in boxes.items() for w in (label(n, "muted"), box))))
        layout.addWidget(self.bar)
        layout.addLayout(
            row(self.status, self.cancel_button, self.export_button, stretch=self.status)
        )
        self._on_speed()

    def done(self, result: int) -> None:
        self._timer.stop()
        self.task.cancel()
        self.task.wait()
        super().done(result)
        self.deleteLater()

    def _on_speed(self) -> None:
        self._animation = replace(self._animation, speed=self.speed_box.value())
        self._shots, self._shot = self._animation.script(), 0
        say(
            self.status,
            tr("{:.1f} s, looping", sum(shot.milliseconds for shot in self._shots) / 1000),
        )
        self._show_next_shot()

    def _show_next_shot(self) -> None:
        scene, milliseconds = self._shots[self._shot]
        self.preview.show_scene(scene)
        self._shot = (self._shot + 1) % len(self._shots)
        self._timer.start(milliseconds)

    def _export(self) -> None:
        suffix, files = self.format_box.currentData(), self._files
        if suffix:
            kinds = {suffix: self.format_box.currentText()}
            path = files.ask_for_name(tr("Export"), self._animation.game.name, kinds)
        else:
            name = QFileDialog.getExistingDirectory(self, tr("Export into a folder"), files.folder)
            path = Path(name) if name else None
        if path is None:
            return
        animation = replace(self._animation, width=self.width_box.value())

        def work(stop: threading.Event, report: Callable[[float], None]) -> bool:
            for share in animation.write(path):
                if stop.is_set():
                    return False
                report(share)
            return True

        self._path = path
        say(self.status, tr("drawing…"))
        self.export_button.setEnabled(False)
        self.task.begin(work)

    def _cancel(self) -> None:
        self.task.cancel() if self.task.is_busy else self.reject()

    def _on_end(self, error: str) -> None:
        self.export_button.setEnabled(True)
        self.bar.reset()
        if self.task.result:
            self.exported.emit(tr("exported {}", self._path.name))
            self.accept()
        else:
            say(self.status, error or tr("cancelled; nothing was written"), is_error=bool(error))
