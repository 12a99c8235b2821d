"""A backgammon position: the checkers, the cube, the dice, and what happens next."""

from enum import IntEnum
from typing import NamedTuple, TypeAlias

from engines.game import FIRST_PLAYER, NOBODY, SECOND_PLAYER
from engines.support.errors import ImpossiblePositionError
from engines.support.translation import tr

CHECKERS = 15
OFF, HOME, BAR = 0, 6, 25  # places; HOME is the highest point of the home board
USUAL_CUBE_LIMIT = 1_024
PLAYERS = FIRST_PLAYER, SECOND_PLAYER  # White at the bottom, and Black at the top

Dice: TypeAlias = tuple[int, int]  # the larger first
Side: TypeAlias = tuple[int, ...]  # one player's checkers by place, in that player's numbering

ROLLS: tuple[Dice, ...] = tuple((high, low) for high in range(1, 7) for low in range(1, high + 1))
# The moves that are words. The others are rolls, such as "31", and plays, such as "8/5 6/5".
ROLL, DOUBLE, TAKE, DROP, BEAVER = "roll", "double", "take", "drop", "beaver"
CRAWFORD = 1  # the flag of a match
JACOBY, BEAVERS = 1, 2  # the flags of a game for money


def roll_text(dice: Dice) -> str:
    return f"{dice[0]}{dice[1]}"


class Phase(IntEnum):
    OPENING = 0  # the first roll, which is never a double
    CUBE = 1  # the player may double before rolling
    DOUBLED = 2  # the other player takes, drops or beavers
    ROLLING = 3
    PLAYING = 4
    BORNE_OFF = 5
    DROPPED = 6
    RESIGNED = 7


class MatchScore(NamedTuple):
    """What an XGID says beyond the game: the score before it, and the rules that it is under."""

    white: int = 0
    black: int = 0
    flag: int = 0
    length: int = 0  # 0 for money
    cube_limit: int = USUAL_CUBE_LIMIT

    @property
    def is_crawford(self) -> bool:
        return bool(self.length and self.flag)

    @property
    def has_jacoby(self) -> bool:
        return not self.length and bool(self.flag & JACOBY)

    @property
    def has_beavers(self) -> bool:
        return not self.length and bool(self.flag & BEAVERS)

    @property
    def has_lone_match_point(self) -> bool:
        """Whether one player needs a single point, and the other more."""
        return [*map(self.away, PLAYERS)].count(1) == 1

    @property
    def is_decided(self) -> bool:
        return 0 < self.length <= max(self.white, self.black)

    def of(self, player: int) -> int:
        return self.white if player == FIRST_PLAYER else self.black

    def away(self, player: int) -> int:
        """The points that a player still needs, in a match."""
        return self.length - self.of(player)

    def after(self, points: int) -> "MatchScore":
        """Once White has won so many points, or lost minus so many."""
        new = self._replace(white=self.white + max(0, points), black=self.black - min(0, points))
        if not self.length:
            return new
        return new._replace(flag=int(new.has_lone_match_point and not self.has_lone_match_point))


def side_of(places: dict[int, int]) -> Side:
    """Whatever is not on the board has been borne off."""
    counts = [places.get(place, 0) for place in range(1, BAR + 1)]
    return (CHECKERS - sum(counts), *counts)


START = side_of({24: 2, 13: 5, 8: 3, 6: 5})


