"""What the games are: rules, notations and compiled kernels. See docs/python.md."""

from engines.catalog import make_game
from engines.game import CHANCE
from engines.plain_game import PlainGame
from engines.support.errors import PlyscopeError

__all__ = ["CHANCE", "PlainGame", "PlyscopeError", "make_game"]
