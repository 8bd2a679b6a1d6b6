"""Scores with the rows that they were measured on, and why two of them cannot be compared."""

import math

from guiapp.core.analysis.predictions import Accuracies
from guiapp.core.experiment.comparison import cost_kind
from guiapp.core.experiment.experiment import Experiment
from guiapp.words.language import tr
from guiapp.words.names import losses, models
from guiapp.words.numbers import percent


def accuracy_phrases(accuracies: Accuracies) -> list[str]:
    """One for the training rows and one for the test rows, where there are any."""
    training, test, is_sample = accuracies
    phrases = (
        (training, tr("Training {share} right", share=percent(training, is_sample))),
        (test, tr("Test {share} right", share=percent(test, is_sample))),
    )
    return [phrase for share, phrase in phrases if not math.isnan(share)]


def cost_name(experiment: Experiment) -> str:
    name, is_mean = cost_kind(experiment)
    if experiment.is_surface:
        return models()[name].text
    return tr("One-vs-all mean") if is_mean and name == "cross-entropy" else losses()[name]


def differences() -> dict[str, str]:
    """For the codes of `core.experiment.comparison`."""
    return {
        "data": tr("other data"),
        "points": tr("other points"),
        "split": tr("another test split"),
        "cost": tr("another cost"),
        "penalty": tr("another penalty"),
    }
