"""The order of a tournament of users' agents: one pair's games after another, on every core."""

import threading
import time
from collections import Counter, deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import TypeAlias

LineUp: TypeAlias = tuple[int, ...]
Share: TypeAlias = tuple[LineUp, Iterable[int]]  # who plays, and the numbers of their games
_WORTH_SECONDS = 0.5  # of work left, for which more processes are worth starting
_LOOK_SECONDS = 0.05
_MOST_TO_SHARE = 4  # agents. More have pairs enough to keep the cores busy.


@dataclass
class _Pairing:
    line_up: LineUp
    numbers: deque[int]
    began: float = 0.0
    taken: int = 0

    @property
    def seconds_left(self) -> float:
        return (time.perf_counter() - self.began) / max(1, self.taken) * len(self.numbers)


class Schedule:
    """Each thread iterates over it. With few agents, idle threads join the slow pairs.

    A class's pairs are never shared, so that even an agent with a memory plays the same games.
    """

    def __init__(
        self, line_ups: Sequence[LineUp], games: int, size: int, stop: threading.Event
    ) -> None:
        # In rounds, so that the standings fill evenly.
        self._waiting = sorted(line_ups, key=lambda line_up: sum(line_up) % size)
        self._games = games
        self._stop = stop
        self._shares = size <= _MOST_TO_SHARE
        self._begun: list[_Pairing] = []
        self._busy = Counter[int]()
        self._lock = threading.Lock()

    def __iter__(self) -> Iterator[Share]:
        while pairing := self._next():
            try:
                yield pairing.line_up, self._numbers(pairing)
            finally:
                with self._lock:
                    self._busy.subtract(pairing.line_up)

    def _next(self) -> _Pairing | None:
        while not self._stop.is_set():
            with self._lock:
                self._begun = [each for each in self._begun if each.numbers]
                if not (self._waiting or (self._begun and self._shares)):
                    break
                if self._waiting:
                    free = (w for w in self._waiting if not any(self._busy[seat] for seat in w))
                    self._waiting.remove(line_up := next(free, self._waiting[0]))
                    chosen = _Pairing(line_up, deque(range(self._games)), time.perf_counter())
                    self._begun.append(chosen)
                    self._busy.update(line_up)
                    return chosen
                chosen = max(self._begun, key=lambda each: each.seconds_left)
                is_known = time.perf_counter() - chosen.began > 2 * _LOOK_SECONDS
                if is_known and chosen.seconds_left > _WORTH_SECONDS:
                    self._busy.update(chosen.line_up)
                    return chosen
            time.sleep(_LOOK_SECONDS)
        return None

    def _numbers(self, pairing: _Pairing) -> Iterator[int]:
        while True:
            with self._lock:
                if not pairing.numbers:
                    return
                number = pairing.numbers.popleft()
                pairing.taken = pairing.taken + 1
            yield number
