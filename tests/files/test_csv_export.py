import csv
from dataclasses import replace
from threading import Event

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.special import expit, softmax

from guiapp.core.cancel import Cancelled, cancellable
from guiapp.core.data.dataset import Dataset
from guiapp.core.experiment.experiment import Experiment
from guiapp.core.settings import Effect
from guiapp.core.training.history import CURVE_POINTS
from guiapp.core.training.timeline import Timeline
from guiapp.files.builtin import builtin_data
from guiapp.files.csv_export import write_history, write_points, write_predictions
from guiapp.files.tables import read_table

DATA = Dataset(np.array([[0.1, 3], [2, 2], [1e-7, 10]]), np.array([0, 1, 1]), ("宽", "高"), ("no", "yes"))
THETA = np.array([[-3.0, 1, 1]])


@pytest.fixture(scope="module")
def path(tmp_path_factory):
    return tmp_path_factory.mktemp("csv") / "out.csv"


def columns(path):
    assert path.read_bytes().startswith(b"\xef\xbb\xbf")
    with path.open(encoding="utf-8-sig", newline="") as file:
        return {name: cells for name, *cells in zip(*csv.reader(file), strict=True)}


def floats(cells):
    return np.array(cells, float)


def fit_of(data, theta=THETA, **settings):
    """θ is in the data's own units."""
    experiment = Experiment(data).but(**settings)
    return replace(experiment.build_model().fit(None, {"theta": theta}), threshold=experiment.threshold)


def points(path, data, theta=THETA, **settings):
    write_points(path, data, fit_of(data, theta, **settings), np.arange(len(data)) == 1)
    return columns(path)


def test_points_carry_their_predictions(path):
    table = points(path, DATA, threshold=0.7, positive=0)
    assert list(table) == ["宽", "高", "y", "set", "predicted", "score of no", "probability of no"]
    assert (table["高"], table["y"]) == (["3", "2", "10"], ["no", "yes", "yes"])
    assert (table["set"], table["predicted"]) == (["train", "test", "train"], ["yes", "no", "no"])
    np.testing.assert_allclose(floats(table["probability of no"]), expit(DATA.x.sum(1) - 3), rtol=1e-14)


def test_each_of_many_classes_has_a_score_and_a_probability(path):
    data, weights = builtin_data("digits"), np.random.default_rng(0).normal(0, 0.02, (10, 64))
    table = points(path, data, weights.reshape(1, -1), model="softmax", bias=False)
    expected = softmax(data.x @ weights.T, axis=1)
    np.testing.assert_allclose(floats([table[f"probability of {k}"] for k in range(10)]).T, expected)
    np.testing.assert_array_equal(floats(table["predicted"]), expected.argmax(axis=1))


def test_the_perceptron_has_no_probabilities(path):
    assert list(points(path, DATA, model="perceptron"))[-2:] == ["predicted", "score of yes"]


@given(st.lists(st.floats(allow_nan=False, allow_infinity=False), min_size=6, max_size=6))
def test_every_digit_is_kept(path, values):
    table = points(path, replace(DATA, x=np.reshape(values, (3, 2))))
    assert floats([table["宽"], table["高"]]).T.ravel().tolist() == values


@pytest.mark.parametrize("name", ["=1+1", "+x", "@x", "-1+1", " =x", "\t1", '=a,"b"\nc', "＝1"])
def test_no_name_is_a_formula(path, name):
    table = points(path, replace(DATA, features=(name, "b"), classes=(name, "z")))
    assert next(iter(table)) == table["y"][0] == f"'{name}"


@pytest.mark.parametrize("name", ["-1", "+1", "-2.5e3", "nan", "1.0", 'a,"b"\r\nc', "a=b"])
def test_other_names_stay_as_they_are(path, name):
    assert points(path, replace(DATA, classes=(name, "z")))["y"][0] == name


def test_a_column_of_the_data_keeps_its_name(path):
    table = points(path, replace(DATA, label="predicted"))
    assert (table["predicted"][0], table["predicted (2)"][0]) == ("no", "yes")


def test_unreadable_rows_of_a_second_table_stay_without_predictions(path, tmp_path):
    (source := tmp_path / "new.csv").write_text("高,宽\n1,1\n?,5\n4,0.5\n", "utf-8")
    write_predictions(path, source, DATA, fit_of(DATA))
    table = columns(path)
    assert (table["line"], table["宽"], table["高"]) == (["2", "3", "4"], ["1", "5", "0.5"], ["1", "", "4"])
    assert (table["predicted"], table["score of yes"]) == (["no", "", "yes"], ["-1", "", "1.5"])
    assert table["probability of yes"][1] == ""


def test_the_history_has_every_step_though_the_curve_was_thinned(path):
    experiment = Experiment(DATA).but(standardize=False, start="zeros", rate=0.05, epochs=9000)
    timeline, steps = Timeline(experiment), CURVE_POINTS + 101
    timeline.seek(steps)
    timeline.edit(experiment.but(rate=0.01), Effect.CONTINUE)
    timeline.seek(steps + 3)
    assert len(timeline.transcript().legs[0].curves[0]) < steps
    write_history(path, timeline.transcript())

    design, theta, costs = np.c_[np.ones(3), DATA.x], np.zeros(3), []
    for rate in [0.05] * steps + [0] + [0.01] * 4:
        costs.append(np.logaddexp(0, (1 - 2 * DATA.y) * (design @ theta)).mean())
        theta = theta - rate * (expit(design @ theta) - DATA.y) @ design / 3
    table = columns(path)
    assert table["leg"] == ["1"] * (steps + 1) + ["2"] * 4
    assert table["step"] == table["epoch"] == list(map(str, [*range(steps + 1), *range(steps, steps + 4)]))
    np.testing.assert_allclose(floats(table["cost"]), costs, rtol=1e-9)


def test_the_history_of_a_race_has_each_runner_and_class(path):
    timeline = Timeline(Experiment(builtin_data("iris")).but(rivals=["sgd"], test_share=0.2))
    timeline.seek(2)
    write_history(path, timeline.transcript())
    table = columns(path)
    assert table["optimizer"] == ["gd"] * 3 + ["sgd"] * 3
    assert table["updates"] == ["0", "1", "2", "0", "120", "240"]
    by_class = floats([cells for name, cells in table.items() if name.startswith("cost of")])
    np.testing.assert_allclose(by_class.mean(axis=0), floats(table["cost"]))
    assert len(by_class) == 3 and (floats(table["test cost"]) > 0).all()


def test_a_history_too_costly_step_by_step_has_every_epoch_and_can_be_cancelled(tmp_path, monkeypatch):
    timeline = Timeline(Experiment(builtin_data("moons", count=1001)).but(optimizer="sgd", epochs=3))
    timeline.seek(np.inf)
    stop, path = Event(), tmp_path / "history.csv"
    with cancellable(stop, lambda _: stop.set()), pytest.raises(Cancelled):
        write_history(path, timeline.transcript())
    assert not list(tmp_path.iterdir())
    monkeypatch.setattr("guiapp.files.csv_export._REPLAY_ROWS", 1000)
    write_history(path, timeline.transcript())
    epochs = columns(path)["epoch"]
    assert {"0", "1", "2", "3"} < set(epochs) and len(epochs) < 3003


def test_exported_points_open_as_the_data_that_they_were(path):
    data = builtin_data("chips")
    renamed = replace(data, classes=("0", "1"), label="column 3")
    write_points(path, renamed, fit_of(renamed), np.zeros(len(data), bool))
    read = read_table(path).data
    assert (read.features, read.label) == (data.features, "column 3") and (read.y == data.y).all()
