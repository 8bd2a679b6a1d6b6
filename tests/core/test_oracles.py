"""Optima against scikit-learn, effort against SciPy, separability against a linear program."""

import warnings

import numpy as np
import pytest
from scipy.optimize import linprog, minimize
from sklearn.linear_model import LogisticRegression, Perceptron, Ridge

from guiapp.core.experiment.problem import prepare
from guiapp.core.methods.optimum import find_optimum, separation
from guiapp.core.training.run import Run
from guiapp.files.builtin import builtin_experiment
from tests.core.problems import accuracy_on, cloud, experiment_on, final_cost, finish, reference

SEARCHING = ["cg", "bfgs", "lbfgs", "newton", "solve"]
KINDS = ["plain", "ill-scaled", "collinear", "imbalanced", "wide"]


def awkward(kind, seed, classes=2):
    x, y = cloud(seed, *((24, 40) if kind == "wide" else (150, 5)), classes, gap=1.5)
    if kind == "ill-scaled":
        x *= np.geomspace(0.03, 30, 5)
    elif kind == "collinear":
        x[:, 3], x[:, 4] = x[:, 0] - 2 * x[:, 1], x[:, 2] + 1e-4 * x[:, 4]
    elif kind == "imbalanced":
        keep = (y == 0) | np.isin(np.arange(len(y)), np.argsort(y)[::12])
        x, y = x[keep], y[keep]
    return x, y


def their_theta(x, y, l2):
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        fit = LogisticRegression(C=1 / l2 if l2 else np.inf, solver="newton-cholesky", tol=1e-12).fit(x, y)
    return np.column_stack([fit.intercept_, fit.coef_])


@pytest.mark.parametrize("optimizer", SEARCHING)
@pytest.mark.parametrize(("l2", "cost"), [(1, 0.529003), (10, 0.648216), (100, 0.686484)])
def test_the_chip_optima_are_reached_within_400_iterations(shared, optimizer, l2, cost):
    chips = reference(shared, "ex2data2.txt", standardize=False, degree=6, l2=l2)
    run, last = finish(chips.but(optimizer=optimizer, epochs=400))
    assert (run.status(last), final_cost(run, last)) == ("converged", pytest.approx(cost, abs=1e-6))


@pytest.mark.parametrize("optimizer", SEARCHING)
def test_the_exam_optimum_is_reached_in_any_row_order(shared, optimizer):
    for order in None, *range(12):
        exams = reference(shared, "ex2data1.txt", order, standardize=False, optimizer=optimizer, epochs=400)
        run, last = finish(exams)
        assert run.status(last) == "converged"
        assert last.theta == pytest.approx(their_theta(exams.data.x, exams.data.y, 0), rel=2e-4)
        assert final_cost(run, last) == pytest.approx(0.2034977, abs=1e-6)


@pytest.mark.parametrize("model", ["logistic", "softmax", "least-squares"])
@pytest.mark.parametrize("kind", KINDS)
def test_optima_agree_with_scikit_learn(kind, model):
    for seed, (classes, l2) in enumerate([(2, 0.1), (3, 1), (10, 5)]):
        x, y = awkward(kind, seed, classes)
        sides = [y == 1] if classes == 2 else [y == k for k in range(classes)]
        if model == "least-squares":
            fits = [Ridge(l2, solver="svd").fit(x, side) for side in sides]
            expected = np.array([[fit.intercept_, *fit.coef_] for fit in fits])
        else:
            expected = np.vstack(
                [their_theta(x, side, l2) for side in ([y] if model == "softmax" else sides)]
            )
        experiment = experiment_on(x, y, model=model, l2=l2, standardize=False)
        for optimizer in SEARCHING if classes < 10 else ["bfgs", "solve"]:
            run, last = finish(experiment.but(optimizer=optimizer, epochs=3000))
            theta = last.theta.reshape(expected.shape)
            assert run.status(last) == "converged", (seed, optimizer)
            assert theta == pytest.approx(expected, abs=2e-4), (seed, optimizer)


@pytest.mark.parametrize("l2", [0, 1])
@pytest.mark.parametrize("trap", ["none", "sorted", "rare column", "far row", "period"])
def test_solving_from_samples_finds_the_optimum_of_all_rows(trap, l2):
    x, y = cloud(1, 44_000, 3)
    if trap == "sorted":
        x, y = x[np.argsort(y)], np.sort(y)
    elif trap == "rare column":  # in no row of any sample
        x[:, 2], y[1:5] = np.isin(np.arange(len(y)), [1, 2, 3, 4]), [0, 1, 1, 1]
    elif trap == "far row":
        x[1] = 3000
    elif trap == "period":
        y[::11] = 0
    run, last = finish(experiment_on(x, y, optimizer="solve", l2=l2))
    objective = run.problem.objectives[0]
    expected = their_theta(objective.design[1:].T, y, l2)
    assert run.status(last) == "converged"
    assert final_cost(run, last) < objective.cost(expected[0]) + 1e-11
    assert last.theta == pytest.approx(expected, rel=1e-4, abs=1e-5)


