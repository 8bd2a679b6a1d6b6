"""The executable on a screen, used from outside with no help from within."""

from PIL import Image, ImageSequence

from guiapp.files.builtin import FIRST, builtin_experiment
from guiapp.ui.explain import method_explainer
from guiapp.ui.kit.formula import typeset
from guiapp.ui.kit.theme import LIGHT
from tests.shipped.desktop import SCALE
from tests.shipped.lesson import follow_a_chinese_lesson
from tests.shipped.pictures import drawn, likeness, pixels_of


def test_a_workbook_is_imported_trained_filmed_saved_and_reopened(desktop, executable, home, marks):
    best_cost = f"{marks.cost:.6f}"[:5]
    with desktop.open(executable, home=home):
        desktop.press("ctrl+o")
        desktop.name_file("Open", "marks.xlsx")
        desktop.until_reading("theory", "practice", "failed (40)")
        desktop.press("Return")
        desktop.until_titled("marks.xlsx – Boundary Lab")
        desktop.until_reading("failed", "passed", "Cost")
        assert best_cost not in desktop.read("eng")

        desktop.press("space")
        desktop.until_reading(best_cost)
        assert all(pixels_of(colour, desktop.screenshot()) > 40 * 50 for colour in LIGHT.classes[:2])

        desktop.press("alt+f", "e", "g")
        desktop.name_file("Export", "run.gif")
        desktop.until((home / "run.gif").exists, "the GIF")

        desktop.press("ctrl+s")
        desktop.name_file("Save", "kept.blab")
        desktop.until_titled("kept.blab")

    with Image.open(home / "run.gif") as gif:
        frames = [frame.convert("RGB") for frame in ImageSequence.Iterator(gif)]
    assert len({frame.tobytes() for frame in frames}) > 10
    assert all(pixels_of(colour, frames[-1]) > 200 for colour in LIGHT.classes[:2])

    marks.path.unlink()
    with desktop.open(executable, "kept.blab", home=home):
        desktop.until_reading("failed", "passed", best_cost)


def test_a_formula_is_typeset(desktop, executable, home):
    first = builtin_experiment(FIRST)
    shown = drawn(typeset(method_explainer(first.method).rule_latex(first)), SCALE)
    absent = drawn(typeset(r"\int_0^1 \sqrt{z} \, dz = 2/3"), SCALE)
    with desktop.open(executable, home=home):
        desktop.until(lambda: likeness(shown, desktop.screenshot()) > 0.8, "the update rule")
        assert likeness(absent, desktop.screenshot()) < 0.8


def test_a_lesson_is_in_chinese(desktop, executable, home):
    follow_a_chinese_lesson(desktop, executable, home)
