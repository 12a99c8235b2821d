"""The Practice panel: what there is to practise or, during a sitting, how it stands."""

from contextlib import suppress
from functools import partial

from PySide6.QtCore import QRectF, QTimer
from PySide6.QtGui import QPainter, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QLayout, QSpinBox, QVBoxLayout, QWidget

from agents.puzzles import MOST_MOVES, has_puzzles
from engines.support.translation import tr
from workbench.games.catalog import view_for
from workbench.study.document import Document
from workbench.study.sitting import PUZZLES, Sitting, Stage
from workbench.ui.play.cards import Cards
from workbench.ui.play.practice import Practice
from workbench.widgets.actions import Command, Commands, Menu, Needs
from workbench.widgets.basic import (
    Saved,
    button,
    label,
    primary,
    row,
    sentence,
    set_role,
    status_label,
)
from workbench.widgets.drawing import scaled
from workbench.widgets.icons import IconButton, draw_glyph
from workbench.widgets.parts import Part
from workbench.widgets.theme import current_theme

_RECOUNT_MS = 60_000


class _Marks(QWidget):
    """A mark for each exercise: a tick, a cross, the one at hand, and those to come."""

    def __init__(self, practice: Practice) -> None:
        super().__init__()
        self._practice = practice
        self.setFixedHeight(scaled(22))

    def paintEvent(self, event: QPaintEvent) -> None:
        if (sitting := self._practice.sitting) is None:
            return
        theme = current_theme()
        side = min(self.height(), self.width() / max(1, sitting.size))
        looks = {True: ("check-circle", theme.win), False: ("close-circle", theme.loss)}
        with QPainter(self) as painter:
            for number in range(1, sitting.size + 1):
                look = ("circle-outline", theme.muted)
                if number in sitting.results:
                    look = looks[sitting.results[number]]
                elif number == sitting.number:
                    look = ("record-circle-outline", theme.accent)
                box = QRectF((number - 1) * side, (self.height() - side) / 2 + 1, side, side - 2)
                draw_glyph(painter, box, *look)


