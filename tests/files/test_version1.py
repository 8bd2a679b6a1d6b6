"""Files across releases: those that 1.0.1 saved, and those that a later release might.

`version1/` was written by release 1.0.1, and `shown.json` is what its window showed. Never regenerate them.
"""

import json
import re
from pathlib import Path

import numpy as np
import pytest

from guiapp.core.analysis.predictions import predict_rows
from guiapp.core.refusal import Refusal
from guiapp.core.training.history import Column
from guiapp.files.blab import open_document, save_document
from guiapp.files.lessons import read_lesson
from guiapp.files.lessons.writing import add_page
from guiapp.words import explain
from tests.files.blabs import assert_same, refusal_of, rewritten, without_run

FOLDER = Path(__file__).with_name("version1")
FILES = json.loads((FOLDER / "shown.json").read_text(encoding="utf-8"))
PAGES = FILES.pop("lesson")
GUIDE = Path(__file__).parents[2] / "docs" / "experiment-files.md"

STORED = {"rel": 0, "abs": 0}
WORKED_OUT = {"rel": 1e-8, "abs": 1e-11}  # another processor rounds differently


@pytest.fixture(params=[1, 2], ids="version {}".format)
def file_of(request, tmp_path):
    """A file of 1.0.1 as it is, or else opened and saved again."""

    def find(name):
        path = FOLDER / f"{name}.blab"
        if request.param == 2:
            save_document(open_document(path), path := tmp_path / path.name)
        with np.load(path) as file:
            assert json.loads(file["experiment.json"])["version"] == request.param
        return path

    return find


def assert_settings(experiment, shown):
    assert json.loads(json.dumps(experiment.values)) == shown


def assert_cursor(timeline, shown, tolerance):
    assert timeline.position == shown["position"]
    for run, moment, runner in zip(timeline.leg.runs, timeline.moments, shown["runners"], strict=True):
        assert moment.theta.ravel().tolist() == pytest.approx(runner["theta"], **tolerance)
        assert run.row_at(moment)[Column.COST] == pytest.approx(runner["cost"], **tolerance)
        accuracies = [None, None]
        if fit := run.fit(moment):
            predictions = predict_rows(fit, run.experiment.data, run.problem.design.is_test)
            tested = predictions.accuracy(test=True) if predictions.is_test.any() else None
            accuracies = [predictions.accuracy(), tested]
        assert accuracies == [runner["accuracy"], runner["test_accuracy"]]


def assert_pins(pins, shown, tolerance):
    for pin, expected in zip(pins, shown, strict=True):
        assert pin.params["theta"].ravel().tolist() == pytest.approx(expected["theta"], **tolerance)
        assert pin.cost == pytest.approx(expected["cost"], **tolerance)
        scores = pin.fit.scores(pin.experiment.data.x[:3]).ravel().tolist()
        assert scores == pytest.approx(expected["first_scores"], **WORKED_OUT)


def test_every_file_has_its_numbers():
    assert {path.stem for path in FOLDER.glob("*.blab")} == FILES.keys()


