"""Reading the models of the releases in which DQN and AlphaZero each had their own networks."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from engines.support.tensor_file import Tensors

# For each body of a Q-network: today's name of each layer, its width, and its hidden units.
_Q_BODIES = {
    "pattern": ({"body.embedding": "embedding", "head.1": "hidden", "head.3": "heads"}, 64, 128),
    "mlp": ({"body.2": "body.1", "head.1": "hidden", "head.3": "heads"}, 256, 256),
    "cnn": (
        {"body.1": "body.0", "body.3": "body.2", "body.6": "body.5", "head.1": "heads"},
        256,
        0,
    ),
}


def upgraded_model(sizes: Mapping[str, Any], tensors: Tensors) -> tuple[Mapping[str, Any], Tensors]:
    if sizes.get("network") == "resnet":
        return {**sizes, "network": "board", "body": "resnet"}, tensors
    if sizes.get("network") != "q":
        return sizes, tensors
    _, width, hidden = _Q_BODIES[sizes["body"]]
    network = "pattern" if sizes["body"] == "pattern" and not sizes["history"] else "board"
    new = {"network": network, "width": width, "hidden": hidden, "values": True}
    return {**sizes, **new}, upgraded_q_weights(tensors)


def upgraded_q_weights(tensors: Tensors) -> Tensors:
    """The layers get their new names, and the last one gains an output for the value."""
    body = (
        "pattern" if "body.embedding" in tensors else "cnn" if "body.6.bias" in tensors else "mlp"
    )
    weights = {"remembered": tensors["remembered"]} if len(tensors["remembered"]) else {}
    for old, new in _Q_BODIES[body][0].items():
        for name in (name for name in tensors if name.startswith(old)):
            weights[name.replace(old, new)] = tensors[name]
    for name in ("heads.weight", "heads.bias"):
        weights[name] = with_value_row(weights[name])
    return weights


def with_value_row(layer: np.ndarray[Any, Any]) -> np.ndarray[Any, Any]:
    return np.concatenate([layer, np.zeros_like(layer[:1])])
