"""`boundary-lab train`: the texts' values, the traps that learners' programs fall into, and bad options."""

import json

import numpy as np
import pytest
from pytest import approx

from guiapp.cli import main

RAW = "--no-standardize"
BOOK = "--gradient sum --rate 0.001 --epochs 5000"
GRADIENT_METHODS = ["gd", "sgd", "momentum", "adam", "cg", "bfgs", "lbfgs", "newton", "solve"]


@pytest.fixture
def train(qapp, capsys):
    def run(file, options=""):
        assert main(["train", str(file), "--json", *options.split()]) == 0
        out, err = capsys.readouterr()
        assert not err
        return json.loads(out, parse_constant=pytest.fail)

    return run


@pytest.fixture
def table(tmp_path):
    def write(**columns):
        lines = [columns, *zip(*columns.values(), strict=True)]
        path = tmp_path / "table.csv"
        path.write_text("".join(",".join(map(str, line)) + "\n" for line in lines), encoding="utf-8")
        return path

    return write


def chances(report):
    return [answer["probability"] for answer in report["predictions"]]


def verdicts(report):
    return [answer["class"] for answer in report["predictions"]]


@pytest.mark.parametrize(
    "options", [f"--model perceptron {RAW} --no-bias --epochs 10", "--recipe book-perceptron --start zeros"]
)
def test_the_books_perceptron(train, shared, options):
    report = train(shared / "reference/images1.csv", f"{options} --predict 200,100 --predict 100,200")
    assert (report["theta"], report["updates"], report["status"]) == ([613, -640], 10, "converged")
    assert (verdicts(report), chances(report), report["cost"]) == (["1", "-1"], [None, None], None)


def test_the_books_logistic_regression(train, shared):
    report = train(shared / "reference/images2.csv", f"{BOOK} --predict 200,100 --predict 100,200")
    assert report["theta"] == approx([-0.303781, 4.550431, -3.396597], abs=5e-7)
    assert chances(report) == approx([0.917209, 0.029622], abs=5e-7)
    assert (report["epochs"], report["status"], report["findings"]) == (5000, "no-minimum", ["separable"])


def test_the_books_curved_boundary(train, shared):
    report = train(shared / "reference/data3.csv", f"{BOOK} --terms x1,x2,x1^2")
    assert report["theta"] == approx([-2.581351, 1.538550, -3.933081, 2.427290], abs=5e-7)
    assert report["terms"] == ["1", "x1", "x2", "x1^2"]


@pytest.mark.parametrize(
    ("start", "cost", "gradient", "rounding"),
    [("zeros", 0.693, [-0.1, -12.0092, -11.2628], 5e-5), ("-24,0.2,0.2", 0.218, [0.043, 2.566, 2.647], 5e-4)],
)
def test_the_courses_cost_and_gradient(train, shared, start, cost, gradient, rounding):
    report = train(shared / "reference/ex2data1.txt", f"{RAW} --epochs 0 --start {start}")
    assert (report["cost"], report["gradient"]) == (approx(cost, abs=5e-4), approx(gradient, abs=rounding))


@pytest.mark.parametrize("options", ["--recipe course", "--optimizer solve"])
def test_the_courses_optimum(train, shared, options):
    report = train(shared / "reference/ex2data1.txt", f"{options} --predict 45,85")
    assert report["theta_raw"] == approx([-25.161, 0.206, 0.201], abs=5e-4)
    assert [report["cost"], *chances(report), report["accuracy"]] == approx([0.203, 0.776, 0.89], abs=5e-4)


def test_the_courses_regularised_chips(train, shared):
    chips, options = shared / "reference/ex2data2.txt", f"{RAW} --degree 6"
    report = train(chips, f"{options} --l2 10 --epochs 0 --start {','.join('1' * 28)}")
    assert report["cost"] == approx(3.16, abs=5e-3)
    assert report["gradient"][:5] == approx([0.3460, 0.1614, 0.1948, 0.2269, 0.0922], abs=5e-5)
    assert train(chips, f"{options} --recipe course --l2 1")["accuracy"] == approx(0.831, abs=5e-4)


