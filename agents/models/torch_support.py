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

from agents.models.model import DivergedError
from agents.models.tensor_file import Tensors, checked, prefixed, under
from engines.support.errors import SettingError
from engines.support.translation import tr

_GLOBAL_GENERATOR = threading.Lock()


def choose_device(wanted: str) -> str:
    present = {"cuda": torch.cuda.is_available(), "mps": torch.backends.mps.is_available()}
    usable = [name for name, is_present in present.items() if is_present] + ["cpu"]
    if wanted not in ("auto", *usable):
        raise SettingError(
            tr("the device {} is not available here; use {}", wanted, tr(" or ").join(usable))
        )
    return usable[0] if wanted == "auto" else wanted


@contextmanager
def seeded(rng: np.random.Generator) -> Iterator[None]:
    """For making a network: torch draws its first weights from a global generator."""
    with _GLOBAL_GENERATOR, torch.random.fork_rng(devices=[]):
        torch.default_generator.manual_seed(int(rng.integers(2**63)))
        yield


def own_generator() -> AbstractContextManager[None]:
    """For making a network whose weights are then loaded, without shifting those of others."""
    return seeded(np.random.default_rng(0))


def load_checked(network: nn.Module, tensors: Tensors) -> Tensors:
    """Load the tensors that `network` needs from a file's, and return them."""
    shapes = {name: tuple(tensor.shape) for name, tensor in network.state_dict().items()}
    needed = {name: checked(tensors, name, shape) for name, shape in shapes.items()}
    load_tensors(network, needed)
    return needed


def on_device_of(network: nn.Module, array: NDArray[Any]) -> torch.Tensor:
    return torch.from_numpy(array).to(next(network.parameters()).device)


def set_rate(optimiser: torch.optim.Optimizer, rate: float) -> None:
    for group in optimiser.param_groups:
        group["lr"] = rate


def descend(optimiser: torch.optim.Optimizer, loss: torch.Tensor) -> float:
    """One update. Returns the loss."""
    if not math.isfinite(value := loss.item()):
        raise DivergedError(tr("the loss is not a finite number; try a lower learning_rate"))
    optimiser.zero_grad()
    torch.autograd.backward(loss)
    optimiser.step()
    return value


def averaged(average: Tensors, network: nn.Module, share: float, step: int) -> Tensors:
    """Keep `share` of the average; early on less, as the network changes too fast for it."""
    kept = min(share, step / (step + 20))
    return {
        name: np.asarray(kept * average[name] + (1 - kept) * tensor, np.float32)
        for name, tensor in tensors_of(network).items()
    }


def tensors_of(network: nn.Module) -> Tensors:
    return {name: tensor.cpu().numpy().copy() for name, tensor in network.state_dict().items()}


def load_tensors(network: nn.Module, tensors: Tensors) -> None:
    try:
        network.load_state_dict({name: torch.tensor(array) for name, array in tensors.items()})
    except RuntimeError:
        raise SettingError(tr("those weights are for a network of another kind or size")) from None


def optimiser_tensors(optimiser: torch.optim.Optimizer) -> Tensors:
    tensors: Tensors = {}
    for index, moments in optimiser.state_dict()["state"].items():
        tensors |= prefixed(str(index), {name: m.cpu().numpy() for name, m in moments.items()})
    return tensors


def restore_optimiser(optimiser: torch.optim.Optimizer, tensors: Tensors) -> None:
    state = {
        int(index): {name: torch.tensor(array) for name, array in under(index, tensors).items()}
        for index in {name.partition("/")[0] for name in tensors}
    }
    optimiser.load_state_dict(optimiser.state_dict() | {"state": state})
