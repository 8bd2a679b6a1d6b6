"""Where only some rows can be parted, J has no minimum but does have a floor, and a search must reach it."""

import numpy as np
import pytest
from scipy.optimize import linprog, minimize
from scipy.special import logsumexp, softmax

from tests.core.problems import cloud, experiment_on, final_cost, finish


def floor(design, y, classes):
    """A linear program strikes out each rival class that a row can shed; scipy minimises what is left."""
    own = np.eye(classes)[y]
    rows, rivals = np.nonzero(own == 0)
    signed = ((own[rows] - np.eye(classes)[rivals])[:, :, None] * design.T[rows, None]).reshape(len(rows), -1)
    count, size = signed.shape
    bounds = [(None, None)] * size + [(0, 1)] * count
    gains = np.r_[np.zeros(size), -np.ones(count)]
    shed = linprog(gains, np.c_[-signed, np.eye(count)], np.zeros(count), bounds=bounds).x[size:] > 0.5
    struck = np.zeros(own.shape)
    struck[rows[shed], rivals[shed]] = -np.inf

    def cost(theta):
        scores = design.T @ theta.reshape(-1, classes) + struck
        slopes = design @ (softmax(scores, axis=1) - own)
        return (logsumexp(scores, axis=1) - scores[own == 1]).mean(), slopes.ravel() / len(y)

    least = minimize(cost, np.zeros(size), jac=True, method="BFGS", options={"gtol": 1e-10}).fun
    return least, shed.any() and not shed.all()


def tied(seed, model):
    """Points on a grid, and often a flag that only one class ever shows."""
    random = np.random.default_rng(seed)
    classes = 2 + seed % 3
    x, y = cloud(seed, random.integers(12, 60), random.integers(1, 4), classes, gap=random.uniform(0.5, 3))
    x = np.c_[x.round(), (y == 0) & (random.random(len(y)) < 0.4)] if seed % 2 else x.round()
    settings = {"degree": 1 + (seed % 5 == 0), "standardize": seed % 4 < 2, "bias": seed % 7 > 0}
    return experiment_on(x, y, model=model, start="random", seed=seed, **settings)


def floors(run):
    """Of each classifier, with whether it has ties."""
    design, classes = run.problem.design, len(run.experiment.data.classes)
    if len(run.problem.tasks) == 1:
        return [floor(design.matrix, design.y, classes)]
    return [floor(design.matrix, (design.y == k).astype(int), 2) for k in range(classes)]


def test_solve_takes_two_tied_rows_of_four_to_half_of_log_two():
    run, last = finish(experiment_on([-1, 0, 0, 1], [0, 0, 1, 1], optimizer="solve"))
    assert run.status(last) == "no-minimum"
    assert final_cost(run, last) == pytest.approx(np.log(2) / 2, abs=1e-9)


@pytest.mark.parametrize("model", ["logistic", "softmax"])
def test_every_search_ends_on_the_floor(model):
    checked = 0
    for seed in range(40):
        experiment = tied(seed, model)
        expected = floors(finish(experiment.but(epochs=0))[0])
        for optimizer in "solve", "newton", "bfgs", "lbfgs", "cg":
            _, last = finish(experiment.but(optimizer=optimizer))
            for part, (least, has_ties) in zip(last.parts, expected, strict=True):
                if has_ties and (part.status or optimizer in ("solve", "newton")):
                    assert part.status == "no-minimum", (seed, optimizer)
                    assert part.cost == pytest.approx(least, abs=1e-6), (seed, optimizer)
                    checked += 1
    assert checked > 80


@pytest.mark.parametrize("start", ["zeros", (0, 1, 3)])
def test_solve_reaches_the_floor_on_many_rows(start):
    x, y = cloud(0, 20_000, features=1)
    flag = (y == 1) & (np.arange(len(y)) % 5 == 0)
    run, last = finish(experiment_on(np.c_[x, flag], y, optimizer="solve", start=start))
    rest = final_cost(*finish(experiment_on(x[~flag], y[~flag], optimizer="solve")))
    assert run.status(last) == "no-minimum"
    assert final_cost(run, last) == pytest.approx(rest * np.mean(~flag), abs=1e-9)
