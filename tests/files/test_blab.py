import io
import json
import subprocess
import sys
from dataclasses import replace
from pathlib import Path
from threading import Event

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from guiapp.core.cancel import Cancelled, cancellable
from guiapp.core.data.dataset import Dataset
from guiapp.core.experiment.experiment import Experiment
from guiapp.core.experiment.setting_table import SETTINGS
from guiapp.core.models import TRAINABLES
from guiapp.core.refusal import Refusal
from guiapp.core.settings import Effect
from guiapp.core.training.history import CURVE_POINTS
from guiapp.core.training.timeline import Timeline
from guiapp.document.document import Document
from guiapp.document.pin import Pin
from guiapp.document.view import DEFAULT_VIEW, changed_view
from guiapp.files.blab import open_document, save_document
from guiapp.files.blab.archive import VERSION
from guiapp.files.builtin import builtin_experiment
from guiapp.files.tables import Options, read_table
from tests.files.blabs import VERSION_1, assert_same, assert_same_data, refusal_of, rewritten, without_run


def pinned(timeline):
    run, moment = timeline.leg.runs[0], timeline.moments[0]
    return Pin(run.experiment, moment.params, run.fit(moment), run.whole_curve(), run.costs(moment)[0])


@pytest.fixture(scope="module")
def scratch(tmp_path_factory):
    return tmp_path_factory.mktemp("blab") / "实验.blab"


@st.composite
def documents(draw):
    random = np.random.default_rng(draw(st.integers(0, 999)))
    features = tuple(draw(st.lists(st.text(), min_size=1, max_size=3, unique=True)))
    classes = tuple(draw(st.lists(st.text(min_size=1), min_size=2, max_size=3, unique=True)))
    y = (np.arange(24) % len(classes)).astype(np.int8)
    indicators = {features[0]: (draw(st.text()), "a")} if draw(st.booleans()) else {}
    x = random.normal(size=(24, len(features)))
    data = Dataset(x, y, features, classes, draw(st.text()), draw(st.text()), indicators=indicators)
    experiment = Experiment(data).but(model=draw(st.sampled_from(list(TRAINABLES))))
    methods = draw(st.lists(st.sampled_from(experiment.optimizers()), min_size=1, max_size=2))
    share = draw(st.sampled_from([0, 0.25]))
    experiment = experiment.but(optimizer=methods[0], rivals=methods[1:], test_share=share)
    timeline, pins = Timeline(experiment), []
    edits = (
        lambda d: d,
        lambda d: d.added(random.normal(size=(2, len(features))), 1),
        lambda d: d.without(np.array([len(d) - 1, 3])),
        lambda d: d.moved(np.array([2]), random.normal(size=len(features))),
        lambda d: d.relabelled(np.array([5]), 0),
    )
    for edit in draw(st.lists(st.sampled_from(edits), max_size=3)):
        timeline.seek(timeline.position + draw(st.integers(0, 4)))
        pins += [pinned(timeline)] * draw(st.integers(0, 1))
        experiment = experiment.but(edit(experiment.data))
        timeline.edit(experiment, Effect.CONTINUE)
    timeline.seek(timeline.position + 5)
    timeline.seek(draw(st.integers(0, timeline.length)))
    view = changed_view(DEFAULT_VIEW, log_cost=draw(st.booleans()), zoom=(-1, 0.1, 2, 3e9))
    return Document(experiment, timeline.transcript(), tuple(pins), view)


@given(documents())
def test_a_document_comes_back_whole_and_replays_to_its_own_numbers(scratch, document):
    save_document(document, scratch)
    opened = open_document(scratch)
    assert_same(opened, document)
    timeline = Timeline.reopen(opened.transcript)
    timeline.seek(0 if opened.transcript.position else 1)
    timeline.seek(opened.transcript.position)
    for ours, theirs in zip(timeline.moments, document.transcript.moments, strict=True):
        np.testing.assert_equal(ours.params, theirs.params)


@pytest.mark.parametrize("key", ["blank", "moons", "images", "digits"])
def test_built_in_experiments_need_no_timeline(scratch, key):
    save_document(document := Document(builtin_experiment(key)), scratch)
    assert_same(open_document(scratch), document)


