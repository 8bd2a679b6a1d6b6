"""The fits in a Frame that can be drawn over its points."""

import numpy as np

from guiapp.core.analysis.predictions import Predictions
from guiapp.core.arrays import Ints
from guiapp.document.document import Pin
from guiapp.ui.canvas.scatter import Fit, Ghost
from guiapp.ui.kit.theme import Theme, tint
from guiapp.ui.plotting.painter import Key
from guiapp.ui.plotting.run_names import run_keys
from guiapp.workbench.frame import Frame


def lead_fit(frame: Frame) -> Fit | None:
    if frame.problem is None or not frame.problem.model.needs_data:
        return None
    return Fit(frame.problem.model, frame.runners[0].theta, frame.experiment.threshold)


def pin_fit(pin: Pin, frame: Frame) -> Fit | None:
    return Fit(pin.model, pin.theta, pin.experiment.threshold) if pin.suits(frame.projected.data) else None


def wrong_rows(predictions: Predictions | None, fit: Fit | None, picked: int) -> Ints:
    """With a class picked out, only those on the wrong side of its boundary."""
    if not (predictions and fit):
        return np.arange(0)
    if fit.model.outputs == 1 or picked not in range(fit.model.outputs):
        return predictions.data_rows(predictions.predicted != predictions.y)
    own_classifier = len(fit.theta) > 1
    claimed = (
        predictions.scores[picked] >= fit.model.cut(0.5)
        if own_classifier
        else predictions.predicted == picked
    )
    return predictions.data_rows(claimed != (predictions.y == picked))


def ghosts_of(frame: Frame, style: Theme) -> tuple[list[Ghost], list[Key]]:
    """Rivals, pins and the perceptron's line before its last update, and a legend for them."""
    lead = lead_fit(frame)
    fits = [lead and lead._replace(theta=runner.theta) for runner in frame.runners]
    fits += [pin_fit(pin, frame) for pin in frame.pins]
    shown = [(fit, key) for fit, key in zip(fits, run_keys(frame), strict=True) if fit]
    ghosts = [Ghost(fit, *key[1:]) for fit, key in shown[bool(lead) :]]
    keys = [key for _, key in shown] if ghosts else []
    if lead and frame.step and lead.model.name == "perceptron":
        ghosts.append(Ghost(lead._replace(theta=frame.step[0].theta), tint(style.ink, 0.3), (4, 3)))
    return ghosts, keys
