"""The models that need torch to play, and the choice of a model for a network's weights."""

from collections.abc import Mapping, Sequence
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from agents.models.architecture import Architecture, is_own
from agents.models.board_observer import BoardObserver
from agents.models.evaluator import Selection
from agents.models.model import Floats, Model, Prediction, SearchModel
from agents.models.move_model import MoveModel, PolicyValueModel
from agents.models.network import Network
from agents.models.numbered_observer import NumberedObserver
from agents.models.observer import AnyObserver, Options, RowObserver
from agents.models.pattern_model import PatternModel
from agents.models.pictures import Picture, layer_pictures
from agents.models.torch_support import load_checked
from engines.game import ListableGame, Position
from engines.support.errors import SettingError
from engines.support.notices import tell
from engines.support.tensor_file import Tensors
from engines.support.translation import tr
from engines.two_player import TwoPlayerGame


def model_of(
    network: Network, weights: Tensors, algorithm: str, row_model: type[MoveModel] = MoveModel
) -> Model[Any]:
    """The fastest kind of model that plays these weights. Ours need no torch where they can."""
    observer, architecture = network.observer, network.architecture
    if isinstance(observer, RowObserver):
        return row_model.of_network(observer, algorithm, weights, network.gives_values)
    is_compiled = architecture.body == "pattern" and not architecture.history
    if is_compiled and isinstance(observer, BoardObserver):
        return PatternModel(observer.game, weights, algorithm, network.gives_values)
    # Self-play has threads of its own, and torch crashes if two of them use MPS at once.
    device = "cpu" if network.device == "mps" else network.device
    copy = Network(observer, architecture, network.gives_values, device)
    kind = BoardModel if isinstance(observer, BoardObserver) else ObservationModel
    return kind(copy, weights, algorithm)


class BoardModel(SearchModel):
    network = "board"
    has_policy = True
    usual_selection = Selection(exploration=1.0, first_visit_bonus=0.0)

    def __init__(self, network: Network, weights: Tensors, algorithm: str = "") -> None:
        assert isinstance(network.observer, BoardObserver)
        self.game = network.observer.game
        self.algorithm = algorithm
        self._network = network
        self.gives_values = network.gives_values
        self.history = network.architecture.history
        self.tensors = _loaded(network, weights)

    def __reduce__(self) -> tuple[Any, ...]:
        return _travelling(self, self._network)

    def predict(self, cells: NDArray[np.uint8]) -> Prediction:
        scores, values = self._network.predict(cells)
        return scores, values.clip(-1, 1)

    def pack(self) -> tuple[dict[str, Any], Tensors]:
        return self._network.architecture.sizes() | {"values": self.gives_values}, self.tensors

    @classmethod
    def unpack(cls, game: TwoPlayerGame[Any], sizes: Mapping[str, Any], tensors: Tensors) -> Self:
        observer = BoardObserver(game, Architecture.stored(sizes).history)
        return cls(_stored_network(observer, sizes, tensors), tensors)


class ObservationModel(PolicyValueModel):
    """A network on the `observation` of a game that is played through Python."""

    network = "observation"
    observer: NumberedObserver

    def __init__(self, network: Network, weights: Tensors, algorithm: str = "") -> None:
        assert isinstance(network.observer, NumberedObserver)
        self._network = network
        super().__init__(
            network.observer, algorithm, _loaded(network, weights), network.gives_values
        )

    def __reduce__(self) -> tuple[Any, ...]:
        return _travelling(self, self._network)

    @property
    def guides_search(self) -> bool:
        return not self.gives_values

    def slot_scores(self, options: Options) -> Floats:
        return self._network.legal_scores(options.inputs, options.legal)

    def predict(self, positions: Sequence[Position], options: Options) -> tuple[Floats, Floats]:
        scores, values = self._network.predict(options.inputs)
        return np.where(options.legal, np.nan_to_num(scores), np.float32(-np.inf)), values

    def pictures(self) -> list[Picture]:
        return layer_pictures(self.tensors)

    def pack(self) -> tuple[dict[str, Any], Tensors]:
        own = {"values": self.gives_values, "moves": self.observer.texts}
        return self._network.architecture.sizes() | own, self.tensors

    @classmethod
    def unpack(
        cls, game: ListableGame[Any, Any], sizes: Mapping[str, Any], tensors: Tensors
    ) -> Self:
        observer = NumberedObserver(game, [str(text) for text in sizes["moves"]])
        return cls(_stored_network(observer, sizes, tensors), tensors)


def _travelling(model: Model[Any], network: Network) -> tuple[Any, ...]:
    """Arrays travel to a cluster, and not tensors, since a worker there may have no GPU."""
    return _arrived, (network.file, type(model), model.game, *model.pack())


def _arrived(_file: object, kind: type[Model[Any]], *packed: Any) -> Model[Any]:
    return kind.unpack(*packed)


def _loaded(network: Network, weights: Tensors) -> Tensors:
    return load_checked(network.module.eval(), weights)


def _stored_network(observer: AnyObserver, sizes: Mapping[str, Any], tensors: Tensors) -> Network:
    """A user's file may have changed since. That will do as long as the weights still fit."""
    architecture = Architecture.stored(sizes)
    network = Network(observer, architecture, bool(sizes.get("values")))
    if is_own(architecture.body) and architecture.fingerprint != network.architecture.fingerprint:
        name = architecture.file.path.name
        shapes = {n: tuple(t.shape) for n, t in network.module.state_dict().items()}
        if shapes != {n: t.shape for n, t in tensors.items()}:
            raise SettingError(
                "the network in {} has other layers than when this model was trained. Use that "
                "version of the file, or train again",
                name,
            )
        tell(tr("{} has changed since this model was trained, so it may play differently", name))
    return network
