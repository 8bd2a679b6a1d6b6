"""Pictures, GIFs, tables and scripts, from the menu to the file."""

import csv
import re
import runpy
from threading import Event
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image, ImageColor, ImageSequence
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QApplication, QMenu

from guiapp.files import csv_export
from guiapp.ui.file_menu.gif import positions
from guiapp.ui.file_menu.gif_recorder import GifRecorder
from guiapp.ui.kit import theme


@pytest.fixture
def export(user, tmp_path):
    def run(app, command, name):
        user.names.append(tmp_path / name)
        app.act(command)
        app.until(lambda: f"Exported “{name}" in app.message, 15)
        return tmp_path / name

    return run


def pixels(image):
    return np.asarray(image.convert("RGB")).astype(int)


def area_of(picture, colour):
    return (picture == ImageColor.getrgb(colour)).all(axis=2).sum()


def texts(svg):
    return {"".join(node.itertext()).strip() for node in ElementTree.parse(svg).iterfind(".//{*}text")}


def table(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def test_a_png_is_the_canvas_under_a_legend_with_no_marks_of_the_mouse(lab, export):
    app = lab()
    app.act("solve")
    screen = app.picture()
    clean = pixels(image := Image.open(export(app, "export_picture", "clean.png")))
    small = pixels(image.reduce(2))
    legend, plot = np.split(small[:-12, 12:-12], [-len(screen)])
    assert np.abs(plot - screen).mean() < 2
    assert all(area_of(legend, colour) > 20 for colour in theme.current().classes[:2])
    app.act("select_all")
    app.hover(app.bench.experiment.data.x[0])
    assert np.array_equal(pixels(Image.open(export(app, "export_picture", "marked.png"))), clean)
    assert len(app.bench.selection) == 100


def test_an_svg_draws_the_same_picture_and_keeps_names_as_text(lab, export):
    app = lab(([[0, 0], [1, 2], [2, 1], [3, 3]], ["<b>&", "<b>&", "=1", "=1"]))
    png, svg = (export(app, "export_picture", f"plot.{kind}") for kind in ("png", "svg"))
    assert {"<b>&", "=1", "x1", "x2"} <= texts(svg)
    wanted = pixels(Image.open(png))
    image = QImage(wanted.shape[1], len(wanted), QImage.Format.Format_RGBX8888)
    with QPainter(image) as painter:
        QSvgRenderer(str(svg)).render(painter)
    drawn = np.frombuffer(image.constBits(), np.uint8).reshape(len(wanted), -1, 4)[..., :3]
    assert np.abs(drawn - wanted).mean() < 2


def test_a_bare_name_takes_the_kind_chosen(lab, export, user):
    app = lab()
    user.kind = "pdf"
    content = export(app, "export_picture", "plot").with_suffix(".pdf").read_bytes()
    width = float(re.search(rb"/MediaBox \[0 0 ([\d.]+)", content)[1])
    assert width == pytest.approx((app.canvas.width() + 24) * 72 / app.canvas.logicalDpiX(), abs=1)
    assert content.count(b"/Type /Page\n") == 1


def test_every_visible_plot_is_on_the_menu(lab, export):
    app = lab("chips")
    app.act("solve", "pin", "side_by_side")
    menu = app.find("copy_picture_menu", QMenu)
    menu.aboutToShow.emit()
    actions = {action.text()[4:]: action for action in menu.actions()}
    assert "Canvas" not in actions
    for name, widget in ("Side by side", "gallery"), ("Cost curve", "costPlot"):
        actions[name].trigger()
        assert QApplication.clipboard().image().width() == 2 * (app.find(widget).width() + 24)
    accuracy = app.find("accuracy").text()
    assert {"passed", "failed", accuracy} <= texts(export(app, "export_picture", "a.svg"))


@pytest.mark.parametrize("length", [1, 6, 71, 72, 5000, 10**9])
def test_frames_cover_the_run_and_dwell_on_its_start(length):
    chosen = positions(length)
    assert (chosen[0], chosen[-1], len(chosen)) == (0, length, min(length + 1, 72))
    assert chosen == sorted(set(chosen))
    assert length < 5000 or chosen[30] < length / 10


def test_a_gif_has_every_step_and_leaves_the_cursor_alone(lab, export):
    app = lab("images")
    app.act("run", "back")
    frame = app.frame
    gif = Image.open(export(app, "export_gif", "run.gif"))
    frames = [pixels(each) for each in ImageSequence.Iterator(gif)]
    assert len(frames) == frame.length + 1
    assert app.frame is frame
    assert not np.array_equal(frames[0][:, :500], frames[-1][:, :500])
    look = theme.current()
    assert all(area_of(frames[-1], colour) > 100 for colour in (look.paper, *look.classes[:2]))


@pytest.mark.parametrize("leave", [lambda app: app.press("fix"), lambda app: app.window.close()])
def test_a_recording_can_be_given_up(lab, user, tmp_path, monkeypatch, leave):
    app = lab(epochs=200)
    assert not app.find("export_gif").isEnabled()
    app.act("run")
    monkeypatch.setattr(GifRecorder, "_is_drawing", lambda recorder: True)
    user.names, user.answers = [tmp_path / "run.gif"], ["Discard"]
    app.act("export_gif")
    app.until(lambda: "Exporting" in app.message)
    leave(app)
    assert app.find("canvas").window().findChild(GifRecorder) is None  # a running thread would abort here
    assert app.window.workbench.notices.posted is None
    assert not list(tmp_path.glob("*gif*"))


def test_a_recording_never_mixes_two_themes(lab, user, tmp_path):
    app = lab(epochs=200)
    app.act("run")
    user.names = [tmp_path / "run.gif"]
    app.find("export_gif").trigger()
    app.window.appearance.set_theme("dark")
    app.settle()
    assert "not made" in app.message
    assert app.find("canvas").window().findChild(GifRecorder) is None


def test_the_tables_hold_the_moment_on_show(lab, export, user, tmp_path):
    app = lab(epochs=20, standardize=False, rate=1e-4, start="zeros")
    app.act("run", "back")
    x, theta = app.bench.experiment.data.x, app.theta[0]
    scores = [float(row["score of admitted"]) for row in table(export(app, "export_points", "p.csv"))]
    assert scores == pytest.approx(theta[0] + x @ theta[1:])
    history = table(export(app, "export_history", "h.csv"))
    assert (len(history), float(history[0]["cost"])) == (21, pytest.approx(np.log(2)))
    (second := tmp_path / "second.csv").write_text("exam 2 score,exam 1 score\n10,20\n")
    user.names = [second]
    (row,) = table(export(app, "export_predictions", "s.csv"))
    assert float(row["score of admitted"]) == pytest.approx(theta @ [1, 20, 10])
    assert "no prediction" not in app.message
    second.write_text("exam 2 score,exam 1 score\n10,20\n?,5\n7,\n")
    user.names = [second]
    export(app, "export_predictions", "gaps.csv")
    assert "2 of the rows got no prediction, for a missing or unknown value." in app.message


@pytest.mark.parametrize(("commands", "tolerance"), [(["step"] * 3, 1e-9), (["solve"], 1e-3)])
def test_a_script_repeats_the_last_leg(lab, export, commands, tolerance):
    app = lab()
    app.act("step", "step")
    app.bench.change(rate=0.5)
    app.act(*commands)
    theta = runpy.run_path(str(export(app, "export_numpy", "run.py")), run_name="__main__")["theta"]
    assert np.ravel(theta) == pytest.approx(app.theta[0], rel=tolerance)
    assert ("fminunc" in export(app, "export_octave", "run.m").read_text("utf-8")) == (commands == ["solve"])


def test_a_script_stops_at_a_cursor_before_the_last_edit(lab, export):
    app = lab()
    app.act("step", "step")
    app.bench.change(rate=0.5)
    app.act("step", "back", "back")
    theta = runpy.run_path(str(export(app, "export_numpy", "run.py")), run_name="__main__")["theta"]
    assert app.frame.position == 1 and np.ravel(theta) == pytest.approx(app.theta[0], rel=1e-9)


@pytest.mark.parametrize(("data", "train"), [("exams", "run"), ("chips", "run"), ("exams", "solve")])
def test_a_script_straight_after_a_change_prints_the_cost_on_show(lab, export, data, train):
    app = lab(data, epochs=200)
    app.act(train)
    app.type("l2Setting", 30)
    script = runpy.run_path(str(export(app, "export_numpy", "run.py")), run_name="__main__")
    assert script["J"] == pytest.approx(app.frame.runners[0].cost, rel=1e-9)


def test_points_after_rewinding_are_the_newest_with_the_unseen_marked(lab, export):
    app = lab(test_share=0.2)
    app.act("step", "step")
    is_test = app.frame.projected.is_test
    app.bench.edit_data("add", lambda data: data.without([0]).added(np.array([[50.0, 50]]), 1))
    app.act("step", "back", "back")
    rows = table(export(app, "export_points", "p.csv"))
    assert [row["set"] for row in rows] == [*np.where(is_test[1:], "test", "train"), "new"]
    score = app.frame.fit.scores(np.array([[50.0, 50]]))
    assert float(rows[-1]["score of admitted"]) == pytest.approx(score.item())


def test_closing_asks_about_an_export_and_can_wait_for_it(lab, user, tmp_path, monkeypatch):
    app, go, write = lab(), Event(), csv_export.write_points
    monkeypatch.setattr(csv_export, "write_points", lambda *what: go.wait(30) and write(*what))
    user.names, user.answers = [tmp_path / "p.csv"], ["Cancel", "Ok"]
    app.find("export_points").trigger()
    assert not app.window.close() and not app.window.close() and len(user.asked) == 2
    go.set()
    app.until(lambda: not app.window.isVisible())
    assert len(table(tmp_path / "p.csv")) == 100
