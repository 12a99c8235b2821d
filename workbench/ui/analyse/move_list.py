"""The Moves panel: the game with its players, its grades, its comments and its variations."""

from enum import Enum, auto
from functools import partial
from itertools import islice
from typing import NamedTuple

from PySide6.QtCore import QEvent, QPointF, QRect, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPen, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from engines.game import FIRST_PLAYER, SECOND_PLAYER
from engines.support.translation import tr
from workbench.control.analyser import Analyser
from workbench.games.catalog import painter_for
from workbench.study.document import Document
from workbench.study.grades import Level
from workbench.study.sentences import grade_word, judged
from workbench.study.summary import accuracies
from workbench.study.titles import player_title
from workbench.study.tree import Node
from workbench.study.turns import Turn, begins_game, caption, is_match
from workbench.widgets.actions import Command, Commands, Needs, offer
from workbench.widgets.basic import Strip, label, row, sentence, tooltip
from workbench.widgets.drawing import SMALL, draw_disc, scaled, shortened, text_metrics, write
from workbench.widgets.painted_table import PaintedTable
from workbench.widgets.parts import Part
from workbench.widgets.player_dot import PlayerDot

_ROW, _PAD = 27, 7  # pixels
_MEASURED_TURNS, _MOVES_OF_A_VARIATION = 300, 12
_BUSY_MS = 50  # Agents may move far more often than the list need follow.


class Aside(Enum):
    """A row that is not the moves of the line."""

    BETTER = auto()
    VARIATION = auto()
    COMMENT = auto()
    SET_UP = auto()
    GAME = auto()  # the start of one game of a match
    RESULT = auto()


class Row(NamedTuple):
    turns: dict[int, Turn]  # by column
    aside: Aside | None = None
    node: Node | None = None  # that the aside is about
    game: int = 0


