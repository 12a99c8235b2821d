"""AlphaZero as it is known before it runs: its presets and metrics, for each kind of game."""

from collections.abc import Mapping
from typing import Any, ClassVar

import numpy as np

from agents.jobs.heartbeat import Heartbeat
from agents.learning.alphazero.plain_search import searching_player
from agents.learning.alphazero.saved_games import finished_games
from agents.learning.alphazero.settings import (
    AlphaZeroSettings,
    LoopSettings,
    PlainAlphaZeroSettings,
)
from agents.learning.batch.build import check_batch
from agents.learning.batch.settings import OPPONENT_METRICS
from agents.learning.metrics import ENTROPY, GAMES_PER_SECOND, Metric
from agents.learning.plain_games import PlainAlgorithm
from agents.learning.players import Player, searching
from agents.learning.trainer import (
    AgentMaker,
    Algorithm,
    Context,
    Trainer,
    buffer_size,
    game_length_factor,
    test_games,
)
from agents.models.architecture import BOARD_NETWORKS, SIZES, is_own
from agents.models.blueprint import Blueprint, check_board_network, observer_for
from agents.models.move_model import PolicyValueModel
from engines.board.game import BoardGame
from engines.game import ListableGame
from engines.plain_game import PythonGame
from engines.support.errors import at_place
from engines.support.files import user_path
from engines.support.settings import Value
from engines.two_player import TwoPlayerGame

_WITHOUT_CAPS: dict[str, Value] = {
    "width": 96,
    "simulations": 48,
    "full_share": 1.0,
    "buffer": 400_000,
}
# torch judges positions far more slowly than the pattern network does, so a step plays less.
_FOR_TORCH: dict[str, Value] = {
    "games": 128,
    "simulations": 24,
    "full_share": 1.0,
    "batch_size": 256,
    "learning_rate": 0.002,
    "buffer": 50_000,
    "test_games": 40,
    "test_simulations": 16,
}


