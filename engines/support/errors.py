"""The errors that bad input raises. Each message is one line that names the cause and the place."""

from collections.abc import Iterator
from contextlib import contextmanager

from engines.support.translation import tr


class PlyscopeError(Exception):
    """Something that the user can mend, to be shown as a message and never as a traceback."""

    def __init__(self, template: object = "", *values: object) -> None:
        """The message is translated and filled in, as by `tr`."""
        super().__init__(tr(str(template), *values))


class NotationError(PlyscopeError, ValueError):
    """Text that does not spell a position or a move."""


class AmbiguousTextError(NotationError):
    """Text that could be read in more than one way."""


class IllegalMoveError(PlyscopeError, ValueError):
    """A move that the rules forbid in this position."""


class ImpossiblePositionError(PlyscopeError, ValueError):
    """A well-formed board that breaks the rules."""


class SettingError(PlyscopeError, ValueError):
    """An unknown game, agent or setting, or a value out of bounds."""


class FileError(PlyscopeError):
    """A file that cannot be read or written, or does not hold what it should."""


class UnknownGameError(FileError):
    """A file that cannot be read as the game that it looks like, or that looks like none."""


class UserCodeError(PlyscopeError):
    """A fault in a game or an agent that the user wrote."""


class MissingCodeError(PlyscopeError):
    """A model or a run needs a user's file that the user has not named."""


class NoAgentError(UserCodeError):
    """A file that was to hold an agent, and holds none."""


class AgentError(UserCodeError):
    """An agent raised an error, chose an illegal move or overran its time."""


class LostProcessError(AgentError):
    """A user's code hung, crashed or took too much memory, so its process is gone."""


def quoted(text: object, limit: int = 40) -> str:
    """User text made fit for a one-line message: shortened, with control characters escaped."""
    shown = str(text)
    return repr(shown if len(shown) <= limit else shown[: limit - 1] + "…")


@contextmanager
def at_place(place: object) -> Iterator[None]:
    """Begin the message of any error from within with where it happened."""
    try:
        yield
    except PlyscopeError as error:
        raise type(error)(f"{place}: {error}") from None
