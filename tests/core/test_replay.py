"""However a run is paced, paused, rewound, cancelled, saved or thinned, it is the same run bit for bit."""

import gc
import math
import tracemalloc
from contextlib import suppress
from dataclasses import replace
from itertools import count
from threading import Event

import numpy as np
import pytest

from guiapp.core.cancel import Cancelled, cancellable
from guiapp.core.settings import Effect
from guiapp.core.training import history, timeline
from guiapp.core.training.history import Column
from guiapp.core.training.run import Run
from guiapp.core.training.timeline import Timeline
from guiapp.document.document import Document
from guiapp.files.blab import open_document, save_document
from tests.core.problems import GRADIENT_METHODS, cloud, experiment_on, finish

TRAININGS = [{"optimizer": name} for name in GRADIENT_METHODS] + [
    {"model": "perceptron"},
    {"model": "perceptron", "every_row": True},
    {"model": "network", "layers": (3,), "batch": 5},
    {"rate": 1e4, "l2": 1},
]


@pytest.fixture
def little_memory(monkeypatch):
    monkeypatch.setattr(history, "_CHECKPOINTS", 6)
    monkeypatch.setattr(history, "CURVE_POINTS", 16)


def small(classes=2, epochs=12, **settings):
    return experiment_on(*cloud(0, 14, 2, classes), **settings).but(start="random", epochs=epochs)


def bits(*moments):
    return [(m.tick, m.theta.tobytes(), [(p.steps, p.epoch, p.status) for p in m.parts]) for m in moments]


def unbroken(experiment):
    run = Run(experiment)
    moments = [run.current]
    with np.errstate(all="ignore"):
        while not run.is_over(moments[-1]):
            moments.append(run.after(moments[-1]))
    return moments


def change(line, data=None, **changes):
    old = line.leg.experiment
    line.edit(new := old.but(data, **changes), old.effect_of_becoming(new))


@pytest.mark.parametrize("classes", [2, 3])
@pytest.mark.parametrize("settings", TRAININGS, ids=str)
def test_any_way_of_moving_through_a_run(settings, classes, little_memory):
    experiment = small(classes, **settings)
    expected, run, random = unbroken(experiment), Run(experiment), np.random.default_rng(0)
    for move in random.integers(5, size=40):
        tick = int(random.integers(1, len(expected)))
        if move == 0:
            run.seek(deadline=0)
        elif move == 1:
            run.release()
        elif move == 2:
            assert bits(*run.last_step(tick)) == bits(*expected[tick - 1 : tick + 1])
        elif move == 3:
            epoch = run.epoch(expected[tick])
            assert bits(run.seek(epoch=epoch)) == bits(next(m for m in expected if run.epoch(m) >= epoch))
        else:
            run.cut(run.row_at(expected[tick]))
        assert bits(run.current) == bits(expected[run.current.tick])
    assert bits(run.seek()) == bits(expected[-1])
    for row in run.whole_curve():
        assert row[Column.PARTS :].tolist() == run.costs(expected[int(row[Column.TICK])])


@pytest.mark.parametrize("classes", [2, 3])
@pytest.mark.parametrize("settings", TRAININGS, ids=str)
def test_a_new_epoch_limit_gives_the_run_that_always_had_it(settings, classes, little_memory):
    line = Timeline(small(classes, **settings))
    for epochs in 3, 9, 0, 14, 13, 2:
        line.seek(math.inf)
        change(line, epochs=epochs)
        line.seek(math.inf)
        assert bits(*line.moments) == bits(unbroken(line.leg.experiment)[-1])
        assert line.length == line.position == line.transcript().legs[0].length


class Fuse(Event):
    """Set once it has been looked at so many times."""

    def __init__(self, looks):
        super().__init__()
        self.looks = looks

    def is_set(self):
        self.looks -= 1
        return self.looks < 0