@pytest.mark.parametrize(("ours", "theirs"), [("cg", "CG"), ("bfgs", "BFGS"), ("lbfgs", "L-BFGS-B")])
def test_line_searches_need_no_more_evaluations_than_scipy(ours, theirs):
    ratios = []
    for seed in range(20):
        experiment = experiment_on(*awkward(KINDS[seed % 5], seed), l2=0.1, standardize=False, optimizer=ours)
        run = Run(experiment.but(epochs=3000))
        objective, costs = run.problem.objectives[0], []
        goal = find_optimum(objective).cost + 1e-7

        def evaluate(theta, objective=objective, costs=costs):
            costs.append(objective.cost(theta))
            return objective.evaluate(theta)

        minimize(evaluate, np.zeros(objective.size), jac=True, method=theirs, tol=1e-12)
        while run.current.cost > goal:
            assert not run.is_over(run.current)
            run.seek(run.length + 1)
        ratios.append(run.current.parts[0].evaluations / (1 + np.flatnonzero(np.array(costs) <= goal)[0]))
    assert np.median(ratios) <= 1.5


def by_linear_program(objective):
    """The most rows that can be strictly right while none is wrong."""
    signed = np.array([objective.margins(axis) for axis in np.eye(objective.size)]).T
    rows, size = signed.shape
    bounds = [(None, None)] * size + [(0, 1)] * rows
    best = linprog(
        np.r_[np.zeros(size), -np.ones(rows)], np.c_[-signed, np.eye(rows)], np.zeros(rows), bounds=bounds
    )
    return {0: "minimum", rows: "separable"}.get(round(-best.fun), "ties")


def test_separability_agrees_with_a_linear_program():
    outcomes = []
    for seed in range(300):
        random = np.random.default_rng(seed)
        classes, on_grid = 2 + (seed % 5 == 0), seed % 2
        x, y = cloud(seed, random.integers(6, 50), random.integers(1, 4), classes, gap=random.uniform(0.5, 3))
        settings = {"degree": 1 + seed % 3 // 2, "bias": seed % 7 > 0, "standardize": seed % 4 < 2}
        experiment = experiment_on(x.round() if on_grid else x, y, model="softmax", **settings)
        (objective,) = prepare(experiment).objectives
        outcomes.append(separation(objective).outcome)
        assert outcomes[-1] == by_linear_program(objective), seed
    assert min(outcomes.count(outcome) for outcome in ("minimum", "separable", "ties")) >= 20


@pytest.mark.parametrize(("count", "noise", "seed", "degree"), [(10_000, 0.2, 0, 6), (10_000, 0.22, 3, 8)])
def test_classes_that_are_only_just_separable_are_parted(count, noise, seed, degree):
    moons = builtin_experiment("moons", count=count, noise=noise, data_seed=seed)
    run, last = finish(moons.but(model="logistic", degree=degree, optimizer="solve"))
    assert run.status(last) == "no-minimum"
    assert accuracy_on(moons.data, run, last) == 1


def test_classes_that_only_just_overlap_have_a_minimum():
    xor = builtin_experiment("xor", count=1000, noise=0.5, data_seed=7)
    run, last = finish(xor.but(model="logistic", degree=10, optimizer="solve"))
    (objective,) = run.problem.objectives
    assert (run.status(last), by_linear_program(objective)) == ("converged", "minimum")


def test_large_weights_do_not_pass_for_separability(shared):
    run, last = finish(reference(shared, "ex2data2.txt", standardize=False, degree=6, optimizer="solve"))
    assert run.status(last) == "converged" and np.abs(last.theta).max() > 4000


def test_ties_are_found_where_rounding_hides_their_curvature():
    """Some pixels of the digits are inked in a few rows only, none of them a 9."""
    run, last = finish(builtin_experiment("digits").but(l2=0, optimizer="solve"))
    assert [separation(o).outcome for o in run.problem.objectives] == ["separable"] * 8 + ["ties"] * 2
    nines = run.experiment.data.y == 9
    assert ((run.experiment.data.x[nines].max(axis=0) == 0) & (run.experiment.data.x.max(axis=0) > 0)).any()
    assert run.status(last) == "no-minimum"


def test_one_row_among_many_decides_separability():
    x, _ = cloud(0, 50_000)
    y = (x[:, 0] > 0.3 * x[:, 1]).astype(int)
    assert separation(prepare(experiment_on(x, y)).objectives[0]).outcome == "separable"
    y[1] = 1 - y[1]
    assert separation(prepare(experiment_on(x, y)).objectives[0]).outcome == "minimum"
    flagged = np.c_[cloud(0, 50_000)[0], np.arange(50_000) == 1]
    assert separation(prepare(experiment_on(flagged, cloud(0, 50_000)[1])).objectives[0]).outcome == "ties"


@pytest.mark.parametrize("every_row", [False, True])
def test_the_perceptron_makes_the_same_updates_as_scikit_learn(every_row):
    x, y = cloud(3, 200, 3)
    y[0] = 0  # at w = 0 the book calls a row positive, and scikit-learn wrong either way
    settings = {"model": "perceptron", "standardize": False, "epochs": 4, "every_row": every_row}
    theirs = Perceptron(shuffle=False, tol=None, max_iter=4).fit(x, y)
    assert finish(experiment_on(x, y, **settings))[1].theta[0] == pytest.approx(
        [*theirs.intercept_, *theirs.coef_[0]]
    )


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("shape", ["xor", "circles", "moons", "spirals"])
def test_the_network_solves_the_shapes(shape, seed):
    experiment = builtin_experiment(shape, data_seed=seed).but(seed=seed)
    experiment = experiment.but(model="network", degree=1) if shape == "circles" else experiment
    run, last = finish(experiment)
    assert accuracy_on(experiment.data, run, last) >= 0.99
    unseen = builtin_experiment(shape, data_seed=99).data
    assert accuracy_on(unseen, run, last) >= 0.9
