"""What every model and every method must do. None is named here; `-k NAME` picks one's tests."""

import csv
import json
from copy import deepcopy
from itertools import product

import numpy as np
import pytest
from PySide6.QtWidgets import QComboBox, QLabel, QMenu, QWidget
from pytest import approx

from guiapp.cli import main
from guiapp.core import blocks
from guiapp.core.experiment.problem import prepare
from guiapp.core.models import DEFAULT_MODEL
from guiapp.core.settings import Choice, Effect, Switch
from guiapp.core.training.history import Column
from guiapp.core.training.leg import Leg
from guiapp.core.training.run import Run
from guiapp.core.training.timeline import Timeline
from guiapp.document.document import Document
from guiapp.document.pin import Pin
from guiapp.document.view import DEFAULT_VIEW, PANELS, view_after
from guiapp.files.blab import open_document, save_document
from guiapp.files.csv_export import write_history, write_points, write_predictions
from guiapp.files.lessons import read_lesson
from guiapp.files.lessons.writing import add_page
from guiapp.files.scripts import write_script
from guiapp.ui.plotting.plot import Plot
from guiapp.words import names
from guiapp.words.scores import cost_name
from guiapp.workbench.workbench import Workbench
from tests.contract.cases import (
    EACH_MODEL,
    EACH_ONCE,
    EACH_PAIR,
    WITH_DATA,
    combinations,
    edited,
    offering,
    over,
)
from tests.contract.panels import open_panel
from tests.files.blabs import assert_same
from tests.files.scripts import assert_agrees, run_scripts

POINTS = np.random.default_rng(3).normal(1, 3, (25, 2))  # none is a row
END = np.inf

same = np.testing.assert_equal  # to the last bit


def behaviour(fit, params):
    """What a user can see of what has been learnt, whatever its units."""
    return fit.scores(POINTS) if fit else params["theta"]


def shown(timeline):
    (moment,) = timeline.moments
    return behaviour(timeline.leg.runs[0].fit(moment), moment.params)


def first_steps(experiment, count=2):
    timeline = Timeline(experiment)
    timeline.seek(count)
    return timeline


# The mathematics


def differences(function, theta):
    return np.array([function(theta + h) - function(theta - h) for h in 1e-6 * np.eye(len(theta))]) / 2e-6


def objectives(case):
    """Each classifier's J, with a θ to try it at: with and without a penalty, and each switch either way."""
    for settings in combinations(type(case.model), Switch, l2=0.7):
        for objective in prepare(case.experiment(degree=2, **settings)).objectives:
            yield objective, np.random.default_rng(2).normal(0, 0.5, objective.size)


@over(offering("gradient"))
def test_the_gradient_is_the_slope_of_j(case):
    for objective, theta in objectives(case):
        assert objective.evaluate(theta)[1] == approx(differences(objective.cost, theta), rel=1e-6, abs=1e-8)


@over(offering("hessian"))
def test_newtons_step_cancels_the_gradient(case):
    for objective, theta in objectives(case):
        hessian = differences(lambda at, of=objective: of.evaluate(at)[1], theta)
        gradient = objective.evaluate(theta)[1]
        assert hessian @ objective.newton_step(theta, gradient) == approx(-gradient, rel=1e-5, abs=1e-6)


@over(offering("batches"))
def test_the_gradients_of_blocks_and_of_batches_add_up_to_the_whole(case, monkeypatch):
    objective = prepare(case.experiment(rows=600, degree=2, test_share=0)).objectives[-1]
    theta = np.random.default_rng(2).normal(0, 0.5, objective.size)
    whole = np.r_[objective.evaluate(theta)]
    batches = [np.r_[objective.evaluate(theta, rows)] for rows in np.arange(600).reshape(-1, 3).T]
    assert np.mean(batches, axis=0) == approx(whole, rel=1e-11)
    monkeypatch.setattr(blocks, "_CACHED_NUMBERS", 1)
    assert np.r_[objective.evaluate(theta)] == approx(whole, rel=1e-11)


