"""More handwriting from the same 4,000 digits: random pixels of digits that are bent a little."""

import numpy as np
from numpy.typing import NDArray

from engines.debate.digits import SIDE

Whole = NDArray[np.int64]


class InkedPixels:
    """The pixels of many images that are not blank, in rows that are padded with blank ones."""

    def __init__(self, images: NDArray[np.uint8]) -> None:
        self.counts = np.count_nonzero(images, axis=1)
        self.places = np.argsort(images == 0, axis=1, kind="stable")[:, : self.counts.max()]
        self.values = np.take_along_axis(images, self.places, axis=1)

    def pick(self, images: Whole, sets: int, size: int, rng: np.random.Generator) -> Whole:
        """For each image, `sets` sets of `size` different pixels, as indices into its row."""
        counts = self.counts[images, None]
        picked = np.zeros((len(images), sets, size), np.int64)
        for taken in range(size):
            index = rng.integers(counts - taken, size=(len(images), sets))
            for earlier in np.moveaxis(np.sort(picked[..., :taken]), -1, 0):
                index += index >= earlier  # steps over those that are taken
            picked[..., taken] = index
        return picked


def bent(
    places: Whole, values: NDArray[np.uint8], amount: float, rng: np.random.Generator
) -> Whole:
    """Where the pixels [image, pixel] land when each image is bent by a random cubic.

    Each then gets its old size and centre of mass back, since MNIST has fixed those.
    """
    before = np.stack(np.divmod(places, SIDE), axis=1).astype(np.float32)  # [image, axis, pixel]
    mass = (values / values.sum(axis=1, keepdims=True)).astype(np.float32)[..., None]
    centre = before @ mass
    # The padding goes to the centre, where it cannot add to the size.
    y, x = np.moveaxis(offsets := (before - centre) * (values[:, None] > 0) / 10, 1, 0)
    powers = np.stack([y, x, y * y, y * x, x * x, y * y * y, y * y * x, y * x * x, x * x * x], 1)
    after = offsets + amount * rng.standard_normal((len(places), 2, 9), np.float32) @ powers
    sizes = np.ptp(offsets, axis=2).max(axis=1) / np.ptp(after, axis=2).max(axis=1)
    after = centre + 10 * sizes[:, None, None] * (after - after @ mass)
    rows, columns = np.moveaxis(np.rint(after).astype(np.int64).clip(0, SIDE - 1), 1, 0)
    moved: NDArray[np.int64] = rows * SIDE + columns
    return moved
