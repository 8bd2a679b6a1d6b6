"""Any sequence of edits, runs, scrubs, undos and redos, given without waiting for the Trainer."""

import numpy as np
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from guiapp.core.experiment.problem import prepare
from guiapp.core.training.run import Run
from guiapp.document.document import Document
from guiapp.files.builtin import builtin_experiment

CHOICES = {
    "model": ["perceptron", "least-squares", "logistic", "softmax", "network", "bowl"],
    "optimizer": ["gd", "sgd", "adam", "cg", "newton"],
    "rivals": [(), ("lbfgs",), ("sgd", "momentum")],
    "rate": [1e-3, 0.5, 1e6],
    "epochs": [0, 7, 60],
    "degree": [1, 3],
    "l2": [0, 2],
    "standardize": [True, False],
    "test_share": [0, 0.3],
    "threshold": [0.2, 0.5],
}
places = st.tuples(st.floats(30, 100), st.floats(30, 100))
moves = st.one_of(
    st.sampled_from([("set", name, value) for name, values in CHOICES.items() for value in values]),
    st.tuples(
        st.just("act"),
        st.sampled_from(["run", "step", "back", "next_epoch", "reset", "solve", "refit", "pin"]),
    ),
    st.tuples(st.just("act"), st.sampled_from(["undo", "redo", "select_all", "delete", "new_start"])),
    st.tuples(st.just("tool"), st.sampled_from(["draw", "spray", "erase", "move", "select"]), places, places),
    st.tuples(st.just("seek"), st.integers(0, 80)),
    st.tuples(st.just("check")),
)


def check(app):
    """The Frame is of the experiment as it now is, and its θ is what a fresh replay gives."""
    app.settle()
    frame, experiment = app.frame, app.bench.experiment
    if frame.refusal:
        assert frame.experiment == experiment
        return
    last, leg = frame.transcript.legs[-1].experiment, frame.transcript.legs[frame.leg]
    assert last.data is experiment.data and frame.projected.data is leg.experiment.data
    assert prepare(last) is prepare(experiment) and last.threshold == experiment.threshold
    assert last["optimizer"] == "solve" or last.values == experiment.values
    for runner, start, moment in zip(frame.runners, leg.starts, frame.transcript.moments, strict=True):
        replay = Run(runner.experiment, start, by_epoch=len(frame.runners) > 1).seek(moment.tick)
        assert np.array_equal(runner.theta, replay.theta)


def test_random_sequences(lab):
    app, first = (
        lab(),
        builtin_experiment("exams").but(**{f"{o}.epochs": 40 for o in ("gd", "sgd", "adam", "momentum")}),
    )
    bench, view, serials = app.bench, app.bench.view, []
    bench.framed.connect(lambda: serials.append(bench.frame.serial))

    @settings(max_examples=30, suppress_health_check=list(HealthCheck))
    @given(st.lists(moves, min_size=10, max_size=25))
    def play(sequence):
        bench.open(Document(first, view=view))
        bench.history.past.clear()
        app.settle()
        for kind, *details in sequence:
            if kind == "set":
                bench.change(**dict([details]))
            elif kind == "act":
                app.find(details[0]).trigger()
            elif kind == "tool":
                app.find(details[0]).trigger()
                app.drag(*details[1:], settle=False)
            elif kind == "seek":
                bench.seek(*details)
            else:
                check(app)
        check(app)
        while bench.history.past:
            bench.undo()
        check(app)
        assert bench.experiment == first

    play()
    assert serials == sorted(serials)