@pytest.mark.parametrize("name", FILES)
def test_a_file_shows_what_it_showed_and_replays(name, file_of):
    document, shown = open_document(file_of(name)), FILES[name]
    data = document.experiment.data
    assert not document.run_damaged
    assert [len(data), list(data.features), list(data.classes)] == [
        shown[key] for key in ("rows", "features", "classes")
    ]
    assert_settings(document.experiment, shown["settings"])
    assert_pins(document.pins, shown["pins"], STORED)
    timeline, position = document.timeline(), shown["saved"]["position"]
    assert_cursor(timeline, shown["saved"], STORED)
    timeline.seek(position // 2)
    assert_cursor(timeline, shown["rewound"], WORKED_OUT)
    timeline.seek(position + 2)
    assert_cursor(timeline, shown["onwards"], WORKED_OUT)


@pytest.mark.parametrize("name", FILES)
def test_saving_a_file_again_loses_nothing(name, tmp_path):
    save_document(document := open_document(FOLDER / f"{name}.blab"), path := tmp_path / "again.blab")
    assert_same(open_document(path), document)


def test_the_settings_of_models_that_were_not_in_use_are_kept(file_of):
    document = open_document(file_of("pins"))
    network = document.experiment.but(model="network")
    assert (network["layers"], network["activation"]) == ((5,), "sigmoid")
    assert [pin.experiment["cost"] for pin in document.pins[1:3]] == ["squared", "cross-entropy"]


@pytest.mark.parametrize("way", ["as it is", "saved as an experiment", "added to a lesson"])
@pytest.mark.parametrize("index", range(len(PAGES)))
def test_a_page_of_the_lesson_shows_what_it_showed(index, way, tmp_path):
    lesson, shown = read_lesson(FOLDER / "lesson.blesson"), PAGES[index]
    page, document = lesson.pages[index], lesson.document(index)
    assert len(lesson.pages) == len(PAGES)
    assert (page.title["en"], list(page.controls)) == (shown["title"], shown["controls"])
    if way == "saved as an experiment":
        save_document(document, path := tmp_path / "page.blab")
        document = open_document(path)
        assert not document.run_damaged
    elif way == "added to a lesson":
        document = add_page(tmp_path / "new.blesson", document, "Title", "Text", []).document(0)
    settings, saved = shown["settings"], shown["saved"]
    if shown["title"] == "Own points":  # 1.0.1 wrote the θ in its window as this page's start, with no step
        settings, saved = settings | {"start": saved["runners"][0]["theta"]}, saved | {"position": 0}
    assert_settings(document.experiment, settings)
    assert_pins(document.pins, shown["pins"], WORKED_OUT)
    assert_cursor(document.timeline(), saved, WORKED_OUT)


def test_the_guides_snippet_reads_theta(file_of, tmp_path, monkeypatch):
    (snippet,) = re.findall("```python\n(.*?)```", GUIDE.read_text(encoding="utf-8"), re.DOTALL)
    (tmp_path / "work.blab").write_bytes(file_of("race").read_bytes())
    monkeypatch.chdir(tmp_path)
    exec(snippet, names := {})
    assert names["theta"].tolist() == [FILES["race"]["saved"]["runners"][0]["theta"]]


def experiment_of(manifest, holder):
    index = {
        "current": lambda: manifest["current"],
        "pin": lambda: manifest["pins"][0]["experiment"],
        "earlier leg": lambda: manifest["timeline"]["legs"][0]["experiment"],
    }[holder]()
    assert (index == manifest["current"]) == (holder == "current")
    return manifest["experiments"][index]


@pytest.mark.parametrize(
    ("name", "holder"), [("pins", "current"), ("pins", "pin"), ("edited_timeline", "earlier leg")]
)
@pytest.mark.parametrize("part", ["chosen", "defaults"])
@pytest.mark.parametrize(
    ("key", "value", "unknown"),
    [
        ("model", "forest", "forest"),
        ("optimizer", "annealing", "annealing"),
        ("rivals", ["adam", "annealing"], "annealing"),
        ("network.activation", "swish", "swish"),
        ("start", "orthogonal", "orthogonal"),
        ("whiten", True, "whiten"),
        ("gd.decay", 0.5, "gd.decay"),
    ],
)
def test_what_a_later_release_added_is_not_called_damage(
    name, holder, part, key, value, unknown, file_of, tmp_path
):
    def change(manifest, _):
        experiment_of(manifest, holder)[part][key] = value

    with pytest.raises(Refusal) as raised:
        open_document(rewritten(tmp_path / "later.blab", change, file_of(name)))
    said = explain(raised.value)
    assert raised.value.code == "blab-unknown"
    assert "“later.blab” is from a newer version" in said and f"“{unknown}”" in said


@pytest.mark.parametrize(
    "chosen", [{"model": 7}, {"rivals": [7]}, {"rivals": 7}, {"degree": "high"}], ids=str
)
def test_a_value_that_no_release_would_write_is_damage(chosen, file_of, tmp_path):
    def change(manifest, _):
        experiment_of(manifest, "current")["chosen"].update(chosen)

    assert refusal_of(rewritten(tmp_path / "spoilt.blab", change, file_of("race"))) == "blab-damaged"


def first_leg(manifest):
    return manifest["timeline"]["legs"][0]


DAMAGE = {
    "timeline of text": lambda m: m.update(timeline="?"),
    "timeline as a list": lambda m: m.update(timeline=[]),
    "no legs": lambda m: m["timeline"].pop("legs"),
    "null leg": lambda m: m["timeline"]["legs"].insert(1, None),
    "no starts": lambda m: first_leg(m).pop("starts"),
    "null starts": lambda m: first_leg(m).update(starts=None),
    "absent start": lambda m: first_leg(m).update(starts=["arrays/gone.npy"]),
    "no theta": lambda m: m["timeline"]["moments"][0].pop("theta"),
    "null settings": lambda m: experiment_of(m, "earlier leg").update(chosen=None),
    "no defaults": lambda m: experiment_of(m, "earlier leg").pop("defaults"),
    "null rivals": lambda m: experiment_of(m, "earlier leg")["defaults"].update(rivals=None),
    "null experiment": lambda m: m["experiments"].__setitem__(first_leg(m)["experiment"], None),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_timeline_costs_only_the_timeline(damage, file_of, tmp_path):
    source = file_of("edited_timeline")
    opened = open_document(rewritten(tmp_path / "spoilt.blab", lambda m, _: DAMAGE[damage](m), source))
    assert opened.run_damaged and len(opened.experiment.data) == FILES["edited_timeline"]["rows"]
    assert_same(without_run(opened), without_run(open_document(source)))


@pytest.mark.parametrize("name", ["pins", "edited_timeline"])
def test_further_keys_and_arrays_are_ignored(name, file_of, tmp_path):
    def change(manifest, arrays):
        timeline = manifest["timeline"]
        entries = [manifest, manifest["view"], timeline, *timeline["legs"], *timeline["moments"]]
        entries += [part for moment in timeline["moments"] for part in moment["parts"]]
        entries += [start for leg in timeline["legs"] for start in leg["starts"] if isinstance(start, dict)]
        for entry in *entries, *manifest["datasets"], *manifest["experiments"], *manifest["pins"]:
            entry["novelty"] = "arrays/novelty.npy"
        arrays["arrays/novelty.npy"] = np.ones(3)

    source = file_of(name)
    opened = open_document(rewritten(tmp_path / "more.blab", change, source))
    assert not opened.run_damaged
    assert_same(opened, open_document(source))
