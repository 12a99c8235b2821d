"""Naming one orb by its colours alone. Skins change an orb's picture, but keep its hue."""

from typing import NamedTuple

import numpy as np
from PIL import Image

from engines.orbs.locate import Floats

# In degrees: each colour's middle hue, and how far from it a hue is still plainly that colour.
HUES = {
    "R": (7, 17),
    "L": (50, 14),
    "G": (122, 42),
    "B": (210, 26),
    "D": (282, 21),
    "H": (329, 15),
}
_DARK = 120  # of 255, at the median. Jammers and bombs are darker.
_PALE = 0.36  # as a saturation
_PINK = 322, 40  # When pale, every hue from purple to red is pink. A fire that glows is orange.
_COLOURLESS = 12  # as a chroma. Near black, a hue is only noise, however saturated.


class Look(NamedTuple):
    hue: float
    purity: float  # 1 if all that has colour has that hue
    saturation: float
    roughness: float  # the spread of brightness over its mean
    chroma: float
    brightness: float

    def beyond(self, orb: str) -> float:
        """How many degrees its hue lies outside that colour's. Inside, below 0."""
        middle, reach = HUES[orb]
        return abs(turn(middle, self.hue)) - reach


def turn(hue: float, other: float) -> float:
    return (other - hue + 180) % 360 - 180


def look_at(pixels: Floats) -> Look:
    """`pixels` is [n, 3]. Hues are angles, so they are added as arrows as long as the chroma."""
    brightness = pixels.max(axis=1) + 1
    chroma = brightness - pixels.min(axis=1)
    hues = np.asarray(Image.fromarray(pixels[None].astype(np.uint8)).convert("HSV"))[0, :, 0]
    arrow = (chroma * np.exp(2j * np.pi * (hues / 255))).sum()
    return Look(
        hue=float(np.degrees(np.angle(arrow)) % 360),
        purity=float(abs(arrow) / chroma.sum()),
        saturation=float(chroma.sum() / brightness.sum()),
        roughness=float(brightness.std() / brightness.mean()),
        chroma=float(chroma.mean()),
        brightness=float(np.median(brightness)),
    )


def name_of(look: Look) -> tuple[str, bool]:
    """The orb, and whether that is sure.

    The hazards are drawn in black and white with a tint, so they are far rougher than the orbs of
    their hue: a jammer is dark blue, a poison's skull white, and a bomb dark grey with a fuse.
    """
    orb = min(HUES, key=look.beyond)
    is_dark = look.brightness < _DARK
    is_plain = look.purity > 0.75 and look.saturation > 0.15 and look.chroma > _COLOURLESS
    is_plain &= look.beyond(orb) <= 0
    if look.saturation < 0.27 and look.roughness > 0.22 and (orb in "DH" or not is_dark):
        return "P", orb in "DH" and look.purity > 0.6 and look.saturation > 0.05 and not is_dark
    if orb == "B" and look.roughness > 0.3 and is_dark:
        return "J", is_plain and look.roughness > 0.34
    if orb == "D" and look.roughness > (0.32 if look.saturation < 0.55 else 0.4):
        return "M", False
    if look.roughness > 0.35 and look.saturation < 0.42 and is_dark:
        return "X", look.saturation > 0.08 and orb in "RL"
    is_pale = look.saturation < _PALE and look.brightness > 215 and look.roughness < 0.1
    if is_pale and orb != "H" and abs(turn(_PINK[0], look.hue)) < _PINK[1]:
        return "H", False
    is_smooth = look.roughness < (0.26 if orb == "B" else 0.42)
    return orb, is_plain and is_smooth
