"""Sets of settings: the texts' own, to apply to any data, and those that a diagnosis offers as cures."""

from typing import Any

_BOOK = {"rivals": (), "start": "uniform"}
_LOGISTIC = {"model": "logistic", "cost": "cross-entropy", "bias": True}

RECIPES: dict[str, dict[str, Any]] = {
    "book-perceptron": _BOOK | {"model": "perceptron", "standardize": False, "bias": False, "epochs": 10},
    "book-logistic": _BOOK
    | _LOGISTIC
    | {"standardize": True, "l2": 0, "optimizer": "gd", "gradient": "sum", "rate": 0.001, "epochs": 5000},
    "course": _LOGISTIC
    | {"rivals": (), "standardize": False, "start": "zeros", "optimizer": "bfgs", "epochs": 400},
}

# For classes that overlap, and for a model that has no penalty to offer.
SAFE_MODEL: dict[str, Any] = _LOGISTIC | {"optimizer": "lbfgs"}
# Methods that choose their own steps, the safest first.
LINE_SEARCHES = ("lbfgs", "newton")
# Methods that allow for the curvature, the strongest first, and how many steps show whether each helps.
CURVATURE_SEARCHES = {"newton": 5, "lbfgs": 100}
