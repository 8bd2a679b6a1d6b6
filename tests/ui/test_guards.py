"""Rules whose loss nothing else would show: the speeds, the undo limits, refit in a race, the readout."""

import re
from types import SimpleNamespace

import numpy as np
import pytest
from scipy.special import expit

from guiapp.core.data.dataset import Dataset
from guiapp.core.experiment.experiment import Experiment
from guiapp.document.document import Document
from guiapp.files.builtin import builtin_experiment
from guiapp.workbench import pace, undo
from guiapp.workbench.undo import Step, UndoHistory

NUMBERED_SPEEDS = 1, 3, 10, 100, 1000
TICK = 1 / 16  # seconds; exact in binary, and too short to count as a stall


@pytest.fixture
def clock(monkeypatch):
    """The pace's clock, which moves only when the test moves it."""
    clock = SimpleNamespace(now=0.0)
    monkeypatch.setattr(pace, "perf_counter", lambda: clock.now)
    return clock


@pytest.mark.parametrize("speed", NUMBERED_SPEEDS)
def test_a_numbered_speed_is_that_many_steps_a_second(clock, speed):
    pacer, taken = pace.Pace(), 0
    for tick in range(round(4 / TICK) + 1):
        clock.now = tick * TICK
        pacer.took(steps := pacer.due(str(speed)))
        taken += steps
    assert taken == 1 + 4 * speed  # the first step is taken at once
    assert pacer.wait(str(speed)) == pytest.approx(1 / speed)


@pytest.mark.parametrize("speed", NUMBERED_SPEEDS)
def test_the_speed_selector_sets_the_pace_of_the_run(lab, clock, monkeypatch, speed):
    due = pace.Pace.due

    def due_a_tick_later(pacer, speed):
        """The clock moves only once the Trainer has caught up, so a slow machine loses no step."""
        if not due(pacer, speed):
            clock.now = min(clock.now + TICK, 1.0)
        return due(pacer, speed)

    monkeypatch.setattr(pace.Pace, "due", due_a_tick_later)
    monkeypatch.setattr(pace.Pace, "wait", lambda *_: 0.001)
    app = lab(rate=1e-6, epochs=10**6)
    app.find("speed").setCurrentText(f"{speed} a second")
    app.find("run").trigger()
    app.until(lambda: clock.now == 1 and app.frame.position > speed)
    app.act("run")
    assert app.frame.position == 1 + speed


def test_undo_keeps_only_the_last_thousand_steps():
    history, document = UndoHistory(), Document(builtin_experiment("exams"))
    for serial in range(1005):
        history.push(Step("rate", document, serial))
    assert [step.serial for step in history.past] == list(range(5, 1005))


def test_undo_keeps_a_gigabyte_of_runs_and_always_the_last_step():
    history, document = UndoHistory(), Document(builtin_experiment("exams"))
    for serial in range(5):
        history.push(Step("reset", document, serial, run_bytes=300_000_000))
    assert [step.serial for step in history.past] == [2, 3, 4]
    history.push(Step("reset", document, 5, run_bytes=2_000_000_000))
    assert [step.serial for step in history.past] == [5]


def test_undo_counts_each_copy_of_a_table_once(monkeypatch):
    def table():
        x = np.arange(2000.0).reshape(100, 20)
        return Document(Experiment(Dataset(x, np.arange(100) % 2, tuple("abcdefghijklmnopqrst"), ("0", "1"))))

    monkeypatch.setattr(undo, "_MOST_BYTES", 3.5 * 16_000)
    history, shared = UndoHistory(), table()
    for serial in range(10):
        history.push(Step("rate", shared, serial))
    assert len(history.past) == 10
    for serial in range(10, 15):
        history.push(Step("move", table(), serial))
    assert [step.serial for step in history.past] == [12, 13, 14]


def test_undo_counts_the_run_that_a_reset_drops(lab, monkeypatch):
    monkeypatch.setattr(undo, "_MOST_BYTES", 10_000)  # room for the table, but not for a run
    app = lab(rate=1e-6, epochs=2000)
    app.act("pin", "unpin", "run")
    assert len(app.bench.history.past) == 2
    app.act("reset")
    assert [step.name for step in app.bench.history.past] == ["reset"]


def test_an_edit_with_refit_on_does_not_solve_a_race(lab):
    app = lab(rivals=("adam",), epochs=20, view={"refit": True})
    app.act("step")
    app.bench.edit_data("add", lambda data: data.added(np.array([[50.0, 50]]), 0))
    app.settle()
    assert [runner.experiment["optimizer"] for runner in app.frame.runners] == ["gd", "adam"]


def test_ticking_refit_in_a_race_makes_no_step_to_undo(lab):
    app = lab(rivals=("adam",), epochs=20)
    app.act("step", "refit")
    assert app.bench.view["refit"] and not app.find("undo").isEnabled()


@pytest.mark.parametrize("positive", [0, 1])
@pytest.mark.parametrize("place", [(0.5, 0.5), (1.5, 3.5)])
def test_the_readout_gives_the_probability_of_the_class_that_it_names(lab, positive, place):
    app = lab(([(0, 0), (2, 4)], ["a", "b"]), standardize=False, start=[-3, 1, 1], positive=positive)
    app.hover((1, 2))  # Qt sends no move if an earlier test left the mouse at `place`
    app.hover(place)
    app.canvas.viewport().repaint()
    name, shown = re.search(r"→  (\w),  P = (.*)", app.canvas.accessibleDescription()).groups()
    h = expit(-3 + app.bench.pointer.sum())  # of the positive class
    assert app.bench.pointer == pytest.approx(place, abs=0.05)
    assert name == "ab"[positive if h >= 0.5 else 1 - positive]
    assert float(shown) == pytest.approx(max(h, 1 - h), abs=0.00051)
