"""Finding the board in a picture, by its geometry alone.

Whatever the game or the skin, an orb fills the middle of its cell and leaves the corners to the
board behind it. So a cell's *contrast* is how much brighter its middle is than its corners, and a
board is a lattice in which every row and every column has a high contrast.
"""

from collections.abc import Iterator
from functools import cache
from itertools import product
from typing import Any

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray
from PIL import Image

from engines.game import Frame
from engines.orbs.board import SIZES

Floats = NDArray[np.float32]

SMALLEST_CELL = 12  # pixels
_CELLS_ACROSS_AT_MOST = 48  # the picture's longer side, in cells of the smallest board looked for
_SCALE_STEP = 1.035
_COARSE, _FINE = 10, 20  # pixels a cell, for the search and for fitting
_RIM = 3  # fine pixels from its edge in which a cell should show the background
_FITTED = 3  # of the best coarse finds
# As shares of the usual orb's difference from the background. Jammers and bombs are faint.
_FAINTEST_ORB, _CORNER_TOLERANCE = 0.2, 0.12
_DIMMED = 0.35
_LEAST_CONTRAST = 0.2  # as a share of the board's brightness
_MOST_STRETCH, _MOST_TAPER = 0.15, 0.045
_SEARCHED_SIDE = 1_000  # pixels; larger pictures are shrunk first


def find_frame(picture: Image.Image) -> Frame | None:
    shrink = max(1, round(max(picture.size) / _SEARCHED_SIDE))
    picture = picture.reduce(shrink)
    red, green, blue = np.moveaxis(np.asarray(picture), 2, 0)
    brightness = Image.fromarray(np.maximum(np.maximum(red, green), blue))
    # Every board holds one of the smallest size, so that is what we look for; then we grow it.
    finds = list(_coarse_finds(brightness))
    best = [core for _, core in sorted(finds, reverse=True)[:_FITTED]]
    for cores in (*([core] for core in _larger_rivals(finds)), best) if finds else ():
        _, frame = max(_grown(picture, _fitted(brightness, core)) for core in cores)
        frame = _fitted(brightness, frame)
        least = _LEAST_CONTRAST * cell_pixels(brightness, frame, _COARSE).mean()
        stands_out = _quality(contrasts(brightness, frame)) > max(least, 5)
        if stands_out and _is_whole(picture, brightness, frame) and _is_straight(brightness, frame):
            return Frame._make((*(shrink * side for side in frame[:4]), frame.rows, frame.columns))
    return None


def _larger_rivals(finds: list[tuple[float, Frame]]) -> list[Frame]:
    """Find larger boards. If a picture has several, as our sheets do, the largest is meant."""
    top, best = max(finds)
    larger = [find for find in finds if find[1].width > 1.5 * best.width and find[0] > top / 2]
    return [core for _, core in sorted(larger, reverse=True)[:2]]


