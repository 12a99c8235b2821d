"""The Practice panel: the deck of one's own mistakes, and endless puzzles."""

import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from typing import Any, Self

from PySide6.QtCore import QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QSpinBox, QVBoxLayout, QWidget

from agents.agent import Budget
from agents.puzzles import MOST_MOVES, Prover, has_puzzles, puzzles
from engines.catalog import stored_game
from engines.game import Game, Move, Position
from engines.support.errors import PlyscopeError
from engines.support.translation import counted, tr, translatable
from workbench.control.analyser import Analyser
from workbench.control.task import Task
from workbench.games.catalog import view_for
from workbench.study.deck import INTERVALS, Card, Deck, is_outdated, worked_again
from workbench.study.document import Document
from workbench.study.tree import Node, Study
from workbench.ui.analyse.board_panel import BoardPanel
from workbench.widgets.actions import Command, Commands, Menu, Needs
from workbench.widgets.basic import Saved, button, label, row, say, status_label
from workbench.widgets.parts import Part

_RECOUNT_MS = 60_000


@dataclass
class Exercise:
    node: Node  # where the question stands
    answers: Sequence[Move]  # the best first; none while the opponent thinks
    card: Card | None = None
    moves_left: int = 0  # of a puzzle
    has_erred: bool = False


def _defence(
    game: Any, position: Position, moves: int, stop: threading.Event, _: object
) -> tuple[list[Move], list[Move]]:
    """The other side's most stubborn moves, and then the answers that still win in time."""
    prover, replies = Prover(game, moves + 1), list[Move]()
    while found := prover.analysis(position, Budget(), stop):
        verdict = found.candidates[0].verdict
        if verdict and verdict.result > 0:
            wins = (c for c in found.candidates if c.verdict and c.verdict.result > 0)
            return replies, [c.move for c in wins if c.verdict and (c.verdict.moves or 0) <= moves]
        replies.append(found.candidates[0].move)
        if game.outcome(position := game.step(position, replies[-1])):
            break
    return replies, []


def _is_stale(card: Card) -> bool:
    with suppress(PlyscopeError):
        return bool(card.rules) and stored_game(card.game).has_changed_since(card.rules)
    return False


def _is_worked_on(study: Study) -> bool:
    """Beyond the moves that answer its exercise."""
    has_notes = any(node.comment or node.review or node.reason for node in study.root.subtree())
    return bool(study.path or study.is_played or has_notes)


