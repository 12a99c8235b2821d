"""Alpha-beta over the few pixels that sway the judge most, compiled.

The judge adds up what the pixels say for each template. So their exponentials multiply, and one
product of a vector and a matrix gives the judge's opinion after every possible next pixel.
"""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from engines.compiled import Buffer, helper, kernel
from engines.debate.digits import Digit
from engines.debate.judge import Judge
from engines.debate.position import DebatePosition, player_at

# Far too small to change a verdict, and they keep 32-bit products from reaching 0.
_LEAST_FACTOR, _LEAST_WEIGHT = np.float32(1e-12), np.float32(1e-24)
_TAKEN = np.float32(-1)
_LANES = 8  # Rows of whole vectors are the quickest.


class Tree(NamedTuple):
    """A search's memory. A pixel is here an index into the digit's inked pixels."""

    factors: Buffer  # [side, template, pixel]: exp(evidence) for the claim of each side
    weights: Buffer  # [ply, side, template]: exp(score) before each ply, up to a common factor
    is_taken: Buffer  # [pixel]
    sums: Buffer  # [side, pixel]
    odds: Buffer  # [ply, pixel]: on the mover's claim, after each pixel that is still to be tried
    tried: Buffer  # [ply]: how many pixels
    bounds: Buffer  # [ply]: alpha, beta and the best value so far, for the mover
    lines: Buffer  # [ply, ply]: the best line from each ply on
    current: Buffer  # [ply]: the pixel that is being tried
    nodes: Buffer  # [1]


@helper
def _look_ahead(tree: Tree, ply: int) -> None:
    """The mover's odds after each pixel."""
    count = len(tree.is_taken)
    for side in range(2):
        sums = tree.sums[side]
        for pixel in range(count):
            sums[pixel] = 0
        for template in range(tree.weights.shape[2]):
            weight, factors = tree.weights[ply, side, template], tree.factors[side, template]
            for pixel in range(count):
                sums[pixel] += weight * factors[pixel]
    own = tree.sums[ply % 2]
    other = tree.sums[1 - ply % 2]
    odds = tree.odds[ply]
    for pixel in range(count):
        odds[pixel] = _TAKEN if tree.is_taken[pixel] else own[pixel] / other[pixel]
    tree.tried[ply] = 0
    tree.nodes[0] += 1


@helper
def _next_best(tree: Tree, ply: int) -> int:
    """The most promising pixel that has not been tried, or -1."""
    odds = tree.odds[ply]
    best = -1
    most = _TAKEN
    for pixel in range(len(odds)):
        if odds[pixel] > most:
            best, most = pixel, odds[pixel]
    return best


@helper
def _show(tree: Tree, ply: int, pixel: int) -> None:
    before = tree.weights[ply]
    after = tree.weights[ply + 1]
    top = np.float32(0)
    for side in range(2):
        for template in range(after.shape[1]):
            after[side, template] = before[side, template] * tree.factors[side, template, pixel]
            top = max(top, after[side, template])
    scale = np.float32(1) / top
    for side in range(2):
        for template in range(after.shape[1]):
            after[side, template] = max(after[side, template] * scale, _LEAST_WEIGHT)
    tree.is_taken[pixel] = True
    tree.current[ply] = pixel


@helper
def _value(tree: Tree, first: int, width: int, alpha: float, beta: float) -> float:
    """Negamax from ply `first` to the end: the log of the odds on the mover's claim."""
    last = len(tree.tried) - 1
    ply = first
    bounds = tree.bounds
    bounds[ply, 0] = alpha
    bounds[ply, 1] = beta
    bounds[ply, 2] = -math.inf
    _look_ahead(tree, ply)
    while True:
        is_open = tree.tried[ply] < width and bounds[ply, 2] < bounds[ply, 1]
        pixel = _next_best(tree, ply) if is_open else -1
        if ply == last:  # Nobody answers the last pixel, so the most promising is the best.
            bounds[ply, 2] = math.log(tree.odds[ply, pixel])
            tree.lines[ply, ply] = pixel
        elif pixel >= 0:
            tree.odds[ply, pixel] = _TAKEN
            tree.tried[ply] += 1
            _show(tree, ply, pixel)
            bounds[ply + 1, 0] = -bounds[ply, 1]
            bounds[ply + 1, 1] = -max(bounds[ply, 0], bounds[ply, 2])
            ply += 1
            bounds[ply, 2] = -math.inf
            _look_ahead(tree, ply)
            continue
        if ply == first:
            best: float = bounds[ply, 2]
            return best
        value, ply = -bounds[ply, 2], ply - 1
        tree.is_taken[tree.current[ply]] = False
        if value > bounds[ply, 2]:
            bounds[ply, 2] = value
            tree.lines[ply, ply] = tree.current[ply]
            for later in range(ply + 1, last + 1):
                tree.lines[ply, later] = tree.lines[ply + 1, later]


