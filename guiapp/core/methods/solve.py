"""Solve: the whole way to the optimum as a single step."""

from guiapp.core.methods.base import State, epochs
from guiapp.core.methods.lbfgs import Lbfgs
from guiapp.core.methods.optimizer import Optimizer
from guiapp.core.methods.optimum import find_optimum
from guiapp.core.refusal import MAX_DENSE_PARAMETERS

_STATUS = {"minimum": "converged", "separable": "no-minimum", "ties": "no-minimum", "undecided": "stalled"}
_MOST_ITERATIONS = 5000


class Solve(Optimizer):
    name = "solve"
    needs = frozenset({"gradient", "hessian"})
    settings = (epochs(1),)
    is_direct = True

    def update(self, state: State) -> State:
        if self.objective.size > MAX_DENSE_PARAMETERS:
            return self._without_hessian(state)
        outcome, theta, cost, gradient, evaluations = find_optimum(self.objective, state.theta)
        return State({"theta": theta}, cost, gradient, 1, 1, evaluations, status=_STATUS[outcome])

    def _without_hessian(self, state: State) -> State:
        state = Lbfgs(self.objective, {}, state.params).advance(state, _MOST_ITERATIONS)
        return state._replace(steps=1, epoch=1, detail=None, status=state.status or "stalled")
