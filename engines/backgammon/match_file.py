"""Matches as `.mat` files: two columns of `dice: hops`, game after game.

The left column is Black, at the top, as in GNU Backgammon. In a study the games are one line, in
which each begins with a set-up step whose comment holds the players' names.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any, NamedTuple

from engines.backgammon.board import (
    DOUBLE,
    DROP,
    ROLL,
    TAKE,
    BackgammonPosition,
    MatchScore,
    Phase,
    check,
    player_name,
    roll_text,
)
from engines.backgammon.notation import unknown_variant
from engines.backgammon.plays import NO_PLAY, Partial, blots, legal_plays, play_text
from engines.game import FIRST_PLAYER, SECOND_PLAYER, Reading, Step
from engines.support.errors import IllegalMoveError, NotationError, PlyscopeError, quoted
from engines.support.text import Line, words
from engines.support.translation import tr

LEFT, RIGHT = SECOND_PLAYER, FIRST_PLAYER
_TAGS = {RIGHT: "White", LEFT: "Black"}  # in comments, which are data and so not translated
_LENGTH = re.compile(r"([0-9]{1,4}) ?points? match", re.I)
_GAME = re.compile(r"Game ([0-9]{1,6})", re.I)
_SCORES = re.compile(r"(.{1,100}?) ?: ?([0-9]{1,4}) (.{1,100}?) ?: ?([0-9]{1,4})")
_NUMBERED = re.compile(r"[0-9]{1,4} ?\)")
_ENTRY = re.compile(
    r"[1-6][1-6] ?:|\b(?:(?:re)?doubles|takes|accepts|drops|passes|rejects|beavers|raccoons|wins"
    r"|loss?es|resigns)\b",
    re.I,
)
_VARIATION = re.compile(r'\[Variation "?([^"\]]{1,40})', re.I)
_RIGHT_COLUMN, _COLUMN_WIDTH = 20, 27  # where the right column has surely begun; and as we write


class _Entry(NamedTuple):
    text: str
    player: int  # by its column
    line: int


@dataclass
class _Record:
    """One game as it is written."""

    number: str
    names: dict[int, str] = field(default_factory=dict)
    scores: dict[int, int] = field(default_factory=dict)
    entries: list[_Entry] = field(default_factory=list)


def is_match(lines: Sequence[Line]) -> bool:
    return any(
        _GAME.fullmatch(_plain(line)) or _VARIATION.match(line.text) for line in lines[:200]
    ) and not any("XGID" in line.text for line in lines[:3])


def money_notes(position: BackgammonPosition) -> list[str]:
    if length := position.score.length:
        return [tr("this is from a match to {}, and is analysed as money play", length)]
    return [tr("this is analysed without the Jacoby rule and beavers")] * bool(position.score.flag)


def _plain(line: Line) -> str:
    return " ".join(words(line.text))


def _records(lines: Sequence[Line], raw_lines: Sequence[str]) -> tuple[int, list[_Record]]:
    """The match's length, and its games."""
    length, records = 0, list[_Record]()
    for line in lines:
        text, raw = _plain(line), raw_lines[line.number - 1]
        if (found := _VARIATION.match(text)) and found[1].lower() not in ("backgammon", "standard"):
            raise unknown_variant(found[1])
        if found := _GAME.fullmatch(text):
            records.append(_Record(found[1]))
        elif not records:
            length = int(found[1]) if (found := _LENGTH.match(text)) else length
        elif _NUMBERED.match(text) or (records[-1].entries and _ENTRY.match(text)):
            records[-1].entries += _entries(text, raw, line.number)
        elif not records[-1].scores and (
            found := _SCORES.fullmatch(" ".join(raw.split()).strip('",;'))
            or _SCORES.fullmatch(text)
        ):
            records[-1].names = {LEFT: found[1], RIGHT: found[3]}
            records[-1].scores = {LEFT: int(found[2]), RIGHT: int(found[4])}
        elif re.search(r"\d/\d", text) and not raw.lstrip().startswith(";"):
            records[-1].entries.append(_Entry(text, LEFT, line.number))
    return length, records


def _entries(text: str, raw: str, line: int) -> list[_Entry]:
    text = _NUMBERED.sub("", text, count=1) if _NUMBERED.match(text) else text
    starts = sorted({0, *(found.start() for found in _ENTRY.finditer(text))})
    parts = [
        part
        for a, b in zip(starts, [*starts[1:], None], strict=True)
        if (part := text[a:b].strip())
    ]
    first = _ENTRY.search(raw.expandtabs(_RIGHT_COLUMN))
    is_right = first is not None and first.start() > _RIGHT_COLUMN
    return [_Entry(p, RIGHT if i or is_right else LEFT, line) for i, p in enumerate(parts)]


def read_match(game: Any, lines: Sequence[Line], raw_lines: Sequence[str]) -> Reading:
    """A move that cannot be made ends the reading there, with a note."""
    length, records = _records(lines, raw_lines)
    steps, comments, notes, had_crawford = list[Step](), dict[int, str](), list[str](), False
    for record, following in zip(records, [*records[1:], None], strict=False):
        if not record.entries:
            continue
        white, black = (record.scores.get(player, 0) for player in (RIGHT, LEFT))
        is_crawford = max(white, black) == length - 1 > 0 and not had_crawford
        had_crawford |= is_crawford
        is_crawford &= not any("double" in entry.text.lower() for entry in record.entries)
        score, entry = MatchScore(white, black, int(is_crawford), length), record.entries[0]
        try:
            check(start := BackgammonPosition(turn=_opener(record.entries), score=score))
            names = (
                f"{_TAGS[player]}: {name}" for player, name in sorted(record.names.items())[::-1]
            )
            comments[len(steps)] = "\n".join([tr("Game {}", record.number), *names])
            steps.append(Step(None, start))
            for entry in record.entries:
                steps += _steps(game, steps[-1].position, entry, _winner(record, following))
        except PlyscopeError as error:
            where = tr("game {}, line {}", record.number, entry.line)
            if not steps:
                raise type(error)(f"{where}: {error}") from None
            notes.append(tr("{}: {}. The match is open up to there", where, error))
            break
    if not steps:
        raise NotationError("this match has no moves")
    players = next((record.names for record in records if record.names), None)
    if players and players != _TAGS:
        notes.append(tr("White is {}, and Black is {}", players[RIGHT], players[LEFT]))
    return Reading(tuple(steps), (*notes, *money_notes(steps[0].position)), comments=comments)


