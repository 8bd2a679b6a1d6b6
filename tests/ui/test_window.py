"""The window as a whole: its form, its looks, and how it fails and closes."""

import gc
import subprocess
import sys
from functools import partial

import numpy as np
import pytest
from PySide6.QtCore import QPoint, QSize, Qt
from PySide6.QtGui import QColor, QScreen
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QLineEdit,
    QListWidget,
    QMenu,
    QMessageBox,
    QSlider,
    QWidget,
)

from guiapp.core.training.run import Run
from guiapp.document.view import PANELS
from guiapp.files.blab import open_document, save_document
from guiapp.ui.kit import theme
from guiapp.ui.shell.app import report_error


def shown(app, name):
    return app.window.form.control(name) is not None


def offered(app, name):
    box = app.find(name)
    return [box.itemData(index) for index in range(box.count())]


def tick(app, name, row):
    items = app.find(name).findChild(QListWidget)
    items.itemClicked.emit(items.item(row))
    app.settle()


def test_only_what_applies_is_shown_or_offered(lab):
    app = lab()
    assert shown(app, "rate") and not shown(app, "layers") and not shown(app, "bias")
    app.press("more")
    app.choose("optimizer", "bfgs")
    assert shown(app, "bias") and not shown(app, "rate")
    app.choose("model", "network")
    assert shown(app, "layers") and "newton" not in offered(app, "optimizer")
    app.choose("model", "perceptron")
    assert offered(app, "optimizer") == ["perceptron"] and not app.find("solve").isEnabled()


def test_single_terms_are_ticked_off(lab):
    app = lab(degree=2)
    tick(app, "termsSetting", 3)
    tick(app, "termsSetting", 4)
    assert app.frame.experiment.terms == ((), (0,), (1,), (0, 0))


def test_a_race_runs_every_rival_from_one_start(lab):
    app = lab(epochs=30)
    tick(app, "rivalsSetting", 4)
    assert np.array_equal(*(runner.theta for runner in app.frame.runners))
    app.act("run")
    for runner in app.frame.runners:
        assert np.array_equal(runner.theta, Run(runner.experiment).seek().theta)


def test_a_slider_drag_is_one_edit(lab):
    app = lab()
    slider = app.find("rateSetting").findChild(QSlider)
    QTest.mousePress(slider, Qt.MouseButton.LeftButton, pos=QPoint(20, 5))
    QTest.mouseMove(slider, QPoint(0, 5))
    QTest.mouseRelease(slider, Qt.MouseButton.LeftButton, pos=QPoint(0, 5))
    assert app.bench.experiment["rate"] == 1e-5 and len(app.bench.history.past) == 1


def test_a_generator_takes_count_noise_and_seed(lab):
    app = lab("moons")
    app.type("countSetting", 50)
    first = app.bench.experiment.data
    app.type("data_seedSetting", 7)
    assert len(first) == len(app.frame.projected.data) == 50 and not np.array_equal(
        first.x, app.frame.projected.data.x
    )
    app.type("countSetting", 2)
    assert "from 4 to" in app.message


def test_a_warning_has_a_button_that_cures_it(lab):
    app = lab(standardize=False, rate=0.1)
    app.act("run")
    assert app.find("banner").property("warning")
    app.press("fix")
    assert not app.find("banner").property("warning") and app.frame.runners[0].cost < 0.24


def test_theme_language_and_hall_keep_the_run(lab):
    app = lab()
    app.act("step", "step")
    frame, appearance = app.frame, app.window.appearance
    for change in partial(appearance.set_theme, "dark"), partial(appearance.set_language, "zh_CN"):
        change()
        app.settle()
    assert app.find("run").text() == "运行" and app.picture()[2, 2].max() < 50
    app.act("present")
    assert not (app.window.menuBar().isVisible() or app.window.form.isVisible()) and theme.current().scale > 1
    QTest.keyClick(app.canvas, Qt.Key.Key_PageDown)
    QTest.keyClick(app.canvas, Qt.Key.Key_Escape)
    app.settle()
    assert app.window.menuBar().isVisible()
    assert app.frame.position == 3 and app.frame.experiment is frame.experiment


def test_rebuilding_leaves_no_widgets_behind(lab):
    app, counts = lab(), []
    for name in "dark", "light", "dark":
        app.window.appearance.set_theme(name)
        app.settle()
        app.find("canvas")
        gc.collect()
        counts.append(len(app.window.findChildren(QWidget)) + len(app.window.findChildren(QMenu)))
    assert counts[0] == counts[2]


@pytest.mark.parametrize("panel", PANELS)
def test_every_control_has_a_name(lab, panel):
    app = lab(view={"panel": panel})
    app.press("more")
    app.act("step")
    for kind in QAbstractButton, QComboBox, QSlider, QLineEdit, QAbstractSpinBox:
        for control in app.window.centralWidget().findChildren(kind):
            inner = isinstance(control.parent(), QAbstractSpinBox) or control.objectName().startswith("qt_")
            if control.isVisible() and not inner:
                assert control.accessibleName() or getattr(control, "text", str)(), control


