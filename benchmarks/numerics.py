"""Training speed with no window, beside numpy and scikit-learn.

The two sides take turns, and each figure is the least time of several. A ratio above 1 is in our favour.
"""

import math
import os
import warnings
from collections.abc import Callable, Iterator
from functools import partial
from time import perf_counter
from typing import Any

import numpy as np
from sklearn.linear_model import LogisticRegression, Perceptron, SGDClassifier
from sklearn.neural_network import MLPClassifier
from threadpoolctl import threadpool_limits

from guiapp.core.analysis.diagnosis.findings import diagnose
from guiapp.core.data.dataset import Dataset
from guiapp.core.experiment.experiment import Experiment
from guiapp.core.experiment.problem import Problem, prepare
from guiapp.core.training.run import Run
from guiapp.files.builtin import builtin_experiment

Row = dict[str, Any]
_SOLVERS = ("newton-cholesky", "lbfgs", "newton-cg", "liblinear")


def ring(rows: int, **settings: Any) -> Experiment:
    """Two overlapping classes, parted by an off-centre ellipse."""
    random = np.random.default_rng(rows)
    x = random.uniform(-1, 1, (rows, 2))
    odds = 3 - 8 * (x[:, 0] - 0.4) ** 2 - 5 * (x[:, 1] + 0.3) ** 2 + 2 * x[:, 0] * x[:, 1]
    y = (odds > random.logistic(size=rows)).astype(np.int8)
    return Experiment(Dataset(x, y, ("a", "b"), ("out", "in"))).but(start="zeros").but(**settings)


def plain_columns(rows: int, columns: int) -> Experiment:
    """Mildly correlated features, on which methods with no Hessian are at their best."""
    random = np.random.default_rng(columns)
    x = random.normal(size=(rows, columns)) + 0.5 * random.normal(size=(rows, 1))
    y = (x @ random.normal(0, 0.4, columns) > random.logistic(size=rows)).astype(np.int8)
    return Experiment(Dataset(x, y, tuple(map(str, range(columns))), ("no", "yes"))).but(start="zeros")


def least_times(*works: Callable[[], object], seconds: float = 1.0) -> list[float]:
    least, began, rounds = [math.inf] * len(works), perf_counter(), 0
    while rounds < 3 or perf_counter() - began < seconds:
        rounds += 1
        for index, work in enumerate(works):
            start = perf_counter()
            work()
            least[index] = min(least[index], perf_counter() - start)
    return least


def side_by_side(ours: Callable[[], object], peer: Callable[[], object]) -> list[float]:
    """We may use a second core on a large design, so the peer has the better of one BLAS thread and all."""
    own, alone = least_times(ours, peer)
    with threadpool_limits(os.cpu_count()):
        return [own, min(alone, *least_times(peer))]


def timed(work: str, ours: float, peer: float, target: float) -> Row:
    figures = {"ours": ours * 1000, "peer": peer * 1000, "unit": "ms"}
    return {"work": work, **figures, "ratio": peer / ours, "target": target}


def counted(work: str, ours: float, peer: float, target: float) -> Row:
    figures = {"ours": ours, "peer": peer, "unit": "epochs/s"}
    return {"work": work, **figures, "ratio": ours / peer, "target": target}


def trained(experiment: Experiment) -> Run:
    run = Run(experiment)
    run.seek()
    return run


def table(problem: Problem) -> Any:
    """The terms as a peer wants them: rows × terms, without the bias."""
    return np.ascontiguousarray(problem.design.matrix[int(problem.design.features.has_bias) :].T)


def large_epoch() -> Iterator[Row]:
    run = Run(ring(1_000_000, degree=6, rate=0.01))
    x, y = np.ascontiguousarray(run.problem.design.matrix.T), run.problem.design.y.astype(float)
    theta = np.zeros(28)

    def textbook() -> float:
        h = 1 / (1 + np.exp(-x.dot(theta)))
        theta[:] -= 0.01 * x.T.dot(h - y) / len(y)
        return -np.mean(y * np.log(h) + (1 - y) * np.log(1 - h))

    times = side_by_side(lambda: run.seek(run.length + 1), textbook)
    yield timed("Epoch of gd, 1,000,000 × 28, against textbook numpy", *times, 2)