class PracticePanel(QWidget, Part):
    def __init__(self, document: Document, practice: Practice, cards: Cards) -> None:
        super().__init__()
        self._document = document
        self._practice = practice
        self._cards = cards
        self.deck_text = status_label("")
        self.status = status_label()
        self.streak = status_label()
        self.card_button = primary(button(tr("Practise"), cards.practise_due))
        self.moves_box = QSpinBox(minimum=1, maximum=MOST_MOVES, value=3, prefix=tr("Win in "))
        self.moves_box.setAccessibleName(tr("The puzzle's moves"))
        self.puzzle_button = button(tr("Solve {} puzzles", PUZZLES), self.begin_puzzles)
        self._puzzles = _column(
            label(tr("Puzzles"), "heading"), row(self.moves_box, None, self.puzzle_button)
        )
        self._offers = _column(
            label(tr("Your mistakes"), "heading"),
            row(self.deck_text, self.card_button, stretch=self.deck_text),
            self._puzzles,
        )
        self.title = label(role="title")
        self._marks = _Marks(practice)
        self.again_button = primary(button(tr("Try again"), practice.try_again))
        self.answer_button = button(tr("Show the answer"), practice.show_answer)
        self.next_button = button(tr("Next"), practice.go_on)
        self.remove_button = IconButton(
            "trash-can-outline", cards.remove, tr("Take this card out of the deck")
        )
        self.stop_button = button(tr("Stop"), practice.end)
        self._sitting = _column(
            row(self.title, self._marks, self.stop_button, stretch=self._marks),
            row(self.again_button, self.answer_button, self.next_button, None, self.remove_button),
        )
        layout = QVBoxLayout(self)
        layout.setContentsMargins(13, 6, 10, 8)
        for widget in (self._offers, self._sitting, self.status, self.streak):
            layout.addWidget(widget)
        layout.addStretch()
        self._recount = QTimer(self, interval=_RECOUNT_MS)
        self._recount.timeout.connect(self._refresh)
        self._recount.start()
        self._had_sitting = False
        practice.changed.connect(self._refresh)
        cards.changed.connect(self._refresh)
        self._refresh()

    def begin_puzzles(self) -> None:
        self._practice.begin(Sitting(puzzle_moves=self.moves_box.value()))

    def go_on(self) -> None:
        self._practice.go_on() if self._practice.sitting else self._cards.practise_due()

    def commands(self) -> Commands:
        command = partial(Command, needs=Needs.STUDY, dock="practice")
        document = self._document
        entries = [
            command(tr("Practise your mistakes, or go on"), self.go_on, ["D"]),
            Command(
                tr("Practise this game's mistakes"),
                partial(self._cards.practise_game, self.window()),
                ["Shift+R"],
                lambda: any(node.grade for node in document.node.line()),
                needs=Needs.STUDY,
            ),
            command(
                tr("Remove this card"),
                self._cards.remove,
                ["Shift+C"],
                lambda: bool(self._practice.exercise and self._practice.exercise.card),
            ),
            command(
                tr("Solve puzzles"), self.begin_puzzles, ["U"], lambda: has_puzzles(document.game)
            ),
        ]
        is_offered = view_for(document.game).can_be_played
        return {"play": [Menu(tr("Practice"), entries)]} if is_offered else {}

    def remembered(self) -> dict[str, object]:
        return {"puzzle_moves": self.moves_box.value()}

    def restore(self, saved: Saved) -> None:
        with suppress(ValueError, OverflowError):
            self.moves_box.setValue(int(saved("puzzle_moves")))

    def showEvent(self, event: QShowEvent) -> None:
        self._cards.read()

    def _refresh(self) -> None:
        practice, streak = self._practice, self._practice.streak
        sitting = None if practice.is_waiting else practice.sitting
        has_ended = self._had_sitting and not sitting
        self._had_sitting = bool(sitting)
        if has_ended:
            self._cards.read()
        self._offers.setVisible(not sitting)
        self._sitting.setVisible(bool(sitting))
        self._show_sitting(sitting) if sitting else self._show_offers()
        set_role(self.status, practice.role)
        self.status.setText(sentence(practice.text))
        self.status.setVisible(bool(practice.text) and not practice.is_waiting)
        self.streak.setText(tr("Right in a row: {}. Your best: {}.", streak.now, streak.best))
        self.streak.setVisible(bool(streak.best))

    def _show_offers(self) -> None:
        cards = self._cards
        due = len(self._cards.due)
        text = tr("{} of {} are due", due, len(cards.own))
        if (here := sum(card.game == self._document.game.spec for card in cards.due)) < due:
            text = tr("{} of {} are due. Of those, {} are of this game.", due, len(cards.own), here)
        elif cards.unclaimed and not due:
            text = tr("Say in the Library which player you are, and your mistakes come back here.")
        elif not cards.own:
            text = tr("Review a game, and your mistakes come back here.")
        self.deck_text.setText(text)
        self.card_button.setEnabled(due > 0)
        self._puzzles.setVisible(has_puzzles(self._document.game))

    def _show_sitting(self, sitting: Sitting) -> None:
        exercise = self._practice.exercise
        number = max(1, sitting.number)
        if sitting.puzzle_moves:
            self.title.setText(tr("Puzzle {} of {}", number, sitting.size))
        else:
            self.title.setText(tr("Mistake {} of {}", number, sitting.size))
        self._marks.update()
        stage = exercise.stage if exercise else Stage.WAITING
        self.again_button.setVisible(stage is Stage.REFUTING)
        self.answer_button.setVisible(stage in (Stage.ASKING, Stage.REFUTING))
        onward = tr("Finish") if sitting.is_at_end else tr("Next")
        self.next_button.setText(onward if stage is Stage.DONE else tr("Skip"))
        self.next_button.setEnabled(stage is Stage.REFUTING or not self._practice.is_working)
        set_role(self.next_button, "primary" if stage is Stage.DONE else "")
        is_card = (
            exercise and exercise.card and exercise.card.key in {c.key for c in self._cards.own}
        )
        self.remove_button.setVisible(bool(is_card))


def _column(*parts: QWidget | QLayout) -> QWidget:
    layout = QVBoxLayout(widget := QWidget())
    layout.setContentsMargins(0, 0, 0, 0)
    for part in parts:
        layout.addLayout(part) if isinstance(part, QLayout) else layout.addWidget(part)
    return widget
