"""Backgammon as a game: whose turn it is, what can be done, and what comes of it."""

import math
from collections.abc import Iterator, Sequence
from random import Random
from typing import Any

import numpy as np

from engines.backgammon import editing, kernels, notation, stakes
from engines.backgammon.arrays import board_of, own_plays, plays_with_boards
from engines.backgammon.board import (
    BAR,
    BEAVER,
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
from engines.backgammon.settings import BackgammonSettings
from engines.game import CHANCE, Cell, DraftField, EditableGame, Game, Outcome, Reading, Step
from engines.plain_game import PythonGame
from engines.support.errors import FileError, IllegalMoveError, NotationError, quoted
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


class Backgammon(PythonGame, EditableGame[Any, Any]):
    name = "backgammon"
    title = "Backgammon"
    description = (
        "Race fifteen checkers home with two dice and the doubling cube, in a match or for money."
    )
    settings_type = BackgammonSettings
    presentation_type = BackgammonPresentation
    file_suffixes = ".mat", ".sgf"
    player_count = 2
    is_compiled = has_features = has_estimate = has_chance = True
    is_win_loss = False
    scale = 1.0
    settings: BackgammonSettings

    @property
    def plays_matches(self) -> bool:
        return bool(self.settings.length)

    def start(self, seed: int = 0) -> BackgammonPosition:
        """The seed says who has won the opening roll, and after how many ties."""
        (throws, winner) = divmod(seed, 2)
        cube = 1
        while throws % 6 == 5 and cube < 2**self.settings.automatic_doubles:
            throws, cube = throws // 6, 2 * cube
        return BackgammonPosition(turn=PLAYERS[winner], cube=cube, score=self.settings.score)

    def next_game(self, position: BackgammonPosition, seed: int = 0) -> BackgammonPosition | None:
        score = position.score.after(position.points)
        goes_on = position.points and score.length and not score.is_decided
        return BackgammonPosition(turn=PLAYERS[seed % 2], score=score) if goes_on else None

    def resignations(self, position: BackgammonPosition, player: int) -> list[BackgammonPosition]:
        """Only those that can still be lost, and that cost more than the one before."""
        own = position.side(player)
        score = position.score
        can_be_gammoned = position.counts_gammons and not own[OFF]
        most = 1 + can_be_gammoned + (can_be_gammoned and position.may_be_backgammoned(player))
        is_over = position.points or position.phase is Phase.DOUBLED  # A double is dropped instead.
        needed = score.away(-player) if score.length else math.inf
        return [
            position.resigned(-player * times * position.cube)
            for times in range(1, most + 1)
            if (times - 1) * position.cube < needed and not is_over
        ]

    def carry_over(
        self, other: Game[Any, Any], position: BackgammonPosition
    ) -> BackgammonPosition | None:
        """Settings for another match, or other rules for money, apply to the position too."""
        if not isinstance(other, Backgammon) or position.phase is Phase.DOUBLED:
            return None
        if other.settings.score != self.settings.score:
            if position.is_at_start and not position.dice:
                return None
            position = editing.with_score(position, self.settings.score, self.settings.cube)
        carried: BackgammonPosition = self.parse(other.text(position))
        return carried

    def terms(self, position: BackgammonPosition) -> str:
        score = position.score
        return "match" if score.length else "money rules" if score.flag else ""

    def plays_models_of(self, spec: str) -> bool:
        return spec.partition(":")[0] == self.name

    def grid(self, position: BackgammonPosition) -> list[list[str]]:
        """White's checkers, then Black's: borne off, on its points 1 to 24, and on the bar."""
        return [[str(count or "") for count in side] for side in (position.white, position.black)]

    def player(self, position: BackgammonPosition) -> int:
        if position.phase in (Phase.OPENING, Phase.ROLLING):
            return CHANCE
        return position.mover

    def result(self, position: BackgammonPosition) -> float | None:
        """In a match, what the points are worth at this score."""
        return self._worth(position, position.points) if position.points else None

    def _worth(self, position: BackgammonPosition, points: int) -> float:
        return stakes.worth(position.score, points, self.settings.cube)

    def as_result(self, position: BackgammonPosition, equity: float) -> float:
        """White's equity on the scale of `result`."""
        return stakes.worth_of_equity(position.score, position.cube, equity, self.settings.cube)

    def outcome(self, position: BackgammonPosition) -> Outcome | None:
        points = position.points
        return Outcome(1 if points > 0 else -1, ending(position), points) if points else None

    def legal_moves(self, position: BackgammonPosition) -> Sequence[str]:
        """They are found in plain Python, so that nobody waits for the compiler to make a move."""
        if position.dice is None or position.points:
            return _words(position)
        return play_texts(position.sides, position.dice)

    def options(self, position: BackgammonPosition) -> Sequence[str]:
        if position.dice is None:
            return _words(position)
        return in_order(plays_with_boards(position.sides, position.dice))

    def sensible_moves(self, position: BackgammonPosition, moves: Sequence[str]) -> Sequence[str]:
        """If a plain win would end the match, a double gains nothing and a drop gives it away."""
        if not position.is_cube_dead:
            return moves
        return [move for move in moves if move not in (DOUBLE, DROP)]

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
        phase = position.phase
        turn = position.turn
        uses_cube = self.settings.cube
        if phase is Phase.PLAYING:
            own, other = after_hops(position.sides, legs_of(move))
            after = position.with_sides(own, other)._replace(turn=-turn)
            return after.borne_off() if own[OFF] == CHECKERS else after.before_roll(uses_cube)
        if phase is Phase.CUBE:
            return position._replace(phase=Phase.DOUBLED if move == DOUBLE else Phase.ROLLING)
        if move in (TAKE, BEAVER):
            return position.taken(doubles=1 if move == TAKE else 2)
        if move == DROP:
            return position.dropped()
        return position._replace(phase=Phase.PLAYING, dice=_DICE[move])

    def random_moves(self, position: BackgammonPosition, rng: Random) -> Iterator[Step]:
        """Random doubles would end most games at once, so nobody doubles or drops."""
        while not position.points:
            if self.player(position) == CHANCE:
                move = self.draw(position, rng.random())
            else:
                moves = self.options(position)
                move = rng.choice(moves) if position.dice else moves[0]
            yield Step(move, position := self.step(position, move))

    def play_out(self, position: BackgammonPosition, rng: Random) -> float:
        if position.points:
            return self._worth(position, position.points)
        if position.phase is Phase.DOUBLED:
            position = position.taken()
        roll = ROLLS.index(position.dice) if position.dice else -1
        random_state = np.array([rng.getrandbits(63)])
        points = kernels.play_out(board_of(position.sides), roll, own_plays(), random_state)
        if not position.counts_gammons:
            points = 1 if points > 0 else -1
        return self._worth(position, position.turn * position.cube * points)

    def estimate(self, position: BackgammonPosition) -> float:
        """Guess the result by a beginner's rules of thumb."""
        turn = position.turn
        if position.phase is Phase.DOUBLED:
            answers = self.estimate(position.taken()), self._worth(position, turn * position.cube)
            return turn * min(turn * each for each in answers)
        equity = math.tanh(kernels.score_of(board_of(position.sides)) / _PIPS_A_POINT)
        is_live = position.owner and not position._replace(turn=position.owner).is_cube_dead
        return self.as_result(position, turn * equity + _CUBE_WORTH * position.owner * is_live)

    def forfeit(self, position: BackgammonPosition, player: int) -> float:
        """A backgammon. A further double can always be dropped."""
        points = 3 * position.cube * (1 + (position.phase is Phase.DOUBLED))
        if position.may_beaver:
            points *= 2
        return player * self._worth(position, -player * points)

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

    def transposition_key(self, position: BackgammonPosition) -> str:
        """The position as the player on roll sees it, without the score.

        Players look up openings that way.
        """
        cube = position.cube, position.owner * position.turn
        return f"{self.name} {position.sides} {position.phase.name} {position.dice} {cube}"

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

    def parse_stored(self, text: str) -> BackgammonPosition:
        position: BackgammonPosition = self.parse(notation.without_false_flag(text))
        return position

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


def _words(position: BackgammonPosition) -> tuple[str, ...]:
    if position.phase is Phase.DOUBLED and position.may_beaver:
        return TAKE, DROP, BEAVER
    return _WORDS.get(position.phase, ())
