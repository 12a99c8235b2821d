"""Reading matches from `.mat` files: two columns of `dice: hops`, game after game.

The left column is Black, at the top, as in GNU Backgammon.
"""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from statistics import median

from engines.backgammon.board import (
    BAR,
    BEAVERS,
    JACOBY,
    side_of,
)
from engines.backgammon.notation import read_board, unknown_variant
from engines.backgammon.transcript import (
    LEFT,
    RIGHT,
    Entry,
    Record,
)
from engines.game import NOBODY
from engines.support.errors import NotationError
from engines.support.text import Line, words

_LENGTH = re.compile(r"([0-9]{1,4}) ?(?:points?|pts?) match", re.I)
_GAME = re.compile(r"Game ([0-9]{1,6})", re.I)
_SCORES = re.compile(r"(.{0,100}?) ?: ?([0-9]{1,4}) (.{0,100}?) ?: ?([0-9]{1,4})")
_NUMBERED = re.compile(r"(?<![(\d/])[0-9]{1,4} ?\)")
_ENTRY = re.compile(
    r"(?:[1-6][1-6]|\b00) ?:|\b(?:(?:re)?doubles|takes|accepts|drops|passes|rejects|beavers"
    r"|raccoons|wins|loss?es|resign(?:s|ed)?)\b",
    re.I,
)
_RESULT = re.compile(r"(wins|loss?es|resign)\D{0,20}([1-9][0-9]{0,4})?", re.I)
_TAG = re.compile(r"\[(Variation|Crawford|Jacoby|Beavers?) ([^\]]{1,40}?) ?\]", re.I)
_SET_POSITION = re.compile(r"Set Pos ?= ?([^/ ]{1,40})(?:/(-?[0-9]{1,2}))?", re.I)
_OPENING_CUBE = re.compile(r"Cube starts at ([1-9][0-9]{0,3})")  # our own remark
# After a play that broke the rules and stood, some programs write the whole position.
_DUMP = re.compile(r"(?<=illegal play) ?\(([^()]{50,400}(?:\([^()]*\)[^()]*){0,2})\)", re.I)
_DUMP_FIELDS = 38
_BETWEEN_COLUMNS = 20  # what tells the columns of most files


def is_match(lines: Sequence[Line]) -> bool:
    """A post that only mentions a game or a match has no numbered rows of moves."""
    texts = [_plain(line.text) for line in lines[:300]]
    has_rows = any(_NUMBERED.match(text) and _ENTRY.search(text) for text in texts)
    has_result = any(map(_RESULT.match, texts)) and any(map(_SCORES.fullmatch, texts))
    return (has_rows or has_result) and any(map(_GAME.fullmatch, texts))


def is_heading(line: Line) -> bool:
    return bool(_TAG.match(text := _plain(line.text)) or _LENGTH.fullmatch(text))


def _plain(text: str) -> str:
    return " ".join(words(text))


def read_records(lines: Sequence[Line], raw_lines: Sequence[str]) -> list[Record]:
    records = list[Record]()
    terms = Record("")
    border = _border([raw_lines[line.number - 1] for line in lines[:2_000]])
    for line in lines:
        raw = raw_lines[line.number - 1]
        text = _plain(_DUMP.sub("", line.text))
        if found := _TAG.search(text):
            _read_tag(terms, found[1].lower(), found[2])
        elif found := _LENGTH.match(text):
            terms.length = int(found[1])
        elif found := _GAME.fullmatch(text):
            records.append(replace(terms, number=found[1], names={}, scores={}, entries=[]))
        elif records:
            _read_line(records[-1], Line(line.number, text), raw, border)
    return records


def _read_tag(terms: Record, name: str, value: str) -> None:
    is_on = value.lower() not in ("off", "no", "false", "0")
    if name == "crawford":
        terms.has_crawford_rule = is_on
    elif name != "variation":
        terms.money_rules = {**terms.money_rules, JACOBY if name == "jacoby" else BEAVERS: is_on}
    elif value.lower() not in ("backgammon", "standard"):
        raise unknown_variant(value)


