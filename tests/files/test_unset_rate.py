"""Files hold the rate that was in force, though the user never set it."""

import json
from pathlib import Path

import numpy as np

from guiapp.cli.progress import Progress
from guiapp.cli.report import train
from guiapp.core.training.run import Run
from guiapp.core.training.timeline import Timeline
from guiapp.document.document import Document
from guiapp.files.blab import open_document, save_document
from guiapp.files.builtin import builtin_experiment
from guiapp.files.lessons.writing import add_page

STEEP = builtin_experiment("exams").but(model="least-squares", degree=6, rivals="momentum", epochs=30)


def test_a_saved_rate_is_the_one_in_force_and_stays_unset(tmp_path):
    timeline = Timeline(STEEP)
    timeline.seek(20)
    in_force = {run.experiment.key("rate"): run.experiment["rate"] for run in timeline.leg.runs}
    assert max(in_force.values()) < STEEP["rate"]
    for transcript in timeline.transcript(), None:
        save_document(Document(STEEP, transcript), path := tmp_path / "steep.blab")
        with np.load(path) as file:
            for entry in json.loads(file["experiment.json"])["experiments"]:
                assert in_force.items() <= entry["defaults"].items()
        opened = open_document(path).experiment
        assert opened.chosen == STEEP.chosen and opened["rate"] == in_force["gd.rate"]
        assert Run(opened.but(degree=1)).experiment["rate"] == STEEP["rate"]


def test_a_run_saved_at_an_unstable_default_replays_as_it_was():
    document = open_document(Path(__file__).with_name("diverged_at_usual_rate.blab"))
    for experiment in document.experiment, document.experiment.but(epochs=100):
        run = Run(experiment)
        assert run.status(last := run.seek()) == "diverged"
        assert np.allclose(last.theta, document.transcript.moments[0].theta)
    assert Run(document.experiment.but(l2=0.1)).seek(50).cost < 0.1


def test_a_lesson_page_and_the_report_give_the_rate_in_force(tmp_path):
    rate = Run(STEEP).experiment["rate"]
    lesson = add_page(tmp_path / "steep.blesson", Document(STEEP), "Title", "Text", [])
    assert (
        lesson.pages[0].scene.experiment["rate"]
        == rate
        == train(STEEP, None, [], Progress()).fields["rate"]
        < 0.1
    )