def test_a_diverged_run_and_a_solve_are_saved(scratch):
    experiment = builtin_experiment("exams").but(rate=1e12, l2=10)
    timeline = Timeline(experiment)
    timeline.seek(np.inf)
    assert timeline.moments[0].parts[0].status == "diverged"
    pin = pinned(timeline)
    timeline.solve(experiment)
    save_document(document := Document(experiment, timeline.transcript(), (pin,)), scratch)
    assert_same(open_document(scratch), document)


def test_a_full_curve_can_be_reopened_extended_and_saved_again(scratch):
    timeline = Timeline(experiment := builtin_experiment("exams").but(rate=1e-4, epochs=20_000))
    for position in range(2 * CURVE_POINTS - 1, 2 * CURVE_POINTS + 3):
        timeline.seek(position)
        save_document(Document(experiment, timeline.transcript()), scratch)
        timeline = Timeline.reopen(open_document(scratch).transcript)
        assert timeline.position == timeline.length == position


def test_edits_of_a_large_table_cost_only_their_rows(scratch):
    random = np.random.default_rng(0)
    data = Dataset(random.random((80_000, 2)), random.integers(0, 2, 80_000, np.int8), ("a", "b"), ("0", "1"))
    timeline = Timeline(experiment := Experiment(data))
    for row in range(4):
        timeline.seek(timeline.position + 1)
        experiment = experiment.but(experiment.data.without(np.array([row])).added(np.ones((1, 2)), 1))
        timeline.edit(experiment, Effect.CONTINUE)
    save_document(document := Document(experiment, timeline.transcript()), scratch)
    assert scratch.stat().st_size < 1.1 * data.x.nbytes
    assert_same(open_document(scratch), document)


def test_a_changed_default_does_not_change_a_saved_experiment(scratch, monkeypatch):
    experiment = builtin_experiment("exams").but(rivals=["adam"])
    save_document(Document(experiment), scratch)
    before = [runner.values for runner in experiment.runners()]
    for key, default in {"gd.rate": 7.0, "adam.rate": 7.0, "standardize": False, "optimizer": "cg"}.items():
        monkeypatch.setitem(SETTINGS, key, replace(SETTINGS[key], default=default))
    assert Experiment(experiment.data)["standardize"] is False
    assert [runner.values for runner in open_document(scratch).experiment.runners()] == before


def test_the_version_1_file_shows_its_numbers_and_replays():
    document = open_document(VERSION_1)
    data, transcript = document.experiment.data, document.transcript
    assert (data.features, data.classes, data.label) == (("宽度", "高度"), ("纵向", "横向"), "形状")
    assert [len(leg.experiment.data) for leg in transcript.legs] == [6, 7, 7]
    assert [leg.length for leg in transcript.legs] == [20, 10, 30]
    assert (transcript.position, document.view["log_cost"], document.experiment["rivals"]) == (
        45,
        True,
        ("adam",),
    )
    assert document.pins[0].experiment.data is transcript.legs[0].experiment.data

    # Plain gradient descent on raw features, through the added point and the change of rate.
    design, theta = np.c_[np.ones(7), data.x], np.zeros(3)
    for rows, rate, steps in (6, 0.1, 20), (7, 0.1, 10), (7, 0.02, 15):
        for _ in range(steps):
            errors = 1 / (1 + np.exp(-design[:rows] @ theta)) - data.y[:rows]
            theta = theta - rate * errors @ design[:rows] / rows
        if rows == 6:
            np.testing.assert_allclose(document.pins[0].params["theta"][0], theta, rtol=1e-12)
    cost = np.logaddexp(0, (1 - 2 * data.y) * (design @ theta)).mean()
    np.testing.assert_allclose(transcript.moments[0].theta[0], theta, rtol=1e-12)
    assert transcript.moments[0].parts[0].cost == pytest.approx(cost, rel=1e-12)

    timeline = Timeline.reopen(transcript)
    timeline.seek(3)
    timeline.seek(45)
    for replayed, stored in zip(timeline.moments, transcript.moments, strict=True):
        np.testing.assert_allclose(replayed.theta, stored.theta, rtol=1e-10)


@given(st.integers(0, VERSION_1.stat().st_size - 1))
def test_a_truncated_file_is_called_incomplete(scratch, length):
    scratch.write_bytes(VERSION_1.read_bytes()[:length])
    assert refusal_of(scratch) == "blab-incomplete"


