"""How held keys and time move a falling piece: auto-repeat, gravity and the lock delay."""

import math

from engines.game import Controller, Key, Move
from engines.support.settings import Settings, setting

_MOST_RESETS = 15  # of the lock delay, until the piece reaches a lower row
_SIDEWAYS = (Key.LEFT, Key.RIGHT)


class Handling(Settings):
    """The timing of the keys, in milliseconds."""

    das: int = setting(150, "How long a side key is held before it repeats.", 0, 1_000)
    arr: int = setting(30, "The time between repeats. 0 goes to the wall at once.", 0, 500)
    soft_drop: int = setting(25, "The time for each row of a soft drop. 0 lands at once.", 0, 500)
    lock_delay: int = setting(
        500, "How long a piece may rest. A move or a turn starts that again, 15 times.", 50, 10_000
    )


class Pilot:
    """Steers one piece after another. Keys that are held stay so from each to the next.

    Every `now` is in seconds, and a method that completes the move returns it.
    """

    def __init__(self, handling: Handling) -> None:
        self.handling = handling
        self._held: list[Key] = []  # the latest last
        self._next_repeat = 0.0

    def take(self, controller: Controller, now: float) -> None:
        """A new piece, or the same one after a pause."""
        self._controller = controller
        self._fell_at = now
        self._lowest = controller.height
        self._resets = 0
        self._locks_at = math.inf

    def press(self, key: Key, now: float) -> Move | None:
        if key in (*_SIDEWAYS, Key.DOWN) and key not in self._held:
            self._held.append(key)
        if key in _SIDEWAYS:
            self._next_repeat = now + self.handling.das / 1000
        if key is Key.DROP:
            return self._controller.press(key)
        has_moved = self._moves(key, now)
        if key is Key.DOWN:
            self._fell_at = now
        elif key is Key.HOLD and has_moved:
            self.take(self._controller, now)
        return self.advance(now)

    def release(self, key: Key, now: float) -> None:
        """If the other side's key is still held, that waits its own delay."""
        if key is self._side:
            self._next_repeat = now + self.handling.das / 1000
        self._held = [each for each in self._held if each is not key]

    def release_all(self) -> None:
        self._held = []

    def advance(self, now: float) -> Move | None:
        controller, handling = self._controller, self.handling
        while (side := self._side) and self._next_repeat <= now:
            if not self._moves(side, now):
                self._next_repeat = now  # It stays charged against the wall.
                break
            self._next_repeat += handling.arr / 1000
        soft = handling.soft_drop / 1000 if Key.DOWN in self._held else math.inf
        seconds = min(controller.fall_seconds, soft)
        while self._fell_at + seconds <= now and self._moves(Key.DOWN, now):
            self._fell_at += seconds
        if not controller.is_resting:
            return None
        self._fell_at = now
        self._locks_at = min(self._locks_at, now + handling.lock_delay / 1000)
        return controller.press(Key.DROP) if now >= self._locks_at else None

    @property
    def _side(self) -> Key | None:
        return next((key for key in reversed(self._held) if key in _SIDEWAYS), None)

    def _moves(self, key: Key, now: float) -> bool:
        controller, before = self._controller, self._controller.place
        controller.press(key)
        if controller.place == before:
            return False
        if controller.height < self._lowest:
            self._lowest = controller.height
            self._resets = 0
            self._locks_at = math.inf
        elif self._locks_at < math.inf and self._resets < _MOST_RESETS and key is not Key.DOWN:
            self._resets = self._resets + 1
            self._locks_at = now + self.handling.lock_delay / 1000
        return True
