"""The judge, who sees a few pixels and nothing else.

It has some templates for each digit: ways in which people write it. Every pixel adds to each
template's score, by its place and its ink. A digit's score is the log of the summed exponentials
of its templates' scores, so the template that fits best counts most.
"""

from collections.abc import Mapping, Sequence
from functools import cache, cached_property
from pathlib import Path
from typing import Any, Self, TypeAlias

import numpy as np
from numpy.typing import NDArray

from engines.debate.digits import CLASSES, FULL_INK, PLACES, SIDE, Digit
from engines.support.errors import FileError
from engines.support.model_file import MODEL_FORMAT, model_file
from engines.support.tensor_file import Tensors, checked

Numbers: TypeAlias = NDArray[np.float64]
NETWORK = "debate-judge"
GRID = 14  # The weights lie on a coarser grid than the pixels, so that neighbours learn together.
MAX_TEMPLATES = 128


@cache
def smoothing() -> Numbers:
    """Each pixel's share of each weight on the grid [PLACES, GRID²]: a bell curve round it."""
    centres, spacing = np.linspace(2, SIDE - 3, GRID, retstep=True)
    bells = np.exp(-0.5 * ((np.arange(SIDE)[:, None] - centres) / (0.7 * spacing)) ** 2)
    bells[bells < 1e-4] = 0  # Numbers that are nearly 0 slow a processor down.
    bells /= bells.sum(axis=1, keepdims=True)
    return np.asarray(np.kron(bells, bells), np.float64)


def log_sum_exp(scores: NDArray[Any]) -> Numbers:
    """Over the last axis."""
    top = scores.max(axis=-1)
    total: Numbers = top + np.log(np.exp(scores - top[..., None]).sum(axis=-1))
    return total


def beliefs_from(scores: Numbers) -> Numbers:
    """Scores as shares that sum to 1, over the last axis (the softmax)."""
    return np.exp(scores - log_sum_exp(scores)[..., None])


class Judge:
    def __init__(self, weights: NDArray[np.float32], bias: NDArray[np.float32]) -> None:
        self.weights = weights  # [faint or full ink, GRID², digit, template]
        self.bias = bias  # [digit, template]

    @classmethod
    def unpack(cls, sizes: Mapping[str, Any], tensors: Tensors) -> Self:
        """Raises ValueError or KeyError if they do not fit together."""
        shape = CLASSES, min(max(int(sizes["templates"]), 1), MAX_TEMPLATES)
        weights = checked(tensors, "weights", (2, GRID * GRID, *shape))
        return cls(weights, checked(tensors, "bias", shape))

    @classmethod
    def read(cls, path: Path) -> Self:
        """Read a judge from a model file or a run folder."""
        header, tensors = MODEL_FORMAT.read(path := model_file(path))
        if header["architecture"].get("network") != NETWORK:
            raise FileError("{}: this is a {} model, and not a judge", path, header["algorithm"])
        try:
            return cls.unpack(header["architecture"], tensors)
        except (KeyError, ValueError, TypeError, OverflowError) as error:
            raise FileError("{}: the model is damaged: {}", path, error) from None

    @cached_property
    def templates(self) -> Numbers:
        """The weights at each pixel [faint or full ink, PLACES, digit, template]."""
        spread = smoothing() @ self.weights.reshape(2, GRID * GRID, -1)
        return spread.reshape(2, PLACES, *self.bias.shape)

    def evidence(self, places: NDArray[Any], values: NDArray[Any]) -> Numbers:
        """What each of these pixels adds to each template [..., digit, template]."""
        faint, full = self.templates[:, places]
        added: Numbers = faint + (full - faint) * (values / FULL_INK)[..., None, None]
        return added

    def scores_of(self, places: NDArray[Any], values: NDArray[Any]) -> Numbers:
        """The ten digits' scores [..., digit], for sets of pixels [..., pixel]."""
        return log_sum_exp(self.bias + self.evidence(places, values).sum(axis=-3))

    def scores(self, digit: Digit, shown: Sequence[int]) -> Numbers:
        places = np.array(sorted(shown), np.int64)  # Their order must not even change the rounding.
        return self.scores_of(places, digit.values[places])

    def margins(self, places: NDArray[Any], values: NDArray[Any], claims: NDArray[Any]) -> Numbers:
        """The first claim's score less the second's, after each of the pixels [set, pixel]."""
        faint, full = self.templates[:, places[..., None], claims[:, None]]
        evidence = faint + (full - faint) * (values / FULL_INK)[..., None, None]
        scores = log_sum_exp(self.bias[claims][:, None] + evidence.cumsum(axis=1))
        return scores[..., 0] - scores[..., 1]

    def scores_after(self, digit: Digit, shown: Sequence[int], pixels: Sequence[int]) -> Numbers:
        """With each of `pixels` shown next [pixel, digit]."""
        places = np.array([*shown, *pixels], np.int64)
        before, each = np.split(self.evidence(places, digit.values[places]), [len(shown)])
        return log_sum_exp(self.bias + before.sum(axis=0) + each)
