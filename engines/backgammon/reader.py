"""Telling backgammon's texts apart: a match, an ID of some kind, or a list of moves."""

import re
from collections.abc import Sequence
from contextlib import suppress
from urllib.parse import unquote

from engines.backgammon import fibs, match_file, notation, sgf
from engines.backgammon.board import ROLL, BackgammonPosition, Phase
from engines.backgammon.move_reader import PATH, WORD
from engines.backgammon.plays import NO_PLAY
from engines.backgammon.rules import BackgammonRules
from engines.backgammon.transcript import replay
from engines.game import Reading, Step
from engines.support.errors import (
    AmbiguousTextError,
    NotationError,
    PlyscopeError,
    at_place,
    quoted,
)
from engines.support.text import (
    Line,
    content_lines,
    drop_title,
    position_lines,
    share_matching,
    words,
)
from engines.support.text import is_title as is_prose
from engines.support.translation import tr

_XGID = re.compile(
    r"(?:(?:XGID\s{0,9}[=:]\s{0,9}){1,2}|(?<![-\w—])(?=[-\w—]{20,30}(?::[-\w]{1,6}){5}))"
    r"([-+\w—:]*[-\w])",
    re.I,
)
_BASE64 = "[A-Za-z0-9+/]"
_GNUBG_ID = re.compile(
    rf"(?<![\w+/])({_BASE64}{{14}})\s{{0,9}}:\s{{0,9}}({_BASE64}{{12}})(?![\w+/])"
)
# A word of an ID's length, with any label that calls it one, such as "Match-ID:" or "ID de match:".
_WORD = re.compile(
    rf"(?P<label>(?i:ID)(?: de \w+| del? (?:la )?\w+| di \w+)?\s{{0,20}}[:=]\s{{0,20}})?"
    rf"(?<!{_BASE64})(?P<id>{_BASE64}{{14}}|{_BASE64}{{12}})(?!{_BASE64})"
)
_VARIANT = re.compile(
    r"\b(?:(?:hyper|nack|long|dead)[- ]?gammon|acey[- ]?deucey|plakoto|fevga|narde|nardy)\b", re.I
)
_MOVE = re.compile(
    rf"(?P<dice>[1-6][1-6]|[1-6]-[1-6](?=:))(?![/\-*\d]):?|{PATH}(?: {PATH})*"
    rf"|(?:{WORD})\b|\d+[.)]|\S+",
    re.I,
)


def is_title(line: Line) -> bool:
    return not (_holds_id(line.text) or re.search(PATH, line.text)) and is_prose(line, "")


def resemblance(text: str) -> float:
    lines = content_lines(text)
    is_match = sgf.is_sgf(text) or match_file.is_match(lines)
    if is_match or any(_holds_id(line.text) or match_file.is_heading(line) for line in lines):
        return 1
    return share_matching(rf"(?i)\b[1-6][1-6]: ?{PATH}(?: {PATH})*", text)


def _holds_id(text: str) -> bool:
    is_ours = _XGID.search(text) or _GNUBG_ID.search(text) or fibs.BOARD.search(text)
    return bool(is_ours or _gnubg_ids(text))