def test_cancelling_at_any_checkpoint_loses_nothing(monkeypatch):
    monkeypatch.setattr("guiapp.core.blocks._CACHED_NUMBERS", 1)
    experiment = experiment_on(*cloud(0, 600), test_share=0.5, epochs=6)
    expected, last = finish(experiment)
    for looks in range(20):
        run = Run(experiment)
        with pytest.raises(Cancelled), cancellable(Fuse(looks)):
            run.seek()
        assert bits(run.seek()) == bits(last)
        assert np.array_equal(run.whole_curve()[:, Column.COST :], expected.whole_curve()[:, Column.COST :])


EDITS = {
    "fewer epochs": lambda line: change(line, epochs=5),
    "more epochs": lambda line: change(line, epochs=20),
    "threshold": lambda line: change(line, threshold=0.7),
    "point": lambda line: change(line, line.leg.experiment.data.added(np.array([[3.0, 1.0]]), 0)),
    "solve": lambda line: line.experiment.objection("solve") or line.solve(line.experiment),
    "rewind": lambda line: line.seek(2),
    "epoch": lambda line: line.seek_epoch(1),
}
RUNS = {
    "search": {"optimizer": "bfgs", "model": "softmax", "l2": 0.01, "classes": 3},
    "batches": {"optimizer": "sgd", "batch": 100, "test_share": 0.2},
    "perceptrons": {"model": "perceptron", "classes": 3, "rows": 20},
    "race": {"rivals": ("momentum", "lbfgs"), "momentum.epochs": 7},
}


def two_legs(rewound, reopened, classes=2, rows=600, **settings):
    line = Timeline(experiment_on(*cloud(0, rows, 2, classes), **settings).but(epochs=12))
    line.seek(3)
    change(line, line.leg.experiment.data.without(np.array([0])))
    line.seek(math.inf)
    line.seek(line.position - rewound)
    return Timeline.reopen(line.transcript()) if reopened else line


@pytest.mark.parametrize(("rewound", "reopened"), [(0, False), (3, False), (0, True), (3, True)])
@pytest.mark.parametrize("run", RUNS)
@pytest.mark.parametrize("edit", EDITS)
def test_a_change_cancelled_at_any_checkpoint_leaves_a_timeline_that_saves_and_replays(
    edit, run, rewound, reopened, little_memory, monkeypatch, tmp_path
):
    monkeypatch.setattr("guiapp.core.blocks._CACHED_NUMBERS", 1)  # so that a cost has checkpoints too
    monkeypatch.setattr("os.fsync", lambda _: None)
    for looks in count():
        line = two_legs(rewound, reopened, **RUNS[run])
        with suppress(Cancelled), cancellable(fuse := Fuse(looks)):
            EDITS[edit](line)
        save_document(Document(line.experiment, line.transcript()), tmp_path / "cut.blab")
        opened = open_document(tmp_path / "cut.blab")
        assert not opened.run_damaged and opened.transcript.position == line.position
        record = opened.transcript.legs[line.index]
        for runner, start, moment in zip(
            record.experiment.runners(), record.starts, line.moments, strict=True
        ):
            assert bits(Run(runner, start, len(record.starts) > 1).seek(moment.tick)) == bits(moment)
        if fuse.looks >= 0:
            break


@pytest.mark.parametrize("rivals", [(), ("adam",)])
@pytest.mark.parametrize("changes", [{"l2": 1}, {"threshold": 0.2}, {"epochs": 80}, {"epochs": 35}])
def test_a_reopened_timeline_is_edited_with_no_replay(rivals, changes, monkeypatch):
    line = Timeline(small(epochs=40, rivals=rivals))
    line.seek(40)
    line.seek(30)
    reopened = Timeline.reopen(line.transcript())
    with monkeypatch.context() as patch:
        patch.setattr(Run, "after", None)
        change(reopened, **changes)
        assert reopened.position == 30
    change(line, **changes)
    for each in line, reopened:
        each.seek(math.inf)
    assert bits(*reopened.moments) == bits(*line.moments)


