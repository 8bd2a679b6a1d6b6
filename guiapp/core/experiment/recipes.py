"""The texts' own settings, to apply to any data."""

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