@over(EACH_PAIR)
def test_a_step_changes_nothing_in_place_and_gives_the_declared_arrays(case):
    run = Run(case.experiment())
    declared, learner = run.problem.model.param_shapes, run.learners[-1]
    state, count = learner.first, 0
    while count < 6 and not state.status:
        kept, after = deepcopy(state), learner.step(state)
        same(state, kept)
        same(learner.step(kept), after)  # so the learner has no memory of its own
        state, count = after, count + 1
        assert state.params.keys() == declared.keys()
        for name, array in state.params.items():
            assert array.dtype == float and np.isfinite(array).all()
            assert all(n in (None, found) for n, found in zip(declared[name], array.shape, strict=True))
    assert count
    same(learner.advance(learner.first, count), state)


@over(WITH_DATA)
def test_an_edit_keeps_the_boundary_or_else_starts_over(case):
    timeline = first_steps(old := case.experiment(degree=2))
    fit, position, new = timeline.leg.runs[0].fit(timeline.moments[0]), timeline.position, edited(old)
    problem = prepare(new)
    assert (problem.design.standard.mean != fit.model.features.scaling.mean).all()
    assert (problem.design.standard.spread != fit.model.features.scaling.spread).all()
    timeline.edit(new, old.effect_of_becoming(new))
    if problem.model.carry(fit, problem.design) is not None:
        assert timeline.position == position
        assert shown(timeline) == approx(fit.scores(POINTS), rel=1e-9, abs=1e-12)
        return
    fresh = Timeline(new)
    for position in 0, END:
        same(*((t.position, t.length, t.epoch, t.moments) for t in (timeline, fresh)))
        timeline.seek(position), fresh.seek(position)
    same(*((t.position, t.epoch, t.moments) for t in (timeline, fresh)))


# The Workbench and its thread


@pytest.fixture
def bench(qtbot):
    """`bench(document)` opens one, and gives it with a function that waits for its settled Frame."""
    opened = []

    def start(document):
        def settled():
            while not workbench.is_settled:
                with qtbot.waitSignal(workbench.framed, timeout=30_000):
                    pass
            return workbench.frame

        opened.append(workbench := Workbench(document))
        return workbench, settled

    yield start
    for workbench in opened:
        workbench.close()


@over(EACH_PAIR)
def test_pause_rewind_and_resume_are_exact(case, bench, qtbot):
    run = Run(experiment := case.experiment())
    straight = [(deepcopy(run.current.params), run.costs(run.current))]
    straight += [
        (deepcopy(m.params), run.costs(m)) for _, m in run.replay(run.current, Run(experiment).seek().tick)
    ]
    last = len(straight) - 1
    workbench, settled = bench(Document(experiment, view=DEFAULT_VIEW | {"speed": "10"}))

    def position():
        frame = settled()
        same((frame.runners[0].params, frame.runners[0].row[Column.PARTS :]), straight[frame.position])
        return frame.position

    assert position() == 0
    workbench.play()
    qtbot.waitUntil(lambda: workbench.frame.position > 0)
    workbench.pause()
    paused = position()
    workbench.move(-1)
    assert position() == paused - 1
    workbench.set_view(speed="full")
    for place in last // 2, 0:
        workbench.play()
        assert position() == last and workbench.frame.over
        workbench.seek(place)
        assert position() == place


@over(WITH_DATA)
def test_undoing_an_edit_brings_back_what_was_learnt(case, bench):
    timeline = first_steps(experiment := case.experiment())
    workbench, settled = bench(Document(experiment, timeline.transcript()))
    workbench.edit(edited(experiment), "move")
    assert settled().experiment.data is not experiment.data
    workbench.undo()
    assert settled().position == timeline.position
    assert settled().fit.scores(POINTS) == approx(shown(timeline), rel=1e-9, abs=1e-12)


