"""What the panels about predictions share: a body that gives way to a sentence, and a pair of plots."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import QSize, Slot
from PySide6.QtGui import QHideEvent, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QLayout, QSizePolicy, QWidget

from guiapp.core.analysis.predictions import Predictions
from guiapp.core.models import Fit
from guiapp.ui.kit import theme
from guiapp.ui.kit.widgets import Follower, as_tip, column, container, row, scrolling
from guiapp.ui.panels.parts import Line, no_points, placeholder_label
from guiapp.ui.plotting.plot import Plot
from guiapp.words import explain, tr
from guiapp.words.datasets import class_names
from guiapp.words.language import paragraph
from guiapp.words.names import optimizers
from guiapp.workbench.background import BackgroundJob
from guiapp.workbench.frame import Frame
from guiapp.workbench.workbench import Workbench

REFRESHES = 10  # a second, in training
_QUICK_SCORES = 3000
_QUICK_OUTPUTS = 4
_QUICK_TERMS = 100


def scores_quickly(fit: Fit) -> bool:
    """Whether a few points can be scored on the GUI thread."""
    return fit.model.has_theta and len(fit.model.features.terms) <= _QUICK_TERMS


class SmallPlot(Plot):
    """With narrow axes, so that two fit side by side under their headings."""

    def __init__(self, title: str, name: str, x_label: str = "", y_label: str = "") -> None:
        super().__init__(title, x_label, y_label)
        self.setObjectName(name)
        self.heading = Line(role="heading")
        self.heading.setText(title)
        self.plotItem.layout.setContentsMargins(0, 4, 8, 0)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)

    def sizeHint(self) -> QSize:
        return self.minimumSize()

    def set_labels(self, x: str, y: str) -> None:
        if self._labels != (x, y):
            super().set_labels(x, y)
            self.getAxis("left").setWidth(theme.current().px(42 if y else 32))


class PredictionsPanel(QWidget):
    """A panel about a Frame's Predictions. `study` may run on a worker, and `present` shows its result."""

    def __init__(self, workbench: Workbench) -> None:
        super().__init__()
        self.workbench = workbench
        self.frame: Frame | None = None  # the one on show
        self.note = Line(role="muted")
        self.note.setFont(theme.font(12))
        self._placeholder = placeholder_label()
        self._job = BackgroundJob(self)
        self._job.done.connect(self._arrived)
        self._newest: Frame | None = None
        self._tall = False

    def lay_out(self, *parts: QWidget | QLayout, plots: tuple[SmallPlot, SmallPlot]) -> None:
        self._plots, self._pair = plots, row(gap=12)
        for plot in plots:
            self._pair.addWidget(container(column(plot.heading, plot, gap=0)), 1)
        body = column(*parts, self.note, self._pair, gap=6)
        body.setContentsMargins(12, 8, 12, 6)
        body.setStretchFactor(self._pair, 1)
        self._body = scrolling(container(body))
        self.setLayout(column(self._body, self._placeholder, gap=0))
        self._placeholder.hide()
        Follower(self, self._refresh, self.workbench.framed, at_most=REFRESHES)
        Follower(self, self._keep_up, self.workbench.framed)

    def study(self, frame: Frame, fit: Fit, predictions: Predictions) -> Callable[[], Any]:
        raise NotImplementedError

    def present(self, frame: Frame, result: Any) -> None:
        raise NotImplementedError

    def annotate(self, frame: Frame, many: str) -> None:
        """Says whose figures these are. `many` explains them where there are more than two classes."""
        names, predictions, notes = class_names(frame.projected.data), frame.runners[0].predictions, []
        if predictions and predictions.is_sample:
            notes.append(tr("A sample of {n:,} points.", n=len(predictions.y)))
        if len(frame.runners) > 1:
            notes.append(tr("Runner: {name}.", name=optimizers()[frame.experiment["optimizer"]].text))
        positive = names[frame.experiment["positive"]][:80]
        notes.append(many if len(names) > 2 else tr("The positive class is “{name}”.", name=positive))
        self.note.setText(paragraph(notes))
        self.note.setToolTip(as_tip(self.note.text()))

    def want_room(self, tall: bool) -> None:
        """Gives the first plot the whole width, even if the second must then be scrolled to."""
        if tall != self._tall:
            self._tall = tall
            self._arrange()

    def hideEvent(self, event: QHideEvent) -> None:
        self._job.cancel()
        self.frame = self._newest = None  # a frame would keep its rows in memory

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        px, ways = theme.current().px, QBoxLayout.Direction
        stacked = self._tall or self.height() > max(px(560), self.width()) or self.width() < px(330)
        self._pair.setDirection(ways.TopToBottom if stacked else ways.LeftToRight)
        for plot in self._plots:
            plot.setMinimumHeight(px(250 if self._tall else 130))

    def _keep_up(self) -> None:
        """Out of training no Frame is skipped, so that the panel moves with the hand."""
        if not self.workbench.running:
            self._refresh()

    def _refresh(self) -> None:
        if (frame := self.workbench.frame) is None or frame is self._newest:
            return
        self._newest = frame
        predictions = frame.runners[0].predictions if frame.runners else None
        self._placeholder.setVisible(predictions is None)
        self._body.setVisible(predictions is not None)
        if predictions is None or frame.fit is None:
            self._job.cancel()
            self.frame = None
            self._placeholder.setText(explain(frame.refusal) if frame.refusal else no_points())
            return
        inline = predictions.scores.size <= _QUICK_SCORES and len(predictions.scores) <= _QUICK_OUTPUTS
        job = partial(_with_frame, frame, self.study(frame, frame.fit, predictions))
        self._job.start(job, inline=inline, queue_behind=True)

    @Slot(object)
    def _arrived(self, outcome: tuple[Frame, Any]) -> None:
        self.frame = outcome[0]
        self.present(*outcome)


def _with_frame(frame: Frame, job: Callable[[], Any]) -> tuple[Frame, Any]:
    return frame, job()
