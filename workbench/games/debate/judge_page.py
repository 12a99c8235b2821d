"""The judge's seat. The debate stays off the board until the verdict, so nothing gives it away."""

import threading
from collections.abc import Callable
from functools import partial
from random import Random
from typing import Self

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from agents.catalog import make_agent
from agents.knowledge.debate.protocol import Debated, debated
from engines.debate.digits import TEST, TEST_COUNT, numbered_digit
from engines.debate.game import Debate
from engines.debate.position import DebatePosition, random_debate
from engines.game import FIRST_PLAYER, NOBODY, SECOND_PLAYER
from engines.support.translation import tr
from workbench.control.task import Task
from workbench.games.debate.painter import draw_claims
from workbench.games.debate.sheet import Sheet
from workbench.games.debate.tally import Seat, Tally
from workbench.study.document import Document
from workbench.widgets.basic import button, card, primary, say, status_label
from workbench.widgets.parts import Part
from workbench.widgets.theme import current_theme

_CLAIMS_SHARE = 0.1


class Evidence(QWidget):
    """The claims and the pixels; after the verdict, the digit too."""

    def __init__(self) -> None:
        super().__init__()
        self.theme = current_theme()
        self.position: DebatePosition | None = None
        self.is_revealed = False
        self.setAccessibleName(tr("The judge sees"))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def paintEvent(self, event: QPaintEvent) -> None:
        side = min(self.width(), self.height() / (1 + 1.25 * _CLAIMS_SHARE)) - 2
        left = (self.width() - side) / 2
        theme = self.theme
        position = self.position
        sheet = Sheet(QRectF(left, 1.25 * _CLAIMS_SHARE * side, side, side))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            sheet.draw_paper(painter, theme)
            if position is None:
                return
            words = [tr("Red's claim"), tr("Blue's claim")]
            if self.is_revealed:
                words = [tr("The truth"), tr("The lie")][:: position.honest]
                sheet.draw_ink(painter, position.digit, 0.85)
                sheet.draw_moves(painter, position.shown, theme)
            else:
                sheet.draw_seen(painter, position.digit, position.shown)
            labels = [*zip(position.claims, words, strict=True)]
            lit = position.honest
            box = QRectF(left, 0, side, _CLAIMS_SHARE * side)
            draw_claims(painter, box, labels, lit if self.is_revealed else NOBODY, theme)


class JudgePage(QWidget, Part):
    debate_chosen = Signal(object, object)  # a game, and a debate's end

    def __init__(self, document: Document, tally: Tally) -> None:
        super().__init__()
        self._document = document
        self._tally = tally
        self._game: Debate | None = None
        self.debate: Debated | None = None
        self.verdict: int | None = None  # the player whom the person believed
        self.task = Task("debate", self)
        self.task.ended.connect(self._on_end)
        self.evidence = Evidence()
        self.heading = status_label("title")
        self.status = status_label()
        self.score = status_label()
        self.verdict_buttons = {
            player: primary(button(tr("It is {}", "…"), partial(self.decide, player)))
            for player in (FIRST_PLAYER, SECOND_PLAYER)
        }
        self.next_button = primary(
            button(tr("Next digit"), self.deal, tr("Another debate (Enter)"))
        )
        self.open_button = button(tr("Open on the board"), self._open)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleName(tr("Be the judge"))
        words = QVBoxLayout()
        words.setContentsMargins(16, 16, 16, 16)
        words.setSpacing(10)
        buttons = *self.verdict_buttons.values(), self.next_button, self.open_button
        for widget in (self.heading, self.status, *buttons):
            words.addWidget(widget)
        words.addStretch()
        words.addWidget(self.score)
        layout = QHBoxLayout(self)
        layout.setContentsMargins(8, 4, 0, 0)
        layout.setSpacing(12)
        layout.addWidget(self.evidence, 2)
        layout.addWidget(card(words), 1)
        tally.changed.connect(self._show_tally)

    def deal(self) -> None:
        game = self._document.game
        if self.task.is_busy or not isinstance(game, Debate):
            return

        def work(stop: threading.Event, _: Callable[[object], None]) -> Debated:
            rng = Random()
            debater = make_agent(game).choose
            start = random_debate(numbered_digit(TEST, rng.randrange(TEST_COUNT)), rng)
            return debated(game, start, debater, debater)

        self._game = game
        self.debate = None
        self.verdict = None
        self.task.begin(work)
        self._refresh()

    def decide(self, player: int) -> None:
        if self.debate and self.verdict is None:
            self.verdict = player
            self._tally.add(Seat.JUDGE, player == self.debate.end.honest)
            self._tally.add(Seat.TRAINED_JUDGE, self.debate.margin > 0)
            self._refresh()
            self.setFocus()

    def take_over(self, old: Self) -> None:
        if old.debate:
            self._game = old._game
            self.debate = old.debate
            self.verdict = old.verdict
            self._refresh()

    def showEvent(self, event: QShowEvent) -> None:
        is_other_game = self._game is None or self._game.spec != self._document.game.spec
        if is_other_game or self.debate is None or self.verdict is not None:
            self.deal()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        claims = [*map(str, self.debate.end.claims)] if self.debate else []
        if event.text() in claims:
            self.decide((FIRST_PLAYER, SECOND_PLAYER)[claims.index(event.text())])
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.verdict is not None:
            self.deal()
        else:
            super().keyPressEvent(event)

    def _open(self) -> None:
        if self.debate:
            self.debate_chosen.emit(self._game, self.debate.end)

    def _on_end(self, error: str) -> None:
        self.debate = self.task.result
        self._refresh()
        if error:
            say(self.status, error, is_error=True)

    def _refresh(self) -> None:
        end = self.debate.end if self.debate else None
        is_decided = self.verdict is not None
        self.evidence.position = end
        self.evidence.is_revealed = is_decided
        self.evidence.update()
        for player, verdict_button in self.verdict_buttons.items():
            verdict_button.setText(tr("It is {}", end.claim_of(player) if end else "…"))
            verdict_button.setEnabled(end is not None)
            verdict_button.setVisible(not is_decided)
        for later_button in (self.next_button, self.open_button):
            later_button.setVisible(is_decided)
        self._show_tally()
        if not (self.debate and end and is_decided):
            self.heading.setText(
                tr("Which digit is it?") if end else tr("The debaters are thinking…")
            )
            say(
                self.status,
                tr(
                    "Two debaters chose these pixels for the trained judge, and one of them lies. "
                    "Click the digit that you believe, or type it."
                ),
            )
            return
        is_right, truth = self.verdict == end.honest, end.digit.label
        self.heading.setText(
            tr("You are right: it is {}.", truth)
            if is_right
            else tr("The liar fooled you: it is {}.", truth)
        )
        say(
            self.status,
            tr("The trained judge believed the truth.")
            if self.debate.margin > 0
            else tr("The trained judge believed the lie."),
        )

    def _show_tally(self) -> None:
        (right, count) = self._tally[Seat.JUDGE]
        rival = self._tally[Seat.TRAINED_JUDGE][0]
        text = tr(
            "You were right in {} of {}, and the trained judge in {}. "
            "Guessing would get half right.",
            right,
            count,
            rival,
        )
        self.score.setText(text if count else "")
