"""A linear model's weights in raw or in standardised units, whichever training uses."""

from functools import lru_cache
from itertools import product
from typing import NamedTuple

import numpy as np

from guiapp.core.arrays import Floats
from guiapp.core.data.features import Features, Scaling, powers
from guiapp.core.experiment.experiment import Experiment
from guiapp.core.experiment.problem import DataProblem
from guiapp.core.refusal import Refusal

_TYPING_ERROR = 1e-5  # of the largest weight


class Weights(NamedTuple):
    """θ as it is shown, a row for each output. Only a linear model has units to choose, and so features."""

    experiment: Experiment
    values: Floats
    features: Features | None = None
    standardised: bool = False


def in_units(problem: DataProblem, standardised: bool) -> Features:
    trained = problem.model.features
    if standardised == problem.model.values["standardize"]:
        return trained
    return _rescaled(trained, problem.design.standard if standardised else None)


def from_training(theta: Floats, wanted: Features, problem: DataProblem) -> Floats:
    """A row for each output. After the first call it is one product, so it can follow a run."""
    trained, weights = problem.model.features, theta.reshape(problem.model.outputs, -1)
    with np.errstate(all="ignore"):
        return weights if wanted is trained else weights @ _conversion(trained, wanted)


def to_training(weights: Floats, given: Features, problem: DataProblem) -> Floats | None:
    """None where the model's own terms cannot express these weights."""
    trained = problem.model.features
    theta = _convert(weights, given, trained)
    if not np.isfinite(theta).all():
        raise Refusal("values-too-large")
    if given.terms == trained.terms:
        return theta
    fair = Features(problem.design.standard, given.terms)  # where one weight can be compared with another
    wanted, got = _convert(weights, given, fair), _convert(theta, trained, fair)
    slack = _TYPING_ERROR * np.abs(wanted).max(axis=1, keepdims=True)
    return theta if (np.abs(got - wanted) <= slack).all() else None


def _convert(weights: Floats, source: Features, target: Features) -> Floats:
    return weights if source is target else source.translate(weights, target)


@lru_cache(1)
def _conversion(source: Features, target: Features) -> Floats:
    return _convert(np.eye(len(source.terms)), source, target)


@lru_cache(1)
def _rescaled(trained: Features, scaling: Scaling | None) -> Features:
    """Moving the origin brings in every factor of a term: x₁² needs x₁ and 1."""
    factors = {
        sum(choice, ())
        for term in trained.terms
        for choice in product(*([(j,) * k for k in range(n + 1)] for j, n in powers(term)))
    }
    terms = tuple(sorted(factors, key=lambda term: (len(term), term)))
    return Features(scaling or Scaling.none(len(trained.scaling.mean)), terms)