@pytest.mark.parametrize("rivals", [(), ("adam",)])
def test_the_cursor_waits_for_a_replay_that_reports_its_progress(rivals):
    line = Timeline(small(epochs=40, rivals=rivals))
    line.seek(40)
    reopened, shares = Timeline.reopen(line.transcript()), []
    while (share := reopened.seek(20, deadline=0)) < 1:
        shares.append(share)
        assert reopened.position == 40
    line.seek(20)
    assert shares == pytest.approx(np.arange(1, 20) / 20) and bits(*reopened.moments) == bits(*line.moments)


@pytest.mark.parametrize("classes", [2, 3])
def test_a_thinned_curve_keeps_its_extremes(classes, little_memory):
    experiment = small(classes, epochs=301, rate=40)
    costs = [moment.cost for moment in unbroken(experiment)]
    curve = finish(experiment)[0].whole_curve()
    assert len(curve) <= 18 and curve[-1, Column.TICK] == 301
    for start, row in zip(curve[:, Column.TICK].astype(int), curve[1:], strict=False):
        since = costs[start + 1 : int(row[Column.TICK]) + 1]
        assert (row[Column.LOW], row[Column.HIGH]) == (min(since), max(since))


def test_each_runner_of_a_race_runs_as_it_would_alone(little_memory):
    race = small(epochs=30, rivals=("sgd", "adam", "bfgs", "solve")).but(
        **{"sgd.epochs": 9, "adam.epochs": 20}
    )
    alone = [Run(runner) for runner in race.runners()]
    line = Timeline(race)
    for epoch in 5, 25, 1, 12, 30:
        while line.epoch != epoch:
            line.seek_epoch(epoch, deadline=0)
        assert [m.theta.tobytes() for m in line.moments] == [
            r.seek(epoch=epoch).theta.tobytes() for r in alone
        ]
    change(line, **{"sgd.epochs": 15})
    assert line.moments[1].theta.tobytes() == finish(race.but(optimizer="sgd", epochs=15))[1].theta.tobytes()


def eventful(rivals):
    """A timeline with edits of every sort, and the moments at each of its positions."""
    line, seen = Timeline(small(epochs=40, rivals=rivals)), {}

    def walk(steps):
        for _ in range(steps):
            seen[line.position] = bits(*line.moments)
            line.seek(line.position + 1)

    walk(30)
    line.seek(20)
    change(line, rate=0.1)
    walk(25)
    change(line, line.leg.experiment.data.added(np.array([[3.0, 1.0]]), 0))
    walk(7)
    experiment = line.leg.experiment
    line.solve(experiment)
    line.seek(line.position - 1)
    walk(1)
    line.edit(experiment.but(l2=2), Effect.CONTINUE)
    walk(22)
    return line, seen


@pytest.mark.parametrize("allowance", [0, 10**8])
@pytest.mark.parametrize("rivals", [(), ("momentum", "sgd")])
def test_every_position_of_a_timeline_can_be_returned_to(rivals, allowance, monkeypatch, little_memory):
    monkeypatch.setattr(timeline, "_PAST_BYTES", allowance)
    line, seen = eventful(rivals)
    assert (line.length, len(line.legs)) == (75, 5)
    line.seek(33)
    saved = line.transcript()
    forgetful = [m._replace(parts=tuple(p._replace(detail=None) for p in m.parts)) for m in saved.moments]
    reopened = Timeline.reopen(replace(saved, moments=tuple(forgetful)))
    assert (reopened.position, reopened.length, reopened.epoch) == (33, 75, line.epoch)
    for each in line, reopened:
        for position in 34, *np.random.default_rng(0).permutation(75):
            each.seek(position)
            assert (each.position, bits(*each.moments)) == (position, seen[position])
        each.seek(math.inf)
    assert bits(*reopened.moments) == bits(*line.moments)


