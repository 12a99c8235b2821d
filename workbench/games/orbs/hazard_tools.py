"""Choose a hazard, and then click it onto the board. Each game has its own, in its own words."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QComboBox, QToolButton, QVBoxLayout, QWidget

from engines.game import Cell
from engines.orbs.game import Orbs
from engines.orbs.hazards import (
    BLOCKED,
    END,
    FROZEN,
    KINDS,
    START,
    THORNS,
    toggled,
    without_hazards,
)
from engines.support.translation import tr, translatable
from workbench.games.bench import Board
from workbench.games.orbs.art import draw_hazard, draw_orb
from workbench.study.document import Document
from workbench.widgets.basic import Saved, button, row, tooltip
from workbench.widgets.flow import Flow
from workbench.widgets.icons import drawn_icon
from workbench.widgets.parts import Part


class Preset(NamedTuple):
    title: str
    names: dict[str, str]  # of the hazards that the game has


PRESETS = {
    "pad": Preset(
        translatable("Puzzle & Dragons"),
        {
            START: translatable("Fixed start"),
            BLOCKED: translatable("Tape"),
            FROZEN: translatable("Unmatchable"),
            THORNS: translatable("Thorn"),
        },
    ),
    "tos": Preset(
        translatable("Tower of Saviors"),
        {
            START: translatable("Fixed start"),
            END: translatable("Fixed end"),
            BLOCKED: translatable("Weathered"),
            FROZEN: translatable("Frozen"),
        },
    ),
}
_MEANINGS = {
    START: translatable("Click the cell where the path must start."),
    END: translatable("Click the cell where the path must end."),
    BLOCKED: translatable("Click the cells that the path may not touch. Their orbs still match."),
    FROZEN: translatable("Click the orbs that can move but cannot match."),
    THORNS: translatable("Click the orbs that hurt each time that they are moved."),
}


def _draw_sample(painter: QPainter, box: QRectF, kind: str) -> None:
    draw_orb(painter, box, "B")
    draw_hazard(painter, box, kind)


class HazardTools(QWidget, Part):
    def __init__(self, document: Document, panel: Board) -> None:
        super().__init__()
        self._document = document
        self._panel = panel
        self.kind: str | None = None  # which a click paints
        self.preset_box = QComboBox()
        self.preset_box.setAccessibleName(tr("Whose hazards"))
        self.preset_box.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        for name, preset in PRESETS.items():
            self.preset_box.addItem(tr(preset.title), name)
        self.preset_box.currentIndexChanged.connect(lambda: self.choose(None))
        self.clear_button = button(tr("Clear"), self._clear, tr("Take all hazards off the board"))
        self.buttons = {kind: self._button(kind) for kind in KINDS}
        tools = Flow(4)
        for tool in self.buttons.values():
            tools.addWidget(tool)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(4)
        layout.addLayout(row(self.preset_box, self.clear_button, stretch=self.preset_box))
        layout.addLayout(tools)
        document.listeners.append(self._on_document)
        self.choose(None)

    @property
    def names(self) -> dict[str, str]:
        return PRESETS[self.preset_box.currentData()].names

    def choose(self, kind: str | None) -> None:
        """The one that is chosen already is put down again."""
        before = self.kind
        self.kind = None if kind == self.kind else kind
        for own, tool in self.buttons.items():
            tool.setVisible(own in self.names)
            tool.setText(tr(self.names.get(own, "")))
            tool.setChecked(own == self.kind)
        self._panel.tool = self._paint if self.kind else None
        self._panel.refresh()
        if kind or before:
            self._explain()

    def choose_next(self) -> None:
        kinds = [None, *self.names, None]
        self.choose(kinds[kinds.index(self.kind) + 1])

    def remembered(self) -> dict[str, object]:
        return {"orb_game": self.preset_box.currentData()}

    def restore(self, saved: Saved) -> None:
        self.preset_box.setCurrentIndex(max(0, self.preset_box.findData(saved("orb_game"))))

    def _button(self, kind: str) -> QToolButton:
        tool = QToolButton(self, autoRaise=True)
        tool.setCheckable(True)
        tool.setIcon(drawn_icon(partial(_draw_sample, kind=kind)))
        tool.setIconSize(QSize(20, 20))
        tool.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        tool.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        tool.setToolTip(tooltip(tr(_MEANINGS[kind])))
        tool.setAccessibleName(tr(_MEANINGS[kind]))
        tool.clicked.connect(lambda: self.choose(kind))
        return tool

    def _explain(self) -> None:
        again = tr("To drag an orb, press the hazard's button again.")
        self._panel.show_note(f"{tr(_MEANINGS[self.kind])} {again}" if self.kind else "")

    def _paint(self, cell: Cell) -> None:
        if self._document.node.move is not None:
            self._document.back()
        board = self._document.position._replace(released=False)
        if kind := self.kind:
            self._document.adjust(toggled(board, kind, cell[0] * board.columns + cell[1]))
            self._explain()

    def _clear(self) -> None:
        self._document.adjust(without_hazards(self._document.position))

    def _on_document(self) -> None:
        is_orbs = isinstance(self._document.game, Orbs)
        board = self._document.position
        self.clear_button.setEnabled(is_orbs and board.has_hazards and not board.released)
        if self.kind and not is_orbs:
            self.choose(None)