class MoveTable(PaintedTable):
    """The move that is lit is the one that comes next, as on the board."""

    line_wanted = Signal(object)
    comment_wanted = Signal()

    def __init__(self, document: Document, analyser: Analyser) -> None:
        super().__init__(tr("Moves"))
        self._document = document
        self._analyser = analyser
        self.rows: list[Row] = []
        self._columns = 1
        self._number_width = 0
        self._captions: tuple[list[Turn], set[str]] = [], set()
        self._game = document.game
        self._painter = painter_for(document.game)
        self.excuse = tr("No moves yet. Make one on the board, or press Play or Watch.")
        self.horizontalHeader().hide()
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # The arrow keys of the board walk through it.

    def lay_out(self) -> None:
        game, node = self._document.game, self._document.node
        if game is not self._game:
            self._game, self._painter = game, painter_for(game)
        line = node.line()
        turns = self._document.turns
        highest = max((turn.number for turn in turns), default=0)
        self._number_width = text_metrics(SMALL).horizontalAdvance(f"{highest}0") + 4
        self._columns = 2 if game.player_count == 2 and self._do_pairs_fit(turns) else 1
        has_games = bool(turns) and (turns[-1].game > 1 or is_match(game, line[0].position))
        self.rows = [Row({}, Aside.GAME, line[0], 1)] if has_games and turns[0].number else []
        if line[0].comment:
            self.rows.append(Row({}, Aside.COMMENT, line[0]))
        asides = list[Row]()
        last = None
        coming = node.next
        for turn in turns:
            column = int(self._columns == 2 and turn.player == SECOND_PLAYER)
            if not (last and column and column not in last.turns):
                self.rows += asides
                asides = []
                last = Row({}) if turn.number else None
                self.rows += [last] if last else self._set_up_rows(turn)
            if last:
                last.turns[column] = turn
            asides += self._asides_of(turn, coming)
        self.rows += asides
        if turns and game.outcome(line[-1].position):
            self.rows.append(Row({}, Aside.RESULT, line[-1]))
        self.fit_rows(_ROW, self._painter.move_picture)
        self.reshape([("", "")] * self._columns, len(self.rows))
        for column in range(self._columns):
            self.setColumnWidth(column, self.viewport().width() // self._columns)
        lit = self.place_of(node.next)[0] if node.next else len(self.rows) - 1
        for index in (min(lit + 1, len(self.rows) - 1), lit):
            self.scrollTo(self.cells.index(index, 0))

    def _set_up_rows(self, turn: Turn) -> list[Row]:
        """A resignation has no row but its result, which comes before the next game."""
        node, game = turn.main, self._game
        assert node.parent is not None
        ended = [Row({}, Aside.RESULT, node.parent)] if game.outcome(node.parent.position) else []
        if begins_game(game, node):
            return [*ended, Row({}, Aside.GAME, node, turn.game)]
        return ended + ([Row({}, Aside.SET_UP, node)] if not game.outcome(node.position) else [])

    def place_of(self, node: Node) -> tuple[int, int]:
        """Its row and its column."""
        for index, each in enumerate(self.rows):
            for column, turn in each.turns.items():
                if node in turn.nodes:
                    return index, column
            if each.node is node and each.aside not in (Aside.BETTER, Aside.COMMENT):
                return index, 0
        return 0, 0

    def text_at(self, row: int, column: int) -> str:
        own = self.rows[row]
        if own.aside and own.node:
            return self._aside_text(own)
        if (turn := own.turns.get(column)) is None:
            return ""
        return f"{turn.number}. {caption(self._game, turn)} {self._grade_texts(turn)[0]}".strip()

    def tip_at(self, row: int, column: int) -> str:
        return self.text_at(row, column)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        index = self.indexAt(event.position().toPoint())
        document = self._document
        if not index.isValid():
            return
        own = self.rows[index.row()]
        turn = own.turns.get(index.column())
        if own.aside is Aside.BETTER and own.node and own.node.grade:
            better = judged(own.node, own.node.grade.better)
            self.line_wanted.emit(better.line if better else (own.node.grade.better,))
        elif own.aside in (Aside.COMMENT, Aside.RESULT, Aside.SET_UP, Aside.GAME):
            document.go_to(own.node)
            if own.aside is Aside.COMMENT:
                self.comment_wanted.emit()
        elif (
            node := turn.worst
            if turn and _is_flawed(turn.worst)
            else turn.main
            if turn
            else own.node
        ):
            document.go_before(node)
            if event.button() == Qt.MouseButton.RightButton:
                entries = [
                    Command(tr("Make this the main line"), document.promote),
                    Command(
                        tr("Delete this move and all after it"), partial(document.delete, node)
                    ),
                ]
                offer(self, entries, event.globalPosition().toPoint())

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The first click may have moved the rows, so the second one means nothing."""

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.lay_out()

    def _do_pairs_fit(self, turns: list[Turn]) -> bool:
        if self._captions[0] is not turns:
            measured = turns[:_MEASURED_TURNS]
            self._captions = turns, {caption(self._game, t) for t in measured if t.number}
        measure = text_metrics().horizontalAdvance
        texts = self._captions[1]
        needed = (
            max(map(measure, texts), default=0) + self._number_width + measure(" ??") + 4 * _PAD
        )
        return 2 * needed <= self.width() - scaled(12)

    def _asides_of(self, turn: Turn, coming: Node | None) -> list[Row]:
        asides = []
        for node in turn.nodes:
            if node is coming and _is_flawed(node) and not self._analyser.veil:
                asides.append(Row({}, Aside.BETTER, node))
            if node.comment:
                asides.append(Row({}, Aside.COMMENT, node))
            if node.parent and len(node.parent.children) > 1:
                asides += (
                    Row({}, Aside.VARIATION, n) for n in node.parent.children if n is not node
                )
        return asides

    def _aside_text(self, own: Row) -> str:
        game = self._game
        shown = self._game.presentation
        aside = own.aside
        node = own.node
        assert node is not None
        if aside is Aside.GAME:
            score = shown.score_before(node.position)
            return tr("Game {}, at {}", own.game, score) if score else tr("Game {}", own.game)
        if aside is Aside.COMMENT:
            return " ".join(node.comment.split())
        if aside is Aside.RESULT:
            return shown.status(node.position)
        if aside is Aside.SET_UP or node.move is None or node.parent is None:
            return tr("A position that was set up")
        if aside is Aside.BETTER and node.grade:
            better = judged(node, node.grade.better)
            first = shown.move_phrase(node.parent.position, node.grade.better)
            rest = (
                game.line_text(better.line[1:]) if better and not self._painter.move_picture else ""
            )
            return tr("Better: {}, then {}", first, rest) if rest else tr("Better: {}", first)
        first = shown.move_phrase(node.parent.position, node.move)
        later = [
            n.move for n in islice(node.onward(), 1, _MOVES_OF_A_VARIATION) if n.move is not None
        ]
        if later and not self._painter.move_picture:
            first = tr("{}, then {}", first, game.line_text(later))
        return (
            tr("Main line: {}", first) if node.parent.children[0] is node else tr("Or: {}", first)
        )

    def _grade_texts(self, turn: Turn) -> tuple[str, str]:
        """With its word, and only its sign."""
        node = turn.worst
        if not (node.grade and node.grade.level):
            return "", ""
        return f"{node.grade.level.sign} {sentence(grade_word(node))}", node.grade.level.sign

    def paint_row(self, painter: QPainter, box: QRect, row: int) -> None:
        own, theme = self.rows[row], self.theme
        for column, turn in own.turns.items():
            width = box.width() // self._columns
            self._paint_turn(painter, QRect(column * width, box.top(), width, box.height()), turn)
        if not (own.aside and own.node):
            return
        if row == self.hovered_row:
            self.light(painter, box)
        inside = box.adjusted(self._number_width + _PAD, 0, -_PAD, 0)
        text = self._aside_text(own)
        is_result = own.aside is Aside.RESULT
        colour = {Aside.BETTER: theme.win, Aside.VARIATION: theme.accent}.get(
            own.aside, theme.muted
        )
        is_bold = is_result or own.aside is Aside.GAME
        if is_bold or own.aside is Aside.SET_UP:
            colour = theme.text
            if own.node is (self._document.node if is_result else self._document.node.next):
                self._outline(painter, box)
        else:
            painter.fillRect(inside.left(), box.top() + 4, 2, box.height() - 8, QColor(colour))
            inside.setLeft(inside.left() + 10)
        write(painter, inside, shortened(text, inside.width(), 1, is_bold), colour, 1, is_bold)

    def _outline(self, painter: QPainter, box: QRect) -> None:
        self.light(painter, box.adjusted(1, 1, -1, -1))
        painter.setPen(QPen(QColor(self.theme.accent), 1))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(QRectF(box).adjusted(1.5, 1.5, -1.5, -1.5), 5, 5)

    def _paint_turn(self, painter: QPainter, box: QRect, turn: Turn) -> None:
        theme, game, node = self.theme, self._game, turn.main
        if self._document.node.next in turn.nodes:
            self._outline(painter, box)
        cell = box.adjusted(_PAD, 0, -_PAD, 0)
        write(painter, cell, f"{turn.number}.", theme.muted, SMALL)
        cell.setLeft(cell.left() + self._number_width)
        if self._columns < game.player_count:
            centre = QPointF(cell.left() + scaled(5), QRectF(cell).center().y())
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            draw_disc(painter, centre, scaled(5), QColor(theme.player_colour(game, turn.player)))
            cell.setLeft(cell.left() + scaled(10) + _PAD)
        if (size := self._painter.move_picture) and node.parent:
            width = round(size[0] * text_metrics().height())
            picture = QRectF(cell.left(), cell.top() + 3, width, cell.height() - 6)
            self._painter.draw_move(painter, picture, node.parent.position, node.move, theme)
            cell.setLeft(cell.left() + width + _PAD)
        (word, sign) = self._grade_texts(turn)
        measure = text_metrics(1, True).horizontalAdvance
        text = shortened(caption(game, turn), cell.width() - (measure(sign) + _PAD if sign else 0))
        write(painter, cell, text, theme.text)
        if grade := turn.worst.grade if word else None:
            cell.setLeft(cell.left() + text_metrics().horizontalAdvance(text) + _PAD)
            colour = theme.loss if grade.level >= Level.MISTAKE else theme.warning
            write(painter, cell, word if measure(word) <= cell.width() else sign, colour, 1, True)


def _is_flawed(node: Node) -> bool:
    return bool(node.grade and node.grade.level)


class MoveList(QWidget, Part):
    def __init__(self, document: Document, analyser: Analyser) -> None:
        super().__init__()
        self._document = document
        self._analyser = analyser
        self._was_veiled = bool(analyser.veil)
        self.table = MoveTable(document, analyser)
        self.dots = {}
        self.names = {}
        names = row()
        for player in (FIRST_PLAYER, SECOND_PLAYER):
            self.dots[player] = PlayerDot()
            self.names[player] = label(role="heading", wrap=True)
            names.addWidget(self.dots[player])
            names.addWidget(self.names[player], 1)
        self._players = Strip(names)
        self._players.set_margins(_PAD, 4)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(6, 0, 6, 6)
        layout.setSpacing(0)
        layout.addWidget(self._players)
        layout.addWidget(self.table, 1)
        self._is_stale = True
        self._resting = QTimer(self, singleShot=True, interval=_BUSY_MS)
        self._resting.timeout.connect(lambda: self._refresh() if self._is_stale else None)
        document.listeners.append(self._refresh)
        analyser.restarted.connect(self._follow_veil)

    def commands(self) -> Commands:
        document = self._document

        def delete() -> None:
            document.delete(document.node.next or document.node)

        command = partial(Command, needs=Needs.STUDY)
        return {
            "go": [
                command(tr("Make this the main line"), document.promote, ["Ctrl+Up"]),
                command(tr("Delete this move and all after it"), delete, ["Del"]),
            ]
        }

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange:
            self._resting.start()
            self._is_stale = True

    def _follow_veil(self) -> None:
        """The better move is not shown while the analysis is hidden."""
        if self._was_veiled != bool(self._analyser.veil):
            self._was_veiled = not self._was_veiled
            self._refresh()

    def _refresh(self) -> None:
        document, game = self._document, self._document.game
        self._is_stale = not self.isVisible() or (self._resting.isActive() and document.has_played)
        if self._is_stale:
            return
        self._resting.start()
        self.table.lay_out()
        self._players.setVisible(game.player_count == 2 and bool(self.table.rows))
        found = accuracies(game, document.node.line())
        for player, name in self.names.items() if game.player_count == 2 else ():
            self.dots[player].show_player(game, player)
            accuracy = found.get(player)
            name.setText(
                player_title(document.study, player)
                + ("" if accuracy is None else f"  {accuracy:.0%}")
            )
            name.setToolTip("" if accuracy is None else tooltip(tr("accuracy {:.0%}", accuracy)))
