"""The data of a fumen, after its `v115@`: pages, each a field, a piece and a comment.

The data is numbers in base 64, the lowest digit first. A page has runs of differences from the
field that the page before left; then one number for the piece and its flags; then any comment.
"""

import re
import string
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from engines.blocks.board import EMPTY, trimmed
from engines.blocks.pieces import PIECES, ROTATIONS, cells_of
from engines.blocks.quiz import following_comment
from engines.support.errors import NotationError, quoted

WIDTH, HEIGHT = 10, 23
HEIGHTS = {"115": HEIGHT, "110": 21}  # by version; one more row, under the floor, waits to rise
LONGEST_COMMENT = 4_095  # characters, once escaped
_DIGITS = string.ascii_uppercase + string.ascii_lowercase + string.digits + "+/"
_CELLS = EMPTY + "ILOZTJSX"
_ROTATIONS = ("reverse", "right", "spawn", "left")
_RISES, _MIRRORS, _HAS_COLOURS, _HAS_COMMENT, _FLOATS = (1 << bit for bit in range(5))
_SAME, _MOST_REPEATS, _LETTERS = 8, 63, 96  # no difference; pages; the base of a comment
_FIRST_BREAK, _BREAK_EVERY = 42, 47  # characters, after which a ? is put
# From the cell that the data names to the piece's centre.
_CENTRES = {
    ("O", "spawn"): (0, -1),
    ("O", "reverse"): (1, 0),
    ("O", "left"): (1, -1),
    ("I", "reverse"): (1, 0),
    ("I", "left"): (0, -1),
    ("S", "spawn"): (0, -1),
    ("S", "right"): (-1, 0),
    ("Z", "spawn"): (0, -1),
    ("Z", "left"): (1, 0),
}


