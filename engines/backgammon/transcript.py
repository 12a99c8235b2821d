"""A match as its file records it, whatever the format, and how that record is replayed.

In a study the games are one line, in which each begins with a set-up step whose comment holds the
players' names. A fault in the record ends only its own game.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from engines.backgammon.board import (
    PLAYERS,
    ROLL,
    BackgammonPosition,
    MatchScore,
    Phase,
    check,
    player_name,
)
from engines.backgammon.move_reader import is_unfinished
from engines.backgammon.notation import completed
from engines.backgammon.plays import NO_PLAY
from engines.game import FIRST_PLAYER, NOBODY, SECOND_PLAYER, Reading, Step
from engines.support.errors import IllegalMoveError, NotationError, PlyscopeError, quoted
from engines.support.translation import tr

# GNU Backgammon's first player is the left column of a .mat file, and sits at the top.
LEFT, RIGHT = SECOND_PLAYER, FIRST_PLAYER
JACOBY, BEAVERS = 1, 2  # the flags of a game for money
_TAGS = {RIGHT: "White", LEFT: "Black"}  # in comments, which are data and so not translated
_ROLL = re.compile(r"([1-6][1-6]) ?: ?(.*)")
_CUBE_WORD = re.compile(r"(?:re)?doubles?|takes?|accepts|drops?|passes|rejects")
_MOST_NOTES = 5


class Entry(NamedTuple):
    """A roll with its play, as `31: 8/5 6/5`, or a cube action, or else a change of position."""

    text: str
    player: int  # NOBODY where the file does not show it
    line: int
    changes: Mapping[str, Any] = {}  # to the fields of the position
    comment: str = ""


@dataclass
class Record:
    """One game as it is written."""

    number: str
    length: int = 0  # of its match; 0 for money
    has_crawford_rule: bool = True
    is_crawford: bool | None = None  # where the file says so
    money_rules: int = 0
    names: dict[int, str] = field(default_factory=dict)
    scores: dict[int, int] = field(default_factory=dict)
    entries: list[Entry] = field(default_factory=list)
    is_over: bool = False
    winner: int = NOBODY  # where the file shows it
    points: int = 0
    ends_match: bool = False
    is_cut_off: bool = False  # The file ends before the record does.


def money_notes(position: BackgammonPosition) -> list[str]:
    if length := position.score.length:
        return [tr("this is from a match to {}, and is analysed as money play", length)]
    return [tr("this is analysed without the Jacoby rule and beavers")] * bool(position.score.flag)


def names_in(comment: str) -> dict[int, str]:
    found = {p: re.search(rf"^{tag}: (.{{1,100}})", comment, re.M) for p, tag in _TAGS.items()}
    return {player: name[1] for player, name in found.items() if name}


def replay(game: Any, records: Sequence[Record]) -> Reading:
    steps, comments, faults = list[Step](), dict[int, str](), list[PlyscopeError]()
    set_up = list[str]()
    for index, record in enumerate(records):
        before = records[index - 1] if index else None
        _settle(record, records[index + 1] if index + 1 < len(records) else None)
        if not (record.entries or record.is_over):
            continue
        played = _Replay(game, record, _score(record, before))
        if fault := played.run():
            faults.append(fault)
        if played.steps and not played.steps[0].position.is_at_start:
            set_up.append(record.number)
        comments |= {len(steps) + at: text for at, text in played.comments.items()}
        steps += played.steps
    if not steps:
        raise faults[0] if faults else NotationError("this match has no moves")
    notes = [*map(str, faults[:_MOST_NOTES])]
    if more := len(faults[_MOST_NOTES:]):
        notes.append(tr("{:,} more games have faults, which their comments name", more))
    notes += (tr("game {} begins from a set-up position", n) for n in set_up[:_MOST_NOTES])
    players = next((record.names for record in records if len(record.names) == 2), None)
    if players and players != _TAGS:
        notes.append(tr("White is {}, and Black is {}", players[RIGHT], players[LEFT]))
    return Reading(tuple(steps), (*notes, *money_notes(steps[0].position)), comments=comments)


def _settle(record: Record, following: Record | None) -> None:
    """The score says who won more surely than a column does, which a paste can shift."""
    later = following.scores if following and record.scores else {}
    gains = {player: later[player] - had for player, had in record.scores.items() if later}
    if sorted(map(bool, gains.values())) == [False, True] and min(gains.values()) == 0:
        record.winner = max(gains, key=gains.__getitem__)
        record.is_over, record.points = True, record.points or gains[record.winner]
    elif record.ends_match:
        home = [p for p, had in record.scores.items() if had + record.points >= record.length]
        record.winner = home[0] if len(home) == 1 else record.winner


def _score(record: Record, before: Record | None) -> MatchScore:
    white, black = (record.scores.get(player, 0) for player in PLAYERS)
    if not record.length:
        return MatchScore(white, black, record.money_rules)
    is_crawford = record.is_crawford
    if is_crawford is None:
        earlier = before.scores if before else {}
        leaders = [p for p in PLAYERS if record.scores.get(p, 0) == record.length - 1]
        is_crawford = len(leaders) == 1 and earlier.get(leaders[0]) != record.length - 1
        is_crawford &= record.has_crawford_rule
    is_crawford &= not any("double" in entry.text.lower() for entry in record.entries)
    return MatchScore(white, black, int(is_crawford), record.length)


class _Replay:
    """One game."""

    def __init__(self, game: Any, record: Record, score: MatchScore) -> None:
        self._game, self._record, self._score = game, record, score
        self.steps: list[Step] = []
        self.comments: dict[int, str] = {}

    @property
    def _position(self) -> BackgammonPosition:
        if self.steps:
            return self.steps[-1].position
        return BackgammonPosition(turn=self._next_player(0) or FIRST_PLAYER, score=self._score)

    def run(self) -> PlyscopeError | None:
        """Gives what was wrong with the record, which is also the last step's comment."""
        record, entries, fault = self._record, self._record.entries, None
        # Programs begin a game from a set-up position with a made-up roll before it.
        first = int(len(entries) > 1 and bool(entries[1].changes) and _is_hidden(entries[0]))
        index = first
        try:
            if not (entries and entries[first].changes):
                check(self._position)
                self.steps.append(Step(None, self._position))
            for index in range(first, len(entries)):
                self._enter(index)
                if entries[index].comment:
                    self._comment(entries[index].comment)
            self._end()
        except PlyscopeError as error:
            fault = self._fault(error, index)
        if self.steps:
            names = (f"{_TAGS[p]}: {record.names[p]}" for p in PLAYERS if p in record.names)
            heading = [tr("Game {}", record.number), *names, *filter(None, [self.comments.get(0)])]
            self.comments[0] = "\n".join(heading)
        return fault

    def _fault(self, error: PlyscopeError, index: int) -> PlyscopeError:
        record = self._record
        where = tr("game {}", record.number)
        if record.entries:
            where = tr("game {}, line {}", record.number, record.entries[index].line)
        is_last = index == len(record.entries) - 1 and not self._position.points
        loss = tr("The rest of that game is left out")
        if not self.steps:
            loss = tr("That game is left out")
        elif is_last and record.is_over and record.winner:
            self._end()
            loss = tr("That last move is left out")
        fault = type(error)("{}: {}. {}", where, error, loss)
        if self.steps:
            self._comment(str(fault))
        return fault

    def _comment(self, text: str) -> None:
        at = len(self.steps) - 1
        self.comments[at] = "\n".join(filter(None, (self.comments.get(at), text)))

    def _next_player(self, index: int) -> int:
        """Who makes the first move from that entry on. Where it is not shown, the one after is."""
        moves = [entry for entry in self._record.entries[index : index + 4] if entry.text]
        return next((e.player * (-1) ** n for n, e in enumerate(moves) if e.player), NOBODY)

    def _enter(self, index: int) -> None:
        entry, position = self._record.entries[index], self._position
        if entry.changes:
            self._set_up(index)
            return
        if entry.player == -_mover(position) and not position.points:
            raise IllegalMoveError("a turn of {} is missing", player_name(_mover(position)))
        text = entry.text.lower()
        if found := _ROLL.match(text):
            if position.points and _is_hidden(entry):
                return
            for move in self._moves_of_roll(index, found[1], found[2].strip("? ")):
                self._play(move)
        elif found := _CUBE_WORD.match(text):
            self._play(found[0])
        elif text.startswith(("beaver", "raccoon")):
            raise IllegalMoveError("Plyscope plays without beavers and raccoons")
        else:
            raise NotationError("{} is not a roll with its play", quoted(entry.text))

    def _moves_of_roll(self, index: int, dice: str, play: str) -> Iterator[str]:
        """Each is played before the next is asked for."""
        if self._position.phase is Phase.CUBE:
            yield ROLL
        if not (self._position.dice and set(map(str, self._position.dice)) == set(dice)):
            yield dice
        record, legal = self._record, self._game.legal_moves(self._position)
        following = record.entries[index + 1 : index + 2]
        if play and not _is_hidden(record.entries[index]):
            if following or not record.is_over or not is_unfinished(self._position, play):
                yield re.sub(r" 0/0\b", "", play)  # a die that was left over after the last checker
        elif NO_PLAY in legal:
            yield NO_PLAY
        elif following and following[0].changes:
            return
        elif len(legal) == 1 and (following or self._wins_by(legal[0])):
            yield legal[0]
        elif following:
            raise IllegalMoveError("{} could have been played, but no play is written", dice)

    def _wins_by(self, play: str) -> bool:
        position = self._position
        return self._record.winner == position.turn and self._game.step(position, play).points

    def _play(self, text: str) -> None:
        move = self._game.parse_move(self._position, text)
        self.steps.append(Step(move, self._game.step(self._position, move)))

    def _set_up(self, index: int) -> None:
        entries, old = self._record.entries, self._position
        changes = {"turn": self._next_player(index) or old.turn, **entries[index].changes}
        new = old._replace(**{"phase": Phase.OPENING, "dice": None, "points": 0, **changes})
        doubler = next((e.player for e in entries[index:] if "double" in e.text.lower()), NOBODY)
        if new.cube > 1:
            new = new._replace(owner=doubler or new.owner)
        new = completed(new, "", self._game.settings.cube)
        if not (self.steps and new == old):
            self.steps.append(Step(None, new))

    def _end(self) -> None:
        """A game that is over while both sides have checkers, and with no drop, was resigned."""
        record, position = self._record, self._position
        if record.is_cut_off and not position.points:
            raise NotationError("the file ends in the middle of the game")
        if position.points or not record.is_over:
            return
        # Whoever rolls and does not play has given up.
        if not (winner := record.winner or (-position.turn if position.dice else NOBODY)):
            raise NotationError("the columns are lost, so it is not clear who resigned")
        most = max(3 * position.cube, record.length - record.scores.get(winner, 0))
        points = min(record.points or position.cube, most)
        self.steps.append(Step(None, position.resigned(winner * points)))


def _mover(position: BackgammonPosition) -> int:
    return -position.turn if position.phase is Phase.DOUBLED else position.turn


def _is_hidden(entry: Entry) -> bool:
    """A roll whose play the file does not give."""
    found = _ROLL.match(entry.text.lower())
    return bool(found and found[2].strip("? ") in ("", "illegal play"))
