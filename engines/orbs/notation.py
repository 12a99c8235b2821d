"""Reading boards in letters, digits, characters and addresses, and writing Dawnglare's."""

import re
from urllib.parse import parse_qs

from engines.orbs.board import ORB_NAMES, SIZES, OrbPosition, Path
from engines.orbs.hazards import read_hazards, split_off
from engines.orbs.legs import read_arrows
from engines.support.errors import AmbiguousTextError, NotationError, quoted
from engines.support.grids import HEART, board_lines
from engines.support.text import (
    Line,
    drop_title,
    is_title,
    link_in,
    position_lines,
    share_matching,
    words,
)
from engines.support.translation import tr, translatable

RELEASED = "released"
_COLOUR_LETTERS, _DIGITS = translatable("the colours' initials"), translatable("digits")
ALPHABETS = {
    translatable("Dawnglare's letters"): {orb: orb for orb in ORB_NAMES},
    translatable("Tower of Saviors' letters"): dict(zip("FWELDH", "RBGLDH", strict=True)),
    _COLOUR_LETTERS: dict(zip("RBGYPHJ", "RBGLDHJ", strict=True)),
    _DIGITS: dict(zip("02134567", "RBGLDHPJ", strict=True)),
    translatable("emoji"): dict(zip(f"🔴🔥🔵💧🟢🌿🟡🟣{HEART}", "RRBBGGLDH", strict=True)),
    translatable("characters"): dict(zip("火水木光暗闇心回", "RBGLDDHH", strict=True)),
}
SYMBOLS = "".join(sorted({symbol for alphabet in ALPHABETS.values() for symbol in alphabet})) + "/"
_WORDS = {
    "R": "red fire",
    "B": "blue water",
    "G": "green wood earth",
    "L": "yellow light",
    "D": "purple dark",
    "H": "pink heart heal",
    "J": "jammer",
    "P": "poison",
    "M": "mortal mortal_poison",
    "X": "bomb",
}
_ORB_OF_WORD = {word: orb for orb, names in _WORDS.items() for word in names.split()}
# A route's digits 0 to 7, as (down, across). Its rows count from 5.
_ROUTE_STEPS = (1, -1), (1, 0), (1, 1), (0, -1), (0, 1), (-1, -1), (-1, 0), (-1, 1)
_ROUTE_TOP = 5
_QUERY = re.compile(r"[?&](?:patt|layout)=", re.IGNORECASE)
_ENDS_RELEASED = re.compile(rf"\b{RELEASED}$", re.IGNORECASE)


def resemblance(text: str) -> float:
    if _QUERY.search(text):
        return 1
    letters = share_matching(r"(?i)\b(?:[RBGLDHFWE火水木光暗闇心回][ ,]?){5,}", text)
    return max(letters, share_matching(r"\b(?=\d*0)(?=\d*[3-5])[0-7]{20,42}\b", text))


def read(text: str) -> tuple[OrbPosition, str, list[str]]:
    """The board, the path that came with it (as text, or nothing), and notes."""
    lines, notes = board_lines(text)
    link, skipped = link_in(lines, _QUERY.search, is_prose)
    if link:
        return *_read_address(link, skipped), skipped
    lines, title = drop_title([*map(_without_words, lines)], is_prose)
    notes += title
    if not lines:
        raise NotationError("there is no board here")
    last, released = _ENDS_RELEASED.subn("", lines[-1].text)
    rows, hazards = split_off([*lines[:-1], Line(lines[-1].number, last)])
    board = read_hazards(_read_rows(rows, notes), hazards)
    return board._replace(released=bool(released)), "", notes


def _without_words(line: Line) -> Line:
    """A line of orbs' names becomes their letters. One slip among them is no title."""
    names = words(line.text.lower().replace("/", " / "))
    unknown = [name for name in names if name not in _ORB_OF_WORD and name != "/"]
    if len(names) - len(unknown) < 4 or len(unknown) > 1:
        return line
    if unknown:
        raise NotationError("line {}: {} is not an orb", line.number, quoted(unknown[0]))
    return Line(line.number, "".join(_ORB_OF_WORD.get(name, name) for name in names))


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


def _read_address(link: str, notes: list[str]) -> tuple[OrbPosition, str]:
    if not _QUERY.search(link):
        raise NotationError(
            "the address {} holds no board (no patt= or layout=); open it, and copy the board",
            quoted(link, 60),
        )
    query = link.partition("?")[2].partition("#")[0].replace("&amp;", "&")
    fields = {name.lower(): values[-1] for name, values in parse_qs(query).items()}
    # The site that writes layout= has its own digits, so they leave no doubt.
    cells, doubts = (fields["patt"], notes) if "patt" in fields else (fields.get("layout", ""), [])
    board = _read_rows([Line(1, cells)], doubts)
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
    return board, fields.get("replay") or _route_path(board, fields.get("route", ""), notes)


def _route_path(board: OrbPosition, route: str, notes: list[str]) -> str:
    """The start's column and row, a comma, and a digit for each step: `05,4416`."""
    start, _, steps = route.partition(",")
    if not steps:
        return ""
    if re.fullmatch("[0-9]{2,3}", start) and re.fullmatch("[0-7]+", steps):
        cells = [(int(start[1:]) - _ROUTE_TOP, int(start[0]))]
        for down, across in (_ROUTE_STEPS[int(step)] for step in steps):
            cells.append((cells[-1][0] + down, cells[-1][1] + across))
        if all(0 <= row < board.rows and 0 <= column < board.columns for row, column in cells):
            return "-".join(str(row * board.columns + column) for row, column in cells)
    notes.append(tr("skipped the address's route, which is not a path on this board"))
    return ""


def _read_rows(lines: list[Line], notes: list[str]) -> OrbPosition:
    parts = [(line.number, words(part)) for line in lines for part in line.text.split("/")]
    rows = [Line(number, "".join(cells).upper()) for number, cells in parts if cells]
    groups = next((cells for _, cells in parts if cells), [])
    if len(rows) == 1 and 4 <= len(groups) <= 6 and min(map(len, groups)) > 1:
        rows = [Line(rows[0].number, group.upper()) for group in groups]
    orbs, alphabet = _translate(rows)
    if alphabet == _DIGITS:
        notes.append(tr("took 0 as fire, 1 as wood and 2 as water; some tools swap 1 and 2"))
    elif alphabet == _COLOUR_LETTERS:
        notes.append(tr("took y as light and p as dark"))
    elif any("p" in line.text for line in lines):
        notes.append(tr("took p as poison; if it is dark, as in some tools, write d"))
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


def _translate(rows: list[Line]) -> tuple[str, str]:
    """The orbs, and the name of the first alphabet that has all the symbols."""
    possible = dict(ALPHABETS)
    deciding = ""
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
    name, alphabet = next(iter(possible.items()))
    return "".join(alphabet[symbol] for row in rows for symbol in row.text), name
