"""Boards as other programs and chats print them: lists, arrays, ruled tables and emoji.

Each step rewrites the text towards rows of one character a cell, which a game's reader then reads.
"""

import re
import unicodedata

from engines.support.errors import NotationError
from engines.support.text import Line, check_length, position_lines, words
from engines.support.translation import tr

MAX_LINES = 20_000
# Every emoji of a colour, whatever its shape, becomes that colour's disc.
DISCS = {
    "RED": "🔴",
    "YELLOW": "🟡",
    "BLUE": "🔵",
    "GREEN": "🟢",
    "PURPLE": "🟣",
    "ORANGE": "🟠",
    "BROWN": "🟤",
    "WHITE": "⚪",
    "BLACK": "⚫",
}
HEART = "❤"
_DIGITS = "ZERO ONE TWO THREE FOUR FIVE SIX SEVEN EIGHT NINE"
# By a chat's short code, or by Unicode's name.
_NAMED = {name: str(digit) for digit, name in enumerate(_DIGITS.split())} | {
    "X": "X",
    "CROSS MARK": "X",
    "O": "O",
    "HEAVY LARGE CIRCLE": "O",
    "HEAVY BLACK HEART": HEART,
}
_EMOJI = re.compile(r":([a-z_]{1,40}):|[\u25a0-\u2bff\U0001f300-\U0001faff]")
_CELL = r"""(?:[+-]?\d[\d.e+]*|"[^"\n]{0,20}"|'[^'\n]{0,20}'|None|null|[^\s,\[\]])"""
_LIST = re.compile(rf"\[\s*{_CELL}(?:[\s,]+{_CELL}){{2}}")
_NO_CELL = re.compile(r"""\bNone\b|\bnull\b|(?<=[\[,\s])(["']) ?\1(?=[\],\s])""")
_WHOLE_FLOAT = re.compile(r"([+-]?\d)(?:\.0*(?:e[+-]00)?|e[+-]00)", re.IGNORECASE)
_BARS = str.maketrans("│┃║¦", "||||")
_RULE = re.compile(r"[-+=|:\s\u2500-\u257f]+")
_DRAWN_RULE = re.compile(r"(?=.*[-_=\u2500-\u257f]{3})[-_+=|\s\u2500-\u257f]+")
_CHAT_MARKS = re.compile(r"^(?:> )+|^`+(?=[^`]+`+$)|(?<=[^`])`+$")


def board_lines(text: str, width: int = 0) -> tuple[list[Line], list[str]]:
    """`position_lines` after every step, and notes. `width` is the cells in a row, if known."""
    check_length(text)
    if len(text.splitlines()) > MAX_LINES:
        raise NotationError("a position may have {:,} lines at most", MAX_LINES)
    text, notes = _unlisted(text)
    rows = (_unruled(line, width) for line in _unpadded(_filled(text.splitlines(), width), width))
    lines = position_lines("\n".join(rows))
    return [Line(number, _plain_cells(content)) for number, content in lines], notes


def in_rows(line: Line, width: int) -> list[Line]:
    """A board on one line, cut into its rows."""
    return [Line(line.number, line.text[i : i + width]) for i in range(0, len(line.text), width)]


def _unlisted(text: str) -> tuple[str, list[str]]:
    """A list, a NumPy print or a record's board becomes a line for each of its innermost lists."""
    plain = re.sub(r"#.*", "", unicodedata.normalize("NFKC", text))
    key = re.search(r"""board["']?\s?[:=]""", plain, re.IGNORECASE)
    if not (first := _LIST.search(plain, key.end() if key else 0)):
        return text, []
    start = plain.index("[", len(plain[: first.start()].rstrip("[ \t\r\n")))
    if (end := _end_of_lists(plain, start)) is None:
        return text, []
    head = plain[:start]
    tail = plain[end:]
    notes = []
    if "{" in head and "}" in tail:
        head = head[: head.index("{")]
        tail = tail[tail.rindex("}") + 1 :]
        notes.append(tr("read the record's board, and skipped its other fields"))
    elif head.endswith("("):  # array([…], dtype=int8)
        tail = tail.partition(")")[2]
    if head.rstrip(" ").endswith(("(", "=", ":")):
        head = head[: head.rfind("\n") + 1]
    cells = re.sub(r"[\[',\s]+", " ", _NO_CELL.sub(".", plain[start:end]))
    return head + "\n".join(filter(str.strip, cells.split("]"))) + tail, notes


