"""The one network that every learner works with, whatever its game and whoever wrote its layers."""

from typing import Any, Self

import numpy as np
import torch
from numpy.typing import NDArray
from torch import nn

from agents.models.architecture import Architecture, is_own
from agents.models.board_observer import BoardObserver
from agents.models.model import Prediction
from agents.models.modules import (
    FeatureNetwork,
    LocalNetwork,
    Outputs,
    PatternNetwork,
    PlaneNetwork,
    RowNetwork,
)
from agents.models.numbered_observer import NumberedObserver
from agents.models.observer import AnyObserver, Rows
from agents.models.own_network import check_numbers, check_shapes, own_module
from agents.models.resnet import ResNet
from agents.models.torch_support import load_tensors, seeded, tensors_of
from engines.support.spec import parse_spec
from engines.support.tensor_file import Tensors
from engines.support.user_code import guarded


class Network:
    """It takes inputs as its observer makes them, and gives scores [n, actions] and values [n]."""

    def __init__(
        self,
        observer: AnyObserver,
        architecture: Architecture,
        gives_values: bool = False,
        device: str = "cpu",
        rng: np.random.Generator | None = None,
    ) -> None:
        """With `gives_values`, the scores are Q. Without `rng`, weights are about to be loaded."""
        self.observer = observer
        self.architecture = architecture.pinned()
        self.gives_values = gives_values
        self.device = device
        self.file = self.architecture.file if is_own(architecture.body) else None
        with seeded(rng or np.random.default_rng(0)):
            module = self._new_module()
        if rng and isinstance(module, FeatureNetwork) and isinstance(observer, NumberedObserver):
            module.scale_to(observer.positions(observer.sample()))
        self.module = module.to(device)

    def _new_module(self) -> nn.Module:
        observer, architecture = self.observer, self.architecture
        if isinstance(observer, Rows):
            return RowNetwork(observer.size, observer.outputs, architecture, not self.gives_values)
        assert isinstance(observer, BoardObserver | NumberedObserver)
        if self.file:
            return own_module(self.file, parse_spec(architecture.body)[1], observer.spec)
        if isinstance(observer, NumberedObserver):
            return FeatureNetwork(observer.spec, architecture)
        if architecture.body == "pattern":
            return PatternNetwork(observer.game, architecture)
        if architecture.body == "resnet":
            return ResNet(observer.spec, architecture.blocks, architecture.channels)
        if architecture.body == "local":
            return LocalNetwork(observer.spec)
        return PlaneNetwork(observer.spec, architecture)

    def __call__(self, inputs: NDArray[Any]) -> Outputs:
        arrays = [inputs]
        if isinstance(observer := self.observer, BoardObserver):
            takes_cells = self.architecture.body == "pattern"
            arrays = [observer.cells(inputs) if takes_cells else observer.planes(inputs)]
            arrays += [inputs[:, observer.size :]] if observer.history else []
        given = [self.tensor(array) for array in arrays]
        if not self.file:
            outputs: Outputs = self.module(*given)
            return outputs
        assert isinstance(observer, BoardObserver | NumberedObserver)
        # A copy, since a user's network may change its inputs in place.
        outputs = guarded(self.module, file=self.file.here)(given[0].clone())
        check_shapes(self.module, self.file, outputs, len(inputs), observer.spec.actions)
        check_numbers(self.module, self.file, outputs)
        return outputs[0], outputs[1]

    def tensor(self, array: NDArray[Any]) -> torch.Tensor:
        return torch.from_numpy(array).to(self.device)

    @torch.no_grad()
    def predict(self, inputs: NDArray[Any]) -> Prediction:
        """As arrays, and with layers such as dropout and batch norm as they are in play."""
        was_training = self.module.training
        if was_training:
            self.module.eval()
        try:
            scores, values = self(inputs)
        finally:
            if was_training:
                self.module.train()
        return scores.float().cpu().numpy(), values.float().cpu().numpy()

    def legal_scores(self, inputs: NDArray[Any], legal: NDArray[np.bool_]) -> NDArray[np.float32]:
        """An illegal action scores −∞, and a legal one always more."""
        scores = np.maximum(self.predict(inputs)[0], np.finfo(np.float32).min)
        return np.where(legal, scores, np.float32(-np.inf))

    def weights(self) -> Tensors:
        return tensors_of(self.module)

    def frozen(self, weights: Tensors | None = None) -> Self:
        """A copy that only plays, with these weights or else with its own."""
        copy = type(self)(self.observer, self.architecture, self.gives_values, self.device)
        load_tensors(copy.module.eval(), weights or self.weights())
        return copy

    @property
    def is_large(self) -> bool:
        """Whether a second core would speed it up. Self-play wants that core otherwise."""
        layers = list(self.module.modules())
        is_wide = any(
            isinstance(each, nn.Linear) and each.weight.numel() >= 2**16 for each in layers
        )
        return is_wide or any(isinstance(each, nn.Conv2d) for each in layers)
