"""Which side of a game was the user's."""

from collections.abc import Collection

from engines.support.translation import tr, translatable
from workbench.study.titles import HUMAN
from workbench.study.tree import Study

_YOU = translatable("You")


def person_in(study: Study) -> int:
    """The one side that was played here by a person, or that is called "You". Or else 0."""
    seats = list(study.seats.items())[: study.game.player_count]
    sides = {player for player, spec in seats if spec == HUMAN}
    if len(sides) != 1:
        sides = {player for player, name in study.players.items() if name in (_YOU, tr(_YOU))}
    return sides.pop() if len(sides) == 1 else 0


def own_side(study: Study, own_names: Collection[str] | None) -> int:
    """0 if the user did not play, or has not said."""
    named = (player for player, name in study.players.items() if name in (own_names or ()))
    return person_in(study) or max(named, default=0)


def claim(study: Study, player: int) -> bool:
    """The user says that they played this side, which has no name."""
    others = {p: name for p, name in study.players.items() if name not in (_YOU, tr(_YOU))}
    study.players = others | {player: tr(_YOU)}
    return True