@over(WITH_DATA)
def test_refit_follows_an_edit_with_its_pin(case, bench):
    """Solve does it where it applies, and without θ the whole run. Any other model is left as it stood."""
    timeline = first_steps(experiment := case.experiment())
    workbench, settled = bench(Document(experiment, timeline.transcript()))
    settled()
    workbench.pin()
    workbench.set_view(refit=True)
    workbench.edit(moved := edited(experiment), "move")
    frame, has_theta = settled(), experiment.model.has_theta
    if has_theta and not experiment.can_solve():
        assert frame.fit.scores(POINTS) == approx(shown(timeline), rel=1e-9, abs=1e-12)
        return
    afresh = Run(moved.solving() if has_theta else moved)
    expected = afresh.fit(afresh.seek()).predict(moved.data.x)[1].tolist()
    assert [fit.predict(moved.data.x)[1].tolist() for fit in (frame.fit, frame.pins[0].fit)] == [expected] * 2


# The window


def drawn(widget):
    """Its pixels, which must not be all one colour. Of a plot, only those within its axes."""
    whole = widget.grab()
    image = (
        whole.copy(widget.mapping.area.toRect().adjusted(3, 3, -3, -3)) if isinstance(widget, Plot) else whole
    ).toImage()
    pixels = np.frombuffer(image.constBits(), np.uint32).copy()
    assert np.count_nonzero(pixels != pixels[0]) > 10, f"{widget.objectName()} is blank"
    return pixels


def words_in(widget):
    menu = QMenu()
    widget.findChild(QWidget, "panels").fill_menu(menu)
    parts = [part for part in widget.findChildren(QWidget) if part.isVisible()]
    return [part.toolTip() for part in (*parts, *menu.actions())] + [
        part.text() for part in parts if isinstance(part, QLabel)
    ]


def look_at(app, panels=PANELS):
    """The pixels of each view."""
    has_theta = app.frame.experiment.model_type.has_theta
    pictures = {"stage": drawn(app.find("stage").picture), "cost": drawn(app.find("costPlot"))}
    for name in panels:
        pictures[name] = drawn(panel := open_panel(app, name))
        for plot in panel.findChildren(Plot):
            if plot.isVisible() and (has_theta or name != "landscape"):
                drawn(plot)
        if not has_theta:
            mentions = [text for text in words_in(app.window) if "θ" in text]
            assert [
                text for text in mentions if "no parameters θ" not in text and "such as" not in text
            ] == []
    return pictures


@over(EACH_ONCE)
def test_every_view_draws_it(case, lab):
    app = lab(experiment := case.experiment())
    before, first = look_at(app), behaviour(app.frame.fit, app.frame.runners[0].params)
    app.act("step", "pin", "run")
    after, last = look_at(app), behaviour(app.frame.fit, app.frame.runners[0].params)
    for view in "cost", "step", "race", *("stage", "model") * (not np.array_equal(first, last)):
        assert not np.array_equal(before[view], after[view]), f"{view} does not follow the run"

    open_panel(app, "step")
    app.press("showLog")
    app.until(lambda: (rows := app.find("logLines").table.rows) and rows[0][-1] and any(rows[0][1:]))
    drawn(app.find("logLines"))
    if experiment.is_surface or case.method:  # the rest is the model's, so its default method will do
        return

    app.act("side_by_side")
    tiles = [plot for plot in app.find("gallery").findChildren(Plot) if plot.isVisible()]
    assert [tile.fit for tile in tiles] == [app.frame.pins[0].fit, app.frame.fit]
    for tile in tiles:
        drawn(tile)

    app.bench.open(Document(line := case.experiment(features=1), view=view_after(DEFAULT_VIEW, None, line)))
    app.settle()
    drawn(app.canvas)
    app.act("step")
    assert app.frame.projected.plane.is_line and app.frame.position == 1
    look_at(app, ("step", "probe", "model"))  # those that work with the features


@over(WITH_DATA)
def test_the_points_costs_average_to_j(case, lab):
    """Also before the first step, where scores may tie."""
    app = lab(case.experiment(l2=0, positive=0))
    for _ in range(3):
        costs = app.frame.runners[0].row[Column.PARTS :]
        for picked, cost in enumerate(costs):
            app.bench.set_view(picked=picked if len(costs) > 1 else -1)
            app.settle()
            open_panel(app, "probe")
            plot = app.find("loss")
            assert plot.places(plot.marks)[~plot.marks.is_test, 1].mean() == approx(cost, rel=1e-12)
        app.act("step")


