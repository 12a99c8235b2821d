"""Opening a run whose game may be a class in a notebook, which no catalogue lists."""

from contextlib import suppress
from pathlib import Path
from typing import Any

from agents.runs.run import Run
from engines.catalog import GAMES
from engines.game import Game
from engines.support.errors import FileError, PlyscopeError
from engines.support.files import read_json
from engines.support.spec import parse_spec


def opened_run(folder: Path, game: Game[Any, Any] | None) -> Run:
    """Open a run with the user's `game`, or else with the listed game that it names."""
    if game is None and (name := _game_name(folder)) and name not in GAMES:
        raise FileError(
            "{}: this run needs your game {}; give its class or file to open_run as game=",
            folder,
            name,
        )
    return Run.open(folder, game)


def _game_name(folder: Path) -> str:
    """It is empty if the run cannot be read. `Run.open` then says why."""
    with suppress(PlyscopeError, KeyError, TypeError, AttributeError):
        return parse_spec(read_json(folder / "run.json")["game"])[0]
    return ""
