"""Reading a checkpoint of version 1, in which each kind of game had its own networks and keys."""

import re

import numpy as np

from agents.models.upgrade import upgraded_q_weights, with_value_row
from engines.support.tensor_file import Tensors, prefixed, under


def upgraded_checkpoint(algorithm: str, state: Tensors) -> Tensors:
    upgrade = {"dqn": _dqn, "ppo": _ppo, "alphazero": _alphazero}.get(algorithm)
    return upgrade(dict(state)) if upgrade else state


def _renamed(state: Tensors, old: str, new: str) -> Tensors:
    """`old` is a pattern for the start of a key."""
    return {re.sub(f"^{old}", new, name): tensor for name, tensor in state.items()}


def _alphazero(state: Tensors) -> Tensors:
    if "buffer/options" in state:
        position = state.pop("buffer/observations")[:, None]
        moves = state.pop("buffer/options")
        has_head = len(state["network/policy.last.bias"]) > 1
        state["buffer/inputs"] = moves if has_head else np.concatenate([position, moves], axis=1)
    return _renamed(state, "buffer/cells", "buffer/inputs")


def _ppo(state: Tensors) -> Tensors:
    """Only the actor was averaged, so the critic's average starts at the critic."""
    state = _renamed(state, "average/", "average/policy.")
    state = _renamed(
        _renamed(state, r"network/actor\.", "network/policy."),
        r"network/critic\.",
        "network/value.",
    )
    critic = {name: w for name, w in under("network", state).items() if name.startswith("value.")}
    return state | prefixed("average", critic)


def _dqn(state: Tensors) -> Tensors:
    if "network/remembered" in state:
        return _board_dqn(state)
    has_head = len(state["network/last.bias"]) > 1
    if "buffer/inputs" in state:
        chosen = state["buffer/inputs"][:, None]
        state["buffer/inputs"] = chosen if has_head else _after_a_position(chosen)
        state["buffer/actions"] = state.pop("buffer/outputs", np.zeros(len(chosen))).astype(
            np.int32
        )
    if "buffer/next_options" in state:
        moves = state.pop("buffer/next_options")
        state["buffer/next_inputs"] = moves if has_head else _after_a_position(moves)
    state = _renamed(state, "(network|average|target)/", r"\1/policy.")
    return _renamed(_renamed(state, "counts/(?=pieces|reward)", "games/counts/"), "task/", "games/")


def _after_a_position(moves: np.ndarray) -> np.ndarray:
    """The position's own row comes first now. Q-learning never reads it."""
    return np.concatenate([np.zeros_like(moves[:, :1]), moves], axis=1)


def _board_dqn(state: Tensors) -> Tensors:
    """Its half-played games are left out, since some of them were waiting to be dealt."""
    has_history = len(state["network/remembered"]) > 0
    new = {name: t for name, t in state.items() if re.match("buffer/|counts/|progress", name)}
    if "buffer/cells" in new:
        new["buffer/actions"] = new.pop("buffer/moves").astype(np.int32)
        for start in ("buffer/", "buffer/next_"):
            cells, history = new.pop(f"{start}cells"), new.pop(f"{start}history")
            new[f"{start}inputs"] = np.hstack([cells, history]) if has_history else cells

    networks = (name.removesuffix("/remembered") for name in state if name.endswith("/remembered"))
    for part in networks:  # The members of a pool are among them.
        new |= prefixed(part.removeprefix("task/"), upgraded_q_weights(under(part, state)))
    new |= {
        n.removeprefix("task/"): t for n, t in state.items() if n.endswith(("/stage", "/record"))
    }
    curiosity = {n: t for n, t in state.items() if n.startswith("network/curiosity.")}
    curiosity = _renamed(curiosity, r"network/curiosity\.encoder\.2", "network/curiosity.encoder.1")
    new |= _renamed(curiosity, r"network/curiosity\.", "curiosity/")

    # The optimiser counts the parameters. The first was the history's, even where it was empty.
    last = len(under("network", state)) - len(curiosity) - 1
    for name, tensor in under("optimiser", state).items():
        number, kind = name.split("/")
        is_head = int(number) in (last - 1, last) and kind != "step"
        if (index := int(number) - (not has_history)) >= 0:
            new[f"optimiser/{index}/{kind}"] = with_value_row(tensor) if is_head else tensor
    return new