@over(EACH_ONCE)
def test_the_form_shows_its_settings_under_their_own_names(case, lab):
    app = lab(experiment := case.experiment())
    model, method = experiment.model_type, experiment.method
    app.press("more")
    assert all(names.models()[model.name]) and all(names.optimizers()[method.name])
    assert cost_name(experiment) not in ("", experiment.model.cost_name)
    assert app.find("optimizer").currentText() == names.optimizers()[method.name].text
    assert (
        app.find("data" if experiment.is_surface else "model").currentText()
        == names.models()[model.name].text
    )
    for setting in *model.settings, *method.settings:
        text, tip = names.settings()[setting.name]
        if setting.name not in model.ignores:
            control = app.find(f"{setting.name}Setting")
            assert text and tip and control.isVisible() and control.accessibleName() == text
        if setting.name not in model.ignores and isinstance(setting, Choice):
            assert isinstance(control, QComboBox) and control.currentData() == experiment[setting.name]
            listed = [control.itemText(index) for index in range(control.count())]
            assert listed == [names.choices()[choice] for choice in setting.choices]


@over([case for case in EACH_MODEL if case.classes == 2])
def test_it_can_be_chosen_in_the_middle_of_a_race_and_undone(case, bench):
    wanted = case.experiment()
    race = wanted.but(model=DEFAULT_MODEL.name, degree=2, threshold=0.3)
    race = race.but(rivals=race.optimizers()[:3], start=[0.1] * race.shape[1])
    workbench, settled = bench(Document(race, first_steps(race).transcript()))
    racing = [runner.params for runner in settled().runners]
    workbench.edit(race.but(**case.form, seed=1), "model")
    workbench.move(1)
    runners = [runner.experiment["optimizer"] for runner in settled().runners]
    assert settled().position == 1 and set(runners) <= set(wanted.optimizers())
    workbench.undo()
    same([runner.params for runner in settled().runners], racing)


# Files and the command line


def worked_on(case):
    """A document with a pin, and with a step taken since an edit; and its timeline."""
    timeline = first_steps(old := case.experiment(), 1)
    run, new = timeline.leg.runs[0], edited(old)
    pin = Pin.of(run.experiment, run.problem, timeline.moments[0].params, run.whole_curve())
    timeline.edit(new, Effect.CONTINUE)
    timeline.seek(timeline.position + 1)
    return Document(new, timeline.transcript(), (pin,)), timeline


@over(EACH_PAIR)
def test_a_saved_run_reopens_and_goes_on_exactly(case, tmp_path):
    document, timeline = worked_on(case)
    save_document(document, path := tmp_path / "saved.blab")
    opened = open_document(path)
    assert not opened.run_damaged
    assert_same(opened, document)
    same(*(behaviour(pin.fit, pin.params) for pin in (*opened.pins, *document.pins)))
    reopened = opened.timeline()
    for position in timeline.position, END, 0:
        same(shown(reopened), shown(timeline))
        reopened.seek(position), timeline.seek(position)
        same((reopened.position, reopened.moments), (timeline.position, timeline.moments))


@over(EACH_PAIR)
def test_a_lesson_page_shows_the_same(case, tmp_path):
    document, timeline = worked_on(case)
    add_page(path := tmp_path / "mine.blesson", document, "Title", "Text", [])
    page = read_lesson(path).document(0)
    assert page.experiment["model"] == case.form["model"] and page.experiment["optimizer"] == case.method
    close = 1e-6 if timeline.is_solved else 1e-9  # the page solves again
    assert shown(page.timeline()) == approx(shown(timeline), rel=close, abs=close)
    ours, theirs = (behaviour(pin.fit, pin.params) for pin in (*page.pins, *document.pins))
    assert ours == approx(theirs, rel=close, abs=close)


def write_table(path, header, rows):
    with path.open("w", newline="") as file:
        csv.writer(file).writerows([header, *rows])
    return path


