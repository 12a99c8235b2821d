"""Reading a board from a screenshot: `locate` finds the cells, and their colours name the orbs.

Skins change an orb's picture but keep its hue, or players could not tell it either. Enhancing and
dimming change its brightness, so every measure here is one that brightness does not move.
"""

from typing import NamedTuple

import numpy as np
from PIL import Image

from engines.game import Frame, Sighting
from engines.orbs.board import ORB_NAMES, OrbPosition
from engines.orbs.locate import SMALLEST_CELL, Floats, cell_pixels, find_frame
from engines.support.pictures import NoBoardError

_SAMPLES = 20  # across a cell
_ORB_RADIUS = 0.36  # of a cell; the rim and most badges lie outside it
# In degrees: each colour's middle hue, and how far from it a hue is still plainly that colour.
_HUES = {
    "R": (7, 17),
    "L": (50, 14),
    "G": (122, 42),
    "B": (210, 26),
    "D": (282, 21),
    "H": (329, 15),
}
_MOST_TINT = 1.3  # that is taken out again, as a ratio of channels
_MOST_DOUBTFUL = 0.25


class _Look(NamedTuple):
    hue: float
    purity: float  # 1 if all that has colour has that hue
    saturation: float
    roughness: float  # the spread of brightness over its mean


def see(picture: Image.Image, frame: Frame | None = None) -> Sighting:
    """A frame that the user placed is always read, however doubtful its cells."""
    found = frame or find_frame(picture)
    if found is None:
        raise NoBoardError(
            "no orb board was found in the picture. It must show the whole board, straight "
            "on, with cells of {} pixels or more",
            SMALLEST_CELL,
        )
    offsets = (np.arange(_SAMPLES) + 0.5) / _SAMPLES - 0.5
    on_orb = np.hypot(offsets[:, None], offsets[None, :]) < _ORB_RADIUS
    cells = cell_pixels(picture, found, _SAMPLES)[:, :, on_orb].reshape(-1, on_orb.sum(), 3)
    whitest = np.percentile(cells, 99.5, axis=(0, 1)) + 1  # Every skin has highlights.
    cells = np.minimum(255, cells * np.minimum(whitest.max() / whitest, _MOST_TINT))
    readings = [_name(_look_at(pixels)) for pixels in cells]
    board = OrbPosition("".join(orb for orb, _ in readings))
    doubts = {board.cell(i): ORB_NAMES[orb] for i, (orb, sure) in enumerate(readings) if not sure}
    if frame is None and len(doubts) > _MOST_DOUBTFUL * len(cells):
        raise NoBoardError(
            "no orb board can be read in the picture: {} of the {} cells of the likeliest "
            "grid do not look like orbs",
            len(doubts),
            len(cells),
        )
    return Sighting(board, found, doubts)


def _look_at(pixels: Floats) -> _Look:
    """`pixels` is [n, 3]. Hues are angles, so they are added as arrows as long as the chroma."""
    brightness = pixels.max(axis=1) + 1
    chroma = brightness - pixels.min(axis=1)
    hues = np.asarray(Image.fromarray(pixels[None].astype(np.uint8)).convert("HSV"))[0, :, 0]
    arrow = (chroma * np.exp(2j * np.pi * (hues / 255))).sum()
    return _Look(
        hue=float(np.degrees(np.angle(arrow)) % 360),
        purity=float(abs(arrow) / chroma.sum()),
        saturation=float(chroma.sum() / brightness.sum()),
        roughness=float(brightness.std() / brightness.mean()),
    )


def _name(look: _Look) -> tuple[str, bool]:
    """The orb, and whether that is sure.

    The hazards are drawn in black and white with a tint, so they are far rougher than the orbs of
    their hue: a jammer is blue, a poison's skull purple, and a bomb grey with a fuse.
    """
    beyond, orb = min(
        (abs((look.hue - hue + 180) % 360 - 180) - reach, orb)
        for orb, (hue, reach) in _HUES.items()
    )
    if orb in "DH" and look.saturation < 0.27 and look.roughness > 0.22:
        return "P", look.purity > 0.6 and look.saturation > 0.05
    if orb == "B" and look.roughness > 0.3:
        return "J", look.roughness > 0.34 and look.saturation > 0.15
    if orb == "D" and look.roughness > 0.4:
        return "M", False
    if look.roughness > 0.35 and look.saturation < 0.42 and (orb in "RL" or look.purity < 0.6):
        return "X", look.saturation > 0.08 and orb in "RL"
    is_plain = look.purity > 0.75 and look.saturation > 0.15
    is_smooth = look.roughness < (0.26 if orb == "B" else 0.42)
    return orb, is_plain and is_smooth and beyond <= 0