def test_a_changed_byte_is_reported_or_changes_nothing(scratch):
    whole, document, random = VERSION_1.read_bytes(), open_document(VERSION_1), np.random.default_rng(1)
    refused = 0
    for place in random.integers(0, len(whole), 150):
        scratch.write_bytes(
            whole[:place] + bytes([whole[place] ^ random.integers(1, 256)]) + whole[place + 1 :]
        )
        try:
            opened = open_document(scratch)
        except Refusal as refusal:
            refused += refusal.code.startswith("blab-")
        else:
            refused += opened.run_damaged
            assert_same(*(without_run(d) if opened.run_damaged else d for d in (opened, document)))
    assert refused > 75


@given(st.data(), st.sampled_from([None, -1, 10**30, 0.5, "x", [], {}, True, float("nan")]))
def test_a_manifest_with_a_wrong_value_is_refused_or_usable(scratch, choices, value):
    def spoil(node, _):
        while True:
            key = choices.draw(st.sampled_from(list(node) if isinstance(node, dict) else range(len(node))))
            if not (isinstance(node[key], dict | list) and node[key]):
                node[key] = value
                return
            node = node[key]

    try:
        document = open_document(rewritten(scratch, spoil))
    except Refusal as refusal:
        assert refusal.code.startswith("blab-")
    else:
        timeline = document.timeline()
        timeline.seek(50)
        assert timeline.position == 50


def array_change(kind, change):
    def apply(_, arrays):
        name = next(name for name in arrays if name.endswith(f"-{kind}.npy"))
        arrays[name] = change(arrays[name])

    return apply


@pytest.mark.parametrize(
    ("change", "code"),
    [
        (lambda m, _: m.update(version=VERSION + 1, datasets=None), "blab-newer"),
        (lambda m, _: m.update(format="other"), "blab-foreign"),
        (lambda m, _: m["datasets"][0].update(rows=10_000_001), "blab-too-large"),
        (lambda m, _: m["datasets"][0].update(classes=list(map(str, range(51)))), "blab-too-large"),
        (lambda m, _: m["experiments"][m["current"]]["chosen"].update({"gd.rate": -1}), "blab-damaged"),
        (
            lambda m, _: m["experiments"][m["current"]]["chosen"].update(optimizer="perceptron"),
            "blab-damaged",
        ),
        (lambda _, arrays: arrays.popitem(), "blab-damaged"),
        (array_change("x", lambda x: x * np.nan), "blab-damaged"),
        (array_change("x", lambda x: x.astype(object)), "blab-damaged"),
        (array_change("y", lambda y: y + 1), "blab-damaged"),
        (array_change("ids", lambda ids: ids + 10**12), "blab-damaged"),
        (array_change("spread", lambda spread: 0 * spread), "blab-damaged"),
    ],
)
def test_each_fault_is_named(scratch, change, code):
    assert refusal_of(rewritten(scratch, change)) == code


@pytest.mark.parametrize(
    ("change", "position", "length", "keeps_theta"),
    [
        (lambda m, _: m["timeline"].update(position=44), 60, 60, True),
        (lambda m, _: m["timeline"]["moments"][0].update(tick=99), 60, 60, True),
        (array_change("curve", lambda curve: curve[::-1]), 0, 0, True),
        (lambda m, _: m["experiments"][1]["chosen"].update({"gd.rate": -1}), 0, 0, True),
        (array_change("theta", lambda theta: theta[:, 1:]), 0, 60, False),
        (lambda m, _: m.update(timeline="?"), 0, 0, False),
        (lambda m, _: m.pop("timeline"), 0, 0, False),
    ],
)
def test_a_bad_timeline_gives_up_the_rest_and_what_it_can(scratch, change, position, length, keeps_theta):
    sound, opened = open_document(VERSION_1), open_document(rewritten(scratch, change))
    assert opened.run_damaged and not sound.run_damaged
    assert_same(without_run(opened), without_run(sound))
    timeline = opened.timeline()
    assert (timeline.position, timeline.length) == (position, length)
    assert np.array_equal(timeline.moments[0].theta, sound.transcript.moments[0].theta) == keeps_theta
    save_document(opened, scratch)
    assert not open_document(scratch).run_damaged


