"""The Scores panel, through the mouse and the keyboard."""

import gc
import weakref

import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from sklearn import metrics

LEFT = Qt.MouseButton.LeftButton
SCORES = {"panel": "scores"}


def caught_up(app, panel="scores"):
    app.settle()
    app.until(lambda: app.find(f"{panel}Panel").frame is app.frame)
    return app.frame.runners[0].predictions


def middle(app, *cell):
    return app.find("confusion").box(*cell).center().toPoint()


def test_the_figures_on_screen_are_scikit_learns(lab):
    app = lab("exams", view=SCORES)
    app.type("test_shareField", 0.3)
    app.act("solve")
    verdict = caught_up(app)
    assert verdict.is_test.sum() == 30
    for key, among in ("training", ~verdict.is_test), ("test", verdict.is_test):
        y, predicted = verdict.y[among], verdict.predicted[among]
        for name in "Accuracy", "Precision", "Recall", "F1":
            expected = getattr(metrics, f"{name.lower()}_score")(y, predicted)
            assert float(app.find(key + name).text().rstrip(" %")) == pytest.approx(100 * expected, abs=0.051)
        assert app.find(f"{key}Area").text() == f"{metrics.roc_auc_score(y, verdict.scores[0, among]):.3f}"
        app.press(f"{key}Rows")
        assert (app.find("confusion").counts == metrics.confusion_matrix(y, predicted)).all()


def test_one_drag_of_the_threshold_moves_everything_and_is_one_undo(lab):
    app = lab("exams", view=SCORES)
    app.act("solve")
    verdict, slider, picture = caught_up(app), app.find("threshold"), app.picture()
    before = app.find("roc").reports[0].rocs[0].point
    QTest.mousePress(slider, LEFT, pos=slider.rect().center())
    for share in 0.6, 0.75, 0.9:
        QTest.mouseMove(slider, QPoint(round(share * slider.width()), 8))
    QTest.mouseRelease(slider, LEFT)
    caught_up(app)
    threshold = app.bench.experiment["threshold"]
    counts = metrics.confusion_matrix(verdict.y, 1 / (1 + np.exp(-verdict.scores[0])) >= threshold)
    assert threshold > 0.85 and (app.find("confusion").counts == counts).all()
    assert app.find("roc").reports[0].rocs[0].point == tuple(counts[:, 1] / counts.sum(axis=1)) != before
    assert (app.picture() != picture).any()
    app.bench.set_view(panel="probe")
    caught_up(app, "probe")
    assert app.find("sigmoid").curves.cut == pytest.approx(np.log(threshold / (1 - threshold)))
    app.act("undo")
    assert app.bench.experiment["threshold"] == 0.5


def test_a_cell_lights_its_points_and_a_click_selects_them(lab):
    app = lab("iris", view=SCORES)
    app.act("solve")
    verdict, matrix = caught_up(app), app.find("confusion")
    rows = np.flatnonzero((verdict.y == 1) & (verdict.predicted == 2)).tolist()
    app.hover(middle(app, 1, 2), matrix)
    assert rows and app.bench.lit.tolist() == rows and not len(app.bench.selection)
    app.drag(middle(app, 1, 2), plot=matrix)
    app.hover(QPoint(3, 3), matrix)
    assert app.bench.selection.tolist() == rows and not len(app.bench.lit)
    assert not app.find("threshold").isVisible()


def test_a_cells_caption_leaves_its_count_in_sight(lab):
    app = lab("iris", view=SCORES)
    caught_up(app)
    matrix = app.find("confusion")
    for cell in (0, 0), (2, 2):
        app.hover(QPoint(3, 3), matrix)
        left, top, right, bottom = matrix.box(*cell).toRect().adjusted(4, 4, -4, -4).getCoords()
        plain = app.picture(matrix)
        app.hover(middle(app, *cell), matrix)
        changed = app.picture(matrix) != plain
        assert changed.any() and not changed[top:bottom, left:right].any()


def test_cells_are_reached_and_selected_by_keyboard(lab):
    app = lab("iris", view=SCORES)
    app.act("solve")
    verdict, matrix, position, keys = caught_up(app), app.find("confusion"), app.frame.position, Qt.Key

    def press(*pressed):
        for key in pressed:
            QTest.keyClick(app.window.focusWidget(), key)
        app.settle()

    app.find("trainingRows").setFocus()
    press(keys.Key_Tab)
    assert matrix.hasFocus() and app.bench.lit.tolist() == list(range(50))
    press(keys.Key_Left, keys.Key_Down, *[keys.Key_Right] * 3)
    rows = np.flatnonzero((verdict.y == 1) & (verdict.predicted == 2)).tolist()
    assert rows and app.bench.lit.tolist() == rows and not len(app.bench.selection)
    press(keys.Key_Space, keys.Key_Tab)
    assert app.bench.selection.tolist() == rows and not len(app.bench.lit) and not matrix.hasFocus()
    assert app.frame.position == position


@pytest.mark.parametrize("panel", ["scores", "probe"])
def test_a_hidden_panel_does_not_keep_old_rows_in_memory(lab, panel):
    app = lab("exams", view={"panel": panel})
    caught_up(app, panel)
    verdict = weakref.ref(app.frame.runners[0].predictions)
    app.bench.set_view(panel="points")
    app.until(lambda: not app.find(f"{panel}Panel").isVisible())
    app.choose("data", "moons")
    gc.collect()
    assert verdict() is None
    app.bench.set_view(panel=panel)
    caught_up(app, panel)


def test_rows_from_before_an_edit_are_not_selected(lab):
    app = lab("exams", view=SCORES)
    app.act("step", "step")
    app.bench.edit_data("delete", lambda data: data.without(np.arange(50)))
    app.bench.seek(1)
    caught_up(app)
    assert app.find("confusion").counts.sum() == 100
    app.drag(middle(app, 0, 0), plot=app.find("confusion"))
    assert not len(app.bench.selection) and "edited" in app.message


def test_a_sample_says_so_yet_a_click_selects_every_row(lab):
    y = np.arange(60_000) % 2
    app = lab((y + np.random.default_rng(0).random(len(y)) / 9, y), view=SCORES, rate=1e-9, start=[0, 1])
    app.bench.set_view(speed="1")
    app.bench.play()
    app.until(lambda: "sample" in app.find("scoresNote").text())
    app.drag(middle(app, 1, 1), plot=app.find("confusion"), settle=False)
    app.until(lambda: len(app.bench.selection) == 30_000)
    app.bench.pause()
    caught_up(app)
    assert app.find("confusion").counts.sum() == 60_000 and "sample" not in app.find("scoresNote").text()


@pytest.mark.parametrize("panel", ["scores", "probe"])
def test_every_kind_of_frame_is_drawn_or_explained(lab, panel):
    y = np.arange(100) % 50
    app = lab((np.column_stack([y, y % 7]) * 1e300, y), view={"panel": panel, "probe": (1e308, -1e308)})
    view = app.find(f"{panel}Panel")
    for settings in {"model": "softmax", "rivals": ["adam"]}, {"model": "perceptron"}, {"model": "network"}:
        assert app.bench.change(**settings)
        caught_up(app, panel)
        assert not view.grab().isNull() and view.frame.experiment["model"] == settings["model"]
    excuse = view.findChild(type(app.find("placeholder")), "placeholder")
    app.bench.edit_data("delete", lambda data: data.without(data.y > 0))
    app.until(lambda: excuse.isVisible() and "second class" in excuse.text())
    app.bench.change(model="bowl")
    app.until(lambda: "surface" in excuse.text())
