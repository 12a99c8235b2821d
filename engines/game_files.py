"""The game that a `.py` file holds. It runs in our process, but is first tried in another."""

import inspect
import time
from contextlib import closing, suppress
from functools import lru_cache
from pathlib import Path
from random import Random
from types import ModuleType
from typing import Any

from engines.board.source import BoardFile, is_board_game, looks_like_board_game
from engines.game import Game, ListableGame
from engines.plain.checked import PlainGame, adapted
from engines.plain.foreign import foreign_form
from engines.support.errors import PlyscopeError, UserCodeError
from engines.support.files import read_text, user_path
from engines.support.isolation.child import Link
from engines.support.settings import Value
from engines.support.user_code import (
    bases_in,
    file_version,
    fingerprint,
    is_code_file,
    load_module,
    loaded_text,
    own_class,
)

_TRIAL_GAMES, _TRIAL_SECONDS = 5, 0.2


def holds_game(path: Path, holds_more: bool = False) -> bool:
    """Raises UserCodeError for a file that may hold one, and does not load.

    In a file that `holds_more`, such as an agent, `play` and `result` may be mere helpers.
    """
    read_text(path)
    if looks_like_board_game(path, must_be_whole=holds_more):
        return _trial(path, {})
    return bool(bases_in(path) - {"Agent"}) and not foreign_form(path) and _trial(path, {})


def tried_game_type(path: Path, name: str, values: dict[str, str]) -> type[Game[Any, Any]]:
    """A file that hangs or crashes gives a message, and is never run in this process."""
    try:
        is_game = _trial(path, values)
    except UserCodeError as error:
        raise UserCodeError(foreign_form(path) or error) from None
    if not is_game:
        raise _no_game(path)
    return game_type_of(path, name)


def _trial(path: Path, values: dict[str, str]) -> bool:
    text = read_text(path)
    path = path.resolve()
    return _passed_trial(path, text, tuple(values.items()), file_version(path))


@lru_cache(maxsize=64)
def _passed_trial(path: Path, text: str, values: tuple[Any, ...], _version: object) -> bool:
    # The other process imports this module too, and should stay small.
    from engines.support.isolation.process import Process, ample_gigabytes

    with closing(Process(_Trial, path, ample_gigabytes(), is_quiet=True)) as process:
        return bool(process.load("run", path, text, dict(values)))


class _Trial:
    """Loads and plays the game in the other process."""

    def __init__(self, link: Link) -> None:
        pass

    def run(self, path: Path, text: str, values: dict[str, str]) -> bool:
        """Loads the game, and plays a little. An ordinary error in its rules is reported later."""
        if not _class_in(module := load_module(path, text)):
            return is_board_game(module) and _try_board_game(BoardFile(module, text), values)
        with suppress(PlyscopeError):
            game_type = _game_type(module, path.name)
            game = game_type(game_type.read_settings(values))
            if not isinstance(game, ListableGame):
                return True
            deadline = time.perf_counter() + _TRIAL_SECONDS
            for seed in range(_TRIAL_GAMES):
                for _ in game.random_moves(game.start(seed), Random(seed)):
                    if time.perf_counter() > deadline:
                        return True
        return True


def _try_board_game(file: BoardFile, values: dict[str, str]) -> bool:
    from engines.board.plain import PlainRules  # A small agent's process does without NumPy.

    with suppress(PlyscopeError):
        changed = file.settings_type().from_values(values).changed()
        plain = PlainRules(file, file.with_settings(changed))
        deadline = time.perf_counter() + _TRIAL_SECONDS
        for seed in range(_TRIAL_GAMES):
            for _ in plain.random_game(Random(seed)):
                if time.perf_counter() > deadline:
                    return True
    return True


def game_type_of(path: Path, name: str) -> type[Game[Any, Any]]:
    """Runs the file. The class is the same for as long as the file is."""
    return _game_type(load_module(path), name)


def _class_in(module: ModuleType) -> type | None:
    return own_class(module, PlainGame) or own_class(module, Game)


def _no_game(path: Path) -> UserCodeError:
    if advice := foreign_form(path):
        return UserCodeError(advice)
    return UserCodeError(
        "{}: there is no game here. A board game is the four functions start, legal_moves, play "
        "and result, and any other game is a class that derives from PlainGame. `plyscope new "
        "board FILE` and `plyscope new game FILE` write one to start from.",
        path.name,
    )


@lru_cache(maxsize=64)
def _game_type(module: ModuleType, name: str) -> type[Game[Any, Any]]:
    path = Path(module.__file__ or "")
    found = _class_in(module)
    text = loaded_text(path)
    if found is None and is_board_game(module):
        from engines.board.game import board_game_type  # It imports NumPy.

        found = board_game_type(BoardFile(module, text))
    if found is None or inspect.isabstract(found):
        raise _no_game(path)

    def reduce(game: Game[Any, Any]) -> tuple[Any, ...]:
        return _rebuilt, (str(user_path(str(path))), text, name, game.settings.changed())

    # The rules of a game that comes with Plyscope stay the same, however its code is tidied.
    rules = fingerprint(path) if is_code_file(name) else ""
    own = {"name": name, "file": path, "fingerprint": rules, "__reduce__": reduce}
    return type(found.__name__, (adapted(found),), own)


def _rebuilt(file: str, text: str, name: str, values: dict[str, Value]) -> Game[Any, Any]:
    """In another process, with the rules as they were loaded, even if the file has changed since.

    For a worker of a cluster, `user_path` has the file and its modules sent there.
    """
    game_type = _game_type(load_module(user_path(file), text), name)
    return game_type(game_type.read_settings(values))
