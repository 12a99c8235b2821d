"""A small network that scores moves through an observer. It plays in NumPy, without torch."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Self

import numpy as np

from agents.models.evaluator import Selection
from agents.models.model import Floats, PlainModel
from agents.models.observer import FeatureObserver, Observer, Options, RowObserver
from agents.models.pictures import Picture
from engines.game import ListableGame, Move, Position
from engines.plain_game import PythonGame
from engines.support.tensor_file import Tensors, checked, prefixed, under
from engines.support.translation import tr


def layer_shapes(inputs: int, hidden: int, outputs: int = 1) -> dict[str, tuple[int, ...]]:
    sizes = {"first": (hidden, inputs), "second": (hidden, hidden)} if hidden else {}
    shapes: dict[str, tuple[int, ...]] = {}
    for name, shape in (sizes | {"last": (outputs, hidden or inputs)}).items():
        shapes |= {f"{name}.weight": shape, f"{name}.bias": shape[:1]}
    return shapes


def forward(layers: Tensors, inputs: Floats, prefix: str = "") -> Floats:
    """What `Mlp` computes: [..., inputs] to [..., outputs]."""
    for name in ("first", "second") if f"{prefix}first.bias" in layers else ():
        inputs = np.maximum(
            inputs @ layers[f"{prefix}{name}.weight"].T + layers[f"{prefix}{name}.bias"], 0
        )
    return inputs @ layers[f"{prefix}last.weight"].T + layers[f"{prefix}last.bias"]


def policy_layers(weights: Tensors) -> Tensors:
    """The layers of a `RowNetwork` that score moves, under the names that `forward` takes."""
    return {n.removeprefix("policy."): w for n, w in weights.items() if n.startswith("policy.")}


def policy_weights(layers: Tensors) -> Tensors:
    return {f"policy.{name}": layer for name, layer in layers.items()}


class MoveModel(PlainModel):
    network = "moves"
    observer_type: ClassVar[type[RowObserver]] = FeatureObserver
    prefix = ""  # of the layers that score moves

    def __init__(
        self, observer: Observer, algorithm: str, tensors: Tensors, gives_values: bool = False
    ) -> None:
        self.game = observer.game
        self.observer = observer
        self.algorithm = algorithm
        self.tensors = tensors
        self.gives_values = gives_values

    @classmethod
    def shapes(cls, observer: RowObserver, hidden: int) -> dict[str, tuple[int, ...]]:
        return layer_shapes(observer.size, hidden, observer.outputs)

    @classmethod
    def untrained(
        cls, game: ListableGame[Any, Any], algorithm: str, rng: np.random.Generator
    ) -> Self:
        observer = cls.observer_type(game)
        shapes = cls.shapes(observer, 0).items()
        return cls(
            observer, algorithm, {n: rng.standard_normal(s, np.float32) / 100 for n, s in shapes}
        )

    @classmethod
    def of_network(
        cls, observer: Observer, algorithm: str, weights: Tensors, gives_values: bool
    ) -> Self:
        """Make a model from the weights of a `RowNetwork`."""
        return cls(observer, algorithm, policy_layers(weights), gives_values)

    def network_weights(self) -> Tensors:
        return policy_weights(self.tensors)

    def slot_scores(self, options: Options) -> Floats:
        """[positions, slots], with −∞ where there is no move."""
        count, rows, size = options.inputs.shape
        scores = forward(self.tensors, options.inputs.reshape(count * rows, size), self.prefix)
        return np.where(options.legal, scores.reshape(count, -1), np.float32(-np.inf))

    def scores(self, position: Position, moves: Sequence[Move]) -> Sequence[float]:
        options = self.observer.options([position], [moves])
        scores = self.slot_scores(options)[0, options.slots[0]]
        scaled: list[float] = (scores * (self.observer.scale if self.gives_values else 1)).tolist()
        return scaled

    def best_moves(self, positions: Sequence[Position]) -> list[Move]:
        moves = [self.game.options(position) for position in positions]
        options = self.observer.options(positions, moves)
        best = np.nan_to_num(self.slot_scores(options), neginf=-np.inf).argmax(axis=1).tolist()
        return [
            own[slots.index(slot)]
            for own, slots, slot in zip(moves, options.slots, best, strict=True)
        ]

    def pictures(self) -> list[Picture]:
        weights: Any = self.tensors.get("last.weight", ())
        if "first.bias" in self.tensors or len(weights) != 1:
            return super().pictures()
        labels = [tr("input {}", number) for number in range(1, len(weights[0]) + 1)]
        return [Picture(tr("The weight of each feature"), weights[0], labels)]

    def pack(self) -> tuple[dict[str, Any], Tensors]:
        hidden = len(self.tensors.get(f"{self.prefix}first.bias", ()))
        sizes = {"hidden": hidden, "outputs": self.observer.outputs, "values": self.gives_values}
        return sizes, self.tensors | prefixed("observer", self.observer.tensors())

    @classmethod
    def unpack(
        cls, game: ListableGame[Any, Any], sizes: Mapping[str, Any], tensors: Tensors
    ) -> Self:
        observer = cls.observer_type(game, sizes["outputs"] > 1, under("observer", tensors))
        shapes = cls.shapes(observer, int(sizes["hidden"])).items()
        layers = {name: checked(tensors, name, shape) for name, shape in shapes}
        return cls(observer, "", layers, bool(sizes["values"]))


class PolicyValueModel(MoveModel):
    """Two small networks: one scores the moves, and one values the position for its mover."""

    network, prefix = "policy_value", "policy."
    selection = Selection(exploration=0.5, first_visit_bonus=0.0)

    @property
    def guides_search(self) -> bool:
        return True

    @classmethod
    def shapes(cls, observer: RowObserver, hidden: int) -> dict[str, tuple[int, ...]]:
        parts = {"policy": observer.outputs, "value": 1}
        return {
            f"{part}.{name}": shape
            for part, outputs in parts.items()
            for name, shape in layer_shapes(observer.size, hidden, outputs).items()
        }

    @classmethod
    def of_network(
        cls, observer: Observer, algorithm: str, weights: Tensors, gives_values: bool
    ) -> Self:
        return cls(observer, algorithm, weights, gives_values)

    def network_weights(self) -> Tensors:
        return self.tensors

    def predict(self, positions: Sequence[Position], options: Options) -> tuple[Floats, Floats]:
        """The scores of the slots, and the positions' values."""
        has_head = self.observer.outputs > 1
        seen = options.inputs[:, 0] if has_head else self.observer.positions(positions)
        return self.slot_scores(options), forward(self.tensors, seen, "value.")[:, 0]

    def evaluate(self, position: Position, moves: Sequence[Move]) -> tuple[float, Sequence[float]]:
        return self.evaluate_all([position], [moves])[0]

    def evaluate_all(
        self, positions: Sequence[Position], moves: Sequence[Sequence[Move]]
    ) -> list[tuple[float, Sequence[float]]]:
        game = self.game
        options = self.observer.options(positions, moves)
        scores, values = self.predict(positions, options)
        to_come = values * self.observer.scale
        if isinstance(game, PythonGame) and game.is_win_loss:
            to_come = np.minimum(0.99, np.maximum(-0.99, to_come))
        weights = np.exp(scores - scores.max(axis=1, keepdims=True))
        priors = (weights / weights.sum(axis=1, keepdims=True)).tolist()
        return [
            (game.points(position) + game.player(position) * value, [row[slot] for slot in slots])
            for position, value, row, slots in zip(
                positions, to_come.tolist(), priors, options.slots, strict=True
            )
        ]
