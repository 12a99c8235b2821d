"""Why a piece of Python cannot be compiled."""

from engines.support.errors import PlyscopeError, UserCodeError


class NotCompilableError(UserCodeError):
    """It names the user's line, and says what to write instead."""


class Unsupported(PlyscopeError):
    """The same, before the line is known."""


class Unreachable(Exception):
    """The code that was being written has ended, by a jump or by giving up."""
