import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QLineEdit

from guiapp.ui.kit.page import Page, Text


@pytest.fixture
def model_lab(lab):
    def start(source="exams", **settings):
        app = lab(source, view={"panel": "model"}, **settings)
        app.until(lambda: app.window.findChild(QLineEdit, "theta"))
        return app

    return start


def paste(app, text):
    field = app.find("theta")
    field.setFocus()
    field.selectAll()
    QApplication.clipboard().setText(text)
    field.paste()
    QTest.keyClick(field, Qt.Key.Key_Return)
    app.settle()


def scores(app, *points):
    return app.frame.fit.scores(np.array(points, float))


def formula_becomes(app, text):
    app.until(lambda: app.find("model.score").text().replace("\xa0", " ") == text, 5)


@pytest.mark.parametrize("text", ["(−3, 1, 1)", "theta = [-3; 1; 1]", "-3 1 1"])
def test_the_courses_theta_typed_in_raw_units_gives_its_line(model_lab, text):
    app = model_lab()
    app.choose("units", False)
    paste(app, text)
    assert scores(app, (3, 0), (0, 3), (1.6, 1.6))[0] == pytest.approx([0, 0, 0.2], abs=1e-9)
    formula_becomes(app, "θ·x = −3 + 1 x₁ + 1 x₂")


def test_theta_is_in_trainings_units_until_others_are_chosen(model_lab):
    app = model_lab()
    assert app.find("units").currentText() == "Standardised"
    paste(app, "0.5, 2, -1")
    assert app.theta.tolist() == [[0.5, 2, -1]]
    formula_becomes(app, "θ·x = 0.5000 + 2 x₁ − 1 x₂")
    assert app.find("neuronPlot").inputs == [("1", 0.5), ("x₁", 2), ("x₂", -1)]
    app.act("step", "step")
    paste(app, "0.5, 2, -1")
    assert app.frame.position == 0


def test_standardised_values_for_a_raw_model(model_lab):
    app = model_lab(standardize=False)
    app.choose("units", True)
    paste(app, "1, 2, 3")
    x = app.bench.experiment.data.x
    assert scores(app, *x)[0] == pytest.approx(1 + (x - x.mean(0)) / x.std(0) @ [2, 3])


def test_raw_values_hold_when_the_cursor_stands_before_an_edit_of_the_data(model_lab):
    app = model_lab(degree=6)
    app.act("step", "step")
    app.bench.edit_data("add", lambda data: data.added(np.array([[150.0, 10.0]]), 1))
    app.act("back")
    app.choose("units", False)
    paste(app, "-3, 1, 1" + ", 0" * 25)
    assert scores(app, (3, 0), (50, 50))[0] == pytest.approx([0, 97], abs=1e-9)


def test_values_that_the_terms_cannot_express_are_refused(model_lab):
    app = model_lab(bias=False)
    app.choose("units", False)
    before, mean = app.theta, app.bench.experiment.data.x.mean(0)
    paste(app, "-3, 1, 1")
    assert "cannot express" in app.message and (app.theta == before).all()
    paste(app, f"{-mean.sum()}, 1, 1")
    assert scores(app, (0, 0))[0] == pytest.approx(-mean.sum())


@pytest.mark.parametrize(
    ("text", "cause"), [("1, 2", "has 2 values"), ("1, b, 3", "“b”"), ("1, nan, 3", "“nan”")]
)
def test_bad_text_is_named_and_changes_nothing(model_lab, text, cause):
    app = model_lab()
    before = app.bench.experiment
    paste(app, text)
    assert cause in app.message and app.bench.experiment is before


def test_editing_one_value_of_one_class_keeps_every_other_digit(model_lab):
    app = model_lab("three")
    app.choose("modelClass", 1)
    wanted = app.theta.copy()
    wanted[1, 0] = 7
    paste(app, "7," + app.find("theta").text().partition(",")[2])
    assert (app.theta == wanted).all()


def test_what_is_being_typed_survives_training(model_lab):
    app = model_lab()
    field, formula = app.find("theta"), app.find("model.score").text()
    field.setFocus()
    field.selectAll()
    QTest.keyClicks(field, "1, 2")
    app.bench.seek(50)
    app.until(lambda: app.find("model.score").text() != formula)
    assert field.text() == "1, 2"


def test_each_thumbnail_is_its_neurons_response_over_the_canvas(model_lab):
    app = model_lab("moons", layers=(3, 2))
    app.bench.set_view(zoom=(-2, 3, -1, 4))
    x, theta, plot = app.bench.experiment.data.x, app.theta[0], app.find("networkPlot")
    corners = (np.array([(-2, 4), (3, -1)]) - x.mean(0)) / x.std(0)
    wanted = np.tanh(corners @ theta[:6].reshape(3, 2).T + theta[6:9]).T
    app.until(lambda: np.allclose(plot.responses[1][:, [0, -1], [0, -1]], wanted), 5)
    assert [len(layer) for layer in plot.responses] == [2, 3, 2, 1]
    plain = app.picture(plot)
    app.hover(QPoint(*plot._layout(plot.mapping.area)[1][1][0].astype(int).tolist()), plot)
    assert (app.picture(plot) != plain).any(axis=2).sum() > 3000


def test_a_network_too_wide_to_draw_whole_says_so(model_lab):
    app = model_lab("digits", model="network")
    assert len(app.find("networkPlot").responses[0]) == 32 and "first 32" in app.find("model.cut").text()
    app.choose("data", "moons")
    app.until(lambda: not app.find("model.cut").isVisible(), 5)


def test_digits_are_pictures_of_the_weights(model_lab):
    app = model_lab("digits")
    plot = app.find("digitsPlot")
    assert (plot.pictures == app.theta[:, 1:].reshape(10, 8, 8)).all()
    app.drag((2.5, -1.7), plot=plot)
    assert app.find("modelClass").currentText() == "7"


@pytest.mark.parametrize(
    ("source", "settings", "name"),
    [
        ("exams", {"model": "valley"}, "model.idle"),
        ("spirals", {"layers": (32,) * 6}, "networkPlot"),
        ("digits", {"model": "network", "activation": "relu"}, "networkPlot"),
        ("tumours", {"model": "network", "activation": "sigmoid"}, "networkPlot"),
        ("iris", {"degree": 10, "model": "softmax"}, "neuronPlot"),
        (([[1e300, 1], [-1e300, 1], [0, 1]], [0, 1, 0]), {"degree": 3}, "neuronPlot"),
    ],
)
def test_unusual_models_are_drawn_and_then_give_way(model_lab, source, settings, name):
    app = model_lab(source, **settings)
    app.choose("units", False)
    app.act("step")
    app.find("modelPanel").grab()
    assert app.find(name).isVisible()
    app.bench.edit_data("erase", lambda data: data.without(np.arange(len(data))))
    app.bench.change(model="logistic")
    app.until(lambda: not app.find("theta").isVisible(), 5)
    assert "something to train" in app.find("model.idle").text()


def test_text_that_grows_gets_its_height_after_the_page_has_changed(qtbot):
    qtbot.addWidget(page := Page("page"))
    page.resize(300, 400)
    page.show()
    for blocks in {"a": "short"}, {"b": "other"}, {"a": "short"}, {"a": "many words " * 20}:
        page.set({key: Text(text) for key, text in blocks.items()})
        QApplication.processEvents()
    text = page.findChild(QLabel, "page.a")
    assert text.height() >= text.heightForWidth(text.width()) > 30