class BackgammonPosition(NamedTuple):
    white: Side = START
    black: Side = START
    turn: int = FIRST_PLAYER  # who is on roll, also while a double awaits its answer
    phase: Phase = Phase.OPENING
    dice: Dice | None = None
    cube: int = 1
    owner: int = NOBODY
    score: MatchScore = MatchScore()
    points: int = 0  # that White has won, once the game is over

    def side(self, player: int) -> Side:
        return self.white if player == FIRST_PLAYER else self.black

    @property
    def sides(self) -> tuple[Side, Side]:
        """The one on roll first."""
        return self.side(self.turn), self.side(-self.turn)

    @property
    def is_at_start(self) -> bool:
        return self.white == self.black == START and self.owner == NOBODY

    @property
    def has_live_cube(self) -> bool:
        return self.cube < self.score.cube_limit and not self.score.is_crawford

    @property
    def mover(self) -> int:
        """Who decides next, or rolls."""
        return -self.turn if self.phase is Phase.DOUBLED else self.turn

    @property
    def is_cube_dead(self) -> bool:
        """Whether a plain win gives the player on roll the match, so doubling gains nothing."""
        return bool(self.score.length) and self.score.away(self.turn) <= self.cube

    @property
    def may_beaver(self) -> bool:
        return self.score.has_beavers and 4 * self.cube <= self.score.cube_limit

    @property
    def counts_gammons(self) -> bool:
        return not (self.score.has_jacoby and self.owner == NOBODY)

    def may_be_backgammoned(self, player: int) -> bool:
        """While a checker is still in the other's home, or could be sent back there."""
        own = self.side(player)
        other = self.side(-player)
        has_contact = any(own[point] and any(other[BAR - point + 1 :]) for point in range(1, BAR))
        return has_contact or any(own[BAR - HOME :])

    def taken(self, doubles: int = 1) -> "BackgammonPosition":
        """A beaver is two doubles."""
        return self._replace(phase=Phase.ROLLING, cube=self.cube << doubles, owner=-self.turn)

    def with_sides(self, own: Side, other: Side) -> "BackgammonPosition":
        white, black = (own, other) if self.turn == FIRST_PLAYER else (other, own)
        return BackgammonPosition(white, black, *self[2:])

    def before_roll(self, uses_cube: bool) -> "BackgammonPosition":
        may_double = uses_cube and self.has_live_cube and self.owner != -self.turn
        return self._replace(phase=Phase.CUBE if may_double else Phase.ROLLING, dice=None)

    def dropped(self) -> "BackgammonPosition":
        return self._replace(phase=Phase.DROPPED, dice=None, points=self.turn * self.cube)

    def resigned(self, points: int) -> "BackgammonPosition":
        return self._replace(phase=Phase.RESIGNED, dice=None, points=points)

    def borne_off(self) -> "BackgammonPosition":
        """The end of a game in which one side has no checker left. The loser is on roll."""
        winner = FIRST_PLAYER if self.white[OFF] == CHECKERS else SECOND_PLAYER
        loser = self.side(-winner)
        times = 3 if any(loser[BAR - HOME :]) else 2
        if loser[OFF] or not self.counts_gammons:
            times = 1
        return self._replace(
            turn=-winner, phase=Phase.BORNE_OFF, dice=None, points=winner * times * self.cube
        )


def pips(side: Side) -> int:
    return sum(place * count for place, count in enumerate(side))


def player_name(player: int) -> str:
    return tr("White") if player == FIRST_PLAYER else tr("Black")


def check(position: BackgammonPosition) -> None:
    """Raises ImpossiblePositionError for checkers, a cube or a score that cannot be."""
    for player in PLAYERS:
        if (off := position.side(player)[OFF]) < 0:
            raise ImpossiblePositionError(
                "{} has {} checkers, and a side has at most 15", player_name(player), CHECKERS - off
            )
    for point in range(1, BAR):
        if position.white[point] and position.black[BAR - point]:
            raise ImpossiblePositionError("both sides have checkers on White's {} point", point)
    if position.white[OFF] == position.black[OFF] == CHECKERS:
        raise ImpossiblePositionError("there is no checker on the board")
    if all(own[BAR] and min(other[1 : HOME + 1]) > 1 for own, other in _both_ways(position)):
        raise ImpossiblePositionError("both sides are shut out on the bar, so nobody can ever move")
    _check_score(position.score)
    _check_cube(position)


def _both_ways(position: BackgammonPosition) -> tuple[tuple[Side, Side], ...]:
    return position.sides, position.sides[::-1]


def _check_score(score: MatchScore) -> None:
    if score.is_decided:
        raise ImpossiblePositionError(
            "a score of {} has already won a match to {}", max(score[:2]), score.length
        )
    if score.length and score.flag > CRAWFORD:
        raise ImpossiblePositionError(
            "a match has no beavers and no Jacoby rule: its flag is 1 in the Crawford game, and "
            "otherwise 0"
        )
    if score.is_crawford and 1 not in map(score.away, PLAYERS):
        raise ImpossiblePositionError(
            "{}–{} in a match to {} cannot be the Crawford game, since nobody needs just one "
            "more point",
            *score[:2],
            score.length,
        )


def _check_cube(position: BackgammonPosition) -> None:
    cube, score = position.cube, position.score
    if cube > score.cube_limit:
        raise ImpossiblePositionError(
            "the cube is at {}, above its limit of {}", cube, score.cube_limit
        )
    if cube > 1 and position.owner == NOBODY and score.length:
        raise ImpossiblePositionError(
            "the cube is at {} but in the centre, and a match has no automatic doubles", cube
        )
    if cube == 1 and position.owner != NOBODY:
        raise ImpossiblePositionError(
            "{} owns the cube, but it is still at 1", player_name(position.owner)
        )
    if score.is_crawford and (cube > 1 or position.phase is Phase.DOUBLED):
        raise ImpossiblePositionError("the cube cannot be turned in the Crawford game")
    if position.phase in (Phase.DOUBLED, Phase.DROPPED) and not (
        position.has_live_cube and position.owner != -position.turn
    ):
        raise ImpossiblePositionError(
            "{} has doubled without the right to turn the cube", player_name(position.turn)
        )
