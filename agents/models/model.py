"""What every model can do, and what one must add to guide a search."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import Any, ClassVar, Generic, Self, TypeVar

import numpy as np
from numpy.typing import NDArray

from agents.models.evaluator import (
    MODEL_SIGNATURE,
    POLICY_VALUE_MODEL,
    VALUE_MODEL,
    Evaluator,
    Selection,
    predict_each,
)
from agents.models.pictures import Picture, layer_pictures
from engines.compiled import callback
from engines.game import Game, ListableGame, Move, Position
from engines.support.errors import PlyscopeError
from engines.support.tensor_file import Tensors
from engines.two_player import TwoPlayerGame

GameT = TypeVar("GameT", bound=Game[Any, Any])
Floats = NDArray[np.float32]
Prediction = tuple[Floats, Floats]  # logits [n, moves] and values [n]


def softmax(scores: Sequence[float]) -> list[float]:
    weights = np.exp(np.array(scores) - max(scores))
    shares: list[float] = (weights / weights.sum()).tolist()
    return shares


class Model(ABC, Generic[GameT]):
    algorithm: str  # the name of its trainer and of its agent
    network: ClassVar[str]  # the name of its architecture
    game: GameT

    @abstractmethod
    def pack(self) -> tuple[dict[str, Any], Tensors]:
        """The architecture's sizes and the weights, as they are stored."""

    @classmethod
    @abstractmethod
    def unpack(cls, game: GameT, sizes: Mapping[str, Any], tensors: Tensors) -> Self:
        """Raises ValueError or KeyError if they do not fit together."""

    @property
    def guides_search(self) -> bool:
        return False

    def network_weights(self) -> Tensors:
        """Its weights under the names of the torch network that learns them."""
        return self.pack()[1]

    def pictures(self) -> list[Picture]:
        """Its weights, to look at. Unless a model knows better, each layer as a matrix."""
        return layer_pictures(self.pack()[1])


class CompiledModel:
    """A model's callback with its memory: sizes, and the addresses of arrays that this keeps alive.

    The memory includes working space, so each thread needs its own.
    """

    def __init__(
        self, function: Callable[..., float], has_policy: bool, *memory: int | NDArray[Any]
    ) -> None:
        self._items = memory
        words = [item.ctypes.data if isinstance(item, np.ndarray) else item for item in memory]
        self._words = np.array(words, np.int64)
        kind = POLICY_VALUE_MODEL if has_policy else VALUE_MODEL
        address = callback(function, MODEL_SIGNATURE).address
        self.evaluator = Evaluator(kind, address, self._words.ctypes.data)


class SearchModel(Model[TwoPlayerGame[Any]]):
    """Judges the positions of a two-player game for the shared searches."""

    has_policy: ClassVar[bool]
    usual_selection: ClassVar[Selection]  # what suits this kind of model
    gives_values = False  # Its logits are Q, as DQN learns it, and its values mean nothing.
    history = 0  # how many of the opponent's last moves `predict` needs after the cells

    @property
    def guides_search(self) -> bool:
        return not self.gives_values

    @property
    def selection(self) -> Selection:
        return self.usual_selection._replace(discount=self.game.discount)

    def compiled(self) -> CompiledModel | None:
        """None for a model that needs torch, and so answers only through `predict`."""
        return None

    def predict(self, cells: NDArray[np.uint8]) -> Prediction:
        """Judge a batch of encoded positions [n, cells + 1], each for its player to move."""
        compiled = self.compiled()
        assert compiled is not None
        logits = np.zeros((len(cells), self.game.move_count), np.float32)
        values = np.zeros(len(cells), np.float32)
        predict_each(compiled.evaluator, cells, logits, values)
        return logits, values

    def evaluate(
        self, position: Position, moves: Sequence[Move]
    ) -> tuple[float, Sequence[float] | None]:
        """The position's value for the first player, and any priors, for a plain search."""
        logits, values = self.predict(self.game.cells(position)[None])
        priors = softmax(logits[0, list(moves)].tolist()) if self.has_policy else None
        return self.game.player(position) * float(values[0]), priors


class DivergedError(PlyscopeError):
    """Learning produced numbers that are not finite."""


class PlainModel(Model[ListableGame[Any, Any]]):
    """Scores a position's moves from Python, so that it serves games without kernels."""

    gives_values = True  # Its scores are expected results, and not just a ranking.
    selection = Selection(exploration=1.0, first_visit_bonus=0.2)

    @abstractmethod
    def scores(self, position: Position, moves: Sequence[Move]) -> Sequence[float]:
        """For the player to move, without the points that have been scored already."""

    @property
    def guides_search(self) -> bool:
        return self.gives_values

    def evaluate(
        self, position: Position, moves: Sequence[Move]
    ) -> tuple[float, Sequence[float] | None]:
        """The position's value for the first player, and any priors, for a search."""
        best = max(self.scores(position, moves))
        return self.game.points(position) + self.game.player(position) * best, None

    def best_move(self, position: Position, rng: np.random.Generator) -> Move:
        moves = self.game.options(position)
        best = max(scores := self.scores(position, moves))
        ties = [move for move, score in zip(moves, scores, strict=True) if score == best] or moves
        return ties[int(rng.integers(len(ties)))] if len(ties) > 1 else ties[0]
