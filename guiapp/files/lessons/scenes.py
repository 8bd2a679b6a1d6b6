"""The keys of a page that set up its experiment."""

import math

import numpy as np

from guiapp.core.data.dataset import Dataset
from guiapp.core.experiment.experiment import Experiment
from guiapp.core.methods import DIRECT_METHOD
from guiapp.core.refusal import MAX_CLASSES, MAX_COLUMNS
from guiapp.core.settings import Number
from guiapp.document.pin import MAX_PINS
from guiapp.document.view import DEFAULT_VIEW, VIEW_SETTINGS, View, view_after
from guiapp.files.builtin import GENERATOR_SETTINGS, PRESETS, builtin_data
from guiapp.files.lessons.entries import Entry
from guiapp.files.lessons.lesson import MAX_POINTS, Scene, Step
from guiapp.files.view_fit import misfits

SCENE_KEYS = ("data", "settings", "view", "step", "pins")
LONGEST_NAME = 200
_NAMED_STEPS: dict[str, Step] = {"end": math.inf, "solve": "solve"}


def read_scene(page: Entry, before: Scene | None) -> Scene:
    """Without data of its own, a page has the data, settings and view of the page before."""
    if before and not any(page[key] for key in SCENE_KEYS):
        return before
    before = None if page["data"] else before
    old = before.experiment if before else None
    experiment = _experiment(page, old)
    view = _view(
        page["view"], view_after(before.view if before else DEFAULT_VIEW, old, experiment), experiment
    )
    pins = []
    for pin in page["pins"].items(0, MAX_PINS):
        pin.table(("data", "settings", "step"))
        same_points = pin["data"] and pin["data"].value == page["data"].value  # so that their costs compare
        pinned = _experiment(pin, experiment, experiment.data if same_points else None).but(rivals=())
        pins.append((pinned, _step(pin["step"], pinned)))
    return Scene(experiment, view, _step(page["step"], experiment), tuple(pins))


def _experiment(entry: Entry, old: Experiment | None, data: Dataset | None = None) -> Experiment:
    """`data` is the entry's own, if that has been read already."""
    base = (
        old
        if old and not entry["data"]
        else Experiment(_data(entry["data"].needed()) if data is None else data)
    )
    settings = entry["settings"].table()
    if "data" in settings or "self" in settings:  # `but` would take these for its own arguments
        raise entry["settings"].mistake("unknown-setting", setting="data" if "data" in settings else "self")
    with entry["settings"].blamed():
        return base.but(**settings)


def _data(entry: Entry) -> Dataset:
    if isinstance(entry.value, str):
        return builtin_data(entry.one_of(PRESETS))
    if not entry["name"]:
        return _own_points(entry)
    generator = {setting.name: setting for setting in GENERATOR_SETTINGS}
    generator["count"] = Number("count", 0, 4, MAX_POINTS)
    given = entry.table(("name", *generator)).keys() - {"name"}
    return builtin_data(entry["name"].one_of(PRESETS), **{n: entry[n].read(generator[n]) for n in given})


def _own_points(entry: Entry) -> Dataset:
    entry.table(("features", "classes", "points"))
    features = _names(entry["features"], 1, MAX_COLUMNS) if entry["features"] else ("x₁", "x₂")
    classes = _names(entry["classes"].needed(), 1, MAX_CLASSES)
    x, y, number = [], [], Number("x", 0.0)
    for point in entry["points"].needed().items(0, MAX_POINTS):
        row = point.value
        if not isinstance(row, list) or len(row) != len(features) + 1:
            raise point.mistake("lesson-point", features=len(features))
        if str(row[-1]).strip() not in classes:
            raise point.mistake("unknown-class", name=row[-1], classes=", ".join(classes))
        with point.blamed():
            x.append([number.read(value) for value in row[:-1]])
        y.append(classes.index(str(row[-1]).strip()))
    places = np.array(x, float).reshape(-1, len(features))
    return Dataset(places, np.array(y, np.int8), features, classes, name=entry.file)


def _names(entry: Entry, fewest: int, most: int) -> tuple[str, ...]:
    names = tuple(item.string(LONGEST_NAME) for item in entry.items(fewest, most))
    if len(set(names)) < len(names):
        raise entry.mistake("lesson-same-names")
    return names


def _view(entry: Entry, base: View, experiment: Experiment) -> View:
    view = {**base, **{name: entry[name].read(VIEW_SETTINGS[name]) for name in entry.table(VIEW_SETTINGS)}}
    for name in misfits(view, experiment):
        if entry[name]:
            raise entry[name].mistake("lesson-view")
    return view


def _step(entry: Entry, experiment: Experiment) -> Step:
    if not isinstance(entry.value, str):
        return entry.read(Number("step", 0, 0, 10**9)) if entry else 0
    objection = experiment.objection(DIRECT_METHOD.name)
    if entry.value == "solve" and objection:
        raise entry.mistake(objection.code, **objection.facts)
    return _NAMED_STEPS[entry.one_of(_NAMED_STEPS)]
