"""Whatever drops steps of a run can be undone, and the run comes back as it was."""

import numpy as np
import pytest

from guiapp.core.training.run import Run


def run_of(app):
    return app.frame.position, app.frame.length, app.theta.tolist(), app.frame.experiment.values


def add_point(app):
    app.bench.edit_data("add", lambda data: data.added(np.array([[50.0, 50]]), 0))


DROPS = {
    "reset": lambda app: app.act("reset"),
    "new start": lambda app: app.act("new_start"),
    "degree": lambda app: app.type("degreeSetting", 3),
    "model": lambda app: app.choose("model", "perceptron"),
    "fewer epochs": lambda app: app.type("epochsSetting", 10),
    "class": lambda app: app.bench.edit_data("add-class", lambda data: data.with_class("third")),
    "a whole class erased": lambda app: app.bench.edit_data("erase", lambda data: data.without(data.y == 0)),
}
DROPS_WHEN_REWOUND = {
    "point": add_point,
    "rate": lambda app: app.type("rateSetting", 1),
    "solve": lambda app: app.act("solve"),
    "refit": lambda app: app.act("refit"),
}


@pytest.mark.parametrize("name", [*DROPS, *DROPS_WHEN_REWOUND])
def test_undo_brings_back_the_run_and_redo_what_followed(lab, name):
    app = lab(epochs=40)
    app.act("run", *["back"] * 5 * (name in DROPS_WHEN_REWOUND))
    before = run_of(app)
    (DROPS | DROPS_WHEN_REWOUND)[name](app)
    app.settle()
    after = app.frame.position, app.frame.length, app.bench.experiment
    app.act("undo")
    assert run_of(app) == before and not app.bench.history.past
    app.act("redo")
    assert (app.frame.position, app.frame.length, app.bench.experiment) == after
    app.act("undo")
    app.type("epoch", 12)
    assert np.array_equal(app.theta, Run(app.bench.experiment).seek(12).theta)


def test_redo_brings_back_the_run_that_undoing_a_degree_dropped(lab):
    app = lab(epochs=40)
    app.type("degreeSetting", 3)
    app.act("run")
    trained = run_of(app)
    app.act("undo", "redo")
    assert run_of(app) == trained


def test_undoing_an_edit_that_dropped_nothing_carries_on(lab):
    app = lab(epochs=40)
    app.act("step")
    add_point(app)
    app.act("step", "step", "undo")
    assert (app.frame.position, len(app.frame.projected.data)) == (3, 100)


def test_a_fix_and_its_new_run_are_one_step(lab):
    app = lab(rate=500, l2=1, epochs=40)
    app.act("run")
    failed = run_of(app)
    app.press("fix")
    app.act("undo")
    assert run_of(app) == failed and not app.bench.history.past


def test_a_reset_with_no_run_is_no_step(lab):
    app = lab()
    app.act("reset")
    assert not app.find("undo").isEnabled()
