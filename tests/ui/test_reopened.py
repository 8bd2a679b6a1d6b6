"""A saved run that took long is usable at once, and is replayed only when its steps are asked for."""

import time
from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtWidgets import QProgressBar

from guiapp.core.training.history import Column
from guiapp.core.training.run import Run
from guiapp.core.training.timeline import Timeline
from guiapp.document.document import Document
from guiapp.document.view import DEFAULT_VIEW
from guiapp.files.blab import open_document, save_document
from guiapp.files.builtin import builtin_experiment
from guiapp.ui.panels.landscape.plot import LandscapePlot


class Steps:
    """Counts the steps taken. While they are `slow`, no replay ends within a test."""

    taken, slow = 0, True


@pytest.fixture
def reopen(lab, tmp_path, monkeypatch):
    def start(seconds=60, panel="step", **settings):
        timeline = Timeline(experiment := builtin_experiment("exams").but(rate=0.01, epochs=3000, **settings))
        timeline.seek(2000)
        (leg,) = timeline.transcript().legs
        curves = tuple(curve.copy() for curve in leg.curves)
        for curve in curves:
            curve[:, Column.SECONDS] = np.linspace(0, seconds, len(curve))
        transcript = replace(timeline.transcript(), legs=(replace(leg, curves=curves),))
        view = {**DEFAULT_VIEW, "panel": panel}
        save_document(Document(experiment, transcript, view=view), path := tmp_path / "long.blab")
        app, steps, after = lab("blank"), Steps(), Run.after

        def counted(run, moment):
            steps.taken += 1
            time.sleep(0.05 * steps.slow)
            return after(run, moment)

        steps.slow = seconds > 1
        monkeypatch.setattr(Run, "after", counted)
        app.window.files.open(path)
        app.until(lambda: app.frame.position == 2000)
        app.settle()
        return app, steps, timeline

    return start


def test_a_point_is_drawn_and_saved_with_the_run_and_no_replay(reopen):
    app, steps, timeline = reopen()
    assert np.array_equal(app.theta, timeline.moments[0].theta) and app.message
    app.bench.edit_data("add", lambda data: data.added(np.array([[50.0, 50]]), 0))
    app.act("save")
    legs = open_document(app.window.files.work.path).transcript.legs
    assert [(leg.length, len(leg.experiment.data)) for leg in legs] == [(2000, 100), (0, 101)]
    assert (steps.taken, len(app.frame.projected.data)) == (0, 101)


@pytest.mark.parametrize("command", ["back", "run"])
def test_a_replay_shows_its_progress_and_can_be_cancelled_or_finished(reopen, command):
    app, steps, timeline = reopen()
    app.find(command).trigger()
    app.until(lambda: "Replaying" in app.message)
    assert app.find("banner").findChild(QProgressBar).isVisible() and 0 < app.frame.replayed < 1
    app.press("fix")
    assert (app.frame.position, app.bench.running) == (2000, False) and "Replaying" not in app.message
    steps.slow = False
    app.act("back")
    timeline.seek(1999)
    assert np.array_equal(app.theta, timeline.moments[0].theta) and app.frame.step


def test_a_save_does_not_hide_a_replays_cancel(reopen):
    app, _, _ = reopen()
    app.find("back").trigger()
    app.until(lambda: "Replaying" in app.message)
    app.find("save").trigger()
    app.until(lambda: (posted := app.window.workbench.notices.posted) and "Saved" in posted.text)
    app.until(lambda: "Replaying" in app.message, 5)
    app.press("fix")
    assert not app.bench.running


def test_an_edit_does_not_wait_for_a_replay(reopen):
    app, steps, _ = reopen()
    app.find("back").trigger()
    app.until(lambda: "Replaying" in app.message)
    app.type("l2Setting", 1)
    assert (app.frame.position, app.frame.experiment["l2"]) == (2000, 1) and steps.taken < 1000


@pytest.mark.parametrize("seconds", [60, 0.01])
def test_a_races_paths_are_whole_or_not_drawn(reopen, seconds, monkeypatch):
    app, steps, timeline = reopen(seconds, "landscape", rivals=("momentum", "adam"))
    app.until(lambda: (plot := app.window.findChild(LandscapePlot)) and plot.contour_map)
    assert app.find("replay").isVisible() == (seconds > 1)
    if seconds > 1:
        assert not any(runner.has_trail for runner in app.frame.runners)
        steps.slow = False
        app.press("replay")
    assert not app.find("replay").isVisible() and all(runner.has_trail for runner in app.frame.runners)
    for runner, run in zip(app.frame.runners, timeline.leg.runs, strict=True):
        assert np.array_equal([m.theta for m in runner.trail], [m.theta for m in run.checkpoints.moments])
