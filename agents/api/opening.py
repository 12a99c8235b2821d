"""Opening a run whose game may be a class in a notebook, which no catalogue lists."""

import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from agents.runs.run import Run
from engines.catalog import GAMES
from engines.game import Game
from engines.plain.checked import CheckedGame
from engines.support.errors import FileError, PlyscopeError
from engines.support.files import read_json
from engines.support.settings import Settings
from engines.support.spec import parse_spec
from engines.support.translation import tr

_listing = threading.Lock()


def opened_run(folder: Path, game: Game[Any, Any] | None) -> Run:
    """Open a run with the user's `game`, or else with the listed game that it names."""
    name = _game_name(folder)
    if game is None:
        if name and name not in GAMES:
            raise FileError(
                "{}: this run needs your game {}; give its class or file to open_run as game=",
                folder,
                name,
            )
        return Run.open(folder)
    if name and name != game.name:
        raise FileError("{}: this is a run of {}, not of {}", folder, name, game.name)
    with _listed(game):
        return Run.open(folder)


def warn_of_namesake(game: Game[Any, Any]) -> None:
    """A run stores only its game's name, so a user's class Pig would pass for our own pig."""
    if not isinstance(game, CheckedGame) or game.file or game.name not in GAMES:
        return
    if getattr(GAMES[game.name], "rules_type", None) is not game.rules_type:
        message = tr(
            "a listed game is also named {}. This run opens with that game's rules, unless you "
            "give yours to open_run as game=. Another name for your class avoids this",
            game.name,
        )
        logging.getLogger("plyscope").warning("plyscope: %s", message)


def _game_name(folder: Path) -> str:
    """It is empty if the run cannot be read. `Run.open` then says why."""
    with suppress(PlyscopeError, KeyError, TypeError, AttributeError):
        return parse_spec(read_json(folder / "run.json")["game"])[0]
    return ""


@contextmanager
def _listed(game: Game[Any, Any]) -> Iterator[None]:
    """Let the catalogue give this very object, whose class may need arguments that we lack."""

    def build(_: type, settings: Settings) -> Game[Any, Any]:
        return game if settings == game.settings else type(game)(settings)

    with _listing:
        before = GAMES.files.get(game.name)
        GAMES.files[game.name] = type(type(game).__name__, (type(game),), {"__new__": build})
        try:
            yield
        finally:
            del GAMES.files[game.name]
            if before:
                GAMES.files[game.name] = before
