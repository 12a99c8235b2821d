"""PPO and evolution for the Connect games: the general learners, on this game's features."""

from typing import Any, ClassVar

from agents.knowledge.connect.features import LineModel, LineObserver
from agents.learning.genetic.plain_games import PlainGenetic, PlainGeneticAgent
from agents.learning.metrics import MATCH_METRICS
from agents.learning.ppo.algorithm import BoardPpo
from agents.learning.ppo.settings import BoardPpoSettings
from agents.models.architecture import BOARD_NETWORKS
from agents.models.blueprint import Blueprint
from agents.models.move_model import MoveModel
from engines.support.errors import SettingError
from engines.support.settings import setting
from engines.two_player import LineGame, TwoPlayerGame

_NETWORKS = {LineModel.network: "agents.knowledge.connect.features:LineModel"}


class ConnectPpoSettings(BoardPpoSettings):
    network: str = setting(
        "mlp",
        "mlp has two layers, and linear is a weighted sum. pattern sums an embedding for each line "
        "of cells; cnn has two convolutions; resnet has two residual blocks; local scores each "
        "cell by its neighbours.",
        choices=(*BOARD_NETWORKS, "linear"),
        or_file=True,
    )
    line_features: bool = setting(
        True, "mlp and linear see a dozen facts about each move's lines, in place of the board."
    )

    def check(self) -> None:
        super().check()
        if self.network == "linear" and not self.line_features:
            raise SettingError("network=linear needs line_features")


class ConnectPpo(BoardPpo):
    needs = LineGame
    settings_type = ConnectPpoSettings
    networks = _NETWORKS

    @classmethod
    def blueprint(cls, game: TwoPlayerGame[Any], settings: BoardPpoSettings) -> Blueprint:
        assert isinstance(game, LineGame) and isinstance(settings, ConnectPpoSettings)
        if settings.line_features and settings.network in ("mlp", "linear"):
            return Blueprint(
                cls.name, LineObserver(game), settings.architecture, row_model=LineModel
            )
        return super().blueprint(game, settings)


class ConnectGenetic(PlainGenetic):
    needs = LineGame
    model_type: ClassVar[type[MoveModel]] = LineModel
    networks = _NETWORKS
    test_metrics = MATCH_METRICS


class ConnectGeneticAgent(PlainGeneticAgent):
    needs = LineGame