def _for_a_board(game: BoardGame, usual: AlphaZeroSettings) -> dict[str, Value]:
    """It may have more moves than a search has simulations, and Gumbel's search needs few."""
    simulations = max(16, usual.simulations // 4 + game.usual_moves // 3)
    fitted: dict[str, Value] = {
        "root_search": "gumbel",
        "simulations": simulations,
        "full_share": 1,
    }
    if not game.has_many_moves:
        return fitted
    # Careful self-play would soon draw every game. From the results of bolder games, the network
    # learns where an opponent is likely to go wrong.
    bolder = {"trace_decay": 1, "cooling_plies": min(1_000, game.usual_plies * 5 // 4)}
    return fitted | bolder | {"width": max(64, usual.width // 2)}


def _check(game: ListableGame[Any, Any], settings: LoopSettings, make_agent: AgentMaker) -> None:
    check_batch(game, settings, make_agent)
    if settings.warm_start:
        with at_place("warm_start"):
            finished_games(game, user_path(settings.warm_start))


def _trainer(
    game: ListableGame[Any, Any],
    settings: AlphaZeroSettings | PlainAlphaZeroSettings,
    context: Context,
) -> Trainer:
    from agents.learning.alphazero.trainer import AlphaZeroTrainer

    observer = observer_for(game, settings.architecture)
    blueprint = Blueprint("alphazero", observer, settings.architecture, row_model=PolicyValueModel)
    return AlphaZeroTrainer(blueprint, settings, context)


class AlphaZero(Algorithm[TwoPlayerGame[Any], AlphaZeroSettings]):
    name = "alphazero"
    title = "AlphaZero"
    description = "A network guides a tree search, and learns from what the search finds."
    explanation = (
        "A network looks at a position and gives a prior for each move and a value. It guides a "
        "tree search, whose visits are a better policy than the prior was. The learner plays "
        "against itself with that search, then trains the network to predict the visits and the "
        "outcome. A better network makes a better search, which teaches a better network.",
    )
    settings_type = AlphaZeroSettings
    needs = TwoPlayerGame
    presets: ClassVar = {
        "quick": {"minutes": 1, "width": 64, "games": 384, "simulations": 24, "buffer": 100_000},
        "standard": {"width": 128, "simulations": 128, "full_share": 0.25, "buffer": 800_000},
        "strong": {"minutes": 60, "width": 256, "simulations": 96, "buffer": 1_000_000},
        "classic": {
            "network": "resnet",
            "minutes": 0,
            "iterations": 50,
            "games": 20,
            "epochs": 10,
            "simulations": 50,
            "learning_rate": 1e-3,
            "halving_step": 0,
            "batch_size": 64,
            "buffer": 10_000,
            "averaging": 0,
            "opening_plies": 0,
            "trace_decay": 1,
            "test_games": 20,
            "test_simulations": 12,
        },
    }
    own_metrics = (
        Metric(
            "policy_loss",
            "policy loss",
            "Loss",
            False,
            "The cross-entropy between the network's priors and the search's visits. It cannot "
            "reach zero while several moves are equally good.",
        ),
        Metric(
            "value_loss",
            "value loss",
            "Loss",
            False,
            "The mean squared gap between the network's value and its target.",
        ),
        Metric(
            "gate_score",
            "at the gate",
            "Score",
            True,
            "With gating: the new network's score against the one that plays the games.",
        ),
        Metric(
            "entropy",
            "entropy",
            ENTROPY,
            None,
            "How widely the search spreads its visits: ln n is evenly over n moves, and 0 all on "
            "one. The policy learns from that spread.",
        ),
        *OPPONENT_METRICS,
        GAMES_PER_SECOND,
    )

    @classmethod
    def fitted(cls, game: TwoPlayerGame[Any], usual: AlphaZeroSettings) -> dict[str, Value]:
        slowness = game_length_factor(game) if usual.network == "pattern" else 1
        # Playout caps have been tuned only in a short game.
        plainer = _WITHOUT_CAPS if slowness > 1 and usual.full_share < 1 else {}
        if isinstance(game, BoardGame) and usual.network == "pattern":
            plainer = _for_a_board(game, usual)
        return {
            **plainer,
            "games": max(2, usual.games // max(slowness, game.cost)),
            "test_games": test_games(game, usual, slowness),
            "opening_plies": usual.opening_plies * (1 + slowness) // 2,
            "discount": game.discount,
            "buffer": buffer_size(game, int(plainer.get("buffer", usual.buffer))),
        }

    @classmethod
    def settings_from(
        cls, game: TwoPlayerGame[Any], values: Mapping[str, Any]
    ) -> AlphaZeroSettings:
        network = str(values.get("network", "")).lower()
        is_small = str(values.get("preset")).lower() not in ("strong", "classic")
        if is_small and (network in ("cnn", "mlp", "local") or is_own(network)):
            values = {**_FOR_TORCH, **values}
        return super().settings_from(game, values)

    @classmethod
    def fitted_to(cls, architecture: Mapping[str, Any]) -> dict[str, Value]:
        network = str(architecture.get("body", architecture.get("network")))
        if network not in BOARD_NETWORKS:
            return {}
        return {"network": network} | {n: architecture[n] for n in SIZES if n in architecture}

    @classmethod
    def check(
        cls, game: TwoPlayerGame[Any], settings: AlphaZeroSettings, make_agent: AgentMaker
    ) -> None:
        check_board_network(game, settings.network)
        _check(game, settings, make_agent)

    @classmethod
    def trainer(
        cls, game: TwoPlayerGame[Any], settings: AlphaZeroSettings, context: Context
    ) -> Trainer:
        return _trainer(game, settings, context)

    @classmethod
    def player(
        cls, model: Any, settings: AlphaZeroSettings, rng: np.random.Generator, heartbeat: Heartbeat
    ) -> Player:
        return searching(model, settings.test_simulations, rng, heartbeat)


class PlainAlphaZero(PlainAlgorithm[PlainAlphaZeroSettings]):
    name, title, description = AlphaZero.name, AlphaZero.title, AlphaZero.description
    explanation = (
        *AlphaZero.explanation,
        "In a plain game the network sees the game's features. Where chance decides, each "
        "simulation draws one outcome, so a move's value is the mean over its luck.",
    )
    settings_type = PlainAlphaZeroSettings
    own_metrics = AlphaZero.own_metrics
    _USUAL: ClassVar[dict[str, Value]] = {
        "exploration": 0.5,
        "trace_decay": 0.95,
        "cooling_plies": 10,
        "epochs": 6,
        "batch_size": 128,
        "learning_rate": 0.002,
        "buffer": 20_000,
        "averaging": 0.5,
        "opening_plies": 0,
        "test_games": 40,
        "test_simulations": 4,
    }
    presets: ClassVar = {
        "quick": _USUAL | {"minutes": 1},
        "standard": _USUAL,
        "strong": _USUAL
        | {
            "minutes": 60,
            "hidden": 128,
            "buffer": 200_000,
            "test_games": 100,
        },
    }

    @classmethod
    def fitted(cls, game: PythonGame, usual: PlainAlphaZeroSettings) -> dict[str, Value]:
        """A step stays short, and a game with more moves gets more simulations."""
        survey = game.survey
        more = 4 if usual.hidden > 64 else 1
        simulations = more * max(8, min(32, 3 * survey.most_moves))
        games = max(4, min(128, 40_000 * more // (simulations * max(1, survey.longest))))
        return super().fitted(game, usual) | {"games": games, "simulations": simulations}

    @classmethod
    def check(
        cls, game: PythonGame, settings: PlainAlphaZeroSettings, make_agent: AgentMaker
    ) -> None:
        super().check(game, settings, make_agent)
        _check(game, settings, make_agent)

    @classmethod
    def trainer(
        cls, game: PythonGame, settings: PlainAlphaZeroSettings, context: Context
    ) -> Trainer:
        return _trainer(game, settings, context)

    @classmethod
    def player(
        cls,
        model: Any,
        settings: PlainAlphaZeroSettings,
        rng: np.random.Generator,
        heartbeat: Heartbeat,
    ) -> Player:
        return searching_player(model, settings.test_simulations, rng, heartbeat)
