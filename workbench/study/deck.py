"""The deck: a person's mistakes, which come back at growing intervals (Leitner's boxes)."""

import threading
from collections.abc import Callable, Collection, Iterator, Sequence
from typing import Any, NamedTuple

from engines.game import Game, Step
from workbench.study.grades import grade, is_good_answer
from workbench.study.home import KeptList, typed
from workbench.study.mistakes import kind_of, mistakes_in
from workbench.study.players import own_side
from workbench.study.review import apply_review, review
from workbench.study.sentences import explanation
from workbench.study.tree import Node, Study

_DAY = 86_400
# Until a card is due again, in seconds, by the right answers in a row.
INTERVALS = (600, *(days * _DAY for days in (1, 3, 7, 16, 35, 90)))


class Card(NamedTuple):
    game: str
    position: str
    answers: list[str]  # the best first
    played: str
    reason: str
    streak: int = 0
    due: int = 0  # in seconds since 1970
    rules: str = ""  # the fingerprint of a game that comes from a file
    terms: str = ""  # as the game's `terms` were when it was made
    kind: str = ""  # of mistake
    player: str = ""  # whose it was, if it was not known whether that is the user

    def is_of(self, own_names: Collection[str] | None) -> bool:
        return not self.player or self.player in (own_names or ())

    @property
    def key(self) -> tuple[str, str]:
        return self.game, self.position


def _card_of(record: Any) -> Card:
    optional = dict.fromkeys(("rules", "terms", "kind", "player"), "")
    texts = dict.fromkeys(("game", "position", "played", "reason", *optional), str)
    fields = typed({**optional, **record}, **texts, answers=list, streak=int, due=int)
    card = Card(**fields)
    if not (
        card.answers
        and all(type(a) is str for a in card.answers)
        and card.streak >= 0 <= card.due < 2**40
    ):
        raise ValueError
    return card


def cards_of(game: Game[Any, Any], line: Sequence[Node], side: int = 0) -> Iterator[Card]:
    """That side's mistakes, or everybody's, in the order of the game."""
    for before, node in mistakes_in(line):
        assert before.review and node.grade
        if side and game.player(before.position) != side:
            continue
        analysis = before.review.analysis
        moves = (each.move for each in analysis.candidates)
        good = (
            m for m in moves if is_good_answer(analysis, grade(game, analysis, m, explains=False))
        )
        answers = [game.move_text(move) for move in dict.fromkeys([node.grade.better, *good])]
        reason = node.grade.reason.text if node.grade.reason else explanation(game, node)
        position, played = game.text(before.position), game.move_text(node.move)
        card = Card(game.spec, position, answers, played, reason, kind=kind_of(game, node))
        yield card._replace(rules=game.fingerprint, terms=game.terms(before.position))


def own_cards(
    study: Study, line: Sequence[Node], own_names: Collection[str] | None
) -> Iterator[Card]:
    """The cards that a reviewed line adds to the deck.

    If the user's side is not known, each card has its player's name, if any.
    """
    game = study.game
    side = own_side(study, own_names)
    for before, node in mistakes_in(line) if game.player_count == 2 else ():
        name = "" if side else study.players.get(game.player(before.position), "")
        if not node.reason:  # An agent's move is no mistake of the user's.
            yield from (card._replace(player=name) for card in cards_of(game, [node], side))


def is_outdated(game: Game[Any, Any], card: Card) -> bool:
    """Whether it was made without regard to what its position is played for."""
    return card.terms != game.terms(game.parse_stored(card.position))


def worked_again(game: Game[Any, Any], card: Card, stop: threading.Event) -> Card | None:
    """With the answers of a new review. None if the move that was played was no mistake."""
    position = game.parse_stored(card.position)
    move = game.parse_move(position, card.played)
    study = Study.from_steps(game, [Step(None, position), Step(move, game.play(position, move))])
    line = list(study.root.onward())
    for node, finding in review(game, line, stop=stop):
        apply_review(game, node, finding)
    new = next(cards_of(game, line), None)
    return new and new._replace(position=card.position, player=card.player)


class Deck(KeptList[Card]):
    def __init__(self, warn: Callable[[str], None]) -> None:
        super().__init__("deck", _card_of, warn)

    def add(self, new: Sequence[Card], dropped: Sequence[tuple[str, str]] = ()) -> int:
        """A known card takes the newer answers and keeps its schedule. Counts the new ones."""
        if not (new or dropped):
            return 0
        with self.changing() as cards:
            known = {card.key: card for card in cards if card.key not in dropped}
            count = len(known)
            for card in new:
                old = known.get(card.key, card)
                player = old.player and card.player  # It stays the user's, if it was.
                known[card.key] = card._replace(streak=old.streak, due=old.due, player=player)
            cards[:] = known.values()
        return len(known) - count

    def answer(self, card: Card, is_right: bool, now: float) -> int:
        """Returns the seconds until it is due again, or 0 if its schedule stays as it is.

        A right answer before a card is due proves little, so it does not count.
        """
        interval = 0
        with self.changing() as cards:
            for index, own in enumerate(cards):
                if own.key == card.key and (own.due <= now or not is_right):
                    streak = own.streak + 1 if is_right else 0
                    interval = INTERVALS[min(streak, len(INTERVALS) - 1)]
                    cards[index] = own._replace(streak=streak, due=int(now) + interval)
        return interval