def test_the_text_report(qapp, capsys, table):
    words = ["train", str(table(x=[-1, 1], y=["no", "yes"])), RAW, "--epochs", "0", "--predict", "3"]
    assert main(words) == 0
    expected = {"Cost J(θ): 0.6931472", "Gradient ∇J(θ): 0, -0.5", "Prediction: yes, P = 0.5"}
    assert expected < set(capsys.readouterr().out.splitlines())


def test_a_far_point_drags_least_squares(train, table):
    x, y = [0, 1, 2, 3, 4, 5], [0, 0, 0, 1, 1, 1]
    for far, crossing, verdict in (False, 2.5, "1"), (True, 3.333, "0"):
        report = train(table(x=x + [20] * far, y=y + [1] * far), "--model least-squares --predict 3")
        bias, slope = report["theta_raw"]
        assert ((0.5 - bias) / slope, verdicts(report)) == (approx(crossing, abs=5e-4), [verdict])


def test_a_line_set_by_hand(train, table):
    points = "--predict 3,0 --predict 0,3 --predict 1.6,1.6"
    report = train(table(a=[0, 4], b=[1, 3], y=[0, 1]), f"{RAW} --epochs 0 --start -3,1,1 {points}")
    assert (chances(report), verdicts(report)) == (approx([0.5, 0.5, 0.55], abs=5e-4), ["1"] * 3)


@pytest.mark.parametrize(("y", "cost"), [([0, 1], 4.25e-18), ([1, 0], 40)])
def test_costs_and_probabilities_are_not_clipped(train, table, y, cost):
    report = train(table(x=[-40, 40], y=y), f"{RAW} --epochs 0 --start 0,1 --predict -1000 --predict 1000")
    assert (report["cost"], chances(report)) == (approx(cost, rel=1e-3, abs=0), [0, 1])


@pytest.mark.parametrize("optimizer", GRADIENT_METHODS)
def test_separable_classes_never_converge(train, table, optimizer):
    report = train(table(x=[1, 2, 3, 4], y=[0, 0, 1, 1]), f"--optimizer {optimizer}")
    assert (report["status"], report["findings"], report["accuracy"]) == ("no-minimum", ["separable"], 1)


def test_a_constant_column_is_named_and_a_tiny_one_is_ordinary(train, table, capsys):
    file = table(same=[0.1] * 3, tiny=[1e-20, 2e-20, 3e-20], y=[0, 1, 1])
    report = train(file, "--l2 1 --features same,tiny")
    assert (report["findings"], report["theta"][1]) == (["constant-feature"], 0)
    assert main(["train", str(file), "--features", "same,tiny"]) == 0
    assert "“same” never changes" in capsys.readouterr().out
    assert report["theta"][::2] == approx(train(table(x=[1, 2, 3], y=[0, 1, 1]), "--l2 1")["theta"])


def test_unscaled_features(train, table):
    file = table(x=[100, 200, 300, 400], y=[0, 1, 0, 1])
    assert train(file, f"{RAW} --rate 0.1")["findings"][0] == "unscaled-features"
    report = train(file, "--rate 0.1 --predict 250")
    assert [report["cost"], *report["theta_raw"], *chances(report)] == approx(
        [0.586872, -2.270461, 0.009082, 0.5], abs=1e-6
    )
    assert report["findings"] == []


def test_divergence_ends_on_finite_numbers(train, table):
    report = train(table(x=[-1, 1], y=[0, 1]), "--rate 1 --l2 10")
    assert (report["status"], report["findings"]) == ("diverged", ["rate-too-high"])
    assert np.isfinite([report["cost"], *report["theta"], *report["gradient"]]).all()


def test_the_bias_is_not_penalised(train, table):
    report = train(
        table(x=[1, 2, 3, 4], y=[0, 1, 1, 1]), "--l2 1e6 --optimizer solve --predict 1 --predict 4"
    )
    assert chances(report) == approx([0.75, 0.75], abs=1e-5)


