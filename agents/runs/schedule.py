"""When a run is tested, and with how many games, so that measuring takes little of its time."""

import math

from agents.learning.trainer import RunSettings

_TEST_SHARE, _PROBE_SHARE = 0.032, 0.007  # of the time
_MOST_SHARE = 0.09  # for tests that are so slow that the curves would have too few points
_FEWEST_TESTS, _MOST_TESTS = 8, 40
_LEAST_EFFORT = 0.2
_UNLIMITED_SECONDS = 600  # A run without a limit is paced as if it lasted so long.


class StepSchedule:
    """By steps alone, so that runs of any speed are tested at the same steps."""

    effort = 1.0  # the share of a full test's games that the next one plays

    def __init__(self, every: int) -> None:
        self._every = every
        self.seconds = 0.0  # of all the measuring so far

    def is_test_due(self, step: int, now: float) -> bool:
        """Early on, when most is learned, at every power of two."""
        if self._every:
            return step % self._every == 0 or (step < self._every and step.bit_count() == 1)
        return step.bit_count() == 1 or (step > 8 and step / (step & -step) == 3)

    def is_probe_due(self, step: int, now: float) -> bool:
        """A probe is due at each step up to 64, and half as often whenever the steps double."""
        return step % (1 << max(0, step.bit_length() - 6)) == 0

    def note_test(self, seconds: float) -> None:
        self.seconds += seconds

    def note_probe(self, seconds: float) -> None:
        self.seconds += seconds


class TimeSchedule(StepSchedule):
    """Decides by the clock when a run is tested.

    The allowance grows as the root of the time, since most is learned early.
    """

    def __init__(self, planned_seconds: float) -> None:
        super().__init__(0)
        self._planned = planned_seconds or _UNLIMITED_SECONDS
        self._share = _TEST_SHARE
        self._test_seconds = 0.0
        self._probe_seconds = 0.0
        self._tests = 0

    def _progress(self, now: float) -> float:
        """The share of the planned time that has passed. It goes on beyond 1."""
        return max(math.sqrt(now / self._planned), now / self._planned)

    def is_test_due(self, step: int, now: float) -> bool:
        progress = self._progress(now)
        is_near_the_last = 0.92 < now / self._planned < 1
        can_afford = self._test_seconds <= self._share * self._planned * progress
        return can_afford and self._tests <= _MOST_TESTS * progress and not is_near_the_last

    def is_probe_due(self, step: int, now: float) -> bool:
        can_afford = self._probe_seconds <= _PROBE_SHARE * self._planned * self._progress(now)
        return can_afford and super().is_probe_due(step, now)

    def note_test(self, seconds: float) -> None:
        super().note_test(seconds)
        self._test_seconds = self._test_seconds + seconds
        self._tests = self._tests + 1
        # The share that the fewest tests would take at their full size. First they shrink to
        # half, then they get more time, and only then do they shrink further.
        full = _FEWEST_TESTS * max(seconds, 1e-6) / self.effort / self._planned
        effort = min(1, max(0.5, _TEST_SHARE / full), _MOST_SHARE / full)
        self.effort = max(_LEAST_EFFORT, effort)
        self._share = min(_MOST_SHARE, max(_TEST_SHARE, full * self.effort))

    def note_probe(self, seconds: float) -> None:
        super().note_probe(seconds)
        self._probe_seconds += seconds


def schedule_for(settings: RunSettings, seconds_done: float, by_steps: bool) -> StepSchedule:
    if by_steps or settings.test_every or settings.iterations:
        return StepSchedule(settings.test_every)
    return TimeSchedule(max(0, 60 * settings.minutes - seconds_done))