def test_dropped_epochs_still_count_where_a_solve_comes_next(monkeypatch):
    line = Timeline(experiment := small(epochs=40))
    monkeypatch.setattr(timeline, "_PAST_DATA_BYTES", 1.5 * experiment.data.x.nbytes)
    for edit in range(1, 7):
        line.seek(line.position + 2)
        line.solve(experiment := experiment.but(experiment.data.moved(np.array([0]), np.full((1, 2), edit))))
        line.edit(experiment, Effect.CONTINUE)
        assert line.epoch == 2 * edit
    assert line.transcript().dropped_epochs


def test_old_copies_of_the_data_give_way_but_changes_of_settings_do_not(monkeypatch):
    line = Timeline(small(epochs=40))
    monkeypatch.setattr(timeline, "_PAST_DATA_BYTES", 3.5 * line.leg.experiment.data.x.nbytes)
    for edit in range(1, 21):
        line.seek(line.position + 2)
        change(line, rate=1 / edit)
    assert len(line.legs) == 21
    for edit in range(20):
        line.seek(line.position + 2)
        change(line, line.leg.experiment.data.moved(np.array([0]), np.full((1, 2), edit)))
    assert ([leg.length for leg in line.legs], line.position) == ([0, 2, 2, 2, 0], 6)
    assert (line.epoch, line.transcript().dropped_epochs) == (80, 74)
    theta = line.moments[0].theta
    line.seek_epoch(5)
    assert (line.position, line.epoch) == (0, 74)
    line.seek_epoch(77)
    assert line.position == 3
    line.seek(6)
    assert np.array_equal(line.moments[0].theta, theta)


def test_an_edit_goes_on_from_the_cursor_with_fresh_optimiser_state():
    line = Timeline(small(optimizer="momentum"))
    line.seek(10)
    line.seek(4)
    theta = line.moments[0].theta
    change(line, rate=0.5)
    change(line, rate=0.2)
    assert (line.position, line.length, len(line.legs)) == (4, 4, 2)
    line.seek(7)
    fresh = Run(line.leg.experiment.but(start=theta[0].tolist()))
    assert (line.epoch, bits(*line.moments)) == (7, bits(fresh.seek(3)))


def test_a_drag_with_refit_adds_one_step():
    line = Timeline(experiment := small())
    line.seek(5)
    for place in range(4):
        experiment = experiment.but(experiment.data.moved(np.array([0]), np.array([[place, 0.0]])))
        line.edit(experiment, Effect.CONTINUE)
        line.solve(experiment)
    assert (line.position, len(line.legs)) == (6, 2)
    assert line.moments[0].theta == pytest.approx(finish(experiment.but(optimizer="solve"))[1].theta)


def test_a_threshold_holds_after_a_solve_and_for_the_past():
    line = Timeline(experiment := small())
    line.seek(5)
    line.solve(experiment)
    line.edit(experiment.but(threshold=0.8), Effect.NONE)
    assert [leg.experiment.threshold for leg in line.transcript().legs] == [0.8, 0.8]
    assert (line.position, line.leg.runs[0].experiment.threshold) == (6, 0.8)


def test_history_stays_within_256_megabytes():
    """Every BFGS state here holds 2.9 MB, so these steps would come to 700 MB."""
    experiment = experiment_on(*cloud(0, 40, 599), l2=1e-9, optimizer="bfgs", rivals=("gd", "lbfgs", "adam"))
    tracemalloc.start()
    try:
        line = Timeline(experiment)
        for leg in range(40):
            line.seek(line.position + 6)
            change(line, l2=1e-9 * (leg + 2))
        gc.collect()
        assert line.length == 240 and tracemalloc.get_traced_memory()[0] < 100e6
    finally:
        tracemalloc.stop()


def test_a_long_run_stops_growing():
    run, _ = finish(small(epochs=20_000, rate=1e-6))
    assert len(run.checkpoints.moments) <= 2048 and len(run.whole_curve()) <= 4098
    assert run.checkpoints.stride <= 16
