"""Every game, by name."""

from os import PathLike
from typing import Any

import resources
from engines.adapters.openspiel import OpenSpiel
from engines.backgammon.game import Backgammon
from engines.blocks.game import Blocks
from engines.burst.game import Burst
from engines.connect.game import Connect, ConnectFour, ConnectThree, TicTacToe
from engines.debate.game import Debate
from engines.game import Game
from engines.game_files import game_type_of, tried_game_type
from engines.orbs.game import Orbs
from engines.plain.checked import GameSource, adapted, as_game
from engines.support.errors import SettingError
from engines.support.files import user_path
from engines.support.registry import Registry
from engines.support.spec import parse_spec
from engines.support.user_code import is_code_file
from engines.textbook.bandit import Bandit
from engines.textbook.gridworld import Cliff, Gridworld
from engines.textbook.tree_game import TreeGame

EXAMPLES_FOLDER = resources.FOLDER / "games"
_EXAMPLES = ("othello", "gomoku", "breakthrough", "nim", "pig", "2048")


def _examples() -> list[type[Game[Any, Any]]]:
    files = (game_type_of(EXAMPLES_FOLDER / f"{name}.py", name) for name in _EXAMPLES)
    return [*files, TreeGame, Gridworld, Cliff, Bandit, OpenSpiel]


GAMES: Registry[Game[Any, Any]] = Registry(
    "game",
    Game,
    ConnectFour,
    ConnectThree,
    TicTacToe,
    Connect,
    Burst,
    Blocks,
    Orbs,
    Backgammon,
    Debate,
    later=_examples,
    adapt=adapted,
)


def make_game(spec: GameSource) -> Game[Any, Any]:
    """The game that a user names: `connect4`, `connect:rows=5`, `pig.py`, or a `PlainGame`."""
    if not isinstance(spec, str | PathLike):
        return as_game(spec)
    name, values = parse_spec(str(spec))
    path = user_path(name)
    if is_code_file(name) and (name not in GAMES.files or path.exists()):
        name = path.name  # What is stored names no folder, so that it opens on any machine.
        game = _made(tried_game_type(path, name, values), values)
        GAMES.files[name] = type(game)
        return game
    return _made(GAMES[name], values)


def stored_game(spec: str) -> Game[Any, Any]:
    """The game that a study or a run names. This never runs a file."""
    name, values = parse_spec(spec)
    if is_code_file(name) and name not in GAMES.files:
        raise SettingError(
            "this needs the game {0}, which is not loaded. Open that file first or, in a "
            "terminal, add --game {0}",
            name,
        )
    return _made(GAMES[name], values)


def _made(game_type: type[Game[Any, Any]], values: dict[str, str]) -> Game[Any, Any]:
    return game_type(game_type.read_settings(values))
