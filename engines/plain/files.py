"""The game that a `.py` file holds."""

import inspect
from functools import lru_cache
from pathlib import Path
from types import ModuleType
from typing import Any

from engines.game import Game
from engines.plain.checked import adapted
from engines.plain_game import PlainGame
from engines.support.errors import UserCodeError
from engines.support.files import user_path
from engines.support.settings import Value
from engines.support.translation import tr, translatable
from engines.support.user_code import fingerprint, is_code_file, load_module, own_class

_TEXTBOOK = translatable(
    "this game is in the form of Russell and Norvig's textbook. In Plyscope, initial is "
    "start(seed), to_move is player (1 or -1), actions is legal_moves, and result(state, move) is "
    "play. terminal_test and utility are together result(position): None until the end, and then "
    "the utility for player 1."
)
# By a method that gives the form away.
_FOREIGN = {
    "terminal_test": _TEXTBOOK,
    "utility": _TEXTBOOK,
    "getValidMoves": translatable(
        "this game is in the form of alpha-zero-general. In Plyscope, getInitBoard is start(seed), "
        "getValidMoves is legal_moves (the moves themselves), and getNextState is play. The "
        "position also says who moves, for player(position). getGameEnded is result: None until "
        "the end, and then 1, 0 for a draw, or -1, for player 1."
    ),
    "possible_moves": translatable(
        "this game is in the form of easyAI. In Plyscope, the state is a position and not self: "
        "start(seed) gives the first, possible_moves is legal_moves, make_move is play, which "
        "returns a new position, and current_player is player (1 or -1). is_over and scoring are "
        "together result(position): None until the end, and then the score for player 1."
    ),
}


def holds_game(module: ModuleType) -> bool:
    return bool(own_class(module, PlainGame) or own_class(module, Game))


def foreign_form(module: ModuleType) -> str:
    """For a file whose game is written for another library: how to turn it into one of ours."""
    classes = (each for each in vars(module).values() if isinstance(each, type))
    forms = (advice for each in classes for name, advice in _FOREIGN.items() if hasattr(each, name))
    advice = next(forms, "")
    return advice and tr(
        "{}: {} Derive the class from PlainGame, and use tuples in place of lists. "
        "`plyscope new game FILE` writes an example.",
        Path(module.__file__ or "").name,
        tr(advice),
    )


def game_type_of(path: Path, name: str) -> type[Game[Any, Any]]:
    """Runs the file. The class is the same for as long as the file is."""
    return _game_type(load_module(path), name)


@lru_cache(maxsize=64)
def _game_type(module: ModuleType, name: str) -> type[Game[Any, Any]]:
    path = Path(module.__file__ or "")
    found = own_class(module, PlainGame) or own_class(module, Game)
    if found is None or inspect.isabstract(found):
        if advice := found is None and foreign_form(module):
            raise UserCodeError("{}", advice)
        raise UserCodeError(
            "{}: there is no game here. A game is a class that derives from PlainGame; "
            "`plyscope new game FILE` writes one to start from.",
            path.name,
        )

    def reduce(game: Game[Any, Any]) -> tuple[Any, ...]:
        return _rebuilt, (str(user_path(str(path))), name, game.settings.changed())

    # The rules of a game that comes with Plyscope stay the same, however its code is tidied.
    rules = fingerprint(path) if is_code_file(name) else ""
    own = {"name": name, "file": path, "fingerprint": rules, "__reduce__": reduce}
    return type(found.__name__, (adapted(found),), own)


def _rebuilt(file: str, name: str, values: dict[str, Value]) -> Game[Any, Any]:
    """In another process, such as a worker of a cluster. `user_path` has the file sent there."""
    game_type = game_type_of(user_path(file), name)
    return game_type(game_type.read_settings(values))
