"""Reading a board from a screenshot: `locate` finds the cells, and `families` names the orbs."""

import numpy as np
from PIL import Image

from engines.game import Frame, Sighting
from engines.orbs.board import ORB_NAMES, OrbPosition
from engines.orbs.families import Naming
from engines.orbs.likeness import compare
from engines.orbs.locate import SMALLEST_CELL, Floats, cell_pixels, find_frame
from engines.support.pictures import NoBoardError

_SAMPLES = 20  # across a cell
_ORB_RADIUS = 0.36  # of a cell; the rim and most badges lie outside it
_SLIGHT_TINT, _MOST_TINT = 1.08, 1.6  # as ratios of channels
_OUTSHINES = 1.12  # as a ratio of peaks
_TINTED_HUE = 4  # degrees
_MOST_DOUBTFUL = 0.5


def see(picture: Image.Image, frame: Frame | None = None) -> Sighting:
    """A frame that the user placed is always read, however doubtful its cells."""
    found = frame or find_frame(picture)
    if found is None:
        raise NoBoardError(
            "no orb board was found in the picture. It must show the whole board, straight "
            "on, with cells of {} pixels or more",
            SMALLEST_CELL,
        )
    cells = cell_pixels(picture, found, _SAMPLES).reshape(-1, _SAMPLES, _SAMPLES, 3)
    whitest = _whitest(_on_orb(cells))
    gains = np.minimum(whitest.max() / whitest, _MOST_TINT)
    cells = np.minimum(255, cells * (gains * 255 / whitest.max()).astype(np.float32))
    tint = _TINTED_HUE * (gains.max() > _SLIGHT_TINT)
    readings = Naming(_on_orb(cells), compare(cells), tint).readings()
    board = OrbPosition("".join(orb for orb, _ in readings))
    unsure = np.array([not is_sure for _, is_sure in readings]).reshape(board.rows, -1)
    doubts = {board.cell(i): ORB_NAMES[board.orbs[i]] for i in np.flatnonzero(unsure).tolist()}
    # A whole edge of doubts is what a grid looks like that has slipped off the board.
    has_slipped = unsure[[0, -1]].all(axis=1).any() or unsure[:, [0, -1]].all(axis=0).any()
    if frame is None and (has_slipped or unsure.mean() > _MOST_DOUBTFUL):
        raise NoBoardError(
            "no orb board can be read in the picture: {} of the {} cells of the likeliest "
            "grid do not look like orbs",
            len(doubts),
            len(cells),
        )
    return Sighting(board, found, doubts)


def _whitest(pixels: Floats) -> Floats:
    """Every skin has highlights. What outshines those of most cells was drawn on afterwards."""
    peaks = pixels.max(axis=(1, 2))
    bare = pixels[peaks <= _OUTSHINES * np.quantile(peaks, 1 / 3)]
    return np.percentile(bare, 99.5, axis=(0, 1)) + 1


def _on_orb(cells: Floats) -> Floats:
    offsets = (np.arange(_SAMPLES) + 0.5) / _SAMPLES - 0.5
    return cells[:, np.hypot(offsets[:, None], offsets[None, :]) < _ORB_RADIUS]