def read_text(game: BackgammonRules, text: str) -> Reading:
    if sgf.is_sgf(text):  # With its analysis, it may be far longer than any other text.
        return replay(game, sgf.read_records(text))
    lines = position_lines(text)
    uses_cube = game.settings.cube
    if match_file.is_match(lines):
        return replay(game, match_file.read_records(lines, text.splitlines()))
    for line in lines:
        if variant := _VARIANT.search(line.text):
            raise notation.unknown_variant(variant[0].capitalize())
    plain = [Line(number, unquote(content)) for number, content in lines]
    notes = [tr("read the position's ID, and skipped the text around it")] if len(lines) > 1 else []
    joined = "\n".join(line.text for line in plain)
    position = _read_xgid(plain, uses_cube) or _only(
        [fibs.read_board(numbers, uses_cube) for numbers in set(fibs.BOARD.findall(joined))]
    )
    if position is None and (ids := _gnubg_ids(joined)):
        position = _only([notation.read_gnubg_id(*pair, uses_cube) for pair in ids])
        if ids[0][1] is None:
            notes.append(
                tr("there is no match ID, so White is on roll with the cube in the centre")
            )
    if position is not None:
        return Reading((Step(None, position),), tuple(notes))
    if any(map(match_file.is_heading, lines)) and not re.search(PATH, joined):
        raise NotationError("this match has no moves")
    lines, notes = drop_title(lines, is_title)
    return Reading(_read_moves(game, lines), tuple(notes))


def _only(positions: Sequence[BackgammonPosition]) -> BackgammonPosition | None:
    if len(different := set(positions)) > 1:
        raise AmbiguousTextError("the text holds {} positions, and not one", len(different))
    return positions[0] if positions else None


def _read_xgid(lines: Sequence[Line], uses_cube: bool) -> BackgammonPosition | None:
    positions = []
    for _, text in lines:
        for found in _XGID.finditer(text):
            after = words(text[found.end() : found.end() + 100])
            word = after[0] if len(after) == 1 and notation.STATE_WORD.fullmatch(after[0]) else ""
            if after and re.fullmatch(rf"{PATH}|[1-6][1-6]:?", after[0]):
                raise NotationError("moves cannot follow an XGID; play them on the board")
            positions.append(notation.read_xgid(found[1], word, uses_cube))
            _only(positions[:1] + positions[-1:])
    return _only(positions)


def _gnubg_ids(text: str) -> list[tuple[str, str | None]]:
    """Each position ID with its match ID, if it has one. An ID needs no label if it looks right."""
    if pairs := _GNUBG_ID.findall(text):
        return list(dict.fromkeys(pairs))
    boards = list[str]()
    matches = list[str | None]()
    for found in _WORD.finditer(text):
        word = found["id"]
        is_named = found["label"] and not word.isdecimal()
        if len(word) == 12 and (is_named or word.endswith(("AA", "AE"))):
            matches.append(word)
        elif len(word) == 14 and (is_named or _is_position_id(word, is_alone=word == text)):
            boards.append(word)
    return list(dict.fromkeys(zip(boards, [*matches, *[None] * len(boards)], strict=False)))


def _is_position_id(word: str, is_alone: bool) -> bool:
    """Among other words, it must also spell a possible board. Hardly any real word does."""
    if word[-1] not in "AQgw" or word.islower():
        return False
    with suppress(PlyscopeError):
        return is_alone or bool(notation.read_gnubg_id(word, None, True))
    return False


def _read_moves(game: BackgammonRules, lines: Sequence[Line]) -> tuple[Step, ...]:
    """Read moves from the start, with White first. `roll` and `none` may be left out."""
    steps = [Step(None, game.start())]

    def play(text: str) -> None:
        move = game.parse_move(steps[-1].position, text)
        steps.append(Step(move, game.step(steps[-1].position, move)))

    for count, found in enumerate(_MOVE.finditer(" ".join(w for _, t in lines for w in words(t)))):
        text, position = found[0], steps[-1].position
        if count == 0 and not (found["dice"] or re.fullmatch(r"\d+[.)]", text)):
            raise NotationError(
                "{} is not an XGID, a GNU Backgammon ID, a FIBS board, a match, or moves like "
                "31: 8/5 6/5",
                quoted(lines[0].text),
            )
        if re.fullmatch(r"\d+[.)]", text):
            continue
        with at_place(tr("move {}", len(steps))):
            if found["dice"] and position.dice:
                play(NO_PLAY)
            if found["dice"] and steps[-1].position.phase is Phase.CUBE:
                play(ROLL)
            play(text)
    return tuple(steps)
