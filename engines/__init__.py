"""What the games are: rules, notations and compiled kernels. See docs/python.md."""

from engines.catalog import make_game
from engines.support.errors import PlyscopeError

__all__ = ["PlyscopeError", "make_game"]