def _opener(entries: Sequence[_Entry]) -> int:
    """Where the spacing is lost, a first line with one entry still shows that the right began."""
    if len(entries) == 1:
        return entries[0].player
    return LEFT if entries[1].line == entries[0].line else RIGHT


def _winner(record: _Record, following: _Record | None) -> int | None:
    later = following.scores if following else {}
    return next(
        (player for player, had in record.scores.items() if later.get(player, 0) > had), None
    )


def _steps(
    game: Any, position: BackgammonPosition, entry: _Entry, winner: int | None
) -> Iterator[Step]:
    text = entry.text.lower()
    if found := re.match(r"(wins|loss?es|resigns)\D{0,20}([1-9][0-9]{0,4})?", text):
        if found[2] and not position.points:
            winner = winner or (entry.player if found[1] == "wins" else -entry.player)
            yield Step(None, position.resigned(winner * int(found[2])))
        return
    if text.startswith(("beavers", "raccoons")):
        raise IllegalMoveError("Plyscope plays without beavers and raccoons")
    if found := re.match(r"([1-6][1-6]) ?: ?(.*)", text):
        moves = [ROLL] * (position.phase is Phase.CUBE) + [found[1], found[2]]
    elif _ENTRY.match(text):
        moves = [text.split()[0].rstrip("=>0123456789")]
    else:
        raise NotationError("{} is not a roll with its play", quoted(entry.text))
    for move in moves:
        if not move.strip("? ") and _can_move(position):
            return  # The player resigned with these dice; if not, the next entry is refused.
        played = game.parse_move(position, move.strip("? ") or NO_PLAY)
        yield Step(played, position := game.step(position, played))


def _can_move(position: BackgammonPosition) -> bool:
    return position.dice is not None and position.sides not in legal_plays(
        position.sides, position.dice
    )


def write_match(steps: Sequence[Step], comments: Mapping[int, str]) -> str:
    """Each set-up step begins a game, unless it is a resignation."""
    starts = [
        i for i, step in enumerate(steps) if step.move is None and not (i and step.position.points)
    ]
    lines = [f" {steps[0].position.score.length} point match"]
    for number, (first, end) in enumerate(zip(starts, [*starts[1:], None], strict=True), 1):
        start = steps[first].position
        if not start.is_at_start or start.phase not in (Phase.OPENING, Phase.PLAYING):
            raise NotationError(
                "a .mat file holds only games from the start, and game {} begins from a set-up "
                "position. Save a study, or copy the XGID.",
                number,
            )
        left, right = (_name(comments.get(first, ""), player) for player in (LEFT, RIGHT))
        scores = f" {left} : {start.score.black}".ljust(31) + f" {right} : {start.score.white}"
        lines += ["", f" Game {number}", scores, *_game_lines(steps[first:end])]
    return "\n".join(lines) + "\n"


def _name(comment: str, player: int) -> str:
    found = re.search(rf"^{_TAGS[player]}: (.{{1,100}})", comment, re.M)
    return " ".join(found[1].replace(":", " ").split()) if found else player_name(player)


def _game_lines(steps: Sequence[Step]) -> list[str]:
    cells = [""] * (steps[0].position.turn == RIGHT)
    for (_, before), (move, _) in pairwise(steps):
        if before.dice:
            cells.append(f"{roll_text(before.dice)}: {_hops_text(before, move)}")
        elif move in (DOUBLE, TAKE, DROP):
            cells.append(
                {DOUBLE: f" Doubles => {2 * before.cube}", TAKE: " Takes", DROP: " Drops"}[move]
            )
    last = steps[-1].position
    cells += [f"{roll_text(last.dice)}:"] if last.dice else []
    won = f" Wins {abs(last.points)} point" + "s" * (abs(last.points) > 1)
    # GNU Backgammon misreads a drop in the left column unless the result stands beside it.
    is_beside = last.phase is Phase.DROPPED and len(cells) % 2 == 1
    cells += [won] * is_beside
    rows = [(f"{n // 2 + 1:3})", *cells[n : n + 2], "")[:3] for n in range(0, len(cells), 2)]
    if last.points and not is_beside:
        rows.append(("    ", "", won) if last.points * RIGHT > 0 else ("    ", won, ""))
    return [f"{number} {left:{_COLUMN_WIDTH}} {right}".rstrip() for number, left, right in rows]


def _hops_text(position: BackgammonPosition, play: str | None) -> str:
    """Hop by hop and in numbers, which every program reads."""
    assert position.dice
    targets, parts = set(blots(position.sides[1])), []
    plays = legal_plays(position.sides, position.dice).values()
    made: list[Partial] = [p for p in plays if play_text(p.hops, frozenset(targets)) == play]
    for origin, target in made[0].hops if made else ():
        parts.append(f"{origin}/{target}" + "*" * (target in targets))
        targets.discard(target)
    return " ".join(parts)
