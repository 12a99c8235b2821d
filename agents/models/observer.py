"""What a network sees of a game through Python: a row of numbers for a position or a move."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from agents.models.model import Floats
from engines.game import CHANCE, Move, Position
from engines.plain_game import PythonGame
from engines.support.errors import SettingError, quoted
from engines.support.tensor_file import Tensors, checked
from engines.support.translation import tr

_CONTEXT = 7  # numbers after a game's own features; see `_row`
_MOST_COPIED_FEATURES = 64
_FARTHEST = 10  # in spreads from the mean


class Options(NamedTuple):
    """The moves of some positions. A network turns `inputs` into one score for each slot."""

    inputs: Floats  # [positions, rows, numbers]
    legal: NDArray[np.bool_]  # [positions, slots]
    slots: Sequence[Sequence[int]]  # of each position's moves


class Observer(ABC):
    size: int  # of a row
    outputs = 1  # slots for each row
    scale = 1.0  # A network's values are results divided by this.

    def __init__(self, game: Any, has_head: bool = False, saved: Tensors | None = None) -> None:
        self.game = game

    @abstractmethod
    def positions(self, positions: Sequence[Position]) -> Floats:
        """A row for each."""

    @abstractmethod
    def after(self, positions: Sequence[Position], moves: Sequence[Sequence[Move]]) -> Floats:
        """A row for each move of each position, from the side of the player who makes it."""

    def options(self, positions: Sequence[Position], moves: Sequence[Sequence[Move]]) -> Options:
        counts = [len(each) for each in moves]
        legal = np.arange(max(counts)) < np.array(counts)[:, None]
        inputs = np.zeros((*legal.shape, self.size), np.float32)
        inputs[legal] = self.after(positions, moves)
        return Options(inputs, legal, [range(count) for count in counts])

    def tensors(self) -> Tensors:
        return {}


class FeatureObserver(Observer):
    """Sees a plain game's own `features`.

    With a head, the network sees the position and has an output for each of `all_moves`. Without,
    it has one output, and sees the position that each move leads to.
    """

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
            # Networks learn best from numbers near 0, so all but flags are scaled to that.
            is_flag = np.isin(seen, (0, 1)).all(axis=0)
            spread = np.where(is_flag | (seen.std(axis=0) == 0), 1, seen.std(axis=0))
            saved = {
                "mean": seen.mean(axis=0) * ~is_flag,
                "spread": spread,
                "scale": np.array(game.scale),
            }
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
            missing = tr("all_moves must hold every move, and lacks {}", quoted(error.args[0]))
            raise self.game.fault("all_moves", missing) from None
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
        np.minimum(np.maximum(features, -_FARTHEST, out=features), _FARTHEST, out=features)
        if not self._is_copied:
            return raw
        # Features may be from the first player's side or from the mover's, and we cannot tell
        # which. A copy turned for each case lets even a weighted sum play both seats.
        return np.concatenate([features * context[:, :1], features * context[:, 1:2], raw], axis=1)
