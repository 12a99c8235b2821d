"""The interface of games in ordinary Python, as the plain searches and learners see them."""

import math
from abc import abstractmethod
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from random import Random
from typing import Any, ClassVar, Protocol

from engines.game import CHANCE, Cell, ListableGame, Move, Outcome, Position, Reading
from engines.plain import notation
from engines.plain.pieces import FIRST, SECOND, bare, colours_in
from engines.presentation import Presentation, ShownGame
from engines.support.errors import IllegalMoveError, PlyscopeError, UserCodeError, quoted
from engines.support.text import Line
from engines.support.translation import tr

_SURVEY_GAMES, _SURVEY_PLIES, _SURVEY_POSITIONS = (5, 200), 10_000, 1_000
_USUAL_COLOURS, _FIRST_PLIES = ("red", "blue"), 4
_SURVEY_STEPS = 3_000  # in which every line from the start is followed


@dataclass(frozen=True)
class Survey:
    """What some games of random moves show, in place of facts that a user would have to declare."""

    results: tuple[float, ...]
    positions: tuple[Position, ...]  # a sample of those in which a player is to move
    longest: int  # in plies
    most_moves: int
    has_chance: bool
    worst_rest: float  # the least that the rest of a game has added to the score so far

    @cached_property
    def scale(self) -> float:
        """About how large a result is."""
        return math.fsum(map(abs, self.results)) / len(self.results) or 1.0


class ShownPythonGame(ShownGame, Protocol):
    """What the presentation asks of a `PythonGame`."""

    def picture(self, position: Position) -> str: ...
    def own_colours(self) -> tuple[str, str] | None: ...


class PythonPresentation(Presentation):
    game: ShownPythonGame

    @cached_property
    def piece_colours(self) -> tuple[str, str]:  # type: ignore[override]
        with suppress(PlyscopeError):
            return self.game.own_colours() or _USUAL_COLOURS
        return _USUAL_COLOURS

    def diagram(self, position: Position) -> str:
        """The board is a comment, and the position's text follows it."""
        board = [f"# {line}".rstrip() for line in self.game.picture(position).splitlines()]
        return "\n".join([*board, self.game.text(position)]).strip()

    def player_name(self, player: int) -> str:
        if player == CHANCE:
            return tr("Chance")
        return tr("Player {}", 1 + (player < 0)) if self.game.player_count > 1 else tr("Player")

    def status(self, position: Position) -> str:
        if self.game.is_chance(position):
            return tr("Chance decides")
        if self.game.player_count == 1 and not self.game.outcome(position):
            return tr("Choose a move")
        return super().status(position)

    def move_told(self, position: Position, move: Move, name: str = "") -> str:
        """A move that is a word, such as "hold", is chosen rather than played."""
        word = self.move_phrase(position, move)
        player = self.game.player(position)
        if word.isalpha() and len(word) > 1 and self.game.player_count > 1:
            return tr("{} chose “{}”", name or self.player_name(player), word)
        return super().move_told(position, move, name)