def test_a_file_saved_with_its_cursor_past_the_epoch_limit_opens_on_the_theta_that_was_shown():
    path = VERSION_1.with_name("cursor_past_limit.blab")  # written by 1.0.1
    with np.load(path) as file:
        theta = file[json.loads(file["experiment.json"])["timeline"]["moments"][0]["theta"]]
    document = open_document(path)
    assert (len(document.experiment.data), document.experiment["epochs"], len(document.pins)) == (100, 25, 1)
    assert np.array_equal(document.transcript.moments[0].theta, theta) and document.transcript.length == 25


def test_an_edit_that_the_run_has_yet_to_take_is_saved_with_the_run(scratch):
    timeline = Timeline(experiment := builtin_experiment("exams"))
    timeline.seek(10)
    edited = experiment.but(experiment.data.without(np.array([0])))
    save_document(Document(edited, timeline.transcript()), scratch)
    legs = open_document(scratch).transcript.legs
    assert [(leg.length, len(leg.experiment.data)) for leg in legs] == [(10, 100), (0, 99)]


def test_a_view_that_does_not_fit_takes_its_defaults(scratch):
    wrong = {"columns": [0, 9], "pen": 7, "zoom": [1], "panel": "gone", "unknown": 1}
    view = open_document(rewritten(scratch, lambda m, _: m["view"].update(wrong))).view
    assert view == {**DEFAULT_VIEW, "log_cost": True}


def test_what_could_not_be_opened_is_not_saved(scratch, monkeypatch):
    document = open_document(VERSION_1)
    monkeypatch.setattr("guiapp.files.blab.archive.MAX_FILE_BYTES", 5000)
    assert refusal_of(VERSION_1) == "blab-too-large"
    with pytest.raises(Refusal, match="save-too-large"):
        save_document(document, scratch)


def test_other_files_are_told_apart(tmp_path):
    np.savez(buffer := io.BytesIO(), x=np.ones(3))
    for content in b"x,y\n1,2\n", buffer.getvalue():
        (path := tmp_path / "other.blab").write_bytes(content)
        assert refusal_of(path) == "blab-foreign"
    assert refusal_of(tmp_path) == "blab-foreign"
    assert refusal_of(tmp_path / "absent.blab") == "blab-absent"


def test_opening_and_saving_can_be_cancelled(tmp_path):
    document, stop = Document(builtin_experiment("exams")), Event()
    with cancellable(stop, lambda _: stop.set()), pytest.raises(Cancelled):
        save_document(document, tmp_path / "new.blab")
    assert not list(tmp_path.iterdir())
    with cancellable(stop), pytest.raises(Cancelled):
        open_document(VERSION_1)


SAVE_UNTIL_KILLED = """
import sys, threading
from pathlib import Path
from guiapp.core.cancel import cancellable
from guiapp.document.document import Document
from guiapp.files.blab import save_document
from guiapp.files.builtin import builtin_experiment

def wait_to_be_killed(share):
    if share > float(sys.argv[2]):
        print(flush=True)
        sys.stdin.read()

with cancellable(threading.Event(), wait_to_be_killed):
    save_document(Document(builtin_experiment("blobs", count=600_000)), Path(sys.argv[1]))
wait_to_be_killed(2)
"""


@pytest.mark.parametrize(("share", "rows"), [(0.3, 7), (1, 600_000)])
def test_a_process_killed_in_mid_save_leaves_a_whole_file(tmp_path, share, rows):
    (path := tmp_path / "work.blab").write_bytes(VERSION_1.read_bytes())
    command = [sys.executable, "-c", SAVE_UNTIL_KILLED, str(path), str(share)]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, cwd=Path(__file__).parents[2]) as process:
        assert process.stdout.readline()
        process.kill()
    assert max(file.stat().st_size for file in tmp_path.iterdir()) > 1_000_000
    assert len(open_document(path).experiment.data) == rows


def test_a_table_with_a_text_feature_of_two_values_opens_again(tmp_path):
    table = "age,sex,fate\n30,m,0\n40,f,1\n50,m,1\n20,f,0\n"
    data = read_table(table, Options(features=("age", "sex"))).data
    save_document(Document(Experiment(data)), path := tmp_path / "people.blab")
    assert_same_data(open_document(path).experiment.data, data)
