"""The open experiment as a further page of a lesson."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import tomli_w

from guiapp.core.data.dataset import Dataset
from guiapp.core.data.generators import SHAPES
from guiapp.core.experiment.default_rate import with_default_rates
from guiapp.core.experiment.experiment import Experiment
from guiapp.core.experiment.problem import prepare
from guiapp.core.experiment.setting_table import METHOD_SETTING_NAMES
from guiapp.core.models.params import Params, same_params
from guiapp.core.refusal import Refusal
from guiapp.core.training.history import Column
from guiapp.core.training.timeline import Timeline
from guiapp.core.training.transcript import new_run
from guiapp.document.document import Document
from guiapp.document.pin import Pin
from guiapp.document.view import DEFAULT_VIEW, view_after
from guiapp.files.atomic import replacing
from guiapp.files.lessons.lesson import MAX_POINTS, VERSION, Lesson
from guiapp.files.lessons.reading import parse_lesson, read_source

Table = dict[str, Any]


def add_page(path: Path, document: Document, title: str, text: str, controls: Sequence[str]) -> Lesson:
    """What the file already holds stays byte for byte, and nothing is written that would not open again."""
    if path.exists():
        parse_lesson(old := read_source(path), path)
    else:
        old = tomli_w.dumps({"version": VERSION, "title": path.stem}).encode()
    words = {key: value.strip() for key, value in (("title", title), ("text", text)) if value.strip()}
    page = tomli_w.dumps({"page": words | {"controls": controls} | _scene(document)}, multiline_strings=True)
    added = "\n[[page]]" + page.removeprefix("[page]")  # left alone, a short page would be an inline array
    source = old + added.replace("\n", "\r\n" if b"\r\n" in old else "\n").encode()
    try:
        lesson = parse_lesson(source, path)
    except Refusal as refusal:
        raise Refusal("lesson-not-added", reason=refusal) from None
    with replacing(path) as file:
        file.write(source)
    return lesson


def _scene(document: Document) -> Table:
    """The moment on show. Before the last edit, that has the points and settings of its own time."""
    experiment, reached = document.experiment, {}
    if transcript := document.caught_up().transcript:
        timeline = Timeline.reopen(transcript)
        if timeline.leg is not timeline.legs[-1]:
            experiment = timeline.leg.experiment
        reached = _reaching(experiment, timeline.moments[0].params, timeline.position, timeline.is_solved)
    scene: Table = {"data": _data(experiment.data), "settings": _settings(experiment)} | reached
    usual = view_after(DEFAULT_VIEW, None, experiment)
    scene["view"] = {name: value for name, value in document.view.items() if value != usual[name]}
    scene["pins"] = [_pin(pin) for pin in document.pins]
    return {key: value for key, value in scene.items() if value}


def _pin(pin: Pin) -> Table:
    experiment, step = pin.experiment, int(pin.curve[-1, Column.TICK])
    params = prepare(experiment).carry(pin.params, pin.fit)  # it may have been pinned after an edit
    solved = experiment.method.is_direct and step > 0
    return {"data": _data(experiment.data)} | _reaching(experiment, params or pin.params, step, solved)


def _reaching(experiment: Experiment, params: Params, step: int, solved: bool) -> Table:
    """The run's own start and a step, if replaying them gives θ. After an edit in mid-run, θ is the start.

    Solve does not move from its own result, so it can start there too.
    """
    from_start = {"settings": _settings(experiment), "step": step}
    if not experiment.model_type.has_theta:
        return from_start
    from_theta = {"settings": _settings(experiment) | {"start": params["theta"].ravel().tolist()}}
    if solved:
        return from_theta | {"step": "solve"}
    return from_start if same_params(new_run(experiment).seek(step).params, params) else from_theta


def _settings(experiment: Experiment) -> Table:
    """The defaults in force go in too, so that a later change of one cannot change the page."""
    experiment = with_default_rates(experiment)
    rivals = experiment.runners()[1:]
    keys = (rival.key(name) for rival in rivals for name in rival.settings if name in METHOD_SETTING_NAMES)
    return experiment.values | {key: experiment[key] for key in keys}


def _data(data: Dataset) -> Table | str:
    source = None if data.edited else data.source
    if source and source.key not in SHAPES:
        return source.key
    if len(data) > MAX_POINTS:
        raise Refusal("lesson-points", count=len(data), limit=MAX_POINTS)
    if source:
        return {"name": source.key, "count": source.count, "noise": source.noise, "data_seed": source.seed}
    points = [[*x, data.classes[y]] for x, y in zip(data.x.tolist(), data.y, strict=True)]
    return {"features": data.features, "classes": data.classes, "points": points}
