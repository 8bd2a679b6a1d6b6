"""Whether a view that comes from a file suits its experiment."""

import math

from guiapp.core.experiment.experiment import Experiment
from guiapp.document.view import View


def misfits(view: View, experiment: Experiment) -> list[str]:
    """The names of the view's settings that do not."""
    features, classes, zoom = len(experiment.data.features), len(experiment.data.classes), view["zoom"]
    fits = {
        "columns": max(view["columns"]) < max(2, features) and len(set(view["columns"])) == 2,
        "zoom": not zoom or (len(zoom) == 4 and zoom[0] < zoom[1] and zoom[2] < zoom[3]),
        "picked": view["picked"] < classes,
        "pen": view["pen"] < classes,
        "probe": len(view["probe"]) in (0, features),
        "landscape": max(view["landscape"], default=0) < math.prod(experiment.shape),
    }
    return [name for name, fit in fits.items() if not fit]
