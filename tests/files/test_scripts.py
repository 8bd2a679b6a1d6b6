import re
import shutil
from dataclasses import replace
from threading import Event

import numpy as np
import pytest

from guiapp.core.cancel import Cancelled, cancellable
from guiapp.core.experiment.experiment import Experiment
from guiapp.core.refusal import Refusal
from guiapp.core.settings import Effect
from guiapp.core.training.leg import Leg
from guiapp.core.training.timeline import Timeline
from guiapp.files.builtin import builtin_data, builtin_experiment
from guiapp.files.scripts import write_script
from guiapp.files.scripts.template import TEMPLATES
from guiapp.words import explain
from tests.files.scripts import assert_agrees, exact, printed, run_scripts

AWKWARD = ("a\nraise SystemExit\n%{", '"""\'); exit(3) %}\\', "宽 $data\r\u2028\0 coding: rot13 ...")


def on(key, **settings):
    return Experiment(builtin_data(key)).but(**settings)


def awkward():
    data = builtin_data("exams")
    x = np.c_[data.x, np.full(len(data), 0.1)]
    return Experiment(replace(data, x=x, features=AWKWARD, classes=AWKWARD[:2], label=AWKWARD[0]))


END, THETA = np.inf, ["theta"]
# Each is an experiment and the ticks to export. tests/contract has the plain case of every model and method.
CASES = {
    "book perceptron": (builtin_experiment("images"), END),
    "perceptron cut": (on("exams", model="perceptron", positive=0), 37),
    "perceptron every row": (on("exams", model="perceptron", every_row=True), 130),
    "perceptron at its limit": (on("exams", model="perceptron", epochs=3, test_share=0.2), END),
    "perceptron one-vs-all": (on("iris", model="perceptron"), 25),
    "book logistic": (on("exams", gradient="sum", rate=0.001, epochs=300, start="uniform"), END),
    "threshold": (on("exams", threshold=0.8, positive=0, test_share=0.3, l2=2), 40),
    "terms": (on("chips", terms="x2,x1^2,x1*x2^2", bias=False, l2=1), 30),
    "squared": (on("exams", cost="squared", optimizer="momentum", gradient="sum", rate=0.01), 50),
    "least squares": (builtin_experiment("tumours_far").but(threshold=0.4), END),
    "uneven one-vs-all": (on("iris", l2=30, rate=1, epochs=400), END),
    "sgd": (on("exams", optimizer="sgd", seed=5, l2=1), 1234),
    "ragged batches": (on("iris", optimizer="sgd", batch=32, gradient="sum", rate=0.003, epochs=4), END),
    "no epochs": (on("exams", optimizer="sgd", epochs=0), END),
    "race": (on("exams", optimizer="adam", batch=30, rivals=["gd"]), 6),
    "diverged": (on("exams", rate=100, l2=10), END),
    "softmax": (on("penguins", model="softmax", optimizer="adam", l2=3, test_share=0.2), 40),
    "network": (on("moons", model="network", l2=0.1, threshold=0.7), 30),
    "network relu": (on("iris", model="network", activation="relu", layers=[5], batch=1), 40),
    "network large": (on("three", model="network", activation="sigmoid", layers=[32, 32]), 10),
    "digits": (on("digits", degree=1, l2=1), 3),
    "awkward names": (awkward(), 20),
    "no momentum": (on("exams", optimizer="momentum", beta=0), 5),
    "bowl": (on("blank", model="bowl"), END),
    "rosenbrock": (on("blank", model="rosenbrock", optimizer="newton"), END),
    "course": (on("exams", standardize=False, start="zeros", optimizer="bfgs"), END),
    "chips": (builtin_experiment("chips"), END),
    "conjugate": (on("exams", model="least-squares", optimizer="cg"), END),
    "one-vs-all optimum": (builtin_experiment("iris"), END),
    "softmax optimum": (on("iris", model="softmax", l2=1, optimizer="solve", start="zeros"), END),
    "ill-conditioned": (on("iris", model="least-squares", degree=6, optimizer="solve"), END),
    "no step yet": (on("exams", l2=5), 0),
    "no update yet": (on("iris", model="perceptron"), 0),
    "no batch yet": (on("exams", optimizer="sgd"), 0),
    "search not begun": (builtin_experiment("chips"), 0),
    "search under way": (builtin_experiment("iris"), 3),
    "search at its limit": (on("moons", model="network", optimizer="lbfgs", epochs=5), END),
    "many terms": (on("iris", model="softmax", degree=4, l2=100, optimizer="lbfgs", epochs=9000), END),
}