def cell_pixels(picture: Image.Image, frame: Frame, size: int) -> Floats:
    """[rows, columns, size, size], and the channels if any. Outside the picture is black."""
    left, top, width, height, rows, columns = frame
    whole = int(left // 1), int(top // 1), int(left + width) + 1, int(top + height) + 1
    box = left - whole[0], top - whole[1], left - whole[0] + width, top - whole[1] + height
    board = picture.crop(whole).resize((columns * size, rows * size), Image.Resampling.BOX, box)
    pixels = np.asarray(board, np.float32)
    return pixels.reshape(rows, size, columns, size, *pixels.shape[2:]).swapaxes(1, 2)


def _fine_weights() -> Floats:
    across = np.abs(np.linspace(-1, 1, _FINE, dtype=np.float32)) * (1 - 1 / _FINE)
    # Between a circle and a square, since orbs come as both.
    reach = (across[:, None] ** 3 + across[None, :] ** 3) ** (1 / 3)
    inside = (reach < 0.8).astype(np.float32)
    outside = (reach > 0.96).astype(np.float32)
    weights: Floats = inside / inside.sum() - outside / outside.sum()
    return weights


_FINE_WEIGHTS = _fine_weights()


def contrasts(brightness: Image.Image, frame: Frame) -> Floats:
    return np.tensordot(cell_pixels(brightness, frame, _FINE), _FINE_WEIGHTS)


def _quality(cells: Floats) -> float:
    """The mean, held down by the weakest row or column."""
    return float(cells.mean() + min(cells.mean(axis=0).min(), cells.mean(axis=1).min())) / 2


def _coarse_finds(brightness: Image.Image) -> Iterator[tuple[float, Frame]]:
    """Yield the best place for the smallest board, at each scale."""
    (rows, columns) = min(SIZES.values())
    (width, height) = brightness.size
    cell = min(width / columns, height / rows)
    while cell >= max(SMALLEST_CELL, max(width, height) / _CELLS_ACROSS_AT_MOST):
        size = round(width * _COARSE / cell), round(height * _COARSE / cell)
        pixels = np.asarray(brightness.resize(size, Image.Resampling.BOX), np.float32)
        quality = _lattice_quality(_coarse_contrasts(pixels), rows, columns)
        y, x = map(int, np.unravel_index(quality.argmax(), quality.shape))
        across, down = width / size[0], height / size[1]
        extent = columns * _COARSE * across, rows * _COARSE * down
        yield float(quality[y, x]), Frame(x * across, y * down, *extent, rows, columns)
        cell /= _SCALE_STEP


def _coarse_contrasts(pixels: Floats) -> Floats:
    """The contrast of a cell at every place: its middle against its brightest corner."""
    last, inset = _COARSE - 1, 2
    sides = slice(None, -last), slice(last, None)
    corners = np.maximum.reduce([pixels[y, x] for y, x in product(sides, sides)])
    middles = pixels[inset:-inset, inset:-inset]
    for axis in (0, 1):
        middles = _spaced(middles, _COARSE - 2 * inset, 1, axis).mean(axis=0)
    contrast: Floats = middles - corners
    return contrast


def _spaced(values: Floats, count: int, gap: int, axis: int) -> Floats:
    """`count` views along a new first axis, each shifted `gap` further along `axis`."""
    windows = sliding_window_view(values, (count - 1) * gap + 1, axis)[..., ::gap]
    return np.moveaxis(windows, -1, 0)


def _lattice_quality(cells: Floats, rows: int, columns: int) -> Floats:
    """`_quality` of the lattice at every place."""
    by_row = _spaced(_spaced(cells, columns, _COARSE, 1).mean(axis=0), rows, _COARSE, 0)
    by_column = _spaced(_spaced(cells, rows, _COARSE, 0).mean(axis=0), columns, _COARSE, 1)
    weakest = np.minimum(by_row.min(axis=0), by_column.min(axis=0))
    quality: Floats = (by_row.mean(axis=0) + weakest) / 2
    return quality


@cache
def _fitting_weights(rows: int, columns: int) -> Floats:
    """Without the board's rim, or whatever lies outside would push or pull the frame."""
    weights = np.tile(_FINE_WEIGHTS, (rows, columns, 1, 1))
    rim = _FINE // 5
    weights[:, 0, :, :rim] = weights[:, -1, :, -rim:] = 0
    if rows > 1:
        weights[0, :, :rim] = weights[-1, :, -rim:] = 0
    weights /= np.where(weights > 0, weights[weights > 0].sum(), -weights[weights < 0].sum())
    return weights


def _fitted(brightness: Image.Image, frame: Frame) -> Frame:
    """Nudge each edge, in ever smaller steps, for as long as the contrast rises."""
    weights = _fitting_weights(frame.rows, frame.columns)

    @cache  # A second round of the same nudges meets many frames again.
    def contrast(frame: Frame) -> float:
        return float((cell_pixels(brightness, frame, _FINE) * weights).sum())

    nudges = np.array([(1, 0, -1, 0), (0, 1, 0, -1), (0, 0, 1, 0), (0, 0, 0, 1)])
    for share in (0.1, 0.1, 0.05, 0.05, 0.025):
        for nudge in (*nudges, *-nudges):
            box = (np.array(frame[:4]) + nudge * share * frame.width / frame.columns).tolist()
            frame = max(frame, Frame._make((*box, frame.rows, frame.columns)), key=contrast)
    return frame


def _widened(frame: Frame, margin: int) -> Frame:
    across, down = frame.width / frame.columns, frame.height / frame.rows
    rows, columns = frame.rows + 2 * margin, frame.columns + 2 * margin
    left, top = frame.left - margin * across, frame.top - margin * down
    return Frame(left, top, columns * across, rows * down, rows, columns)


def _occupied(
    picture: Image.Image, frame: Frame, margin: int, shade: float = 1
) -> NDArray[np.bool_]:
    """In and around the frame, the cells that have the board's background in every corner only.

    A health bar or a window's edge can have contrast too, but not that. `shade` is what being
    darker than the background counts for.
    """
    cells = cell_pixels(picture, _widened(frame, margin), _FINE)
    inner = slice(margin, -margin), slice(margin, -margin)
    background = np.median(cells[inner][:, :, :: _FINE - 1, :: _FINE - 1], axis=(0, 1, 2, 3))
    shift = cells - background
    unlike = np.linalg.norm(np.maximum(shift, shift * shade), axis=-1)
    ends = slice(None, _RIM), slice(-_RIM, None)
    corners = np.array([unlike[:, :, y, x].min(axis=(2, 3)) for y, x in product(ends, ends)])
    middles = unlike[:, :, _FINE // 4 : -_FINE // 4, _FINE // 4 : -_FINE // 4].mean(axis=(2, 3))
    usual = np.median(middles[inner])
    tolerance = np.median(corners.max(axis=0)[inner]) + _CORNER_TOLERANCE * usual
    # A badge may cover one corner.
    occupied: NDArray[np.bool_] = np.sort(corners, axis=0)[2] < tolerance
    occupied &= (middles > _FAINTEST_ORB * usual) & _has_gutters(unlike)
    return occupied


def _has_gutters(cells: Floats) -> NDArray[np.bool_]:
    """An orb ends on all four sides, and a bar or a border does not."""
    lines = cells.mean(axis=2), cells.mean(axis=3)
    sides = [(line[..., :_RIM].min(axis=2) + line[..., -_RIM:].min(axis=2)) / 2 for line in lines]
    middles = cells[:, :, _FINE // 4 : -_FINE // 4, _FINE // 4 : -_FINE // 4].mean(axis=(2, 3))
    has_gutters: NDArray[np.bool_] = middles > 1.35 * np.maximum(*sides)
    return has_gutters


def _grown(picture: Image.Image, core: Frame) -> tuple[int, Frame]:
    """Choose the board around the core that covers the most orbs and the fewest empty cells."""
    margin = max(SIZES.values())[0] - core.rows
    votes = np.where(_occupied(picture, core, margin), 1, -2)
    total, (rows, columns), up, left = max(
        (int(votes[margin - up :, margin - left :][: size[0], : size[1]].sum()), size, up, left)
        for size in SIZES.values()
        for up, left in product(range(size[0] - core.rows + 1), repeat=2)
    )
    across, down = core.width / core.columns, core.height / core.rows
    corner = core.left - left * across, core.top - up * down
    return total, Frame(*corner, columns * across, rows * down, rows, columns)


def _outer_lines(cells: NDArray[Any]) -> NDArray[Any]:
    """The mean of each of the four sides, without the corners."""
    return np.concatenate([cells[[0, -1], 1:-1].mean(axis=1), cells[1:-1, [0, -1]].mean(axis=0)])


def _is_whole(picture: Image.Image, brightness: Image.Image, frame: Frame) -> bool:
    """Nearly every cell holds an orb, and there is no further row or column of them."""
    cells = _occupied(picture, frame, 1)
    pixels = cell_pixels(brightness, _widened(frame, 1), _FINE)
    contrast = np.tensordot(pixels, _FINE_WEIGHTS) * _has_gutters(pixels)
    inside = _occupied(picture, frame, 1, _DIMMED)[1:-1, 1:-1]
    weakest_line = min(inside.mean(axis=0).min(), inside.mean(axis=1).min())
    signs = _outer_lines(cells), _outer_lines(contrast) / (contrast[1:-1, 1:-1].mean() + 1)
    # The smallest size is the likeliest to be a part of something else, so one sign is enough.
    is_smallest = (frame.rows, frame.columns) == min(SIZES.values())
    goes_on = np.max(signs) > 0.45 if is_smallest else np.minimum(*signs).max() > 0.68
    return bool(not goes_on and inside.mean() >= 0.85 and weakest_line >= 0.6)


def _is_straight(brightness: Image.Image, frame: Frame) -> bool:
    """In a photograph from an angle, the top and the bottom row are not equally wide."""
    across, down = frame.width / frame.columns, frame.height / frame.rows
    top = frame._replace(height=down, rows=1)
    ends = [
        _fitted(brightness, row) for row in (top, top._replace(top=top.top + frame.height - down))
    ]
    is_square = abs(across / down - 1) < _MOST_STRETCH
    return is_square and abs(ends[0].width - ends[1].width) < _MOST_TAPER * frame.width
