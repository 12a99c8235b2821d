"""The dialog that exports anything: a button for each kind, a preview, and Save."""

import re
import threading
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import (
    QButtonGroup,
    QCheckBox,
    QComboBox,
    QDialog,
    QDoubleSpinBox,
    QFileDialog,
    QSpinBox,
    QVBoxLayout,
    QWidget,
)

from engines.support import outputs
from engines.support.errors import PlyscopeError
from engines.support.translation import tr
from workbench.control.task import Task
from workbench.games.animation import ANIMATION_WIDTH, FORMATS
from workbench.study.titles import study_title
from workbench.ui.analyse.export_preview import Preview
from workbench.ui.analyse.export_subject import Kind, Subject
from workbench.ui.analyse.files import Files
from workbench.widgets.basic import button, label, primary, row, say, thin_bar
from workbench.widgets.drawing import scaled
from workbench.widgets.pictures import draw_image, write_picture

_STILLS = {".png": "PNG", ".svg": "SVG"}


class ExportDialog(QDialog):
    exported = Signal(str)
    failed = Signal(str)

    def __init__(self, parent: QWidget, subject: Subject, kind: Kind, files: Files) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Export"))
        self.subject = subject
        self.kind = kind
        self._files = files
        self._path = Path()
        self.task = Task("export", self)
        self.solver = Task("search", self)
        self.task.ended.connect(self._on_written)
        self.solver.ended.connect(self._on_solved)
        self.preview = Preview()
        self.status = label(role="muted", wrap=True)
        self.bar = thin_bar()
        self.task.reported.connect(lambda share: self.bar.setValue(round(100 * share)))
        self.kind_buttons = {
            each: button(tr(each.value), partial(self.choose, each)) for each in subject.kinds
        }
        self.format_box = QComboBox()
        for suffix, (name, *_) in FORMATS.items():
            self.format_box.addItem(name, suffix)
        self.format_box.addItem(tr("Folder of pictures"), "")
        self.width_box = QSpinBox(minimum=100, maximum=2_000, singleStep=40, suffix=tr(" px"))
        self.width_box.setValue(ANIMATION_WIDTH)
        self.speed_box = QDoubleSpinBox(minimum=0.25, maximum=8, singleStep=0.25, suffix="×")
        self.speed_box.setValue(1)
        self.speed_box.valueChanged.connect(lambda: self.choose(self.kind))
        self.grades_box = QCheckBox(tr("Show the grades"))
        self.grades_box.toggled.connect(self._on_grades)
        self.export_button = primary(button(tr("Save…"), self.save))
        self.export_button.setDefault(True)
        self.cancel_button = button(tr("Cancel"), self._cancel)
        self._options = QWidget()
        self._lay_out()
        self.choose(kind)

    def _lay_out(self) -> None:
        group = QButtonGroup(self)
        for each in self.kind_buttons.values():
            each.setCheckable(True)
            each.setAutoDefault(False)
            group.addButton(each)
        boxes = {
            tr("Format"): self.format_box,
            tr("Width"): self.width_box,
            tr("Speed"): self.speed_box,
        }
        for name, box in boxes.items():
            box.setAccessibleName(name)
        options = (each for name, box in boxes.items() for each in (label(name, "muted"), box))
        self._options.setLayout(row(*options, None))
        layout = QVBoxLayout(self)
        layout.addLayout(row(*self.kind_buttons.values(), None))
        layout.addWidget(self.preview, 1)
        layout.addWidget(self._options)
        layout.addWidget(self.grades_box)
        layout.addWidget(self.bar)
        layout.addLayout(
            row(self.status, self.cancel_button, self.export_button, stretch=self.status)
        )
        self.export_button.setFocus(Qt.FocusReason.OtherFocusReason)
        room = self.parentWidget().window().height() - 60  # type: ignore[union-attr]
        self.resize(scaled(620), min(room, scaled(860)))

    def choose(self, kind: Kind) -> None:
        self.kind = kind
        subject = self.subject
        self.kind_buttons[kind].setChecked(True)
        self._options.setVisible(kind is Kind.ANIMATION)
        self.grades_box.setVisible(subject.has_grades and kind in (Kind.PICTURE, Kind.ANIMATION))
        self.preview.clear()
        self._set_busy(False)
        if subject.must_solve(kind):
            self._set_busy(True, tr("Solving the board…"))
            self.solver.begin(lambda stop, _: subject.solved(stop))
            return
        try:
            say(self.status, self._show_preview())
        except PlyscopeError as error:
            self._fail(str(error))
            self.export_button.setEnabled(False)

    def save(self) -> None:
        try:
            if path := self._ask_for_name():
                self._path = path
                self._write(path)
        except PlyscopeError as error:
            self._fail(str(error))

    def done(self, result: int) -> None:
        self.preview.clear()
        for task in (self.task, self.solver):
            task.blockSignals(True)
            task.cancel()
            task.wait()
        super().done(result)
        self.deleteLater()

    def _on_grades(self, are_shown: bool) -> None:
        self.subject = replace(self.subject, shows_grades=are_shown and self.subject.has_grades)
        self.choose(self.kind)

    def _show_preview(self) -> str:
        """Gives a few words about it."""
        if self.kind is Kind.RECORD:
            self.preview.show_text(self.subject.record_text())
            return ""
        if self.kind is Kind.ANIMATION:
            animation = self.subject.animation(self.speed_box.value())
            shots = animation.script()
            self.preview.play(animation.camera(), shots)
            return tr("{:.1f} seconds, and it repeats", sum(s.milliseconds for s in shots) / 1000)
        boards = len(self.subject.page().stops) if self.kind is Kind.REVIEW else 0
        image = draw_image(*self.subject.still(self.kind))
        self.preview.show_image(image)
        if boards:
            return tr(
                "One file with {:,} boards to step through. It works offline and on a phone.",
                boards,
            )
        return tr("{} × {} pixels", image.width(), image.height())

    def _ask_for_name(self) -> Path | None:
        game = self.subject.game
        files = self._files
        kinds = _STILLS
        if self.kind is Kind.RECORD and (record := game.presentation.record_format):
            kinds = {record.suffix: tr(record.title)}
        elif self.kind is Kind.REVIEW:
            name = re.sub(r"[^\w -]", "_", study_title(self.subject.study))
            return files.ask_for_name(tr("Export"), name, {".html": "HTML"})
        elif self.kind is Kind.ANIMATION and (suffix := self.format_box.currentData()):
            kinds = {suffix: self.format_box.currentText()}
        elif self.kind is Kind.ANIMATION:
            name = QFileDialog.getExistingDirectory(self, tr("Export into a folder"), files.folder)
            return Path(name) if name else None
        return files.ask_for_name(tr("Export"), game.name, kinds)

    def _write(self, path: Path) -> None:
        if self.kind is Kind.ANIMATION:
            animation = self.subject.animation(self.speed_box.value())
            self._begin_drawing(replace(animation, width=self.width_box.value()).write(path))
            return
        if self.kind is Kind.REVIEW:
            self._begin_drawing(self.subject.page().write(path))
            return
        if self.kind is Kind.RECORD:
            outputs.write_output(path, outputs.Kind.RECORD, self.subject.record_text().encode())
        else:
            write_picture(path, *self.subject.still(self.kind))
        self._finish()

    def _begin_drawing(self, shares: Iterator[float]) -> None:
        def work(stop: threading.Event, report: Callable[[float], None]) -> bool:
            for share in shares:
                if stop.is_set():
                    return False
                report(share)
            return True

        self._set_busy(True, tr("Drawing…"))
        self._set_locked(True)
        self.task.begin(work)

    def _set_busy(self, is_busy: bool, message: str = "") -> None:
        self.export_button.setEnabled(not is_busy)
        self.bar.setRange(0, 0 if is_busy and self.subject.must_solve(self.kind) else 100)
        self.bar.reset()
        say(self.status, message)

    def _set_locked(self, is_locked: bool) -> None:
        for widget in (*self.kind_buttons.values(), self._options, self.grades_box):
            widget.setEnabled(not is_locked)

    def _cancel(self) -> None:
        self.task.cancel() if self.task.is_busy else self.reject()

    def _fail(self, error: str) -> None:
        say(self.status, error, is_error=True)
        self.failed.emit(error)

    def _finish(self) -> None:
        self.exported.emit(tr("exported {}", self._path.name))
        self.accept()

    def _on_solved(self, error: str) -> None:
        if self.solver.result:
            self.subject = self.solver.result
            self.choose(self.kind)
        elif self.subject.must_solve(self.kind):
            self.bar.setRange(0, 100)
            self._fail(error)

    def _on_written(self, error: str) -> None:
        self._set_busy(False, tr("Cancelled. Nothing was written."))
        self._set_locked(False)
        if self.task.result:
            self._finish()
        elif error:
            self._fail(error)