@pytest.fixture(scope="module", params=["numpy", "octave"])
def outputs(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp(request.param)
    paths = [folder / f"{name}.{'py' if request.param == 'numpy' else 'm'}" for name in CASES]
    for path, (experiment, ticks) in zip(paths, CASES.values(), strict=True):
        write_script(path, Leg(experiment).record(), ticks, request.param)
    return dict(zip(CASES, run_scripts(request.param, dict.fromkeys(paths, THETA)), strict=True))


@pytest.mark.parametrize("name", CASES)
def test_a_script_gives_the_numbers_of_the_app(outputs, name):
    assert_agrees(outputs[name], *CASES[name])


@pytest.mark.parametrize("language", ["numpy", "octave"])
def test_the_last_leg_of_an_edited_timeline_goes_on_from_its_own_start(tmp_path, language):
    timeline = Timeline(experiment := on("exams"))
    timeline.seek(10)
    timeline.edit(experiment.but(experiment.data.added(np.array([[20.0, 99]]), 1)), Effect.CONTINUE)
    timeline.seek(17)
    write_script(path := tmp_path / "leg.txt", timeline.transcript().legs[-1], timeline.tick, language)
    theta = exact(*run_scripts(language, {path: THETA}), "theta")
    np.testing.assert_allclose(theta, timeline.moments[0].theta[0], rtol=1e-10)


@pytest.mark.parametrize(("language", "comment"), [("numpy", "#"), ("octave", "%")])
def test_names_change_nothing_but_comments(tmp_path, language, comment):
    def code(experiment):
        write_script(path := tmp_path / "names", Leg(experiment).record(), 1, language)
        return [line for line in path.read_text("utf-8").splitlines() if not line.startswith(f"{comment} ")]

    plain = replace(awkward().data, features=("a", "b", "c"), classes=("0", "1"), label="y")
    assert code(awkward()) == code(Experiment(plain))


def test_a_script_holds_only_what_its_experiment_needs(tmp_path):
    write_script(path := tmp_path / "book.py", Leg(builtin_experiment("images")).record(), END, "numpy")
    text = path.read_text("utf-8")
    assert not re.search(r"sigm|scipy|lam\b|alpha|Path", text)
    assert len(text.splitlines()) < 60
    assert list(tmp_path.iterdir()) == [path]


def test_a_side_file_never_takes_the_place_of_another(tmp_path):
    (theirs := tmp_path / "it_s_data.csv").write_text("mine")
    leg = Leg(on("penguins")).record()
    for _ in range(2):
        write_script(script := tmp_path / "it's.py", leg, 1, "numpy")
    assert theirs.read_text() == "mine"
    assert {path.name for path in tmp_path.iterdir()} == {"it's.py", "it_s_data.csv", "it_s_data_2.csv"}
    assert '"it_s_data_2.csv"' in script.read_text("utf-8")


def test_a_refused_or_cancelled_export_leaves_nothing(tmp_path, monkeypatch):
    leg, stop = Leg(on("penguins", optimizer="sgd", batch=100)).record(), Event()
    monkeypatch.setattr("guiapp.files.scripts.facts.MAX_ORDERS", 500)
    with pytest.raises(Refusal) as raised:
        write_script(tmp_path / "long.m", leg, 9, "octave")
    assert "numpy" in explain(raised.value)
    with cancellable(stop, lambda _: stop.set()), pytest.raises(Cancelled):
        write_script(tmp_path / "long.py", leg, END, "numpy")
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(("language", "off", "on"), [("numpy", "False", "True"), ("octave", "false", "true")])
def test_a_script_of_an_unfinished_search_can_finish_it(tmp_path, language, off, on):
    leg = Leg(builtin_experiment("iris"))
    write_script(path := tmp_path / "search.txt", leg.record(), 3, language)
    path.write_text(path.read_text("utf-8").replace(f"finish = {off}", f"finish = {on}"), "utf-8")
    optimum = leg.runs[0].seek().cost
    assert printed(*run_scripts(language, {path: ()}), "J") == pytest.approx(optimum, rel=1e-8)


@pytest.fixture
def templates(tmp_path, monkeypatch):
    """A copy of the templates, which a test may spoil."""
    copy = shutil.copytree(TEMPLATES, tmp_path / "templates")
    monkeypatch.setattr("guiapp.files.scripts.template.TEMPLATES", copy)
    return copy


@pytest.mark.parametrize("fragment", ["models/logistic.txt", "methods/gd.txt", "shared/linear.txt"])
def test_a_missing_fragment_raises(tmp_path, templates, fragment):
    (templates / fragment).unlink()
    with pytest.raises(LookupError, match=fragment):
        write_script(tmp_path / "gap.py", Leg(on("penguins")).record(), 1, "numpy")
    assert list(tmp_path.iterdir()) == [templates]


@pytest.mark.parametrize(
    ("fragment", "text", "part"),
    [
        ("models/logistic.txt", "@extends linear_sigmoid", "title"),
        ("models/logistic.txt", "@extends linear\n@part title A\n@language octave\n@part loss", "loss"),
        ("methods/gd.txt", "@extends fixed_rate\n@part method_title B", "move"),
        ("methods/gd.txt", "", "train"),
    ],
)
def test_a_missing_part_raises(tmp_path, templates, fragment, text, part):
    (templates / fragment).write_text(text)
    with pytest.raises(LookupError, match=f"“{part}”"):
        write_script(tmp_path / "gap.py", Leg(on("exams")).record(), 1, "numpy")
