"""Opening pictures safely."""

import io
import warnings
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

import numpy as np

from engines.support.errors import FileError, PlyscopeError
from engines.support.files import read_bytes

if TYPE_CHECKING:
    from PIL.Image import Image

MAX_PIXELS = 50_000_000
MAX_BYTES = 60_000_000
SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".gif", ".apng", ".heic", ".heif")
_KEPT_SIDE = 2_000  # Larger pictures are shrunk to about this.
_RECTIFIED_CELL = 40  # pixels
# Points of a picture, as x and y: top left, top right, bottom right and bottom left.
Corners: TypeAlias = tuple[tuple[float, float], ...]


class NoBoardError(PlyscopeError):
    """A picture in which no board can be read."""


def check_pixels(width: int, height: int, source: object) -> None:
    if width * height > MAX_PIXELS:
        raise FileError(
            "{}: the picture is too large ({:,}×{:,}; the limit is {} million pixels)",
            source,
            width,
            height,
            MAX_PIXELS // 10**6,
        )


def open_picture(path: Path) -> "Image":
    """Upright and in RGB. One that is too large is refused before it is decoded."""
    from PIL import Image, ImageOps, UnidentifiedImageError

    content = read_bytes(path, MAX_BYTES)
    formats = ["PNG", "JPEG", "WEBP", "GIF"]
    if content[4:8] == b"ftyp":  # HEIC's decoder is large, so only such a file loads it.
        from pillow_heif import register_heif_opener

        register_heif_opener(thumbnails=False)
        formats.append("HEIF")
    try:
        with warnings.catch_warnings(action="ignore"):
            opened = Image.open(io.BytesIO(content), formats=formats)
            check_pixels(*opened.size, path)
            opened.draft("RGB", (_KEPT_SIDE // 2, _KEPT_SIDE // 2))
            opened.load()
            picture = plain_picture(opened)
            picture.info = opened.info
            return ImageOps.exif_transpose(picture)
    except Image.DecompressionBombError:
        millions = MAX_PIXELS // 10**6
        raise FileError(
            "{}: the picture is too large (the limit is {} million pixels)", path, millions
        ) from None
    except UnidentifiedImageError:
        raise FileError("{}: this is not a PNG, JPEG, WebP, GIF or HEIC picture", path) from None
    except (OSError, SyntaxError, ValueError, EOFError, RuntimeError) as error:
        raise FileError(
            "{}: the picture is damaged or cut off ({})", path, str(error).strip()
        ) from None


def plain_picture(picture: "Image") -> "Image":
    """In RGB, on black where it was transparent, and no larger than reading needs."""
    from PIL import Image

    if picture.mode not in ("RGB", "RGBA"):
        picture = picture.convert("RGBA" if picture.has_transparency_data else "RGB")
    picture = picture.reduce(max(1, max(picture.size) // _KEPT_SIDE))
    plain = Image.new("RGB", picture.size)
    plain.paste(picture, mask=picture if picture.mode == "RGBA" else None)
    return plain


def rectified(picture: "Image", corners: Corners, rows: int, columns: int) -> "Image":
    """What lies between the corners, as if it were seen straight on."""
    from PIL import Image

    width, height = 3 * _RECTIFIED_CELL * columns, 3 * _RECTIFIED_CELL * rows
    equations = []
    for (x, y), (u, v) in zip(
        ((0, 0), (width, 0), (width, height), (0, height)), corners, strict=True
    ):
        equations += [(x, y, 1, 0, 0, 0, -u * x, -u * y), (0, 0, 0, x, y, 1, -v * x, -v * y)]
    terms = np.linalg.lstsq(np.array(equations, float), np.ravel(corners))[0].tolist()
    smooth = Image.Resampling.BILINEAR
    return picture.transform((width, height), Image.Transform.PERSPECTIVE, terms, smooth).reduce(3)
