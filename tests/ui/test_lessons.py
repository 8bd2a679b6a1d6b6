"""The window around a lesson: the user's work, progress, rebuilding, and a lecturer's own files."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QTextDocument
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QMenu

from guiapp.document.document import Document
from guiapp.files.blab import open_document, save_document
from guiapp.files.builtin import builtin_experiment
from guiapp.files.lessons import read_lesson
from guiapp.files.lessons.writing import add_page
from guiapp.workbench.notices import Notice

OPENING = 'version = 1\ntitle = "Mine"\n[[page]]\ndata = "exams"\n'


def start(lab, number):
    course = lab.window.course
    course.start(course.builtins()[number - 1])
    lab.settle()
    return course


def play(lab, path, text):
    path.write_text(text, encoding="utf-8")
    lab.window.files.open(path)
    lab.settle()
    lab.settle()
    return lab.window.course


def test_leaving_brings_back_the_work_its_run_and_its_undo(lab):
    lab = lab("exams", view={"tool": "draw"})
    lab.drag((60, 60))
    lab.act("step", "step", "pin")
    mine, theta, width = lab.bench.experiment, lab.theta, lab.find("side").width()
    start(lab, 2)
    assert lab.find("side").width() == 320 and lab.window.form.control("model") is None
    lab.act("step", "next_page")
    start(lab, 9)
    lab.press("leaveLesson")
    assert lab.bench.experiment is mine and (lab.theta == theta).all() and len(lab.bench.pins) == 1
    assert lab.find("side").width() == width and lab.window.form.control("model").isVisible()
    lab.act("undo", "undo")
    assert (len(lab.bench.experiment.data), lab.bench.pins) == (100, ())


def test_progress_outlasts_the_window_and_any_page_can_be_reached(lab):
    first = lab()
    start(first, 2)
    first.act("step", "next_page")
    second = lab()
    menu = second.find("lessonsMenu", QMenu)
    menu.aboutToShow.emit()
    assert menu.actions()[1].text().endswith("\t1 of 4")
    course = start(second, 2)
    assert course.attempt.index == 1 and second.theta.tolist() == [[2, 3]]
    second.press("previousPage")
    assert second.theta.tolist() == [[-1, 2]] and not course.attempt.passed


def test_the_page_and_its_state_survive_a_rebuild(lab):
    lab = lab()
    course = start(lab, 2)
    lab.press("choice3")
    lab.press("lessonHint")
    appearance = lab.window.appearance
    for change in lambda: appearance.set_theme("dark"), lambda: appearance.set_presenting(True):
        change()
        lab.settle()
        assert lab.find("choice3").mark == "chosen" and lab.find("lessonFeedback").isVisible()
        lab.until(lab.find("lessonPointer").isVisible)
    appearance.set_language("zh_CN")
    lab.settle()
    lab.act("step")
    assert course.attempt.passed and [lab.find(f"choice{n}").mark for n in (1, 2, 3)] == [
        "right",
        "",
        "wrong",
    ]
    start(lab, 9)
    assert lab.window.form.control("degree").isVisible()
    lab.act("leave_lesson")
    assert not lab.find("side").isVisible()


def test_undo_stays_within_the_page(lab, tmp_path):
    lab = lab("iris")
    pages = "text = 'a'\nsettings.l2 = 1\n[[page]]\ntext = 'b'\nsettings.l2 = 0\n"
    course = play(lab, tmp_path / "a.blesson", OPENING + pages + "task = 'c'\ncheck.settings.l2 = 1")
    lab.act("undo")
    assert len(lab.bench.experiment.data) == 100
    lab.act("next_page")
    lab.bench.change(l2=2)
    lab.settle()
    lab.act("undo", "undo")
    assert lab.bench.experiment["l2"] == 0 and not course.attempt.passed
    lab.act("redo", "restart_page", "undo")
    assert lab.bench.experiment["l2"] == 2


def test_the_first_start_offers_lesson_one_once_and_never_over_a_notice(lab):
    lab = lab()
    notices, course = lab.window.workbench.notices, lab.window.course
    notices.post(Notice("Earlier"))
    course.started(fresh=True)
    assert lab.message == "Earlier"
    notices.post(None)
    course.started(fresh=False)
    assert notices.posted is None
    course.started(fresh=True)
    lab.press("fix")
    assert course.attempt.lesson.path.name.startswith("01")
    course.started(fresh=True)
    assert notices.posted is None


def test_a_lessons_text_stays_text(lab, tmp_path):
    lab, text = lab(), "<img src='x.png'> <a href='y'>a &amp; b</a>"
    play(lab, tmp_path / "a.blesson", OPENING + f'text = "**Bold** {text}"')
    (shown := QTextDocument()).setHtml(lab.find("lessonText").text())
    assert shown.toPlainText() == f"Bold {text}"


def test_a_page_with_no_set_up_carries_on(lab, tmp_path):
    lab = lab()
    course = play(lab, tmp_path / "a.blesson", OPENING + "text = 'a'\nstep = 2\n[[page]]\ntext = 'b'")
    lab.act("step", "next_page")
    assert (course.attempt.index, lab.frame.position) == (1, 3)
    lab.act("restart_page")
    assert lab.frame.position == 2
    lab.press("nextPage")
    assert course.attempt is None


def test_a_faulty_lesson_disturbs_nothing(lab, tmp_path):
    lab = lab()
    mine = lab.bench.experiment
    course = play(lab, tmp_path / "a.blesson", OPENING + "text = 'a'\nstep = -1")
    assert "page 1, at “step”" in lab.message and course.attempt is None and lab.bench.experiment is mine


@pytest.mark.parametrize("way", ["next_page", "leave_lesson"])
def test_a_learners_pin_is_asked_about_and_the_pages_own_is_not(lab, user, tmp_path, way):
    lab, pages = lab(), "text = 'a'\npins = [{}]\n[[page]]\ntext = 'b'\ndata = 'iris'"
    course = play(lab, tmp_path / "a.blesson", OPENING + pages)
    lab.act("step", "pin")
    user.answers = ["Cancel"]
    lab.act(way)
    assert (len(lab.bench.pins), course.attempt.index, lab.window.isWindowModified()) == (2, 0, True)
    lab.act("undo", way)
    assert (lab.bench.pins, len(user.asked)) == ((), 1)


def test_opening_a_file_ends_the_lesson(lab, user, tmp_path):
    lab, user.answers = lab(), ["Discard"]
    lab.act("step", "pin")
    save_document(Document(builtin_experiment("iris")), path := tmp_path / "iris.blab")
    course = start(lab, 1)
    lab.window.files.open(path)
    lab.settle()
    assert course.attempt is None and len(lab.bench.experiment.data) == 150
    assert lab.window.form.control("model").isVisible()
    lab.act("undo")
    assert (len(lab.bench.experiment.data), lab.frame.position, len(lab.bench.pins)) == (100, 1, 1)


def test_a_lecturer_writes_two_pages_and_plays_them(lab, user, tmp_path):
    lab, path = lab(), tmp_path / "mine.blesson"
    user.names = [path] * 3
    for text in "First", "Second":
        lab.act("step", "add_page")
        assert not lab.find("newLesson").isEnabled()
        lab.find("pageText").setPlainText(text)
        lab.find("rateTick").setChecked(True)
        lab.press("newLesson")
    assert "is kept" in lab.find("pageProblem").text() and len(read_lesson(path).pages) == 1
    lab.press("oldLesson")
    assert "page 2" in lab.message
    theta = lab.theta
    lab.press("fix")
    lab.until(lambda: lab.window.course.attempt)
    lab.act("next_page")
    assert lab.find("lessonText").accessibleName() == "Second" and (lab.theta == theta).all()
    assert lab.window.form.control("rate").isVisible() and lab.window.form.control("l2") is None


@pytest.mark.parametrize("way_out", ["next_page", "leave_lesson", "quit"])
def test_points_drawn_in_a_lesson_are_asked_about(lab, user, tmp_path, way_out):
    lab = lab()
    course = play(lab, tmp_path / "a.blesson", OPENING + "text = 'a'\n[[page]]\ntext = 'b'\ndata = 'iris'")
    lab.act("draw")
    lab.drag((60, 60))
    user.answers, user.names = ["Cancel", "Save"], [tmp_path / "copy.blab"]
    lab.act(way_out)
    assert (course.attempt.index, len(lab.bench.experiment.data)) == (0, 101)
    assert lab.window.isWindowModified() and lab.window.isVisible()
    lab.find(way_out).trigger()
    lab.until(lambda: len(lab.bench.experiment.data) != 101 or not lab.window.isVisible())
    assert len(open_document(tmp_path / "copy.blab").experiment.data) == 101


def test_escape_asks_before_a_typed_page_goes(lab, user):
    lab, user.answers = lab(), ["Cancel", "Discard"]
    lab.act("add_page")
    dialog = lab.find("pageDialog")
    lab.find("pageText").setPlainText("An hour's thought")
    for still_open in True, False:
        QTest.keyClick(dialog, Qt.Key.Key_Escape)
        assert dialog.isVisible() == still_open


def test_a_page_added_after_rewinding_is_the_moment_on_show(lab, user, tmp_path):
    lab, user.names = lab(), [tmp_path / "mine.blesson"]
    lab.act("step", "step")
    lab.bench.change(l2=50)
    lab.bench.edit_data("erase", lambda data: data.without([0]))
    lab.act("step", "back", "back", "add_page")
    lab.find("pageText").setPlainText("Text")
    lab.press("newLesson")
    page = read_lesson(tmp_path / "mine.blesson").document(0)
    assert (page.experiment["l2"], len(page.experiment.data)) == (0, 100)
    assert page.transcript.moments[0].cost == lab.frame.runners[0].cost


def test_a_pin_taken_straight_after_an_edit_keeps_its_boundary_in_a_lesson(lab, tmp_path):
    lab = lab()
    lab.act("step")
    lab.bench.edit_data("erase", lambda data: data.without(data.x[:, 0] > 80))
    lab.settle()
    lab.act("pin")
    lesson = add_page(tmp_path / "a.blesson", lab.bench.document(), "", "Text", [])
    ours, theirs = (
        p.fit.model.raw_weights(p.params["theta"]) for p in (*lab.bench.pins, *lesson.document(0).pins)
    )
    assert theirs == pytest.approx(ours)


def test_a_page_keeps_solve_as_solve_and_its_pins_on_the_same_points(lab, tmp_path):
    lab = lab(l2=1)
    lab.bench.edit_data("erase", lambda data: data.without([0]))
    lab.act("step", "solve", "pin")
    lab.bench.change(degree=2)
    lab.act("step", "solve")
    page = add_page(tmp_path / "a.blesson", lab.bench.document(), "", "Text", []).document(0)
    (pin,) = page.pins
    assert page.timeline().leg.is_solve and page.transcript.moments[0].theta == pytest.approx(lab.theta)
    assert (pin.experiment["optimizer"], pin.curve[-1, 0]) == ("solve", 1)
    assert pin.experiment.data is page.experiment.data and pin.params["theta"] == pytest.approx(
        lab.bench.pins[0].params["theta"]
    )
