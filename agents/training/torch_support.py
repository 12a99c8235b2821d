"""Choosing a device, and moving torch's state to and from plain arrays (never through pickle)."""

import torch
from torch import nn

from agents.models.tensor_file import Tensors, prefixed, under
from engines.errors import SettingError


def choose_device(wanted: str) -> str:
    present = {"cuda": torch.cuda.is_available(), "mps": torch.backends.mps.is_available()}
    usable = [name for name, is_present in present.items() if is_present] + ["cpu"]
    if wanted not in ("auto", *usable):
        raise SettingError(f"the device {wanted} is not available here; use {' or '.join(usable)}")
    return usable[0] if wanted == "auto" else wanted


def tensors_of(network: nn.Module) -> Tensors:
    return {name: tensor.cpu().numpy().copy() for name, tensor in network.state_dict().items()}


def load_tensors(network: nn.Module, tensors: Tensors) -> None:
    try:
        network.load_state_dict({name: torch.tensor(array) for name, array in tensors.items()})
    except RuntimeError:
        raise SettingError("those weights are for a network of another kind or size") from None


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