class Page(NamedTuple):
    rows: tuple[str, ...]  # from the floor up
    place: tuple[int, int, int] | None = None  # the piece's shape, x and y
    comment: str = ""
    locks: bool = True  # The piece is set down, and full rows clear, before the next page.

    @property
    def piece(self) -> str:
        return PIECES[self.place[0] // 4] if self.place else ""

    @property
    def next_comment(self) -> str:
        return following_comment(self.comment, self.piece if self.locks else "")


def decode(data: str, height: int = HEIGHT) -> list[Page]:
    if wrong := re.search(r"[^A-Za-z0-9+/?]", data):
        raise NotationError(
            "the fumen is broken: character {} is {}", wrong.start() + 1, quoted(wrong[0])
        )
    digits = [_DIGITS.index(digit) for digit in reversed(data) if digit != "?"]
    try:
        return list(_pages(digits, height))
    except IndexError:
        raise NotationError("the fumen is broken or cut off: its pages cannot be decoded") from None


def _pages(digits: list[int], height: int) -> Iterator[Page]:
    def take(count: int) -> int:
        return sum(digits.pop() << 6 * place for place in range(count))

    size = (height + 1) * WIDTH
    repeats = 0
    comment = ""
    cells = EMPTY * size  # from the top left
    while True:
        if repeats:
            repeats -= 1
        else:
            runs: list[int] = []
            while len(runs) < size:
                difference, length = divmod(take(2), size)
                runs += [difference - _SAME] * (length + 1)
            repeats = take(1) if length + 1 == size and difference == _SAME else 0
            cells = "".join(_changed(cells[index], run) for index, run in enumerate(runs))
        rest, kind = divmod(take(3), 8)
        rest, rotation = divmod(rest, 4)
        flags, cell = divmod(rest, size)
        if flags & _HAS_COMMENT:
            length = take(2)
            groups = [take(5) for _ in range(0, length, 4)]
            codes = (group // _LETTERS**place % _LETTERS for group in groups for place in range(4))
            comment = _unescaped("".join(chr(32 + code) for code in codes)[:length])
        place = None
        if kind:
            piece, turn = _CELLS[kind], _ROTATIONS[rotation]
            dx, dy = _CENTRES.get((piece, turn), (0, 0))
            shape = 4 * PIECES.index(piece) + ROTATIONS.index(turn)
            place = shape, cell % WIDTH + dx, height - 1 - cell // WIDTH + dy
        rising, *rows = (cells[start : start + WIDTH] for start in range(size - WIDTH, -1, -WIDTH))
        yield (page := Page(trimmed(rows), place, comment, not flags & _FLOATS))
        if not digits:
            return
        cells = _left_by(page, height, rising, flags)
        comment = page.next_comment


def _changed(cell: str, difference: int) -> str:
    if (number := _CELLS.index(cell) + difference) < 0:
        raise IndexError
    return _CELLS[number]


def _left_by(page: Page, height: int, rising: str = EMPTY * WIDTH, flags: int = 0) -> str:
    """The cells from which the next page differs."""
    rows = [*page.rows, *[EMPTY * WIDTH] * (height - len(page.rows))]
    if page.locks:
        for x, y in cells_of(*page.place) if page.place else ():
            if 0 <= x < WIDTH and 0 <= y < height:
                rows[y] = rows[y][:x] + page.piece + rows[y][x + 1 :]
        rows = [row for row in rows if EMPTY in row]
        if flags & _RISES:
            rows, rising = [rising, *rows][:height], EMPTY * WIDTH
        if flags & _MIRRORS:
            rows = [row[::-1] for row in rows]
    return _cells(rows, height)[:-WIDTH] + rising


def _cells(rows: Sequence[str], height: int) -> str:
    return "".join(reversed(rows)).rjust(height * WIDTH, EMPTY) + EMPTY * WIDTH


def encode(pages: Sequence[Page]) -> str:
    """Write the pages in version 115.

    A comment is written only where it is not the one that would follow.
    """
    digits: list[int] = []

    def put(number: int, count: int) -> None:
        digits.extend(number >> 6 * place & 63 for place in range(count))

    size = (HEIGHT + 1) * WIDTH
    counter = 0
    comment = ""
    before = EMPTY * size
    for number, page in enumerate(pages):
        cells = _cells(page.rows, HEIGHT)
        if cells == before and counter and digits[counter] < _MOST_REPEATS:
            digits[counter] += 1
        else:
            pairs = zip(map(_CELLS.index, cells), map(_CELLS.index, before), strict=True)
            for difference, run in groupby(new - old for new, old in pairs):
                put((difference + _SAME) * size + len(list(run)) - 1, 2)
            counter = len(digits) if cells == before else 0
            put(0, cells == before)
        flags = _HAS_COLOURS if number == 0 else 0
        if page.comment != comment:
            flags += _HAS_COMMENT
        if not page.locks:
            flags += _FLOATS
        put(flags * size * 32 + _place_number(page), 3)
        if flags & _HAS_COMMENT:
            put(len(text := _escaped(page.comment)[:LONGEST_COMMENT]), 2)
            for group in (text[start : start + 4] for start in range(0, len(text), 4)):
                put(sum((ord(c) - 32) * _LETTERS**place for place, c in enumerate(group)), 5)
        before = _left_by(page, HEIGHT)
        comment = page.next_comment
    data = "".join(_DIGITS[digit] for digit in digits)
    later = (data[i : i + _BREAK_EVERY] for i in range(_FIRST_BREAK, len(data), _BREAK_EVERY))
    return "?".join([data[:_FIRST_BREAK], *later])


def _place_number(page: Page) -> int:
    if page.place is None:
        return 0
    shape, x, y = page.place
    dx, dy = _CENTRES.get((page.piece, turn := ROTATIONS[shape % 4]), (0, 0))
    cell = (HEIGHT - 1 - y + dy) * WIDTH + x - dx
    return (cell * 4 + _ROTATIONS.index(turn)) * 8 + _CELLS.index(page.piece)


def _escaped(text: str) -> str:
    """Escape a text as JavaScript's `escape` does, in units of UTF-16."""

    def escape(found: re.Match[str]) -> str:
        units = found[0].encode("utf-16-be", "surrogatepass").hex(" ", 2).upper().split()
        return "".join(f"%{unit[2:]}" if unit < "0100" else f"%u{unit}" for unit in units)

    return re.sub(r"[^A-Za-z0-9@*_+\-./]", escape, text)


def _unescaped(text: str) -> str:
    pattern = r"%u([0-9A-Fa-f]{4})|%([0-9A-Fa-f]{2})"
    units = re.sub(pattern, lambda found: chr(int(found[1] or found[2], 16)), text)
    return units.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