def read_columns(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return {name: list(cells) for name, *cells in zip(*csv.reader(file), strict=True)}


@over(EACH_PAIR)
def test_train_reports_what_the_fit_does(case, qapp, tmp_path, capsys):
    run, data = Run(experiment := case.experiment()), experiment.data
    fit, words = run.fit(moment := run.seek()), ["train"]
    for key, value in experiment.chosen.items():
        flag = key.rpartition(".")[2].replace("_", "-")
        words.append(f"--{flag}={','.join(map(str, value)) if isinstance(value, tuple) else value}")
    if fit:
        rows = [[*x, data.classes[y]] for x, y in zip(data.x.tolist(), data.y, strict=True)]
        words.append(str(write_table(tmp_path / "table.csv", [*data.features, "class"], rows)))
        words += [f"--predict={a},{b}" for a, b in POINTS]
    assert main([*words, "--json"]) == 0
    report = json.loads(capsys.readouterr().out, parse_constant=pytest.fail)
    assert (report["status"], report["epochs"]) == (run.status(moment), run.epoch(moment))
    assert (report["theta"] is not None) == experiment.model_type.has_theta
    if report["theta"]:
        assert np.ravel(report["theta"]) == approx(moment.theta.ravel(), rel=1e-9)
    if fit:
        right, is_test = fit.predict(data.x)[1] == data.y, run.problem.design.is_test
        assert (report["accuracy"], report["test_accuracy"]) == (
            right[~is_test].mean(),
            right[is_test].mean(),
        )
        assert [p["class"] for p in report["predictions"]] == [
            data.classes[k] for k in fit.predict(POINTS)[1]
        ]
    assert main(words) == 0
    assert ("θ" in capsys.readouterr().out) == experiment.model_type.has_theta


@over(EACH_ONCE)
def test_the_csv_exports_hold_its_numbers(case, tmp_path):
    timeline, path = first_steps(experiment := case.experiment(), END), tmp_path / "out.csv"
    write_history(path, timeline.transcript())
    history, run = read_columns(path), Run(experiment)
    costs = [np.mean(run.costs(run.seek(tick))) for tick in range(timeline.length + 1)]
    assert np.array(history.get("cost") or history["misclassified"], float) == approx(costs, rel=1e-12)
    if not (fit := run.fit(run.current)):
        return
    data = experiment.data
    write_points(path, data, fit, run.problem.design.is_test)
    points = read_columns(path)
    write_predictions(path, write_table(tmp_path / "new.csv", data.features, POINTS.tolist()), data, fit)
    for columns, x in (points, data.x), (read_columns(path), POINTS):
        scores, predicted = fit.predict(x)
        assert columns["predicted"] == [data.classes[k] for k in predicted]
        written = [cells for name, cells in columns.items() if name.startswith("score of")]
        assert np.array(written, float) == approx(scores, rel=1e-12)


SCRIPT_TICKS = 1, END


@pytest.fixture(scope="module", params=["numpy", "octave"])
def script_outputs(request, tmp_path_factory):
    """By case and ticks. An interpreter is slow to start, so one runs those of all the selected tests."""
    items = [item for item in request.session.items if "script_outputs" in item.fixturenames]
    cases = {str(case): case for case in (item.callspec.params["case"] for item in items)}
    folder, scripts = tmp_path_factory.mktemp(request.param), {}
    for (name, case), ticks in product(cases.items(), SCRIPT_TICKS):
        experiment, path = case.experiment(positive=0), folder / f"{name}-{ticks}.txt"
        write_script(path, Leg(experiment).record(), ticks, request.param)
        scripts[path] = experiment.model.param_shapes
    return dict(zip(product(cases, SCRIPT_TICKS), run_scripts(request.param, scripts), strict=True))


@over(EACH_PAIR)
def test_its_scripts_give_the_numbers_of_the_app(case, script_outputs):
    for ticks in SCRIPT_TICKS:
        assert_agrees(script_outputs[str(case), ticks], case.experiment(positive=0), ticks)