class PythonGame(ListableGame[Any, Any]):
    """A game for which the plain searches and learners run, through its Python methods.

    It has one or two players, who may move twice in a row, and it may have chance.
    """

    presentation_type: ClassVar[type[Presentation]] = PythonPresentation
    has_features = has_estimate = is_symmetric = False
    has_grid = False  # whether its `grid` is also for the window to draw and for learners to see
    is_small = False  # whether it is known that the solver needs only a moment
    is_compiled = False  # whether those methods and its own agents spend their time in kernels
    # Of all the results that have come up so far, in any search or game. See `noted`.
    _lowest, _highest, _has_margins = 0.0, 0.0, False

    @abstractmethod
    def options(self, position: Position) -> Sequence[Move]: ...

    @abstractmethod
    def step(self, position: Position, move: Move) -> Position: ...

    @abstractmethod
    def result(self, position: Position) -> float | None: ...

    def cells_of(self, move: Move) -> tuple[Cell, ...]:
        """One cell of the grid, or from where and to where, or none."""
        return ()

    def cell(self, move: Move) -> Cell | None:
        """Where the move lands."""
        return next(reversed(self.cells_of(move)), None)

    def own_colours(self) -> tuple[str, str] | None:
        """The players' colours, if their first moves put pieces of two colours on the grid."""
        found = dict[int, str]()
        position = self.start()
        for _ in range(_FIRST_PLIES if self.has_grid else 0):
            if not (moves := self.legal_moves(position)):
                break
            mover, before = self.player(position), self.grid(position)
            grid = self.grid(position := self.step(position, moves[0]))
            pairs = zip(chain(*before), chain(*grid), strict=False)
            colours = colours_in(grid, has_two_players=True)
            placed = {colours.get(bare(new), "") for old, new in pairs if new != old} - {""}
            if len(placed) == 1:
                found.setdefault(mover, placed.pop())
        pair = found.get(1, FIRST), found.get(-1, FIRST)
        return pair if len({*pair} - {FIRST, SECOND}) == 2 else None

    def estimate(self, position: Position) -> float:
        """A guess at the result, for searches that stop short of the end."""
        return self.points(position)

    def picture(self, position: Position) -> str:
        """Lines that show more than the position's text does, if there are any."""
        rows = self.grid(position) if self.has_grid else ()
        width = max((len(cell) for row in rows for cell in row), default=0)
        return "\n".join(" ".join((cell or ".").rjust(width) for cell in row) for row in rows)

    def fault(self, method: str, message: str) -> UserCodeError:
        """An error in the rules, found in what that method or attribute gave."""
        return UserCodeError(message)

    def key(self, position: Position) -> str:
        """Equal for equal positions, in any process. Tables are stored by it."""
        return self.text(position)

    def legal_moves(self, position: Position) -> Sequence[Move]:
        return self.options(position) if self.result(position) is None else ()

    def play(self, position: Position, move: Move) -> Position:
        if not (moves := self.legal_moves(position)):
            raise IllegalMoveError("the game is over")
        if move not in moves:
            raise IllegalMoveError(notation.not_a_move(self, moves, quoted(move)))
        return self.step(position, moves[moves.index(move)])

    def outcome(self, position: Position) -> Outcome | None:
        if (result := self.result(position)) is None:
            return None
        if self.player_count == 1:
            return Outcome(None, tr("Game over: the score is {:,.10g}", result), result)
        winner = (result > 0) - (result < 0)
        name = self.presentation.player_name(winner)
        text = tr("{} wins", name) if result == winner else tr("{} wins by {:g}", name, abs(result))
        return Outcome(winner, text if winner else tr("Draw"), result)

    def parse_move(self, position: Position, text: str) -> Move:
        return notation.read_move(self, position, text)

    def read(self, text: str) -> Reading:
        return notation.read_moves(self, text)

    def is_title(self, line: Line) -> bool:
        return notation.is_title(self, line, lambda: self.survey.positions)

    # A game that knows these three states them, and spares itself the survey.
    @cached_property
    def has_chance(self) -> bool:
        return self.survey.has_chance

    @property
    def is_win_loss(self) -> bool:
        """Two players, and no result but 1, 0 and -1. One rare result can end that at any time."""
        return self.player_count == 2 and bool(self.survey) and not self._has_margins

    @property
    def scale(self) -> float:
        return 1.0 if self.is_win_loss else self.survey.scale

    @property
    def known_margin(self) -> float | None:
        """The scale of a game that is won by points, once known. This never runs its rules."""
        return self.scale if "survey" in vars(self) and not self.is_win_loss else None

    def noted(self, result: float) -> float:
        """`result` passes each result through this, unless the game states what they can be."""
        self._has_margins = self._has_margins or result not in (1, 0, -1)
        self._lowest = min(self._lowest, result)
        self._highest = max(self._highest, result)
        return result

    def forfeit(self, position: Position, player: int) -> float:
        """By the worst results that have come up, since the rules do not say what is possible."""
        rest = self.survey.worst_rest
        if self.player_count == 1:
            return min(0, rest, self._lowest - self.points(position) if self._lowest else 0)
        return min(self._lowest, -self._highest, -1.0 if self.is_win_loss else 0)

    @cached_property
    def survey(self) -> Survey:
        """Always the same for one game. It also brings most faults in the rules to light."""
        rng = Random(0)
        games = list[list[Position]]()
        results = list[float]()
        fewest, most = _SURVEY_GAMES
        while len(games) < fewest or (len(games) < most and sum(map(len, games)) < _SURVEY_PLIES):
            positions = [self.start(len(games))]
            positions += (step.position for step in self.random_moves(positions[0], rng))
            results.append(self.result(positions.pop()) or 0)
            games.append(positions)
        turns = [p for positions in games for p in positions if self.player(p) != CHANCE]
        return Survey(
            results=tuple(results),
            positions=tuple(rng.sample(turns, min(len(turns), _SURVEY_POSITIONS))),
            longest=max(map(len, games)),
            most_moves=max((len(self.options(position)) for position in turns), default=1),
            has_chance=self._follow_every_line() or len(turns) < sum(map(len, games)),
            worst_rest=min(
                (r - self.points(p) for r, game in zip(results, games, strict=True) for p in game),
                default=0,
            ),
        )

    def _follow_every_line(self) -> bool:
        """A short way, to meet what random play misses. Returns whether chance came up."""
        waiting = [self.start()]
        steps = 0
        has_chance = False
        seen = set(waiting)
        for position in waiting:
            if self.result(position) is None and steps < _SURVEY_STEPS:
                has_chance |= self.player(position) == CHANCE
                for move in self.options(position)[:_SURVEY_STEPS]:
                    steps += 1
                    if (after := self.step(position, move)) not in seen:
                        seen.add(after)
                        waiting.append(after)
        return has_chance
