"""Matches as `.mat` files: two columns of `dice: hops`, game after game.

The left column is Black, at the top, as in GNU Backgammon.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import pairwise
from statistics import median

from engines.backgammon.board import (
    BAR,
    DOUBLE,
    DROP,
    TAKE,
    BackgammonPosition,
    Phase,
    player_name,
    roll_text,
    side_of,
)
from engines.backgammon.notation import board_text, read_board, unknown_variant
from engines.backgammon.plays import Partial, blots, legal_plays, play_text
from engines.backgammon.transcript import (
    BEAVERS,
    JACOBY,
    LEFT,
    RIGHT,
    Entry,
    Record,
    names_in,
)
from engines.game import NOBODY, Step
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
# After a play that broke the rules and stood, some programs write the whole position.
_DUMP = re.compile(r"(?<=illegal play) ?\(([^()]{50,400}(?:\([^()]*\)[^()]*){0,2})\)", re.I)
_DUMP_FIELDS = 38
_COLUMN_WIDTH, _BETWEEN_COLUMNS = 27, 20  # as we write; and what tells the columns of most files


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
    records, terms = list[Record](), Record("")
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
        flag = JACOBY if name == "jacoby" else BEAVERS
        terms.money_rules = terms.money_rules & ~flag | flag * is_on
    elif value.lower() not in ("backgammon", "standard"):
        raise unknown_variant(value)


def _read_line(record: Record, line: Line, raw: str, border: float | None) -> None:
    text, is_remark = line.text, raw.lstrip('\ufeff \t"').startswith(";")
    scores = _SCORES.fullmatch(" ".join(raw.split()).strip('",;')) or _SCORES.fullmatch(text)
    if found := _SET_POSITION.match(text):
        record.entries.append(_set_position(found, line.number))
    elif _NUMBERED.match(text) or (_ENTRY.match(text) and (record.scores or not scores)):
        _read_row(record, line, raw, border)
    elif scores and not (record.scores or is_remark):
        # A site leaves out the name of a player who has closed their account.
        record.names = {p: name for p, name in ((LEFT, scores[1]), (RIGHT, scores[3])) if name}
        record.scores = {LEFT: int(scores[2]), RIGHT: int(scores[4])}
    elif re.search(r"\d/\d", text) and not (is_remark or record.is_over):
        record.entries.append(Entry(text, NOBODY, line.number))


def _starts(raw: str) -> list[int]:
    """Of a row's cells. A spreadsheet writes one tab for each column."""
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
    """Of a row's only cell. A line that has neither a number nor an indent does not show it."""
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
    record.is_over, record.points = True, int(found[2] or record.points)
    record.ends_match |= is_win and "match" in found.string.lower()


def _set_position(found: re.Match[str], line: int) -> Entry:
    """An XGID's board, whose capitals are the left player's, and the cube as a power of 2."""
    try:
        left, right = read_board(found[1], is_over=False)
    except NotationError:
        return Entry(found[0], NOBODY, line)
    doubles = int(found[2] or 0)
    owner = NOBODY if not doubles else RIGHT if doubles > 0 else LEFT
    changes = {"black": left, "white": right, "cube": 2 ** abs(doubles), "owner": owner}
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


def write_match(steps: Sequence[Step], comments: Mapping[int, str]) -> str:
    starts = [i for i in range(len(steps)) if _begins_game(steps, i, comments.get(i, ""))]
    names, lines, terms = {p: player_name(p) for p in (LEFT, RIGHT)}, list[str](), None
    for number, (first, end) in enumerate(pairwise([*starts, len(steps)]), 1):
        score = steps[first].position.score
        if terms != (terms := _terms(steps[first].position)):
            lines += [*[""] * bool(lines), *terms]
        names |= names_in(comments.get(first, ""))
        left, right = (" ".join(names[p].replace(":", " ").split()) for p in (LEFT, RIGHT))
        scores = f" {left} : {score.black}".ljust(31) + f" {right} : {score.white}"
        lines += ["", f" Game {number}", scores, *_game_lines(steps[first:end])]
    return "\n".join(lines) + "\n"


def _begins_game(steps: Sequence[Step], index: int, comment: str) -> bool:
    """Any other set-up step is a resignation, or a change of the board within a game."""
    move, position = steps[index]
    if index == 0 or move is not None or position.points:
        return index == 0
    before = steps[index - 1].position
    is_new = before.points or before.score != position.score or position.phase is Phase.OPENING
    return bool(is_new or names_in(comment))


def _terms(start: BackgammonPosition) -> list[str]:
    rules = 0 if start.score.length else start.score.flag
    flags = {"Jacoby": JACOBY, "Beaver": BEAVERS}
    tags = [f'; [{name} "On"]' for name, flag in flags.items() if rules & flag]
    return [*tags, f" {start.score.length} point match"]


def _game_lines(steps: Sequence[Step]) -> Iterator[str]:
    number, left = 0, None  # a row's left cell waits for the right one
    for player, cell in _cells(steps):
        if left is not None and player != RIGHT:
            yield _row(number := number + 1, left, "")
            left = None
        if player == NOBODY:
            yield cell
        elif player == LEFT:
            left = cell
        else:
            yield _row(number := number + 1, left or "", cell)
            left = None
    last = steps[-1].position
    won = f" Wins {abs(last.points)} point" + "s" * (abs(last.points) > 1)
    # GNU Backgammon misreads a drop in the left column unless the result stands beside it.
    is_beside = last.phase is Phase.DROPPED and left is not None
    if left is not None:
        yield _row(number + 1, left, won * is_beside)
    if last.points and not is_beside:
        yield _row(0, "", won) if last.points * RIGHT > 0 else _row(0, won, "")


def _row(number: int, left: str, right: str) -> str:
    return f"{f'{number:3})' if number else '':4} {left:{_COLUMN_WIDTH}} {right}".rstrip()


def _cells(steps: Sequence[Step]) -> Iterator[tuple[int, str]]:
    """Each with its player, or with NOBODY for a line of its own."""
    start = steps[0].position
    if not (start.is_at_start and start.phase in (Phase.OPENING, Phase.PLAYING)):
        yield from _set_up_cells(start)
    for (_, before), (move, after) in pairwise(steps):
        if before.dice:
            play = _hops_text(before, move) if move else "???"
            yield before.turn, f"{roll_text(before.dice)}: {play}"
        elif move == DOUBLE:
            yield before.turn, f" Doubles => {2 * before.cube}"
        elif move in (TAKE, DROP):
            yield -before.turn, " Takes" if move == TAKE else " Drops"
        if move is None and not after.points:
            yield from _set_up_cells(after)
    if (last := steps[-1].position).dice:
        yield last.turn, f"{roll_text(last.dice)}:"


def _set_up_cells(position: BackgammonPosition) -> Iterator[tuple[int, str]]:
    doubles = (position.cube.bit_length() - 1) * position.owner * RIGHT
    yield NOBODY, f"; Set Pos={board_text(position.black, position.white)}/{doubles}"
    if position.phase is Phase.DOUBLED:
        yield position.turn, f" Doubles => {2 * position.cube}"


def _hops_text(position: BackgammonPosition, play: str) -> str:
    """Hop by hop and in numbers, which every program reads."""
    assert position.dice
    targets, parts = set(blots(position.sides[1])), []
    plays = legal_plays(position.sides, position.dice).values()
    made: list[Partial] = [p for p in plays if play_text(p.hops, frozenset(targets)) == play]
    for origin, target in made[0].hops if made else ():
        parts.append(f"{origin}/{target}" + "*" * (target in targets))
        targets.discard(target)
    return " ".join(parts)
