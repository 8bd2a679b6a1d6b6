"""The undo history: named steps back and forth between Documents."""

from dataclasses import dataclass, replace

from guiapp.core.training.history import size_of
from guiapp.core.training.transcript import Transcript
from guiapp.document.document import Document

_MOST_BYTES = 1_000_000_000  # each edit of a large table holds a copy of it
_MOST_STEPS = 1000


@dataclass(eq=False)
class Step:
    """The document as it was before an edit, or before an Undo."""

    name: str  # a code for words.edit_name, so that it follows the language
    document: Document
    serial: int  # of the last command before it
    whole: bool = False  # its run comes back too; otherwise the present run carries on
    run_bytes: int = 0

    def keep_run(self, transcript: Transcript | None) -> None:
        """Store the run in this step, because its edit or Undo turns out to drop steps of training."""
        if not self.whole:
            self.whole, self.document = True, replace(self.document, transcript=transcript)
            if transcript:
                self.run_bytes = size_of([transcript.moments, *(leg.curves for leg in transcript.legs)])


class UndoHistory:
    """The undo and redo stacks. The oldest steps are dropped beyond a limit on count or on memory."""

    def __init__(self) -> None:
        self.past: list[Step] = []
        self.future: list[Step] = []

    def push(self, step: Step) -> None:
        self.past.append(step)
        self.future.clear()
        while len(self.past) > 1 and (len(self.past) > _MOST_STEPS or self._bytes() > _MOST_BYTES):
            del self.past[0]

    def last_before(self, serial: int) -> Step | None:
        """The newest step, back or forth, that was made before this command."""
        earlier = (step for step in (*self.past, *self.future) if step.serial < serial)
        return max(earlier, key=lambda step: step.serial, default=None)

    def _bytes(self) -> int:
        held = {experiment.data for step in self.past for experiment in step.document.experiments}
        return sum(data.x.nbytes + 9 * len(data) for data in held) + sum(s.run_bytes for s in self.past)
