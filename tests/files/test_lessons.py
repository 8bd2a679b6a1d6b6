"""Reading and writing lessons, and what their mistakes are told."""

import re
import tomllib
from pathlib import Path

import numpy as np
import pytest
import tomli_w
from hypothesis import given
from hypothesis import strategies as st

from guiapp.core.data.dataset import Dataset
from guiapp.core.experiment.experiment import Experiment
from guiapp.core.refusal import Refusal
from guiapp.core.settings import Effect
from guiapp.core.training.timeline import Timeline
from guiapp.document.document import Document
from guiapp.files.builtin import PRESETS, builtin_experiment
from guiapp.files.lessons import builtin_paths, read_lesson
from guiapp.files.lessons.checks import MEASURES
from guiapp.files.lessons.reading import LANDMARKS, parse_lesson
from guiapp.files.lessons.writing import add_page
from guiapp.words import explain

GUIDE = (Path(__file__).parents[2] / "docs" / "lessons.md").read_text(encoding="utf-8")
EXAMPLE = re.search("```toml\n(.*?)```", GUIDE, re.DOTALL)[1]
OPENING = 'version = 1\ntitle = "T"\n[[page]]\ntext = "One"\ndata = "exams"\n[[page]]\ntext = "Two"\n'


def parsed(text):
    return parse_lesson(text if isinstance(text, bytes) else text.encode(), Path("mine.blesson"))


def complaint(text):
    with pytest.raises(Refusal) as caught:
        parsed(text)
    return explain(caught.value)


def test_the_built_in_lessons_are_whole_in_both_languages():
    lessons = [read_lesson(path) for path in builtin_paths()]
    assert len(lessons) == 12 and all(3 <= len(lesson.pages) <= 5 for lesson in lessons)
    for page in (page for lesson in lessons for page in lesson.pages):
        assert page.title and page.hint and page.success and (page.checks or page.choices)
        worded = [choice for choice in page.choices if re.search("[a-z]", choice["en"])]
        for text in filter(
            None, (page.title, page.text, page.question, page.task, page.hint, page.success, *worded)
        ):
            assert re.search("[一-鿿]", text["zh_CN"]) and not re.search("[一-鿿]", text["en"])


def test_the_guide_lists_every_name_and_its_example_is_true():
    assert [name for name in (*MEASURES, *LANDMARKS, *PRESETS) if f"`{name}`" not in GUIDE] == []
    second = parsed(EXAMPLE).document(1)
    assert (second.experiment["rate"], second.view["panel"], second.transcript.position) == (
        0.001,
        "landscape",
        200,
    )
    assert second.pins[0].cost < 0.3 < second.transcript.moments[0].cost


@pytest.mark.parametrize(
    ("lines", "key", "cause"),
    [
        ("txet = 'x'", "txet", "no such key"),
        ("title = 3", "title", "text in quotes"),
        ("title.fr = 'x'", "title.fr", "en, zh_CN"),
        ("data = '../exams'", "data", "no choice"),
        ("data = { name = 'moons', count = 1000000 }", "data.count", "5,000"),
        ("data = { classes = ['a', 'a'], points = [] }", "data.classes", "of its own"),
        ("data = { classes = ['a'], points = [[1, 2, 'a'], [1, 'a']] }", "data.points[2]", "2 here"),
        ("data = { classes = ['a'], points = [[1, 2, 'b']] }", "data.points[1]", "no class “b”"),
        ("data = { classes = ['a'], points = [[1, nan, 'a']] }", "data.points[1]", "needs a number"),
        ("settings.rate = -1", "settings", "rate must be between"),
        ("settings.data = 'xor'", "settings", "no setting called “data”"),
        ("settings.start = [1, 2]", "settings", "3 parameters"),
        ("view.zoom = [1, 0, 0, 1]", "view.zoom", "does not fit"),
        ("view.probe = [1]", "view.probe", "does not fit"),
        ("step = 'last'", "step", "end, solve"),
        ("step = 'solve'\nsettings.model = 'perceptron'", "step", "perceptron"),
        ("pins = [{ step = -1 }]", "pins[1].step", "whole number"),
        ("controls = ['speed']", "controls[1]", "no choice"),
        ("point_at = 'rate'", "point_at", "no choice"),
        ("choices = ['a', 'b']\nanswer = 1", "question", "missing"),
        ("question = 'q'\nchoices = ['a', 'b']\nanswer = 3", "answer", "from 1 to 2"),
        ("check.accuracy = 1", "task", "missing"),
        ("check.accuracy = 90", "check.accuracy", "between 0 and 1"),
        ("check.cost = { min = 2, max = 1 }", "check.cost", "never pass"),
        ("check.cost.below = 1", "check.cost.below", "min, max"),
        ("check.settings.model = 'oracle'", "check.settings.model", "logistic"),
    ],
)
def test_a_mistake_is_named_by_page_and_key(lines, key, cause):
    said = complaint(OPENING + lines)
    assert said.startswith(f"“mine.blesson”, page 2, at “{key}”") and cause in said


@pytest.mark.parametrize(
    ("source", "message"),
    [
        (OPENING + "hint = no quotes\ntask = 'x'", "line 8:"),
        (OPENING + "controls = ['rate',", "line 8:"),
        ((OPENING + "hint = '提示'").encode("gbk"), "line 8: this is not UTF-8"),
        ("a = " + "[" * 5000, "not valid TOML"),
        ("version = 2\nnovelty = 1", "newer"),
        ("", "“version”"),
        ("#" * 4_000_001, "4 MB"),
    ],
    ids=range(7),
)
def test_a_file_that_is_no_lesson(source, message):
    assert message in complaint(source)


