"""Which row of an embedding table each of a game's patterns selects."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from engines.support.errors import SettingError
from engines.two_player import Encoding, TwoPlayerGame

MAX_EMBEDDING_WEIGHTS = 32_000_000


class RowFinder(NamedTuple):
    """Pattern `p` selects row `starts[p] + cells · place_values[:, p]`."""

    starts: NDArray[np.int32]
    place_values: NDArray[np.int32]  # [cells + 1, patterns]
    row_count: int


def row_finder(encoding: Encoding) -> RowFinder:
    patterns = [*encoding.patterns, (encoding.cell_count,)]  # the side to move comes last
    place_values = np.zeros((encoding.cell_count + 1, len(patterns)), np.int32)
    for index, cells in enumerate(patterns):
        place_values[list(cells), index] = encoding.kind_count ** np.arange(len(cells))
    ends = np.cumsum([encoding.kind_count ** len(cells) for cells in patterns])
    return RowFinder(np.array([0, *ends[:-1]], np.int32), place_values, int(ends[-1]))


def embedding_shape(game: TwoPlayerGame[Any], width: int) -> tuple[int, int]:
    rows = row_finder(game.encoding).row_count
    if rows * width > MAX_EMBEDDING_WEIGHTS:
        raise SettingError(
            "a pattern network of width {} does not fit {}: it may have {:,} weights at most. "
            "Use a smaller width, or another network.",
            width,
            game.spec,
            MAX_EMBEDDING_WEIGHTS,
        )
    return rows, width
