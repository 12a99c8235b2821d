"""Opening a run whose game may be a class in a notebook, which no catalogue lists."""

import logging
from contextlib import suppress
from pathlib import Path
from typing import Any

from agents.runs.run import Run
from engines.catalog import GAMES
from engines.game import Game
from engines.plain.checked import CheckedGame
from engines.support.errors import FileError, PlyscopeError
from engines.support.files import read_json
from engines.support.spec import parse_spec
from engines.support.translation import tr


def opened_run(folder: Path, game: Game[Any, Any] | None) -> Run:
    """Open a run with the user's `game`, or else with the listed game that it names."""
    if game is None and (name := _game_name(folder)) and name not in GAMES:
        raise FileError(
            "{}: this run needs your game {}; give its class or file to open_run as game=",
            folder,
            name,
        )
    return Run.open(folder, game)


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
