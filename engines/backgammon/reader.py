"""Telling backgammon's texts apart: a match file, an XGID, gnubg's IDs, or a list of moves."""

import re
from collections.abc import Sequence
from typing import Any
from urllib.parse import unquote

from engines.backgammon import match_file, notation
from engines.backgammon.board import ROLL, BackgammonPosition, Phase
from engines.backgammon.move_reader import PATH, WORD
from engines.backgammon.plays import NO_PLAY
from engines.game import Reading, Step
from engines.support.errors import AmbiguousTextError, NotationError, at_place, quoted
from engines.support.text import Line, drop_title, position_lines, words
from engines.support.text import is_title as is_prose
from engines.support.translation import tr

_XGID = re.compile(
    r"(?:XGID\s{0,9}[=:]\s{0,9}|(?<![-\w—])(?=[-\w—]{20,30}(?::[-\w]{1,6}){5}))([-+\w—:]*[-\w])",
    re.I,
)
_BASE64 = "[A-Za-z0-9+/]"
_GNUBG_ID = re.compile(
    rf"(?<![\w+/])({_BASE64}{{14}})\s{{0,9}}:\s{{0,9}}({_BASE64}{{12}})(?![\w+/])"
)
_LABELLED = re.compile(
    rf"(Position|Match) ?ID\s{{0,20}}[:=]\s{{0,20}}({_BASE64}{{14}}|{_BASE64}{{12}})(?!{_BASE64})",
    re.I,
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
    text = line.text
    is_ours = _XGID.search(text) or _GNUBG_ID.search(text) or _LABELLED.search(text)
    return not (is_ours or re.search(PATH, text) or _is_bare_id(text)) and is_prose(line, "")


def read_text(game: Any, text: str) -> Reading:
    lines = position_lines(text)
    if match_file.is_match(lines):
        return match_file.read_match(game, lines, text.splitlines())
    for line in lines:
        if variant := _VARIANT.search(line.text):
            raise notation.unknown_variant(variant[0].capitalize())
    plain = [Line(number, unquote(content)) for number, content in lines]
    position = _read_xgid(plain, game.settings.cube) or _read_gnubg(plain, game.settings.cube)
    if position is None:
        lines, notes = drop_title(lines, is_title)
        return Reading(_read_moves(game, lines), tuple(notes))
    notes = [tr("read the position's ID, and skipped the text around it")] * (len(lines) > 1)
    if not any(_XGID.search(t) or _GNUBG_ID.search(t) or "match" in t.lower() for _, t in plain):
        notes.append(tr("there is no match ID, so White is on roll with the cube in the centre"))
    return Reading((Step(None, position),), (*notes, *match_file.money_notes(position)))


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


def _is_bare_id(text: str) -> bool:
    return re.fullmatch(rf"(?=.*[A-Z]){_BASE64}{{13}}[AQgw]", text) is not None


def _read_gnubg(lines: Sequence[Line], uses_cube: bool) -> BackgammonPosition | None:
    text = "\n".join(line.text for line in lines)
    pairs: list[tuple[str, str | None]] = _GNUBG_ID.findall(text)
    labelled = [found for _, found in _LABELLED.findall(text)] or [text] * _is_bare_id(text)
    matches = [found for found in labelled if len(found) == 12]
    boards = [found for found in labelled if len(found) == 14]
    pairs = pairs or [*zip(boards, [*matches, *[None] * len(boards)], strict=False)]
    return _only([notation.read_gnubg_id(*pair, uses_cube) for pair in dict.fromkeys(pairs)])


def _read_moves(game: Any, lines: Sequence[Line]) -> tuple[Step, ...]:
    """From the start, with White first. `roll` and `none` may be left out."""
    steps = [Step(None, game.start())]

    def play(text: str) -> None:
        move = game.parse_move(steps[-1].position, text)
        steps.append(Step(move, game.step(steps[-1].position, move)))

    for count, found in enumerate(_MOVE.finditer(" ".join(w for _, t in lines for w in words(t)))):
        text, position = found[0], steps[-1].position
        if count == 0 and not (found["dice"] or re.fullmatch(r"\d+[.)]", text)):
            raise NotationError(
                "{} is not an XGID, a GNU Backgammon ID, a match, or moves like 31: 8/5 6/5",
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
