"""AlphaZero in a plain game, without torch: its settings, its model and its agent."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, ClassVar

import numpy as np

from agents.agent import Budget
from agents.jobs.heartbeat import Heartbeat
from agents.learning.agent import LearnedSearchSettings, named_model
from agents.learning.alphazero.agent import AlphaZeroAgent
from agents.learning.alphazero.settings import AlphaZero, LoopSettings
from agents.learning.plain_games import PlainAlgorithm
from agents.learning.players import Player
from agents.learning.trainer import AgentMaker, Context, Trainer
from agents.models.evaluator import Selection
from agents.models.move_model import MoveModel, forward, layer_shapes
from agents.models.observer import Observer
from agents.search.mcts.plain_agents import PlainMctsAgent
from agents.search.mcts.proofs import ProvingSearch
from engines.game import Move, Position
from engines.support.settings import Value, setting


class PolicyValueModel(MoveModel):
    """Two small networks: one scores the moves, and one values the position for its mover."""

    network, prefix = "policy_value", "policy."
    selection = Selection(exploration=0.5, first_visit_bonus=0.0)
    guides_search = True

    @classmethod
    def shapes(cls, observer: Observer, hidden: int) -> dict[str, tuple[int, ...]]:
        parts = {"policy": observer.outputs, "value": 1}
        return {
            f"{part}.{name}": shape
            for part, outputs in parts.items()
            for name, shape in layer_shapes(observer.size, hidden, outputs).items()
        }

    def evaluate(self, position: Position, moves: Sequence[Move]) -> tuple[float, Sequence[float]]:
        return self.evaluate_all([position], [moves])[0]

    def evaluate_all(
        self, positions: Sequence[Position], moves: Sequence[Sequence[Move]]
    ) -> list[tuple[float, Sequence[float]]]:
        game, options = self.game, self.observer.options(positions, moves)
        seen = (
            options.inputs[:, 0]
            if self.observer.outputs > 1
            else self.observer.positions(positions)
        )
        to_come = forward(self.tensors, seen, "value.")[:, 0] * self.observer.scale
        if game.is_win_loss:
            to_come = np.minimum(0.99, np.maximum(-0.99, to_come))
        scores = self.slot_scores(options)
        weights = np.exp(scores - scores.max(axis=1, keepdims=True))
        priors = (weights / weights.sum(axis=1, keepdims=True)).tolist()
        return [
            (game.points(position) + game.player(position) * value, [row[slot] for slot in slots])
            for position, value, row, slots in zip(
                positions, to_come.tolist(), priors, options.slots, strict=True
            )
        ]


def search_together(
    model: PolicyValueModel,
    positions: Sequence[Position],
    simulations: int,
    luck: Random,
    heartbeat: Heartbeat,
    exploration: float = PolicyValueModel.selection.exploration,
    with_noise: Callable[[Sequence[float]], Sequence[float]] = list,
) -> list[ProvingSearch]:
    """A tree for each position. They grow in step, since one call evaluates a leaf of each."""
    game, selection = model.game, model.selection._replace(exploration=exploration)
    trees, moves = (
        [ProvingSearch(game, selection, luck) for _ in positions],
        [*map(game.options, positions)],
    )
    for tree, position, own, (_, priors) in zip(
        trees, positions, moves, model.evaluate_all(positions, moves), strict=True
    ):
        tree.tries_each_root_move = 2 * len(own) <= simulations
        tree.plant(position, own)
        tree.root.set_priors(with_noise(priors))
    for _ in range(simulations):
        heartbeat()
        paths = [tree.select() for tree in trees]
        for tree, path in zip(trees, paths, strict=True):
            tree.expand(path[-1])
        leaves = [path[-1] for path in paths if path[-1].result is None]
        asked = (
            [leaf.position for leaf in leaves],
            [[c.move for c in leaf.children] for leaf in leaves],
        )
        answers = iter(model.evaluate_all(*asked) if leaves else ())
        for tree, path in zip(trees, paths, strict=True):
            value, priors = next(answers) if path[-1].result is None else (path[-1].result, ())
            path[-1].set_priors(priors)
            tree.back_up(path, value)
    return trees


def searching_player(
    model: PolicyValueModel, simulations: int, rng: np.random.Generator, heartbeat: Heartbeat
) -> Player:
    luck = Random(int(rng.integers(2**63)))
    return lambda positions: [
        tree.ranked(tree.root)[0].move
        for tree in search_together(model, positions, simulations, luck, heartbeat)
    ]


@dataclass(frozen=True)
class PlainAlphaZeroSettings(LoopSettings):
    hidden: int = setting(64, "Units in each of the two layers.", 1, 1_024)


class PlainAlphaZero(PlainAlgorithm):
    name, title, description = AlphaZero.name, AlphaZero.title, AlphaZero.description
    explanation = (
        *AlphaZero.explanation,
        "In a plain game the network sees the game's features. Where chance decides, each "
        "simulation draws one outcome, so a move's value is the mean over its luck.",
    )
    settings_type = PlainAlphaZeroSettings
    model_type = PolicyValueModel
    networks: ClassVar = {PolicyValueModel.network: f"{__name__}:PolicyValueModel"}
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
        "test_every": 16,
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
            "test_every": 60,
        },
    }

    @classmethod
    def fitted(cls, game: Any, usual: Any) -> dict[str, Value]:
        """A step stays short, and a game with more moves gets more simulations."""
        survey, more = game.survey, 4 if usual.hidden > 64 else 1
        simulations = more * max(8, min(32, 3 * survey.most_moves))
        games = max(4, min(128, 40_000 * more // (simulations * max(1, survey.longest))))
        return super().fitted(game, usual) | {"games": games, "simulations": simulations}

    @classmethod
    def check(cls, game: Any, settings: Any, make_agent: AgentMaker) -> None:
        super().check(game, settings, make_agent)
        AlphaZero.check(game, settings, make_agent)

    @classmethod
    def player(cls, model: Any, settings: Any, rng: Any, heartbeat: Heartbeat) -> Player:
        return searching_player(model, settings.test_simulations, rng, heartbeat)

    @classmethod
    def trainer(cls, game: Any, settings: Any, context: Context) -> Trainer:
        from agents.learning.alphazero.plain_environment import PlainEnvironment
        from agents.learning.alphazero.trainer import AlphaZeroTrainer

        return AlphaZeroTrainer(PlainEnvironment(game, settings, context), settings, context)


class PlainAlphaZeroAgent(PlainMctsAgent):
    name, title, description = AlphaZeroAgent.name, AlphaZeroAgent.title, AlphaZeroAgent.description
    explanation = ()
    settings_type = LearnedSearchSettings
    default_budget = Budget(simulations=100)

    def load_model(self) -> PolicyValueModel:
        return named_model(self, self.settings.model) or PolicyValueModel.untrained(
            self.game, self.name, self.rng
        )
