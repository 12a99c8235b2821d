"""Reading boards in letters, digits, characters and addresses, and writing Dawnglare's."""

import re
from urllib.parse import parse_qs

from engines.orbs.board import ORB_NAMES, SIZES, OrbPosition, Path
from engines.orbs.hazards import read_hazards, split_off
from engines.orbs.legs import read_arrows
from engines.support.errors import AmbiguousTextError, NotationError, quoted
from engines.support.text import Line, drop_title, is_title, position_lines, words
from engines.support.translation import tr, translatable

RELEASED = "released"
ALPHABETS = {
    translatable("Dawnglare's letters"): {orb: orb for orb in ORB_NAMES},
    translatable("Tower of Saviors' letters"): dict(zip("FWELDH", "RBGLDH", strict=True)),
    translatable("digits"): dict(zip("02134567", "RBGLDHPJ", strict=True)),
    translatable("characters"): dict(zip("火水木光暗闇心回", "RBGLDDHH", strict=True)),
}
SYMBOLS = "".join(sorted({symbol for alphabet in ALPHABETS.values() for symbol in alphabet})) + "/"
_QUERY = re.compile(r"[?&](?:patt|layout)=", re.IGNORECASE)
_ENDS_RELEASED = re.compile(rf"\b{RELEASED}$", re.IGNORECASE)


def read(text: str) -> tuple[OrbPosition, str, list[str]]:
    """The board, the path that came with it (as text, or nothing), and notes."""
    lines, notes = drop_title(position_lines(text), is_prose)
    if not lines:
        raise NotationError("there is no board here")
    if len(lines) == 1 and _QUERY.search(lines[0].text):
        return *_read_address(lines[0]), notes
    last, released = _ENDS_RELEASED.subn("", lines[-1].text)
    rows, hazards = split_off([*lines[:-1], Line(lines[-1].number, last)])
    return read_hazards(_read_rows(rows), hazards)._replace(released=bool(released)), "", notes


def is_prose(line: Line) -> bool:
    """The names of hazards are no prose."""
    return any(is_title(part, SYMBOLS) for part in split_off([line])[0])


def read_path(board: OrbPosition, text: str) -> Path:
    joined = " ".join(line.text for line in position_lines(text))
    if joined[:1] in ("r", "R"):
        return read_arrows(board, joined)
    cells = words(re.sub(r"[-→>]", " ", joined))
    if not cells or not all(re.fullmatch(r"[0-9]{1,4}", cell) for cell in cells):
        raise NotationError(
            "a path is cell numbers such as 22-16-15, or a start and arrows such as r4c5 ↑1 ←1, "
            "not {}",
            quoted(text),
        )
    return tuple(map(int, cells))


def address(board: OrbPosition, path: Path = ()) -> str:
    size = f"&height={board.rows}&width={board.columns}" if len(board.orbs) != 30 else ""
    replay = "&replay=" + "|".join(map(str, path)) if path else ""
    return f"https://pad.dawnglare.com/?patt={board.orbs.upper()}{replay}{size}"


def _read_address(line: Line) -> tuple[OrbPosition, str]:
    query = line.text.partition("?")[2].partition("#")[0].replace("&amp;", "&")
    fields = {name.lower(): values[-1] for name, values in parse_qs(query).items()}
    board = _read_rows([Line(line.number, fields.get("patt", fields.get("layout", "")))])
    for name, size in (("height", board.rows), ("width", board.columns)):
        if fields.get(name, str(size)) != str(size):
            raise NotationError(
                "the address says {}={}, but its {} cells make a board of {}×{}",
                name,
                quoted(fields[name]),
                len(board.orbs),
                board.rows,
                board.columns,
            )
    return board, fields.get("replay", "")


def _read_rows(lines: list[Line]) -> OrbPosition:
    parts = [(line.number, words(part)) for line in lines for part in line.text.split("/")]
    rows = [Line(number, "".join(cells).upper()) for number, cells in parts if cells]
    groups = next((cells for _, cells in parts if cells), [])
    if len(rows) == 1 and 4 <= len(groups) <= 6 and min(map(len, groups)) > 1:
        rows = [Line(rows[0].number, group.upper()) for group in groups]
    orbs = _translate(rows)
    lengths = [len(row.text) for row in rows]
    for index, row in enumerate(rows):
        if len(row.text) != (usual := max(lengths[:7], key=lengths[:7].count)):
            place = tr("line {}, row {}", row.number, index + 1)
            raise NotationError(
                "{} has {} cells, but other rows have {}", place, len(row.text), usual
            )
    if len(rows) > 1 and (len(rows), lengths[0]) not in SIZES.values():
        raise NotationError(
            "there are {} rows of {} cells; a board is 4×5, 5×6 or 6×7", len(rows), lengths[0]
        )
    if len(orbs) not in SIZES:
        raise NotationError(
            "there are {:,} cells; a board is 4×5 (20), 5×6 (30) or 6×7 (42)", len(orbs)
        )
    return OrbPosition(orbs)


def _translate(rows: list[Line]) -> str:
    """In the one alphabet that has all the symbols."""
    possible, deciding = dict(ALPHABETS), ""
    for index, row in enumerate(rows):
        for column, symbol in enumerate(row.text):
            left = {name: known for name, known in possible.items() if symbol in known}
            if left:
                possible, deciding = left, symbol if len(left) < len(possible) else deciding
                continue
            place = tr("line {}, ", row.number) + (
                tr("row {}, column {}", index + 1, column + 1)
                if len(rows) > 1
                else tr("orb {}", column + 1)
            )
            own = next((name for name, known in ALPHABETS.items() if symbol in known), None)
            if own is None:
                raise NotationError("{}: {} is not an orb", place, quoted(symbol))
            raise AmbiguousTextError(
                "{}: two notations are mixed: {} is one of {}, but {} is one of {}",
                place,
                symbol,
                tr(own),
                deciding,
                tr(next(iter(possible))),
            )
    alphabet = next(iter(possible.values()))
    return "".join(alphabet[symbol] for row in rows for symbol in row.text)