def test_a_page_that_cannot_train_is_named():
    with pytest.raises(Refusal) as caught:
        parsed(OPENING + "data = 'blank'\nstep = 3").document(1)
    assert "page 2" in explain(caught.value) and "no points" in explain(caught.value)


def test_checks_compare_as_the_guide_says():
    lines = "task = 't'\ncheck = { theta = [0, 0.3], cost.max = 1, settings.rivals = ['bfgs', 'cg'] }"
    theta, cost, rivals = parsed(OPENING + lines).pages[1].checks
    found = [0, 0.1 + 0.2], [0.3, 0], [0, 0.301], [0, 0.3, 0]
    assert [theta.holds({"theta": np.array(each)}) for each in found] == [True, False, False, False]
    assert [cost.holds({"cost": each}) for each in (1, 1.01, np.nan, None)] == [True, False, False, False]
    assert [rivals.holds({"settings.rivals": each}) for each in (("cg", "bfgs"), ("cg",), ())] == [
        True,
        False,
        False,
    ]


def _places(value, path=()):
    for key, inner in (
        value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    ):
        yield (*path, key)
        yield from _places(inner, (*path, key))


@given(st.sampled_from(builtin_paths()), st.randoms())
def test_any_value_anywhere_is_read_or_explained(path, random):
    source = path.read_text(encoding="utf-8")
    for odd in (True, -1, 1e300, float("nan"), "", "x", [], [[]], [1, "a"], {}, {"a": {}}):
        holder = lesson = tomllib.loads(source)
        *way, last = random.choice(list(_places(lesson)))
        for key in way:
            holder = holder[key]
        holder[last] = odd
        try:
            assert parsed(tomli_w.dumps(lesson)).pages
        except Refusal as refusal:
            assert explain(refusal).startswith("“mine.blesson”")


def at_step(experiment, step):
    timeline = Timeline(experiment)
    timeline.seek(step)
    return timeline


AWKWARD = Dataset(np.array([[0.1 + 0.2], [1e-20], [3]]), np.array([0, 1, 1]), ('"x"\n[[page]]',), ("甲", "1"))


@pytest.mark.parametrize(
    "experiment",
    [
        *(builtin_experiment(key) for key in ("images", "chips", "xor", "iris")),
        builtin_experiment("moons", count=30, noise=0.5).but(model="logistic", terms=["x1", "x2^2"]),
        builtin_experiment("exams").but(rivals=["adam"], **{"adam.rate": 0.5}, test_share=0.2),
        builtin_experiment("blank").but(model="valley"),
        Experiment(AWKWARD),
    ],
)
def test_an_added_page_shows_the_same_run(tmp_path, experiment):
    timeline, text = at_step(experiment, 3), 'He said """\\ \n\n[[page]] 好'
    add_page(
        path := tmp_path / "new.blesson", Document(experiment, timeline.transcript()), "", text, ["rate"]
    )
    lesson = read_lesson(path)
    shown = lesson.document(0)
    assert (lesson.pages[0].text, lesson.pages[0].controls) == ({"en": text}, ("rate",))
    assert shown.transcript.position == 3 and (shown.experiment.data.x == experiment.data.x).all()
    for ours, theirs in zip(shown.transcript.moments, timeline.moments, strict=True):
        assert (ours.theta == theirs.theta).all()


def test_an_edited_run_and_pins_are_kept_and_so_is_the_file(tmp_path):
    old = ("\ufeff# my notes\n" + EXAMPLE + "# no last line end").replace("\n", "\r\n").encode()
    (path := tmp_path / "old.blesson").write_bytes(old)
    before = read_lesson(path).document(1)
    timeline = at_step(before.experiment, 5)
    edited = before.experiment.but(before.experiment.data.without(np.array([0])), rate=1)
    timeline.edit(edited, Effect.CONTINUE)
    timeline.seek(9)
    add_page(path, Document(edited, timeline.transcript(), before.pins, before.view), "Mine", "Text", [])
    shown = read_lesson(path).document(2)
    assert path.read_bytes().startswith(old)
    assert np.array_equal(shown.experiment["start"], timeline.moments[0].theta[0])
    assert (len(shown.experiment.data), shown.view) == (99, before.view)
    assert (shown.pins[0].params["theta"] == before.pins[0].params["theta"]).all() and len(
        shown.pins[0].curve
    ) == 201


@pytest.mark.parametrize(
    ("old", "count", "message"),
    [
        ("a,b\n1,2\n", 10, "line 1"),
        ('version = 1\ntitle = "T"\npage = [{ text = "a", data = "xor" }]', 10, "not added"),
        (OPENING, 5001, "5,001"),
    ],
)
def test_a_refused_page_leaves_the_file_alone(tmp_path, old, count, message):
    (path := tmp_path / "old.blesson").write_text(old, encoding="utf-8")
    with pytest.raises(Refusal) as caught:
        add_page(path, Document(builtin_experiment("blobs", count=count)), "", "Text", [])
    assert message in explain(caught.value) and path.read_text(encoding="utf-8") == old


def test_a_lesson_that_the_system_will_not_look_for_is_refused(tmp_path):
    with pytest.raises(Refusal):
        read_lesson(tmp_path / ("long" * 100))
