"""The library's games as a table, each with a small board. Only the rows in sight are read."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from PySide6.QtCore import QRect, QRectF, Qt, Signal
from PySide6.QtGui import QContextMenuEvent, QKeyEvent, QMouseEvent, QPainter, QPixmap

from engines.game import Game
from engines.support.errors import PlyscopeError
from engines.support.translation import tr, translatable
from workbench.games.catalog import painter_for
from workbench.games.painter import Scene
from workbench.library import queries, wording
from workbench.library.queries import Entry
from workbench.library.store import Library
from workbench.widgets.drawing import SMALL, scaled, shortened, text_metrics, write
from workbench.widgets.icons import draw_glyph
from workbench.widgets.painted_table import PaintedTable
from workbench.widgets.theme import faded

_ROW, _PICTURE, _PAD = 60, 72, 7  # pixels
_READ_AT_ONCE, _MOST_KEPT = 40, 400  # rows
_FINER = 3  # A picture is drawn larger and then shrunk, since a board's cells are whole pixels.
# By their order in `queries`: each one's heading, and its share of the width.
_COLUMNS = {
    "players": (translatable("Players"), 32),
    "game": (translatable("Game"), 15),
    "result": (translatable("Result"), 16),
    "moves": (translatable("Moves"), 9),
    "skill": (translatable("Review"), 14),
    "date": (translatable("Date"), 14),
}
_Key, _Modifier = Qt.Key, Qt.KeyboardModifier


def _in_two_lines(text: str, width: int) -> list[str]:
    """The words that fit in `width`, and the rest."""
    first = shortened(text, width).removesuffix("…")
    rest = text.removeprefix(first)
    return [first, rest.lstrip()] if rest.startswith(" ") else [text]


class GameTable(PaintedTable):
    opened = Signal(int)  # a game's id
    sorted = Signal()
    delete_wanted = Signal()
    chosen_changed = Signal()
    choice_made = Signal()  # by the user
    menu_wanted = Signal(object)  # a point of the screen

    def __init__(self, library: Library) -> None:
        super().__init__(tr("Games"))
        self._library = library
        self.games: Sequence[int] = ()
        self.chosen: set[int] = set()
        self.order = "date"
        self.descends = True
        self._anchor = self._cursor = 0  # rows: where a range began, and where the keyboard is
        self._entries: dict[int, Entry] = {}
        self._pictures: dict[object, QPixmap] = {}
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.horizontalHeader().sectionClicked.connect(self._sort)

    def show_games(self, games: Sequence[int], excuse: str) -> None:
        self.games = games
        self.excuse = excuse
        self._entries = {}
        if self.chosen:
            self.chosen.intersection_update(games)
        self.fit()
        self.chosen_changed.emit()

    def entry_at(self, row: int) -> Entry | None:
        if (game := self.games[row]) not in self._entries:
            self._entries = {} if len(self._entries) > _MOST_KEPT else self._entries
            with suppress(PlyscopeError):  # The page says so when it next asks.
                found = queries.entries(self._library, self.games[row : row + _READ_AT_ONCE])
                self._entries |= {entry.id: entry for entry in found}
        return self._entries.get(game)

    def text_at(self, row: int, column: int) -> str:
        return "\n".join(self._texts(entry)[column]) if (entry := self.entry_at(row)) else ""

    def tip_at(self, row: int, column: int) -> str:
        entry = self.entry_at(row)
        if entry and column == 1:
            return f"{wording.title_of(entry)}\n{entry.facts.title}".strip()
        if entry and " / " in (text := self.text_at(row, column)) and column == len(_COLUMNS) - 1:
            return f"{' / '.join(wording.name_of(entry, player) for player in (1, -1))}\n{text}"
        return self.text_at(row, column)

    def choose_all(self) -> None:
        self._choose(set(self.games))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        row = self.rowAt(int(event.position().y()))
        is_menu = event.button() == Qt.MouseButton.RightButton
        if row < 0:
            self._choose(set())
        elif event.modifiers() & _Modifier.ControlModifier:
            self._anchor = self._cursor = row
            self._choose(self.chosen ^ {self.games[row]})
        elif not (is_menu and self.games[row] in self.chosen):
            self._go_to(row, bool(event.modifiers() & _Modifier.ShiftModifier))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if (row := self.rowAt(int(event.position().y()))) >= 0:
            self.opened.emit(self.games[row])

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if self.chosen:
            self.menu_wanted.emit(event.globalPos())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        page = self.viewport().height() // scaled(_ROW)
        key = _Key(event.key())
        steps = {_Key.Key_Up: -1, _Key.Key_Down: 1, _Key.Key_PageUp: -page, _Key.Key_PageDown: page}
        steps |= {_Key.Key_Home: -len(self.games), _Key.Key_End: len(self.games)}
        if self.games and key in steps:
            row = self._cursor + steps[key] if self.chosen or abs(steps[key]) > 1 else 0
            extends = bool(event.modifiers() & _Modifier.ShiftModifier)
            self._go_to(min(max(row, 0), len(self.games) - 1), extends)
        elif len(self.chosen) == 1 and key in (_Key.Key_Return, _Key.Key_Enter):
            self.opened.emit(*self.chosen)
        elif key == _Key.Key_Delete:
            self.delete_wanted.emit()
        else:
            event.ignore()

    def paint_row(self, painter: QPainter, box: QRect, row: int) -> None:
        if self.games[row] in self.chosen:
            painter.fillRect(box, faded(self.theme.accent, 0.2))
        elif row == self.hovered_row:
            self.light(painter, box)
        if (entry := self.entry_at(row)) is None:
            return
        painter.drawPixmap(_PAD, box.top() + 4, self._picture_of(entry))
        theme = self.theme
        line = text_metrics().height()
        result = (entry.facts.result or 0) * entry.side
        inks = {"result": theme.result_colour(result) if result else theme.text}
        inks["skill"] = theme.text if entry.facts.is_reviewed else theme.muted
        for column, (name, texts) in enumerate(
            zip(("", *_COLUMNS), self._texts(entry), strict=True)
        ):
            left = self.columnViewportPosition(column) + _PAD
            width = self.columnWidth(column) - _PAD
            for place, text in enumerate(texts):
                top = box.center().y() + round(line * (place - len(texts) / 2))
                size = SMALL if place else 1
                is_bold = name == "players" and not place
                ink = theme.muted if place else inks.get(name, theme.text)
                short = shortened(text, width, size, is_bold)
                write(painter, QRect(left, top, width, line), short, ink, size, is_bold)

    def _texts(self, entry: Entry) -> list[list[str]]:
        """For each column, a line or two."""
        facts = entry.facts
        title = wording.title_of(entry)
        players = [title, *([facts.title] if facts.title not in ("", title) else [])]
        result = [wording.result_of(entry)]
        if facts.points is None and facts.first and facts.second:
            first, second = (wording.name_of(entry, player) for player in (1, -1))
            if text_metrics(1, True).horizontalAdvance(title) > self.columnWidth(1) - _PAD:
                players = [first, tr("against {}", second)]
            if facts.result and not entry.side:  # A long name would push the verb out.
                result = [tr("Won by"), first if facts.result > 0 else second]
        return [
            [],
            players,
            _in_two_lines(wording.game_title(facts.game), self.columnWidth(2) - _PAD),
            result,
            [f"{facts.moves:,}"],
            [*filter(None, wording.skill_parts(entry))],
            wording.date_text(facts.date).split(),
        ]

    def _go_to(self, row: int, extends: bool) -> None:
        self._cursor = row
        self._anchor = self._anchor if extends else row
        first, last = sorted((self._anchor, row))
        self._choose(set(self.games[first : last + 1]))
        self.scrollTo(self.cells.index(row, 0))

    def _choose(self, games: set[int]) -> None:
        self.chosen = games
        self.redraw()
        self.chosen_changed.emit()
        self.choice_made.emit()

    def _sort(self, section: int) -> None:
        if section:
            order = list(_COLUMNS)[section - 1]
            is_text = order in ("players", "game")
            self.order, self.descends = (
                order,
                not (self.descends if order == self.order else is_text),
            )
            self.sorted.emit()
            self.verticalScrollBar().setValue(0)

    def fit(self) -> None:
        arrow = " ▾" if self.descends else " ▴"
        tip = tr("Click to sort by this.")
        headings = [
            (tr(t) + (arrow if name == self.order else ""), tip)
            for name, (t, _) in _COLUMNS.items()
        ]
        self.fit_rows(_ROW, None)
        self.reshape([("", ""), *headings], len(self.games))
        self.horizontalHeader().setVisible(bool(self.games))
        picture = scaled(_PICTURE) + 2 * _PAD
        room = self.viewport().width() - picture
        for column, width in enumerate([picture, *(room * s // 100 for _, s in _COLUMNS.values())]):
            self.setColumnWidth(column, width)

    def _picture_of(self, entry: Entry) -> QPixmap:
        game = wording.game_of(entry.facts.game)
        scale = self.devicePixelRatioF()
        width = scaled(_PICTURE)
        height = scaled(_ROW) - 8
        if (
            key := (game, entry.facts.position, self.theme.name, width, scale)
        ) not in self._pictures:
            self._pictures = {} if len(self._pictures) > _MOST_KEPT else self._pictures
            picture = QPixmap(round(width * scale * _FINER), round(height * scale * _FINER))
            picture.setDevicePixelRatio(scale)
            picture.fill(Qt.GlobalColor.transparent)
            with QPainter(picture) as painter:
                self._draw_board(
                    painter, QRectF(0, 0, width * _FINER, height * _FINER), game, entry
                )
            smooth = Qt.TransformationMode.SmoothTransformation
            self._pictures[key] = picture.scaledToWidth(round(width * scale), smooth)
        return self._pictures[key]

    def _draw_board(
        self, painter: QPainter, area: QRectF, game: Game[Any, Any] | None, entry: Entry
    ) -> None:
        with suppress(PlyscopeError):
            if game:
                board, position = painter_for(game), game.parse_stored(entry.facts.position)
                board.fit(position)
                board.paint_small(painter, area, Scene(position), self.theme)
                return
        inset = area.height() / 5
        draw_glyph(painter, area.adjusted(0, inset, 0, -inset), "language-python", self.theme.muted)
