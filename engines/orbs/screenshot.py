"""Reading a board from a screenshot: `locate` finds the cells, and `families` names the orbs."""

import numpy as np
from PIL import Image, ImageOps

from engines.game import Frame, Sighting
from engines.orbs.board import ORB_NAMES, OrbPosition
from engines.orbs.families import Naming, Reading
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
    if frame:
        return _read(picture, frame, is_placed=True)
    refusal = None
    # On a white page the orbs are darker than their background, as in a negative they are lighter.
    for searched in (picture, ImageOps.invert(picture)):
        try:
            if found := find_frame(searched):
                return _read(picture, found, is_placed=False)
        except NoBoardError as error:
            refusal = refusal or error
    raise refusal or NoBoardError(
        "no orb board was found in the picture. It must show the whole board, straight "
        "on, with cells of {} pixels or more",
        SMALLEST_CELL,
    )


def _read(picture: Image.Image, found: Frame, is_placed: bool) -> Sighting:
    cells = cell_pixels(picture, found, _SAMPLES).reshape(-1, _SAMPLES, _SAMPLES, 3)
    by_light = [_readings(cells, whitest) for whitest in _whitests(_on_orb(cells))]
    best = max(by_light, key=lambda each: sum(reading.is_sure for reading in each))
    readings = [
        Reading(orb, is_sure and all(other.orb == orb for other in others))
        for (orb, is_sure), *others in zip(best, *by_light, strict=True)
    ]
    board = OrbPosition("".join(orb for orb, _ in readings))
    unsure = np.array([not is_sure for _, is_sure in readings]).reshape(board.rows, -1)
    doubts = {board.cell(i): ORB_NAMES[board.orbs[i]] for i in np.flatnonzero(unsure).tolist()}
    # A whole edge of doubts is what a grid looks like that has slipped off the board.
    has_slipped = unsure[[0, -1]].all(axis=1).any() or unsure[:, [0, -1]].all(axis=0).any()
    if not is_placed and (has_slipped or unsure.mean() > _MOST_DOUBTFUL):
        raise NoBoardError(
            "no orb board can be read in the picture: {} of the {} cells of the likeliest "
            "grid do not look like orbs",
            len(doubts),
            len(cells),
        )
    return Sighting(board, found, doubts)


def _whitests(pixels: Floats) -> list[Floats]:
    """What may be white in the picture's light, since every skin has highlights.

    Where some cells outshine the others, either a line was drawn on those or the others have faded.
    The picture is then read both ways, and the readings must agree.
    """
    peaks = pixels.max(axis=(1, 2))
    dimmer = pixels[peaks <= _OUTSHINES * np.quantile(peaks, 1 / 3)]
    whole, bare = (np.percentile(each, 99.5, axis=(0, 1)) + 1 for each in (pixels, dimmer))
    return [whole, bare] if (whole / bare).max() > _SLIGHT_TINT else [whole]


def _readings(cells: Floats, whitest: Floats) -> list[Reading]:
    gains = np.minimum(whitest.max() / whitest, _MOST_TINT)
    cells = np.minimum(255, cells * (gains * 255 / whitest.max()).astype(np.float32))
    tint = _TINTED_HUE * (gains.max() > _SLIGHT_TINT)
    return Naming(_on_orb(cells), compare(cells), tint).readings()


def _on_orb(cells: Floats) -> Floats:
    offsets = (np.arange(_SAMPLES) + 0.5) / _SAMPLES - 0.5
    return cells[:, np.hypot(offsets[:, None], offsets[None, :]) < _ORB_RADIUS]
