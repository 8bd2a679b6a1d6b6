import numpy as np
import pytest

from guiapp.core.methods import METHODS
from guiapp.core.methods.optimum import find_optimum
from guiapp.core.training.run import Run
from guiapp.files.builtin import builtin_experiment
from tests.core.problems import GRADIENT_METHODS, cloud, experiment_on, final_cost, finish

CONVERGING = "gd", "momentum", "adam", "cg", "bfgs", "lbfgs", "newton", "solve"


@pytest.mark.parametrize("model", ["logistic", "least-squares", "softmax"])
@pytest.mark.parametrize("optimizer", GRADIENT_METHODS)
def test_defaults_lead_to_the_minimum(optimizer, model):
    experiment = experiment_on(*cloud(0, classes=3), model=model, l2=1, optimizer=optimizer, start="random")
    run, last = finish(experiment.but(epochs=30) if optimizer == "sgd" else experiment)
    lowest = np.mean([find_optimum(objective).cost for objective in run.problem.objectives])
    if optimizer in CONVERGING:
        assert (run.status(last), final_cost(run, last)) == ("converged", pytest.approx(lowest, abs=1e-12))
    else:  # it may jitter about the minimum for ever, but must not then claim to have converged
        assert final_cost(run, last) == pytest.approx(lowest, abs=0.01)
        assert run.status(last) == "epoch-limit" or final_cost(run, last) == pytest.approx(lowest, abs=1e-12)


@pytest.mark.parametrize("optimizer", ["perceptron", *GRADIENT_METHODS])
def test_a_step_changes_no_earlier_state(optimizer):
    model = "perceptron" if optimizer == "perceptron" else "logistic"
    (method,) = Run(experiment_on(*cloud(0), model=model, optimizer=optimizer)).learners
    states = [method.first]
    for _ in range(4):
        before = repr(states)
        states.append(method.step(states[-1]))
        assert repr(states[:-1]) == before
        assert repr(method.step(states[-2])) == repr(states[-1])


@pytest.mark.parametrize("optimizer", ["cg", "bfgs", "lbfgs", "newton", "solve"])
@pytest.mark.parametrize(
    ("surface", "minimum"), [("bowl", (5, 5)), ("valley", (0, 0)), ("rosenbrock", (1, 1))]
)
def test_the_surfaces_are_solved(surface, minimum, optimizer):
    run, last = finish(builtin_experiment("blank").but(model=surface, optimizer=optimizer))
    assert (run.status(last), tuple(last.theta[0])) == ("converged", pytest.approx(minimum, abs=1e-6))


@pytest.mark.parametrize("gradient", ["mean", "sum"])
@pytest.mark.parametrize("batch", [4, 10])
@pytest.mark.parametrize("optimizer", ["sgd", "momentum"])
def test_descent_follows_the_formula(optimizer, batch, gradient):
    x, y = cloud(0, 10)
    settings = {"optimizer": optimizer, "batch": batch, "gradient": gradient, "rate": 0.05, "l2": 2}
    run = Run(experiment_on(x, y, standardize=False, **settings))
    x, theta, velocity, seen = np.c_[np.ones(10), x], np.zeros(3), 0, []
    for tick in range(1, 7):
        state = run.seek(tick).parts[0]
        seen += list(rows := range(10) if state.detail.rows is None else state.detail.rows)
        errors = 1 / (1 + np.exp(-x[rows] @ theta)) - y[rows]
        slope = errors @ x[rows] / len(rows) + 2 / 10 * theta * [0, 1, 1]
        velocity = 0.9 * (optimizer == "momentum") * velocity - 0.05 * slope * len(rows) ** (
            gradient == "sum"
        )
        theta = theta + velocity
        assert state.theta == pytest.approx(theta, rel=1e-12)
    assert sorted(seen[:10]) == sorted(seen[10:20]) == list(range(10))


def test_adam_follows_the_formula():
    run = Run(builtin_experiment("blank").but(model="bowl", optimizer="adam", rate=0.5, start=(0, 9)))
    theta, m, v = np.array([0.0, 9.0]), 0, 0
    for t in range(1, 9):
        m, v = 0.9 * m + 0.1 * 2 * (theta - 5), 0.999 * v + 0.001 * (2 * (theta - 5)) ** 2
        theta = theta - 0.5 * m / (1 - 0.9**t) / (np.sqrt(v / (1 - 0.999**t)) + 1e-8)
        assert run.seek(t).theta[0] == pytest.approx(theta, rel=1e-12)


@pytest.mark.parametrize("optimizer", ["cg", "bfgs", "lbfgs", "newton"])
def test_every_line_search_ends_on_a_strong_wolfe_point(optimizer):
    run = Run(builtin_experiment("blank").but(model="rosenbrock", optimizer=optimizer))
    for tick in range(1, 15):
        before, after = (moment.parts[0] for moment in run.last_step(tick))
        step = after.theta - before.theta
        assert after.cost <= before.cost + 1e-4 * before.gradient.dot(step) < before.cost
        assert abs(after.gradient.dot(step)) <= -METHODS[optimizer].flatness * before.gradient.dot(step)


@pytest.mark.parametrize("model", ["logistic", "softmax"])
def test_solve_needs_no_matrix_for_very_many_terms(model):
    run, last = finish(experiment_on(*cloud(0, 30, 1600, 3), model=model, l2=1, optimizer="solve"))
    assert run.status(last) == "converged"
    assert max(np.abs(part.gradient).max() for part in last.parts) < 1e-7
