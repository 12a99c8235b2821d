"""The list of the library's games, under the controls that filter it."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QComboBox, QLineEdit, QVBoxLayout, QWidget

from engines.support.translation import counted, tr, translatable
from workbench.library import queries, wording
from workbench.library.database import MY_GAMES
from workbench.library.queries import Filter
from workbench.library.store import Library
from workbench.ui.library.table import GameTable
from workbench.widgets.agent_picker import TitleBox
from workbench.widgets.basic import WrappingRow, label, row
from workbench.widgets.drawing import scaled
from workbench.widgets.icons import IconButton

_TYPING_MS = 200
_SHOWN = {
    "all": translatable("All results"),
    "won": translatable("You won"),
    "drawn": translatable("You drew"),
    "lost": translatable("You lost"),
    "unfinished": translatable("Unfinished"),
    "reviewed": translatable("Reviewed"),
    "unreviewed": translatable("Not reviewed"),
}


class Browser(QWidget):
    changed = Signal()  # The user wants other games, or another order.

    def __init__(self, library: Library) -> None:
        super().__init__()
        self._library = library
        self.filter = Filter()
        self.table = GameTable(library)
        self.search = QLineEdit(
            placeholderText=tr("Search names and notes"), clearButtonEnabled=True
        )
        self.search.setAccessibleName(tr("Search names and notes"))
        self.search.setMinimumWidth(scaled(170))
        self.place_box = TitleBox(tr("Whose games"))
        self.game_box = TitleBox(tr("Game"))
        self.shown_box = TitleBox(tr("Result"))
        _fill(self.shown_box, [(tr(text), name) for name, text in _SHOWN.items()], "all")
        self.narrowed = label(role="changed", wrap=True)
        self.widen_button = IconButton(
            "close", partial(self.narrow, Filter(), ""), "", tr("Show all games")
        )
        self._narrowing = QWidget()
        self._narrowing.setLayout(row(self.narrowed, self.widen_button, stretch=self.narrowed))
        self._narrowing.setContentsMargins(7, 0, 0, 0)
        self._narrowing.hide()
        self._typing = QTimer(self, singleShot=True, interval=_TYPING_MS)
        self._typing.timeout.connect(self._on_controls)
        self.search.textEdited.connect(lambda: self._typing.start())
        for box in (self.place_box, self.game_box, self.shown_box):
            box.activated.connect(self._on_controls)
        self.table.sorted.connect(self.changed)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        boxes = row(self.place_box, self.game_box, self.shown_box)
        layout.addWidget(WrappingRow(row(self.search), boxes))
        layout.addWidget(self._narrowing)
        layout.addWidget(self.table, 1)

    @property
    def is_in_bin(self) -> bool:
        return self.filter.collection is None

    @property
    def count_text(self) -> str:
        chosen = len(self.table.chosen)
        games = counted(len(self.table.games), "game")
        return tr("{:,} chosen of {}", chosen, games) if chosen else games

    def narrow(self, wanted: Filter, about: str) -> None:
        """To games that no control can ask for. `about` says which they are."""
        self.filter = wanted
        self.narrowed.setText(about)
        self._narrowing.setVisible(bool(about))
        self.search.setText(wanted.search)
        self.shown_box.setCurrentIndex(self.shown_box.findData(wanted.shown))
        self.changed.emit()

    def reload(self) -> None:
        """Raises FileError."""
        library, table = self._library, self.table
        others = [(each.title, each.id) for each in queries.collections(library)]
        places = [(tr("My games"), MY_GAMES), *others, (tr("Bin"), None)]
        games = sorted((wording.game_title(name), name) for name in queries.game_names(library))
        place = _fill(self.place_box, places, self.filter.collection)
        game = _fill(self.game_box, [(tr("All games"), ""), *games], self.filter.game)
        self.filter = wanted = replace(self.filter, collection=place, game=game)
        excuse = tr("No game fits.")
        if wanted == Filter(None):
            excuse = tr("The bin is empty.")
        elif wanted == Filter():
            excuse = tr(
                "Every game that you play, open or review is kept here. "
                "To add your own files, drop a folder on this page."
            )
        table.show_games(queries.listed(library, wanted, table.order, table.descends), excuse)

    def _on_controls(self) -> None:
        self.filter = replace(
            self.filter,
            collection=self.place_box.currentData(),
            game=self.game_box.currentData(),
            shown=self.shown_box.currentData(),
            search=self.search.text(),
        )
        self.changed.emit()
        self.table.verticalScrollBar().setValue(0)


def _fill(box: QComboBox, items: Sequence[tuple[str, object]], wanted: object) -> Any:
    """Gives the value that is then chosen: the first, if the `wanted` one has gone."""
    if [(box.itemText(i), box.itemData(i)) for i in range(box.count())] != list(items):
        box.clear()
        for text, value in items:
            box.addItem(text, value)
    box.setCurrentIndex(next((i for i, (_, value) in enumerate(items) if value == wanted), 0))
    return box.currentData()
