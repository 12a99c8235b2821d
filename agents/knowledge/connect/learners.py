"""PPO and evolution for the Connect games: the general learners, on this game's features."""

from typing import Any, ClassVar

from agents.knowledge.connect.features import LineModel
from agents.learning.genetic.plain_games import PlainGenetic, PlainGeneticAgent
from agents.learning.metrics import MATCH_METRICS
from agents.learning.ppo.plain_games import PlainPpo, PlainPpoAgent
from engines.two_player import LineGame


class _OnLines:
    needs: ClassVar[type] = LineGame
    model_type: ClassVar[Any] = LineModel
    networks: ClassVar[Any] = {LineModel.network: "agents.knowledge.connect.features:LineModel"}
    test_metrics: ClassVar[Any] = MATCH_METRICS


class ConnectPpo(_OnLines, PlainPpo):
    pass


class ConnectGenetic(_OnLines, PlainGenetic):
    pass


class ConnectPpoAgent(_OnLines, PlainPpoAgent):
    pass


class ConnectGeneticAgent(_OnLines, PlainGeneticAgent):
    pass
