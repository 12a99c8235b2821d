"""The batch of practice games, and the rewards for their placements. For `dqn` and `ppo`."""

from typing import NamedTuple

import numpy as np

from agents.knowledge.blocks.agents import PRESETS
from agents.knowledge.blocks.learning import PracticeSettings, practice_game
from agents.knowledge.blocks.model import SPREADS, feature_offsets
from agents.learning.batch.batch import Batch, Indices, Seen, Step
from agents.learning.metrics import Metric
from agents.models.model import Floats
from agents.models.observer import Rows
from engines.blocks.features import (
    FEATURE_COUNT,
    FEATURE_SETS,
    GREATEST_HEIGHT,
    LINES,
    ROW_TRANSITIONS,
    describe,
    measured_count,
    new_feature_arrays,
    place,
)
from engines.blocks.game import Blocks
from engines.blocks.pieces import PIECES, SHAPE_ARRAY
from engines.blocks.placements import FIELD_SIZE, MAX_MOVES, TOP, WORK_SIZE, Well, list_placements
from engines.compiled import Buffer, helper, kernel
from engines.support.errors import IllegalMoveError
from engines.support.settings import setting
from engines.support.tensor_file import Tensors
from engines.support.translation import tr

_LINE_REWARDS = np.array([0, 1, 3, 5, 8], np.float32)
_QUALITY = np.array(list(PRESETS["basic"].values()), np.float32)

REWARD = Metric("reward", "reward", "Reward a piece", True, "In training, with its exploration.")


class RewardSettings(PracticeSettings):
    games: int = setting(256, "Games that are played side by side.", 1, 4_096)
    line_reward: float = setting(0.0, "Times 1, 3, 5 or 8, for clearing 1 to 4 lines.", 0, 100)
    step_reward: float = setting(0.0, "For each piece placed.", -100, 100)
    end_reward: float = setting(-10.0, "When the game ends.", -1_000, 0)
    quality_reward: float = setting(0.0, "Times the gain in the basic weights' score.", 0, 100)
    height_penalty: float = setting(0.0, "At each piece, for each row of the stack.", 0, 100)


class _Games(NamedTuple):
    """Row `i` of each array belongs to game `i`."""

    fields: Buffer
    pieces: Buffer
    features: Buffer  # of the last placement, and so of the field
    moves: Buffer
    counts: Buffer
    options: Buffer  # the features of each of those moves


class _Scratch(NamedTuple):
    work: Buffer
    moves: Buffer
    lanes: Buffer
    features: Buffer


@helper
def _list_options(well: Well, games: _Games, game: int, scratch: _Scratch) -> int:
    rows, piece = games.fields[game], games.pieces[game]
    count: int = list_placements(well, SHAPE_ARRAY, rows, piece, scratch.work, scratch.moves, 0)
    describe(well, rows, scratch.moves, count, scratch.lanes, scratch.features)
    games.counts[game] = count
    for move in range(count):
        games.moves[game, move] = scratch.moves[move]
        for index in range(games.features.shape[1]):
            games.options[game, move, index] = scratch.features[index, move]
    return count


@kernel
def _go_on(well: Well, games: _Games, scratch: _Scratch, ended: Buffer) -> None:
    """List each game's placements. One whose piece has no room has ended, and begins again."""
    for game in range(len(ended)):
        ended[game] = _list_options(well, games, game, scratch) == 0
        if ended[game]:
            for row in range(FIELD_SIZE):
                games.fields[game, row] = 0
            for index in range(games.features.shape[1]):
                games.features[game, index] = 2 * well.height * (index == ROW_TRANSITIONS)
            _list_options(well, games, game, scratch)


@kernel
def _place(well: Well, games: _Games, actions: Buffer, fields: Buffer) -> None:
    for game in range(len(actions)):
        place(well, games.fields[game], games.moves[game, actions[game]])
        for row in range(games.fields[game, TOP]):
            fields[game, row] = games.fields[game, row]
        for index in range(games.features.shape[1]):
            games.features[game, index] = games.options[game, actions[game], index]


@kernel
def _fill_inputs(
    games: _Games, used: Buffer, offsets: Buffer, scales: Buffer, inputs: Buffer
) -> None:
    for game in range(len(inputs)):
        for row in range(1 + games.counts[game]):
            features = games.options[game, row - 1] if row else games.features[game]
            for index in range(len(used)):
                inputs[game, row, index] = (features[used[index]] - offsets[index]) * scales[index]


