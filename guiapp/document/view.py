"""How an experiment is being looked at. It is saved with the experiment, but never undone."""

from collections.abc import Mapping
from typing import Any

from guiapp.core.experiment.experiment import Experiment
from guiapp.core.refusal import MAX_CLASSES, MAX_COLUMNS, Refusal
from guiapp.core.settings import Choice, Number, Setting, Several, Switch

View = Mapping[str, Any]

PANELS = ("step", "landscape", "scores", "probe", "model", "race", "points")
TOOLS = ("move", "draw", "spray", "erase", "select")
SPEEDS = ("auto", "1", "3", "10", "100", "1000", "full")  # steps a second
_MOST_FOR_COLUMNS = 8  # features; of more, any two show too little

VIEW_SETTINGS = {
    setting.name: setting
    for setting in (
        Several("columns", (0, 1), Number("columns", 0, 0, MAX_COLUMNS), fewest=2, most=2),
        Switch("components", False),  # the first two principal components in place of the columns
        Switch("standard_axes", False),
        Several("zoom", (), Number("zoom", 0.0), most=4),  # left, right, bottom, top; none fits the points
        Choice("regions", "winner", ("winner", "each", "claims")),
        Number("picked", -1, -1, MAX_CLASSES - 1),  # the class picked out against the rest
        Switch("side_by_side", False),
        Choice("tool", "move", TOOLS),
        Number("pen", 0, 0, MAX_CLASSES - 1),  # the class of new points
        Switch("refit", False),
        Switch("log_cost", False),
        Choice("against", "epochs", ("epochs", "evaluations", "seconds")),
        Switch("log_race", True),  # runners finish orders of magnitude apart
        Choice("speed", "auto", SPEEDS),
        Choice("panel", "step", PANELS),
        Several("kept", ("panel",), Setting("kept", ""), most=100),  # when presenting: it, and settings
        Several("probe", (), Number("probe", 0.0), most=MAX_COLUMNS),  # a typed point, in the data's units
        # Two parameters; none follows the path.
        Several("landscape", (), Number("landscape", 0, 0, 10**6), most=2),
    )
}
DEFAULT_VIEW: View = {name: setting.default for name, setting in VIEW_SETTINGS.items()}


def changed_view(view: View, /, **changes: Any) -> View:
    for name in changes.keys() - VIEW_SETTINGS.keys():
        raise Refusal("unknown-setting", setting=name)
    return {**view, **{name: VIEW_SETTINGS[name].read(value) for name, value in changes.items()}}


def view_after(view: View, old: Experiment | None, new: Experiment) -> View:
    """The changes of view that an edit brings with it. With no old experiment, a first view."""
    data, changes = new.data, dict[str, Any]()
    if old is None or data.origin != old.data.origin:
        changes |= {"zoom": ()}
    if old is None or data.features != old.data.features:
        components = len(data.features) > _MOST_FOR_COLUMNS
        changes |= {"columns": (0, 1), "components": components, "standard_axes": False, "probe": ()}
    if old is None or len(data.classes) != len(old.data.classes):
        changes |= {"picked": -1, "pen": max(0, min(view["pen"], len(data.classes) - 1))}
    if old is None or new.shape != old.shape:
        changes |= {"landscape": ()}
    # w can be drawn only in training's units.
    units = [e["standardize"] if e and e.model_type.draws_weight_vector else None for e in (old, new)]
    if units[0] != units[1] or (changes and units[1]):
        changes |= {"standard_axes": bool(units[1]), "zoom": ()}
    return {**view, **changes}
