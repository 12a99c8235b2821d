"""What a network sees of a game through Python: a row of numbers for a position or a move."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from agents.models.board_observer import BoardObserver
from agents.models.model import Floats
from engines.game import CHANCE, ListableGame, Move, Position
from engines.plain_game import PythonGame
from engines.support.errors import SettingError, UserCodeError, quoted
from engines.support.tensor_file import Tensors, checked
from engines.support.translation import tr

_CONTEXT = 7  # numbers after a game's own features; see `_row`
_MOST_COPIED_FEATURES = 64
FARTHEST = 10  # in spreads from the mean


class Options(NamedTuple):
    """The moves of some positions. A network turns `inputs` into one score for each slot."""

    inputs: Floats  # [positions, rows, numbers]
    legal: NDArray[np.bool_]  # [positions, slots]
    slots: Sequence[Sequence[int]]  # of each position's moves


class Observer(ABC):
    game: ListableGame[Any, Any]
    outputs = 1  # slots for each row
    scale = 1.0  # A network's values are results divided by this.

    @abstractmethod
    def positions(self, positions: Sequence[Position]) -> Floats:
        """A row for each."""

    @abstractmethod
    def options(
        self, positions: Sequence[Position], moves: Sequence[Sequence[Move]]
    ) -> Options: ...

    @abstractmethod
    def inputs(self, positions: Sequence[Position], options: Options) -> Floats:
        """All that a network needs to score the moves and to value the positions."""

    def for_actions(self, inputs: Floats, actions: NDArray[Any]) -> tuple[Any, Any]:
        """Inputs and actions again, without what only the other actions need."""
        return inputs, actions

    @abstractmethod
    def fits(self, inputs: Floats) -> bool:
        """Whether inputs from a file are of this game."""

    def tensors(self) -> Tensors:
        return {}


class Rows:
    """Inputs that are rows of one size: first the position's, and then one for each move.

    A network with an output for each of `all_moves` gets only the first.
    """

    outputs = 1  # slots for each row
    scale = 1.0

    def __init__(self, game: ListableGame[Any, Any], size: int) -> None:
        self.game = game
        self.size = size

    def for_actions(self, inputs: Floats, actions: NDArray[Any]) -> tuple[Any, Any]:
        if self.outputs > 1:
            return inputs, actions
        chosen = inputs[np.arange(len(inputs)), 1 + actions]
        return np.stack([inputs[:, 0], chosen], axis=1), np.zeros_like(actions)

    def fits(self, inputs: Floats) -> bool:
        return bool(inputs.shape[2:] == (self.size,))


class RowObserver(Rows, Observer):
    def __init__(
        self, game: ListableGame[Any, Any], has_head: bool = False, saved: Tensors | None = None
    ) -> None:
        self.game = game

    @abstractmethod
    def after(self, positions: Sequence[Position], moves: Sequence[Sequence[Move]]) -> Floats:
        """A row for each move of each position, from the side of the player who makes it."""

    def options(self, positions: Sequence[Position], moves: Sequence[Sequence[Move]]) -> Options:
        counts = [len(each) for each in moves]
        legal = np.arange(max(counts)) < np.array(counts)[:, None]
        inputs = np.zeros((*legal.shape, self.size), np.float32)
        inputs[legal] = self.after(positions, moves)
        return Options(inputs, legal, [range(count) for count in counts])

    def inputs(self, positions: Sequence[Position], options: Options) -> Floats:
        if self.outputs > 1:
            return options.inputs
        return np.concatenate([self.positions(positions)[:, None], options.inputs], axis=1)


AnyObserver: TypeAlias = BoardObserver | Observer | Rows


def missing_move(game: ListableGame[Any, Any], move: Move) -> UserCodeError:
    message = tr("all_moves must hold every move, and lacks {}", quoted(move))
    return (
        game.fault("all_moves", message) if isinstance(game, PythonGame) else UserCodeError(message)
    )


def centre_and_spread(sample: Floats) -> tuple[Floats, Floats]:
    """Networks learn best from numbers near 0, so all features but flags are scaled to that."""
    is_flag = np.isin(sample, (0, 1)).all(axis=0)
    spread = np.where(is_flag | (sample.std(axis=0) == 0), 1, sample.std(axis=0))
    return sample.mean(axis=0) * ~is_flag, spread.astype(np.float32)


class FeatureObserver(RowObserver):
    """Sees a plain game's own `features`.

    With a head, the network sees the position and has an output for each of `all_moves`. Without,
    it has one output, and sees the position that each move leads to.
    """

    game: PythonGame

    def __init__(
        self, game: PythonGame, has_head: bool = False, saved: Tensors | None = None
    ) -> None:
        self.game = game
        sample = game.survey.positions
        count = len(game.features(sample[0] if sample else game.start()))
        if saved is None:
            seen = np.array(
                [game.features(position) for position in sample] or [[0] * count], np.float32
            )
            mean, spread = centre_and_spread(seen)
            saved = {"mean": mean, "spread": spread, "scale": np.array(game.scale)}
        if len(saved["mean"]) != count:
            raise SettingError(
                "it was trained on {} features, and the game now gives {}",
                len(saved["mean"]),
                count,
            )
        self._mean, self._spread = (checked(saved, name, (count,)) for name in ("mean", "spread"))
        self.scale = float(checked(saved, "scale", ()))
        self._slots = (
            {move: slot for slot, move in enumerate(game.all_moves or ())} if has_head else {}
        )
        self.outputs = len(self._slots) or 1
        self._is_copied = game.player_count == 2 and count <= _MOST_COPIED_FEATURES
        self.size = count * (3 if self._is_copied else 1) + _CONTEXT

    def tensors(self) -> Tensors:
        return {
            "mean": self._mean,
            "spread": self._spread,
            "scale": np.array(self.scale, np.float32),
        }

    def positions(self, positions: Sequence[Position]) -> Floats:
        return self._inputs([self._row(each, self.game.player(each)) for each in positions])

    def afterstates(self, positions: Sequence[Position], players: Sequence[int]) -> Floats:
        """A row for each position, from the side of the player whose move led to it."""
        return self._inputs([*map(self._row, positions, players)])

    def after(self, positions: Sequence[Position], moves: Sequence[Sequence[Move]]) -> Floats:
        game, rows = self.game, []
        for position, own_moves in zip(positions, moves, strict=True):
            player, points = game.player(position), game.points(position)
            for move in own_moves:
                if (result := game.result(after := game.step(position, move))) is None:
                    rows.append(
                        self._row(after, player, (game.points(after) - points) / self.scale)
                    )
                else:
                    rows.append(
                        [
                            *self._mean,
                            player,
                            1,
                            0,
                            0,
                            0,
                            1,
                            player * (result - points) / self.scale,
                        ]
                    )
        return self._inputs(rows)

    def options(self, positions: Sequence[Position], moves: Sequence[Sequence[Move]]) -> Options:
        if not self._slots:
            return super().options(positions, moves)
        try:
            slots = [[self._slots[move] for move in each] for each in moves]
        except KeyError as error:
            raise missing_move(self.game, error.args[0]) from None
        legal = np.zeros((len(slots), self.outputs), bool)
        for row, own in zip(legal, slots, strict=True):
            row[own] = True
        return Options(self.positions(positions)[:, None], legal, slots)

    def _row(self, position: Position, player: int, reward: float = 0) -> list[float]:
        """The features; whose side this is; who moves next; whether it is the end; the reward."""
        mover = self.game.player(position)
        turn = [mover == player, mover == -player, mover == CHANCE]
        return [*self.game.features(position), player, -1 if turn[1] else 1, *turn, 0, reward]

    def _inputs(self, rows: Sequence[Sequence[float]]) -> Floats:
        raw = np.array(rows, np.float32)
        features, context = raw[:, :-_CONTEXT], raw[:, -_CONTEXT:]
        features -= self._mean
        features /= self._spread
        np.minimum(np.maximum(features, -FARTHEST, out=features), FARTHEST, out=features)
        if not self._is_copied:
            return raw
        # Features may be from the first player's side or from the mover's, and we cannot tell
        # which. A copy turned for each case lets even a weighted sum play both seats.
        return np.concatenate([features * context[:, :1], features * context[:, 1:2], raw], axis=1)
