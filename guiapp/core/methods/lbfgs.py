"""L-BFGS: BFGS that remembers only its last few steps, and so needs no matrix."""

from typing import Any

from guiapp.core.arrays import Floats
from guiapp.core.methods.base import State
from guiapp.core.methods.searching import Searching, last_move

MEMORY = 10


class Lbfgs(Searching):
    name = "lbfgs"

    def direction(self, state: State, work: dict[str, Any]) -> Floats:
        pairs = state.work.get("pairs", ())
        if state.work:
            s, y = last_move(state)
            if (curvature := s.dot(y)) > 0:
                pairs = ((s, y, curvature), *pairs[: MEMORY - 1])
        work["pairs"] = pairs
        direction = -state.gradient
        shares = []
        for s, y, curvature in pairs:
            shares.append(s.dot(direction) / curvature)
            direction -= shares[-1] * y
        if pairs:
            _, y, curvature = pairs[0]
            direction *= curvature / y.dot(y)
        for s, y, curvature in reversed(pairs):
            direction += (shares.pop() - y.dot(direction) / curvature) * s
        return direction
