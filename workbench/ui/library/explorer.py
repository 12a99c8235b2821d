"""The Explorer panel: the moves that were played from this position, and how those games ended."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from PySide6.QtCore import QRect, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QShowEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from agents.runs import self_play
from agents.runs.run import Run, runs_in
from engines.game import Game, Move, Position
from engines.support.errors import PlyscopeError
from engines.support.translation import counted, tr
from workbench.control.analyser import Analyser
from workbench.control.task import Task
from workbench.library import queries
from workbench.library.database import MY_GAMES
from workbench.library.facts import key_of, mover_of
from workbench.library.importing import add_self_play, run_key
from workbench.library.queries import Filter, Tally
from workbench.study.document import Document
from workbench.study.home import home
from workbench.ui.analyse.keeping import Keeping
from workbench.widgets.agent_picker import TitleBox
from workbench.widgets.basic import Saved, label, row
from workbench.widgets.drawing import SMALL, scaled, shortened, text_metrics, write
from workbench.widgets.icons import draw_glyph
from workbench.widgets.painted_table import PaintedTable
from workbench.widgets.parts import Part
from workbench.widgets.theme import ink_on

_ROW, _PAD = 27, 7  # pixels
_MOVE, _GAMES, _RESULTS, _PLAY = range(4)


class Line(NamedTuple):
    tally: Tally
    move: Move
    name: str
    mover: int


class ExplorerTable(PaintedTable):
    previewed = Signal(object)  # a line of moves
    played = Signal(object)
    opened = Signal(object)  # the Line whose games are wanted

    def __init__(self, document: Document) -> None:
        super().__init__(tr("Explorer"))
        self._document = document
        self.lines: Sequence[Line] = ()
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)

    def show_lines(self, lines: Sequence[Line], excuse: str = "") -> None:
        self.lines = lines
        self.excuse = excuse
        shown = self._document.game.presentation
        results = tr("Results")
        if len({line.mover for line in lines}) == 1:
            results = tr("Results for {}", shown.player_name(lines[0].mover))
        headings = [
            (tr("Move"), ""),
            (tr("Games"), tr("Games count together however they reached this position.")),
            (results, tr("Of the games that were finished.")),
            ("", ""),
        ]
        self.fit_rows(_ROW, None)
        self.reshape(headings, len(lines))
        self.horizontalHeader().setVisible(bool(lines))
        measure = text_metrics(1, True).horizontalAdvance
        room = self.viewport().width()
        names, counts = (
            max(
                measure(self.text_at(r, c) if r >= 0 else headings[c][0])
                for r in range(-1, len(lines))
            )
            + 2 * _PAD
            for c in (_MOVE, _GAMES)
        )
        names = min(names, room // 2)
        play = scaled(_ROW + 4)
        for column, width in enumerate((names, counts, room - names - counts - play, play)):
            self.setColumnWidth(column, width)

    def text_at(self, row: int, column: int) -> str:
        line, tally = self.lines[row], self.lines[row].tally
        results = tr("{:,} won, {:,} drawn, {:,} lost", tally.wins, tally.draws, tally.losses)
        return (line.name, f"{tally.games:,}", results, tr("Play this move"))[column]

    def tip_at(self, row: int, column: int) -> str:
        if column == _PLAY:
            return self.text_at(row, column)
        about = f"{self.lines[row].name}: {self.text_at(row, _RESULTS)}"
        return f"{about}\n{tr('Click to open these games.')}"

    def hover(self, row: int) -> None:
        if row != self.hovered_row:
            is_move = 0 <= row < len(self.lines)
            self.previewed.emit((self.lines[row].move,) if is_move else ())
        super().hover(row)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if (index := self.indexAt(event.position().toPoint())).isValid():
            line = self.lines[index.row()]
            self.hover(-1)
            self.played.emit(line.move) if index.column() == _PLAY else self.opened.emit(line)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The first click has changed the rows, so the second one means nothing."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key(event.key())
        row = self.hovered_row
        if self.lines and key in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self.hover(
                min(max(row + (1 if key == Qt.Key.Key_Down else -1), 0), len(self.lines) - 1)
            )
            self.scrollTo(self.cells.index(self.hovered_row, 0))
        elif 0 <= row < len(self.lines) and key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.opened.emit(self.lines[row])
        elif 0 <= row < len(self.lines) and key == Qt.Key.Key_Right:
            self.played.emit(self.lines[row].move)
        else:
            event.ignore()

    def fit(self) -> None:
        self.show_lines(self.lines, self.excuse)

    def paint_row(self, painter: QPainter, box: QRect, row: int) -> None:
        if row == self.hovered_row:
            self.light(painter, box)
        name, count, bar, play = (
            QRect(
                self.columnViewportPosition(c) + _PAD,
                box.top(),
                self.columnWidth(c) - 2 * _PAD,
                box.height(),
            )
            for c in range(4)
        )
        line, theme = self.lines[row], self.theme
        write(painter, name, shortened(line.name, name.width() + 2, 1, True), theme.text, 1, True)
        write(painter, count, self.text_at(row, _GAMES), theme.text)
        self._paint_results(painter, QRectF(bar.adjusted(0, 4, 0, -4)), line)
        draw_glyph(painter, QRectF(play.adjusted(-4, 5, 4, -5)), "play", theme.accent)

    def _paint_results(self, painter: QPainter, bar: QRectF, line: Line) -> None:
        game = self._document.game
        counts = line.tally[2:]
        left = bar.left()
        if not any(counts):
            write(painter, bar, tr("Unfinished"), self.theme.muted, SMALL)
        words = tr("won {:.0%}"), tr("drew {:.0%}"), tr("lost {:.0%}")
        for count, winner, word in zip(counts, (line.mover, 0, -line.mover), words, strict=True):
            if count:
                share = count / sum(counts)
                colour = self.theme.player_colour(game, winner)
                part = QRectF(left, bar.top(), bar.width() * share, bar.height())
                painter.fillRect(part, QColor(colour))
                measure = text_metrics(SMALL).horizontalAdvance
                texts = (word.format(share), f"{share:.0%}")
                text = next((each for each in texts if measure(each) + 4 < part.width()), "")
                write(painter, part, text, ink_on(colour), SMALL, is_centred=True)
                left = part.right()


class Explorer(QWidget, Part):
    """It asks in a thread, since another window may keep the library busy for a moment."""

    games_wanted = Signal(object, str)  # a Filter, and its words

    def __init__(
        self, document: Document, analyser: Analyser, keeping: Keeping, saved: Saved
    ) -> None:
        super().__init__()
        self._document = document
        self._analyser = analyser
        self._keeping = keeping
        self._saved = saved
        self._library = keeping.library
        self._asked: tuple[object, ...] = (None,)
        self._sources: list[tuple[str, int | Path]] = [(tr("My games"), MY_GAMES)]
        self._places: dict[Path, int] = {}  # the collections of the runs that have been read
        self._edition = 0  # counts the changes to the library
        self.source_box = TitleBox(tr("Whose games"))
        self.source_box.addItem(self._sources[0][0])
        self.source_box.activated.connect(self._on_source)
        self.table = ExplorerTable(document)
        self.total = label(role="muted")
        self.table.opened.connect(self._open)
        self.setFocusProxy(self.table)
        self.task = Task("explorer", self)
        self.task.ended.connect(self._on_answer)
        top = row(self.source_box, None, self.total)
        top.setContentsMargins(_PAD, 0, _PAD, 0)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(6, 2, 6, 6)
        layout.setSpacing(2)
        layout.addLayout(top)
        layout.addWidget(self.table, 1)
        document.listeners.append(self._ask)
        analyser.restarted.connect(self._ask)
        keeping.changed.connect(self._on_library)

    def showEvent(self, event: QShowEvent) -> None:
        self._on_source()

    def retire(self) -> None:
        self.task.blockSignals(True)

    @property
    def _source(self) -> int | Path:
        return self._sources[self.source_box.currentIndex()][1]

    @property
    def _question(self) -> tuple[object, ...]:
        return self._document.node, self._source, bool(self._analyser.veil), self._edition

    def _on_source(self) -> None:
        """A run may have played on since it was read."""
        self._places.clear()
        self._on_library()

    def _on_library(self) -> None:
        self._edition += 1
        self._ask()

    def _ask(self) -> None:
        if not self.isVisible() or self._question == self._asked:
            return
        game = self._document.game
        position = self._document.position
        source = self._source
        if self._analyser.veil or self._asked[0] is not self._document.node:
            self.total.clear()
            self.table.show_lines(
                (),
                tr("The explorer is hidden while you play or practise.")
                if self._analyser.veil
                else "",
            )
        if self.task.is_busy:
            return
        self._asked = self._question

        def work(*_: object) -> tuple[list[Line], list[tuple[str, int | Path]]]:
            if isinstance(source, Path) and source not in self._places:
                self._places[source] = add_self_play(self._library, Run.open(source))[0]
            place = self._places.get(source, MY_GAMES) if isinstance(source, Path) else source
            tallies = queries.explore(self._library, key_of(game, position), place)
            return list(_lines(game, position, tallies)), list(self._sources_of(game))

        if not self._analyser.veil:
            self.task.begin(work)

    def _sources_of(self, game: Game[Any, Any]) -> Iterator[tuple[str, int | Path]]:
        yield tr("My games"), MY_GAMES
        runs = set[str]()
        for folder in (*runs_in(home() / "runs"), *map(Path, self._saved("runs").splitlines())):
            with suppress(PlyscopeError):
                if self_play.has_games(folder) and game.plays_models_of(
                    (run := Run.open(folder)).game.spec
                ):
                    runs.add(run_key(folder))
                    yield tr("Self-play of {}", run.title), folder
        for each in queries.collections(self._library):
            if each.key not in runs and game.plays_models_of(each.game):
                yield each.title, each.id

    def _on_answer(self, error: str) -> None:
        if self._question[:3] == self._asked[:3]:
            lines, sources = self.task.result or ([], self._sources)
            self.table.show_lines(
                lines, error or tr("No game here has gone on from this position.")
            )
            games = sum(line.tally.games for line in lines)
            self.total.setText(counted(games, "game") if games else "")
            self._offer(sources)
        self._ask()

    def _offer(self, sources: list[tuple[str, int | Path]]) -> None:
        if sources != self._sources:
            chosen = self._source
            self._sources = sources
            self.source_box.clear()
            self.source_box.addItems([title for title, _ in sources])
            same = (index for index, (_, source) in enumerate(sources) if source == chosen)
            self.source_box.setCurrentIndex(next(same, 0))

    def _open(self, line: Line) -> None:
        source = self._source
        key = key_of(self._document.game, self._document.position)
        place = self._places.get(source, MY_GAMES) if isinstance(source, Path) else source
        wanted = Filter(place, move=(key, line.tally.move))
        self.games_wanted.emit(
            wanted, tr("The games from the explorer, which went on with {}", line.name)
        )


def _lines(game: Game[Any, Any], position: Position, tallies: Sequence[Tally]) -> Iterator[Line]:
    """A move that other rules allowed, and these do not, is left out."""
    for tally in tallies:
        with suppress(PlyscopeError):
            move = game.parse_move(position, tally.move)
            mover = mover_of(game, position, game.play(position, move))
            yield Line(tally, move, game.presentation.move_caption(position, move), mover)
