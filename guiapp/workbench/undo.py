"""Named steps back and forth between Documents."""

from typing import NamedTuple

from guiapp.core.document import Document

_MOST_BYTES = 1_000_000_000  # each edit of a large table holds a copy of it
_MOST_STEPS = 1000


class Step(NamedTuple):
    name: str  # a code for words.edit_name, so that it follows the language
    document: Document
    whole: bool = False  # as for Open: the run and the view come back too, not only experiment and pins


class UndoHistory:
    def __init__(self) -> None:
        self.past: list[Step] = []
        self.future: list[Step] = []

    def push(self, step: Step) -> None:
        self.past.append(step)
        self.future.clear()
        while len(self.past) > 1 and (len(self.past) > _MOST_STEPS or self._bytes() > _MOST_BYTES):
            del self.past[0]

    def _bytes(self) -> int:
        held = {experiment.data for step in self.past for experiment in step.document.experiments}
        return sum(data.x.nbytes + 9 * len(data) for data in held)
