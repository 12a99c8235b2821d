"""Making a play by hand, hop by hop. It becomes a move only when the dice are picked up."""

import random
from collections.abc import Sequence
from functools import cache
from typing import Any

from engines.backgammon.board import (
    BAR,
    BEAVER,
    DOUBLE,
    DROP,
    OFF,
    ROLL,
    TAKE,
    BackgammonPosition,
    Phase,
)
from engines.backgammon.editing import BAR_COLUMN, MIDDLE_ROW, place_at
from engines.backgammon.game import Backgammon
from engines.backgammon.move_reader import broken_rule, unplayed
from engines.backgammon.plays import Partial, blots, legal_plays, play_text
from engines.game import Cell, Move
from engines.support.errors import IllegalMoveError
from engines.support.translation import tr
from workbench.games.painter import Choice, Entry


class Decision(Entry):
    """Before the roll there are no checkers to move, only buttons."""

    def __init__(self, game: Backgammon, position: BackgammonPosition) -> None:
        self._game = game
        self._position = position

    def choices(self) -> Sequence[Choice]:
        position = self._position
        if position.phase is Phase.CUBE:
            double = [] if position.is_cube_dead else [Choice(tr("Double"), lambda: DOUBLE)]
            return [*double, Choice(tr("Roll"), lambda: ROLL)]
        if position.phase is Phase.DOUBLED:
            beaver = [Choice(tr("Beaver"), lambda: BEAVER)] if position.may_beaver else []
            return [Choice(tr("Drop"), lambda: DROP), Choice(tr("Take"), lambda: TAKE), *beaver]
        return [
            Choice(tr("Throw the dice"), lambda: self._game.draw(self._position, random.random()))
        ]

    def press(self, cell: Cell) -> Move | None:
        return None


class CheckerPlay(Entry):
    def __init__(self, position: BackgammonPosition) -> None:
        assert position.dice
        self._position = position
        self._dice = position.dice
        self._legal = legal_plays(position.sides, position.dice)
        self._steps = [Partial.begun(position.sides, position.dice)]
        self._can_finish = cache(self._leads_to_a_play)
        self.held: int | None = None  # the place of the checker that is picked up
        self._is_new_hold = False

    @property
    def partial(self) -> Partial:
        return self._steps[-1]

    @property
    def is_begun(self) -> bool:
        return len(self._steps) > 1 or self.held is not None

    @property
    def is_holding(self) -> bool:
        return self.held is not None and self._is_new_hold

    @property
    def move(self) -> str | None:
        made = self._legal.get(self.partial.sides)
        return play_text(made.hops, blots(self._position.sides[1])) if made else None

    def choices(self) -> Sequence[Choice]:
        return (
            Choice(tr("Undo"), self.undo, self.is_begun),
            Choice(tr("Done"), self.finish, self.move is not None),
        )

    def finish(self) -> str:
        if (move := self.move) is None:
            raise IllegalMoveError(unplayed(self.partial, self._position.sides, self._dice))
        return move

    def undo(self) -> None:
        if self.held is None and len(self._steps) > 1:
            self._steps.pop()
        self.held = None

    def targets(self, origin: int, only_legal: bool = True) -> dict[int, Partial]:
        """Where that checker can go, the nearest first. It hits on its way only if it must."""
        found = dict[int, Partial]()
        waiting = [(origin, self.partial)]
        while waiting:
            onward = [
                (after.hops[-1][1], after)
                for place, before in waiting
                for after in before.onward()
                if after.hops[-1][0] == place and (self._can_finish(after[:2]) or not only_legal)
            ]
            waiting = onward
            for place, after in sorted(onward, key=_preference):
                found.setdefault(place, after)
        return found

    def press(self, cell: Cell) -> Move | None:
        """A checker is picked up, or the one that is held goes here. The dice end the play."""
        place = place_at(self._position.turn, cell)
        held = self.held
        if place is None:
            return self.finish() if cell[1] != BAR_COLUMN and cell[0] == MIDDLE_ROW else None
        self._is_new_hold = False
        if held == place:  # A second click moves it by the higher die that can be played.
            self._go(self._by_one_die(held))
        elif held is not None and (place in self.targets(held) or not self.partial.sides[0][place]):
            self._move_to(held, place)
        elif place != OFF and self.partial.sides[0][place]:
            self._pick_up(place)
        return None

    def release(self, cell: Cell | None) -> None:
        is_dragged = self.is_holding
        self._is_new_hold = False
        place = place_at(self._position.turn, cell) if cell else None
        if is_dragged and self.held is not None and place != self.held:
            held = self.held
            self.held = None
            if place is not None:
                self._move_to(held, place)

    def _leads_to_a_play(self, state: tuple[Any, Any]) -> bool:
        partial = Partial(*state)
        return partial.sides in self._legal or any(
            self._can_finish(p[:2]) for p in partial.onward()
        )

    def _pick_up(self, place: int) -> None:
        self.held = None
        if not self.targets(place):
            if self.move is not None:
                raise IllegalMoveError("the play is complete: press Done, or Undo")
            first = next(iter(self.targets(place, only_legal=False)), None)
            raise self._refusal(
                place, max(OFF, place - self.partial.dice[0]) if first is None else first
            )
        self.held = place
        self._is_new_hold = True

    def _by_one_die(self, origin: int) -> Partial:
        single = [
            p for p in self.targets(origin).values() if len(p.hops) == len(self.partial.hops) + 1
        ]
        return min(single, key=lambda after: sum(after.dice))

    def _move_to(self, origin: int, target: int) -> None:
        self.held = None
        if (after := self.targets(origin).get(target)) is None:
            raise self._refusal(origin, target)
        self._go(after)

    def _go(self, after: Partial) -> None:
        self._steps.append(after)
        self.held = None

    def _refusal(self, origin: int, target: int) -> IllegalMoveError:
        if dead_end := self.targets(origin, only_legal=False).get(target):
            return IllegalMoveError(unplayed(dead_end, self._position.sides, self._dice))
        return IllegalMoveError(broken_rule(self.partial, origin, target))


def _preference(way: tuple[int, Partial]) -> tuple[int, int]:
    """The fewest hits; and of two dice that both bear a checker off, the smaller."""
    return way[1].sides[1][BAR], -sum(way[1].dice)
