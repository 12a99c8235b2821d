"""What a learner's settings say of its network. This much is known without torch."""

from dataclasses import dataclass
from typing import Any

from agents.models.architecture import Architecture, is_own
from agents.models.board_observer import BoardObserver
from agents.models.move_model import MoveModel
from agents.models.numbered_observer import NumberedObserver
from agents.models.observer import AnyObserver, FeatureObserver
from engines.game import ListableGame
from engines.plain_game import PythonGame
from engines.support.errors import SettingError
from engines.two_player import TwoPlayerGame


@dataclass(frozen=True)
class Blueprint:
    algorithm: str
    observer: AnyObserver
    architecture: Architecture
    gives_values: bool = False  # The scores are Q.
    row_model: type[MoveModel] = MoveModel  # what plays the network, if it takes rows


def observer_for(game: ListableGame[Any, Any], architecture: Architecture) -> AnyObserver:
    """Our own networks see more of a plain game than its observation: where each move leads."""
    if isinstance(game, TwoPlayerGame):
        if architecture.history and not game.remembers_moves:
            raise SettingError("history: a position of {} does not know its moves", game.name)
        if architecture.history and architecture.body not in ("pattern", "cnn", "mlp"):
            raise SettingError("history: only the networks pattern, cnn and mlp take it")
        check_board_network(game, architecture.body)
        return BoardObserver(game, architecture.history)
    if isinstance(game, PythonGame) and not is_own(architecture.body):
        return FeatureObserver(game, has_head=True)
    return NumberedObserver(game)


def check_board_network(game: ListableGame[Any, Any], network: str) -> None:
    if network in ("cnn", "resnet", "local") and not isinstance(game, TwoPlayerGame):
        raise SettingError("network: {} needs a compiled board game", network)
    if network == "local" and isinstance(game, TwoPlayerGame) and not game.encoding.moves_are_cells:
        raise SettingError("network: local needs a game in which each move is a cell")


def users_observer(game: ListableGame[Any, Any]) -> BoardObserver | NumberedObserver:
    """A user's code sees the game's `observation`, and nothing more."""
    return BoardObserver(game) if isinstance(game, TwoPlayerGame) else NumberedObserver(game)
