"""The log of updates. Only the lines in view exist; they are replayed from the nearest checkpoint."""

from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt, Slot
from PySide6.QtGui import QHideEvent, QPalette, QWheelEvent
from PySide6.QtWidgets import QApplication, QScrollBar, QWidget

from guiapp.core.analysis.step_log import Entry, log_entries
from guiapp.core.experiment.comparison import cost_kind
from guiapp.core.training.transcript import leg_at
from guiapp.ui.explain import explainer_of
from guiapp.ui.kit.table import Cells, Table, TableView, figure
from guiapp.ui.kit.widgets import describe, row
from guiapp.words import tr
from guiapp.words.names import optimizers
from guiapp.words.numbers import percent
from guiapp.workbench.background import BackgroundJob
from guiapp.workbench.frame import Frame
from guiapp.workbench.workbench import Workbench

LINES = 6
_WEIGHTS = 3
_LAST_LINE = 2**31 - 1 - LINES  # that a scroll bar can count to


class Log(QWidget):
    """A few lines of the log under a scroll bar. A click on one goes to that step."""

    def __init__(self, workbench: Workbench) -> None:
        super().__init__()
        self._frame: Frame | None = None
        self._output = 0
        self._entries: dict[int, Entry] = {}
        self._tip = tr("Every update so far. Click one to go there.")
        self._view = describe(TableView(), tr("Log of updates"), self._tip)
        self._view.setObjectName("logLines")
        self._view.setCursor(Qt.CursorShape.PointingHandCursor)
        self._view.clicked.connect(workbench.seek)
        self._bar = describe(QScrollBar(), tr("Log of updates"), tr("Scroll through the updates."))
        self._bar.setObjectName("logBar")
        self._bar.setMinimum(1)
        self._bar.setPageStep(LINES)
        self._bar.valueChanged.connect(self._fetch)
        self._job = BackgroundJob(self)
        self._job.done.connect(self._take)
        lines = row(self._view, self._bar, gap=2)
        lines.setContentsMargins(12, 4, 0, 4)
        self.setLayout(lines)
        self.setBackgroundRole(QPalette.ColorRole.AlternateBase)
        self.setAutoFillBackground(True)

    def set(self, frame: Frame, output: int) -> None:
        old, self._frame = self._frame, frame
        if not old or old.running or output != self._output or not _same_legs(old, frame):
            self._entries = {}
        self._output = output
        with QSignalBlocker(self._bar):
            self._bar.setMaximum(max(1, min(_LAST_LINE, frame.length - LINES + 1)))
            if (
                not old or old.position != frame.position or old.running
            ) and frame.position not in self._in_view:
                self._bar.setValue(min(_LAST_LINE, frame.position - LINES // 2))
        self._fetch()

    def hideEvent(self, event: QHideEvent) -> None:
        self._frame = None
        self._job.cancel()

    def wheelEvent(self, event: QWheelEvent) -> None:
        QApplication.sendEvent(self._bar, event)

    @property
    def _part(self) -> int:
        return self._output if self._frame and self._frame.experiment.shape[0] > 1 else 0

    @property
    def _in_view(self) -> range:
        first = self._bar.value()
        return range(first, min(first + LINES, self._frame.length + 1 if self._frame else 0))

    @Slot()
    def _fetch(self) -> None:
        frame = self._frame
        self._job.cancel()
        if not frame or not frame.transcript:
            return
        transcript, trail = frame.transcript, frame.runners[0].trail
        if frame.running:  # a replay would slow the run, so the latest checkpoints stand in
            offset = transcript.offsets[frame.leg]
            passed = [moment for moment in trail if 0 < moment.tick <= frame.position - offset][-LINES:]
            self._entries = {offset + m.tick: Entry(*m.parts[self._part][:2]) for m in passed}
        elif set(self._in_view) - self._entries.keys() and not frame.awaits_replay:
            self._job.start(partial(log_entries, transcript, self._in_view, self._part, frame.leg, trail))
        self._draw()

    @Slot(object)
    def _take(self, entries: dict[int, Entry]) -> None:
        self._entries = entries
        self._draw()

    def _draw(self) -> None:
        if not (frame := self._frame) or not frame.problem or not frame.transcript:
            return
        transcript, visits = frame.transcript, frame.experiment.method.visits_rows
        shown = explainer_of(frame.problem.model).parameters.some(self._output, 0, _WEIGHTS)
        mistakes = frame.experiment.counts_mistakes
        head = [tr("epoch") if len(frame.runners) > 1 else tr("step")]
        if visits:
            head.append(tr("row"))
        head += [*(p.name for p in shown), tr("wrong") if mistakes else "J"]

        def cells(position: int) -> Cells:
            if (entry := self._entries.get(position)) is None:
                return f"{position:,}", *[""] * (len(head) - 1)
            experiment = transcript.legs[leg_at(transcript.offsets, position - 1)].experiment
            line = [optimizers()[experiment["optimizer"]].text if experiment.is_solve else f"{position:,}"]
            if visits:
                line.append("" if entry.row is None else f"{entry.row + 1:,}")
            line += [figure(entry.params["theta"][p.place], 5) for p in shown]
            cost = "" if entry.cost is None else percent(entry.cost) if mistakes else figure(entry.cost, 5)
            return *line, cost if cost_kind(experiment) == cost_kind(frame.experiment) else "–"

        positions = list(self._entries if frame.running else self._in_view)
        lines = [*map(cells, positions), *[[""] * len(head)] * (LINES - len(positions))]
        self._view.set(
            Table(tr("Log of updates"), self._tip, lines, head, positions, [frame.position]), frame.running
        )


def _same_legs(old: Frame, new: Frame) -> bool:
    """Whether a position means the same step in both: at most, the last leg has grown."""
    ours, theirs = (frame.transcript.legs if frame.transcript else () for frame in (old, new))
    return len(ours) == len(theirs) and all(
        a.starts[0] is b.starts[0] for a, b in zip(ours, theirs, strict=True)
    )
