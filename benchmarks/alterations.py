"""What happens to screenshots on their way to us, at random from a seed."""

import io
from collections.abc import Iterator
from random import Random

import numpy as np
from PIL import Image, ImageDraw, ImageEnhance

from engines.game import Frame


def cell_box(frame: Frame, index: int) -> tuple[int, int, int, int]:
    row, column = divmod(index, frame.columns)
    width, height = frame.width / frame.columns, frame.height / frame.rows
    left, top = frame.left + column * width, frame.top + row * height
    return round(left), round(top), round(left + width), round(top + height)


def washed(picture: Image.Image, colour: str | tuple[int, ...], share: float) -> Image.Image:
    return Image.blend(picture, Image.new("RGB", picture.size, colour), share)


def dimmed(picture: Image.Image, frame: Frame, board: str, rng: Random) -> Image.Image:
    return ImageEnhance.Brightness(picture).enhance(rng.uniform(0.35, 0.8))


def faded_orbs(picture: Image.Image, frame: Frame, board: str, rng: Random) -> Image.Image:
    """Some orbs, or all of one colour, fade into the board or go dark."""
    colour, picture = rng.choice(board), picture.copy()
    alike = [index for index, orb in enumerate(board) if orb == colour]
    cells = rng.choice([alike, alike[:3], rng.sample(range(len(board)), 4)])
    towards, share = rng.choice(["#432a1c", "black", "#555"]), rng.uniform(0.25, 0.6)
    for box in (cell_box(frame, index) for index in cells):
        picture.paste(washed(picture.crop(box), towards, share), box)
    return picture


def tinted(picture: Image.Image, frame: Frame, board: str, rng: Random) -> Image.Image:
    """A night filter, or a coloured flash."""
    if rng.random() < 0.5:
        return washed(picture, tuple(rng.randrange(256) for _ in range(3)), rng.uniform(0.08, 0.25))
    gains = [rng.uniform(0.65, 1) for _ in range(3)]
    return Image.fromarray((np.asarray(picture) * gains).astype(np.uint8))


def drawn_on(picture: Image.Image, frame: Frame, board: str, rng: Random) -> Image.Image:
    """A path, as a solver or a friend would draw it."""
    picture, cell = picture.copy(), frame.width / frame.columns
    place, points = [rng.randrange(frame.columns), rng.randrange(frame.rows)], []
    for leg in range(rng.randint(4, 10)):
        place[leg % 2] = rng.randrange((frame.columns, frame.rows)[leg % 2])
        x, y = (number + 0.5 + rng.uniform(-0.1, 0.1) for number in place)
        points.append((frame.left + x * cell, frame.top + y * cell))
    colour = rng.choice(["black", "white", "red", "yellow", "#06f"])
    ImageDraw.Draw(picture).line(points, colour, round(cell * rng.uniform(0.04, 0.12)))
    return picture


def sent(picture: Image.Image, frame: Frame, rng: Random) -> Image.Image:
    """Scaled and compressed."""
    scale = rng.uniform(28, 110) / (frame.width / frame.columns)
    file = io.BytesIO()
    size = round(picture.width * scale), round(picture.height * scale)
    picture.resize(size).save(file, "JPEG", quality=rng.randint(25, 90))
    return Image.open(file).convert("RGB")


KINDS = (dimmed, faded_orbs, tinted, drawn_on)


def altered_copies(
    picture: Image.Image, frame: Frame, board: str, rng: Random, count: int
) -> Iterator[tuple[str, Image.Image]]:
    """Each with the names of what was done to it."""
    for number in range(count):
        copy, chosen = picture, {KINDS[number % len(KINDS)], rng.choice(KINDS)}
        kinds = [kind for kind in KINDS if kind in chosen][:: rng.choice([1, 1, 3])]
        for kind in kinds:
            copy = kind(copy, frame, board, rng)
        yield "+".join(kind.__name__ for kind in kinds), sent(copy, frame, rng)
