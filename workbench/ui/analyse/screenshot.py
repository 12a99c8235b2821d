"""Beside the board: the screenshot that it was read from, and the means to put it right."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtWidgets import QComboBox, QMenu, QVBoxLayout, QWidget

from engines.game import Cell, EditableGame, Frame, Sighting
from engines.support.pictures import NoBoardError
from engines.support.translation import tr
from workbench.study.document import Document
from workbench.study.loading import picture_game
from workbench.study.tree import Node, Study
from workbench.ui.analyse.picture_view import PictureView
from workbench.ui.widgets.basic import button, label, row

if TYPE_CHECKING:
    from PIL.Image import Image


class ScreenshotPane(QWidget):
    noted = Signal(str)
    failed = Signal(str)
    changed = Signal()

    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self._picture: Image | None = None
        self._sightings: dict[Study, Sighting] = {}  # Undo may bring an earlier one back.
        self._study: Study | None = None  # the one that was open when the picture came
        self.view = PictureView()
        self.view.frame_placed.connect(self._see)
        self.view.cell_clicked.connect(self.offer_fix)
        self.size_box = QComboBox()
        self.size_box.setAccessibleName(tr("The board's size"))
        self.size_box.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.size_box.activated.connect(self._on_size)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self.view, 1)
        layout.addWidget(
            label(tr("Click a cell to fix it, or drag the frame."), "muted", wrap=True)
        )
        layout.addLayout(row(self.size_box, None, button(tr("Hide"), self.forget)))
        self.hide()
        document.listeners.append(self._refresh)

    @property
    def is_current(self) -> bool:
        """Whether the board shows what was read."""
        return self._sighting is not None and self._document.node.parent is None

    @property
    def doubtful_cells(self) -> list[Cell]:
        return list(self._sighting.doubts) if self._sighting and self.is_current else []

    @property
    def _sighting(self) -> Sighting | None:
        return self._sightings.get(self._document.study)

    def read(self, picture: "Image") -> None:
        """If no board is found, the open position stays, and the user may place the frame."""
        self._picture, self._sightings, self._study = picture, {}, self._document.study
        sizes = picture_game(self._document.game).picture_sizes
        self.size_box.clear()
        self.size_box.addItems([f"{rows} × {columns}" for rows, columns in sizes])
        self.view.show_picture(picture)
        rows, columns = sizes[len(sizes) // 2]
        cell = min(picture.width / columns, picture.height / rows)
        height = cell * rows
        self.view.frame = Frame(0, picture.height - height, cell * columns, height, rows, columns)
        self._see(None)

    def offer_fix(self, cell: Cell, at: QPoint) -> None:
        game = self._document.game
        if self._sighting and isinstance(game, EditableGame):
            menu = QMenu(self)
            menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
            for brush, name in enumerate(game.brushes[:-1]):
                menu.addAction(tr(name), partial(self._fix, cell, brush))
            menu.popup(at)

    def _fix(self, cell: Cell, brush: int) -> None:
        game = self._document.game
        if (seen := self._sighting) and isinstance(game, EditableGame):
            doubts = {other: guess for other, guess in seen.doubts.items() if other != cell}
            self._open(
                replace(seen, position=game.paint(seen.position, cell, brush), doubts=doubts)
            )

    def _on_size(self, index: int) -> None:
        rows, columns = picture_game(self._document.game).picture_sizes[index]
        self._see(self.view.frame._replace(rows=rows, columns=columns))

    def _see(self, frame: Frame | None) -> None:
        assert self._picture is not None
        try:
            self._open(picture_game(self._document.game).see(self._picture, frame))
        except NoBoardError as error:
            self._refresh()
            self.failed.emit(tr("{}. If it is there, drag the frame onto it.", error))

    def _open(self, sighting: Sighting) -> None:
        study = Study(picture_game(self._document.game), Node(sighting.position))
        self._sightings[study] = sighting
        if self._document.open(study):
            self.noted.emit(sighting.warning or tr("read the board from the picture"))

    def forget(self) -> None:
        self._picture, self._sightings, self._study = None, {}, None
        self._refresh()

    def _refresh(self) -> None:
        sighting = self._sighting
        self.setVisible(bool(sighting) or self._document.study is self._study)
        self.view.frame = sighting.frame if sighting else self.view.frame
        self.view.doubtful = list(sighting.doubts) if sighting else []
        self.size_box.setCurrentText(f"{self.view.frame.rows} × {self.view.frame.columns}")
        self.view.update()
        self.changed.emit()
