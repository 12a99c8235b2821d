"""A digit of one's own: the pen, and making the drawing like those that the judge has met."""

import numpy as np

from engines.debate.digits import FULL_INK, SIDE, Digit
from engines.game import Cell

BOX = 20  # MNIST scales each digit to fit so many pixels, and centres its mass.
_CENTRE = 14
_PEN = np.array([[60, 170, 60], [170, FULL_INK, 170], [60, 170, 60]], np.uint8)
_FAINTEST = 8
_SMALLEST = 7  # pixels. A mere dot would be blown up into a grey square.


def stamped(digit: Digit, cell: Cell, erases: bool) -> Digit:
    sheet = np.pad(digit.values.reshape(SIDE, SIDE), 1)
    under = sheet[cell[0] : cell[0] + 3, cell[1] : cell[1] + 3]
    under[:] = 0 if erases else np.maximum(under, _PEN)
    ink = sheet[1:-1, 1:-1].tobytes()
    return digit if ink == digit.ink else Digit(ink, digit.label)


def normalised(digit: Digit) -> Digit:
    """One that is nearly right already is left alone, so that editing it again does not blur it."""
    from PIL import Image  # only now, since it would slow every launch

    picture = Image.fromarray(digit.values.reshape(SIDE, SIDE))
    picture = picture.crop(picture.getbbox())
    if abs((size := max(picture.size)) - BOX) > 1 and size >= _SMALLEST:
        width, height = (max(1, round(length * BOX / size)) for length in picture.size)
        picture = picture.resize((width, height), Image.Resampling.BILINEAR)
        picture = picture.point(lambda value: value * (value >= _FAINTEST))
    if not (ink := np.asarray(picture)).any():
        return digit
    centre = (np.indices(ink.shape) * ink).sum(axis=(1, 2)) / ink.sum()
    top, left = np.rint(_CENTRE - centre).astype(int).clip(0, SIDE - np.array(ink.shape))
    sheet = np.zeros((SIDE, SIDE), np.uint8)
    sheet[top : top + ink.shape[0], left : left + ink.shape[1]] = ink
    return Digit(sheet.tobytes(), digit.label)
