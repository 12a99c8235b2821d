"""The falling-blocks agents. All choose alike; they differ in where their weights come from."""

from abc import abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, Self

import numpy as np

from agents.agent import WIN_POINTS, Agent, Analysis, Candidate, Meter, Score, ScoreKind, Solo
from agents.knowledge.blocks.games import Player
from agents.knowledge.blocks.kernels import Evaluator, look_ahead, new_scratch, score_moves
from agents.knowledge.blocks.model import AfterStateModel, linear_evaluator, slopes
from agents.learning.agent import ModelSettings, named_model
from engines.blocks.board import BlocksPosition
from engines.blocks.features import FEATURE_NAMES, FEATURE_SETS, FEATURES
from engines.blocks.game import Blocks
from engines.blocks.lines import playable
from engines.blocks.pieces import NO_PIECE, PIECES
from engines.game import FIRST_PLAYER, Game
from engines.support.errors import SettingError
from engines.support.settings import Settings, Value, extended, setting

_NAMES = list(FEATURES)
_FEATURE_KEYS, _EFFECT_KEYS = (
    [f"{kind}/{n}" for n in FEATURE_NAMES] for kind in ("feature", "effect")
)
# Dellacherie's; Thiery and Scherrer's; and Gabillon, Ghavamzadeh and Scherrer's.
_PUBLISHED = {
    "basic": ("basic", (-0.51, 0.76, -0.46, -0.22, -0.70)),
    "dellacherie": ("full", (-1, 1, -1, -1, -4, -1, 0, 0, 0)),
    "bcts": ("full", (-12.63, 6.60, -9.22, -19.77, -13.08, -10.49, -1.61, -24.04, 0)),
    "dt10": ("full", (-2.18, 2.42, -2.17, -3.31, 0.95, -2.22, -0.81, -9.65, 1.27)),
    "dt20": ("full", (-2.68, 1.38, -2.41, -6.32, 2.03, -2.71, -0.43, -9.48, 0.89)),
}
PRESETS = {
    name: dict.fromkeys(_NAMES, 0.0)
    | {_NAMES[i]: float(w) for i, w in zip(FEATURE_SETS[used], weights, strict=True)}
    for name, (used, weights) in _PUBLISHED.items()
}
_USUAL = "dt10"


class LookAheadSettings(Settings):
    lookahead: bool = setting(
        False, "Also place the first piece of the preview, and add its score."
    )


class _PresetSettings(LookAheadSettings):
    """The preset fills in every weight that is not given."""

    weights: str = setting(_USUAL, "A published set of weights.", choices=tuple(PRESETS))

    @classmethod
    def from_values(cls, values: Mapping[str, Any]) -> Self:
        preset = PRESETS.get(str(values.get("weights", _USUAL)).strip().lower(), {})
        return super().from_values({**preset, **values})

    def edited(self, values: Mapping[str, Any]) -> Self:
        is_new_preset = values.get("weights", self.weights) != self.weights
        return self.from_values(
            {k: v for k, v in values.items() if not (is_new_preset and k in FEATURES)}
        )

    def changed(self) -> dict[str, Value]:
        own = {name: value for name, value in super().changed().items() if name not in FEATURES}
        preset = PRESETS[self.weights]
        return own | {
            n: value for n, value in self.values().items() if preset.get(n, value) != value
        }


HeuristicSettings: Any = extended(
    _PresetSettings,
    "HeuristicSettings",
    {name: setting(PRESETS[_USUAL][name], text, -100, 100) for name, text in FEATURES.items()},
)