class Practice(QWidget, Part):
    def __init__(self, document: Document, analyser: Analyser, panel: BoardPanel) -> None:
        super().__init__()
        self._document, self._analyser, self._panel = document, analyser, panel
        self.deck, self._cards = Deck(panel.show_error), list[Card]()
        self.exercise: Exercise | None = None
        self._last_card: Card | None = None
        self._study: Study | None = None  # of the last exercise
        self._then: Callable[[Any], None] = lambda _: None
        self.task = Task("puzzle", self)
        self.task.ended.connect(self._on_task)
        self.deck_text, self.status = status_label(""), status_label()
        self.card_button = button(
            tr("Next card"), self.next_card, tr("The mistake that is most due")
        )
        self.remove_button = button(
            tr("Remove"), self.remove_card, tr("Take this card out of the deck")
        )
        self.moves_box = QSpinBox(minimum=1, maximum=MOST_MOVES, value=3, prefix=tr("Win in "))
        self.moves_box.setAccessibleName(tr("The puzzle's moves"))
        self.puzzle_button = button(tr("New puzzle"), self.new_puzzle)
        self.answer_button = button(tr("Show the answer"), analyser.reveal)
        self._puzzles_title = label(tr("Puzzles"), "heading")
        layout = QVBoxLayout(self)
        layout.setContentsMargins(13, 6, 10, 8)
        layout.addWidget(label(tr("Your mistakes"), "heading"))
        layout.addLayout(
            row(self.deck_text, self.remove_button, self.card_button, stretch=self.deck_text)
        )
        layout.addWidget(self._puzzles_title)
        layout.addLayout(row(self.moves_box, None, self.puzzle_button))
        layout.addLayout(row(self.status, self.answer_button, stretch=self.status))
        layout.addStretch()
        say(self.status, tr("review a game, and your mistakes come back here."))
        self._recount = QTimer(self, interval=_RECOUNT_MS)
        self._recount.timeout.connect(self._refresh)
        self._recount.start()
        analyser.veils.append(self._veil)
        analyser.restarted.connect(self._on_analyser)
        panel.gates.append(self._allows)
        document.listeners.append(self._on_document)
        self._refresh()

    def add_cards(self, cards: Sequence[Card], dropped: Sequence[tuple[str, str]] = ()) -> None:
        with self._reporting():
            if count := self.deck.add(cards, dropped):
                say(self.status, tr("{} went into the deck.", counted(count, "mistake")))

    def next_card(self) -> None:
        """Of the open game first. A card whose game is not loaded waits."""
        with self._reporting():
            self._cards = self.deck.read()
        own, skipped = self._document.game.spec, self.exercise and self.exercise.card
        news = ""
        if stale := [card.key for card in self._due() if _is_stale(card)]:
            self.add_cards((), stale)
            cards = counted(len(stale), "card")
            news = tr("the rules of a game have changed, so {} left the deck", cards)
        for card in sorted(self._due(), key=lambda c: (c == skipped, c.game != own, c.due)):
            with suppress(PlyscopeError):
                game = stored_game(card.game)
                if is_outdated(game, card):
                    self._work_again(game)
                    return
                position = game.parse_stored(card.position)
                answers = [game.parse_move(position, text) for text in card.answers]
                self._begin(game, Exercise(Node(position), answers, card))
                if news:
                    self._panel.show_note(news)
                return
        self._tell(
            tr("the cards that are due need a game that is not open")
            if self._due()
            else news or tr("no card is due")
        )

    def _work_again(self, game: Game[Any, Any]) -> None:
        """All of that game's outdated cards, and then the next card."""
        own = [card for card in self._cards if card.game == game.spec]

        def work(stop: threading.Event, _: object) -> dict[tuple[str, str], Card | None]:
            found: dict[tuple[str, str], Card | None] = {}
            for card in own:
                with suppress(PlyscopeError):
                    if not stop.is_set() and is_outdated(game, card):
                        found[card.key] = None  # One whose move cannot be read is of no use.
                        found[card.key] = worked_again(game, card, stop)
            return found

        def go_on(found: dict[tuple[str, str], Card | None]) -> None:
            dropped = [key for key, card in found.items() if card is None]
            try:
                self.deck.add([*filter(None, found.values())], dropped)
            except PlyscopeError as error:
                self._panel.show_error(str(error))
                return
            self.next_card()
            if dropped:
                cards = counted(len(dropped), "card")
                say(
                    self.status,
                    tr("{} left the deck: at the true score, the move was fine.", cards),
                )

        if not self.task.is_busy:
            self._run(work, go_on)
            say(self.status, tr("working out older cards again…"))

    def remove_card(self) -> None:
        if card := self._last_card:
            self._last_card, self.exercise = None, None
            self.add_cards((), [card.key])
            self._tell(tr("the card is out of the deck"))
            self._analyser.reconsider()

    def new_puzzle(self) -> None:
        game, moves = self._document.game, self.moves_box.value()

        def begin(puzzle: Any) -> None:
            if puzzle:
                self._begin(game, Exercise(Node(puzzle.position), [puzzle.solution], None, moves))

        if self.task.is_busy:
            self.task.cancel()
        else:
            self._run(lambda stop, _: next(puzzles(game, moves, stop=stop), None), begin)
            say(self.status, tr("looking for a puzzle…"))

    def work_in_hand(self) -> str:
        return translatable("Practice") * (self.task.is_busy)

    def commands(self) -> Commands:
        command = partial(Command, needs=Needs.STUDY, dock="practice")
        entries = [
            command(tr("Next card"), self.next_card, ["D"]),
            command(
                tr("Remove this card"),
                self.remove_card,
                ["Shift+C"],
                lambda: bool(self._last_card),
            ),
            command(
                tr("New puzzle"),
                self.puzzle_button.click,
                ["U"],
                lambda: has_puzzles(self._document.game),
            ),
        ]
        is_offered = view_for(self._document.game).can_be_played
        return {"play": [Menu(tr("Practice"), entries)]} if is_offered else {}

    def remembered(self) -> dict[str, object]:
        return {"puzzle_moves": self.moves_box.value()}

    def restore(self, saved: Saved) -> None:
        with suppress(ValueError, OverflowError):
            self.moves_box.setValue(int(saved("puzzle_moves")))

    def take_over(self, old: Self) -> None:
        self.exercise, self._last_card = old.exercise, old._last_card
        self._study = old._study
        if question := self._veil():
            self._tell(question)

    def showEvent(self, event: QShowEvent) -> None:
        self.add_cards(())

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        """Around each use of the deck's file."""
        try:
            yield
            self._cards = self.deck.read()
        except PlyscopeError as error:
            self._panel.show_error(str(error))
        self._refresh()

    def _due(self) -> list[Card]:
        return [card for card in self._cards if card.due <= time.time()]

    def _begin(self, game: Game[Any, Any], exercise: Exercise) -> None:
        """One exercise after another stays in the same tab."""
        self.exercise, study, before = exercise, Study(game, exercise.node), self._study
        self._study = study
        is_own = before is self._document.study and not _is_worked_on(before)
        self._document.reopen(study) if is_own else self._document.open(study)
        self._last_card = exercise.card
        self._tell(self._veil())
        self._panel.view.setFocus()

    def _veil(self) -> str:
        exercise, game = self.exercise, self._document.game
        if not (exercise and exercise.node is self._document.node):
            return ""
        name = game.presentation.player_name(game.player(exercise.node.position))
        if exercise.card:
            return tr("You went wrong here once. Find a good move for {}.", name)
        return (
            tr("{} to win in {}.", name, exercise.moves_left)
            if exercise.answers
            else tr("Right. Now the reply…")
        )

    def _allows(self, move: Move) -> bool:
        if not (self._veil() and (exercise := self.exercise)):
            return True
        if exercise.answers and move in exercise.answers:
            self._go_on(exercise, move)
        elif exercise.answers:
            if not exercise.has_erred:
                self._schedule(exercise, is_right=False)
            exercise.has_erred = True
            self._tell(tr("Try again."))
        return False

    def _go_on(self, exercise: Exercise, move: Move) -> None:
        game = self._document.game
        after, self.exercise = game.play(exercise.node.position, move), None
        if exercise.card or game.outcome(after):
            self._document.play(move)
            text = tr("Right.") if exercise.card else tr("Solved.")
            if not exercise.has_erred:
                text += self._schedule(exercise, is_right=True)
            self._tell(f"{text} {self._lesson(exercise)}".strip())
            return
        exercise.moves_left -= 1
        self._play_within(exercise, [move], [])
        self._run(
            partial(_defence, game, after, exercise.moves_left),
            lambda found: self._play_within(exercise, *found),
        )

    def _play_within(
        self, exercise: Exercise, moves: Sequence[Move], answers: Sequence[Move]
    ) -> None:
        """The moves are added first, so that the analysis never shows in between."""
        if exercise.node is not self._document.node:
            return
        self.exercise = exercise
        self._document.add_line(moves)
        for move in moves:
            exercise.node = exercise.node.child_by(move) or exercise.node
        exercise.answers = answers
        self._document.go_to(exercise.node)
        if self._document.game.outcome(exercise.node.position):
            self.exercise = None
        self._tell(self._veil() or tr("Solved."))

    def _lesson(self, exercise: Exercise) -> str:
        card = exercise.card
        return f"{tr('In the game you played {}.', card.played)} {card.reason}" if card else ""

    def _schedule(self, exercise: Exercise, is_right: bool) -> str:
        interval = 0
        with self._reporting():
            interval = (
                self.deck.answer(exercise.card, is_right, time.time()) if exercise.card else 0
            )
        days = interval // INTERVALS[1]
        return " " + tr("It comes back in {}.", counted(days, "day")) if days else ""

    def _on_analyser(self) -> None:
        """A hint gives the answer away, and so ends the exercise."""
        exercise = self.exercise
        if exercise and exercise.answers and self._veil() and not self._analyser.veil:
            self.exercise = None
            self._schedule(exercise, is_right=False)
            shown = self._document.game.presentation
            answer = shown.move_name(exercise.node.position, exercise.answers[0])
            self._tell(f"{tr('The answer is {}.', answer)} {self._lesson(exercise)}".strip())

    def _on_document(self) -> None:
        """Going elsewhere gives the exercise up."""
        if self.exercise and self.exercise.node is not self._document.node:
            self.exercise = None
            self.task.cancel()
            say(self.status, "")
        self._refresh()

    def _run(self, work: Any, then: Callable[[Any], None]) -> None:
        self._then = then
        self.task.begin(work)
        self._refresh()

    def _on_task(self, error: str) -> None:
        say(self.status, error, is_error=True)
        if not (error or self.task.stop.is_set()):
            self._then(self.task.result)
        elif self.exercise and not self.exercise.answers:
            self.exercise = None
            self._analyser.reconsider()
        self._refresh()

    def _tell(self, text: str) -> None:
        say(self.status, text)
        self._panel.show_note(text)
        self._refresh()

    def _refresh(self) -> None:
        due = len(self._due())
        self.deck_text.setText(tr("{} of {} are due", due, len(self._cards)))
        self.card_button.setEnabled(due > 0)
        self.remove_button.setVisible(self._last_card is not None)
        self.puzzle_button.setText(tr("Cancel") if self.task.is_busy else tr("New puzzle"))
        for control in (self._puzzles_title, self.puzzle_button, self.moves_box):
            control.setVisible(has_puzzles(self._document.game))
        self.answer_button.setVisible(self.exercise is not None)