@pytest.mark.parametrize("look", [theme.LIGHT, theme.DARK])
def test_text_contrast_is_at_least_four_and_a_half(look):
    def luminance(colour):
        channels = np.array(QColor(colour).getRgbF()[:3])
        linear = np.where(channels <= 0.04045, channels / 12.92, ((channels + 0.055) / 1.055) ** 2.4)
        return linear @ (0.2126, 0.7152, 0.0722) + 0.05

    grounds = look.paper, look.surface, look.hover, look.accent_wash, look.caution_wash
    pairs = [
        (text, ground)
        for text in (look.ink, look.muted, look.accent, look.caution, look.good)
        for ground in grounds
    ]
    for pair in [*pairs, (look.on_accent, look.accent), *((colour, look.paper) for colour in look.series)]:
        low, high = sorted(map(luminance, pair))
        assert high / low >= 4.5, pair


@pytest.mark.qt_no_exception_capture
def test_an_unexpected_error_is_logged_and_shown_and_survived(lab, monkeypatch, tmp_path):
    app = lab(view={"tool": "draw"})
    app.drag((50, 50))
    monkeypatch.setattr(sys, "excepthook", partial(report_error, app.window))
    with monkeypatch.context() as patch:
        patch.setattr(Run, "after", lambda *_: 1 / 0)
        app.act("step")
    assert "ZeroDivisionError" in app.message
    assert "1 / 0" in (tmp_path / "state" / "errors.log").read_text(encoding="utf-8")
    app.act("step")
    assert (app.frame.position, len(app.frame.projected.data)) == (1, 101)


@pytest.mark.parametrize(("language", "word"), [("en", "Pause"), ("zh_CN", "暂停")])
def test_closing_in_mid_run_exits_cleanly(tmp_path, language, word):
    script = f"""
import sys
from PySide6.QtCore import QSettings, QStandardPaths
from guiapp.cli import main
from guiapp.ui.shell.window import Window
from guiapp.words.language import preferences
QSettings.setPath(QSettings.IniFormat, QSettings.UserScope, {str(tmp_path)!r})
QStandardPaths.writableLocation = lambda kind: {str(tmp_path)!r}
preferences().setValue("language", {language!r})
def show(window):
    window.setVisible(True)
    window.commands["run"].changed.connect(lambda: print(ascii(window.commands["run"].text())))
    window.workbench.framed.connect(lambda: window.workbench.frame.position > 1000 and window.close())
Window.show_on_screen = show
sys.exit(main("--data exams --rate 1e-9 --epochs 1000000000 --run".split()))
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, encoding="utf-8", timeout=60)
    assert done.returncode == 0 and "Traceback" not in done.stderr and ascii(word) in done.stdout


def test_a_class_can_be_renamed_while_a_surface_hides_the_canvas(lab):
    app = lab(model="bowl")
    app.window.appearance.set_theme("dark")
    app.settle()
    app.find("classes").rename(1)
    app.type("className", "in")
    assert app.bench.experiment.data.classes == ("rejected", "in")


def test_the_race_panel_leaves_no_widget_without_a_parent(lab):
    def orphans():
        return [w for w in QApplication.topLevelWidgets() if isinstance(w, QLineEdit)]

    app = lab(optimizer="bfgs", view={"panel": "race"})
    assert app.find("statusCell").isVisible() and not orphans()


def test_the_data_selector_may_be_rebuilt_while_its_question_is_open(lab, monkeypatch):
    app = lab(view={"tool": "draw"})
    app.drag((50, 50))
    selector, signalling = app.find("data"), []

    def answer(box):
        assert not signalling  # so that the selector is not deleted in mid-signal
        app.window.appearance.set_theme("dark")
        app.settle()
        app.find("data")
        return QMessageBox.StandardButton.Discard

    monkeypatch.setattr(QMessageBox, "exec", answer)
    signalling.append(True)
    selector.setCurrentIndex(selector.findData("xor"))
    signalling.clear()
    app.until(lambda: app.frame.projected.data.source.key == "xor")


@pytest.mark.parametrize(
    ("room", "size"), [((1920, 1040), (1280, 720)), ((3840, 2160), (2560, 1440)), ((1280, 672), None)]
)
def test_the_first_window_suits_its_screen(lab, monkeypatch, room, size):
    window = lab().window
    window.hide()
    monkeypatch.setattr(QScreen, "availableSize", lambda _: QSize(*room))
    window.show_on_screen()
    assert window.isMaximized() == (size is None)
    normal = window.normalGeometry().size().toTuple()
    assert normal == size if size else normal[0] < room[0] and normal[1] < room[1] - 30


@pytest.mark.qt_no_exception_capture
@pytest.mark.parametrize(
    "where", ["guiapp.core.training.run.Run.after", "guiapp.core.data.design.Design._expand"]
)
def test_running_out_of_memory_gets_a_sentence_and_loses_no_run(lab, monkeypatch, where):
    app = lab()
    app.act("step")
    monkeypatch.setattr(sys, "excepthook", partial(report_error, app.window))
    with monkeypatch.context() as patch:
        patch.setattr(where, lambda *_: bytearray(2**62))
        app.act("step") if "Run" in where else app.type("degreeSetting", 3)
    assert "not enough memory" in app.message
    app.act("undo")
    assert app.frame.position == 1


def test_dropped_legs_are_told_of_and_their_epochs_still_count(lab, monkeypatch, tmp_path):
    monkeypatch.setattr("guiapp.core.training.timeline._PAST_DATA_BYTES", 4000)
    app = lab()
    for _ in range(6):
        app.bench.edit_data("erase", lambda data: data.without([0]))
        app.act("step", "step")
    assert app.find("epoch").value() == 12 and "before epoch 8 has been dropped" in app.message
    save_document(app.bench.document(), tmp_path / "a.blab")
    assert open_document(tmp_path / "a.blab").timeline().epoch == 12
