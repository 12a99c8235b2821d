"""Reviewing the library's games, and finding the user's mistakes in them."""

import threading
from collections.abc import Collection, Sequence
from functools import partial

from workbench.library import store
from workbench.library.store import Library
from workbench.study.deck import Card, cards_of
from workbench.study.merging import absorb
from workbench.study.players import own_side
from workbench.study.review import Graded, review
from workbench.study.sitting import MOST_CARDS
from workbench.study.tree import Study


def review_game(library: Library, game: int, stop: threading.Event) -> Study:
    """What is graded before `stop` is kept, and so are any edits that were made meanwhile."""
    study, _ = store.read(library, game)
    for node, finding in review(study.game, study.root.main_line(), stop=stop):
        Graded.of(study.game, node, finding).apply()
    return store.change(library, game, partial(absorb, other=study))


def cards_of_kind(
    library: Library, games: Sequence[int], kind: str, own_names: Collection[str] | None
) -> list[Card]:
    """Enough of the user's for one sitting, from the first of these games on."""
    cards: dict[tuple[str, str], Card] = {}
    for game in games:
        study, _ = store.read(library, game)
        own = cards_of(study.game, study.root.main_line(), own_side(study, own_names))
        cards |= {card.key: card for card in own if card.kind == kind}
        if len(cards) >= MOST_CARDS:
            break
    return list(cards.values())[:MOST_CARDS]