def placement_rows(game: Blocks, settings: PracticeSettings) -> Rows:
    """A network sees the features of the field, and then those of each placement."""
    return Rows(game, len(FEATURE_SETS[settings.features]))


class PracticeBatch(Batch):
    """An action is a placement's place among those of its piece."""

    def __init__(self, game: Blocks, settings: RewardSettings) -> None:
        super().__init__(count := settings.games)
        self.well = practice_game(game, settings).well
        self._settings = settings
        size = measured_count(settings.features)
        most = 4 * self.well.width - 6
        self._games = _Games(
            fields=np.zeros((count, FIELD_SIZE), np.int64),
            pieces=np.zeros(count, np.int64),
            features=np.zeros((count, size), np.float32),
            moves=np.zeros((count, most), np.int64),
            counts=np.zeros(count, np.int64),
            options=np.zeros((count, most, size), np.float32),
        )
        work, moves = np.zeros(WORK_SIZE, np.int64), np.zeros(MAX_MOVES, np.int64)
        self._scratch = _Scratch(work, moves, *new_feature_arrays(size))
        used = np.array(FEATURE_SETS[settings.features])
        self._scaling = used, feature_offsets(self.well.height, size)[used], 1 / SPREADS[used]
        self.followed: Tensors = {}  # the fields that the last step left, and their next pieces

    def begin(self, rng: np.random.Generator) -> None:
        games = self._games
        games.fields[:] = 0
        games.pieces[:] = rng.integers(len(PIECES), size=self.count)
        games.features[:] = feature_offsets(self.well.height, games.features.shape[1])
        self._go_on()
        self.counts.clear()

    def observe(self) -> Seen:
        games, most = self._games, self._games.moves.shape[1]
        inputs = np.zeros((self.count, 1 + most, len(self._scaling[0])), np.float32)
        _fill_inputs(games, *self._scaling, inputs)
        return Seen(inputs, np.arange(most) < games.counts[:, None], np.ones(self.count, np.int64))

    def step(self, actions: Indices, rng: np.random.Generator) -> Step:
        games = self._games
        if not ((actions >= 0) & (actions < games.counts)).all():
            raise IllegalMoveError(tr("a move in the batch of games is not legal"))
        before = games.features.copy()
        fields = np.zeros((self.count, self.well.height), np.int16)
        _place(self.well, games, actions, fields)
        after = games.features.copy()
        games.pieces[:] = rng.integers(len(PIECES), size=self.count)
        self.followed = {"fields": fields, "next_pieces": games.pieces.astype(np.int8)}
        ended = self._go_on()
        rewards = self._rewards(before, after, ended)
        self.counts["pieces"] += self.count
        self.counts["reward"] += float(rewards.sum())
        return Step(rewards, ended, np.zeros_like(ended))

    def _go_on(self) -> Buffer:
        _go_on(self.well, self._games, self._scratch, ended := np.zeros(self.count, bool))
        return ended

    def _rewards(self, before: Floats, after: Floats, ended: Buffer) -> Floats:
        own = self._settings
        rewards: Floats = (
            own.line_reward * _LINE_REWARDS[after[:, LINES].astype(int)]
            + own.step_reward
            + own.end_reward * ended
            + own.quality_reward * ((after - before)[:, :FEATURE_COUNT] @ _QUALITY)
            - own.height_penalty * after[:, GREATEST_HEIGHT]
        )
        return rewards.astype(np.float32)

    def metrics(self, number: int) -> dict[str, float]:
        pieces = self.counts["pieces"]
        return {"pieces": pieces, "reward": self.counts["reward"] / max(1, pieces)}

    def state(self) -> Tensors:
        games = self._games
        own = {"fields": games.fields, "pieces": games.pieces, "features": games.features}
        return super().state() | own

    def restore(self, state: Tensors) -> None:
        super().restore(state)
        fields, pieces = state["fields"], state["pieces"]
        if not (0 <= fields[:, TOP].min() <= fields[:, TOP].max() <= self.well.height):
            raise ValueError(tr("its games do not fit the field"))
        self._games.fields[:] = fields
        self._games.features[:] = state["features"]
        self._games.fields[:, self.well.height : TOP] = 0
        self._games.pieces[:] = pieces % len(PIECES)
        self._go_on()
