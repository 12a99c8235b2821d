"""The Report panel: how well each side played, and the mistakes from the largest down."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QEvent, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPixmap, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QGridLayout, QVBoxLayout, QWidget

from engines.game import FIRST_PLAYER, SECOND_PLAYER
from engines.support.translation import counted, tr, translatable
from workbench.games.catalog import painter_for
from workbench.games.painter import Scene
from workbench.study.document import Document
from workbench.study.grades import Level, grading_rule, is_mistake
from workbench.study.review import is_notable
from workbench.study.sentences import describe
from workbench.study.skill import performances
from workbench.study.summary import credits_of, grade_counts, size_of
from workbench.study.titles import player_title
from workbench.study.tree import Node
from workbench.ui.analyse.heading import PlayerDot
from workbench.ui.play.review import Review
from workbench.widgets.actions import Command, offer
from workbench.widgets.basic import button, primary, row, status_label, thin_bar, tooltip
from workbench.widgets.drawing import SMALL, scaled, text_metrics, write
from workbench.widgets.icons import IconButton
from workbench.widgets.painted_table import PaintedTable
from workbench.widgets.parts import Part

_PAD, _PICTURE = 7, 52  # pixels
_MOST_LISTED = 60
_ACCURACY = translatable(
    "Accuracy is the mean credit for a move: all for a good one, and none for a blunder. "
    "Forced moves, and moves in a lost position, are not counted."
)


class Mistake(NamedTuple):
    node: Node
    title: str
    sentence: str


class MistakeTable(PaintedTable):
    """Each with a small board or, where moves are told by pictures, with both moves."""

    def __init__(self, document: Document, review: Review) -> None:
        super().__init__(tr("Mistakes"))
        self._document, self._review = document, review
        self.mistakes: Sequence[Mistake] = ()
        self._game, self._painter = document.game, painter_for(document.game)
        self._pictures: dict[object, QPixmap] = {}
        self.horizontalHeader().hide()
        self.horizontalHeader().setStretchLastSection(True)
        self.setMinimumHeight(40)
        self.clicked.connect(lambda index: review.show_move(self.mistakes[index.row()].node))

    def show_mistakes(self, mistakes: Sequence[Mistake]) -> None:
        if self._document.game is not self._game:
            self._game, self._painter = self._document.game, painter_for(self._document.game)
        self.mistakes, self._pictures = mistakes, {}
        self.reshape([("", "")], len(mistakes))
        self._fit_rows()

    def text_at(self, row: int, column: int) -> str:
        return f"{self.mistakes[row].title}. {self.mistakes[row].sentence}"

    def keyPressEvent(self, event: QKeyEvent) -> None:
        step = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}.get(Qt.Key(event.key()))
        if not (step and self.mistakes):
            event.ignore()
            return
        self.hover(min(max(self.hovered_row + step, 0), len(self.mistakes) - 1))
        self.scrollTo(self.cells.index(self.hovered_row, 0))
        self._review.show_move(self.mistakes[self.hovered_row].node)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_rows()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            self._fit_rows()

    def _picture_size(self) -> QSize:
        if size := self._painter.move_picture:
            line = text_metrics().height()
            return QSize(
                2 * round(size[0] * line) + _PAD,
                round(size[1] * line) + text_metrics(SMALL).height(),
            )
        return QSize(scaled(_PICTURE * 1.15), scaled(_PICTURE))

    def _text_box(self, box: QRect) -> QRect:
        return box.adjusted(self._picture_size().width() + 3 * _PAD, 5, -_PAD, -5)

    def _fit_rows(self) -> None:
        room = self._text_box(QRect(0, 0, self.viewport().width(), 10_000))
        for index, mistake in enumerate(self.mistakes):
            wrapped = text_metrics().boundingRect(room, Qt.TextFlag.TextWordWrap, mistake.sentence)
            needed = wrapped.height() + text_metrics(SMALL, True).height()
            self.setRowHeight(index, max(needed, self._picture_size().height()) + 12)

    def paint_row(self, painter: QPainter, box: QRect, row: int) -> None:
        (node, title, sentence), theme = self.mistakes[row], self.theme
        if node is self._document.node.next:
            self.light(painter, box, 0.12)
        elif row == self.hovered_row:
            self.light(painter, box)
        size = self._picture_size()
        painter.drawPixmap(
            _PAD, box.center().y() - size.height() // 2, self._picture_of(node, size)
        )
        text, line = self._text_box(box), text_metrics(SMALL, True).height()
        level = node.grade.level if node.grade else Level.BEST
        colour = (theme.muted, theme.warning, theme.loss, theme.loss)[level]
        write(
            painter, QRect(text.left(), text.top(), text.width(), line), title, colour, SMALL, True
        )
        write(painter, text.adjusted(0, line, 0, 0), sentence, theme.text, wraps=True)

    def _picture_of(self, node: Node, size: QSize) -> QPixmap:
        scale = self.devicePixelRatioF()
        if (key := (node, self.theme.name, size.height(), scale)) not in self._pictures:
            picture = self._pictures[key] = QPixmap(size * scale)
            picture.setDevicePixelRatio(scale)
            picture.fill(Qt.GlobalColor.transparent)
            with QPainter(picture) as painter:
                self._draw_picture(painter, QRectF(0, 0, size.width(), size.height()), node)
        return self._pictures[key]

    def _draw_picture(self, painter: QPainter, box: QRectF, node: Node) -> None:
        position, theme = (node.parent or node).position, self.theme
        if not (self._painter.move_picture and node.grade):
            self._painter.fit(position)
            self._painter.paint_small(painter, box, Scene(position), theme)
            return
        width, line = (box.width() - _PAD) / 2, text_metrics(SMALL).height()
        moves = [(node.move, tr("played"), theme.loss), (node.grade.better, tr("best"), theme.win)]
        for place, (move, word, colour) in enumerate(moves[: 2 - self._review.is_practising]):
            own = QRectF(place * (width + _PAD), 0, width, box.height() - line)
            self._painter.draw_move(painter, own, position, move, theme)
            write(
                painter,
                QRectF(own.left(), own.bottom(), width, line),
                word,
                colour,
                SMALL,
                is_centred=True,
            )


class Report(QWidget, Part):
    def __init__(self, document: Document, review: Review) -> None:
        super().__init__()
        self._document, self._review = document, review
        self._shown: object = None
        self.is_in_order = False
        self.table = MistakeTable(document, review)
        self.setFocusProxy(self.table)
        self.review_button = primary(button(tr("Review the game"), review.toggle, grading_rule()))
        self.bar = thin_bar()
        self.practice_button = button(
            tr("Practise"),
            review.toggle_practice,
            tr("Hide the better moves, and find them yourself."),
        )
        self.practice_button.setCheckable(True)
        self.previous_button = IconButton(
            "chevron-up", partial(review.to_mistake, -1), tr("The mistake before this move ([)")
        )
        self.next_button = IconButton(
            "chevron-down", partial(review.to_mistake, 1), tr("The mistake after this move (])")
        )
        self.menu_button = IconButton(
            "dots-horizontal", self._offer_menu, tr("Sort, or look again")
        )
        self.count = status_label()
        self._tools = (
            self.count,
            self.practice_button,
            self.previous_button,
            self.next_button,
            self.menu_button,
        )
        self.notes = status_label()

        self.sides = {
            p: (PlayerDot(), status_label("heading"), status_label())
            for p in (FIRST_PLAYER, SECOND_PLAYER)
        }
        self._players = QWidget()
        grid = QGridLayout(self._players)
        grid.setContentsMargins(_PAD, 2, 0, 0)
        grid.setVerticalSpacing(0)
        for column, (dot, name, tally) in enumerate(self.sides.values()):
            tally.setAlignment(Qt.AlignmentFlag.AlignTop)
            grid.addWidget(dot, 0, 2 * column)
            grid.addWidget(name, 0, 2 * column + 1)
            grid.addWidget(tally, 1, 2 * column + 1)
        self._grid = grid
        tools = row(self.review_button, self.bar, *self._tools, stretch=self.count)
        tools.setContentsMargins(_PAD, 0, 0, 0)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(6, 0, 6, 6)
        layout.setSpacing(4)
        layout.addWidget(self._players)
        layout.addWidget(self.notes)
        layout.addWidget(self.table, 1)
        layout.addLayout(tools)
        self.notes.setContentsMargins(_PAD, 0, 0, 0)
        review.changed.connect(self._refresh)
        document.listeners.append(self._refresh)

    def set_order(self, is_in_order: bool) -> None:
        self.is_in_order = is_in_order
        self._refresh()

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def _offer_menu(self) -> None:
        offer(
            self.menu_button,
            [
                Command(
                    tr("Largest first"),
                    partial(self.set_order, False),
                    checked=lambda: not self.is_in_order,
                ),
                Command(
                    tr("In the order of the game"),
                    partial(self.set_order, True),
                    checked=lambda: self.is_in_order,
                ),
                None,
                Command(tr("Look again at the mistakes, for longer"), self._review.look_again),
            ],
        )

    def _refresh(self) -> None:
        if not self.isVisible():
            return
        review, line = self._review, self._document.node.line()
        is_busy, has_grades = review.task.is_busy, any(node.grade for node in line)
        self.review_button.setText(tr("Cancel") if is_busy else tr("Review the game"))
        self.review_button.setVisible(is_busy or (not has_grades and review.is_due()))
        self.bar.setVisible(is_busy)
        self.bar.setRange(0, review.total)
        self.bar.setValue(review.done)
        self.practice_button.setChecked(review.is_practising)
        for tool in self._tools:
            tool.setVisible(has_grades and not is_busy)
        self.table.excuse = (
            tr("Reviewing…")
            if is_busy
            else tr("The review found no mistake.")
            if has_grades
            else tr("A review grades every move of a game, and explains each mistake.")
        )
        self.table.redraw()
        shown = line, self._document.study.revision, review.is_practising, self.is_in_order
        if shown != self._shown:
            self._shown = shown
            self._sum_up(line)
            self._list(line)

    def _sum_up(self, line: list[Node]) -> None:
        game, study = self._document.game, self._document.study
        counts, credits = grade_counts(game, line), credits_of(game, line)
        by_equity = any(node.review and node.review.has_equities for node in line)
        skills = performances(game, line) if by_equity else {}
        self._players.setVisible(bool(counts))
        for column, (player, (dot, name, tally)) in enumerate(self.sides.items()):
            is_shown = column < game.player_count
            self._grid.setColumnStretch(2 * column + 1, is_shown)
            dot.show_player(game, player)
            name.setText(player_title(study, player) if is_shown else "")
            lines = [_accuracy_text(credits[player])] if player in credits else []
            if skill := skills.get(player):
                lines.append(tr("Error rate {:.1f}: {}", skill.error_rate, tr(skill.rating)))
            elif player in counts:
                lines.append(_counts_text(counts[player]))
            tally.setText("\n".join(lines))
            tally.setToolTip(tooltip(str(skill) if skill else tr(_ACCURACY)))
        notes = game.presentation.review_notes(line[0].position) if counts else []
        if (
            any(own and 2 * len(own) < counts[player].total() for player, own in credits.items())
            and not by_equity
        ):
            notes = [tr("Moves in a lost position do not count towards accuracy."), *notes]
        self.notes.setText(" ".join(notes))
        self.notes.setVisible(bool(notes))

    def _list(self, line: list[Node]) -> None:
        game, with_answer = self._document.game, not self._review.is_practising
        numbers = {node: turn.number for turn in self._document.turns for node in turn.nodes}
        notable = [node for node in line if is_notable(game, node)]
        listed = sorted(notable, key=size_of, reverse=True)[:_MOST_LISTED]
        if self.is_in_order:
            listed = [node for node in notable if node in listed]
        self.table.show_mistakes(
            [Mistake(n, _title(n, numbers[n]), describe(game, n, with_answer)) for n in listed]
        )
        is_cut = len(notable) > len(listed)
        self.count.setText(
            tr("The largest {} of {:,}", len(listed), len(notable)) if is_cut else ""
        )
        for step_button in (self.previous_button, self.next_button, self.practice_button):
            step_button.setEnabled(any(is_mistake(node.grade) for node in notable))


def _title(node: Node, number: int) -> str:
    return f"{tr('Move {}', number)}  {node.grade.level.sign if node.grade else ''}".strip()


def _accuracy_text(credits: list[float]) -> str:
    if not credits:
        return tr("Lost from the start")
    return tr("Accuracy {:.0%}", sum(credits) / len(credits))


def _counts_text(counts: Counter[Level]) -> str:
    """Inaccuracies are left to the list."""
    blunders, mistakes = counts[Level.BLUNDER], counts[Level.MISTAKE]
    texts = [counted(blunders, "blunder")] * bool(blunders) + [counted(mistakes, "mistake")] * bool(
        mistakes
    )
    return ", ".join(texts) or tr("No mistakes")
