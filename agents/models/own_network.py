"""Making the network of a user's file, and explaining what is wrong with it."""

from collections.abc import Mapping
from functools import partial
from typing import Any

import torch
from torch import nn

from agents.models.architecture import Spec
from agents.models.own_files import NETWORK, OwnFile
from engines.support.errors import UserCodeError
from engines.support.translation import tr
from engines.support.user_code import guarded, place_of


def own_module(file: OwnFile, values: Mapping[str, Any], spec: Spec) -> nn.Module:
    """It is tried at once, which also gives lazy layers their sizes."""
    function = file.function(NETWORK)
    module = guarded(partial(function, **file.network_values(values)), file=file.here)(spec)
    if not isinstance(module, nn.Module):
        raise UserCodeError(
            "{}: network must return a torch.nn.Module, not {}", place_of(function), _kind(module)
        )
    module.eval()
    for count in (3, 1):  # A search asks about one position at a time.
        with torch.no_grad():
            try:
                outputs = guarded(module, file=file.here)(torch.zeros(count, *spec.shape))
            except UserCodeError as error:
                given = tr("The inputs had the shape {}", [count, *spec.shape])
                raise UserCodeError(f"{error}. {given}") from None
        check_shapes(module, file, outputs, count, spec.actions)
    if not list(module.parameters()):
        raise UserCodeError(
            "{}: the network has no weights to learn. Keep its layers as attributes, or in an "
            "nn.ModuleList",
            place_of(function),
        )
    return module.train()


def check_shapes(module: nn.Module, file: OwnFile, outputs: Any, count: int, actions: int) -> None:
    is_pair = isinstance(outputs, tuple | list) and len(outputs) == 2
    if not (is_pair and all(isinstance(each, torch.Tensor) for each in outputs)):
        problem = tr("forward must return two tensors, (scores, values), not {}", _kind(outputs))
    elif outputs[0].shape != (count, actions):
        problem = tr(
            "the scores have the shape {}, but must have {}: a row for each position, and a "
            "column for each of spec.actions",
            list(outputs[0].shape),
            [count, actions],
        )
    elif outputs[1].shape != (count,):
        problem = tr(
            "the values have the shape {}, but must have {}: one number for each position. "
            "After a layer with one output, write values[:, 0]",
            list(outputs[1].shape),
            [count],
        )
    else:
        return
    raise UserCodeError(f"{_place(module, file)}: {problem}")


def check_numbers(module: nn.Module, file: OwnFile, outputs: Any) -> None:
    for name, tensor in zip(("scores", "values"), outputs, strict=True):
        if tensor.isnan().any():
            raise UserCodeError(
                "{}: the network's {} hold NaN (not a number). Look for a division by 0 or a "
                "logarithm of 0, or lower the learning rate",
                _place(module, file),
                name,
            )


def _place(module: nn.Module, file: OwnFile) -> str:
    is_from_torch = type(module).forward.__module__.startswith("torch.")
    return place_of(file.function(NETWORK) if is_from_torch else type(module).forward)


def _kind(value: object) -> str:
    return "None" if value is None else type(value).__name__
