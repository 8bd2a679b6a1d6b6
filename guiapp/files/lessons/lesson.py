"""A lesson and its pages. What a page shows follows from the file alone, so any page can be turned to."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from guiapp.core.experiment.experiment import Experiment
from guiapp.core.refusal import Refusal
from guiapp.core.training.timeline import Timeline
from guiapp.document.document import Document
from guiapp.document.pin import Pin
from guiapp.document.view import View
from guiapp.files.lessons.checks import Check

SUFFIX = ".blesson"
VERSION = 1
MAX_BYTES = 4_000_000
MAX_PAGES = 100
MAX_POINTS = 5_000

Text = Mapping[str, str]  # by language; empty where a page has no such text
Step = float | str  # a count of steps, infinite for the end of the run, or "solve"


@dataclass(frozen=True, eq=False)
class Scene:
    """What a page sets up: an experiment, how far it has run, the view, and any pins."""

    experiment: Experiment
    view: View
    step: Step = 0
    pins: tuple[tuple[Experiment, Step], ...] = ()


@dataclass(frozen=True, eq=False)
class Page:
    """A page's words and scene, with its question or its task and the checks of that."""

    title: Text
    text: Text
    scene: Scene  # the very scene of the page before, if this one sets nothing up
    controls: tuple[str, ...]
    point_at: str
    question: Text
    choices: tuple[Text, ...]
    answer: int  # an index into the choices
    task: Text
    checks: tuple[Check, ...]
    hint: Text
    success: Text


@dataclass(frozen=True, eq=False)
class Lesson:
    path: Path
    title: Text
    pages: tuple[Page, ...]

    def document(self, index: int) -> Document:
        """What this page shows. It may have to train, so it can take a while."""
        scene = self.pages[index].scene
        try:
            pins = tuple(_pin(*pin) for pin in scene.pins)
            transcript = _advanced(scene.experiment, scene.step).transcript() if scene.step else None
        except Refusal as refusal:
            raise Refusal("lesson-untrainable", name=self.path.name, page=index + 1, reason=refusal) from None
        return Document(scene.experiment, transcript, pins, scene.view)


def _advanced(experiment: Experiment, step: Step) -> Timeline:
    timeline = Timeline(experiment)
    if isinstance(step, str):
        timeline.solve(experiment)
    else:
        timeline.seek(step)
    return timeline


def _pin(experiment: Experiment, step: Step) -> Pin:
    timeline = _advanced(experiment, step)
    run = timeline.leg.runs[0]
    return Pin.of(run.experiment, run.problem, timeline.moments[0].params, run.whole_curve())
