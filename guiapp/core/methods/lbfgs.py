"""L-BFGS: BFGS that remembers only its last few steps, and so needs no matrix."""

from guiapp.core.arrays import Floats
from guiapp.core.methods.base import State
from guiapp.core.methods.searching import Searching, SearchStep

MEMORY = 10

Pairs = tuple[tuple[Floats, Floats, float], ...]  # changes of θ and of the gradient, and their product


class Lbfgs(Searching):
    name = "lbfgs"

    def direction(self, state: State, last: SearchStep | None) -> tuple[Floats, Pairs]:
        pairs: Pairs = last.memory if last else ()
        if last:
            s, y = last.changes(state.gradient)
            if (curvature := s.dot(y)) > 0:
                pairs = ((s, y, curvature), *pairs[: MEMORY - 1])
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
        return direction, pairs
