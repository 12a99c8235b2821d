"""A model's weights as numbers that can be drawn."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from engines.support.tensor_file import Tensors
from engines.support.translation import tr
from engines.two_player import Encoding

_MOST_GROUPS, _MOST_UNITS, _BINS = 8, 64, 10


class Picture(NamedTuple):
    title: str
    values: NDArray[Any]  # rows of cells or, with labels, one bar for each
    labels: Sequence[str] = ()


def layer_pictures(tensors: Tensors) -> list[Picture]:
    layers = {
        name.removesuffix(".weight"): tensor.reshape(len(tensor), -1).astype(float)
        for name, tensor in tensors.items()
        if name.endswith(".weight") and tensor.ndim > 1
    }
    return [
        Picture(tr("Layer {}: a row for each unit", name), weights[:_MOST_UNITS, :_MOST_UNITS])
        for name, weights in list(layers.items())[:_MOST_GROUPS]
    ]


def group_pictures(
    encoding: Encoding, groups: Sequence[Sequence[int]], weights: NDArray[Any]
) -> list[Picture]:
    """Groups of cells with a weight each: all of them summed on the board, then the strongest."""
    boards: Any = np.zeros((len(groups), encoding.cell_count))
    for board, cells, weight in zip(boards, groups, weights, strict=True):
        board[list(cells)] = weight
    boards = boards.reshape(-1, encoding.rows, encoding.columns)
    strongest = np.argsort(-np.abs(weights), kind="stable")[: _MOST_GROUPS - 1]
    return [
        Picture(tr("All patterns, summed"), boards.sum(axis=0)),
        *(Picture(tr("Pattern {}: {:.3g}", i + 1, weights[i]), boards[i]) for i in strongest),
    ]


def value_histogram(values: Sequence[float]) -> Picture:
    counts, edges = np.histogram(values, _BINS)
    labels = [f"{low:.3g} … {high:.3g}" for low, high in pairwise(edges)]
    return Picture(tr("Entries of the table, by their value"), counts, labels)