def _end_of_lists(text: str, start: int) -> int | None:
    """Rows that were printed one by one count as one list. None if a list is never closed."""
    depth = 0
    for bracket in re.finditer(r"\[|\](?P<goes_on>(?=[\s,]{0,99}\[))?", text[start:]):
        depth += 1 if bracket[0] == "[" else -1
        if depth == 0 and bracket["goes_on"] is None:
            return start + bracket.end()
    return None


def _filled(lines: list[str], width: int) -> list[str]:
    """A spreadsheet writes nothing for an empty cell. Such cells become dots."""
    for separator in ",;\t":
        rows = {i: line.split(separator) for i, line in enumerate(lines) if separator in line}
        is_table = len(rows) > 2 and all(len(row) == width for row in rows.values())
        if is_table and any(any(row) and not all(row) for row in rows.values()):
            filled = {i: " ".join(cell or "." for cell in row) for i, row in rows.items()}
            return [filled.get(index, line) for index, line in enumerate(lines)]
    return lines


def _unpadded(lines: list[str], width: int) -> list[str]:
    """Some tables give each row two or three lines between rules. All but one become empty."""
    bands = [list[int]()]
    lines = [line.translate(_BARS) for line in lines]
    for index, line in enumerate(lines):
        if _DRAWN_RULE.fullmatch(line):
            bands.append([])
        elif line.count("|") >= width - 1 > 0:
            bands[-1].append(index)
    bands = [band for band in bands if band]
    filled = [[index for index in band if lines[index].strip("| \t")] for band in bands]
    if len(bands) < 3 or max(map(len, bands)) not in (2, 3) or max(map(len, filled)) > 1:
        return lines
    kept = {(marked or band)[0] for band, marked in zip(bands, filled, strict=True)}
    padding = {index for band in bands for index in band} - kept
    return ["" if i in padding or _DRAWN_RULE.fullmatch(s) else s for i, s in enumerate(lines)]


def _unruled(line: str, width: int) -> str:
    """A table's rules go, and its blank cells become dots. A row of dashes is empty cells."""
    cells = line.split("|")
    if len(cells) == width + 2 and not (cells[0] + cells[-1]).strip():
        cells = cells[1:-1]
    if len(cells) == width > 1 and all(re.fullmatch("_{3,}", cell.strip()) for cell in cells):
        return ""
    is_row = len(cells) == width > 1 and all(len(cell.strip()) < 2 for cell in cells)
    if is_row and "+" not in line:
        return " ".join(cell.strip() or "." for cell in cells)
    marks = "".join(words(line))
    return "" if _RULE.fullmatch(line) and len(marks) > 2 and marks != "-" * width else line


def _plain_cells(line: str) -> str:
    line = _EMOJI.sub(_emoji_cell, _CHAT_MARKS.sub("", line))
    numbers = [_WHOLE_FLOAT.fullmatch(word) for word in words(line)[:3]]
    return _WHOLE_FLOAT.sub(r"\1", line) if len(numbers) == 3 and all(numbers) else line


def _emoji_cell(found: re.Match[str]) -> str:
    name = found[1].upper().replace("_", " ") if found[1] else unicodedata.name(found[0], "")
    colours = (DISCS[word] for word in name.split() if word in DISCS)
    return _NAMED.get(name) or next(colours, HEART if "HEART" in name else found[0])
