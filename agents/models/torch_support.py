"""What the torch learners share. Their state moves as plain arrays, never through pickle."""

import math
import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import nn

from agents.models.adam import Adam
from agents.models.model import DivergedError
from engines.support.errors import SettingError
from engines.support.tensor_file import Tensors, checked, prefixed, under
from engines.support.translation import tr

_GLOBAL_GENERATOR = threading.RLock()


def choose_device(wanted: str) -> str:
    present = {"cuda": torch.cuda.is_available(), "mps": torch.backends.mps.is_available()}
    listed = [name for name, is_present in present.items() if is_present] + ["cpu"]
    if wanted == "auto":
        return next(name for name in listed if not _fault_of(name))
    if wanted not in listed:
        raise SettingError(
            "the device {} is not available here; use {}", wanted, tr(" or ").join(listed)
        )
    if fault := _fault_of(wanted):
        raise SettingError("the device {} does not work here ({}); use cpu", wanted, fault)
    return wanted


def _fault_of(device: str) -> str:
    """torch also lists a GPU that is too old for it, too new, or full."""
    try:
        ones = torch.ones(2, 2, device=device)
        (ones @ ones).cpu()
    except Exception as error:
        return str(error).strip().partition("\n")[0] or type(error).__name__
    return ""


@contextmanager
def seeded(rng: np.random.Generator) -> Iterator[None]:
    """Seed torch's global generator while a network draws its first weights."""
    with _GLOBAL_GENERATOR, torch.random.fork_rng(devices=[]):
        torch.default_generator.manual_seed(int(rng.integers(2**63)))
        yield


def own_generator() -> AbstractContextManager[None]:
    """Keep torch's generator as it is while a network is made, whose weights are then loaded."""
    return seeded(np.random.default_rng(0))


def load_checked(network: nn.Module, tensors: Tensors) -> Tensors:
    """Load the tensors that `network` needs from a file's, and return them."""
    shapes = {name: tuple(tensor.shape) for name, tensor in network.state_dict().items()}
    needed = {name: checked(tensors, name, shape) for name, shape in shapes.items()}
    load_tensors(network, needed)
    return needed


def on_device_of(network: nn.Module, array: NDArray[Any]) -> torch.Tensor:
    return torch.from_numpy(array).to(next(network.parameters()).device)


def tensors_of(network: nn.Module) -> Tensors:
    return {name: tensor.cpu().numpy().copy() for name, tensor in network.state_dict().items()}


def load_tensors(network: nn.Module, tensors: Tensors) -> None:
    try:
        network.load_state_dict({name: torch.tensor(array) for name, array in tensors.items()})
    except RuntimeError:
        raise SettingError("those weights are for a network of another kind or size") from None


class Learner:
    """A network, its optimiser, and the running average of its weights that is the run's model."""

    def __init__(self, network: nn.Module, optimiser: Adam | None = None) -> None:
        self.network = network
        self.optimiser = optimiser or Adam(network)
        self.average = tensors_of(network)

    def set_rate(self, rate: float) -> None:
        self.optimiser.rates = [rate] * len(self.optimiser.rates)

    def descend(self, loss: torch.Tensor) -> float:
        """One update. Returns the loss."""
        if not math.isfinite(value := loss.item()):
            raise DivergedError("the loss is not a finite number; try a lower learning_rate")
        self.optimiser.zero_grad()
        torch.autograd.backward(loss)
        self.optimiser.step()
        return value

    def averaged(self, share: float, step: int) -> Tensors:
        """Keep `share` of the average; early on less, as the network changes too fast for it."""
        kept = min(share, step / (step + 20))
        weights = tensors_of(self.network)
        for name, tensor in weights.items():
            if tensor.dtype.kind == "f":  # Counters and indices have no average.
                weights[name] = np.asarray(kept * self.average[name] + (1 - kept) * tensor)
        return weights

    def adopt(self, weights: Tensors) -> None:
        load_tensors(self.network, weights)
        self.average = tensors_of(self.network)

    def saved_weights(self, part: str, state: Tensors) -> Tensors:
        saved = under(part, state)
        return {n: checked(saved, n, t.shape).astype(t.dtype) for n, t in self.average.items()}

    def state(self) -> Tensors:
        state = prefixed("network", tensors_of(self.network)) | prefixed("average", self.average)
        return state | prefixed("optimiser", self.optimiser.state())

    def restore(self, state: Tensors) -> None:
        load_tensors(self.network, under("network", state))
        self.average = self.saved_weights("average", state)
        self.optimiser.restore(under("optimiser", state))