class AfterStateAgent(Agent):
    needs = Blocks
    game: Blocks
    settings: LookAheadSettings

    def __init__(self, game: Game[Any, Any], settings: Settings, rng: np.random.Generator) -> None:
        super().__init__(game, settings, rng)
        if self.settings.lookahead and not self.game.settings.preview:
            raise SettingError("{}: lookahead needs a game with a preview", self.name)
        self.plays_compiled = not self.game.well.garbage
        self._evaluator, self._used = self.load_evaluator()
        self._scratch = new_scratch(self._evaluator)

    @abstractmethod
    def load_evaluator(self) -> tuple[Evaluator, Sequence[int]]:
        """And the features that it looks at."""

    def play_alone(self, seed: int, cap: int, kept: int, heartbeat: Callable[[], None]) -> Solo:
        return Player(self.game, self._evaluator, heartbeat, self.settings.lookahead).play(
            seed, cap, kept
        )

    def warm_up(self) -> None:
        self.play_alone(0, 1, 1, lambda: None)

    def search(
        self, position: BlocksPosition, moves: Sequence[int], meter: Meter
    ) -> Iterator[Analysis]:
        """A feature's effect is what it adds to the score, compared with the average placement."""
        given = (self.game.well, self._evaluator, self._scratch, np.array(position.bits))
        count = len(moves)
        score_moves(*given, np.array(moves), count, self._scratch.scores[0])
        scores = self._scratch.scores[0, :count].copy()
        replies = [-1] * count
        meter.restart()
        features = self._scratch.features[:, :count].T.copy()
        for index, move in enumerate(moves if self.settings.lookahead else ()):
            held = PIECES.index(position.hold) if position.hold else NO_PIECE
            pieces = PIECES.index(position.queue[0]), PIECES.index(position.queue[1]), held
            replies[index], bonus = look_ahead(*given, pieces, move)
            scores[index] += bonus
        away = features - features.mean(axis=0)
        effects = slopes(self._evaluator, features - away / 2) * away
        candidates = []
        for index in np.argsort(-scores, kind="stable").tolist():
            details: dict[str, Value] = {}
            for used in self._used:
                details[_FEATURE_KEYS[used]] = float(features[index, used])
                details[_EFFECT_KEYS[used]] = round(float(effects[index, used]), 4)
            line = (moves[index], *[replies[index]] * (replies[index] >= 0))
            line = playable(self.game, position, line)
            is_lost = self.settings.lookahead and replies[index] < 0  # The next piece has no room.
            points = -WIN_POINTS if is_lost else float(scores[index])
            value = Score(ScoreKind.POINTS, points, FIRST_PLAYER)
            candidates.append(Candidate(moves[index], value, line, details=details))
        yield Analysis(position, tuple(candidates), len(moves), meter.seconds)


class HeuristicAgent(AfterStateAgent):
    name = "heuristic"
    title = "Hand-set weights"
    description = "Scores each placement by a weighted sum of features. Edit the weights and watch."
    explanation = (
        "For each place where the piece could land, it measures the field that would be left: its "
        "holes, its wells, how ragged it is, and so on. Each measure is multiplied by a weight, "
        "and the place with the highest sum is played.",
    )
    settings_type = HeuristicSettings

    def load_evaluator(self) -> tuple[Evaluator, Sequence[int]]:
        weights = [getattr(self.settings, name) for name in FEATURES]
        return linear_evaluator(weights), np.flatnonzero(weights).tolist()


class LearnedSettings(LookAheadSettings, ModelSettings):
    pass


class LearnedAgent(AfterStateAgent):
    settings_type = LearnedSettings
    settings: LearnedSettings

    def load_evaluator(self) -> tuple[Evaluator, Sequence[int]]:
        random_weights = self.rng.standard_normal(len(FEATURE_SETS["full"]), np.float32)
        model = named_model(self, self.settings.model)
        model = model or AfterStateModel.linear(self.game, self.name, "full", random_weights)
        return model.evaluator(self.game.well.height), FEATURE_SETS[model.feature_set]


class GeneticAgent(LearnedAgent):
    name = "genetic"
    title = "Evolved weights"
    description = "Scores each placement by feature weights that a genetic algorithm found."


class AfterStateDqnAgent(LearnedAgent):
    name = "dqn"
    title = "DQN model"
    description = "Scores each move by the rewards that a network expects to follow it."
    explanation = (
        "A small network judges the field that each placement would leave. Beside the usual "
        "measures, it sees seven of the surface: level pairs and single steps between neighbouring"
        " columns, the heights of the two edges, the lowest height, raised cells (each cell under "
        "the surface counts as its row), the row of the highest hole, and the well cells that only"
        " an I can fill. On a high stack, it measures only the top rows.",
    )


class PpoAgent(LearnedAgent):
    name = "ppo"
    title = "PPO model"
    description = "Plays the placement that a policy trained by PPO likes best."
