"""Pacing a run at the chosen speed."""

import math
from time import perf_counter

_AUTO_START = 2.0  # steps a second, for the first few steps
_AUTO_SLOW_STEPS = 4
_AUTO_GROWTH = 0.9  # a second: 5,000 steps then take about ten
_LONGEST_BACKLOG = 0.1  # seconds; a stall is not made up for with a leap


class Pace:
    """Counts the training steps that are due by the clock, from one press of Run."""

    def __init__(self) -> None:
        self._taken = 0
        self._owed = 1.0  # the first step is taken at once
        self._last_time = perf_counter()

    def rate(self, speed: str) -> float:
        """Steps a second. "auto" starts slowly and speeds up with each step taken."""
        if speed == "auto":
            return _AUTO_START + _AUTO_GROWTH * max(0, self._taken - _AUTO_SLOW_STEPS)
        return math.inf if speed == "full" else float(speed)

    def wait(self, speed: str) -> float:
        """Seconds until the next step is due."""
        return max(0.0, (1 - self._owed) / self.rate(speed) - (perf_counter() - self._last_time))

    def due(self, speed: str) -> float:
        """The number of whole steps due now; infinite at full speed."""
        now, rate = perf_counter(), self.rate(speed)
        if rate == math.inf:
            return rate
        self._owed = min(self._owed + rate * (now - self._last_time), 1 + rate * _LONGEST_BACKLOG)
        self._last_time = now
        return math.floor(self._owed + 1e-9)

    def took(self, steps: int) -> None:
        self._taken += steps
        self._owed = max(0.0, self._owed - steps)
