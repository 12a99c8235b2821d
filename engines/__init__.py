"""What the games are: rules, notations and compiled kernels. See docs/python.md."""

from typing import TYPE_CHECKING, Any

from engines.game import CHANCE
from engines.plain.checked import PlainGame
from engines.support.errors import PlyscopeError

if TYPE_CHECKING:
    from engines.catalog import make_game

__all__ = ["CHANCE", "PlainGame", "PlyscopeError", "make_game"]


def __getattr__(name: str) -> Any:
    """The catalogue imports NumPy and every game, which a small agent's process does without."""
    if name != "make_game":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from engines.catalog import make_game

    return make_game
