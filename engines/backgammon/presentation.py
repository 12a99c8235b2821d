"""Backgammon in words, and as a diagram for a terminal."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import datetime
from typing import Any

from engines.backgammon import stakes, tactics
from engines.backgammon.board import (
    BAR,
    BEAVER,
    DOUBLE,
    DROP,
    OFF,
    PLAYERS,
    ROLL,
    TAKE,
    BackgammonPosition,
    MatchScore,
    Phase,
    pips,
    player_name,
    roll_text,
)
from engines.backgammon.editing import BAR_COLUMN, MIDDLE_ROW, ROWS, STACK, TRAY_COLUMN, cell_of
from engines.backgammon.match_writer import write_match
from engines.backgammon.notation import gnubg_id
from engines.backgammon.plays import legs_of
from engines.backgammon.rules import BackgammonRules
from engines.backgammon.transcript import begins_game, names_in
from engines.game import CHANCE, FIRST_PLAYER, NOBODY, Step
from engines.presentation import Presentation, Reason, RecordFormat, Spot
from engines.support.translation import counted, tr, translatable

_MARKS = "O", "X"  # White's checkers and Black's
_DATE = re.compile(r'(?:EventDate "|DT\[)(\d{4})[.-](\d\d?)[.-](\d\d?)')  # in .mat and in .sgf
_TIME = re.compile(r'EventTime "(\d\d?)[.:](\d\d)')
_CUBE_MISTAKES = {
    ROLL: translatable("Missed a double"),
    DOUBLE: translatable("Doubled at the wrong time"),
    TAKE: translatable("Took a double that was a drop"),
    DROP: translatable("Dropped a double that was a take"),
}
_CLOSE_CUBE = 0.16  # Rolling on counts as a decision if doubling was no worse by more than this.
_POINT_ROLLS = "31", "42", "53", "61"  # the openings that make a point
# Among a candidate's details.
CHANCES = "win", "gammon", "backgammon", "lose_gammon", "lose_backgammon"
CUBE_EQUITIES = "no_double", "double_take", "double_pass"
# Each decision about the cube: in a list, inside a sentence, and as it is told.
_CUBE_WORDS = {
    ROLL: (translatable("Rolls"), translatable("not doubling"), translatable("{} did not double")),
    DOUBLE: (translatable("Doubles"), translatable("doubling"), translatable("{} doubled")),
    TAKE: (translatable("Takes"), translatable("taking"), translatable("{} took the double")),
    DROP: (translatable("Drops"), translatable("dropping"), translatable("{} dropped the double")),
    BEAVER: (translatable("Beavers"), translatable("beavering"), translatable("{} beavered")),
}


def terms_text(score: MatchScore) -> str:
    if score.length:
        is_late = score.has_lone_match_point and not score.is_crawford
        parts = (
            tr("Crawford game") if score.is_crawford else "",
            tr("after the Crawford game") if is_late else "",
        )
        return ", ".join(filter(None, (tr("Match to {}", score.length), *parts)))
    parts = (
        tr("Jacoby rule") if score.has_jacoby else "",
        tr("beavers") if score.has_beavers else "",
    )
    return ", ".join(filter(None, (tr("For money"), *parts)))


def ending(position: BackgammonPosition) -> str:
    winner = 1 if position.points > 0 else -1
    name = player_name(winner)
    points = counted(abs(position.points), "point")
    if (final := position.score.after(position.points)).is_decided:
        return tr("{} wins the match, {}–{}", name, final.of(winner), final.of(-winner))
    if position.phase is Phase.DROPPED:
        return tr("{} drops, and {} wins {}", player_name(-winner), name, points)
    if position.phase is Phase.RESIGNED:
        return tr("{} resigns, and {} wins {}", player_name(-winner), name, points)
    return (
        tr("{} wins {}", name, points),
        tr("{} wins a gammon: {}", name, points),
        tr("{} wins a backgammon: {}", name, points),
    )[abs(position.points) // position.cube - 1]


class BackgammonPresentation(Presentation):
    game: BackgammonRules
    piece_patterns = (r"(?<= )O(?= )", r"(?<= )X(?= )")
    piece_colours = ("white", "black")
    record_format = RecordFormat(".mat", translatable("Backgammon match"))
    reviews_luck = True

    def player_name(self, player: int) -> str:
        return tr("Dice") if player == CHANCE else player_name(player)

    def status(self, position: BackgammonPosition) -> str:
        if position.points:
            return ending(position)
        name = player_name(position.turn)
        if position.dice:
            text = tr("{} to play {}", name, roll_text(position.dice))
        elif position.phase is Phase.DOUBLED and position.may_beaver:
            text = tr("{} doubles to {}: take, drop or beaver?", name, 2 * position.cube)
        elif position.phase is Phase.DOUBLED:
            text = tr("{} doubles to {}: take or drop?", name, 2 * position.cube)
        elif position.phase is Phase.CUBE and not position.is_cube_dead:
            text = tr("{} to roll or double", name)
        else:
            text = tr("{} to roll", name)
        return text if self.game.settings.cube else tr("{} (no cube)", text)

    def match_status(self, position: BackgammonPosition) -> str:
        """The score and the rules. Nothing for a plain game for money."""
        score = position.score.after(position.points) if position.points else position.score
        if not (score.length or score.flag):
            return ""
        terms = terms_text(position.score)
        return tr("{}: White {}, Black {}", terms, *score[:2]) if score.length else terms

    def score_before(self, position: BackgammonPosition) -> str:
        return "{}–{}".format(*position.score[:2])

    def match_chance(
        self, position: BackgammonPosition, player: int, equity: float
    ) -> float | None:
        return stakes.match_chance_of(position, player, equity, self.game.settings.cube)

    def begins_game(self, before: BackgammonPosition, position: BackgammonPosition) -> bool:
        return begins_game(before, position)

    def players_in(self, comment: str) -> dict[int, str]:
        return names_in(comment)

    def date_in(self, record: str) -> datetime | None:
        with suppress(ValueError):
            if day := _DATE.search(record):
                time = _TIME.search(record)
                hour, minute = (int(time[1]), int(time[2])) if time else (0, 0)
                return datetime(int(day[1]), int(day[2]), int(day[3]), hour, minute)
        return None

    def diagram(self, position: BackgammonPosition) -> str:
        """The board is a comment, and the XGID follows it."""
        rows = _grid(position)
        for mark, player, row in zip(_MARKS, PLAYERS, (-2, 1), strict=True):
            side = position.side(player)
            rows[row] += "  " + tr(
                "{} ({}): {} pips, {} off", player_name(player), mark, pips(side), side[OFF]
            )
        owner = "" if position.owner == NOBODY else f", {player_name(position.owner)}"
        rows[MIDDLE_ROW + 1] += "  " + tr("Cube: {}", position.cube) + owner
        rows[MIDDLE_ROW] += "  " + self.match_status(position)
        return "\n".join([*(f"# {row}".rstrip() for row in rows), self.game.text(position)])

    def move_caption(self, position: BackgammonPosition, move: str) -> str:
        if position.dice:
            return f"{roll_text(position.dice)}: {move if legs_of(move) else tr('no move')}"
        return tr(_CUBE_WORDS[move][0]) if move in _CUBE_WORDS else move

    def move_phrase(self, position: BackgammonPosition, move: str) -> str:
        return tr(_CUBE_WORDS[move][1]) if move in _CUBE_WORDS else move

    def move_told(self, position: BackgammonPosition, move: str, name: str = "") -> str:
        name = name or player_name(position.mover)
        if not position.dice:
            is_cube = move in _CUBE_WORDS
            return tr(_CUBE_WORDS[move][2], name) if is_cube else tr("{} rolled {}", name, move)
        if not legs_of(move):
            return tr("{} rolled {} and could not move", name, roll_text(position.dice))
        return tr("{} rolled {} and played {}", name, roll_text(position.dice), move)

    def announcement(self, position: BackgammonPosition, move: str) -> str:
        name = player_name(position.mover)
        cube = position.cube
        sayings = {
            DOUBLE: tr("{} doubles to {}.", name, 2 * cube),
            TAKE: tr("{} takes. The cube is at {}.", name, 2 * cube),
            BEAVER: tr("{} beavers. The cube is at {}.", name, 4 * cube),
            DROP: tr("{} drops.", name),
        }
        return sayings.get(move, "")

    def is_prelude(self, position: BackgammonPosition, move: str) -> bool:
        return move == ROLL or self.game.is_chance(position)

    def are_sound(self, details: Mapping[str, Any]) -> bool:
        """Figures are numbers, and no set of them is cut."""
        named = (*CHANCES, *CUBE_EQUITIES, "double_beaver", "cubeless", "loss")
        figures = (v for name, v in details.items() if name in named or name.startswith("roll/"))
        sets = ({name in details for name in names} for names in (CHANCES, CUBE_EQUITIES))
        return str not in map(type, figures) and all(len(found) == 1 for found in sets)

    def reason(
        self, position: BackgammonPosition, played: Sequence[str], best: Sequence[str]
    ) -> Reason | None:
        afters = (self.game.step(position, line[0]) for line in (played, best))
        return tactics.play_reason(position, *afters) if position.dice else None

    def mistake_kind(self, position: BackgammonPosition, move: str) -> str:
        return _CUBE_MISTAKES.get(move, "")

    def remark(self, position: BackgammonPosition, details: Mapping[str, Any]) -> str:
        if position.phase is not Phase.CUBE or "no_double" not in details:
            return ""
        if position.is_cube_dead:
            return tr("The cube is dead: a plain win already takes the match.")
        no_double, taken, dropped = (details[name] for name in CUBE_EQUITIES)
        is_too_good = min(no_double, taken) > dropped
        return tr("The position is too good: play on for a gammon.") if is_too_good else ""

    def threats(self, position: BackgammonPosition) -> list[Spot]:
        """Each blot that can be hit, with its shots out of 36."""
        return tactics.exposed(position)

    def decision_kind(self, position: BackgammonPosition, move: str, lead: float) -> str:
        if position.dice:
            return translatable("plays")
        is_plain = move == ROLL and (lead > _CLOSE_CUBE or position.is_cube_dead)
        return "" if is_plain else translatable("cube")

    def landmarks(self) -> dict[str, BackgammonPosition]:
        start = self.game.start()
        rolls = sorted(
            self.game.legal_moves(start), key=lambda roll: (roll not in _POINT_ROLLS, roll)
        )
        return {roll: self.game.step(start, roll) for roll in rolls}

    def other_texts(self, position: BackgammonPosition) -> dict[str, str]:
        return {"gnubg": gnubg_id(position)}

    def facts(self, position: BackgammonPosition) -> dict[str, Any]:
        uses_cube = self.game.settings.cube
        return {
            "pips": [pips(position.side(player)) for player in PLAYERS],
            "take_points": [stakes.take_point(position, p, uses_cube) for p in PLAYERS],
            "gammon_values": [stakes.gammon_value(position, p, uses_cube) for p in PLAYERS],
        }

    def record_text(
        self, steps: Sequence[Step], comments: Mapping[int, str], players: Mapping[int, str]
    ) -> str:
        return write_match(steps, comments, players)


def _grid(position: BackgammonPosition) -> list[str]:
    """With White's numbers above and below."""
    cells = [["."] * TRAY_COLUMN for _ in range(ROWS + 2)]
    for row in range(ROWS + 2):
        cells[row][BAR_COLUMN] = "|"
    cells[MIDDLE_ROW + 1] = [" "] * TRAY_COLUMN
    for place in range(1, BAR + 1):
        if place < BAR:
            row, column = cell_of(FIRST_PLAYER, place, 0)
            cells[row + 1][column] = str(place)
        for player, mark in zip(PLAYERS, _MARKS, strict=True):
            count = position.side(player)[place]
            for height in range(1, min(count, STACK) + 1):
                row, column = cell_of(player, place, height)
                cells[row + 1][column] = str(count) if height == STACK < count else mark
    return ["".join(f"{cell:>2} " for cell in row) for row in cells]