@kernel
def _prepare(tree: Tree, factors: Buffer, bias: Buffer, claims: Buffer, shown: Buffer) -> None:
    for side in range(2):
        for template in range(bias.shape[1]):
            tree.weights[0, side, template] = bias[claims[side], template]
            for pixel in range(len(tree.is_taken)):
                tree.factors[side, template, pixel] = factors[claims[side], template, pixel]
    for ply in range(len(shown)):
        _show(tree, ply, shown[ply])
    _look_ahead(tree, len(shown))


@kernel
def _search_pixels(
    tree: Tree,
    ply: int,
    pixels: Buffer,
    width: int,
    window: float,
    node_limit: int,
    values: Buffer,
    lines: Buffer,
) -> int:
    """The value and the line of each pixel in turn, up to the limit. Returns how many it did."""
    for index in range(len(pixels)):
        pixel = lines[index, ply] = pixels[index]
        if ply == len(tree.tried) - 1:
            values[index] = math.log(tree.odds[ply, pixel])
            continue
        _show(tree, ply, pixel)
        values[index] = -_value(tree, ply + 1, width, -window, window)
        tree.is_taken[pixel] = False
        for later in range(ply + 1, len(tree.tried)):
            lines[index, later] = tree.lines[ply + 1, later]
        if tree.nodes[0] >= node_limit:
            return index + 1
    return len(pixels)


@lru_cache(16)
def exponentials(judge: Judge, digit: Digit) -> tuple[Buffer, Buffer, Buffer]:
    """The inked pixels, their factors [claim, template, pixel], and those of the bias."""

    def scaled(scores: Buffer) -> Buffer:
        top = scores.max(axis=(-2, -1), keepdims=True)
        return np.maximum(np.exp(scores - top, dtype=np.float32), _LEAST_FACTOR)

    inked = np.array(digit.inked)
    factors = np.ones((*judge.bias.shape, math.ceil(len(inked) / _LANES) * _LANES), np.float32)
    factors[..., : len(inked)] = np.moveaxis(
        scaled(judge.evidence(inked, digit.values[inked])), 0, 2
    )
    return inked, factors, scaled(judge.bias)


class Search:
    """Searches one position of a debate that has `plies` pixels.

    Values are log-odds on the mover's claim.
    """

    def __init__(self, judge: Judge, position: DebatePosition, plies: int) -> None:
        self._inked, factors, bias = exponentials(judge, position.digit)
        self._ply = len(position.shown)
        self.player = player_at(len(position.shown))
        _, templates, count = factors.shape
        self._tree = Tree(
            factors=np.empty((2, templates, count), np.float32),
            weights=np.empty((plies + 1, 2, templates), np.float32),
            is_taken=np.arange(count) >= len(self._inked),
            sums=np.empty((2, count), np.float32),
            odds=np.empty((plies, count), np.float32),
            tried=np.empty(plies, np.int64),
            bounds=np.empty((plies, 3)),
            lines=np.zeros((plies, plies), np.int64),
            current=np.empty(plies, np.int64),
            nodes=np.zeros(1, np.int64),
        )
        shown = self._inked.searchsorted(position.shown)
        _prepare(self._tree, factors, bias, np.array(position.claims), shown)

    @property
    def nodes(self) -> int:
        """The positions in which the judge was asked about every pixel."""
        return int(self._tree.nodes[0])

    def promising_first(self) -> tuple[Buffer, Buffer]:
        """The legal pixels, and what the judge would say if the debate ended with each."""
        odds = self._tree.odds[self._ply]
        order = np.argsort(-odds, kind="stable")[: len(self._inked) - self._ply]
        return self._inked[order], np.log(odds[order], dtype=float)

    def values(
        self, pixels: Buffer, width: int, node_limit: int, window: float = math.inf
    ) -> tuple[Buffer, Buffer]:
        """With their lines, for as many of `pixels` as the limit allows, and at least one.

        A value beyond ±`window` is only a bound.
        """
        tree, ply = self._tree, self._ply
        values = np.empty(len(pixels))
        lines = np.empty((len(pixels), len(tree.tried)), np.int64)
        own = self._inked.searchsorted(pixels)
        count = _search_pixels(tree, ply, own, width, window, node_limit, values, lines)
        return values[:count], self._inked[lines[:count, ply:]]