def solve_row(name: str, experiment: Experiment, target: float) -> Row:
    """Against the fastest solver, at the loosest tolerance that comes within 1e-6 of the optimal J."""
    experiment = experiment.but(optimizer="solve")
    problem = prepare(experiment)
    x, labels = table(problem), [objective.targets > 0 for objective in problem.objectives]
    run = trained(experiment)
    optimum = float(np.mean(run.costs(run.current)))

    def fit(solver: str, tolerance: float) -> list[Any]:
        options = {
            "C": 1 / max(experiment["l2"], 1e-12),
            "solver": solver,
            "tol": tolerance,
            "max_iter": 5000,
        }
        options["intercept_scaling"] = 100  # liblinear penalises its bias
        return [LogisticRegression(**options).fit(x, y) for y in labels]

    best: tuple[float, str, float] = (math.inf, "", 0.0)
    for solver in _SOLVERS:
        for tolerance in (10.0**-power for power in range(1, 11)):
            began = perf_counter()
            fits = zip(problem.objectives, fit(solver, tolerance), strict=True)
            spent = perf_counter() - began
            excess = np.mean([o.cost(np.r_[f.intercept_, f.coef_[0]]) for o, f in fits]) - optimum
            if excess < -1e-7:
                raise ArithmeticError(f"{solver} found a lower cost than Solve on {name}")
            if excess < 1e-6:
                if spent < 0.1:
                    (spent,) = least_times(partial(fit, solver, tolerance), seconds=0)
                best = min(best, (spent, solver, tolerance))
            if excess < 1e-6 or spent > max(0.1, best[0]):
                break
    times = side_by_side(partial(trained, experiment), partial(fit, *best[1:]))
    return timed(f"Solve, {name}, against {best[1]}", *times, target)


def solve() -> Iterator[Row]:
    for rows, degree, target in (118, 6, 4), (10_000, 6, 2), (100_000, 6, 2), (10**6, 1, 4), (10**6, 6, 4):
        experiment = ring(rows, degree=degree, l2=1, standardize=degree == 1)
        yield solve_row(f"{rows:,} × {len(experiment.terms)}", experiment, target)
    yield solve_row("1,000,000 × 3, λ = 0", ring(10**6), 4)
    yield solve_row("1,000,000 × 28 plain columns, λ = 0", plain_columns(10**6, 27), 4)
    yield solve_row("digits one-vs-all", builtin_experiment("digits").but(l2=1, start="zeros"), 2)


def stepwise() -> Iterator[Row]:
    """Two of the peers are compiled loops that keep no step to return to, so these rows set no target."""
    endless = {"tol": None, "max_iter": 5}
    network = MLPClassifier((4, 2), "tanh", solver="sgd", batch_size=10, max_iter=100, n_iter_no_change=100)
    layers = {"model": "network", "layers": (4, 2), "optimizer": "sgd", "batch": 10, "epochs": 100}
    for work, experiment, peer in (
        ("Perceptron, 10,000 × 3", ring(10_000, model="perceptron", epochs=5), Perceptron(**endless)),
        ("sgd, 10,000 × 3", ring(10_000, optimizer="sgd", epochs=5), SGDClassifier("log_loss", **endless)),
        ("Network 4-2, 250 points, batches of 10", ring(250, **layers), network),
    ):
        problem = prepare(experiment)
        times = least_times(partial(trained, experiment), partial(peer.fit, table(problem), problem.design.y))
        ours, theirs = (experiment["epochs"] / time for time in times)
        yield counted(f"{work}, against {type(peer).__name__}", ours, theirs, 0)


def growth() -> Iterator[Row]:
    def whole_job(experiment: Experiment) -> None:
        run = trained(experiment.but(experiment.data.relabelled(np.arange(1), 0)))  # new data, so no cache
        diagnose(run, run.current)

    for name, settings in (
        ("gd", {"degree": 6, "standardize": False, "epochs": 10}),
        ("Solve", {"degree": 6, "standardize": False, "optimizer": "solve"}),
        ("sgd", {"optimizer": "sgd", "batch": 100, "epochs": 1}),
        ("Perceptron", {"model": "perceptron", "epochs": 1}),
        ("Network", {"model": "network", "epochs": 3}),
    ):
        large, small = least_times(*(partial(whole_job, ring(n, **settings)) for n in (10**6, 10**5)))
        yield timed(f"Growth: {name} on 1,000,000 rows, against 10 × 100,000", large, 10 * small, 0.7)


def measure() -> list[Row]:
    with threadpool_limits(1), warnings.catch_warnings():
        warnings.simplefilter("ignore")  # scikit-learn's, about loose tolerances
        return [row for group in (large_epoch, solve, stepwise, growth) for row in group()]
