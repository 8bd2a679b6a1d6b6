"""One strong-Wolfe line search for every method that chooses its own step."""

import math
from typing import NamedTuple

from guiapp.core.arrays import Floats
from guiapp.core.models.objective import Objective

_SUFFICIENT_DECREASE = 1e-4
_ROUNDING = 1e-14  # costs this close cannot be ranked, so the slopes decide
_MOST_TRIALS = 50


class Trial(NamedTuple):
    length: float
    cost: float
    slope: float
    gradient: Floats


def line_search(
    objective: Objective, theta: Floats, direction: Floats, here: Trial, length: float, flatness: float
) -> tuple[Trial, list[Trial]]:
    """The accepted trial (`here` if there is no way down) and all trials. `flatness` is Wolfe's c₂."""
    trials: list[Trial] = []
    low, high = here, None
    noise = _ROUNDING * abs(here.cost)
    while here.slope < 0 and 0 < length < math.inf and len(trials) < _MOST_TRIALS:
        cost, gradient = objective.evaluate(theta + length * direction)
        trial = Trial(length, cost, float(gradient.dot(direction)), gradient)
        trials.append(trial)
        previous = low
        if not cost <= min(here.cost + _SUFFICIENT_DECREASE * length * here.slope, low.cost) + noise:
            high = trial
        elif abs(trial.slope) <= -flatness * here.slope:
            return trial, trials
        else:
            if trial.slope * ((high.length if high else math.inf) - length) >= 0:
                high = low
            low = trial
        if high is None:
            length = _within(_cubic_minimum(previous, low, noise), 1.1 * length, 20 * length, 4 * length)
        else:
            near, far = sorted((low.length, high.length))
            if far - near <= 1e-12 * far:
                break
            edge = (far - near) / 100
            fallback = (near + far) / 2 if math.isfinite(high.cost) else near + edge
            length = _within(_cubic_minimum(low, high, noise), near + edge, far - 10 * edge, fallback)
    return (low if low.cost < here.cost - noise else here), trials


def _within(guess: float, least: float, most: float, fallback: float) -> float:
    return min(max(guess, least), most) if guess > 0 else fallback


def _cubic_minimum(a: Trial, b: Trial, noise: float) -> float:
    """Where the cubic through two trials is lowest; NaN if nowhere."""
    span = b.length - a.length
    try:
        if abs(a.cost - b.cost) <= 100 * noise:
            return a.length - a.slope * span / (b.slope - a.slope)
        mixed = a.slope + b.slope - 3 * (b.cost - a.cost) / span
        root = math.copysign(math.sqrt(mixed * mixed - a.slope * b.slope), span)
        return b.length - span * (b.slope + root - mixed) / (b.slope - a.slope + 2 * root)
    except (ValueError, ZeroDivisionError):
        return math.nan
