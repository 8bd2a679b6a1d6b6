"""All that is worth saving of one window."""

from dataclasses import dataclass, field, replace

from guiapp.core.experiment.experiment import Experiment
from guiapp.core.refusal import Refusal
from guiapp.core.settings import Effect
from guiapp.core.training.timeline import Timeline
from guiapp.core.training.transcript import Transcript
from guiapp.document.pin import Pin
from guiapp.document.view import DEFAULT_VIEW, View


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
        """Its own experiment, and those of its legs and pins."""
        legs = self.transcript.legs if self.transcript else ()
        return [*(leg.experiment for leg in legs), self.experiment, *(pin.experiment for pin in self.pins)]

    @property
    def work(self) -> object:
        """Equal for a document and its edits, but not after another opening or a change of data set."""
        return self.identity, self.experiment.data.origin, self.experiment.is_surface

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
