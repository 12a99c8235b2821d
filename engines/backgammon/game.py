"""Backgammon as a game: whose turn it is, what can be done, and what comes of it."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

import numpy as np

from engines.backgammon import editing, kernels, notation
from engines.backgammon.arrays import board_of, own_plays, plays_with_boards
from engines.backgammon.board import (
    BAR,
    CHECKERS,
    DOUBLE,
    DROP,
    OFF,
    PLAYERS,
    ROLL,
    ROLLS,
    TAKE,
    BackgammonPosition,
    Phase,
    roll_text,
)
from engines.backgammon.move_reader import read_move
from engines.backgammon.plays import after_hops, in_order, legs_of, play_texts
from engines.backgammon.presentation import BackgammonPresentation, ending
from engines.backgammon.reader import is_title, read_text, resemblance
from engines.game import CHANCE, Cell, DraftField, EditableGame, Game, Outcome, Reading, Step
from engines.plain_game import PythonGame
from engines.support.errors import FileError, IllegalMoveError, NotationError, quoted
from engines.support.settings import Settings, setting
from engines.support.text import Line

_DICE = {roll_text(dice): dice for dice in ROLLS}
_OPENING_ROLLS = tuple(text for text, (high, low) in _DICE.items() if high != low)
_WORDS = {
    Phase.OPENING: _OPENING_ROLLS,
    Phase.ROLLING: tuple(_DICE),
    Phase.CUBE: (ROLL, DOUBLE),
    Phase.DOUBLED: (TAKE, DROP),
}
_ROLL_CHANCES = tuple((kernels.WAYS / 36).tolist())
_PIPS_A_POINT = 60  # of `static_score`, near an even game
_CUBE_WORTH = 0.2  # to its owner
_POINT_FEATURES = [(float(n == 1), float(n > 1), max(0, n - 2) / 2) for n in range(CHECKERS + 1)]


@dataclass(frozen=True)
class BackgammonSettings(Settings):
    cube: bool = setting(True, "Whether the players may double.")


class Backgammon(PythonGame, EditableGame[Any, Any]):
    name = "backgammon"
    title = "Backgammon"
    description = "Race fifteen checkers home with two dice, for money and with the doubling cube."
    settings_type = BackgammonSettings
    presentation_type = BackgammonPresentation
    file_suffixes = ".mat", ".sgf"
    player_count = 2
    is_compiled = has_features = has_estimate = has_chance = True
    is_win_loss = False
    scale = 1.0
    settings: BackgammonSettings

    def start(self, seed: int = 0) -> BackgammonPosition:
        """The seed says who has won the opening roll."""
        return BackgammonPosition(turn=PLAYERS[seed % 2])

    def carry_over(self, other: Game[Any, Any], position: Any) -> BackgammonPosition | None:
        if not isinstance(other, Backgammon) or position.phase is Phase.DOUBLED:
            return None
        return self.parse(other.text(position))

    def plays_models_of(self, spec: str) -> bool:
        return spec.partition(":")[0] == self.name

    def player(self, position: BackgammonPosition) -> int:
        if position.phase in (Phase.OPENING, Phase.ROLLING):
            return CHANCE
        return -position.turn if position.phase is Phase.DOUBLED else position.turn

    def result(self, position: BackgammonPosition) -> float | None:
        return position.points or None

    def outcome(self, position: BackgammonPosition) -> Outcome | None:
        points = position.points
        return Outcome(1 if points > 0 else -1, ending(position), points) if points else None

    def legal_moves(self, position: BackgammonPosition) -> Sequence[str]:
        """In plain Python, so that nobody waits for the compiler to see or make a move."""
        if position.dice is None or position.points:
            return _WORDS.get(position.phase, ())
        return play_texts(position.sides, position.dice)

    def options(self, position: BackgammonPosition) -> Sequence[str]:
        if position.dice is None:
            return _WORDS[position.phase]
        return in_order(plays_with_boards(position.sides, position.dice))

    def chances(self, position: BackgammonPosition) -> Sequence[float]:
        return _ROLL_CHANCES if position.phase is Phase.ROLLING else super().chances(position)

    def play(self, position: BackgammonPosition, move: Any) -> BackgammonPosition:
        if not isinstance(move, str):
            raise IllegalMoveError("a backgammon move is a text, not {}", quoted(move))
        try:
            return self.step(position, self.parse_move(position, move))
        except NotationError as error:
            raise IllegalMoveError("{}", error) from None

    def step(self, position: BackgammonPosition, move: str) -> BackgammonPosition:
        phase, turn, uses_cube = position.phase, position.turn, self.settings.cube
        if phase is Phase.PLAYING:
            own, other = after_hops(position.sides, legs_of(move))
            after = position.with_sides(own, other)._replace(turn=-turn)
            return after.borne_off() if own[OFF] == CHECKERS else after.before_roll(uses_cube)
        if phase is Phase.CUBE:
            return position._replace(phase=Phase.DOUBLED if move == DOUBLE else Phase.ROLLING)
        if move == TAKE:
            return position._replace(phase=Phase.ROLLING, cube=2 * position.cube, owner=-turn)
        if move == DROP:
            return position.dropped()
        return position._replace(phase=Phase.PLAYING, dice=_DICE[move])

    def random_moves(self, position: BackgammonPosition, luck: Random) -> Iterator[Step]:
        """Random doubles would end most games at once, so nobody doubles or drops."""
        while not position.points:
            if self.player(position) == CHANCE:
                move = self.draw(position, luck.random())
            else:
                moves = self.options(position)
                move = luck.choice(moves) if position.dice else moves[0]
            yield Step(move, position := self.step(position, move))

    def play_out(self, position: BackgammonPosition, luck: Random) -> float:
        if position.points:
            return position.points
        roll = ROLLS.index(position.dice) if position.dice else -1
        random_state = np.array([luck.getrandbits(63)])
        points = kernels.play_out(board_of(position.sides), roll, own_plays(), random_state)
        return position.turn * position.cube * (1 + (position.phase is Phase.DOUBLED)) * points

    def estimate(self, position: BackgammonPosition) -> float:
        """By a beginner's rules of thumb."""
        equity = math.tanh(kernels.score_of(board_of(position.sides)) / _PIPS_A_POINT)
        if position.phase is Phase.DOUBLED:
            return position.turn * position.cube * min(1.0, 2 * (equity - _CUBE_WORTH))
        return position.cube * (position.turn * equity + _CUBE_WORTH * position.owner)

    def forfeit(self, position: BackgammonPosition, player: int) -> float:
        """A backgammon. A further double can always be dropped."""
        return -3 * position.cube * (1 + (position.phase is Phase.DOUBLED))

    def features(self, position: BackgammonPosition) -> Sequence[float]:
        """Each side's blots, points and spare checkers; the dice, the turn and the cube."""
        sides = position.white, position.black
        return [
            *(x for side in sides for count in side[1:BAR] for x in _POINT_FEATURES[count]),
            *(x for side in sides for x in (side[BAR] / 2, side[OFF] / CHECKERS)),
            *((position.dice or ()).count(die) for die in range(1, 7)),
            *(float(position.phase is phase) for phase in (Phase.CUBE, Phase.DOUBLED)),
            position.turn,
            position.owner,
            math.log2(position.cube),
        ]

    def features_for(self, position: BackgammonPosition, player: int) -> Sequence[float]:
        """With that player in White's place."""
        white, black = (position.white, position.black)[::player]
        turn, owner = player * position.turn, player * position.owner
        return self.features(position._replace(white=white, black=black, turn=turn, owner=owner))

    def text(self, position: BackgammonPosition) -> str:
        return notation.xgid(position, self.settings.cube)

    def is_title(self, line: Line) -> bool:
        return is_title(line)

    def resemblance(self, text: str) -> float:
        return resemblance(text)

    @classmethod
    def check_file(cls, suffix: str, start: bytes) -> None:
        if start.startswith(b"RGMH") or (suffix in (".xg", ".xgp") and b"\0" in start):
            raise FileError(
                "this is eXtreme Gammon's own binary file, which Plyscope cannot read. In eXtreme "
                "Gammon, export the match from the File menu as text (.txt or .mat) and open that. "
                "For one position, press Ctrl+C there and paste it here"
            )

    def read(self, text: str) -> Reading:
        return read_text(self, text)

    def parse_move(self, position: BackgammonPosition, text: str) -> str:
        return read_move(position, text, self.settings.cube)

    def move_text(self, move: str) -> str:
        return move

    @property
    def brushes(self) -> Sequence[str]:
        return editing.BRUSHES

    def blank(self, draft: BackgammonPosition) -> BackgammonPosition:
        return editing.blank(draft)

    def paint(self, draft: BackgammonPosition, cell: Cell, brush: int) -> BackgammonPosition:
        return editing.painted(draft, cell, brush, self.settings.cube)

    def draft_fields(self, draft: BackgammonPosition) -> Sequence[DraftField]:
        return editing.fields(draft, self.settings.cube)

    def with_field(self, draft: BackgammonPosition, name: str, value: str) -> BackgammonPosition:
        return editing.with_field(draft, name, value, self.settings.cube)

    def check(self, draft: BackgammonPosition) -> None:
        editing.check_draft(draft)
