"""Beside the board: the screenshot that it was read from, and the means to put it right."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Self

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtWidgets import QComboBox, QMenu, QVBoxLayout, QWidget

from engines.game import Cell, EditableGame, Frame, Sighting
from engines.support.pictures import Corners, NoBoardError, rectified
from engines.support.translation import tr
from workbench.study.document import Document
from workbench.study.loading import picture_game
from workbench.study.tree import Node, Study
from workbench.ui.analyse.picture_view import PictureView, corners_of
from workbench.widgets.basic import button, label, row
from workbench.widgets.parts import Part

if TYPE_CHECKING:
    from PIL.Image import Image

_MOST_LISTED = 4  # doubtful cells


class ScreenshotPane(QWidget, Part):
    noted = Signal(str)
    failed = Signal(str)
    changed = Signal()

    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self._picture: Image | None = None
        self._sightings: dict[Study, Sighting] = {}  # Undo may bring an earlier one back.
        self._corners: dict[Study, Corners] = {}
        self._study: Study | None = None  # the one that was open when the picture came
        self.view = PictureView()
        self.view.corners_placed.connect(self._on_frame)
        self.view.cell_clicked.connect(self.offer_fix)
        self.size_box = QComboBox()
        self.size_box.setAccessibleName(tr("The board's size"))
        self.size_box.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.size_box.activated.connect(self._on_size)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self.view, 1)
        self._hint = label(tr("Click a cell to fix it, or drag the corners."), "muted", wrap=True)
        self.read_button = button(tr("Read the board"), self._see_between_corners)
        layout.addWidget(self._hint)
        layout.addLayout(
            row(self.size_box, self.read_button, None, button(tr("Hide"), self.forget))
        )
        self.hide()
        document.listeners.append(self._refresh)

    @property
    def is_current(self) -> bool:
        """Whether the board shows what was read, perhaps with something painted on it."""
        return self._sighting is not None and self._document.node.move is None

    @property
    def is_unread(self) -> bool:
        """Whether the picture was refused. The open board then has nothing to do with it."""
        return self._document.study is self._study and not self._sightings

    @property
    def doubtful_cells(self) -> list[Cell]:
        return list(self._sighting.doubts) if self._sighting and self.is_current else []

    @property
    def _sighting(self) -> Sighting | None:
        return self._sightings.get(self._document.study)

    def read(self, picture: "Image") -> None:
        """If no board is found, the open position stays, and the user may place the frame."""
        self._picture = picture
        self._sightings = {}
        self._study = self._document.study
        self._corners = {}
        sizes = picture_game(self._document.game).picture_sizes
        self.size_box.clear()
        self.size_box.addItems([f"{rows} × {columns}" for rows, columns in sizes])
        self.view.show_picture(picture)
        rows, columns = sizes[len(sizes) // 2]
        cell = 0.8 * min(picture.width / columns, picture.height / rows)
        left, top = (picture.width - cell * columns) / 2, (picture.height - cell * rows) / 2
        self._show_frame(Frame(left, top, cell * columns, cell * rows, rows, columns))
        try:
            sighting = picture_game(self._document.game).see(picture)
        except NoBoardError as error:
            self._refresh()
            self.failed.emit(
                tr(
                    "{}. If it is there, drag the four corners onto it and press Read the board.",
                    error,
                )
            )
        else:
            self._show_frame(sighting.frame)
            self._open(sighting)

    def _show_frame(self, frame: Frame) -> None:
        self.view.corners, self.view.rows, self.view.columns = corners_of(frame), *frame[4:]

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
            fixed = game.paint(self._document.set_up_position, cell, brush)
            self._open(replace(seen, position=fixed, doubts=doubts))

    def _on_size(self, index: int) -> None:
        self.view.rows, self.view.columns = picture_game(self._document.game).picture_sizes[index]
        self._on_frame()

    def _on_frame(self) -> None:
        """A refused picture stays large until the user has placed all its corners."""
        if self.is_unread:
            self.view.update()
        else:
            self._see_between_corners()

    def _see_between_corners(self) -> None:
        assert self._picture is not None
        size = self.view.rows, self.view.columns
        board = rectified(self._picture, self.view.corners, *size)
        self._open(picture_game(self._document.game).see(board, Frame(0, 0, *board.size, *size)))

    def _open(self, sighting: Sighting) -> None:
        study = Study(picture_game(self._document.game), Node(sighting.position))
        self._sightings[study] = sighting
        self._corners[study] = self.view.corners
        self._document.open(study)
        is_long = len(sighting.doubts) > _MOST_LISTED
        short = tr("check the {} doubtful cells, which are marked", len(sighting.doubts))
        self.noted.emit(
            short if is_long else sighting.warning or tr("read the board from the picture")
        )

    def take_over(self, old: Self) -> None:
        if old._picture:
            self._picture = old._picture
            self._study = old._study
            self._sightings = old._sightings
            self._corners = old._corners
            self.size_box.addItems([*map(old.size_box.itemText, range(old.size_box.count()))])
            self.view.show_picture(old._picture)
            self.view.corners = old.view.corners
            self.view.rows = old.view.rows
            self.view.columns = old.view.columns
            self._refresh()

    def forget(self) -> None:
        self._picture = None
        self._sightings = {}
        self._study = None
        self._refresh()

    def _refresh(self) -> None:
        sighting = self._sighting
        self.setVisible(bool(sighting) or self.is_unread)
        self._hint.setVisible(bool(sighting))
        self.read_button.setVisible(not sighting)
        if sighting:
            self.view.corners = self._corners[self._document.study]
            self.view.rows, self.view.columns = sighting.frame[4:]
        self.view.doubtful = list(sighting.doubts) if sighting else []
        self.size_box.setCurrentText(f"{self.view.rows} × {self.view.columns}")
        self.view.update()
        self.changed.emit()
