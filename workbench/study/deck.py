"""The deck: a person's mistakes, which come back at growing intervals (Leitner's boxes)."""

import threading
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

from engines.game import Game, Step
from workbench.study.grades import grade, is_good_answer, is_mistake
from workbench.study.home import KeptList, typed
from workbench.study.review import apply_review, review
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

    @property
    def key(self) -> tuple[str, str]:
        return self.game, self.position


def _card_of(record: Any) -> Card:
    texts = dict.fromkeys(("game", "position", "played", "reason", "rules", "terms"), str)
    fields = typed({"rules": "", "terms": "", **record}, **texts, answers=list, streak=int, due=int)
    card = Card(**fields)
    if not (
        card.answers
        and all(type(a) is str for a in card.answers)
        and card.streak >= 0 <= card.due < 2**40
    ):
        raise ValueError
    return card


def cards_of(game: Game[Any, Any], line: Sequence[Node]) -> Iterator[Card]:
    """The mistakes of a reviewed two-player game, but for those that an agent made."""
    for node in line if game.player_count == 2 else ():
        before, graded = node.parent, node.grade
        if not (before and before.review and graded and is_mistake(graded)) or node.reason:
            continue
        analysis = before.review.analysis
        moves = (each.move for each in analysis.candidates)
        good = (
            m for m in moves if is_good_answer(analysis, grade(game, analysis, m, explains=False))
        )
        answers = [game.move_text(move) for move in dict.fromkeys([graded.better, *good])]
        reason = graded.reason.text if graded.reason else ""
        position, played = game.text(before.position), game.move_text(node.move)
        rules, terms = game.fingerprint, game.terms(before.position)
        yield Card(game.spec, position, answers, played, reason, rules=rules, terms=terms)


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
    return next((new._replace(position=card.position) for new in cards_of(game, line)), None)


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
                known[card.key] = card._replace(streak=old.streak, due=old.due)
            cards[:] = known.values()
        return len(known) - count

    def answer(self, card: Card, is_right: bool, now: float) -> int:
        """Returns the seconds until it is due again."""
        streak = card.streak + 1 if is_right else 0
        interval = INTERVALS[min(streak, len(INTERVALS) - 1)]
        with self.changing() as cards:
            later = card._replace(streak=streak, due=int(now) + interval)
            cards[:] = (later if each.key == card.key else each for each in cards)
        return interval
