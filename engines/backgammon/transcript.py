"""A match as its file records it, whatever the format, and how that record is replayed.

In a study the games are one line, in which each begins with a set-up step. A fault in the record
ends only its own game.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from engines.backgammon.board import (
    BEAVER,
    BEAVERS,
    JACOBY,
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
from engines.backgammon.rules import BackgammonRules
from engines.game import FIRST_PLAYER, NOBODY, SECOND_PLAYER, Reading, Step
from engines.support.errors import IllegalMoveError, NotationError, PlyscopeError, quoted
from engines.support.translation import tr

# GNU Backgammon's first player is the left column of a .mat file, and sits at the top.
LEFT, RIGHT = SECOND_PLAYER, FIRST_PLAYER
_TAGS = {RIGHT: "White", LEFT: "Black"}  # in comments, which are data and so not translated
_ROLL = re.compile(r"([1-6][1-6]) ?: ?(.*)")
_CUBE_WORD = re.compile(r"(?:re)?doubles?|takes?|accepts|drops?|passes|rejects")
_TAKE = re.compile(r"takes?|accepts")
_BEAVER = re.compile(r"beaver|raccoon", re.I)
_DOUBLE_TO = re.compile(r"doubles\D{0,9}([0-9]{1,4})", re.I)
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
    money_rules: Mapping[int, bool] = field(default_factory=dict)  # by flag, where it says so
    opening_cube: int = 1  # above 1 after automatic doubles
    names: dict[int, str] = field(default_factory=dict)
    scores: dict[int, int] = field(default_factory=dict)
    entries: list[Entry] = field(default_factory=list)
    is_over: bool = False
    winner: int = NOBODY  # where the file shows it
    points: int = 0  # as its last line says
    gain: int = 0  # as the next game's score says
    ends_match: bool = False
    is_cut_off: bool = False  # The file ends before the record does.


def begins_game(before: BackgammonPosition, position: BackgammonPosition) -> bool:
    """Whether a set-up position is the start of a new game.

    Any other is a resignation, or a change of the board within a game.
    """
    is_new = before.points or before.score != position.score or position.phase is Phase.OPENING
    return bool(is_new) and not position.points


def names_in(comment: str) -> dict[int, str]:
    found = {p: re.search(rf"^{tag}: (.{{1,100}})", comment, re.M) for p, tag in _TAGS.items()}
    return {player: name[1] for player, name in found.items() if name}


def replay(game: BackgammonRules, records: Sequence[Record]) -> Reading:
    steps = list[Step]()
    comments = dict[int, str]()
    faults = list[PlyscopeError]()
    remarks = list[str]()
    for record, following in zip(records, [*records[1:], None], strict=False):
        _settle(record, following)
    players = {p: name for record in records for p, name in record.names.items()}
    are_the_same = all(record.names.items() <= players.items() for record in records)
    players = players if are_the_same and players != _TAGS else {}
    money_rules = _money_rules(game, [record for record in records if not record.length])
    for before, record in zip([None, *records], records, strict=False):
        if not (record.entries or record.is_over):
            continue
        score = _score(record, before, money_rules)
        if score.is_crawford and any("double" in each.text.lower() for each in record.entries):
            score = score._replace(flag=0)
            remarks.append(_about_crawford(record, is_sure=bool(before or record.is_crawford)))
        played = _Replay(game, record, score)
        if fault := played.run():
            faults.append(fault)
        if played.steps and not played.steps[0].position.is_at_start:
            remarks.append(tr("game {} begins from a set-up position", record.number))
        if played.steps and not are_the_same:
            played.name_players()
        comments |= {len(steps) + at: text for at, text in played.comments.items()}
        steps += played.steps
    if not steps:
        raise faults[0] if faults else NotationError("this match has no moves")
    notes = [*map(str, faults[:_MOST_NOTES])]
    if more := len(faults[_MOST_NOTES:]):
        notes.append(tr("{:,} more games have faults, which their comments name", more))
    notes += remarks[:_MOST_NOTES]
    if len(players) == 2:
        notes.append(tr("White is {}, and Black is {}", players[RIGHT], players[LEFT]))
    return Reading(tuple(steps), tuple(notes), comments=comments, players=players)


def _settle(record: Record, following: Record | None) -> None:
    """The score says who won more surely than a column does, which a paste can shift."""
    later = following.scores if following and record.scores else {}
    gains = {player: later[player] - had for player, had in record.scores.items() if later}
    if sorted(map(bool, gains.values())) == [False, True] and min(gains.values()) == 0:
        record.winner = max(gains, key=gains.__getitem__)
        record.is_over = True
        record.gain = gains[record.winner]
        record.points = record.points or record.gain
    elif record.ends_match:
        home = [p for p, had in record.scores.items() if had + record.points >= record.length]
        record.winner = home[0] if len(home) == 1 else record.winner


def _score(record: Record, before: Record | None, money_rules: Mapping[int, bool]) -> MatchScore:
    white, black = (record.scores.get(player, 0) for player in PLAYERS)
    if not record.length:
        rules = {**money_rules, **record.money_rules}
        rules[BEAVERS] = rules.get(BEAVERS) or _has_beaver(record)
        return MatchScore(white, black, sum(flag for flag, is_on in rules.items() if is_on))
    is_crawford = record.is_crawford
    if is_crawford is None:
        earlier = before.scores if before else {}
        leaders = [p for p in PLAYERS if record.scores.get(p, 0) == record.length - 1]
        is_crawford = len(leaders) == 1 and earlier.get(leaders[0]) != record.length - 1
        is_crawford &= record.has_crawford_rule
    return MatchScore(white, black, int(is_crawford), record.length)


def _about_crawford(record: Record, is_sure: bool) -> str:
    if not is_sure:
        return tr("game {} has a double, so it must come after the Crawford game", record.number)
    return tr(
        "game {} is the Crawford game, in which nobody may double. It has a double, so it is read "
        "without that rule",
        record.number,
    )


def _has_beaver(record: Record) -> bool:
    return any(_BEAVER.match(entry.text) for entry in record.entries)


def _money_rules(game: BackgammonRules, records: Sequence[Record]) -> dict[int, bool]:
    """Work out the rules that a file does not state, from its games or else from the settings.

    Most files leave automatic doubles out too, so this also sets each game's opening cube.
    """
    rules = {JACOBY: game.settings.jacoby, BEAVERS: game.settings.beavers}
    for record in records:
        rules[BEAVERS] |= _has_beaver(record)
        if record.opening_cube > 1 or any(entry.changes for entry in record.entries):
            continue
        trial = _Replay(game, replace(record), _score(record, None, {}))
        trial.run()
        end, owed = trial.position, record.gain or record.points
        if end.phase is Phase.BORNE_OFF and end.owner == NOBODY and abs(end.points) > 1 and owed:
            rules[JACOBY] = owed == 1
        doubles = (_DOUBLE_TO.match(entry.text) for entry in record.entries)
        stated = next((int(found[1]) / 2 for found in doubles if found), 1)
        for times in (stated, owed / abs(end.points or owed or 1)):
            if times in (2, 4, 8, 16):
                record.opening_cube = int(times)
                record.points = owed
    return rules


class _Replay:
    """One game."""

    def __init__(self, game: BackgammonRules, record: Record, score: MatchScore) -> None:
        self._game = game
        self._record = record
        self._score = score
        self.steps: list[Step] = []
        self.comments: dict[int, str] = {}

    @property
    def position(self) -> BackgammonPosition:
        if self.steps:
            last: BackgammonPosition = self.steps[-1].position
            return last
        turn = self._next_player(0) or FIRST_PLAYER
        cube = self._record.opening_cube
        return BackgammonPosition(
            turn=turn, cube=1 if self._score.length else cube, score=self._score
        )

    def run(self) -> PlyscopeError | None:
        """Gives what was wrong with the record, which is also the last step's comment."""
        entries, fault = self._record.entries, None
        # Programs begin a game from a set-up position with a made-up roll before it.
        first = int(len(entries) > 1 and bool(entries[1].changes) and _is_hidden(entries[0]))
        index = first
        try:
            if not (entries and entries[first].changes):
                check(self.position)
                self.steps.append(Step(None, self.position))
            for index in range(first, len(entries)):
                self._enter(index)
                if entries[index].comment:
                    self._comment(entries[index].comment)
            self._end()
        except PlyscopeError as error:
            fault = self._fault(error, index)
        return fault

    def name_players(self) -> None:
        """In the first comment, for a file whose games have different players."""
        names = (f"{_TAGS[p]}: {name}" for p, name in self._record.names.items())
        if heading := "\n".join([*names, *filter(None, [self.comments.get(0)])]):
            self.comments[0] = heading

    def _fault(self, error: PlyscopeError, index: int) -> PlyscopeError:
        record = self._record
        where = tr("game {}", record.number)
        if record.entries:
            where = tr("game {}, line {}", record.number, record.entries[index].line)
        is_last = index == len(record.entries) - 1 and not self.position.points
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
        entry, position = self._record.entries[index], self.position
        if entry.changes:
            self._set_up(index)
            return
        text = entry.text.lower()
        if index and _BEAVER.match(self._record.entries[index - 1].text) and not _ROLL.match(text):
            self._answer_beaver(entry)
            return
        if entry.player == -position.mover and not position.points:
            raise IllegalMoveError("a turn of {} is missing", player_name(position.mover))
        if found := _ROLL.match(text):
            if position.points and _is_hidden(entry):
                return
            for move in self._moves_of_roll(index, found[1], found[2].strip("? ")):
                self._play(move)
        elif found := _CUBE_WORD.match(text):
            self._play(found[0])
        elif _BEAVER.match(text):
            self._play(BEAVER)
        else:
            raise NotationError("{} is not a roll with its play", quoted(entry.text))

    def _answer_beaver(self, entry: Entry) -> None:
        """In some programs it can be dropped, or doubled again, which is a raccoon."""
        position = self.position
        text = entry.text.lower()
        if _BEAVER.match(text):
            check(position := position.taken())
            self.steps.append(Step(None, position))
        elif not _CUBE_WORD.match(text) or "double" in text:
            raise NotationError("{} is not a roll with its play", quoted(entry.text))
        elif not _TAKE.match(text):
            winner = -(entry.player or position.turn)
            self.steps.append(Step(None, position.resigned(winner * position.cube // 2)))

    def _moves_of_roll(self, index: int, dice: str, play: str) -> Iterator[str]:
        """Each is played before the next is asked for."""
        if self.position.phase is Phase.CUBE:
            yield ROLL
        if not (self.position.dice and set(map(str, self.position.dice)) == set(dice)):
            yield dice
        record = self._record
        legal = self._game.legal_moves(self.position)
        following = record.entries[index + 1 : index + 2]
        if play and not _is_hidden(record.entries[index]):
            if following or not record.is_over or not is_unfinished(self.position, play):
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
        position = self.position
        return self._record.winner == position.turn and self._game.step(position, play).points != 0

    def _play(self, text: str) -> None:
        move = self._game.parse_move(self.position, text)
        self.steps.append(Step(move, self._game.step(self.position, move)))

    def _set_up(self, index: int) -> None:
        entries, old = self._record.entries, self.position
        changes = {"turn": self._next_player(index) or old.turn, **entries[index].changes}
        new = old._replace(**{"phase": Phase.OPENING, "dice": None, "points": 0, **changes})
        doubler = next((e.player for e in entries[index:] if "double" in e.text.lower()), NOBODY)
        if new.cube > 1 and (new.owner or self._score.length):
            new = new._replace(owner=doubler or new.owner)
        new = completed(new, "", self._game.settings.cube)
        if not (self.steps and new == old):
            self.steps.append(Step(None, new))

    def _end(self) -> None:
        """A game that is over while both sides have checkers, and with no drop, was resigned."""
        record, position = self._record, self.position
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


def _is_hidden(entry: Entry) -> bool:
    """A roll whose play the file does not give."""
    found = _ROLL.match(entry.text.lower())
    return bool(found and found[2].strip("? ") in ("", "illegal play"))
