"""The fits in a Frame that can be drawn over its points."""

import numpy as np

from guiapp.core.analysis.predictions import Predictions
from guiapp.core.arrays import Ints
from guiapp.core.models import Fit
from guiapp.ui.canvas.scatter import Ghost
from guiapp.ui.explain import model_explainer
from guiapp.ui.kit.theme import Theme, tint
from guiapp.ui.plotting.painter import Key
from guiapp.ui.plotting.run_names import run_keys
from guiapp.workbench.frame import Frame


def wrong_rows(predictions: Predictions | None, fit: Fit | None, picked: int) -> Ints:
    """With a class picked out, only those on the wrong side of its boundary."""
    if not (predictions and fit):
        return np.arange(0)
    if fit.model.outputs == 1 or picked not in range(fit.model.outputs):
        return predictions.data_rows(predictions.predicted != predictions.y)
    own_classifier = not fit.model.is_joint
    claimed = (
        predictions.scores[picked] >= fit.link.cut() if own_classifier else predictions.predicted == picked
    )
    return predictions.data_rows(claimed != (predictions.y == picked))


def ghosts_of(frame: Frame, style: Theme) -> tuple[list[Ghost], list[Key]]:
    """Rivals, pins and any boundary from before the step, and a legend for them."""
    lead = frame.fit
    fits = [runner.fit for runner in frame.runners] + [
        pin.fit_over(frame.projected.data) for pin in frame.pins
    ]
    shown = [(fit, key) for fit, key in zip(fits, run_keys(frame), strict=True) if fit]
    ghosts = [Ghost(fit, *key[1:]) for fit, key in shown[bool(lead) :]]
    keys = [key for _, key in shown] if ghosts else []
    if lead and frame.step and frame.problem and model_explainer(lead.model).shows_last_boundary:
        before = frame.problem.fit(frame.step[0].params, lead.threshold)
        assert before
        ghosts.append(Ghost(before, tint(style.ink, 0.3), (4, 3)))
    return ghosts, keys