def _read_line(record: Record, line: Line, raw: str, border: float | None) -> None:
    text = line.text
    is_remark = raw.lstrip('\ufeff \t"').startswith(";")
    scores = _SCORES.fullmatch(" ".join(raw.split()).strip('",;')) or _SCORES.fullmatch(text)
    if found := _SET_POSITION.match(text):
        record.entries.append(_set_position(record, found, line.number))
    elif found := _OPENING_CUBE.fullmatch(text):
        record.opening_cube = 1 << (int(found[1]).bit_length() - 1)
    elif _NUMBERED.match(text) or (_ENTRY.match(text) and (record.scores or not scores)):
        _read_row(record, line, raw, border)
    elif scores and not (record.scores or is_remark):
        # A site leaves out the name of a player who has closed their account.
        record.names = {p: name for p, name in ((LEFT, scores[1]), (RIGHT, scores[3])) if name}
        record.scores = {LEFT: int(scores[2]), RIGHT: int(scores[4])}
    elif re.search(r"\d/\d", text) and not (is_remark or record.is_over):
        record.entries.append(Entry(text, NOBODY, line.number))


def _starts(raw: str) -> list[int]:
    """Where each cell of a row begins. A spreadsheet writes one tab for each column."""
    return [found.start() for found in _ENTRY.finditer(raw.expandtabs(_BETWEEN_COLUMNS))]


def _border(raw_lines: Sequence[str]) -> float | None:
    """Halfway between the columns. None if the spacing is lost, as it is in many a paste."""
    rows = [raw.strip() for raw in raw_lines if ":" in raw or _NUMBERED.match(raw.strip())]
    if not any("  " in row or "\t" in row for row in rows if not row.startswith(";")):
        return None
    pairs = [starts for raw in raw_lines if len(starts := _starts(raw)) == 2]
    return median(map(sum, pairs)) / 2 if pairs else _BETWEEN_COLUMNS


def _read_row(record: Record, line: Line, raw: str, border: float | None) -> None:
    """Some sites let the next row, with its number, run on in the same line."""
    dumps = _DUMP.findall(raw)
    for row in filter(str.strip, _NUMBERED.split(line.text.partition("[")[0])):
        starts = sorted({0, *(found.start() for found in _ENTRY.finditer(row))})
        cells = [cell for a, b in pairwise([*starts, len(row)]) if (cell := row[a:b].strip())]
        players = [LEFT, *[RIGHT] * (len(cells) - 1)]
        if len(cells) == 1:
            players = [_column(raw, border)]
        for cell, player in zip(cells, players, strict=True):
            if found := _RESULT.match(cell):
                _read_result(record, found, player)
            elif not cell.startswith("00"):  # no roll, from a player who resigned
                record.entries.append(Entry(cell, player, line.number))
            if dumps and "illegal" in cell.lower():
                record.entries.append(_dumped(record, dumps.pop(0), player, line.number))


def _column(raw: str, border: float | None) -> int:
    """The column in which a row's only cell stands.

    A line that has neither a number nor an indent does not show it.
    """
    starts = _starts(raw)
    if border is None or not starts or starts[0] == 0:
        return NOBODY
    return RIGHT if starts[0] > border else LEFT


def _read_result(record: Record, found: re.Match[str], player: int) -> None:
    """Sites put `Losses` and `Resigned` in either column, so `Wins` has the last word."""
    is_win = found[1].lower() == "wins"
    if is_win and player:
        record.winner = player
    elif not (is_win or record.is_over or "resigned" in found.string.lower()):
        record.winner = -player
    record.is_over = True
    record.points = int(found[2] or record.points)
    record.ends_match |= is_win and "match" in found.string.lower()


def _set_position(record: Record, found: re.Match[str], line: int) -> Entry:
    """An XGID's board, whose capitals are the left player's, and the cube as a power of 2."""
    try:
        left, right = read_board(found[1], is_over=False)
    except NotationError:
        return Entry(found[0], NOBODY, line)
    doubles = int(found[2] or 0)
    owner = NOBODY if not doubles else RIGHT if doubles > 0 else LEFT
    changes: dict[str, object] = {"black": left, "white": right, "owner": owner}
    if doubles or record.opening_cube == 1:
        changes["cube"] = 2 ** abs(doubles)
    return Entry("", NOBODY, line, changes)


def _dumped(record: Record, dump: str, player: int, line: int) -> Entry:
    """Snowie's text of a position. Its board is seen by the player whom it names first."""
    fields = [field.strip() for field in dump.split(";")]
    board = fields[12:_DUMP_FIELDS]
    if len(fields) < _DUMP_FIELDS or not all(re.fullmatch("-?[0-9]{1,2}", n) for n in board):
        return Entry(dump, NOBODY, line)
    first = next((p for p, name in record.names.items() if name == fields[5]), -player)
    counts = [*map(int, board)]
    own = side_of({place: n for place, n in enumerate(counts) if n > 0})
    other = side_of({BAR - place: -n for place, n in enumerate(counts) if n < 0})
    white, black = (own, other) if first == RIGHT else (other, own)
    return Entry("", NOBODY, line, {"white": white, "black": black})
