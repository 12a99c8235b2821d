"""Which mistakes a sitting is made of: those that are due in the deck, or those of one game."""

import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from engines.catalog import stored_game
from engines.support.errors import PlyscopeError
from engines.support.translation import counted, tr
from workbench.library import queries
from workbench.study.deck import Card, cards_of, is_outdated, own_cards, worked_again
from workbench.study.document import Document
from workbench.study.grades import is_mistake
from workbench.study.players import claim, own_side
from workbench.study.sentences import name_of
from workbench.study.sitting import MOST_CARDS, Sitting
from workbench.study.tree import Node, Study
from workbench.ui.analyse.board_panel import BoardPanel
from workbench.ui.analyse.keeping import Keeping
from workbench.ui.play.practice import Practice
from workbench.widgets.actions import Command, offer


class Cards(QObject):
    changed = Signal()

    def __init__(
        self, document: Document, practice: Practice, keeping: Keeping, panel: BoardPanel
    ) -> None:
        super().__init__(panel)
        self._document = document
        self._practice = practice
        self._keeping = keeping
        self._panel = panel
        self._deck = practice.deck
        self.own: list[Card] = []
        self.unclaimed = 0  # cards of named players, while the user has not said who they are

    @property
    def due(self) -> list[Card]:
        return [card for card in self.own if card.due <= time.time()]

    def read(self) -> None:
        with self._changing():
            pass

    def take_from(self, study: Study, line: Sequence[Node], side: int = 0) -> None:
        """Add the mistakes of a review to the deck.

        A card goes if its move has proved to be good, or not to be of `side`.
        """
        game = study.game
        graded = [n for n in line if n.grade and n.parent] if game.player_count == 2 else []
        graded = [n for n in graded if side or not is_mistake(n.grade)]
        with self._changing():
            new = list(own_cards(study, line, self._keeping.own_names()))
            moves = {
                (game.text(n.parent.position), game.move_text(n.move)) for n in graded if n.parent
            }
            known = (c for c in self._deck.read() if c.game == game.spec)
            stale = {c.key for c in known if (c.position, c.played) in moves}
            self._deck.add(new, list(stale - {card.key for card in new}))

    def practise_due(self) -> None:
        """Practise the cards that are due, those of the open game first.

        A card whose game is not loaded waits.
        """
        self.read()
        game = self._document.game.spec
        usable, stale, outdated = list[Card](), list[Card](), list[Card]()
        for card in sorted(self.due, key=lambda card: (card.game != game, card.due)):
            with suppress(PlyscopeError):
                if len(usable) < MOST_CARDS:
                    own = stored_game(card.game)
                    is_stale = own.has_changed_since(card.rules)
                    (stale if is_stale else usable).append(card)
                    if not is_stale and is_outdated(own, card):
                        outdated.append(card)
        with self._changing():
            self._deck.add((), [card.key for card in stale])
        if outdated:
            self._practice.run(partial(_worked_again, outdated), self._on_worked_again)
            self._practice.tell(tr("working out older cards again…"))
        elif usable:
            # A card may be from a game in which the user's side is not known.
            self._practice.begin(Sitting(usable, is_own=False))
        elif self.due:
            self._practice.tell(tr("the cards that are due need a game that is not open"))
        else:
            self._practice.tell(tr("no card is due"))
        if stale:
            cards = counted(len(stale), "card")
            self._panel.show_note(
                tr("the rules of a game have changed, so {} left the deck", cards)
            )

    def practise_game(self, button: QWidget) -> None:
        """The user's mistakes in the open game. If their side is not known, `button` asks."""
        study, game = self._document.study, self._document.game
        side = own_side(study, self._keeping.own_names())
        line = self._document.node.line()
        people = {
            game.player(n.parent.position) for n in line if n.parent and n.grade and not n.reason
        }
        if side or game.player_count == 1 or not people:
            self._practise_side(side)
            return
        choices = [
            Command(tr("I played {}", name_of(study, player)), partial(self._claim, player))
            for player in sorted(people, reverse=True)
        ]
        offer(
            button, [*choices, Command(tr("Practise both sides"), partial(self._practise_side, 0))]
        )

    def practise(self, cards: Sequence[Card]) -> None:
        """Cards of the user's from the library. They join the deck."""
        with self._changing():
            self._deck.add([c for c in cards if stored_game(c.game).player_count == 2])
        self._practice.begin(Sitting(list(cards)))

    def remove(self) -> None:
        if (exercise := self._practice.exercise) and exercise.card:
            with self._changing():
                self._deck.add((), [exercise.card.key])
            self._practice.go_on()

    def _claim(self, player: int) -> None:
        study = self._document.study
        with self._changing():
            if name := study.players.get(player):
                names = self._keeping.own_names() or ()
                queries.set_own_names(self._keeping.library, [*names, name])
            else:
                claim(study, player)
                self._document.note_findings(study)
        self.take_from(study, self._document.node.line(), player)
        self._practise_side(player)

    def _practise_side(self, side: int) -> None:
        if cards := list(cards_of(self._document.game, self._document.node.line(), side)):
            self._practice.begin(Sitting(cards, is_own=bool(side)))
        else:
            self._panel.show_note(tr("The review found no mistake of yours."), "right")

    def _on_worked_again(self, found: dict[tuple[str, str], Card | None]) -> None:
        dropped = [key for key, card in found.items() if card is None]
        try:
            self._deck.add([*filter(None, found.values())], dropped)
        except PlyscopeError as error:
            self._panel.show_error(str(error))
            return
        self.practise_due()
        if dropped:
            cards = counted(len(dropped), "card")
            self._panel.show_note(
                tr("{} left the deck: at the true score, the move was fine.", cards)
            )

    @contextmanager
    def _changing(self) -> Iterator[None]:
        """Around each use of the deck's file."""
        try:
            yield
            cards, names = self._deck.read(), self._keeping.own_names()
            self.own = [card for card in cards if card.is_of(names)]
            self.unclaimed = len(cards) - len(self.own) if names is None else 0
        except PlyscopeError as error:
            self._panel.show_error(str(error))
        self.changed.emit()


def _worked_again(
    cards: Sequence[Card], stop: threading.Event, _: object
) -> dict[tuple[str, str], Card | None]:
    found: dict[tuple[str, str], Card | None] = {}
    for card in cards:
        with suppress(PlyscopeError):
            found[card.key] = None  # One whose move cannot be read is of no use.
            found[card.key] = worked_again(stored_game(card.game), card, stop)
    return found
