"""DQN over after-states: Q is a function of the features of the field that a placement leaves."""

import math
from functools import partial

import numpy as np

from agents.knowledge.blocks.games import Player
from agents.knowledge.blocks.kernels import Evaluator, Scratch, best_next, new_scratch
from agents.knowledge.blocks.learning import example_game
from agents.knowledge.blocks.model import AfterStateModel, linear_evaluator
from agents.knowledge.blocks.practice import PracticeBatch, placement_rows
from agents.knowledge.blocks.settings import BlocksDqnSettings
from agents.learning.batch.batch import Seen, Step
from agents.learning.dqn.trainer import DqnTrainer
from agents.learning.trainer import Context
from agents.models.architecture import Architecture
from agents.models.blueprint import Blueprint
from agents.models.model import Floats
from agents.models.move_model import policy_layers, policy_weights
from engines.blocks.features import FEATURE_COUNT
from engines.blocks.game import Blocks
from engines.blocks.pieces import PIECES
from engines.blocks.placements import TOP, Well
from engines.blocks.surface import SURFACE_FEATURES
from engines.compiled import Buffer, helper, kernel
from engines.support.tensor_file import Tensors

_LEAST_RISK = 1e-12


@helper
def _unpack(well: Well, field: Buffer, rows: Buffer) -> None:
    """The buffer keeps a field, which is far smaller than all the placements on it."""
    rows[TOP] = 0
    for row in range(well.height):
        rows[row] = field[row]
        rows[TOP] = row + 1 if rows[row] else rows[TOP]


@kernel
def _best_values(
    well: Well,
    evaluator: Evaluator,
    scratch: Scratch,
    fields: Buffer,
    pieces: Buffer,
    values: Buffer,
) -> None:
    """The value of the best placement of the piece that came next."""
    for index in range(len(values)):
        _unpack(well, fields[index], scratch.field)
        move, value = best_next(
            well, evaluator, scratch, scratch.field, int(np.int64(pieces[index]))
        )
        values[index] = value if move >= 0 else 0


@kernel
def _safeties(
    well: Well,
    evaluator: Evaluator,
    scratch: Scratch,
    discount: float,
    fields: Buffer,
    values: Buffer,
) -> None:
    """Safety is −log(risk), and risk is the mean over all the pieces that may come next."""
    for index in range(len(values)):
        _unpack(well, fields[index], scratch.field)
        risk = 0.0
        for piece in range(len(PIECES)):
            move, safety = best_next(well, evaluator, scratch, scratch.field, piece)
            risk += discount * math.exp(-max(safety, 0.0)) if move >= 0 else 1.0
        values[index] = -math.log(risk / len(PIECES) + _LEAST_RISK)


class BlocksDqnTrainer(DqnTrainer):
    """The general loop on the practice games. Kernels work its targets out from the fields."""

    _settings: BlocksDqnSettings
    games: PracticeBatch

    def __init__(self, game: Blocks, settings: BlocksDqnSettings, context: Context) -> None:
        self._game = game
        architecture = Architecture("mlp", hidden=settings.hidden)
        blueprint = Blueprint(
            "dqn", placement_rows(game, settings), architecture, gives_values=True
        )
        super().__init__(blueprint, settings, context)
        Player(game, linear_evaluator([0] * FEATURE_COUNT), context.heartbeat).lines(
            0, 1
        )  # Compile.

    def new_batch(self) -> PracticeBatch:
        return PracticeBatch(self._game, self._settings)

    def what_followed(self, seen: Seen, step: Step, following: Seen) -> Tensors:
        return self.games.followed

    def targets(self, moves: Tensors) -> Floats:
        """Compute the targets with a compiled copy of the target network."""
        values = np.zeros(len(moves["rewards"]), np.float32)
        arrays = moves["fields"], moves["next_pieces"], values
        parts = (np.array_split(array, len(self._scratches)) for array in arrays)
        jobs = [self._backup_job(*each) for each in zip(self._scratches, *parts, strict=True)]
        with self.context.pool.running(jobs[1:]) as others:
            jobs[0]()
            others()
        if self._settings.objective == "safety":  # Its kernel has applied the discount.
            return values
        targets: Floats = moves["rewards"] + self._settings.discount * values
        return targets

    def _backup_job(
        self, scratch: Scratch, fields: Buffer, pieces: Buffer, values: Buffer
    ) -> "partial[None]":
        given = self.games.well, self._evaluator, scratch
        if self._settings.objective == "safety":
            return partial(_safeties, *given, self._settings.discount, fields, values)
        return partial(_best_values, *given, fields, pieces, values)

    def set_target(self, weights: Tensors) -> None:
        super().set_target(weights)
        self._evaluator = self.model_of(weights).evaluator(self.games.well.height)
        threads = min(8, self.context.pool.workers)
        self._scratches = [new_scratch(self._evaluator) for _ in range(threads)]

    def model_of(self, weights: Tensors) -> AfterStateModel:
        own = self._settings
        # Past the practice field's top, all stacks look equally lost to a model of safety.
        known_height = self.games.well.height if own.objective == "safety" else 0
        return AfterStateModel(
            self._game, "dqn", own.features, policy_layers(weights), known_height
        )

    def weights_of(self, model: AfterStateModel) -> Tensors:
        """A model that knows nothing of the surface starts with no weight on it."""
        weights = dict(model.tensors)
        if model.hidden and (model.feature_set, self._settings.features) == ("all", "extended"):
            added = (0, 0), (0, len(SURFACE_FEATURES))
            weights["first.weight"] = np.pad(weights["first.weight"], added)
        return policy_weights(weights)

    def report(self, number: int) -> dict[str, float]:
        metrics = super().report(number)
        self.example_game = example_game(self.model_of(self.learner.average))
        if self._settings.objective == "safety":
            del metrics["reward"]
        return metrics

    def fits(self, moves: Tensors) -> bool:
        return bool(
            self._observer.fits(moves["inputs"])
            and moves["fields"].shape[1:] == (self.games.well.height,)
            and np.isin(moves["next_pieces"], range(len(PIECES))).all()
        )
