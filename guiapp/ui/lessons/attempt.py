"""One visit to one page: what the learner has chosen and done, and how that measures up."""

from typing import Any

import numpy as np

from guiapp.core.data.dataset import Dataset
from guiapp.core.models.linear import LinearModel
from guiapp.document.pin import Pin
from guiapp.document.view import View
from guiapp.files.lessons import Lesson, Outcome
from guiapp.workbench.frame import Frame
from guiapp.workbench.workbench import Workbench


class Attempt:
    """On a page with a check, a choice is a prediction, and is marked only once the experiment has spoken."""

    def __init__(self, lesson: Lesson, index: int) -> None:
        self.lesson, self.index, self.page = lesson, index, lesson.pages[index]
        self.chosen: int | None = None
        self.passed = not (self.page.checks or self.page.choices)
        self.missed = False
        self._first: tuple[object, ...] | None = None

    @property
    def is_predicting(self) -> bool:
        return bool(self.page.checks and self.page.choices) and self.chosen is None and not self.passed

    def answers_among(self, workbench: Workbench) -> list[Dataset | Pin]:
        """What the task asks the learner to make: pins, or the page's own points with one dragged."""
        asked = {check.key for check in self.page.checks}
        data, own = workbench.experiment.data, self.page.scene.experiment.data
        answers: list[Dataset | Pin] = [*workbench.pins] if "pins" in asked else []
        if (
            "rightmost" in asked
            and np.array_equal(data.y, own.y)
            and (data.x != own.x).any(axis=1).sum() <= 1
        ):
            answers.append(data)
        return answers

    def choose(self, choice: int) -> None:
        if not self.passed:
            self.chosen = choice
            if not self.page.checks:
                self.passed = choice == self.page.answer
                self.missed = not self.passed

    def check(self, workbench: Workbench) -> bool:
        """True if there is news. A miss is an answer typed, or a run at its end, that does not pass."""
        page, frame = self.page, workbench.frame
        if self.passed or not page.checks or frame is None:
            return False
        outcome = _outcome(frame, workbench.view)
        self.passed = all(check.holds(outcome) for check in page.checks)
        state = workbench.view["probe"], frame.experiment["start"], frame.position, frame.experiment
        self._first = first = self._first or state
        missed = state[:2] != first[:2] or (frame.over and state != first)
        news, self.missed = missed and not self.missed, missed or self.missed
        return self.passed or news


def _outcome(frame: Frame, view: View) -> Outcome:
    experiment, data = frame.experiment, frame.experiment.data
    outcome: dict[str, Any] = {f"settings.{name}": value for name, value in experiment.values.items()}
    outcome |= {f"view.{name}": value for name, value in view.items()}
    outcome |= {"points": len(data), "pins": len(frame.pins)}
    if len(data):
        outcome["rightmost"] = data.x[:, 0].max()
    if frame.problem is None:
        return outcome
    runner, model = frame.runners[0], frame.problem.model
    outcome |= {"step": frame.position, "epoch": frame.epoch, "finished": frame.over}
    outcome |= {"status": runner.status, "cost": runner.cost}
    if model.has_theta:
        outcome["theta"] = np.ravel(
            model.raw_weights(runner.theta) if isinstance(model, LinearModel) else runner.theta
        )
    if not ((fit := runner.fit) and (predictions := runner.predictions)):
        return outcome
    outcome |= {"accuracy": predictions.accuracy(), "test_accuracy": predictions.accuracy(test=True)}
    if fit.model.outputs == 1:
        positive = fit.model.positive
        outcome["recall"] = np.mean(
            predictions.predicted[(predictions.y == positive) & ~predictions.is_test] == positive
        )
        if len(view["probe"]) == len(data.features):
            chances = fit.probabilities(fit.scores(np.array([view["probe"]])))
            outcome["probability"] = None if chances is None else chances[positive, 0]
    return outcome
