"""What the model makes of the point under the mouse, or of a typed one, and where it lies among the rest."""

from collections.abc import Callable
from functools import partial

import numpy as np
from PySide6.QtCore import Slot
from PySide6.QtWidgets import QLineEdit

from guiapp.core.analysis.predictions import Predictions
from guiapp.core.arrays import Floats, Ints
from guiapp.core.experiment.problem import DataProblem
from guiapp.core.models import Fit
from guiapp.core.refusal import Refusal
from guiapp.ui.kit import theme
from guiapp.ui.kit.widgets import Follower, describe, label, row
from guiapp.ui.panels.predictions_panel import PredictionsPanel, scores_quickly
from guiapp.ui.panels.probe.curves import LinkPlot, LossPlot
from guiapp.ui.panels.probe.readout import Reading, Readout, read
from guiapp.ui.panels.probe.score_curves import MOST_MARKS, Marks, ScoreCurves
from guiapp.ui.panels.threshold import TITLE_WIDTH, threshold_slider
from guiapp.ui.panels.typed import read_point
from guiapp.words import explain, tr
from guiapp.words.datasets import class_names, feature_names
from guiapp.words.numbers import number
from guiapp.workbench.background import BackgroundJob
from guiapp.workbench.frame import Frame
from guiapp.workbench.workbench import Workbench

_READINGS = 30  # a second
_MOST_TYPED = 4  # features, for the example to list them all


class ProbePanel(PredictionsPanel):
    """One point's readout, over the link's curve and the loss's."""

    def __init__(self, workbench: Workbench) -> None:
        super().__init__(workbench)
        self.note.setObjectName("probeNote")
        self._readout, self._score_plots = Readout(), (LinkPlot(self._light), LossPlot(self._light))
        self._typed: tuple[float, ...] = ()  # the point that the field's text stands for
        tip = tr(
            "Type every value, as (200, 100); or only some, as x3 = 5, to leave the rest at their means. "
            "#12 stands for row 12."
        )
        self._field = describe(QLineEdit(maxLength=1_000_000), tr("Point"), tip)
        self._field.setObjectName("probePoint")
        self._field.editingFinished.connect(self._commit)
        title = label(tr("Point"), "muted")
        title.setMinimumWidth(theme.current().px(TITLE_WIDTH))
        self._reader = BackgroundJob(self)
        self._reader.done.connect(self._show_reading)
        self.lay_out(
            row(title, self._field), self._readout, threshold_slider(workbench, self), plots=self._score_plots
        )
        Follower(self, self._read, workbench.pointed, workbench.view_changed, at_most=_READINGS)

    def study(
        self, frame: Frame, fit: Fit, predictions: Predictions
    ) -> Callable[[], tuple[ScoreCurves, Marks]]:
        model, picked = fit.model, self.workbench.view["picked"]
        chosen = model.positive if model.outputs == 1 else picked if 0 <= picked < model.outputs else 0
        curves = ScoreCurves(fit, chosen)
        return lambda: (curves, curves.spread(predictions))

    def present(self, frame: Frame, result: tuple[ScoreCurves, Marks]) -> None:
        assert isinstance(frame.problem, DataProblem)
        curves, data = result[0], frame.projected.data
        for plot in self._score_plots:
            plot.present(*result)
        name = class_names(data)[curves.label][:30]
        one = tr("“{name}” against the rest. The Show menu picks out another.", name=name)
        if not curves.own_class:
            self.annotate(frame, one)
        elif curves.fit.link.has_probabilities:
            self.annotate(frame, tr("Here h is each point's probability of its own class."))
        else:
            self.annotate(frame, tr("A point's lead is its own class's score, less the best of the others."))
        example = ", ".join(number(mean, 2) for mean in frame.problem.design.standard.mean[:_MOST_TYPED])
        example = example if len(data.features) <= _MOST_TYPED else "#12, x3 = 5"
        self._field.setPlaceholderText(tr("such as {example}", example=example))
        self._read()

    def _commit(self) -> None:
        if not (self._field.isModified() and self.frame and isinstance(self.frame.problem, DataProblem)):
            return
        self._field.setModified(False)
        data, means = self.frame.projected.data, self.frame.problem.design.standard.mean
        try:
            self._typed = read_point(self._field.text(), feature_names(data), data.x, means)
        except Refusal as refusal:
            self.workbench.decline(explain(refusal))
        else:
            self.workbench.set_view(probe=self._typed)
            self.workbench.point_at()  # or the mouse, resting on the canvas, would hide the answer

    def _light(self, row: int | None) -> None:
        if row is None or self.frame is None:
            self.workbench.point_at()
        else:
            self.workbench.point_at(np.array([row]), self.frame.projected.data.x[row])

    def _read(self) -> None:
        workbench, frame, curves = self.workbench, self.frame, self._score_plots[0].curves
        if (typed := workbench.view["probe"]) != self._typed:
            self._typed = typed
            self._field.setText(", ".join(number(value, 12) for value in typed))
            self._field.setCursorPosition(0)
        if frame and curves:
            x = np.array(typed) if workbench.pointer is None else workbench.pointer
            lit = workbench.lit[:: 1 + len(workbench.lit) // MOST_MARKS]
            job = partial(_examine, frame, curves, x, lit[lit < len(frame.projected.data)])
            self._reader.start(job, inline=scores_quickly(curves.fit), queue_behind=True)

    @Slot(object)
    def _show_reading(self, outcome: tuple[Frame, Reading | None, Marks | None, float | None]) -> None:
        frame, reading, lit, score = outcome
        self._readout.present(frame, reading)
        for plot in self._score_plots:
            plot.point_out(lit, score)


def _examine(
    frame: Frame, curves: ScoreCurves, x: Floats, rows: Ints
) -> tuple[Frame, Reading | None, Marks | None, float | None]:
    """The reading of x, the lit rows' marks, and where x lies along the plots."""
    data, lit, score = frame.projected.data, None, None
    reading = read(frame, x) if len(x) == len(data.features) else None
    if len(rows):
        scores = curves.fit.scores(data.x[rows])
        lit = curves.marks(scores, rows, data.y[rows], frame.projected.is_test[rows])
    if reading and reading.predicted is not None and not lit:
        score = float(curves.along(reading.scores[:, None], np.array([reading.predicted]))[0])
    return frame, reading, lit, score
