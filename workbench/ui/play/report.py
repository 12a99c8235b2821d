"""The Report panel: how well each side played, and the mistakes from the largest down."""

from collections import Counter
from collections.abc import Callable
from enum import StrEnum
from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QGridLayout, QVBoxLayout, QWidget

from engines.game import FIRST_PLAYER, SECOND_PLAYER, Game
from engines.support.translation import counted, tr, translatable
from workbench.study.document import Document
from workbench.study.grades import Level, grading_rule, is_mistake
from workbench.study.sentences import describe
from workbench.study.skill import (
    Performance,
    is_by_equity,
    is_joker,
    loss_of,
    luck_of,
    match_loss_of,
    performances,
)
from workbench.study.summary import credits_of, games_table, grade_counts, size_of
from workbench.study.titles import player_title
from workbench.study.tree import Node
from workbench.study.turns import games_of, place_names
from workbench.ui.play.mistake_table import PAD, Mistake, MistakeTable
from workbench.ui.play.review import Review
from workbench.widgets.actions import Command, offer
from workbench.widgets.basic import button, primary, row, sentence, status_label, thin_bar, tooltip
from workbench.widgets.icons import IconButton
from workbench.widgets.parts import Part
from workbench.widgets.player_dot import PlayerDot
from workbench.widgets.text_table import TextTable

_MOST_LISTED = 60
_ACCURACY = translatable(
    "Accuracy is the mean credit for a move: all for a good one, and none for a blunder. "
    "Forced moves, and moves in a lost position, are not counted."
)
_ERROR_RATE = translatable(
    "The error rate is the equity lost in an average decision, in thousandths, so less is better. "
    "It is given for all decisions, for plays of the dice, and for the cube."
)


class Listing(StrEnum):
    ERRORS = translatable("Errors")
    LUCK = translatable("Luck")
    GAMES = translatable("Games")