@pytest.mark.parametrize("labels", [("1", "2"), ("-1", "1"), ("no", "yes"), ("9", "10")])
def test_any_two_labels_give_the_same_fit(train, table, labels):
    x, y = [1, 2, 3, 4, 5], [0, 1, 0, 1, 1]
    expected = train(table(x=x, y=y))["theta"]
    file = table(x=x, y=[labels[k] for k in y])
    report = train(file, "--predict 5")
    assert (report["theta"], report["positive"], verdicts(report)) == (expected, labels[1], [labels[1]])
    switched = train(file, f"--positive {labels[0]} --predict 5")
    assert (switched["positive"], verdicts(switched)) == (labels[0], [labels[1]])
    assert chances(switched)[0] == approx(1 - chances(report)[0])


def test_what_the_perceptron_lacks(train, table):
    options = f"--model perceptron {RAW} --no-bias"
    assert train(table(a=[1, 2, 3, 4], b=[1, 2, 3, 4], y=[-1, -1, 1, 1]), options)["findings"] == [
        "needs-bias"
    ]
    assert train(table(a=[0, 1, 0, 1], b=[0, 1, 1, 0], y=[-1, -1, 1, 1]), options)["findings"] == [
        "not-separable"
    ]


@pytest.mark.parametrize("model", ["perceptron", "least-squares", "logistic", "softmax", "network"])
def test_more_than_two_classes(train, model):
    report = train("--data=iris", f"--model {model} --test-share 0.2 --predict 5.1,3.5,1.4,0.2")
    assert (report["positive"], len(report["classes"])) == (None, 3)
    assert verdicts(report) == report["classes"][:1] and report["test_accuracy"] > 0.6
    assert report["theta_raw"] is None if model == "network" else np.shape(report["theta_raw"]) == (3, 5)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--rate fast", "fast"),
        ("--rate 0", "rate"),
        ("--rate nan", "nan"),
        ("--l2 -1", "l2"),
        ("--epochs 1.5", "whole"),
        ("--degree 11", "degree"),
        ("--test-share 1", "test"),
        ("--model oracle", "oracle"),
        ("--optimizer fminunc", "fminunc"),
        ("--model perceptron --optimizer gd", "perceptron"),
        ("--model perceptron --l2 1", "l2"),
        ("--model network --optimizer newton", "convex"),
        ("--model network --start zeros", "zeros"),
        ("--model network --layers 64", "layers"),
        ("--cost squared --optimizer solve", "convex"),
        ("--optimizer bfgs --rate 0.1", "rate"),
        ("--optimizer adam --gradient sum", "gradient"),
        ("--terms x3", "x3"),
        ("--terms 1", "term"),
        ("--start 1,2", "3 parameters"),
        ("--start 1e300,1e300,1e300 --l2 1", "too large"),
        ("--predict 1", "2 features"),
        ("--predict 1,x", "“x”"),
        ("--model bowl --predict 1,2", "predict"),
        ("--label b --threshold 0.3", "two classes"),
        ("--positive maybe", "maybe"),
        ("--label nowhere", "nowhere"),
        ("--colour red", "--colour"),
    ],
)
def test_bad_options_get_one_sentence(qapp, capsys, table, options, cause):
    try:
        code = main(["train", str(table(a=[1, 2, 3], b=[2, 1, 4], y=[0, 1, 1])), *options.split()])
    except SystemExit as stop:
        code = stop.code
    out, err = capsys.readouterr()
    assert (code, out, err.count("\n")) == (2, "", 1) and cause in err


def test_a_surface_needs_no_data_and_reports_none(train):
    report = train("--model=bowl", "--optimizer bfgs")
    assert report["theta"] == approx([5, 5])
    assert {report[field] for field in ("rows", "label", "classes", "positive", "terms", "accuracy")} == {
        None
    }


@pytest.mark.parametrize("spelling", ["-1", "-1.00", "−１"])
def test_the_positive_class_may_be_spelt_as_in_a_table(train, table, spelling):
    assert train(table(x=[1, 2, 3], y=[-1, 1, -1]), f"--positive {spelling}")["positive"] == "-1"


def test_data_that_cannot_be_trained_on_gets_a_sentence(qapp, capsys, table):
    cats = str(table(x=[1, 2], y=["cat", "cat"]))
    for words, cause in (
        ([cats, "--label", "y"], "cat"),
        (["--data=blank"], "no points"),
        (["gone.csv"], "gone.csv"),
    ):
        assert main(["train", *words]) == 2
        assert cause in capsys.readouterr().err
