"""All that is worth saving of one window."""

from dataclasses import dataclass, field, replace
from functools import cached_property

from guiapp.core.analysis.predictions import Accuracies, Predictions
from guiapp.core.arrays import Floats
from guiapp.core.data.dataset import Dataset
from guiapp.core.data.features import Scaling
from guiapp.core.data.split import held_out
from guiapp.core.experiment.experiment import Experiment
from guiapp.core.models import Model
from guiapp.core.refusal import Refusal
from guiapp.core.settings import Effect
from guiapp.core.training.timeline import Timeline
from guiapp.core.training.transcript import Transcript
from guiapp.document.view import DEFAULT_VIEW, View

MAX_PINS = 6


@dataclass(frozen=True, eq=False)
class Pin:
    """A run frozen at one moment, to compare with the next."""

    experiment: Experiment
    scaling: Scaling
    theta: Floats
    curve: Floats
    cost: float

    def suits(self, data: Dataset) -> bool:
        """Whether its model can be laid over these points."""
        own = self.experiment.data
        alike = (own.features, len(own.classes)) == (data.features, len(data.classes))
        return alike and self.experiment.model_type.needs_data

    @cached_property
    def model(self) -> Model:
        return self.experiment.build_model(self.scaling)

    @cached_property
    def accuracies(self) -> Accuracies:
        """Over every row of its own data, so the first call is for a worker."""
        experiment, data = self.experiment, self.experiment.data
        if not experiment.model_type.needs_data:
            return Accuracies()
        is_test = held_out(data, experiment["test_share"], experiment["seed"])
        scores = self.model.score_points(self.theta, data.x)
        predicted = self.model.predict(scores, experiment.threshold)
        return Predictions(None, scores, predicted, data.y, is_test).accuracies


@dataclass(frozen=True, eq=False)
class Document:
    """An experiment with its run, pins and view. The transcript may have yet to take the latest edits."""

    experiment: Experiment
    transcript: Transcript | None = None  # None starts at the beginning
    pins: tuple[Pin, ...] = ()
    view: View = field(default_factory=lambda: DEFAULT_VIEW)
    identity: object = field(default_factory=object)  # kept through edits; each opening of a file has its own
    run_damaged: bool = False  # in the file that it has just come from

    @property
    def experiments(self) -> list[Experiment]:
        """Every one that it holds."""
        legs = self.transcript.legs if self.transcript else ()
        return [*(leg.experiment for leg in legs), self.experiment, *(pin.experiment for pin in self.pins)]

    @property
    def work(self) -> object:
        """Equal for a document and its edits, but not after another opening or a change of data set."""
        return self.identity, self.experiment.data.origin, self.experiment.model_type.needs_data

    @property
    def pending_effect(self) -> Effect:
        """Of the edits that the transcript has yet to take."""
        if self.transcript is None:
            return Effect.RESTART
        return self.transcript.experiment.effect_of_becoming(self.experiment)

    def timeline(self) -> Timeline:
        """With every edit applied, which is work for a worker. Refused if there is nothing to train."""
        if self.transcript is None or (effect := self.pending_effect) == Effect.RESTART:
            return Timeline(self.experiment)
        timeline = Timeline.reopen(self.transcript)
        timeline.edit(self.experiment, effect)
        return timeline

    def caught_up(self) -> "Document":
        """With every edit in its transcript."""
        if self.transcript is None or self.transcript.experiment == self.experiment:
            return self
        try:
            return replace(self, transcript=self.timeline().transcript())
        except Refusal:
            return replace(self, transcript=None)