class Report(QWidget, Part):
    def __init__(
        self, document: Document, review: Review, practise: Callable[[QWidget], None]
    ) -> None:
        super().__init__()
        self._document = document
        self._review = review
        self._shown: object = None
        self.is_in_order = False
        self.table = MistakeTable(document, review)
        self.setFocusProxy(self.table)
        self.games = TextTable(tr("Games"))
        self.games.clicked.connect(lambda index: self._open_game(index.row()))
        self.games.activated.connect(lambda index: self._open_game(index.row()))
        self.listing = Listing.ERRORS
        self.filters = {
            each: button(tr(each), partial(self.show_listing, each)) for each in Listing
        }
        for each in self.filters.values():
            each.setCheckable(True)
        self.review_button = primary(button(tr("Review the game"), review.toggle, grading_rule()))
        self.bar = thin_bar()
        self.practice_button = button(
            tr("Practise"),
            lambda: practise(self.practice_button),
            tr("Go through your mistakes, and find better moves yourself."),
        )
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
        for control in (*self.filters.values(), *self._tools):
            control.hide()  # All at once, they would widen the panel.
        self.notes = status_label()

        self.sides = {
            p: (PlayerDot(), status_label("heading"), status_label())
            for p in (FIRST_PLAYER, SECOND_PLAYER)
        }
        self._players = QWidget()
        grid = QGridLayout(self._players)
        grid.setContentsMargins(PAD, 2, 0, 0)
        grid.setVerticalSpacing(0)
        for column, (dot, name, tally) in enumerate(self.sides.values()):
            tally.setAlignment(Qt.AlignmentFlag.AlignTop)
            grid.addWidget(dot, 0, 2 * column)
            grid.addWidget(name, 0, 2 * column + 1)
            grid.addWidget(tally, 1, 2 * column + 1)
        self._grid = grid
        leading = self.review_button, self.bar, *self.filters.values()
        tools = row(*leading, *self._tools, stretch=self.count)
        tools.setContentsMargins(PAD, 0, 0, 0)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(6, 0, 6, 6)
        layout.setSpacing(4)
        layout.addWidget(self._players)
        layout.addWidget(self.notes)
        layout.addWidget(self.table, 1)
        layout.addWidget(self.games, 1)
        layout.addLayout(tools)
        self.notes.setContentsMargins(PAD, 0, 0, 0)
        review.changed.connect(self._refresh)
        document.listeners.append(self._refresh)

    def set_order(self, is_in_order: bool) -> None:
        self.is_in_order = is_in_order
        self._refresh()

    def show_listing(self, listing: Listing) -> None:
        self.listing = listing
        self._refresh()

    def _open_game(self, index: int) -> None:
        self._document.go_to(games_of(self._document.game, self._document.node.line())[index][0])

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
        review = self._review
        line = self._document.node.line()
        is_busy = review.task.is_busy
        has_grades = any(node.grade for node in line)
        self.review_button.setText(tr("Cancel") if is_busy else review.title)
        self.review_button.setVisible(is_busy or (not has_grades and review.is_due()))
        self.bar.setVisible(is_busy)
        self.bar.setRange(0, review.total)
        self.bar.setValue(review.done)
        for tool in self._tools:
            tool.setVisible(has_grades and not is_busy)
        listing = self._show_filters(line, is_reviewed=has_grades and not is_busy)
        self.table.excuse = (
            tr("Reviewing…")
            if is_busy
            else tr("No roll was very lucky, or very unlucky.")
            if listing is Listing.LUCK
            else tr("The review found no mistake.")
            if has_grades
            else tr("A review grades every move of a game, and explains each mistake.")
        )
        self.table.redraw()
        shown = line, self._document.study.revision, self.is_in_order, listing
        if shown != self._shown:
            self._shown = shown
            self._sum_up(line, listing)
            if listing is Listing.GAMES:
                headings, *rows = games_table(self._document.study, line)
                self.games.show_rows(headings, len(rows), rows.__getitem__)
                self.count.clear()
            else:
                self._list(line, listing)

    def _show_filters(self, line: list[Node], is_reviewed: bool) -> Listing:
        """Returns the listing that applies. A match that is not reviewed yet shows its games."""
        turns = self._document.turns
        has_games = bool(turns) and turns[-1].game > 1
        offered = {
            Listing.ERRORS: is_reviewed,
            Listing.LUCK: is_reviewed and is_by_equity(line),
            Listing.GAMES: has_games and not self._review.task.is_busy,
        }
        first = next((each for each in Listing if offered[each]), Listing.ERRORS)
        listing = self.listing if offered[self.listing] else first
        for each, control in self.filters.items():
            control.setVisible(offered[each] and sum(offered.values()) > 1)
            control.setChecked(each is listing)
        self.table.setVisible(listing is not Listing.GAMES)
        self.games.setVisible(listing is Listing.GAMES)
        return listing

    def _sum_up(self, line: list[Node], listing: Listing) -> None:
        game, study = self._document.game, self._document.study
        counts, credits = grade_counts(game, line), credits_of(game, line)
        skills = performances(game, line) if is_by_equity(line) else {}
        self._players.setVisible(bool(counts))
        for column, (player, (dot, name, tally)) in enumerate(self.sides.items()):
            is_shown = column < game.player_count
            self._grid.setColumnStretch(2 * column + 1, is_shown)
            dot.show_player(game, player)
            name.setText(player_title(study, player) if is_shown else "")
            lines = [_accuracy_text(credits[player])] if player in credits else []
            if skill := skills.get(player):
                lines += _skill_lines(skill, listing)
            elif player in counts:
                lines.append(_counts_text(counts[player]))
            tally.setText("\n".join(lines))
            tally.setToolTip(tooltip(tr(_ERROR_RATE if skill else _ACCURACY)))
        notes = game.presentation.review_notes(line[0].position) if counts else []
        if any(own and 2 * len(own) < counts[player].total() for player, own in credits.items()):
            notes = [tr("Moves in a lost position do not count towards accuracy."), *notes]
        self.notes.setText(" ".join(notes))
        self.notes.setVisible(bool(notes))

    def _list(self, line: list[Node], listing: Listing) -> None:
        study = self._document.study
        game = study.game
        places = place_names(self._document.turns)
        if listing is Listing.LUCK:
            notable = [node for node in line if is_joker(game, node)]
            listed = sorted(notable, key=lambda node: -abs(luck_of(game, node) or 0))
        else:
            notable = [node for node in line if node.grade and node.grade.level]
            listed = sorted(notable, key=size_of, reverse=True)
        del listed[_MOST_LISTED:]
        if self.is_in_order:
            listed = [node for node in notable if node in listed]
        self.table.show_mistakes(
            [Mistake(n, _title(game, n, places[n]), describe(study, n)) for n in listed]
        )
        is_cut = len(notable) > len(listed)
        self.count.setText(
            tr("The largest {} of {:,}", len(listed), len(notable)) if is_cut else ""
        )
        for step_button in (self.previous_button, self.next_button, self.practice_button):
            step_button.setEnabled(any(is_mistake(node.grade) for node in line))


def _title(game: Game[Any, Any], node: Node, place: str) -> str:
    title = f"{place}  {node.grade.level.sign if node.grade else ''}".strip()
    if (loss := loss_of(node)) is None:
        return title
    if (of_match := match_loss_of(game, node)) is None:
        return f"{title}  −{loss:.3f}"
    return f"{title}  −{loss:.3f} ({tr('{:.1%} of the match', of_match)})"


def _skill_lines(skill: Performance, listing: Listing) -> list[str]:
    rating = sentence(tr("{}, error rate {:.1f}", tr(skill.rating), skill.error_rate))
    luck = tr("Total luck {:+.2f}", skill.luck)
    if not skill.decisions:
        return [luck]
    return [rating, luck if listing is Listing.LUCK else sentence(skill.rates_text)]


def _accuracy_text(credits: list[float]) -> str:
    if not credits:
        return tr("Lost from the start")
    return tr("Accuracy {:.0%}", sum(credits) / len(credits))


def _counts_text(counts: Counter[Level]) -> str:
    """Inaccuracies are left to the list."""
    texts = []
    if blunders := counts[Level.BLUNDER]:
        texts.append(counted(blunders, "blunder"))
    if mistakes := counts[Level.MISTAKE]:
        texts.append(counted(mistakes, "mistake"))
    return ", ".join(texts) or tr("No mistakes")
