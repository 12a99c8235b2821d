"""Comparing a picture's cells with each other, by their shape and whatever their brightness.

A game draws every orb of a kind from one picture. Dimming, fading and enhancing only scale that
picture and add a colour to it, and a line or a badge covers only a part. So two cells are alike if
one is such a copy of the other, on most of its pixels.
"""

from itertools import product
from typing import NamedTuple

import numpy as np

from engines.orbs.locate import Floats

_SLACK = 1  # pixels by which two cells may be out of line
_UNCOVERED = 0.7  # the share of the pixels that must agree
_REFITS = 2
_NOISE = 20  # as a variance. Two flat patches are not alike; there is just nothing to compare.


class Likeness(NamedTuple):
    """How alike two cells look, for each pair [cell, other]."""

    shape: Floats  # the correlation of their pixels: 1 for a perfect copy
    gain: Floats  # the cell's contrast, as a share of the other's
    gap: Floats  # between their mean colours, from 0 to 255


def compare(cells: Floats) -> Likeness:
    """`cells` is [cell, y, x, channel]."""
    count = len(cells)
    size = cells.shape[1] - 2 * _SLACK
    offsets = np.abs(np.arange(size) + 0.5 - size / 2) / size
    inside = (offsets[:, None] ** 3 + offsets**3) ** (1 / 3) < 0.49  # The corners are the board's.
    shifts = product(range(2 * _SLACK + 1), repeat=2)
    views = np.stack([cells[:, y : y + size, x : x + size][:, inside] for y, x in shifts])
    own = views[len(views) // 2]
    units = (views - views.mean(axis=2, keepdims=True)).reshape(len(views), count, -1)
    units /= np.linalg.norm(units, axis=2, keepdims=True) + 1
    best_shifts = (units[len(views) // 2] @ units.swapaxes(1, 2)).argmax(axis=0)
    rows = [_fit(own[cell], views[best_shifts[cell], np.arange(count)]) for cell in range(count)]
    return Likeness(*np.stack(rows, axis=1))


def _fit(cell: Floats, others: Floats) -> Floats:
    """Least squares, and again without the pixels that agree least, if that fits better."""
    weights = np.ones(others.shape[:2], np.float32)
    fits = []
    for _ in range(1 + _REFITS):
        shares = (weights / weights.sum(axis=1, keepdims=True))[:, None]
        own_mean, mean = shares @ cell, shares @ others
        own, other = cell - own_mean, others - mean
        own_power, power, shared = (
            (shares @ (a * b)).sum(axis=(1, 2))
            for a, b in ((own, own), (other, other), (own, other))
        )
        gain = np.sqrt((own_power + 1) / (power + 1))
        errors = np.square(own - gain[:, None, None] * other) @ np.ones(3, np.float32)
        kept = round(_UNCOVERED * errors.shape[1])
        weights = (errors <= np.partition(errors, kept, axis=1)[:, kept, None]).astype(np.float32)
        gap = np.abs(own_mean - mean).max(axis=(1, 2))
        fits.append([shared / np.sqrt((own_power + _NOISE) * (power + _NOISE)), gain, gap])
    every = np.array(fits)
    return every[every[:, 0].argmax(axis=0), :, np.arange(len(others))].T
