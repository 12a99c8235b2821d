"""Runs a sitting of practice on the board: it asks, judges, refutes and celebrates."""

import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Self

from PySide6.QtCore import QObject, QTimer, Signal

from agents.puzzles import puzzles
from engines.catalog import stored_game
from engines.game import Game, Move, Position
from engines.support.errors import PlyscopeError
from engines.support.translation import counted, tr, translatable
from workbench.control.analyser import Analyser
from workbench.control.task import Task, Work
from workbench.study.deck import INTERVALS, Card, Deck
from workbench.study.document import Document
from workbench.study.refutation import Refutation, defence, refute, refute_in_puzzle
from workbench.study.sitting import Exercise, Sitting, Stage, Streak
from workbench.study.tree import Node, Study
from workbench.ui.analyse.board_panel import BoardPanel
from workbench.ui.play.celebration import Celebration
from workbench.widgets.basic import Saved
from workbench.widgets.parts import Part

_MOVE_MS = 650  # between two moves of a refutation


class Practice(QObject, Part):
    changed = Signal()
    begun = Signal()

    def __init__(self, document: Document, analyser: Analyser, panel: BoardPanel) -> None:
        super().__init__(panel)
        self._document = document
        self._analyser = analyser
        self._panel = panel
        self.deck = Deck(panel.show_error)
        self.streak = Streak()
        self.sitting: Sitting | None = None
        self.exercise: Exercise | None = None
        self.text, self.role = "", "muted"  # what was last said
        self.celebration = Celebration(panel.view)
        self.task = Task("practice", self)
        self.task.ended.connect(self._on_task)
        self._job: tuple[Work, Callable[[Any], None]] | None = None  # the one that is wanted
        self._running: object = None
        self._stepper = QTimer(self, interval=_MOVE_MS)
        self._stepper.timeout.connect(self._show_next_move)
        analyser.veils.append(self._veil)
        analyser.restarted.connect(self._on_analyser)
        panel.gates.append(self._allows)
        document.listeners.append(self._on_document)

    def begin(self, sitting: Sitting) -> None:
        self.sitting = sitting
        self.exercise = None
        self.begun.emit()
        self.go_on()

    def go_on(self) -> None:
        """To the next exercise. One that is passed over counts neither way."""
        if (sitting := self.sitting) is None:
            return
        self._drop_job()
        if self.is_waiting:
            self._document.switch(next(t for t in self._document.tabs if self._is_own(t.study)))
        elif sitting.is_at_end:
            self.end()
        elif moves := sitting.puzzle_moves:
            game = self._document.game
            self.run(
                lambda stop, _: next(puzzles(game, moves, stop=stop), None),
                lambda puzzle: self._ask(game, puzzle.position, [puzzle.solution]),
            )
            self.tell(tr("Looking for a puzzle…"))
        else:
            self._ask_card(sitting.cards[sitting.number])

    def end(self) -> None:
        sitting = self.sitting
        self.sitting = None
        self.exercise = None
        self._drop_job()
        self._analyser.reconsider()
        results = list(sitting.results.values()) if sitting else []
        text = tr("You found {} of {} at the first try.", sum(results), len(results))
        self.tell(text if results else "", "right" if all(results) else "")

    def try_again(self) -> None:
        if (exercise := self.exercise) and exercise.stage in (Stage.ASKING, Stage.REFUTING):
            self._drop_job()
            exercise.stage = Stage.ASKING
            for attempt in exercise.node.children:
                self._document.delete(attempt)
            self._document.go_to(exercise.node)
            self.tell(self._question(), "")

    def show_answer(self) -> None:
        if (exercise := self.exercise) and exercise.stage in (Stage.ASKING, Stage.REFUTING):
            self.try_again()
            self._count(is_right=False)
            exercise.stage = Stage.DONE
            self._analyser.reveal()
            shown = self._document.game.presentation
            answer = shown.move_phrase(exercise.node.position, exercise.answers[0])
            lesson = self._lesson() or tr("Click its row in Candidates to step through the win.")
            self.tell(f"{tr('The answer is {}.', answer)} {lesson}".strip(), "")

    def run(self, work: Work, then: Callable[[Any], None]) -> None:
        """Start the work in the place of any that is under way. `then` gets the result."""
        self._drop_job()
        self._job = work, then
        self._start_job()

    @property
    def is_waiting(self) -> bool:
        """Whether the user has left the sitting for another tab."""
        return bool(self.exercise) and not self._is_own(self._document.study)

    def _is_own(self, study: Study) -> bool:
        return self.exercise is not None and self.exercise.study is study

    @property
    def is_working(self) -> bool:
        return self._job is not None

    def tell(self, text: str, role: str = "muted") -> None:
        self.text = text
        self.role = role
        self._panel.show_note(text, role)
        self.changed.emit()

    def work_in_hand(self) -> str:
        return translatable("Practice") if self.task.is_busy or self._stepper.isActive() else ""

    def remembered(self) -> dict[str, object]:
        return {"streak": self.streak.now, "best_streak": self.streak.best}

    def restore(self, saved: Saved) -> None:
        with suppress(ValueError):
            self.streak = Streak(abs(int(saved("streak"))), abs(int(saved("best_streak"))))

    def take_over(self, old: Self) -> None:
        self.sitting = old.sitting
        self.exercise = old.exercise
        if self.exercise and self.exercise.stage is not Stage.DONE and not self.is_waiting:
            self.tell(self._question(), "")

    def retire(self) -> None:
        self._drop_job()

    def _ask_card(self, card: Card) -> None:
        assert self.sitting
        try:
            game = stored_game(card.game)
            position = game.parse_stored(card.position)
            self._ask(game, position, [game.parse_move(position, t) for t in card.answers], card)
        except PlyscopeError as error:
            self.sitting.cards.remove(card)
            self.go_on()
            self._panel.show_error(str(error))

    def _ask(
        self,
        game: Game[Any, Any],
        position: Position,
        answers: list[Move],
        card: Card | None = None,
    ) -> None:
        """One exercise after another stays in the same tab, unless the user has worked there."""
        assert self.sitting
        document = self._document
        study = Study(game, Node(position), is_exercise=True)
        study.own_side = game.player(position)
        study.name = tr("Practice")  # With a name, nothing that is opened takes its tab.
        self.sitting.number += 1
        self.exercise = Exercise(study, study.root, answers, card, self.sitting.puzzle_moves)
        free = [t for t in document.tabs if t.study.is_exercise and not t.study.is_worth_keeping]
        document.reopen(study) if document.tab in free else document.add_tab(study)
        for tab in free:
            if tab is not document.tab:
                document.close(tab)
        self.begun.emit()  # Another game has other panels.
        self.tell(self._question(), "")
        self._panel.view.setFocus()

    def _question(self) -> str:
        assert self.exercise
        game, exercise = self._document.game, self.exercise
        name = game.presentation.player_name(game.player(exercise.node.position))
        if not exercise.card:
            return tr("{} to win in {}.", name, exercise.moves_left)
        if game.player_count == 1:
            return tr("A mistake was made here. Find a better move.")
        if self.sitting and self.sitting.is_own:
            return tr("You went wrong here. Find a better move for {}.", name)
        return tr("A mistake was made here. Find a better move for {}.", name)

    def _veil(self) -> str:
        exercise = self.exercise
        if not (exercise and exercise.study is self._document.study):
            return ""
        if exercise.stage is not Stage.DONE:
            return tr("The analysis is hidden until you have found the move.")
        # The other side's losses would cover the board, and look like the user's own.
        is_just_solved = self._document.node.parent is exercise.node
        return tr("Press Analyse to see how it goes on.") if is_just_solved else ""

    def _allows(self, move: Move) -> bool:
        if not (self._veil() and (exercise := self.exercise)) or exercise.stage is Stage.DONE:
            return True
        if exercise.stage is Stage.WAITING:
            return False
        if exercise.node is not self._document.node:
            self.try_again()
        elif move in exercise.answers:
            self._accept(exercise, move)
        else:
            self._refute(exercise, move)
        return False

    def _accept(self, exercise: Exercise, move: Move) -> None:
        game = self._document.game
        after = game.play(exercise.node.position, move)
        if exercise.card or game.outcome(after):
            self._finish(exercise, move)
            return
        exercise.stage = Stage.WAITING
        exercise.moves_left = exercise.moves_left - 1
        self._document.play(move)
        exercise.node = self._document.node

        def reply(found: tuple[list[Move], list[Move]]) -> None:
            self._document.go_to(exercise.node)
            for each in found[0]:
                self._document.play(each)
            exercise.node = self._document.node
            exercise.answers = found[1]
            exercise.stage = Stage.ASKING
            self.tell(self._question(), "") if found[1] else self._finish(exercise, None)

        self.run(lambda stop, _: defence(game, after, exercise.moves_left, stop), reply)
        self.tell(tr("Right. Now the reply…"), "right")

    def _finish(self, exercise: Exercise, move: Move | None) -> None:
        words = [tr("Right!") if exercise.card else tr("Solved!"), self._count(is_right=True)]
        exercise.stage = Stage.DONE
        self._analyser.reconsider() if move is None else self._document.play(move)
        self.tell(" ".join(filter(None, [words[0], self._lesson(), words[1]])), "right")
        self.celebration.start(self._panel.animates_moves)

    def _refute(self, exercise: Exercise, move: Move) -> None:
        game, position = self._document.game, exercise.node.position
        self._count(is_right=False)
        exercise.stage = Stage.REFUTING
        self._document.play(move)
        attempt = self._document.node
        verdict = tr("Not quite.")

        def work(stop: Any, _: object) -> Refutation:
            if exercise.card:
                return refute(game, position, move, exercise.answers[0], stop)
            return refute_in_puzzle(game, position, move, exercise.moves_left, stop)

        def show(found: Refutation) -> None:
            self._document.go_to(attempt)
            self._document.add_line(found.line)
            self._stepper.start()
            self.tell(f"{verdict} {found.text}".strip(), "wrong")

        self.run(work, show)
        self.tell(verdict, "wrong")

    def _show_next_move(self) -> None:
        self._document.forward()
        if self._document.node.next is None:
            self._stepper.stop()
        self.tell(self.text, self.role)

    def _count(self, is_right: bool) -> str:
        """Only the first try counts. Says when a card comes back, if that is days away."""
        sitting, interval = self.sitting, 0
        if not (sitting and self.exercise) or sitting.number in sitting.results:
            return ""
        sitting.results[sitting.number] = is_right
        self.streak.count(is_right)
        try:
            if card := self.exercise.card:
                interval = self.deck.answer(card, is_right, time.time())
        except PlyscopeError as error:
            QTimer.singleShot(0, self, lambda text=str(error): self._panel.show_error(text))
        days = interval // INTERVALS[1]
        return tr("This card comes back in {}.", counted(days, "day")) if days else ""

    def _lesson(self) -> str:
        exercise, game = self.exercise, self._document.game
        if not (exercise and (card := exercise.card)):
            return ""
        played, position = card.played, exercise.node.position
        with suppress(PlyscopeError):
            played = game.presentation.move_told(position, game.parse_move(position, played))
        return f"{tr('In the game: {}.', played)} {card.reason}".strip()

    def _on_analyser(self) -> None:
        """A hint gives the answer away, and so ends the exercise."""
        if self._veil() and not self._analyser.veil:
            QTimer.singleShot(0, self, self.show_answer)

    def _on_document(self) -> None:
        """A sitting waits in its tab. Stepping back takes a wrong answer back."""
        exercise, document = self.exercise, self._document
        if exercise and self.is_waiting:
            is_open = any(self._is_own(tab.study) for tab in document.tabs)
            if not is_open or exercise.stage is Stage.WAITING:
                self.sitting = None
                self.exercise = None
                self.text = ""
            self._drop_job()
        elif exercise and exercise.stage is Stage.REFUTING and document.node is exercise.node:
            QTimer.singleShot(0, self, self._take_back)
        self.changed.emit()

    def _take_back(self) -> None:
        exercise = self.exercise
        if exercise and exercise.stage is Stage.REFUTING and self._document.node is exercise.node:
            self.try_again()

    def _drop_job(self) -> None:
        self._job = None
        self._stepper.stop()
        self.task.cancel()

    def _start_job(self) -> None:
        if self._job and not self.task.is_busy:
            self._running = self._job
            self.task.begin(self._job[0])

    def _on_task(self, error: str) -> None:
        if self._job is None or self._job is not self._running:
            self._start_job()
            return
        (_, then) = self._job
        self._job = None
        if error:
            self.end()
            self.tell(error, "error")
        elif self.task.result is not None:
            then(self.task.result)
        self.changed.emit()
